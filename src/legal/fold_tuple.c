/* Builds and takes apart tuples and packed halves.  Going there and back again leaves nothing. */
#include "legal/build.h"

/* The tuple of which these are consecutive dwords, or NULL. */
static IrValue *common_tuple(uint32_t count, IrValue *const *dwords)
{
    for (uint32_t i = 0; i < count; i++) {
        if (dwords[i]->op != IR_EXTRACT || dwords[i]->operands[0] != dwords[0]->operands[0] ||
            dwords[i]->kind != dwords[0]->kind + i)
            return NULL;
    }
    return dwords[0]->operands[0];
}

IrValue *build_collect(Builder *b, uint32_t count, IrValue *const *dwords)
{
    if (count == 1)
        return dwords[0];
    if (count == 2 && dwords[0]->op == IR_CONST && dwords[1]->op == IR_CONST)
        return build_i64(b, dwords[0]->bits | dwords[1]->bits << 32);
    IrValue *tuple = common_tuple(count, dwords);
    if (tuple)
        return build_extract(b, tuple, dwords[0]->kind, count);
    /* A tuple beyond the longest type only stands for a wide integer, and is taken apart before
     * selection. */
    TypeId type = type_of_dwords(MIN(count, MAX_TUPLE_DWORDS));
    return build_pure(b,
                      (Recipe){.op = IR_COLLECT, .type = type, .count = count, .operands = dwords});
}

IrValue *build_extract(Builder *b, IrValue *tuple, unsigned first, unsigned count)
{
    if (count == value_dwords(tuple))
        return tuple;
    switch (tuple->op) {
    case IR_COLLECT:
        return build_collect(b, count, tuple->operands + first);
    case IR_CONST:
        return build_i32(b, (uint32_t)(tuple->bits >> 32 * first));
    case IR_UNDEF:
        return build_undefined(b, type_of_dwords(count));
    case IR_EXTRACT:
        return build_extract(b, tuple->operands[0], tuple->kind + first, count);
    default:
        return build_pure(b, (Recipe){IR_EXTRACT, type_of_dwords(count), first, 0, VALUES(tuple)});
    }
}

IrValue *build_low_bits(Builder *b, IrValue *value, unsigned bits)
{
    uint64_t mask = low_mask(bits), constant;
    if (value->op == IR_CONST)
        return build_i32(b, value->bits & mask);
    while (value->type == TYPE_I32) {
        bool is_masked = has_constant(value, IR_AND, &constant) && (constant & mask) == mask;
        bool is_extended = has_constant(value, IR_SIGNED_FIELD, &constant) && constant == 0 &&
                           value->operands[2]->bits >= bits;
        if (!is_masked && !is_extended && !(value->op == IR_PACK && bits <= 16))
            break;
        value = value->operands[0];
    }
    return value;
}

IrValue *build_pack(Builder *b, IrValue *low, IrValue *high)
{
    if (high->op == IR_UNDEF)
        return low;
    low = build_low_bits(b, low, 16);
    high = build_low_bits(b, high, 16);
    uint64_t shift;
    bool is_high_half =
        high->type == TYPE_I32 && has_constant(high, IR_LSHR, &shift) && shift == 16;
    if (is_high_half && (low->op == IR_UNDEF || low == build_low_bits(b, high->operands[0], 16)))
        return high->operands[0];
    if (low->op == IR_FABS && high->op == IR_FABS && low->type == TYPE_F16 &&
        high->type == TYPE_F16)
        return build_with(b, IR_AND, build_pack(b, low->operands[0], high->operands[0]),
                          0x7fff7fff);
    if (low->op == IR_UNDEF || is_constant(low, 0))
        return build_with(b, IR_SHL, high, 16);
    if (high->op == IR_CONST && (low->op == IR_CONST || high->bits == 0))
        return build_with(b, IR_OR, build_with(b, IR_AND, low, 0xffff), high->bits << 16);
    return build_pure(b, (Recipe){IR_PACK, TYPE_I32, 0, 0, VALUES(low, high)});
}

IrValue *zero_extended_from(Builder *b, IrValue *value)
{
    if (value->op == IR_CONST)
        return value->bits >> 32 ? NULL : build_low(b, value);
    return value->op == IR_COLLECT && is_constant(value->operands[1], 0) ? value->operands[0]
                                                                         : NULL;
}

IrValue *sign_extended_from(Builder *b, IrValue *value)
{
    if (value->op == IR_CONST)
        return fits_signed((int64_t)value->bits, 32) ? build_low(b, value) : NULL;
    if (value->op != IR_COLLECT)
        return NULL;
    IrValue *low = value->operands[0], *high = value->operands[1];
    uint64_t shift;
    if (is_constant(high, 0))
        return known_bits(low).maximum <= INT32_MAX ? low : NULL;
    bool is_sign = has_constant(high, IR_ASHR, &shift) && shift == 31 && high->operands[0] == low;
    return is_sign ? low : NULL;
}

/* The dword of which `byte` is the low byte of a shift, and which byte of it that is. */
static IrValue *byte_source(Builder *b, IrValue *byte, unsigned *index)
{
    uint64_t shift;
    byte = build_low_bits(b, byte, 8);
    bool is_shifted =
        byte->type == TYPE_I32 && has_constant(byte, IR_LSHR, &shift) && shift % 8 == 0;
    *index = is_shifted ? shift / 8 : 0;
    return is_shifted ? byte->operands[0] : byte;
}

static IrValue *pack_two_bytes(Builder *b, IrValue *low, IrValue *high)
{
    enum { ZERO_UPPER_HALF = 0x0c0c0000, FROM_FIRST_SOURCE = 4 };
    if (high->op == IR_UNDEF)
        return low;
    unsigned low_index, high_index;
    IrValue *low_source = byte_source(b, low, &low_index),
            *high_source = byte_source(b, high, &high_index);
    if (low_source == high_source && low_index + 1 == high_index)
        return build_with(b, IR_LSHR, low_source, 8 * (uint64_t)low_index);
    if (!low->is_divergent || !high->is_divergent || !isa_has_opcode(b->target, OP_V_PERM_B32)) {
        IrValue *shifted = build_with(b, IR_SHL, high, 8);
        return build_binary(b, IR_OR, build_with(b, IR_AND, low, 0xff), shifted);
    }
    IrValue *selector =
        build_i32(b, ZERO_UPPER_HALF | (FROM_FIRST_SOURCE + high_index) << 8 | low_index);
    return build_machine(b, OP_V_PERM_B32, VALUES(high_source, low_source, selector));
}

IrValue *pack_bytes(Builder *b, unsigned count, IrValue *const *bytes)
{
    IrValue *low = count > 1 ? pack_two_bytes(b, bytes[0], bytes[1]) : bytes[0];
    if (count <= 2)
        return low;
    return build_pack(b, low, count > 3 ? pack_two_bytes(b, bytes[2], bytes[3]) : bytes[2]);
}
