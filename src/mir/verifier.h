/* What the verifiers of the two machine forms share. */
#ifndef WAVEC_MIR_VERIFIER_H
#define WAVEC_MIR_VERIFIER_H

#include "mir/mir.h"

/* verify_code.c.  `subject` is what an internal error quotes; a user has the line to look at. */
_Noreturn void fail_verification(Job *job, Culprit culprit, Location location, Str function,
                                 Str subject, const char *problem);
/* These give NULL if there is no problem. */
const char *find_pseudo_problem(unsigned opcode, MemoryInfo memory, unsigned form, unsigned stage);
const char *find_encoding_problem(Job *job, const Target *target, const Inst *inst);

static inline bool has_any_modifier(const Modifiers *modifiers)
{
    return modifiers->flags || modifiers->offset || modifiers->cbsz || modifiers->abid ||
           modifiers->blgp || modifiers->index_key; /* These four overlay all the other bytes. */
}

typedef struct {
    MirFunc *func;
    unsigned stage;
    Culprit culprit;
    const MirBlock *block; /* the place that is being checked; either may be NULL */
    MirInst *inst;
} Verifier;

/* verify.c */
void verifier_require(const Verifier *v, bool condition, const char *format, ...) PRINTF_LIKE(3, 4);
/* verify_inst.c: what can be said of the one instruction, without regard to others. */
void verify_inst(const Verifier *v);

#endif
