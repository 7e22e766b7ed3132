/* Cuts edges, drops the blocks that leaves unreachable, and orders the rest. */
#include "opt/optimiser.h"

void opt_keep_successor(Optimiser *o, IrBlock *block, IrBlock *successor)
{
    block->last->op = IR_BR;
    block->last->operand_count = 0;
    block->successors.data[0] = successor;
    block->successors.count = 1;
    o->is_ordered = false;
}

typedef struct {
    bool is_reached, is_finished;
    uint32_t successors_seen;
    const IrBlock *parent;
    const IrBlock *listed_by; /* the last block that kept it as a predecessor */
} Visit;

/* Visits the later successor first, so that reverse postorder keeps the blocks' present order. */
static IrBlock *successor_to_visit(const IrBlock *block, uint32_t seen)
{
    IrBlock *const *successors = block->successors.data;
    bool is_reversed = block->successors.count == 2 && successors[0]->index > successors[1]->index;
    return successors[is_reversed ? seen : block->successors.count - 1 - seen];
}

/* Fills the function's list of blocks from its end, and returns where the entry is. */
static uint32_t walk(Optimiser *o, Visit *visits)
{
    BlockVec *blocks = &o->func->blocks;
    uint32_t place = blocks->count;
    o->has_cycles = false;
    visits[0].is_reached = true;
    for (const IrBlock *block = blocks->data[0]; block;) {
        Visit *visit = &visits[block->index];
        if (visit->successors_seen == block->successors.count) {
            visit->is_finished = true;
            blocks->data[--place] = (IrBlock *)block;
            block = visit->parent;
            continue;
        }
        const IrBlock *next = successor_to_visit(block, visit->successors_seen++);
        if (visits[next->index].is_reached) {
            o->has_cycles |= !visits[next->index].is_finished;
            continue;
        }
        visits[next->index] = (Visit){.is_reached = true, .parent = block};
        block = next;
    }
    return place;
}

static void drop_dead_edges(IrBlock *block, Visit *visits)
{
    for (uint32_t edge = block->predecessors.count; edge-- > 0;) {
        const IrBlock *from = block->predecessors.data[edge];
        Visit *visit = &visits[from->index];
        bool is_repeated = from->successors.count == 1 && visit->listed_by == block;
        if (!visit->is_reached || is_repeated || opt_is_edge_cut(from, block))
            ir_remove_predecessor(block, edge);
        visit->listed_by = block;
    }
}

void opt_order_blocks(Optimiser *o)
{
    if (o->is_ordered)
        return;
    arena_reset(o->scratch);
    BlockVec *blocks = &o->func->blocks;
    Visit *visits = scratch_array(o, Visit, blocks->count);
    uint32_t start = walk(o, visits);
    blocks->count -= start;
    memmove(blocks->data, blocks->data + start, blocks->count * sizeof(IrBlock *));
    ir_each_block (block, o->func)
        drop_dead_edges(block, visits);
    for (uint32_t i = 0; i < blocks->count; i++)
        blocks->data[i]->index = i;
    ir_compute_dominators(o->func);
    o->is_ordered = true;
}

void opt_forget_loops(IrFunc *func)
{
    func->loops.count = 0;
    ir_each_block (block, func)
        block->loop = NULL;
}

uint32_t *opt_find_earliest_reached(const IrFunc *func, Arena *arena)
{
    uint32_t count = func->blocks.count, *found = arena_array_raw(arena, uint32_t, count);
    for (uint32_t i = count, earliest = count; i-- > 0;) {
        vec_each (successor, &func->blocks.data[i]->successors)
            earliest = MIN(earliest, (*successor)->index);
        found[i] = earliest;
    }
    for (uint32_t i = 0; i < count; i++)
        found[i] = found[i] < i ? MIN(found[i], found[found[i]]) : found[i];
    return found;
}
