/* Folds operations that cancel, and logic on conditions. */
#include "opt/fold.h"

/* The other operand of `value`, if that is this operation on `operand`. */
static IrValue *partner_in(const IrValue *value, IrOp op, const IrValue *operand)
{
    if (value->op != op)
        return NULL;
    return value->operands[1] == operand                                ? value->operands[0]
           : value->operands[0] == operand && ir_op_is(op, IR_COMMUTES) ? value->operands[1]
                                                                        : NULL;
}

/* (x / d) * d + x % d is x.  Code that splits an index into coordinates joins them again so. */
static IrValue *undivided(const IrValue *product, const IrValue *remainder)
{
    if (remainder->op != IR_UREM && remainder->op != IR_SREM)
        return NULL;
    IrValue *x = remainder->operands[0], *divisor = remainder->operands[1];
    for (unsigned side = 0; side < 2; side++) {
        const IrValue *quotient = product->operands[side];
        if (quotient->op == (remainder->op == IR_UREM ? IR_UDIV : IR_SDIV) &&
            quotient->operands[0] == x && opt_same_value(quotient->operands[1], divisor) &&
            opt_same_value(product->operands[!side], divisor))
            return x;
    }
    return NULL;
}

static IrValue *cancel(IrOp op, IrValue *x, IrValue *y)
{
    switch (op) {
    case IR_XOR:
        return partner_in(x, IR_XOR, y);
    case IR_ADD:
        return x->op == IR_MUL ? undivided(x, y) : partner_in(x, IR_SUB, y);
    case IR_SUB:
        return y->op == IR_SUB && y->operands[0] == x ? y->operands[1] : partner_in(x, IR_ADD, y);
    case IR_AND:
    case IR_OR:
        return x == y || partner_in(x, op, y) ? x : NULL;
    default:
        return NULL;
    }
}

/* (x ^ c) ^ y becomes (x ^ y) ^ c, so that swizzled addresses share all but their constants. */
static IrValue *lift_constant(Optimiser *o, IrValue *value, const IrValue *inner, IrValue *other)
{
    if (value->op != IR_XOR || value->type != TYPE_I32 || !has_constant_operand(inner, IR_XOR) ||
        inner->operands[1]->bits == UINT32_MAX)
        return NULL;
    IrValue *rest = opt_emit(o, value, IR_XOR, value->type, VALUES(inner->operands[0], other));
    return rewrite(value, IR_XOR, 0, rest, inner->operands[1]);
}

IrValue *opt_fold_cancelling(Optimiser *o, IrValue *value)
{
    IrValue *x = value->operands[0], *y = value->operands[1];
    if (x == y && (value->op == IR_XOR || value->op == IR_SUB) &&
        opt_type(o, x->type)->kind == KIND_INTEGER && bits_of(o, x) <= 64)
        return opt_constant(o, x->type, 0);
    IrValue *found = cancel(value->op, x, y);
    if (!found && ir_op_is(value->op, IR_COMMUTES))
        found = cancel(value->op, y, x);
    found = found ? found : lift_constant(o, value, x, y);
    return found ? found : lift_constant(o, value, y, x);
}

/* A mask or a shift that takes nothing from one side of an `or` needs only the other side. */
IrValue *opt_fold_field(Optimiser *o, IrValue *value)
{
    const IrValue *both = value->operands[0];
    uint64_t constant = value->operands[1]->bits;
    if (value->type != TYPE_I32 || both->op != IR_OR ||
        (value->op != IR_AND && (value->op != IR_LSHR || constant > 31)))
        return NULL;
    uint32_t wanted = value->op == IR_AND ? (uint32_t)constant : UINT32_MAX << constant;
    for (unsigned side = 0; side < 2; side++) {
        if ((opt_known(o, both->operands[side]).zeros & wanted) == wanted)
            return rewrite(value, value->op, 0, both->operands[!side], NULL);
    }
    return NULL;
}

/* zext(c) == y, where y is 0 or 1, is c ^ (y == 0); and likewise for !=. */
IrValue *opt_fold_compared_flag(Optimiser *o, IrValue *compare)
{
    unsigned side = compare->operands[1]->op == IR_ZEXT;
    IrValue *flag = compare->operands[side], *other = compare->operands[!side];
    if (!is_equality(compare->kind) || flag->op != IR_ZEXT || flag->operands[0]->type != TYPE_I1 ||
        other->type != TYPE_I32 || opt_known(o, other).maximum > 1)
        return NULL;
    IrValue *flips =
        opt_emit(o, compare, IR_ICMP, TYPE_I1, VALUES(other, opt_constant(o, TYPE_I32, 0)));
    flips->kind = compare->kind;
    compare->kind = 0;
    return rewrite(compare, IR_XOR, 0, flag->operands[0], flips);
}

static bool is_negation_of(const IrValue *value, const IrValue *condition)
{
    return value->type == TYPE_I1 && has_constant_operand(value, IR_XOR) &&
           value->operands[1]->bits && value->operands[0] == condition;
}

