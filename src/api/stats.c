/* wavec_stats() and wavec_compare_stats(). */
#include "api/stats.h"

#include "api/unbundle.h"

ModuleStats measure_object(Operation *operation, const Object *object)
{
    const Options *options = operation->options;
    return stats_measure(operation->job, object,
                         (LaunchFacts){stated_wave_size(operation, object), options->workgroup_size,
                                       options->dynamic_lds_bytes});
}

static ModuleStats measure(Operation *operation, const Source *source)
{
    return measure_object(operation, unbundle_object(operation, source, STR("")));
}

static void publish_kernels(Operation *operation, const ModuleStats *module)
{
    Arena *arena = &operation->job->arena;
    Buffer target = {.arena = arena};
    target_print_id(&module->object->target, &target);
    buffer_char(&target, '\0');
    vec_each (function, &module->functions) {
        wavec_figure *figures = arena_array(arena, wavec_figure, FIGURE_COUNT);
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
            figures[figure] = (wavec_figure){figure_table[figure].name, function->figures[figure]};
        vec_push(arena, &operation->kernels,
                 {str_copy(arena, function->name).data, function->kind, target.data,
                  function->limit, FIGURE_COUNT, figures});
    }
}

static void show_stats(Operation *operation)
{
    ModuleStats module = measure(operation, operation->sources);
    Buffer table = {.arena = &operation->job->arena};
    stats_print(&module, &table);
    operation_set_output(operation, &table);
    publish_kernels(operation, &module);
}

wavec_status wavec_stats(wavec_context *context, const wavec_input *input)
{
    return context_perform(context, input, 1, TAKES_OBJECT, show_stats, NULL);
}

static void publish_change(Operation *operation, const Change *change)
{
    Job *job = operation->job;
    const char *name = str_copy(&job->arena, change->function).data;
    const char *figure =
        change->figure == FIGURE_COUNT ? "exists" : figure_table[change->figure].name;
    vec_push(&job->arena, &operation->changes,
             {name, figure, change->before, change->after, change->is_regression});
    if (!change->is_regression)
        return;
    operation->failure = WAVEC_FAULT;
    report(job, SEVERITY_ERROR, (Location){&operation->sources[1], NO_OFFSET},
           "%s of '%s' went from %lld to %lld", figure, name, (long long)MAX(change->before, 0),
           (long long)change->after);
}

static void compare_stats(Operation *operation)
{
    Job *job = operation->job;
    operation->failure = WAVEC_MISUSED;
    uint32_t watched = stats_parse_figures(job, operation->options->fail_on);
    operation->failure = WAVEC_REFUSED;
    ModuleStats before = measure(operation, &operation->sources[0]);
    ModuleStats after = measure(operation, &operation->sources[1]);
    if (before.object->target.processor != after.object->target.processor)
        report(job, SEVERITY_WARNING, NOWHERE, "comparing code for %s with code for %s",
               before.object->target.name, after.object->target.name);
    Changes changes = stats_compare(&job->arena, &before, &after, watched);
    Buffer table = {.arena = &job->arena};
    stats_print_changes(&changes, &table);
    operation_set_output(operation, &table);
    publish_kernels(operation, &after);
    vec_each (change, &changes)
        publish_change(operation, change);
}

wavec_status wavec_compare_stats(wavec_context *context, const wavec_input *before,
                                 const wavec_input *after)
{
    if (!before || !after)
        return context_perform(context, NULL, 0, TAKES_OBJECT, compare_stats, NULL);
    return context_perform(context, (wavec_input[]){*before, *after}, 2, TAKES_OBJECT,
                           compare_stats, NULL);
}
