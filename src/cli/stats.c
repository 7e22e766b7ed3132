/* The stats command. */
#include "cli/json.h"

static const Flag stats_flags[] = {
    {"json", "", "print JSON in place of the table"},
    {0},
};

static json_t *figure_to_json(int64_t value)
{
    return value < 0 ? json_null() : json_integer(value);
}

static json_t *kernels_to_json(const wavec_context *context)
{
    json_t *kernels = json_array();
    const wavec_kernel *kernel;
    for (size_t i = 0; (kernel = wavec_kernel_at(context, i)); i++) {
        json_t *entry =
            json_pack("{s:o?, s:s, s:s, s:s}", "name", json_string(kernel->name), "kind",
                      kernel->kind, "target", kernel->target, "limited_by", kernel->limited_by);
        for (size_t j = 0; j < kernel->figure_count; j++)
            json_object_set_new(entry, kernel->figures[j].name,
                                figure_to_json(kernel->figures[j].value));
        json_array_append_new(kernels, entry);
    }
    return kernels;
}

static json_t *changes_to_json(const wavec_context *context)
{
    json_t *changes = json_array();
    const wavec_change *change;
    for (size_t i = 0; (change = wavec_change_at(context, i)); i++)
        json_array_append_new(
            changes,
            json_pack("{s:o?, s:s, s:o, s:o, s:b}", "kernel", json_string(change->kernel), "figure",
                      change->figure, "old", figure_to_json(change->before), "new",
                      figure_to_json(change->after), "regression", change->is_regression));
    return changes;
}

static wavec_status stats(const Invocation *invocation)
{
    wavec_context *context = invocation->context;
    bool compares = invocation->path_count == 2;
    if (!compares && cli_flag(invocation, "fail-on"))
        cli_fail(WAVEC_MISUSED, "-fail-on compares two files; give OLD and NEW");
    const wavec_input *inputs = cli_read_inputs(invocation);
    wavec_status status = compares ? wavec_compare_stats(context, &inputs[0], &inputs[1])
                                   : wavec_stats(context, inputs);
    if (!cli_is_on(invocation, "json"))
        return cli_finish(invocation, status, "-");
    cli_print_diagnostics(context);
    if (status != WAVEC_OK && status != WAVEC_FAULT)
        return status;
    json_t *document = json_pack("{s:o}", "kernels", kernels_to_json(context));
    if (compares)
        json_object_set_new(document, "changes", changes_to_json(context));
    cli_write_json("-", document);
    return status;
}

const Command stats_command = {
    .name = "stats",
    .summary = "Show each kernel's registers, spills, occupancy and instructions, or what changed.",
    .operands = "FILE | OLD NEW",
    .examples = "  wavec stats kernel.hsaco\n"
                "  wavec stats -mcpu=gfx942 --json hip_program\n"
                "  wavec stats old.hsaco new.hsaco --fail-on=spills,occupancy\n",
    .options = FOR_STATS,
    .flags = stats_flags,
    .least_paths = 1,
    .most_paths = 2,
    .run = stats,
};
