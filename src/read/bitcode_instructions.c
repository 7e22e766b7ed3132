/* Decodes bitcode's instructions.  An operand is the distance back to its value's number.  If it is
 * not yet defined and nothing else gives its type, the type follows.
 */
#include "read/bitcode.h"

enum {
    CODE_BINARY = 2,
    CODE_CAST = 3,
    CODE_EXTRACT_ELEMENT = 6,
    CODE_INSERT_ELEMENT = 7,
    CODE_SHUFFLE = 8,
    CODE_RETURN = 10,
    CODE_BRANCH = 11,
    CODE_SWITCH = 12,
    CODE_UNREACHABLE = 15,
    CODE_PHI = 16,
    CODE_ALLOCA = 19,
    CODE_LOAD = 20,
    CODE_VA_ARG = 23,
    CODE_EXTRACT_VALUE = 26,
    CODE_INSERT_VALUE = 27,
    CODE_COMPARISON = 28,
    CODE_SELECT = 29,
    CODE_CALL = 34,
    CODE_FENCE = 36,
    CODE_ATOMIC_LOAD = 41,
    CODE_ADDRESS = 43,
    CODE_STORE = 44,
    CODE_ATOMIC_STORE = 45,
    CODE_COMPARE_EXCHANGE = 46,
    CODE_NEGATION = 56,
    CODE_CALL_BRANCH = 57,
    CODE_FREEZE = 58,
    CODE_READ_MODIFY_WRITE = 59,
};

static const Keyword refused[] = {
    {"invoke", 13},     {"indirectbr", 31}, {"resume", 39},
    {"landingpad", 47}, {"cleanupret", 48}, {"catchret", 49},
    {"catchpad", 50},   {"cleanuppad", 51}, {"catchswitch", 52},
};

/* The bits of a call's second field, around its calling convention. */
enum { CALL_IS_TAIL = 1, CALL_MUST_TAIL = 1 << 14, CALL_HAS_MATH_FLAGS = 1 << 17 };
enum { CONVENTION_BITS = 10 };

static uint32_t take_number(Bitcode *bitcode, Fields *fields)
{
    return bitcode->values.count - (uint32_t)take_field(bitcode, fields);
}

static IrValue *operand_of_type(Bitcode *bitcode, uint32_t number, TypeId type)
{
    IrValue *value = decode_operand(bitcode, number, type);
    if (value->type != type)
        fail_damaged(bitcode, "a value is used with the wrong type");
    return value;
}

static IrValue *take_operand(Bitcode *bitcode, Fields *fields, TypeId type)
{
    return operand_of_type(bitcode, take_number(bitcode, fields), type);
}

static TypeId take_type(Bitcode *bitcode, Fields *fields)
{
    return decode_value_type(bitcode, take_field(bitcode, fields));
}

static TypeId take_sized_type(Bitcode *bitcode, Fields *fields)
{
    return decode_sized_type(bitcode, take_field(bitcode, fields));
}

static IrValue *take_typed_operand(Bitcode *bitcode, Fields *fields)
{
    uint32_t number = take_number(bitcode, fields);
    if (number >= bitcode->values.count)
        return operand_of_type(bitcode, number, take_type(bitcode, fields));
    return decode_operand(bitcode, number, TYPE_VOID);
}

static IrBlock *take_block(Bitcode *bitcode, Fields *fields)
{
    return *element_at(bitcode, &bitcode->reader.func->blocks, take_field(bitcode, fields));
}

static void take_successor(Bitcode *bitcode, Fields *fields)
{
    vec_push(bitcode->reader.arena, &bitcode->reader.block->successors,
             take_block(bitcode, fields));
}

static IrValue *with_math_flags(IrValue *value, Fields *fields)
{
    value->flags = decode_math_flags(take_optional(fields));
    return value;
}

static IrValue *decode_insertion(Bitcode *bitcode, IrValue *aggregate, IrValue *inserted,
                                 Fields *fields)
{
    Reader *reader = &bitcode->reader;
    uint64_t index = take_field(bitcode, fields);
    if (fields_left(*fields)) {
        enter_nesting(reader);
        inserted =
            decode_insertion(bitcode, emit_extraction(reader, aggregate, index), inserted, fields);
        reader->depth--;
    }
    return emit_insertion(reader, aggregate, inserted, index);
}

