/* The plan by which a loop is unrolled. */
#ifndef WAVEC_OPT_UNROLL_H
#define WAVEC_OPT_UNROLL_H

#include "analysis/induction.h"
#include "opt/optimiser.h"

enum { UNROLL_NEVER = 1 }; /* as IrBlock.unroll */

typedef enum {
    NOT_UNROLLED,
    UNROLLED_FULLY,
    UNROLLED_IN_PART,     /* the loop goes round once for all the bodies */
    UNROLLED_AT_RUN_TIME, /* likewise while enough iterations are left; the original does the rest
                           */
    PEELED,               /* one body goes before the loop, for its first iteration */
} Unrolling;

typedef struct {
    Unrolling unrolling;
    uint64_t copies;
    IrBlock *test;    /* the block whose exit the counter decides, or NULL */
    bool keeps_tests; /* in the copies */
    uint32_t exits;
    LoopBound bound;     /* for UNROLLED_AT_RUN_TIME */
    IrValue *start_test; /* for PEELED: it compares a counter with its start */
} UnrollPlan;

/* unroll_plan.c: by the index of the header; NULL if no loop is to be unrolled. */
UnrollPlan *opt_plan_unrolling(Optimiser *o, bool also_in_part);
/* peel_plan.c: likewise. */
UnrollPlan *opt_plan_peeling(Optimiser *o);

#endif
