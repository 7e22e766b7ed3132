/* Recognises what front ends spell out and the hardware has: minima and maxima, funnel shifts,
 * reversals, and choices that are written as arithmetic on a condition.
 */
#include "opt/fold.h"

static IrValue *emit_intrinsic(Optimiser *o, IrValue *before, Intrinsic intrinsic, uint32_t count,
                               IrValue *const *operands)
{
    IrValue *call = opt_emit(o, before, IR_INTRINSIC, before->type, count, operands);
    call->kind = intrinsic;
    call->global = o->func->global;
    return call;
}

static IrValue *match_extreme(Optimiser *o, IrValue *select)
{
    const IrValue *compare = select->operands[0];
    TypeId element = type_scalar(o->types, select->type);
    if (compare->op != IR_ICMP || is_equality(compare->kind) ||
        opt_type(o, element)->kind != KIND_INTEGER || element == TYPE_I1)
        return NULL;
    IrValue *x = compare->operands[0], *y = compare->operands[1];
    bool takes_first =
        opt_same_value(select->operands[1], x) && opt_same_value(select->operands[2], y);
    if (!takes_first &&
        !(opt_same_value(select->operands[1], y) && opt_same_value(select->operands[2], x)))
        return NULL;
    bool is_maximum = ir_compare(compare->kind, 8, 1, 0) == takes_first;
    Intrinsic extreme = is_signed_predicate(compare->kind)
                            ? (is_maximum ? INTRINSIC_SMAX : INTRINSIC_SMIN)
                            : (is_maximum ? INTRINSIC_UMAX : INTRINSIC_UMIN);
    if (x->op == IR_CONST)
        SWAP(IrValue *, x, y);
    return emit_intrinsic(o, select, extreme, VALUES(x, y));
}

static bool read_splat(const IrValue *value, uint64_t *bits)
{
    *bits = value->op == IR_AGGREGATE ? value->operands[0]->bits : 0;
    for (uint32_t i = 0; value->op == IR_AGGREGATE && i < value->operand_count; i++) {
        if (value->operands[i]->op != IR_CONST || value->operands[i]->bits != *bits)
            return false;
    }
    return value->op == IR_AGGREGATE || value->op == IR_ZERO;
}

/* OpenCL's vector comparisons give 0 or -1, and its select() tests that again. */
static IrValue *match_widened_mask(Optimiser *o, IrValue *select)
{
    const IrValue *compare = select->operands[0];
    uint64_t constant;
    if (compare->op != IR_ICMP || compare->operands[0]->op != IR_SEXT ||
        !read_splat(compare->operands[1], &constant))
        return NULL;
    const IrValue *wide = compare->operands[0];
    unsigned bits = opt_type(o, type_scalar(o->types, wide->type))->bits;
    if (wide->operands[0]->type != compare->type || bits > 64)
        return NULL;
    bool holds = ir_compare(compare->kind, bits, low_mask(bits), constant);
    if (holds == ir_compare(compare->kind, bits, 0, constant))
        return NULL;
    select->operands[0] = wide->operands[0];
    if (!holds)
        SWAP(IrValue *, select->operands[1], select->operands[2]);
    return select;
}

static bool is_shift_by_constant(const IrValue *value, IrOp op)
{
    return value->op == op && value->operands[1]->op == IR_CONST && value->operands[1]->bits < 32;
}

/* The two halves share no bit, so it does not matter how they are joined. */
static IrValue *match_funnel_shift(Optimiser *o, IrValue *value, const IrValue *high,
                                   const IrValue *low)
{
    if (value->type != TYPE_I32 || !is_shift_by_constant(high, IR_SHL) ||
        !is_shift_by_constant(low, IR_LSHR) ||
        high->operands[1]->bits + low->operands[1]->bits != 32 ||
        high->operands[0] != low->operands[0])
        return NULL;
    return emit_intrinsic(o, value, INTRINSIC_FSHL,
                          VALUES(high->operands[0], low->operands[0], high->operands[1]));
}

static bool is_extended_condition(const IrValue *value)
{
    return value->op == IR_ZEXT && value->operands[0]->type == TYPE_I1;
}

