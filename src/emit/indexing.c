/* Reads and writes the dword of a tuple that a scalar index names: through m0 where the target has
 * v_movrel*, and otherwise in the mode that indexes the operands of any vector instruction.
 */
#include "emit/writer.h"

enum { INDEXES_SOURCE = 1, INDEXES_RESULT = 8 };

void write_indexed_move(Writer *w, const MirInst *inst)
{
    bool writes = inst->opcode == MIR_WRITE_INDEXED;
    const MirOperand *operands = inst->operands;
    Operand to = operand_dword(operands[0].operand, 0), index = operands[2].operand;
    Operand from = operand_dword(operands[writes ? 3 : 1].operand, 0);
    if (isa_has_opcode(w->target, OP_V_MOVRELS_B32)) {
        write_simple(w, OP_S_MOV_B32, sgpr(REG_M0), index, none);
        write_simple(w, writes ? OP_V_MOVRELD_B32 : OP_V_MOVRELS_B32, to, from, none)->inst.marks =
            MARK_INDEXED;
        return;
    }
    write_simple(w, OP_S_SET_GPR_IDX_ON, none, index,
                 operand_immediate(writes ? INDEXES_RESULT : INDEXES_SOURCE));
    write_simple(w, OP_V_MOV_B32, to, from, none)->inst.marks = MARK_INDEXED;
    write_simple(w, OP_S_SET_GPR_IDX_OFF, none, none, none);
}
