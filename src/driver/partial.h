/* Compiles that start or stop between two passes, or run some passes alone. */
#ifndef WAVEC_DRIVER_PARTIAL_H
#define WAVEC_DRIVER_PARTIAL_H

#include "driver/pipeline.h"

/* A position is that of a pass in the list, and also the point before it. */
enum { NO_POSITION = UINT16_MAX };

typedef struct {
    unsigned start, stop; /* or NO_POSITION */
    IdVec alone;          /* -run-pass */
    bool runs_alone;
    bool writes_mir;
} PassChoice;

/* Fails on a name that no pass has, and on flags that do not go together. */
PassChoice choose_passes(Job *job, const Options *options);
/* Takes each function from the MIR file, if `reads_mir`, and on as far as the choice says.  `out`
 * gets the MIR file if that is to be written; otherwise the functions are compiled afterwards. */
void compile_partly(const Pipeline *pipeline, const PassChoice *choice,
                    const CompiledModule *module, bool reads_mir, Buffer *out);

#endif
