/* Runs one work-group: its waves take turns, each until it ends, blocks on a barrier or has had
 * its slice of instructions, so that waves may also spin on one another.  A seed varies their order
 * and the length of the slices.
 */
#include "sim/alu.h"
#include "sim/checks/checks.h"
#include "sim/timing.h"

enum { SLICE_STEPS = 8192 };

/* Aligned, so that no vector of lanes straddles cache lines. */
void *sim_allocate_rows(Arena *arena, size_t bytes)
{
    enum { CACHE_LINE_BYTES = 64 };
    char *memory = arena_alloc_raw(arena, bytes + CACHE_LINE_BYTES);
    return memory + -(uintptr_t)memory % CACHE_LINE_BYTES;
}

/* There may be a thousand helpers, so they pay only for the pages that they touch. */
static void *map_for_helper(Worker *worker, size_t bytes)
{
    vec_reserve(&worker->job.arena, &worker->mappings, 1);
    void *pages = sim_map_pages(bytes);
    if (!pages)
        job_out_of_memory(&worker->job);
    vec_push(&worker->job.arena, &worker->mappings, {pages, bytes});
    return pages;
}

void *sim_worker_memory(Worker *worker, size_t bytes)
{
    return worker->is_helper ? map_for_helper(worker, bytes)
                             : sim_allocate_rows(&worker->job.arena, bytes);
}

static void find_steps(Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    size_t bytes = divide_up(dispatch->code_bytes, 4) * sizeof(Step *);
    if (dispatch->kept.steps && (dispatch->is_serial || !worker->is_helper)) {
        worker->steps = dispatch->kept.steps;
        worker->step_arena = dispatch->kept.arena;
        return;
    }
    worker->step_arena = &worker->job.arena;
    worker->steps =
        worker->is_helper ? map_for_helper(worker, bytes) : arena_alloc(worker->step_arena, bytes);
}

static void init_wave(Worker *worker, unsigned index)
{
    const Dispatch *dispatch = worker->dispatch;
    /* The pending loads are most of a wave, and each is written before it is read. */
    Wave *wave = memset(&worker->waves[index], 0, offsetof(Wave, waits.loads));
    wave->worker = worker;
    wave->dispatch = dispatch;
    wave->index = index;
    wave->size = dispatch->target.wave_size;
    wave->octets = wave->size / 8;
    wave->vgprs = sim_worker_memory(worker, VECTOR_REGISTERS * sizeof(Row));
    if (dispatch->scratch_bytes)
        wave->scratch = sim_worker_memory(worker, (size_t)dispatch->scratch_bytes * wave->size);
}

void sim_init_worker(Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    Arena *arena = &worker->job.arena;
    find_steps(worker);
    worker->alu = sim_new_alu(arena, &dispatch->target);
    worker->lds = (Region){.size = dispatch->lds_bytes, .name = "LDS"};
    worker->lds.data = arena_alloc_raw(arena, dispatch->lds_bytes);
    if (dispatch->group_waves > 1)
        sim_keep_lds_history(worker);
    worker->waves = sim_worker_memory(worker, dispatch->group_waves * sizeof(Wave));
    for (unsigned i = 0; i < dispatch->group_waves; i++)
        init_wave(worker, i);
    if (dispatch->launch->models_cycles)
        timing_init(worker);
    if (dispatch->watch)
        watch_init_worker(worker);
}

static void start_group(Worker *worker, uint64_t group)
{
    const Dispatch *dispatch = worker->dispatch;
    const uint32_t *size = worker->group_size;
    worker->group = group;
    worker->random = group << 32 ^ dispatch->launch->seed;
    sim_locate_group(dispatch, group, worker->group_id, worker->group_size);
    worker->wave_count =
        (unsigned)divide_up(size[0] * size[1] * size[2], dispatch->target.wave_size);
    worker->waves_started += worker->wave_count;
    worker->has_turn = worker->has_fenced = worker->has_invalidated_scalar_cache = false;
    worker->has_lds_barrier = false;
    worker->scalar_loads.count = 0;
    memset(worker->named_barriers, 0, sizeof worker->named_barriers);
    /* Barriers are numbered on from the last work-group, which spares clearing the history. */
    worker->barriers_completed++;
    worker->first_interval = worker->barriers_completed;
    sim_fill_with_junk(dispatch, worker->lds.data, worker->lds.size, 3);
    for (unsigned i = 0; i < worker->wave_count; i++)
        sim_start_wave(&worker->waves[i]);
    if (worker->watch)
        watch_start_group(worker);
}

