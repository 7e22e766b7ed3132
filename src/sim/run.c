/* A launch that stands alone: it loads its code object afresh, and has no memory but its buffers.
 */
#include "sim/parts.h"

typedef struct {
    const Dispatch *dispatch;
    Worker *worker;
    Outcome *outcome;
} Run;

static void run_grid(Job *job, void *data)
{
    const Run *run = data;
    sim_run_grid(job, run->dispatch, run->worker, run->outcome);
}

void sim_run(Job *job, const Object *object, const Launch *launch, Outcome *outcome)
{
    Dispatch dispatch = {.launch = launch, .has_wide_host = HOST_IS_WIDE};
    dispatch.junk = sim_make_junk(&job->arena);
    *outcome = (Outcome){.blame = BLAME_INPUT};
    Loaded loaded = sim_measure_image(job, object);
    loaded.image.address = IMAGE_ADDRESS;
    loaded.image.data = arena_alloc(&job->arena, loaded.image.size);
    sim_fill_image(job, &loaded);
    sim_find_entry(job, &dispatch, &loaded);
    outcome->blame = BLAME_LAUNCH;
    (launch->is_shader ? sim_prepare_shader : sim_prepare_dispatch)(job, &dispatch);
    outcome->blame = BLAME_INPUT;
    sim_keep_store_history(job, &dispatch);

    Worker *worker = arena_new(&job->arena, Worker);
    job_init(&worker->job);
    bool succeeded = job_run(job, run_grid, &(Run){&dispatch, worker, outcome});
    job_destroy(&worker->job);
    if (!succeeded)
        job_abandon(job);
}
