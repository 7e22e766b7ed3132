/* Shares the work-groups of a launch among threads, with a result that does not depend on them.
 *
 * Work-groups are handed out in order.  Only the one that has the turn may make an atomic or a
 * coherent access to global memory, and it keeps the turn until it ends or finds itself waiting.
 * The turn then goes round the resident work-groups in order.  Each lap that leaves some waiting
 * makes as many more resident, so they run side by side only where the kernel needs it.
 *
 * A work-group that waits keeps its thread.  Other helper threads start once the launch has proved
 * long.  Of several faults, the earliest work-group's is reported.
 */
#include <pthread.h>
#include <stdlib.h>

#include "sim/checks/checks.h"
#include "sim/device/device.h"
#include "sim/timing.h"

enum { MAX_THREADS = 256, INSTRUCTIONS_BEFORE_THREADS = 20000, INSTRUCTIONS_PER_REPORT = 1 << 18 };
#define NO_GROUP UINT64_MAX

/* All but the worker is under the grid's lock. */
struct Thread {
    Worker *worker;
    pthread_t id;
    pthread_cond_t wake;
    uint64_t running; /* its work-group, or NO_GROUP */
    bool has_waited;  /* that work-group has passed the turn on */
    bool is_idle, awaits_turn;
    uint64_t stuck_at; /* the memory version that it cannot get past, or 0 */
};

struct Grid {
    const Dispatch *dispatch;
    Thread *threads; /* the first is the caller */
    unsigned thread_count, thread_room;
    unsigned parallel_limit; /* of threads that run ahead of their turn */
    bool has_started_helpers;
    uint64_t next_report; /* in instructions of the first thread */

    pthread_mutex_t lock;
    uint64_t next_group, groups_done;
    uint64_t turn, resident_end; /* the turn stays below that */
    bool has_admitted;           /* in this lap */
    Thread *holder;              /* which wants all others to stand still, or NULL */
    unsigned waiting_groups;
    _Atomic uint64_t memory_version;
    _Atomic uint64_t failed_group;
    Worker *failed;

    /* ds_gws_barrier, for whoever has the turn */
    uint64_t barriers_completed, barrier_arrivals;
};

static void *run_thread(void *data);

/* ---- The turn.  These functions need the lock. ---- */

static Thread *add_thread(Grid *grid, Worker *worker)
{
    Thread *thread = &grid->threads[grid->thread_count];
    *thread = (Thread){worker, .wake = PTHREAD_COND_INITIALIZER, .running = NO_GROUP};
    worker->dispatch = grid->dispatch;
    worker->grid = grid;
    worker->thread = thread;
    return thread;
}

static bool start_helper(Grid *grid)
{
    Worker *worker = grid->thread_count < grid->thread_room ? calloc(1, sizeof *worker) : NULL;
    if (!worker)
        return false;
    job_init(&worker->job);
    worker->is_helper = true;
    Thread *thread = add_thread(grid, worker);
    if (pthread_create(&thread->id, NULL, run_thread, thread) != 0) {
        free(worker);
        return false;
    }
    grid->thread_count++;
    return true;
}

static uint64_t first_unended(const Grid *grid, uint64_t from)
{
    uint64_t first = grid->next_group < grid->dispatch->group_count ? grid->next_group : NO_GROUP;
    for (unsigned i = 0; i < grid->thread_count; i++)
        if (grid->threads[i].running >= from)
            first = MIN(first, grid->threads[i].running);
    return first;
}

/* A lap ends with the work-groups that have just become resident. */
static void advance_turn(Grid *grid)
{
    unsigned waiting = grid->waiting_groups;
    grid->turn = first_unended(grid, grid->turn + 1);
    if (grid->turn >= grid->resident_end && waiting && !grid->has_admitted) {
        grid->resident_end += MIN(waiting, MAX_RESIDENT_GROUPS - waiting);
        grid->has_admitted = true;
    }
    if (grid->turn < grid->resident_end)
        return;
    grid->turn = first_unended(grid, 0);
    grid->resident_end = waiting ? grid->resident_end : grid->turn + 1;
    grid->has_admitted = false;
}

