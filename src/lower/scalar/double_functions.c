/* Exponentials, logarithms, powers, sine and cosine of doubles, for which there is no instruction.
 *
 * Each reduces its argument to a small range and sums a Taylor series there, without branches.
 * Where 53 bits are too few, a value is the sum of two doubles (Dekker, 1971).
 */
#include <math.h>

#include "lower/scalar/scalar.h"

/* The low part is no more than a few units in the last place of the high one. */
typedef struct {
    IrValue *high, *low;
} Sum;

static const double ln_of_2[] = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const double ln_of_10[] = {0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53};
static const double log2_of_e[] = {0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56};
static const double log10_of_e[] = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
static const double two_thirds[] = {0x1.5555555555555p-1, 0x1.5555555555555p-55};
static const double right_angle[] = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

static IrValue *constant(Builder *b, double value)
{
    return build_float_const(b, TYPE_F64, value);
}

static IrValue *plus(Builder *b, IrValue *x, IrValue *y)
{
    return build_float(b, IR_FADD, TYPE_F64, 0, x, y);
}

static IrValue *minus(Builder *b, IrValue *x, IrValue *y)
{
    return build_float(b, IR_FSUB, TYPE_F64, 0, x, y);
}

static IrValue *times(Builder *b, IrValue *x, IrValue *y)
{
    return build_float(b, IR_FMUL, TYPE_F64, 0, x, y);
}

static IrValue *fused(Builder *b, IrValue *x, IrValue *y, IrValue *z)
{
    return build_fma(b, TYPE_F64, x, y, z);
}

static IrValue *negated(Builder *b, IrValue *x)
{
    return build_fneg(b, TYPE_F64, x);
}

static IrValue *apply(Builder *b, FloatOp op, IrValue *x)
{
    return float_op(b, op, TYPE_F64, VALUES(x));
}

static IrValue *scaled(Builder *b, IrValue *x, IrValue *exponent)
{
    return float_op(b, FLOAT_LDEXP, TYPE_F64, VALUES(x, exponent));
}

static IrValue *is(Builder *b, IrValue *x, Predicate predicate, double bound)
{
    return build_float_compare(b, predicate, TYPE_F64, x, constant(b, bound));
}

/* `value` where the condition holds, and else `x`. */
static IrValue *except(Builder *b, IrValue *x, IrValue *condition, double value)
{
    return build_select(b, condition, constant(b, value), x);
}

static Sum sum_constant(Builder *b, const double *parts)
{
    IrValue *high = constant(b, parts[0]);
    return (Sum){high, constant(b, parts[1])};
}

/* Exact, if `large` has at least the exponent of `small`. */
static Sum ordered_sum(Builder *b, IrValue *large, IrValue *small)
{
    IrValue *high = plus(b, large, small);
    return (Sum){high, minus(b, small, minus(b, high, large))};
}

static Sum exact_sum(Builder *b, IrValue *x, IrValue *y)
{
    IrValue *high = plus(b, x, y), *from_y = minus(b, high, x);
    IrValue *lost_of_x = minus(b, x, minus(b, high, from_y));
    return (Sum){high, plus(b, lost_of_x, minus(b, y, from_y))};
}

static Sum exact_product(Builder *b, IrValue *x, IrValue *y)
{
    IrValue *high = times(b, x, y);
    return (Sum){high, fused(b, x, y, negated(b, high))};
}

static Sum sum_times(Builder *b, Sum x, IrValue *y)
{
    Sum product = exact_product(b, x.high, y);
    return (Sum){product.high, fused(b, x.low, y, product.low)};
}

static Sum multiply_sums(Builder *b, Sum x, Sum y)
{
    Sum product = sum_times(b, x, y.high);
    return (Sum){product.high, fused(b, x.high, y.low, product.low)};
}

/* `large` must be zero, or outweigh `small`. */
static Sum add_sums(Builder *b, Sum large, Sum small)
{
    Sum sum = ordered_sum(b, large.high, small.high);
    return ordered_sum(b, sum.high, plus(b, sum.low, plus(b, large.low, small.low)));
}

/* 1 / first! + x / (first + step)! + ..., up to the term with last!. */
static IrValue *factorial_series(Builder *b, IrValue *x, int first, int step, int last)
{
    IrValue *sum = NULL;
    for (int n = last; n >= first; n -= step) {
        double factorial = 1;
        for (int i = 2; i <= n; i++)
            factorial *= i;
        IrValue *coefficient = constant(b, 1 / factorial);
        sum = sum ? fused(b, sum, x, coefficient) : coefficient;
    }
    return sum;
}

