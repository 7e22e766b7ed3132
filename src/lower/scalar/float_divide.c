/* Floating-point division and square root: an estimate from the hardware, and as many steps of
 * Newton's method as the instruction's flags ask for.  With no flags, results are correctly
 * rounded.
 *
 * Under dynamic rounding the steps round to nearest, which makes an exact result exact, and a last
 * one in the user's mode adds a little in the direction of what remains.
 */
#include <math.h>

#include "lower/scalar/scalar.h"

static IrValue *times(Builder *b, TypeId type, IrValue *x, IrValue *y)
{
    return build_float(b, IR_FMUL, type, 0, x, y);
}

/* z - x * y, rounded once. */
static IrValue *residual(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *z)
{
    return build_fma(b, type, build_fneg(b, type, x), y, z);
}

static IrValue *reciprocal(Builder *b, TypeId type, IrValue *y, unsigned steps)
{
    IrValue *estimate = float_op(b, FLOAT_RCP, type, VALUES(y));
    for (unsigned i = 0; i < steps; i++)
        estimate = build_fma(b, type, residual(b, type, y, estimate, build_float_const(b, type, 1)),
                             estimate, estimate);
    return estimate;
}

static IrValue *refine(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *quotient,
                       IrValue *inverse)
{
    return build_fma(b, type, residual(b, type, y, quotient, x), inverse, quotient);
}

/* Where v_div_fixup finds an overflow or an underflow, v_ldexp makes one that heeds the mode. */
static IrValue *round_extremes(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *quotient)
{
    enum { NONZERO_FINITE = CLASS_NEGATIVE_FINITE | CLASS_POSITIVE_FINITE, FAR = 4096 };
    IrValue *up = build_i32(b, FAR);
    IrValue *down = build_i32(b, -FAR);
    IrValue *exponent = build_select(b, float_is(b, type, quotient, CLASS_ZERO), down, up);
    IrValue *one = float_copy_sign(b, type, build_float_const(b, type, 1), quotient);
    IrValue *is_y_ordinary = float_is(b, type, y, NONZERO_FINITE);
    IrValue *is_extreme =
        build_binary(b, IR_AND, float_is(b, type, x, NONZERO_FINITE), is_y_ordinary);
    is_extreme = build_binary(b, IR_AND, is_extreme,
                              build_not(b, float_is(b, type, quotient, NONZERO_FINITE)));
    return build_select(b, is_extreme, float_op(b, FLOAT_LDEXP, type, VALUES(one, exponent)),
                        quotient);
}

/* The quotient must be scaled back if v_div_scale has changed just one of its terms. */
static IrValue *needs_rescaling(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *dividend,
                                IrValue *divisor)
{
    if (type != TYPE_F64 || !target_has(b->target, FEATURE_DIV_SCALE_FLAG_BUG))
        return build_second(b, dividend);
    IrValue *new_x = build_high(b, dividend);
    IrValue *keeps_x = build_compare(b, ICMP_EQ, build_high(b, x), new_x);
    IrValue *new_y = build_high(b, divisor);
    return build_binary(b, IR_XOR, keeps_x, build_compare(b, ICMP_EQ, build_high(b, y), new_y));
}

/* v_div_scale keeps the steps clear of overflow, v_div_fmas undoes that, and v_div_fixup deals
 * with zeros, infinities and NaN. */
static IrValue *divide_scaled(Builder *b, TypeId type, IrValue *x, IrValue *y)
{
    IrValue *rounding = begin_rounding_to_nearest(b);
    IrValue *divisor = float_op(b, FLOAT_DIV_SCALE, type, VALUES(y, y, x));
    IrValue *dividend = float_op(b, FLOAT_DIV_SCALE, type, VALUES(x, y, x));
    IrValue *inverse = reciprocal(b, type, divisor, type_dwords(type));
    IrValue *quotient = times(b, type, dividend, inverse);
    if (type == TYPE_F32 || rounding)
        quotient = refine(b, type, dividend, divisor, quotient, inverse);
    IrValue *error = residual(b, type, divisor, quotient, dividend);
    restore_rounding(b, rounding);
    quotient = float_op(
        b, FLOAT_DIV_FMAS, type,
        VALUES(error, inverse, quotient, needs_rescaling(b, type, x, y, dividend, divisor)));
    quotient = float_op(b, FLOAT_DIV_FIXUP, type, VALUES(quotient, y, x));
    return rounding ? round_extremes(b, type, x, y, quotient) : quotient;
}

