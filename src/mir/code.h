/* Machine code in physical registers: what register allocation leaves, and the finishing passes
 * work on.  It assumes neither SSA nor any shape of control flow.
 */
#ifndef WAVEC_MIR_CODE_H
#define WAVEC_MIR_CODE_H

#include "base/memory_order.h"
#include "isa/relocation.h"
#include "mir/operations.h"

/* Inst.marks */
enum {
    MARK_CALL = 1 << 0,     /* an s_swappc_b64, or the s_setpc_b64 of a tail call */
    MARK_RETURN = 1 << 1,   /* the s_setpc_b64 that returns */
    MARK_ASSEMBLY = 1 << 2, /* from inline assembly: not to be changed, moved or dropped */
    MARK_GLUED = 1 << 3,    /* nothing may come between it and the instruction before */
    MARK_SKIP = 1 << 4, /* an s_cbranch_execz that may go if what it skips is short and harmless */
    MARK_SOFT_WAIT = 1 << 5, /* a wait that may be loosened or dropped if nothing is in flight */
    MARK_INDEXED = 1 << 6,   /* a move whose VGPRs are each the first of a tuple that is indexed */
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
    bool is_unclobbered : 1;
    bool loads_to_lds : 1;
    LdsClasses lds_classes; /* that of a load to LDS, or those that any other access avoids */
} MemoryInfo;

static inline MemoryRole load_role(MemoryInfo memory)
{
    return memory_role_of_load(memory.is_invariant, memory.is_unclobbered);
}

typedef struct {
    Inst inst; /* first, but a VOPD pair must be copied to adjacent Insts for the encoder */
    MemoryInfo memory;
} CodeInst;

typedef VEC(CodeInst *) CodeInstVec;

/* Control falls from a block into the next unless it ends in s_branch, s_setpc_b64, s_endpgm or
 * CODE_END_OF_PART.  Branches stand only at the end: perhaps a conditional one, then perhaps
 * s_branch.  Their SLOT_SRC0 is OPERAND_SYMBOLIC, with the index of a block as its value. */
typedef struct {
    CodeInstVec insts;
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
    uint16_t spare_pair; /* SGPRs that hold nothing between blocks; 0 if none are known */
    bool uses_vcc, uses_flat_scratch, uses_scratch;
} Code;

enum { CODE_MOST_BRANCHES = 2 }; /* at the end of a block */

/* A branch to a block. */
static inline bool code_is_branch(const Inst *inst)
{
    return inst->operands[SLOT_SRC0].kind == OPERAND_SYMBOLIC &&
           opcode_traits(inst->opcode) & TRAIT_BRANCH;
}

/* NULL if the block is empty. */
static inline Inst *code_last_inst(const CodeBlock *block)
{
    return block->insts.count ? &vec_last(&block->insts)->inst : NULL;
}

/* The instruction `back` places from the block's last, if it is a branch to a block; else NULL. */
static inline Inst *code_branch_at(const CodeBlock *block, uint32_t back)
{
    if (back >= block->insts.count)
        return NULL;
    Inst *inst = &block->insts.data[block->insts.count - 1 - back]->inst;
    return code_is_branch(inst) ? inst : NULL;
}

static inline bool code_falls_through(const CodeBlock *block)
{
    unsigned last = block->insts.count ? code_last_inst(block)->opcode : OP_INVALID;
    return last != OP_S_BRANCH && last != OP_S_SETPC_B64 && last != OP_S_ENDPGM &&
           last != CODE_END_OF_PART;
}

/* The instruction as the ISA's functions take it: a VOPD pair is copied to `pair`. */
static inline const Inst *code_whole_inst(CodeInst *const *at, Inst pair[2])
{
    if (at[0]->inst.encoding != ENCODING_DUAL_X)
        return &at[0]->inst;
    pair[0] = at[0]->inst;
    pair[1] = at[1]->inst;
    return pair;
}

/* With no operands, and in no block. */
CodeInst *code_new_inst(const Code *code, unsigned opcode);
/* Nothing for the second half of a VOPD pair, or for an opcode that leaves no code. */
EncodedInst code_encode(const Code *code, CodeInst *const *at);
/* "@rel32@lo" and its kin; "" for a type that needs no suffix. */
const char *code_relocation_suffix(RelocationType type);

/* Raises the counts of registers, and uses_vcc, to cover what the instructions name. */
void code_cover_named_registers(Code *code);

/* As text for people; works at any point. */
void code_print(const Code *code, Buffer *out);
void code_print_inst(const Code *code, CodeInst *const *at, Buffer *out);

/* What a verifier finds is an internal error, or else a mistake in the text that was read. */
typedef enum { CULPRIT_PASSES, CULPRIT_TEXT } Culprit;

/* Fails unless the passes that follow the STAGE_* can take the code, and the target can encode it.
 */
void code_verify(const Code *code, unsigned stage, Culprit culprit);
/* Parts of that: whether the ISA's validator takes one instruction, or all of them.  Every compile
 * affords the latter. */
void code_validate_inst(const Code *code, CodeInst *const *at, Culprit culprit);
void code_validate(const Code *code);

#endif
