/* The last sweep over a bank: operands get their registers, copies that do nothing go, and each
 * spilled value gets a store after every definition.
 */
#include "regalloc/allocator.h"

static void store_results(Allocator *a, MirInst *inst, MirInstVec *out)
{
    mir_each_result (result, inst) {
        for (unsigned i = 0; is_in_bank(a, result) && i < result->operand.size; i++) {
            const Value *value = &a->values[result->operand.value + i];
            if (is_stored_early(value, result, i) &&
                !inherits_slot(a, inst, result->operand.value + i))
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
    if (is_transfer_in_bank(a, inst))
        operands[1].operand.value = a->values[operands[1].operand.value].constant;
    bool is_allocated = !is_pseudo(inst->opcode) || is_copy(inst);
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
            if (stays_in_memory(a, *inst))
                continue;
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
