/* Calls of intrinsics that are read as something plainer: constrained floating-point operations,
 * the atomic intrinsics that LLVM has replaced by atomicrmw, those that it has renamed,
 * cttz.elts and load.relative.  The arguments are on the stacks.
 */
#include "ir/intrinsics.h"
#include "read/build.h"

typedef struct {
    char name[36];
    uint8_t op, operand_count;
    uint16_t kind;
} Upgrade;

#define CONSTRAINED "llvm.experimental.constrained."

static const Upgrade constrained_instructions[] = {
    {"fadd", IR_FADD, 2, 0},     {"fsub", IR_FSUB, 2, 0},     {"fmul", IR_FMUL, 2, 0},
    {"fdiv", IR_FDIV, 2, 0},     {"frem", IR_FREM, 2, 0},     {"fptrunc", IR_FPTRUNC, 1, 0},
    {"fpext", IR_FPEXT, 1, 0},   {"fptoui", IR_FPTOUI, 1, 0}, {"fptosi", IR_FPTOSI, 1, 0},
    {"uitofp", IR_UITOFP, 1, 0}, {"sitofp", IR_SITOFP, 1, 0}, {"fcmp", IR_FCMP, 2, 0},
    {"fcmps", IR_FCMP, 2, 0},
};

static const Upgrade atomics[] = {
    {"atomic.inc", IR_ATOMICRMW, 2, ATOMIC_UINC_WRAP},
    {"atomic.dec", IR_ATOMICRMW, 2, ATOMIC_UDEC_WRAP},
    {"atomic.cond.sub", IR_ATOMICRMW, 2, ATOMIC_USUB_COND},
    {"global.atomic.csub", IR_ATOMICRMW, 2, ATOMIC_USUB_SAT},
    {"ds.fadd", IR_ATOMICRMW, 2, ATOMIC_FADD},
    {"ds.fmin", IR_ATOMICRMW, 2, ATOMIC_FMIN},
    {"ds.fmax", IR_ATOMICRMW, 2, ATOMIC_FMAX},
    {"global.atomic.fadd", IR_ATOMICRMW, 2, ATOMIC_FADD},
    {"global.atomic.fmin", IR_ATOMICRMW, 2, ATOMIC_FMIN},
    {"global.atomic.fmax", IR_ATOMICRMW, 2, ATOMIC_FMAX},
    {"flat.atomic.fadd", IR_ATOMICRMW, 2, ATOMIC_FADD},
    {"flat.atomic.fmin", IR_ATOMICRMW, 2, ATOMIC_FMIN},
    {"flat.atomic.fmax", IR_ATOMICRMW, 2, ATOMIC_FMAX},
};

static const Upgrade renamed[] = {
    {"flt.rounds", IR_INTRINSIC, 0, INTRINSIC_GET_ROUNDING},
    {"experimental.vector.reverse", IR_INTRINSIC, 1, INTRINSIC_VECTOR_REVERSE},
    {"experimental.vector.extract", IR_INTRINSIC, 2, INTRINSIC_VECTOR_EXTRACT},
    {"experimental.vector.insert", IR_INTRINSIC, 3, INTRINSIC_VECTOR_INSERT},
    {"experimental.vector.interleave2", IR_INTRINSIC, 2, INTRINSIC_INTERLEAVE},
    {"experimental.vector.deinterleave2", IR_INTRINSIC, 1, INTRINSIC_DEINTERLEAVE},
};

static const Upgrade *find_upgrade(const Upgrade *rows, size_t count, Str name)
{
    for (const Upgrade *row = rows; row < rows + count; row++) {
        size_t length = strlen(row->name);
        if (str_starts_with(name, str_from(row->name)) &&
            (name.size == length || name.data[length] == '.'))
            return row;
    }
    return NULL;
}

static IrValue *emit_upgrade(Reader *reader, const Upgrade *row, TypeId type)
{
    if (reader->value_stack.count < row->operand_count)
        instruction_fail(reader, "this call needs at least %u arguments", row->operand_count);
    IrValue *value = emit_value(reader, row->op, type, row->operand_count);
    for (uint32_t i = 0; i < row->operand_count; i++)
        value->operands[i] = reader->value_stack.data[i];
    value->kind = row->kind;
    return value;
}

Predicate predicate_by_name(IrOp op, Str name)
{
    static const char names[2][15][4] = {
        {"oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule",
         "une"},
        {"eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"}};
    for (unsigned i = 0; names[op == IR_ICMP][i][0]; i++) {
        if (str_is(name, names[op == IR_ICMP][i]))
            return (op == IR_ICMP ? ICMP_EQ : FCMP_OEQ) + i;
    }
    return FCMP_FALSE;
}

