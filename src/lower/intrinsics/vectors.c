/* The intrinsics that vectorisers leave: lane numbers and masks, compression and partial sums. */
#include "lower/lowering.h"

void intrinsic_step_vector(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    uint32_t count = part_count(l, call->type);
    IrValue **parts = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = integer_constant(&l->builder, scalar_bits(l, call->type), i);
    set_parts(l, call, parts);
}

/* Element i is base + i < limit, where the sum does not wrap. */
void intrinsic_active_lanes(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    unsigned bits = scalar_bits(l, call->operands[0]->type), wide = MAX(bits, 32);
    uint32_t count = part_count(l, call->type);
    IrValue *base = part_of(l, call->operands[0]), *limit = part_of(l, call->operands[1]);
    IrValue *left =
        integer_resize(b, integer_saturate(b, IR_SUB, bits, false, limit, base), bits, wide, false);
    IrValue **parts = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = integer_compare(b, ICMP_UGT, wide, left, integer_constant(b, wide, i));
    set_parts(l, call, parts);
}

/* A chosen element goes to the place that counts the chosen ones before it. */
void intrinsic_compress(Lowering *l, IrValue *call, unsigned unused)
{
    enum { LONGEST = 128 };
    (void)unused;
    Builder *b = &l->builder;
    uint32_t count = part_count(l, call->type);
    if (count > LONGEST)
        build_fail(b, "@%.*s takes at most %d elements", STR_ARGS(call->global->name), LONGEST);
    IrValue **elements = parts_of(l, call->operands[0]),
            **is_chosen = parts_of(l, call->operands[1]);
    IrValue **rest = parts_of(l, call->operands[2]), *place = build_i32(b, 0);
    IrValue **parts = memcpy(new_parts(l, count), rest, count * sizeof(IrValue *));
    for (uint32_t from = 0; from < count; from++) {
        for (uint32_t to = 0; to <= from; to++) {
            IrValue *goes =
                build_binary(b, IR_AND, is_chosen[from], build_compare_with(b, ICMP_EQ, place, to));
            parts[to] = build_select(b, goes, elements[from], parts[to]);
        }
        place = build_binary(b, IR_ADD, place, integer_resize(b, is_chosen[from], 1, 32, false));
    }
    set_parts(l, call, parts);
}

/* The IR leaves open which sum an element joins.  As with llc, element i joins sum i modulo their
 * number. */
void intrinsic_partial_reduce(Lowering *l, IrValue *call, unsigned op)
{
    TypeId element = type_scalar(l->types, call->type);
    uint32_t count = part_count(l, call->type), terms = part_count(l, call->operands[1]->type);
    if (type_scalar(l->types, call->operands[1]->type) != element || terms % count)
        build_fail(&l->builder, "the vectors of @%.*s do not fit together",
                   STR_ARGS(call->global->name));
    IrValue **sums = parts_of(l, call->operands[0]), **addends = parts_of(l, call->operands[1]);
    IrValue **parts = memcpy(new_parts(l, count), sums, count * sizeof(IrValue *));
    for (uint32_t i = 0; i < terms; i++)
        parts[i % count] = element_binary(l, op, element, call->flags & IR_FAST_MATH,
                                          parts[i % count], addends[i]);
    set_parts(l, call, parts);
}
