/* Where each value of the bank lives and dies, and where it is used next. */
#include "regalloc/allocator.h"

enum { BEYOND_LOOP = 1 << 28 };

/* A set of live values.  Each member's stamp is its index in the list, plus one. */
typedef struct {
    Allocator *allocator;
    IdVec members;
} LiveSet;

static void add_live(LiveSet *live, uint32_t id, uint32_t position)
{
    Value *value = &live->allocator->values[id];
    value->life.end = MAX(value->life.end, position);
    if (value->stamp)
        return;
    vec_push(live->allocator->arena, &live->members, id);
    value->stamp = live->members.count;
}

static void remove_live(LiveSet *live, uint32_t id, uint32_t position)
{
    Value *values = live->allocator->values;
    values[id].life = (Interval){position, MAX(values[id].life.end, position + 1)};
    if (!values[id].stamp)
        return;
    uint32_t last = vec_pop(&live->members);
    live->members.data[values[id].stamp - 1] = last;
    values[last].stamp = values[id].stamp;
    values[id].stamp = 0;
}

static void mark_dying(const Allocator *a, MirOperand *operand)
{
    operand->dying = 0;
    for (unsigned i = 0; i < operand->operand.size; i++)
        operand->dying |= (uint32_t)!a->values[operand->operand.value + i].stamp << i;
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

/* Returns how many registers the instruction needs. */
static uint32_t step_back(LiveSet *live, MirInst *inst, uint32_t position)
{
    Allocator *a = live->allocator;
    uint32_t results = 0, early = 0;
    mir_each_result (result, inst) {
        if (!is_in_bank(a, result))
            continue;
        mark_dying(a, result);
        results += result->operand.size;
        early += result->flags & MIR_EARLY ? result->operand.size : 0;
        mir_each_register (id, result)
            remove_live(live, id, position);
        if (is_copy(inst))
            note_constant(a, inst);
    }
    uint32_t through = live->members.count;
    for (uint32_t i = 0; inst->opcode == MIR_CALL && i < through; i++)
        a->values[live->members.data[i]].crosses_call = true;
    mir_each_source (source, inst) {
        if (!is_in_bank(a, source))
            continue;
        mark_dying(a, source);
        if (source->flags & MIR_ACCUMULATOR && is_all_dying(source))
            early = 0;
    }
    mir_each_source (source, inst) {
        for (unsigned i = 0; is_in_bank(a, source) && i < source->operand.size; i++)
            add_live(live, source->operand.value + i, position);
    }
    uint32_t needed = MAX(through + results, live->members.count + early);
    if (needed > a->demand) {
        a->demand = needed;
        a->peak = inst;
        a->peak_block = a->block;
        a->peak_is_after = needed == through + results;
    }
    return needed;
}

static void walk_block(LiveSet *live, MirBlock *block)
{
    Allocator *a = live->allocator;
    BlockState *state = &a->blocks[block->index];
    a->block = block;
    vec_each (id, &block->live_out) {
        if (a->func->registers.data[*id].bank == a->bank)
            add_live(live, *id, state->last_position);
    }
    uint32_t demand = live->members.count;
    for (uint32_t i = block->insts.count; i-- > 0;) {
        uint32_t needed = step_back(live, block->insts.data[i], state->first_position + 1 + i);
        demand = MAX(demand, needed);
    }
    while (live->members.count)
        remove_live(live, vec_last(&live->members), state->first_position);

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
    LiveSet live = {.allocator = a};
    for (uint32_t i = blocks->count; i-- > 0;)
        walk_block(&live, blocks->data[i]);
}

/* Counts the uses first, and on the second round files their positions.  Blocks that are done
 * have had copies put in, which would shift positions; their uses matter only round a loop. */
static void visit_uses(Allocator *a, bool files)
{
    vec_each (block, &a->func->blocks) {
        const BlockState *state = &a->blocks[(*block)->index];
        uint32_t position = state->first_position;
        vec_each (inst, &(*block)->insts) {
            position = MIN(position + 1, state->last_position);
            mir_each_source (source, *inst) {
                for (uint32_t i = 0, id = source->operand.value;
                     is_in_bank(a, source) && i < source->operand.size; i++) {
                    if (files)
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
    a->use_starts = arena_array(a->arena, uint32_t, count + 1);
    visit_uses(a, false);
    for (uint32_t id = 0; id < count; id++)
        a->use_starts[id + 1] += a->use_starts[id];
    a->use_cursors = arena_copy(a->arena, a->use_starts, count * sizeof(uint32_t));
    a->use_positions = arena_array_raw(a->arena, uint32_t, a->use_starts[count]);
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
