/* The dependences within one block, for ordering it bottom-up. */
#ifndef WAVEC_SCHEDULE_GRAPH_H
#define WAVEC_SCHEDULE_GRAPH_H

#include "schedule/scheduler.h"

/* The kinds of instruction in the masks of sched.barrier and sched.group.barrier.  Source:
 * AMDGPUUsage. */
enum {
    KIND_ANY_ALU = 1 << 0,
    KIND_VALU = 1 << 1,
    KIND_SALU = 1 << 2,
    KIND_MATRIX = 1 << 3,
    KIND_ANY_VMEM = 1 << 4,
    KIND_VMEM_READ = 1 << 5,
    KIND_VMEM_WRITE = 1 << 6,
    KIND_ANY_LDS = 1 << 7,
    KIND_LDS_READ = 1 << 8,
    KIND_LDS_WRITE = 1 << 9,
    KIND_TRANSCENDENTAL = 1 << 10,
    KIND_BIT_COUNT = 11,
};

/* hints.c: the general kind and the exact one, or 0. */
unsigned kinds_of(const MirInst *inst);
/* With each general bit replaced by those that it stands for. */
unsigned exact_kinds(unsigned mask);

/* An instruction, with those glued to it. */
typedef struct {
    MirInst **insts;
    uint32_t inst_count;
    uint32_t first_predecessor;   /* they end where the next node's start */
    uint32_t first_without_value; /* those from here on only have to issue before it */
    uint32_t successor_count, latest_successor;
} Node;

typedef struct {
    uint32_t definer;     /* the node that last defined it, plus `first_node` at the time */
    uint32_t readers;     /* the head of a list, which belongs to the ordering that is running */
    uint32_t next_value;  /* for a loop's phi, its value in the next iteration */
    uint32_t phi_readers; /* for such a next value, the head of a list of PhiReader */
    bool is_counted, has_one_reader; /* see outlook.c */
} RegisterState;

/* A node that reads the phi whose register `next_value` is to take over. */
typedef struct {
    uint32_t next_value, node, earlier;
} PhiReader;

struct Graph {
    Arena *arena;
    RegisterState *registers;
    uint32_t first_node; /* tells this block's nodes from those of earlier graphs */
    VEC(Node) nodes;     /* one more follows, to end the last one's predecessors */
    IdVec predecessors;
    VEC(PhiReader) phi_readers;
    IdVec loads, stores;      /* since the fence */
    uint32_t boundary, fence; /* the latest nodes that nothing, or no access, may pass */
    uint32_t full_fence;      /* since which the only fences are loads to LDS, of these classes: */
    LdsClasses lds_classes;
    /* By the width of a node's kinds: the latest partial barrier that holds such nodes back, and
     * those that have come since. */
    uint32_t held_by[KIND_BIT_COUNT + 1];
    IdVec unheld[KIND_BIT_COUNT + 1];
};

#define node_each_inst(inst, node) \
    for (MirInst **inst = (node)->insts; inst < (node)->insts + (node)->inst_count; inst++)

/* The node's main instruction; those before it set its scc or m0. */
static inline MirInst *last_inst(const Node *node)
{
    return node->insts[node->inst_count - 1];
}

static inline bool ends_region(const Node *node)
{
    return is_boundary(last_inst(node)) && !is_partial_barrier(last_inst(node));
}

/* The nodes follow the block's present order. */
Graph *graph_build(Scheduler *s, const MirBlock *block);

#endif