/* e^x is 2^n e^r, where r is at most ln(2) / 2. */
static IrValue *exponential(Builder *b, Sum x)
{
    IrValue *n = apply(b, FLOAT_RINT, float_scale(b, TYPE_F64, x.high, log2_of_e[0]));
    IrValue *high = fused(b, n, constant(b, -ln_of_2[0]), x.high);
    IrValue *low = fused(b, n, constant(b, -ln_of_2[1]), x.low), *r = plus(b, high, low);
    IrValue *series = factorial_series(b, r, 2, 1, 13);
    IrValue *tail = fused(b, times(b, r, r), series, low);
    Sum head = ordered_sum(b, constant(b, 1), high);
    IrValue *power = plus(b, head.high, plus(b, head.low, tail));
    power = scaled(b, power, integer_from_float(b, n, TYPE_F64, 32, true));
    power = except(b, power, is(b, x.high, FCMP_OGT, 710), INFINITY);
    return except(b, power, is(b, x.high, FCMP_OLT, -746), 0);
}

/* (m - 1) / (m + 1), for m near 1.  Two of Newton's steps make the hardware's reciprocal good. */
static Sum centred_ratio(Builder *b, IrValue *m)
{
    IrValue *one = constant(b, 1), *above = minus(b, m, one);
    Sum below = ordered_sum(b, one, m);
    IrValue *inverse = apply(b, FLOAT_RCP, below.high);
    for (int i = 0; i < 2; i++)
        inverse = fused(b, fused(b, negated(b, below.high), inverse, one), inverse, inverse);
    IrValue *high = times(b, above, inverse), *taken = negated(b, high);
    IrValue *rest = fused(b, taken, below.low, fused(b, taken, below.high, above));
    return (Sum){high, times(b, rest, inverse)};
}

/* With s as that ratio, ln(m) is 2s + 2s^3 / 3 + 2s^5 / 5 + ... */
static Sum logarithm_near_one(Builder *b, IrValue *m)
{
    enum { LAST_POWER = 27 };
    Sum s = centred_ratio(b, m), square = multiply_sums(b, s, s);
    IrValue *series = constant(b, 2.0 / LAST_POWER);
    for (int power = LAST_POWER - 2; power > 3; power -= 2)
        series = fused(b, series, square.high, constant(b, 2.0 / power));
    Sum tail = sum_times(b, square, series);
    Sum factor = add_sums(b, sum_constant(b, two_thirds), tail);
    Sum rest = multiply_sums(b, multiply_sums(b, square, s), factor);
    IrValue *twice = plus(b, s.high, s.high);
    return add_sums(b, (Sum){twice, plus(b, s.low, s.low)}, rest);
}

/* Of a positive, finite number, to about 64 bits. */
static Sum logarithm(Builder *b, IrValue *x)
{
    IrValue *mantissa = apply(b, FLOAT_MANTISSA, x);
    IrValue *doubling = integer_resize(b, is(b, mantissa, FCMP_OLT, M_SQRT1_2), 1, 32, false);
    IrValue *n = build_binary(b, IR_SUB, apply(b, FLOAT_EXPONENT, x), doubling);
    IrValue *exponent = float_from_integer(b, n, 32, true, TYPE_F64);
    Sum whole = sum_times(b, sum_constant(b, ln_of_2), exponent);
    return add_sums(b, whole, logarithm_near_one(b, scaled(b, mantissa, doubling)));
}

static IrValue *with_special_logarithms(Builder *b, IrValue *x, IrValue *result)
{
    result = except(b, result, is(b, x, FCMP_OEQ, INFINITY), INFINITY);
    return except(b, result, is(b, x, FCMP_OEQ, 0), -INFINITY);
}

/* `factor` is NULL for the natural one. */
static IrValue *scaled_logarithm(Builder *b, IrValue *x, const double *factor)
{
    Sum natural = logarithm(b, x);
    IrValue *result = natural.high;
    if (factor) {
        Sum product = multiply_sums(b, natural, sum_constant(b, factor));
        result = plus(b, product.high, product.low);
    }
    result = with_special_logarithms(b, x, result);
    return except(b, result, is(b, x, FCMP_OLT, 0), NAN);
}

static IrValue *is_whole(Builder *b, IrValue *x)
{
    return build_float_compare(b, FCMP_OEQ, TYPE_F64, apply(b, FLOAT_TRUNC, x), x);
}

/* The special cases are C's. */
static IrValue *raise(Builder *b, IrValue *x, IrValue *y)
{
    IrValue *size = build_fabs(b, TYPE_F64, x);
    Sum exponent = logarithm(b, size);
    exponent.high = with_special_logarithms(b, size, exponent.high);
    IrValue *power = exponential(b, sum_times(b, exponent, y));
    IrValue *is_unit = is(b, size, FCMP_OEQ, 1);
    power = except(b, power, build_binary(b, IR_OR, is_unit, is(b, y, FCMP_OEQ, 0)), 1);

    IrValue *is_even = is_whole(b, float_scale(b, TYPE_F64, y, 0.5));
    IrValue *whole_power = build_select(b, is_even, power, float_copy_sign(b, TYPE_F64, power, x));
    IrValue *other_power = except(b, power, float_is(b, TYPE_F64, x, CLASS_NEGATIVE_FINITE), NAN);
    return build_select(b, is_whole(b, y), whole_power, other_power);
}

