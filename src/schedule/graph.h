/* The dependences within one block, for ordering it bottom-up. */
#ifndef WAVEC_SCHEDULE_GRAPH_H
#define WAVEC_SCHEDULE_GRAPH_H

#include "schedule/scheduler.h"

/* An instruction, with those glued to it. */
typedef struct {
    MirInst **insts;
    uint32_t inst_count;
    uint32_t first_predecessor; /* they end where the next node's start */
    uint32_t successor_count, latest_successor;
} Node;

typedef struct {
    uint32_t definer; /* the node that last defined it, plus `first_node` at the time */
    uint32_t readers; /* a list, for the order at work */
} RegisterState;

struct Graph {
    Arena *arena;
    RegisterState *registers;
    uint32_t first_node; /* tells this block's nodes from those of earlier graphs */
    VEC(Node) nodes;     /* one more follows, to end the last one's predecessors */
    IdVec predecessors;
    IdVec loads, stores;      /* since the fence */
    uint32_t boundary, fence; /* the latest nodes that nothing, or no access, may pass */
};

/* The nodes follow the block's present order. */
Graph *graph_build(Scheduler *s, const MirBlock *block);

#endif
