/* Machine code in physical registers: what register allocation leaves, and the finishing passes
 * work on.  It assumes neither SSA nor any shape of control flow.
 */
#ifndef WAVEC_MIR_CODE_H
#define WAVEC_MIR_CODE_H

#include "base/memory_order.h"
#include "isa/isa.h"
#include "object/descriptor.h"
#include "object/object.h"

/* Opcodes beyond the ISA's.  All but CODE_WORD are gone before encoding. */
enum {
    CODE_FENCE = OPCODE_COUNT, /* described by its `memory` */
    CODE_WORD,                 /* raw data from inline assembly: SLOT_SRC0's value */
    CODE_ORDER,                /* nothing moves across it: a wave or scheduling barrier */
    CODE_BARRIER,              /* a work-group barrier, with whatever waits the target needs */
    CODE_END_OF_PART,          /* a shader falls through to its epilog, results in registers */
    CODE_OPCODE_COUNT
};

/* Inst.marks */
enum {
    MARK_CALL = 1 << 0,     /* an s_swappc_b64, or the s_setpc_b64 of a tail call */
    MARK_RETURN = 1 << 1,   /* the s_setpc_b64 that returns */
    MARK_ASSEMBLY = 1 << 2, /* from inline assembly: not to be changed, moved or dropped */
    MARK_GLUED = 1 << 3,    /* nothing may come between it and the instruction before */
    MARK_SKIP = 1 << 4, /* an s_cbranch_execz that may go if what it skips is short and harmless */
    MARK_SOFT_WAIT = 1 << 5, /* a wait that may be loosened or dropped if nothing is in flight */
};

enum { REACHES_GLOBAL = 1, REACHES_LOCAL = 2, REACHES_PRIVATE = 4, REACHES_REGION = 8 };

/* What the memory model needs to know of an access or a fence.  All zero says nothing. */
typedef struct {
    uint8_t ordering; /* MemoryOrdering */
    uint8_t scope;    /* MemoryScope with its flags */
    uint8_t reaches;  /* REACHES_* */
    bool is_volatile : 1;
    bool is_nontemporal : 1;
    bool is_last_use : 1;
    bool is_invariant : 1;
} MemoryInfo;

typedef struct {
    Inst inst; /* first, but a VOPD pair must be copied to adjacent Insts for the encoder */
    MemoryInfo memory;
} CodeInst;

/* Control falls from a block into the next unless it ends in s_branch, s_setpc_b64, s_endpgm or
 * CODE_END_OF_PART.  Branches stand only at the end: perhaps a conditional one, then perhaps
 * s_branch.  Their SLOT_SRC0 is OPERAND_SYMBOLIC, with the index of a block as its value. */
typedef struct {
    VEC(CodeInst *) insts;
    uint32_t loop_depth;
} CodeBlock;

/* What a symbolic operand of any other instruction stands for; its value indexes these.
 * A PC-relative addend counts from the end of the latest s_getpc_b64 in the block; the distance
 * from there to the literal is added when the code is laid out. */
typedef struct {
    Str symbol;
    RelocationType type;
    int64_t addend;
} CodeReference;

typedef struct {
    Job *job;
    const Target *target;
    const Source *source; /* what Inst.location points into */
    Str name;
    bool is_entry; /* a kernel or shader, which starts with nothing in flight */
    bool optimise; /* false at -O0 */
    VEC(CodeBlock) blocks;
    VEC(CodeReference) references;
    uint16_t vgpr_count, agpr_count, sgpr_count; /* one past the highest used, without vcc */
    bool uses_vcc, uses_flat_scratch, uses_scratch;
    /* An SGPR pair for long branches that nothing else uses.  Using it raises sgpr_count. */
    uint16_t spare_sgpr_pair;
} Code;

#endif
