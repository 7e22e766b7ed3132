/* Reads the vector-predicated intrinsics, llvm.vp.*, as plain operations.  Their last arguments are
 * a mask and a length.  Most give poison in the elements that those leave out, so may compute all.
 */
#include "ir/cfg.h"
#include "ir/intrinsics.h"
#include "read/build.h"

typedef struct {
    char name[12];
    uint8_t op;
    uint16_t intrinsic;
} Row;

// clang-format off
static const Row instructions[] = {
    {"add", IR_ADD},       {"sub", IR_SUB},           {"mul", IR_MUL},           {"and", IR_AND},
    {"or", IR_OR},         {"xor", IR_XOR},           {"shl", IR_SHL},           {"lshr", IR_LSHR},
    {"ashr", IR_ASHR},     {"sdiv", IR_SDIV},         {"udiv", IR_UDIV},         {"srem", IR_SREM},
    {"urem", IR_UREM},     {"fadd", IR_FADD},         {"fsub", IR_FSUB},         {"fmul", IR_FMUL},
    {"fdiv", IR_FDIV},     {"frem", IR_FREM},         {"fneg", IR_FNEG},         {"trunc", IR_TRUNC},
    {"zext", IR_ZEXT},     {"sext", IR_SEXT},         {"fptrunc", IR_FPTRUNC},   {"fpext", IR_FPEXT},
    {"fptoui", IR_FPTOUI}, {"fptosi", IR_FPTOSI},     {"uitofp", IR_UITOFP},     {"sitofp", IR_SITOFP},
    {"icmp", IR_ICMP},     {"ptrtoint", IR_PTRTOINT}, {"inttoptr", IR_INTTOPTR}, {"fcmp", IR_FCMP},
};

/* Reductions by these, and by the instructions of the same name. */
static const Row extremes[] = {
    {"smin", IR_INTRINSIC, INTRINSIC_SMIN},        {"smax", IR_INTRINSIC, INTRINSIC_SMAX},
    {"umin", IR_INTRINSIC, INTRINSIC_UMIN},        {"umax", IR_INTRINSIC, INTRINSIC_UMAX},
    {"fmin", IR_INTRINSIC, INTRINSIC_MINNUM},      {"fmax", IR_INTRINSIC, INTRINSIC_MAXNUM},
    {"fminimum", IR_INTRINSIC, INTRINSIC_MINIMUM}, {"fmaximum", IR_INTRINSIC, INTRINSIC_MAXIMUM},
};

static const Row accesses[] = {
    {"load", IR_LOAD, INTRINSIC_MASKED_LOAD},    {"gather", IR_LOAD, INTRINSIC_MASKED_GATHER},
    {"store", IR_STORE, INTRINSIC_MASKED_STORE}, {"scatter", IR_STORE, INTRINSIC_MASKED_SCATTER},
};
// clang-format on

typedef struct {
    Reader *reader;
    IrGlobal *global;
    TypeId type;
    IrValue **operands; /* without the mask and the length */
    uint32_t count;
    IrValue *mask, *length;
} Call;

static const Row *find_row(const Row *rows, size_t count, Str name)
{
    for (const Row *row = rows; row < rows + count; row++) {
        if (str_is(name, row->name))
            return row;
    }
    return NULL;
}

static void require(const Call *call, bool condition)
{
    if (!condition)
        instruction_fail(call->reader, "@%.*s is called with other arguments than LLVM's",
                         STR_ARGS(call->global->name));
}

static IrValue *emit_row(const Call *call, Row row, TypeId type, uint32_t count,
                         IrValue *const *operands)
{
    IrValue *value = emit_value(call->reader, row.op, type, count);
    memcpy(value->operands, operands, count * sizeof(IrValue *));
    value->kind = row.intrinsic;
    if (row.op == IR_INTRINSIC)
        value->global = call->global;
    return value;
}

/* Those that the mask has, below the length. */
static IrValue *enabled_elements(const Call *call)
{
    IrValue *zero = make_constant(call->reader, TYPE_I32, 0);
    IrValue *below = emit_row(call, (Row){"", IR_INTRINSIC, INTRINSIC_ACTIVE_LANES},
                              call->mask->type, VALUES(zero, call->length));
    return emit_binary(call->reader, IR_AND, call->mask->type, call->mask, below);
}

static IrValue *emit_compare(const Call *call, IrOp op)
{
    require(call, call->count == 3 && call->operands[2]->op == IR_METADATA);
    Predicate predicate = predicate_by_name(op, *call->operands[2]->text);
    require(call, predicate);
    return emit_comparison(call->reader, op, predicate, call->operands[0], call->operands[1]);
}

