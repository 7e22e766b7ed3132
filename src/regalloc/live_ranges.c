/* Where each value of the bank lives and dies, and where it is used next. */
#include "regalloc/allocator.h"

enum { BEYOND_LOOP = 1 << 28 };

/* A set of live values.  Each member's stamp is its index in the list, plus one. */
typedef struct {
    Value *values;
    uint32_t *members;
    uint32_t count;
} LiveSet;

static inline void add_live(LiveSet *live, uint32_t id, uint32_t position)
{
    Value *value = &live->values[id];
    if (value->stamp)
        return;
    value->life.end = MAX(value->life.end, position);
    live->members[live->count++] = id;
    value->stamp = live->count;
}

static inline void remove_live(LiveSet *live, uint32_t id, uint32_t position)
{
    Value *values = live->values;
    values[id].life = (Interval){position, MAX(values[id].life.end, position + 1)};
    if (!values[id].stamp)
        return;
    uint32_t last = live->members[--live->count];
    live->members[values[id].stamp - 1] = last;
    values[last].stamp = values[id].stamp;
    values[id].stamp = 0;
}

static void clear_live(LiveSet *live, uint32_t position)
{
    while (live->count) {
        Value *value = &live->values[live->members[--live->count]];
        value->life.start = position;
        value->stamp = 0;
    }
}

static inline uint32_t dying_dwords(const LiveSet *live, Operand operand)
{
    uint32_t dying = !live->values[operand.value].stamp;
    for (unsigned i = 1; i < operand.size; i++)
        dying |= (uint32_t)!live->values[operand.value + i].stamp << i;
    return dying;
}

static void note_constant(Allocator *a, const MirInst *inst)
{
    Operand source = inst->operands[1].operand;
    uint32_t id = inst->operands[0].operand.value;
    if ((source.kind == OPERAND_INLINE || source.kind == OPERAND_LITERAL) &&
        !a->func->registers.data[id].is_variable) {
        a->values[id].is_constant = true;
        a->values[id].constant = (uint32_t)isa_constant_bits(a->func->target, DATA_I32, source);
    }
}

static bool is_plain(const MirOperand *operand)
{
    return operand->operand.size == 1 && !operand->flags;
}

/* Returns how many registers the instruction needs. */
static uint32_t step_back(Allocator *a, LiveSet *live, MirInst *inst, uint32_t position)
{
    uint32_t results = 0, early = 0;
    bool is_tie = false, has_sources = false;
    mir_each_result (result, inst) {
        if (!is_in_bank(a, result))
            continue;
        result->dying = dying_dwords(live, result->operand);
        results += result->operand.size;
        early += result->flags & MIR_EARLY ? result->operand.size : 0;
        is_tie |= !is_plain(result) || is_copy(inst);
        for (unsigned i = 0; i < result->operand.size; i++)
            remove_live(live, result->operand.value + i, position);
        if (is_copy(inst))
            note_constant(a, inst);
    }
    uint32_t through = live->count;
    for (uint32_t i = 0; inst->opcode == MIR_CALL && i < through; i++)
        a->values[live->members[i]].crosses_call = true;
    mir_each_source (source, inst) {
        if (!is_in_bank(a, source))
            continue;
        source->dying = dying_dwords(live, source->operand);
        has_sources |= source->dying != 0;
        is_tie |= !is_plain(source);
        if (source->flags & MIR_ACCUMULATOR && is_all_dying(source))
            early = 0;
    }
    for (MirOperand *source = inst->operands + inst->result_count;
         has_sources && source < inst->operands + inst->operand_count; source++) {
        for (uint32_t dying = is_in_bank(a, source) ? source->dying : 0; dying; dying &= dying - 1)
            add_live(live, source->operand.value + trailing_zeros(dying), position);
    }
    if (is_tie)
        vec_push(&a->func->job->brief, &a->ties, {inst, position});
    uint32_t needed = MAX(through + results, live->count + early);
    if (needed > a->demand) {
        a->demand = needed;
        a->peak = inst;
        a->peak_block = a->block;
        a->peak_is_after = needed == through + results;
    }
    return needed;
}

/* `live` holds what is live at the start of the next block, which is often all that is needed. */
static void start_at_end(const Allocator *a, LiveSet *live, const MirBlock *block)
{
    uint32_t position = a->blocks[block->index].last_position;
    bool falls_through = false;
    for (unsigned i = 0; i < block->successor_count; i++)
        falls_through |= block->successors[i]->index == block->index + 1;
    if (!falls_through)
        clear_live(live, position + 1);
    else if (block->successor_count == 1)
        return;
    vec_each (id, &block->live_out) {
        if (a->func->registers.data[*id].bank == a->bank)
            add_live(live, *id, position);
    }
}

