/* Unrolls and peels loops, as unroll_plan.c and peel_plan.c have decided.
 *
 * Copies of the body go before the original, which stays as the last of them, so what uses a value
 * after the loop needs no change.  Only if a copy can leave the loop too must values be demoted.
 */
#include "opt/unroll.h"

#include "opt/copy_loop.h"

typedef struct {
    LoopCopier copier;
    const UnrollPlan *plan;
    uint32_t back;     /* the latch's place among the header's predecessors */
    ValueVec incoming; /* for the header's phis, as the next body starts */
    IrBlock *end;      /* the block that jumps there */
} Unroller;

static void add_bodies(Unroller *u)
{
    LoopCopier *copier = &u->copier;
    const IrLoop *loop = copier->loop;
    copier->incoming = u->incoming.data;
    copier->untested = u->plan->keeps_tests ? NULL : u->plan->test;
    for (uint64_t i = 0; i < u->plan->copies; i++) {
        opt_copy_loop(copier);
        IrBlock *header = u->end->successors.data[0] = copier->blocks[loop->header->index];
        vec_push(copier->optimiser->arena, &header->predecessors, u->end);
        u->end = copier->blocks[loop->latch->index];
        IrValue **incoming = u->incoming.data;
        ir_each_phi (phi, loop->header)
            *incoming++ = opt_copy_of(copier, phi->operands[u->back]);
    }
}

/* Adds a header of phis for the unrolled loop.  For now its back edge, and the phis' operands for
 * that, are those of the original loop. */
static IrBlock *add_header(Unroller *u)
{
    Optimiser *o = u->copier.optimiser;
    const IrLoop *loop = u->copier.loop;
    IrBlock *header = ir_new_block(o->func);
    IrValue **incoming = u->incoming.data;
    ir_each_phi (phi, loop->header)
        *incoming++ = ir_create(o->func, header, NULL, IR_PHI, phi->type,
                                VALUES(phi->operands[!u->back], phi->operands[u->back]));
    ir_create(o->func, header, NULL, IR_BR, TYPE_VOID, 0, NULL);
    vec_push(o->arena, &header->predecessors, loop->preheader);
    vec_push(o->arena, &header->predecessors, loop->latch);
    vec_push(o->arena, &header->successors, NULL);
    loop->preheader->successors.data[0] = header;
    return u->end = header;
}

static void end_with_original(const Unroller *u)
{
    IrBlock *header = u->end->successors.data[0] = u->copier.loop->header;
    header->predecessors.data[!u->back] = u->end;
    IrValue *const *incoming = u->incoming.data;
    ir_each_phi (phi, header)
        phi->operands[!u->back] = *incoming++;
}

static unsigned way_out(const IrLoop *loop, const IrBlock *test)
{
    return ir_loop_contains(loop, test->successors.data[0]);
}

static void unroll_fully(Unroller *u)
{
    IrBlock *test = u->plan->test;
    u->end = u->copier.loop->preheader;
    add_bodies(u);
    end_with_original(u);
    opt_keep_successor(u->copier.optimiser, test,
                       test->successors.data[way_out(u->copier.loop, test)]);
}

static void unroll_in_part(Unroller *u)
{
    const IrLoop *loop = u->copier.loop;
    IrBlock *start = add_header(u);
    add_bodies(u);
    end_with_original(u);
    loop->latch->successors.data[0] = start;
    ir_remove_predecessor(loop->header, u->back);
    loop->latch->unroll = UNROLL_NEVER;
}

static void peel(Unroller *u)
{
    u->end = u->copier.loop->preheader;
    add_bodies(u);
    end_with_original(u);
    IrValue *test = u->plan->start_test;
    opt_replace(test, opt_constant(u->copier.optimiser, TYPE_I1, test->kind != ICMP_EQ));
}

static IrValue *emit_comparison(Optimiser *o, IrValue *before, Predicate predicate, IrValue *x,
                                IrValue *y)
{
    IrValue *compare = opt_emit(o, before, IR_ICMP, TYPE_I1, VALUES(x, y));
    compare->kind = predicate;
    return compare;
}

/* How far the counter moves from the first body to the last. */
static uint64_t span_of(const UnrollPlan *plan)
{
    return (plan->copies - 1) * (uint64_t)plan->bound.step;
}

/* Whether the original loop would run all the bodies, starting with this value of its counter. */
static IrValue *has_room(const Unroller *u, IrValue *before, IrValue *counter, bool is_first)
{
    Optimiser *o = u->copier.optimiser;
    const LoopBound *bound = &u->plan->bound;
    IrValue *limit = bound->limit;
    bool counts_up = bound->step > 0, is_ordered = bound->predicate != ICMP_NE;
    if (is_ordered && !is_first) { /* The first test has shown that this does not wrap. */
        IrValue *span = opt_constant(o, limit->type, span_of(u->plan));
        limit = opt_emit(o, before, IR_SUB, limit->type, VALUES(limit, span));
        return emit_comparison(o, before, bound->predicate, counter, limit);
    }
    IrValue *distance = opt_emit(o, before, IR_SUB, limit->type,
                                 VALUES(counts_up ? limit : counter, counts_up ? counter : limit));
    IrValue *span = opt_constant(o, limit->type, counts_up ? span_of(u->plan) : -span_of(u->plan));
    bool includes_limit = predicate_outcomes(bound->predicate) & WHEN_EQUAL;
    IrValue *is_far =
        emit_comparison(o, before, includes_limit ? ICMP_UGE : ICMP_UGT, distance, span);
    if (!is_ordered)
        return is_far;
    IrValue *is_before = emit_comparison(o, before, bound->predicate, counter, limit);
    return opt_emit(o, before, IR_AND, TYPE_I1, VALUES(is_before, is_far));
}

