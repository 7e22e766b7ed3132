/* wavec_report(). */
#include "report/report.h"

#include "api/run.h"
#include "api/stats.h"
#include "api/unbundle.h"

/* Source that was compiled from /dev/stdin is gone, and reading there again would wait. */
static bool is_device(Str path)
{
    return str_starts_with(path, STR("/dev/")) && !str_starts_with(path, STR("/dev/shm/"));
}

/* Folders from -I come first, since the table may name those of another machine. */
static const Source *read_source(void *reader, const DebugFile *file)
{
    Operation *operation = reader;
    Arena *arena = &operation->job->arena;
    const Source *source = NULL;
    Str path = lines_path(arena, file);
    const Str names[] = {file->name, str_from(basename(path.data))};
    vec_each (folder, &operation->options->include_folders) {
        for (size_t i = 0; i < COUNT_OF(names) && !source; i++)
            operation_try_read_file(
                operation, str_format(arena, "%s/%.*s", folder->data, STR_ARGS(names[i])), &source);
    }
    if (!source && !is_device(path))
        operation_try_read_file(operation, path, &source);
    return source;
}

/* A run knows what the options would otherwise have to say. */
static LaunchFacts facts_of(const Launch *launch)
{
    LaunchFacts facts = {launch->wave_size, .dynamic_lds_bytes = launch->extra_lds_bytes};
    if (!launch->is_shader)
        facts.workgroup_size = launch->workgroup[0] * launch->workgroup[1] * launch->workgroup[2];
    for (size_t i = 0; i < launch->argument_count; i++)
        if (launch->arguments[i].kind == ARGUMENT_LOCAL)
            facts.dynamic_lds_bytes += launch->arguments[i].size;
    facts.only_function = launch->kernel;
    return facts;
}

static void write_report(Operation *operation)
{
    Job *job = operation->job;
    Simulation simulation;
    ModuleStats module;
    ReportRequest request = {&module, .read_source = read_source, .reader = operation};
    if (operation->argument) {
        simulation = run_launch(operation, true);
        request.launch = &simulation.launch;
        request.outcome = &simulation.outcome;
        module = stats_measure(job, simulation.object, facts_of(request.launch));
    } else {
        module = measure_object(operation, unbundle_object(operation, operation->sources, STR("")));
    }
    Buffer page = {.arena = &job->arena};
    report_write(job, &request, &page);
    operation_set_output(operation, &page);
}

wavec_status wavec_report(wavec_context *context, const wavec_input *code_object,
                          const wavec_launch *launch)
{
    return context_perform(context, code_object, 1, TAKES_OBJECT, write_report, launch);
}
