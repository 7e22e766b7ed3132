/* The passes that rewrite the IR as read until it can be lowered in one sweep, in their order. */
#ifndef WAVEC_PREPARE_PREPARE_H
#define WAVEC_PREPARE_PREPARE_H

#include "legal/legal.h"

/* Operations that need loops or branches, such as long copies and atomics that the target lacks. */
void prepare_expand(Legal *legal);
/* Before prepare_expand(): whether a musttail call may need a frame, because its lanes diverge. */
bool may_keep_tail_frames(const IrFunc *func);
/* Decides where whole quad mode ends, and turns kills into branches. */
void prepare_lane_modes(Legal *legal);
/* Shapes the control flow and finds divergence.  An operand that must be uniform and is not gets
 * a waterfall loop. */
void prepare_uniformity(Legal *legal);
/* Steps of that. */
void prepare_inductions(Legal *legal);
bool prepare_reload_invariants(Legal *legal);
/* Turns short divergent branches around loads into selects.  Such a load gets a second operand,
 * which says for which lanes it is made. */
void prepare_guard_loads(Legal *legal);

/* uniform_operands.c */
/* A bit for each operand of a call or an intrinsic that needs a waterfall loop if divergent. */
uint32_t uniform_operands(const IrValue *value);
/* A bit for each fat pointer that an instruction goes through whose descriptor may diverge. */
uint32_t divergent_descriptors(const IrValue *value);

#endif
