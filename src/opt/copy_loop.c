/* Copies the blocks of a loop, for unrolling and unswitching.
 *
 * Needs: ir_analyse_cfg(), which leaves a loop's blocks contiguous and its exits without phis.
 */
#include "opt/copy_loop.h"

void opt_demote_loops(Optimiser *o, const LoopVec *loops)
{
    if (!loops->count)
        return;
    BlockRange *ranges = scratch_array(o, BlockRange, o->func->blocks.count);
    vec_each (loop, loops) {
        BlockRange range = {(*loop)->header->index, (*loop)->latch->index + 1};
        for (uint32_t i = range.first; i < range.end; i++)
            ranges[i] = range;
    }
    opt_demote(o, ranges);
}

LoopCopier opt_start_copying(Optimiser *o)
{
    return (LoopCopier){.optimiser = o,
                        .values = scratch_array(o, IrValue *, o->func->value_count),
                        .blocks = scratch_array(o, IrBlock *, o->func->blocks.count)};
}

static void copy_instructions(const LoopCopier *copier, const IrBlock *block)
{
    Optimiser *o = copier->optimiser;
    IrBlock *copy = copier->blocks[block->index] = ir_new_block(o->func);
    copy->unroll = block->unroll;
    IrValue *const *incoming = block == copier->loop->header ? copier->incoming : NULL;
    ir_each (value, block) {
        if (value->op == IR_PHI && incoming) {
            copier->values[value->id] = *incoming++;
            continue;
        }
        IrValue *clone = copier->values[value->id] = opt_clone(o, value);
        for (uint32_t i = 0; value->op != IR_PHI && i < clone->operand_count; i++)
            clone->operands[i] = opt_copy_of(copier, clone->operands[i]);
        ir_insert(copy, NULL, clone);
    }
}

static void copy_edges(const LoopCopier *copier, const IrBlock *block)
{
    Arena *arena = copier->optimiser->arena;
    IrBlock *copy = copier->blocks[block->index];
    ir_each_phi (phi, copy) {
        for (uint32_t i = 0; i < phi->operand_count; i++)
            phi->operands[i] = opt_copy_of(copier, phi->operands[i]);
    }
    for (uint32_t i = 0; block != copier->loop->header && i < block->predecessors.count; i++)
        vec_push(arena, &copy->predecessors, copier->blocks[block->predecessors.data[i]->index]);
    vec_each (successor, &block->successors) {
        if (ir_loop_contains(copier->loop, *successor)) {
            vec_push(arena, &copy->successors, copier->blocks[(*successor)->index]);
        } else if (block != copier->untested) {
            vec_push(arena, &copy->successors, *successor);
            vec_push(arena, &(*successor)->predecessors, copy);
        }
    }
    if (block == copier->untested)
        opt_keep_successor(copier->optimiser, copy, copy->successors.data[0]);
}

void opt_copy_loop(const LoopCopier *copier)
{
    const IrLoop *loop = copier->loop;
    const BlockVec *blocks = &copier->optimiser->func->blocks;
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++)
        copy_instructions(copier, blocks->data[i]);
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++)
        copy_edges(copier, blocks->data[i]);
}
