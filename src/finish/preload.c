/* The prologue of a kernel whose arguments are preloaded.  Firmware that preloads them skips its
 * 256 bytes; other firmware runs it.  Source: AMDGPUUsage, "Preloaded Kernel Arguments".
 */
#include "finish/finish.h"
#include "finish/rewrite.h"

enum { PROLOGUE_BYTES = 256, LOAD_BYTES = 8, SOPP_BYTES = 4 };

static void emit_with_immediate(Rewriter *rewriter, Opcode opcode, uint32_t immediate)
{
    CodeInst *inst = code_new_inst(rewriter->code, opcode);
    inst->inst.operands[SLOT_SRC0] = operand_immediate(immediate);
    rewrite_emit(rewriter, inst);
}

void finish_preload(Code *code, unsigned pointer, unsigned first, unsigned count)
{
    Rewriter rewriter = {.code = code};
    for (uint32_t i = 0; i < count; i++) {
        CodeInst *load = code_new_inst(code, OP_S_LOAD_B32);
        load->inst.operands[SLOT_DST] = operand_register(first + i, 1);
        load->inst.operands[SLOT_BASE] = operand_register(pointer, 2);
        load->inst.modifiers.offset = (int32_t)(4 * i);
        rewrite_emit(&rewriter, load);
    }
    emit_with_immediate(&rewriter, OP_S_WAITCNT, 0);
    for (uint32_t bytes = LOAD_BYTES * count + SOPP_BYTES; bytes < PROLOGUE_BYTES;
         bytes += SOPP_BYTES)
        emit_with_immediate(&rewriter, OP_S_NOP, 0);
    /* Nothing branches to the entry block. */
    vec_each (inst, &code->blocks.data[0].insts)
        rewrite_emit(&rewriter, *inst);
    rewrite_commit(&rewriter, &code->blocks.data[0].insts);
}
