/* Gives atomics, fences and volatile accesses their cache bits, waits, write-backs and invalidates.
 *
 * Source: AMDGPUUsage, "Memory Model", and llc 22's output for every ordering and scope.
 * Waits are left as requests, which finish_waits() drops if nothing is in flight.
 */
#include "finish/finish.h"
#include "finish/rewrite.h"

/* GFX12's cache policy fields. */
enum { CACHE_SCOPE_CU, CACHE_SCOPE_SE, CACHE_SCOPE_DEVICE, CACHE_SCOPE_SYSTEM };
enum { HINT_RETURN = 1, HINT_NONTEMPORAL = 1, HINT_LAST_USE = 3 };

enum { REACHES_SHARED = REACHES_GLOBAL | REACHES_LOCAL | REACHES_REGION };
enum { DRAIN_VECTOR_MEMORY = DRAIN_LOADS | DRAIN_STORES | DRAIN_IMAGES };

/* The id of the work-group's own barrier, -1, as an inline constant and as an immediate. */
enum { INLINE_MINUS_ONE = 193, WORKGROUP_BARRIER = 0xffff };

/* An atomic access or a fence. */
typedef struct {
    MemoryScope scope;
    unsigned accessed; /* REACHES_* */
    unsigned ordered;
    bool crosses_spaces; /* it orders one address space against another */
} Synchronisation;

/* Whether the waves of one work-group may have different first-level caches. */
static bool workgroup_spans_caches(const Target *target)
{
    return target_has(target, FEATURE_WORKGROUP_PROCESSORS) ? !target_has(target, FEATURE_CU_MODE)
                                                            : target_has(target, FEATURE_TG_SPLIT);
}

static bool spans_caches(const Target *target, MemoryScope scope)
{
    return scope > SCOPE_WORKGROUP || (scope == SCOPE_WORKGROUP && workgroup_spans_caches(target));
}

static unsigned cache_scope(const Target *target, MemoryScope scope)
{
    return scope == SCOPE_SYSTEM         ? CACHE_SCOPE_SYSTEM
           : scope == SCOPE_AGENT        ? CACHE_SCOPE_DEVICE
           : spans_caches(target, scope) ? CACHE_SCOPE_SE
                                         : CACHE_SCOPE_CU;
}

/* CDNA3's sc0 and sc1. */
static uint32_t scope_bits(MemoryScope scope)
{
    return (scope == SCOPE_WORKGROUP || scope == SCOPE_SYSTEM ? MODIFIER_GLC : 0) |
           (scope >= SCOPE_AGENT ? MODIFIER_SCC : 0);
}

static void emit_drain(Rewriter *rewriter, unsigned counters)
{
    if (counters)
        rewrite_emit(rewriter, new_with_immediate(rewriter->code, CODE_FENCE, counters));
}

static Inst *emit(Rewriter *rewriter, Opcode opcode)
{
    rewrite_emit(rewriter, code_new_inst(rewriter->code, opcode));
    return &vec_last(&rewriter->out)->inst;
}

/* Waits for earlier accesses to `spaces`.  `counters` are those of the vector memory accesses. */
static void emit_waits(Rewriter *rewriter, Synchronisation sync, unsigned spaces, unsigned counters,
                       bool releases)
{
    const Target *target = rewriter->code->target;
    bool is_split = target_has(target, FEATURE_TG_SPLIT);
    unsigned drained = 0;
    bool waits_in_cache = ((target_has(target, FEATURE_FIRST_CACHE_REORDERS) && releases) ||
                           target_has(target, FEATURE_WORKGROUP_SPANS_QUEUES)) &&
                          sync.scope == SCOPE_WORKGROUP;
    if (spaces & (REACHES_GLOBAL | REACHES_PRIVATE) &&
        (spans_caches(target, sync.scope) || waits_in_cache))
        drained |= counters;
    if (sync.crosses_spaces &&
        ((spaces & REACHES_LOCAL && sync.scope >= SCOPE_WORKGROUP && !is_split) ||
         (spaces & REACHES_REGION && sync.scope >= (is_split ? SCOPE_WORKGROUP : SCOPE_AGENT))))
        drained |= DRAIN_DS;
    if (releases && spaces & REACHES_LOCAL && sync.scope == SCOPE_WORKGROUP)
        drained |= DRAIN_LOADS_INTO_LDS;
    emit_drain(rewriter, drained);
}

