/* Known bits and ranges of dwords, worked out once, when a value is created.  Flags such as nuw
 * play no part, since sharing a value may take them away.
 */
#include "legal/legal.h"

static const Known nothing_known = {0, UINT32_MAX, 1};

static unsigned leading_zeros(uint32_t bits)
{
    return 32 - bit_width(bits);
}

static unsigned low_zeros(Known known)
{
    return MIN(trailing_zeros(~known.zeros), 32);
}

/* Lets each of the three facts sharpen the others. */
static Known settle(uint32_t zeros, uint64_t maximum, int sign_bits)
{
    uint32_t bound = (uint32_t)MIN(maximum, (uint32_t)~zeros);
    zeros |= ~(uint32_t)low_mask(bit_width(bound));
    return (Known){zeros, bound, MAX((int)leading_zeros(bound), MAX(sign_bits, 1))};
}

static Known known_of_load(const MemoryAccess *access)
{
    unsigned bits = 8 * access->bytes;
    if (bits >= 32 || access->fills || !(access->is_signed || access->is_unsigned))
        return nothing_known;
    return access->is_signed ? settle(0, UINT32_MAX, 33 - (int)bits) : settle(0, low_mask(bits), 1);
}

Known known_bits(const IrValue *value)
{
    if (value->op == IR_CONST) {
        uint32_t bits = (uint32_t)value->bits;
        return (Known){~bits, bits, leading_zeros((int32_t)bits < 0 ? ~bits : bits)};
    }
    if (value->sign_bits)
        return (Known){value->known.zeros, value->known.maximum, value->sign_bits};
    return value->op == IR_LOAD ? known_of_load(value->detail) : nothing_known;
}

static Known known_of_shift(IrOp op, Known x, const IrValue *amount)
{
    if (amount->op != IR_CONST) {
        if (op == IR_SHL)
            return settle(low_mask(low_zeros(x)),
                          (uint64_t)x.maximum << MIN(known_bits(amount).maximum, 31), 1);
        return op == IR_LSHR ? settle(0, x.maximum, 1) : settle(0, UINT32_MAX, (int)x.sign_bits);
    }
    int shift = (int)(amount->bits & 31);
    if (op == IR_SHL)
        return settle(x.zeros << shift | low_mask(shift), (uint64_t)x.maximum << shift,
                      (int)x.sign_bits - shift);
    if (op == IR_LSHR)
        return settle(x.zeros >> shift, x.maximum >> shift, 1);
    return settle((uint32_t)((int32_t)x.zeros >> shift), UINT32_MAX,
                  MIN((int)x.sign_bits + shift, 32));
}

static Known known_of_either(Known x, Known y)
{
    return settle(x.zeros & y.zeros, MAX(x.maximum, y.maximum), (int)MIN(x.sign_bits, y.sign_bits));
}

static Known known_of_binary(const IrValue *value)
{
    Known x = known_bits(value->operands[0]), y = known_bits(value->operands[1]);
    int sign_bits = (int)MIN(x.sign_bits, y.sign_bits);
    uint32_t common_low_zeros = low_mask(MIN(low_zeros(x), low_zeros(y)));
    uint64_t sum = (uint64_t)x.maximum + y.maximum, product = (uint64_t)x.maximum * y.maximum;
    switch (value->op) {
    case IR_ADD:
        return settle((x.zeros | y.zeros) == UINT32_MAX ? x.zeros & y.zeros : common_low_zeros, sum,
                      sign_bits - 1);
    case IR_SUB:
        if (value->operands[0]->op == IR_CONST && y.maximum <= x.maximum)
            return settle(common_low_zeros, x.maximum, 1);
        return settle(common_low_zeros, UINT32_MAX, sign_bits - 1);
    case IR_MUL:
        return settle(low_mask(low_zeros(x) + low_zeros(y)), product,
                      (int)(x.sign_bits + y.sign_bits) - 33);
    case IR_UMUL_HIGH:
        return settle(0, product >> 32, 1);
    case IR_AND:
        return settle(x.zeros | y.zeros, MIN(x.maximum, y.maximum), sign_bits);
    case IR_OR:
    case IR_XOR:
        return settle(x.zeros & y.zeros, sum, sign_bits);
    case IR_UMIN:
        return settle(x.zeros & y.zeros, MIN(x.maximum, y.maximum), sign_bits);
    case IR_SMAX:
        return settle(x.zeros & y.zeros,
                      MIN(x.maximum, y.maximum) <= INT32_MAX
                          ? MIN(MAX(x.maximum, y.maximum), INT32_MAX)
                          : UINT32_MAX,
                      sign_bits);
    case IR_UMAX:
    case IR_SMIN:
        return known_of_either(x, y);
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        return known_of_shift(value->op, x, value->operands[1]);
    case IR_PACK:
        return settle((x.zeros & 0xffff) | y.zeros << 16, UINT32_MAX, 1);
    default:
        return nothing_known;
    }
}

static Known derive(const IrValue *value)
{
    if (value->type != TYPE_I32)
        return nothing_known;
    switch (value->op) {
    case IR_SELECT:
        return known_of_either(known_bits(value->operands[1]), known_bits(value->operands[2]));
    case IR_SIGNED_FIELD:
        return settle(0, UINT32_MAX, 33 - (int)value->operands[2]->bits);
    default:
        return value->operand_count == 2 ? known_of_binary(value) : nothing_known;
    }
}

static void store(IrValue *value, Known known)
{
    value->known.zeros = known.zeros;
    value->known.maximum = known.maximum;
    value->sign_bits = known.sign_bits;
}

void derive_known_bits(IrValue *value)
{
    store(value, derive(value));
}

void assume_known(IrValue *phi, Known known)
{
    store(phi, settle(known.zeros, known.maximum, (int)known.sign_bits));
}

void assume_at_most(IrValue *value, uint32_t maximum)
{
    Known known = known_bits(value);
    if (value->sign_bits)
        store(value, settle(known.zeros, MIN(known.maximum, maximum), (int)known.sign_bits));
}
