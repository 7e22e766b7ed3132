/* The dominator tree of a function. */
#ifndef WAVEC_ANALYSIS_DOMINATORS_H
#define WAVEC_ANALYSIS_DOMINATORS_H

#include "ir/ir.h"

/* Sets `dominator`, `enter_time` and `leave_time` of every block from the edges and `index`.  The
 * entry has no dominator.  `enter_time` numbers the tree in preorder from 1, and `leave_time` is
 * one past the block's last descendant.  An unreachable block gets NULL and zeros. */
void ir_compute_dominators(IrFunc *func);

/* A reachable block dominates itself. */
static inline bool ir_dominates(const IrBlock *a, const IrBlock *b)
{
    return a->enter_time <= b->enter_time && b->enter_time < a->leave_time;
}

#endif
