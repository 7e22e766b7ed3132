/* Conversions between floating-point formats, and to and from integers, each rounded once. */
#include <math.h>

#include "lower/scalar/scalar.h"

static IrValue *unary(Builder *b, Opcode opcode, IrValue *value)
{
    return build_machine(b, opcode, VALUES(value));
}

/* What to add before the low half is dropped.  To nearest even, that is just under half a unit and
 * the unit's own bit.  Away from zero, it is just under a unit. */
static IrValue *bf16_increment(Builder *b, IrValue *value, IrValue *unit)
{
    IrValue *rounding = build_with(b, IR_AND, current_rounding(b), 3);
    IrValue *outwards = build_with(b, IR_ADD, build_with(b, IR_LSHR, value, 31), ROUND_UP);
    IrValue *none = build_i32(b, 0);
    IrValue *most = build_i32(b, 0xffff);
    IrValue *directed = build_select(b, build_compare(b, ICMP_EQ, rounding, outwards), most, none);
    IrValue *nearest = build_with(b, IR_ADD, unit, 0x7fff);
    return build_select(b, build_compare_with(b, ICMP_EQ, rounding, ROUND_TO_NEAREST), nearest,
                        directed);
}

static IrValue *round_to_bf16(Builder *b, IrValue *value)
{
    enum { QUIET_BIT = 0x400000 };
    bool is_dynamic = b->legal->mode.has_dynamic_rounding;
    if (isa_has_opcode(b->target, OP_V_CVT_PK_BF16_F32) && !is_dynamic)
        return build_machine(b, OP_V_CVT_PK_BF16_F32, VALUES(value, value));
    IrValue *unit = build_with(b, IR_AND, build_with(b, IR_LSHR, value, 16), 1);
    IrValue *rounded = is_dynamic
                           ? build_binary(b, IR_ADD, value, bf16_increment(b, value, unit))
                           : build_with(b, IR_ADD, build_binary(b, IR_ADD, value, unit), 0x7fff);
    IrValue *is_nan = build_float_compare(b, FCMP_UNO, TYPE_F32, value, value);
    return build_with(b, IR_LSHR,
                      build_select(b, is_nan, build_with(b, IR_OR, value, QUIET_BIT), rounded), 16);
}

/* Rounds in the current mode, and steps back if that went away from zero. */
static IrValue *towards_zero(Builder *b, IrValue *value, TypeId from, TypeId to, IrValue **widened)
{
    IrValue *rounded = float_convert(b, value, from, to);
    *widened = float_convert(b, rounded, to, from);
    IrValue *magnitude = build_fabs(b, from, value);
    IrValue *went_out =
        build_float_compare(b, FCMP_OGT, from, build_fabs(b, from, *widened), magnitude);
    return build_binary(b, IR_SUB, rounded, integer_resize(b, went_out, 1, 32, false));
}

/* Rounds f64 to f32 towards zero and sets the last bit if that lost anything.  Rounding this to a
 * narrower format gives what one rounding would have. */
static IrValue *round_to_odd(Builder *b, IrValue *value)
{
    IrValue *back, *truncated = towards_zero(b, value, TYPE_F64, TYPE_F32, &back);
    IrValue *is_inexact = build_float_compare(b, FCMP_ONE, TYPE_F64, back, value);
    return build_binary(b, IR_OR, truncated, integer_resize(b, is_inexact, 1, 32, false));
}

/* Rounds towards zero, and then steps away from it if that lost something in the given direction.
 */
