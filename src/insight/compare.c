/* Finds what changed between two builds of a module.  Functions are matched by name. */
#include "base/spelling.h"
#include "insight/stats.h"

enum { SPILL_FIGURES = 1 << FIGURE_SPILLED_VGPRS | 1 << FIGURE_SPILLED_SGPRS };

static uint32_t parse_figure(Job *job, Str name)
{
    if (str_is(name, "spills"))
        return SPILL_FIGURES;
    Guess guess = {.word = name};
    guess_consider(&guess, STR("spills"));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (str_is(name, figure_table[figure].name))
            return 1u << figure;
        guess_consider(&guess, str_from(figure_table[figure].name));
    }
    fail(job, NOWHERE, "-fail-on takes 'spills' and the figures of --json, not '%.*s'%s",
         STR_ARGS(name), guess_hint(&job->arena, &guess, ""));
}

uint32_t stats_parse_figures(Job *job, Str list)
{
    uint32_t figures = 0;
    while (list.size)
        figures |= parse_figure(job, str_split(&list, ','));
    return figures;
}

static bool is_worse(Figure figure, int64_t before, int64_t after)
{
    if (figure == FIGURE_OCCUPANCY || figure == FIGURE_MAX_OCCUPANCY)
        return after < before;
    return after > MAX(before, 0);
}

/* A function that is new has nothing to lose, but its spills are new too. */
static void compare_function(Arena *arena, const FunctionStats *before, const FunctionStats *after,
                             uint32_t watched, Changes *changes)
{
    if (!before)
        vec_push(arena, changes, {after->name, FIGURE_COUNT, 0, 1});
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        int64_t old = before ? before->figures[figure] : 0, new = after->figures[figure];
        if (before ? old != new : SPILL_FIGURES >> figure & 1 && new > 0)
            vec_push(arena, changes,
                     {after->name, figure, old, new,
                      watched >> figure & 1 && is_worse(figure, old, new)});
    }
}

Changes stats_compare(Arena *arena, const ModuleStats *before, const ModuleStats *after,
                      uint32_t watched)
{
    const FunctionStats *olds = before->functions.data;
    bool *is_matched = arena_array(arena, bool, before->functions.count);
    uint32_t *namesakes = arena_array(arena, uint32_t, before->functions.count);
    NameTable unmatched = {0}; /* both hold an index plus 1; local functions may share a name */
    for (uint32_t i = before->functions.count; i-- > 0;) {
        uint32_t *first = names_slot(arena, &unmatched, olds[i].name);
        namesakes[i] = *first;
        *first = i + 1;
    }
    Changes changes = {0};
    vec_each (function, &after->functions) {
        uint32_t match = names_find(&unmatched, function->name);
        match = match && !is_matched[match - 1] ? match : 0;
        compare_function(arena, match ? &olds[match - 1] : NULL, function, watched, &changes);
        if (match)
            is_matched[match - 1] = true;
        if (match && namesakes[match - 1])
            *names_slot(arena, &unmatched, function->name) = namesakes[match - 1];
    }
    for (uint32_t i = 0; i < before->functions.count; i++)
        if (!is_matched[i])
            vec_push(arena, &changes, {olds[i].name, FIGURE_COUNT, 1, 0});
    return changes;
}
