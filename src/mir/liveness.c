/* Liveness, for a batch of 64 registers at a time: from each block that reads one before writing
 * it, walk up the edges to the blocks that define it.  Only registers that cross an edge take
 * part, and the work is no more than the size of the result. */
#include "mir/mir.h"

enum { BATCH_SIZE = 64 };

typedef struct {
    uint32_t block, next;
} Mention;

typedef struct {
    uint32_t definition;                 /* 1 + the index of the latest block that defines it */
    uint32_t earlier_definitions, reads; /* lists of mentions */
} Mentions;

/* Each mask has a bit for each register of the batch. */
typedef struct {
    uint64_t defined, live_in, live_out;
    uint32_t batch; /* the masks are empty unless this is the current one */
    bool is_pending;
} Marks;

/* What one batch adds to a block's two lists. */
typedef struct {
    uint64_t live_in, live_out;
    MirBlock *block;
    const uint32_t *ids;
} Share;

typedef struct {
    MirFunc *func;
    Arena *arena;
    Mentions *registers;
    VEC(Mention) mentions;
    Marks *marks;
    uint32_t batch;
    IdVec touched; /* the blocks that have marks */
    IdVec pending; /* a heap, since the last block first means few second visits */
    VEC(Share) shares;
} Walk;

static void mention(Walk *walk, uint32_t *list, uint32_t block)
{
    if (*list && walk->mentions.data[*list].block == block)
        return;
    vec_push(walk->arena, &walk->mentions, {block, *list});
    *list = walk->mentions.count - 1;
}

static void scan_inst(Walk *walk, MirInst *inst, uint32_t block)
{
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            if (walk->registers[id].definition != block + 1)
                mention(walk, &walk->registers[id].reads, block);
        }
    }
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            Mentions *mentions = &walk->registers[id];
            if (mentions->definition && mentions->definition != block + 1)
                mention(walk, &mentions->earlier_definitions, mentions->definition - 1);
            mentions->definition = block + 1;
        }
    }
}

static Marks *marks_of(Walk *walk, uint32_t block)
{
    Marks *marks = &walk->marks[block];
    if (marks->batch != walk->batch) {
        *marks = (Marks){.batch = walk->batch};
        walk->touched.data[walk->touched.count++] = block;
    }
    return marks;
}

static void push_pending(IdVec *heap, uint32_t block)
{
    uint32_t at = heap->count++;
    for (; at && heap->data[(at - 1) / 2] < block; at = (at - 1) / 2)
        heap->data[at] = heap->data[(at - 1) / 2];
    heap->data[at] = block;
}

static uint32_t pop_pending(IdVec *heap)
{
    uint32_t highest = heap->data[0], moved = vec_pop(heap), at = 0;
    for (uint32_t child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count && heap->data[child + 1] > heap->data[child];
        if (heap->data[child] < moved)
            break;
        heap->data[at] = heap->data[child];
    }
    heap->data[at] = moved;
    return highest;
}

static void mark_live_in(Walk *walk, uint32_t block, uint64_t registers)
{
    Marks *marks = marks_of(walk, block);
    if (registers & ~marks->live_in && !marks->is_pending) {
        marks->is_pending = true;
        push_pending(&walk->pending, block);
    }
    marks->live_in |= registers;
}

static void mark_mentions(Walk *walk, const Mentions *mentions, uint64_t bit)
{
    const Mention *all = walk->mentions.data;
    if (mentions->definition)
        marks_of(walk, mentions->definition - 1)->defined |= bit;
    for (uint32_t at = mentions->earlier_definitions; at; at = all[at].next)
        marks_of(walk, all[at].block)->defined |= bit;
    for (uint32_t at = mentions->reads; at; at = all[at].next)
        mark_live_in(walk, all[at].block, bit);
}

static void spread(Walk *walk)
{
    while (walk->pending.count) {
        const MirBlock *block = walk->func->blocks.data[pop_pending(&walk->pending)];
        uint64_t live = walk->marks[block->index].live_in;
        walk->marks[block->index].is_pending = false;
        vec_each (predecessor, &block->predecessors) {
            Marks *marks = marks_of(walk, (*predecessor)->index);
            marks->live_out |= live;
            mark_live_in(walk, (*predecessor)->index, live & ~marks->defined);
        }
    }
}

/* With one successor, a block needs no list of its own for its end. */
static void follow_batch(Walk *walk, const uint32_t *ids, uint32_t count)
{
    walk->batch++;
    walk->touched.count = 0;
    for (uint32_t i = 0; i < count; i++)
        mark_mentions(walk, &walk->registers[ids[i]], UINT64_C(1) << i);
    spread(walk);
    vec_each (index, &walk->touched) {
        MirBlock *block = walk->func->blocks.data[*index];
        const Marks *marks = &walk->marks[*index];
        Share share = {marks->live_in, block->successor_count > 1 ? marks->live_out : 0, block,
                       ids};
        block->live_in.capacity += count_ones(share.live_in);
        block->live_out.capacity += count_ones(share.live_out);
        vec_push(walk->arena, &walk->shares, share);
    }
}

static void append_members(IdVec *list, uint64_t mask, const uint32_t *ids)
{
    uint32_t *next = list->data + list->count;
    list->count += count_ones(mask);
    for (; mask; mask &= mask - 1)
        *next++ = ids[trailing_zeros(mask)];
}

static void write_lists(const Walk *walk)
{
    vec_each (block, &walk->func->blocks) {
        (*block)->live_in.data =
            arena_array_raw(&walk->func->job->arena, uint32_t, (*block)->live_in.capacity);
        (*block)->live_out.data =
            arena_array_raw(&walk->func->job->arena, uint32_t, (*block)->live_out.capacity);
    }
    vec_each (share, &walk->shares) {
        append_members(&share->block->live_in, share->live_in, share->ids);
        append_members(&share->block->live_out, share->live_out, share->ids);
    }
    vec_each (block, &walk->func->blocks) {
        if ((*block)->successor_count == 1)
            (*block)->live_out = (*block)->successors[0]->live_in;
    }
}

void mir_find_liveness(MirFunc *func)
{
    Job *job = func->job;
    uint32_t block_count = func->blocks.count;
    if (block_count == 1)
        return;
    Walk walk = {.func = func,
                 .arena = &job->brief,
                 .registers = arena_array(&job->brief, Mentions, func->registers.count),
                 .marks = arena_array(&job->brief, Marks, block_count),
                 .touched.data = arena_array_raw(&job->brief, uint32_t, block_count),
                 .pending.data = arena_array_raw(&job->brief, uint32_t, block_count)};
    vec_push(walk.arena, &walk.mentions, {0});
    vec_each (block, &func->blocks) {
        (*block)->live_in = (*block)->live_out = (IdVec){0};
        vec_each (inst, &(*block)->insts) {
            if (!(*inst)->is_allocated)
                scan_inst(&walk, *inst, (*block)->index);
        }
    }
    uint32_t *crossing = arena_array_raw(&job->brief, uint32_t, func->registers.count), count = 0;
    for (uint32_t id = 1; id < func->registers.count; id++) {
        crossing[count] = id;
        count += walk.registers[id].reads != 0;
    }
    for (uint32_t first = 0; first < count; first += BATCH_SIZE)
        follow_batch(&walk, crossing + first, MIN(count - first, BATCH_SIZE));
    write_lists(&walk);
    ENSURE(job, func->blocks.data[0]->live_in.count == 0);
}
