/* Integer division, which the hardware lacks.
 *
 * A constant divisor becomes a multiplication (Granlund and Montgomery, PLDI 1994).  Otherwise a
 * floating-point reciprocal is refined by Newton's method and the quotient corrected twice
 * (Rodeheffer, "Software Integer Division", 2008).
 */
#include "lower/scalar/scalar.h"

__extension__ typedef unsigned __int128 Unsigned128;

/* Up to here, (x + 0.5) / y is further from every integer than the error of v_rcp_f32 reaches. */
enum { LARGEST_FOR_FLOAT_DIVISION = 1 << 20 };

static IrValue *multiply_high(Builder *b, IrValue *x, IrValue *y)
{
    return value_dwords(x) == 1 ? build_binary(b, IR_UMUL_HIGH, x, y) : wide_multiply_high(b, x, y);
}

/* The least shift from `shift` on at which x * multiplier >> shift is right up to `largest`. */
static Unsigned128 find_multiplier(uint64_t divisor, uint64_t largest, unsigned *shift)
{
    for (;; ++*shift) {
        Unsigned128 below_power = ~(Unsigned128)0 >> (128 - *shift);
        Unsigned128 multiplier = below_power / divisor + 1;
        uint64_t excess = (uint64_t)multiplier * divisor - (uint64_t)(below_power + 1);
        if ((Unsigned128)excess * largest <= below_power)
            return multiplier;
    }
}

static IrValue *divide_by_constant(Builder *b, IrValue *x, uint64_t divisor, uint64_t largest)
{
    unsigned bits = 32 * value_dwords(x), shift = 1;
    if (is_power_of_two(divisor))
        return build_with(b, IR_LSHR, x, trailing_zeros(divisor));
    if (divisor > largest)
        return build_const(b, x->type, 0);
    Unsigned128 multiplier = largest >> 16 ? UINT64_MAX : find_multiplier(divisor, largest, &shift);
    if (multiplier * largest <= UINT32_MAX)
        return build_with(b, IR_LSHR, build_with(b, IR_MUL, x, (uint64_t)multiplier), shift);

    shift = bits;
    multiplier = find_multiplier(divisor, largest, &shift);
    if (multiplier >> bits && divisor % 2 == 0) {
        unsigned zeros = trailing_zeros(divisor);
        return divide_by_constant(b, build_with(b, IR_LSHR, x, zeros), divisor >> zeros,
                                  largest >> zeros);
    }
    IrValue *high = multiply_high(b, x, build_const(b, x->type, (uint64_t)multiplier));
    if (multiplier >> bits == 0)
        return build_with(b, IR_LSHR, high, shift - bits);
    /* The multiplier has one bit too many: add x, halving on the way so that nothing overflows. */
    IrValue *half = build_with(b, IR_LSHR, build_binary(b, IR_SUB, x, high), 1);
    return build_with(b, IR_LSHR, build_binary(b, IR_ADD, half, high), shift - bits - 1);
}

static IrValue *to_float(Builder *b, IrValue *dword)
{
    return build_machine(b, OP_V_CVT_F32_U32, VALUES(dword));
}

/* What follows is integer arithmetic, which the scalar unit can do if the operands are uniform. */
static IrValue *to_integer(Builder *b, IrValue *value)
{
    return build_pure(
        b, (Recipe){IR_MACHINE, TYPE_I32, OP_V_CVT_U32_F32, IR_KEEP_SCALAR, VALUES(value)});
}

static IrValue *divide_small(Builder *b, IrValue *x, IrValue *y)
{
    IrValue *half = build_float_const(b, TYPE_F32, 0.5);
    IrValue *dividend = build_float(b, IR_FADD, TYPE_F32, 0, to_float(b, x), half);
    IrValue *reciprocal = build_machine(b, OP_V_RCP_IFLAG_F32, VALUES(to_float(b, y)));
    IrValue *quotient = to_integer(b, build_float(b, IR_FMUL, TYPE_F32, 0, dividend, reciprocal));
    assume_at_most(quotient, known_bits(x).maximum);
    return quotient;
}

/* Slightly less than 2 to the width, over y. */
static IrValue *estimate_reciprocal(Builder *b, IrValue *y)
{
    if (value_dwords(y) == 1) {
        IrValue *reciprocal = build_machine(b, OP_V_RCP_IFLAG_F32, VALUES(to_float(b, y)));
        return to_integer(b, float_scale(b, TYPE_F32, reciprocal, 0x1p32 - 0x1p9));
    }
    IrValue *low_of_y = to_float(b, build_low(b, y));
    IrValue *radix = build_float_const(b, TYPE_F32, 0x1p32);
    IrValue *divisor = build_fma(b, TYPE_F32, to_float(b, build_high(b, y)), radix, low_of_y);
    IrValue *scaled = float_scale(b, TYPE_F32, float_op(b, FLOAT_RCP, TYPE_F32, VALUES(divisor)),
                                  0x1p64 - 0x1p42);
    IrValue *high =
        float_op(b, FLOAT_TRUNC, TYPE_F32, VALUES(float_scale(b, TYPE_F32, scaled, 0x1p-32)));
    IrValue *low = build_fma(b, TYPE_F32, high, build_float_const(b, TYPE_F32, -0x1p32), scaled);
    IrValue *high_dword = to_integer(b, high);
    return build_pair(b, to_integer(b, low), high_dword);
}

static IrValue *left_over(Builder *b, IrValue *x, IrValue *y, IrValue *quotient)
{
    return build_binary(b, IR_SUB, x, build_binary(b, IR_MUL, quotient, y));
}

