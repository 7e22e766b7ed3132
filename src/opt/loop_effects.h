/* What each loop does to memory, and how it is left. */
#ifndef WAVEC_OPT_LOOP_EFFECTS_H
#define WAVEC_OPT_LOOP_EFFECTS_H

#include "opt/memory.h"

typedef struct {
    Footprint footprint;
    IrValue *value;
} LoopAccess;

/* Plain accesses are listed, up to a limit.  Of everything else, only the objects are known. */
typedef struct {
    VEC(LoopAccess) listed;
    Objects others;
} LoopAccesses;

/* With those of the loops inside. */
typedef struct {
    LoopAccesses reads, writes;
    uint64_t readable_bytes; /* read by the loads that cannot fault */
    bool may_not_end;        /* a call or a trap in it might not come back */
    uint32_t first_exiting;  /* the index of the first block that may leave it */
} LoopEffects;

/* By the index of the header, in the scratch arena.  Needs ir_analyse_cfg(). */
LoopEffects *opt_find_loop_effects(Optimiser *o);
bool opt_loop_may_touch(const Optimiser *o, const LoopAccesses *accesses,
                        const Footprint *footprint);

/* Whether the block runs in every iteration, before the loop can end. */
static inline bool opt_always_runs(const LoopEffects *effects, const IrLoop *loop,
                                   const IrBlock *block)
{
    return block->index <= effects->first_exiting && ir_dominates(block, loop->latch) &&
           !effects->may_not_end;
}

#endif
