/* Estimates how long finished code takes, so that -O3 can choose between versions of a function.
 *
 * Blocks are run once, in their order, and each counts eight times for every loop around it.
 * Times are the machine model's, in issue slots.
 */
#include "finish/finish.h"
#include "finish/units.h"
#include "isa/machine_model.h"

enum { TRIPS = 8, DEEPEST_LOOP = 6, TRACKED = 64 };

typedef struct {
    const Target *target;
    uint64_t now, busy;
    uint64_t pipe_free[EXECUTION_PIPE_COUNT];
    uint64_t ready[REG_COUNT];
    uint64_t done[COUNTER_COUNT][TRACKED];
    uint32_t issued[COUNTER_COUNT];
} Clock;

static void wait_for(Clock *clock, WaitCounts wait)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        uint32_t left = wait.counts[counter], issued = clock->issued[counter];
        if (left < issued && left < TRACKED)
            clock->now = MAX(clock->now, clock->done[counter][(issued - left) % TRACKED]);
    }
}

static Counter counter_of(const Target *target, const Inst *inst)
{
    if (unit_of(inst) == UNIT_VMEM) {
        bool only_stores = !is_register(&inst->operands[SLOT_DST]);
        return only_stores && target_has(target, FEATURE_STORE_COUNTER) ? COUNTER_STORE
                                                                        : COUNTER_LOAD;
    }
    return unit_of(inst) == UNIT_SMEM && target_has(target, FEATURE_SPLIT_COUNTERS) ? COUNTER_SCALAR
                                                                                    : COUNTER_DS;
}

static void await_operand(Clock *clock, const Inst *inst, unsigned slot)
{
    RegisterRange range = range_of(inst, slot);
    for (unsigned i = 0; i < range.size; i++)
        clock->now = MAX(clock->now, clock->ready[range.first + i]);
}

static void start_access(Clock *clock, const Inst *inst)
{
    await_operand(clock, inst, SLOT_ADDRESS);
    await_operand(clock, inst, SLOT_DATA);
    await_operand(clock, inst, SLOT_BASE);
    Counter counter = counter_of(clock->target, inst);
    uint64_t *done = clock->done[counter], previous = done[clock->issued[counter]++ % TRACKED];
    unsigned dwords = MAX(inst->operands[SLOT_DST].size, inst->operands[SLOT_DATA].size);
    InstTiming timing = isa_timing(clock->target, inst->opcode, &inst->modifiers, dwords);
    done[clock->issued[counter] % TRACKED] =
        MAX(clock->now + timing.latency, previous + timing.busy);
}

static void compute(Clock *clock, const Inst *inst)
{
    uint32_t traits = isa_traits(inst->opcode);
    bool is_matrix = traits & (TRAIT_MFMA | TRAIT_WMMA);
    for (unsigned slot = traits & TRAIT_ACCUMULATES ? SLOT_DST : SLOT_SRC0; slot <= SLOT_SRC2;
         slot++) {
        if (!(is_matrix && slot == SLOT_SRC2))
            await_operand(clock, inst, slot);
    }
    InstTiming timing = isa_timing(clock->target, inst->opcode, &inst->modifiers, 0);
    uint64_t start = MAX(clock->now, clock->pipe_free[timing.pipe]);
    clock->busy += start - clock->now;
    clock->now = start;
    clock->pipe_free[timing.pipe] = start + timing.busy;
    RegisterRange result = range_of(inst, SLOT_DST);
    for (unsigned i = 0; i < result.size; i++)
        clock->ready[result.first + i] = start + timing.latency;
}

static void step(Clock *clock, const Inst *inst)
{
    WaitCounts wait;
    IssueUnit unit = unit_of(inst);
    if (unit == UNIT_SMEM || unit == UNIT_DS || unit == UNIT_VMEM)
        start_access(clock, inst);
    else if (unit == UNIT_SALU && isa_read_wait(clock->target, inst, &wait))
        wait_for(clock, wait);
    else if (unit == UNIT_VALU || unit == UNIT_SALU)
        compute(clock, inst);

    unsigned slots = inst->opcode == OP_S_NOP ? (inst->operands[SLOT_SRC0].value & 15) + 1 : 1;
    if (inst->opcode != OP_S_DELAY_ALU && inst->encoding != ENCODING_DUAL_Y) {
        clock->now += slots;
        clock->busy += slots;
    }
}

Estimate finish_estimate(const Code *code)
{
    Clock *clock = arena_new(&code->job->arena, Clock);
    clock->target = code->target;

    Estimate estimate = {0};
    vec_each (block, &code->blocks) {
        uint64_t start = clock->now, busy = clock->busy, weight = 1;
        for (uint32_t depth = 0; depth < MIN(block->loop_depth, DEEPEST_LOOP); depth++)
            weight *= TRIPS;
        vec_each (at, &block->insts)
            step(clock, &(*at)->inst);
        estimate.alone += weight * (clock->now - start);
        estimate.busy += weight * (clock->busy - busy);
    }
    return estimate;
}