/* The angle less its nearest number of right angles, after Payne and Hanek.  v_trig_preop_f64 gives
 * 53 bits of 2 / pi at a time, without those that make whole turns of this angle.  For the largest
 * angles it multiplies them by 2^128. */
static Sum reduce_angle(Builder *b, IrValue *x, IrValue **right_angles)
{
    enum { SEGMENTS = 4 };
    IrValue *is_huge = is(b, build_fabs(b, TYPE_F64, x), FCMP_OGE, 0x1p945);
    IrValue *factor = build_select(b, is_huge, float_scale(b, TYPE_F64, x, 0x1p-128), x);
    Sum parts[SEGMENTS];
    for (unsigned i = 0; i < SEGMENTS; i++)
        parts[i] = exact_product(b, factor,
                                 build_machine(b, OP_V_TRIG_PREOP_F64, VALUES(x, build_i32(b, i))));

    IrValue *turns = apply(b, FLOAT_RINT, float_scale(b, TYPE_F64, parts[0].high, 0.25));
    Sum middle = exact_sum(b, parts[0].low, parts[1].high);
    Sum head = exact_sum(b, fused(b, turns, constant(b, -4), parts[0].high), middle.high);
    IrValue *whole = apply(b, FLOAT_RINT, head.high);
    *right_angles = integer_from_float(b, whole, TYPE_F64, 32, true);

    IrValue *terms[] = {head.low, middle.low, parts[1].low, parts[2].high};
    Sum rest = {minus(b, head.high, whole), plus(b, parts[2].low, parts[3].high)};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        Sum next = exact_sum(b, rest.high, terms[i]);
        rest = (Sum){next.high, plus(b, rest.low, next.low)};
    }
    rest = multiply_sums(b, rest, sum_constant(b, right_angle));
    return ordered_sum(b, rest.high, rest.low);
}

static IrValue *circular(Builder *b, bool is_cosine, IrValue *x)
{
    IrValue *quadrant;
    Sum r = reduce_angle(b, x, &quadrant), square = multiply_sums(b, r, r);
    IrValue *z = negated(b, square.high), *one = constant(b, 1);
    Sum head = ordered_sum(b, one, float_scale(b, TYPE_F64, z, 0.5));

    IrValue *cube = times(b, r.high, z), *slope = times(b, r.low, head.high);
    IrValue *sine = plus(b, r.high, fused(b, cube, factorial_series(b, z, 3, 2, 17), slope));
    IrValue *lost = fused(b, square.low, constant(b, -0.5), head.low);
    IrValue *series = factorial_series(b, z, 4, 2, 18);
    IrValue *cosine = plus(b, head.high, fused(b, times(b, z, z), series, lost));

    quadrant = build_with(b, IR_ADD, quadrant, is_cosine);
    IrValue *is_odd = integer_resize(b, quadrant, 32, 1, false);
    IrValue *result = build_select(b, is_odd, cosine, sine);
    IrValue *sign = build_with(b, IR_AND, build_with(b, IR_SHL, quadrant, 30), UINT32_C(1) << 31);
    IrValue *high = build_binary(b, IR_XOR, build_high(b, result), sign);
    result = build_pair(b, build_low(b, result), high);
    if (is_cosine)
        return result;
    return build_select(b, is(b, build_fabs(b, TYPE_F64, x), FCMP_OLT, 0x1p-27), x, result);
}

static IrValue *evaluate(Builder *b, Intrinsic function, IrValue *const *operands)
{
    IrValue *x = operands[0];
    switch (function) {
    case INTRINSIC_EXP:
        return exponential(b, (Sum){x, constant(b, 0)});
    case INTRINSIC_EXP2:
    case INTRINSIC_EXP10:
        return exponential(
            b, sum_times(b, sum_constant(b, function == INTRINSIC_EXP2 ? ln_of_2 : ln_of_10), x));
    case INTRINSIC_LOG:
        return scaled_logarithm(b, x, NULL);
    case INTRINSIC_LOG2:
    case INTRINSIC_LOG10:
        return scaled_logarithm(b, x, function == INTRINSIC_LOG2 ? log2_of_e : log10_of_e);
    case INTRINSIC_POW:
        return raise(b, x, operands[1]);
    case INTRINSIC_POWI:
        return raise(b, x, float_from_integer(b, operands[1], 32, true, TYPE_F64));
    default:
        return circular(b, function == INTRINSIC_COS, x);
    }
}

IrValue *double_function(Builder *b, Intrinsic function, IrValue *const *operands)
{
    IrValue *saved = begin_rounding_to_nearest(b), *result = evaluate(b, function, operands);
    restore_rounding(b, saved);
    return result;
}
