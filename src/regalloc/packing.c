/* Plans the registers of coalesced values; see packing.h.
 *
 * Each bundle takes the lowest registers that are free all through its live ranges.  What outlives
 * its block goes first, then the widest, and then the earliest.  If that leaves some without a
 * place, another round starts with those, and where few are free it reuses them at once even if
 * that stalls.
 */
#include <stdlib.h>

#include "regalloc/packing.h"

enum { ROUNDS = 3, FEW_MISSES = 2, CHUNK = 16, WORDS = BANK_SIZE / 64 };

/* A bit for each register of a page, which is 256 of them.  No bundle lies in two pages. */
typedef struct {
    uint64_t words[WORDS];
} PageSet;

/* The registers that are planned to be taken.  A long range is noted for whole chunks of positions
 * at once. */
typedef struct {
    PageSet *at;         /* by position */
    PageSet *throughout; /* by chunk */
    PageSet *sometime;   /* by chunk: all of the above */
} Page;

struct Packing {
    unsigned page_count;
    Page pages[LARGEST_BANK / BANK_SIZE];
};

static inline void unite(PageSet *set, const PageSet *other)
{
    for (unsigned i = 0; i < WORDS; i++)
        set->words[i] |= other->words[i];
}

static void add_taken(const Page *page, uint32_t start, uint32_t end, PageSet *taken)
{
    PageSet found = *taken;
    while (start < end) {
        uint32_t chunk = start / CHUNK, stop = MIN(end, (chunk + 1) * CHUNK);
        bool is_whole = stop - start == CHUNK;
        unite(&found, is_whole ? &page->sometime[chunk] : &page->throughout[chunk]);
        for (uint32_t position = start; !is_whole && position < stop; position++)
            unite(&found, &page->at[position]);
        start = stop;
    }
    *taken = found;
}

static void take(Packing *packing, uint32_t start, uint32_t end, unsigned reg)
{
    Page *page = &packing->pages[reg / BANK_SIZE];
    unsigned word = reg / 64 % WORDS;
    uint64_t bit = UINT64_C(1) << reg % 64;
    while (start < end) {
        uint32_t chunk = start / CHUNK, stop = MIN(end, (chunk + 1) * CHUNK);
        bool is_whole = stop - start == CHUNK;
        page->sometime[chunk].words[word] |= bit;
        if (is_whole)
            page->throughout[chunk].words[word] |= bit;
        for (uint32_t position = start; !is_whole && position < stop; position++)
            page->at[position].words[word] |= bit;
        start = stop;
    }
}

static PageSet forbidden_registers(const Allocator *a, unsigned page)
{
    PageSet forbidden;
    for (unsigned i = 0; i < WORDS; i++)
        forbidden.words[i] = ~a->allowed.words[page * WORDS + i];
    return forbidden;
}

/* Removes the bases that would put the column at `offset` in a register that is taken. */
static void rule_out(PageSet *bases, const PageSet *taken, unsigned offset)
{
    for (unsigned i = 0; i < WORDS; i++) {
        uint64_t above = i + 1 < WORDS ? taken->words[i + 1] : UINT64_MAX;
        bases->words[i] &= ~(taken->words[i] >> offset | (offset ? above << (64 - offset) : 0));
    }
}

static PageSet free_bases(const Allocator *a, unsigned page, const Column *columns, unsigned width,
                          bool lingers)
{
    uint64_t aligned =
        mir_alignment(a->func->target, a->bank, width) == 2 ? UINT64_MAX / 3 : UINT64_MAX;
    PageSet bases = {{aligned, aligned, aligned, aligned}};
    for (unsigned i = 0; i < width; i++) {
        PageSet taken = forbidden_registers(a, page);
        for (const Segment *segment = columns[i].segments; segment; segment = segment->next)
            add_taken(&a->packing->pages[page], segment->start,
                      segment->end + lingers * columns[i].linger, &taken);
        rule_out(&bases, &taken, i);
    }
    return bases;
}

