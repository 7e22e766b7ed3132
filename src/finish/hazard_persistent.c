/* RDNA's hazards that no number of wait states resolves: each lasts until a certain kind of
 * instruction comes.  The state is made of sets, so that joining paths is a bitwise or.
 *
 * Source: Mesa's README-ISA.md, "Hazards", and llc 22's post-RA-hazard-rec.
 */
#include "finish/hazards.h"

/* Distances in VALU instructions. */
enum { TRANS_USE_REACH = 6, FORWARDING_GAP = 3, FORWARDING_REACH = 5, LDS_DIRECT_REACH = 15 };

enum { INLINE_ZERO = 128 };

/* Which rules a function needs. */
enum {
    NEEDS_RDNA1 = 1 << 0,
    NEEDS_PERMLANE = 1 << 1,
    NEEDS_WMMA = 1 << 2,
    NEEDS_TRANS_USE = 1 << 3,
    NEEDS_FORWARDING = 1 << 4,
    NEEDS_MASK_WRITE = 1 << 5,
    NEEDS_LDS_DIRECT = 1 << 6,
};

enum { ACCESS_LDS = 1, ACCESS_VMEM = 2 };

typedef uint64_t VgprSet __attribute__((vector_size(32), aligned(8)));

/* The members from `trans_results` on are kept only if a rule needs them.  Arrays are indexed by
 * age in VALU instructions. */
typedef struct {
    ScalarSet read_by_vmem, read_by_smem, read_as_mask;
    bool follows_cmpx, is_exec_read_by_scalar;
    uint8_t latest_access, access_before_branch; /* ACCESS_* */
    uint16_t trans_ages;                         /* a bit each */
    VgprSet wmma_result;

    /* Results of the latest transcendental instruction, and of the one before it. */
    VgprSet trans_results[2][TRANS_USE_REACH];

    VgprSet results[FORWARDING_REACH];
    VgprSet results_before_exec_write[FORWARDING_GAP];
    /* For the result of each age: results shortly before it, with a write of exec in between. */
    VgprSet split_from[FORWARDING_REACH];

    VgprSet used_by_memory;
    VgprSet used_by_valu[LDS_DIRECT_REACH];
} State;

typedef struct {
    Dataflow flow;
    const Target *target;
    unsigned needs;
    size_t state_size;
    State state;
} Fixer;

static void add_vgprs(VgprSet *set, const Ranges *ranges)
{
    vec_each (range, ranges) {
        for (unsigned i = 0; range->first >= REG_VGPR0 && i < range->size; i++) {
            unsigned index = (range->first + i) % 256;
            (*set)[index / 64] |= UINT64_C(1) << index % 64;
        }
    }
}

static bool meets(const VgprSet *a, const VgprSet *b)
{
    VgprSet common = *a & *b;
    return common[0] | common[1] | common[2] | common[3];
}

static bool holds_operand(const VgprSet *set, const Inst *inst, Slot slot)
{
    VgprSet operand = {0};
    add_vgprs(&operand, &(Ranges){1, {range_of(inst, slot)}});
    return meets(set, &operand);
}

static void grow_older(VgprSet *sets, size_t count)
{
    memmove(sets + 1, sets, (count - 1) * sizeof *sets);
    sets[0] = (VgprSet){0};
}

/* An instruction with its registers. */
typedef struct {
    Inst *inst;
    IssueUnit unit;
    Access access;
    VgprSet sources, results;
} Subject;

static void describe(const Fixer *fixer, CodeInst *const *at, Subject *subject)
{
    subject->inst = &(*at)->inst;
    subject->unit = unit_of(subject->inst);
    subject->sources = subject->results = (VgprSet){0};
    find_access(fixer->target, at, &subject->access);
    add_vgprs(&subject->sources, &subject->access.reads);
    add_vgprs(&subject->results, &subject->access.writes);
}

static bool has_exec(const Ranges *ranges)
{
    return any_overlaps(ranges, (RegisterRange){REG_EXEC, 2, 0});
}

