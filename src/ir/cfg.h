/* Editing the control-flow graph, and bringing it into the shape that later passes rely on. */
#ifndef WAVEC_IR_CFG_H
#define WAVEC_IR_CFG_H

#include "ir/ir.h"

/* Creates an instruction before `before`, or at the end of the block if that is NULL. */
IrValue *ir_create(IrFunc *func, IrBlock *block, IrValue *before, IrOp op, TypeId type,
                   uint32_t count, IrValue *const *operands);
IrValue *ir_create_compare(IrFunc *func, IrBlock *block, Predicate predicate, IrValue *a,
                           IrValue *b);
/* With an operand, not yet set, for each of `count` predecessors. */
IrValue *ir_create_phi(IrFunc *func, IrBlock *block, TypeId type, uint32_t count);

/* The `count, operands` arguments for a list of values. */
// clang-format off
#define VALUES(...) COUNT_OF(((IrValue *[]){__VA_ARGS__})), (IrValue *[]){__VA_ARGS__}
// clang-format on

/* These end a block that has no terminator.  The targets' phis get no new operands. */
void ir_jump(IrFunc *func, IrBlock *from, IrBlock *to);
void ir_branch(IrFunc *func, IrBlock *from, IrValue *condition, IrBlock *if_true,
               IrBlock *if_false);

/* Moves what follows `value`, and the block's successors, to a new block, which it returns. */
IrBlock *ir_split_block_after(IrFunc *func, IrValue *value);
/* Puts a new block on an edge; `predecessor` points into the block's list of them. */
void ir_split_edge(IrFunc *func, IrBlock *block, IrBlock **predecessor);
/* Leads the block's incoming edges for which `chosen` is set through one new block. */
IrBlock *ir_merge_edges(IrFunc *func, IrBlock *block, const bool *chosen);
/* The place of `from` among the predecessors of `to`. */
uint32_t ir_edge_index(const IrBlock *from, const IrBlock *to);
/* Removes a predecessor, and the phis' operands for it. */
void ir_remove_predecessor(IrBlock *block, uint32_t edge);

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
 * are in a topological order where each loop, and everything anchored at a block, is contiguous.
 * Sets dominators, anchors and loops. */
void ir_analyse_cfg(IrFunc *func);

/* NULL is the function as a whole. */
static inline bool ir_loop_contains(const IrLoop *loop, const IrBlock *block)
{
    return !loop || (loop->header->index <= block->index && block->index <= loop->latch->index);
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
