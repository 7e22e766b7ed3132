/* The sweep of partial linearisation. */
#include "base/flow.h"

static const Waiting *merge(Arena *arena, const Waiting *a, const Waiting *b)
{
    const Waiting *result;
    const Waiting **tail = &result;
    while (a && b && a != b) {
        Waiting *entry = arena_new(arena, Waiting);
        entry->block = a->block < b->block ? a->block : b->block;
        a = a->block == entry->block ? a->next : a;
        b = b->block == entry->block ? b->next : b;
        *tail = entry;
        tail = &entry->next;
    }
    *tail = a ? a : b;
    return result;
}

static bool contains(const Waiting *list, uint32_t block)
{
    while (list && list->block < block)
        list = list->next;
    return list && list->block == block;
}

static bool is_subset(const Waiting *part, const Waiting *whole)
{
    for (; part && part != whole; whole = whole->next) {
        if (!whole || whole->block > part->block)
            return false;
        if (whole->block == part->block)
            part = part->next;
    }
    return true;
}

const Waiting *flow_add_waiting(Arena *arena, const Waiting *list, uint32_t block)
{
    if (contains(list, block))
        return list;
    Waiting *entry = arena_new(arena, Waiting);
    entry->block = block;
    return merge(arena, list, entry);
}

static void arrive(Arena *arena, FlowNode *node, const Waiting *waiting)
{
    node->waiting =
        is_subset(node->waiting, waiting) ? waiting : merge(arena, node->waiting, waiting);
}

static const Waiting *defer(Arena *arena, FlowNode *nodes, const Waiting *waiting, uint32_t block)
{
    nodes[block].is_deferred = true;
    nodes[block].is_join |= contains(waiting, block);
    return flow_add_waiting(arena, waiting, block);
}

static void go_to_earliest(Arena *arena, FlowNode *nodes, FlowNode *from, const Waiting *waiting)
{
    from->next = waiting->block;
    nodes[waiting->block].is_deferred = true;
    arrive(arena, &nodes[waiting->block], waiting->next);
}

void flow_visit(Arena *arena, FlowNode *nodes, uint32_t block)
{
    FlowNode *node = &nodes[block];
    if (node->loop_is_divergent && !is_subset(node->exits, node->waiting))
        node->waiting = merge(arena, node->waiting, node->exits);

    const Waiting *waiting = node->waiting;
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
            nodes[target].loop_is_divergent |= !is_subset(waiting, nodes[target].waiting);
        else if (!waiting || target < waiting->block)
            arrive(arena, &nodes[target], waiting);
        else
            go_to_earliest(arena, nodes, node, defer(arena, nodes, waiting, target));
    }
}
