/* Decides which loops have their first iteration peeled off: those that treat it apart, as in
 * `if (i == 0)`.  The loop that is left has no such test, and its loads may then leave it.
 */
#include "opt/unroll.h"

enum { DEAREST_PEELED = 160, LONGEST_PEELED = 2000 }; /* in opt_cost()'s units; in instructions */

/* Whether a counter that goes up stays above its start, or else below a limit that its start has
 * reached.  Either way it never returns to its start. */
static bool never_returns(const Optimiser *o, const IrLoop *loop, const Induction *induction)
{
    if (induction->next->flags & (IR_NSW | IR_NUW))
        return true;
    LoopBound bound;
    const IrBlock *test = loop->latch->predecessors.data[0];
    return loop->latch->predecessors.count == 1 && test->last->op == IR_CONDBR &&
           test->loop == loop &&
           !ir_loop_contains(loop,
                             test->successors.data[test->successors.data[0] == loop->latch]) &&
           find_loop_bound(o->func, loop, test, &bound) && bound.induction.phi == induction->phi &&
           bound.step == 1 && (bound.predicate == ICMP_ULT || bound.predicate == ICMP_SLT);
}

/* Whether the value is a comparison that has one result in the loop's first iteration, and the
 * other ever after. */
static bool is_start_test(const Optimiser *o, const IrLoop *loop, const IrValue *test)
{
    Induction induction;
    if (test->op != IR_ICMP || !test->block || test->block->loop != loop ||
        test->operands[0]->block != loop->header ||
        !find_induction(test->operands[0], &induction) || induction.next->op != IR_ADD ||
        sign_extend(induction.step, opt_type(o, induction.phi->type)->bits) <= 0 ||
        !opt_same_value(test->operands[1], induction.start))
        return false;
    return is_equality(test->kind) ? never_returns(o, loop, &induction)
                                   : test->kind == ICMP_SGT && induction.next->flags & IR_NSW;
}

/* A select of numbers costs less than a copy of the loop would. */
static bool decides_work(const Optimiser *o, const IrValue *value)
{
    return value->op == IR_CONDBR ||
           (value->op == IR_SELECT && opt_type(o, value->type)->kind == KIND_POINTER);
}

static IrValue *find_start_test(const Optimiser *o, const IrLoop *loop)
{
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++) {
        const IrBlock *block = o->func->blocks.data[i];
        if (block->loop != loop || block->unroll)
            return NULL;
        ir_each (value, block) {
            if (decides_work(o, value) && is_start_test(o, loop, value->operands[0]))
                return value->operands[0];
        }
    }
    return NULL;
}

/* The loop's instructions, or UINT64_MAX if it is not to be copied. */
static uint64_t length_of_copy(const Optimiser *o, const IrLoop *loop)
{
    uint64_t cost = 0, length = 0;
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++) {
        const IrBlock *block = o->func->blocks.data[i];
        ir_each (value, block) {
            cost += opt_cost(o, value);
            if (block->loop != loop || block->unroll || value->op == IR_ASM ||
                cost > DEAREST_PEELED || ++length > LONGEST_PEELED)
                return UINT64_MAX;
        }
    }
    return length;
}

UnrollPlan *opt_plan_peeling(Optimiser *o)
{
    if (o->func->global->attributes->flags & FUNCTION_OPTSIZE)
        return NULL;
    UnrollPlan *plans = NULL;
    vec_each (loop, &o->func->loops) {
        IrValue *test = find_start_test(o, *loop);
        uint64_t length = test ? length_of_copy(o, *loop) : UINT64_MAX;
        if (length > o->copy_budget)
            continue;
        o->copy_budget -= length;
        plans = plans ? plans : scratch_array(o, UnrollPlan, o->func->blocks.count);
        plans[(*loop)->header->index] =
            (UnrollPlan){.unrolling = PEELED, .copies = 1, .keeps_tests = true, .start_test = test};
    }
    return plans;
}
