/* Plans the registers of coalesced values; see packing.h.
 *
 * Each bundle takes the lowest registers that are free all through its live ranges.  What loops use
 * goes first, then what outlives its block, then the widest, and then the earliest.
 */
#include <stdlib.h>

#include "regalloc/packing.h"

enum { CHUNK = 16, WORDS = BANK_SIZE / 64 };

/* The registers that are planned to be taken.  A long range is noted for whole chunks of positions
 * at once. */
struct Packing {
    RegisterSet *at;         /* by position */
    RegisterSet *throughout; /* by chunk */
    RegisterSet *sometime;   /* by chunk: all of the above */
};

static inline void unite(RegisterSet *set, const RegisterSet *other)
{
    for (unsigned i = 0; i < WORDS; i++)
        set->words[i] |= other->words[i];
}

static void add_taken(const Packing *packing, uint32_t start, uint32_t end, RegisterSet *taken)
{
    RegisterSet found = *taken;
    while (start < end) {
        uint32_t chunk = start / CHUNK, stop = MIN(end, (chunk + 1) * CHUNK);
        bool is_whole = stop - start == CHUNK;
        unite(&found, is_whole ? &packing->sometime[chunk] : &packing->throughout[chunk]);
        for (uint32_t position = start; !is_whole && position < stop; position++)
            unite(&found, &packing->at[position]);
        start = stop;
    }
    *taken = found;
}

static void take(Packing *packing, uint32_t start, uint32_t end, unsigned reg)
{
    while (start < end) {
        uint32_t chunk = start / CHUNK, stop = MIN(end, (chunk + 1) * CHUNK);
        bool is_whole = stop - start == CHUNK;
        set_add(&packing->sometime[chunk], reg);
        if (is_whole)
            set_add(&packing->throughout[chunk], reg);
        for (uint32_t position = start; !is_whole && position < stop; position++)
            set_add(&packing->at[position], reg);
        start = stop;
    }
}

static RegisterSet forbidden_registers(const Allocator *a)
{
    RegisterSet forbidden;
    for (unsigned i = 0; i < WORDS; i++)
        forbidden.words[i] = ~a->allowed.words[i];
    return forbidden;
}

/* Removes the bases that would put the column at `offset` in a register that is taken. */
static void rule_out(RegisterSet *bases, const RegisterSet *taken, unsigned offset)
{
    for (unsigned i = 0; i < WORDS; i++) {
        uint64_t above = i + 1 < WORDS ? taken->words[i + 1] : UINT64_MAX;
        bases->words[i] &= ~(taken->words[i] >> offset | (offset ? above << (64 - offset) : 0));
    }
}

/* `wish` if that is free, or else the lowest that is, or NO_REGISTER. */
static unsigned find_base(const Allocator *a, const Column *columns, unsigned width, unsigned wish,
                          bool lingers)
{
    uint64_t aligned =
        mir_alignment(a->func->target, a->bank, width) == 2 ? UINT64_MAX / 3 : UINT64_MAX;
    RegisterSet bases = {{aligned, aligned, aligned, aligned}};
    for (unsigned i = 0; i < width; i++) {
        RegisterSet taken = forbidden_registers(a);
        for (const Segment *segment = columns[i].segments; segment; segment = segment->next)
            add_taken(a->packing, segment->start, segment->end + lingers * columns[i].linger,
                      &taken);
        rule_out(&bases, &taken, i);
    }
    if (wish < BANK_SIZE && set_has(&bases, wish))
        return wish;
    for (unsigned i = 0; i < WORDS; i++) {
        if (bases.words[i])
            return 64 * i + trailing_zeros(bases.words[i]);
    }
    return NO_REGISTER;
}