/* Returns false if the turn is with a work-group that no thread is free to start. */
static bool wake_turn(Grid *grid)
{
    bool is_unclaimed = grid->turn == grid->next_group;
    for (Thread *thread = grid->threads; thread < grid->threads + grid->thread_count; thread++) {
        if (is_unclaimed ? thread->is_idle : thread->running == grid->turn) {
            pthread_cond_signal(&thread->wake);
            return true;
        }
    }
    return !is_unclaimed;
}

static void wake_all(Grid *grid)
{
    for (unsigned i = 0; i < grid->thread_count; i++)
        pthread_cond_signal(&grid->threads[i].wake);
}

static void wake_holder(Grid *grid)
{
    if (grid->holder)
        pthread_cond_signal(&grid->holder->wake);
}

static bool are_others_still(const Grid *grid, const Thread *own)
{
    for (const Thread *thread = grid->threads; thread < grid->threads + grid->thread_count;
         thread++)
        if (thread != own && thread->running != NO_GROUP && !thread->awaits_turn)
            return false;
    return true;
}

static void end_group(Grid *grid, Thread *thread)
{
    bool had_turn = thread->running == grid->turn;
    grid->waiting_groups -= thread->has_waited;
    thread->running = NO_GROUP;
    thread->has_waited = false;
    grid->memory_version++;
    wake_holder(grid);
    if (!had_turn)
        return;
    advance_turn(grid);
    if (grid->turn != grid->next_group)
        wake_turn(grid);
}

static bool may_claim(const Grid *grid)
{
    unsigned ahead = 0;
    for (unsigned i = 0; i < grid->thread_count; i++)
        ahead += grid->threads[i].running != NO_GROUP && !grid->threads[i].has_waited;
    return !grid->holder && (grid->turn == grid->next_group || ahead < grid->parallel_limit);
}

static bool is_deadlocked(const Grid *grid)
{
    unsigned stuck = 0;
    for (const Thread *thread = grid->threads; thread < grid->threads + grid->thread_count;
         thread++)
        stuck += thread->has_waited && thread->stuck_at == grid->memory_version;
    return stuck == MAX_RESIDENT_GROUPS || stuck == grid->dispatch->group_count - grid->groups_done;
}

/* ---- What a worker asks ---- */

/* A device's arenas report exhausted memory to the job of the thread that uses them. */
static void resume(Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    if (dispatch->device && (dispatch->is_serial || !worker->is_helper))
        device_lend_arenas(dispatch->device, dispatch->kept.arena, &worker->job);
}

/* Needs the lock, and releases it.  A work-group that has waited may wait for one that failed. */
static void await_turn(Worker *worker)
{
    Grid *grid = worker->grid;
    Thread *thread = worker->thread;
    bool is_pointless;
    thread->awaits_turn = true;
    wake_holder(grid);
    while (!(is_pointless =
                 grid->failed_group < worker->group || (grid->failed && thread->has_waited)) &&
           grid->turn != worker->group)
        pthread_cond_wait(&thread->wake, &grid->lock);
    thread->awaits_turn = false;
    pthread_mutex_unlock(&grid->lock);
    if (is_pointless)
        job_abandon(&worker->job);
}

void sim_take_turn(Worker *worker)
{
    if (worker->has_turn)
        return;
    pthread_mutex_lock(&worker->grid->lock);
    await_turn(worker);
    worker->has_turn = true;
}

/* Counts and traces come from the first thread alone. */
static bool is_observed(const Launch *launch)
{
    return launch->trace || launch->models_cycles;
}

bool sim_pass_turn(Worker *worker, uint64_t stuck_at)
{
    Grid *grid = worker->grid;
    Thread *thread = worker->thread;
    if (is_observed(grid->dispatch->launch))
        return true;
    pthread_mutex_lock(&grid->lock);
    await_turn(worker);
    pthread_mutex_lock(&grid->lock);
    grid->waiting_groups += !thread->has_waited;
    thread->has_waited = true;
    thread->stuck_at = stuck_at;
    if (stuck_at && is_deadlocked(grid)) {
        pthread_mutex_unlock(&grid->lock);
        return false;
    }
    advance_turn(grid);
    if (!grid->failed && !wake_turn(grid) && !start_helper(grid)) {
        pthread_mutex_unlock(&grid->lock);
        job_out_of_memory(&worker->job);
    }
    await_turn(worker);
    resume(worker);
    return true;
}

