/* wavec_run(): runs a launch on the simulator, and publishes what came of it. */
#include "api/run.h"

#include "api/launch.h"
#include "api/unbundle.h"
#include "driver/workers.h"

static Launch with_options(Launch launch, const Options *options)
{
    launch.threads = options->run_threads ? options->run_threads : processor_count();
    launch.step_limit = options->max_steps ? options->max_steps : UINT64_MAX;
    launch.stack_bytes = options->stack_bytes;
    launch.seed = options->seed;
    launch.allows_lds_races = options->allow_lds_races;
    return launch;
}

static const Object *read_loadable(Operation *operation, const Launch *launch)
{
    Job *job = operation->job;
    const Object *object = unbundle_object(operation, operation->sources, launch->kernel);
    if (object->is_linked || launch->is_shader)
        return object;
    Source *linked = arena_copy(&job->arena, object->source, sizeof *linked);
    linked->text = object_link(job, &object, 1);
    return object_read(job, linked);
}

static void publish_shader(Operation *operation, const ShaderOutcome *shader)
{
    Arena *arena = &operation->job->arena;
    wavec_wave wave = {shader->wave_size,  shader->has_returned, shader->exec, shader->sgpr_count,
                       shader->vgpr_count, shader->sgprs,        shader->vgprs};
    operation->wave = arena_copy(arena, &wave, sizeof wave);
    vec_each (export, &shader->exports) {
        wavec_export published = {export->name, .lanes = export->lanes};
        published.flags = (export->flags & MODIFIER_DONE ? WAVEC_EXPORT_DONE : 0) |
                          (export->flags & MODIFIER_VM ? WAVEC_EXPORT_VALID_MASK : 0) |
                          (export->flags & MODIFIER_COMPR ? WAVEC_EXPORT_COMPRESSED : 0);
        for (size_t i = 0; i < COUNT_OF(published.channels); i++)
            published.channels[i] = export->channels >> i & 1 ? export->values[i] : NULL;
        vec_push(arena, &operation->exports, published);
    }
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
    for (ExecutionUnit unit = 0; unit < UNIT_COUNT; unit++)
        add_statistic(operation, unit_names[unit], outcome->unit_instructions[unit]);
    if (!launch->profiler)
        return;
    host_restore(&operation->job->caller);
    vec_each (line, &outcome->profile)
        launch->profiler(launch->profiler_user, line->place.data, line->text.data, line->executions,
                         line->stall_cycles);
    operation->job->caller = host_use_defaults();
}

/* The client's callbacks run in its own floating-point environment and locale. */
static void trace_for_client(void *data, const char *line)
{
    const Operation *operation = data;
    const Launch *launch = &((const wavec_launch *)operation->argument)->launch;
    HostState simulator = host_use_defaults();
    host_restore(&operation->job->caller);
    launch->trace(launch->trace_data, line);
    host_restore(&simulator);
}

static void show_progress_for_client(void *data, uint64_t done, uint64_t total)
{
    const Operation *operation = data;
    const Launch *launch = &((const wavec_launch *)operation->argument)->launch;
    HostState simulator = host_use_defaults();
    host_restore(&operation->job->caller);
    launch->progress(launch->progress_data, done, total);
    host_restore(&simulator);
}

static void route_callbacks(Operation *operation, Launch *launch)
{
    launch->trace = launch->trace ? trace_for_client : NULL;
    launch->progress = launch->progress ? show_progress_for_client : NULL;
    launch->trace_data = launch->progress_data = operation;
}

Launch run_prepare(Operation *operation, const wavec_launch *given)
{
    if (!given || !given->launch.dimensions) {
        operation->failure = WAVEC_MISUSED;
        fail(operation->job, NOWHERE,
             "a run needs a launch with sizes in one, two or three dimensions");
    }
    Launch launch = with_options(given->launch, operation->options);
    operation->argument = given;
    route_callbacks(operation, &launch);
    return launch;
}

void run_conclude(Operation *operation, const Outcome *outcome, bool has_succeeded)
{
    static const wavec_status statuses[] = {[BLAME_INPUT] = WAVEC_REFUSED,
                                            [BLAME_LAUNCH] = WAVEC_MISUSED,
                                            [BLAME_PROGRAM] = WAVEC_FAULT};
    if (outcome->has_run_to_end) {
        add_statistic(operation, "instructions", outcome->instructions);
        add_statistic(operation, "waves", outcome->waves);
        add_statistic(operation, "workgroups", outcome->groups);
    }
    if (!has_succeeded) {
        operation->failure = statuses[outcome->blame];
        job_abandon(operation->job);
    }
}

static void simulate(Job *job, void *data)
{
    Simulation *simulation = data;
    sim_run(job, simulation->object, &simulation->launch, &simulation->outcome);
}

Simulation run_launch(Operation *operation, bool models_cycles)
{
    Simulation simulation = {.launch = run_prepare(operation, operation->argument)};
    simulation.object = read_loadable(operation, &simulation.launch);
    simulation.launch.models_cycles = models_cycles;
    simulation.launch.wave_size = stated_wave_size(operation, simulation.object);
    const Outcome *outcome = &simulation.outcome;
    run_conclude(operation, outcome, job_run(operation->job, simulate, &simulation));
    if (simulation.launch.is_shader)
        publish_shader(operation, &outcome->shader);
    if (simulation.launch.models_cycles)
        publish_model(operation, outcome);
    return simulation;
}

static void run(Operation *operation)
{
    run_launch(operation, operation->options->model_cycles);
}

wavec_status wavec_run(wavec_context *context, const wavec_input *code_object,
                       const wavec_launch *launch)
{
    return context_perform(context, code_object, 1, TAKES_OBJECT, run, launch);
}
