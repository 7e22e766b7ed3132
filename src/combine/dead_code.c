/* Removes the legal values that no effect depends on, and counts the uses of the rest. */
#include "combine/combine.h"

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
        return ir_op_is(value->op, IR_ENDS_BLOCK);
    }
}

typedef struct {
    Arena *arena;
    uint32_t *uses;
    ValueVec revived;
} Tally;

/* A count for a value that the sweep has passed without finding a use. */
#define PASSED_OVER UINT32_MAX

static void count_operands(Tally *tally, const IrValue *user)
{
    for (uint32_t i = 0; i < user->operand_count; i++) {
        uint32_t *uses = &tally->uses[user->operands[i]->id];
        if (++*uses == 0) {
            *uses = 1;
            vec_push(tally->arena, &tally->revived, user->operands[i]);
        }
    }
}

/* Backwards, a value's uses are all met before the value, except uses by a loop's phis.  A value
 * that such a phi turns out to use is revived, and its operands are counted then. */
void combine_remove_dead_code(Legal *legal)
{
    IrFunc *func = legal->func;
    Tally tally = {&func->job->brief, arena_array(&func->job->arena, uint32_t, func->value_count)};
    IrValue **unused = arena_array_raw(&func->job->brief, IrValue *, func->value_count),
            **end = unused;
    for (uint32_t index = func->blocks.count; index-- > 0;) {
        ir_each_reverse (value, func->blocks.data[index]) {
            if (tally.uses[value->id] || must_stay(value)) {
                count_operands(&tally, value);
            } else {
                tally.uses[value->id] = PASSED_OVER;
                *end++ = value;
            }
            while (tally.revived.count)
                count_operands(&tally, vec_pop(&tally.revived));
        }
    }
    for (; unused != end; unused++) {
        if (tally.uses[(*unused)->id] == PASSED_OVER) {
            tally.uses[(*unused)->id] = 0;
            ir_remove(*unused);
        }
    }
    legal->uses = tally.uses;
}