static bool is_permlane(Opcode opcode)
{
    return opcode == OP_V_PERMLANE16_B32 || opcode == OP_V_PERMLANEX16_B32 ||
           opcode == OP_V_PERMLANE64_B32 || opcode == OP_V_PERMLANE16_VAR_B32 ||
           opcode == OP_V_PERMLANEX16_VAR_B32 || opcode == OP_V_PERMLANE_BCAST_B32 ||
           opcode == OP_V_PERMLANE_UP_B32 || opcode == OP_V_PERMLANE_DOWN_B32 ||
           opcode == OP_V_PERMLANE_XOR_B32 || opcode == OP_V_PERMLANE_IDX_GEN_B32 ||
           opcode == OP_V_PERMLANE16_SWAP_B32;
}

static bool drains_everything(const Inst *inst)
{
    return inst->opcode == OP_S_WAITCNT && inst->operands[SLOT_SRC0].value == 0;
}

static bool drains_counter(const Target *target, const Inst *inst, Counter counter)
{
    WaitCounts wait;
    return isa_read_wait(target, inst, &wait) && wait.counts[counter] == 0;
}

static unsigned access_kind(const Subject *subject)
{
    if (subject->unit == UNIT_VMEM)
        return isa_format(subject->inst->opcode) == FORMAT_FLAT ? 0 : ACCESS_VMEM;
    return subject->unit == UNIT_DS ? ACCESS_LDS : 0;
}

static void note_rdna1(Fixer *fixer, const Subject *subject)
{
    State *state = &fixer->state;
    const Inst *inst = subject->inst;
    ScalarSet reads = scalar_set_of_all(&subject->access.reads);
    if (subject->unit == UNIT_VALU || drains_everything(inst) ||
        depctr_drains(inst, DEPCTR_VM_VSRC))
        state->read_by_vmem = 0;
    if (subject->unit == UNIT_VMEM || subject->unit == UNIT_DS)
        state->read_by_vmem |= reads;

    bool has_effect = isa_format(inst->opcode) != FORMAT_SOPP && inst->opcode != OP_S_VERSION &&
                      inst->opcode != OP_S_SETVSKIP &&
                      !isa_read_wait(fixer->target, inst, &(WaitCounts){0});
    if (subject->unit == UNIT_SALU &&
        (has_effect || drains_counter(fixer->target, inst, COUNTER_DS)))
        state->read_by_smem = 0;
    if (subject->unit == UNIT_SMEM)
        state->read_by_smem |= reads;

    if (subject->unit == UNIT_VALU ? scalar_set_of_all(&subject->access.writes) != 0
                                   : depctr_drains(inst, DEPCTR_SA_SDST))
        state->is_exec_read_by_scalar = false;
    if (subject->unit != UNIT_VALU && has_exec(&subject->access.reads))
        state->is_exec_read_by_scalar = true;

    if (access_kind(subject) || drains_counter(fixer->target, inst, COUNTER_STORE)) {
        state->latest_access = access_kind(subject);
        state->access_before_branch = 0;
    } else if (isa_traits(inst->opcode) & TRAIT_BRANCH) {
        state->access_before_branch |= state->latest_access;
    }
}

static void note_trans_use(State *state, const Subject *subject)
{
    grow_older(state->trans_results[0], TRANS_USE_REACH);
    grow_older(state->trans_results[1], TRANS_USE_REACH);
    if (isa_traits(subject->inst->opcode) & TRAIT_TRANSCENDENTAL) {
        memcpy(state->trans_results[1], state->trans_results[0], sizeof state->trans_results[0]);
        memset(state->trans_results[0], 0, sizeof state->trans_results[0]);
        state->trans_results[0][0] = subject->results;
    }
}

static void note_forwarding(State *state, const Subject *subject)
{
    grow_older(state->split_from, FORWARDING_REACH);
    for (unsigned age = 0; age < FORWARDING_GAP; age++)
        state->split_from[0] |= state->results_before_exec_write[age] & ~subject->results;
    grow_older(state->results_before_exec_write, FORWARDING_GAP);
    grow_older(state->results, COUNT_OF(state->results));
    state->results[0] = subject->results;
}

