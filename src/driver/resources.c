/* Totals registers and stack over the call graph, depth first.
 *
 * A function that is defined elsewhere, or called through a pointer, may use every register that
 * its work-group size allows, by default 1,024.  With those, or with recursion, the stack has
 * no bound, and the runtime adds its own allowance.
 */
#include <ctype.h>

#include "driver/pipeline.h"

enum { SIMDS = 4 };
typedef enum { UNSEEN, OPEN, DONE } Progress;

typedef struct {
    CompiledFunction *compiled; /* NULL if it has no body here */
    Progress progress;
    uint32_t next_callee;
    uint32_t frame_bytes; /* its own, without its callees' */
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

/* What a callee without a body here may use, by the work-group size that its declaration states. */
static unsigned assumed_vgprs(const Target *target, const IrGlobal *callee)
{
    Str sizes =
        callee ? ir_attribute(callee->attributes, STR("amdgpu-flat-work-group-size")) : (Str){0};
    str_split(&sizes, ',');
    unsigned size = 0;
    for (size_t i = 0; i < sizes.size && size < LARGEST_WORKGROUP; i++)
        size = isdigit((uint8_t)sizes.data[i]) ? 10 * size + (sizes.data[i] - '0') : size;
    size = size ? MIN(size, LARGEST_WORKGROUP) : LARGEST_WORKGROUP;
    return target_vgprs_for_waves(target, divide_up(size, target->wave_size * SIMDS));
}

static void add_unknown_callee(const Totals *totals, CompiledFunction *caller,
                               const IrGlobal *callee)
{
    const Target *target = caller->code->target;
    unsigned vgprs = assumed_vgprs(target, callee);
    Resources unknown = {.vgprs =
                             MIN(MIN(vgprs, caller->vgpr_limit), mir_bank_size(target, BANK_VGPR)),
                         .sgprs = target_allocatable_sgprs(target),
                         .uses_vcc = true};
    add_registers(&caller->resources, &unknown);
    add_registers(&caller->resources, &totals->any);
}

/* llc's functions spill to AGPRs: to as many as they have VGPRs, or to half of a shared file. */
static void add_foreign_agprs(CompiledFunction *caller, const IrGlobal *callee)
{
    const Target *target = caller->target;
    Resources *resources = &caller->resources;
    uint32_t agprs = target_has(target, FEATURE_AGPRS) ? assumed_vgprs(target, callee) : 0;
    if (target_has(target, FEATURE_UNIFIED_VGPRS)) {
        uint32_t taken = (uint32_t)align_up(resources->vgprs, ACCUM_GRANULE);
        agprs = MIN(agprs / 2, caller->vgpr_limit - MIN(taken, caller->vgpr_limit));
    }
    resources->agprs = MAX(resources->agprs, agprs);
}

static void add_callee(const Totals *totals, Visit *caller, const IrGlobal *global)
{
    const Visit *callee = &totals->visits[global->index];
    if (global->linkage == LINKAGE_WEAK && !global->is_odr) { /* another object may replace it */
        add_unknown_callee(totals, caller->compiled, global);
        add_foreign_agprs(caller->compiled, global);
    }
    /* The rest of a cycle is not known yet, and may lead to any function. */
    bool closes_cycle = callee->progress == OPEN;
    if (!callee->compiled || (closes_cycle && totals->any_calls_out)) {
        add_unknown_callee(totals, caller->compiled, callee->compiled ? NULL : global);
        add_foreign_agprs(caller->compiled, callee->compiled ? NULL : global);
    } else if (closes_cycle) {
        add_registers(&caller->compiled->resources, &totals->any);
    } else {
        add_registers(&caller->compiled->resources, &callee->compiled->resources);
        caller->deepest_callee =
            MAX(caller->deepest_callee, callee->compiled->resources.stack_bytes);
    }
}

/* These kernels call the constructors or destructors of every linked object. */
static bool runs_constructors(const IrGlobal *function)
{
    return str_starts_with(function->name, STR("amdgcn.device."));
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
                add_unknown_callee(totals, visit->compiled, NULL);
            if (runs_constructors(visit->compiled->global))
                add_foreign_agprs(visit->compiled, NULL);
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
            add_callee(totals, visit, plan->callees.data[visit->next_callee]);
            visit->next_callee++;
        }
    }
}

