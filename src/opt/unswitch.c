/* Unswitching: a branch on a condition that the loop does not change is decided before the loop,
 * and each outcome gets a copy of the loop.
 *
 * If one way of the branch leaves the loop in every iteration, its copy is no loop, and costs
 * little. Otherwise the condition must be uniform, or a wave would run both copies.
 */
#include "analysis/uniformity.h"
#include "opt/copy_loop.h"

/* In the units of opt_cost(). */
enum {
    DEAREST_LOOP = 160,
    DEAREST_PART_BEFORE_EXIT = 40,
    LONGEST_LOOP = 2000,
    DEEPEST_CONDITION = 3
};

typedef struct {
    IrValue *condition; /* NULL if the loop stays as it is */
    uint64_t cost, length;
    bool ends_loop;
    bool is_convergent, has_assembly, has_inner_loop, has_unswitched_loop;
} Candidate;

static bool is_and_or_or(const IrValue *value)
{
    if (value->op == IR_SELECT)
        return value->operands[1]->op == IR_CONST || value->operands[2]->op == IR_CONST;
    return value->op == IR_AND || value->op == IR_OR;
}

/* The condition, or a part of it that can decide it alone. */
static IrValue *invariant_part(const IrLoop *loop, IrValue *condition, unsigned depth)
{
    if (is_loop_invariant(loop, condition))
        return ir_op_is(condition->op, IR_IS_LITERAL) ? NULL : condition;
    IrValue *found = NULL;
    for (uint32_t i = 0; depth && !found && is_and_or_or(condition) && i < condition->operand_count;
         i++)
        found = invariant_part(loop, condition->operands[i], depth - 1);
    return found;
}

static void measure_block(const Optimiser *o, Candidate *candidate, const IrBlock *block)
{
    const IrLoop *loop = block->loop;
    ir_each (value, block) {
        candidate->cost += opt_cost(o, value);
        candidate->length++;
        candidate->has_assembly |= value->op == IR_ASM;
        candidate->is_convergent |= opt_may_be_convergent(value);
    }
    if (block->last->op != IR_CONDBR || candidate->ends_loop)
        return;
    IrValue *part = invariant_part(loop, block->last->operands[0], DEEPEST_CONDITION);
    bool exits = !ir_loop_contains(loop, block->successors.data[0]) ||
                 !ir_loop_contains(loop, block->successors.data[1]);
    candidate->ends_loop =
        part == block->last->operands[0] && exits && ir_dominates(block, loop->latch) &&
        candidate->cost <= DEAREST_PART_BEFORE_EXIT && !candidate->has_inner_loop;
    if (candidate->ends_loop || !candidate->condition)
        candidate->condition = part;
}

static bool is_uniform_in(const IrLoop *loop, const IrValue *value)
{
    return !value->is_divergent &&
           !(value->block && ir_divergent_loop_between(value->block, loop->preheader));
}

/* Uniformity is found only when a loop needs it. */
static bool is_worth_it(Optimiser *o, const IrLoop *loop, const Candidate *candidate,
                        unsigned round, bool *has_uniformity)
{
    if (!candidate->condition || candidate->has_assembly || candidate->has_unswitched_loop ||
        candidate->length > MIN(LONGEST_LOOP, o->copy_budget))
        return false;
    if (candidate->ends_loop && !candidate->is_convergent)
        return true;
    bool wants_small = o->func->global->attributes->flags & FUNCTION_OPTSIZE;
    if (!candidate->ends_loop && (wants_small || candidate->has_inner_loop ||
                                  candidate->cost > (unsigned)DEAREST_LOOP >> round))
        return false;
    if (!*has_uniformity)
        ir_analyse_uniformity(o->func);
    *has_uniformity = true;
    return is_uniform_in(loop, candidate->condition);
}

/* Returns whether any loop is to be unswitched.  Of a nest, only one is. */
static bool choose_loops(Optimiser *o, Candidate *candidates, unsigned round)
{
    ir_each_block (block, o->func) {
        if (ir_is_loop_header(block) && block->loop->parent)
            candidates[block->loop->parent->header->index].has_inner_loop = true;
        if (block->loop)
            measure_block(o, &candidates[block->loop->header->index], block);
    }
    bool has_any = false, has_uniformity = false;
    vec_each (loop, &o->func->loops) { /* Inner ones come first. */
        Candidate *own = &candidates[(*loop)->header->index];
        if (!is_worth_it(o, *loop, own, round, &has_uniformity))
            own->condition = NULL;
        o->copy_budget -= own->condition ? own->length : 0;
        has_any |= own->condition != NULL;
        if (!(*loop)->parent)
            continue;
        Candidate *outer = &candidates[(*loop)->parent->header->index];
        outer->length += own->length;
        outer->has_assembly |= own->has_assembly;
        outer->is_convergent |= own->is_convergent;
        outer->has_unswitched_loop |= own->has_unswitched_loop || own->condition;
    }
    return has_any;
}

static void replace_in_block(IrBlock *block, const IrValue *condition, IrValue *outcome)
{
    ir_each (value, block) {
        for (uint32_t i = 0; i < value->operand_count; i++)
            value->operands[i] = value->operands[i] == condition ? outcome : value->operands[i];
    }
}

static void unswitch(LoopCopier *copier, IrValue *condition)
{
    Optimiser *o = copier->optimiser;
    const IrLoop *loop = copier->loop;
    opt_copy_loop(copier);
    IrBlock *header = loop->header, *copy = copier->blocks[header->index];
    vec_each (predecessor, &header->predecessors)
        vec_push(o->arena, &copy->predecessors,
                 *predecessor == loop->latch ? copier->blocks[loop->latch->index] : *predecessor);
    IrValue *branch = ir_create(o->func, loop->preheader, loop->preheader->last, IR_CONDBR,
                                TYPE_VOID, VALUES(condition));
    ir_remove(branch->next);
    vec_push(o->arena, &loop->preheader->successors, copy);
    IrValue *holds = opt_constant(o, TYPE_I1, 1), *fails = opt_constant(o, TYPE_I1, 0);
    for (uint32_t i = header->index; i <= loop->latch->index; i++) {
        replace_in_block(o->func->blocks.data[i], condition, holds);
        replace_in_block(copier->blocks[i], condition, fails);
    }
    o->is_ordered = false;
}

bool opt_unswitch_loops(Optimiser *o, unsigned round)
{
    arena_reset(o->scratch);
    Candidate *candidates = scratch_array(o, Candidate, o->func->blocks.count);
    if (!choose_loops(o, candidates, round))
        return false;
    LoopVec chosen = {0};
    vec_each (loop, &o->func->loops) {
        Candidate *own = &candidates[(*loop)->header->index];
        if (!own->condition)
            continue;
        vec_push(o->scratch, &chosen, *loop);
        /* The condition may come from another of these loops.  Freezing it in the preheader now
         * gives demotion one use to rewrite, and leaves this loop a value that can still be
         * recognised. */
        IrValue *frozen =
            opt_emit(o, (*loop)->preheader->last, IR_FREEZE, TYPE_I1, VALUES(own->condition));
        for (uint32_t i = (*loop)->header->index; i <= (*loop)->latch->index; i++)
            replace_in_block(o->func->blocks.data[i], own->condition, frozen);
        own->condition = frozen;
    }
    opt_demote_loops(o, &chosen);
    LoopCopier copier = opt_start_copying(o);
    vec_each (loop, &chosen) {
        copier.loop = *loop;
        unswitch(&copier, candidates[(*loop)->header->index].condition);
    }
    return true;
}
