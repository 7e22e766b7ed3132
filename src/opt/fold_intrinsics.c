/* Computes intrinsics of constants.  With these, a call of the device library such as sin(0.5) or
 * pow(2.0, 46) comes to a constant once it is inlined.
 *
 * The reciprocal, which the hardware only approximates, is correctly rounded.  Exponentials and
 * logarithms are left alone, since their last bit would depend on the host's library.
 */
#include <math.h>

#include "opt/fold.h"

static uint64_t reverse_groups(uint64_t x, unsigned bits, unsigned group_bits)
{
    uint64_t result = 0;
    for (unsigned at = 0; at < bits; at += group_bits)
        result = result << group_bits | (x >> at & low_mask(group_bits));
    return result;
}

static IrValue *evaluate_funnel_shift(Optimiser *o, const IrValue *call)
{
    IrValue *high = call->operands[0], *low = call->operands[1], *amount = call->operands[2];
    if (low->op != IR_CONST || amount->op != IR_CONST)
        return NULL;
    unsigned bits = bits_of(o, call), shift = (unsigned)(amount->bits % bits);
    if (shift == 0)
        return call->kind == INTRINSIC_FSHL ? high : low;
    unsigned left = call->kind == INTRINSIC_FSHL ? shift : bits - shift;
    return opt_constant(o, call->type, high->bits << left | low->bits >> (bits - left));
}

IrValue *opt_evaluate_integer_intrinsic(Optimiser *o, const IrValue *call)
{
    const IrValue *operand = call->operands[0];
    uint64_t x = operand->bits;
    unsigned bits = bits_of(o, operand);
    switch (call->kind) {
    case INTRINSIC_ABS:
        return opt_constant(o, call->type, signed_value(o, operand) < 0 ? -x : x);
    case INTRINSIC_CTPOP:
        return opt_constant(o, call->type, count_ones(x));
    case INTRINSIC_CTLZ:
        return opt_constant(o, call->type, bits - bit_width(x));
    case INTRINSIC_CTTZ:
        return opt_constant(o, call->type, x ? trailing_zeros(x) : bits);
    case INTRINSIC_BSWAP:
        return opt_constant(o, call->type, reverse_groups(x, bits, 8));
    case INTRINSIC_BITREVERSE:
        return opt_constant(o, call->type, reverse_groups(x, bits, 1));
    case INTRINSIC_FSHL:
    case INTRINSIC_FSHR:
        return evaluate_funnel_shift(o, call);
    default:
        return NULL;
    }
}

/* NaN for an intrinsic that is not computed here. */
static double evaluate_unary(Intrinsic intrinsic, double x)
{
    switch (intrinsic) {
    case INTRINSIC_FABS:
        return fabs(x);
    case INTRINSIC_FLOOR:
        return floor(x);
    case INTRINSIC_CEIL:
        return ceil(x);
    case INTRINSIC_TRUNC:
        return trunc(x);
    case INTRINSIC_ROUND:
        return round(x);
    case INTRINSIC_RINT:
    case INTRINSIC_NEARBYINT:
    case INTRINSIC_ROUNDEVEN:
        return nearbyint(x);
    case INTRINSIC_SQRT:
        return sqrt(x);
    case INTRINSIC_RCP:
        return 1 / x;
    default:
        return NAN;
    }
}

/* Likewise.  Two zeros are left to the hardware, which orders them by their signs. */
static double evaluate_binary(Intrinsic intrinsic, double x, double y)
{
    if (intrinsic == INTRINSIC_COPYSIGN)
        return copysign(x, y);
    if ((intrinsic != INTRINSIC_MINNUM && intrinsic != INTRINSIC_MAXNUM) || (x == 0 && y == 0))
        return NAN;
    return (x < y) == (intrinsic == INTRINSIC_MINNUM) ? x : y;
}

/* Likewise.  The sum must be rounded only once, and the host can do that for float and double. */
static double evaluate_ternary(Intrinsic intrinsic, TypeId type, const double *x)
{
    if ((intrinsic != INTRINSIC_FMA && intrinsic != INTRINSIC_FMULADD) || type == TYPE_F16)
        return NAN;
    return type == TYPE_F64 ? fma(x[0], x[1], x[2]) : fmaf((float)x[0], (float)x[1], (float)x[2]);
}

static IrValue *evaluate_ldexp(Optimiser *o, const IrValue *call, double x)
{
    const IrValue *exponent = call->operands[1];
    if (exponent->op != IR_CONST || !fits_signed(signed_value(o, exponent), 16))
        return NULL;
    return opt_make_number(o, call->type, ldexp(x, (int)signed_value(o, exponent)));
}

static IrValue *evaluate_frexp(Optimiser *o, const IrValue *call, double x)
{
    if (isinf(x))
        return NULL;
    int exponent;
    IrValue *fraction = opt_make_number(o, call->operands[0]->type, frexp(x, &exponent));
    if (call->kind == INTRINSIC_FREXP_MANT)
        return fraction;
    if (call->kind == INTRINSIC_FREXP_EXP)
        return opt_constant(o, call->type, (uint64_t)exponent);
    IrValue *both = ir_new_value(o->func, IR_AGGREGATE, call->type, 2);
    both->operands[0] = fraction;
    both->operands[1] = opt_constant(o, opt_type(o, call->type)->fields[1], (uint64_t)exponent);
    return both;
}

IrValue *opt_evaluate_float_intrinsic(Optimiser *o, const IrValue *call)
{
    double x[3];
    uint32_t count = 0;
    while (count < MIN(call->operand_count, COUNT_OF(x)) &&
           opt_read_number(call->operands[count], &x[count]))
        count++;
    if (count == 0)
        return NULL;
    if (call->kind == INTRINSIC_LDEXP || call->kind == INTRINSIC_RAW_LDEXP)
        return evaluate_ldexp(o, call, x[0]);
    if (call->kind == INTRINSIC_FREXP || call->kind == INTRINSIC_FREXP_MANT ||
        call->kind == INTRINSIC_FREXP_EXP)
        return evaluate_frexp(o, call, x[0]);
    if (count < call->operand_count)
        return NULL;
    return opt_make_number(o, call->type,
                           count == 1   ? evaluate_unary(call->kind, x[0])
                           : count == 2 ? evaluate_binary(call->kind, x[0], x[1])
                                        : evaluate_ternary(call->kind, call->type, x));
}
