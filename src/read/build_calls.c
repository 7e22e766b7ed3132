/* Builds calls, whose arguments are on the reader's stacks, for the text and bitcode readers. */
#include "ir/intrinsics.h"
#include "read/build.h"
#include "read/read.h"

/* The intrinsics that have no instruction for some type, and what ocml calls them. */
static const char library_functions[][2][8] = {
    {"sin", "sin"},     {"cos", "cos"},     {"tan", "tan"},     {"asin", "asin"}, {"acos", "acos"},
    {"atan", "atan"},   {"atan2", "atan2"}, {"sinh", "sinh"},   {"cosh", "cosh"}, {"tanh", "tanh"},
    {"exp", "exp"},     {"exp2", "exp2"},   {"exp10", "exp10"}, {"log", "log"},   {"log2", "log2"},
    {"log10", "log10"}, {"pow", "pow"},     {"powi", "pown"},
};

Str library_function_for(Str intrinsic)
{
    str_split(&intrinsic, '.');
    Str name = str_split(&intrinsic, '.');
    for (size_t i = 0; i < COUNT_OF(library_functions); i++) {
        if (str_is(name, library_functions[i][0]))
            return str_from(library_functions[i][1]);
    }
    return STR("");
}

void fail_for_intrinsic(Job *job, Location location, Str name)
{
    if (library_function_for(name).size)
        fail(job, location,
             "there is no instruction for %.*s; --link ocml.bc, of ROCm's device "
             "libraries, supplies it",
             STR_ARGS(name));
    fail(job, location, "unknown or unsupported intrinsic %.*s", STR_ARGS(name));
}

IrValue *emit_function_call(Reader *reader, IrCall call)
{
    uint32_t count = call.signature.param_count = reader->param_stack.count;
    call.signature.params =
        arena_copy(reader->arena, reader->param_stack.data, count * sizeof(IrParam));
    IrValue *value = emit_from_stack(reader, IR_CALL, call.signature.result.type);
    value->call = arena_copy(reader->arena, &call, sizeof call);
    return value;
}

/* The linker may find the call dead, or a library's function for it.  Otherwise it refuses it. */
static IrValue *emit_unknown_intrinsic(Reader *reader, IrGlobal *global, TypeId type)
{
    ValueVec *operands = &reader->value_stack;
    vec_push(reader->arena, operands, NULL);
    memmove(operands->data + 1, operands->data, (operands->count - 1) * sizeof(IrValue *));
    operands->data[0] = make_global_address(reader, global, TYPE_POINTER + SPACE_FLAT);
    IrSignature signature = {.fixed_count = reader->param_stack.count, .result.type = type};
    return emit_function_call(reader,
                              (IrCall){.signature = signature, .attributes = &ir_no_attributes});
}

/* The intrinsic's first argument is the callee, which makes its own first argument. */
static IrValue *emit_whole_wave_call(Reader *reader, TypeId type)
{
    ValueVec *operands = &reader->value_stack;
    const IrValue *callee = operands->count ? operands->data[0] : NULL;
    if (!callee || callee->op != IR_GLOBAL)
        instruction_fail(reader, "this call needs a whole-wave function as its first argument");
    vec_push(reader->arena, operands, NULL);
    memmove(operands->data + 1, operands->data, (operands->count - 1) * sizeof(IrValue *));
    operands->data[1] = make_constant(reader, TYPE_I1, 1);
    reader->param_stack.data[0] = (IrParam){.type = TYPE_I1};
    IrSignature signature = {.convention = CONVENTION_GFX_WHOLE_WAVE,
                             .fixed_count = reader->param_stack.count,
                             .result.type = type};
    return emit_function_call(reader,
                              (IrCall){.signature = signature, .attributes = &ir_no_attributes});
}

IrValue *emit_intrinsic_call(Reader *reader, Location location, IrGlobal *global, TypeId type)
{
    if (!global->intrinsic && str_starts_with(global->name, STR("llvm.amdgcn.call.whole.wave")))
        return emit_whole_wave_call(reader, type);
    if (!global->intrinsic) {
        IrValue *upgraded = upgrade_intrinsic(reader, global, type);
        if (!upgraded && reader->module == reader->program)
            fail_for_intrinsic(reader->job, location, global->name);
        return upgraded ? upgraded : emit_unknown_intrinsic(reader, global, type);
    }
    pass_alignments(reader, global);
    bool makes_fat_pointer = global->intrinsic == INTRINSIC_MAKE_BUFFER &&
                             type == TYPE_POINTER + SPACE_BUFFER_FAT_POINTER;
    IrValue *value = emit_from_stack(
        reader, IR_INTRINSIC, makes_fat_pointer ? TYPE_POINTER + SPACE_BUFFER_RESOURCE : type);
    value->kind = global->intrinsic;
    value->global = global;
    if (!makes_fat_pointer)
        return value;
    IrValue *cast = emit_value(reader, IR_ADDRSPACECAST, type, 1);
    cast->operands[0] = value;
    return cast;
}
