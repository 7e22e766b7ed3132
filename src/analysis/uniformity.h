/* Which values are the same in all active lanes. */
#ifndef WAVEC_ANALYSIS_UNIFORMITY_H
#define WAVEC_ANALYSIS_UNIFORMITY_H

#include "ir/ir.h"

/* Sets is_divergent on values, branches and loops.  Needs ir_analyse_cfg().
 * Returns, by value id, the outermost divergent loop that a use of the value is outside of, or
 * NULL if the function has no such use. */
IrLoop **ir_analyse_uniformity(IrFunc *func);

/* The outermost divergent loop that holds `definition` but not `use`, or NULL.  Across such a
 * loop's edge each lane sees the value of its own last iteration. */
IrLoop *ir_divergent_loop_between(const IrBlock *definition, const IrBlock *use);

#endif
