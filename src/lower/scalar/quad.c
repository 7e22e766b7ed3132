/* IEEE 754's binary128, in integer arithmetic and without branches.
 *
 * An operation unpacks its operands, finds more bits of the result than fit, and packs that, which
 * rounds once.  Bits that are dropped on the way leave a 1 in the lowest place, the sticky bit.
 * The results for infinities and NaNs are selected at the end.
 */
#include <stdlib.h>

#include "lower/scalar/scalar.h"

enum { BITS = 128, FRACTION_BITS = 112, EXPONENT_BITS = 15 };

typedef struct {
    unsigned exponent_bits, fraction_bits;
} Layout;

static const Layout quad = {EXPONENT_BITS, FRACTION_BITS};
static const Layout layouts[] = {
    [TYPE_F16] = {5, 10}, [TYPE_BF16] = {8, 7}, [TYPE_F32] = {8, 23}, [TYPE_F64] = {11, 52}};

/* Its size is `significand`, an integer of any number of dwords, times 2 to the `exponent`. */
typedef struct {
    IrValue *is_negative, *exponent, *significand;
    IrValue *is_infinite, *is_nan; /* a NaN overrules the rest */
} Number;

static unsigned bits_of(const IrValue *x)
{
    return 32 * value_dwords(x);
}

static IrValue *wide(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    return integer_binary(b, op, bits_of(x), 0, x, y);
}

static IrValue *shifted(Builder *b, IrOp op, IrValue *x, unsigned amount)
{
    return integer_shift(b, op, bits_of(x), x, amount);
}

static IrValue *resized(Builder *b, IrValue *x, unsigned bits)
{
    return integer_resize(b, x, x->type == TYPE_I1 ? 1 : bits_of(x), bits, false);
}

/* A number times 2 to the `place`. */
static IrValue *constant_at(Builder *b, int64_t number, unsigned place)
{
    return shifted(b, IR_SHL, integer_constant(b, BITS, number), place);
}

static IrValue *compared(Builder *b, Predicate predicate, IrValue *x, IrValue *y)
{
    return integer_compare(b, predicate, bits_of(x), x, y);
}

static IrValue *is_zero(Builder *b, IrValue *x)
{
    IrValue *any = build_low(b, x);
    for (unsigned i = 1; i < value_dwords(x); i++)
        any = build_binary(b, IR_OR, any, build_extract(b, x, i, 1));
    return build_compare_with(b, ICMP_EQ, any, 0);
}

static IrValue *either(Builder *b, IrValue *x, IrValue *y)
{
    return build_binary(b, IR_OR, x, y);
}

static IrValue *both(Builder *b, IrValue *x, IrValue *y)
{
    return build_binary(b, IR_AND, x, y);
}

static IrValue *negated_if(Builder *b, IrValue *condition, IrValue *x)
{
    IrValue *negated = wide(b, IR_SUB, integer_constant(b, bits_of(x), 0), x);
    return build_select(b, condition, negated, x);
}

static IrValue *has_top_bit(Builder *b, IrValue *x)
{
    return build_compare_with(b, ICMP_SLT, build_extract(b, x, value_dwords(x) - 1, 1), 0);
}

static IrValue *clamped(Builder *b, IrValue *dword, int least, int most)
{
    return build_with(b, IR_SMIN, build_with(b, IR_SMAX, dword, (uint32_t)least), (uint32_t)most);
}

static IrValue *with_sticky_bit(Builder *b, IrValue *x, IrValue *is_exact)
{
    return wide(b, IR_OR, x, resized(b, build_not(b, is_exact), bits_of(x)));
}

/* By any amount; a negative one counts as 0. */
static IrValue *shift_out(Builder *b, IrValue *x, IrValue *amount)
{
    amount = clamped(b, amount, 0, (int)bits_of(x) - 1);
    IrValue *kept = wide(b, IR_LSHR, x, amount);
    return with_sticky_bit(b, kept, compared(b, ICMP_EQ, wide(b, IR_SHL, kept, amount), x));
}

static IrValue *magnitude(Builder *b, IrValue *x)
{
    return wide(b, IR_AND, x, shifted(b, IR_LSHR, constant_at(b, -1, 0), 1));
}

static IrValue *with_sign(Builder *b, Layout layout, IrValue *size, IrValue *is_negative)
{
    unsigned place = layout.exponent_bits + layout.fraction_bits;
    return wide(b, IR_OR, size, shifted(b, IR_SHL, resized(b, is_negative, BITS), place));
}

