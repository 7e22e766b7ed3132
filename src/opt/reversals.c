/* Recognises shifts and masks that reverse the bytes or the bits of an integer.
 *
 * Each bit of the result is traced back to the bit that it is a copy of.  The lowest is traced
 * first, and rules out nearly every other expression.
 */
#include "opt/fold.h"

enum { MOST_VISITS = 48 }; /* for one bit */

/* A bit of a value.  With no value, it is a zero. */
typedef struct {
    IrValue *value;
    unsigned number;
} Bit;

typedef struct {
    const Optimiser *optimiser;
    unsigned visits_left;
} Trace;

static const Bit ZERO_BIT = {NULL, 0};

static Bit origin_of(Trace *trace, Bit bit);

/* Bit `number` of operand 0, or a zero if that is beyond either of its ends. */
static Bit origin_in_operand(Trace *trace, const IrValue *value, int64_t number)
{
    IrValue *operand = value->operands[0];
    return number < 0 || number >= bits_of(trace->optimiser, operand)
               ? ZERO_BIT
               : origin_of(trace, (Bit){operand, (unsigned)number});
}

static Bit origin_in_intrinsic(Trace *trace, Bit bit, unsigned bits)
{
    const IrValue *call = bit.value;
    if (call->kind == INTRINSIC_BSWAP)
        return origin_in_operand(trace, call, bits - 8 - bit.number / 8 * 8 + bit.number % 8);
    if (call->kind != INTRINSIC_FSHL || call->operands[0] != call->operands[1] ||
        call->operands[2]->op != IR_CONST)
        return bit;
    unsigned rotation = (unsigned)(call->operands[2]->bits % bits);
    return origin_in_operand(trace, call, (bit.number + bits - rotation) % bits);
}

/* The earliest bit that this one is known to equal, which may be itself. */
static Bit origin_of(Trace *trace, Bit bit)
{
    IrValue *value = bit.value;
    unsigned bits = bits_of(trace->optimiser, value);
    if (!trace->visits_left || bits > 64)
        return bit;
    trace->visits_left--;
    if (value->op == IR_INTRINSIC)
        return origin_in_intrinsic(trace, bit, bits);
    if (value->op == IR_ZEXT || value->op == IR_TRUNC)
        return origin_in_operand(trace, value, bit.number);
    if (value->op == IR_OR) {
        Bit x = origin_in_operand(trace, value, bit.number),
            y = origin_of(trace, (Bit){value->operands[1], bit.number});
        return !x.value ? y : !y.value ? x : bit;
    }
    if (has_constant_operand(value, IR_AND))
        return value->operands[1]->bits >> bit.number & 1
                   ? origin_in_operand(trace, value, bit.number)
                   : ZERO_BIT;
    if (!has_constant_operand(value, IR_SHL) && !has_constant_operand(value, IR_LSHR))
        return bit;
    int64_t amount = (int64_t)MIN(value->operands[1]->bits, bits);
    return origin_in_operand(trace, value, bit.number + (value->op == IR_SHL ? -amount : amount));
}

static Bit trace_bit(const Optimiser *o, IrValue *value, unsigned number)
{
    return origin_of(&(Trace){o, MOST_VISITS}, (Bit){value, number});
}

static bool may_move_bits(const IrValue *value)
{
    return value->op == IR_OR || value->op == IR_AND || value->op == IR_SHL || value->op == IR_LSHR;
}

Intrinsic opt_find_reversal(const Optimiser *o, IrValue *value, IrValue **source)
{
    if ((value->type != TYPE_I32 && value->type != TYPE_I64) ||
        !may_move_bits(value->operands[0]) || !may_move_bits(value->operands[1]))
        return INTRINSIC_NONE;
    unsigned bits = bits_of(o, value);
    Bit lowest = trace_bit(o, value, 0);
    if (!lowest.value || lowest.value->type != value->type ||
        (lowest.number != bits - 8 && lowest.number != bits - 1))
        return INTRINSIC_NONE;
    /* In a width that is a power of two, either reversal flips some bits of a bit's number. */
    for (unsigned number = bits - 1; number > 0; number--) {
        Bit origin = trace_bit(o, value, number);
        if (origin.value != lowest.value || origin.number != (number ^ lowest.number))
            return INTRINSIC_NONE;
    }
    *source = lowest.value;
    return lowest.number == bits - 1 ? INTRINSIC_BITREVERSE : INTRINSIC_BSWAP;
}
