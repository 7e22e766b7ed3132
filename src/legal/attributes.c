/* Reads what a function's attributes say about its launch and its floating-point mode. */
#include <stdlib.h>

#include "legal/legal.h"

static uint32_t read_number(const IrFunc *func, const char *key)
{
    uint32_t number = 0, unused = 0;
    read_number_pair(func, key, &number, &unused);
    return number;
}

/* docs/features.md goes through all the attributes that LLVM reads. */
static void refuse_attributes(const IrFunc *func)
{
    if (read_number(func, "amdgpu-dynamic-vgpr-block-size"))
        fail(func->job, func->global->location,
             "dynamic VGPRs (\"amdgpu-dynamic-vgpr-block-size\") are not supported");
}

/* Whether a denormal mode asks for flushing, which in hardware keeps the sign.  For results,
 * "positive-zero" only permits flushing, so they are left unflushed.  For operands it demands it,
 * and is refused. */
static bool names_flushing(const IrFunc *func, Str kind, bool of_operands)
{
    if (str_is(kind, "positive-zero") && of_operands)
        fail(func->job, func->global->location,
             "AMD GPUs cannot flush denormal operands to positive zero; use preserve-sign");
    if (kind.size && !str_is(kind, "ieee") && !str_is(kind, "dynamic") &&
        !str_is(kind, "preserve-sign") && !str_is(kind, "positive-zero"))
        fail(func->job, func->global->location,
             "a denormal mode is ieee, preserve-sign, positive-zero or dynamic, not \"%.*s\"",
             STR_ARGS(kind));
    return str_is(kind, "preserve-sign");
}

/* The value is "RESULTS,OPERANDS", or one word for both.  Flushing results is of no use while
 * operands are kept.  Returns whether the mode is dynamic. */
static bool read_denormal_mode(const IrFunc *func, Str value, bool *flushes, bool *spares_results)
{
    Str results = str_split(&value, ','), operands = value.size ? value : results;
    *flushes = names_flushing(func, operands, true);
    *spares_results = !names_flushing(func, results, false) && *flushes;
    return str_is(results, "dynamic") || str_is(operands, "dynamic");
}

static FloatMode read_float_mode(const IrFunc *func, const FunctionPlan *plan)
{
    const IrGlobal *function = func->global;
    Convention convention = function->signature.convention;
    bool is_shader = !convention_is_callable(convention) && convention != CONVENTION_KERNEL;
    Str ieee = ir_attribute(function->attributes, STR("amdgpu-ieee"));
    FloatMode mode = {.is_ieee = ieee.data ? str_is(ieee, "true") : !is_shader,
                      .clamps_nan = !str_is(
                          ir_attribute(function->attributes, STR("amdgpu-dx10-clamp")), "false"),
                      .changes = plan->changes_float_mode,
                      .has_dynamic_rounding = plan->has_dynamic_rounding};
    Str all = ir_attribute(function->attributes, STR("denormal-fp-math"));
    Str f32 = ir_attribute(function->attributes, STR("denormal-fp-math-f32"));
    if (all.size)
        read_denormal_mode(func, all, &mode.flushes_f16_f64, &mode.spares_f16_f64_results);
    if ((f32.size || all.size) &&
        read_denormal_mode(func, f32.size ? f32 : all, &mode.flushes_f32, &mode.spares_f32_results))
        mode.may_flush_f32 = convention != CONVENTION_KERNEL || mode.changes;
    return mode;
}

static uint32_t read_workgroup_size(const IrFunc *func, const Target *target)
{
    Convention convention = func->global->signature.convention;
    bool is_graphics = ir_is_entry_point(func->global) && convention != CONVENTION_KERNEL &&
                       convention != CONVENTION_CS && !convention_is_chained(convention);
    uint32_t least = 1, most = is_graphics ? target->wave_size : LARGEST_WORKGROUP;
    const uint32_t *required = func->global->required_workgroup_size;
    uint64_t product = (uint64_t)required[0] * required[1] * required[2];
    if (product)
        most = (uint32_t)MIN(product, LARGEST_WORKGROUP);
    read_number_pair(func, "amdgpu-flat-work-group-size", &least, &most);
    if (least <= most && most > 0 && most <= LARGEST_WORKGROUP)
        return most;
    report(func->job, SEVERITY_WARNING, func->global->location,
           "\"amdgpu-flat-work-group-size\" is ignored: %u to %u is no range within 1 to %d", least,
           most, LARGEST_WORKGROUP);
    return LARGEST_WORKGROUP;
}

uint32_t assured_vgprs(const Legal *legal)
{
    enum { OF_LARGEST_WORKGROUP = 64 };
    const Target *target = legal->target;
    uint32_t vgprs = OF_LARGEST_WORKGROUP, asked = read_number(legal->func, "amdgpu-num-vgpr");
    uint32_t waves = MAX(legal->min_occupancy, read_number(legal->func, "amdgpu-waves-per-eu"));
    if (waves)
        vgprs = MIN(vgprs, target_vgprs_for_waves(target, MIN(waves, target->max_waves_per_simd)));
    if (asked)
        vgprs = MIN(vgprs, asked);
    return legal->max_vgprs ? MIN(vgprs, legal->max_vgprs) : vgprs;
}

Legal *legal_begin(IrFunc *func, const Target *target, const ModulePlan *plan, bool optimise)
{
    refuse_attributes(func);
    func->has_lane_addresses = target_has(target, FEATURE_GLOBAL_SCRATCH);
    Legal *legal = arena_new(&func->job->arena, Legal);
    *legal = (Legal){
        .func = func,
        .target = target,
        .module = plan,
        .plan = &plan->functions[func->global->index],
        .optimise = optimise,
        .mode = read_float_mode(func, &plan->functions[func->global->index]),
        .max_workgroup_size = read_workgroup_size(func, target),
    };
    return legal;
}
