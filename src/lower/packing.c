/* Between the elements of a vector and the dwords that hold them side by side. */
#include "lower/lowering.h"

static void pack_any_width(Builder *b, unsigned bits, uint32_t count, IrValue *const *parts,
                           IrValue **dwords)
{
    unsigned total = dwords_for(bits * count);
    for (unsigned i = 0; i < total; i++)
        dwords[i] = build_i32(b, 0);
    for (uint32_t i = 0; i < count; i++) {
        IrValue *clean = integer_clean(b, parts[i], bits, false);
        for (unsigned j = 0; j < dwords_for(bits); j++) {
            IrValue *dword = build_extract(b, clean, j, 1);
            unsigned at = i * bits / 32 + j, shift = i * bits % 32;
            dwords[at] = build_binary(b, IR_OR, dwords[at], build_with(b, IR_SHL, dword, shift));
            if (shift && at + 1 < total)
                dwords[at + 1] = build_binary(b, IR_OR, dwords[at + 1],
                                              build_with(b, IR_LSHR, dword, 32 - shift));
        }
    }
}

IrValue **pack_parts(Lowering *l, TypeId type, IrValue *const *parts)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, type), count = type_lanes(l->types, type),
             total = dwords_for(bits * count);
    IrValue **dwords = new_parts(l, total);
    if (bits % 32 == 0 || (count == 1 && bits > 1)) {
        for (unsigned i = 0, each = dwords_for(bits); i < total; i++)
            dwords[i] = build_extract(b, parts[i / each], i % each, 1);
    } else if (bits == 16) {
        for (unsigned i = 0; i < count; i += 2)
            dwords[i / 2] = i + 1 < count ? build_pack(b, parts[i], parts[i + 1]) : parts[i];
    } else if (bits == 8) {
        for (unsigned i = 0; i < count; i += 4)
            dwords[i / 4] = pack_bytes(b, MIN(count - i, 4), parts + i);
    } else {
        pack_any_width(b, bits, count, parts, dwords);
    }
    return dwords;
}

/* Up to 32 bits from any position. */
static IrValue *read_bits(Builder *b, IrValue *const *dwords, uint64_t first_bit, unsigned bits)
{
    IrValue *const *at = dwords + first_bit / 32;
    unsigned shift = first_bit % 32;
    if (shift + bits > 32)
        return integer_funnel_shift(b, false, 32, at[1], at[0], build_i32(b, shift));
    return shift && at[0]->op != IR_UNDEF ? build_with(b, IR_LSHR, at[0], shift) : at[0];
}

IrValue **unpack_parts(Lowering *l, TypeId type, IrValue *const *dwords, uint64_t first_bit)
{
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, type), count = part_count(l, type), each = dwords_for(bits);
    IrValue **parts = new_parts(l, count + each), **pieces = parts + count;
    for (unsigned i = 0; i < count; i++, first_bit += bits) {
        for (unsigned j = 0; j < each; j++)
            pieces[j] = read_bits(b, dwords, first_bit + 32 * (uint64_t)j, MIN(bits - 32 * j, 32));
        parts[i] =
            bits == 1 ? integer_resize(b, pieces[0], 32, 1, false) : build_collect(b, each, pieces);
    }
    return parts;
}

static unsigned tuple_dwords(Lowering *l, TypeId type)
{
    unsigned count = dwords_for(type_bits(l, type));
    if (count == 0 || count > MAX_TUPLE_DWORDS)
        build_fail(&l->builder, "a value of type %s does not fit a tuple of registers",
                   type_name(l->builder.arena, l->types, type));
    return count;
}

IrValue *tuple_of(Lowering *l, IrValue *value)
{
    unsigned count = tuple_dwords(l, value->type);
    if (type_lanes(l->types, value->type) == 1 && type_bits(l, value->type) > 1)
        return part_of(l, value);
    return build_collect(&l->builder, count, pack_parts(l, value->type, parts_of(l, value)));
}

void set_tuple(Lowering *l, const IrValue *value, IrValue *tuple)
{
    unsigned count = tuple_dwords(l, value->type);
    if (tuple->type == TYPE_I1 || value_dwords(tuple) < count)
        build_fail(&l->builder, "the result cannot have type %s",
                   type_name(l->builder.arena, l->types, value->type));
    IrValue *dwords[MAX_TUPLE_DWORDS];
    for (unsigned i = 0; i < count; i++)
        dwords[i] = build_extract(&l->builder, tuple, i, 1);
    set_parts(l, value, unpack_parts(l, value->type, dwords, 0));
}
