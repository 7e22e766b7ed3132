/* Saves issue slots that would go to waits and to s_nop.
 *
 * A wait for LDS also covers the later reads that have arrived by then, whose own waits can go.
 * That is always safe: the counter is at most the count of one wait, plus what has issued since.
 *
 * Needs the waits, and must precede the hazards.
 */
#include "finish/finish.h"
#include "finish/units.h"
#include "isa/machine_model.h"

enum { TRACKED = 64 };

typedef struct {
    const Target *target;
    uint32_t now, pipe_free[EXECUTION_PIPE_COUNT];
    uint32_t issued, arrivals[TRACKED]; /* of the block's LDS accesses */
    Inst *last_wait;                    /* or NULL, if another user of the counter has followed */
    uint32_t time_of_wait, issued_before_wait;
} Clock;

static void tighten(const Target *target, Inst *wait, unsigned count)
{
    WaitCounts counts;
    isa_read_wait(target, wait, &counts);
    counts.counts[COUNTER_DS] = MIN(counts.counts[COUNTER_DS], count);
    wait->operands[SLOT_SRC0].value = wait->opcode == OP_S_WAITCNT
                                          ? isa_waitcnt_immediate(target, counts)
                                          : counts.counts[COUNTER_DS];
}

static bool is_only_for_lds(WaitCounts wait)
{
    return wait.counts[COUNTER_LOAD] == NO_WAIT && wait.counts[COUNTER_EXPORT] == NO_WAIT;
}

/* Advances the clock over a wait.  Returns true if the previous wait was tightened to cover it, so
 * that it can be dropped. */
static bool pass_wait(Clock *clock, Inst *inst)
{
    WaitCounts wait;
    isa_read_wait(clock->target, inst, &wait);
    uint32_t count = wait.counts[COUNTER_DS], since = clock->issued - clock->issued_before_wait;
    if (count == NO_WAIT || count >= clock->issued)
        return false;
    uint32_t arrival = clock->arrivals[(clock->issued - count) % TRACKED];
    if (clock->last_wait && count >= since && arrival <= clock->time_of_wait &&
        is_only_for_lds(wait)) {
        tighten(clock->target, clock->last_wait, count - since);
        return true;
    }
    clock->time_of_wait = clock->now = MAX(clock->now, arrival);
    clock->last_wait = inst;
    clock->issued_before_wait = clock->issued;
    return false;
}

static void pass_inst(Clock *clock, const Inst *inst)
{
    IssueUnit unit = unit_of(inst);
    bool is_plain =
        unit == UNIT_VALU || (unit == UNIT_DS && !(inst->modifiers.flags & MODIFIER_GDS)) ||
        opcode_in(inst->opcode, 1 << FORMAT_SOP2 | 1 << FORMAT_GLOBAL | 1 << FORMAT_MUBUF);
    if (!is_plain || inst->marks & MARK_ASSEMBLY)
        clock->last_wait = NULL;
    clock->now++;
    if (unit != UNIT_DS && !opcode_is_matrix(inst->opcode))
        return;
    unsigned dwords = inst->operands[SLOT_DST].size + inst->operands[SLOT_DATA].size +
                      inst->operands[SLOT_DATA1].size;
    InstTiming timing = isa_timing(clock->target, inst->opcode, &inst->modifiers, dwords);
    uint32_t start = MAX(clock->now, clock->pipe_free[timing.pipe]);
    clock->pipe_free[timing.pipe] = start + timing.busy;
    if (unit == UNIT_DS)
        clock->arrivals[++clock->issued % TRACKED] = start + timing.latency;
    else
        clock->now = start;
}

static bool reaches_m0(const Inst *inst)
{
    for (unsigned slot = SLOT_DST; slot < SLOT_COUNT; slot++) {
        if (is_register(&inst->operands[slot]) && inst->operands[slot].value == REG_M0)
            return true;
    }
    return isa_traits(inst->opcode) & TRAIT_READS_M0;
}

/* A load to LDS needs a wait state after the write of m0.  Swapping that write with the vector
 * instruction before it saves the s_nop. */
static void set_m0_sooner(const Target *target, CodeInst **load)
{
    const Inst *other = &load[-2]->inst, *setter = &load[-1]->inst;
    if (setter->opcode == OP_S_MOV_B32 && setter->operands[SLOT_DST].value == REG_M0 &&
        transfers_lds(target, &(*load)->inst) && unit_of(other) == UNIT_VALU &&
        !reaches_m0(other) && !(other->marks | setter->marks | (*load)->inst.marks) &&
        !is_scalar(&other->operands[SLOT_DST]) && !is_scalar(&other->operands[SLOT_DST2]))
        SWAP(CodeInst *, load[-2], load[-1]);
}

static void save_slots_in(const Target *target, CodeInstVec *insts)
{
    Clock clock = {target};
    uint32_t kept = 0;
    vec_each (at, insts) {
        Inst *inst = &(*at)->inst;
        bool is_wait = inst->opcode == (target_has(target, FEATURE_SPLIT_COUNTERS) ? OP_S_WAIT_DSCNT
                                                                                   : OP_S_WAITCNT);
        if (is_wait && !inst->marks && pass_wait(&clock, inst))
            continue;
        if (!is_wait && (clock.issued || unit_of(inst) == UNIT_DS))
            pass_inst(&clock, inst);
        insts->data[kept++] = *at;
        if (kept > 2 && unit_of(inst) == UNIT_VMEM && target_has(target, FEATURE_M0_ADDRESS_HAZARD))
            set_m0_sooner(target, &insts->data[kept - 1]);
    }
    insts->count = kept;
}

void finish_slots(Code *code)
{
    vec_each (block, &code->blocks)
        save_slots_in(code->target, &block->insts);
}