/* `wish` if that is free, or else the lowest that is, or NO_REGISTER. */
static unsigned find_base(const Allocator *a, const Column *columns, unsigned width, unsigned wish,
                          bool lingers)
{
    for (unsigned page = 0; page < a->packing->page_count; page++) {
        PageSet bases = free_bases(a, page, columns, width, lingers);
        if (wish / BANK_SIZE == page && bases.words[wish / 64 % WORDS] >> wish % 64 & 1)
            return wish;
        for (unsigned i = 0; i < WORDS; i++) {
            if (bases.words[i])
                return page * BANK_SIZE + 64 * i + trailing_zeros(bases.words[i]);
        }
    }
    return NO_REGISTER;
}

/* Returns whether there was room. */
static bool place(Allocator *a, const Column *columns, Bundle bundle, unsigned wish)
{
    const Column *own = &columns[bundle.first];
    if (a->values[bundle.first].planned != NO_REGISTER)
        return true;
    unsigned base = find_base(a, own, bundle.width, wish, true);
    base = base == NO_REGISTER ? find_base(a, own, bundle.width, wish, false) : base;
    for (unsigned i = 0; base != NO_REGISTER && i < bundle.width; i++) {
        a->values[bundle.first + i].planned = base + i;
        for (const Segment *segment = own[i].segments; segment; segment = segment->next)
            take(a->packing, segment->start, segment->end + own[i].linger, base + i);
    }
    return base != NO_REGISTER;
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
            place(a, columns, bundle, result->reg - a->first - (leader - bundle.first));
        }
    }
}

/* Operands that must be below v256 are placed first, while there is room there. */
static void place_lower_sources(Allocator *a, Column *columns)
{
    vec_each (tie, &a->ties) {
        mir_each_source (source, tie->inst) {
            if (is_in_bank(a, source) && needs_lower_vgprs(a, tie->inst, source))
                place(a, columns, bundle_of(a->func, column_leader(columns, source->operand.value)),
                      NO_REGISTER);
        }
    }
}

typedef struct {
    Bundle bundle;
    uint32_t start;
    uint8_t failures; /* to find a place, in earlier rounds */
    bool is_used_in_loop, crosses_blocks;
    uint64_t rank; /* the lowest goes first */
} Candidate;

typedef VEC(Candidate) CandidateVec;

static Candidate describe(const Column *columns, Bundle bundle)
{
    Candidate candidate = {bundle, UINT32_MAX};
    for (uint32_t id = bundle.first; id < bundle.first + bundle.width; id++) {
        candidate.is_used_in_loop |= columns[id].is_used_in_loop;
        candidate.crosses_blocks |= columns[id].crosses_blocks;
        for (const Segment *segment = columns[id].segments; segment; segment = segment->next) {
            candidate.start = MIN(candidate.start, segment->start);
        }
    }
    return candidate;
}

static CandidateVec list_candidates(const MirFunc *func, const Column *columns)
{
    CandidateVec candidates = {0};
    for (uint32_t id = 1; id < func->registers.count; id += bundle_of(func, id).width) {
        if (columns[id].leader != id)
            continue;
        Candidate candidate = describe(columns, bundle_of(func, id));
        if (candidate.start != UINT32_MAX)
            vec_push(&func->job->brief, &candidates, candidate);
    }
    return candidates;
}

/* The order of placement.  If there must be spills, values that no loop uses go last, so that they
 * are the ones left without a register. */
static uint64_t rank_of(const Candidate *candidate, bool must_spill)
{
    uint64_t tier = !candidate->crosses_blocks + 2 * (must_spill && !candidate->is_used_in_loop);
    uint64_t rank = (tier * ROUNDS + ROUNDS - 1 - candidate->failures) * BANK_SIZE + BANK_SIZE -
                    candidate->bundle.width;
    return rank << 32 | candidate->start;
}

static int compare_candidates(const void *first, const void *second)
{
    const Candidate *x = first, *y = second;
    if (x->rank != y->rank)
        return x->rank < y->rank ? -1 : 1;
    return x->bundle.first < y->bundle.first ? -1 : 1;
}

