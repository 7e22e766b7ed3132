/* The pseudo-operations: opcodes beyond the ISA's, in the machine IR and in allocated code. */
#ifndef WAVEC_MIR_OPERATIONS_H
#define WAVEC_MIR_OPERATIONS_H

#include "isa/isa.h"

enum {
    CODE_FENCE = OPCODE_COUNT, /* described by its `memory` */
    CODE_WORD,                 /* raw data from inline assembly: SLOT_SRC0's value */
    CODE_ORDER,       /* a wave or scheduling barrier; it ends the LDS classes that it names */
    CODE_BARRIER,     /* a work-group barrier, with whatever waits the target needs */
    CODE_END_OF_PART, /* a shader falls through to its epilog, results in registers */

    MIR_COPY,     /* a dword between any banks, or a constant */
    MIR_PHI_COPY, /* the same, into or out of a phi's variable */
    MIR_UNDEFINED,
    MIR_ENTRY,  /* defines the inputs */
    MIR_SYMBOL, /* the address of the symbol that `text` names */
    MIR_CALL,
    MIR_TAIL_CALL,
    MIR_RETURN,
    MIR_ASSEMBLY,
    MIR_BRANCH,        /* lanes whose bit is set go to successor 0 */
    MIR_END_IF_DEAD,   /* ends the wave unless scc is set, with an export to the operand's target */
    MIR_READ_INDEXED,  /* the dword of a tuple that a scalar names */
    MIR_WRITE_INDEXED, /* the tuple, with that dword replaced by the third source */
    MIR_GROUP_HINT,    /* sched.group.barrier: a mask of kinds of instruction, a count, a sync id */
    MIR_STRATEGY_HINT, /* iglp.opt */
    MIR_PARTIAL_BARRIER, /* sched.barrier, with a mask of the kinds that may pass it */
    MIR_SWAP,
    MIR_SPILL,  /* a register, and a slot */
    MIR_RELOAD, /* likewise */
    MIR_PARK,   /* these two are the same, but come from before allocation */
    MIR_UNPARK,

    PSEUDO_END
};

/* MirInst.properties */
enum {
    MIR_READS_MEMORY = 1 << 0,
    MIR_WRITES_MEMORY = 1 << 1,
    MIR_ORDERED = 1 << 2,  /* keeps its place among memory accesses and other ordered ones */
    MIR_BOUNDARY = 1 << 3, /* nothing moves across it */
    MIR_GLUED = 1 << 4,    /* reads the scc or m0 that the instruction before it writes */
    MIR_FROM_GOT = 1 << 5, /* a MIR_SYMBOL that gives the address of the symbol's GOT entry */
    MIR_GUARDED = 1 << 6,  /* a load only for the lanes of a mask, which is its last source */
    MIR_STAYS = MIR_WRITES_MEMORY | MIR_ORDERED | MIR_BOUNDARY,
};

/* How far a function has come is a set of these.  The list of passes says which reaches each. */
enum {
    STAGE_STRICT_MODES = 1 << 0,      /* values of inactive lanes have VGPRs of their own */
    STAGE_VECTORS_ALLOCATED = 1 << 1, /* and AGPRs */
    STAGE_WAVE_EDGES = 1 << 2,        /* exec masks are in */
    STAGE_SCALARS_ALLOCATED = 1 << 3,
    STAGE_MEMORY_MODEL = 1 << 4,
    STAGE_WAITS = 1 << 5,
};

typedef enum {
    SHAPE_NONE,
    SHAPE_DWORD, /* one register */
    SHAPE_VALUE, /* that, or a constant */
    SHAPE_TUPLE, /* any virtual register */
    SHAPE_VGPR,
    SHAPE_VGPRS,     /* any number */
    SHAPE_SCALAR,    /* one SGPR, or a constant */
    SHAPE_ADDRESS,   /* one or two SGPRs */
    SHAPE_PAIR,      /* two SGPRs */
    SHAPE_MASK,      /* SGPRs or a constant, with a bit for each lane */
    SHAPE_GENERAL,   /* one register of those that the allocator gives out, or a virtual one */
    SHAPE_ALLOCATED, /* one register that the allocator has given out */
    SHAPE_NUMBER,
    SHAPE_SLOT,          /* a spill slot of the first operand's bank */
    SHAPE_EXPORT_TARGET, /* or no operand */
    SHAPE_COUNT
} OperandShape;

enum {
    PSEUDO_IN_MIR = 1 << 0,
    PSEUDO_IN_CODE = 1 << 1,
    PSEUDO_BINDS = 1 << 2, /* takes any further operands, which may ask for particular registers */
    PSEUDO_EXITS = 1 << 3, /* ends a block that has no successor */
    PSEUDO_IGNORES_EXEC = 1 << 4,
    PSEUDO_STOPS_SPILLS = 1 << 5, /* no spill or reload moves up across it */
};

typedef struct {
    char name[24];      /* in MIR text: LLVM's, or WAVEC_* where LLVM has none */
    uint8_t result;     /* OperandShape */
    uint8_t sources[3]; /* likewise */
    uint8_t flags;      /* PSEUDO_* */
    uint8_t properties; /* the MIR_* that it always has */
    uint8_t gone_at;    /* the STAGE_* by which a pass has replaced it */
} Pseudo;

extern const Pseudo pseudo_operations[PSEUDO_END - OPCODE_COUNT];

static inline bool is_pseudo(unsigned opcode)
{
    return opcode >= OPCODE_COUNT;
}

static inline const Pseudo *pseudo_of(unsigned opcode)
{
    return &pseudo_operations[opcode - OPCODE_COUNT];
}

/* These three take any opcode. */
static inline bool pseudo_has(unsigned opcode, unsigned flag)
{
    return is_pseudo(opcode) && pseudo_of(opcode)->flags & flag;
}

static inline uint32_t opcode_traits(unsigned opcode)
{
    return is_pseudo(opcode) ? 0 : isa_traits(opcode);
}

static inline bool opcode_in(unsigned opcode, unsigned formats)
{
    return !is_pseudo(opcode) && format_in(isa_format(opcode), formats);
}

static inline bool opcode_is_matrix(unsigned opcode)
{
    return opcode_traits(opcode) & (TRAIT_MFMA | TRAIT_WMMA);
}

/* Among those of the form, PSEUDO_IN_MIR or PSEUDO_IN_CODE; OP_INVALID if there is none. */
unsigned pseudo_named(Str name, unsigned form);

#endif
