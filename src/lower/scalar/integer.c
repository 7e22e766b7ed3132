/* Integers of any width.  The bits above the width are undefined, and are cleaned only for the
 * operations that look at them; known bits remove most of that again.
 */
#include "lower/scalar/scalar.h"

IrValue *integer_constant(Builder *b, unsigned bits, int64_t value)
{
    if (bits <= 64)
        return build_const(b, bits == 1 ? TYPE_I1 : type_of_dwords(dwords_for(bits)),
                           (uint64_t)value);
    return integer_resize(b, build_i64(b, (uint64_t)value), 64, bits, true);
}

static bool is_extension(Builder *b, IrValue *pair)
{
    return zero_extended_from(b, pair) || sign_extended_from(b, pair);
}

/* Then the whole sum is a single multiply-add. */
static bool has_product(const IrValue *sum)
{
    return sum->op == IR_ADD &&
           (sum->operands[0]->op == IR_MACHINE || sum->operands[1]->op == IR_MACHINE);
}

/* The low dword of a pair, computed in 32 bits where the upper one is likely not to be needed. */
static IrValue *truncate_pair(Builder *b, IrValue *value, unsigned depth)
{
    uint64_t shift;
    if (depth == 0 || value->type != TYPE_I64)
        return build_low(b, value);
    if ((value->op == IR_ADD || value->op == IR_SUB) && !has_product(value) &&
        (is_extension(b, value->operands[0]) || is_extension(b, value->operands[1]))) {
        IrValue *second = truncate_pair(b, value->operands[1], depth - 1);
        return build_binary(b, value->op, truncate_pair(b, value->operands[0], depth - 1), second);
    }
    if (is_machine_op(value, OP_V_MUL_U64)) {
        IrValue *second = truncate_pair(b, value->operands[1], depth - 1);
        return build_binary(b, IR_MUL, truncate_pair(b, value->operands[0], depth - 1), second);
    }
    if (has_constant(value, IR_SHL, &shift))
        return build_with(b, IR_SHL, truncate_pair(b, value->operands[0], depth - 1), shift);
    if (value->is_divergent &&
        (has_constant(value, IR_LSHR, &shift) || has_constant(value, IR_ASHR, &shift))) {
        IrValue *pair = value->operands[0];
        return build_machine(b, OP_V_ALIGNBIT_B32,
                             VALUES(build_high(b, pair), build_low(b, pair), value->operands[1]));
    }
    return build_low(b, value);
}

static IrValue *clean_dword(Builder *b, IrValue *value, unsigned bits, bool is_signed)
{
    if (bits == 32)
        return value;
    return is_signed ? build_signed_field(b, value, 0, bits)
                     : build_with(b, IR_AND, value, low_mask(bits));
}

static IrValue *extend(Builder *b, IrValue *value, unsigned from, unsigned count, bool is_signed)
{
    unsigned top = dwords_for(from) - 1;
    IrValue *highest;
    if (from == 1) {
        IrValue *zero = build_i32(b, 0);
        highest = build_select(b, value, build_i32(b, is_signed ? UINT32_MAX : 1), zero);
    } else {
        highest = clean_dword(b, build_extract(b, value, top, 1), from - 32 * top, is_signed);
    }
    if (count == 1)
        return highest;
    IrValue **dwords = arena_array_raw(b->arena, IrValue *, count);
    for (unsigned i = 0; i < top; i++)
        dwords[i] = build_extract(b, value, i, 1);
    dwords[top] = highest;
    for (unsigned i = top + 1; i < count; i++)
        dwords[i] = is_signed ? build_with(b, IR_ASHR, highest, 31) : build_i32(b, 0);
    return build_collect(b, count, dwords);
}

IrValue *integer_clean(Builder *b, IrValue *value, unsigned bits, bool is_signed)
{
    return bits % 32 ? extend(b, value, bits, dwords_for(bits), is_signed) : value;
}

IrValue *integer_resize(Builder *b, IrValue *value, unsigned from, unsigned to, bool is_signed)
{
    if (to == from)
        return value;
    if (to > from)
        return extend(b, value, from, dwords_for(to), is_signed);
    value = to <= 32 && dwords_for(from) == 2 ? truncate_pair(b, value, 3)
                                              : build_extract(b, value, 0, dwords_for(to));
    return to == 1 ? build_compare_with(b, ICMP_NE, build_with(b, IR_AND, value, 1), 0) : value;
}

