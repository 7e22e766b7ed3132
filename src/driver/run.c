/* The simulator's public interface: launches, which live on the heap, and wavec_run(). */
#include <stdlib.h>

#include "driver/context.h"
#include "driver/workers.h"
#include "sim/sim.h"

struct wavec_launch {
    Launch launch; /* all but what the options say */
    Argument *arguments;
    size_t argument_capacity;
    wavec_profiler *profiler;
    void *profiler_user;
    char kernel[];
};

wavec_launch *wavec_launch_create(const char *kernel, unsigned dimensions, const uint32_t *grid,
                                  const uint32_t *workgroup)
{
    Str name = str_from(kernel ? kernel : "");
    wavec_launch *launch = calloc(1, sizeof *launch + name.size + 1);
    if (!launch)
        return NULL;
    launch->launch.kernel = (Str){memcpy(launch->kernel, name.data, name.size), name.size};
    launch->launch.dimensions = grid && workgroup && dimensions <= 3 ? dimensions : 0;
    for (unsigned i = 0; i < 3; i++) {
        launch->launch.grid[i] = i < launch->launch.dimensions ? grid[i] : 1;
        launch->launch.workgroup[i] = i < launch->launch.dimensions ? workgroup[i] : 1;
    }
    return launch;
}

void wavec_launch_destroy(wavec_launch *launch)
{
    if (!launch)
        return;
    for (size_t i = 0; i < launch->launch.argument_count; i++) {
        if (launch->arguments[i].kind == ARGUMENT_VALUE)
            free(launch->arguments[i].data);
    }
    free(launch->arguments);
    free(launch);
}

void wavec_launch_set_offset(wavec_launch *launch, const uint64_t *offset)
{
    for (unsigned i = 0; i < launch->launch.dimensions; i++)
        launch->launch.offset[i] = offset ? offset[i] : 0;
}

void wavec_launch_set_lds(wavec_launch *launch, uint32_t bytes)
{
    launch->launch.extra_lds_bytes = bytes;
}

void wavec_launch_set_trace(wavec_launch *launch, uint64_t wave, wavec_tracer *tracer, void *user)
{
    launch->launch.traced_wave = wave;
    launch->launch.trace = tracer;
    launch->launch.trace_data = user;
}

void wavec_launch_set_progress(wavec_launch *launch, wavec_progress *progress, void *user)
{
    launch->launch.progress = progress;
    launch->launch.progress_data = user;
}

void wavec_launch_set_profile(wavec_launch *launch, wavec_profiler *profiler, void *user)
{
    launch->profiler = profiler;
    launch->profiler_user = user;
}

static wavec_status add_argument(wavec_launch *launch, Argument argument)
{
    if (launch->launch.argument_count == launch->argument_capacity) {
        size_t capacity = MAX(2 * launch->argument_capacity, 8);
        Argument *arguments = realloc(launch->arguments, capacity * sizeof *arguments);
        if (!arguments)
            return WAVEC_REFUSED;
        launch->launch.arguments = launch->arguments = arguments;
        launch->argument_capacity = capacity;
    }
    launch->arguments[launch->launch.argument_count++] = argument;
    return WAVEC_OK;
}

wavec_status wavec_launch_add_buffer(wavec_launch *launch, void *data, size_t size)
{
    if (!data && size)
        return WAVEC_MISUSED;
    return add_argument(launch, (Argument){ARGUMENT_BUFFER, data, size});
}

wavec_status wavec_launch_add_value(wavec_launch *launch, const void *data, size_t size)
{
    if (!data && size)
        return WAVEC_MISUSED;
    void *copy = malloc(MAX(size, 1));
    if (!copy)
        return WAVEC_REFUSED;
    if (size)
        memcpy(copy, data, size);
    wavec_status status = add_argument(launch, (Argument){ARGUMENT_VALUE, copy, size});
    if (status != WAVEC_OK)
        free(copy);
    return status;
}