static IrValue *decode_extraction(Bitcode *bitcode, IrValue *value, Fields *fields)
{
    do {
        value = emit_extraction(&bitcode->reader, value, take_field(bitcode, fields));
    } while (fields_left(*fields));
    return value;
}

/* An operation whose second operand has the type of its first. */
static IrValue *decode_pair(Bitcode *bitcode, uint32_t code, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    IrValue *left = take_typed_operand(bitcode, fields);
    IrValue *right = take_operand(bitcode, fields, left->type);
    if (code == CODE_BINARY)
        return decode_binary(bitcode, left, right, *fields);
    if (code == CODE_COMPARISON)
        return decode_comparison(bitcode, left, right, *fields);
    IrValue *third = take_typed_operand(bitcode, fields);
    if (code == CODE_SHUFFLE)
        return emit_shuffle(reader, left, right, third);
    return with_math_flags(emit_ternary(reader, IR_SELECT, third, left, right), fields);
}

static IrValue *decode_operation(Bitcode *bitcode, uint32_t code, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    IrValue *first = take_typed_operand(bitcode, fields);
    TypeId element = type_scalar(reader->types, first->type);
    switch (code) {
    case CODE_CAST: {
        TypeId type = take_type(bitcode, fields);
        return decode_cast(bitcode, first, type, *fields);
    }
    case CODE_EXTRACT_ELEMENT:
        return emit_binary(reader, IR_EXTRACTELEMENT, element, first,
                           take_typed_operand(bitcode, fields));
    case CODE_INSERT_ELEMENT: {
        IrValue *inserted = take_operand(bitcode, fields, element);
        return emit_ternary(reader, IR_INSERTELEMENT, first, inserted,
                            take_typed_operand(bitcode, fields));
    }
    case CODE_EXTRACT_VALUE:
        return decode_extraction(bitcode, first, fields);
    case CODE_INSERT_VALUE:
        return decode_insertion(bitcode, first, take_typed_operand(bitcode, fields), fields);
    case CODE_NEGATION:
        take_field(bitcode, fields); /* the opcode; there is only one */
        return with_math_flags(emit_unary(reader, IR_FNEG, first->type, first), fields);
    default:
        return emit_unary(reader, IR_FREEZE, first->type, first);
    }
}

static IrValue *decode_address(Bitcode *bitcode, Fields *fields)
{
    Address address = {.flags = decode_address_flags(take_field(bitcode, fields))};
    address.type = take_sized_type(bitcode, fields);
    address.pointer = take_typed_operand(bitcode, fields);
    while (fields_left(*fields))
        address_add_index(&bitcode->reader, &address, take_typed_operand(bitcode, fields));
    return address_finish(&bitcode->reader, &address);
}

/* The distances have signs.  The operands are filled in when the function's edges are known. */
static IrValue *decode_phi(Bitcode *bitcode, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    TypeId type = take_type(bitcode, fields);
    uint32_t first = reader->phi_entries.count;
    while (fields_left(*fields) >= 2) {
        uint32_t number = bitcode->values.count - decode_signed(take_field(bitcode, fields));
        IrValue *value = operand_of_type(bitcode, number, type);
        vec_push(reader->arena, &reader->phi_entries, {value, take_block(bitcode, fields)});
    }
    IrValue *phi = emit_value(reader, IR_PHI, type, reader->phi_entries.count - first);
    phi->index = first;
    return with_math_flags(phi, fields);
}

static IrValue *decode_branch(Bitcode *bitcode, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    reader->block->successors =
        (BlockVec){.data = arena_array_raw(reader->arena, IrBlock *, 2), .capacity = 2};
    take_successor(bitcode, fields);
    if (!fields_left(*fields))
        return emit_value(reader, IR_BR, TYPE_VOID, 0);
    take_successor(bitcode, fields);
    return emit_unary(reader, IR_CONDBR, TYPE_VOID, take_operand(bitcode, fields, TYPE_I1));
}