static IrValue *mask_binary(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    switch (op) {
    case IR_ADD:
    case IR_SUB:
    case IR_XOR:
        return build_binary(b, IR_XOR, x, y);
    case IR_MUL:
    case IR_AND:
    case IR_UMIN:
    case IR_SMAX:
        return build_binary(b, IR_AND, x, y);
    case IR_OR:
    case IR_UMAX:
    case IR_SMIN:
        return build_binary(b, IR_OR, x, y);
    case IR_UREM:
    case IR_SREM:
        return build_const(b, TYPE_I1, 0);
    default: /* The only shift that is defined is by 0, and the only division by 1. */
        return x;
    }
}

static IrValue *full_binary(Builder *b, IrOp op, uint32_t flags, IrValue *x, IrValue *y)
{
    return value_dwords(x) > 2 ? wide_binary(b, op, x, y) : build_flagged(b, op, flags, x, y);
}

static IrValue *shift(Builder *b, IrOp op, unsigned bits, uint32_t flags, IrValue *x,
                      IrValue *amount)
{
    if (op != IR_SHL)
        x = integer_clean(b, x, bits, op == IR_ASHR);
    return full_binary(b, op, flags, x, amount);
}

IrValue *integer_shift(Builder *b, IrOp op, unsigned bits, IrValue *x, unsigned amount)
{
    return amount ? shift(b, op, bits, 0, x, build_i32(b, amount)) : x;
}

IrValue *integer_binary(Builder *b, IrOp op, unsigned bits, uint32_t flags, IrValue *x, IrValue *y)
{
    if (bits == 1)
        return mask_binary(b, op, x, y);
    bool is_exact = flags & IR_EXACT && (op == IR_SDIV || op == IR_UDIV);
    if (bits % 32)
        flags = 0;
    bool is_signed = op == IR_SDIV || op == IR_SREM || op == IR_SMIN || op == IR_SMAX;
    switch (op) {
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        return shift(b, op, bits, flags, x, clean_dword(b, build_low(b, y), MIN(bits, 32), false));
    case IR_SDIV:
    case IR_SREM:
    case IR_UDIV:
    case IR_UREM: {
        IrValue *divisor = integer_clean(b, y, bits, is_signed);
        IrValue *dividend = integer_clean(b, x, bits, is_signed);
        IrValue *exact = is_exact ? integer_divide_exactly(b, op, dividend, divisor) : NULL;
        return exact ? exact
                     : (bits > 64 ? wide_divide_by_constant : integer_divide)(b, op, dividend,
                                                                              divisor);
    }
    case IR_SMIN:
    case IR_SMAX:
    case IR_UMIN:
    case IR_UMAX: {
        IrValue *second = integer_clean(b, y, bits, is_signed);
        return full_binary(b, op, 0, integer_clean(b, x, bits, is_signed), second);
    }
    case IR_MUL:
        if (bits <= 24 && (x->is_divergent || y->is_divergent) &&
            !(y->op == IR_CONST && is_power_of_two(y->bits)))
            return build_machine(b, OP_V_MUL_U32_U24, VALUES(x, y));
        return full_binary(b, op, flags, x, y);
    default:
        return full_binary(b, op, flags, x, y);
    }
}

IrValue *integer_compare(Builder *b, Predicate predicate, unsigned bits, IrValue *x, IrValue *y)
{
    if (bits == 1 && is_equality(predicate))
        return build_with(b, IR_XOR, build_binary(b, IR_XOR, x, y), predicate == ICMP_EQ);
    bool is_signed = is_signed_predicate(predicate);
    x = integer_clean(b, x, bits, is_signed);
    y = integer_clean(b, y, bits, is_signed);
    return bits > 64 ? wide_compare(b, predicate, x, y) : build_compare(b, predicate, x, y);
}

IrValue *integer_abs(Builder *b, unsigned bits, IrValue *x)
{
    if (bits == 1)
        return x;
    if (bits <= 32) {
        x = integer_clean(b, x, bits, true);
        Known known = known_bits(x);
        if (known.maximum <= INT32_MAX)
            return x;
        IrValue *magnitude = build_binary(b, IR_SMAX, x, build_negate(b, x));
        assume_at_most(magnitude, 1u << (32 - known.sign_bits));
        return magnitude;
    }
    IrValue *sign = integer_shift(b, IR_ASHR, bits, x, bits - 1);
    return full_binary(b, IR_SUB, 0, full_binary(b, IR_XOR, 0, x, sign), sign);
}
