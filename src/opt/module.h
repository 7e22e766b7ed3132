/* What the optimiser knows of each function of the module. */
#ifndef WAVEC_OPT_MODULE_H
#define WAVEC_OPT_MODULE_H

#include "opt/survey.h"

typedef enum { UNSEEN, WAITING, DONE } Progress;

typedef struct {
    Survey survey;
    Progress progress;
    uint32_t calls_seen;
    uint32_t rounds;  /* of inlining, after the first */
    uint32_t callers; /* counts calls */
    uint64_t inlined_stack_bytes;
    uint64_t cost; /* 0 until a caller asks */
    bool had_variables;
    bool may_spin;                        /* it lacks mustprogress, or has taken in loops that do */
    bool sets_float_mode;                 /* itself or through a callee */
    bool is_unfinished, transforms_loops; /* for opt_finish_function() */
} Function;

typedef struct {
    Optimiser optimiser;
    Function *functions;  /* by the index of the global */
    IdVec changed;        /* the functions, callees first */
    bool inlines_by_cost; /* between any two functions */
    bool has_inlined;
} Work;

static inline bool is_optnone(const IrGlobal *function)
{
    return function->attributes->flags & FUNCTION_OPTNONE;
}

/* inline_choice.c: for a call of the function that is being optimised. */
bool opt_should_inline(Work *work, const Function *caller, const IrValue *call);

#endif