/* Takes the metadata off the arguments, and returns the predicate among it, if any. */
static Predicate take_constraints(Reader *reader, unsigned *constraints)
{
    Predicate predicate = FCMP_FALSE;
    while (reader->value_stack.count && vec_last(&reader->value_stack)->op == IR_METADATA) {
        Str text = *vec_pop(&reader->value_stack)->text;
        if (str_is(text, "round.tonearestaway"))
            instruction_fail(reader, "AMD GPUs have no mode that rounds ties away from zero");
        if (str_starts_with(text, STR("round.")) && !str_is(text, "round.tonearest"))
            *constraints |= CONSTRAINT_FOLLOWS_ROUNDING;
        if (str_is(text, "fpexcept.strict"))
            *constraints |= CONSTRAINT_KEEPS_EXCEPTIONS;
        predicate = predicate ? predicate : predicate_by_name(IR_FCMP, text);
    }
    return predicate;
}

static IrValue *constrain(Reader *reader, IrGlobal *global, IrValue *value, unsigned constraints)
{
    IrValue *call = emit_value(reader, IR_INTRINSIC, value->type, 2);
    call->kind = INTRINSIC_CONSTRAINT;
    call->global = global;
    call->operands[0] = value;
    call->operands[1] = make_constant(reader, TYPE_I32, constraints);
    return call;
}

static IrValue *upgrade_constrained(Reader *reader, IrGlobal *global, TypeId type)
{
    Str name = str_skip(global->name, strlen(CONSTRAINED));
    unsigned constraints = 0;
    Predicate predicate = take_constraints(reader, &constraints);
    ValueVec *arguments = &reader->value_stack;
    const Upgrade *row =
        find_upgrade(constrained_instructions, COUNT_OF(constrained_instructions), name);
    if (row && row->op == IR_FCMP && !predicate)
        instruction_fail(reader, "this comparison needs a predicate such as !\"oeq\"");
    Upgrade plain =
        row ? *row
            : (Upgrade){.op = IR_INTRINSIC, .operand_count = MIN(arguments->count, UINT8_MAX)};
    plain.kind =
        row ? predicate : ir_find_intrinsic(str_format(reader->arena, "llvm.%.*s", STR_ARGS(name)));
    if (!row && !intrinsic_is(plain.kind, INTRINSIC_CAN_BE_CONSTRAINED))
        return NULL;
    if (arguments->count)
        arguments->data[0] = constrain(reader, global, arguments->data[0], 0);
    IrValue *value = emit_upgrade(reader, &plain, type);
    if (!row)
        value->global = global;
    return constrain(reader, global, value, constraints);
}

static IrValue *emit_bitcast(Reader *reader, TypeId type, IrValue *value)
{
    IrValue *cast = emit_value(reader, IR_BITCAST, type, 1);
    cast->operands[0] = value;
    return cast;
}

/* After the pointer and the value may come an ordering, a scope that LLVM ignores, and whether the
 * access is volatile.  The intrinsic always gave the instruction, so its conditions are promised.
 */
static void describe_atomic(Reader *reader, IrValue *atomic)
{
    static const uint8_t orderings[] = {[2] = ORDERING_MONOTONIC,
                                        [4] = ORDERING_ACQUIRE,
                                        [5] = ORDERING_RELEASE,
                                        [6] = ORDERING_ACQUIRE_RELEASE};
    const ValueVec *arguments = &reader->value_stack;
    uint64_t number =
        arguments->count > 2 && arguments->data[2]->op == IR_CONST ? arguments->data[2]->bits : 0;
    atomic->access = (IrAccess){
        .alignment_log2 = trailing_zeros(MAX(reader_type(reader, atomic->type)->size, 1)),
        .ordering = number < COUNT_OF(orderings) && orderings[number] ? orderings[number]
                                                                      : ORDERING_SEQUENTIAL,
        .scope = SCOPE_AGENT};
    atomic->flags = IR_NO_FINE_GRAINED_MEMORY | IR_IGNORE_DENORMAL_MODE | IR_NOT_PRIVATE;
    if (arguments->count > 4 && (arguments->data[4]->op != IR_CONST || arguments->data[4]->bits))
        atomic->flags |= IR_VOLATILE;
}

/* A pair of i16 stood for a pair of bfloat. */
static IrValue *upgrade_atomic(Reader *reader, const Upgrade *row, TypeId type)
{
    if (reader->value_stack.count < 2 || reader->value_stack.data[1]->type != type)
        instruction_fail(reader,
                         "this call takes a pointer, and a value of the type that it returns");
    TypeId operation_type = type;
    if (type == TYPE_V2I16) {
        operation_type = type_vector(reader->types, instruction_location(reader), TYPE_BF16, 2);
        reader->value_stack.data[1] =
            emit_bitcast(reader, operation_type, reader->value_stack.data[1]);
    }
    IrValue *atomic = emit_upgrade(reader, row, operation_type);
    describe_atomic(reader, atomic);
    return operation_type == type ? atomic : emit_bitcast(reader, type, atomic);
}