static void note_valu(Fixer *fixer, const Subject *subject)
{
    State *state = &fixer->state;
    const Inst *inst = subject->inst;
    uint32_t traits = isa_traits(inst->opcode);
    if (inst->opcode != OP_V_NOP)
        state->follows_cmpx =
            isa_format(inst->opcode) == FORMAT_VOPC && has_exec(&subject->access.writes);
    /* wmma-coexecution keeps a longer distance, and tells v256 from v0. */
    bool is_unguarded =
        traits & TRAIT_WMMA && !isa_wmma_shadow(fixer->target, inst->opcode, &inst->modifiers);
    state->wmma_result = is_unguarded ? subject->results : (VgprSet){0};
    if (fixer->needs & NEEDS_TRANS_USE && (state->trans_ages || traits & TRAIT_TRANSCENDENTAL))
        note_trans_use(state, subject);
    state->trans_ages =
        (state->trans_ages << 1 | !!(traits & TRAIT_TRANSCENDENTAL)) & low_mask(LDS_DIRECT_REACH);
    if (fixer->needs & NEEDS_FORWARDING)
        note_forwarding(state, subject);
    if (fixer->needs & NEEDS_MASK_WRITE) {
        if (isa_operand_type(inst->opcode, SLOT_SRC2) == DATA_MASK)
            state->read_as_mask |= scalar_set_of(range_of(inst, SLOT_SRC2));
        if (traits & TRAIT_READS_VCC)
            state->read_as_mask |= scalar_set_of((RegisterRange){REG_VCC, 2, 0});
    }
    if (fixer->needs & NEEDS_LDS_DIRECT) {
        grow_older(state->used_by_valu, LDS_DIRECT_REACH);
        state->used_by_valu[0] = subject->sources | subject->results;
    }
}

/* Every earlier vector result has been written. */
static void forget_valu_results(Fixer *fixer)
{
    State *state = &fixer->state;
    if (fixer->needs & NEEDS_TRANS_USE && state->trans_ages)
        memset(state->trans_results, 0, sizeof state->trans_results);
    state->trans_ages = 0;
    if (fixer->needs & NEEDS_FORWARDING) {
        memset(state->results, 0, sizeof state->results);
        memset(state->results_before_exec_write, 0, sizeof state->results_before_exec_write);
        memset(state->split_from, 0, sizeof state->split_from);
    }
    if (fixer->needs & NEEDS_LDS_DIRECT)
        memset(state->used_by_valu, 0, sizeof state->used_by_valu);
}

static void note(Fixer *fixer, const Subject *subject)
{
    State *state = &fixer->state;
    const Inst *inst = subject->inst;
    IssueUnit unit = subject->unit;
    if (fixer->needs & NEEDS_RDNA1)
        note_rdna1(fixer, subject);
    if (unit == UNIT_VALU)
        note_valu(fixer, subject);
    else if (unit_sends_vgprs(unit) || depctr_drains(inst, DEPCTR_VA_VDST))
        forget_valu_results(fixer);
    if (fixer->needs & NEEDS_FORWARDING && has_exec(&subject->access.writes)) {
        for (unsigned age = unit == UNIT_VALU; age < FORWARDING_GAP; age++)
            state->results_before_exec_write[age] |= state->results[age];
    }
    if (!(fixer->needs & NEEDS_LDS_DIRECT))
        return;
    if (unit == UNIT_VMEM || unit == UNIT_DS)
        state->used_by_memory |= subject->sources | subject->results;
    else if (unit == UNIT_VALU || unit == UNIT_EXPORT || drains_everything(inst) ||
             depctr_drains(inst, DEPCTR_VM_VSRC) ||
             (unit == UNIT_LDSDIR && target_has(fixer->target, FEATURE_LDS_DIRECT_WAIT_VSRC) &&
              !inst->modifiers.wait_other))
        state->used_by_memory = (VgprSet){0};
}

static void note_last_emitted(Fixer *fixer)
{
    Subject subject;
    describe(fixer, &vec_last(&fixer->flow.rewriter.out), &subject);
    note(fixer, &subject);
}

static void emit_fix(Fixer *fixer, CodeInst *fix)
{
    rewrite_emit(&fixer->flow.rewriter, fix);
    note_last_emitted(fixer);
}

static void emit_wait(Fixer *fixer, unsigned counters)
{
    emit_depctr(&fixer->flow.rewriter, counters);
    note_last_emitted(fixer);
}