static void emit_release(Rewriter *rewriter, Synchronisation sync)
{
    const Target *target = rewriter->code->target;
    if (sync.ordered & REACHES_GLOBAL) {
        if (target_has(target, FEATURE_SCOPE_BITS) && sync.scope >= SCOPE_AGENT)
            emit(rewriter, OP_BUFFER_WBL2)->modifiers.flags = scope_bits(sync.scope);
        else if (sync.scope == SCOPE_SYSTEM && isa_has_opcode(target, OP_BUFFER_WBL2))
            emit(rewriter, OP_BUFFER_WBL2);
        else if (sync.scope >=
                     (target_has(target, FEATURE_AGENT_WRITE_BACK) ? SCOPE_AGENT : SCOPE_SYSTEM) &&
                 isa_has_opcode(target, OP_GLOBAL_WB))
            emit(rewriter, OP_GLOBAL_WB)->modifiers.scope = cache_scope(target, sync.scope);
    }
    emit_waits(rewriter, sync, sync.ordered, DRAIN_VECTOR_MEMORY, true);
}

static void emit_invalidates(Rewriter *rewriter, Synchronisation sync)
{
    const Target *target = rewriter->code->target;
    if (!(sync.ordered & REACHES_GLOBAL) || !spans_caches(target, sync.scope))
        return;
    if (isa_has_opcode(target, OP_GLOBAL_INV)) {
        emit(rewriter, OP_GLOBAL_INV)->modifiers.scope = cache_scope(target, sync.scope);
    } else if (isa_has_opcode(target, OP_BUFFER_GL0_INV)) {
        if (sync.scope >= SCOPE_AGENT)
            emit(rewriter, OP_BUFFER_GL1_INV);
        emit(rewriter, OP_BUFFER_GL0_INV);
    } else if (target_has(target, FEATURE_SCOPE_BITS)) {
        emit(rewriter, OP_BUFFER_INV)->modifiers.flags = scope_bits(sync.scope);
    } else {
        if (sync.scope == SCOPE_SYSTEM && isa_has_opcode(target, OP_BUFFER_INVL2))
            emit(rewriter, OP_BUFFER_INVL2);
        bool is_graphics = target->os == OS_AMDPAL || target->os == OS_MESA3D;
        bool has_volatile_lines = !is_graphics && isa_has_opcode(target, OP_BUFFER_WBINVL1_VOL);
        emit(rewriter, has_volatile_lines ? OP_BUFFER_WBINVL1_VOL : OP_BUFFER_WBINVL1);
    }
}

static void expand_fence(Rewriter *rewriter, MemoryInfo memory)
{
    Synchronisation sync = {.scope = memory.scope & SCOPE_MASK,
                            .ordered = REACHES_SHARED,
                            .crosses_spaces = !(memory.scope & SCOPE_ONE_ADDRESS_SPACE)};
    if (memory.scope & SCOPE_SKIP_GLOBAL)
        sync.ordered = REACHES_LOCAL;
    if (memory.scope & SCOPE_SKIP_LOCAL)
        sync.ordered &= REACHES_GLOBAL;
    if (ordering_releases(memory.ordering))
        emit_release(rewriter, sync);
    else
        emit_waits(rewriter, sync, sync.ordered, DRAIN_LOADS | DRAIN_STORES, false);
    if (ordering_acquires(memory.ordering))
        emit_invalidates(rewriter, sync);
}

static unsigned spaces_of(const CodeInst *access)
{
    if (access->memory.reaches)
        return access->memory.reaches;
    switch (isa_format(access->inst.opcode)) {
    case FORMAT_DS:
        return access->inst.modifiers.flags & MODIFIER_GDS ? REACHES_REGION : REACHES_LOCAL;
    case FORMAT_FLAT:
        return REACHES_GLOBAL | REACHES_LOCAL | REACHES_PRIVATE;
    case FORMAT_SCRATCH:
        return REACHES_PRIVATE;
    default:
        return REACHES_GLOBAL;
    }
}

/* No thread outside the scope of the widest address space can see the access. */
static Synchronisation synchronisation_of(const CodeInst *access)
{
    unsigned spaces = spaces_of(access);
    MemoryScope widest = spaces & REACHES_GLOBAL   ? SCOPE_SYSTEM
                         : spaces & REACHES_REGION ? SCOPE_AGENT
                         : spaces & REACHES_LOCAL  ? SCOPE_WORKGROUP
                                                   : SCOPE_THREAD;
    bool is_one_space = access->memory.scope & SCOPE_ONE_ADDRESS_SPACE;
    return (Synchronisation){.scope = MIN((MemoryScope)(access->memory.scope & SCOPE_MASK), widest),
                             .accessed = spaces,
                             .ordered = is_one_space ? spaces : REACHES_SHARED,
                             .crosses_spaces = !is_one_space};
}