void sim_hold_others(Worker *worker, bool holds)
{
    Grid *grid = worker->grid;
    Thread *thread = worker->thread;
    pthread_mutex_lock(&grid->lock);
    grid->holder = holds ? thread : NULL;
    while (holds && !are_others_still(grid, thread))
        pthread_cond_wait(&thread->wake, &grid->lock);
    if (!holds && grid->parallel_limit)
        wake_all(grid);
    pthread_mutex_unlock(&grid->lock);
}

uint64_t sim_memory_version(Worker *worker)
{
    if (!worker->has_turn && !worker->thread->has_waited)
        return 0;
    if (worker->has_changed_memory)
        worker->grid->memory_version++;
    return worker->grid->memory_version;
}

unsigned sim_waiting_groups(const Worker *worker)
{
    pthread_mutex_lock(&worker->grid->lock);
    unsigned count = worker->grid->waiting_groups;
    pthread_mutex_unlock(&worker->grid->lock);
    return count;
}

/* The operand counts the other waves that must arrive.  A wave waits by running this again. */
void sim_execute_grid_barrier(Wave *wave, const Step *step)
{
    Grid *grid = wave->worker->grid;
    uint64_t exec = wave_exec(wave);
    sim_take_turn(wave->worker);
    if (exec && !wave->grid_barrier) {
        unsigned reg = step->inst[0].operands[SLOT_ADDRESS].value;
        wave->grid_barrier = grid->barriers_completed + 1;
        wave->worker->has_changed_memory = true;
        if (wave->watch)
            watch_reach_grid_barrier(wave);
        if (grid->barrier_arrivals++ >= wave_row(wave, reg)[trailing_zeros(exec)]) {
            grid->barrier_arrivals = 0;
            grid->barriers_completed++;
        }
    }
    if (wave->grid_barrier > grid->barriers_completed) {
        wave->pc = step->address;
        wave->state = WAVE_POLLING;
        return;
    }
    if (wave->grid_barrier && wave->watch)
        watch_pass_grid_barrier(wave);
    wave->grid_barrier = 0;
    sim_issue(wave, 1 << STREAM_LDS_IN_ORDER, 0);
}

static void report_progress(Grid *grid)
{
    const Launch *launch = grid->dispatch->launch;
    pthread_mutex_lock(&grid->lock);
    uint64_t done = grid->groups_done;
    pthread_mutex_unlock(&grid->lock);
    launch->progress(launch->progress_data, done, grid->dispatch->group_count);
}

void sim_check_in(Worker *worker)
{
    Grid *grid = worker->grid;
    if (grid->failed_group < worker->group)
        job_abandon(&worker->job);
    if (worker->is_helper)
        return;
    if (!grid->has_started_helpers && worker->instructions >= INSTRUCTIONS_BEFORE_THREADS) {
        grid->has_started_helpers = true;
        pthread_mutex_lock(&grid->lock);
        while (grid->thread_count < grid->parallel_limit && start_helper(grid))
            continue;
        pthread_mutex_unlock(&grid->lock);
    }
    if (grid->dispatch->launch->progress && worker->instructions >= grid->next_report) {
        grid->next_report = worker->instructions + INSTRUCTIONS_PER_REPORT;
        report_progress(grid);
    }
}

/* ---- Threads ---- */

/* Ends the thread's work-group, if any, and gives it the next or NO_GROUP. */
static uint64_t claim_group(Grid *grid, Thread *thread)
{
    uint64_t count = grid->dispatch->group_count;
    pthread_mutex_lock(&grid->lock);
    if (thread->running != NO_GROUP) {
        grid->groups_done++;
        end_group(grid, thread);
    }
    thread->is_idle = true;
    while (grid->next_group < count && !grid->failed && !may_claim(grid))
        pthread_cond_wait(&thread->wake, &grid->lock);
    thread->is_idle = false;
    if (grid->next_group < count && !grid->failed) {
        thread->running = grid->next_group++;
        if (grid->next_group == count)
            wake_all(grid);
    }
    uint64_t group = thread->running;
    pthread_mutex_unlock(&grid->lock);
    return group;
}

