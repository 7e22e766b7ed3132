/* Comparisons and selects, simplified as they are built. */
#include "legal/build.h"

/* The ways in which a value may compare with a constant. */
static unsigned possible_outcomes(bool is_signed, const IrValue *x, const IrValue *y)
{
    unsigned bits = 32 * value_dwords(y);
    uint64_t least = 0, most = bits == 32 ? known_bits(x).maximum : UINT64_MAX, constant = y->bits;
    if (x->op == IR_CONST)
        least = most = x->bits;
    if (is_signed) {
        uint64_t sign = UINT64_C(1) << (bits - 1);
        if ((least ^ most) & sign)
            return WHEN_EQUAL | WHEN_GREATER | WHEN_LESS;
        least ^= sign;
        most ^= sign;
        constant ^= sign;
    }
    return (least < constant ? WHEN_LESS : 0) | (most > constant ? WHEN_GREATER : 0) |
           (least <= constant && constant <= most ? WHEN_EQUAL : 0);
}

static IrValue *fold_against_constant(Builder *b, Predicate predicate, IrValue *x, IrValue *y)
{
    unsigned possible = possible_outcomes(is_signed_predicate(predicate), x, y);
    unsigned holding = possible & predicate_outcomes(predicate);
    if (holding == 0 || holding == possible)
        return build_const(b, TYPE_I1, holding != 0);
    if (x->op == IR_SELECT && x->operands[1]->op == IR_CONST && x->operands[2]->op == IR_CONST) {
        IrValue *if_false = build_compare(b, predicate, x->operands[2], y);
        return build_select(b, x->operands[0], build_compare(b, predicate, x->operands[1], y),
                            if_false);
    }
    return NULL;
}

static IrValue *fold_pair_compare(Builder *b, Predicate predicate, IrValue *x, IrValue *y)
{
    if (zero_extended_from(b, x) && zero_extended_from(b, y)) {
        IrValue *low_y = build_low(b, y);
        return build_compare(b, unsigned_predicate(predicate), build_low(b, x), low_y);
    }
    if (sign_extended_from(b, x) && sign_extended_from(b, y)) {
        IrValue *low_y = build_low(b, y);
        return build_compare(b, predicate, build_low(b, x), low_y);
    }
    if (y->op != IR_CONST || is_equality(predicate))
        return NULL;
    bool excludes_bound = predicate_outcomes(predicate) == WHEN_LESS ||
                          predicate_outcomes(predicate) == (WHEN_GREATER | WHEN_EQUAL);
    if ((uint32_t)y->bits != (excludes_bound ? 0 : UINT32_MAX))
        return NULL;
    IrValue *high_y = build_high(b, y);
    return build_compare(b, predicate, build_high(b, x), high_y);
}

/* Whether x < y, unsigned, says that the sum x has wrapped, which the addition can tell itself. */
static bool is_carry(const Builder *b, const IrValue *x, const IrValue *y)
{
    bool is_quick = x->type == TYPE_I32 || !isa_has_opcode(b->target, OP_V_LSHL_ADD_U64);
    return x->op == IR_ADD && x->is_divergent && (x->operands[0] == y || x->operands[1] == y) &&
           x->block == b->block && is_quick && b->legal->optimise;
}

IrValue *build_compare(Builder *b, Predicate predicate, IrValue *x, IrValue *y)
{
    if (x == y || x->op == IR_UNDEF || y->op == IR_UNDEF)
        return build_const(b, TYPE_I1, predicate_outcomes(predicate) & WHEN_EQUAL);
    if (x->op == IR_CONST && y->op != IR_CONST)
        return build_compare(b, swapped_predicate(predicate), y, x);
    if (predicate == ICMP_ULT ? is_carry(b, x, y) : predicate == ICMP_UGT && is_carry(b, y, x))
        return build_second(b, predicate == ICMP_ULT ? x : y);

    IrValue *folded = y->op == IR_CONST ? fold_against_constant(b, predicate, x, y) : NULL;
    if (!folded && value_dwords(x) == 2)
        folded = fold_pair_compare(b, predicate, x, y);
    return folded ? folded : build_pure(b, (Recipe){IR_ICMP, TYPE_I1, predicate, 0, VALUES(x, y)});
}

IrValue *build_compare_with(Builder *b, Predicate predicate, IrValue *x, uint64_t constant)
{
    return build_compare(b, predicate, x, build_const(b, x->type, constant));
}

IrValue *build_float_compare(Builder *b, Predicate predicate, TypeId type, IrValue *x, IrValue *y)
{
    if (predicate == FCMP_FALSE || predicate == FCMP_TRUE)
        return build_const(b, TYPE_I1, predicate == FCMP_TRUE);
    if (type == TYPE_F16) {
        x = build_low_bits(b, x, 16);
        y = build_low_bits(b, y, 16);
    }
    return build_pure(b, (Recipe){IR_FCMP, TYPE_I1, predicate | type << 8, 0, VALUES(x, y)});
}

/* Whether choosing `arm` rather than `bound` makes no difference: `x > 4 ? x : 5` is a maximum. */
static bool is_same_bound(Predicate predicate, const IrValue *bound, const IrValue *arm)
{
    if (bound->op != IR_CONST || arm->op != IR_CONST)
        return bound == arm;
    unsigned outcomes = predicate_outcomes(predicate);
    int64_t step = outcomes == WHEN_GREATER || outcomes == (WHEN_LESS | WHEN_EQUAL) ? 1 : -1;
    int64_t distance = is_signed_predicate(predicate)
                           ? sign_extend(arm->bits, 32) - sign_extend(bound->bits, 32)
                           : (int64_t)arm->bits - (int64_t)bound->bits;
    return distance == 0 || distance == step;
}

