/* Exponentials, logarithms, powers, sine and cosine, from the hardware's base-two instructions.
 * Those treat f32 denormals as zero in every mode, so small values are scaled around them.
 */
#include <math.h>

#include "lower/scalar/scalar.h"

static const double log2_of_e = 1.4426950408889634, log2_of_ten = 3.321928094887362;
static const double turns_per_radian = 0.15915494309189535;

static IrValue *constant(Builder *b, double value)
{
    return build_float_const(b, TYPE_F32, value);
}

static IrValue *plus(Builder *b, IrValue *x, IrValue *y)
{
    return build_float(b, IR_FADD, TYPE_F32, 0, x, y);
}

static IrValue *is_below(Builder *b, IrValue *x, double bound)
{
    return build_float_compare(b, FCMP_OLT, TYPE_F32, x, constant(b, bound));
}

static IrValue *or_zero(Builder *b, IrValue *condition, IrValue *value)
{
    return build_select(b, condition, value, build_i32(b, 0));
}

static IrValue *power_of_two(Builder *b, IrValue *x, bool keeps_denormals)
{
    if (!keeps_denormals)
        return float_op(b, FLOAT_EXP2, TYPE_F32, VALUES(x));
    IrValue *is_small = is_below(b, x, -126);
    IrValue *power = float_op(b, FLOAT_EXP2, TYPE_F32,
                              VALUES(plus(b, x, or_zero(b, is_small, constant(b, 64)))));
    return float_op(b, FLOAT_LDEXP, TYPE_F32,
                    VALUES(power, or_zero(b, is_small, build_i32(b, -64u))));
}

static IrValue *binary_logarithm(Builder *b, IrValue *x, bool keeps_denormals)
{
    if (!keeps_denormals)
        return float_op(b, FLOAT_LOG2, TYPE_F32, VALUES(x));
    IrValue *is_small = is_below(b, x, 0x1p-126);
    x = float_op(b, FLOAT_LDEXP, TYPE_F32, VALUES(x, or_zero(b, is_small, build_i32(b, 32))));
    IrValue *correction = or_zero(b, is_small, constant(b, -32));
    return plus(b, float_op(b, FLOAT_LOG2, TYPE_F32, VALUES(x)), correction);
}

/* x * factor as a rounded product, and what the rounding of the product and the factor lost. */
static IrValue *product_and_error(Builder *b, IrValue *x, double factor, IrValue **error)
{
    IrValue *product = float_scale(b, TYPE_F32, x, factor);
    IrValue *negated = build_fneg(b, TYPE_F32, product);
    IrValue *lost = build_fma(b, TYPE_F32, x, constant(b, factor), negated);
    *error = build_fma(b, TYPE_F32, x, constant(b, factor - (float)factor), lost);
    return product;
}

static IrValue *exponential(Builder *b, IrValue *x, double log2_of_base)
{
    IrValue *error, *product = product_and_error(b, x, log2_of_base, &error);
    IrValue *whole = float_op(b, FLOAT_RINT, TYPE_F32, VALUES(product));
    IrValue *fraction = plus(b, plus(b, product, build_fneg(b, TYPE_F32, whole)), error);
    IrValue *power = float_op(
        b, FLOAT_LDEXP, TYPE_F32,
        VALUES(power_of_two(b, fraction, false), integer_from_float(b, whole, TYPE_F32, 32, true)));
    IrValue *zero = constant(b, 0);
    power = build_select(b, is_below(b, x, -151 / log2_of_base), zero, power);
    IrValue *is_large =
        build_float_compare(b, FCMP_OGT, TYPE_F32, x, constant(b, 129 / log2_of_base));
    return build_select(b, is_large, constant(b, INFINITY), power);
}

static IrValue *change_base(Builder *b, IrValue *logarithm, double log2_of_base)
{
    IrValue *error, *product = product_and_error(b, logarithm, 1 / log2_of_base, &error);
    IrValue *is_finite = is_below(b, build_fabs(b, TYPE_F32, logarithm), INFINITY);
    return build_select(b, is_finite, plus(b, product, error), logarithm);
}

/* The legacy product makes 0 times infinity 0, so that x to the 0 and 1 to the y are 1. */
static IrValue *raise(Builder *b, IrValue *x, IrValue *y, bool keeps_denormals)
{
    IrValue *logarithm = binary_logarithm(b, x, keeps_denormals);
    return power_of_two(b, build_machine(b, OP_V_MUL_DX9_ZERO_F32, VALUES(y, logarithm)),
                        keeps_denormals);
}

static IrValue *is_whole(Builder *b, IrValue *x)
{
    return build_float_compare(b, FCMP_OEQ, TYPE_F32, float_op(b, FLOAT_TRUNC, TYPE_F32, VALUES(x)),
                               x);
}

/* As in C, an odd power keeps the sign, and a negative finite number has only whole powers. */
static IrValue *raise_with_sign(Builder *b, IrValue *x, IrValue *y, bool keeps_denormals)
{
    IrValue *power = raise(b, build_fabs(b, TYPE_F32, x), y, keeps_denormals);
    IrValue *is_even = is_whole(b, float_scale(b, TYPE_F32, y, 0.5));
    IrValue *whole_power = build_select(b, is_even, power, float_copy_sign(b, TYPE_F32, power, x));
    IrValue *is_negative = float_is(b, TYPE_F32, x, CLASS_NEGATIVE_FINITE);
    IrValue *other_power = build_select(b, is_negative, constant(b, NAN), power);
    return build_select(b, is_whole(b, y), whole_power, other_power);
}

