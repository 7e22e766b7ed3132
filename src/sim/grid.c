/* Shares the work-groups of a launch among threads, so that the result is that of running them
 * one after another.
 *
 * Work-groups are handed out in order.  One that reaches an atomic or a coherent access to global
 * memory first waits until all earlier ones have ended.  Of several faults, the earliest
 * work-group's is reported.  Helper threads start only once the launch has proved long.
 */
#include <pthread.h>

#include "sim/parts.h"
#include "sim/timing.h"

enum { MAX_THREADS = 256, INSTRUCTIONS_BEFORE_THREADS = 20000, INSTRUCTIONS_PER_REPORT = 1 << 18 };
#define NO_GROUP UINT64_MAX

typedef struct {
    Worker worker;
    pthread_t thread;
    uint64_t running; /* its work-group, or NO_GROUP; under the lock */
} Thread;

struct Grid {
    const Dispatch *dispatch;
    Thread *threads; /* the first is the caller */
    unsigned thread_limit, thread_count;
    uint64_t next_report; /* in instructions of the first thread */

    pthread_mutex_t lock;
    pthread_cond_t group_ended;
    uint64_t next_group, groups_done;
    _Atomic uint64_t failed_group;
    Worker *failed;
};

/* Ends the thread's work-group, if any, and gives it the next or NO_GROUP. */
static uint64_t claim_group(Grid *grid, Thread *thread)
{
    pthread_mutex_lock(&grid->lock);
    grid->groups_done += thread->running != NO_GROUP;
    bool has_more = grid->next_group < grid->dispatch->group_count && !grid->failed;
    uint64_t group = thread->running = has_more ? grid->next_group++ : NO_GROUP;
    pthread_cond_broadcast(&grid->group_ended);
    pthread_mutex_unlock(&grid->lock);
    return group;
}

static void run_groups(Job *job, void *data)
{
    (void)job;
    Thread *thread = data;
    Grid *grid = thread->worker.grid;
    sim_init_worker(&thread->worker);
    for (uint64_t group; (group = claim_group(grid, thread)) != NO_GROUP;)
        sim_run_group(&thread->worker, group);
}

static void note_failure(Grid *grid, Thread *thread)
{
    pthread_mutex_lock(&grid->lock);
    if (!grid->failed || thread->running < grid->failed_group) {
        grid->failed_group = thread->running;
        grid->failed = &thread->worker;
    }
    thread->running = NO_GROUP;
    pthread_cond_broadcast(&grid->group_ended);
    pthread_mutex_unlock(&grid->lock);
}

static void *run_thread(void *data)
{
    Thread *thread = data;
    if (!job_run(&thread->worker.job, run_groups, thread))
        note_failure(thread->worker.grid, thread);
    return NULL;
}

/* With the lock held, or before any helper runs. */
static Thread *prepare_thread(Grid *grid)
{
    Thread *thread = &grid->threads[grid->thread_count];
    *thread = (Thread){.worker = {.dispatch = grid->dispatch, .grid = grid}, .running = NO_GROUP};
    job_init(&thread->worker.job);
    return thread;
}

static void start_helpers(Grid *grid)
{
    pthread_mutex_lock(&grid->lock);
    while (grid->thread_count < grid->thread_limit) {
        Thread *thread = prepare_thread(grid);
        if (pthread_create(&thread->thread, NULL, run_thread, thread) == 0)
            grid->thread_count++;
        else
            grid->thread_limit = grid->thread_count;
    }
    pthread_mutex_unlock(&grid->lock);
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
    if (worker != &grid->threads[0].worker)
        return;
    if (grid->thread_count < grid->thread_limit &&
        worker->instructions >= INSTRUCTIONS_BEFORE_THREADS)
        start_helpers(grid);
    if (grid->dispatch->launch->progress && worker->instructions >= grid->next_report) {
        grid->next_report = worker->instructions + INSTRUCTIONS_PER_REPORT;
        report_progress(grid);
    }
}

