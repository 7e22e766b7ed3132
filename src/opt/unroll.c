/* Unrolls loops, fully or in part.
 *
 * Copies of the body go before the original, which stays as the last of them, so what uses a value
 * after the loop needs no change.  Only if a copy can leave the loop too must values be demoted.
 * A loop waits for a later call if one inside it is unrolled, since its size is then not known.
 */
#include "analysis/induction.h"
#include "ir/constraints.h"
#include "opt/optimiser.h"

/* Costs are in the units of opt_cost(), for all copies together. */
enum {
    DEAREST_FULL = 500,
    DEAREST_PARTIAL = 200,
    MOST_PARTIAL_COPIES = 16,
    DEAREST_WITH_INDEXED_ALLOCA = 2700, /* which may then leave memory */
    DEAREST_ASKED_FOR = 1 << 15,
    OVERHEAD = 3, /* a step, a comparison and a branch */
    LONGEST_CHAIN = 8,
};

enum { UNROLL_NEVER = 1 };
#define UNROLL_FULLY UINT32_MAX

typedef struct {
    uint64_t cost, length;
    uint32_t exits, hint;
    IrBlock *test; /* leaves the loop after `iterations` */
    uint64_t iterations;
    bool tests_first; /* so that the last trip does next to nothing */
    bool indexes_alloca, has_inner_loop, must_wait, has_assembly;
    bool lacks_constants; /* for the immediates of its inline assembly */

    uint64_t copies;
    bool is_full;
} Plan;

static bool is_indexed_alloca(const IrValue *sum)
{
    const IrBlock *definition = sum->operands[1]->block;
    if (!definition || !ir_loop_contains(sum->block->loop, definition))
        return false;
    for (unsigned i = 0; i < LONGEST_CHAIN && sum->op == IR_PTRADD; i++)
        sum = sum->operands[0];
    return sum->op == IR_ALLOCA && sum->slot.size <= LARGEST_INDEXED_ALLOCA;
}

static void measure_block(const Optimiser *o, Plan *plans, IrBlock *block)
{
    const IrLoop *loop = block->loop;
    Plan *plan = &plans[loop->header->index];
    ir_each (value, block) {
        plan->cost += opt_cost(o, value);
        plan->length++;
        plan->indexes_alloca |= value->op == IR_PTRADD && is_indexed_alloca(value);
        plan->has_assembly |= value->op == IR_ASM;
        plan->lacks_constants |= value->op == IR_ASM && ir_assembly_lacks_constant(value);
    }
    plan->hint = block->unroll ? block->unroll : plan->hint;
    vec_each (successor, &block->successors) {
        for (const IrLoop *left = loop; !ir_loop_contains(left, *successor); left = left->parent)
            plans[left->header->index].exits++;
        if (!plan->test && !ir_loop_contains(loop, *successor) &&
            ir_dominates(block, loop->latch) &&
            count_iterations(o->func, loop, block, &plan->iterations)) {
            plan->test = block;
            plan->tests_first = block == loop->header && loop->latch->first != loop->latch->last;
        }
    }
}

/* The most bodies, up to `most`, that the loop's trips are a multiple of. */
static uint64_t largest_factor(uint64_t trips, uint64_t most)
{
    uint64_t factor = MAX(MIN(most, trips), 1);
    while (trips % factor)
        factor--;
    return factor;
}

/* How many bodies there are to be, or 1.  Inline assembly may define a label, so it is copied only
 * where a pragma asks for that, or where the counter may be what its immediates lack. */
static uint64_t choose_bodies(const Optimiser *o, Plan *plan, bool also_in_part)
{
    uint64_t cost = MAX(plan->cost, OVERHEAD + 1) - OVERHEAD, trips = plan->iterations + 1;
    bool wants_small = o->func->global->attributes->flags & FUNCTION_OPTSIZE;
    bool is_asked_for = plan->hint || plan->lacks_constants;
    if (plan->hint == UNROLL_NEVER || (!is_asked_for && (wants_small || plan->has_assembly)))
        return 1;
    if (plan->hint && plan->hint != UNROLL_FULLY &&
        (!plan->test || plan->hint < trips - plan->tests_first)) {
        if (plan->test && trips % plan->hint)
            plan->test = NULL;
        return also_in_part && plan->hint * cost <= DEAREST_ASKED_FOR ? plan->hint : 1;
    }
    if (!plan->test)
        return 1;
    uint64_t dearest = is_asked_for           ? DEAREST_ASKED_FOR
                       : plan->indexes_alloca ? DEAREST_WITH_INDEXED_ALLOCA
                                              : DEAREST_FULL;
    plan->is_full = (trips - plan->tests_first) * cost <= dearest;
    if (plan->is_full)
        return trips;
    if (!also_in_part || plan->has_inner_loop || plan->has_assembly || plan->exits > 1)
        return 1;
    return largest_factor(trips, MIN(DEAREST_PARTIAL / cost, MOST_PARTIAL_COPIES));
}