static int bias_of(Layout layout)
{
    return (int)low_mask(layout.exponent_bits - 1);
}

static Number unpack_from(Builder *b, Layout layout, IrValue *x)
{
    unsigned places = layout.fraction_bits, most = (unsigned)low_mask(layout.exponent_bits);
    x = resized(b, x, BITS);
    IrValue *top = build_low(b, shifted(b, IR_LSHR, x, places));
    IrValue *field = build_with(b, IR_AND, top, most);
    IrValue *fraction =
        wide(b, IR_AND, x, shifted(b, IR_LSHR, constant_at(b, -1, 0), BITS - places));
    IrValue *leading =
        shifted(b, IR_SHL, resized(b, build_with(b, IR_UMIN, field, 1), BITS), places);
    IrValue *is_special = build_compare_with(b, ICMP_EQ, field, most);
    IrValue *is_bare = is_zero(b, fraction);
    Number n;
    n.is_negative = build_compare_with(b, ICMP_NE, build_with(b, IR_AND, top, most + 1), 0);
    n.exponent = build_with(b, IR_SUB, build_with(b, IR_UMAX, field, 1), bias_of(layout) + places);
    n.significand = wide(b, IR_OR, fraction, leading);
    n.is_infinite = both(b, is_special, is_bare);
    n.is_nan = both(b, is_special, build_not(b, is_bare));
    return n;
}

static Number unpack(Builder *b, IrValue *x)
{
    return unpack_from(b, quad, x);
}

/* The same number, with its significand shifted left; to the right if no bit is lost that way. */
static Number moved(Builder *b, Number n, int places)
{
    n.significand = shifted(b, places < 0 ? IR_LSHR : IR_SHL, n.significand, (unsigned)abs(places));
    n.exponent = build_with(b, IR_SUB, n.exponent, (uint32_t)places);
    return n;
}

static Number widened(Builder *b, Number n)
{
    n.significand = resized(b, n.significand, 2 * BITS);
    return n;
}

/* Keeps the highest 128 bits. */
static Number narrowed(Builder *b, Number n)
{
    unsigned dropped = value_dwords(n.significand) - BITS / 32;
    if (!dropped)
        return n;
    IrValue *is_exact = is_zero(b, build_extract(b, n.significand, 0, dropped));
    n.significand =
        with_sticky_bit(b, build_extract(b, n.significand, dropped, BITS / 32), is_exact);
    n.exponent = build_with(b, IR_ADD, n.exponent, 32 * (uint64_t)dropped);
    return n;
}

/* Puts the leading 1 in the highest place.  Zero gets an exponent far below any other. */
static Number normalised(Builder *b, Number n)
{
    unsigned bits = bits_of(n.significand);
    IrValue *zeros = build_low(b, integer_count_zeros(b, bits, n.significand, true, true));
    IrValue *exponent = build_binary(b, IR_SUB, n.exponent, zeros);
    IrValue *is_nothing = build_compare_with(b, ICMP_EQ, zeros, bits);
    n.exponent = build_select(b, is_nothing, build_i32(b, -(UINT32_C(1) << 20)), exponent);
    n.significand = wide(b, IR_SHL, n.significand, build_with(b, IR_UMIN, zeros, bits - 1));
    return n;
}

/* Drops the lowest bits, to nearest or else to even. */
static IrValue *round_off(Builder *b, IrValue *x, unsigned dropped)
{
    IrValue *kept = shifted(b, IR_LSHR, x, dropped);
    IrValue *is_odd = wide(b, IR_AND, kept, constant_at(b, 1, 0));
    IrValue *rest = wide(b, IR_OR, shifted(b, IR_SHL, x, BITS - dropped), is_odd);
    IrValue *goes_up = compared(b, ICMP_UGT, rest, constant_at(b, 1, BITS - 1));
    return wide(b, IR_ADD, kept, resized(b, goes_up, BITS));
}

