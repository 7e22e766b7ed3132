/* sgpr-read-by-valu: once a vector instruction has read an SGPR pair on GFX12, a later write to it
 * is no longer interlocked with the next read, which must wait with s_wait_alu.
 *
 * Source: Mesa's README-ISA.md ("VALUReadSGPRHazard") and llc 22's amdgpu-wait-sgpr-hazards.
 */
#include "finish/finish.h"
#include "finish/hazards.h"

typedef struct {
    ScalarSet exposed; /* whole pairs that a vector instruction has read */
    ScalarSet scalar_written, vector_written;
} State;

typedef struct {
    Dataflow flow;
    State state;
} Tracker;

#define VCC_SET ((ScalarSet)3 << REG_VCC)
/* Not m0, null or exec. */
#define TRACKED_SET (((ScalarSet)1 << REG_M0) - 1)

static ScalarSet whole_pairs(ScalarSet set)
{
    const ScalarSet even = ~(ScalarSet)0 / 3;
    return ((set | set >> 1) & even) * 3;
}

static void apply_wait(State *state, const Inst *wait)
{
    if (depctr_drains(wait, DEPCTR_SA_SDST))
        state->scalar_written = 0;
    if (depctr_drains(wait, DEPCTR_VA_SDST))
        state->vector_written &= VCC_SET;
    if (depctr_drains(wait, DEPCTR_VA_VCC))
        state->vector_written &= ~VCC_SET;
}

static void wait_for(Tracker *tracker, ScalarSet reads)
{
    State *state = &tracker->state;
    unsigned counters = (state->scalar_written & reads ? DEPCTR_SA_SDST : 0) |
                        (state->vector_written & reads & ~VCC_SET ? DEPCTR_VA_SDST : 0) |
                        (state->vector_written & reads & VCC_SET ? DEPCTR_VA_VCC : 0);
    if (counters)
        apply_wait(state, emit_depctr(&tracker->flow.rewriter, counters));
}

static void find_operands(const Inst *inst, ScalarSet *reads, ScalarSet *writes)
{
    uint32_t traits = isa_traits(inst->opcode);
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC2; slot++) {
        if (!is_scalar(&inst->operands[slot]))
            continue;
        ScalarSet set = scalar_set_of(range_of(inst, slot)) & TRACKED_SET;
        *(slot < SLOT_SRC0 ? writes : reads) |= set;
        if (slot == SLOT_DST && traits & TRAIT_ACCUMULATES)
            *reads |= set;
    }
    if (traits & TRAIT_READS_VCC)
        *reads |= VCC_SET;
}

static void step_alu(Tracker *tracker, CodeInst *const *at, bool is_vector_alu)
{
    State *state = &tracker->state;
    const Inst *inst = &(*at)->inst;
    ScalarSet reads = 0;
    ScalarSet writes = 0;
    find_operands(inst, &reads, &writes);
    if (inst->encoding == ENCODING_DUAL_X)
        find_operands(&at[1]->inst, &reads, &writes);
    if (!(reads | writes))
        return;
    /* vcc counts as one register. */
    reads |= reads & VCC_SET ? VCC_SET : 0;

    /* The other side of a jump cannot see what is pending, and may have read any SGPR. */
    if (inst->opcode == OP_S_SETPC_B64 || inst->opcode == OP_S_SWAPPC_B64) {
        wait_for(tracker, TRACKED_SET);
        state->exposed = TRACKED_SET;
    }
    /* A scalar read waits by itself for the vector results. */
    if (!is_vector_alu && reads & state->exposed & ~VCC_SET)
        state->vector_written &= VCC_SET;
    if (!is_vector_alu && reads & VCC_SET)
        state->vector_written &= ~VCC_SET;
    wait_for(tracker, reads);
    if (is_vector_alu)
        state->exposed |= whole_pairs(reads);

    state->scalar_written &= ~(writes & VCC_SET);
    state->vector_written &= ~(writes & VCC_SET);
    *(is_vector_alu ? &state->vector_written : &state->scalar_written) |= writes & state->exposed;
}

static void step(Dataflow *flow, CodeInst *const *at)
{
    Tracker *tracker = (Tracker *)flow;
    const Inst *inst = &(*at)->inst;
    IssueUnit unit = unit_of(inst);
    if (inst->opcode == OP_S_WAITCNT_DEPCTR)
        apply_wait(&tracker->state, inst);
    else if (unit == UNIT_VALU || unit == UNIT_SALU)
        step_alu(tracker, at, unit == UNIT_VALU);
    else if (inst->opcode == CODE_END_OF_PART)
        wait_for(tracker, TRACKED_SET);
    else if (unit == UNIT_SMEM || opcode_in(inst->opcode, FORMATS_WITH_DESCRIPTOR))
        tracker->state.scalar_written = tracker->state.vector_written = 0;
    rewrite_keep(&flow->rewriter, at);
}

static void enter(Dataflow *flow, const void *saved)
{
    memcpy(&((Tracker *)flow)->state, saved, sizeof(State));
}

static bool merge(Dataflow *flow, void **saved)
{
    return merge_bits(flow, saved, &((Tracker *)flow)->state, sizeof(State));
}

void finish_sgpr_hazards(Code *code)
{
    if (!target_has(code->target, FEATURE_VALU_READ_SGPR_HAZARD))
        return;
    Tracker tracker = {.flow = {{.code = code}, 0, enter, step, NULL, merge},
                       .state.exposed = code->is_entry ? 0 : TRACKED_SET};
    rewrite_forward(&tracker.flow);
}
