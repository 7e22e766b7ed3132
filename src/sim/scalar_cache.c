/* Finds scalar loads that a vector store can spoil.  The scalar cache does not see vector stores,
 * and the two kinds of access finish in any order (AMDGPUUsage, "Memory Model").
 *
 * So a scalar load may get a stale value if a store to its bytes happened before it, and a new one
 * if such a store follows before the load is waited for.  Compilers widen scalar loads over bytes
 * that they do not want, so only reading the spoiled register is a fault.
 */
#include <stdatomic.h>

#include "sim/parts.h"

/* The last vector store to a dword.  Its numbers wrap, which at worst hides or adds a race. */
typedef union {
    uint32_t word;
    struct {
        uint32_t bytes : 4; /* a bit for each that it wrote */
        uint32_t wave : 5;
        uint32_t barriers : 7; /* that the wave had passed */
        uint32_t group : 16;
    };
} Stamp;

enum { PAGE_BYTES = 16384 };
typedef _Atomic uint32_t *StampPage;

/* For one region.  A page of stamps is made when its bytes are first written. */
struct StoreHistory {
    _Atomic StampPage *pages;
};

void sim_keep_store_history(Job *job, Dispatch *dispatch)
{
    dispatch->store_histories = arena_array(&job->arena, StoreHistory, dispatch->regions.count);
    for (uint32_t slot = 0; slot < dispatch->regions.count; slot++)
        dispatch->store_histories[slot].pages = arena_array(
            &job->arena, _Atomic StampPage, dispatch->regions.data[slot].size / PAGE_BYTES + 1);
}

static _Atomic StampPage *page_entry(const Dispatch *dispatch, uint64_t address)
{
    uint64_t slot = address >> SLOT_BITS;
    uint64_t offset = address - dispatch->regions.data[slot].address;
    return &dispatch->store_histories[slot].pages[offset / PAGE_BYTES];
}

static size_t index_in_page(const Dispatch *dispatch, uint64_t address)
{
    return (address - dispatch->regions.data[address >> SLOT_BITS].address) % PAGE_BYTES / 4;
}

/* Another thread may get there first; all pages last until every thread has ended. */
static StampPage add_page(Worker *worker, _Atomic StampPage *entry)
{
    StampPage page = arena_alloc(&worker->job.arena, PAGE_BYTES), found = NULL;
    return atomic_compare_exchange_strong(entry, &found, page) ? page : found;
}

static Stamp stamp_of(const Wave *wave)
{
    const Worker *worker = wave->worker;
    return (Stamp){.wave = wave->index,
                   .barriers = (uint32_t)(wave->barriers_passed - worker->first_interval),
                   .group = (uint32_t)worker->group};
}

/* A bit for each of the bytes from `address` up to `end` that lie in the first one's dword. */
static unsigned bytes_in_dword(uint64_t address, uint64_t end)
{
    return low_mask((unsigned)MIN(end - address, 4)) << address % 4 & 15;
}

static void stamp_store(Wave *wave, uint64_t address, uint64_t end)
{
    for (; address < end; address = (address | 3) + 1) {
        _Atomic StampPage *entry = page_entry(wave->dispatch, address);
        StampPage page = atomic_load_explicit(entry, memory_order_acquire);
        _Atomic uint32_t *cell =
            (page ? page : add_page(wave->worker, entry)) + index_in_page(wave->dispatch, address);
        Stamp old = {atomic_load_explicit(cell, memory_order_relaxed)}, stamp = stamp_of(wave);
        stamp.bytes = old.bytes | bytes_in_dword(address, end);
        atomic_store_explicit(cell, stamp.word, memory_order_relaxed);
    }
}

static void spoil(Wave *wave, unsigned reg, Spoiling spoiling)
{
    if (!wave->waits.loads[reg].spoiling.cause)
        wave->waits.loads[reg].spoiling = spoiling;
}

static void overtake(Wave *wave, const ScalarLoad *load, uint64_t address, uint64_t end)
{
    if (load->wave != wave && wave->barriers_passed <= load->barriers_passed)
        return; /* That is a plain race, whatever kind of load it is. */
    const char *cause =
        load->wave == wave
            ? " may overtake it; wait for the load before that store"
            : " of another wave may overtake it; wait for the load before the barrier";
    for (uint64_t at = MAX(address, load->address); at < MIN(end, load->end); at++)
        spoil(load->wave, load->result + (unsigned)(at - load->address) / 4,
              (Spoiling){cause, wave->step});
}

static void forget_finished_loads(Worker *worker)
{
    uint32_t count = 0;
    vec_each (load, &worker->scalar_loads) {
        if (load->wave->state != WAVE_ENDED &&
            sim_is_outstanding(load->wave, STREAM_SCALAR, load->ticket))
            worker->scalar_loads.data[count++] = *load;
    }
    worker->scalar_loads.count = count;
}

void sim_note_vector_store(Wave *wave, uint64_t address, unsigned bytes)
{
    if (!wave->dispatch->store_histories)
        return;
    stamp_store(wave, address, address + bytes);
    if (!wave->worker->scalar_loads.count)
        return;
    forget_finished_loads(wave->worker);
    vec_each (load, &wave->worker->scalar_loads)
        overtake(wave, load, address, address + bytes);
}

/* Why a load by this wave must see the store, or NULL if the two only race.  A work-group that has
 * had its turn has made an atomic or coherent access, and so may have acquired anything. */
static const char *staleness(const Wave *wave, Stamp store)
{
#define REMEDY " before it, and the scalar cache does not see vector stores; use a vector load"
    Stamp own = stamp_of(wave);
    bool may_have_acquired = wave->worker->has_turn;
    if (store.group != own.group)
        return may_have_acquired ? "another work-group stored to those bytes" REMEDY : NULL;
    if (store.wave == own.wave)
        return "this wave stored to those bytes" REMEDY;
    may_have_acquired |= store.barriers != own.barriers ||
                         wave->dispatch->launch->allows_lds_races || wave->worker->has_lds_barrier;
    return may_have_acquired ? "another wave stored to those bytes" REMEDY : NULL;
#undef REMEDY
}

static Stamp last_store(const Dispatch *dispatch, uint64_t address)
{
    StampPage page = atomic_load_explicit(page_entry(dispatch, address), memory_order_acquire);
    return (Stamp){
        page ? atomic_load_explicit(page + index_in_page(dispatch, address), memory_order_relaxed)
             : 0};
}

void sim_note_scalar_load(Wave *wave, uint64_t address, unsigned bytes, unsigned result,
                          bool bypasses_cache)
{
    Worker *worker = wave->worker;
    if (!wave->dispatch->store_histories)
        return;
    const Region *region = &wave->dispatch->regions.data[address >> SLOT_BITS];
    uint64_t end = MIN(address + bytes, region->address + region->size);
    /* With no lane active, the wave only passes through a branch that it does not take. */
    if (end <= region->address + region->read_only_bytes || !wave_exec(wave))
        return;
    forget_finished_loads(worker);
    vec_push(
        &worker->job.arena, &worker->scalar_loads,
        {wave, address, end, wave->waits.issued[STREAM_SCALAR], wave->barriers_passed, result});
    if (bypasses_cache || worker->has_invalidated_scalar_cache)
        return;
    for (uint64_t at = address; at < end; at += 4) {
        Stamp store = last_store(wave->dispatch, at);
        if (store.bytes & bytes_in_dword(at, end))
            spoil(wave, result + (unsigned)(at - address) / 4, (Spoiling){staleness(wave, store)});
    }
}
