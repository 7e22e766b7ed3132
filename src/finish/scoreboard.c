/* The scoreboard behind the waits.
 *
 * Each counter has a clock of issued operations, and a held register has the time of its holder.
 * Between blocks only ages are kept: how many operations followed the holder.  Where paths join,
 * the smaller age wins.
 */
#include "finish/scoreboard.h"

/* Later than any age. */
enum { START_TIME = 256 };

typedef struct {
    uint16_t events[COUNTER_COUNT];
    bool is_vccz_stale;
    uint32_t count;
    Hold *holds; /* by key */
} Saved;

void scoreboard_clear(Scoreboard *board)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        board->issued[counter] = START_TIME;
        board->finished[counter] = 0;
        board->events[counter] = 0;
    }
    board->is_vccz_stale = false;
    board->held = (RegisterSet){0};
}

void scoreboard_issue(Scoreboard *board, Counter counter, unsigned events)
{
    board->issued[counter]++;
    board->events[counter] |= events;
}

static Holders *holders_of(const Scoreboard *board, unsigned reg)
{
    return &board->holders.data[board->entries[reg] - 1];
}

static bool is_held_by(const Scoreboard *board, unsigned reg, Counter counter)
{
    return holders_of(board, reg)->times[counter] > board->finished[counter];
}

unsigned scoreboard_results(const Scoreboard *board, unsigned reg)
{
    return is_held_by(board, reg, COUNTER_LOAD) ? holders_of(board, reg)->results : 0;
}

static void hold(Scoreboard *board, unsigned reg, Counter counter, uint32_t time, unsigned results)
{
    if (!board->entries[reg]) {
        vec_push(board->arena, &board->holders, {0});
        board->entries[reg] = board->holders.count;
    }
    Holders *holders = holders_of(board, reg);
    if (!register_set_has(&board->held, reg)) {
        board->held.words[reg / 64] |= UINT64_C(1) << reg % 64;
        *holders = (Holders){0};
    }
    holders->results = scoreboard_results(board, reg) | results;
    holders->times[counter] = time;
}

void scoreboard_hold(Scoreboard *board, Counter counter, RegisterRange range, unsigned results)
{
    for (unsigned reg = range.first; reg < range.first + range.size; reg++)
        hold(board, reg, counter, board->issued[counter], results);
}

void scoreboard_end_lds_classes(Scoreboard *board, LdsClasses classes)
{
    for (unsigned rest = classes; rest; rest &= rest - 1) {
        unsigned place = PLACE_LDS + 1 + trailing_zeros(rest);
        if (!register_set_has(&board->held, place))
            continue;
        uint32_t time = holders_of(board, place)->times[COUNTER_LOAD];
        if (!register_set_has(&board->held, PLACE_LDS) ||
            holders_of(board, PLACE_LDS)->times[COUNTER_LOAD] < time)
            hold(board, PLACE_LDS, COUNTER_LOAD, time, 0);
    }
}

static bool is_in_order(const Scoreboard *board, Counter counter)
{
    unsigned events = board->events[counter];
    unsigned kinds = events & ~(EVENT_SCRATCH_STORE | EVENT_FLAT | EVENT_INVALIDATE);
    if (events & EVENT_SMEM || kinds & (kinds - 1))
        return false;
    return target_has(board->target, FEATURE_FLAT_COUNTS_IN_ORDER) || counter > COUNTER_DS ||
           !((board->events[COUNTER_LOAD] | board->events[COUNTER_DS]) & EVENT_FLAT);
}

/* How many operations have been issued on the counter since the one that holds the register.  A
 * counter saturates, so the age is capped just below its limit. */
static unsigned age_of(const Scoreboard *board, unsigned reg, Counter counter)
{
    unsigned limit = isa_counter_limit(board->target, counter);
    return MIN(board->issued[counter] - holders_of(board, reg)->times[counter], limit - 1);
}

/* A bit for each counter that holds the register.  Forgets a register that none holds. */
static unsigned find_holders(Scoreboard *board, unsigned reg)
{
    unsigned counters = 0;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        counters |= (unsigned)is_held_by(board, reg, counter) << counter;
    if (!counters)
        board->held.words[reg / 64] &= ~(UINT64_C(1) << reg % 64);
    return counters;
}

