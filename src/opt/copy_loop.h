/* Copies the blocks of a loop, for unrolling and unswitching. */
#ifndef WAVEC_OPT_COPY_LOOP_H
#define WAVEC_OPT_COPY_LOOP_H

#include "opt/optimiser.h"

typedef VEC(const IrLoop *) LoopVec;

typedef struct {
    Optimiser *optimiser;
    IrValue **values; /* by id: the latest copy */
    IrBlock **blocks; /* likewise, by index */
    const IrLoop *loop;
    IrValue *const *incoming; /* stand for the header's phis; if NULL, those are copied too */
    const IrBlock *untested;  /* NULL, or a block whose copy never leaves the loop */
} LoopCopier;

/* Lets the values of these loops, none inside another, reach their uses outside from copies too. */
void opt_demote_loops(Optimiser *o, const LoopVec *loops);
LoopCopier opt_start_copying(Optimiser *o);
/* The copy of the latch goes to that of the header, which is given no predecessors. */
void opt_copy_loop(const LoopCopier *copier);

static inline IrValue *opt_copy_of(const LoopCopier *copier, IrValue *value)
{
    return is_loop_invariant(copier->loop, value) ? value : copier->values[value->id];
}

#endif
