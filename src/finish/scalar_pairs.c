/* Joins the two halves of 64-bit scalar logic.  Lowering splits it, so that constants and known
 * bits can simplify each half; where the registers have come to lie side by side, one instruction
 * does.
 */
#include "finish/finish.h"
#include "finish/units.h"

static Opcode wide_opcode(Opcode narrow)
{
    static const uint16_t opcodes[][2] = {
        {OP_S_AND_B32, OP_S_AND_B64},         {OP_S_OR_B32, OP_S_OR_B64},
        {OP_S_XOR_B32, OP_S_XOR_B64},         {OP_S_AND_NOT1_B32, OP_S_AND_NOT1_B64},
        {OP_S_OR_NOT1_B32, OP_S_OR_NOT1_B64}, {OP_S_XNOR_B32, OP_S_XNOR_B64},
        {OP_S_NOT_B32, OP_S_NOT_B64},         {OP_S_CSELECT_B32, OP_S_CSELECT_B64}};
    for (size_t i = 0; i < COUNT_OF(opcodes); i++) {
        if (opcodes[i][0] == narrow)
            return opcodes[i][1];
    }
    return OP_INVALID;
}

/* Widens `low` to a 64-bit operand that covers `high` too; false if there is no such operand. */
static bool join_operands(const Target *target, Operand *low, Operand high)
{
    if (low->kind != high.kind)
        return false;
    if (low->kind == OPERAND_INLINE) {
        uint64_t bits = isa_constant_bits(target, DATA_I32, high) << 32 |
                        (uint32_t)isa_constant_bits(target, DATA_I32, *low);
        *low = isa_constant(target, DATA_I64, bits);
        return low->kind == OPERAND_INLINE;
    }
    low->size *= 2;
    return !low->kind || (is_register(low) && low->value < REG_TTMP0 && low->value % 2 == 0 &&
                          high.value == low->value + 1);
}

/* A half reads only registers of its own parity, so neither reads what the other writes. */
static bool join_halves(const Target *target, Inst *first, const Inst *second)
{
    bool starts_low = first->operands[SLOT_DST].value < second->operands[SLOT_DST].value;
    Inst joined = starts_low ? *first : *second;
    const Inst *high = starts_low ? second : first;
    joined.opcode = wide_opcode(first->opcode);
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC1; slot++) {
        if (!join_operands(target, &joined.operands[slot], high->operands[slot]))
            return false;
    }
    *first = joined;
    return true;
}

void join_scalar_pairs(const Target *target, CodeBlock *block)
{
    CodeInst **kept = block->insts.data, **end = kept + block->insts.count;
    for (CodeInst **at = kept; at != end; at++) {
        Inst *inst = &(*at)->inst;
        *kept++ = *at;
        if (unit_of(inst) != UNIT_SALU || at + 1 == end || at[1]->inst.opcode != inst->opcode ||
            inst->marks || at[1]->inst.marks || !wide_opcode(inst->opcode))
            continue;
        if (inst->opcode == OP_S_CSELECT_B32 || is_scc_dead_after(block, at + 1))
            at += join_halves(target, inst, &at[1]->inst);
    }
    block->insts.count = (uint32_t)(kept - block->insts.data);
}
