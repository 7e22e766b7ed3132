/* Reads the instructions that address or access memory. */
#include "read/reader.h"

static const Keyword orderings[] = {
    {"monotonic", ORDERING_MONOTONIC},     {"acquire", ORDERING_ACQUIRE},
    {"release", ORDERING_RELEASE},         {"seq_cst", ORDERING_SEQUENTIAL},
    {"acq_rel", ORDERING_ACQUIRE_RELEASE}, {"unordered", ORDERING_NOT_ATOMIC},
};

static const Keyword atomic_kinds[] = {
    {"add", ATOMIC_ADD},
    {"fadd", ATOMIC_FADD},
    {"xchg", ATOMIC_XCHG},
    {"sub", ATOMIC_SUB},
    {"and", ATOMIC_AND},
    {"nand", ATOMIC_NAND},
    {"or", ATOMIC_OR},
    {"xor", ATOMIC_XOR},
    {"max", ATOMIC_MAX},
    {"min", ATOMIC_MIN},
    {"umax", ATOMIC_UMAX},
    {"umin", ATOMIC_UMIN},
    {"fsub", ATOMIC_FSUB},
    {"fmax", ATOMIC_FMAX},
    {"fmin", ATOMIC_FMIN},
    {"uinc_wrap", ATOMIC_UINC_WRAP},
    {"udec_wrap", ATOMIC_UDEC_WRAP},
    {"usub_cond", ATOMIC_USUB_COND},
    {"usub_sat", ATOMIC_USUB_SAT},
    {"fmaximum", ATOMIC_FMAXIMUM},
    {"fminimum", ATOMIC_FMINIMUM},
};

IrValue *read_getelementptr(Reader *reader, uint32_t flags)
{
    TypeId type = read_sized_type(reader);
    expect_token(&reader->lexer, ',');
    Address address = {.pointer = read_typed_value(reader), .type = type, .flags = flags};
    while (accept_operand_comma(reader)) {
        if (at_word(&reader->lexer, "inrange"))
            lexer_advance(&reader->lexer);
        address_add_index(reader, &address, read_typed_value(reader));
    }
    return address_finish(reader, &address);
}

uint32_t read_alignment(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (lexer->token.kind == TOKEN_INTEGER && !is_power_of_two(lexer->token.number))
        lexer_expected(lexer, "an alignment that is a power of two");
    uint64_t alignment = lexer_take_number(lexer, UINT64_C(1) << 32);
    return MIN(alignment, UINT32_C(1) << 31);
}

static unsigned read_scope(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (!accept_word(lexer, "syncscope"))
        return SCOPE_SYSTEM;
    expect_token(lexer, '(');
    Location location = lexer_location(lexer);
    Str whole = lexer_take_string(lexer);
    expect_token(lexer, ')');
    return scope_by_name(reader, location, whole);
}

static MemoryOrdering read_ordering(Lexer *lexer)
{
    const Keyword *word = accept_keyword(lexer, orderings);
    if (!word)
        lexer_expected(lexer, "an ordering such as 'monotonic' or 'seq_cst'");
    return word->value;
}

static void read_atomicity(Reader *reader, IrValue *value)
{
    Lexer *lexer = &reader->lexer;
    unsigned scope = read_scope(reader);
    MemoryOrdering ordering = read_ordering(lexer);
    if (value->op == IR_CMPXCHG)
        ordering = join_orderings(ordering, read_ordering(lexer));
    set_atomicity(reader, value, ordering, scope);
}

static AtomicKind read_atomic_kind(Lexer *lexer)
{
    const Keyword *word = accept_keyword(lexer, atomic_kinds);
    if (!word)
        lexer_expected(lexer, "an atomic operation such as 'add' or 'xchg'");
    return word->value;
}

/* Gives the value with its operands, the pointer first, and the type in memory. */
static IrValue *read_access_operands(Reader *reader, IrOp op, TypeId *accessed)
{
    IrValue *operands[3];
    uint32_t count = access_operand_count(op);
    if (op == IR_LOAD)
        *accessed = read_sized_type(reader);
    for (uint32_t i = 0; i < count; i++) {
        if (i || op == IR_LOAD)
            expect_token(&reader->lexer, ',');
        operands[op == IR_STORE ? 1 - i : i] = read_typed_value(reader);
    }
    if (op != IR_LOAD)
        *accessed = operands[1]->type;
    return emit_access(reader, op, *accessed, operands);
}

static IrValue *read_access(Reader *reader, IrOp op)
{
    Lexer *lexer = &reader->lexer;
    bool is_atomic = op == IR_ATOMICRMW || op == IR_CMPXCHG || accept_word(lexer, "atomic");
    if (op == IR_CMPXCHG && at_word(lexer, "weak"))
        lexer_advance(lexer);
    bool is_volatile = accept_word(lexer, "volatile");
    AtomicKind kind = op == IR_ATOMICRMW ? read_atomic_kind(lexer) : 0;
    TypeId accessed = TYPE_VOID;
    IrValue *value = read_access_operands(reader, op, &accessed);
    value->kind = kind;
    value->flags = is_volatile ? IR_VOLATILE : 0;
    if (is_atomic)
        read_atomicity(reader, value);
    const IrType *info = reader_type(reader, accessed);
    uint64_t alignment = is_atomic ? MAX(info->size, 1) : info->alignment;
    if (accept_operand_comma(reader)) {
        expect_word(lexer, "align");
        alignment = read_alignment(reader);
    }
    value->access.alignment_log2 = trailing_zeros(alignment);
    return value;
}

static IrValue *read_alloca(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (at_word(lexer, "inalloca") || at_word(lexer, "swifterror"))
        lexer_advance(lexer);
    TypeId type = read_sized_type(reader);
    uint32_t alignment = reader_type(reader, type)->alignment;
    IrValue *count = make_constant(reader, TYPE_I32, 1);
    uint32_t space = SPACE_FLAT;
    while (accept_operand_comma(reader)) {
        if (accept_word(lexer, "align"))
            alignment = read_alignment(reader);
        else if (at_word(lexer, "addrspace"))
            space = read_address_space(reader, space);
        else
            count = read_typed_value(reader);
    }
    return emit_alloca(reader, type, count, alignment, space);
}

IrValue *read_memory_instruction(Reader *reader, IrOp op)
{
    if (op == IR_ALLOCA)
        return read_alloca(reader);
    if (op == IR_FENCE) {
        IrValue *fence = emit_value(reader, IR_FENCE, TYPE_VOID, 0);
        read_atomicity(reader, fence);
        return fence;
    }
    if (op == IR_VA_ARG) {
        IrValue *list = read_typed_value(reader);
        expect_token(&reader->lexer, ',');
        IrValue *value = emit_value(reader, IR_VA_ARG, read_sized_type(reader), 1);
        value->operands[0] = list;
        return value;
    }
    return read_access(reader, op);
}