/* The leading 1 of a normal number, and any carry of the rounding, add to the exponent's field. */
static IrValue *pack_as(Builder *b, Layout layout, Number n)
{
    unsigned places = layout.fraction_bits;
    int most = (int)low_mask(layout.exponent_bits);
    n = narrowed(b, normalised(b, n));
    IrValue *field = build_with(b, IR_ADD, n.exponent, bias_of(layout) + BITS - 2);
    IrValue *size =
        round_off(b, shift_out(b, n.significand, build_negate(b, field)), BITS - 1 - places);
    IrValue *upper = resized(b, build_with(b, IR_SMAX, field, 0), BITS);
    size = wide(b, IR_ADD, size, shifted(b, IR_SHL, upper, places));
    IrValue *overflows = either(b, n.is_infinite, build_compare_with(b, ICMP_SGE, field, most - 1));
    size = build_select(b, overflows, constant_at(b, most, places), size);
    IrValue *result = with_sign(b, layout, size, n.is_negative);
    result = build_select(b, n.is_nan, constant_at(b, 2 * most + 1, places - 1), result);
    return resized(b, result, 32 * dwords_for(1 + layout.exponent_bits + places));
}

static IrValue *pack(Builder *b, Number n)
{
    return pack_as(b, quad, n);
}

static IrValue *aligned_term(Builder *b, Number n, IrValue *exponent)
{
    IrValue *distance = build_binary(b, IR_SUB, exponent, n.exponent);
    return negated_if(b, n.is_negative, shift_out(b, n.significand, distance));
}

/* Both need two zeros above their significands, and some below. */
static Number add(Builder *b, Number x, Number y)
{
    Number n = {.exponent = build_binary(b, IR_SMAX, x.exponent, y.exponent)};
    IrValue *first = aligned_term(b, x, n.exponent);
    IrValue *sum = wide(b, IR_ADD, first, aligned_term(b, y, n.exponent));
    n.significand = negated_if(b, has_top_bit(b, sum), sum);
    IrValue *both_negative = both(b, x.is_negative, y.is_negative);
    n.is_negative = either(b, has_top_bit(b, sum), both_negative);
    n.is_negative = build_select(b, y.is_infinite, y.is_negative, n.is_negative);
    n.is_negative = build_select(b, x.is_infinite, x.is_negative, n.is_negative);
    n.is_infinite = either(b, x.is_infinite, y.is_infinite);
    IrValue *differ = build_binary(b, IR_XOR, x.is_negative, y.is_negative);
    IrValue *cancel = both(b, both(b, x.is_infinite, y.is_infinite), differ);
    n.is_nan = either(b, either(b, x.is_nan, y.is_nan), cancel);
    return n;
}

/* Exact, in 256 bits.  Both must be normalised. */
static Number multiply(Builder *b, Number x, Number y)
{
    Number n = {.is_negative = build_binary(b, IR_XOR, x.is_negative, y.is_negative)};
    n.exponent = build_binary(b, IR_ADD, x.exponent, y.exponent);
    IrValue *factor = widened(b, x).significand;
    n.significand = wide(b, IR_MUL, factor, widened(b, y).significand);
    n.is_infinite = either(b, x.is_infinite, y.is_infinite);
    IrValue *is_invalid = both(b, n.is_infinite, is_zero(b, n.significand));
    n.is_nan = either(b, either(b, x.is_nan, y.is_nan), is_invalid);
    return n;
}

static IrValue *as_double(Builder *b, IrValue *x)
{
    return float_from_integer(b, x, bits_of(x), false, TYPE_F64);
}

/* 1 / x, and small enough that a step of refine() never goes too far. */
static IrValue *cautious_inverse(Builder *b, IrValue *x)
{
    return float_divide(b, TYPE_F64, 0, build_float_const(b, TYPE_F64, 1 - 0x1p-48), x);
}

/* Finds the largest q of 128 bits such that q * factor, or without one q * q, is at most `goal`.
 * Each of Newton's steps comes from below and gains 47 bits, and the last leaves q at most 1 short.
 * The result has a sticky bit. */
