/* Contexts: options, working memory, and the results of the latest operation. */
#include "api/context.h"

#include <errno.h>
#include <stdlib.h>

#include "api/diagnostics.h"
#include "isa/target.h"

struct wavec_context {
    Options options;
    wavec_file_reader *reader;
    void *reader_user;

    /* Operations take turns with two jobs, so that one's output can be the next one's input. */
    Job jobs[2];
    Operation latest;
    Job option_job;

    const wavec_diagnostic *diagnostics;
    size_t diagnostic_count;
};

typedef struct {
    Operation *operation;
    const wavec_input *inputs;
    InputKind taken;
    void (*work)(Operation *operation);
} Call;

typedef struct {
    Options *options;
    const char *name, *value;
} Setting;

const char *wavec_version(void)
{
    return WAVEC_VERSION;
}

wavec_context *wavec_context_create(void)
{
    wavec_context *context = calloc(1, sizeof *context);
    if (!context)
        return NULL;
    context->options = options_defaults();
    job_init(&context->jobs[0]);
    job_init(&context->jobs[1]);
    job_init(&context->option_job);
    return context;
}

void wavec_context_destroy(wavec_context *context)
{
    if (!context)
        return;
    options_destroy(&context->options);
    job_destroy(&context->jobs[0]);
    job_destroy(&context->jobs[1]);
    job_destroy(&context->option_job);
    free(context);
}

static void publish(Job *job, void *data)
{
    wavec_context *context = data;
    if (job->out_of_memory)
        report(job, SEVERITY_ERROR, NOWHERE, "out of memory");
    context->diagnostics = diagnostics_publish(job);
    context->diagnostic_count = job->diagnostics.count;
}

static void keep_diagnostics(wavec_context *context, Job *job)
{
    static const wavec_diagnostic no_memory = {
        WAVEC_ERROR, "out of memory", "", 0, 0, "wavec: error: out of memory\n"};
    context->diagnostics = &no_memory; /* stays if publishing runs out of memory too */
    context->diagnostic_count = job->diagnostics.count || job->out_of_memory;
    if (context->diagnostic_count)
        job_run(job, publish, context);
}

static void apply_setting(Job *job, void *data)
{
    const Setting *setting = data;
    if (!setting->name)
        fail(job, NOWHERE, "an option needs a name");
    options_set(job, setting->options, setting->name, setting->value);
}

wavec_status wavec_set_option(wavec_context *context, const char *name, const char *value)
{
    Job *job = &context->option_job;
    job_reset(job);
    bool succeeded = job_run(job, apply_setting, &(Setting){&context->options, name, value});
    keep_diagnostics(context, job);
    if (succeeded)
        return WAVEC_OK;
    return job->out_of_memory ? WAVEC_REFUSED : WAVEC_MISUSED;
}

void wavec_set_file_reader(wavec_context *context, wavec_file_reader *reader, void *user)
{
    context->reader = reader;
    context->reader_user = user;
}

static Source make_source(Job *job, Str name, const void *data, size_t size)
{
    Source source = {.name = str_copy(&job->arena, name), .text = {data ? data : "", size}};
    if (size >= INT32_MAX)
        fail(job, NOWHERE, "%s is too large: the limit is 2 GiB", source.name.data);
    source.is_binary = str_starts_with(source.text, STR("\177ELF")) ||
                       str_starts_with(source.text, STR("BC\xc0\xde"));
    return source;
}

int operation_try_read_file(Operation *operation, Str path, const Source **source)
{
    const wavec_context *context = operation->context;
    Job *job = operation->job;
    if (!context->reader)
        return ENOTSUP;
    const void *data = NULL;
    size_t size = 0;
    path = str_copy(&job->arena, path);
    host_restore(&job->caller);
    int error = context->reader(context->reader_user, path.data, &data, &size);
    job->caller = host_use_defaults();
    if (!error) {
        Source made = make_source(job, path, data, size);
        *source = arena_copy(&job->arena, &made, sizeof made);
    }
    return error;
}

const Source *operation_read_file(Operation *operation, Str path)
{
    const Source *source = NULL;
    int error = operation_try_read_file(operation, path, &source);
    if (error)
        fail(operation->job, NOWHERE, "cannot read '%.*s': %s", STR_ARGS(path), strerror(error));
    return source;
}

