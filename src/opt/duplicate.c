/* Loop rotation and jump threading, which both copy a small block onto an edge that leads to it.
 *
 * Rotation copies a loop's header into its latch.  The header is then a test before the loop, and
 * each iteration takes one branch.  Threading copies a block onto the edges that decide its branch.
 *
 * Both leave allocas for opt_promote().
 */
#include "opt/optimiser.h"

enum { DEAREST_HEADER = 16, DEAREST_THREADED = 4, LONGEST_BLOCK = 1024, MOST_EDGES = 16 };

/* Lanes that ran a convergent operation together must go on doing so. */
static bool can_copy(const Optimiser *o, const IrBlock *block, uint32_t dearest)
{
    uint32_t cost = 0, length = 0;
    for (const IrValue *value = block->first; value != block->last; value = value->next) {
        bool is_simple = ir_is_pure(value) || value->op == IR_PHI || value->op == IR_LOAD ||
                         value->op == IR_STORE || ir_is_lifetime_marker(value);
        cost += opt_cost(o, value);
        if (!is_simple || cost > dearest || ++length > LONGEST_BLOCK)
            return false;
    }
    return true;
}

static IrValue *copy_of(IrValue *const *copies, const IrBlock *block, IrValue *value)
{
    return value->block == block ? copies[value->id] : value;
}

static void add_edge(Optimiser *o, IrValue *const *copies, IrBlock *from, const IrBlock *block,
                     IrBlock *to)
{
    uint32_t count = to->predecessors.count, like = ir_edge_index(block, to);
    ir_each_phi (phi, to) {
        IrValue **operands = arena_array_raw(o->arena, IrValue *, count + 1);
        memcpy(operands, phi->operands, count * sizeof(IrValue *));
        operands[count] = copy_of(copies, block, operands[like]);
        phi->operands = operands;
        phi->operand_count++;
    }
    vec_push(o->arena, &from->successors, to);
    vec_push(o->arena, &to->predecessors, from);
}

static void copy_onto_edge(Optimiser *o, IrValue **copies, IrBlock *block, uint32_t edge)
{
    if (block->predecessors.data[edge]->successors.count > 1)
        ir_split_edge(o->func, block, &block->predecessors.data[edge]);
    IrBlock *from = block->predecessors.data[edge];
    ir_remove(from->last);
    ir_each (value, block) {
        IrValue *copy = value->op == IR_PHI ? value->operands[edge] : opt_clone(o, value);
        copies[value->id] = copy;
        if (value->op == IR_PHI)
            continue;
        for (uint32_t i = 0; i < copy->operand_count; i++)
            copy->operands[i] = copy_of(copies, block, copy->operands[i]);
        ir_insert(from, NULL, copy);
    }
    from->unroll = from->unroll ? from->unroll : block->unroll;
    from->successors.count = 0;
    ir_remove_predecessor(block, edge);
    vec_each (successor, &block->successors)
        add_edge(o, copies, from, block, *successor);
    o->is_ordered = false;
}

/* Returns room for the copies of values. */
static IrValue **demote_values_of(Optimiser *o, const BlockVec *blocks)
{
    BlockRange *ranges = scratch_array(o, BlockRange, o->func->blocks.count);
    vec_each (block, blocks)
        ranges[(*block)->index] = (BlockRange){(*block)->index, (*block)->index + 1};
    opt_demote(o, ranges);
    return scratch_array(o, IrValue *, o->func->value_count);
}

static bool is_exiting(const IrLoop *loop, const IrBlock *block)
{
    return block->last->op == IR_CONDBR && (!ir_loop_contains(loop, block->successors.data[0]) ||
                                            !ir_loop_contains(loop, block->successors.data[1]));
}

static bool should_rotate(const Optimiser *o, const IrLoop *loop)
{
    const IrBlock *latch = loop->latch;
    bool tests_last = latch->first == latch->last && is_exiting(loop, latch->predecessors.data[0]);
    return !tests_last && is_exiting(loop, loop->header) &&
           can_copy(o, loop->header, DEAREST_HEADER);
}

/* If the header computes a counter's next value, rotation would make a second phi of that.  So the
 * latch computes it again. */
static void repeat_steps(Optimiser *o, const IrLoop *loop)
{
    const IrValue *test = loop->header->last->operands[0];
    uint32_t back = ir_edge_index(loop->latch, loop->header);
    ir_each_phi (phi, loop->header) {
        IrValue *next = phi->operands[back];
        if (next->block != loop->header || next->op != IR_ADD || test->op != IR_ICMP ||
            test->operands[0] == next)
            continue;
        phi->operands[back] = opt_clone(o, next);
        ir_insert(loop->latch, loop->latch->last, phi->operands[back]);
    }
}

bool opt_rotate_loops(Optimiser *o)
{
    arena_reset(o->scratch);
    BlockVec headers = {0};
    vec_each (loop, &o->func->loops) {
        if (!should_rotate(o, *loop))
            continue;
        repeat_steps(o, *loop);
        vec_push(o->scratch, &headers, (*loop)->header);
    }
    IrValue **copies = headers.count ? demote_values_of(o, &headers) : NULL;
    vec_each (header, &headers)
        copy_onto_edge(o, copies, *header, ir_edge_index((*header)->loop->latch, *header));
    return headers.count;
}

IrValue *opt_deciding_phi(const IrBlock *block)
{
    if (block->last->op != IR_CONDBR && block->last->op != IR_SWITCH)
        return NULL;
    IrValue *value = block->last->operands[0];
    if ((value->op == IR_ICMP && value->operands[1]->op == IR_CONST) || value->op == IR_TRUNC)
        value = value->operands[0];
    return value->op == IR_PHI && value->block == block ? value : NULL;
}

/* A loop's header is not threaded, since the loop would get a second entry.  Nor are two blocks in
 * a row, since a chain of branches would be left with no point where the lanes reconverge. */
static bool should_thread(const Optimiser *o, const IrBlock *block, const bool *is_chosen)
{
    const IrValue *phi = opt_deciding_phi(block);
    if (!phi || block->predecessors.count > MOST_EDGES || block->successors.count > MOST_EDGES)
        return false;
    if (is_chosen[block->dominator->index])
        return false;
    bool is_decided = false;
    for (uint32_t edge = 0; edge < phi->operand_count; edge++) {
        uint32_t index = block->predecessors.data[edge]->index;
        if (index >= block->index || is_chosen[index])
            return false;
        is_decided |= phi->operands[edge]->op == IR_CONST;
    }
    vec_each (successor, &block->successors) {
        if ((*successor)->predecessors.count > MOST_EDGES ||
            ((*successor)->index <= block->index && !ir_dominates(*successor, block)))
            return false;
    }
    return is_decided && can_copy(o, block, DEAREST_THREADED);
}

bool opt_thread_branches(Optimiser *o)
{
    opt_order_blocks(o);
    arena_reset(o->scratch);
    bool *is_chosen = scratch_array(o, bool, o->func->blocks.count);
    BlockVec chosen = {0};
    ir_each_block (block, o->func) {
        is_chosen[block->index] = should_thread(o, block, is_chosen);
        if (is_chosen[block->index])
            vec_push(o->scratch, &chosen, block);
    }
    IrValue **copies = chosen.count ? demote_values_of(o, &chosen) : NULL;
    vec_each (block, &chosen) {
        const IrValue *phi = opt_deciding_phi(*block);
        for (uint32_t edge = phi->operand_count; edge-- > 0;) {
            if (phi->operands[edge]->op == IR_CONST)
                copy_onto_edge(o, copies, *block, edge);
        }
    }
    return chosen.count;
}
