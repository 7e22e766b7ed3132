/* The checker: finds missing waits and unguarded hazards in machine code.
 *
 * It is a witness for the compiler, so it shares only the decoder with it.  From each instruction
 * that leaves something in flight, it follows every path until that is retired.
 */
#ifndef WAVEC_CHECK_CHECK_H
#define WAVEC_CHECK_CHECK_H

#include "object/object.h"

/* An instruction that a finding names. */
typedef struct {
    uint32_t section, offset;
    Str symbol; /* the nearest before it, or else the section's name */
    uint32_t symbol_offset;
    Str text; /* empty if there is no such instruction: the cause lies with a caller */
} Site;

/* Its texts, but for symbols, are followed by a NUL. */
typedef struct {
    const char *rule;
    bool is_caution;    /* no manual or erratum requires the fix */
    Site first, second; /* in the order in which they run */
    Str problem;        /* "reads v1 but comes too soon after", said of the second */
    Str advice;
    Str insertion;   /* lines that mend it if put before the second; empty if none can */
    uint32_t clause; /* the offset of an s_clause that they would break, or NO_OFFSET */
} Finding;

typedef struct {
    VEC(Finding) findings; /* in the order of their second instructions */
    uint32_t instruction_count;
    IdVec branches; /* the section and the offset of each, in turn */
} CheckResult;

typedef struct {
    unsigned wave_size; /* unless it is 0, that of all code without a kernel descriptor */
    bool is_strict;     /* nothing counts as a mere caution */
    Str ignored;        /* rules, joined by commas */
} CheckOptions;

/* Fails if the list names what is no rule. */
void check_review_rules(Job *job, Str list);
/* Fails at `location` if a path leads to bytes that are no instruction. */
CheckResult check_object(Job *job, const Object *object, CheckOptions options, Location location);

#endif
