/* The inside of a wavec_context, and the frame that every public operation runs in. */
#ifndef WAVEC_API_CONTEXT_H
#define WAVEC_API_CONTEXT_H

#include "api/wrong_kind.h"
#include "base/job.h"
#include "driver/options.h"
#include "wavec.h"

typedef struct {
    const char *name;
    int64_t value;
} Statistic;

/* One call of a public operation.  All of it lives in the job's arena. */
typedef struct {
    Job *job;
    const wavec_context *context;
    const Options *options;
    const Source *sources; /* the inputs */
    size_t source_count;
    const void *argument; /* particular to the operation, such as a launch */

    Str output;
    bool is_output_terminated; /* a NUL follows it, as after object_write(): it needs no copy */
    Buffer log;
    VEC(Statistic) statistics;
    VEC(wavec_finding) findings;
    VEC(wavec_kernel) kernels;
    VEC(wavec_change) changes;
    VEC(wavec_export) exports;
    const wavec_wave *wave;
    wavec_status failure; /* the status if the job fails; WAVEC_REFUSED at first */
} Operation;

/* Runs `work` as a job and keeps its results and diagnostics in the context. */
wavec_status context_perform(wavec_context *context, const wavec_input *inputs, size_t count,
                             InputKind taken, void (*work)(Operation *operation),
                             const void *argument);

/* Makes a buffer the output without copying it. */
void operation_set_output(Operation *operation, Buffer *output);
/* Reads a file through the client's reader.  Returns 0, or else an errno value. */
int operation_try_read_file(Operation *operation, Str path, const Source **source);
/* The same, but fails the job if the file cannot be read. */
const Source *operation_read_file(Operation *operation, Str path);

#endif
