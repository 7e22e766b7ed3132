/* Integers wider than 64 bits, as schoolbook arithmetic on dwords. */
#include "lower/scalar/scalar.h"

static IrValue **split(Builder *b, IrValue *value)
{
    unsigned count = value_dwords(value);
    IrValue **dwords = arena_array_raw(b->arena, IrValue *, count);
    for (unsigned i = 0; i < count; i++)
        dwords[i] = build_extract(b, value, i, 1);
    return dwords;
}

static IrValue *plus_dword(Builder *b, IrValue *pair, IrValue *dword)
{
    return build_binary(b, IR_ADD, pair, build_widen(b, dword, false));
}

/* x - y is x + ~y + 1. */
static void add(Builder *b, bool subtracts, unsigned count, IrValue **x, IrValue *const *y)
{
    IrValue *carry = build_i32(b, subtracts);
    for (unsigned i = 0; i < count; i++) {
        IrValue *addend = subtracts ? build_not(b, y[i]) : y[i];
        IrValue *sum = plus_dword(b, build_widen(b, x[i], false), addend);
        sum = plus_dword(b, sum, carry);
        x[i] = build_low(b, sum);
        carry = build_high(b, sum);
    }
}

/* The lowest `wanted` dwords of the product of two numbers of `count` dwords. */
static IrValue **multiply(Builder *b, unsigned count, IrValue *const *x, IrValue *const *y,
                          unsigned wanted)
{
    IrValue **product = arena_array_raw(b->arena, IrValue *, 2 * count);
    for (unsigned i = 0; i < count; i++)
        product[i] = build_i32(b, 0);
    for (unsigned i = 0; i < count; i++) {
        IrValue *carry = build_i32(b, 0);
        for (unsigned j = 0; j < count && i + j < wanted; j++) {
            IrValue *factor = build_widen(b, y[j], false);
            IrValue *term = build_binary(b, IR_MUL, build_widen(b, x[i], false), factor);
            term = plus_dword(b, plus_dword(b, term, carry), product[i + j]);
            product[i + j] = build_low(b, term);
            carry = build_high(b, term);
        }
        product[i + count] = carry;
    }
    return product;
}

IrValue *wide_multiply_high(Builder *b, IrValue *x, IrValue *y)
{
    IrValue **dwords_of_y = split(b, y);
    return build_collect(b, 2, multiply(b, 2, split(b, x), dwords_of_y, 4) + 2);
}

/* Whole dwords move in steps of 1, 2, 4, ..., each under one bit of the amount. */
static void shift_dwords(Builder *b, bool left, unsigned count, IrValue **x, IrValue *amount,
                         IrValue *fill)
{
    for (unsigned step = 1; step < count; step *= 2) {
        IrValue *moves =
            build_compare_with(b, ICMP_NE, build_with(b, IR_AND, amount, 32 * (uint64_t)step), 0);
        for (unsigned i = 0; i < count; i++) {
            unsigned to = left ? count - 1 - i : i;
            IrValue *from = i + step >= count ? fill : x[left ? to - step : to + step];
            x[to] = build_select(b, moves, from, x[to]);
        }
    }
}

static void shift(Builder *b, IrOp op, unsigned count, IrValue **x, IrValue *amount)
{
    bool left = op == IR_SHL;
    IrValue *fill = op == IR_ASHR ? build_with(b, IR_ASHR, x[count - 1], 31) : build_i32(b, 0);
    shift_dwords(b, left, count, x, amount, fill);
    for (unsigned i = 0; i < count; i++) {
        unsigned to = left ? count - 1 - i : i;
        IrValue *next = i + 1 == count ? fill : x[left ? to - 1 : to + 1];
        x[to] = integer_funnel_shift(b, left, 32, left ? x[to] : next, left ? next : x[to], amount);
    }
}

IrValue *wide_binary(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    unsigned count = value_dwords(x);
    IrValue **dwords = split(b, x);
    switch (op) {
    case IR_ADD:
    case IR_SUB:
        add(b, op == IR_SUB, count, dwords, split(b, y));
        break;
    case IR_MUL:
        dwords = multiply(b, count, dwords, split(b, y), count);
        break;
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        shift(b, op, count, dwords, y);
        break;
    case IR_SMIN:
    case IR_UMIN:
        return build_select(b, wide_compare(b, op == IR_SMIN ? ICMP_SLT : ICMP_ULT, x, y), x, y);
    case IR_SMAX:
    case IR_UMAX:
        return build_select(b, wide_compare(b, op == IR_SMAX ? ICMP_SLT : ICMP_ULT, x, y), y, x);
    default:
        for (unsigned i = 0; i < count; i++)
            dwords[i] = build_binary(b, op, dwords[i], build_extract(b, y, i, 1));
    }
    return build_collect(b, count, dwords);
}

/* From the lowest pair upwards: a pair that differs overrules those below it. */
IrValue *wide_compare(Builder *b, Predicate predicate, IrValue *x, IrValue *y)
{
    Predicate as_unsigned = unsigned_predicate(predicate);
    unsigned count = value_dwords(x);
    IrValue *result = NULL;
    for (unsigned i = 0; i < count; i += 2) {
        IrValue *first = build_extract(b, x, i, MIN(2, count - i));
        IrValue *second = build_extract(b, y, i, MIN(2, count - i));
        IrValue *here = build_compare(b, i + 2 >= count ? predicate : as_unsigned, first, second);
        if (result && is_equality(predicate))
            result = build_binary(b, predicate == ICMP_EQ ? IR_AND : IR_OR, result, here);
        else
            result = result
                         ? build_select(b, build_compare(b, ICMP_EQ, first, second), result, here)
                         : here;
    }
    return result;
}
