/* The folds that other passes depend on: constants, identities, and values that go into a vector,
 * an aggregate or another type and come out again.  The rest is left to lowering, which knows bits.
 *
 * Poison goes through no arithmetic, since it may be only a part of a value that is otherwise used.
 */
#include "opt/fold.h"

/* (x op a) op b, for an operation that associates. */
static IrValue *join_constants(Optimiser *o, IrValue *value)
{
    const IrValue *inner = value->operands[0], *a = inner->operands[1], *b = value->operands[1];
    unsigned bits = bits_of(o, value);
    uint64_t joined = 0;
    int64_t sum;
    ir_evaluate(value->op, bits, a->bits, b->bits, &joined);
    uint32_t flags = value->op == IR_ADD ? value->flags & inner->flags : 0;
    if (__builtin_add_overflow(signed_value(o, a), signed_value(o, b), &sum) ||
        !fits_signed(sum, bits))
        flags &= ~(uint32_t)IR_NSW;
    return rewrite(value, value->op, flags, inner->operands[0],
                   opt_constant(o, value->type, joined));
}

static IrValue *fold_with_constant(Optimiser *o, IrValue *value, IrValue *x, IrValue *y)
{
    IrOp op = value->op;
    uint64_t ones = low_mask(bits_of(o, y)), constant = y->bits;
    bool scales = op == IR_MUL || op == IR_UDIV || (op == IR_SDIV && ones > 1);
    if ((constant == 0 && (op == IR_MUL || op == IR_AND)) || (constant == ones && op == IR_OR))
        return y;
    if (op == IR_AND ? constant == ones : scales ? constant == 1 : constant == 0)
        return x;
    if (op == IR_SUB)
        return rewrite(value, IR_ADD, constant == ones / 2 + 1 ? 0 : value->flags & IR_NSW, x,
                       opt_constant(o, y->type, -constant));
    if (ir_op_is(op, IR_COMMUTES) && has_constant_operand(x, op))
        return join_constants(o, value);
    return opt_fold_field(o, value);
}

static IrValue *fold_binary(Optimiser *o, IrValue *value)
{
    IrValue *x = value->operands[0], *y = value->operands[1];
    uint64_t result;
    if (x->op == IR_CONST && y->op == IR_CONST)
        return ir_evaluate(value->op, bits_of(o, x), x->bits, y->bits, &result)
                   ? opt_constant(o, value->type, result)
                   : NULL;
    if (x->op == IR_CONST && ir_op_is(value->op, IR_COMMUTES))
        return rewrite(value, value->op, value->flags, y, x);
    if (y->op == IR_CONST)
        return fold_with_constant(o, value, x, y);
    return opt_fold_cancelling(o, value);
}

static const IrValue *without_offset(const Optimiser *o, const IrValue *value, uint64_t *offset)
{
    if (!has_constant_operand(value, IR_PTRADD) && !has_constant_operand(value, IR_ADD))
        return value;
    *offset = (uint64_t)signed_value(o, value->operands[1]) *
              (value->op == IR_ADD ? 1 : (uint64_t)value->scale);
    return value->operands[0];
}

/* Decides x + a == x + b for constants a and b, as where a loop over an array has been unrolled. */
static IrValue *compare_offsets(Optimiser *o, const IrValue *compare)
{
    uint64_t first = 0, second = 0;
    const IrValue *base = without_offset(o, compare->operands[0], &first);
    if (compare->type != TYPE_I1 || !is_equality(compare->kind) || bits_of(o, base) > 64 ||
        base != without_offset(o, compare->operands[1], &second))
        return NULL;
    return opt_constant(
        o, TYPE_I1, !((first - second) & low_mask(bits_of(o, base))) == (compare->kind == ICMP_EQ));
}

