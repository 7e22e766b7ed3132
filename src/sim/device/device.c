/* Makes and destroys a device, and runs launches on it. */
#include "sim/device/device.h"

#include "sim/checks/checks.h"

/* 100 s: more than programs wait in a kernel, and no multiple of a 32-bit clock's period. */
#define TICKS_PER_LAUNCH UINT64_C(100000000000)

void device_init(Job *job, Device *device, const Target *target)
{
    job_init(&device->worker.job);
    arena_init(&device->arena, job);
    arena_init(&device->launch_arena, job);
    device->has_target = target != NULL;
    device->target = target ? *target : target_parse(job, NOWHERE, STR(""), STR("gfx942"), STR(""));
    device->junk = sim_make_junk(&device->arena);
}

void device_destroy(Device *device)
{
    while (device->modules)
        device_unload(device, device->modules);
    device_free_all(device);
    job_destroy(&device->worker.job);
    arena_destroy(&device->launch_arena);
    arena_destroy(&device->arena);
}

void device_lend_arenas(Device *device, Arena *other, Job *job)
{
    device->arena.job = device->launch_arena.job = job;
    if (other)
        other->job = job;
}

/* The worker keeps its job's memory, whose pages are mapped already. */
static void forget_last_launch(Device *device)
{
    Worker *worker = &device->worker;
    job_reset(&worker->job);
    job_trim(&worker->job);
    memset(&worker->dispatch, 0, offsetof(Worker, pointers) - offsetof(Worker, dispatch));
    arena_reset(&device->launch_arena);
    arena_trim(&device->launch_arena);
    memset(&device->messages, 0, sizeof device->messages);
    memset(&device->findings, 0, sizeof device->findings);
}

typedef struct {
    const Dispatch *dispatch;
    Outcome *outcome;
} Run;

static void run_grid(Job *job, void *data)
{
    const Run *run = data;
    sim_run_grid(job, run->dispatch, &run->dispatch->device->worker, run->outcome);
}

void device_run(Job *job, Device *device, DeviceKernel *kernel, const Launch *launch,
                Outcome *outcome)
{
    Dispatch dispatch = kernel->start;
    forget_last_launch(device);
    device->launch_time += TICKS_PER_LAUNCH;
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
    bool has_succeeded = job_run(job, run_grid, &(Run){&dispatch, outcome});
    device_print_buffer(job, device, kernel->module);
    if (!has_succeeded)
        job_abandon(job);
}