static void walk_block(Allocator *a, LiveSet *live, MirBlock *block)
{
    BlockState *state = &a->blocks[block->index];
    a->block = block;
    start_at_end(a, live, block);
    uint32_t demand = live->count;
    for (uint32_t i = block->insts.count; i-- > 0;) {
        MirInst *inst = block->insts.data[i];
        uint32_t needed =
            inst->is_allocated ? 0 : step_back(a, live, inst, state->first_position + 1 + i);
        demand = MAX(demand, needed);
    }
    state->demand = MAX(state->demand, demand);
    a->demand = MAX(a->demand, demand);
    const MirLoop *loop =
        block->loop && block->loop->header == block ? block->loop->parent : block->loop;
    if (loop)
        a->blocks[loop->header->index].demand =
            MAX(a->blocks[loop->header->index].demand, state->demand);
}

void find_lifetimes(Allocator *a)
{
    const MirBlockVec *blocks = &a->func->blocks;
    uint32_t position = 1;
    vec_each (block, blocks) {
        a->blocks[(*block)->index] = (BlockState){
            .first_position = position, .last_position = position + (*block)->insts.count + 1};
        position += (*block)->insts.count + 2;
    }
    LiveSet live = {a->values,
                    arena_array_raw(&a->func->job->brief, uint32_t, a->func->registers.count)};
    for (uint32_t i = blocks->count; i-- > 0;)
        walk_block(a, &live, blocks->data[i]);
}

/* The first call counts each value's uses, and the second, with `records`, lists their positions.
 * Blocks that are already allocated have extra copies, so their positions are approximate; they
 * matter only for uses in a loop's next iteration. */
static void visit_uses(Allocator *a, bool records)
{
    vec_each (block, &a->func->blocks) {
        const BlockState *state = &a->blocks[(*block)->index];
        uint32_t position = state->first_position;
        vec_each (inst, &(*block)->insts) {
            position = MIN(position + 1, state->last_position);
            mir_each_source (source, *inst) {
                for (uint32_t i = 0, id = source->operand.value;
                     is_in_bank(a, source) && i < source->operand.size; i++) {
                    if (records)
                        a->use_positions[a->use_cursors[id + i]++] = position;
                    else
                        a->use_starts[id + i + 1]++;
                }
            }
        }
    }
}

static void index_uses(Allocator *a)
{
    uint32_t count = a->func->registers.count;
    a->use_starts = arena_array(&a->func->job->brief, uint32_t, count + 1);
    visit_uses(a, false);
    for (uint32_t id = 0; id < count; id++)
        a->use_starts[id + 1] += a->use_starts[id];
    a->use_cursors = arena_copy(&a->func->job->brief, a->use_starts, count * sizeof(uint32_t));
    a->use_positions = arena_array_raw(&a->func->job->brief, uint32_t, a->use_starts[count]);
    visit_uses(a, true);
    memcpy(a->use_cursors, a->use_starts, count * sizeof(uint32_t));
}

/* Positions only grow, so a cursor never goes back. */
static uint32_t next_use(Allocator *a, uint32_t id)
{
    if (!a->use_starts)
        index_uses(a);
    uint32_t *cursor = &a->use_cursors[id];
    while (*cursor < a->use_starts[id + 1] && a->use_positions[*cursor] < a->position)
        ++*cursor;
    return *cursor < a->use_starts[id + 1] ? a->use_positions[*cursor] : 2 * BEYOND_LOOP;
}

bool is_used_in_loop(Allocator *a, uint32_t id, const MirLoop *loop)
{
    return next_use(a, id) <= a->blocks[loop->latch->index].last_position;
}

uint32_t distance_to_use(Allocator *a, uint32_t id)
{
    uint32_t distance = next_use(a, id) - a->position;
    const MirLoop *loop = a->block->loop;
    if (a->values[id].ends_in_memory && loop &&
        next_use(a, id) > a->blocks[loop->latch->index].first_position)
        return BEYOND_LOOP + (a->position - a->values[id].life.start);
    if (!loop || is_used_in_loop(a, id, loop))
        return distance;
    uint32_t start = a->blocks[loop->header->index].first_position,
             end = a->blocks[loop->latch->index].last_position;
    uint32_t cursor = a->use_cursors[id];
    uint32_t latest = cursor > a->use_starts[id] ? a->use_positions[cursor - 1] : 0;
    return latest >= start ? end - a->position + (latest - start) : BEYOND_LOOP + distance;
}
