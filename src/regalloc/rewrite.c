/* The last sweep over a bank: operands get their registers, copies that do nothing go, and each
 * spilled value gets a slot and a store after every definition.
 */
#include "regalloc/allocator.h"

static bool is_stored_early(const Allocator *a, const MirInst *inst, uint32_t id)
{
    const Value *value = &a->values[id];
    if (!value->is_spilled || value->is_constant || value->is_stored_late)
        return false;
    if (!is_copy(inst) || !is_in_bank(a, &inst->operands[1]) || !inst->operands[1].dying)
        return true;
    const Value *source = &a->values[inst->operands[1].operand.value];
    return !source->is_spilled || source->is_constant ||
           !share_a_slot(a, id, inst->operands[1].operand.value);
}

static void store_results(Allocator *a, MirInst *inst, MirInstVec *out)
{
    mir_each_result (result, inst) {
        for (unsigned i = 0; is_in_bank(a, result) && i < result->operand.size; i++) {
            const Value *value = &a->values[result->operand.value + i];
            if (is_stored_early(a, inst, result->operand.value + i) && !(result->dying >> i & 1))
                vec_push(a->arena, out,
                         mir_new_simple(a->func, MIR_SPILL, (Operand){0},
                                        operand_register(result->reg + i, 1),
                                        operand_immediate(value->constant)));
        }
    }
}

/* Returns whether the instruction still does anything. */
static bool rewrite_inst(const Allocator *a, MirInst *inst)
{
    MirOperand *operands = inst->operands;
    if (inst->opcode == MIR_UNDEFINED)
        return !is_in_bank(a, operands);
    if ((inst->opcode == MIR_RELOAD || inst->opcode == MIR_SPILL) &&
        bank_of_register(operands[0].operand.value) == a->bank)
        operands[1].operand.value = a->values[operands[1].operand.value].constant;
    bool is_allocated = inst->opcode < OPCODE_COUNT || is_copy(inst);
    mir_each_operand (operand, inst) {
        if (is_in_bank(a, operand)) {
            operand->operand.kind = OPERAND_REGISTER;
            operand->operand.value = operand->reg;
        }
        is_allocated &= !is_virtual(operand);
    }
    inst->is_allocated = is_allocated;
    return !is_copy(inst) || operands[0].operand.kind != OPERAND_REGISTER ||
           operands[1].operand.kind != OPERAND_REGISTER ||
           operands[0].operand.value != operands[1].operand.value;
}

void rewrite_operands(Allocator *a)
{
    MirInstVec stores = {0};
    if (a->stays.count)
        assign_slots(a);
    check_spill_limit(a);
    vec_each (block, &a->func->blocks) {
        MirInstVec insts = (*block)->insts;
        MirInstVec *out = &(*block)->insts;
        *out = a->has_spills ? (MirInstVec){0} : (MirInstVec){insts.data, 0, insts.capacity};
        vec_each (inst, &insts) {
            if ((*inst)->is_allocated) {
                vec_push(a->arena, out, *inst);
                continue;
            }
            stores.count = 0;
            if (a->has_spills && (*inst)->opcode != MIR_UNDEFINED)
                store_results(a, *inst, &stores);
            if (rewrite_inst(a, *inst))
                vec_push(a->arena, out, *inst);
            vec_each (store, &stores)
                vec_push(a->arena, out, *store);
        }
    }
}
