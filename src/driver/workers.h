/* Compiles a module's functions, on several threads if asked to.  Functions share only what is
 * read-only by now, so the result does not depend on the threads.
 */
#ifndef WAVEC_DRIVER_WORKERS_H
#define WAVEC_DRIVER_WORKERS_H

#include "driver/pipeline.h"

typedef struct Workers Workers;

/* `pipeline` names the caller's job, in which the first failing function's errors are reported. */
Workers *workers_create(const Pipeline *pipeline, const CompiledModule *module);
void workers_compile(Workers *workers);
/* Frees the functions' code. */
void workers_destroy(Workers *workers);

unsigned processor_count(void);
/* As -j says, or else one for each processor. */
unsigned thread_count(const Options *options);

#endif
