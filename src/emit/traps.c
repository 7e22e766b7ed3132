/* Writes the trap that aborts a program, with what some processors need around it.  The wave never
 * goes on, so any register may be overwritten.
 *
 * Source: AMDGPUUsage, "Trap Handler ABI", and what llc 22 emits for gfx1100.
 */
#include "emit/writer.h"

enum { MESSAGE_INTERRUPT = 1, MESSAGE_GET_DOORBELL = 128 };
enum { DOORBELL_ID_MASK = 0x3ff, WAVE_ABORT = 0x400, HALT_FATALLY = 5 };

/* Does the trap handler's work: interrupts the host in the name of the queue, and halts for good.
 */
static void write_abort(Writer *w)
{
    uint32_t depth = vec_last(&w->code->blocks).loop_depth;
    Operand message = sgpr(REG_SGPR0);
    write_simple(w, OP_S_SENDMSG_RTN_B32, message, operand_immediate(MESSAGE_GET_DOORBELL), none);
    write_simple(w, OP_S_AND_B32, message, message, mir_constant(w->target, DOORBELL_ID_MASK));
    write_simple(w, OP_S_OR_B32, sgpr(REG_M0), message, mir_constant(w->target, WAVE_ABORT));
    write_simple(w, OP_S_SENDMSG, none, operand_immediate(MESSAGE_INTERRUPT), none);
    set_add(&w->func->used[BANK_SGPR], REG_SGPR0);

    start_block(w, depth);
    write_simple(w, OP_S_SETHALT, none, operand_immediate(HALT_FATALLY), none);
    write_simple(w, OP_S_BRANCH, none,
                 (Operand){.kind = OPERAND_SYMBOLIC, .value = w->code->blocks.count - 1}, none);
    start_block(w, depth);
}

/* A second operand is the queue's address. */
void write_trap(Writer *w, MirInst *inst)
{
    if (inst->operand_count > 1) { /* Even in place, since the move waits for the address's load. */
        write_simple(w, OP_S_MOV_B64, operand_register(REG_SGPR0, 2), inst->operands[1].operand,
                     none);
        set_add_range(&w->func->used[BANK_SGPR], REG_SGPR0, 2);
    }
    write_real(w, inst);
    if (target_has(w->target, FEATURE_TRAP_NOP_BUG) &&
        inst->operands[0].operand.value == TRAP_ABORT)
        write_abort(w);
}