typedef struct {
    Optimiser *optimiser;
    IrValue **values; /* by id: the latest copy */
    IrBlock **blocks; /* likewise, by index */
    const IrLoop *loop;
    const Plan *plan;
    ValueVec incoming; /* for the header's phis, as the next body starts */
    IrBlock *end;      /* the block that jumps there */
} Unroller;

static IrValue *copy_of(const Unroller *u, IrValue *value)
{
    return value->block && ir_loop_contains(u->loop, value->block) ? u->values[value->id] : value;
}

static void copy_instructions(Unroller *u, const IrBlock *block)
{
    Optimiser *o = u->optimiser;
    IrBlock *copy = u->blocks[block->index] = ir_new_block(o->func);
    copy->unroll = block->loop == u->loop ? 0 : block->unroll;
    IrValue **incoming = u->incoming.data;
    ir_each (value, block) {
        if (value->op == IR_PHI && block == u->loop->header) {
            u->values[value->id] = *incoming++;
            continue;
        }
        IrValue *clone = u->values[value->id] = opt_clone(o, value);
        for (uint32_t i = 0; value->op != IR_PHI && i < clone->operand_count; i++)
            clone->operands[i] = copy_of(u, clone->operands[i]);
        ir_insert(copy, NULL, clone);
    }
}

/* An exit has no phis, as ir_analyse_cfg() leaves it. */
static void copy_edges(Unroller *u, const IrBlock *block)
{
    Arena *arena = u->optimiser->arena;
    IrBlock *copy = u->blocks[block->index];
    ir_each_phi (phi, copy) {
        for (uint32_t i = 0; i < phi->operand_count; i++)
            phi->operands[i] = copy_of(u, phi->operands[i]);
    }
    for (uint32_t i = 0; block != u->loop->header && i < block->predecessors.count; i++)
        vec_push(arena, &copy->predecessors, u->blocks[block->predecessors.data[i]->index]);
    vec_each (successor, &block->successors) {
        if (ir_loop_contains(u->loop, *successor)) {
            vec_push(arena, &copy->successors, u->blocks[(*successor)->index]);
        } else if (block != u->plan->test) {
            vec_push(arena, &copy->successors, *successor);
            vec_push(arena, &(*successor)->predecessors, copy);
        }
    }
    if (block == u->plan->test)
        opt_keep_successor(u->optimiser, copy, copy->successors.data[0]);
}

static void add_body(Unroller *u, uint32_t back)
{
    const IrLoop *loop = u->loop;
    const BlockVec *blocks = &u->optimiser->func->blocks;
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++)
        copy_instructions(u, blocks->data[i]);
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++)
        copy_edges(u, blocks->data[i]);
    IrBlock *header = u->end->successors.data[0] = u->blocks[loop->header->index];
    vec_push(u->optimiser->arena, &header->predecessors, u->end);
    u->end = u->blocks[loop->latch->index];
    IrValue **incoming = u->incoming.data;
    ir_each_phi (phi, loop->header)
        *incoming++ = copy_of(u, phi->operands[back]);
}

/* The loop that is left goes round through a new block, which has only phis. */
static IrBlock *add_header(Unroller *u, uint32_t back)
{
    Optimiser *o = u->optimiser;
    const IrLoop *loop = u->loop;
    IrBlock *header = ir_new_block(o->func);
    IrValue **incoming = u->incoming.data;
    ir_each_phi (phi, loop->header)
        *incoming++ = ir_create(o->func, header, NULL, IR_PHI, phi->type,
                                VALUES(phi->operands[!back], phi->operands[back]));
    ir_create(o->func, header, NULL, IR_BR, TYPE_VOID, 0, NULL);
    vec_push(o->arena, &header->predecessors, loop->preheader);
    vec_push(o->arena, &header->predecessors, loop->latch);
    vec_push(o->arena, &header->successors, NULL);
    loop->preheader->successors.data[0] = header;
    return header;
}

