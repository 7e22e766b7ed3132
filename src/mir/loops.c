/* The structure of a function's blocks, found from their edges: loops, outer dominators and the
 * wave's flow.
 *
 * A loop is a run of blocks, from its header to the latch that jumps back.  Selection takes loops
 * and outer dominators over from the IR, and these give the same for a function that was read from
 * text.
 */
#include "mir/mir.h"

/* The allocator puts the copies for a forward edge at the end of the function, and jumps back. */
static bool is_out_of_line(const MirBlock *block, const MirBlock *target)
{
    return block->predecessors.count == 1 && block->predecessors.data[0]->index < target->index &&
           block != target;
}

static MirBlock *find_latch(const MirBlock *header)
{
    vec_each (from, &header->predecessors) {
        if ((*from)->index >= header->index && !is_out_of_line(*from, header))
            return *from;
    }
    return NULL;
}

void mir_find_loops(MirFunc *func)
{
    MirLoop *loop = NULL;
    vec_each (at, &func->blocks) {
        MirBlock *block = *at, *latch = find_latch(block);
        while (!mir_loop_contains(loop, block))
            loop = loop->parent;
        if (latch) {
            MirLoop inner = {block, latch, loop, loop ? loop->depth + 1 : 1,
                             mir_is_loop_header(block) && block->loop->is_divergent};
            loop = arena_copy(&func->job->arena, &inner, sizeof inner);
        }
        block->loop = loop;
    }
}

static MirBlock *common_dominator(MirBlock *first, MirBlock *second)
{
    while (first != second) {
        if (first->index > second->index)
            first = first->outer_dominator;
        else
            second = second->outer_dominator;
    }
    return first;
}

void mir_find_outer_dominators(MirFunc *func)
{
    vec_each (block, &func->blocks) {
        MirBlock *dominator = NULL;
        vec_each (from, &(*block)->predecessors) {
            if ((*from)->index < (*block)->index)
                dominator = dominator ? common_dominator(dominator, *from) : *from;
        }
        while (dominator && !mir_loop_contains(dominator->loop, *block))
            dominator = dominator->loop->header->outer_dominator;
        (*block)->outer_dominator = dominator;
    }
}

FlowNode *mir_find_flow(const MirFunc *func)
{
    Arena *arena = &func->job->brief;
    FlowNode *nodes = arena_array(arena, FlowNode, func->blocks.count);
    vec_each (block, &func->blocks) {
        FlowNode *node = &nodes[(*block)->index];
        node->branch_is_divergent = mir_ends_divergently(*block);
        node->loop_is_divergent = mir_is_loop_header(*block) && (*block)->loop->is_divergent;
        for (uint32_t i = 0; i < (*block)->successor_count; i++) {
            const MirBlock *successor = (*block)->successors[i];
            node->successors[node->successor_count++] = successor->index;
            for (const MirLoop *loop = (*block)->loop; !mir_loop_contains(loop, successor);
                 loop = loop->parent) {
                FlowNode *header = &nodes[loop->header->index];
                header->exits = block_set_add(arena, header->exits, successor->index);
            }
        }
    }
    for (uint32_t i = 0; i < func->blocks.count; i++)
        flow_visit(arena, nodes, i);
    return nodes;
}
