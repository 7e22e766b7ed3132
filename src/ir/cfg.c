/* Small edits of the control-flow graph that keep edges and phis in step. */
#include "ir/cfg.h"

IrValue *ir_create(IrFunc *func, IrBlock *block, IrValue *before, IrOp op, TypeId type,
                   uint32_t count, IrValue *const *operands)
{
    IrValue *value = ir_new_value(func, op, type, count);
    for (uint32_t i = 0; i < count; i++)
        value->operands[i] = operands[i];
    ir_insert(block, before, value);
    return value;
}

IrValue *ir_create_compare(IrFunc *func, IrBlock *block, Predicate predicate, IrValue *a,
                           IrValue *b)
{
    IrValue *compare = ir_create(func, block, NULL, IR_ICMP, TYPE_I1, VALUES(a, b));
    compare->kind = predicate;
    return compare;
}

IrValue *ir_create_phi(IrFunc *func, IrBlock *block, TypeId type, uint32_t count)
{
    IrValue *phi = ir_new_value(func, IR_PHI, type, count);
    ir_insert(block, block->first, phi);
    return phi;
}

static void add_edge(IrFunc *func, IrBlock *from, IrBlock *to)
{
    vec_push(&func->job->arena, &from->successors, to);
    vec_push(&func->job->arena, &to->predecessors, from);
}

void ir_jump(IrFunc *func, IrBlock *from, IrBlock *to)
{
    ir_create(func, from, NULL, IR_BR, TYPE_VOID, 0, NULL);
    add_edge(func, from, to);
}

void ir_branch(IrFunc *func, IrBlock *from, IrValue *condition, IrBlock *if_true, IrBlock *if_false)
{
    ir_create(func, from, NULL, IR_CONDBR, TYPE_VOID, VALUES(condition));
    add_edge(func, from, if_true);
    add_edge(func, from, if_false);
}

static void replace_first(BlockVec *blocks, const IrBlock *old, IrBlock *replacement)
{
    IrBlock **entry = blocks->data;
    while (*entry != old)
        entry++;
    *entry = replacement;
}

IrBlock *ir_split_block_after(IrFunc *func, IrValue *value)
{
    IrBlock *head = value->block;
    IrBlock *tail = ir_new_block(func);
    while (value->next) {
        IrValue *moved = value->next;
        ir_remove(moved);
        ir_insert(tail, NULL, moved);
    }
    SWAP(BlockVec, head->successors, tail->successors);
    vec_each (successor, &tail->successors)
        replace_first(&(*successor)->predecessors, head, tail);
    return tail;
}

void ir_split_edge(IrFunc *func, IrBlock *block, IrBlock **predecessor)
{
    IrBlock *edge = ir_new_block(func);
    ir_create(func, edge, NULL, IR_BR, TYPE_VOID, 0, NULL);
    vec_push(&func->job->arena, &edge->predecessors, *predecessor);
    vec_push(&func->job->arena, &edge->successors, block);
    replace_first(&(*predecessor)->successors, block, edge);
    *predecessor = edge;
}

/* Moves a phi's chosen operands to the merging block, and gives it one operand for them all. */
static void merge_phi(IrFunc *func, IrValue *phi, IrBlock *merged, const bool *chosen)
{
    IrValue *part = ir_new_value(func, IR_PHI, phi->type, merged->predecessors.count);
    uint32_t kept = 0, moved = 0;
    bool all_same = true;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        if (chosen[i]) {
            part->operands[moved++] = phi->operands[i];
            all_same &= phi->operands[i] == part->operands[0];
        } else {
            phi->operands[kept++] = phi->operands[i];
        }
    }
    if (!all_same)
        ir_insert(merged, NULL, part);
    phi->operands[kept] = all_same ? part->operands[0] : part;
    phi->operand_count = kept + 1;
}

IrBlock *ir_merge_edges(IrFunc *func, IrBlock *block, const bool *chosen)
{
    IrBlock *merged = ir_new_block(func);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < block->predecessors.count; i++) {
        IrBlock *predecessor = block->predecessors.data[i];
        if (chosen[i]) {
            replace_first(&predecessor->successors, block, merged);
            vec_push(&func->job->arena, &merged->predecessors, predecessor);
        } else {
            block->predecessors.data[kept++] = predecessor;
        }
    }
    block->predecessors.count = kept;
    ir_each_phi (phi, block)
        merge_phi(func, phi, merged, chosen);
    ir_jump(func, merged, block);
    return merged;
}

uint32_t ir_edge_index(const IrBlock *from, const IrBlock *to)
{
    uint32_t edge = 0;
    while (to->predecessors.data[edge] != from)
        edge++;
    return edge;
}

void ir_remove_predecessor(IrBlock *block, uint32_t edge)
{
    uint32_t last = --block->predecessors.count;
    block->predecessors.data[edge] = block->predecessors.data[last];
    ir_each_phi (phi, block) {
        phi->operands[edge] = phi->operands[last];
        phi->operand_count = last;
    }
}
