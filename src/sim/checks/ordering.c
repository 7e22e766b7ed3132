/* Happens-before: which accesses the program has ordered, by barriers, atomics and fences.
 *
 * A work-group has one clock.  Within it, a wave knows of everything before its horizon, which
 * barriers and atomics move on.
 *
 * Between work-groups, the rules are the hardware's (AMDGPUUsage, "Memory Model"):
 * - A store or atomic releases what the wave had done when it last had no store in flight.  On
 *   gfx942 and gfx950 that stops at the work-group's first plain store since the L2 cache was
 * written back.
 * - An atomic or a coherent load observes what was released at its address.
 * - An invalidation of the device's scope acquires what the work-group has observed.
 *
 * Vector clocks would take time and memory in the square of the grid.  Releases form a graph
 * instead, which is searched only when two accesses conflict.  Each simplification orders more than
 * the program does, and so may hide a race, but cannot invent one.
 */
#include "sim/checks/watch.h"

static uint16_t tick(GroupWatch *group)
{
    return group->clock += group->clock < LAST_CLOCK;
}

static uint32_t wave_in_launch(const Wave *wave)
{
    return (uint32_t)(wave->worker->group * wave->dispatch->group_waves + wave->index);
}

void ordering_start_group(Worker *worker)
{
    Watch *watch = worker->dispatch->watch;
    GroupWatch *group = worker->watch;
    uint64_t waves = worker->dispatch->group_waves,
             first = watch->first_wave + worker->group * waves;
    *group =
        (GroupWatch){.lds = group->lds, .postponed = group->postponed, .dirty_clock = LAST_CLOCK};
    if ((first + waves) >> STAMP_WAVE_BITS)
        return;
    group->first_stamp = first << STAMP_WAVE_AT;
    group->stamp_span = waves << STAMP_WAVE_AT;
    for (unsigned i = 0; i < worker->wave_count; i++)
        worker->waves[i].watch->stamp = (first + i) << STAMP_WAVE_AT;
    while (watch->waves.count < (worker->group + 1) * waves)
        vec_push(watch->arena, &watch->waves, {0});
}

/* ---- The graph ---- */

static Knowledge add_event(Watch *watch, uint32_t wave, Release release, Knowledge earlier)
{
    vec_push(watch->arena, &watch->events, {wave, release, earlier});
    return watch->events.count - 1;
}

static Knowledge join(Watch *watch, Knowledge old, Knowledge new)
{
    if (!old || !new || old == new)
        return old | new;
    return add_event(watch, 0, (Release){.knowledge = new}, old);
}

static WaveRecord *found_record(Watch *watch, uint32_t wave)
{
    WaveRecord *record = &watch->waves.data[wave];
    if (record->search != watch->search)
        *record = (WaveRecord){record->at_last_store, watch->search};
    return record;
}

static void enqueue(Watch *watch, Knowledge event)
{
    if (!event || watch->events.data[event].search == watch->search)
        return;
    watch->events.data[event].search = watch->search;
    vec_push(watch->arena, &watch->queue, event);
}

static void search_further(Watch *watch, unsigned group_waves)
{
    Event event = watch->events.data[watch->queue.data[watch->searched++]];
    WaveRecord *own = found_record(watch, event.wave);
    WaveRecord *group = found_record(watch, event.wave - event.wave % group_waves);
    own->wave_clock = MAX(own->wave_clock, event.release.wave_clock);
    group->group_clock = MAX(group->group_clock, event.release.group_clock);
    enqueue(watch, event.release.knowledge);
    enqueue(watch, event.earlier);
}

static bool is_known(const Dispatch *dispatch, Knowledge knowledge, Stamp stamp)
{
    Watch *watch = dispatch->watch;
    if (knowledge != watch->root) {
        watch->root = knowledge;
        watch->search++;
        watch->queue.count = watch->searched = 0;
        enqueue(watch, knowledge);
    }
    uint32_t wave = (uint32_t)(stamp.wave - watch->first_wave);
    const WaveRecord *own = found_record(watch, wave);
    const WaveRecord *group = found_record(watch, wave - wave % dispatch->group_waves);
    while (stamp.clock >= MAX(own->wave_clock, group->group_clock)) {
        if (watch->searched == watch->queue.count)
            return false;
        search_further(watch, dispatch->group_waves);
    }
    return true;
}

static bool is_own_group(const GroupWatch *group, Stamp stamp)
{
    return stamp.bits - group->first_stamp < group->stamp_span;
}

/* An atomic is no part of what it releases.  But whoever takes the last ticket may reset the
 * counter, so tickets count as ordered before any work-group that has observed something. */
bool is_ordered_before(Wave *wave, Stamp earlier)
{
    const GroupWatch *group = wave->worker->watch;
    if (earlier.clock == LAST_CLOCK)
        return true;
    if (is_own_group(group, earlier))
        return earlier.clock < wave->watch->horizon ||
               earlier.wave == wave->watch->stamp >> STAMP_WAVE_AT;
    if (earlier.use == USE_TICKET && group->observed)
        return true;
    return group->acquired && is_known(wave->dispatch, group->acquired, earlier);
}

/* ---- What instructions do ---- */

void watch_complete_barrier(Worker *worker)
{
    worker->watch->barrier_clock = tick(worker->watch);
    worker->watch->postponed_count = 0;
}

void watch_pass_barrier(Wave *wave)
{
    wave->watch->horizon = MAX(wave->watch->horizon, wave->worker->watch->barrier_clock);
}

