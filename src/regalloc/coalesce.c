/* Finds exact live ranges, and joins the values that a tied operand or a copy connects wherever
 * they are never live together.  Ties go first, then the copies in loops, then the rest.
 *
 * Needs the operands' `dying`, from find_lifetimes().
 */
#include "regalloc/packing.h"

typedef enum { JOIN_TIED, JOIN_IN_LOOP, JOIN_ELSEWHERE, JOIN_RANK_COUNT } JoinRank;

typedef struct {
    uint32_t result, source;
} Join;

typedef struct {
    Allocator *a;
    Arena *arena;
    Column *columns;
    VEC(Join) joins[JOIN_RANK_COUNT];
    const MirBlock *block;
    uint32_t block_start;
    uint32_t loads_after; /* the loads that follow the instruction at hand without a gap */
} Coalescer;

/* Blocks are visited last to first.  A segment reaches back to its block's start until a definition
 * cuts it short. */
static void live_until(Coalescer *c, uint32_t id, uint32_t end)
{
    Segment **first = &c->columns[id].segments;
    if (*first && (*first)->start <= end) {
        (*first)->start = c->block_start;
        return;
    }
    Segment *segment = arena_alloc_raw(c->arena, sizeof *segment);
    *segment = (Segment){c->block_start, end, *first};
    *first = segment;
}

/* Whether the result's registers are needed before the instruction: it is early-clobber, or starts
 * as a copy of a tied source that lives on. */
static bool starts_early(const Coalescer *c, MirInst *inst, const MirOperand *result)
{
    mir_each_source (source, inst) {
        if (source->flags & (MIR_TIED | MIR_ACCUMULATOR) && is_in_bank(c->a, source) &&
            tied_result(inst, source) == result)
            return !is_all_dying(source);
    }
    return result->flags & MIR_EARLY;
}

static void note_result(Coalescer *c, MirInst *inst, const MirOperand *result, uint32_t position)
{
    uint32_t start = position - starts_early(c, inst, result);
    for (unsigned i = 0; i < result->operand.size; i++) {
        Column *column = &c->columns[result->operand.value + i];
        if (result->dying >> i & 1) {
            live_until(c, result->operand.value + i, position + 1);
            column->linger = is_load(inst) ? WHILE_IN_FLIGHT : 0;
        }
        column->segments->start = start;
    }
}

/* For how many instructions a dying source's register is best left unwritten.  A load's address may
 * be needed for a replay, and a wide store reads its data late. */
static unsigned linger_of(const Coalescer *c, const MirInst *inst, const MirOperand *source)
{
    enum { LONGEST_CLAUSE = 16, STORE_WAIT_STATES = 2 };
    if (!opcode_in(inst->opcode, FORMATS_VMEM))
        return 0;
    if (source->slot == SLOT_DATA)
        return source->operand.size > 2 ? STORE_WAIT_STATES : 0;
    return mir_may_replay(c->a->func->target) ? MIN(c->loads_after + 1, LONGEST_CLAUSE) : 0;
}

static void note_source(Coalescer *c, MirInst *inst, const MirOperand *source, uint32_t position)
{
    for (uint32_t dying = source->dying; dying; dying &= dying - 1) {
        uint32_t id = source->operand.value + trailing_zeros(dying);
        live_until(c, id, position);
        c->columns[id].linger = linger_of(c, inst, source);
    }
    bool is_tied = source->flags & (MIR_TIED | MIR_ACCUMULATOR);
    if (!is_all_dying(source) || !(is_tied || is_copy(inst)) ||
        !is_in_bank(c->a, tied_result(inst, source)))
        return;
    JoinRank rank = is_tied ? JOIN_TIED : c->block->loop ? JOIN_IN_LOOP : JOIN_ELSEWHERE;
    vec_push(c->arena, &c->joins[rank],
             {tied_result(inst, source)->operand.value, source->operand.value});
}