IrValue *float_convert_rounding(Builder *b, IrValue *value, TypeId from, TypeId to,
                                Rounding rounding)
{
    if (rounding == ROUND_TO_NEAREST) {
        bool was_dynamic = b->legal->mode.has_dynamic_rounding;
        b->legal->mode.has_dynamic_rounding |= b->legal->mode.changes;
        IrValue *saved = begin_rounding_to_nearest(b), *result = float_convert(b, value, from, to);
        restore_rounding(b, saved);
        b->legal->mode.has_dynamic_rounding = was_dynamic;
        return result;
    }
    IrValue *unused,
        *truncated =
            from == TYPE_F32 && to == TYPE_F16
                ? build_with(b, IR_AND,
                             build_machine(b, OP_V_CVT_PK_RTZ_F16_F32, VALUES(value, value)),
                             0xffff)
                : towards_zero(b, value, from, to, &unused);
    if (rounding == ROUND_TO_ZERO)
        return truncated;
    IrValue *falls_short = build_float_compare(b, rounding == ROUND_UP ? FCMP_OLT : FCMP_OGT, from,
                                               float_convert(b, truncated, to, from), value);
    return build_binary(b, IR_ADD, truncated, integer_resize(b, falls_short, 1, 32, false));
}

IrValue *float_convert(Builder *b, IrValue *value, TypeId from, TypeId to)
{
    if (from == to)
        return value;
    if (from == TYPE_F16 && value->op == IR_CONST && to != TYPE_BF16)
        return build_float_const(b, to, float_const_value(from, value));
    if (from == TYPE_F16)
        value = unary(b, OP_V_CVT_F32_F16, value);
    else if (from == TYPE_BF16)
        value = build_with(b, IR_SHL, value, 16);
    else if (from == TYPE_F64)
        value = to == TYPE_F32 ? unary(b, OP_V_CVT_F32_F64, value) : round_to_odd(b, value);

    if (to == TYPE_F32)
        return value;
    if (to == TYPE_BF16)
        return round_to_bf16(b, value);
    return unary(b, to == TYPE_F16 ? OP_V_CVT_F16_F32 : OP_V_CVT_F64_F32, value);
}

IrValue *float_compare(Builder *b, Predicate predicate, TypeId type, IrValue *x, IrValue *y)
{
    TypeId via = computing_type(b, type);
    y = float_convert(b, y, type, via);
    return build_float_compare(b, predicate, via, float_convert(b, x, type, via), y);
}

static IrValue *from_dword(Builder *b, IrValue *value, bool is_signed, TypeId to)
{
    if (to == TYPE_F64)
        return unary(b, is_signed ? OP_V_CVT_F64_I32 : OP_V_CVT_F64_U32, value);
    return unary(b, is_signed ? OP_V_CVT_F32_I32 : OP_V_CVT_F32_U32, value);
}

static IrValue *from_pair_to_f64(Builder *b, IrValue *value, bool is_signed)
{
    IrValue *high = from_dword(b, build_high(b, value), is_signed, TYPE_F64);
    IrValue *low = from_dword(b, build_low(b, value), false, TYPE_F64);
    return build_fma(b, TYPE_F64, high, build_float_const(b, TYPE_F64, 0x1p32), low);
}

/* Converts the leading `kept` bits, with the last one set if any below them is. */
static IrValue *from_leading_bits(Builder *b, IrValue *value, unsigned count, unsigned kept,
                                  TypeId to)
{
    unsigned bits = 32 * count, rest = bits - 32 * kept;
    IrValue *upper = build_extract(b, value, kept, count - kept);
    IrValue *zeros = build_low(b, integer_count_zeros(b, rest, upper, true, true));
    value = integer_binary(b, IR_SHL, bits, 0, value, integer_resize(b, zeros, 32, bits, false));
    IrValue *dropped = build_i32(b, 0);
    for (unsigned i = 0; i < count - kept; i++)
        dropped = build_binary(b, IR_OR, dropped, build_extract(b, value, i, 1));
    IrValue *sticky = integer_resize(b, build_with(b, IR_UMIN, dropped, 1), 32, 32 * kept, false);
    IrValue *leading = build_binary(b, IR_OR, build_extract(b, value, count - kept, kept), sticky);
    IrValue *converted =
        kept == 1 ? from_dword(b, leading, false, to) : from_pair_to_f64(b, leading, false);
    return float_op(b, FLOAT_LDEXP, to,
                    VALUES(converted, build_binary(b, IR_SUB, build_i32(b, rest), zeros)));
}

