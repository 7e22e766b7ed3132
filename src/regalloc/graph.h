/* The dependences within one block, and its register pressure, for the scheduler. */
#ifndef WAVEC_REGALLOC_GRAPH_H
#define WAVEC_REGALLOC_GRAPH_H

#include "mir/mir.h"

/* AGPRs count as VGPRs. */
enum { SCALARS, VECTORS, FILE_COUNT };

typedef struct {
    uint32_t from, to;
    uint32_t next_from, next_to; /* the next edge with the same end, or 0 */
    bool carries_value;
} Edge;

/* An instruction, with those glued to it. */
typedef struct {
    MirInst **insts;
    uint32_t inst_count;
    uint32_t successors, predecessors; /* lists of edges */
    uint32_t successor_count, predecessor_count;
} Node;

typedef struct {
    uint32_t definer;   /* the node that last defined it, plus `first_node` at the time */
    uint32_t uses_left; /* in the block at hand, plus one if it lives on */
    bool is_live;
} RegisterState;

typedef struct {
    MirFunc *func;
    Arena *arena;
    RegisterState *registers;
    uint32_t first_node; /* tells this block's nodes from those of earlier graphs */
    VEC(Node) nodes;
    VEC(Edge) edges;
} Graph;

typedef struct {
    int32_t of[FILE_COUNT];
} Pressure;

static inline unsigned file_of(const Graph *graph, uint32_t id)
{
    return graph->func->registers.data[id].bank != BANK_SGPR;
}

/* The nodes follow the block's present order. */
void graph_build(Graph *graph, MirBlock *block);
/* Puts the block's instructions in the order of these nodes. */
void graph_apply(const Graph *graph, MirBlock *block, const uint32_t *order);
/* The highest pressure in the block.  `at` may be NULL, or gets that at each instruction. */
Pressure measure_pressure(Graph *graph, const MirBlock *block, Pressure *at);

/* Each fills `order` with the numbers of all nodes. */
void order_for_pressure(Graph *graph, const MirBlock *block, unsigned file, uint32_t *order);
void order_for_latency(Graph *graph, const MirBlock *block, Pressure limit, uint32_t *order);

#endif