static bool is_earliest(const Grid *grid, uint64_t group)
{
    for (unsigned i = 0; i < grid->thread_count; i++) {
        if (grid->threads[i].running < group)
            return false;
    }
    return true;
}

void sim_take_turn(Worker *worker)
{
    Grid *grid = worker->grid;
    if (worker->has_turn)
        return;
    pthread_mutex_lock(&grid->lock);
    while (!is_earliest(grid, worker->group))
        pthread_cond_wait(&grid->group_ended, &grid->lock);
    pthread_mutex_unlock(&grid->lock);
    worker->has_turn = true;
    sim_check_in(worker);
}

typedef struct {
    const Grid *grid;
    Outcome *outcome;
} Harvest;

static void copy_failure(Job *job, const Worker *worker)
{
    if (worker->job.out_of_memory)
        job_out_of_memory(job);
    vec_each (diagnostic, &worker->job.diagnostics) {
        Str place = str_copy(&job->messages, diagnostic->place);
        report(job, diagnostic->severity, diagnostic->location, "%.*s",
               STR_ARGS(diagnostic->message))
            ->place = place;
    }
}

static void harvest(Job *job, void *data)
{
    const Grid *grid = ((Harvest *)data)->grid;
    Outcome *outcome = ((Harvest *)data)->outcome;
    if (grid->failed) {
        outcome->blame = grid->failed->blame;
        copy_failure(job, grid->failed);
        return;
    }
    outcome->groups = grid->groups_done;
    for (unsigned i = 0; i < grid->thread_count; i++) {
        outcome->instructions += grid->threads[i].worker.instructions;
        outcome->waves += grid->threads[i].worker.waves_started;
    }
    if (grid->dispatch->launch->is_shader)
        sim_report_shader(job, &grid->threads[0].worker, outcome);
    if (grid->dispatch->launch->models_cycles)
        timing_report(job, &grid->threads[0].worker, outcome);
}

/* Counts and traces must not depend on how often a racing loop goes round. */
static unsigned thread_limit(const Dispatch *dispatch)
{
    const Launch *launch = dispatch->launch;
    if (launch->trace || launch->models_cycles)
        return 1;
    return (unsigned)MIN(MIN(MAX(launch->threads, 1), MAX_THREADS), dispatch->group_count);
}

static void run_grid(Job *job, const Dispatch *dispatch, Outcome *outcome)
{
    Grid grid = {
        .dispatch = dispatch,
        .thread_limit = thread_limit(dispatch),
        .next_report = INSTRUCTIONS_PER_REPORT,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .group_ended = PTHREAD_COND_INITIALIZER,
        .failed_group = NO_GROUP,
    };
    grid.threads = arena_array_raw(&job->arena, Thread, grid.thread_limit);
    Thread *caller = prepare_thread(&grid);
    grid.thread_count = 1;
    run_thread(caller);
    for (unsigned i = 1; i < grid.thread_count; i++)
        pthread_join(grid.threads[i].thread, NULL);

    bool succeeded = job_run(job, harvest, &(Harvest){&grid, outcome});
    for (unsigned i = 0; i < grid.thread_count; i++)
        job_destroy(&grid.threads[i].worker.job);
    pthread_cond_destroy(&grid.group_ended);
    pthread_mutex_destroy(&grid.lock);
    if (!succeeded)
        job_abandon(job);
}

void sim_run(Job *job, const Object *object, const Launch *launch, Outcome *outcome)
{
    Dispatch dispatch = {.launch = launch, .object = object, .has_wide_host = HOST_IS_WIDE};
    dispatch.junk = sim_make_junk(&job->arena);
    *outcome = (Outcome){.blame = BLAME_INPUT};
    sim_load(job, &dispatch);
    outcome->blame = BLAME_LAUNCH;
    (launch->is_shader ? sim_prepare_shader : sim_prepare_dispatch)(job, &dispatch);
    outcome->blame = BLAME_INPUT;
    sim_keep_store_history(job, &dispatch);
    run_grid(job, &dispatch, outcome);
}
