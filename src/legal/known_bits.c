/* Keeps the known bits of legal values, which are worked out once, when a value is created. */
#include "legal/legal.h"

static Known known_of_load(const MemoryAccess *access)
{
    unsigned bits = 8 * access->bytes;
    if (bits >= 32 || access->fills || !(access->is_signed || access->is_unsigned))
        return NOTHING_KNOWN;
    return access->is_signed ? known_from(0, UINT32_MAX, 33 - (int)bits)
                             : known_from(0, low_mask(bits), 1);
}

Known known_bits(const IrValue *value)
{
    if (value->op == IR_CONST)
        return known_of_constant((uint32_t)value->bits);
    if (value->sign_bits)
        return (Known){value->known.zeros, value->known.maximum, value->sign_bits};
    if (value->op == IR_TARGET && value->type == TYPE_I32 &&
        (value->kind == OP_BUFFER_LOAD_U8 || value->kind == OP_BUFFER_LOAD_U16))
        return known_from(0, value->kind == OP_BUFFER_LOAD_U8 ? UINT8_MAX : UINT16_MAX, 1);
    return value->op == IR_LOAD ? known_of_load(value->detail) : NOTHING_KNOWN;
}

static Known derive(const IrValue *value)
{
    if (value->type != TYPE_I32)
        return NOTHING_KNOWN;
    switch (value->op) {
    case IR_SELECT:
        return known_of_either(known_bits(value->operands[1]), known_bits(value->operands[2]));
    case IR_SIGNED_FIELD:
        return known_from(0, UINT32_MAX, 33 - (int)value->operands[2]->bits);
    default:
        if (value->operand_count != 2)
            return NOTHING_KNOWN;
        return known_of_binary(value, known_bits(value->operands[0]),
                               known_bits(value->operands[1]));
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
    store(phi, known_from(known.zeros, known.maximum, (int)known.sign_bits));
}

void assume_at_most(IrValue *value, uint32_t maximum)
{
    Known known = known_bits(value);
    if (value->sign_bits)
        store(value, known_from(known.zeros, MIN(known.maximum, maximum), (int)known.sign_bits));
}