static void pass_barrier(Wave *wave)
{
    wave->barriers_passed = wave->worker->barriers_completed;
    wave->state = WAVE_RUNNING;
    if (wave->clock)
        timing_pass_barrier(wave);
    if (wave->watch)
        watch_pass_barrier(wave);
}

bool sim_signal_barrier(Wave *wave)
{
    Worker *worker = wave->worker;
    if (wave->barriers_signalled > worker->barriers_completed)
        sim_fault(wave, WHOLE_WAVE, "signals the barrier again before it has completed");
    wave->barriers_signalled++;
    memcpy(wave->released, wave->waits.retired, sizeof wave->released);
    if (wave->clock)
        timing_signal_barrier(wave);

    unsigned arrived = 0;
    for (unsigned i = 0; i < worker->wave_count; i++)
        arrived += worker->waves[i].barriers_signalled > worker->barriers_completed;
    if (arrived == worker->wave_count) {
        worker->barriers_completed++;
        if (worker->watch)
            watch_complete_barrier(worker);
        for (unsigned i = 0; i < worker->wave_count; i++) {
            if (worker->waves[i].state == WAVE_AT_BARRIER)
                pass_barrier(&worker->waves[i]);
        }
    }
    return arrived == 1;
}

void sim_wait_for_barrier(Wave *wave)
{
    if (wave->worker->barriers_completed > wave->barriers_passed || wave->worker->wave_count == 1)
        pass_barrier(wave);
    else
        wave->state = WAVE_AT_BARRIER;
}

static inline Step *fetch(Wave *wave)
{
    Step *previous = wave->step, *step = previous ? previous->successor : NULL;
    if (!step || step->address != wave->pc) {
        step = sim_find_step(wave);
        if (previous)
            previous->successor = step;
    }
    wave->step = step;
    wave->pc = step->address + step->bytes;
    const RegisterFilter *pending = &wave->waits.filter;
    if ((step->touched.scalars & pending->scalars) | (step->touched.vectors & pending->vectors))
        sim_check_registers(wave, step);
    return step;
}

/* A kernel's data keeps pushing its steps out of the host's first cache. */
static inline void prefetch_after(const Step *step)
{
    if (step->successor) {
        __builtin_prefetch(step->successor->plan);
        __builtin_prefetch(step->successor->successor);
    }
}

static void execute_observed(Wave *wave, Step *step, bool is_traced)
{
    uint64_t exec = wave_exec(wave);
    if (wave->watch)
        watch_step(wave, step);
    if (wave->clock)
        timing_issue(wave, step);
    step->execute(wave, step);
    if (wave->clock)
        timing_finish(wave, step);
    if (is_traced)
        sim_trace(wave, exec);
}

/* Returns the number of instructions executed. */
static uint64_t run_slice(Wave *wave, uint64_t limit)
{
    const Launch *launch = wave->dispatch->launch;
    uint64_t number = wave->worker->group * wave->dispatch->group_waves + wave->index;
    bool is_traced = launch->trace && launch->traced_wave == number;
    uint64_t count = 0;
    if (is_traced || wave->clock) {
        for (; count < limit && wave->state == WAVE_RUNNING; count++)
            execute_observed(wave, fetch(wave), is_traced);
    }
    for (; wave->watch && count < limit && wave->state == WAVE_RUNNING; count++) {
        Step *step = fetch(wave);
        watch_step(wave, step);
        step->execute(wave, step);
    }
    for (; count < limit && wave->state == WAVE_RUNNING; count++) {
        Step *step = fetch(wave);
        prefetch_after(step);
        step->execute(wave, step);
    }
    return count;
}

