/* The passes that take one function from IR to finished machine code. */
#ifndef WAVEC_DRIVER_PIPELINE_H
#define WAVEC_DRIVER_PIPELINE_H

#include "driver/options.h"
#include "mirtext/mirtext.h"
#include "output/output.h"

enum { MOST_PASSES = 64 };

/* Nanoseconds in each pass, and in the stages around them. */
typedef struct {
    uint64_t reading, optimising, planning, writing;
    uint64_t passes[MOST_PASSES];
} Timings;

typedef struct {
    Job *job;
    const Options *options;
    const ModulePlan *plan;
    Timings *timings;
    Buffer *log;
    MirText *text; /* NULL unless MIR text is read or written */
} Pipeline;

/* Fills in the result, with the resources of this function alone. */
void pipeline_run(const Pipeline *pipeline, CompiledFunction *function);
uint64_t pipeline_clock(void);
void pipeline_print_timings(const Timings *timings, Buffer *out);

/* assembly_scope.c: gives each function the names that its inline assembly starts with. */
void find_assembly_scope(CompiledModule *compiled, const ModulePlan *plan);

/* resources.c: adds to each function what its callees need. */
void total_resources(const CompiledModule *compiled, const ModulePlan *plan);
/* Fails if those totals break the user's limits. */
void check_resources(const CompiledModule *compiled, const Options *options);

#endif