/* Turns the block's jump into a branch that goes to `otherwise` if the condition fails. */
static void branch_else_to(Optimiser *o, IrBlock *block, IrValue *condition, IrBlock *otherwise)
{
    ir_remove(opt_emit(o, block->last, IR_CONDBR, TYPE_VOID, VALUES(condition))->next);
    vec_push(o->arena, &block->successors, otherwise);
}

/* After the last body, where the original loop takes over if any iteration is left. */
static void add_way_to_rest(const Unroller *u, IrBlock *rest)
{
    Optimiser *o = u->copier.optimiser;
    const IrBlock *test = u->plan->test;
    IrValue *condition = opt_copy_of(&u->copier, test->last->operands[0]);
    ir_branch(o->func, rest, condition,
              way_out(u->copier.loop, test) ? u->copier.loop->header : test->successors.data[0],
              way_out(u->copier.loop, test) ? test->successors.data[1] : u->copier.loop->header);
    IrValue *const *incoming = u->incoming.data;
    ir_each_phi (phi, u->copier.loop->header) {
        IrValue *operands[] = {phi->operands[0], phi->operands[1], *incoming++};
        phi->operands = arena_copy(o->arena, operands, sizeof operands);
        phi->operand_count = COUNT_OF(operands);
    }
}

static void unroll_at_run_time(Unroller *u)
{
    Optimiser *o = u->copier.optimiser;
    const IrLoop *loop = u->copier.loop;
    const IrValue *counter = u->plan->bound.induction.phi;
    IrBlock *start = add_header(u);
    add_bodies(u);
    IrValue *enters = has_room(u, loop->preheader->last, counter->operands[!u->back], true);
    branch_else_to(o, loop->preheader, enters, loop->header);

    u->end->successors.data[0] = start;
    start->predecessors.data[1] = u->end;
    IrValue *const *incoming = u->incoming.data;
    ir_each_phi (phi, start)
        phi->operands[1] = *incoming++;
    IrBlock *rest = ir_new_block(o->func);
    IrValue *next = opt_copy_of(&u->copier, counter->operands[u->back]);
    branch_else_to(o, u->end, has_room(u, u->end->last, next, false), rest);
    vec_push(o->arena, &rest->predecessors, u->end);
    add_way_to_rest(u, rest);
    u->end->unroll = loop->latch->unroll = UNROLL_NEVER;
}

static void unroll(Unroller *u)
{
    Optimiser *o = u->copier.optimiser;
    const IrLoop *loop = u->copier.loop;
    u->back = ir_edge_index(loop->latch, loop->header);
    u->incoming.count = 0;
    vec_reserve(o->scratch, &u->incoming, 1);
    ir_each_phi (phi, loop->header)
        vec_push(o->scratch, &u->incoming, phi->operands[!u->back]);
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++) {
        if (o->func->blocks.data[i]->loop == loop)
            o->func->blocks.data[i]->unroll = 0;
    }
    if (u->plan->unrolling == UNROLLED_FULLY)
        unroll_fully(u);
    else if (u->plan->unrolling == UNROLLED_IN_PART)
        unroll_in_part(u);
    else if (u->plan->unrolling == PEELED)
        peel(u);
    else
        unroll_at_run_time(u);
    o->is_ordered = false;
}

static bool copies_can_leave(const UnrollPlan *plan)
{
    return plan->unrolling != NOT_UNROLLED && plan->copies &&
           (plan->keeps_tests || plan->exits > 1 || plan->unrolling == UNROLLED_AT_RUN_TIME);
}

static bool carry_out(Optimiser *o, UnrollPlan *plans)
{
    if (!plans)
        return false;
    LoopVec demoted = {0};
    vec_each (loop, &o->func->loops) {
        UnrollPlan *plan = &plans[(*loop)->header->index];
        if (copies_can_leave(plan))
            vec_push(o->scratch, &demoted, *loop);
        /* The limit may come from another of these loops.  A use in the preheader lets demotion see
         * that it is needed here. */
        if (plan->unrolling == UNROLLED_AT_RUN_TIME)
            plan->bound.limit = opt_emit(o, (*loop)->preheader->last, IR_BITCAST,
                                         plan->bound.limit->type, VALUES(plan->bound.limit));
    }
    opt_demote_loops(o, &demoted);
    Unroller u = {.copier = opt_start_copying(o)};
    vec_each (loop, &o->func->loops) {
        u.copier.loop = *loop;
        u.plan = &plans[(*loop)->header->index];
        if (u.plan->unrolling != NOT_UNROLLED)
            unroll(&u);
    }
    return true;
}

bool opt_unroll_loops(Optimiser *o, bool also_in_part)
{
    arena_reset(o->scratch);
    return carry_out(o, opt_plan_unrolling(o, also_in_part));
}

bool opt_peel_loops(Optimiser *o)
{
    arena_reset(o->scratch);
    return carry_out(o, opt_plan_peeling(o));
}