/* Compares an extended i32 with a constant in 32 bits, if the constant is non-negative and fits. */
static IrValue *narrow_compare(Optimiser *o, IrValue *compare)
{
    const IrValue *wide = compare->operands[0], *constant = compare->operands[1];
    if ((wide->op != IR_ZEXT && wide->op != IR_SEXT) || wide->operands[0]->type != TYPE_I32 ||
        constant->bits > INT32_MAX)
        return NULL;
    if (wide->op == IR_ZEXT)
        compare->kind = unsigned_predicate(compare->kind);
    return rewrite(compare, IR_ICMP, 0, wide->operands[0],
                   opt_constant(o, TYPE_I32, constant->bits));
}

/* An unsigned bound from below, for an i32 that has a constant put into it, as the indexes of a
 * Triton tensor have. */
static uint32_t least_value(const Optimiser *o, const IrValue *x)
{
    if ((x->op != IR_OR && x->op != IR_XOR && x->op != IR_ADD) || x->operands[1]->op != IR_CONST)
        return 0;
    uint32_t constant = (uint32_t)x->operands[1]->bits;
    if (x->op == IR_OR)
        return constant;
    Known other = opt_known(o, x->operands[0]);
    if (x->op == IR_XOR)
        return constant & other.zeros;
    return other.maximum <= UINT32_MAX - constant ? constant : 0;
}

/* A test that only 0 passes, or only 0 fails, becomes an equality, which tells its branch the
 * value. */
static IrValue *compare_range(Optimiser *o, IrValue *compare)
{
    IrValue *x = compare->operands[0];
    uint64_t bound = compare->operands[1]->bits;
    uint32_t maximum = is_equality(compare->kind) ? 0 : opt_known(o, x).maximum;
    if (!maximum || (is_signed_predicate(compare->kind) && maximum > INT32_MAX))
        return NULL;
    bool holds_for_least = ir_compare(compare->kind, 32, least_value(o, x), bound);
    if (holds_for_least == ir_compare(compare->kind, 32, maximum, bound))
        return opt_constant(o, TYPE_I1, holds_for_least);
    if (ir_compare(compare->kind, 32, 0, bound) == ir_compare(compare->kind, 32, 1, bound))
        return NULL;
    compare->kind = holds_for_least ? ICMP_EQ : ICMP_NE;
    return rewrite(compare, IR_ICMP, 0, x, opt_constant(o, TYPE_I32, 0));
}

/* Whether a number is a multiple of a power of two does not depend on its sign. */
static IrValue *compare_remainder(Optimiser *o, IrValue *compare)
{
    const IrValue *remainder = compare->operands[0], *divisor = remainder->operands[1];
    if (compare->operands[1]->bits || !is_power_of_two(divisor->bits))
        return NULL;
    IrValue *mask = opt_constant(o, divisor->type, divisor->bits - 1);
    IrValue *low = opt_emit(o, compare, IR_AND, mask->type, VALUES(remainder->operands[0], mask));
    return rewrite(compare, IR_ICMP, 0, low, NULL);
}

static IrValue *fold_compare(Optimiser *o, IrValue *value)
{
    IrValue *x = value->operands[0], *y = value->operands[1];
    unsigned bits = bits_of(o, y);
    if (y->op != IR_CONST && x->op == IR_CONST) {
        value->kind = swapped_predicate(value->kind);
        return rewrite(value, IR_ICMP, value->flags, y, x);
    }
    if (y->op != IR_CONST && (x->op == IR_ZEXT || y->op == IR_ZEXT))
        return opt_fold_compared_flag(o, value);
    if (y->op != IR_CONST)
        return y->op == IR_LOAD ? opt_fold_launch_test(o, value) : compare_offsets(o, value);
    if (x->op == IR_CONST)
        return opt_constant(o, TYPE_I1, ir_compare(value->kind, bits, x->bits, y->bits));
    /* An integer that is one of two constants, by a condition, compares as that condition does. */
    uint64_t if_true, if_false = 0;
    IrValue *condition = x->type == TYPE_I1 ? x : x->operand_count ? x->operands[0] : NULL;
    if (x->type == TYPE_I1) {
        if_true = 1;
    } else if ((x->op == IR_ZEXT || x->op == IR_SEXT) && x->operands[0]->type == TYPE_I1) {
        if_true = x->op == IR_ZEXT ? 1 : low_mask(bits);
    } else if (has_constant_operand(x, IR_SELECT) && x->operands[2]->op == IR_CONST) {
        if_true = x->operands[1]->bits;
        if_false = x->operands[2]->bits;
    } else if (has_constant_operand(x, IR_SREM) && is_equality(value->kind)) {
        return compare_remainder(o, value);
    } else {
        return x->type == TYPE_I32 ? compare_range(o, value) : narrow_compare(o, value);
    }
    bool holds = ir_compare(value->kind, bits, if_true, y->bits);
    if (holds == ir_compare(value->kind, bits, if_false, y->bits))
        return opt_constant(o, TYPE_I1, holds);
    value->kind = 0;
    return rewrite(value, IR_XOR, 0, condition, opt_constant(o, TYPE_I1, !holds));
}

