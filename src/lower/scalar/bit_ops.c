/* Counting, reversing and rotating the bits of integers of any width. */
#include "lower/scalar/scalar.h"

IrValue *integer_count_ones(Builder *b, unsigned bits, IrValue *x)
{
    x = integer_clean(b, x, bits, false);
    IrValue *count = build_i32(b, 0);
    for (unsigned i = 0; i < dwords_for(bits); i++) {
        IrValue *dword = build_extract(b, x, i, 1);
        if (dword->is_divergent)
            count = build_machine(b, OP_V_BCNT_U32_B32, VALUES(dword, count));
        else
            count =
                build_binary(b, IR_ADD, count,
                             build_machine(b, OP_V_BCNT_U32_B32, VALUES(dword, build_i32(b, 0))));
        assume_at_most(count, 32 * (i + 1));
    }
    return integer_resize(b, count, 32, bits, false);
}

/* The instructions give -1 for zero, which loses every unsigned minimum. */
IrValue *integer_count_zeros(Builder *b, unsigned bits, IrValue *x, bool leading, bool may_be_zero)
{
    if (bits == 1)
        return build_not(b, x);
    unsigned dwords = dwords_for(bits);
    if (leading)
        x = integer_shift(b, IR_SHL, bits, x, 32 * dwords - bits);
    IrValue *count = NULL;
    for (unsigned i = 0; i < dwords; i++) {
        IrValue *dword = build_extract(b, x, leading ? dwords - 1 - i : i, 1);
        IrValue *here =
            build_machine(b, leading ? OP_V_CLZ_I32_U32 : OP_V_CTZ_I32_B32, VALUES(dword));
        here = build_with(b, IR_OR, here, 32 * (uint64_t)i);
        count = count ? build_binary(b, IR_UMIN, count, here) : here;
    }
    if (may_be_zero)
        count = build_with(b, IR_UMIN, count, bits);
    return integer_resize(b, count, 32, bits, false);
}

/* Two rotations each bring two of the bytes to their places. */
static IrValue *reverse_bytes(Builder *b, IrValue *x)
{
    enum { REVERSED_BYTES = 0x00010203, EVEN_BYTES = 0x00ff00ff };
    if (isa_has_opcode(b->target, OP_V_PERM_B32))
        return build_machine(b, OP_V_PERM_B32,
                             VALUES(build_i32(b, 0), x, build_i32(b, REVERSED_BYTES)));
    IrValue *even = build_machine(b, OP_V_ALIGNBIT_B32, VALUES(x, x, build_i32(b, 24)));
    IrValue *odd = build_machine(b, OP_V_ALIGNBIT_B32, VALUES(x, x, build_i32(b, 8)));
    return build_machine(b, OP_V_BFI_B32, VALUES(build_i32(b, EVEN_BYTES), even, odd));
}

IrValue *integer_reverse(Builder *b, unsigned bits, IrValue *x, bool by_bytes)
{
    enum { REVERSED_LOW_BYTES = 0x0c0c0001 };
    if (bits == 1)
        return x;
    if (by_bytes && bits == 16 && isa_has_opcode(b->target, OP_V_PERM_B32))
        return build_machine(b, OP_V_PERM_B32,
                             VALUES(build_i32(b, 0), x, build_i32(b, REVERSED_LOW_BYTES)));
    unsigned count = dwords_for(bits);
    IrValue **dwords = arena_array_raw(b->arena, IrValue *, count);
    for (unsigned i = 0; i < count; i++) {
        IrValue *dword = build_extract(b, x, count - 1 - i, 1);
        dwords[i] =
            by_bytes ? reverse_bytes(b, dword) : build_machine(b, OP_V_BFREV_B32, VALUES(dword));
    }
    return integer_shift(b, IR_LSHR, 32 * count, build_collect(b, count, dwords),
                         32 * count - bits);
}

static IrValue *align_bits(Builder *b, IrValue *high, IrValue *low, IrValue *amount)
{
    if (is_constant(amount, 0))
        return low;
    if (high->is_divergent || low->is_divergent || amount->is_divergent)
        return build_machine(b, OP_V_ALIGNBIT_B32, VALUES(high, low, amount));
    IrValue *shift = build_with(b, IR_AND, amount, 31);
    return build_low(b, build_binary(b, IR_LSHR, build_pair(b, low, high), shift));
}

static IrValue *funnel_shift_dwords(Builder *b, bool left, IrValue *high, IrValue *low,
                                    IrValue *amount)
{
    if (amount->op == IR_CONST) {
        unsigned shift = amount->bits % 32;
        if (shift == 0)
            return left ? high : low;
        return align_bits(b, high, low, build_i32(b, left ? 32 - shift : shift));
    }
    if (!left)
        return align_bits(b, high, low, amount);
    if (high == low)
        return align_bits(b, high, low, build_negate(b, amount));
    IrValue *rest = build_not(b, amount);
    IrValue *shifted_low = align_bits(b, high, low, build_i32(b, 1));
    return align_bits(b, build_with(b, IR_LSHR, high, 1), shifted_low, rest);
}

/* A dword at a time, since a division wider than 64 bits would need a loop. */
static IrValue *modulo_width(Builder *b, unsigned bits, IrValue *amount)
{
    IrValue *clean = integer_clean(b, amount, bits, false), *rest = build_i32(b, 0);
    for (unsigned i = value_dwords(clean); i-- > 0;) {
        IrValue *pair = build_collect(b, VALUES(build_extract(b, clean, i, 1), rest));
        rest = build_low(b, integer_divide(b, IR_UREM, pair, build_const(b, TYPE_I64, bits)));
    }
    return integer_resize(b, rest, 32, bits, false);
}

IrValue *integer_funnel_shift(Builder *b, bool left, unsigned bits, IrValue *high, IrValue *low,
                              IrValue *amount)
{
    if (bits == 32)
        return funnel_shift_dwords(b, left, high, low, amount);
    if (bits == 1)
        return left ? high : low;
    if (is_power_of_two(bits))
        amount = integer_binary(b, IR_AND, bits, 0, amount, integer_constant(b, bits, bits - 1));
    else if (bits > 64)
        amount = modulo_width(b, bits, amount);
    else
        amount = integer_binary(b, IR_UREM, bits, 0, amount, integer_constant(b, bits, bits));

    /* The other side moves by one and then by the rest, since a shift by the width is undefined. */
    IrValue *rest = integer_binary(b, IR_SUB, bits, 0, integer_constant(b, bits, bits - 1), amount);
    if (left)
        low = integer_shift(b, IR_LSHR, bits, low, 1);
    else
        high = integer_shift(b, IR_SHL, bits, high, 1);
    high = integer_binary(b, IR_SHL, bits, 0, high, left ? amount : rest);
    low = integer_binary(b, IR_LSHR, bits, 0, low, left ? rest : amount);
    return integer_binary(b, IR_OR, bits, 0, high, low);
}
