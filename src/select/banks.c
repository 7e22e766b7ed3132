/* Register banks.  A value is scalar if it is uniform, the scalar unit can compute it, and its
 * operands are scalar.  A mask is always in SGPRs; a compare's bank says which unit does it.
 * Phis start as scalar, and sweeps repeat while a loop carries a vector value back to one.
 */
#include "select/selector.h"

enum { MOST_HOPEFUL_SWEEPS = 4 };

static bool has_scalar_form(const Target *target, const IrValue *value)
{
    switch (value->op) {
    case IR_ICMP:
    case IR_FCMP:
        return compare_opcode(target, compare_predicate(value), compared_bits(value), true);
    case IR_SELECT: /* After a vector compare of floats, vector arithmetic is likely to follow. */
        return value->operands[0]->op != IR_FCMP || is_scalar(value->operands[0]);
    case IR_PACK:
        return isa_has_opcode(target, OP_S_PACK_LL_B32_B16);
    case IR_MACHINE:
        if (value->kind == OP_V_BCNT_U32_B32)
            return is_constant(value->operands[1], 0);
        return !(value->flags & IR_CLAMP) && scalar_twin(target, value->kind);
    case IR_ADD:
    case IR_SUB:
    case IR_SIGNED_FIELD:
    case IR_FNEG:
    case IR_FABS:
    case IR_PHI:
    case IR_COLLECT:
        return true;
    default:
        return scalar_twin(target, vector_opcode(value));
    }
}

static Bank bank_of_placement(Placement placement)
{
    return placement == IN_SGPR ? BANK_SGPR : placement == IN_AGPR ? BANK_AGPR : BANK_VGPR;
}

static Bank bank_from_operands(const IrValue *value)
{
    bool keeps_agprs = value->op == IR_PHI || value->op == IR_COLLECT;
    Bank bank = value->is_divergent ? BANK_VGPR : BANK_SGPR;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        if (operand->type != TYPE_I1)
            bank = MAX(bank, keeps_agprs ? operand->bank : MIN(operand->bank, BANK_VGPR));
    }
    return bank;
}

static Bank choose_bank(const Target *target, const IrValue *value)
{
    switch (value->op) {
    case IR_LOAD:
        return ((const MemoryAccess *)value->detail)->is_scalar ? BANK_SGPR : BANK_VGPR;
    case IR_TARGET:
        return bank_of_placement(((const TargetForm *)value->detail)->result);
    case IR_RESULT:
        return bank_of_placement(
            ((const Bindings *)value->operands[0]->detail)->results.data[value->kind].placement);
    case IR_EXTRACT:
        return value->operands[0]->bank;
    case IR_SYMBOL:
    case IR_RELOCATED:
    case IR_BALLOT:
        return BANK_SGPR;
    case IR_ATOMICRMW:
        return BANK_VGPR;
    default:
        break;
    }
    if (value->type == TYPE_VOID || (value->type == TYPE_I1 && value->op != IR_ICMP &&
                                     value->op != IR_FCMP && value->op != IR_MACHINE))
        return BANK_SGPR;
    if (value->flags & IR_KEEP_SCALAR && !value->is_divergent)
        return BANK_SGPR;
    Bank bank = bank_from_operands(value);
    return bank == BANK_SGPR && !has_scalar_form(target, value) ? BANK_VGPR : bank;
}

static bool loop_phis_have_changed(const Legal *legal, bool gives_up)
{
    bool has_changed = false;
    vec_each (loop, &legal->func->loops) {
        ir_each_phi (phi, (*loop)->header) {
            Bank bank = phi->type == TYPE_I1 ? BANK_SGPR
                                             : MAX(choose_bank(legal->target, phi), (Bank)gives_up);
            has_changed |= bank > phi->bank;
            phi->bank = MAX(phi->bank, bank);
        }
    }
    return has_changed;
}

void select_banks(Legal *legal)
{
    vec_each (input, &legal->inputs)
        (*input)->bank = (*input)->kind < REG_COUNT ? bank_of_register((*input)->kind) : BANK_SGPR;
    unsigned sweeps = 0;
    do {
        ir_each_block (block, legal->func) {
            ir_each (value, block)
                value->bank = MAX(value->bank, choose_bank(legal->target, value));
        }
    } while (loop_phis_have_changed(legal, ++sweeps > MOST_HOPEFUL_SWEEPS));
}
