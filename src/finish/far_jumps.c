/* A jump of any distance, by arithmetic on the program counter in the function's spare pair of
 * SGPRs.  It changes SCC.  It is made after the hazards are fixed, so it waits for all of them.
 */
#include "finish/far_jumps.h"

#include "finish/hazards.h"

static Inst *add_step(const Code *code, CodeInstVec *insts, Opcode opcode, Operand result,
                      Operand source)
{
    if (isa_has_opcode(code->target, OP_S_WAITCNT_DEPCTR))
        vec_push(&code->job->arena, insts, new_with_immediate(code, OP_S_WAITCNT_DEPCTR, 0));
    vec_push(&code->job->arena, insts, new_move(code, opcode, result, source));
    return &vec_last(insts)->inst;
}

FarJump far_jump_write(Code *code, CodeInstVec *insts, bool is_forward)
{
    Operand pair = operand_register(code->spare_pair, 2), none = {0};
    Operand low = operand_register(code->spare_pair, 1), high = operand_register(low.value + 1, 1);
    code->sgpr_count = MAX(code->sgpr_count, code->spare_pair + 2);
    FarJump jump = {.origin = add_step(code, insts, OP_S_GETPC_B64, pair, none)};
    if (target_has(code->target, FEATURE_GETPC_ZERO_EXTENDS))
        add_step(code, insts, OP_S_SEXT_I32_I16, high, high);
    jump.distance = &add_step(code, insts, OP_S_ADD_U32, low, low)->operands[SLOT_SRC1];
    *jump.distance = (Operand){.kind = OPERAND_LITERAL, .value = INT32_MAX};
    add_step(code, insts, OP_S_ADDC_U32, high, high)->operands[SLOT_SRC1] =
        isa_constant(code->target, DATA_I32, is_forward ? 0 : UINT32_MAX);
    add_step(code, insts, OP_S_SETPC_B64, none, pair);
    return jump;
}

void far_jump_aim(const Code *code, const FarJump *jump, const uint32_t *starts)
{
    int64_t origin = starts[jump->block];
    for (CodeInst **at = code->blocks.data[jump->block].insts.data;; at++) {
        origin += code_encode(code, at).count;
        if (&(*at)->inst == jump->origin)
            break;
    }
    jump->distance->value = (uint32_t)(4 * (starts[jump->target] - origin));
}
