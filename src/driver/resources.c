/* Totals registers and stack over the call graph, depth first.
 *
 * A function that is defined elsewhere, or called through a pointer, may use every register that
 * the calling convention's default budget allows.  With those, or with recursion, the stack has
 * no bound, and the runtime adds its own allowance.
 */
#include "driver/pipeline.h"
#include "ir/uniformity.h"

enum { SIMDS = 4 };
typedef enum { UNSEEN, OPEN, DONE } Progress;

typedef struct {
    CompiledFunction *compiled; /* NULL if it has no body here */
    Progress progress;
    uint32_t next_callee;
    uint32_t deepest_callee;
} Visit;

typedef struct {
    const CompiledModule *module;
    const ModulePlan *plan;
    Visit *visits;
    Resources any;      /* the most that any callable function here uses by itself */
    bool any_calls_out; /* one of those calls through a pointer, or into another object */
} Totals;

static void add_registers(Resources *total, const Resources *part)
{
    total->vgprs = MAX(total->vgprs, part->vgprs);
    total->agprs = MAX(total->agprs, part->agprs);
    total->sgprs = MAX(total->sgprs, part->sgprs);
    total->uses_vcc |= part->uses_vcc;
    total->uses_flat_scratch |= part->uses_flat_scratch;
    total->has_dynamic_stack |= part->has_dynamic_stack;
}

static unsigned default_vgprs(const Target *target)
{
    return target_vgprs_for_waves(target, LARGEST_WORKGROUP / target->wave_size / SIMDS);
}

static void add_unknown_callee(const Totals *totals, CompiledFunction *caller)
{
    const Target *target = caller->code->target;
    unsigned vgprs = default_vgprs(target);
    Resources unknown = {.vgprs = MIN(MIN(vgprs, caller->vgpr_limit), 256),
                         .sgprs = target_allocatable_sgprs(target),
                         .uses_vcc = true};
    add_registers(&caller->resources, &unknown);
    add_registers(&caller->resources, &totals->any);
}

/* llc's functions spill to AGPRs: to as many as they have VGPRs, or to half of a shared file. */
static void add_foreign_agprs(CompiledFunction *caller)
{
    const Target *target = caller->target;
    Resources *resources = &caller->resources;
    uint32_t agprs = target_has(target, FEATURE_AGPRS) ? default_vgprs(target) : 0;
    if (target_has(target, FEATURE_UNIFIED_VGPRS)) {
        uint32_t taken = (uint32_t)align_up(resources->vgprs, ACCUM_GRANULE);
        agprs = MIN(agprs / 2, caller->vgpr_limit - MIN(taken, caller->vgpr_limit));
    }
    resources->agprs = MAX(resources->agprs, agprs);
}

static void add_callee(const Totals *totals, Visit *caller, const Visit *callee)
{
    /* The rest of a cycle is not known yet, and may lead to any function. */
    bool closes_cycle = callee->progress == OPEN;
    if (!callee->compiled || (closes_cycle && totals->any_calls_out)) {
        add_unknown_callee(totals, caller->compiled);
        add_foreign_agprs(caller->compiled);
    } else if (closes_cycle) {
        add_registers(&caller->compiled->resources, &totals->any);
    } else {
        add_registers(&caller->compiled->resources, &callee->compiled->resources);
        caller->deepest_callee =
            MAX(caller->deepest_callee, callee->compiled->resources.stack_bytes);
    }
}

static void total_from(Totals *totals, uint32_t root, IdVec *stack)
{
    Arena *arena = &totals->module->job->arena;
    vec_push(arena, stack, root);
    while (stack->count) {
        Visit *visit = &totals->visits[vec_last(stack)];
        const FunctionPlan *plan = &totals->plan->functions[vec_last(stack)];
        visit->progress = OPEN;
        if (visit->next_callee == plan->callees.count) {
            if (plan->calls_indirectly)
                add_unknown_callee(totals, visit->compiled);
            Resources *resources = &visit->compiled->resources;
            resources->stack_bytes =
                (uint32_t)MIN((uint64_t)resources->stack_bytes +
                                  MAX(visit->deepest_callee, visit->compiled->outgoing_bytes),
                              INT32_MAX);
            visit->progress = DONE;
            stack->count--;
            continue;
        }
        uint32_t index = plan->callees.data[visit->next_callee]->index;
        if (totals->visits[index].compiled && totals->visits[index].progress == UNSEEN) {
            vec_push(arena, stack, index);
        } else {
            add_callee(totals, visit, &totals->visits[index]);
            visit->next_callee++;
        }
    }
}

/* A function keeps to the limits by itself, but inputs and calls have registers that are fixed. */
void check_resources(const CompiledModule *compiled, const Options *options)
{
    for (uint32_t i = 0;
         i < compiled->function_count && (options->max_vgprs || options->min_occupancy); i++) {
        const CompiledFunction *function = &compiled->functions[i];
        const Resources *used = &function->resources;
        bool is_unified = target_has(function->target, FEATURE_UNIFIED_VGPRS) && used->agprs;
        uint32_t count = is_unified ? align_up(used->vgprs, ACCUM_GRANULE) + used->agprs
                                    : MAX(used->vgprs, used->agprs);
        bool is_too_many = options->max_vgprs && count > options->max_vgprs;
        if (is_too_many ||
            target_waves_for_vgprs(function->target, MAX(count, 1)) < options->min_occupancy)
            fail(compiled->job, function->global->location,
                 "@%.*s needs %u VGPRs for its inputs and calls, which is more than %s allows",
                 STR_ARGS(function->global->name), count,
                 is_too_many ? "-max-vgprs" : "-min-occupancy");
        if (used->sgprs > target_sgprs_for_waves(function->target, options->min_occupancy))
            fail(compiled->job, function->global->location,
                 "@%.*s needs %u SGPRs for its inputs and calls, which is more than -min-occupancy "
                 "allows",
                 STR_ARGS(function->global->name), used->sgprs);
    }
}

static bool calls_out(const Totals *totals, const IrGlobal *function)
{
    const FunctionPlan *plan = &totals->plan->functions[function->index];
    vec_each (callee, &plan->callees) {
        if (!totals->visits[(*callee)->index].compiled)
            return true;
    }
    return plan->calls_indirectly;
}

void total_resources(const CompiledModule *compiled, const ModulePlan *plan)
{
    Totals totals = {compiled,
                     plan,
                     arena_array(&compiled->job->arena, Visit, compiled->module->globals.count),
                     {.has_dynamic_stack = true}};
    CompiledFunction *functions = compiled->functions;
    for (uint32_t i = 0; i < compiled->function_count; i++)
        totals.visits[functions[i].global->index].compiled = &functions[i];
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        if (ir_is_entry_point(functions[i].global))
            continue;
        add_registers(&totals.any, &functions[i].resources);
        totals.any_calls_out |= calls_out(&totals, functions[i].global);
    }
    IdVec stack = {0};
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        if (totals.visits[functions[i].global->index].progress == UNSEEN)
            total_from(&totals, functions[i].global->index, &stack);
    }
}
