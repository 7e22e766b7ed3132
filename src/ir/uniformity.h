/* Which values are the same in all active lanes. */
#ifndef WAVEC_IR_UNIFORMITY_H
#define WAVEC_IR_UNIFORMITY_H

#include "ir/ir.h"

/* Sets is_divergent on values, branches and loops.  Needs ir_analyse_cfg().
 * Returns, by value id, the outermost divergent loop that a use of the value is outside of, or
 * NULL if the function has no such use. */
IrLoop **ir_analyse_uniformity(IrFunc *func);

/* The outermost divergent loop that holds `definition` but not `use`, or NULL.  Across such a
 * loop's edge each lane sees the value of its own last iteration. */
IrLoop *ir_divergent_loop_between(const IrBlock *definition, const IrBlock *use);

/* The block in which operand `index` is read: for a phi, the predecessor. */
static inline IrBlock *ir_block_of_use(const IrValue *user, uint32_t index)
{
    return user->op == IR_PHI ? user->block->predecessors.data[index] : user->block;
}

static inline bool ir_is_entry_point(const IrGlobal *function)
{
    Convention convention = function->signature.convention;
    return convention_is_launched(convention) || convention == CONVENTION_CS_CHAIN;
}

static inline bool ir_is_shader(const IrGlobal *function)
{
    return ir_is_entry_point(function) && function->signature.convention != CONVENTION_KERNEL;
}

#endif
