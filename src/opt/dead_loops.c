/* Deletes the loops that have no effect, whose values nothing uses, and that must end; and the phis
 * that a loop computes anew but never changes.
 */
#include "analysis/induction.h"
#include "opt/optimiser.h"

typedef struct {
    IrBlock *exit;
    bool stays, must_end;
} Verdict;

/* Marks the loop and those around it as needed.  It stops at one that is marked already, since the
 * rest are too. */
static void keep(Verdict *verdicts, const IrLoop *loop)
{
    for (; loop && !verdicts[loop->header->index].stays; loop = loop->parent)
        verdicts[loop->header->index].stays = true;
}

static void note_value(Verdict *verdicts, const IrValue *value)
{
    if (value->block->loop && !ir_op_is(value->op, IR_ENDS_BLOCK) &&
        (opt_must_stay(value) || value->op == IR_ALLOCA || ir_is_lifetime_marker(value)))
        keep(verdicts, value->block->loop);
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrBlock *home = value->operands[i]->block;
        if (home && !ir_loop_contains(home->loop, ir_block_of_use(value, i)))
            keep(verdicts, home->loop);
    }
}

static void note_exits(const Optimiser *o, Verdict *verdicts, IrBlock *block)
{
    vec_each (successor, &block->successors) {
        const IrLoop *loop = block->loop;
        if (ir_loop_contains(loop, *successor))
            continue;
        Verdict *verdict = &verdicts[loop->header->index];
        /* A branch on a constant is the way out that an endless loop was given. */
        if (verdict->exit || !ir_loop_contains(loop->parent, *successor) ||
            block->last->operands[0]->op == IR_CONST)
            keep(verdicts, loop);
        verdict->exit = *successor;
        verdict->must_end = o->must_progress || (ir_dominates(block, loop->latch) &&
                                                 loop_must_end(o->func, loop, block));
    }
}

bool opt_delete_loops(Optimiser *o)
{
    arena_reset(o->scratch);
    Verdict *verdicts = scratch_array(o, Verdict, o->func->blocks.count);
    ir_each_block (block, o->func) {
        note_exits(o, verdicts, block);
        ir_each (value, block)
            note_value(verdicts, value);
    }
    bool has_deleted = false;
    vec_each (entry, &o->func->loops) { /* Inner ones come first. */
        const IrLoop *loop = *entry;
        const Verdict *verdict = &verdicts[loop->header->index];
        if (verdict->stays || !verdict->must_end) {
            keep(verdicts, loop);
            continue;
        }
        loop->preheader->successors.data[0] = verdict->exit;
        verdict->exit->predecessors.data[0] = loop->preheader;
        has_deleted = true;
    }
    o->is_ordered &= !has_deleted;
    return has_deleted;
}

bool opt_delete_constant_phis(Optimiser *o)
{
    ValueVec constants = {0};
    vec_each (loop, &o->func->loops) {
        ir_each_phi (phi, (*loop)->header) {
            if (phi_never_changes(o->func, phi))
                vec_push(o->scratch, &constants, phi);
        }
    }
    vec_each (entry, &constants) {
        IrValue *phi = *entry;
        opt_replace(phi, phi->operands[ir_edge_index(phi->block->loop->preheader, phi->block)]);
    }
    return constants.count;
}
