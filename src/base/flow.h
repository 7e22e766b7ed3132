/* Partial linearisation (Moll and Hack, PLDI 2018): where a wave goes when its lanes disagree.
 *
 * Blocks are visited in a topological order in which loops and dominator subtrees are contiguous.
 * Each has a set of later blocks where lanes may be waiting.  A divergent branch adds both its
 * targets to the set, a jump past a waiting block adds its own, and the wave goes on at the
 * earliest.  Uniformity analysis and the insertion of exec masks both rest on this one sweep.
 */
#ifndef WAVEC_BASE_FLOW_H
#define WAVEC_BASE_FLOW_H

#include "base/block_set.h"

typedef struct {
    uint32_t successors[2];
    uint8_t successor_count;
    bool branch_is_divergent;
    bool loop_is_divergent; /* of a header: lanes may leave its loop at different times */
    const BlockSet *exits;  /* of a header: the blocks that follow its loop */

    /* Results. */
    const BlockSet *waiting; /* while this block runs */
    uint32_t next;           /* where the wave goes, unless the block ends in a uniform branch */
    bool is_deferred;        /* lanes may wait here, so it needs an exec mask of its own */
    bool is_join;            /* lanes may arrive here at different times */
} FlowNode;

/* Call for each block in order.  If that finds a loop divergent, another sweep is needed. */
void flow_visit(Arena *arena, FlowNode *nodes, uint32_t block);

#endif
