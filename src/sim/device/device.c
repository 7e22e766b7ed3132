/* Makes and destroys a device, and runs launches on it. */
#include "sim/device/device.h"

#include <stdlib.h>

#include "sim/checks/checks.h"

/* 100 s: more than programs wait in a kernel, and no multiple of a 32-bit clock's period. */
#define TICKS_PER_LAUNCH UINT64_C(100000000000)

void device_init(Job *job, Device *device, const Target *target)
{
    arena_init(&device->arena, job);
    device->has_target = target != NULL;
    device->target = target ? *target : target_parse(job, NOWHERE, STR(""), STR("gfx942"), STR(""));
    device->junk = sim_make_junk(&device->arena);
}

void device_destroy(Device *device)
{
    while (device->modules)
        device_unload(device, device->modules);
    device_free_all(device);
    for (Queue *queue; (queue = device->queues); free(queue)) {
        device->queues = queue->next;
        job_destroy(&queue->worker.job);
        arena_destroy(&queue->arena);
    }
    arena_destroy(&device->arena);
}

void device_lend_arenas(Device *device, Arena *other, Job *job)
{
    device->arena.job = device->queue->arena.job = job;
    if (other)
        other->job = job;
}

static Queue *find_idle_queue(Job *job, Device *device)
{
    Queue **link = &device->queues;
    while (*link && (*link)->is_busy)
        link = &(*link)->next;
    if (*link)
        return *link;
    if (!(*link = calloc(1, sizeof **link)))
        job_out_of_memory(job);
    job_init(&(*link)->worker.job);
    arena_init(&(*link)->arena, job);
    return *link;
}

/* The worker keeps its job's memory, whose pages are mapped already. */
static void forget_last_launch(Queue *queue)
{
    Worker *worker = &queue->worker;
    job_reset(&worker->job);
    job_trim(&worker->job);
    memset(&worker->dispatch, 0, offsetof(Worker, pointers) - offsetof(Worker, dispatch));
    arena_reset(&queue->arena);
    arena_trim(&queue->arena);
    memset(&queue->messages, 0, sizeof queue->messages);
    memset(&queue->findings, 0, sizeof queue->findings);
    queue->quiet_version = 0;
}

typedef struct {
    const Dispatch *dispatch;
    Outcome *outcome;
} Run;

static void run_grid(Job *job, void *data)
{
    const Run *run = data;
    sim_run_grid(job, run->dispatch, &run->dispatch->device->queue->worker, run->outcome);
}

void device_run(Job *job, Device *device, DeviceKernel *kernel, const Launch *launch,
                Outcome *outcome)
{
    Dispatch dispatch = kernel->start;
    Queue *queue = device->queue = find_idle_queue(job, device);
    forget_last_launch(queue);
    queue->start_time = device->launch_time += TICKS_PER_LAUNCH;
    device_lend_arenas(device, NULL, job);
    dispatch.launch = launch;
    dispatch.device = device;
    dispatch.junk = device->junk;
    dispatch.kept = (StepCache){kernel->steps, &kernel->module->job.arena};
    dispatch.regions.capacity = dispatch.regions.count;
    dispatch.regions.data =
        arena_copy(&job->arena, dispatch.regions.data, dispatch.regions.count * sizeof(Region));

    *outcome = (Outcome){.blame = BLAME_LAUNCH};
    sim_prepare_dispatch(job, &dispatch);
    if (launch->is_cooperative && dispatch.group_count > MAX_RESIDENT_GROUPS)
        fail(job, NOWHERE, "a cooperative launch can have at most %u work-groups",
             MAX_RESIDENT_GROUPS);
    outcome->blame = BLAME_INPUT;
    checks_start_launch(&dispatch, kernel);
    queue->is_busy = true;
    bool has_succeeded = job_run(job, run_grid, &(Run){&dispatch, outcome});
    queue->is_busy = false;
    device->progress++;
    device_print_buffer(job, device, kernel->module);
    if (!has_succeeded)
        job_abandon(job);
}

/* A launch that goes on after being stuck counts that as a change of memory, which is no progress.
 */
static void note_progress(Device *device, uint64_t memory_version, bool is_stuck)
{
    Queue *queue = device->queue;
    queue->was_stuck &= memory_version <= queue->quiet_version;
    device->progress += !queue->was_stuck;
    queue->was_stuck |= is_stuck;
    queue->quiet_version = memory_version + is_stuck;
}

bool device_pause(Worker *worker, bool is_stuck)
{
    const Dispatch *dispatch = worker->dispatch;
    Device *device = dispatch->device;
    if (!device || !device->wait_for_host)
        return false;
    sim_hold_others(worker, true);
    note_progress(device, sim_memory_version(worker), is_stuck);
    Queue *queue = device->queue;
    Job *borrower = device->arena.job;
    device->paused_launches++;
    bool has_hope = device->wait_for_host(device->waiter_user);
    device->paused_launches--;
    device->queue = queue;
    device_lend_arenas(device, dispatch->kept.arena, borrower);
    checks_resume_launch(dispatch);
    sim_hold_others(worker, false);
    return has_hope;
}
