/* The passes between register allocation and encoding, in the order in which they run. */
#ifndef WAVEC_FINISH_FINISH_H
#define WAVEC_FINISH_FINISH_H

#include "mir/code.h"

/* Threads jumps through empty blocks, drops branches to the next block and needless MARK_SKIP
 * branches, and removes unreachable blocks. */
void finish_branches(Code *code);
/* Cache bits, invalidates, write-backs and waits for atomics, fences and barriers. */
void finish_memory_model(Code *code);
/* Shorter encodings: e32 for e64, v_fmac for v_fma, SOPK, constants that need no literal. */
void finish_shrink(Code *code);
/* Pairs nearby independent instructions into VOPD. */
void finish_dual_issue(Code *code);
void finish_waits(Code *code);
void finish_hazards(Code *code);
/* s_clause and s_delay_alu. */
void finish_hints(Code *code);
/* Rewrites branches whose targets are out of reach. */
void finish_long_branches(Code *code);

/* As text for people; works at any point. */
void code_print(const Code *code, Buffer *out);
/* Fails unless branches are well placed and the target can encode every instruction. */
void code_verify(const Code *code);

#endif
