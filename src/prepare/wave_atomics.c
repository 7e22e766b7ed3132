/* Makes one atomic operation for the wave, where all lanes would go to the same address.
 *
 * The first active lane applies the total of the lanes' operands.  Each lane's result is then the
 * old value, combined with the operands of the lanes before it, as if they had gone in order.
 *
 * For a uniform operand both follow from counting lanes.  Other operands are scanned with DPP,
 * which needs every lane, so a wave with inactive ones makes the operation as written.
 *
 * Floats are left alone: a sum of sums may be no result that any order of the lanes would give.
 */
#include "analysis/loops.h"
#include "analysis/uniformity.h"
#include "ir/resource_operands.h"
#include "isa/dpp.h"
#include "prepare/expansion.h"

/* The operation that an atomic applies to memory, or 0 if it cannot be combined. */
static IrOp operation_of(const IrValue *atomic)
{
#define ALL_FORMS(name, op)                                           \
    [INTRINSIC_RAW_##name] = (op), [INTRINSIC_RAW_PTR_##name] = (op), \
    [INTRINSIC_STRUCT_##name] = (op), [INTRINSIC_STRUCT_PTR_##name] = (op)
    static const uint8_t of_buffers[INTRINSIC_COUNT] = {
        ALL_FORMS(ADD, IR_ADD),   ALL_FORMS(SUB, IR_SUB),   ALL_FORMS(AND, IR_AND),
        ALL_FORMS(OR, IR_OR),     ALL_FORMS(XOR, IR_XOR),   ALL_FORMS(SMIN, IR_SMIN),
        ALL_FORMS(SMAX, IR_SMAX), ALL_FORMS(UMIN, IR_UMIN), ALL_FORMS(UMAX, IR_UMAX)};
    if (atomic->op == IR_INTRINSIC)
        return of_buffers[atomic->kind];
    return atomic->op == IR_ATOMICRMW && !atomic_is_float(atomic->kind)
               ? plain_atomic_operation(atomic->kind)
               : 0;
}

static unsigned data_position(const IrValue *atomic)
{
    return atomic->op == IR_ATOMICRMW;
}

/* A flat pointer may stand for each lane's own stack. */
bool may_combine_over_wave(const IrValue *atomic)
{
    enum { VOLATILE_POLICY_BIT = 31 };
    if (!operation_of(atomic) || (atomic->type != TYPE_I32 && atomic->type != TYPE_I64))
        return false;
    if (atomic->op == IR_INTRINSIC)
        return !(atomic->operands[atomic->operand_count - 1]->bits >> VOLATILE_POLICY_BIT & 1);
    unsigned space = atomic->operands[0]->type - TYPE_POINTER;
    return !(atomic->flags & IR_VOLATILE) &&
           (space == SPACE_GLOBAL || space == SPACE_LOCAL || space == SPACE_BUFFER_FAT_POINTER);
}

static bool is_uniform_at(const IrValue *value, const IrValue *user)
{
    return !value->is_divergent &&
           !(value->block && ir_divergent_loop_between(value->block, user->block));
}

static bool has_uniform_address(const IrValue *atomic)
{
    for (uint32_t i = 0; i < atomic->operand_count; i++) {
        if (i != data_position(atomic) && !is_uniform_at(atomic->operands[i], atomic))
            return false;
    }
    return true;
}

/* Whether it is plain arithmetic on the number of the lane or the work-item. */
static bool numbers_lanes(const IrValue *value, unsigned depth)
{
    if (value->op == IR_INTRINSIC)
        return value->is_divergent &&
               (intrinsic_is(value->kind, INTRINSIC_IS_INPUT) ||
                value->kind == INTRINSIC_MBCNT_LO || value->kind == INTRINSIC_MBCNT_HI);
    for (uint32_t i = 0; depth && ir_op_is(value->op, IR_IS_PURE) && i < value->operand_count;
         i++) {
        if (numbers_lanes(value->operands[i], depth - 1))
            return true;
    }
    return false;
}

static bool picks_a_lane(const IrValue *condition, bool holds, unsigned depth)
{
    if (condition->op == (holds ? IR_AND : IR_OR))
        return depth && (picks_a_lane(condition->operands[0], holds, depth - 1) ||
                         picks_a_lane(condition->operands[1], holds, depth - 1));
    return condition->op == IR_ICMP && condition->kind == (holds ? ICMP_EQ : ICMP_NE) &&
           numbers_lanes(condition, 3);
}

/* A guess at whether the author has already left the atomic to one lane. */
static bool is_for_one_lane(const IrBlock *block)
{
    enum { FURTHEST_BRANCH = 16 };
    for (unsigned i = 0; i < FURTHEST_BRANCH && block->index; i++, block = block->dominator) {
        const IrBlock *before = block->predecessors.data[0];
        if (block->predecessors.count == 1 && before->last->op == IR_CONDBR &&
            picks_a_lane(before->last->operands[0], before->successors.data[0] == block, 2))
            return true;
    }
    return false;
}

typedef struct {
    Writer writer;
    const Legal *legal;
    const IrValue *atomic;
    IrValue *data;
    IrOp op;         /* combines the lanes' operands */
    IrValue *active; /* a bit for each lane */
    IrValue *rank;   /* how many active lanes come before this one */
} Combiner;

typedef struct {
    IrValue *total;   /* of all lanes */
    IrValue *earlier; /* of those before this one */
} Scan;

static IrValue *identity(Combiner *c)
{
    TypeId type = c->data->type;
    uint64_t sign = UINT64_C(1) << (type == TYPE_I32 ? 31 : 63);
    return constant(&c->writer, type,
                    c->op == IR_AND || c->op == IR_UMIN ? UINT64_MAX
                    : c->op == IR_SMIN                  ? sign - 1
                    : c->op == IR_SMAX                  ? sign
                                                        : 0);
}

static IrValue *is_first_lane(Combiner *c)
{
    return compare(&c->writer, ICMP_EQ, c->rank, constant(&c->writer, TYPE_I32, 0));
}

static IrValue *resized(Writer *w, TypeId type, IrValue *value)
{
    return value->type == type ? value
                               : cast(w, type == TYPE_I64 ? IR_ZEXT : IR_TRUNC, type, value);
}

static IrValue *repeated(Combiner *c, IrValue *count)
{
    Writer *w = &c->writer;
    if (c->op == IR_XOR)
        count = binary(w, IR_AND, count, constant(w, TYPE_I32, 1));
    return binary(w, IR_MUL, c->data, resized(w, c->data->type, count));
}

static Scan scan_by_counting(Combiner *c)
{
    Writer *w = &c->writer;
    if (c->op != IR_ADD && c->op != IR_XOR) {
        IrValue *is_first = is_first_lane(c);
        return (Scan){c->data, choose(w, is_first, identity(c), c->data)};
    }
    IrValue *count = call_intrinsic(w, INTRINSIC_CTPOP, c->active->type, 1, &c->active);
    IrValue *total = repeated(c, resized(w, TYPE_I32, count));
    return (Scan){total, repeated(c, c->rank)};
}

/* Shifts values up by `distance` lanes within each DPP row.  Lanes with no source get the
 * operation's identity. */
static IrValue *shifted_in_rows(Combiner *c, IrValue *value, unsigned distance)
{
    IrFunc *func = c->writer.func;
    IrValue *operands[] = {identity(c), value, NULL, NULL, NULL, NULL};
    operands[2] = ir_new_const(func, TYPE_I32, DPP_ROW_SHIFT_RIGHT + distance);
    operands[3] = operands[4] = ir_new_const(func, TYPE_I32, 15);
    operands[5] = ir_new_const(func, TYPE_I1, 0);
    return call_intrinsic(&c->writer, INTRINSIC_UPDATE_DPP, value->type, COUNT_OF(operands),
                          operands);
}

/* Within each row first, and then from row to row on the scalar unit. */
static Scan scan_whole_wave(Combiner *c)
{
    Writer *w = &c->writer;
    IrValue *in_row = c->data, *total = NULL, *earlier_rows = identity(c);
    for (unsigned distance = 1; distance < DPP_ROW_LANES; distance *= 2)
        in_row = binary(w, c->op, shifted_in_rows(c, in_row, distance), in_row);
    for (unsigned start = 0; start < c->legal->target->wave_size; start += DPP_ROW_LANES) {
        if (total) {
            IrValue *is_later = compare(w, ICMP_UGE, c->rank, constant(w, TYPE_I32, start));
            earlier_rows = choose(w, is_later, total, earlier_rows);
        }
        IrValue *last = constant(w, TYPE_I32, start + DPP_ROW_LANES - 1);
        IrValue *row = call_intrinsic(w, INTRINSIC_READLANE, in_row->type, VALUES(in_row, last));
        total = total ? binary(w, c->op, total, row) : row;
    }
    return (Scan){total, binary(w, c->op, shifted_in_rows(c, in_row, 1), earlier_rows)};
}

static IrValue *emit_atomic(const Combiner *c, Writer *w, IrValue *data)
{
    const IrValue *model = c->atomic;
    IrValue *atomic = emit(w, model->op, model->type, model->operand_count, model->operands);
    atomic->operands[data_position(model)] = data;
    atomic->kind = model->kind;
    atomic->flags = model->flags;
    atomic->bits = model->bits;
    return atomic;
}

static IrValue *undefined_result(Combiner *c)
{
    return ir_new_value(c->writer.func, IR_UNDEF, c->atomic->type, 0);
}

static IrValue *update_in_first_lane(Combiner *c, Scan scan)
{
    Writer *w = &c->writer;
    IrBlock *other_lanes = begin_if(w, is_first_lane(c));
    IrValue *old = emit_atomic(c, w, scan.total);
    old = join_paths(w, other_lanes, undefined_result(c), old);
    old = call_intrinsic(w, INTRINSIC_READFIRSTLANE, old->type, 1, &old);
    return binary(w, operation_of(c->atomic), old, scan.earlier);
}

static IrValue *rank_in(Writer *w, IrValue *lanes)
{
    IrValue *low = resized(w, TYPE_I32, lanes);
    IrValue *rank =
        call_intrinsic(w, INTRINSIC_MBCNT_LO, TYPE_I32, VALUES(low, constant(w, TYPE_I32, 0)));
    if (lanes->type == TYPE_I32)
        return rank;
    IrValue *high = resized(w, TYPE_I32, binary(w, IR_LSHR, lanes, constant(w, TYPE_I64, 32)));
    return call_intrinsic(w, INTRINSIC_MBCNT_HI, TYPE_I32, VALUES(high, rank));
}

static IrValue *update_for_wave(Combiner *c, bool has_uniform_data)
{
    Writer *w = &c->writer;
    c->active = lanes_where(w, c->legal->target, constant(w, TYPE_I1, 1));
    if (has_uniform_data) {
        c->rank = rank_in(w, c->active);
        return update_in_first_lane(c, scan_by_counting(c));
    }
    IrValue *all = constant(w, c->active->type, UINT64_MAX);
    Writer partial = *w;
    partial.block = begin_if(w, compare(w, ICMP_EQ, c->active, all));
    IrValue *as_written = emit_atomic(c, &partial, c->data);
    c->rank = rank_in(w, all);
    IrValue *combined = update_in_first_lane(c, scan_whole_wave(c));
    return join_paths(w, partial.block, as_written, combined);
}

/* Helper lanes must not be counted. */
static void combine(const Legal *legal, IrValue *atomic, bool has_uniform_data)
{
    IrFunc *func = legal->func;
    IrOp op = operation_of(atomic);
    Combiner c = {.legal = legal,
                  .atomic = atomic,
                  .data = atomic->operands[data_position(atomic)],
                  .op = op == IR_SUB ? IR_ADD : op};
    Writer *w = &c.writer;
    IrBlock *rest = open_gap(w, func, atomic), *helpers = NULL;
    if (ir_is_entry_point(func->global) &&
        (legal->plan->may_change_lanes || returns_helper_lanes(func->global)))
        helpers = begin_if(w, call_intrinsic(w, INTRINSIC_LIVE_MASK, TYPE_I1, 0, NULL));
    IrValue *result = update_for_wave(&c, has_uniform_data);
    if (helpers)
        result = join_paths(w, helpers, undefined_result(&c), result);
    close_gap(w, atomic, result, rest);
}

/* Whole wave mode extends to everything that its values depend on.  A combined atomic among that
 * would count inactive lanes too. */
static bool enters_strict_mode(const IrValue *value)
{
    return value->op == IR_INTRINSIC &&
           (value->kind == INTRINSIC_STRICT_WWM || value->kind == INTRINSIC_STRICT_WQM ||
            value->kind == INTRINSIC_WWM || value->kind == INTRINSIC_SET_INACTIVE);
}

typedef struct {
    IrValue *atomic;
    bool has_uniform_data;
} Candidate;

void combine_atomics_over_wave(const Legal *legal)
{
    IrFunc *func = legal->func;
    ir_analyse_cfg(func);
    ir_analyse_uniformity(func);
    VEC(Candidate) candidates = {0};
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (enters_strict_mode(value))
                return;
            if (!may_combine_over_wave(value) || !has_uniform_address(value) ||
                is_for_one_lane(block))
                continue;
            bool has_uniform_data = is_uniform_at(value->operands[data_position(value)], value);
            if (has_uniform_data || isa_has_encoding(legal->target, OP_V_MOV_B32, ENCODING_DPP))
                vec_push(&func->job->brief, &candidates, {value, has_uniform_data});
        }
    }
    while (candidates.count) { /* From the last, so that each split moves little. */
        Candidate candidate = vec_pop(&candidates);
        combine(legal, candidate.atomic, candidate.has_uniform_data);
    }
}