/* A divisor that is left out may be zero. */
static IrValue *emit_instruction(const Call *call, Row row)
{
    if (row.op == IR_ICMP || row.op == IR_FCMP)
        return emit_compare(call, row.op);
    Reader *reader = call->reader;
    require(call, call->count == (row.op == IR_FNEG || ir_op_is(row.op, IR_IS_CAST) ? 1 : 2));
    if (row.op == IR_SDIV || row.op == IR_UDIV || row.op == IR_SREM || row.op == IR_UREM) {
        IrValue *ones =
            emit_unary(reader, IR_ZEXT, call->type,
                       make_splat(reader, call->mask->type, make_constant(reader, TYPE_I1, 1)));
        call->operands[1] =
            emit_ternary(reader, IR_SELECT, enabled_elements(call), call->operands[1], ones);
    }
    return emit_row(call, row, call->type, call->count, call->operands);
}

/* In the order of the elements, as sums and products of floats must be. */
static IrValue *emit_reduction(const Call *call, Row step)
{
    enum { LONGEST_VECTOR = 1024 };
    Reader *reader = call->reader;
    uint64_t count = reader_type(reader, call->mask->type)->count;
    require(call, call->count == 2 && (step.op == IR_INTRINSIC || ir_op_is(step.op, IR_COMMUTES)));
    require(call, call->operands[0]->type == call->type &&
                      type_scalar(reader->types, call->operands[1]->type) == call->type);
    if (count > LONGEST_VECTOR)
        instruction_fail(reader, "this reduction takes at most %d elements", LONGEST_VECTOR);
    IrValue *enabled = enabled_elements(call), *total = call->operands[0];
    for (uint64_t i = 0; i < count; i++) {
        IrValue *index = make_constant(reader, TYPE_I32, i);
        IrValue *element =
            emit_binary(reader, IR_EXTRACTELEMENT, call->type, call->operands[1], index);
        IrValue *next = emit_row(call, step, call->type, VALUES(total, element));
        IrValue *counts = emit_binary(reader, IR_EXTRACTELEMENT, TYPE_I1, enabled, index);
        total = emit_ternary(reader, IR_SELECT, counts, next, total);
    }
    return total;
}

static IrValue *emit_masked_access(const Call *call, Row row)
{
    Reader *reader = call->reader;
    uint32_t pointer = row.op == IR_STORE;
    require(call, call->count == pointer + 1);
    TypeId data = pointer ? call->operands[0]->type : call->type;
    uint32_t stated = reader->param_stack.data[pointer].alignment;
    IrValue *alignment = make_constant(
        reader, TYPE_I32,
        stated ? stated : reader_type(reader, type_scalar(reader->types, data))->alignment);
    IrValue *enabled = enabled_elements(call);
    row.op = IR_INTRINSIC;
    if (pointer)
        return emit_row(call, row, TYPE_VOID,
                        VALUES(call->operands[0], call->operands[1], alignment, enabled));
    return emit_row(call, row, data,
                    VALUES(call->operands[0], alignment, enabled, make_zero(reader, data)));
}

/* A choice has its mask first, and has no other. */
static Call take_arguments(Reader *reader, IrGlobal *global, TypeId type, bool is_choice)
{
    ValueVec *arguments = &reader->value_stack;
    Call call = {reader, global, type, arguments->data + is_choice, arguments->count - 2};
    require(&call, arguments->count >= 3);
    call.mask = arguments->data[is_choice ? 0 : call.count];
    call.length = vec_last(arguments);
    const IrType *mask = reader_type(reader, call.mask->type);
    require(&call,
            mask->kind == KIND_VECTOR && mask->element == TYPE_I1 && call.length->type == TYPE_I32);
    return call;
}

IrValue *read_predicated(Reader *reader, IrGlobal *global, TypeId type)
{
    Str whole = str_skip(global->name, strlen(PREDICATED_PREFIX)), rest = whole;
    Str name = str_split(&rest, '.');
    bool is_choice = str_is(name, "select") || str_is(name, "merge");
    Call call = take_arguments(reader, global, type, is_choice);
    if (is_choice) {
        require(&call, call.count == 2);
        return emit_ternary(reader, IR_SELECT, enabled_elements(&call), call.operands[0],
                            call.operands[1]);
    }
    bool reduces = str_is(name, "reduce");
    name = reduces ? str_split(&rest, '.') : name;
    const Row *row = find_row(instructions, COUNT_OF(instructions), name);
    if (reduces) {
        row = row ? row : find_row(extremes, COUNT_OF(extremes), name);
        return row ? emit_reduction(&call, *row) : NULL;
    }
    if (row)
        return emit_instruction(&call, *row);
    row = find_row(accesses, COUNT_OF(accesses), name);
    if (row)
        return emit_masked_access(&call, *row);
    Intrinsic plain = ir_find_intrinsic(str_format(reader->arena, "llvm.%.*s", STR_ARGS(whole)));
    return plain && !intrinsic_is(plain, INTRINSIC_IS_AMDGPU | INTRINSIC_READS_MEMORY |
                                             INTRINSIC_HAS_EFFECT)
               ? emit_row(&call, (Row){"", IR_INTRINSIC, plain}, type, call.count, call.operands)
               : NULL;
}