static void perform(Job *job, void *data)
{
    const Call *call = data;
    Operation *operation = call->operation;
    Source *sources = arena_array(&job->arena, Source, operation->source_count);
    operation->failure = WAVEC_MISUSED;
    if (!call->inputs || !operation->source_count)
        fail(job, NOWHERE, "there is no input");
    for (size_t i = 0; i < operation->source_count; i++)
        if (!call->inputs[i].data && call->inputs[i].size)
            fail(job, NOWHERE, "input %zu has a size but no data", i);

    const Options *options = operation->options;
    if (options->cpu.size)
        target_parse(job, NOWHERE, STR(""), options->cpu, STR(""));
    target_review_attributes(job, options->attributes);

    operation->failure = WAVEC_REFUSED;
    for (size_t i = 0; i < operation->source_count; i++) {
        const wavec_input *input = &call->inputs[i];
        Str name = str_from(input->name ? input->name : "<input>");
        sources[i] = make_source(job, name, input->data, input->size);
    }
    operation->sources = sources;
    call->work(operation);
}

static void explain_failure(Job *job, void *data)
{
    const Call *call = data;
    for (size_t i = 0; i < call->operation->source_count; i++)
        explain_wrong_kind(job, &call->operation->sources[i], call->taken);
}

static void terminate_results(Job *job, void *data)
{
    Operation *operation = data;
    if (!operation->is_output_terminated)
        operation->output = str_copy(&job->arena, operation->output);
    if (operation->log.size)
        buffer_char(&operation->log, '\0');
}

wavec_status context_perform(wavec_context *context, const wavec_input *inputs, size_t count,
                             InputKind taken, void (*work)(Operation *operation),
                             const void *argument)
{
    Operation *operation = &context->latest;
    Job *job = &context->jobs[operation->job == &context->jobs[0]];
    job_reset(job);
    *operation = (Operation){
        .job = job,
        .context = context,
        .options = &context->options,
        .source_count = count,
        .argument = argument,
        .log = {.arena = &job->messages},
    };
    Call call = {operation, inputs, taken, work};
    bool succeeded = job_run(job, perform, &call);
    if (!succeeded && operation->sources && operation->failure == WAVEC_REFUSED)
        job_run(job, explain_failure, &call);
    if (!job_run(job, terminate_results, operation)) {
        succeeded = false;
        operation->output = (Str){0};
        operation->log.size = 0;
    }
    keep_diagnostics(context, job);
    job_trim(job);
    if (succeeded)
        return WAVEC_OK;
    return job->out_of_memory ? WAVEC_REFUSED : operation->failure;
}

void operation_set_output(Operation *operation, Buffer *output)
{
    buffer_char(output, '\0');
    operation->output = (Str){output->data, output->size - 1};
    operation->is_output_terminated = true;
}

const void *wavec_output(const wavec_context *context, size_t *size)
{
    Str output = context->latest.output;
    if (size)
        *size = output.size;
    return output.size ? output.data : "";
}

const char *wavec_log(const wavec_context *context)
{
    return context->latest.log.size ? context->latest.log.data : "";
}

int64_t wavec_statistic(const wavec_context *context, const char *name)
{
    vec_each (statistic, &context->latest.statistics)
        if (strcmp(statistic->name, name) == 0)
            return statistic->value;
    return -1;
}

const wavec_diagnostic *wavec_diagnostic_at(const wavec_context *context, size_t index)
{
    return index < context->diagnostic_count ? &context->diagnostics[index] : NULL;
}

const wavec_finding *wavec_finding_at(const wavec_context *context, size_t index)
{
    return index < context->latest.findings.count ? &context->latest.findings.data[index] : NULL;
}

const wavec_kernel *wavec_kernel_at(const wavec_context *context, size_t index)
{
    return index < context->latest.kernels.count ? &context->latest.kernels.data[index] : NULL;
}

const wavec_change *wavec_change_at(const wavec_context *context, size_t index)
{
    return index < context->latest.changes.count ? &context->latest.changes.data[index] : NULL;
}

const wavec_export *wavec_export_at(const wavec_context *context, size_t index)
{
    return index < context->latest.exports.count ? &context->latest.exports.data[index] : NULL;
}

const wavec_wave *wavec_final_wave(const wavec_context *context)
{
    return context->latest.wave;
}