static IrValue *fold_select(Optimiser *o, IrValue *value)
{
    IrValue *condition = value->operands[0], *x = value->operands[1], *y = value->operands[2];
    if (condition->op == IR_CONST)
        return condition->bits ? x : y;
    if (opt_same_value(x, y) || y->op == IR_UNDEF)
        return x;
    if (x->op == IR_UNDEF)
        return y;
    return opt_fold_conditions(o, value);
}

static IrValue *fold_resize(Optimiser *o, IrValue *value)
{
    IrValue *x = value->operands[0];
    if (x->op == IR_CONST && bits_of(o, value) <= 64)
        return opt_constant(o, value->type,
                            value->op == IR_SEXT ? (uint64_t)signed_value(o, x) : x->bits);
    if (x->op == IR_TRUNC && value->op == IR_TRUNC)
        return rewrite(value, IR_TRUNC, 0, x->operands[0], NULL);
    if (x->op != IR_ZEXT && x->op != IR_SEXT)
        return NULL;
    IrValue *narrow = x->operands[0];
    if (narrow->type == value->type)
        return narrow;
    if (bits_of(o, value) < bits_of(o, narrow))
        return rewrite(value, IR_TRUNC, 0, narrow, NULL);
    return value->op == IR_ZEXT && x->op == IR_SEXT ? NULL : rewrite(value, x->op, 0, narrow, NULL);
}

static IrValue *fold_same_bits(Optimiser *o, IrValue *value)
{
    IrValue *x = value->operands[0];
    if (x->type == value->type)
        return x;
    if (bits_of(o, x) != bits_of(o, value))
        return NULL;
    if (x->op == IR_CONST && opt_type(o, value->type)->kind != KIND_VECTOR)
        return opt_constant(o, value->type, x->bits);
    IrValue *swapped = x->op == IR_SHUFFLEVECTOR ? opt_match_reversed_bytes(o, value) : NULL;
    if (swapped)
        return swapped;
    if (x->op != IR_PTRTOINT && x->op != IR_INTTOPTR && x->op != IR_BITCAST)
        return opt_type(o, x->type)->kind == KIND_VECTOR ? opt_fold_packed_constants(o, value)
                                                         : NULL;
    if (x->operands[0]->type == value->type)
        return x->operands[0];
    if (value->op == IR_INTTOPTR && x->op == IR_PTRTOINT &&
        opt_is_same_address(x->operands[0]->type, value->type))
        return rewrite(value, IR_ADDRSPACECAST, 0, x->operands[0], NULL);
    return x->op == IR_BITCAST && value->op == IR_BITCAST
               ? rewrite(value, IR_BITCAST, 0, x->operands[0], NULL)
               : NULL;
}

static IrValue *fold_space_cast(const IrValue *cast)
{
    const IrValue *x = cast->operands[0];
    bool goes_back = x->op == IR_ADDRSPACECAST && x->type == TYPE_POINTER + SPACE_FLAT &&
                     x->operands[0]->type == cast->type;
    return goes_back ? x->operands[0] : NULL;
}

