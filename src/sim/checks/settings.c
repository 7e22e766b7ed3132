/* Reads the options "checks" and "suppress". */
#include "sim/checks/settings.h"

#include <fnmatch.h>

#include "base/spelling.h"

enum { ALL_CHECKS = (1 << CHECK_COUNT) - 1, USUAL_CHECKS = ALL_CHECKS & ~(1 << CHECK_LEAK) };

const char *check_name(Check check)
{
    static const char names[CHECK_COUNT][16] = {
        [CHECK_OUT_OF_BOUNDS] = "out-of-bounds",
        [CHECK_USE_AFTER_FREE] = "use-after-free",
        [CHECK_UNWRITTEN] = "unwritten",
        [CHECK_GLOBAL_RACE] = "global-race",
        [CHECK_LDS_RACE] = "lds-race",
        [CHECK_DEADLOCK] = "deadlock",
        [CHECK_LEAK] = "leak",
    };
    return names[check];
}

static unsigned checks_named(Job *job, Str name)
{
    Guess guess = {.word = name};
    if (str_is_ignoring_case(name, "all"))
        return ALL_CHECKS;
    for (Check check = 0; check < CHECK_COUNT; check++) {
        if (str_is_ignoring_case(name, check_name(check)))
            return 1u << check;
        guess_consider(&guess, str_from(check_name(check)));
    }
    fail(job, NOWHERE, "there is no check '%.*s'%s", STR_ARGS(name),
         guess_hint(&job->arena, &guess, ""));
}

CheckSettings checks_parse(Job *job, Arena *arena, Str list, const Str *suppressions, size_t count)
{
    CheckSettings settings = {USUAL_CHECKS};
    while (list.size) {
        Str word = str_split(&list, ',');
        if (str_is_ignoring_case(word, "none"))
            settings.enabled = 0;
        else if (str_starts_with(word, STR("no-")))
            settings.enabled &= ~checks_named(job, str_skip(word, strlen("no-")));
        else
            settings.enabled |= checks_named(job, word);
    }
    for (size_t i = 0; i < count; i++) {
        Str pattern = suppressions[i], name = str_split(&pattern, ':');
        if (!pattern.size)
            fail(job, NOWHERE,
                 "a suppression is CHECK:PATTERN, as in lds-race:my_kernel, not '%.*s'",
                 STR_ARGS(suppressions[i]));
        vec_push(arena, &settings.suppressions,
                 {checks_named(job, name), str_format(arena, "*%.*s*", STR_ARGS(pattern)).data});
    }
    return settings;
}

bool checks_suppress(const CheckSettings *settings, Check check, const char *name)
{
    vec_each (suppression, &settings->suppressions)
        if (suppression->checks >> check & 1 && fnmatch(suppression->pattern, name, 0) == 0)
            return true;
    return false;
}