static IrValue *refine(Builder *b, IrValue *goal, IrValue *factor, IrValue *q, IrValue *slope)
{
    IrValue *inverse = cautious_inverse(b, slope), *rest = NULL;
    for (int steps = factor ? 3 : 2; steps >= 0; steps--) {
        IrValue *wide_q = resized(b, q, 2 * BITS);
        rest = wide(b, IR_SUB, goal, wide(b, IR_MUL, wide_q, factor ? factor : wide_q));
        if (!steps)
            break;
        IrValue *step = build_float(b, IR_FMUL, TYPE_F64, 0, as_double(b, rest), inverse);
        q = wide(b, IR_ADD, q, integer_from_float(b, step, TYPE_F64, BITS, false));
    }
    IrValue *doubled = shifted(b, IR_SHL, q, 1);
    IrValue *odd = wide(b, IR_OR, doubled, constant_at(b, 1, 0));
    IrValue *next = factor ? factor : resized(b, odd, 2 * BITS); /* what one more would take */
    q = wide(b, IR_ADD, q, resized(b, compared(b, ICMP_UGE, rest, next), BITS));
    IrValue *is_exact = is_zero(b, rest);
    return with_sticky_bit(b, q, either(b, is_exact, compared(b, ICMP_EQ, rest, next)));
}

static Number divide(Builder *b, Number x, Number y)
{
    enum { QUOTIENT_BITS = 118 };
    Number n = moved(b, widened(b, x), QUOTIENT_BITS);
    IrValue *divisor = widened(b, y).significand, *by_zero = is_zero(b, y.significand);
    IrValue *zero = constant_at(b, 0, 0);
    IrValue *quotient = refine(b, n.significand, divisor, zero, as_double(b, y.significand));
    n.significand = build_select(b, y.is_infinite, zero, quotient);
    n.exponent = build_binary(b, IR_SUB, n.exponent, y.exponent);
    n.is_negative = build_binary(b, IR_XOR, x.is_negative, y.is_negative);
    n.is_infinite = either(b, x.is_infinite, by_zero);
    IrValue *are_zeros = both(b, is_zero(b, x.significand), by_zero);
    IrValue *is_invalid = either(b, are_zeros, both(b, x.is_infinite, y.is_infinite));
    n.is_nan = either(b, either(b, x.is_nan, y.is_nan), is_invalid);
    return n;
}

static Number square_root(Builder *b, Number x)
{
    enum { ADDED_BITS = 108 };
    Number n = moved(b, widened(b, x), ADDED_BITS);
    IrValue *goal = wide(b, IR_SHL, n.significand, build_with(b, IR_AND, n.exponent, 1));
    IrValue *root = float_square_root(b, TYPE_F64, 0, as_double(b, goal));
    IrValue *first =
        integer_from_float(b, float_scale(b, TYPE_F64, root, 1 - 0x1p-48), TYPE_F64, BITS, false);
    IrValue *exact = refine(b, goal, NULL, first, float_scale(b, TYPE_F64, root, 2));
    IrValue *is_nothing = is_zero(b, x.significand);
    n.significand = build_select(b, is_nothing, x.significand, exact);
    n.exponent = build_with(b, IR_ASHR, n.exponent, 1);
    n.is_nan = either(b, x.is_nan, both(b, x.is_negative, build_not(b, is_nothing)));
    return n;
}

/* Signed integers in the order of the numbers, with both zeros equal. */
static IrValue *rank(Builder *b, IrValue *x)
{
    IrValue *is_negative = has_top_bit(b, x);
    return negated_if(b, is_negative, magnitude(b, x));
}

IrValue *quad_compare(Builder *b, Predicate predicate, IrValue *x, IrValue *y)
{
    static const uint8_t on_ranks[] = {
        [FCMP_OEQ] = ICMP_EQ,  [FCMP_OGT] = ICMP_SGT, [FCMP_OGE] = ICMP_SGE, [FCMP_OLT] = ICMP_SLT,
        [FCMP_OLE] = ICMP_SLE, [FCMP_ONE] = ICMP_NE,  [FCMP_ORD] = 0};
    unsigned ordered = predicate & ~WHEN_UNORDERED;
    IrValue *first = rank(b, x), *x_is_nan = unpack(b, x).is_nan;
    IrValue *holds = on_ranks[ordered] ? compared(b, on_ranks[ordered], first, rank(b, y))
                                       : build_const(b, TYPE_I1, ordered == FCMP_ORD);
    IrValue *is_unordered = either(b, x_is_nan, unpack(b, y).is_nan);
    return predicate & WHEN_UNORDERED ? either(b, holds, is_unordered)
                                      : both(b, holds, build_not(b, is_unordered));
}

