/* Tries several schedules of one function: at -O3 for the quickest, and at any level for one that
 * spills no more than -max-spills allows.  Each try starts again from instruction selection.
 */
#include "driver/passes.h"
#include "finish/finish.h"

static const Strategy strategies[] = {
    {0}, /* the only one that is usually tried */
    {.is_thorough = true, .keeps_occupancy = true},
    {.occupancy_steps = 1},
    {.occupancy_steps = 3},
    {.keeps_order = true},
    {.is_thorough = true, .ignores_latency = true},
};

typedef struct {
    uint32_t spills;
    uint64_t alone;  /* the time of one wave by itself */
    uint64_t shared; /* its share of a SIMD that is as full as can be */
} Cost;

static Cost cost_of(const Unit *unit)
{
    const MirFunc *func = unit->mir;
    const Code *code = unit->code;
    bool is_unified = target_has(func->target, FEATURE_UNIFIED_VGPRS) && code->agpr_count;
    unsigned registers = is_unified ? align_up(code->vgpr_count, 4) + code->agpr_count
                                    : MAX(code->vgpr_count, code->agpr_count);
    unsigned waves =
        MIN(target_waves_for_vgprs(func->target, MAX(registers, 1)), func->useful_waves);
    Estimate estimate = finish_estimate(code);
    return (Cost){
        func->frame.slot_counts[BANK_VGPR] + func->frame.slot_counts[BANK_AGPR], estimate.alone,
        estimate.busy + (estimate.alone - MIN(estimate.busy, estimate.alone)) / MAX(waves, 1)};
}

/* The estimate is rough, so a version must be worse in nothing, and clearly better in something. */
static bool is_better(Cost new, Cost old, uint32_t most_spills)
{
    enum { MARGIN = 32 };
    if (old.spills > most_spills)
        return new.spills < old.spills;
    return new.spills <= old.spills &&new.alone <= old.alone &&new.shared <= old.shared &&
           (new.alone + old.alone / MARGIN < old.alone ||
            new.shared + old.shared / MARGIN < old.shared);
}

static Unit finish_with(const Pipeline *pipeline, Unit unit, unsigned position, Strategy strategy)
{
    unit.strategy = strategy;
    while (position < pass_count())
        position = unit_run_pass(pipeline, &unit, position);
    return unit;
}

Unit search_schedules(const Pipeline *pipeline, const Unit *start, unsigned position)
{
    const Options *options = pipeline->options;
    Unit best = finish_with(pipeline, *start, position, strategies[0]);
    Cost lowest = cost_of(&best);
    /* A callee's registers count against its callers, so it does not trade them for time. */
    bool wants_speed = options->optimization_level >= 3 && best.mir->is_entry;

    for (size_t i = 1;
         i < COUNT_OF(strategies) && (wants_speed || lowest.spills > options->max_spills); i++) {
        Unit other = finish_with(pipeline, *start, position, strategies[i]);
        Cost cost = cost_of(&other);
        if (is_better(cost, lowest, options->max_spills)) {
            best = other;
            lowest = cost;
        }
    }
    if (lowest.spills <= options->max_spills)
        return best;

    best.strategy.has_spill_limit = true; /* This time, allocation fails and explains. */
    best.strategy.most_spills = options->max_spills;
    return finish_with(pipeline, *start, position, best.strategy);
}