IrValue *float_from_integer(Builder *b, IrValue *value, unsigned bits, bool is_signed, TypeId to)
{
    if (bits == 1) {
        IrValue *one = to == TYPE_BF16 ? build_i32(b, is_signed ? 0xbf80 : 0x3f80)
                                       : build_float_const(b, to, is_signed ? -1 : 1);
        return build_select(b, value, one, build_const(b, to, 0));
    }
    value = integer_clean(b, value, bits, is_signed);
    unsigned count = dwords_for(bits);
    if (count == 2 && (is_signed ? sign_extended_from(b, value) : zero_extended_from(b, value)))
        return float_from_integer(b, build_low(b, value), 32, is_signed, to);

    Known known = known_bits(value);
    if (to == TYPE_F16 && count == 1 && value->is_divergent &&
        target_has(b->target, FEATURE_16_BIT_ALU) &&
        (is_signed ? known.sign_bits > 16 : known.maximum <= UINT16_MAX))
        return unary(b, is_signed ? OP_V_CVT_F16_I16 : OP_V_CVT_F16_U16, value);

    /* What f32 rounds overflows f16 anyway, but bf16 would round it again.  A magnitude must not be
     * rounded up or down before it has its sign. */
    bool needs_sign = is_signed && count > 1 && b->legal->mode.has_dynamic_rounding;
    TypeId via =
        to == TYPE_F64 || (to == TYPE_BF16 && bits > 24) || needs_sign ? TYPE_F64 : TYPE_F32;
    if (count == 1)
        return float_convert(b, from_dword(b, value, is_signed, via), via, to);
    if (count == 2 && to == TYPE_F64)
        return from_pair_to_f64(b, value, is_signed);
    if (needs_sign && to == TYPE_F64)
        build_fail(b,
                   "a signed integer of over 64 bits converts to double only with round.tonearest");
    IrValue *result = from_leading_bits(b, is_signed ? integer_abs(b, 32 * count, value) : value,
                                        count, to == TYPE_F64 ? 2 : 1, via);
    if (is_signed)
        result = float_copy_sign(
            b, via, result, build_extract(b, value, count - type_dwords(via), type_dwords(via)));
    return float_convert(b, result, via, to);
}

static IrValue *to_dword(Builder *b, IrValue *value, TypeId from, bool is_signed)
{
    if (from == TYPE_F64)
        return unary(b, is_signed ? OP_V_CVT_I32_F64 : OP_V_CVT_U32_F64, value);
    /* A driver's own expansion of a uniform division: the rest of it suits the scalar unit. */
    if (!is_signed && !value->is_divergent && value->op == IR_FMUL &&
        is_machine_op(value->operands[0], OP_V_RCP_F32))
        return build_pure(
            b, (Recipe){IR_MACHINE, TYPE_I32, OP_V_CVT_U32_F32, IR_KEEP_SCALAR, VALUES(value)});
    return unary(b, is_signed ? OP_V_CVT_I32_F32 : OP_V_CVT_U32_F32, value);
}

/* Peels off a dword at a time, from the highest.  Each step is exact. */
static IrValue *to_dwords(Builder *b, IrValue *magnitude, TypeId from, unsigned count)
{
    IrValue **dwords = arena_array_raw(b->arena, IrValue *, count);
    for (unsigned i = count - 1; i > 0; i--) {
        IrValue *scaled = float_op(b, FLOAT_LDEXP, from, VALUES(magnitude, build_i32(b, -32 * i)));
        IrValue *digit = float_op(b, FLOAT_TRUNC, from, VALUES(scaled));
        dwords[i] = to_dword(b, digit, from, false);
        if (i == 1)
            magnitude = build_fma(b, from, digit, build_float_const(b, from, -0x1p32), magnitude);
        else
            magnitude =
                build_float(b, IR_FSUB, from, 0, magnitude,
                            float_op(b, FLOAT_LDEXP, from, VALUES(digit, build_i32(b, 32 * i))));
    }
    dwords[0] = to_dword(b, magnitude, from, false);
    return build_collect(b, count, dwords);
}

