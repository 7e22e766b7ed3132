/* Estimates how long finished code takes, so that -O3 can choose between versions of a function.
 *
 * Blocks are run once, in their order, and each counts eight times for every loop around it.
 * Latencies are in issue slots, after llvm-mca's.  The simulator has a model of its own.
 */
#include "finish/finish.h"
#include "finish/units.h"

enum { TRIPS = 8, DEEPEST_LOOP = 6, TRACKED = 64 };

typedef struct {
    uint16_t vector_memory, other_memory, scalar, vector, transcendental, matrix;
} Latencies;

static const Latencies latencies_by_class[LATENCY_CLASS_COUNT] = {
    [LATENCY_CLASS_GCN] = {80, 6, 1, 1, 4, 10},
    [LATENCY_CLASS_CDNA3] = {80, 6, 1, 1, 4, 10},
    [LATENCY_CLASS_RDNA] = {320, 22, 2, 5, 10, 36},
};

typedef struct {
    const Target *target;
    const Latencies *latencies;
    uint64_t now, busy;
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
    uint64_t latency = unit_of(inst) == UNIT_VMEM ? clock->latencies->vector_memory
                                                  : clock->latencies->other_memory;
    unsigned dwords = MAX(inst->operands[SLOT_DST].size, inst->operands[SLOT_DATA].size);
    done[clock->issued[counter] % TRACKED] = MAX(clock->now + latency, previous + dwords);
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
    uint64_t latency = is_matrix                       ? clock->latencies->matrix
                       : unit_of(inst) == UNIT_SALU    ? clock->latencies->scalar
                       : traits & TRAIT_TRANSCENDENTAL ? clock->latencies->transcendental
                                                       : clock->latencies->vector;
    RegisterRange result = range_of(inst, SLOT_DST);
    for (unsigned i = 0; i < result.size; i++)
        clock->ready[result.first + i] = clock->now + latency;
    clock->now += is_matrix ? latency / 2 : 0;
    clock->busy += is_matrix ? latency / 2 : 0;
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
    clock->latencies = &latencies_by_class[code->target->properties.latency_class];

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
