/* Builds calls, whose arguments are on the reader's stacks, for the text and bitcode readers. */
#include "ir/intrinsics.h"
#include "read/build.h"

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

IrValue *emit_intrinsic_call(Reader *reader, Location location, IrGlobal *global, TypeId type)
{
    if (!global->intrinsic) {
        IrValue *upgraded = upgrade_intrinsic(reader, global, type);
        if (!upgraded && reader->module == reader->program)
            fail(reader->job, location, "unknown or unsupported intrinsic %.*s",
                 STR_ARGS(global->name));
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
