/* Moves values down into the one arm of a branch that needs them, so that the other does not run
 * them.  A load moves only past instructions that cannot change what it reads.
 *
 * Needs: opt_order_blocks().
 */
#include "opt/memory.h"

enum { MOST_STEPS = 8 };

/* The first and the last block that use a value, in a walk of the dominator tree. */
typedef struct {
    uint32_t first, last;
} Span;

/* A block with one predecessor is in no further loop.  One that is empty may cost nothing. */
static IrBlock *arm_with_all_uses(const IrBlock *block, Span uses)
{
    for (uint32_t way = 0; block->successors.count == 2 && way < 2; way++) {
        IrBlock *arm = block->successors.data[way];
        if (arm->predecessors.count == 1 && arm->enter_time <= uses.first &&
            uses.last < arm->leave_time)
            return arm->first->op == IR_BR ? NULL : arm;
    }
    return NULL;
}

static void sink(IrValue *value, Span uses, unsigned most_steps)
{
    IrBlock *place = value->block, *arm;
    for (unsigned step = 0; step < most_steps && (arm = arm_with_all_uses(place, uses)); step++)
        place = arm;
    if (place == value->block || place->first->op == IR_PHI)
        return;
    ir_remove(value);
    ir_insert(place, place->first, value);
}

static void note_uses(Span *spans, const IrValue *user)
{
    for (uint32_t i = 0; i < user->operand_count; i++) {
        Span *span = &spans[user->operands[i]->id];
        uint32_t time = ir_block_of_use(user, i)->enter_time;
        *span = (Span){span->first ? MIN(span->first, time) : time, MAX(span->last, time)};
    }
}

void opt_sink(Optimiser *o)
{
    IrFunc *func = o->func;
    if (func->blocks.count == 1)
        return;
    arena_reset(&o->scratch);
    Span *spans = scratch_array(o, Span, func->value_count);
    ir_each_block (block, func) {
        ir_each_phi (phi, block)
            note_uses(spans, phi);
    }
    for (uint32_t index = func->blocks.count; index-- > 0;) {
        Objects written = 0;
        ir_each_reverse (value, func->blocks.data[index]) {
            if (value->op == IR_PHI)
                break;
            if (ir_is_pure(value) && !opt_is_held_by_mode(o, value))
                sink(value, spans[value->id], MOST_STEPS);
            else if (value->op != IR_LOAD || !opt_is_plain(value))
                written |= memory_objects_written(func, value);
            else if (!(written & (memory_objects_read(func, value) | OTHERS_WRITES)))
                sink(value, spans[value->id], 1);
            note_uses(spans, value);
        }
    }
}
