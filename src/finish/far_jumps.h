/* Jumps beyond the reach of a branch, for long_branches.c. */
#ifndef WAVEC_FINISH_FAR_JUMPS_H
#define WAVEC_FINISH_FAR_JUMPS_H

#include "mir/code.h"

enum { FAR_JUMP_DWORDS = 11 }; /* at most */

typedef struct {
    uint32_t block, target; /* for the caller to set */
    const Inst *origin;     /* which the distance counts from */
    Operand *distance;
} FarJump;

/* Fills a block's list.  The function must have a spare pair. */
FarJump far_jump_write(Code *code, CodeInstVec *insts, bool is_forward);
/* Once it is known where each block starts, in dwords. */
void far_jump_aim(const Code *code, const FarJump *jump, const uint32_t *starts);

#endif
