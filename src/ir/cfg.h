/* Editing the control-flow graph. */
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

#endif
