/* The counts in wait instructions. */
#include "isa/isa.h"

static const uint8_t LIMITS[GENERATION_COUNT][COUNTER_COUNT] = {
    [GFX6] = {15, 15, 7},
    [GFX7] = {15, 15, 7},
    [GFX8] = {15, 15, 7},
    [GFX9] = {63, 15, 7},
    [GFX10] = {63, 63, 7, 63},
    [GFX11] = {63, 63, 7, 63},
    [GFX12] = {63, 63, 7, 63, 63, 7, 31},
    [GFX12_5] = {63, 63, 63, 63, 63, 63, 31},
};

unsigned isa_counter_limit(const Target *target, Counter counter)
{
    return LIMITS[target->generation][counter];
}

/* A counter never passes its limit, so waiting for that is no wait. */
static void set_count(const Target *target, WaitCounts *wait, Counter counter, unsigned count)
{
    unsigned limit = isa_counter_limit(target, counter);
    wait->counts[counter] = (count & limit) == limit ? NO_WAIT : count & limit;
}

static void read_waitcnt(const Target *target, unsigned immediate, WaitCounts *wait)
{
    bool repacked = target->generation >= GFX11;
    unsigned loads = repacked ? immediate >> 10 : (immediate & 0xf) | (immediate >> 14 << 4);
    set_count(target, wait, COUNTER_LOAD, loads);
    set_count(target, wait, COUNTER_EXPORT, repacked ? immediate : immediate >> 4);
    set_count(target, wait, COUNTER_DS, repacked ? immediate >> 4 : immediate >> 8);
}

uint16_t isa_waitcnt_immediate(const Target *target, WaitCounts wait)
{
    unsigned loads = MIN(wait.counts[COUNTER_LOAD], isa_counter_limit(target, COUNTER_LOAD));
    unsigned exports = MIN(wait.counts[COUNTER_EXPORT], isa_counter_limit(target, COUNTER_EXPORT));
    unsigned ds = MIN(wait.counts[COUNTER_DS], isa_counter_limit(target, COUNTER_DS));
    if (target->generation >= GFX11)
        return loads << 10 | ds << 4 | exports;
    return loads >> 4 << 14 | ds << 8 | exports << 4 | (loads & 0xf);
}

/* The counter of a wait that names just one, or COUNTER_COUNT. */
static Counter only_counter(Opcode opcode)
{
    switch (opcode) {
    case OP_S_WAITCNT_VMCNT:
    case OP_S_WAIT_LOADCNT:
        return COUNTER_LOAD;
    case OP_S_WAITCNT_LGKMCNT:
    case OP_S_WAIT_DSCNT:
        return COUNTER_DS;
    case OP_S_WAITCNT_EXPCNT:
    case OP_S_WAIT_EXPCNT:
        return COUNTER_EXPORT;
    case OP_S_WAITCNT_VSCNT:
    case OP_S_WAIT_STORECNT:
        return COUNTER_STORE;
    case OP_S_WAIT_SAMPLECNT:
        return COUNTER_SAMPLE;
    case OP_S_WAIT_BVHCNT:
        return COUNTER_BVH;
    case OP_S_WAIT_XCNT:
        return COUNTER_TRANSLATION;
    case OP_S_WAIT_ASYNCCNT:
        return COUNTER_ASYNC;
    case OP_S_WAIT_TENSORCNT:
        return COUNTER_TENSOR;
    case OP_S_WAIT_KMCNT:
        return COUNTER_SCALAR;
    default:
        return COUNTER_COUNT;
    }
}

Opcode isa_wait_opcode(const Target *target, Counter counter)
{
    static const uint16_t OPCODES[2][COUNTER_COUNT] = {
        {OP_S_WAIT_LOADCNT, OP_S_WAIT_DSCNT, OP_S_WAIT_EXPCNT, OP_S_WAIT_STORECNT,
         OP_S_WAIT_SAMPLECNT, OP_S_WAIT_BVHCNT, OP_S_WAIT_KMCNT},
        {OP_S_WAIT_LOADCNT, OP_S_WAIT_DSCNT, OP_S_WAIT_XCNT, OP_S_WAIT_STORECNT, OP_S_WAIT_ASYNCCNT,
         OP_S_WAIT_TENSORCNT, OP_S_WAIT_KMCNT},
    };
    return (Opcode)OPCODES[target_has(target, FEATURE_ASYNC_COUNTERS)][counter];
}

bool isa_read_wait(const Target *target, const Inst *inst, WaitCounts *wait)
{
    const Operand *first = &inst->operands[SLOT_SRC0];
    Opcode opcode = inst->opcode;
    memset(wait->counts, NO_WAIT, sizeof wait->counts);
    if (opcode == OP_S_WAITCNT) {
        read_waitcnt(target, first->value & 0xffff, wait);
        return true;
    }
    if (opcode == OP_S_WAIT_LOADCNT_DSCNT || opcode == OP_S_WAIT_STORECNT_DSCNT) {
        Counter other = opcode == OP_S_WAIT_LOADCNT_DSCNT ? COUNTER_LOAD : COUNTER_STORE;
        set_count(target, wait, other, first->value >> 8);
        set_count(target, wait, COUNTER_DS, first->value);
        return true;
    }
    Counter counter = only_counter(opcode);
    if (counter == COUNTER_COUNT)
        return false;
    if (isa_format(opcode) == FORMAT_SOPP)
        set_count(target, wait, counter, first->value);
    else if (first->value == REG_NULL) /* any other register adds a count that is not known */
        set_count(target, wait, counter, inst->operands[SLOT_SRC1].value);
    return true;
}
