/* The machine IR between instruction selection and the end of register allocation.
 *
 * A virtual register is one dword.  A tuple operand names a run of them, which must end up side by
 * side; each has its own definition and its own lifetime.  Most are defined once.  A phi is a
 * variable instead: each predecessor copies into it, and the block copies out of it.
 *
 * Until exec masks are inserted, the edges are those that a single lane takes, on which VGPRs
 * live.  Afterwards they are those that the wave takes, on which SGPRs live.
 */
#ifndef WAVEC_MIR_MIR_H
#define WAVEC_MIR_MIR_H

#include "base/flow.h"
#include "isa/abi.h"
#include "mir/code.h"

typedef enum { BANK_SGPR, BANK_VGPR, BANK_AGPR, BANK_COUNT } Bank;

/* Only VGPRs can be more than BANK_SIZE; see mir_bank_size(). */
enum { BANK_SIZE = NAMED_VGPRS, LARGEST_BANK = REG_AGPR0 - REG_VGPR0 };
enum { NO_REGISTER = 0xffff, SLOT_IMPLICIT = SLOT_COUNT, SLOT_NEXT_ADDRESS };

enum {
    MIR_FIXED = 1 << 0,       /* must be in `reg` */
    MIR_EARLY = 1 << 1,       /* a result that shares no register with a source */
    MIR_TIED = 1 << 2,        /* a source in the registers of result `reg` */
    MIR_ACCUMULATOR = 1 << 3, /* a source that is best in the registers of the first result */
};

typedef struct {
    Operand operand;
    uint8_t slot; /* or SLOT_IMPLICIT, or SLOT_NEXT_ADDRESS for non-sequential image addresses */
    uint8_t flags;
    uint16_t reg;   /* once allocated, the first REG_* */
    uint32_t dying; /* a bit for each dword that is not read again */
} MirOperand;

/* Two accesses cannot overlap if their objects differ, or their bases are equal and their bytes
 * apart. */
typedef struct {
    uint64_t base;
    uint32_t object; /* 0 if unknown */
    int32_t start, end;
} MirPlace;

typedef struct {
    uint64_t words[LARGEST_BANK / 64];
} RegisterSet;

typedef struct {
    RegisterSet preserved[BANK_COUNT]; /* by a callee */
} CallingConvention;

/* Its text numbers the outputs and then the sources; the other results are clobbers.  A constant
 * is an immediate, whose size is 1 if it is negative. */
typedef struct {
    Str text;
    uint32_t output_count;
} MirAssembly;

/* Which lanes run an instruction, or what it does to them; see select/lane_modes.c. */
typedef enum {
    LANES_OF_BLOCK,
    LANES_LIVE, /* those of the block that are no helpers */
    LANES_WHOLE_QUADS,
    LANES_WHOLE_WAVE,
    LANES_START, /* gives exec its first value */
    LANES_END_QUADS,
    LANES_SET_INACTIVE,
    LANES_LEAVE_QUADS,
    LANES_LEAVE_WAVE,
} LaneMode;

typedef struct {
    uint16_t opcode;
    uint8_t encoding;
    uint8_t properties;
    uint16_t result_count, operand_count; /* results come first, and count as operands */
    uint32_t location;
    Modifiers modifiers;
    MemoryInfo memory;
    uint8_t lanes;     /* LaneMode */
    bool feeds_load;   /* or is one; set and used by scheduling */
    bool is_allocated; /* known to have no virtual operand, and to be no call */
    union {
        const MirPlace *place; /* or NULL */
        const CallingConvention *convention;
        const MirAssembly *assembly;
        const Str *text; /* a symbol's name */
    };
    MirOperand operands[];
} MirInst;

typedef VEC(MirInst *) MirInstVec;
typedef struct MirBlock MirBlock;
typedef VEC(MirBlock *) MirBlockVec;

typedef struct MirLoop {
    MirBlock *header, *latch;
    struct MirLoop *parent;
    uint32_t depth;
    bool is_divergent;
} MirLoop;

/* With two successors, the last instruction is a conditional branch to the first. */
struct MirBlock {
    uint32_t index;
    MirInstVec insts;
    MirBlock *successors[2];
    uint32_t successor_count;
    MirBlockVec predecessors;        /* set by mir_link_blocks() */
    MirBlock *first_predecessors[2]; /* room for them, until there are more */
    MirBlock *outer_dominator; /* its nearest dominator that is in no loop which it has left */
    MirLoop *loop;
    IdVec live_in, live_out; /* set by mir_find_liveness() */
    uint32_t location;       /* of its label, if it was read from text */
};

