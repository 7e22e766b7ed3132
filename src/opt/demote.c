/* Demotes values to allocas (as LLVM's reg2mem does), so that the blocks that define them can be
 * copied. opt_promote() then puts in the phis that join a value and its copies. */
#include "opt/optimiser.h"

static IrValue *new_slot(Optimiser *o, IrValue *value)
{
    const IrType *type = opt_type(o, value->type);
    IrValue *slot = opt_emit_alloca(o, (uint32_t)type->size, type->alignment);
    opt_emit(o, value->block->last, IR_STORE, TYPE_VOID, VALUES(slot, value));
    return slot;
}

/* Loads a demoted value.  A cast of a phi is rematerialised from the phi instead, so that a counter
 * that is used at two widths does not become two counters. */
static IrValue *fetch(Optimiser *o, IrValue **slots, IrValue *value, IrValue *before)
{
    if ((value->op == IR_TRUNC || value->op == IR_ZEXT || value->op == IR_SEXT) &&
        value->operands[0]->op == IR_PHI && value->operands[0]->block == value->block) {
        IrValue *phi = fetch(o, slots, value->operands[0], before);
        return opt_emit(o, before, value->op, value->type, VALUES(phi));
    }
    if (!slots[value->id])
        slots[value->id] = new_slot(o, value);
    return opt_emit(o, before, IR_LOAD, value->type, VALUES(slots[value->id]));
}

static bool is_outside(BlockRange range, const IrBlock *block)
{
    return range.end && (block->index < range.first || block->index >= range.end);
}

void opt_demote(Optimiser *o, const BlockRange *ranges)
{
    uint32_t value_count = o->func->value_count;
    o->has_demoted = true;
    IrValue **slots = scratch_array(o, IrValue *, value_count);
    ir_each_block (block, o->func) {
        ir_each (user, block) {
            for (uint32_t i = 0; i < user->operand_count; i++) {
                IrValue *value = user->operands[i];
                IrBlock *place = ir_block_of_use(user, i);
                if (!value->block || value->id >= value_count ||
                    !is_outside(ranges[value->block->index], place))
                    continue;
                user->operands[i] = fetch(o, slots, value, user->op == IR_PHI ? place->last : user);
            }
        }
    }
}
