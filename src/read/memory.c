/* Reads the instructions that address or access memory. */
#include "read/reader.h"

static const Keyword orderings[] = {
    {"monotonic", ORDERING_MONOTONIC},     {"acquire", ORDERING_ACQUIRE},
    {"release", ORDERING_RELEASE},         {"seq_cst", ORDERING_SEQUENTIAL},
    {"acq_rel", ORDERING_ACQUIRE_RELEASE}, {"unordered", ORDERING_NOT_ATOMIC},
};

/* AMDGPUUsage, "Memory Scopes".  Each may be followed by "-one-as". */
static const Keyword scopes[] = {
    {"workgroup", SCOPE_WORKGROUP}, {"agent", SCOPE_AGENT},         {"", SCOPE_SYSTEM},
    {"wavefront", SCOPE_WAVE},      {"singlethread", SCOPE_THREAD}, {"cluster", SCOPE_AGENT},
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

/* A getelementptr being read.  Constant indices gather in `offset` until a variable one comes. */
typedef struct {
    IrValue *pointer;
    uint64_t offset;
    uint32_t flags;
    bool has_step;
} Address;

static void emit_step(Reader *reader, Address *address, IrValue *index, uint64_t scale)
{
    TypeId type = address->pointer->type;
    const IrType *index_type = reader_type(reader, index->type);
    if (index_type->kind == KIND_VECTOR && reader_type(reader, type)->kind == KIND_POINTER)
        type = type_vector(reader->types, instruction_location(reader), type, index_type->count);
    IrValue *step = emit_value(reader, IR_PTRADD, type, 2);
    step->operands[0] = address->pointer;
    step->operands[1] = index;
    step->scale = (int64_t)scale;
    step->flags = address->flags;
    address->pointer = step;
    address->has_step = true;
}

static void emit_offset(Reader *reader, Address *address)
{
    emit_step(reader, address, make_constant(reader, TYPE_I64, address->offset), 1);
    address->offset = 0;
}

static void add_index(Reader *reader, Address *address, IrValue *index, uint64_t scale)
{
    const IrType *type = reader_type(reader, index->type);
    if (index->op == IR_CONST && type->kind == KIND_INTEGER) {
        address->offset += (uint64_t)sign_extend(index->bits, type->bits) * scale;
        return;
    }
    if (address->offset)
        emit_offset(reader, address);
    emit_step(reader, address, index, scale);
}

/* Steps into the member of `type` that `index` picks, and gives the member's type. */
static TypeId add_member(Reader *reader, Address *address, TypeId type, IrValue *index)
{
    IrType info = *reader_type(reader, type);
    if (info.kind == KIND_ARRAY || info.kind == KIND_VECTOR) {
        add_index(reader, address, index, reader_type(reader, info.element)->size);
        return info.element;
    }
    if (info.kind != KIND_STRUCT)
        instruction_fail(reader, "getelementptr cannot index into %s", describe_type(reader, type));
    const IrValue *field =
        index->op == IR_AGGREGATE && index->operand_count ? index->operands[0] : index;
    if ((field->op != IR_CONST && field->op != IR_ZERO) || field->bits >= info.count)
        instruction_fail(reader, "an index into %s must be a constant below %u",
                         describe_type(reader, type), (unsigned)info.count);
    /* A vector of equal indices still makes the result a vector. */
    if (reader_type(reader, index->type)->kind == KIND_VECTOR)
        add_index(reader, address, index, 0);
    address->offset += info.offsets[field->bits];
    return info.fields[field->bits];
}

IrValue *read_getelementptr(Reader *reader, uint32_t flags)
{
    TypeId type = read_sized_type(reader);
    expect_token(&reader->lexer, ',');
    Address address = {.pointer = read_typed_value(reader), .flags = flags};
    for (unsigned count = 0; accept_operand_comma(reader); count++) {
        if (count == MAX_NESTING)
            instruction_fail(reader, "too many indices: the limit is %d", MAX_NESTING);
        if (at_word(&reader->lexer, "inrange"))
            lexer_advance(&reader->lexer);
        IrValue *index = read_typed_value(reader);
        if (count == 0)
            add_index(reader, &address, index, reader_type(reader, type)->size);
        else
            type = add_member(reader, &address, type, index);
    }
    if (address.offset || !address.has_step)
        emit_offset(reader, &address);
    return address.pointer;
}

uint32_t read_alignment(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (lexer->token.kind == TOKEN_INTEGER && !is_power_of_two(lexer->token.number))
        lexer_expected(lexer, "an alignment that is a power of two");
    uint64_t alignment = lexer_take_number(lexer, UINT64_C(1) << 32);
    return MIN(alignment, UINT32_C(1) << 31);
}

static unsigned read_scope(Lexer *lexer)
{
    if (!accept_word(lexer, "syncscope"))
        return SCOPE_SYSTEM;
    expect_token(lexer, '(');
    Location location = lexer_location(lexer);
    Str whole = lexer_take_string(lexer);
    expect_token(lexer, ')');
    if (str_is(whole, "one-as"))
        return SCOPE_SYSTEM | SCOPE_ONE_ADDRESS_SPACE;
    Str suffix = whole;
    Str name = str_split(&suffix, '-');
    for (size_t i = 0; i < COUNT_OF(scopes); i++) {
        if (str_is(name, scopes[i].text) && (!suffix.size || str_is(suffix, "one-as")))
            return scopes[i].value | (suffix.size ? SCOPE_ONE_ADDRESS_SPACE : 0);
    }
    fail(lexer->job, location,
         "unknown syncscope \"%.*s\": AMD GPUs have agent, cluster, workgroup, wavefront and "
         "singlethread, each also with -one-as",
         STR_ARGS(whole));
}

static MemoryOrdering read_ordering(Lexer *lexer)
{
    const Keyword *word = accept_keyword(lexer, orderings);
    if (!word)
        lexer_expected(lexer, "an ordering such as 'monotonic' or 'seq_cst'");
    return word->value;
}

static MemoryOrdering join_orderings(MemoryOrdering a, MemoryOrdering b)
{
    bool are_opposite = MIN(a, b) == ORDERING_ACQUIRE && MAX(a, b) == ORDERING_RELEASE;
    return are_opposite ? ORDERING_ACQUIRE_RELEASE : MAX(a, b);
}

static void read_atomicity(Reader *reader, IrValue *value)
{
    Lexer *lexer = &reader->lexer;
    unsigned scope = read_scope(lexer);
    MemoryOrdering ordering = read_ordering(lexer);
    if (value->op == IR_CMPXCHG)
        ordering = join_orderings(ordering, read_ordering(lexer));
    MemoryOrdering forbidden = value->op == IR_LOAD ? ORDERING_RELEASE : ORDERING_ACQUIRE;
    bool is_wrong = value->op == IR_FENCE ? ordering <= ORDERING_MONOTONIC
                    : value->op == IR_LOAD || value->op == IR_STORE
                        ? ordering == forbidden || ordering == ORDERING_ACQUIRE_RELEASE
                        : ordering == ORDERING_NOT_ATOMIC;
    if (is_wrong)
        instruction_fail(reader, "%s cannot have this ordering", ir_op_name(value->op));
    /* An unordered access is indivisible, but need not be seen by any other thread. */
    value->access.scope = ordering == ORDERING_NOT_ATOMIC ? SCOPE_THREAD : scope;
    value->access.ordering = MAX(ordering, ORDERING_MONOTONIC);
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
    uint32_t count = op == IR_LOAD ? 1 : op == IR_CMPXCHG ? 3 : 2;
    if (op == IR_LOAD)
        *accessed = read_sized_type(reader);
    for (uint32_t i = 0; i < count; i++) {
        if (i || op == IR_LOAD)
            expect_token(&reader->lexer, ',');
        operands[op == IR_STORE ? 1 - i : i] = read_typed_value(reader);
    }
    if (op != IR_LOAD)
        *accessed = operands[1]->type;
    TypeId type = op == IR_STORE ? TYPE_VOID : *accessed;
    if (op == IR_CMPXCHG)
        type = type_struct(reader->types, instruction_location(reader),
                           (TypeId[]){*accessed, TYPE_I1}, 2, false);
    IrValue *value = emit_value(reader, op, type, count);
    for (uint32_t i = 0; i < count; i++)
        value->operands[i] = operands[i];
    return value;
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
    IrType info = *reader_type(reader, read_sized_type(reader));
    IrValue *count = make_constant(reader, TYPE_I32, 1);
    uint32_t space = SPACE_FLAT;
    while (accept_operand_comma(reader)) {
        if (accept_word(lexer, "align"))
            info.alignment = read_alignment(reader);
        else if (at_word(lexer, "addrspace"))
            space = read_address_space(reader, space);
        else
            count = read_typed_value(reader);
    }
    if (space != SPACE_PRIVATE && space != SPACE_FLAT)
        instruction_fail(reader, "an alloca on an AMD GPU must be in addrspace(5)");
    if (info.size > INT32_MAX)
        instruction_fail(reader, "this alloca is too large: the limit is 2 GiB");
    IrValue *value = emit_value(reader, IR_ALLOCA, TYPE_POINTER + SPACE_PRIVATE, 1);
    value->operands[0] = count;
    value->slot.size = info.size;
    value->slot.alignment = info.alignment;
    if (space == SPACE_PRIVATE)
        return value;

    /* Front ends that name no address space get a flat pointer to private memory. */
    IrValue *flat = emit_value(reader, IR_ADDRSPACECAST, TYPE_POINTER + SPACE_FLAT, 1);
    flat->operands[0] = value;
    return flat;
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