/* The cases are value numbers, not distances. */
static IrValue *decode_switch(Bitcode *bitcode, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    NameTable seen = {0};
    TypeId type = take_type(bitcode, fields);
    reader->value_stack.count = 0;
    vec_push(reader->arena, &reader->value_stack, take_operand(bitcode, fields, type));
    take_successor(bitcode, fields);
    while (fields_left(*fields)) {
        IrValue *value = decode_constant(bitcode, take_field(bitcode, fields));
        push_switch_case(reader, instruction_location(reader), &seen, value);
        take_successor(bitcode, fields);
    }
    return emit_from_stack(reader, IR_SWITCH, TYPE_VOID);
}

/* The alignment is in bits 0 to 4 and 8 to 10 of its field. */
static IrValue *decode_alloca(Bitcode *bitcode, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    TypeId type = take_sized_type(bitcode, fields);
    TypeId count_type = take_type(bitcode, fields);
    IrValue *count = operand_of_type(bitcode, take_field(bitcode, fields), count_type);
    uint64_t packed = take_field(bitcode, fields);
    uint32_t alignment = decode_alignment(bitcode, (packed & 31) | (packed >> 8 & 7) << 5);
    uint64_t space = fields_left(*fields) ? *fields->next : bitcode->alloca_space;
    return emit_alloca(reader, type, count,
                       alignment ? alignment : reader_type(reader, type)->alignment,
                       MIN(space, UINT32_MAX));
}

/* LLVM's numbers start with "not atomic" and "unordered". */
static MemoryOrdering take_ordering(Bitcode *bitcode, Fields *fields)
{
    return check_index(bitcode, take_field(bitcode, fields) - 1, ORDERING_SEQUENTIAL + 1);
}

static void take_atomicity(Bitcode *bitcode, Fields *fields, IrValue *value)
{
    Reader *reader = &bitcode->reader;
    MemoryOrdering ordering = take_ordering(bitcode, fields);
    Str scope = *element_at(bitcode, &bitcode->scope_names, take_field(bitcode, fields));
    if (value->op == IR_CMPXCHG) {
        ordering = join_orderings(ordering, take_ordering(bitcode, fields));
        take_field(bitcode, fields); /* whether it is weak */
    }
    set_atomicity(reader, value, ordering,
                  scope_by_name(reader, instruction_location(reader), scope));
}

static IrValue *decode_access(Bitcode *bitcode, IrOp op, bool is_atomic, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    IrValue *operands[3] = {take_typed_operand(bitcode, fields)};
    if (op != IR_LOAD)
        operands[1] = take_typed_operand(bitcode, fields);
    TypeId type = op == IR_LOAD ? take_sized_type(bitcode, fields) : operands[1]->type;
    if (op == IR_CMPXCHG)
        operands[2] = take_operand(bitcode, fields, type);
    IrValue *value = emit_access(reader, op, type, operands);
    if (op == IR_ATOMICRMW)
        value->kind = check_index(bitcode, take_field(bitcode, fields), ATOMIC_KIND_COUNT);
    bool has_alignment_first = op == IR_LOAD || op == IR_STORE;
    uint64_t field = has_alignment_first ? take_field(bitcode, fields) : 0;
    value->flags = take_field(bitcode, fields) ? IR_VOLATILE : 0;
    if (is_atomic)
        take_atomicity(bitcode, fields, value);
    uint64_t alignment =
        decode_alignment(bitcode, has_alignment_first ? field : take_optional(fields));
    const IrType *info = reader_type(reader, type);
    if (!alignment)
        alignment = is_atomic ? MAX(info->size, 1) : info->alignment;
    value->access.alignment_log2 = trailing_zeros(alignment);
    return value;
}

static void push_argument(Reader *reader, IrValue *argument)
{
    vec_push(reader->arena, &reader->value_stack, argument);
    vec_push(reader->arena, &reader->param_stack, {.type = argument->type});
}

