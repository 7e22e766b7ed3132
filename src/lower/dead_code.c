/* Removes the legal values that no effect depends on, and counts the uses of the rest. */
#include "lower/lower.h"

static bool must_stay(const IrValue *value)
{
    switch (value->op) {
    case IR_LOAD:
        return value->flags & IR_VOLATILE || ((const MemoryAccess *)value->detail)->ordering;
    case IR_TARGET:
        return ((const TargetForm *)value->detail)->effects & EFFECTS_THAT_STAY;
    case IR_ASM: {
        const Bindings *bindings = value->detail;
        return bindings->assembly->has_side_effects || bindings->touches_memory ||
               bindings->output_count == 0;
    }
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_FENCE:
    case IR_CALL:
        return true;
    default:
        return ir_op_properties[value->op] & IR_ENDS_BLOCK;
    }
}

void lower_remove_dead_code(Legal *legal)
{
    IrFunc *func = legal->func;
    Arena *arena = &func->job->arena;
    uint32_t *uses = legal->uses = arena_array(arena, uint32_t, func->value_count);
    ValueVec pending = {0};
    ir_each_block (block, func) {
        ir_each (root, block) {
            for (IrValue *value = must_stay(root) ? root : NULL; value;
                 value = pending.count ? vec_pop(&pending) : NULL) {
                for (uint32_t i = 0; i < value->operand_count; i++) {
                    IrValue *operand = value->operands[i];
                    if (uses[operand->id]++ == 0 && operand->operand_count && !must_stay(operand))
                        vec_push(arena, &pending, operand);
                }
            }
        }
    }
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (!uses[value->id] && !must_stay(value))
                ir_remove(value);
        }
    }
}
