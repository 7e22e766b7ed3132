/* Turns each switch into a balanced tree of comparisons, since the hardware has no jump tables
 * that lanes could follow separately.
 */
#include <stdlib.h>

#include "analysis/loops.h"

enum { MOST_CASES_IN_A_CHAIN = 4 };

typedef struct {
    IrValue *value;
    IrBlock *target;
} Case;

typedef struct {
    IrFunc *func;
    IrValue *condition;
    IrBlock *otherwise;
} Switch;

static int compare_cases(const void *first, const void *second)
{
    uint64_t a = ((const Case *)first)->value->bits, b = ((const Case *)second)->value->bits;
    return (a > b) - (a < b);
}

/* Replaces all edges from `from` to `target` by one from a new block that has no predecessor. */
static IrBlock *detach(IrFunc *func, const IrBlock *from, IrBlock *target)
{
    IrBlock *landing = ir_new_block(func);
    ir_create(func, landing, NULL, IR_BR, TYPE_VOID, 0, NULL);
    vec_push(&func->job->arena, &landing->successors, target);

    uint32_t kept = 0;
    bool is_replaced = false;
    for (uint32_t i = 0; i < target->predecessors.count; i++) {
        IrBlock *predecessor = target->predecessors.data[i];
        if (predecessor == from && is_replaced)
            continue;
        is_replaced |= predecessor == from;
        ir_each_phi (phi, target)
            phi->operands[kept] = phi->operands[i];
        target->predecessors.data[kept++] = predecessor == from ? landing : predecessor;
    }
    target->predecessors.count = kept;
    ir_each_phi (phi, target)
        phi->operand_count = kept;
    return landing;
}

static void build_chain(const Switch *tree, IrBlock *block, const Case *cases, uint32_t count)
{
    IrFunc *func = tree->func;
    for (uint32_t i = 0; i < count; i++) {
        IrBlock *next = i + 1 < count ? ir_new_block(func) : tree->otherwise;
        IrValue *equal = ir_create_compare(func, block, ICMP_EQ, tree->condition, cases[i].value);
        ir_branch(func, block, equal, cases[i].target, next);
        block = next;
    }
    if (count == 0)
        ir_jump(func, block, tree->otherwise);
}

static void build_tree(const Switch *tree, IrBlock *block, const Case *cases, uint32_t count)
{
    if (count <= MOST_CASES_IN_A_CHAIN || cases->value->op != IR_CONST) {
        build_chain(tree, block, cases, count);
        return;
    }
    uint32_t half = count / 2;
    IrBlock *lower = ir_new_block(tree->func), *upper = ir_new_block(tree->func);
    IrValue *is_lower =
        ir_create_compare(tree->func, block, ICMP_ULT, tree->condition, cases[half].value);
    ir_branch(tree->func, block, is_lower, lower, upper);
    build_tree(tree, lower, cases, half);
    build_tree(tree, upper, cases + half, count - half);
}

/* `landings` maps the index of each original block to NULL, and is left so. */
static void lower_switch(IrFunc *func, IrBlock *block, IrBlock **landings)
{
    IrValue *terminator = block->last;
    BlockVec targets = block->successors;
    Case *cases = arena_array(&func->job->arena, Case, targets.count);
    for (uint32_t i = 0; i < targets.count; i++) {
        IrBlock **landing = &landings[targets.data[i]->index];
        if (!*landing)
            *landing = detach(func, block, targets.data[i]);
        cases[i] = (Case){terminator->operands[i], *landing};
    }
    vec_each (target, &targets)
        landings[(*target)->index] = NULL;

    Switch tree = {func, terminator->operands[0], cases[0].target};
    uint32_t count = targets.count - 1;
    if (count && cases[1].value->op == IR_CONST)
        qsort(cases + 1, count, sizeof *cases, compare_cases);
    ir_remove(terminator);
    block->successors = (BlockVec){0};
    build_tree(&tree, block, cases + 1, count);
}

void ir_lower_switches(IrFunc *func)
{
    uint32_t count = func->blocks.count;
    IrBlock **landings = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (func->blocks.data[i]->last->op != IR_SWITCH)
            continue;
        if (!landings)
            landings = arena_array(&func->job->arena, IrBlock *, count);
        lower_switch(func, func->blocks.data[i], landings);
    }
}
