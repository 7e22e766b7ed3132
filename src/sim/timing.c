/* Models the cycles that one compute unit would take for the whole launch.
 *
 * Each wave has a clock that runs as if it had its SIMD to itself: instructions issue in order,
 * after their operands, their pipe, waits and barriers.  That gives the life of a lone wave and
 * its demand on each pipe.  Sharing is then a closed queueing network, with as many customers as
 * waves fit a SIMD, which mean value analysis (Reiser and Lavenberg, 1980) solves.
 */
#include "sim/timing.h"

#include <math.h>
#include <stdlib.h>

#include "sim/parts.h"

enum { SIMDS = 4, TRACKED_TICKETS = 64 };

struct WaveClock {
    Step *step;
    uint64_t now;             /* when the next instruction may issue */
    uint64_t start;           /* when the current one entered its pipe */
    unsigned conflict_cycles; /* of the current one */
    uint64_t pipe_free[PIPE_COUNT];
    uint64_t ready[REG_COUNT];
    uint64_t done[STREAM_COUNT][TRACKED_TICKETS];
};

struct Timing {
    uint64_t last_signal[2]; /* of even and odd barriers */
    uint64_t wave_cycles;    /* for which waves held their place, each alone on its SIMD */
    uint64_t busy[PIPE_COUNT];
};

void timing_init(Worker *worker)
{
    worker->timing = arena_new(&worker->job.arena, Timing);
    for (unsigned i = 0; i < worker->dispatch->group_waves; i++)
        worker->waves[i].clock = arena_new(&worker->job.arena, WaveClock);
}

static void stall_until(WaveClock *clock, uint64_t time)
{
    if (time <= clock->now)
        return;
    clock->step->stall_cycles += time - clock->now;
    clock->now = time;
}

static bool is_memory(Pipe pipe)
{
    return pipe >= PIPE_SCALAR_MEMORY;
}

/* A matrix instruction takes its addend straight from the one before. */
static bool is_forwarded(const Step *step, unsigned reg)
{
    Operand result = step->inst[0].operands[SLOT_DST];
    return step->unit == UNIT_MATRIX && reg - result.value < result.size;
}

/* Before GFX10 each pair of SIMDs has half of the LDS's bandwidth, and so has a lone wave. */
static unsigned lds_cycles_alone(const Wave *wave, const Step *step)
{
    return step->cost.busy * (wave->dispatch->target.generation < GFX10 ? 2 : 1);
}

void timing_issue(Wave *wave, Step *step)
{
    WaveClock *clock = wave->clock;
    Pipe pipe = step->cost.pipe;
    clock->step = step;
    step->executions++;
    for (unsigned i = 0; i < step->read_count; i++) {
        if (!is_forwarded(step, step->registers[i]))
            stall_until(clock, clock->ready[step->registers[i]]);
    }
    /* Memory instructions queue, and let the wave go on. */
    if (!is_memory(pipe))
        stall_until(clock, clock->pipe_free[pipe]);
    clock->start = MAX(clock->now, clock->pipe_free[pipe]);
    clock->pipe_free[pipe] =
        clock->start + (pipe == PIPE_LDS ? lds_cycles_alone(wave, step) : step->cost.busy);
    clock->conflict_cycles = 0;
    wave->worker->timing->busy[pipe] += step->cost.busy;
}

void timing_finish(Wave *wave, const Step *step)
{
    WaveClock *clock = wave->clock;
    bool has_jumped = wave->pc != step->address + step->bytes;
    bool is_immediate = is_memory(step->cost.pipe) || step->unit == UNIT_CONTROL;
    for (unsigned i = step->read_count; i < step->register_count; i++)
        clock->ready[step->registers[i]] = is_immediate ? 0 : clock->start + step->cost.latency;
    clock->now += step->cost.issue;
    if (has_jumped)
        stall_until(clock, clock->start + step->cost.latency);
}

void timing_access_lds(Wave *wave, const Access *access, const uint32_t *addresses)
{
    WaveClock *clock = wave->clock;
    unsigned extra = timing_conflict_cycles(wave, access, addresses);
    clock->conflict_cycles += extra;
    clock->pipe_free[PIPE_LDS] = MAX(clock->pipe_free[PIPE_LDS],
                                     clock->start + wave->step->cost.busy + clock->conflict_cycles);
    wave->worker->timing->busy[PIPE_LDS] += extra;
}

void timing_issue_memory(Wave *wave, unsigned counted, unsigned awaited)
{
    WaveClock *clock = wave->clock;
    const Cost *cost = &wave->step->cost;
    for (Stream stream = 0; stream < STREAM_COUNT; stream++) {
        if (!(counted >> stream & 1))
            continue;
        uint64_t ticket = wave->waits.issued[stream];
        uint64_t done = awaited >> stream & 1 ? clock->pipe_free[cost->pipe] + cost->latency : 0;
        uint64_t previous = clock->done[stream][(ticket - 1) % TRACKED_TICKETS];
        clock->done[stream][ticket % TRACKED_TICKETS] = MAX(done, previous);
    }
}