/* Pushes the arguments and their descriptions on the reader's stacks. */
static void take_arguments(Bitcode *bitcode, Fields *fields, FunctionRecord type)
{
    Reader *reader = &bitcode->reader;
    reader->param_stack.count = 0;
    for (const uint64_t *param = type.params.next; param < type.params.end; param++) {
        uint32_t number = take_number(bitcode, fields);
        push_argument(reader,
                      is_metadata_type(bitcode, *param)
                          ? decode_metadata_argument(bitcode, number)
                          : operand_of_type(bitcode, number, decode_value_type(bitcode, *param)));
    }
    while (type.is_variadic && fields_left(*fields))
        push_argument(reader, take_typed_operand(bitcode, fields));
}

/* What a call goes to.  If it is neither of these, the address is on the value stack. */
typedef struct {
    IrGlobal *intrinsic;
    const IrAsm *assembly;
} Callee;

/* Bitcode gives a declaration no place, so messages about it point at its first call. */
static void note_first_call(const Reader *reader, IrGlobal *declared)
{
    if (declared->location.offset == NO_OFFSET)
        declared->location = instruction_location(reader);
}

static Callee take_callee(Bitcode *bitcode, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    Callee callee = {0};
    Fields after = *fields;
    uint32_t number = take_number(bitcode, &after);
    if (number < bitcode->values.count) {
        const ValueSlot *slot = &bitcode->values.data[number];
        const BitcodeGlobal *global =
            slot->code == SLOT_GLOBAL ? &bitcode->globals.data[slot->global] : NULL;
        if (global && global->kind == GLOBAL_FUNCTION &&
            str_starts_with(global->name, STR("llvm.")))
            callee.intrinsic = decode_global(bitcode, slot->global);
        else if (global && global->kind == GLOBAL_FUNCTION && !global->body)
            note_first_call(reader, decode_global(bitcode, slot->global));
        callee.assembly = decode_assembly(bitcode, slot);
    }
    reader->value_stack.count = 0;
    if (callee.intrinsic || callee.assembly)
        *fields = after;
    else
        vec_push(reader->arena, &reader->value_stack, take_typed_operand(bitcode, fields));
    return callee;
}

static IrValue *emit_call(Reader *reader, Callee callee, IrCall call)
{
    TypeId type = call.signature.result.type;
    if (callee.intrinsic)
        return emit_intrinsic_call(reader, instruction_location(reader), callee.intrinsic, type);
    if (!callee.assembly)
        return emit_function_call(reader, call);
    IrValue *value = emit_from_stack(reader, IR_ASM, type);
    value->assembly = callee.assembly;
    return value;
}

static IrValue *decode_call(Bitcode *bitcode, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    uint64_t attributes = take_field(bitcode, fields);
    uint64_t markers = take_field(bitcode, fields);
    uint64_t flags = markers & CALL_HAS_MATH_FLAGS ? take_field(bitcode, fields) : 0;
    FunctionRecord type = decode_function_type(bitcode, take_field(bitcode, fields));
    Callee callee = take_callee(bitcode, fields);
    if (callee.intrinsic && str_starts_with(callee.intrinsic->name, STR("llvm.dbg."))) {
        if (reader->program->debug_level == DEBUG_VARIABLES &&
            str_is(callee.intrinsic->name, "llvm.dbg.declare")) {
            uint32_t address = take_number(bitcode, fields),
                     variable = take_number(bitcode, fields);
            decode_declaration_call(bitcode, address, variable, take_number(bitcode, fields));
        }
        return NULL;
    }
    take_arguments(bitcode, fields, type);
    uint64_t convention = markers >> 1 & low_mask(CONVENTION_BITS);
    IrCall call = {
        .signature = {.convention = convention
                                        ? convention_by_number(reader, instruction_location(reader),
                                                               convention)
                                        : CONVENTION_C,
                      .is_variadic = type.is_variadic,
                      .fixed_count = fields_left(type.params),
                      .param_count = reader->param_stack.count,
                      .result.type = decode_type(bitcode, type.result),
                      .params = reader->param_stack.data},
        .is_tail = markers & (CALL_IS_TAIL | CALL_MUST_TAIL),
        .must_tail = markers & CALL_MUST_TAIL,
    };
    call.attributes = apply_attribute_list(bitcode, attributes, &call.signature);
    IrValue *value = emit_call(reader, callee, call);
    value->flags |= decode_math_flags(flags);
    return value;
}

