/* Runs one work-group: its waves take turns, each until it ends, blocks on a barrier or has had
 * its slice of instructions, so that waves may also spin on one another.
 */
#include "sim/alu.h"
#include "sim/timing.h"

enum { SLICE_STEPS = 8192 };

/* Aligned, so that no vector of lanes straddles cache lines. */
void *sim_allocate_rows(Arena *arena, size_t bytes)
{
    enum { CACHE_LINE_BYTES = 64 };
    char *memory = arena_alloc_raw(arena, bytes + CACHE_LINE_BYTES);
    return memory + -(uintptr_t)memory % CACHE_LINE_BYTES;
}

void sim_init_worker(Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    Arena *arena = &worker->job.arena;
    worker->steps = arena_array(arena, Step *, divide_up(dispatch->code_bytes, 4));
    worker->alu = sim_new_alu(arena, &dispatch->target);
    worker->lds = (Region){.size = dispatch->lds_bytes, .name = "LDS"};
    worker->lds.data = arena_alloc_raw(arena, dispatch->lds_bytes);
    if (dispatch->group_waves > 1)
        sim_keep_lds_history(worker);

    worker->waves = arena_array(arena, Wave, dispatch->group_waves);
    for (unsigned i = 0; i < dispatch->group_waves; i++) {
        Wave *wave = &worker->waves[i];
        wave->worker = worker;
        wave->dispatch = dispatch;
        wave->index = i;
        wave->size = dispatch->target.wave_size;
        wave->octets = wave->size / 8;
        wave->vgprs = sim_allocate_rows(arena, VECTOR_REGISTERS * sizeof(Row));
        wave->scratch = arena_alloc_raw(arena, (size_t)dispatch->scratch_bytes * wave->size);
    }
    if (dispatch->launch->models_cycles)
        timing_init(worker);
}

static void start_group(Worker *worker, uint64_t group)
{
    const Dispatch *dispatch = worker->dispatch;
    const Launch *launch = dispatch->launch;
    unsigned items = 1;
    worker->group = group;
    for (unsigned i = 0; i < 3; i++) {
        worker->group_id[i] = (uint32_t)(group % dispatch->group_counts[i]);
        group /= dispatch->group_counts[i];
        uint32_t items_left = launch->grid[i] - worker->group_id[i] * launch->workgroup[i];
        worker->group_size[i] = MIN(launch->workgroup[i], items_left);
        items *= worker->group_size[i];
    }
    worker->wave_count = (unsigned)divide_up(items, dispatch->target.wave_size);
    worker->waves_started += worker->wave_count;
    worker->has_turn = worker->has_invalidated_scalar_cache = false;
    worker->scalar_loads.count = 0;
    /* Barriers are numbered on from the last work-group, which spares clearing the history. */
    worker->barriers_completed++;
    worker->first_interval = worker->barriers_completed;
    sim_fill_with_junk(dispatch, worker->lds.data, worker->lds.size, 3);
    for (unsigned i = 0; i < worker->wave_count; i++)
        sim_start_wave(&worker->waves[i]);
}

static void pass_barrier(Wave *wave)
{
    wave->barriers_passed = wave->worker->barriers_completed;
    wave->state = WAVE_RUNNING;
    if (wave->clock)
        timing_pass_barrier(wave);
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

void sim_run_group(Worker *worker, uint64_t group)
{
    uint64_t limit = worker->dispatch->launch->step_limit, steps = 0;
    start_group(worker, group);
    for (bool any_ran = true; any_ran || complete_barrier_for_ended_waves(worker);) {
        any_ran = false;
        for (Wave *wave = worker->waves; wave < worker->waves + worker->wave_count; wave++) {
            if (wave->state != WAVE_RUNNING)
                continue;
            if (steps == limit) {
                fetch(wave);
                sim_fault(wave, WHOLE_WAVE,
                          "is past the step limit: the work-group has not ended after %llu "
                          "instructions (--max-steps raises the limit)",
                          (unsigned long long)limit);
            }
            uint64_t count = run_slice(wave, MIN(limit - steps, SLICE_STEPS));
            steps += count;
            worker->instructions += count;
            any_ran = true;
            sim_check_in(worker);
        }
    }
    if (worker->timing)
        timing_end_group(worker);
}
