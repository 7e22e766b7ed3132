/* Sets up the watch of a launch, and hands each access to the checks, an allocation at a time. */
#include "sim/checks/watch.h"

static size_t stamp_bytes(uint64_t size)
{
    return divide_up(size, 4) * sizeof(Stamp);
}

void checks_drop_shadow(Allocation *allocation)
{
    Shadow *shadow = &allocation->shadow;
    sim_unmap_pages(shadow->writes, 2 * stamp_bytes(allocation->size));
    sim_unmap_pages(shadow->written, divide_up(allocation->size, 8));
    *shadow = (Shadow){0};
}

static void clear_stamps(const Device *device)
{
    for (size_t i = 0; i < device->allocation_count; i++) {
        Allocation *allocation = device->allocations[i];
        sim_clear_pages(allocation->shadow.writes, 2 * stamp_bytes(allocation->size));
        allocation->shadow.last_change = 0;
    }
}

/* When the numbers run out, all stamps are cleared and they start again. */
static void number_waves(Watch *watch, Device *device, const Dispatch *dispatch)
{
    const uint64_t limit = UINT64_C(1) << STAMP_WAVE_BITS;
    uint64_t count = MIN(dispatch->group_count, limit) * dispatch->group_waves;
    if (device->waves_numbered + count >= limit) {
        device->waves_numbered = 0;
        clear_stamps(device);
    }
    watch->first_wave = device->waves_numbered + 1;
    watch->last_wave = device->waves_numbered += count;
}

/* The host or another launch may have passed a signal from any work-group to any other. */
void checks_resume_launch(const Dispatch *dispatch)
{
    Device *device = dispatch->device;
    if (!dispatch->watch)
        return;
    clear_stamps(device);
    device->waves_numbered = MAX(device->waves_numbered, dispatch->watch->last_wave);
}

void checks_start_launch(Dispatch *dispatch, DeviceKernel *kernel)
{
    Device *device = dispatch->device;
    const CheckSettings *checks = &device->checks;
    dispatch->is_serial |= checks->suppressions.count != 0;
    if (!check_is_on(checks, CHECK_UNWRITTEN) && !check_is_on(checks, CHECK_GLOBAL_RACE) &&
        !check_is_on(checks, CHECK_LDS_RACE))
        return;
    Watch *watch = dispatch->watch = arena_new(&device->queue->arena, Watch);
    dispatch->is_serial = true;
    watch->kernel = kernel;
    watch->arena = &device->queue->arena;
    number_waves(watch, device, dispatch);
    vec_push(watch->arena, &watch->events, {0});
}

static void *zeroed_memory(Worker *worker, size_t bytes)
{
    void *memory = sim_worker_memory(worker, bytes);
    return worker->is_helper ? memory : memset(memory, 0, bytes);
}

void watch_init_worker(Worker *worker)
{
    uint64_t lds_bytes = worker->lds.size;
    Shadow *lds = &(worker->watch = arena_new(&worker->job.arena, GroupWatch))->lds;
    lds->writes = zeroed_memory(worker, 2 * stamp_bytes(lds_bytes));
    lds->reads = lds->writes + divide_up(lds_bytes, 4);
    lds->written = arena_alloc_raw(&worker->job.arena, divide_up(lds_bytes, 8));
    worker->watch->postponed =
        sim_worker_memory(worker, MOST_POSTPONED_LOADS * sizeof(PostponedLoad));
    WaveWatch *watches = sim_worker_memory(worker, worker->dispatch->group_waves * sizeof *watches);
    for (unsigned i = 0; i < worker->dispatch->group_waves; i++)
        worker->waves[i].watch = &watches[i];
}

void watch_start_group(Worker *worker)
{
    Shadow *lds = &worker->watch->lds;
    memset(lds->written, 0, divide_up(worker->lds.size, 8));
    lds->unwritten_bytes =
        check_is_on(&worker->dispatch->device->checks, CHECK_UNWRITTEN) ? worker->lds.size : 0;
    for (Wave *wave = worker->waves; wave < worker->waves + worker->wave_count; wave++) {
        memset(wave->watch, 0, offsetof(WaveWatch, taints));
        wave->tainted = (RegisterFilter){0};
    }
    ordering_start_group(worker);
}