/* The index of a mask's first true element, or else its length.  LLVM makes it of selects. */
static IrValue *find_first_element(Reader *reader, TypeId type)
{
    enum { LONGEST_MASK = 1024 };
    IrValue *mask = reader->value_stack.count ? reader->value_stack.data[0] : NULL;
    IrType vector = *reader_type(reader, mask ? mask->type : TYPE_VOID),
           result = *reader_type(reader, type);
    if (!mask || vector.kind != KIND_VECTOR || vector.element != TYPE_I1 ||
        vector.count > LONGEST_MASK || result.kind != KIND_INTEGER || result.bits > 64)
        instruction_fail(reader, "this call takes up to %d of i1, and gives up to 64 bits",
                         LONGEST_MASK);
    IrValue *first = make_constant(reader, type, vector.count & low_mask(result.bits));
    for (uint64_t i = vector.count; i-- > 0;) {
        IrValue *bit = emit_value(reader, IR_EXTRACTELEMENT, TYPE_I1, 2);
        bit->operands[0] = mask;
        bit->operands[1] = make_constant(reader, TYPE_I32, i);
        IrValue *choice = emit_value(reader, IR_SELECT, type, 3);
        choice->operands[0] = bit;
        choice->operands[1] = make_constant(reader, type, i & low_mask(result.bits));
        choice->operands[2] = first;
        first = choice;
    }
    return first;
}

static IrValue *add_bytes(Reader *reader, IrValue *pointer, IrValue *bytes)
{
    IrValue *sum = emit_value(reader, IR_PTRADD, pointer->type, 2);
    sum->operands[0] = pointer;
    sum->operands[1] = bytes;
    sum->scale = 1;
    return sum;
}

/* An entry of a relative table is an i32: the distance of its target from the table's start. */
static IrValue *load_relative(Reader *reader, TypeId type)
{
    IrValue **arguments = reader->value_stack.data;
    if (reader->value_stack.count != 2 || arguments[0]->type != type ||
        reader_type(reader, type)->kind != KIND_POINTER ||
        reader_type(reader, arguments[1]->type)->kind != KIND_INTEGER)
        instruction_fail(reader, "this call takes a pointer and an offset, and gives a pointer");
    IrValue *entry = add_bytes(reader, arguments[0], arguments[1]);
    IrValue *distance = emit_value(reader, IR_LOAD, TYPE_I32, 1);
    distance->operands[0] = entry;
    distance->access = (IrAccess){.alignment_log2 = 2};
    return add_bytes(reader, arguments[0], distance);
}

IrValue *upgrade_intrinsic(Reader *reader, IrGlobal *global, TypeId type)
{
    const Str prefix = STR("llvm.amdgcn.");
    if (str_starts_with(global->name, STR(CONSTRAINED)))
        return upgrade_constrained(reader, global, type);
    if (str_starts_with(global->name, STR(PREDICATED_PREFIX)))
        return read_predicated(reader, global, type);
    if (str_starts_with(global->name, STR("llvm.experimental.cttz.elts")))
        return find_first_element(reader, type);
    if (str_starts_with(global->name, STR("llvm.load.relative")))
        return load_relative(reader, type);
    const Upgrade *row =
        find_upgrade(renamed, COUNT_OF(renamed), str_skip(global->name, strlen("llvm.")));
    if (row) {
        IrValue *call = emit_upgrade(reader, row, type);
        call->global = global;
        return call;
    }
    row = str_starts_with(global->name, prefix)
              ? find_upgrade(atomics, COUNT_OF(atomics), str_skip(global->name, prefix.size))
              : NULL;
    return row ? upgrade_atomic(reader, row, type) : NULL;
}

static void insert_alignment(Reader *reader, uint32_t position, uint32_t pointer)
{
    ValueVec *arguments = &reader->value_stack;
    vec_push(reader->arena, arguments, NULL);
    memmove(arguments->data + position + 1, arguments->data + position,
            (arguments->count - 1 - position) * sizeof(IrValue *));
    arguments->data[position] =
        make_constant(reader, TYPE_I32, reader->param_stack.data[pointer].alignment);
}

void pass_alignments(Reader *reader, const IrGlobal *intrinsic)
{
    unsigned kind = intrinsic->intrinsic;
    uint32_t count = reader->value_stack.count;
    if (intrinsic_is_copy_or_fill(kind)) {
        if (count != COPY_ALIGNMENTS)
            instruction_fail(reader, "@%.*s takes %d arguments, not %u", STR_ARGS(intrinsic->name),
                             COPY_ALIGNMENTS, count);
        insert_alignment(reader, COPY_ALIGNMENTS, 0);
        insert_alignment(reader, COPY_ALIGNMENTS + 1, 1);
    } else if (intrinsic_is_masked_access(kind) && count == 3) {
        uint32_t pointer = intrinsic_is_masked_store(kind);
        insert_alignment(reader, pointer + 1, pointer);
    }
}