/* The values that a comparison with a constant lets through, as a range that may wrap. */
typedef struct {
    uint64_t first, last;
} Passed;

static bool read_one_sided(const Optimiser *o, const IrValue *compare, Passed *passed)
{
    if (!has_constant_operand(compare, IR_ICMP) || is_equality(compare->kind) ||
        compare->operands[0]->type != TYPE_I32)
        return false;
    unsigned outcomes = predicate_outcomes(compare->kind);
    /* Flipping the sign bit puts signed numbers in unsigned order. */
    uint64_t bias = is_signed_predicate(compare->kind)
                        ? UINT64_C(1) << (bits_of(o, compare->operands[0]) - 1)
                        : 0;
    uint64_t bound = compare->operands[1]->bits ^ bias, gap = !(outcomes & WHEN_EQUAL);
    *passed = outcomes & WHEN_LESS ? (Passed){0, bound - gap} : (Passed){bound + gap, UINT32_MAX};
    return passed->first <= passed->last && passed->last <= UINT32_MAX;
}

/* a <= x && x <= b is one unsigned comparison. */
static IrValue *join_bounds(Optimiser *o, IrValue *before, const IrValue *one, const IrValue *other)
{
    Passed a, b;
    if (!read_one_sided(o, one, &a) || !read_one_sided(o, other, &b) ||
        one->operands[0] != other->operands[0] ||
        is_signed_predicate(one->kind) != is_signed_predicate(other->kind))
        return NULL;
    uint64_t first = MAX(a.first, b.first), last = MIN(a.last, b.last);
    if (first > last || last - first == UINT32_MAX)
        return opt_constant(o, TYPE_I1, first <= last);
    uint64_t start = is_signed_predicate(one->kind) ? first ^ UINT64_C(1) << 31 : first;
    IrValue *minus_start = opt_constant(o, TYPE_I32, -start),
            *count = opt_constant(o, TYPE_I32, last - first + 1);
    IrValue *offset = opt_emit(o, before, IR_ADD, TYPE_I32, VALUES(one->operands[0], minus_start));
    IrValue *compare = opt_emit(o, before, IR_ICMP, TYPE_I1, VALUES(offset, count));
    compare->kind = ICMP_ULT;
    return compare;
}

/* Whether the edge from `from` to `join` is reached only through successor number `way` of `fork`.
 */
static bool follows_way(const IrBlock *fork, unsigned way, const IrBlock *from, const IrBlock *join)
{
    const IrBlock *arm = fork->successors.data[way];
    if (arm == join)
        return from == fork && fork->successors.data[!way] != join;
    return arm->predecessors.count == 1 && ir_dominates(arm, from);
}

/* The select repeats a choice that a branch on its condition has already made for a phi.  Triton
 * guards the last steps of a pipelined loop in both ways. */
static bool is_chosen_by_branch(const IrValue *select, unsigned way)
{
    const IrValue *phi = select->operands[1 + way], *other = select->operands[2 - way];
    const IrBlock *fork =
        phi->op == IR_PHI && phi->operand_count == 2 ? phi->block->dominator : NULL;
    if (!fork || fork->last->op != IR_CONDBR || fork->last->operands[0] != select->operands[0] ||
        (other->block && !ir_dominates(other->block, fork)))
        return false;
    for (uint32_t edge = 0; edge < phi->operand_count; edge++) {
        const IrBlock *from = phi->block->predecessors.data[edge];
        if (!follows_way(fork, way, from, phi->block) &&
            !(follows_way(fork, !way, from, phi->block) &&
              opt_same_value(phi->operands[edge], other)))
            return false;
    }
    return true;
}

IrValue *opt_fold_conditions(Optimiser *o, IrValue *select)
{
    IrValue *condition = select->operands[0], *x = select->operands[1], *y = select->operands[2];
    if (condition->type == TYPE_I1 && has_constant_operand(condition, IR_XOR) &&
        condition->operands[1]->bits) {
        select->operands[2] = x;
        return rewrite(select, IR_SELECT, select->flags, condition->operands[0], y);
    }
    for (unsigned way = 1; way <= 2; way++) { /* The inner select knows its condition. */
        const IrValue *inner = select->operands[way];
        if (inner->op == IR_SELECT && inner->operands[0] == condition) {
            select->operands[way] = inner->operands[way];
            return select;
        }
    }
    if (is_chosen_by_branch(select, 0))
        return x;
    if (is_chosen_by_branch(select, 1))
        return y;
    if (select->type != TYPE_I1)
        return NULL;
    if (x->op == IR_CONST && y->op == IR_CONST)
        return x->bits ? condition : opt_emit(o, select, IR_XOR, TYPE_I1, VALUES(condition, y));
    if (is_negation_of(x, y) || is_negation_of(y, x))
        return opt_emit(o, select, IR_XOR, TYPE_I1, VALUES(condition, y));
    return y->op == IR_CONST && !y->bits ? join_bounds(o, select, condition, x) : NULL;
}