static void place(Allocator *a, const Column *columns, Bundle bundle, unsigned wish)
{
    const Column *own = &columns[bundle.first];
    if (a->values[bundle.first].planned != NO_REGISTER)
        return;
    unsigned base = find_base(a, own, bundle.width, wish, true);
    base = base == NO_REGISTER ? find_base(a, own, bundle.width, wish, false) : base;
    for (unsigned i = 0; base != NO_REGISTER && i < bundle.width; i++) {
        a->values[bundle.first + i].planned = base + i;
        for (const Segment *segment = own[i].segments; segment; segment = segment->next)
            take(a->packing, segment->start, segment->end + own[i].linger, base + i);
    }
}

/* Inputs stay where they arrive. */
static void place_fixed_results(Allocator *a, Column *columns)
{
    vec_each (tie, &a->ties) {
        mir_each_result (result, tie->inst) {
            if (!(result->flags & MIR_FIXED) || !is_in_bank(a, result))
                continue;
            uint32_t leader = column_leader(columns, result->operand.value);
            Bundle bundle = bundle_of(a->func, leader);
            place(a, columns, bundle, result->reg % BANK_SIZE - (leader - bundle.first));
        }
    }
}

typedef struct {
    uint64_t rank; /* the lowest goes first */
    Bundle bundle;
} Candidate;

/* UINT64_MAX if it is never live. */
static uint64_t rank_of(const Column *columns, unsigned width)
{
    bool is_used_in_loop = false, crosses_blocks = false;
    uint32_t start = UINT32_MAX;
    for (const Column *column = columns; column < columns + width; column++) {
        is_used_in_loop |= column->is_used_in_loop;
        crosses_blocks |= column->crosses_blocks;
        start = column->segments ? MIN(start, column->segments->start) : start;
    }
    uint64_t tier = 2 * !is_used_in_loop + !crosses_blocks;
    return start == UINT32_MAX ? UINT64_MAX : (tier * BANK_SIZE + BANK_SIZE - width) << 32 | start;
}

static int compare_candidates(const void *first, const void *second)
{
    const Candidate *x = first, *y = second;
    if (x->rank != y->rank)
        return x->rank < y->rank ? -1 : 1;
    return x->bundle.first < y->bundle.first ? -1 : 1;
}

static void place_all(Allocator *a, const Column *columns)
{
    VEC(Candidate) candidates = {0};
    for (uint32_t id = 1; id < a->func->registers.count;) {
        Bundle bundle = bundle_of(a->func, id);
        uint64_t rank = columns[id].leader == id ? rank_of(&columns[id], bundle.width) : UINT64_MAX;
        if (rank != UINT64_MAX)
            vec_push(&a->func->job->brief, &candidates, {rank, bundle});
        id += bundle.width;
    }
    if (candidates.count)
        qsort(candidates.data, candidates.count, sizeof(Candidate), compare_candidates);
    vec_each (candidate, &candidates)
        place(a, columns, candidate->bundle, NO_REGISTER);
}

static bool has_matrix_instruction(const Allocator *a)
{
    vec_each (tie, &a->ties) {
        if (opcode_is_matrix(tie->inst->opcode))
            return true;
    }
    return false;
}

void plan_registers(Allocator *a)
{
    const MirFunc *func = a->func;
    if (a->bank == BANK_SGPR || !func->optimise || !func->is_entry || func->has_calls ||
        !has_matrix_instruction(a))
        return;
    Arena *arena = &func->job->brief;
    uint32_t chunks = (a->blocks[func->blocks.count - 1].last_position + UINT8_MAX) / CHUNK + 1;
    a->packing = arena_new(arena, Packing);
    *a->packing =
        (Packing){arena_array(arena, RegisterSet, chunks * CHUNK),
                  arena_array(arena, RegisterSet, chunks), arena_array(arena, RegisterSet, chunks)};
    Column *columns = coalesce(a);
    place_fixed_results(a, columns);
    place_all(a, columns);
    for (uint32_t id = 1; id < func->registers.count; id++)
        a->values[id].planned = a->values[column_leader(columns, id)].planned;
}

RegisterSet planned_during(const Allocator *a, Interval time)
{
    RegisterSet taken = {0};
    add_taken(a->packing, time.start, time.end, &taken);
    return taken;
}