static IrValue *raise_by_squaring(Builder *b, TypeId type, uint32_t flags, IrValue *x, int32_t n)
{
    IrValue *one = build_float_const(b, type, 1), *power = NULL;
    for (uint32_t rest = n < 0 ? -(uint32_t)n : (uint32_t)n; rest; rest >>= 1) {
        if (rest & 1)
            power = power ? build_float(b, IR_FMUL, type, flags, power, x) : x;
        x = build_float(b, IR_FMUL, type, flags, x, x);
    }
    return n == 0 ? one : n < 0 ? float_divide(b, type, flags, one, power) : power;
}

static IrValue *raise_to_integer(Builder *b, IrValue *x, IrValue *n, bool keeps_denormals)
{
    IrValue *exponent = float_from_integer(b, n, 32, true, TYPE_F32);
    IrValue *power = raise(b, build_fabs(b, TYPE_F32, x), exponent, keeps_denormals);
    return float_copy_sign(b, TYPE_F32, power,
                           build_binary(b, IR_AND, x, build_with(b, IR_SHL, n, 31)));
}

/* llc folds a constant angle exactly.  The host's sin and cos would make the output depend on its
 * libm, so this drops the whole turns, by exact products with 1 / 2 pi, and sums Taylor's series.
 */
static double circular_of_constant(FloatOp op, float radians)
{
    enum { DIGIT_BITS = 24, LAST_POWER = 40 };
    static const uint32_t digits[] = {0x28be60, 0xdb9391, 0x54a7f,  0x9d5f4, 0x7d4d37,
                                      0x7036d8, 0xa5664f, 0x10e410, 0x7f9458};
    double turns = 0;
    for (int i = 0; i < (int)COUNT_OF(digits); i++) {
        double part = radians * ldexp(digits[i], -DIGIT_BITS * (i + 1));
        turns += part - rint(part);
    }
    double angle = (turns - rint(turns)) / turns_per_radian;
    double term = op == FLOAT_SIN ? angle : 1, sum = 0;
    for (int power = op == FLOAT_SIN; power <= LAST_POWER; power += 2) {
        sum += term;
        term *= -angle * angle / ((power + 1) * (power + 2));
    }
    return sum;
}

/* Where the range is reduced, v_fract would round away the digits of a small negative angle. */
static IrValue *circular(Builder *b, FloatOp op, IrValue *x)
{
    if (x->op == IR_CONST && isfinite(f32_from_bits(x->bits)) && f32_from_bits(x->bits) != 0)
        return constant(b, circular_of_constant(op, f32_from_bits(x->bits)));
    IrValue *turns = float_scale(b, TYPE_F32, x, turns_per_radian);
    if (target_has(b->target, FEATURE_TRIG_REDUCED_RANGE)) /* At most 256 turns. */
        turns = build_float(b, IR_FSUB, TYPE_F32, 0, turns,
                            float_op(b, FLOAT_RINT, TYPE_F32, VALUES(turns)));
    return float_op(b, op, TYPE_F32, VALUES(turns));
}

static IrValue *in_f32(Builder *b, Intrinsic function, bool is_loose, bool keeps_denormals,
                       IrValue *x, IrValue *y)
{
    double log2_of_base =
        function == INTRINSIC_EXP || function == INTRINSIC_LOG ? log2_of_e : log2_of_ten;
    switch (function) {
    case INTRINSIC_EXP2:
        return power_of_two(b, x, keeps_denormals);
    case INTRINSIC_LOG2:
        return binary_logarithm(b, x, keeps_denormals);
    case INTRINSIC_EXP:
    case INTRINSIC_EXP10:
        return is_loose
                   ? power_of_two(b, float_scale(b, TYPE_F32, x, log2_of_base), keeps_denormals)
                   : exponential(b, x, log2_of_base);
    case INTRINSIC_LOG:
    case INTRINSIC_LOG10:
        x = binary_logarithm(b, x, keeps_denormals);
        return is_loose ? float_scale(b, TYPE_F32, x, 1 / log2_of_base)
                        : change_base(b, x, log2_of_base);
    case INTRINSIC_POW:
        return raise_with_sign(b, x, y, keeps_denormals);
    case INTRINSIC_POWI:
        return raise_to_integer(b, x, y, keeps_denormals);
    default:
        return circular(b, function == INTRINSIC_SIN ? FLOAT_SIN : FLOAT_COS, x);
    }
}

IrValue *float_transcendental(Builder *b, Intrinsic function, TypeId type, uint32_t flags,
                              IrValue *const *operands)
{
    if (function == INTRINSIC_POWI && operands[1]->op == IR_CONST)
        return raise_by_squaring(b, type, flags, operands[0], (int32_t)operands[1]->bits);
    if (type == TYPE_F64)
        return double_function(b, function, operands);
    if (type == TYPE_F16 && (function == INTRINSIC_EXP2 || function == INTRINSIC_LOG2))
        return float_op(b, function == INTRINSIC_EXP2 ? FLOAT_EXP2 : FLOAT_LOG2, type, 1, operands);
    IrValue *x = float_convert(b, operands[0], type, TYPE_F32);
    IrValue *y = function == INTRINSIC_POW    ? float_convert(b, operands[1], type, TYPE_F32)
                 : function == INTRINSIC_POWI ? operands[1]
                                              : NULL;
    bool keeps_denormals = type == TYPE_F32 && !flushes_f32_results(b->legal->mode);
    return float_convert(
        b, in_f32(b, function, type == TYPE_F16 || flags & IR_AFN, keeps_denormals, x, y), TYPE_F32,
        type);
}