/* To 2.5 units, the reciprocal of the mantissa needs no product. */
static IrValue *invert_mantissa(Builder *b, IrValue *y)
{
    IrValue *inverse = reciprocal(b, TYPE_F32, float_mantissa_of(b, TYPE_F32, y), 0);
    IrValue *exponent = build_negate(b, float_op(b, FLOAT_EXPONENT, TYPE_F32, VALUES(y)));
    return float_op(b, FLOAT_LDEXP, TYPE_F32, VALUES(inverse, exponent));
}

/* Dividing the mantissas meets no denormal on the way, so it works while they are flushed. */
static IrValue *divide_mantissas(Builder *b, IrValue *x, IrValue *y, bool is_exact)
{
    IrValue *divisor = float_mantissa_of(b, TYPE_F32, y);
    IrValue *dividend = float_mantissa_of(b, TYPE_F32, x);
    IrValue *inverse = reciprocal(b, TYPE_F32, divisor, is_exact);
    IrValue *quotient = times(b, TYPE_F32, dividend, inverse);
    for (unsigned i = 0; is_exact && i < 2; i++)
        quotient = refine(b, TYPE_F32, dividend, divisor, quotient, inverse);
    IrValue *exponent_of_y = float_op(b, FLOAT_EXPONENT, TYPE_F32, VALUES(y));
    IrValue *exponent =
        build_binary(b, IR_SUB, float_op(b, FLOAT_EXPONENT, TYPE_F32, VALUES(x)), exponent_of_y);
    quotient = float_op(b, FLOAT_LDEXP, TYPE_F32, VALUES(quotient, exponent));
    return is_exact ? float_op(b, FLOAT_DIV_FIXUP, TYPE_F32, VALUES(quotient, y, x)) : quotient;
}

/* No quotient of halves is nearer to a rounding boundary than f32's error, unless it is on one. */
static IrValue *divide_halves(Builder *b, IrValue *x, IrValue *y)
{
    IrValue *dividend = float_convert(b, x, TYPE_F16, TYPE_F32),
            *divisor = float_convert(b, y, TYPE_F16, TYPE_F32);
    IrValue *inverse = reciprocal(b, TYPE_F32, divisor, 0);
    IrValue *quotient =
        refine(b, TYPE_F32, dividend, divisor, times(b, TYPE_F32, dividend, inverse), inverse);
    return float_op(b, FLOAT_DIV_FIXUP, TYPE_F16,
                    VALUES(float_convert(b, quotient, TYPE_F32, TYPE_F16), y, x));
}

static IrValue *times_inverse(Builder *b, TypeId type, uint32_t flags, IrValue *x, IrValue *inverse)
{
    double dividend = x->op == IR_CONST ? float_const_value(type, x) : 0;
    if (fabs(dividend) == 1)
        return dividend < 0 ? build_fneg(b, type, inverse) : inverse;
    return build_float(b, IR_FMUL, type, flags, x, inverse);
}