static void walk_block(Coalescer *c, const MirBlock *block)
{
    const BlockState *state = &c->a->blocks[block->index];
    c->block = block;
    c->block_start = state->first_position;
    vec_each (id, &block->live_out) {
        if (c->a->func->registers.data[*id].bank != c->a->bank)
            continue;
        live_until(c, *id, state->last_position + 1);
        c->columns[*id].crosses_blocks = true;
    }
    for (uint32_t i = block->insts.count; i-- > 0;) {
        MirInst *inst = block->insts.data[i];
        mir_each_operand (operand, inst) {
            if (!is_in_bank(c->a, operand))
                continue;
            for (unsigned dword = 0; block->loop && dword < operand->operand.size; dword++)
                c->columns[operand->operand.value + dword].is_used_in_loop = true;
            if (operand < inst->operands + inst->result_count)
                note_result(c, inst, operand, c->block_start + 1 + i);
            else
                note_source(c, inst, operand, c->block_start + 1 + i);
        }
        c->loads_after = opcode_in(inst->opcode, FORMATS_VMEM) ? c->loads_after + 1 : 0;
    }
}

uint32_t column_leader(Column *columns, uint32_t id)
{
    while (columns[id].leader != id)
        id = columns[id].leader = columns[columns[id].leader].leader;
    return id;
}

static bool segments_overlap(const Segment *x, const Segment *y)
{
    while (x && y) {
        if (x->end <= y->start)
            x = x->next;
        else if (y->end <= x->start)
            y = y->next;
        else
            return true;
    }
    return false;
}

static Segment *merge_segments(Segment *x, Segment *y)
{
    Segment head = {.end = UINT32_MAX}, *last = &head;
    while (x || y) {
        Segment **earlier = !y || (x && x->start < y->start) ? &x : &y, *next = *earlier;
        *earlier = next->next;
        if (last->end == next->start)
            last->end = next->end;
        else
            last = last->next = next;
    }
    last->next = NULL;
    return head.next;
}

static void absorb(Column *outer, Column *inner)
{
    outer->segments = merge_segments(outer->segments, inner->segments);
    outer->linger = MAX(outer->linger, inner->linger);
    outer->is_used_in_loop |= inner->is_used_in_loop;
    outer->crosses_blocks |= inner->crosses_blocks;
    inner->leader = outer->leader;
}

/* The narrower bundle goes inside the wider. */
static void join(const Coalescer *c, Join pair)
{
    uint32_t x = column_leader(c->columns, pair.result), y = column_leader(c->columns, pair.source);
    Bundle outer = bundle_of(c->a->func, x), inner = bundle_of(c->a->func, y);
    int shift = (int)(x - outer.first) - (int)(y - inner.first);
    if (inner.width > outer.width) {
        SWAP(Bundle, outer, inner);
        shift = -shift;
    }
    if (outer.first == inner.first || shift < 0 || shift + inner.width > outer.width ||
        shift % mir_alignment(c->a->func->target, c->a->bank, inner.width))
        return;
    Column *kept = &c->columns[outer.first + shift], *absorbed = &c->columns[inner.first];
    for (unsigned i = 0; i < inner.width; i++) {
        if (segments_overlap(kept[i].segments, absorbed[i].segments))
            return;
    }
    for (unsigned i = 0; i < inner.width; i++)
        absorb(&kept[i], &absorbed[i]);
}

Column *coalesce(Allocator *a)
{
    const MirFunc *func = a->func;
    Coalescer c = {.a = a, .arena = &func->job->brief};
    c.columns = arena_array_raw(c.arena, Column, func->registers.count);
    for (uint32_t id = 0; id < func->registers.count; id++)
        c.columns[id] = (Column){.leader = id};
    for (uint32_t i = func->blocks.count; i-- > 0;)
        walk_block(&c, func->blocks.data[i]);
    for (JoinRank rank = 0; rank < JOIN_RANK_COUNT; rank++) {
        vec_each (pair, &c.joins[rank])
            join(&c, *pair);
    }
    return c.columns;
}
