/* Removes short branches around vector loads.  Their arithmetic needs no exec mask, their phis
 * become selects, and each load gets the condition as its guard.  What is left is one long block,
 * whose loads the scheduler can overlap; that is worth more than a uniform branch could skip.
 *
 * Needs: prepare_uniformity().  Keeps: all that it finds.
 */
#include "analysis/loops.h"
#include "ir/intrinsics.h"
#include "prepare/prepare.h"

enum { MOST_WORK = 16, LOAD_WORK = 2, TOO_MUCH = MOST_WORK + 1 };

static bool can_be_guarded(const IrFunc *func, const IrValue *load)
{
    uint32_t space = ir_type(func, load->operands[0]->type)->address_space;
    return (space == SPACE_GLOBAL || space == SPACE_CONSTANT) && load->is_divergent &&
           load->operand_count == 1 && !load->access.ordering && !(load->flags & IR_VOLATILE) &&
           ir_type(func, load->type)->size <= 16;
}

static unsigned work_of(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_LOAD:
        return can_be_guarded(func, value) ? LOAD_WORK : TOO_MUCH;
    case IR_BR:
    case IR_BITCAST:
    case IR_TRUNC:
    case IR_ZEXT:
        return 0;
    case IR_UDIV:
    case IR_SDIV:
    case IR_UREM:
    case IR_SREM:
    case IR_FDIV:
    case IR_FREM:
        return TOO_MUCH;
    case IR_INTRINSIC:
        if (value->kind != INTRINSIC_FMULADD && value->kind != INTRINSIC_FMA)
            return TOO_MUCH;
        break;
    default:
        if (!ir_op_is(value->op, IR_IS_PURE))
            return TOO_MUCH;
    }
    const IrType *type = ir_type(func, value->type);
    return type->bits ? type_lanes(&func->module->types, value->type) : TOO_MUCH;
}

static unsigned work_in_side(const IrFunc *func, const IrBlock *side, bool *loads)
{
    unsigned work = 0;
    for (const IrValue *value = side->first; value && work <= MOST_WORK; value = value->next) {
        work += work_of(func, value);
        *loads |= value->op == IR_LOAD;
    }
    return work;
}

/* The block at which the two sides of the branch meet, if they are worth flattening; or NULL. */
static IrBlock *short_diamond(const IrFunc *func, const IrBlock *head)
{
    if (head->last->op != IR_CONDBR)
        return NULL;
    const IrBlock *first = head->successors.data[0], *second = head->successors.data[1];
    if (first->successors.count != 1 || second->successors.count != 1)
        return NULL;
    IrBlock *join = first->successors.data[0];
    if (join != second->successors.data[0] || join->predecessors.count != 2 ||
        join->loop != head->loop || ir_is_loop_header(join))
        return NULL;
    bool loads = false;
    unsigned work = work_in_side(func, first, &loads) + work_in_side(func, second, &loads);
    return work <= MOST_WORK && loads ? join : NULL;
}

static void set_operands(IrFunc *func, IrValue *value, uint32_t count, IrValue *const *operands)
{
    value->operands = arena_copy(&func->job->arena, operands, count * sizeof(IrValue *));
    value->operand_count = count;
}

/* Returns the guard of its loads, if it has any. */
static IrValue *absorb_side(IrFunc *func, IrBlock *head, IrBlock *side, IrValue *condition,
                            bool holds)
{
    ir_each (value, side) {
        if (value->op == IR_LOAD && !holds) {
            bool is_divergent = condition->is_divergent;
            condition = ir_create(func, head, NULL, IR_XOR, TYPE_I1,
                                  VALUES(condition, ir_new_const(func, TYPE_I1, 1)));
            condition->is_divergent = is_divergent;
            holds = true;
        }
        if (value->op == IR_LOAD)
            set_operands(func, value, VALUES(value->operands[0], condition));
        if (value->op != IR_BR)
            ir_insert(head, NULL, value);
    }
    return condition;
}

/* If one operand of the phi is a constant, the select tests the guard of the other side.
 * combine/fold_loads.c can then fold it into that side's load. */
static void make_select(IrFunc *func, IrValue *phi, IrValue *const *guards, unsigned taken)
{
    unsigned side = guards[1] != guards[0] && phi->operands[taken]->op == IR_CONST;
    phi->op = IR_SELECT;
    set_operands(func, phi,
                 VALUES(guards[side], phi->operands[taken ^ side], phi->operands[taken == side]));
}

static void flatten(IrFunc *func, IrBlock *head, IrBlock *join, IrBlock **absorbers)
{
    IrValue *condition = head->last->operands[0], *guards[2];
    ir_remove(head->last);
    for (unsigned i = 0; i < 2; i++) {
        guards[i] = absorb_side(func, head, head->successors.data[i], condition, i == 0);
        absorbers[head->successors.data[i]->index] = head;
    }

    unsigned taken = join->predecessors.data[1] == head->successors.data[0];
    ir_each (value, join) {
        if (value->op == IR_PHI)
            make_select(func, value, guards, taken);
        ir_insert(head, NULL, value);
    }
    head->successors = join->successors;
    absorbers[join->index] = head;
}

static void follow(IrBlock **block, IrBlock *const *absorbers)
{
    if (*block && absorbers[(*block)->index])
        *block = absorbers[(*block)->index];
}

static void remove_absorbed_blocks(IrFunc *func, IrBlock *const *absorbers)
{
    vec_each (loop, &func->loops) {
        follow(&(*loop)->preheader, absorbers);
        follow(&(*loop)->latch, absorbers);
    }
    uint32_t count = 0;
    ir_each_block (block, func) {
        if (absorbers[block->index])
            continue;
        follow(&block->dominator, absorbers);
        follow(&block->outer_dominator, absorbers);
        vec_each (predecessor, &block->predecessors)
            follow(predecessor, absorbers);
        func->blocks.data[count++] = block;
    }
    func->blocks.count = count;
    for (uint32_t i = 0; i < count; i++)
        func->blocks.data[i]->index = i;
}

void prepare_guard_loads(Legal *legal)
{
    IrFunc *func = legal->func;
    if (legal->plan->may_change_lanes || legal->shader.has_strict_modes)
        return;

    uint32_t value_count = func->value_count;
    IrBlock **absorbers = NULL; /* by block */
    ir_each_block (head, func) {
        for (IrBlock *join;
             !(absorbers && absorbers[head->index]) && (join = short_diamond(func, head));) {
            if (!absorbers)
                absorbers = arena_array(&func->job->arena, IrBlock *, func->blocks.count);
            flatten(func, head, join, absorbers);
        }
    }
    if (absorbers)
        remove_absorbed_blocks(func, absorbers);
    if (legal->escaped_loops && func->value_count > value_count) {
        IrLoop **longer = arena_array(&func->job->arena, IrLoop *, func->value_count);
        legal->escaped_loops = memcpy(longer, legal->escaped_loops, value_count * sizeof(IrLoop *));
    }
}