/* -0 counts as less than +0.  Of a number and a NaN, either may be asked for. */
static IrValue *extreme(Builder *b, bool is_least, bool prefers_nan, IrValue *x, IrValue *y)
{
    IrValue *beats = quad_compare(b, is_least ? FCMP_OLT : FCMP_OGT, x, y);
    IrValue *has_sign = has_top_bit(b, is_least ? x : y);
    IrValue *wins = either(b, beats, both(b, quad_compare(b, FCMP_OEQ, x, y), has_sign));
    return build_select(b, either(b, wins, unpack(b, prefers_nan ? x : y).is_nan), x, y);
}

IrValue *quad_binary(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    enum { GUARD_BITS = BITS - FRACTION_BITS - 3 };
    if (op == IR_FMIN || op == IR_FMAX)
        return extreme(b, op == IR_FMIN, false, x, y);
    Number first = unpack(b, x), second = unpack(b, y);
    if (op == IR_FSUB)
        second.is_negative = build_not(b, second.is_negative);
    if (op == IR_FADD || op == IR_FSUB) {
        first = moved(b, first, GUARD_BITS);
        return pack(b, add(b, first, moved(b, second, GUARD_BITS)));
    }
    first = normalised(b, first);
    second = normalised(b, second);
    return pack(b,
                op == IR_FMUL ? narrowed(b, multiply(b, first, second)) : divide(b, first, second));
}

static IrValue *fused_multiply_add(Builder *b, IrValue *const *operands)
{
    Number n[3];
    for (unsigned i = 0; i < 3; i++)
        n[i] = normalised(b, unpack(b, operands[i]));
    Number product = moved(b, multiply(b, n[0], n[1]), -2);
    return pack(b, add(b, product, moved(b, widened(b, n[2]), BITS - 2)));
}

/* Two bits are kept after the point: a half, and a sticky bit. */
static IrValue *round_to_whole(Builder *b, Intrinsic function, IrValue *x)
{
    Number n = moved(b, unpack(b, x), 2);
    IrValue *places = build_negate(b, build_with(b, IR_ADD, n.exponent, 2));
    IrValue *quarters = shift_out(b, n.significand, places), *added;
    if (function == INTRINSIC_FLOOR || function == INTRINSIC_CEIL) {
        IrValue *grows = function == INTRINSIC_FLOOR ? n.is_negative : build_not(b, n.is_negative);
        added = build_with(b, IR_AND, integer_resize(b, grows, 1, 32, true), 3);
    } else if (function == INTRINSIC_TRUNC || function == INTRINSIC_ROUND) {
        added = build_i32(b, function == INTRINSIC_ROUND ? 2 : 0);
    } else {
        IrValue *is_odd =
            build_with(b, IR_AND, build_with(b, IR_LSHR, build_low(b, quarters), 2), 1);
        added = build_with(b, IR_ADD, is_odd, 1);
    }
    n.significand = shifted(b, IR_LSHR, wide(b, IR_ADD, quarters, resized(b, added, BITS)), 2);
    n.exponent = build_negate(b, build_with(b, IR_SMIN, places, 0));
    return pack(b, n);
}

static IrValue *split_off_exponent(Builder *b, IrValue *x, bool gives_exponent)
{
    Number n = normalised(b, unpack(b, x));
    IrValue *is_special = either(b, n.is_infinite, n.is_nan);
    IrValue *has_none = either(b, is_special, is_zero(b, n.significand));
    IrValue *exponent = build_with(b, IR_ADD, n.exponent, BITS);
    if (gives_exponent)
        return build_select(b, has_none, build_i32(b, 0), exponent);
    n.exponent = build_i32(b, (uint32_t)-BITS);
    return pack(b, n);
}