static IrValue *divide_approximately(Builder *b, TypeId type, uint32_t flags, IrValue *x,
                                     IrValue *y)
{
    IrValue *inverse;
    if (flags & IR_CONTRACT && is_machine_op(y, type == TYPE_F32 ? OP_V_SQRT_F32 : OP_V_SQRT_F16) &&
        y->type == type)
        inverse = float_op(b, FLOAT_RSQ, type, VALUES(y->operands[0]));
    else
        inverse = reciprocal(b, type, y, type == TYPE_F64 ? 2 : 0);
    if (type != TYPE_F64)
        return times_inverse(b, type, flags, x, inverse);
    bool is_one = x->op == IR_CONST && float_const_value(type, x) == 1;
    return refine(b, type, x, y, is_one ? inverse : times(b, type, x, inverse), inverse);
}

/* The steps for the narrower types hold only in a mode that is known.  In f64 they meet no
 * denormal, and there are bits enough for rounding twice to do no harm. */
static bool needs_doubles(const Builder *b, TypeId type)
{
    FloatMode mode = b->legal->mode;
    return type == TYPE_F32
               ? mode.has_dynamic_rounding || mode.may_flush_f32 || mode.spares_f32_results
               : type == TYPE_F16 && mode.has_dynamic_rounding;
}

static IrValue *widened(Builder *b, TypeId type, IrValue *x)
{
    return float_convert(b, x, type, TYPE_F64);
}

IrValue *float_divide(Builder *b, TypeId type, uint32_t flags, IrValue *x, IrValue *y)
{
    double divisor = y->op == IR_CONST ? float_const_value(type, y) : 0;
    double limit = type == TYPE_F16 ? 0x1p14 : 0x1p126;
    bool is_exact = (f64_bits(divisor) & low_mask(52)) == 0;
    if ((is_exact || flags & IR_ARCP) && fabs(divisor) <= limit && fabs(divisor) >= 1 / limit)
        return build_float(b, IR_FMUL, type, flags, x, build_float_const(b, type, 1 / divisor));

    bool flushes = b->legal->mode.flushes_f32;
    bool is_reciprocal = x->op == IR_CONST && fabs(float_const_value(type, x)) == 1;
    if (flags & IR_AFN || (type == TYPE_F32 && is_reciprocal && flushes && flags & IR_WITHIN_1_ULP))
        return divide_approximately(b, type, flags, x, y);
    if (needs_doubles(b, type) && !(flags & IR_WITHIN_2_5_ULP)) {
        x = widened(b, type, x);
        return float_convert(b, divide_scaled(b, TYPE_F64, x, widened(b, type, y)), TYPE_F64, type);
    }
    if (type == TYPE_F16)
        return divide_halves(b, x, y);
    if (type == TYPE_F32 && is_reciprocal && flags & IR_WITHIN_2_5_ULP)
        return invert_mantissa(b, float_const_value(type, x) < 0 ? build_fneg(b, type, y) : y);
    if (type == TYPE_F32 && (flushes || flags & IR_WITHIN_2_5_ULP))
        return divide_mantissas(b, x, y, !(flags & IR_WITHIN_2_5_ULP));
    return divide_scaled(b, type, x, y);
}

/* v_sqrt_f32 is within one unit; the signs of two residuals say whether a neighbour is nearer. */
static IrValue *round_root_f32(Builder *b, IrValue *x)
{
    IrValue *root = float_op(b, FLOAT_SQRT, TYPE_F32, VALUES(x)), *zero = build_i32(b, 0);
    IrValue *below = build_with(b, IR_SUB, root, 1), *above = build_with(b, IR_ADD, root, 1);
    IrValue *is_high =
        build_float_compare(b, FCMP_OLE, TYPE_F32, residual(b, TYPE_F32, below, root, x), zero);
    IrValue *is_low =
        build_float_compare(b, FCMP_OGT, TYPE_F32, residual(b, TYPE_F32, above, root, x), zero);
    return build_select(b, is_low, above, build_select(b, is_high, below, root));
}

/* Goldschmidt's iteration on the root and on half its reciprocal, then two steps on the residual.
 */
