/* GFX12's split and named barriers, beyond a plain signal and wait, and its scalar prefetches.
 * Source: the RDNA4 ISA guide, "Barriers", and the fields that llc 22 puts in m0.
 */
#include "lower/lowering.h"

/* A named barrier is an LDS pointer, with its number in bits 4 to 9. */
static IrValue *barrier_number(Lowering *l, IrValue *barrier)
{
    Builder *b = &l->builder;
    IrValue *bits = tuple_of(l, barrier);
    return barrier->type == TYPE_I32 ? bits
                                     : build_with(b, IR_AND, build_with(b, IR_LSHR, bits, 4), 63);
}

/* A count of members, if there is one, goes in the upper half of m0. */
void intrinsic_named_barrier(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    TargetCall barrier = {.form = {.result = IN_SGPR, .effects = EFFECT_BOUNDARY}};
    if (opcode != OP_S_BARRIER_LEAVE) {
        IrValue *fields = barrier_number(l, call->operands[0]);
        if (call->operand_count == 2)
            fields = build_binary(b, IR_OR, fields,
                                  build_with(b, IR_SHL, tuple_of(l, call->operands[1]), 16));
        target_operand(&barrier, SLOT_SRC0, IN_M0, read_first_lane(b, fields));
    }
    IrValue *state = build_target(b, opcode, call->type, &barrier);
    if (call->type != TYPE_VOID)
        set_part(l, call, state);
}

/* Selection turns the instruction's scc into a dword. */
void intrinsic_signal_first(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    TargetCall signal = {.form = {.result = IN_SGPR, .effects = EFFECT_BOUNDARY}};
    target_operand(&signal, SLOT_SRC0, IN_SGPR_OR_INLINE, part_of(l, call->operands[0]));
    set_part(l, call,
             build_compare_with(b, ICMP_NE, build_target(b, opcode, TYPE_I32, &signal), 0));
}

/* The last operand is the number of cache lines, less one.  Others than GFX12 do without. */
void intrinsic_scalar_prefetch(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    IrValue *base = tuple_of(l, call->operands[0]);
    TargetCall prefetch = {.form.effects = EFFECT_ORDERED};
    if (!isa_has_opcode(b->target, opcode) ||
        value_dwords(base) != isa_operand_size(b->target, opcode, SLOT_BASE))
        return;
    if (call->operand_count == 3)
        prefetch.form.modifiers.offset = (int32_t)(call->operands[1]->bits & 0x7fffff);
    target_operand(&prefetch, SLOT_BASE, IN_SGPR, base);
    target_operand(&prefetch, SLOT_SOFFSET, IN_SGPR,
                   part_of(l, call->operands[call->operand_count - 1]));
    target_operand(&prefetch, SLOT_SRC4, IN_FIELD, build_i32(b, 0));
    build_target(b, opcode, TYPE_VOID, &prefetch);
}
