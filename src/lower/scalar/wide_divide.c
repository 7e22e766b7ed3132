/* Division by a constant where the quotient is exact, and of integers wider than 64 bits.
 * Both become multiplications (Granlund and Montgomery, PLDI 1994).
 */
#include "lower/scalar/scalar.h"

enum { MOST_DWORDS = WIDEST_CONSTANT_DIVISION / 32 };

/* A constant, from its lowest dword on.  The spare one holds what a shift carries out. */
typedef struct {
    unsigned count;
    uint32_t dwords[MOST_DWORDS + 1];
} Number;

static bool read_number(Builder *b, IrValue *value, Number *number)
{
    *number = (Number){value_dwords(value)};
    if (number->count > MOST_DWORDS || (value->op != IR_CONST && value->op != IR_COLLECT))
        return false;
    for (unsigned i = 0; i < number->count; i++) {
        const IrValue *dword = build_extract(b, value, i, 1);
        if (dword->op != IR_CONST && dword->op != IR_UNDEF)
            return false;
        number->dwords[i] = (uint32_t)dword->bits;
    }
    return true;
}

static IrValue *build_number(Builder *b, const Number *number)
{
    IrValue *dwords[MOST_DWORDS];
    for (unsigned i = 0; i < number->count; i++)
        dwords[i] = build_i32(b, number->dwords[i]);
    return build_collect(b, number->count, dwords);
}

static bool bit_of(const Number *number, unsigned index)
{
    return number->dwords[index / 32] >> index % 32 & 1;
}

static unsigned width_of(const Number *number)
{
    unsigned width = 32 * number->count;
    while (width && !bit_of(number, width - 1))
        width--;
    return width;
}

/* Of a number other than zero. */
static unsigned zeros_of(const Number *number)
{
    unsigned zeros = 0;
    while (!bit_of(number, zeros))
        zeros++;
    return zeros;
}

static void shift_in(Number *number, bool bit)
{
    for (unsigned i = number->count + 1; i-- > 0;)
        number->dwords[i] = number->dwords[i] << 1 | (i ? number->dwords[i - 1] >> 31 : bit);
}

/* Returns whether that borrows. */
static bool subtract(Number *x, const Number *y)
{
    bool borrows = false;
    for (unsigned i = 0; i <= x->count; i++) {
        uint64_t difference = (uint64_t)x->dwords[i] - y->dwords[i] - borrows;
        x->dwords[i] = (uint32_t)difference;
        borrows = difference >> 32;
    }
    return borrows;
}

/* Returns whether it was negative. */
static bool take_magnitude(Number *number)
{
    Number negated = {number->count};
    if (!bit_of(number, 32 * number->count - 1))
        return false;
    subtract(&negated, number);
    negated.dwords[number->count] = 0;
    *number = negated;
    return true;
}

/* 2 to the `power`, over a divisor that is no power of two, rounded up. */
static Number reciprocal_of(const Number *divisor, unsigned power)
{
    Number quotient = {divisor->count}, rest = {divisor->count, {1}};
    for (unsigned i = 0; i < power; i++) {
        shift_in(&rest, false);
        Number less = rest;
        bool fits = !subtract(&less, divisor);
        if (fits)
            rest = less;
        shift_in(&quotient, fits);
    }
    for (unsigned i = 0; ++quotient.dwords[i] == 0;)
        i++;
    return quotient;
}

/* The multiplier has one bit more than x: add x, halving on the way so that nothing overflows. */
static IrValue *divide_magnitudes(Builder *b, IrValue *x, const Number *divisor)
{
    unsigned bits = 32 * divisor->count, width = width_of(divisor);
    if (zeros_of(divisor) == width - 1)
        return integer_shift(b, IR_LSHR, bits, x, width - 1);
    Number multiplier = reciprocal_of(divisor, bits + width);
    IrValue *high = wide_multiply_high(b, x, build_number(b, &multiplier));
    IrValue *half = integer_shift(b, IR_LSHR, bits, wide_binary(b, IR_SUB, x, high), 1);
    return integer_shift(b, IR_LSHR, bits, wide_binary(b, IR_ADD, half, high), width - 1);
}

static IrValue *negated(Builder *b, IrValue *x)
{
    unsigned bits = 32 * value_dwords(x);
    return integer_binary(b, IR_SUB, bits, 0, integer_constant(b, bits, 0), x);
}

/* Rounds towards zero. */
static IrValue *divide_by_magnitude(Builder *b, IrValue *x, const Number *divisor)
{
    unsigned bits = 32 * divisor->count, zeros = zeros_of(divisor);
    if (width_of(divisor) == 1)
        return x;
    IrValue *sign = integer_shift(b, IR_ASHR, bits, x, bits - 1);
    if (zeros == width_of(divisor) - 1) {
        IrValue *bias = integer_shift(b, IR_LSHR, bits, sign, bits - zeros);
        return integer_shift(b, IR_ASHR, bits, wide_binary(b, IR_ADD, x, bias), zeros);
    }
    IrValue *magnitude = divide_magnitudes(b, integer_abs(b, bits, x), divisor);
    return wide_binary(b, IR_SUB, wide_binary(b, IR_XOR, magnitude, sign), sign);
}

IrValue *wide_divide_by_constant(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    Number divisor;
    ENSURE(b->func->job, read_number(b, y, &divisor)); /* prepare_expand() takes the others. */
    unsigned bits = 32 * divisor.count;
    bool is_signed = op == IR_SDIV || op == IR_SREM;
    bool is_negative = is_signed && take_magnitude(&divisor);
    if (width_of(&divisor) == 0)
        return integer_constant(b, bits, 0);
    if (op == IR_UREM && zeros_of(&divisor) == width_of(&divisor) - 1) {
        subtract(&divisor, &(Number){divisor.count, {1}});
        return wide_binary(b, IR_AND, x, build_number(b, &divisor));
    }
    IrValue *quotient = (is_signed ? divide_by_magnitude : divide_magnitudes)(b, x, &divisor);
    if (op == IR_SDIV || op == IR_UDIV)
        return is_negative ? negated(b, quotient) : quotient;
    return wide_binary(b, IR_SUB, x, wide_binary(b, IR_MUL, quotient, build_number(b, &divisor)));
}

/* Each of Newton's steps doubles the bits that are right, and an odd number is its own inverse in
 * three.  The builder folds it all. */
static IrValue *inverse_of(Builder *b, IrValue *odd)
{
    unsigned bits = 32 * value_dwords(odd);
    IrValue *inverse = odd, *two = integer_constant(b, bits, 2);
    for (unsigned right = 3; right < bits; right *= 2) {
        IrValue *product = integer_binary(b, IR_MUL, bits, 0, odd, inverse);
        inverse = integer_binary(b, IR_MUL, bits, 0, inverse,
                                 integer_binary(b, IR_SUB, bits, 0, two, product));
    }
    return inverse;
}

IrValue *integer_divide_exactly(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    Number divisor;
    if (!read_number(b, y, &divisor) || width_of(&divisor) == 0)
        return NULL;
    unsigned bits = 32 * divisor.count, zeros = zeros_of(&divisor);
    IrOp shift = op == IR_SDIV ? IR_ASHR : IR_LSHR;
    IrValue *inverse = inverse_of(b, integer_shift(b, shift, bits, y, zeros));
    return integer_binary(b, IR_MUL, bits, 0, integer_shift(b, shift, bits, x, zeros), inverse);
}
