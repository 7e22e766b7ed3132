/* Finds the natural loops, and orders the blocks so that loops and dominator subtrees are
 * contiguous.  A loop's exits hang from its preheader, which puts them after the loop.
 */
#include "analysis/loops.h"

/* The outermost loop found so far around `loop`.  `outermost`, by the header's index, is a
 * union-find forest with path compression. */
static IrLoop *outermost_found(IrLoop **outermost, IrLoop *loop)
{
    IrLoop *top = loop;
    while (outermost[top->header->index])
        top = outermost[top->header->index];
    while (loop != top) {
        IrLoop *next = outermost[loop->header->index];
        outermost[loop->header->index] = top;
        loop = next;
    }
    return top;
}

static void claim_body(Arena *arena, IrLoop *loop, IrLoop **outermost, BlockVec *pending)
{
    loop->header->loop = loop;
    vec_push(arena, pending, loop->latch);
    while (pending->count) {
        IrBlock *block = vec_pop(pending);
        if (!block->loop) {
            block->loop = loop;
            vec_each (predecessor, &block->predecessors)
                vec_push(arena, pending, *predecessor);
            continue;
        }
        IrLoop *inner = outermost_found(outermost, block->loop);
        if (inner != loop) {
            inner->parent = outermost[inner->header->index] = loop;
            vec_push(arena, pending, inner->preheader);
        }
    }
}

static void create_loops(IrFunc *func)
{
    Arena *arena = &func->job->arena;
    IrLoop **outermost = arena_array(arena, IrLoop *, func->blocks.count);
    BlockVec pending = {0};
    func->loops.count = 0;
    ir_each_block (block, func)
        block->loop = NULL;
    for (uint32_t i = func->blocks.count; i-- > 0;) {
        IrBlock *header = func->blocks.data[i];
        if (header->predecessors.count != 2)
            continue;
        IrBlock *first = header->predecessors.data[0], *second = header->predecessors.data[1];
        if (first->index > second->index)
            SWAP(IrBlock *, first, second);
        if (second->index < i)
            continue;
        IrLoop *loop = arena_new(arena, IrLoop);
        *loop = (IrLoop){.preheader = first, .header = header, .latch = second};
        vec_push(arena, &func->loops, loop);
        claim_body(arena, loop, outermost, &pending);
    }
    for (uint32_t i = func->loops.count; i-- > 0;) {
        IrLoop *loop = func->loops.data[i];
        loop->depth = loop->parent ? loop->parent->depth + 1 : 1;
    }
}

static IrBlock *find_outer_dominator(const IrBlock *block)
{
    if (ir_is_loop_header(block))
        return block->loop->preheader;
    IrBlock *dominator = block->dominator;
    while (dominator->loop != block->loop)
        dominator = dominator->loop->preheader;
    return dominator;
}

/* A preorder of the tree of outer dominators, with siblings left in reverse postorder. */
static void order_by_outer_dominators(IrFunc *func)
{
    Arena *arena = &func->job->arena;
    uint32_t count = func->blocks.count;
    IrBlock **blocks = arena_copy(arena, func->blocks.data, count * sizeof(IrBlock *));
    uint32_t *descendants = arena_array(arena, uint32_t, count);
    for (uint32_t i = count; i-- > 1;) {
        blocks[i]->outer_dominator = find_outer_dominator(blocks[i]);
        descendants[blocks[i]->outer_dominator->index] += descendants[i] + 1;
    }

    uint32_t *next_place = arena_array(arena, uint32_t, count);
    next_place[0] = 1;
    for (uint32_t i = 1; i < count; i++) {
        uint32_t *place = &next_place[blocks[i]->outer_dominator->index];
        func->blocks.data[*place] = blocks[i];
        next_place[i] = *place + 1;
        *place += descendants[i] + 1;
    }
    for (uint32_t i = 0; i < count; i++)
        func->blocks.data[i]->index = i;
}

void ir_find_loops(IrFunc *func)
{
    create_loops(func);
    order_by_outer_dominators(func);
}