/* The allocator keeps to the limits, but the ABI's registers for inputs and calls may lie beyond
 * them. */
void check_resources(const CompiledModule *compiled, const Options *options)
{
    for (uint32_t i = 0;
         i < compiled->function_count && (options->max_vgprs || options->min_occupancy); i++) {
        const CompiledFunction *function = &compiled->functions[i];
        const Resources *used = &function->resources;
        uint32_t count = total_vector_registers(function->target, used->vgprs, used->agprs);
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

/* Where lanes part at a musttail call, it keeps a frame; see prepare/tail_calls.c.  Only a cycle or
 * an unknown callee can do so more often than the totals count, and those make the stack dynamic.
 * Gives the largest such frame, or NULL. */
static const Visit *find_repeated_tail_frame(const Totals *totals)
{
    const Visit *largest = NULL;
    for (uint32_t i = 0; i < totals->module->function_count; i++) {
        const CompiledFunction *function = &totals->module->functions[i];
        const Visit *visit = &totals->visits[function->global->index];
        if (function->may_keep_tail_frames && function->resources.has_dynamic_stack &&
            (!largest || visit->frame_bytes > largest->frame_bytes))
            largest = visit;
    }
    return largest;
}

static void reserve_tail_frames(const CompiledModule *compiled, const Visit *repeated)
{
    const IrGlobal *caller = repeated->compiled->global;
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        CompiledFunction *function = &compiled->functions[i];
        const Target *target = function->target;
        if (!function->resources.has_dynamic_stack)
            continue;
        function->resources.stack_bytes += repeated->frame_bytes * (target->wave_size - 1);
        if (function->resources.stack_bytes > target_largest_stack(target))
            fail(compiled->job, caller->location,
                 "the musttail calls of @%.*s may keep its frame of %u bytes once for each lane of "
                 "a wave, but %s allows %u bytes of stack; move its arrays to a function that it "
                 "calls",
                 STR_ARGS(caller->name), repeated->frame_bytes, target->name,
                 target_largest_stack(target));
    }
}

/* Each frame fits by itself, but a chain of calls may not. */
static void check_stacks(const CompiledModule *compiled)
{
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        const CompiledFunction *function = &compiled->functions[i];
        uint32_t largest = target_largest_stack(function->target);
        if (ir_is_entry_point(function->global) && function->resources.stack_bytes > largest)
            fail(compiled->job, function->global->location,
                 "@%.*s needs %u bytes of stack for each work-item with its callees, but %s allows "
                 "%u",
                 STR_ARGS(function->global->name), function->resources.stack_bytes,
                 function->target->name, largest);
    }
}

void total_resources(const CompiledModule *compiled, const ModulePlan *plan)
{
    Totals totals = {compiled,
                     plan,
                     arena_array(&compiled->job->arena, Visit, compiled->module->globals.count),
                     {.has_dynamic_stack = true}};
    CompiledFunction *functions = compiled->functions;
    for (uint32_t i = 0; i < compiled->function_count; i++)
        totals.visits[functions[i].global->index] =
            (Visit){.compiled = &functions[i], .frame_bytes = functions[i].resources.stack_bytes};
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        if (ir_is_entry_point(functions[i].global))
            continue;
        functions[i].lds_demand = plan->functions[functions[i].global->index].lds_demand;
        add_registers(&totals.any, &functions[i].resources);
        totals.any_calls_out |= calls_out(&totals, functions[i].global);
    }
    IdVec stack = {0};
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        if (totals.visits[functions[i].global->index].progress == UNSEEN)
            total_from(&totals, functions[i].global->index, &stack);
    }
    check_stacks(compiled);
    const Visit *repeated = find_repeated_tail_frame(&totals);
    if (repeated)
        reserve_tail_frames(compiled, repeated);
}
