/* The passes from the IR as read to the legal form, in the order in which they run. */
#ifndef WAVEC_LOWER_LOWER_H
#define WAVEC_LOWER_LOWER_H

#include "lower/legal.h"

/* Reads the function's attributes. */
Legal *lower_begin(IrFunc *func, const Target *target, const ModulePlan *plan, bool optimise);
/* Operations that need loops or branches, such as long copies and atomics that the target lacks. */
void lower_expand(Legal *legal);
/* Of the IR as read: whether lanes that part at a musttail call could leave frames behind. */
bool may_keep_tail_frames(const IrFunc *func);
/* Decides where whole quad mode ends, and turns kills into branches. */
void lower_lane_modes(Legal *legal);
/* Shapes the control flow and finds divergence.  An operand that must be uniform and is not gets
 * a waterfall loop. */
void lower_analyse(Legal *legal);
/* Turns short divergent branches around loads into selects.  Such a load gets a second operand,
 * which says for which lanes it is made. */
void lower_guard_loads(Legal *legal);
/* Rebuilds every block in the legal form. */
void lower_legalise(Legal *legal);
/* Removes what nothing needs, and counts uses. */
void lower_remove_dead_code(Legal *legal);
/* Joins neighbouring loads, and stores, into wider ones. */
void lower_merge_accesses(Legal *legal);
/* Lets loads do the extensions, packing and selects that follow them. */
void lower_fold_into_loads(Legal *legal);
/* Moves cheap values to the block that uses them. */
void lower_sink(Legal *legal);
/* Narrows image loads to what is read, and joins scalar buffer loads. */
void lower_trim_loads(Legal *legal);

/* Fails unless the function is in the legal form. */
void lower_verify(const Legal *legal);

/* Reads an attribute that lists two or three numbers, of which `fewest` must be given. */
void read_numbers(const IrFunc *func, const char *key, uint32_t *numbers, unsigned fewest,
                  unsigned most);
/* Reads an attribute of the form "A" or "A,B".  What is not given stays as it is. */
void read_number_pair(const IrFunc *func, const char *key, uint32_t *first, uint32_t *second);

#endif
