/* Decides which loops are unrolled, and how.  A loop waits for a later call if one inside it is
 * unrolled, since its size is then not known.
 */
#include "analysis/memory.h"
#include "ir/constraints.h"
#include "opt/unroll.h"

/* Costs are in the units of opt_cost(), for all copies together. */
enum {
    DEAREST_FULL = 500,
    DEAREST_WITH_INDEXED_ALLOCA = 2700, /* which may then leave memory */
    DEAREST_ASKED_FOR = 1 << 15,
    DEAREST_PARTIAL = 200,
    MOST_PARTIAL_BODIES = 16,
    DEAREST_AT_RUN_TIME = 48,
    RUN_TIME_BODIES = 4,
    MOST_TESTED_BODIES = 8, /* of a loop that may end sooner */
    OVERHEAD = 3,           /* a step, a comparison and a branch */
    LONGEST_CHAIN = 8,
};

#define UNROLL_FULLY UINT32_MAX

typedef struct {
    uint64_t cost, length;
    uint32_t hint;
    IrBlock *exiting; /* the last block that leaves it */
    TripCount count;  /* by the plan's test */
    bool tests_first; /* the exit test comes first, so the last iteration does almost nothing */
    bool indexes_alloca, has_inner_loop, must_wait, has_assembly, is_convergent;
    bool loads;            /* from other memory than the stack */
    bool has_effect;       /* other than a plain store */
    Objects read, written; /* by its loads, and by its plain stores */
    bool lacks_constants;  /* for the immediates of its inline assembly */
} Measures;

static bool is_indexed_alloca(const IrValue *sum)
{
    if (is_loop_invariant(sum->block->loop, sum->operands[1]) && sum->operands[0]->op != IR_PHI)
        return false;
    for (unsigned i = 0; i < LONGEST_CHAIN && (sum->op == IR_PTRADD || sum->op == IR_PHI); i++)
        sum = sum->operands[sum->op == IR_PHI &&
                            sum->block->predecessors.data[0]->index >= sum->block->index];
    return sum->op == IR_ALLOCA && sum->slot.size <= LARGEST_INDEXED_ALLOCA;
}

static void measure_value(const Optimiser *o, Measures *own, const IrValue *value)
{
    own->cost += opt_cost(o, value);
    own->length++;
    own->indexes_alloca |= value->op == IR_PTRADD && is_indexed_alloca(value);
    if (ir_op_is(value->op, IR_IS_PURE))
        return;
    own->has_assembly |= value->op == IR_ASM;
    own->lacks_constants |= value->op == IR_ASM && ir_assembly_lacks_constant(value);
    own->is_convergent |= opt_may_be_convergent(value);
    if (value->op == IR_LOAD) {
        own->loads |= value->operands[0]->type != TYPE_POINTER + SPACE_PRIVATE;
        own->read |= memory_objects_read(o->func, value);
    }
    if (value->op == IR_STORE && opt_is_plain(value))
        own->written |= memory_objects_written(o->func, value);
    else
        own->has_effect |= opt_must_stay(value) && !ir_op_is(value->op, IR_ENDS_BLOCK);
}

static void measure_block(const Optimiser *o, UnrollPlan *plans, Measures *own, IrBlock *block)
{
    const IrLoop *loop = block->loop;
    UnrollPlan *plan = &plans[loop->header->index];
    ir_each (value, block)
        measure_value(o, own, value);
    own->hint = block->unroll ? block->unroll : own->hint;
    vec_each (successor, &block->successors) {
        if (ir_loop_contains(loop, *successor))
            continue;
        for (const IrLoop *left = loop; !ir_loop_contains(left, *successor); left = left->parent)
            plans[left->header->index].exits++;
        own->exiting = block;
        if (!plan->test && ir_dominates(block, loop->latch) &&
            count_iterations(o->func, loop, block, o->largest_workitem_id, &own->count)) {
            plan->test = block;
            own->tests_first = block == loop->header && loop->latch->first != loop->latch->last;
        }
    }
}

static void add_inner_loop(Measures *outer, const Measures *inner, bool is_unrolled)
{
    outer->cost += inner->cost;
    outer->length += inner->length;
    outer->indexes_alloca |= inner->indexes_alloca;
    outer->has_assembly |= inner->has_assembly;
    outer->is_convergent |= inner->is_convergent;
    outer->lacks_constants |= inner->lacks_constants;
    outer->must_wait |= inner->must_wait || is_unrolled;
    outer->has_inner_loop = true;
}

static uint64_t cost_of_body(const Measures *own)
{
    return MAX(own->cost, OVERHEAD + 1) - OVERHEAD;
}

static bool plan_full(UnrollPlan *plan, const Measures *own)
{
    uint64_t bodies = own->count.iterations + 1 - own->tests_first;
    bool is_asked_for = own->hint || own->lacks_constants;
    uint64_t dearest = is_asked_for          ? DEAREST_ASKED_FOR
                       : own->indexes_alloca ? DEAREST_WITH_INDEXED_ALLOCA
                                             : DEAREST_FULL;
    if (!plan->test || (own->hint && own->hint < bodies) || bodies * cost_of_body(own) > dearest ||
        (!own->count.is_exact &&
         (bodies > MOST_TESTED_BODIES || !(is_asked_for || own->indexes_alloca))))
        return false;
    plan->unrolling = UNROLLED_FULLY;
    plan->copies = own->count.iterations;
    plan->keeps_tests = !own->count.is_exact;
    return true;
}