typedef struct {
    uint8_t bank;
    uint8_t place, tuple_size; /* in the longest tuple that it is part of */
    bool is_variable : 1;      /* may have several definitions */
    bool prefers_vcc : 1;
} VirtualRegister;

typedef enum {
    SCRATCH_PROVIDED,       /* by the hardware or the caller */
    SCRATCH_IN_USER_SGPRS,  /* HSA: the descriptor arrives, and lacks the wave's offset */
    SCRATCH_BY_RELOCATION,  /* the driver patches its address in */
    SCRATCH_AT_POINTER,     /* Mesa's compute shaders: s[0:1] is its address */
    SCRATCH_BEHIND_POINTER, /* its other shaders: s[0:1] points to that */
    SCRATCH_IN_TABLE,       /* PAL: the driver's table holds the descriptor */
    SCRATCH_FROM_CHAIN,     /* the shader before has set it up */
} ScratchSource;

typedef struct {
    uint16_t low;    /* the SGPR with the lower half of its address */
    uint16_t offset; /* of the descriptor */
    uint32_t high;   /* the upper half, or UINT32_MAX for that of the code */
} ScratchTable;

typedef struct {
    uint32_t bytes;      /* before spills */
    uint16_t pointer;    /* the SGPR that holds its base, or NO_REGISTER in an entry point */
    uint16_t descriptor; /* the SGPRs of the scratch buffer, or NO_REGISTER for scratch_* */
    ScratchSource source;
    ScratchTable table;
    uint16_t wave_offset;       /* at entry, or NO_REGISTER */
    uint16_t flat_scratch_init; /* likewise */
    uint32_t slot_counts[BANK_COUNT];
    uint32_t total_bytes;        /* once the code is written */
    uint32_t scalars_in_scratch; /* likewise */
} MirFrame;

/* What sets a function's limit on VGPRs, for messages. */
typedef enum {
    LIMITED_BY_PROCESSOR,
    LIMITED_BY_WORKGROUP,
    LIMITED_BY_WAVES_ATTRIBUTE,
    LIMITED_BY_VGPR_ATTRIBUTE,
    LIMITED_BY_MAX_VGPRS,
    LIMITED_BY_MIN_OCCUPANCY,
} LimitCause;

/* How to schedule and allocate.  All zero is the usual way; see driver/search.c for the others. */
typedef struct {
    uint8_t occupancy_steps; /* to give up, for more registers */
    bool keeps_occupancy;    /* even where more loads in flight seem worth more */
    bool is_thorough;        /* tries every order to lower the pressure */
    bool keeps_order;        /* tries none, unless there would be spills */
    bool ignores_latency;
    bool lists_all; /* gives every block to the list scheduler, and plans the registers */
    bool has_spill_limit;
    uint32_t most_spills;
} Strategy;

typedef struct {
    Job *job;
    const Target *target;
    Location location;
    Str name;
    Strategy strategy;
    bool is_entry, optimise, has_calls;
    bool verifies;                        /* allocation is to be replayed and checked */
    bool ends_kernel;                     /* a callee whose callers need no VGPRs afterwards */
    bool reaches_stack;                   /* has an access to private memory */
    bool passes_on_stack;                 /* some argument of a call */
    bool may_use_agprs;                   /* for spills, and for what scheduling asks */
    bool needs_agprs;                     /* as scheduled, its vectors do not fit the VGPRs */
    bool is_chained, chains;              /* a shader that another jumps to; one that jumps on */
    bool preserves_vgprs;                 /* a chained shader, for those after it */
    bool sets_exec;                       /* a callee that may run in more lanes than its caller */
    bool is_part;                         /* a shader that falls through to an epilog */
    bool changes_lanes, has_strict_modes; /* within a block */
    bool changes_float_mode;
    Operand live_mask;
    RegisterSet inactive_vgprs; /* written in lanes that are off */
    MirBlockVec blocks;
    VEC(VirtualRegister) registers; /* number 0 is none */
    bool has_bank[BANK_COUNT];
    const CallingConvention *convention; /* NULL for an entry point that makes no calls */
    MirFrame frame;
    uint32_t input_sgprs, input_vgprs; /* that the hardware sets, used or not */

    uint32_t limits[BANK_COUNT]; /* registers below these may be used */
    uint32_t total_vgpr_limit;   /* with AGPRs, where they share a file */
    LimitCause limit_cause;
    uint32_t hard_limits[BANK_COUNT]; /* what the limits would be if the function asked for none */
    uint32_t expected_sgprs;          /* scheduling's guess, from which `lane_vgprs` is chosen */
    uint32_t lane_vgprs;              /* to set aside for SGPRs to be spilled to */
    bool cannot_get_more_vgprs;       /* by another try, so other SGPRs go to scratch */
    uint16_t spare_pair;              /* SGPRs that never hold a value, or NO_REGISTER */
    uint32_t missing_vgprs; /* set by writing the code, which is useless unless this is 0 */
    uint32_t useful_waves;  /* more could not run together anyway */
    RegisterSet reserved[BANK_COUNT];
    RegisterSet used[BANK_COUNT]; /* set by allocation */
} MirFunc;