static void fix_rdna1(Fixer *fixer, const Subject *subject)
{
    const Code *code = fixer->flow.rewriter.code;
    const State *state = &fixer->state;
    ScalarSet writes = scalar_set_of_all(&subject->access.writes);
    /* vmem-then-sgpr-write */
    if ((subject->unit == UNIT_SALU || subject->unit == UNIT_SMEM) && writes & state->read_by_vmem)
        emit_wait(fixer, DEPCTR_VM_VSRC);
    /* smem-then-valu-sgpr-write */
    if (subject->unit == UNIT_VALU && writes & state->read_by_smem)
        emit_fix(fixer, new_move(code, OP_S_MOV_B32, operand_register(REG_NULL, 1),
                                 (Operand){.kind = OPERAND_INLINE, .value = INLINE_ZERO}));
    /* exec-read-then-cmpx */
    if (subject->unit == UNIT_VALU && state->is_exec_read_by_scalar &&
        has_exec(&subject->access.writes))
        emit_wait(fixer, DEPCTR_SA_SDST);
    /* lds-branch-vmem */
    if (access_kind(subject) && state->access_before_branch & ~access_kind(subject))
        emit_fix(fixer, new_wait_with_null(code, OP_S_WAITCNT_VSCNT, 0));
}

/* trans-use */
static bool uses_trans_result(const State *state, const VgprSet *sources)
{
    VgprSet results = {0};
    for (unsigned age = 0; age < TRANS_USE_REACH; age++)
        results |= state->trans_results[0][age] | state->trans_results[1][age];
    return meets(&results, sources);
}

/* partial-forwarding */
static bool mixes_forwarded_results(const State *state, const VgprSet *sources)
{
    for (unsigned age = 0; age < FORWARDING_REACH; age++) {
        if (meets(&state->results[age], sources) && meets(&state->split_from[age], sources))
            return true;
    }
    return false;
}

/* wmma-then-wmma */
static bool multiplies_wmma_result(const Fixer *fixer, const Inst *inst)
{
    const VgprSet *result = &fixer->state.wmma_result;
    bool has_index = isa_signature(fixer->target, inst->opcode)->rules & RULE_SPARSE;
    return holds_operand(result, inst, SLOT_SRC0) || holds_operand(result, inst, SLOT_SRC1) ||
           (has_index && holds_operand(result, inst, SLOT_SRC2));
}

static void fix_valu(Fixer *fixer, const Subject *subject)
{
    const Code *code = fixer->flow.rewriter.code;
    const State *state = &fixer->state;
    const Inst *inst = subject->inst;
    if ((fixer->needs & NEEDS_TRANS_USE && state->trans_ages &&
         uses_trans_result(state, &subject->sources)) ||
        (fixer->needs & NEEDS_FORWARDING && mixes_forwarded_results(state, &subject->sources)))
        emit_wait(fixer, DEPCTR_VA_VDST);
    /* cmpx-then-permlane: a v_nop would be discarded before it counted. */
    if (state->follows_cmpx && is_permlane(inst->opcode) &&
        target_has(fixer->target, FEATURE_CMPX_PERMLANE_HAZARD)) {
        Operand source = operand_register(inst->operands[SLOT_SRC0].value, 1);
        emit_fix(fixer, new_move(code, OP_V_MOV_B32, source, source));
    }
    if (isa_traits(inst->opcode) & TRAIT_WMMA && multiplies_wmma_result(fixer, inst))
        emit_fix(fixer, code_new_inst(code, OP_V_NOP));
}

/* valu-then-lds-direct, memory-then-lds-direct.  A transcendental instruction finishes out of
 * order, so with one in the way no count but 0 is safe. */
static void fix_lds_direct(Fixer *fixer, const Subject *subject)
{
    const State *state = &fixer->state;
    Modifiers *modifiers = &subject->inst->modifiers;
    unsigned age = 0;
    while (age < LDS_DIRECT_REACH && !meets(&state->used_by_valu[age], &subject->results))
        age++;
    if (state->trans_ages & low_mask(age + 1))
        age = 0;
    modifiers->wait_valu =
        subject->inst->marks & MARK_ASSEMBLY ? MIN(modifiers->wait_valu, age) : age;
    if (!meets(&state->used_by_memory, &subject->results))
        return;
    if (target_has(fixer->target, FEATURE_LDS_DIRECT_WAIT_VSRC))
        modifiers->wait_other = 0;
    else
        emit_wait(fixer, DEPCTR_VM_VSRC);
}

