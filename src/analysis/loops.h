/* Loops, and the one shape of control flow in which they are found. */
#ifndef WAVEC_ANALYSIS_LOOPS_H
#define WAVEC_ANALYSIS_LOOPS_H

#include "ir/cfg.h"

/* Gives each endless loop a branch, never taken, to an `unreachable`. */
void ir_leave_endless_loops(IrFunc *func);
/* Turns switches into trees of branches. */
void ir_lower_switches(IrFunc *func);
/* Gives the cycle through `entry`, which has other entries too, one header that dispatches. */
void ir_make_cycle_reducible(IrFunc *func, IrBlock *entry);
/* Needs blocks in reverse postorder, dominators, and loops with one preheader and one latch. */
void ir_find_loops(IrFunc *func);

/* Leaves no switch, critical edge or phi of one operand, and one return, in the last block.  Every
 * cycle is a loop with an exit, a preheader and a latch, the last two with one successor.  Blocks
 * are in a topological order where each loop, and each subtree of outer dominators, is contiguous.
 * Sets dominators, outer dominators and loops. */
void ir_analyse_cfg(IrFunc *func);

/* NULL is the function as a whole. */
static inline bool ir_loop_contains(const IrLoop *loop, const IrBlock *block)
{
    return !loop || (loop->header->index <= block->index && block->index <= loop->latch->index);
}

static inline bool is_loop_invariant(const IrLoop *loop, const IrValue *value)
{
    return !value->block || !ir_loop_contains(loop, value->block);
}

static inline uint32_t ir_loop_depth(const IrBlock *block)
{
    return block->loop ? block->loop->depth : 0;
}

static inline bool ir_is_loop_header(const IrBlock *block)
{
    return block->loop && block->loop->header == block;
}

#endif