void timing_wait(Wave *wave, Stream stream)
{
    uint64_t ticket = wave->waits.retired[stream];
    if (ticket && wave->waits.issued[stream] - ticket < TRACKED_TICKETS)
        stall_until(wave->clock, wave->clock->done[stream][ticket % TRACKED_TICKETS]);
}

void timing_signal_barrier(Wave *wave)
{
    uint64_t *last = &wave->worker->timing->last_signal[wave->barriers_signalled % 2];
    *last = MAX(*last, wave->clock->now);
}

void timing_pass_barrier(Wave *wave)
{
    stall_until(wave->clock, wave->worker->timing->last_signal[wave->barriers_passed % 2]);
}

void timing_end_group(Worker *worker)
{
    Timing *timing = worker->timing;
    uint64_t end = 0;
    for (unsigned i = 0; i < worker->wave_count; i++) {
        end = MAX(end, worker->waves[i].clock->now);
        *worker->waves[i].clock = (WaveClock){0};
    }
    timing->wave_cycles += end * worker->wave_count;
    timing->last_signal[0] = timing->last_signal[1] = 0;
}

/* From GFX10 on, four SIMDs make a work-group processor, which has the LDS of two units. */
static unsigned occupancy(const Dispatch *dispatch)
{
    const Target *target = &dispatch->target;
    unsigned waves = target_waves_for_vgprs(target, dispatch->descriptor.fields[KD_NEXT_FREE_VGPR]);
    if (target_has(target, FEATURE_ALLOCATED_SGPRS))
        waves =
            MIN(waves, target->properties.sgprs_per_simd /
                           align_up(MAX(dispatch->sgpr_count, 1), target->properties.sgpr_granule));
    if (dispatch->lds_bytes) {
        unsigned lds =
            target->max_lds_bytes * (target_has(target, FEATURE_WORKGROUP_PROCESSORS) ? 2 : 1);
        waves = MIN(waves, divide_up(lds / dispatch->lds_bytes * dispatch->group_waves, SIMDS));
    }
    return MAX(waves, 1);
}

/* How long a wave takes when `resident` of them share its SIMD. */
static double shared_life(double life, const double *demands, unsigned resident)
{
    double queues[PIPE_COUNT] = {0}, total = life;
    for (unsigned waves = 1; waves <= resident; waves++) {
        total = life;
        for (Pipe pipe = 0; pipe < PIPE_COUNT; pipe++)
            total += demands[pipe] * queues[pipe];
        for (Pipe pipe = 0; pipe < PIPE_COUNT; pipe++)
            total = MAX(total, waves * demands[pipe]);
        for (Pipe pipe = 0; pipe < PIPE_COUNT; pipe++)
            queues[pipe] = waves / total * demands[pipe] * (1 + queues[pipe]);
    }
    return total;
}

static void report_cycles(const Worker *worker, Outcome *outcome)
{
    const Timing *timing = worker->timing;
    double waves = (double)outcome->waves, simds = MIN(waves, SIMDS);
    double demands[PIPE_COUNT];
    for (Pipe pipe = 0; pipe < PIPE_COUNT; pipe++)
        demands[pipe] = (double)timing->busy[pipe] / waves * (is_memory(pipe) ? simds : 1);
    outcome->waves_per_simd = occupancy(worker->dispatch);
    unsigned resident = (unsigned)MIN(outcome->waves_per_simd, divide_up(outcome->waves, SIMDS));
    double life = (double)timing->wave_cycles / waves;
    double batches = MAX(waves / simds / resident, 1);
    outcome->wave_cycles = (uint64_t)llround(life);
    outcome->cycles = (uint64_t)llround(batches * shared_life(life, demands, resident));
}

static int compare_stalls(const void *first, const void *second)
{
    const Step *a = *(const Step *const *)first, *b = *(const Step *const *)second;
    if (a->stall_cycles != b->stall_cycles)
        return a->stall_cycles > b->stall_cycles ? -1 : 1;
    return a->address < b->address ? -1 : 1;
}

void timing_report(Job *job, const Worker *worker, Outcome *outcome)
{
    const Dispatch *dispatch = worker->dispatch;
    VEC(const Step *) stalled = {0};
    report_cycles(worker, outcome);
    for (uint64_t i = 0; i < divide_up(dispatch->code_bytes, 4); i++) {
        const Step *step = worker->steps[i];
        if (!step)
            continue;
        outcome->unit_instructions[step->unit] += step->executions;
        outcome->stall_cycles += step->stall_cycles;
        vec_push(&job->arena, &outcome->samples,
                 {sim_locate(dispatch, step->address), step->executions, step->stall_cycles});
        if (step->stall_cycles)
            vec_push(&job->arena, &stalled, step);
    }
    if (stalled.count)
        qsort(stalled.data, stalled.count, sizeof *stalled.data, compare_stalls);
    stalled.count = MIN(stalled.count, MAX_PROFILE_LINES);
    vec_each (step, &stalled) {
        Buffer text = {.arena = &job->arena};
        sim_print_step(dispatch, *step, &text);
        vec_push(&job->arena, &outcome->profile,
                 {sim_place(&job->arena, dispatch, (*step)->address),
                  str_copy(&job->arena, buffer_view(&text)), (*step)->executions,
                  (*step)->stall_cycles});
    }
}