static IrValue *fold_pointer_sum(Optimiser *o, IrValue *sum)
{
    IrValue *base = sum->operands[0], *index = sum->operands[1];
    if (index->op != IR_CONST)
        return opt_lift_constant(o, sum);
    uint64_t offset = (uint64_t)signed_value(o, index) * (uint64_t)sum->scale;
    if (offset == 0)
        return base;
    uint32_t flags = sum->flags;
    if (has_constant_operand(base, IR_PTRADD)) {
        offset += (uint64_t)signed_value(o, base->operands[1]) * (uint64_t)base->scale;
        flags &= base->flags;
        base = base->operands[0];
    } else if (sum->scale == 1 && index->type == TYPE_I64) {
        return NULL;
    }
    sum->scale = 1;
    return rewrite(sum, IR_PTRADD, flags, base, opt_constant(o, TYPE_I64, offset));
}

static IrValue *fold_intrinsic(Optimiser *o, IrValue *call)
{
    static const Predicate prefers_first[] = {[INTRINSIC_SMIN] = ICMP_SLT,
                                              [INTRINSIC_SMAX] = ICMP_SGT,
                                              [INTRINSIC_UMIN] = ICMP_ULT,
                                              [INTRINSIC_UMAX] = ICMP_UGT};
    if (call->kind == INTRINSIC_EXPECT)
        return call->operands[0];
    if (!intrinsic_is_integer_extreme(call->kind)) {
        bool takes_integer = call->operand_count && call->operands[0]->op == IR_CONST &&
                             opt_type(o, call->operands[0]->type)->kind == KIND_INTEGER;
        return takes_integer ? opt_evaluate_integer_intrinsic(o, call) : opt_fold_float(o, call);
    }
    IrValue *x = call->operands[0], *y = call->operands[1];
    if (y->op != IR_CONST)
        return NULL;
    Predicate predicate = prefers_first[call->kind];
    unsigned bits = bits_of(o, x);
    if (x->op == IR_CONST)
        return ir_compare(predicate, bits, x->bits, y->bits) ? x : y;
    /* If y + 1 and y - 1 both beat y, it is the extreme of its type and the result is x, as in
     * umin(x, UINT_MAX). */
    return ir_compare(predicate, bits, (y->bits + 1) & low_mask(bits), y->bits) &&
                   ir_compare(predicate, bits, (y->bits - 1) & low_mask(bits), y->bits)
               ? x
               : NULL;
}

IrValue *opt_fold(Optimiser *o, IrValue *value)
{
    if (value->op == IR_SELECT || ir_op_is(value->op, IR_IS_INTEGER_ARITHMETIC)) {
        IrValue *folded = value->op == IR_SELECT ? fold_select(o, value) : fold_binary(o, value);
        return folded ? folded : opt_match_idiom(o, value);
    }
    if (ir_op_is(value->op, IR_IS_FLOAT_ARITHMETIC))
        return opt_fold_float(o, value);
    switch (value->op) {
    case IR_FCMP:
    case IR_FPTRUNC:
    case IR_FPEXT:
    case IR_FPTOUI:
    case IR_FPTOSI:
    case IR_UITOFP:
    case IR_SITOFP:
        return opt_fold_float(o, value);
    case IR_ICMP:
        return fold_compare(o, value);

    case IR_FREEZE:
        return value->operands[0]->op == IR_CONST ? value->operands[0] : NULL;
    case IR_TRUNC:
    case IR_ZEXT:
    case IR_SEXT:
        return fold_resize(o, value);
    case IR_PTRTOINT:
    case IR_INTTOPTR:
    case IR_BITCAST:
        return fold_same_bits(o, value);
    case IR_ADDRSPACECAST:
        return fold_space_cast(value);
    case IR_PTRADD:
        return fold_pointer_sum(o, value);
    case IR_EXTRACTELEMENT:
        return opt_fold_element(o, value);
    case IR_EXTRACTVALUE:
        return opt_fold_member(o, value);
    case IR_INSERTELEMENT:
        return opt_fold_insertion(o, value);
    case IR_INTRINSIC:
        return fold_intrinsic(o, value);
    default:
        return NULL;
    }
}