static void unroll(Unroller *u)
{
    Optimiser *o = u->optimiser;
    const IrLoop *loop = u->loop;
    IrBlock *header = loop->header, *test = u->plan->test;
    uint32_t back = ir_edge_index(loop->latch, header);
    u->incoming.count = 0;
    ir_each_phi (phi, header)
        vec_push(&o->scratch, &u->incoming, phi->operands[!back]);
    IrBlock *start = u->end = u->plan->is_full ? loop->preheader : add_header(u, back);
    for (uint64_t i = 0; i < u->plan->copies; i++)
        add_body(u, back);

    u->end->successors.data[0] = header;
    header->predecessors.data[!back] = u->end;
    IrValue **incoming = u->incoming.data;
    ir_each_phi (phi, header)
        phi->operands[!back] = *incoming++;
    for (uint32_t i = header->index; i <= loop->latch->index; i++) {
        if (o->func->blocks.data[i]->loop == loop)
            o->func->blocks.data[i]->unroll = 0;
    }
    if (u->plan->is_full) {
        opt_keep_successor(o, test,
                           test->successors.data[ir_loop_contains(loop, test->successors.data[0])]);
    } else {
        loop->latch->successors.data[0] = start;
        ir_remove_predecessor(header, back);
        loop->latch->unroll = UNROLL_NEVER;
    }
    o->is_ordered = false;
}

static bool is_unrolled(const Plan *plan)
{
    return plan->is_full || plan->copies;
}

/* Returns whether any loop is to be unrolled. */
static bool make_plans(Optimiser *o, Plan *plans, bool also_in_part, bool *leaves_more)
{
    bool has_any = false;
    ir_each_block (block, o->func) {
        if (block->loop)
            measure_block(o, plans, block);
    }
    vec_each (loop, &o->func->loops) { /* Inner ones come first. */
        Plan *plan = &plans[(*loop)->header->index];
        plan->copies = plan->must_wait ? 0 : choose_bodies(o, plan, also_in_part) - 1;
        if (plan->copies * plan->length > o->copy_budget)
            plan->copies = plan->is_full = false;
        o->copy_budget -= plan->copies * plan->length;
        has_any |= is_unrolled(plan);
        *leaves_more |= plan->must_wait || (is_unrolled(plan) && plan->has_inner_loop);
        if (!(*loop)->parent)
            continue;
        Plan *outer = &plans[(*loop)->parent->header->index];
        outer->cost += plan->cost;
        outer->length += plan->length;
        outer->indexes_alloca |= plan->indexes_alloca;
        outer->has_assembly |= plan->has_assembly;
        outer->lacks_constants |= plan->lacks_constants;
        outer->must_wait |= plan->must_wait || is_unrolled(plan);
        outer->has_inner_loop = true;
    }
    return has_any;
}

static void demote_where_needed(Optimiser *o, const Plan *plans)
{
    BlockRange *ranges = NULL;
    vec_each (loop, &o->func->loops) {
        BlockRange range = {(*loop)->header->index, (*loop)->latch->index + 1};
        const Plan *plan = &plans[range.first];
        if (!plan->copies || (plan->test && plan->exits == 1))
            continue;
        ranges = ranges ? ranges : scratch_array(o, BlockRange, o->func->blocks.count);
        for (uint32_t i = range.first; i < range.end; i++)
            ranges[i] = range;
    }
    if (ranges)
        opt_demote(o, ranges);
}

bool opt_unroll_loops(Optimiser *o, bool also_in_part, bool *leaves_more)
{
    arena_reset(&o->scratch);
    Plan *plans = scratch_array(o, Plan, o->func->blocks.count);
    if (!make_plans(o, plans, also_in_part, leaves_more))
        return false;
    demote_where_needed(o, plans);
    Unroller u = {.optimiser = o,
                  .values = scratch_array(o, IrValue *, o->func->value_count),
                  .blocks = scratch_array(o, IrBlock *, o->func->blocks.count)};
    vec_each (loop, &o->func->loops) {
        u.loop = *loop;
        u.plan = &plans[(*loop)->header->index];
        if (is_unrolled(u.plan))
            unroll(&u);
    }
    return true;
}
