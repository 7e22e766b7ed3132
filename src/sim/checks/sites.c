/* Says what a memory instruction is for, as far as machine code shows it.
 *
 * Atomic and volatile loads of global memory have cache bits.  Those of LDS have none, nor, before
 * GFX10, have those for the work-group; polls.c recognises them by the code that follows.
 * Source: the code sequences in AMDGPUUsage, "Memory Model".
 */
#include "sim/checks/watch.h"

bool reaches_device(const Target *target, const Inst *inst)
{
    enum { SCOPE_DEVICE = 2 };
    if (target_has(target, FEATURE_TEMPORAL_HINTS))
        return inst->modifiers.scope >= SCOPE_DEVICE;
    bool has_scope_bits = target->family == FAMILY_GFX942 || target->family == FAMILY_GFX950;
    bool is_atomic =
        isa_traits(inst->opcode) & TRAIT_STORES && isa_traits(inst->opcode) & TRAIT_LOADS;
    return !has_scope_bits || is_atomic || inst->modifiers.flags & MODIFIER_SCC;
}

static Use use_of_atomic(const Access *access)
{
    switch (access->atomic) {
    case ATOMIC_SWAP:
    case ATOMIC_COMPARE_SWAP:
        return USE_SIGNAL;
    case ATOMIC_MIN:
    case ATOMIC_MAX:
        return USE_COMBINE;
    case ATOMIC_AND:
    case ATOMIC_OR:
    case ATOMIC_MASK_OR:
        return access->has_result ? USE_SIGNAL : USE_COMBINE;
    default:
        return access->has_result ? USE_TICKET : USE_ADD;
    }
}

static Use use_of(const Dispatch *dispatch, const Step *step, const Access *access)
{
    bool is_marked = access->flags & ACCESS_COHERENT || step->inst[0].modifiers.scope;
    if (access->kind == ACCESS_ATOMIC)
        return use_of_atomic(access);
    if (access->kind == ACCESS_STORE)
        return is_marked ? USE_COHERENT_STORE : USE_STORE;
    bool may_spin = step->unit != UNIT_SCALAR_MEMORY && access->bytes <= 8;
    return is_marked || (may_spin && is_waiting_load(dispatch, step)) ? USE_SIGNAL : USE_LOAD;
}

/* A volatile pointer to LDS stays flat, and so has cache bits.  Outside a loop, such a load is
 * taken to be part of a reduction that counts on the lanes of a wave running in step. */
static Site describe_site(const Dispatch *dispatch, const Step *step, const Access *access)
{
    Use use = use_of(dispatch, step, access);
    bool is_data = use == USE_SIGNAL && access->kind == ACCESS_LOAD &&
                   access->flags & ACCESS_FLAT && !is_in_loop(dispatch, step) &&
                   !is_waiting_load(dispatch, step);
    return (Site){step, use, is_data ? USE_LOAD : use};
}

Site *site_of(Wave *wave, const Access *access)
{
    DeviceKernel *kernel = wave->dispatch->watch->kernel;
    Step *step = wave->step;
    if (!step->site) {
        vec_push(wave->worker->step_arena, &kernel->sites,
                 describe_site(wave->dispatch, step, access));
        step->site = kernel->sites.count;
    }
    return &kernel->sites.data[step->site - 1];
}