/* The minimum or maximum that a choice between the operands of its own compare is, or NULL. */
static IrValue *select_extreme(Builder *b, const IrValue *compare, IrValue *if_true,
                               IrValue *if_false)
{
    if (compare->op != IR_ICMP || is_equality(compare->kind) || value_dwords(if_true) != 1)
        return NULL;
    const IrValue *x = compare->operands[0], *y = compare->operands[1];
    if ((x != if_true && x != if_false) ||
        !is_same_bound(compare->kind, y, x == if_true ? if_false : if_true))
        return NULL;
    bool is_minimum = !(predicate_outcomes(compare->kind) & WHEN_GREATER) == (x == if_true);
    IrOp op = is_signed_predicate(compare->kind) ? is_minimum ? IR_SMIN : IR_SMAX
              : is_minimum                       ? IR_UMIN
                                                 : IR_UMAX;
    return build_binary(b, op, if_true, if_false);
}

static bool is_complement(const IrValue *value, const IrValue *of)
{
    return value->op == IR_XOR && value->type == TYPE_I32 && value->operands[0] == of &&
           is_constant(value->operands[1], UINT32_MAX);
}

/* select(c, ~x, x) becomes x ^ select(c, -1, 0), for a uniform x.  The idiom comes from matching
 * keys across a wave, where x is a ballot.  A vector select could not read both x and ~x from
 * SGPRs, and the ballot's two halves share the new select. */
static IrValue *select_complement(Builder *b, IrValue *condition, IrValue *if_true,
                                  IrValue *if_false)
{
    bool flips_if_true = is_complement(if_true, if_false);
    if (!condition->is_divergent || if_true->is_divergent ||
        !(flips_if_true || is_complement(if_false, if_true)))
        return NULL;
    IrValue *choices[] = {build_i32(b, 0), build_i32(b, UINT32_MAX)};
    return build_binary(
        b, IR_XOR, flips_if_true ? if_false : if_true,
        build_select(b, condition, choices[flips_if_true], choices[!flips_if_true]));
}

static IrValue *select_mask(Builder *b, IrValue *condition, IrValue *if_true, IrValue *if_false)
{
    if (is_constant(if_true, 1))
        return build_binary(b, IR_OR, condition, if_false);
    if (is_constant(if_false, 1))
        return build_binary(b, IR_OR, build_not(b, condition), if_true);
    IrValue *taken = build_binary(b, IR_AND, condition, if_true);
    if (is_constant(if_false, 0))
        return taken;
    return build_binary(b, IR_OR, taken,
                        build_binary(b, IR_AND, build_not(b, condition), if_false));
}

static bool is_high_half(const IrValue *value)
{
    uint64_t shift;
    return value->type == TYPE_I32 && has_constant(value, IR_LSHR, &shift) && shift == 16;
}

/* select(c, x >> 16, k) becomes select(c, x, k << 16) >> 16; NULL for anything else.  Rounding to
 * bfloat ends so, with a NaN for k.  With the shift last, it folds into a pack, a store or an
 * extension of the result. */
static IrValue *select_high_half(Builder *b, IrValue *condition, IrValue *if_true,
                                 IrValue *if_false)
{
    bool shifts_first = is_high_half(if_true);
    IrValue *half = shifts_first ? if_true : if_false, *other = shifts_first ? if_false : if_true;
    if (other->op != IR_CONST || other->bits > 0xffff || !is_high_half(half) || !half->is_divergent)
        return NULL;
    IrValue *choices[] = {half->operands[0], build_i32(b, other->bits << 16)};
    return build_with(
        b, IR_LSHR, build_select(b, condition, choices[!shifts_first], choices[shifts_first]), 16);
}

IrValue *build_select(Builder *b, IrValue *condition, IrValue *if_true, IrValue *if_false)
{
    if (condition->op == IR_CONST || condition->op == IR_UNDEF)
        return condition->bits ? if_true : if_false;
    if (if_true == if_false || if_false->op == IR_UNDEF)
        return if_true;
    if (if_true->op == IR_UNDEF)
        return if_false;
    if (condition->op == IR_XOR && condition->operands[1]->op == IR_CONST)
        return build_select(b, condition->operands[0], if_false, if_true);
    if (if_true->type == TYPE_I1)
        return select_mask(b, condition, if_true, if_false);
    IrValue *folded = select_extreme(b, condition, if_true, if_false);
    folded = folded ? folded : select_complement(b, condition, if_true, if_false);
    if (folded)
        return folded;

    unsigned count = value_dwords(if_true);
    IrValue *high_half = count == 1 ? select_high_half(b, condition, if_true, if_false) : NULL;
    if (high_half)
        return high_half;
    if (count == 1)
        return build_pure(
            b, (Recipe){IR_SELECT, TYPE_I32, 0, 0, VALUES(condition, if_true, if_false)});
    IrValue **dwords = arena_array_raw(b->arena, IrValue *, count);
    for (unsigned i = 0; i < count; i++) {
        IrValue *otherwise = build_extract(b, if_false, i, 1);
        dwords[i] = build_select(b, condition, build_extract(b, if_true, i, 1), otherwise);
    }
    return build_collect(b, count, dwords);
}