/* Unless inline assembly names one of the two. */
static inline unsigned mir_usual_spare_pair(const MirFunc *func)
{
    return func->is_entry ? target_allocatable_sgprs(func->target) - 2 : CALLEE_SPARE_PAIR;
}

/* Where the prologue moves a shader's argument that arrives in the stack pointer, or 0.  The SGPR
 * right after the arguments may hold the wave's offset in scratch memory. */
static inline unsigned mir_displaced_input(const MirFunc *func)
{
    return func->has_calls && func->input_sgprs > STACK_POINTER ? func->input_sgprs + 1 : 0;
}

/* What -max-spills counts. */
static inline uint32_t mir_spill_count(const MirFunc *func)
{
    const MirFrame *frame = &func->frame;
    return frame->slot_counts[BANK_VGPR] + frame->slot_counts[BANK_AGPR] +
           frame->scalars_in_scratch;
}

/* Whether it saves the preserved registers that it uses. */
static inline bool mir_must_save(const MirFunc *func, Bank bank)
{
    return !func->is_entry && (bank == BANK_SGPR || !func->ends_kernel);
}

/* Whether values may be moved to AGPRs, as a second half of the file that a lone wave has. */
static inline bool mir_can_choose_agprs(const MirFunc *func)
{
    bool saves_them = !func->is_entry && target_has(func->target, FEATURE_UNIFIED_VGPRS);
    return func->optimise && (func->may_use_agprs || saves_them) &&
           func->total_vgpr_limit >= 2 * BANK_SIZE && !func->changes_lanes;
}

static inline bool set_has(const RegisterSet *set, unsigned index)
{
    return set->words[index / 64] >> index % 64 & 1;
}

static inline bool set_has_either(const RegisterSet *set, unsigned pair)
{
    return set_has(set, pair) || set_has(set, pair + 1);
}

static inline void set_add(RegisterSet *set, unsigned index)
{
    set->words[index / 64] |= UINT64_C(1) << index % 64;
}

static inline void set_remove(RegisterSet *set, unsigned index)
{
    set->words[index / 64] &= ~(UINT64_C(1) << index % 64);
}

void set_add_range(RegisterSet *set, unsigned first, unsigned count);
/* One past the highest member below `end`. */
unsigned set_extent(const RegisterSet *set, unsigned end);

static inline Bank bank_of_register(unsigned reg)
{
    return reg < REG_VGPR0 ? BANK_SGPR : reg < REG_AGPR0 ? BANK_VGPR : BANK_AGPR;
}

static inline unsigned first_of_bank(Bank bank)
{
    return bank == BANK_SGPR ? REG_SGPR0 : bank == BANK_VGPR ? REG_VGPR0 : REG_AGPR0;
}

static inline unsigned index_in_bank(unsigned reg)
{
    return reg - first_of_bank(bank_of_register(reg));
}

static inline unsigned mir_bank_size(const Target *target, Bank bank)
{
    return bank == BANK_VGPR && target_has(target, FEATURE_VGPR_MSB) ? LARGEST_BANK : BANK_SIZE;
}

static inline bool is_virtual(const MirOperand *operand)
{
    return operand->operand.kind == OPERAND_VIRTUAL;
}

/* In whole wave mode, a call's argument or result has a VGPR of its own besides the fixed one. */
static inline bool mir_is_copied_at_call(const MirOperand *operand)
{
    return operand->operand.kind == OPERAND_REGISTER && operand->flags & MIR_FIXED &&
           operand->reg >= REG_VGPR0 && operand->operand.value != operand->reg;
}

static inline Bank mir_bank(const MirFunc *func, Operand operand)
{
    if (operand.kind == OPERAND_VIRTUAL)
        return func->registers.data[operand.value].bank;
    return operand.kind == OPERAND_REGISTER ? bank_of_register(operand.value) : BANK_SGPR;
}

static inline bool is_copy(const MirInst *inst)
{
    return inst->opcode == MIR_COPY || inst->opcode == MIR_PHI_COPY;
}

/* PAL's and Mesa's loaders have no global offset table, and patch in addresses themselves. */
static inline bool mir_has_absolute_symbols(const Target *target)
{
    return target->os == OS_AMDPAL || target->os == OS_MESA3D;
}