static bool is_negation(const IrValue *value)
{
    return value->op == IR_SUB && value->operands[0]->op == IR_CONST &&
           value->operands[0]->bits == 0;
}

static IrValue *choose_or_zero(Optimiser *o, IrValue *before, const IrValue *extension,
                               IrValue *value)
{
    IrValue *zero = opt_constant(o, value->type, 0);
    return opt_emit(o, before, IR_SELECT, value->type, VALUES(extension->operands[0], value, zero));
}

static bool is_widened_mask(const Optimiser *o, const IrValue *value)
{
    return value->op == IR_SEXT && type_scalar(o->types, value->operands[0]->type) == TYPE_I1;
}

/* ((taken ^ other) & mask) ^ other */
static IrValue *match_blend(Optimiser *o, IrValue *value, const IrValue *masked, IrValue *other)
{
    if (masked->op != IR_AND)
        return NULL;
    unsigned side = is_widened_mask(o, masked->operands[1]);
    const IrValue *mask = masked->operands[side], *both = masked->operands[!side];
    if (!is_widened_mask(o, mask) || both->op != IR_XOR ||
        (both->operands[0] != other && both->operands[1] != other))
        return NULL;
    IrValue *taken = both->operands[both->operands[0] == other];
    return opt_emit(o, value, IR_SELECT, value->type, VALUES(mask->operands[0], taken, other));
}

static IrValue *match_arithmetic(Optimiser *o, IrValue *value, IrValue *x, IrValue *y)
{
    unsigned bits = opt_type(o, value->type)->bits;
    if (value->op == IR_MUL && is_extended_condition(x) && bits <= 64)
        return choose_or_zero(o, value, x, y);
    if (value->op == IR_SHL && is_extended_condition(x) && y->op == IR_CONST && y->bits < bits)
        return choose_or_zero(o, value, x, opt_constant(o, y->type, UINT64_C(1) << y->bits));
    if (value->op == IR_MUL && y->op == IR_CONST && y->bits == low_mask(bits))
        return opt_emit(o, value, IR_SUB, value->type, VALUES(opt_constant(o, y->type, 0), x));
    if (value->op == IR_ADD && is_negation(x))
        return opt_emit(o, value, IR_SUB, value->type, VALUES(y, x->operands[1]));
    if (value->op == IR_ASHR && is_widened_mask(o, x))
        return x;
    if (value->op == IR_XOR && x->op == IR_AND)
        return match_blend(o, value, x, y);
    if (value->op == IR_ADD || value->op == IR_OR || value->op == IR_XOR)
        return match_funnel_shift(o, value, x, y);
    return NULL;
}

/* OpenCL C swaps bytes as as_uint(as_uchar4(x).wzyx). */
IrValue *opt_match_reversed_bytes(Optimiser *o, IrValue *cast)
{
    const IrValue *shuffle = cast->operands[0], *bytes = shuffle->operands[0];
    if ((cast->type != TYPE_I32 && cast->type != TYPE_I64) || bytes->op != IR_BITCAST ||
        bytes->type != shuffle->type || bytes->operands[0]->type != cast->type ||
        type_scalar(o->types, bytes->type) != TYPE_I8)
        return NULL;
    for (uint32_t lane = 0, count = type_lanes(o->types, bytes->type); lane < count; lane++) {
        if (shuffle->mask[lane] != (int32_t)(count - 1 - lane))
            return NULL;
    }
    return emit_intrinsic(o, cast, INTRINSIC_BSWAP, VALUES(bytes->operands[0]));
}

IrValue *opt_match_idiom(Optimiser *o, IrValue *value)
{
    if (value->op == IR_SELECT)
        return match_widened_mask(o, value) ? value : match_extreme(o, value);
    IrValue *x = value->operands[0], *y = value->operands[1], *source = NULL;
    Intrinsic reversal = value->op == IR_OR ? opt_find_reversal(o, value, &source) : INTRINSIC_NONE;
    if (reversal != INTRINSIC_NONE)
        return emit_intrinsic(o, value, reversal, VALUES(source));
    IrValue *found = match_arithmetic(o, value, x, y);
    return found || !ir_op_is(value->op, IR_COMMUTES) ? found : match_arithmetic(o, value, y, x);
}