/* The most bodies, up to `most`, that the loop's trips are a multiple of. */
static uint64_t largest_factor(uint64_t trips, uint64_t most)
{
    uint64_t factor = MAX(MIN(most, trips), 1);
    while (trips % factor)
        factor--;
    return factor;
}

/* Lanes with different counts part ways between the two loops, so nothing may be convergent. */
static bool plan_at_run_time(const Optimiser *o, const IrLoop *loop, UnrollPlan *plan,
                             const Measures *own, uint64_t bodies)
{
    const IrBlock *latch = loop->latch;
    if (plan->exits != 1 || own->is_convergent || latch->first != latch->last ||
        latch->predecessors.count != 1 || latch->predecessors.data[0] != own->exiting ||
        !find_loop_bound(o->func, loop, own->exiting, &plan->bound) || !plan->bound.tests_next ||
        opt_type(o, plan->bound.induction.phi->type)->bits < 32 || bodies > UINT8_MAX)
        return false;
    plan->unrolling = UNROLLED_AT_RUN_TIME;
    plan->copies = bodies;
    plan->test = own->exiting;
    return true;
}

/* An argument or a field of one, perhaps scaled or extended. */
static bool is_given_size(const IrValue *value)
{
    bool is_scaled = ir_op_is(value->op, IR_IS_INTEGER_ARITHMETIC) &&
                     value->operands[1]->op == IR_CONST && value->op != IR_UREM &&
                     value->op != IR_SREM && value->op != IR_AND;
    value = is_scaled || value->op == IR_ZEXT || value->op == IR_SEXT ? value->operands[0] : value;
    return value->op == IR_ARGUMENT ||
           (value->op == IR_LOAD && value->operands[0]->type == TYPE_POINTER + SPACE_CONSTANT);
}

/* A short loop whose loads need not wait for its stores gains, as the loads of several iterations
 * are then in flight together. It must be likely to run long: up to a large constant, or to a size
 * that the kernel was given. */
static bool gains_at_run_time(const Optimiser *o, const IrLoop *loop, const UnrollPlan *plan,
                              const Measures *own)
{
    LoopBound bound;
    if (!own->loads || own->has_effect || own->read & own->written ||
        RUN_TIME_BODIES * cost_of_body(own) > DEAREST_AT_RUN_TIME || !own->exiting ||
        !find_loop_bound(o->func, loop, own->exiting, &bound))
        return false;
    return plan->test ? own->count.is_exact && own->count.iterations > 2 * RUN_TIME_BODIES
                      : is_given_size(bound.limit);
}

static void plan_in_part(const Optimiser *o, const IrLoop *loop, UnrollPlan *plan,
                         const Measures *own)
{
    uint64_t cost = cost_of_body(own),
             trips = plan->test && own->count.is_exact ? own->count.iterations + 1 : 0;
    uint64_t bodies = own->hint;
    if (!own->hint || own->hint == UNROLL_FULLY) {
        if (own->has_inner_loop || own->has_assembly || plan->exits > 1)
            return;
        bodies =
            trips ? largest_factor(trips, MIN(DEAREST_PARTIAL / cost, MOST_PARTIAL_BODIES)) : 1;
        if (bodies == 1 && (own->hint ? RUN_TIME_BODIES * cost <= DEAREST_PARTIAL
                                      : gains_at_run_time(o, loop, plan, own)))
            plan_at_run_time(o, loop, plan, own, RUN_TIME_BODIES);
    }
    bool divides = trips && trips % bodies == 0;
    if (bodies == 1 || bodies * cost > DEAREST_ASKED_FOR ||
        (!divides && plan_at_run_time(o, loop, plan, own, bodies)))
        return;
    plan->unrolling = UNROLLED_IN_PART;
    plan->copies = bodies - 1;
    plan->keeps_tests = !divides;
}

/* Inline assembly may define a label, so it is copied only where a pragma asks for that, or where
 * the counter may be what its immediates lack. */
static void plan_loop(Optimiser *o, const IrLoop *loop, UnrollPlan *plan, const Measures *own,
                      bool also_in_part)
{
    bool wants_small = o->func->global->attributes->flags & FUNCTION_OPTSIZE;
    bool is_asked_for = own->hint || own->lacks_constants;
    if (own->must_wait || own->hint == UNROLL_NEVER ||
        (!is_asked_for && (wants_small || own->has_assembly)))
        return;
    if (!plan_full(plan, own) && also_in_part)
        plan_in_part(o, loop, plan, own);
    if (plan->copies * own->length > o->copy_budget)
        plan->unrolling = NOT_UNROLLED;
    else
        o->copy_budget -= plan->copies * own->length;
}

UnrollPlan *opt_plan_unrolling(Optimiser *o, bool also_in_part)
{
    UnrollPlan *plans = scratch_array(o, UnrollPlan, o->func->blocks.count);
    Measures *measures = scratch_array(o, Measures, o->func->blocks.count);
    ir_each_block (block, o->func) {
        if (block->loop)
            measure_block(o, plans, &measures[block->loop->header->index], block);
    }
    bool has_any = false;
    vec_each (entry, &o->func->loops) { /* Inner ones come first. */
        const IrLoop *loop = *entry;
        UnrollPlan *plan = &plans[loop->header->index];
        const Measures *own = &measures[loop->header->index];
        plan_loop(o, loop, plan, own, also_in_part);
        has_any |= plan->unrolling != NOT_UNROLLED;
        if (loop->parent)
            add_inner_loop(&measures[loop->parent->header->index], own,
                           plan->unrolling != NOT_UNROLLED);
    }
    return has_any ? plans : NULL;
}