static void start_afresh(Allocator *a, Column *columns)
{
    Arena *arena = &a->func->job->brief;
    uint32_t chunks = (a->blocks[a->func->blocks.count - 1].last_position + UINT8_MAX) / CHUNK + 1;
    a->packing = arena_new(arena, Packing);
    a->packing->page_count = (unsigned)divide_up(a->budget, BANK_SIZE);
    for (unsigned page = 0; page < a->packing->page_count; page++)
        a->packing->pages[page] =
            (Page){arena_array(arena, PageSet, chunks * CHUNK), arena_array(arena, PageSet, chunks),
                   arena_array(arena, PageSet, chunks)};
    for (uint32_t id = 1; id < a->func->registers.count; id++)
        a->values[id].planned = NO_REGISTER;
    place_fixed_results(a, columns);
    if (a->packing->page_count > 1)
        place_lower_sources(a, columns);
}

/* One round.  Returns a penalty for the bundles that found no place: small for one within a block,
 * which costs a few copies, and large for any other, which may be spilled. */
static uint32_t place_all(Allocator *a, Column *columns, CandidateVec candidates)
{
    start_afresh(a, columns);
    bool must_spill = a->demand > count_allowed(a);
    vec_each (candidate, &candidates)
        candidate->rank = rank_of(candidate, must_spill);
    qsort(candidates.data, candidates.count, sizeof(Candidate), compare_candidates);
    uint32_t misses = 0;
    vec_each (candidate, &candidates) {
        if (place(a, columns, candidate->bundle, NO_REGISTER))
            continue;
        misses += candidate->bundle.width + (candidate->crosses_blocks ? BANK_SIZE : 0);
        candidate->failures++;
    }
    return misses;
}

/* Whether, in the last round, few registers were free just after one of the column's live ranges.
 */
static bool lingers_in_a_crowd(const Allocator *a, const Column *column, unsigned allowed)
{
    enum { AMPLE = 16 };
    for (const Segment *segment = column->segments; segment; segment = segment->next) {
        RegisterSet taken =
            planned_during(a, (Interval){segment->end, segment->end + column->linger});
        unsigned count = 0;
        for (unsigned i = 0; i < WORDS; i++)
            count += count_ones(taken.words[i]);
        if (count + AMPLE > allowed)
            return true;
    }
    return false;
}

static void place_in_rounds(Allocator *a, Column *columns, CandidateVec candidates)
{
    uint32_t fewest = UINT32_MAX, count = a->func->registers.count;
    uint16_t *best = arena_array_raw(&a->func->job->brief, uint16_t, count);
    unsigned allowed = count_allowed(a);
    Packing *packing = NULL;
    for (unsigned round = 0;
         fewest > FEW_MISSES && round < (a->demand > count_allowed(a) ? 1 : ROUNDS); round++) {
        uint32_t misses = place_all(a, columns, candidates);
        for (uint32_t id = 1; id < count; id++) {
            best[id] = misses < fewest ? a->values[id].planned : best[id];
            if (columns[id].linger && misses > FEW_MISSES &&
                lingers_in_a_crowd(a, &columns[id], allowed))
                columns[id].linger = 0;
        }
        packing = misses < fewest ? a->packing : packing;
        fewest = MIN(fewest, misses);
    }
    for (uint32_t id = 1; id < count; id++)
        a->values[id].planned = best[column_leader(columns, id)];
    a->packing = packing;
    a->is_all_planned = fewest < BANK_SIZE && a->demand <= count_allowed(a);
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
    if (a->bank == BANK_SGPR || !func->optimise ||
        !(func->strategy.lists_all || has_matrix_instruction(a)))
        return;
    Column *columns = coalesce(a);
    CandidateVec candidates = list_candidates(func, columns);
    if (candidates.count)
        place_in_rounds(a, columns, candidates);
}

RegisterSet planned_during(const Allocator *a, Interval time)
{
    RegisterSet taken = {0};
    for (unsigned page = 0; page < a->packing->page_count; page++) {
        PageSet own = {0};
        add_taken(&a->packing->pages[page], time.start, time.end, &own);
        memcpy(&taken.words[page * WORDS], &own, sizeof own);
    }
    return taken;
}
