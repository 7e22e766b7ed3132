/* Which part of the hardware runs an instruction, and which registers it touches. */
#ifndef WAVEC_FINISH_UNITS_H
#define WAVEC_FINISH_UNITS_H

#include "mir/code.h"

typedef enum {
    UNIT_NONE, /* an opcode beyond the ISA's */
    UNIT_SALU, /* program control included */
    UNIT_SMEM,
    UNIT_VALU,
    UNIT_LDSDIR,
    UNIT_DS,
    UNIT_VMEM, /* flat, global, scratch, buffer and image */
    UNIT_EXPORT,
} IssueUnit;

static inline IssueUnit unit_of(const Inst *inst)
{
    static const uint8_t units[FORMAT_COUNT] = {
        [FORMAT_SOP1] = UNIT_SALU,    [FORMAT_SOP2] = UNIT_SALU,     [FORMAT_SOPK] = UNIT_SALU,
        [FORMAT_SOPC] = UNIT_SALU,    [FORMAT_SOPP] = UNIT_SALU,     [FORMAT_SMEM] = UNIT_SMEM,
        [FORMAT_VOP1] = UNIT_VALU,    [FORMAT_VOP2] = UNIT_VALU,     [FORMAT_VOPC] = UNIT_VALU,
        [FORMAT_VOP3] = UNIT_VALU,    [FORMAT_VOP3P] = UNIT_VALU,    [FORMAT_VINTRP] = UNIT_VALU,
        [FORMAT_VINTERP] = UNIT_VALU, [FORMAT_LDSDIR] = UNIT_LDSDIR, [FORMAT_DS] = UNIT_DS,
        [FORMAT_FLAT] = UNIT_VMEM,    [FORMAT_GLOBAL] = UNIT_VMEM,   [FORMAT_SCRATCH] = UNIT_VMEM,
        [FORMAT_MUBUF] = UNIT_VMEM,   [FORMAT_MTBUF] = UNIT_VMEM,    [FORMAT_MIMG] = UNIT_VMEM,
        [FORMAT_EXP] = UNIT_EXPORT,   [FORMAT_TENSOR] = UNIT_VMEM,
    };
    return is_pseudo(inst->opcode) ? UNIT_NONE : units[isa_format(inst->opcode)];
}

/* Whether it takes VGPRs out of the SIMD, to LDS, memory or an export. */
static inline bool unit_sends_vgprs(IssueUnit unit)
{
    return unit == UNIT_DS || unit == UNIT_VMEM || unit == UNIT_EXPORT;
}

static inline bool is_register(const Operand *operand)
{
    return operand->kind == OPERAND_REGISTER;
}

/* A VGPR or an AGPR. */
static inline bool is_vector(const Operand *operand)
{
    return is_register(operand) && operand->value >= REG_VGPR0;
}

static inline bool is_scalar(const Operand *operand)
{
    return is_register(operand) && operand->value < REG_VGPR0;
}

static inline bool is_same_register(const Operand *a, const Operand *b)
{
    return is_register(a) && is_register(b) && a->value == b->value && a->size == b->size;
}

/* A vector memory instruction that moves data to or from LDS instead of VGPRs. */
static inline bool transfers_lds(const Target *target, const Inst *inst)
{
    return inst->modifiers.flags & MODIFIER_LDS ||
           isa_signature(target, inst->opcode)->rules & RULE_LDS_ONLY;
}

/* The size of an absent operand is 0. */
static inline RegisterRange range_of(const Inst *inst, Slot slot)
{
    const Operand *operand = &inst->operands[slot];
    bool is_present = is_register(operand) && operand->value != REG_NULL;
    return (RegisterRange){is_present ? operand->value : 0, is_present ? operand->size : 0, slot};
}

static inline bool ranges_overlap(RegisterRange a, RegisterRange b)
{
    return a.first < b.first + b.size && b.first < a.first + a.size;
}

typedef struct {
    unsigned count;
    RegisterRange data[MAX_REGISTER_RANGES];
} Ranges;