void scoreboard_demand(Scoreboard *board, unsigned reg, unsigned counters, WaitCounts *wait)
{
    for (counters &= find_holders(board, reg); counters; counters &= counters - 1) {
        Counter counter = trailing_zeros(counters);
        unsigned count = is_in_order(board, counter) ? age_of(board, reg, counter) : 0;
        wait->counts[counter] = MIN(wait->counts[counter], count);
    }
}

void scoreboard_wait(Scoreboard *board, WaitCounts wait)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        unsigned count = wait.counts[counter];
        if (count == NO_WAIT || (count && !is_in_order(board, counter)))
            continue;
        board->finished[counter] = MAX(board->finished[counter], board->issued[counter] - count);
        if (!count)
            board->events[counter] = 0;
    }
}

void scoreboard_restore(Scoreboard *board, const void *state)
{
    const Saved *saved = state;
    scoreboard_clear(board);
    memcpy(board->events, saved->events, sizeof board->events);
    board->is_vccz_stale = saved->is_vccz_stale;
    for (const Hold *each = saved->holds; each != saved->holds + saved->count; each++)
        hold(board, each->key / 8, each->key % 8, START_TIME - each->age, each->results);
}

static uint32_t list_holds(Scoreboard *board, Hold *holds)
{
    uint32_t count = 0;
    for (unsigned word = 0; word < COUNT_OF(board->held.words); word++) {
        for (uint64_t bits = board->held.words[word]; bits; bits &= bits - 1) {
            unsigned reg = 64 * word + trailing_zeros(bits);
            for (unsigned counters = find_holders(board, reg); counters; counters &= counters - 1) {
                Counter counter = trailing_zeros(counters);
                holds[count++] = (Hold){8 * reg + counter, age_of(board, reg, counter),
                                        scoreboard_results(board, reg)};
            }
        }
    }
    return count;
}

/* Merges `holds` into the saved ones, where the smaller age wins, and leaves in `holds` those that
 * are new.  Returns whether a saved one changed. */
static bool tighten_holds(Saved *saved, Hold *holds, uint32_t *count)
{
    bool has_changed = false;
    uint32_t missing = 0;
    for (uint32_t i = 0, at = 0; i < *count; i++) {
        while (at < saved->count && saved->holds[at].key < holds[i].key)
            at++;
        if (at == saved->count || saved->holds[at].key != holds[i].key) {
            holds[missing++] = holds[i];
            continue;
        }
        Hold *old = &saved->holds[at];
        has_changed |= holds[i].age < old->age || holds[i].results & ~old->results;
        old->age = MIN(old->age, holds[i].age);
        old->results |= holds[i].results;
    }
    *count = missing;
    return has_changed;
}

static void insert_holds(Arena *arena, Saved *saved, const Hold *holds, uint32_t count)
{
    Hold *merged = arena_array_raw(arena, Hold, saved->count + count);
    for (uint32_t old = 0, added = 0; old + added < saved->count + count;) {
        Hold *next = &merged[old + added];
        bool takes_old =
            added == count || (old < saved->count && saved->holds[old].key < holds[added].key);
        *next = takes_old ? saved->holds[old++] : holds[added++];
    }
    saved->holds = merged;
    saved->count += count;
}

bool scoreboard_merge(Scoreboard *board, void **state)
{
    bool has_changed = !*state;
    if (!*state)
        *state = arena_new(board->arena, Saved);
    Saved *saved = *state;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        has_changed |= board->events[counter] & ~saved->events[counter];
        saved->events[counter] |= board->events[counter];
    }
    has_changed |= board->is_vccz_stale && !saved->is_vccz_stale;
    saved->is_vccz_stale |= board->is_vccz_stale;

    vec_reserve(board->arena, &board->listed, board->holders.count * COUNTER_COUNT);
    Hold *holds = board->listed.data;
    uint32_t count = list_holds(board, holds);
    has_changed |= tighten_holds(saved, holds, &count);
    if (count)
        insert_holds(board->arena, saved, holds, count);
    return has_changed || count;
}
