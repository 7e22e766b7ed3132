/* The last sweep over a bank: operands get their registers, copies that do nothing go, and each
 * spilled value gets a slot and a store after every definition.
 */
#include "regalloc/allocator.h"

enum { SLOTS_TRIED = 64 };

typedef struct {
    IdVec ends; /* of the life of each slot's latest value */
    uint32_t cursor;
} Slots;

static uint32_t take_slot(Allocator *a, Slots *slots, Interval life)
{
    for (uint32_t i = 0; i < MIN(slots->ends.count, SLOTS_TRIED); i++) {
        slots->cursor = (slots->cursor + 1) % slots->ends.count;
        if (slots->ends.data[slots->cursor] < life.start) {
            slots->ends.data[slots->cursor] = life.end;
            return slots->cursor;
        }
    }
    vec_push(a->arena, &slots->ends, life.end);
    return slots->ends.count - 1;
}

static bool is_stored(const Value *value)
{
    return value->is_spilled && !value->is_constant;
}

/* In the order of their definitions, so that a slot whose value has ended can be used again. */
static void assign_slots(Allocator *a)
{
    Slots slots = {0};
    vec_each (block, &a->func->blocks) {
        vec_each (inst, &(*block)->insts) {
            mir_each_result (result, *inst) {
                for (unsigned i = 0; is_in_bank(a, result) && i < result->operand.size; i++) {
                    Value *value = &a->values[result->operand.value + i];
                    if (is_stored(value) && value->stamp != UINT32_MAX)
                        value->constant = take_slot(a, &slots, value->life);
                    value->stamp = UINT32_MAX;
                }
            }
        }
    }
    a->func->frame.slot_counts[a->bank] = slots.ends.count;
}

static void store_results(Allocator *a, MirInst *inst, MirInstVec *out)
{
    mir_each_result (result, inst) {
        for (unsigned i = 0; is_in_bank(a, result) && i < result->operand.size; i++) {
            const Value *value = &a->values[result->operand.value + i];
            if (is_stored(value) && !(result->dying >> i & 1))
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
    if (inst->opcode == MIR_RELOAD && bank_of_register(operands[0].operand.value) == a->bank)
        operands[1].operand.value = a->values[operands[1].operand.value].constant;
    mir_each_operand (operand, inst) {
        if (is_in_bank(a, operand)) {
            operand->operand.kind = OPERAND_REGISTER;
            operand->operand.value = operand->reg;
        }
    }
    return !is_copy(inst) || operands[0].operand.kind != OPERAND_REGISTER ||
           operands[1].operand.kind != OPERAND_REGISTER ||
           operands[0].operand.value != operands[1].operand.value;
}

void rewrite_operands(Allocator *a)
{
    MirInstVec stores = {0};
    if (a->has_spills)
        assign_slots(a);
    vec_each (block, &a->func->blocks) {
        MirInstVec insts = (*block)->insts;
        MirInstVec *out = &(*block)->insts;
        *out = a->has_spills ? (MirInstVec){0} : (MirInstVec){insts.data, 0, insts.capacity};
        vec_each (inst, &insts) {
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