typedef struct {
    Ranges reads, writes;
} Access;

static inline bool any_overlaps(const Ranges *ranges, RegisterRange range)
{
    vec_each (each, ranges) {
        if (ranges_overlap(*each, range))
            return true;
    }
    return false;
}

/* An indexed move may reach any VGPR of the longest tuple. */
static inline void widen_to_tuples(Ranges *ranges)
{
    enum { LONGEST_TUPLE = 32 };
    vec_each (range, ranges) {
        if (range->first >= REG_VGPR0 && range->first < REG_AGPR0)
            range->size = MIN(LONGEST_TUPLE, REG_AGPR0 - range->first);
    }
}

/* Of both halves, if `at` is a VOPD pair.  The opcode must be one of the ISA's. */
static inline void find_access(const Target *target, CodeInst *const *at, Access *access)
{
    Ranges *reads = &access->reads;
    Ranges *writes = &access->writes;
    reads->count = isa_reads(target, &at[0]->inst, reads->data);
    writes->count = isa_writes(target, &at[0]->inst, writes->data);
    if (at[0]->inst.encoding == ENCODING_DUAL_X) {
        reads->count += isa_reads(target, &at[1]->inst, reads->data + reads->count);
        writes->count += isa_writes(target, &at[1]->inst, writes->data + writes->count);
    } else if (at[0]->inst.marks & MARK_INDEXED) {
        widen_to_tuples(reads);
        widen_to_tuples(writes);
    }
}

/* Registers below REG_FLAT_SCRATCH, a bit each. */
typedef unsigned __int128 ScalarSet __attribute__((aligned(8)));

static inline ScalarSet scalar_set_of(RegisterRange range)
{
    return range.first < REG_FLAT_SCRATCH ? (ScalarSet)low_mask(range.size) << range.first : 0;
}

static inline ScalarSet scalar_set_of_all(const Ranges *ranges)
{
    ScalarSet set = 0;
    vec_each (range, ranges)
        set |= scalar_set_of(*range);
    return set;
}

typedef struct {
    uint64_t words[REG_COUNT / 64];
} RegisterSet;

static inline bool register_set_has(const RegisterSet *set, unsigned reg)
{
    return set->words[reg / 64] >> reg % 64 & 1;
}

static inline void register_set_add(RegisterSet *set, RegisterRange range)
{
    unsigned shift = range.first % 64;
    set->words[range.first / 64] |= low_mask(range.size) << shift;
    if (shift + range.size > 64)
        set->words[range.first / 64 + 1] |= low_mask(range.size) >> (64 - shift);
}

static inline bool register_set_meets(const RegisterSet *set, RegisterRange range)
{
    unsigned shift = range.first % 64;
    uint64_t bits = set->words[range.first / 64] >> shift;
    if (shift + range.size > 64)
        bits |= set->words[range.first / 64 + 1] << (64 - shift);
    return bits & low_mask(range.size);
}

static inline CodeInst *new_with_immediate(const Code *code, unsigned opcode, uint32_t immediate)
{
    CodeInst *inst = code_new_inst(code, opcode);
    inst->inst.operands[SLOT_SRC0] = operand_immediate(immediate);
    return inst;
}

/* s_waitcnt_vscnt and its kin. */
static inline CodeInst *new_wait_with_null(const Code *code, Opcode opcode, uint32_t count)
{
    CodeInst *inst = code_new_inst(code, opcode);
    inst->inst.operands[SLOT_SRC0] = operand_register(REG_NULL, 1);
    inst->inst.operands[SLOT_SRC1] = operand_immediate(count);
    return inst;
}

static inline CodeInst *new_move(const Code *code, Opcode opcode, Operand to, Operand from)
{
    CodeInst *inst = code_new_inst(code, opcode);
    inst->inst.operands[SLOT_DST] = to;
    inst->inst.operands[SLOT_SRC0] = from;
    return inst;
}

#endif