static IrValue *divide_by_reciprocal(Builder *b, bool wants_remainder, IrValue *x, IrValue *y)
{
    IrValue *reciprocal = estimate_reciprocal(b, y);
    for (unsigned i = 0; i < value_dwords(x); i++) {
        IrValue *error = build_binary(b, IR_MUL, build_negate(b, y), reciprocal);
        reciprocal = build_binary(b, IR_ADD, reciprocal, multiply_high(b, reciprocal, error));
    }
    IrValue *quotient = multiply_high(b, x, reciprocal);
    IrValue *remainder = left_over(b, x, y, quotient);
    for (unsigned i = 0; i < 2; i++) {
        IrValue *is_short = build_compare(b, ICMP_UGE, remainder, y);
        IrValue *less = build_binary(b, IR_SUB, remainder, y);
        quotient = build_select(b, is_short, build_with(b, IR_ADD, quotient, 1), quotient);
        remainder = value_dwords(x) == 1 ? build_binary(b, IR_UMIN, less, remainder)
                                         : build_select(b, is_short, less, remainder);
    }
    return wants_remainder ? remainder : quotient;
}

static IrValue *divide_unsigned(Builder *b, bool wants_remainder, IrValue *x, IrValue *y,
                                uint64_t largest)
{
    if (value_dwords(x) == 2 && zero_extended_from(b, x)) {
        IrValue *low = build_low(b, x), *zero = build_i32(b, 0);
        IrValue *result = divide_unsigned(b, wants_remainder, low, build_low(b, y), largest);
        IrValue *is_narrow = build_compare_with(b, ICMP_EQ, build_high(b, y), 0);
        return build_widen(b, build_select(b, is_narrow, result, wants_remainder ? low : zero),
                           false);
    }
    if (value_dwords(x) == 1)
        largest = MIN(largest, known_bits(x).maximum);
    if (is_constant(y, 0) || y->op == IR_UNDEF)
        return build_const(b, x->type, 0);
    if (y->op == IR_CONST && wants_remainder && is_power_of_two(y->bits))
        return build_with(b, IR_AND, x, y->bits - 1);

    IrValue *quotient;
    if (y->op == IR_CONST)
        quotient = divide_by_constant(b, x, y->bits, largest);
    else if (largest <= LARGEST_FOR_FLOAT_DIVISION)
        quotient = divide_small(b, x, y);
    else
        return divide_by_reciprocal(b, wants_remainder, x, y);
    if (!wants_remainder)
        return quotient;
    IrValue *remainder = left_over(b, x, y, quotient);
    if (y->op == IR_CONST && value_dwords(x) == 1)
        assume_at_most(remainder, y->bits - 1);
    return remainder;
}

/* A positive constant divisor, rounding towards zero; NULL where magnitudes do as well. */
static IrValue *divide_signed_by_constant(Builder *b, IrValue *x, uint64_t divisor)
{
    unsigned bits = 32 * value_dwords(x), shift = 32;
    if (divisor == 1)
        return x;
    if (is_power_of_two(divisor)) {
        IrValue *bias = build_with(b, IR_LSHR, build_with(b, IR_ASHR, x, bits - 1),
                                   bits - trailing_zeros(divisor));
        return build_with(b, IR_ASHR, build_binary(b, IR_ADD, x, bias), trailing_zeros(divisor));
    }
    if (bits > 32)
        return NULL;
    /* One that is right up to 2^31 - 1 is so for -2^31 too, where the quotient is rounded up. */
    uint32_t multiplier = (uint32_t)find_multiplier(divisor, INT32_MAX, &shift);
    IrValue *high = build_with(b, IR_SMUL_HIGH, x, multiplier);
    if (multiplier > INT32_MAX)
        high = build_binary(b, IR_ADD, high, x);
    IrValue *is_negative = build_with(b, IR_LSHR, x, 31);
    return build_binary(b, IR_ADD, build_with(b, IR_ASHR, high, shift - 32), is_negative);
}

static IrValue *divide_signed(Builder *b, bool wants_remainder, IrValue *x, IrValue *y)
{
    unsigned bits = 32 * value_dwords(x);
    IrValue *sign = build_with(b, IR_ASHR, x, bits - 1);
    if (y->op == IR_CONST && sign_extend(y->bits, bits) > 0 && !is_constant(sign, 0)) {
        IrValue *quotient = divide_signed_by_constant(b, x, y->bits);
        if (quotient)
            return wants_remainder ? left_over(b, x, y, quotient) : quotient;
    }
    IrValue *divisor = integer_abs(b, bits, y);
    IrValue *result = divide_unsigned(b, wants_remainder, integer_abs(b, bits, x), divisor,
                                      UINT64_C(1) << (bits - 1));
    if (!wants_remainder)
        sign = build_with(b, IR_ASHR, build_binary(b, IR_XOR, x, y), bits - 1);
    return build_binary(b, IR_SUB, build_binary(b, IR_XOR, result, sign), sign);
}

IrValue *integer_divide(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    IrValue *rounding = y->op == IR_CONST ? NULL : begin_rounding_to_nearest(b);
    IrValue *result = op == IR_SDIV || op == IR_SREM
                          ? divide_signed(b, op == IR_SREM, x, y)
                          : divide_unsigned(b, op == IR_UREM, x, y, low_mask(32 * value_dwords(x)));
    restore_rounding(b, rounding);
    return result;
}
