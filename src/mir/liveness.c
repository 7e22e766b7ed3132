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

/* What the walk needs of a block, in less room than the block. */
typedef struct {
    uint32_t first_predecessor;
    bool has_own_live_out;
    uint32_t in_size, out_size;
    uint32_t *next_in, *next_out;
} Node;

/* What one batch adds to a block's two lists. */
typedef struct {
    uint64_t live_in, live_out;
    uint32_t block;
    uint32_t first; /* where the batch starts among the registers that cross edges */
} Share;

typedef struct {
    MirFunc *func;
    Arena *arena;
    Mentions *registers;
    VEC(Mention) mentions;
    Marks *marks;
    Node *nodes; /* and one more */
    IdVec predecessors;
    uint32_t *crossing;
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
        uint32_t block = pop_pending(&walk->pending);
        uint64_t live = walk->marks[block].live_in;
        walk->marks[block].is_pending = false;
        const Node *node = &walk->nodes[block];
        for (uint32_t i = node->first_predecessor; i < node[1].first_predecessor; i++) {
            Marks *marks = marks_of(walk, walk->predecessors.data[i]);
            marks->live_out |= live;
            mark_live_in(walk, walk->predecessors.data[i], live & ~marks->defined);
        }
    }
}

static void follow_batch(Walk *walk, uint32_t first, uint32_t count)
{
    walk->batch++;
    walk->touched.count = 0;
    for (uint32_t i = 0; i < count; i++)
        mark_mentions(walk, &walk->registers[walk->crossing[first + i]], UINT64_C(1) << i);
    spread(walk);
    vec_each (block, &walk->touched) {
        Node *node = &walk->nodes[*block];
        const Marks *marks = &walk->marks[*block];
        Share share = {marks->live_in, node->has_own_live_out ? marks->live_out : 0, *block, first};
        node->in_size += count_ones(share.live_in);
        node->out_size += count_ones(share.live_out);
        if (share.live_in || share.live_out)
            vec_push(walk->arena, &walk->shares, share);
    }
}

static uint32_t *append_members(uint32_t *next, uint64_t mask, const uint32_t *ids)
{
    if (mask == UINT64_MAX)
        return (uint32_t *)memcpy(next, ids, BATCH_SIZE * sizeof *ids) + BATCH_SIZE;
    for (; mask; mask &= mask - 1)
        *next++ = ids[trailing_zeros(mask)];
    return next;
}

static IdVec new_list(const Walk *walk, uint32_t size)
{
    return (IdVec){arena_array_raw(&walk->func->job->arena, uint32_t, size), size, size};
}

/* With one successor, a block shares that one's list. */
static void write_lists(const Walk *walk)
{
    const MirBlockVec *blocks = &walk->func->blocks;
    for (Node *node = walk->nodes; node < walk->nodes + blocks->count; node++)
        node->next_in = new_list(walk, node->in_size).data;
    for (uint32_t i = 0; i < blocks->count; i++) {
        MirBlock *block = blocks->data[i];
        Node *node = &walk->nodes[i];
        const Node *next =
            block->successor_count == 1 ? &walk->nodes[block->successors[0]->index] : NULL;
        block->live_in = (IdVec){node->next_in, node->in_size, node->in_size};
        block->live_out = next ? (IdVec){next->next_in, next->in_size, next->in_size}
                               : new_list(walk, node->out_size);
        node->next_out = block->live_out.data;
    }
    vec_each (share, &walk->shares) {
        Node *node = &walk->nodes[share->block];
        node->next_in =
            append_members(node->next_in, share->live_in, walk->crossing + share->first);
        node->next_out =
            append_members(node->next_out, share->live_out, walk->crossing + share->first);
    }
}

static void scan_block(Walk *walk, const MirBlock *block)
{
    walk->nodes[block->index] =
        (Node){walk->predecessors.count, .has_own_live_out = block->successor_count > 1};
    vec_each (predecessor, &block->predecessors)
        vec_push(walk->arena, &walk->predecessors, (*predecessor)->index);
    walk->nodes[block->index + 1].first_predecessor = walk->predecessors.count;
    vec_each (inst, &block->insts) {
        if (!(*inst)->is_allocated)
            scan_inst(walk, *inst, block->index);
    }
}

void mir_find_liveness(MirFunc *func)
{
    Job *job = func->job;
    uint32_t block_count = func->blocks.count;
    if (block_count == 1)
        return;
    Arena *arena = &job->brief;
    Walk walk = {.func = func,
                 .arena = arena,
                 .registers = arena_array(arena, Mentions, func->registers.count),
                 .crossing = arena_array_raw(arena, uint32_t, func->registers.count),
                 .marks = arena_array(arena, Marks, block_count),
                 .nodes = arena_array_raw(arena, Node, block_count + 1),
                 .touched.data = arena_array_raw(arena, uint32_t, block_count),
                 .pending.data = arena_array_raw(arena, uint32_t, block_count)};
    vec_reserve(arena, &walk.predecessors, 2 * block_count);
    vec_push(arena, &walk.mentions, {0});
    vec_each (block, &func->blocks)
        scan_block(&walk, *block);
    uint32_t count = 0;
    for (uint32_t id = 1; id < func->registers.count; id++) {
        walk.crossing[count] = id;
        count += walk.registers[id].reads != 0;
    }
    for (uint32_t first = 0; first < count; first += BATCH_SIZE)
        follow_batch(&walk, first, MIN(count - first, BATCH_SIZE));
    write_lists(&walk);
}