IrValue *quad_function(Builder *b, Intrinsic function, IrValue *const *operands)
{
    IrValue *x = operands[0];
    switch (function) {
    case INTRINSIC_FABS:
        return magnitude(b, x);
    case INTRINSIC_COPYSIGN: {
        IrValue *size = magnitude(b, x);
        return with_sign(b, quad, size, has_top_bit(b, operands[1]));
    }
    case INTRINSIC_CANONICALIZE:
        return pack(b, unpack(b, x));
    case INTRINSIC_FMA:
    case INTRINSIC_FMULADD:
        return fused_multiply_add(b, operands);
    case INTRINSIC_SQRT:
        return pack(b, square_root(b, normalised(b, unpack(b, x))));
    case INTRINSIC_MINNUM:
    case INTRINSIC_MINIMUMNUM:
    case INTRINSIC_MINIMUM:
        return extreme(b, true, function == INTRINSIC_MINIMUM, x, operands[1]);
    case INTRINSIC_MAXNUM:
    case INTRINSIC_MAXIMUMNUM:
    case INTRINSIC_MAXIMUM:
        return extreme(b, false, function == INTRINSIC_MAXIMUM, x, operands[1]);
    case INTRINSIC_FLOOR:
    case INTRINSIC_CEIL:
    case INTRINSIC_TRUNC:
    case INTRINSIC_RINT:
    case INTRINSIC_NEARBYINT:
    case INTRINSIC_ROUNDEVEN:
    case INTRINSIC_ROUND:
        return round_to_whole(b, function, x);
    case INTRINSIC_LDEXP: {
        Number n = unpack(b, x);
        n.exponent = build_binary(b, IR_ADD, n.exponent, clamped(b, operands[1], -65536, 65536));
        return pack(b, n);
    }
    case INTRINSIC_FREXP_MANT:
    case INTRINSIC_FREXP_EXP:
        return split_off_exponent(b, x, function == INTRINSIC_FREXP_EXP);
    default:
        return NULL;
    }
}

/* The classes of llvm.is.fpclass: two of NaN, and then from negative to positive infinity. */
IrValue *quad_is(Builder *b, IrValue *x, unsigned classes)
{
    Number n = unpack(b, x);
    IrValue *top = build_with(b, IR_LSHR, build_extract(b, n.significand, 3, 1), 15);
    IrValue *size = build_with(b, IR_ADD, build_with(b, IR_LSHR, top, 1), 1);
    IrValue *is_empty = is_zero(b, n.significand);
    size = build_select(b, is_empty, build_i32(b, 0), size);
    size = build_select(b, n.is_infinite, build_i32(b, 3), size);
    IrValue *if_negative = build_binary(b, IR_SUB, build_i32(b, 5), size);
    IrValue *class = build_select(b, n.is_negative, if_negative, build_with(b, IR_ADD, size, 6));
    class = build_select(b, n.is_nan, build_with(b, IR_AND, top, 1), class);
    return integer_resize(b, build_binary(b, IR_LSHR, build_i32(b, classes), class), 32, 1, false);
}

IrValue *quad_from_float(Builder *b, IrValue *x, TypeId from)
{
    return pack(b, unpack_from(b, layouts[from], x));
}

IrValue *quad_to_float(Builder *b, IrValue *x, TypeId to)
{
    return pack_as(b, layouts[to], unpack(b, x));
}

IrValue *quad_from_integer(Builder *b, IrValue *x, unsigned bits, bool is_signed)
{
    IrValue *never = build_const(b, TYPE_I1, 0);
    x = integer_clean(b, x, bits, is_signed);
    x = integer_resize(b, x, 32 * dwords_for(bits), MAX(32 * dwords_for(bits), BITS), is_signed);
    IrValue *is_negative = is_signed ? has_top_bit(b, x) : never;
    IrValue *size = negated_if(b, is_negative, x);
    return pack(b, (Number){is_negative, build_i32(b, 0), size, never, never});
}

IrValue *quad_to_integer(Builder *b, IrValue *x, unsigned bits, bool is_signed)
{
    unsigned width = MAX(32 * dwords_for(bits), BITS);
    Number n = unpack(b, x);
    IrValue *size = resized(b, n.significand, width);
    size = wide(b, IR_LSHR, size, clamped(b, build_negate(b, n.exponent), 0, BITS - 1));
    size = wide(b, IR_SHL, size, clamped(b, n.exponent, 0, (int)width - 1));
    IrValue *most = shifted(b, IR_LSHR, integer_constant(b, width, -1), width - bits + is_signed);
    IrValue *least = wide(b, IR_XOR, most, integer_constant(b, width, -1));
    IrValue *bound = build_select(b, n.is_negative, least, most);
    IrValue *overflows =
        build_compare_with(b, ICMP_SGE, n.exponent, bits - is_signed - FRACTION_BITS);
    IrValue *result = is_signed ? negated_if(b, n.is_negative, size) : size;
    result = build_select(b, overflows, bound, result);
    IrValue *gives_zero = is_signed ? n.is_nan : either(b, n.is_nan, n.is_negative);
    result = build_select(b, gives_zero, integer_constant(b, width, 0), result);
    return integer_resize(b, result, width, bits, false);
}
