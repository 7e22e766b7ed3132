/* Makes a cycle with several entries a loop.  Every edge into an entry, from inside or outside,
 * goes instead to one new header, which knows from a phi where it was bound and branches there.
 * Nothing is cloned, and only the entries' phis move.
 *
 * Needs: dominators.  Keeps: nothing.
 */
#include "analysis/dominators.h"
#include "analysis/loops.h"

enum { FORWARD = 1, BACKWARD = 2, IN_CYCLE = FORWARD | BACKWARD };

/* Marks what `start` reaches, or what reaches it, without leaving its dominator's subtree. */
static void mark_reachable(IrFunc *func, IrBlock *start, uint8_t *marks, unsigned direction)
{
    const IrBlock *bound = start->dominator;
    BlockVec pending = {0};
    vec_push(&func->job->arena, &pending, start);
    while (pending.count) {
        IrBlock *block = vec_pop(&pending);
        if (marks[block->index] & direction || block == bound || !ir_dominates(bound, block))
            continue;
        marks[block->index] |= direction;
        vec_each (next, direction == FORWARD ? &block->successors : &block->predecessors)
            vec_push(&func->job->arena, &pending, *next);
    }
}

static BlockVec find_entries(IrFunc *func, IrBlock *entry)
{
    uint8_t *marks = arena_array(&func->job->arena, uint8_t, func->blocks.count);
    mark_reachable(func, entry, marks, FORWARD);
    mark_reachable(func, entry, marks, BACKWARD);
    BlockVec entries = {0};
    ir_each_block (block, func) {
        bool is_entered = false;
        vec_each (predecessor, &block->predecessors)
            is_entered |= marks[(*predecessor)->index] != IN_CYCLE;
        if (is_entered && marks[block->index] == IN_CYCLE)
            vec_push(&func->job->arena, &entries, block);
    }
    return entries;
}

/* Gives the header the entry's edges, which become its predecessors from number `first` on. */
static void move_edges(IrFunc *func, IrBlock *entry, IrBlock *header, uint32_t edge_count)
{
    uint32_t first = header->predecessors.count;
    ir_each_phi (phi, entry) {
        IrValue **operands = arena_array(&func->job->arena, IrValue *, edge_count);
        IrValue *undefined = ir_new_value(func, IR_UNDEF, phi->type, 0);
        for (uint32_t i = 0; i < edge_count; i++)
            operands[i] = i - first < phi->operand_count ? phi->operands[i - first] : undefined;
        phi->operands = operands;
        phi->operand_count = edge_count;
        ir_remove(phi);
        ir_insert(header, NULL, phi);
    }
    vec_each (predecessor, &entry->predecessors) {
        IrBlock **successor = (*predecessor)->successors.data;
        while (*successor != entry)
            successor++;
        *successor = header;
        vec_push(&func->job->arena, &header->predecessors, *predecessor);
    }
    entry->predecessors.count = 0;
}

/* The header's phis could not tell two edges from one block apart, so the second gets a block. */
static void separate_edges(IrFunc *func, const BlockVec *entries)
{
    Arena *arena = &func->job->arena;
    bool *enters = arena_array(arena, bool, func->blocks.count);
    vec_each (entry, entries) {
        vec_each (predecessor, &(*entry)->predecessors) {
            if (enters[(*predecessor)->index])
                ir_split_edge(func, *entry, predecessor);
            else
                enters[(*predecessor)->index] = true;
        }
    }
}

void ir_make_cycle_reducible(IrFunc *func, IrBlock *entry)
{
    BlockVec entries = find_entries(func, entry);
    ENSURE(func->job, entries.count > 1);
    separate_edges(func, &entries);
    uint32_t edge_count = 0;
    vec_each (block, &entries)
        edge_count += (*block)->predecessors.count;

    IrBlock *header = ir_new_block(func);
    IrValue *bound_for = ir_create_phi(func, header, TYPE_I32, edge_count);
    for (uint32_t i = 0; i < entries.count; i++) {
        IrValue *number = ir_new_const(func, TYPE_I32, i);
        for (uint32_t edge = 0; edge < entries.data[i]->predecessors.count; edge++)
            bound_for->operands[header->predecessors.count + edge] = number;
        move_edges(func, entries.data[i], header, edge_count);
    }

    IrBlock *test = header;
    for (uint32_t i = 0; i + 1 < entries.count; i++) {
        IrBlock *next = i + 2 < entries.count ? ir_new_block(func) : vec_last(&entries);
        IrValue *number = ir_new_const(func, TYPE_I32, i);
        ir_branch(func, test, ir_create_compare(func, test, ICMP_EQ, bound_for, number),
                  entries.data[i], next);
        test = next;
    }
}