/* The high dword is rounded down, so the low one is positive whatever the sign. */
static IrValue *double_to_pair(Builder *b, IrValue *value, bool is_signed)
{
    IrValue *whole = float_op(b, FLOAT_TRUNC, TYPE_F64, VALUES(value));
    IrValue *scaled = float_op(b, FLOAT_LDEXP, TYPE_F64, VALUES(whole, build_i32(b, -32u)));
    IrValue *high = float_op(b, FLOAT_FLOOR, TYPE_F64, VALUES(scaled));
    IrValue *low = build_fma(b, TYPE_F64, high, build_float_const(b, TYPE_F64, -0x1p32), whole);
    low = to_dword(b, low, TYPE_F64, false);
    return build_pair(b, low, to_dword(b, high, TYPE_F64, is_signed));
}

/* A result that is out of range is poison, but kernels rely on what llc makes of it.  That converts
 * to 16 or 32 bits, which saturates; for a type narrower than those it converts as signed, and
 * truncates.  So a negative number wraps in an unsigned byte, but gives 0 in an unsigned short. */
IrValue *integer_from_float(Builder *b, IrValue *value, TypeId from, unsigned bits, bool is_signed)
{
    bool converts_as_signed = is_signed || (bits < 32 && bits != 16);
    if (from == TYPE_F16 && bits <= 16 && target_has(b->target, FEATURE_16_BIT_ALU)) {
        value = unary(b, converts_as_signed ? OP_V_CVT_I16_F16 : OP_V_CVT_U16_F16, value);
        return integer_resize(b, value, 16, bits, false);
    }
    TypeId via = from == TYPE_F64 ? from : TYPE_F32;
    value = float_convert(b, value, from, via);
    if (bits <= 32 || from == TYPE_F16)
        return integer_resize(b, to_dword(b, value, via, converts_as_signed), 32, bits, is_signed);
    if (via == TYPE_F64 && bits <= 64)
        return double_to_pair(b, value, is_signed || bits < 64);
    if (!is_signed)
        return to_dwords(b, value, via, dwords_for(bits));
    IrValue *magnitude = to_dwords(b, build_fabs(b, via, value), via, dwords_for(bits));
    IrValue *sign = build_with(b, IR_ASHR, build_extract(b, value, type_dwords(via) - 1, 1), 31);
    sign = integer_resize(b, sign, 32, bits, true);
    return integer_binary(b, IR_SUB, bits, 0, integer_binary(b, IR_XOR, bits, 0, magnitude, sign),
                          sign);
}

IrValue *integer_from_float_saturated(Builder *b, IrValue *value, TypeId from, unsigned bits,
                                      bool is_signed)
{
    TypeId via = from == TYPE_F64 ? from : TYPE_F32;
    value = float_convert(b, value, from, via);
    if (bits <= 32) { /* The instruction saturates, and gives 0 for NaN. */
        IrValue *result = to_dword(b, value, via, is_signed);
        uint64_t most = low_mask(bits - is_signed);
        if (bits < 32 && is_signed)
            result = build_with(b, IR_SMIN, build_with(b, IR_SMAX, result, ~most), most);
        else if (bits < 32)
            result = build_with(b, IR_UMIN, result, most);
        return integer_resize(b, result, 32, bits, false);
    }
    double bound = ldexp(1, (int)(bits - is_signed));
    IrValue *most = integer_shift(b, IR_LSHR, bits, integer_constant(b, bits, -1), is_signed);
    IrValue *least = integer_binary(b, IR_XOR, bits, 0, most, integer_constant(b, bits, -1));
    IrValue *result = integer_from_float(b, value, via, bits, is_signed);
    result = build_select(
        b, build_float_compare(b, FCMP_OGE, via, value, build_float_const(b, via, bound)), most,
        result);
    result = build_select(b,
                          build_float_compare(b, FCMP_OLE, via, value,
                                              build_float_const(b, via, is_signed ? -bound : 0)),
                          least, result);
    IrValue *zero = integer_constant(b, bits, 0);
    return build_select(b, build_float_compare(b, FCMP_UNO, via, value, value), zero, result);
}