static void set_atomic_cache_bits(const Target *target, Inst *inst, MemoryScope scope,
                                  uint32_t traits)
{
    Modifiers *modifiers = &inst->modifiers;
    if (target_has(target, FEATURE_TEMPORAL_HINTS))
        modifiers->scope = MAX(modifiers->scope, cache_scope(target, scope));
    else if (target_has(target, FEATURE_SCOPE_BITS) && traits == (TRAIT_LOADS | TRAIT_STORES))
        modifiers->flags |= scope == SCOPE_SYSTEM ? MODIFIER_SCC : 0;
    else if (target_has(target, FEATURE_SCOPE_BITS))
        modifiers->flags |= scope_bits(scope);
    else if (traits == TRAIT_LOADS && spans_caches(target, scope))
        modifiers->flags |=
            MODIFIER_GLC |
            (target_has(target, FEATURE_DLC_BYPASSES_L1) && scope >= SCOPE_AGENT ? MODIFIER_DLC
                                                                                 : 0);
}

static bool is_scalar_prefetch(const Target *target, const Inst *inst)
{
    return unit_of(inst) == UNIT_SMEM && isa_signature(target, inst->opcode)->rules & RULE_PREFETCH;
}

/* A fault in an earlier access would replay this one too, which must happen only once.  AMD's CDNA5
 * manual asks for the same wait before a scalar prefetch. */
static void keep_from_replay(Rewriter *rewriter, const Inst *inst)
{
    const Target *target = rewriter->code->target;
    if (target_has(target, FEATURE_ASYNC_COUNTERS) &&
        (unit_of(inst) == UNIT_VMEM || is_scalar_prefetch(target, inst)))
        emit_drain(rewriter, DRAIN_TRANSLATIONS);
}

static void expand_atomic(Rewriter *rewriter, CodeInst *access, uint32_t traits)
{
    Inst *inst = &access->inst;
    MemoryOrdering ordering = access->memory.ordering;
    Synchronisation sync = synchronisation_of(access);
    if (unit_of(inst) == UNIT_VMEM)
        set_atomic_cache_bits(rewriter->code->target, inst, sync.scope, traits);
    if (ordering_releases(ordering) && traits & TRAIT_STORES)
        emit_release(rewriter, sync);
    else if (ordering == ORDERING_SEQUENTIAL)
        emit_waits(rewriter, sync, sync.ordered, DRAIN_VECTOR_MEMORY, true);
    if (traits & TRAIT_STORES)
        keep_from_replay(rewriter, inst);
    rewrite_emit(rewriter, access);
    if (ordering_acquires(ordering) && traits & TRAIT_LOADS) {
        bool returns = is_register(&inst->operands[SLOT_DST]);
        emit_waits(rewriter, sync, sync.accessed, returns ? DRAIN_LOADS : DRAIN_STORES,
                   ordering_releases(ordering));
        emit_invalidates(rewriter, sync);
    }
}

static void make_nontemporal(const Target *target, Modifiers *modifiers, bool is_load)
{
    if (target_has(target, FEATURE_TEMPORAL_HINTS))
        modifiers->temporal_hint = HINT_NONTEMPORAL;
    else if (target_has(target, FEATURE_SCOPE_BITS))
        modifiers->flags |= MODIFIER_SLC;
    else
        modifiers->flags |=
            MODIFIER_SLC |
            (is_load && target_has(target, FEATURE_SLC_STREAMS_LOADS) ? 0 : MODIFIER_GLC) |
            (target_has(target, FEATURE_DLC_NO_ALLOCATE) ? MODIFIER_DLC : 0);
}

static void make_volatile(const Target *target, Modifiers *modifiers, bool is_load)
{
    if (target_has(target, FEATURE_TEMPORAL_HINTS))
        modifiers->scope = CACHE_SCOPE_SYSTEM;
    else if (target_has(target, FEATURE_SCOPE_BITS))
        modifiers->flags |= scope_bits(SCOPE_SYSTEM);
    else if (is_load)
        modifiers->flags |= MODIFIER_GLC | (target_has(target, FEATURE_DLC) ? MODIFIER_DLC : 0);
    else if (target_has(target, FEATURE_DLC_NO_ALLOCATE))
        modifiers->flags |= MODIFIER_DLC;
}