/* Its attributes and its calling convention say nothing about inline assembly. */
static IrValue *decode_call_branch(Bitcode *bitcode, Fields *fields)
{
    take_fields(bitcode, fields, 2);
    take_successor(bitcode, fields);
    for (uint64_t labels = take_field(bitcode, fields); labels; labels--)
        take_successor(bitcode, fields);
    FunctionRecord type = decode_function_type(bitcode, take_field(bitcode, fields));
    Callee callee = take_callee(bitcode, fields);
    take_arguments(bitcode, fields, type);
    IrCall call = {.signature.result.type = decode_type(bitcode, type.result)};
    Reader *reader = &bitcode->reader;
    return emit_assembly_goto(reader, callee.assembly ? emit_call(reader, callee, call) : NULL);
}

static _Noreturn void refuse_instruction(Bitcode *bitcode, uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        if (refused[i].value == code)
            instruction_fail(&bitcode->reader, "AMD GPUs do not support the %s instruction",
                             refused[i].text);
    }
    fail_damaged(bitcode, "an instruction is of an unknown kind");
}

static IrValue *decode_rare_instruction(Bitcode *bitcode, uint32_t code, Fields *fields)
{
    Reader *reader = &bitcode->reader;
    switch (code) {
    case CODE_RETURN:
        if (!fields_left(*fields))
            return emit_value(reader, IR_RET, TYPE_VOID, 0);
        return emit_unary(reader, IR_RET, TYPE_VOID, take_typed_operand(bitcode, fields));
    case CODE_UNREACHABLE:
        return emit_value(reader, IR_UNREACHABLE, TYPE_VOID, 0);
    case CODE_FENCE: {
        IrValue *fence = emit_value(reader, IR_FENCE, TYPE_VOID, 0);
        take_atomicity(bitcode, fields, fence);
        return fence;
    }
    case CODE_VA_ARG: {
        IrValue *list = take_operand(bitcode, fields, take_type(bitcode, fields));
        return emit_unary(reader, IR_VA_ARG, take_sized_type(bitcode, fields), list);
    }
    default:
        refuse_instruction(bitcode, code);
    }
}

IrValue *decode_instruction(Bitcode *bitcode, uint32_t code, Fields *fields)
{
    switch (code) {
    case CODE_BINARY:
    case CODE_COMPARISON:
    case CODE_SELECT:
    case CODE_SHUFFLE:
        return decode_pair(bitcode, code, fields);
    case CODE_CAST:
    case CODE_EXTRACT_ELEMENT:
    case CODE_INSERT_ELEMENT:
    case CODE_EXTRACT_VALUE:
    case CODE_INSERT_VALUE:
    case CODE_NEGATION:
    case CODE_FREEZE:
        return decode_operation(bitcode, code, fields);
    case CODE_ADDRESS:
        return decode_address(bitcode, fields);
    case CODE_LOAD:
    case CODE_ATOMIC_LOAD:
        return decode_access(bitcode, IR_LOAD, code == CODE_ATOMIC_LOAD, fields);
    case CODE_STORE:
    case CODE_ATOMIC_STORE:
        return decode_access(bitcode, IR_STORE, code == CODE_ATOMIC_STORE, fields);
    case CODE_READ_MODIFY_WRITE:
        return decode_access(bitcode, IR_ATOMICRMW, true, fields);
    case CODE_COMPARE_EXCHANGE:
        return decode_access(bitcode, IR_CMPXCHG, true, fields);
    case CODE_ALLOCA:
        return decode_alloca(bitcode, fields);
    case CODE_CALL:
        return decode_call(bitcode, fields);
    case CODE_PHI:
        return decode_phi(bitcode, fields);
    case CODE_BRANCH:
        return decode_branch(bitcode, fields);
    case CODE_CALL_BRANCH:
        return decode_call_branch(bitcode, fields);
    case CODE_SWITCH:
        return decode_switch(bitcode, fields);
    default:
        return decode_rare_instruction(bitcode, code, fields);
    }
}