static void complete_release(Wave *wave)
{
    GroupWatch *group = wave->worker->watch;
    uint16_t now = tick(group), dirty = group->dirty_clock;
    wave->watch->release =
        (Release){MIN(now, dirty), MIN(wave->watch->horizon, dirty), group->acquired};
}

static bool must_write_back(const Target *target)
{
    return target->family == FAMILY_GFX942 || target->family == FAMILY_GFX950;
}

void watch_cache_control(Wave *wave, const Inst *inst)
{
    GroupWatch *group = wave->worker->watch;
    if (!reaches_device(&wave->dispatch->target, inst))
        return;
    if (inst->opcode == OP_BUFFER_WBL2) {
        group->dirty_clock = LAST_CLOCK;
        complete_release(wave);
    } else if (inst->opcode != OP_GLOBAL_WB) {
        group->acquired = group->observed;
    }
}

void ordering_store(Wave *wave, const Access *access)
{
    static const Stream streams[] = {STREAM_VECTOR_IN_ORDER, STREAM_STORE_IN_ORDER};
    const Target *target = &wave->dispatch->target;
    GroupWatch *group = wave->worker->watch;
    WaveWatch *own = wave->watch;
    bool is_in_flight = false;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        is_in_flight |= own->store_tickets[i] > wave->waits.issued[streams[i]] ||
                        sim_is_outstanding(wave, streams[i], own->store_tickets[i]);
        if (sim_vector_stream(wave, access) >> streams[i] & 1 &&
            wave->step->unit == UNIT_VECTOR_MEMORY)
            own->store_tickets[i] = wave->waits.issued[streams[i]] + 1;
    }
    if (!is_in_flight)
        complete_release(wave);
    if (must_write_back(target) && !reaches_device(target, &wave->step->inst[0]))
        group->dirty_clock = MIN(group->dirty_clock, group->clock);
    wave->dispatch->watch->waves.data[wave_in_launch(wave)].at_last_store = own->release;
}

void ordering_observe_store(Wave *wave, Stamp store)
{
    Watch *watch = wave->dispatch->watch;
    GroupWatch *group = wave->worker->watch;
    WaveWatch *own = wave->watch;
    if (store.wave == own->stamp >> STAMP_WAVE_AT ||
        (store.wave == own->last_signal.wave && store.clock == own->last_signal.clock))
        return;
    own->last_signal = store;
    if (is_own_group(group, store)) {
        if (store.clock == group->clock)
            tick(group);
        own->horizon = MAX(own->horizon, MIN(store.clock + 1, LAST_CLOCK));
    } else if (reaches_device(&wave->dispatch->target, &wave->step->inst[0])) {
        uint32_t writer = (uint32_t)(store.wave - watch->first_wave);
        Release release = watch->waves.data[writer].at_last_store;
        release.wave_clock = MIN(release.wave_clock, store.clock);
        release.group_clock = MIN(release.group_clock, store.clock);
        group->observed = add_event(watch, writer, release, group->observed);
    }
}

static Knowledge *location_of(Watch *watch, const uint8_t *pointer, const Allocation *allocation)
{
    uint64_t dword = (uint64_t)(pointer - allocation->region.data) / 4;
    return &watch->locations[(dword + 389 * allocation->number) % LOCATION_SLOTS];
}

static void observe(Wave *wave, Knowledge released)
{
    GroupWatch *group = wave->worker->watch;
    if (!released || released == wave->watch->last_observed)
        return;
    wave->watch->last_observed = released;
    group->observed = join(wave->dispatch->watch, group->observed, released);
}

/* An atomic that changes nothing only reads, and a wave may poll with one for a long time. */
static void synchronise_with_device(const Touch *touch, bool reads, bool writes)
{
    Wave *wave = touch->wave;
    Watch *watch = wave->dispatch->watch;
    Knowledge *first =
        location_of(watch, touch->pointers[trailing_zeros(touch->lanes)], touch->allocation);
    Knowledge *released = first;
    each_lane (lane, touch->lanes) {
        Knowledge *location = location_of(watch, touch->pointers[lane], touch->allocation);
        released = location == first ? released : &watch->scattered;
        if (reads && watch->observers[location - watch->locations] != wave->worker->group + 1) {
            watch->observers[location - watch->locations] = wave->worker->group + 1;
            observe(wave, *location);
        }
    }
    if (reads)
        observe(wave, watch->scattered);
    if (!writes)
        return;
    *released = add_event(watch, wave_in_launch(wave), wave->watch->release, *released);
    if (released == first)
        watch->observers[first - watch->locations] = 0;
}

void ordering_synchronise(const Touch *touch, bool writes)
{
    Wave *wave = touch->wave;
    GroupWatch *group = wave->worker->watch;
    bool reads = touch->access->has_result;
    if (reads)
        wave->watch->horizon = MAX(wave->watch->horizon, group->atomic_clock);
    if (writes)
        group->atomic_clock = tick(group);
    if (touch->allocation && reaches_device(&wave->dispatch->target, &wave->step->inst[0]))
        synchronise_with_device(touch, reads, writes);
}

/* ROCm's grid barrier has its fences before the hardware's barrier, and none after it. */
void watch_reach_grid_barrier(Wave *wave)
{
    Watch *watch = wave->dispatch->watch;
    if (!wave->worker->watch->stamp_span)
        return;
    complete_release(wave);
    watch->grid_barrier =
        add_event(watch, wave_in_launch(wave), wave->watch->release, watch->grid_barrier);
}

void watch_pass_grid_barrier(Wave *wave)
{
    observe(wave, wave->dispatch->watch->grid_barrier);
    wave->worker->watch->acquired = wave->worker->watch->observed;
}
