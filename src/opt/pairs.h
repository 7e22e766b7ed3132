/* Pairs of values that share a dword, or as floats two neighbouring registers. */
#ifndef WAVEC_OPT_PAIRS_H
#define WAVEC_OPT_PAIRS_H

#include "analysis/users.h"
#include "opt/optimiser.h"

typedef struct {
    IrValue *partner;
    bool is_high;
    bool is_packed; /* one operation is to give both */
} Half;

typedef struct {
    Optimiser *optimiser;
    bool packs_floats;
    Users users;
    Half *halves;  /* by id */
    ValueVec lows; /* of all pairs, as they are found */
} Pairs;

static inline ValueVec opt_users_of(const Pairs *pairs, const IrValue *value)
{
    const uint32_t *start = &pairs->users.starts[value->id];
    return (ValueVec){pairs->users.users + start[0], start[1] - start[0], 0};
}

/* pack.c: says whether it has packed any. */
bool opt_emit_packed(const Pairs *pairs);

#endif
