/* Fixed-point products and quotients, and the carry-less product.
 *
 * The IR leaves the direction of rounding open.  Like llc, these round down.
 */
#include "lower/scalar/scalar.h"

static IrValue *largest(Builder *b, FixedPoint format, unsigned wide)
{
    IrValue *ones = integer_constant(b, wide, -1);
    return integer_shift(b, IR_LSHR, wide, ones, wide - format.bits + format.is_signed);
}

/* From an exact result of `wide` bits. */
static IrValue *narrow(Builder *b, FixedPoint format, unsigned wide, IrValue *exact)
{
    if (format.saturates) {
        IrValue *most = largest(b, format, wide);
        IrValue *least = integer_binary(b, IR_XOR, wide, 0, most, integer_constant(b, wide, -1));
        IrValue *is_above =
            integer_compare(b, format.is_signed ? ICMP_SGT : ICMP_UGT, wide, exact, most);
        exact = build_select(b, is_above, most, exact);
        if (format.is_signed)
            exact = build_select(b, integer_compare(b, ICMP_SLT, wide, exact, least), least, exact);
    }
    return integer_resize(b, exact, wide, format.bits, false);
}

IrValue *fixed_point_multiply(Builder *b, FixedPoint format, IrValue *x, IrValue *y)
{
    unsigned wide = 2 * format.bits;
    x = integer_resize(b, x, format.bits, wide, format.is_signed);
    y = integer_resize(b, y, format.bits, wide, format.is_signed);
    IrValue *product = integer_binary(b, IR_MUL, wide, 0, x, y);
    return narrow(
        b, format, wide,
        integer_shift(b, format.is_signed ? IR_ASHR : IR_LSHR, wide, product, format.scale));
}

/* (x << scale) / y, of magnitudes.  Past 64 bits, the places after the point come one at a time. */
static IrValue *divide_scaled(Builder *b, FixedPoint format, unsigned wide, IrValue *x, IrValue *y,
                              IrValue **is_inexact)
{
    unsigned at_once = MIN(format.scale, 64 - format.bits), bits = format.bits + at_once;
    x = integer_shift(b, IR_SHL, bits, integer_resize(b, x, format.bits, bits, false), at_once);
    y = integer_resize(b, y, format.bits, bits, false);
    IrValue *quotient =
        integer_resize(b, integer_binary(b, IR_UDIV, bits, 0, x, y), bits, wide, false);
    IrValue *rest = integer_resize(b, integer_binary(b, IR_UREM, bits, 0, x, y), bits, wide, false);
    y = integer_resize(b, y, bits, wide, false);
    for (unsigned place = at_once; place < format.scale; place++) {
        rest = integer_shift(b, IR_SHL, wide, rest, 1);
        IrValue *fits = integer_compare(b, ICMP_UGE, wide, rest, y);
        rest = build_select(b, fits, integer_binary(b, IR_SUB, wide, 0, rest, y), rest);
        quotient = integer_shift(b, IR_SHL, wide, quotient, 1);
        quotient =
            integer_binary(b, IR_OR, wide, 0, quotient, integer_resize(b, fits, 1, wide, false));
    }
    *is_inexact = integer_compare(b, ICMP_NE, wide, rest, integer_constant(b, wide, 0));
    return quotient;
}

IrValue *fixed_point_divide(Builder *b, FixedPoint format, IrValue *x, IrValue *y)
{
    unsigned bits = format.bits, wide = bits + format.scale + 1;
    IrValue *is_inexact;
    if (bits > 64)
        build_fail(b, "fixed-point division takes at most 64 bits");
    if (!format.is_signed)
        return narrow(b, format, wide, divide_scaled(b, format, wide, x, y, &is_inexact));
    IrValue *signs = integer_binary(b, IR_XOR, bits, 0, x, y);
    IrValue *is_negative = integer_compare(b, ICMP_SLT, bits, signs, integer_constant(b, bits, 0));
    IrValue *dividend = integer_abs(b, bits, x);
    IrValue *magnitude =
        divide_scaled(b, format, wide, dividend, integer_abs(b, bits, y), &is_inexact);
    IrValue *negated =
        integer_binary(b, IR_SUB, wide, 0, integer_resize(b, is_inexact, 1, wide, true), magnitude);
    return narrow(b, format, wide, build_select(b, is_negative, negated, magnitude));
}

IrValue *integer_multiply_without_carry(Builder *b, unsigned bits, IrValue *x, IrValue *y)
{
    enum { WIDEST = 256 };
    if (bits > WIDEST)
        build_fail(b, "a carry-less product takes at most %d bits", WIDEST);
    IrValue *product = integer_constant(b, bits, 0);
    for (unsigned i = 0; i < bits; i++) {
        IrValue *bit = integer_resize(b, integer_shift(b, IR_LSHR, bits, y, i), bits, 1, false);
        IrValue *mask = integer_resize(b, bit, 1, bits, true);
        IrValue *term =
            integer_binary(b, IR_AND, bits, 0, integer_shift(b, IR_SHL, bits, x, i), mask);
        product = integer_binary(b, IR_XOR, bits, 0, product, term);
    }
    return product;
}
