/* Jobs: recording diagnostics and unwinding after a failure. */
#include "base/job.h"

#include <stdlib.h>

void job_init(Job *job)
{
    *job = (Job){0};
    arena_init(&job->arena, job);
    arena_init(&job->messages, job);
    arena_init(&job->brief, job);
}

void job_destroy(Job *job)
{
    arena_destroy(&job->brief); /* first, since it may have borrowed from the next */
    arena_destroy(&job->arena);
    arena_destroy(&job->messages);
    if (job->companion)
        job_destroy(job->companion);
    free(job->companion);
}

void job_reset(Job *job)
{
    arena_give_back(&job->brief);
    arena_reset(&job->arena);
    arena_reset(&job->messages);
    if (job->companion)
        job_reset(job->companion);
    *job = (Job){.arena = job->arena,
                 .messages = job->messages,
                 .brief = job->brief,
                 .companion = job->companion};
}

void job_trim(Job *job)
{
    for (; job; job = job->companion) {
        arena_trim(&job->brief);
        arena_trim(&job->arena);
        arena_trim(&job->messages);
    }
}

Job *job_companion(Job *job)
{
    if (!job->companion && (job->companion = malloc(sizeof(Job))))
        job_init(job->companion);
    return job->companion;
}

static bool run_until_failure(Job *job, void (*work)(Job *job, void *data), void *data)
{
    jmp_buf escape;
    jmp_buf *outer = job->escape;
    uint32_t errors_before = job->error_count;
    job->escape = &escape;
    if (setjmp(escape)) {
        job->escape = outer;
        return false;
    }
    work(job, data);
    job->escape = outer;
    return job->error_count == errors_before;
}

bool job_run(Job *job, void (*work)(Job *job, void *data), void *data)
{
    if (job->escape)
        return run_until_failure(job, work, data);
    job->caller = host_use_defaults();
    bool succeeded = run_until_failure(job, work, data);
    host_restore(&job->caller);
    return succeeded;
}

Diagnostic *vreport(Job *job, Severity severity, Location location, const char *format,
                    va_list arguments)
{
    Buffer message = {.arena = &job->messages};
    buffer_vformat(&message, format, arguments);
    vec_push(&job->messages, &job->diagnostics,
             {.severity = severity, .location = location, .message = buffer_view(&message)});
    job->error_count += severity == SEVERITY_ERROR;
    return &vec_last(&job->diagnostics);
}

Diagnostic *report(Job *job, Severity severity, Location location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = vreport(job, severity, location, format, arguments);
    va_end(arguments);
    return diagnostic;
}

void fail(Job *job, Location location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vreport(job, SEVERITY_ERROR, location, format, arguments);
    va_end(arguments);
    job_abandon(job);
}

void job_abandon(Job *job)
{
    longjmp(*job->escape, 1);
}

void job_out_of_memory(Job *job)
{
    job->out_of_memory = true;
    job->error_count++;
    job_abandon(job);
}

void job_broken_invariant(Job *job, const char *file, int line, const char *condition)
{
    fail(job, NOWHERE, INTERNAL_ERROR "%s does not hold at %s:%d", condition, file, line);
}