/* mask-then-write: the wait follows the write. */
static unsigned counters_after_mask_write(State *state, const Subject *subject)
{
    ScalarSet writes = scalar_set_of_all(&subject->access.writes) & (((ScalarSet)1 << REG_M0) - 1);
    bool is_hazard = writes & state->read_as_mask;
    state->read_as_mask &= ~writes;
    if (!is_hazard || subject->unit == UNIT_SMEM)
        return 0;
    if (subject->unit == UNIT_SALU)
        return DEPCTR_SA_SDST;
    return writes >> REG_VCC & 3 ? DEPCTR_VA_VCC : DEPCTR_VA_SDST;
}

static void step(Dataflow *flow, CodeInst *const *at)
{
    Fixer *fixer = (Fixer *)flow;
    if (unit_of(&(*at)->inst) == UNIT_NONE) {
        rewrite_keep(&flow->rewriter, at);
        return;
    }
    Subject subject;
    describe(fixer, at, &subject);
    if (fixer->needs & NEEDS_RDNA1)
        fix_rdna1(fixer, &subject);
    if (subject.unit == UNIT_VALU)
        fix_valu(fixer, &subject);
    else if (subject.unit == UNIT_LDSDIR)
        fix_lds_direct(fixer, &subject);
    rewrite_keep(&flow->rewriter, at);
    unsigned counters =
        fixer->needs & NEEDS_MASK_WRITE ? counters_after_mask_write(&fixer->state, &subject) : 0;
    note(fixer, &subject);
    if (counters)
        emit_wait(fixer, counters);
}

static void enter(Dataflow *flow, const void *saved)
{
    Fixer *fixer = (Fixer *)flow;
    memcpy(&fixer->state, saved, fixer->state_size);
}

static bool merge(Dataflow *flow, void **saved)
{
    Fixer *fixer = (Fixer *)flow;
    return merge_bits(flow, saved, &fixer->state, fixer->state_size);
}

static unsigned needs_of_target(const Target *target)
{
    bool is_wave64 = target->wave_size == 64;
    return (target_has(target, FEATURE_RDNA1_HAZARDS) ? NEEDS_RDNA1 : 0) |
           (target_has(target, FEATURE_CMPX_PERMLANE_HAZARD) ? NEEDS_PERMLANE : 0) |
           (target_has(target, FEATURE_WMMA_HAZARD) ? NEEDS_WMMA : 0) |
           (target_has(target, FEATURE_TRANS_USE_HAZARD) ? NEEDS_TRANS_USE : 0) |
           (is_wave64 && target_has(target, FEATURE_PARTIAL_FORWARDING_HAZARD) ? NEEDS_FORWARDING
                                                                               : 0) |
           (is_wave64 && target_has(target, FEATURE_MASK_WRITE_HAZARD) ? NEEDS_MASK_WRITE : 0) |
           (isa_has_opcode(target, OP_LDS_PARAM_LOAD) ? NEEDS_LDS_DIRECT : 0);
}

/* The target's rules, less those about instructions that the function lacks. */
static unsigned find_needs(const Code *code)
{
    unsigned possible = needs_of_target(code->target);
    if (!possible)
        return 0;
    unsigned needs = NEEDS_RDNA1 | NEEDS_FORWARDING | NEEDS_MASK_WRITE;
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            const Inst *inst = &(*at)->inst;
            uint32_t traits = unit_of(inst) == UNIT_VALU ? isa_traits(inst->opcode) : 0;
            needs |= (is_permlane(inst->opcode) ? NEEDS_PERMLANE : 0) |
                     (traits & TRAIT_WMMA ? NEEDS_WMMA : 0) |
                     (traits & TRAIT_TRANSCENDENTAL ? NEEDS_TRANS_USE : 0) |
                     (unit_of(inst) == UNIT_LDSDIR ? NEEDS_LDS_DIRECT : 0);
        }
    }
    return needs & possible;
}

void fix_persistent_hazards(Code *code)
{
    unsigned needs = find_needs(code);
    if (!needs)
        return;
    Fixer fixer = {.flow = {{.code = code}, 0, enter, step, NULL, merge},
                   .target = code->target,
                   .needs = needs};
    fixer.state_size = needs & NEEDS_LDS_DIRECT   ? sizeof(State)
                       : needs & NEEDS_FORWARDING ? offsetof(State, used_by_memory)
                       : needs & NEEDS_TRANS_USE  ? offsetof(State, results)
                                                  : offsetof(State, trans_results);
    rewrite_forward(&fixer.flow);
}