wavec_status wavec_launch_add_local(wavec_launch *launch, uint32_t bytes)
{
    return add_argument(launch, (Argument){ARGUMENT_LOCAL, NULL, bytes});
}

static Launch with_options(Launch launch, const Options *options)
{
    launch.threads = options->run_threads ? options->run_threads : processor_count();
    launch.step_limit = options->max_steps ? options->max_steps : UINT64_MAX;
    launch.stack_bytes = options->stack_bytes;
    launch.allows_lds_races = options->allow_lds_races;
    launch.models_cycles = options->model_cycles;
    return launch;
}

static const Object *read_loadable(Job *job, const Source *source)
{
    const Object *object = object_read(job, source);
    if (object->is_linked)
        return object;
    Source *linked = arena_copy(&job->arena, source, sizeof *source);
    linked->text = object_link(job, &object, 1);
    return object_read(job, linked);
}

static void add_statistic(Operation *operation, const char *name, uint64_t value)
{
    vec_push(&operation->job->arena, &operation->statistics, {name, (int64_t)value});
}

static void publish_model(Operation *operation, const Outcome *outcome)
{
    static const char unit_names[UNIT_COUNT][32] = {
        [UNIT_SCALAR] = "scalar_instructions",
        [UNIT_CONTROL] = "control_instructions",
        [UNIT_VECTOR] = "vector_instructions",
        [UNIT_MATRIX] = "matrix_instructions",
        [UNIT_SCALAR_MEMORY] = "scalar_memory_instructions",
        [UNIT_VECTOR_MEMORY] = "vector_memory_instructions",
        [UNIT_LDS] = "lds_instructions",
    };
    const wavec_launch *launch = operation->argument;
    add_statistic(operation, "cycles", outcome->cycles);
    add_statistic(operation, "wave_cycles", outcome->wave_cycles);
    add_statistic(operation, "stall_cycles", outcome->stall_cycles);
    add_statistic(operation, "waves_per_simd", outcome->waves_per_simd);
    for (Unit unit = 0; unit < UNIT_COUNT; unit++)
        add_statistic(operation, unit_names[unit], outcome->unit_instructions[unit]);
    if (!launch->profiler)
        return;
    vec_each (line, &outcome->profile)
        launch->profiler(launch->profiler_user, line->place.data, line->text.data, line->executions,
                         line->stall_cycles);
}

typedef struct {
    const Object *object;
    Launch launch;
    Outcome outcome;
} Simulation;

static void simulate(Job *job, void *data)
{
    Simulation *simulation = data;
    sim_run(job, simulation->object, &simulation->launch, &simulation->outcome);
}

static void run(Operation *operation)
{
    static const wavec_status statuses[] = {[BLAME_INPUT] = WAVEC_REFUSED,
                                            [BLAME_LAUNCH] = WAVEC_MISUSED,
                                            [BLAME_PROGRAM] = WAVEC_FAULT};
    Job *job = operation->job;
    const wavec_launch *launch = operation->argument;
    if (!launch || !launch->launch.dimensions) {
        operation->failure = WAVEC_MISUSED;
        fail(job, NOWHERE, "a run needs a launch with sizes in one, two or three dimensions");
    }
    Simulation simulation = {.object = read_loadable(job, &operation->sources[0]),
                             .launch = with_options(launch->launch, operation->options)};
    const Outcome *outcome = &simulation.outcome;
    if (!job_run(job, simulate, &simulation)) {
        operation->failure = statuses[outcome->blame];
        job_abandon(job);
    }
    add_statistic(operation, "instructions", outcome->instructions);
    add_statistic(operation, "waves", outcome->waves);
    add_statistic(operation, "workgroups", outcome->groups);
    if (simulation.launch.models_cycles)
        publish_model(operation, outcome);
}

wavec_status wavec_run(wavec_context *context, const wavec_input *code_object,
                       const wavec_launch *launch)
{
    return context_perform(context, code_object, 1, run, launch);
}