/* Called when no wave can run.  A barrier waits only for the waves that have not ended, so those
 * that have signal it here; s_endpgm has waited for their accesses.  Returns false if all waves
 * have ended.  Source: S_BARRIER and S_ENDPGM in AMD's ISA manuals. */
static bool complete_barrier_for_ended_waves(Worker *worker)
{
    Wave *end = worker->waves + worker->wave_count, *waiting = worker->waves;
    while (waiting < end && waiting->state != WAVE_AT_BARRIER)
        waiting++;
    if (waiting == end)
        return false;

    uint64_t completed = worker->barriers_completed;
    for (Wave *wave = worker->waves; wave < end; wave++) {
        if (wave->barriers_signalled > completed)
            continue;
        if (wave->state != WAVE_ENDED)
            sim_fault(wave, WHOLE_WAVE, "waits for ever, since this wave has not signalled");
        sim_signal_barrier(wave);
        memcpy(wave->released, wave->waits.issued, sizeof wave->released);
    }
    return true;
}

/* Steele, Lea and Flood's SplitMix64. */
static uint64_t next_random(Worker *worker)
{
    uint64_t bits = worker->random += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static _Noreturn void fault_on_step_limit(Wave *wave)
{
    fetch(wave);
    sim_fault(wave, WHOLE_WAVE,
              "is past the step limit: the work-group has not ended after %llu "
              "instructions (--max-steps raises the limit)",
              (unsigned long long)wave->dispatch->launch->step_limit);
}

typedef struct {
    uint64_t steps;
    bool has_polled;
} Round;

/* Gives a slice to each wave that can run. */
static Round run_round(Worker *worker, uint64_t steps_left, uint64_t first_wave, uint64_t slice)
{
    Round round = {0};
    for (unsigned i = 0; i < worker->wave_count; i++) {
        Wave *wave = &worker->waves[(first_wave + i) % worker->wave_count];
        if (wave->state != WAVE_RUNNING)
            continue;
        if (round.steps == steps_left)
            fault_on_step_limit(wave);
        uint64_t count = run_slice(wave, MIN(steps_left - round.steps, slice));
        round.steps += count;
        worker->instructions += count;
        if (wave->state == WAVE_POLLING) {
            wave->state = WAVE_RUNNING;
            round.has_polled = true;
        }
        sim_check_in(worker);
    }
    return round;
}

/* Now and then it lets a few other work-groups in first.  A work-group that spins gets the usual
 * rounds, in which its state can be seen to repeat. */
static Round run_seeded_round(Worker *worker, uint64_t steps_left, const Spin *spin)
{
    enum { MOST_INTERLEAVED_GROUPS = 4, LONG_QUIET = 16 * SLICE_STEPS };
    if (spin->polling_rounds > MOST_INTERLEAVED_GROUPS || spin->steps > LONG_QUIET)
        return run_round(worker, steps_left, 0, SLICE_STEPS);
    if (next_random(worker) % 2 && sim_waiting_groups(worker) < MOST_INTERLEAVED_GROUPS)
        sim_pass_turn(worker, 0);
    uint64_t first_wave = next_random(worker) % worker->wave_count;
    return run_round(worker, steps_left, first_wave, SLICE_STEPS >> next_random(worker) % 10);
}

void sim_run_group(Worker *worker, uint64_t group)
{
    const Launch *launch = worker->dispatch->launch;
    uint64_t steps_left = launch->step_limit;
    Spin spin = {0};
    start_group(worker, group);
    for (;;) {
        Round round = launch->seed ? run_seeded_round(worker, steps_left, &spin)
                                   : run_round(worker, steps_left, 0, SLICE_STEPS);
        steps_left -= round.steps;
        if (round.steps)
            sim_end_round(worker, &spin, round.steps, round.has_polled);
        else if (!complete_barrier_for_ended_waves(worker))
            break;
    }
    if (worker->dispatch->cluster_groups > 1)
        sim_leave_cluster(worker);
    if (worker->timing)
        timing_end_group(worker);
}
