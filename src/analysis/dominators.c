/* Dominators.  For a reducible graph in reverse postorder, as most are, one sweep of Cooper, Harvey
 * and Kennedy's algorithm (2001) is enough.  Any other takes Lengauer and Tarjan's, with path
 * compression (TOPLAS 1979).
 *
 * In that, blocks are numbered from 1 in depth-first preorder, and 0 stands for none.  While the
 * algorithm runs, a block's `enter_time` holds its number.
 */
#include "analysis/dominators.h"

typedef struct {
    IrBlock *block;
    uint32_t parent;
    uint32_t next_successor;
    uint32_t semidominator;
    uint32_t dominator;
    uint32_t ancestor; /* in the forest of finished nodes */
    uint32_t best;     /* the node with the least semidominator on the way to `ancestor` */
    uint32_t bucket, next_in_bucket;
    uint32_t subtree_size;
} Node;

static uint32_t number_depth_first(IrFunc *func, Node *nodes)
{
    uint32_t count = 1;
    nodes[1] = (Node){.block = func->blocks.data[0], .semidominator = 1, .best = 1};
    nodes[1].block->enter_time = 1;
    for (uint32_t at = 1; at;) {
        Node *node = &nodes[at];
        if (node->next_successor == node->block->successors.count) {
            at = node->parent;
            continue;
        }
        IrBlock *successor = node->block->successors.data[node->next_successor++];
        if (successor->enter_time)
            continue;
        successor->enter_time = ++count;
        nodes[count] =
            (Node){.block = successor, .parent = at, .semidominator = count, .best = count};
        at = count;
    }
    return count;
}

/* The node with the least semidominator between `start` and the root of its tree. */
static uint32_t evaluate(Node *nodes, uint32_t *path, uint32_t start)
{
    uint32_t depth = 0;
    for (uint32_t at = start; nodes[nodes[at].ancestor].ancestor; at = nodes[at].ancestor)
        path[depth++] = at;
    while (depth) {
        Node *node = &nodes[path[--depth]];
        const Node *above = &nodes[node->ancestor];
        if (nodes[above->best].semidominator < nodes[node->best].semidominator)
            node->best = above->best;
        node->ancestor = above->ancestor;
    }
    return nodes[start].best;
}

static void find_dominators(Node *nodes, uint32_t *path, uint32_t count)
{
    for (uint32_t at = count; at > 1; at--) {
        Node *node = &nodes[at];
        vec_each (predecessor, &node->block->predecessors) {
            if (!(*predecessor)->enter_time)
                continue;
            uint32_t best = evaluate(nodes, path, (*predecessor)->enter_time);
            node->semidominator = MIN(node->semidominator, nodes[best].semidominator);
        }
        node->next_in_bucket = nodes[node->semidominator].bucket;
        nodes[node->semidominator].bucket = at;
        node->ancestor = node->parent;

        Node *parent = &nodes[node->parent];
        for (uint32_t other = parent->bucket; other; other = nodes[other].next_in_bucket) {
            uint32_t best = evaluate(nodes, path, other);
            bool is_lower = nodes[best].semidominator < nodes[other].semidominator;
            nodes[other].dominator = is_lower ? best : node->parent;
        }
        parent->bucket = 0;
    }
    for (uint32_t at = 2; at <= count; at++) {
        if (nodes[at].dominator != nodes[at].semidominator)
            nodes[at].dominator = nodes[nodes[at].dominator].dominator;
    }
}

/* A dominator precedes what it dominates, so two sweeps do the work of a walk of the tree. */
static void number_tree(Node *nodes, uint32_t count)
{
    for (uint32_t at = count; at > 0; at--)
        nodes[nodes[at].dominator].subtree_size += ++nodes[at].subtree_size;
    nodes[1].block->leave_time = 2;
    for (uint32_t at = 2; at <= count; at++) {
        IrBlock *block = nodes[at].block;
        block->dominator = nodes[nodes[at].dominator].block;
        block->enter_time = block->dominator->leave_time;
        block->leave_time = block->enter_time + 1;
        block->dominator->leave_time += nodes[at].subtree_size;
    }
}

/* Of the predecessors before the block; NULL if it has none, or the steps run out. */
static IrBlock *common_dominator(const IrBlock *block, int64_t *steps)
{
    IrBlock *common = NULL;
    vec_each (predecessor, &block->predecessors) {
        IrBlock *other = *predecessor;
        if (other->index >= block->index)
            continue;
        for (common = common ? common : other; common != other && *steps > 0; --*steps) {
            if (common->index > other->index)
                common = common->dominator;
            else
                other = other->dominator;
        }
    }
    return *steps > 0 ? common : NULL;
}

/* Until a block gets its times, `leave_time` holds the size of its subtree. */
static void number_in_order(const BlockVec *blocks)
{
    for (uint32_t i = blocks->count; i-- > 1;)
        blocks->data[i]->dominator->leave_time += blocks->data[i]->leave_time;
    blocks->data[0]->enter_time = 1;
    blocks->data[0]->leave_time = 2;
    for (uint32_t i = 1; i < blocks->count; i++) {
        IrBlock *block = blocks->data[i];
        block->enter_time = block->dominator->leave_time;
        block->dominator->leave_time += block->leave_time;
        block->leave_time = block->enter_time + 1;
    }
}

/* Ignores the backward edges, which is right if each leads to a block that dominates its source. */
static bool compute_in_order(IrFunc *func)
{
    enum { STEPS_FOR_A_BLOCK = 16 };
    int64_t steps = (int64_t)STEPS_FOR_A_BLOCK * func->blocks.count;
    ir_each_block (block, func) {
        block->leave_time = 1;
        block->dominator = common_dominator(block, &steps);
        if (block->index && !block->dominator)
            return false;
    }
    number_in_order(&func->blocks);
    ir_each_block (block, func) {
        vec_each (predecessor, &block->predecessors) {
            if ((*predecessor)->index >= block->index && !ir_dominates(block, *predecessor))
                return false;
        }
    }
    return true;
}

void ir_compute_dominators(IrFunc *func)
{
    if (compute_in_order(func))
        return;
    ir_each_block (block, func) {
        block->dominator = NULL;
        block->enter_time = block->leave_time = 0;
    }
    Arena *arena = &func->job->arena;
    ArenaMark mark = arena_mark(arena);
    Node *nodes = arena_array_raw(arena, Node, func->blocks.count + 1);
    uint32_t *path = arena_array_raw(arena, uint32_t, func->blocks.count);
    nodes[0] = (Node){0};
    uint32_t count = number_depth_first(func, nodes);
    find_dominators(nodes, path, count);
    number_tree(nodes, count);
    arena_release(arena, mark);
}
