/* Which checks a device makes, and which of their reports it keeps back. */
#ifndef WAVEC_SIM_CHECKS_SETTINGS_H
#define WAVEC_SIM_CHECKS_SETTINGS_H

#include "base/job.h"

typedef enum {
    CHECK_OUT_OF_BOUNDS,
    CHECK_USE_AFTER_FREE,
    CHECK_UNWRITTEN,
    CHECK_GLOBAL_RACE,
    CHECK_LDS_RACE,
    CHECK_DEADLOCK,
    CHECK_LEAK,
    CHECK_COUNT
} Check;

typedef struct {
    unsigned checks;     /* a bit for each Check */
    const char *pattern; /* for fnmatch() */
} Suppression;

typedef struct {
    unsigned enabled; /* a bit for each Check */
    VEC(Suppression) suppressions;
} CheckSettings;

static inline bool check_is_on(const CheckSettings *settings, Check check)
{
    return settings->enabled >> check & 1;
}

const char *check_name(Check check);
/* From a list such as "leak,no-unwritten", and items such as "lds-race:*sort*". */
CheckSettings checks_parse(Job *job, Arena *arena, Str list, const Str *suppressions, size_t count);
/* Whether a report is to be kept back because it mentions this name. */
bool checks_suppress(const CheckSettings *settings, Check check, const char *name);

#endif
