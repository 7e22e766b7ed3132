/* The cycle model.  It only observes: no result depends on it. */
#ifndef WAVEC_SIM_TIMING_H
#define WAVEC_SIM_TIMING_H

#include "sim/memory.h"

/* What instructions queue for.  The last three serve all the SIMDs of a compute unit. */
typedef enum {
    PIPE_NONE,
    PIPE_SCALAR,
    PIPE_VECTOR,
    PIPE_TRANSCENDENTAL,
    PIPE_MATRIX,
    PIPE_SCALAR_MEMORY,
    PIPE_VECTOR_MEMORY,
    PIPE_LDS,
    PIPE_COUNT
} Pipe;

/* ---- costs.c ---- */

Cost timing_cost(const Target *target, const Step *step);

/* ---- banks.c ---- */

bool timing_reads_64_banks(const Target *target, Opcode opcode);
/* Beyond those of an access without conflicts. */
unsigned timing_conflict_cycles(const Wave *wave, const Access *access, const uint32_t *addresses);

/* ---- timing.c ---- */

void timing_init(Worker *worker);
/* These two go around each instruction, and the next five come from within one. */
void timing_issue(Wave *wave, Step *step);
void timing_finish(Wave *wave, const Step *step);
void timing_access_lds(Wave *wave, const Access *access, const uint32_t *addresses);
void timing_issue_memory(Wave *wave, unsigned counted, unsigned awaited);
void timing_wait(Wave *wave, Stream stream);
void timing_signal_barrier(Wave *wave);
void timing_pass_barrier(Wave *wave);
void timing_end_group(Worker *worker);
void timing_report(Job *job, const Worker *worker, Outcome *outcome);

#endif
