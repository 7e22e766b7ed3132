/* Rounds doubles to whole numbers where there are no instructions for that, as on GFX6.
 *
 * Every step is exact, so the results do not depend on the rounding mode.
 */
#include "lower/scalar/scalar.h"

enum { FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };

/* Clears the bits of the fraction that weigh less than 1.  Below 1, only the sign stays. */
static IrValue *towards_zero(Builder *b, IrValue *x)
{
    IrValue *biased =
        build_with(b, IR_AND, build_with(b, IR_LSHR, build_high(b, x), FRACTION_BITS - 32), 0x7ff);
    IrValue *exponent = build_with(b, IR_SUB, biased, EXPONENT_BIAS);
    IrValue *whole_bits = build_with(b, IR_UMIN, exponent, FRACTION_BITS);
    IrValue *kept = build_binary(b, IR_ASHR, build_i64(b, ~low_mask(FRACTION_BITS)), whole_bits);
    IrValue *sign = build_i64(b, UINT64_C(1) << 63);
    IrValue *is_small = build_compare_with(b, ICMP_SLT, exponent, 0);
    return build_binary(b, IR_AND, x, build_select(b, is_small, sign, kept));
}

static IrValue *is_odd(Builder *b, IrValue *whole)
{
    IrValue *half = float_scale(b, TYPE_F64, whole, 0.5);
    return build_float_compare(b, FCMP_ONE, TYPE_F64, towards_zero(b, half), half);
}

/* Whether the result lies one step further from zero than `whole`. */
static IrValue *goes_outwards(Builder *b, FloatOp op, IrValue *x, IrValue *whole)
{
    if (op != FLOAT_RINT)
        return build_float_compare(b, op == FLOAT_FLOOR ? FCMP_OLT : FCMP_OGT, TYPE_F64, x, whole);
    IrValue *fraction = build_fabs(b, TYPE_F64, build_float(b, IR_FSUB, TYPE_F64, 0, x, whole));
    IrValue *half = build_float_const(b, TYPE_F64, 0.5);
    IrValue *is_tie = build_float_compare(b, FCMP_OEQ, TYPE_F64, fraction, half);
    IrValue *is_beyond = build_float_compare(b, FCMP_OGT, TYPE_F64, fraction, half);
    return build_binary(b, IR_OR, is_beyond, build_binary(b, IR_AND, is_tie, is_odd(b, whole)));
}

IrValue *round_double(Builder *b, FloatOp op, IrValue *x)
{
    IrValue *whole = towards_zero(b, x);
    if (op == FLOAT_TRUNC)
        return whole;
    IrValue *one = build_float_const(b, TYPE_F64, op == FLOAT_FLOOR ? -1 : 1);
    IrValue *step = op == FLOAT_RINT ? float_copy_sign(b, TYPE_F64, one, x) : one;
    IrValue *further = build_float(b, IR_FADD, TYPE_F64, 0, whole, step);
    return build_select(b, goes_outwards(b, op, x, whole), further, whole);
}
