/* The parts of finish_hazards().  docs/hazards.md lists their rules. */
#ifndef WAVEC_FINISH_HAZARDS_H
#define WAVEC_FINISH_HAZARDS_H

#include "finish/rewrite.h"
#include "isa/machine_model.h"

/* Pads with s_nop where a consumer follows its producer too closely. */
void pad_wait_states(Code *code);
/* RDNA's hazards that last until some other instruction clears them. */
void fix_persistent_hazards(Code *code);

/* How a consumer's operand meets a matrix instruction. */
typedef enum {
    MATRIX_RESULT_READ,
    MATRIX_RESULT_OVERWRITTEN,
    MATRIX_ACCUMULATOR_OVERWRITTEN,
} MatrixUse;

enum { MAX_MATRIX_WAIT_STATES = 20, MAX_WMMA_WAIT_STATES = 9 };

/* `slot` is the consumer's operand. */
unsigned matrix_wait_states(const Target *target, MatrixUse use, const Inst *matrix,
                            const Inst *consumer, Slot slot);

enum { HWREG_ID_MASK = 0x3f };

static inline bool writes_mode(const Inst *inst)
{
    enum { HWREG_MODE = 1 };
    return (inst->opcode == OP_S_SETREG_B32 || inst->opcode == OP_S_SETREG_IMM32_B32) &&
           (inst->operands[SLOT_SRC0].value & HWREG_ID_MASK) == HWREG_MODE;
}

/* The counters of s_waitcnt_depctr and s_wait_alu.  A wait clears a counter's bits. */
enum {
    DEPCTR_SA_SDST = 0x0001,
    DEPCTR_VA_VCC = 0x0002,
    DEPCTR_VM_VSRC = 0x001c,
    DEPCTR_VA_SSRC = 0x0100,
    DEPCTR_VA_SDST = 0x0e00,
    DEPCTR_VA_VDST = 0xf000,
};

static inline bool depctr_drains(const Inst *inst, unsigned counter)
{
    return inst->opcode == OP_S_WAITCNT_DEPCTR && !(inst->operands[SLOT_SRC0].value & counter);
}

/* Emits a wait for the counters, joined with one that stands just before, and gives it. */
const Inst *emit_depctr(Rewriter *rewriter, unsigned counters);

#endif
