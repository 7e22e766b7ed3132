/* One look at a function, which is all that the optimiser costs if it has nothing to do. */
#ifndef WAVEC_OPT_SURVEY_H
#define WAVEC_OPT_SURVEY_H

#include "opt/optimiser.h"

typedef struct {
    ValueVec calls; /* those that opt_callee() knows */
    uint32_t indirect_calls;
    uint32_t length;
    uint64_t stack_bytes; /* if it does not need its own frame */
    bool has_allocas, has_flat_accesses, has_loops;
    bool looks_raw;        /* it has something that LLVM's optimiser never leaves */
    bool spills_arguments; /* to allocas, as a front end does with every one */
    bool needs_own_frame;
    bool sets_float_mode;
    bool lacks_constants; /* for the immediates of its inline assembly */
} Survey;

Survey opt_survey(Optimiser *o, const IrFunc *func);

#endif
