/* A value as the masks and dwords that phis and IR_KEEP carry.  Short elements stay packed. */
#include "lower/lowering.h"

typedef struct {
    ValueVec *pieces;
    IrValue **parts;
    IrValue **next; /* the next piece to be joined */
} Carrying;

static TypeId unit_of(const Lowering *l, TypeId leaf)
{
    unsigned bits = scalar_bits(l, leaf);
    return bits == 8 || bits == 16 ? leaf : type_scalar(l->types, leaf);
}

static void split_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    Carrying *carrying = data;
    TypeId unit = unit_of(l, leaf);
    uint32_t step = type_lanes(l->types, unit), bits = type_bits(l, unit);
    for (uint32_t i = 0; i < type_lanes(l->types, leaf); i += step, carrying->parts += step) {
        IrValue **dwords =
            bits <= 32 && step == 1 ? carrying->parts : pack_parts(l, unit, carrying->parts);
        for (unsigned j = 0; j < dwords_for(bits); j++)
            vec_push(l->builder.arena, carrying->pieces, dwords[j]);
    }
}

void split_value(Lowering *l, IrValue *value, ValueVec *pieces)
{
    pieces->count = 0;
    each_leaf(l, value->type, 0, split_leaf, &(Carrying){pieces, parts_of(l, value), NULL});
}

static void join_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    Carrying *carrying = data;
    TypeId unit = unit_of(l, leaf);
    uint32_t step = type_lanes(l->types, unit), bits = type_bits(l, unit);
    for (uint32_t i = 0; i < type_lanes(l->types, leaf); i += step, carrying->parts += step) {
        IrValue **pieces = carrying->next;
        memcpy(carrying->parts, bits <= 32 && step == 1 ? pieces : unpack_parts(l, unit, pieces, 0),
               step * sizeof(IrValue *));
        carrying->next += dwords_for(bits);
    }
}

IrValue **join_pieces(Lowering *l, TypeId type, IrValue ***pieces)
{
    IrValue **parts = new_parts(l, part_count(l, type));
    Carrying carrying = {.parts = parts, .next = *pieces};
    each_leaf(l, type, 0, join_leaf, &carrying);
    *pieces = carrying.next;
    return parts;
}

static void add_phi_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    TypeId unit = unit_of(l, leaf);
    uint32_t count =
        type_lanes(l->types, leaf) / type_lanes(l->types, unit) * dwords_for(type_bits(l, unit));
    IrBlock *block = l->builder.block;
    for (uint32_t i = 0; i < count; i++) {
        IrValue *phi = ir_new_value(l->builder.func, IR_PHI, unit == TYPE_I1 ? TYPE_I1 : TYPE_I32,
                                    block->predecessors.count);
        ir_insert(block, NULL, phi);
        vec_push(l->builder.arena, (ValueVec *)data, phi);
    }
}

void add_phi_pieces(Lowering *l, TypeId type, ValueVec *pieces)
{
    if (part_count(l, type))
        each_leaf(l, type, 0, add_phi_leaf, pieces);
}
