/* Says what a memory instruction is for, as far as machine code shows it.
 *
 * Atomic and volatile loads of global memory have cache bits.  Those of LDS have none, nor, before
 * GFX10, have those for the work-group; they are recognised by the loop that waits on them.
 * Source: the code sequences in AMDGPUUsage, "Memory Model".
 */
#include "sim/checks/watch.h"

enum { LONGEST_SPIN = 24 }; /* in instructions */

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

static bool accesses_memory(const Inst *inst)
{
    return isa_traits(inst->opcode) & (TRAIT_LOADS | TRAIT_STORES);
}

static bool overlaps(RegisterRange range, Operand operand)
{
    return operand.kind == OPERAND_REGISTER && range.first < operand.value + operand.size &&
           operand.value < range.first + range.size;
}

/* Whether the operand may differ from one trip to the next.  Compilers often load the same address
 * into it each time. */
static bool varies(const Target *target, const Inst *loop, unsigned count, Operand operand,
                   bool may_be_copied)
{
    for (const Inst *inst = loop; inst < loop + count; inst++) {
        RegisterRange ranges[MAX_REGISTER_RANGES];
        for (unsigned i = isa_writes(target, inst, ranges); i-- > 0;) {
            if (overlaps(ranges[i], operand) &&
                (!may_be_copied || inst->opcode != OP_V_MOV_B32 ||
                 varies(target, loop, count, inst->operands[SLOT_SRC0], false)))
                return true;
        }
    }
    return false;
}

/* A compiler would have hoisted a plain load whose address stays the same, unless the loop stores
 * or has a barrier. */
static bool spins_on(const Dispatch *dispatch, const Inst *load, uint64_t start, uint64_t end)
{
    Inst loop[2 * LONGEST_SPIN];
    const Inst *found = NULL;
    unsigned count = 0;
    Step step;
    for (uint64_t at = start; at < end; at += step.bytes) {
        if (count + 2 > COUNT_OF(loop) || !sim_disassemble(dispatch, at, &step))
            return false;
        const Inst *inst = &step.inst[0];
        if (isa_traits(inst->opcode) & TRAIT_STORES || inst->opcode == OP_S_BARRIER ||
            inst->opcode == OP_S_BARRIER_WAIT || inst->opcode == OP_S_SWAPPC_B64)
            return false;
        if (inst->opcode == load->opcode && inst->modifiers.offset == load->modifiers.offset)
            found = &loop[count];
        loop[count++] = *inst;
        if (inst->encoding == ENCODING_DUAL_X)
            loop[count++] = inst[1];
    }
    return found && !varies(&dispatch->target, loop, count, found->operands[SLOT_ADDRESS], true) &&
           !varies(&dispatch->target, loop, count, found->operands[SLOT_BASE], false);
}

static uint64_t branch_target(const Inst *branch, uint64_t next)
{
    return next + (uint64_t)(4 * (int64_t)(int16_t)branch->operands[SLOT_SRC0].value);
}

/* The load may be in the loop, or be its first trip, peeled off. */
static bool is_spin_load(const Dispatch *dispatch, const Step *load)
{
    uint64_t at = load->address + load->bytes;
    Step step;
    for (unsigned i = 0; i < LONGEST_SPIN && sim_disassemble(dispatch, at, &step); i++) {
        const Inst *inst = &step.inst[0];
        at += step.bytes;
        if (isa_traits(inst->opcode) & TRAIT_BRANCH && branch_target(inst, at) < at)
            return spins_on(dispatch, &load->inst[0], branch_target(inst, at), at);
        if (accesses_memory(inst) && inst->opcode != load->inst[0].opcode)
            return false;
    }
    return false;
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
    return is_marked || (may_spin && is_spin_load(dispatch, step)) ? USE_SIGNAL : USE_LOAD;
}

static bool is_in_loop(const Dispatch *dispatch, const Step *load)
{
    enum { LONGEST_LOOP = 256 };
    uint64_t at = load->address;
    Step step;
    for (unsigned i = 0; i < LONGEST_LOOP && sim_disassemble(dispatch, at, &step); i++) {
        const Inst *inst = &step.inst[0];
        at += step.bytes;
        if (inst->opcode == OP_S_ENDPGM || inst->opcode == OP_S_BARRIER)
            return false;
        if (isa_traits(inst->opcode) & TRAIT_BRANCH && branch_target(inst, at) <= load->address)
            return true;
    }
    return false;
}

/* A volatile pointer to LDS stays flat, and so has cache bits.  Outside a loop, such a load is
 * taken to be part of a reduction that counts on the lanes of a wave running in step. */
static Site describe_site(const Dispatch *dispatch, const Step *step, const Access *access)
{
    Use use = use_of(dispatch, step, access);
    bool is_data = use == USE_SIGNAL && access->kind == ACCESS_LOAD &&
                   access->flags & ACCESS_FLAT && !is_in_loop(dispatch, step) &&
                   !is_spin_load(dispatch, step);
    return (Site){step, use, is_data ? USE_LOAD : use};
}

Site site_of(Wave *wave, const Access *access)
{
    DeviceKernel *kernel = wave->dispatch->watch->kernel;
    Step *step = wave->step;
    if (!step->site) {
        vec_push(wave->worker->step_arena, &kernel->sites,
                 describe_site(wave->dispatch, step, access));
        step->site = kernel->sites.count;
    }
    return kernel->sites.data[step->site - 1];
}
