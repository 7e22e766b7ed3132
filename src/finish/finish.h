/* The passes between register allocation and encoding, in the order in which they run. */
#ifndef WAVEC_FINISH_FINISH_H
#define WAVEC_FINISH_FINISH_H

#include "mir/code.h"

enum {
    DRAIN_LOADS = 1 << COUNTER_LOAD,
    DRAIN_DS = 1 << COUNTER_DS,
    DRAIN_STORES = 1 << COUNTER_STORE,
    DRAIN_IMAGES = 1 << COUNTER_SAMPLE | 1 << COUNTER_BVH,
    DRAIN_TRANSLATIONS = 1 << COUNTER_TRANSLATION,
    DRAIN_SCALAR = 1 << COUNTER_SCALAR,
    DRAIN_LOADS_INTO_LDS = 1 << COUNTER_COUNT,
};

/* Threads jumps through empty blocks, drops branches to the next block and needless MARK_SKIP
 * branches, and removes unreachable blocks. */
void finish_branches(Code *code);
/* Cache bits, invalidates, write-backs and waits for atomics, fences and barriers.  Afterwards a
 * CODE_FENCE asks finish_waits() to empty the counters whose DRAIN_* bits its SLOT_SRC0 has. */
void finish_memory_model(Code *code);
/* Shorter encodings: e32 for e64, v_fmac for v_fma, SOPK, constants that need no literal. */
void finish_shrink(Code *code);
/* Pairs nearby independent instructions into VOPD. */
void finish_dual_issue(Code *code);
void finish_waits(Code *code);
void finish_merge_waits(Code *code);
/* Comes after the waits, which count as wait states. */
void finish_hazards(Code *code);
/* GFX12's hazards on SGPRs that a vector instruction has read. */
void finish_sgpr_hazards(Code *code);
/* s_clause and s_delay_alu. */
void finish_vgpr_msb(Code *code);
void finish_hints(Code *code);
/* Adds the prologue that loads `count` dwords of arguments to the SGPRs from `first` on.  Its size
 * is fixed, so it comes after every pass that could change it. */
void finish_preload(Code *code, unsigned pointer, unsigned first, unsigned count);
/* Joins waits for LDS, and puts work where an s_nop would be needed. */
void finish_slots(Code *code);
/* Leads branches whose targets are out of reach over chains of s_branch, or to far jumps. */
void finish_long_branches(Code *code);

/* In issue slots: how long one wave takes by itself, and for how much of that it issues. */
typedef struct {
    uint64_t alone, busy;
} Estimate;

Estimate finish_estimate(const Code *code);

/* Parts of finish_shrink(). */
void join_scalar_pairs(const Target *target, CodeBlock *block);
/* False if in doubt. */
bool is_scc_dead_after(const CodeBlock *block, CodeInst *const *at);

#endif