static void make_stamps(Wave *wave, Allocation *allocation)
{
    Shadow *shadow = &allocation->shadow;
    if (!(shadow->writes = sim_map_pages(2 * stamp_bytes(allocation->size))))
        job_out_of_memory(&wave->worker->job);
    shadow->reads = shadow->writes + divide_up(allocation->size, 4);
}

static void check_touch(const Touch *touch)
{
    Wave *wave = touch->wave;
    const CheckSettings *checks = &wave->dispatch->device->checks;
    Allocation *allocation = touch->allocation;
    bool is_constant = allocation && touch->pointers[trailing_zeros(touch->lanes)] <
                                         touch->region->data + touch->region->read_only_bytes;
    if (allocation && allocation->kind == MEMORY_IMAGE)
        variables_check(touch);
    if (is_constant || (allocation && allocation->kind == MEMORY_RUNTIME))
        return;
    if (wave->worker->watch->stamp_span &&
        (check_is_on(checks, CHECK_GLOBAL_RACE) || check_is_on(checks, CHECK_LDS_RACE))) {
        if (allocation && !allocation->shadow.writes)
            make_stamps(wave, allocation);
        races_check(touch);
    }
    if (touch->shadow->unwritten_bytes || wave->tainted.vectors)
        unwritten_check(touch);
}

static bool are_all_within(const Region *region, uint8_t *const *pointers, size_t octets)
{
    uint64_t start = (uintptr_t)region->data, last = region->size - 1, signs[8] = {0};
    each_index (lane, octets)
        signs[within] |=
            ((uintptr_t)pointers[lane] - start) | (last - ((uintptr_t)pointers[lane] - start));
    for (size_t i = 1; i < COUNT_OF(signs); i++)
        signs[0] |= signs[i];
    return !(signs[0] >> 63);
}

static uint64_t lanes_within(const Wave *wave, const Region *region, uint8_t *const *pointers,
                             uint64_t lanes)
{
    if (lanes == low_mask(wave->size) && are_all_within(region, pointers, wave->octets))
        return lanes;
    uint64_t within = 0;
    each_lane (lane, lanes)
        within |= (uint64_t)((uintptr_t)pointers[lane] - (uintptr_t)region->data < region->size)
                  << lane;
    return within;
}

/* Pointers into anything else are to scratch, the kernel's arguments, or memory that is not there.
 */
static void check_lanes(Touch touch, uint64_t lanes)
{
    Worker *worker = touch.wave->worker;
    while (lanes) {
        uintptr_t first = (uintptr_t)touch.pointers[trailing_zeros(lanes)];
        bool is_lds = first - (uintptr_t)worker->lds.data < worker->lds.size;
        touch.allocation = is_lds ? NULL : device_recall(worker, first);
        if (!is_lds && !touch.allocation) {
            bool is_one_kind = isa_format(touch.wave->step->inst[0].opcode) == FORMAT_SCRATCH;
            lanes &= is_one_kind ? 0 : lanes - 1;
            continue;
        }
        touch.region = is_lds ? &worker->lds : &touch.allocation->region;
        touch.shadow = is_lds ? &worker->watch->lds : &touch.allocation->shadow;
        touch.lanes = lanes_within(touch.wave, touch.region, touch.pointers, lanes);
        lanes &= (lanes - 1) & ~touch.lanes;
        if (touch.lanes)
            check_touch(&touch);
    }
}

void watch_access(Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes)
{
    check_lanes((Touch){wave, access, pointers}, lanes);
}

/* With no lane active, the wave only passes through a branch that it does not take. */
void watch_scalar_access(Wave *wave, const Access *access, uint8_t *pointer)
{
    uint8_t *pointers[MAX_LANES];
    uint64_t exec = wave_exec(wave);
    pointers[trailing_zeros(exec) % MAX_LANES] = pointer;
    check_lanes((Touch){wave, access, pointers, .is_indirect = true}, exec & -exec);
}

void watch_store(Wave *wave, unsigned lane, uint8_t *pointer, const void *data, unsigned bytes)
{
    uint8_t *pointers[MAX_LANES];
    pointers[lane] = pointer;
    Access store = {.kind = ACCESS_STORE, .bytes = bytes};
    check_lanes((Touch){wave, &store, pointers, .is_indirect = true, .data = data}, UINT64_C(1)
                                                                                        << lane);
}