static void run_groups(Job *job, void *data)
{
    (void)job;
    Thread *thread = data;
    Worker *worker = thread->worker;
    for (uint64_t group; (group = claim_group(worker->grid, thread)) != NO_GROUP;) {
        resume(worker);
        if (!worker->waves)
            sim_init_worker(worker);
        sim_run_group(worker, group);
    }
}

static void note_failure(Grid *grid, Thread *thread)
{
    pthread_mutex_lock(&grid->lock);
    if (thread->worker->job.error_count && thread->running < grid->failed_group) {
        grid->failed_group = thread->running;
        grid->failed = thread->worker;
    }
    end_group(grid, thread);
    wake_all(grid);
    pthread_mutex_unlock(&grid->lock);
}

static void *run_thread(void *data)
{
    Thread *thread = data;
    if (!job_run(&thread->worker->job, run_groups, thread))
        note_failure(thread->worker->grid, thread);
    return NULL;
}

typedef struct {
    const Grid *grid;
    Outcome *outcome;
} Harvest;

static void harvest(Job *job, void *data)
{
    const Grid *grid = ((Harvest *)data)->grid;
    Outcome *outcome = ((Harvest *)data)->outcome;
    if (grid->dispatch->device)
        checks_publish(job, grid->dispatch->device, outcome);
    if (grid->failed) {
        const Job *failed = &grid->failed->job;
        outcome->blame = grid->failed->blame;
        if (failed->out_of_memory)
            job_out_of_memory(job);
        sim_copy_diagnostics(job, failed->diagnostics.data, failed->diagnostics.count);
        return;
    }
    outcome->has_run_to_end = true;
    outcome->groups = grid->groups_done;
    for (unsigned i = 0; i < grid->thread_count; i++) {
        outcome->instructions += grid->threads[i].worker->instructions;
        outcome->clock_ticks = MAX(outcome->clock_ticks, grid->threads[i].worker->latest_time);
        outcome->waves += grid->threads[i].worker->waves_started;
    }
    if (grid->dispatch->launch->is_shader)
        sim_report_shader(job, grid->threads[0].worker, outcome);
    if (grid->dispatch->launch->models_cycles)
        timing_report(job, grid->threads[0].worker, outcome);
}

static unsigned parallel_limit(const Dispatch *dispatch)
{
    const Launch *launch = dispatch->launch;
    if (dispatch->is_serial || is_observed(launch) || launch->threads <= 1)
        return 0;
    return (unsigned)MIN(MIN(launch->threads, MAX_THREADS), dispatch->group_count);
}

static void destroy_helper(Worker *worker)
{
    vec_each (mapping, &worker->mappings)
        sim_unmap_pages(mapping->data, mapping->size);
    job_destroy(&worker->job);
    free(worker);
}

/* A helper may start another, but only while a work-group is unclaimed, and the first thread stays
 * until none is. */
void sim_run_grid(Job *job, const Dispatch *dispatch, Worker *first, Outcome *outcome)
{
    Grid grid = {
        .dispatch = dispatch,
        .thread_room = (unsigned)MIN(dispatch->group_count, MAX_RESIDENT_GROUPS) + MAX_THREADS,
        .parallel_limit = parallel_limit(dispatch),
        .next_report = INSTRUCTIONS_PER_REPORT,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .resident_end = 1,
        .memory_version = 1,
        .failed_group = NO_GROUP,
    };
    grid.threads = arena_array_raw(&job->arena, Thread, grid.thread_room);
    Thread *caller = add_thread(&grid, first);
    grid.thread_count = 1;
    run_thread(caller);
    for (unsigned i = 1; i < grid.thread_count; i++)
        pthread_join(grid.threads[i].id, NULL);

    bool succeeded = job_run(job, harvest, &(Harvest){&grid, outcome});
    for (unsigned i = 1; i < grid.thread_count; i++)
        destroy_helper(grid.threads[i].worker);
    if (!succeeded)
        job_abandon(job);
}
