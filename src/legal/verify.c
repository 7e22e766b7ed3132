/* Checks the promises of the legal form that instruction selection relies on. */
#include "ir/cfg.h"
#include "ir/dominators.h"
#include "ir/uniformity.h"
#include "legal/legal.h"

static void verify_operand(const IrFunc *func, const IrValue *user, uint32_t index,
                           const bool *is_defined)
{
    const IrValue *operand = user->operands[index];
    if (!operand->block) {
        ENSURE(func->job,
               operand->op == IR_CONST || operand->op == IR_UNDEF || operand->op == IR_INPUT);
        return;
    }
    const IrBlock *place = ir_block_of_use(user, index);
    ENSURE(func->job, ir_dominates(operand->block, place));
    ENSURE(func->job, user->op == IR_PHI || is_defined[operand->id]);
    ENSURE(func->job, operand->op == IR_KEEP || !ir_divergent_loop_between(operand->block, place));
    if (user->op == IR_PHI || user->op == IR_COLLECT)
        ENSURE(func->job,
               value_dwords(operand) == 1 && (operand->type == TYPE_I1) == (user->type == TYPE_I1));
}

void legal_verify(const Legal *legal)
{
    const IrFunc *func = legal->func;
    bool *is_defined = arena_array(&func->job->arena, bool, func->value_count);
    ir_each_block (block, func) {
        ENSURE(func->job, block->last && ir_op_properties[block->last->op] & IR_ENDS_BLOCK);
        ir_each (value, block) {
            ENSURE(func->job, value->op != IR_PHI || !value->prev || value->prev->op == IR_PHI);
            for (uint32_t i = 0; i < value->operand_count; i++)
                verify_operand(func, value, i, is_defined);
            is_defined[value->id] = true;
        }
    }
}