/* A load or store in vector memory that is not atomic. */
static void expand_plain(Rewriter *rewriter, CodeInst *access, bool is_load)
{
    const Target *target = rewriter->code->target;
    Modifiers *modifiers = &access->inst.modifiers;
    MemoryInfo memory = access->memory;
    bool has_hints = target_has(target, FEATURE_TEMPORAL_HINTS);
    if (memory.is_last_use && is_load && has_hints)
        modifiers->temporal_hint = HINT_LAST_USE;
    else if (memory.is_nontemporal && (!memory.is_volatile || has_hints))
        make_nontemporal(target, modifiers, is_load);
    if (memory.is_volatile)
        make_volatile(target, modifiers, is_load);
    if (target_has(target, FEATURE_SYSTEM_STORES_OVERTAKE) && !is_load &&
        modifiers->scope == CACHE_SCOPE_SYSTEM)
        emit_drain(rewriter, DRAIN_VECTOR_MEMORY | DRAIN_SCALAR);
    if (memory.is_volatile)
        keep_from_replay(rewriter, &access->inst);
    rewrite_emit(rewriter, access);
    if (memory.is_volatile)
        emit_drain(rewriter, is_load ? DRAIN_LOADS | DRAIN_IMAGES : DRAIN_STORES);
}

static void expand_access(Rewriter *rewriter, CodeInst *access)
{
    Inst *inst = &access->inst;
    uint32_t traits = isa_traits(inst->opcode) & (TRAIT_LOADS | TRAIT_STORES);
    bool is_update = traits == (TRAIT_LOADS | TRAIT_STORES);
    if (is_update && unit_of(inst) != UNIT_DS && is_register(&inst->operands[SLOT_DST])) {
        if (target_has(rewriter->code->target, FEATURE_TEMPORAL_HINTS))
            inst->modifiers.temporal_hint |= HINT_RETURN;
        else
            inst->modifiers.flags |= MODIFIER_GLC;
    }
    if (is_update ? !access->memory.ordering : is_scalar_prefetch(rewriter->code->target, inst))
        keep_from_replay(rewriter, inst);
    if (access->memory.ordering && traits)
        expand_atomic(rewriter, access, traits);
    else if (traits && !is_update && unit_of(inst) == UNIT_VMEM)
        expand_plain(rewriter, access, traits == TRAIT_LOADS);
    else
        rewrite_emit(rewriter, access);
}

static void expand_barrier(Rewriter *rewriter)
{
    if (isa_has_opcode(rewriter->code->target, OP_S_BARRIER)) {
        emit(rewriter, OP_S_BARRIER);
        return;
    }
    emit(rewriter, OP_S_BARRIER_SIGNAL)->operands[SLOT_SRC0] =
        (Operand){.kind = OPERAND_INLINE, .value = INLINE_MINUS_ONE};
    emit(rewriter, OP_S_BARRIER_WAIT)->operands[SLOT_SRC0] = operand_immediate(WORKGROUP_BARRIER);
}

/* AMD's CDNA5 manual wants all addresses translated before a sleep without end. */
static void expand_sleep(Rewriter *rewriter, CodeInst *sleep)
{
    enum { FOREVER = 1 << 15 };
    if (target_has(rewriter->code->target, FEATURE_ASYNC_COUNTERS) &&
        !(sleep->inst.marks & MARK_ASSEMBLY) && sleep->inst.operands[SLOT_SRC0].value & FOREVER)
        emit_drain(rewriter, DRAIN_TRANSLATIONS);
    rewrite_emit(rewriter, sleep);
}

void finish_memory_model(Code *code)
{
    Rewriter rewriter = {.code = code};
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            const Inst *inst = &(*at)->inst;
            IssueUnit unit = unit_of(inst);
            if (inst->opcode == CODE_FENCE)
                expand_fence(&rewriter, (*at)->memory);
            else if (inst->opcode == CODE_BARRIER)
                expand_barrier(&rewriter);
            else if ((unit == UNIT_VMEM || unit == UNIT_DS || unit == UNIT_SMEM) &&
                     !(inst->marks & MARK_ASSEMBLY))
                expand_access(&rewriter, *at);
            else if (inst->opcode == OP_S_SLEEP || inst->opcode == OP_S_MONITOR_SLEEP)
                expand_sleep(&rewriter, *at);
            else
                rewrite_emit(&rewriter, *at);
        }
        rewrite_commit(&rewriter, &block->insts);
    }
}
