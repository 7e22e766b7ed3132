/* Reads calls of functions, of intrinsics and of inline assembly. */
#include "read/reader.h"

enum { CONVENTION_SPIR_FUNCTION = 75, CONVENTION_SPIR_KERNEL, CONVENTION_NUMBERED = 1000 };

static const Keyword conventions[] = {
    {"amdgpu_kernel", CONVENTION_KERNEL},
    {"fastcc", CONVENTION_FAST},
    {"amdgpu_ps", CONVENTION_PS},
    {"amdgpu_cs", CONVENTION_CS},
    {"amdgpu_vs", CONVENTION_VS},
    {"amdgpu_gs", CONVENTION_GS},
    {"amdgpu_hs", CONVENTION_HS},
    {"amdgpu_ls", CONVENTION_LS},
    {"amdgpu_es", CONVENTION_ES},
    {"amdgpu_gfx", CONVENTION_GFX},
    {"amdgpu_gfx_whole_wave", CONVENTION_GFX_WHOLE_WAVE},
    {"amdgpu_cs_chain", CONVENTION_CS_CHAIN},
    {"amdgpu_cs_chain_preserve", CONVENTION_CS_CHAIN_PRESERVE},
    {"spir_kernel", CONVENTION_KERNEL},
    {"spir_func", CONVENTION_C},
    {"ccc", CONVENTION_C},
    {"coldcc", CONVENTION_COLD},
    {"cc", CONVENTION_NUMBERED},
};

static const Keyword assembly_markers[] = {
    {"sideeffect", true},
    {"alignstack", false},
    {"inteldialect", false},
    {"unwind", false},
};

Convention convention_by_number(Reader *reader, Location location, uint64_t number)
{
    if (number == CONVENTION_SPIR_FUNCTION || number == CONVENTION_SPIR_KERNEL)
        return number == CONVENTION_SPIR_KERNEL ? CONVENTION_KERNEL : CONVENTION_C;
    for (size_t i = 0; i < COUNT_OF(conventions); i++) {
        if (conventions[i].value == number && number != CONVENTION_NUMBERED)
            return number;
    }
    fail(reader->job, location, "AMD GPUs do not support calling convention %u", (unsigned)number);
}

Convention read_convention(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (at_common_type(lexer))
        return CONVENTION_C;
    const Keyword *word = accept_keyword(lexer, conventions);
    if (!word) {
        Str text = lexer->token.text;
        if (lexer->token.kind == TOKEN_WORD && text.size > 2 &&
            str_is(str_skip(text, text.size - 2), "cc"))
            lexer_fail(lexer, "AMD GPUs do not support the calling convention %.*s",
                       STR_ARGS(text));
        return CONVENTION_C;
    }
    if (word->value != CONVENTION_NUMBERED)
        return word->value;
    Location location = lexer_location(lexer);
    return convention_by_number(reader, location,
                                lexer_take_number(lexer, CONVENTION_NUMBERED - 1));
}

/* Pushes the arguments and their descriptions on the reader's stacks. */
static void read_arguments(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    reader->param_stack.count = 0;
    expect_token(lexer, '(');
    if (accept_token(lexer, ')'))
        return;
    do {
        IrParam param = {.type = TYPE_OPAQUE};
        IrValue *argument;
        if (accept_word(lexer, "..."))
            break;
        if (accept_word(lexer, "metadata")) {
            argument = read_metadata_argument(reader);
        } else {
            param.type = read_value_type(reader);
            read_parameter_attributes(reader, &param);
            argument = read_value(reader, param.type);
        }
        vec_push(reader->arena, &reader->value_stack, argument);
        vec_push(reader->arena, &reader->param_stack, param);
    } while (accept_token(lexer, ','));
    expect_token(lexer, ')');
}

/* Reads attributes and skips operand bundles. */
static const IrAttributes *read_call_ending(Reader *reader)
{
    const IrAttributes *attributes = read_function_attributes(reader);
    if (reader->lexer.token.kind == '[')
        lexer_skip_brackets(&reader->lexer);
    return attributes;
}

static IrValue *read_assembly_call(Reader *reader, TypeId type)
{
    Lexer *lexer = &reader->lexer;
    IrAsm *assembly = arena_new(reader->arena, IrAsm);
    for (const Keyword *word; (word = accept_keyword(lexer, assembly_markers));)
        assembly->has_side_effects |= word->value;
    assembly->text = lexer_take_string(lexer);
    expect_token(lexer, ',');
    assembly->constraints = lexer_take_string(lexer);
    read_arguments(reader);
    read_call_ending(reader);
    IrValue *value = emit_from_stack(reader, IR_ASM, type);
    value->assembly = assembly;
    return value;
}

/* What stood for debug records before LLVM 19. */
static void read_debug_call(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    bool declares = reader->program->debug_level == DEBUG_VARIABLES &&
                    str_is(lexer->token.text, "llvm.dbg.declare");
    lexer_advance(lexer);
    if (declares)
        read_declaration(reader);
    else
        lexer_skip_brackets(lexer);
    read_call_ending(reader);
    if (declares)
        note_place_of_declaration(reader);
}

static IrValue *read_intrinsic_call(Reader *reader, TypeId type)
{
    Lexer *lexer = &reader->lexer;
    if (str_starts_with(lexer->token.text, STR("llvm.dbg."))) {
        read_debug_call(reader);
        return NULL;
    }
    Location location = lexer_location(lexer);
    IrGlobal *global = read_global_name(reader);
    if (global->kind != GLOBAL_FUNCTION && reader->is_frozen)
        job_abandon(reader->job);
    if (global->kind != GLOBAL_FUNCTION)
        global->kind = GLOBAL_FUNCTION;
    read_arguments(reader);
    read_call_ending(reader);
    return emit_intrinsic_call(reader, location, global, type);
}

static IrValue *read_function_call(Reader *reader, IrCall call, FunctionType type, TypeId pointer)
{
    vec_push(reader->arena, &reader->value_stack, read_value(reader, pointer));
    read_arguments(reader);
    uint32_t count = reader->param_stack.count;
    if (type.is_present &&
        (type.is_variadic ? count < type.fixed_count : count != type.fixed_count))
        instruction_fail(reader, "this call has %u arguments, but its type asks for %u", count,
                         type.fixed_count);
    call.signature.is_variadic = type.is_variadic;
    call.signature.fixed_count = type.is_present ? type.fixed_count : count;
    call.attributes = read_call_ending(reader);
    return emit_function_call(reader, call);
}

IrValue *read_call(Reader *reader, CallMarker marker)
{
    Lexer *lexer = &reader->lexer;
    uint32_t flags = read_flags(reader);
    IrCall call = {.is_tail = marker == CALL_TAIL || marker == CALL_MUST_TAIL,
                   .must_tail = marker == CALL_MUST_TAIL};
    call.signature.convention = read_convention(reader);
    read_parameter_attributes(reader, &call.signature.result);
    uint32_t space = read_address_space(reader, SPACE_FLAT);
    FunctionType function;
    TypeId type = call.signature.result.type = read_type_or_function(reader, &function);

    IrValue *value;
    reader->value_stack.count = 0;
    if (lexer->token.kind == TOKEN_GLOBAL && str_starts_with(lexer->token.text, STR("llvm.")))
        value = read_intrinsic_call(reader, type);
    else if (accept_word(lexer, "asm"))
        value = read_assembly_call(reader, type);
    else
        value = read_function_call(reader, call, function,
                                   type_pointer(reader->types, lexer_location(lexer), space));
    if (value)
        value->flags |= flags;
    return value;
}
