/* The sweep of partial linearisation. */
#include "base/flow.h"

static void arrive(Arena *arena, FlowNode *node, const BlockSet *waiting)
{
    node->waiting = block_set_unite(arena, waiting, node->waiting);
}

static const BlockSet *defer(Arena *arena, FlowNode *nodes, const BlockSet *waiting, uint32_t block)
{
    nodes[block].is_deferred = true;
    nodes[block].is_join |= block_set_has(waiting, block);
    return block_set_add(arena, waiting, block);
}

static void go_to_earliest(Arena *arena, FlowNode *nodes, FlowNode *from, const BlockSet *waiting)
{
    from->next = waiting->first;
    nodes[waiting->first].is_deferred = true;
    arrive(arena, &nodes[waiting->first], block_set_without_first(arena, waiting));
}

void flow_visit(Arena *arena, FlowNode *nodes, uint32_t block)
{
    FlowNode *node = &nodes[block];
    if (node->loop_is_divergent)
        node->waiting = block_set_unite(arena, node->waiting, node->exits);

    const BlockSet *waiting = node->waiting;
    if (node->is_deferred && waiting) /* If no lane came, the wave skips ahead. */
        go_to_earliest(arena, nodes, node, waiting);
    if (node->branch_is_divergent) {
        waiting = defer(arena, nodes, waiting, node->successors[1]);
        go_to_earliest(arena, nodes, node, defer(arena, nodes, waiting, node->successors[0]));
        return;
    }
    for (unsigned i = 0; i < node->successor_count; i++) {
        uint32_t target = node->successors[i];
        node->next = target;
        if (target <= block)
            nodes[target].loop_is_divergent |=
                block_set_unite(arena, nodes[target].waiting, waiting) != nodes[target].waiting;
        else if (!waiting || target < waiting->first)
            arrive(arena, &nodes[target], waiting);
        else
            go_to_earliest(arena, nodes, node, defer(arena, nodes, waiting, target));
    }
}
