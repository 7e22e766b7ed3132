/* Builds use lists in two sweeps: count, then fill. */
#include "analysis/users.h"

Users ir_find_users(const IrFunc *func)
{
    uint32_t *ends = arena_array(&func->job->brief, uint32_t, func->value_count + 1);
    ir_each_block (block, func) {
        ir_each (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++)
                ends[value->operands[i]->id]++;
        }
    }
    for (uint32_t id = 0; id < func->value_count; id++)
        ends[id + 1] += ends[id];

    IrValue **users = arena_array_raw(&func->job->brief, IrValue *, ends[func->value_count]);
    ir_each_block (block, func) {
        ir_each (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++)
                users[--ends[value->operands[i]->id]] = value;
        }
    }
    return (Users){ends, users};
}