static IrValue *iterate_root(Builder *b, TypeId type, IrValue *x)
{
    IrValue *rounding = begin_rounding_to_nearest(b);
    IrValue *estimate = float_op(b, FLOAT_RSQ, type, VALUES(x));
    IrValue *root = times(b, type, x, estimate),
            *half_inverse = float_scale(b, type, estimate, 0.5);
    IrValue *error = residual(b, type, half_inverse, root, build_float_const(b, type, 0.5));
    root = build_fma(b, type, root, error, root);
    half_inverse = build_fma(b, type, half_inverse, error, half_inverse);
    for (unsigned i = 0; i < type_dwords(type); i++)
        root = refine(b, type, x, root, root, half_inverse);
    restore_rounding(b, rounding);
    return rounding ? refine(b, type, x, root, root, float_scale(b, type, half_inverse, 0.5))
                    : root;
}

IrValue *float_square_root(Builder *b, TypeId type, uint32_t flags, IrValue *x)
{
    bool flushes = b->legal->mode.flushes_f32,
         is_loose = type == TYPE_F32 && flags & IR_WITHIN_1_ULP;
    if (needs_doubles(b, type) && !is_loose && !(flags & IR_AFN))
        return float_convert(b, float_square_root(b, TYPE_F64, 0, widened(b, type, x)), TYPE_F64,
                             type);
    if (type == TYPE_F16 || (type == TYPE_F32 && flags & IR_AFN) || (is_loose && flushes))
        return float_op(b, FLOAT_SQRT, type, VALUES(x));

    /* Small operands are scaled up, so that neither they nor the residuals are denormal. */
    unsigned half_scale = type == TYPE_F32 ? 16 : 128;
    IrValue *is_small = build_float_compare(
        b, FCMP_OLT, type, x, build_float_const(b, type, type == TYPE_F32 ? 0x1p-96 : 0x1p-767));
    IrValue *zero = build_i32(b, 0);
    x = float_op(b, FLOAT_LDEXP, type,
                 VALUES(x, build_select(b, is_small, build_i32(b, 2 * half_scale), zero)));
    IrValue *root = is_loose                       ? float_op(b, FLOAT_SQRT, type, VALUES(x))
                    : type == TYPE_F32 && !flushes ? round_root_f32(b, x)
                                                   : iterate_root(b, type, x);
    root = float_op(b, FLOAT_LDEXP, type,
                    VALUES(root, build_select(b, is_small, build_i32(b, -half_scale), zero)));
    return is_loose ? root
                    : build_select(b, float_is(b, type, x, CLASS_ZERO | CLASS_POSITIVE_INFINITY), x,
                                   root);
}

/* v_rsq is as near as the reciprocal of an exact root.  It reads a denormal as zero, so unless the
 * root's flags allow that, small operands are scaled up. */
IrValue *float_divide_by_root(Builder *b, uint32_t flags, uint32_t root_flags, IrValue *x,
                              IrValue *radicand)
{
    enum { HALF_SCALE = 12 };
    IrValue *inverse;
    if (root_flags & (IR_AFN | IR_CONTRACT) || b->legal->mode.flushes_f32) {
        inverse = float_op(b, FLOAT_RSQ, TYPE_F32, VALUES(radicand));
    } else {
        IrValue *zero = build_i32(b, 0), *half_scale = build_i32(b, HALF_SCALE);
        IrValue *is_small = build_float_compare(b, FCMP_OLT, TYPE_F32, radicand,
                                                build_float_const(b, TYPE_F32, 0x1p-126));
        IrValue *scale = build_select(b, is_small, build_i32(b, 2 * HALF_SCALE), zero);
        radicand = float_op(b, FLOAT_LDEXP, TYPE_F32, VALUES(radicand, scale));
        inverse = float_op(b, FLOAT_RSQ, TYPE_F32, VALUES(radicand));
        scale = build_select(b, is_small, half_scale, zero);
        inverse = float_op(b, FLOAT_LDEXP, TYPE_F32, VALUES(inverse, scale));
    }
    return times_inverse(b, TYPE_F32, flags, x, inverse);
}
