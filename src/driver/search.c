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
    {.lists_all = true},
    {.is_thorough = true, .ignores_latency = true},
};

typedef struct {
    uint32_t spills;
    uint64_t alone; /* the time of one wave on an idle SIMD */
    /* the time per wave at the highest occupancy, where waves hide each other's stalls */
    uint64_t shared;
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
    return (Cost){mir_spill_count(func), estimate.alone,
                  estimate.busy +
                      (estimate.alone - MIN(estimate.busy, estimate.alone)) / MAX(waves, 1)};
}

static bool is_clearly_less(uint64_t time, uint64_t other)
{
    enum { SHARE = 32, SLOTS = 4 };
    return time + other / SHARE + SLOTS < other;
}

/* The estimate is rough, so a version must be worse in nothing, and clearly better in something. */
static bool is_better(Cost next, Cost old, uint32_t most_spills)
{
    if (old.spills > most_spills)
        return next.spills < old.spills;
    return next.spills <= old.spills && next.alone <= old.alone && next.shared <= old.shared &&
           (is_clearly_less(next.alone, old.alone) || is_clearly_less(next.shared, old.shared));
}

/* Skips the strategies that cannot help.  A function that spills already uses every register it may
 * have, so giving up occupancy gains it none.  Ignoring latency only saves registers, which is
 * worth it only against spills.  At most six strategies are therefore tried. */
static bool is_promising(Strategy strategy, bool spills)
{
    return spills ? !strategy.occupancy_steps : !strategy.ignores_latency;
}

static Unit finish_with(const Pipeline *pipeline, Unit unit, unsigned position, Strategy strategy)
{
    unit.strategy = strategy;
    while (position < pass_count())
        position = unit_run_pass(pipeline, &unit, position);
    return unit;
}

typedef struct {
    const Pipeline *pipeline;
    Unit unit;
    unsigned position;
    Strategy strategy;
} Attempt;

static void run_attempt(Job *job, void *data)
{
    (void)job;
    Attempt *attempt = data;
    attempt->unit =
        finish_with(attempt->pipeline, attempt->unit, attempt->position, attempt->strategy);
}

/* Drops the attempt's diagnostics: the first attempt has given any warnings, and one that exceeds a
 * hardware limit is simply not chosen.  With the verifiers on, a failure may be a bug that they
 * have found, so it ends the compile. */
static bool attempt_quietly(Attempt *attempt)
{
    Job *job = attempt->pipeline->job;
    uint32_t diagnostics = job->diagnostics.count, errors = job->error_count;
    bool has_succeeded = job_run(job, run_attempt, attempt);
    if (!has_succeeded && (job->out_of_memory || attempt->pipeline->options->verify))
        job_abandon(job);
    job->diagnostics.count = diagnostics;
    job->error_count = errors;
    return has_succeeded;
}

Unit search_schedules(const Pipeline *pipeline, const Unit *start, unsigned position)
{
    const Options *options = pipeline->options;
    Unit best = finish_with(pipeline, *start, position, strategies[0]);
    Cost lowest = cost_of(&best);
    bool spills = lowest.spills;
    /* A callee's registers lower the occupancy of all its callers, so only entry points trade
     * registers for time. */
    bool wants_speed = options->optimization_level >= 3 && best.mir->is_entry;

    for (size_t i = 1;
         i < COUNT_OF(strategies) && (wants_speed || lowest.spills > options->max_spills); i++) {
        Attempt other = {pipeline, *start, position, strategies[i]};
        if (!is_promising(strategies[i], spills) || !attempt_quietly(&other))
            continue;
        Cost cost = cost_of(&other.unit);
        if (is_better(cost, lowest, options->max_spills)) {
            best = other.unit;
            lowest = cost;
        }
    }
    if (lowest.spills <= options->max_spills)
        return best;

    best.strategy.has_spill_limit = true; /* This time, allocation fails and explains. */
    best.strategy.most_spills = options->max_spills;
    return finish_with(pipeline, *start, position, best.strategy);
}
