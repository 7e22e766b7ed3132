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
static void add_by_pairs(Builder *b, bool subtracts, unsigned count, IrValue **x, IrValue *const *y)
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

static bool is_all_constant(const IrValue *value)
{
    for (uint32_t i = 0; value->op == IR_COLLECT && i < value->operand_count; i++) {
        if (value->operands[i]->op != IR_CONST)
            return false;
    }
    return value->op == IR_COLLECT;
}

/* Selection makes a sum of tuples one chain of carries. */
static IrValue *add(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    unsigned count = value_dwords(x);
    if (count <= MAX_TUPLE_DWORDS && !(is_all_constant(x) && is_all_constant(y)))
        return build_pure(b, (Recipe){op, type_of_dwords(count), 0, 0, VALUES(x, y)});
    IrValue **dwords = split(b, x);
    add_by_pairs(b, op == IR_SUB, count, dwords, split(b, y));
    return build_collect(b, count, dwords);
}

static IrValue **multiply_by_rows(Builder *b, unsigned count, IrValue *const *x, IrValue *const *y,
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

/* The sum of the products that have one weight. */
typedef struct {
    IrValue *pair, *carries;
    uint64_t most; /* that the pair can be */
} Column;

static void add_product(Builder *b, Column *column, IrValue *x, IrValue *y, bool keeps_carry)
{
    uint64_t most = (uint64_t)known_bits(x).maximum * known_bits(y).maximum;
    if (most == 0)
        return;
    column->pair = build_machine(b, OP_V_MAD_U64_U32, VALUES(x, y, column->pair));
    if (most <= UINT64_MAX - column->most) {
        column->most += most;
        return;
    }
    column->most = UINT64_MAX;
    if (keeps_carry)
        column->carries =
            build_binary(b, IR_ADD, column->carries,
                         integer_resize(b, build_second(b, column->pair), 1, 32, false));
}

/* The vector unit adds each product to a pair as it makes it, and says when that carries. */
static IrValue **multiply_by_columns(Builder *b, unsigned count, IrValue *const *x,
                                     IrValue *const *y, unsigned wanted)
{
    IrValue **product = arena_array_raw(b->arena, IrValue *, wanted), *zero = build_i32(b, 0);
    Column column = {build_i64(b, 0), zero, 0};
    for (unsigned weight = 0; weight < wanted; weight++) {
        for (unsigned i = weight < count ? 0 : weight - count + 1; i <= weight && i < count; i++)
            add_product(b, &column, x[i], y[weight - i], weight + 2 < wanted);
        product[weight] = build_low(b, column.pair);
        uint64_t most = column.most >> 32 | (uint64_t)known_bits(column.carries).maximum << 32;
        column = (Column){build_pair(b, build_high(b, column.pair), column.carries), zero, most};
    }
    return product;
}

/* The lowest `wanted` dwords of the product. */
static IrValue **multiply(Builder *b, IrValue *x, IrValue *y, unsigned wanted)
{
    IrValue **dwords_of_y = split(b, y);
    bool can_accumulate =
        (x->is_divergent || y->is_divergent) && isa_has_opcode(b->target, OP_V_MAD_U64_U32);
    return (can_accumulate ? multiply_by_columns : multiply_by_rows)(
        b, value_dwords(x), split(b, x), dwords_of_y, wanted);
}

IrValue *wide_multiply_high(Builder *b, IrValue *x, IrValue *y)
{
    unsigned count = value_dwords(x);
    return build_collect(b, count, multiply(b, x, y, 2 * count) + count);
}

/* The exponent, if the value is a constant power of two; or else -1. */
static int exponent_of(const IrValue *value)
{
    int exponent = -1;
    for (uint32_t i = 0; is_all_constant(value) && i < value->operand_count; i++) {
        uint64_t bits = value->operands[i]->bits;
        if (bits && (exponent >= 0 || !is_power_of_two(bits)))
            return -1;
        exponent = bits ? (int)(32 * i + trailing_zeros(bits)) : exponent;
    }
    return exponent;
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
        return add(b, op, x, y);
    case IR_MUL:
        if (exponent_of(y) >= 0)
            return integer_shift(b, IR_SHL, 32 * count, x, (unsigned)exponent_of(y));
        dwords = multiply(b, x, y, count);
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