/* Where a tuple of that size may start. */
static inline unsigned mir_alignment(const Target *target, Bank bank, unsigned size)
{
    if (bank == BANK_SGPR)
        return size > 2 ? 4 : size;
    return size > 1 && target_has(target, FEATURE_ALIGNED_VGPR_TUPLES) ? 2 : 1;
}

static inline bool mir_ends_divergently(const MirBlock *block)
{
    return block->successor_count == 2 && vec_last(&block->insts)->opcode == MIR_BRANCH;
}

/* With XNACK a load may be run again after part of it has arrived, and needs its address then. */
static inline bool mir_may_replay(const Target *target)
{
    return setting_may_be_on(target->xnack);
}

static inline bool mir_loop_contains(const MirLoop *loop, const MirBlock *block)
{
    return !loop || (loop->header->index <= block->index && block->index <= loop->latch->index);
}

static inline bool mir_is_loop_header(const MirBlock *block)
{
    return block->loop && block->loop->header == block;
}

/* Not m0, exec and their kin, which the allocator never gives out. */
static inline bool is_general_register(Operand operand)
{
    return operand.kind == OPERAND_REGISTER &&
           (operand.value <= REG_VCC_HI || operand.value >= REG_VGPR0);
}

/* One dword of a register operand. */
static inline Operand operand_dword(Operand operand, unsigned index)
{
    return (Operand){.kind = operand.kind, .size = 1, .value = operand.value + index};
}

#define mir_each_result(result, inst)                                                             \
    for (MirOperand *result = (inst)->operands; result < (inst)->operands + (inst)->result_count; \
         result++)
#define mir_each_source(source, inst)                                  \
    for (MirOperand *source = (inst)->operands + (inst)->result_count; \
         source < (inst)->operands + (inst)->operand_count; source++)
#define mir_each_operand(operand, inst)          \
    for (MirOperand *operand = (inst)->operands; \
         operand < (inst)->operands + (inst)->operand_count; operand++)
/* Loops over the virtual registers of an operand, if it has any. */
#define mir_each_register(id, of)                                           \
    for (uint32_t id = (of)->operand.value,                                 \
                  id##_end = is_virtual(of) ? id + (of)->operand.size : id; \
         id != id##_end; id++)

MirBlock *mir_new_block(MirFunc *func);
/* Numbers the blocks in their order, and finds their predecessors. */
void mir_link_blocks(MirFunc *func);
Operand mir_new_registers(MirFunc *func, Bank bank, unsigned size);
Operand mir_new_mask(MirFunc *func);
Operand mir_new_variable(MirFunc *func, Bank bank, unsigned size);

/* With room for `capacity` operands, and none yet. */
MirInst *mir_new_inst(MirFunc *func, unsigned opcode, unsigned capacity, uint32_t location);

static inline MirOperand *mir_add_source(MirInst *inst, unsigned slot, Operand operand)
{
    MirOperand *added = &inst->operands[inst->operand_count++];
    *added = (MirOperand){.operand = operand, .slot = slot};
    return added;
}

static inline MirOperand *mir_add_result(MirInst *inst, unsigned slot, Operand operand)
{
    inst->result_count++;
    return mir_add_source(inst, slot, operand);
}

/* With at most one result and two sources; any may be OPERAND_NONE. */
MirInst *mir_new_simple(MirFunc *func, unsigned opcode, Operand result, Operand first,
                        Operand second);
/* Adds it at the end, but before any branch and what is glued to that. */
void mir_append(MirFunc *func, MirBlock *block, MirInst *inst);

/* The 32- or 64-bit form of a scalar opcode, whichever fits a mask; given the 32-bit one. */
Opcode mir_mask_opcode(const Target *target, Opcode opcode);
Operand mir_exec(const Target *target);
Operand mir_constant(const Target *target, uint32_t bits);

/* Those that follow from the opcode.  An instruction may have more. */
unsigned mir_implied_properties(unsigned opcode);
/* Adds the registers that operands name, but for the reserved ones, to a set for each bank. */
void mir_add_named_registers(const MirFunc *func, RegisterSet *sets);

/* These keep only which loops are divergent.  Outer dominators need loops, and the lanes' edges. */
void mir_find_loops(MirFunc *func);
void mir_find_outer_dominators(MirFunc *func);
/* A node for each block, until the next pass starts. */
FlowNode *mir_find_flow(const MirFunc *func);
/* Sets the blocks' live_in and live_out, for the registers that are still virtual. */
void mir_find_liveness(MirFunc *func);
void mir_remove_dead_code(MirFunc *func);
/* Fails unless the passes that follow the STAGE_* can take the function.  On the way it finds the
 * loops, the outer dominators and what is live, and so completes a function that was read from
 * text. */
void mir_verify(MirFunc *func, unsigned stage, Culprit culprit);

#endif
