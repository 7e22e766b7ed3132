/* Sinks pure values to the one block that uses them, so that they neither wait for a load nor
 * hold a register before they must.  Only what keeps no more values alive by moving is sunk.
 *
 * Blocks and instructions are visited last to first, so users move before their operands and a
 * whole expression sinks in one sweep.
 *
 * Needs: loops, use counts.  Keeps: both.
 */
#include "analysis/induction.h"
#include "combine/combine.h"
#include "ir/cfg.h"

typedef struct {
    IrBlock *block;
    uint32_t count; /* of the uses seen so far, if they are all in that block */
} Usage;

static bool is_worth_sinking(const IrValue *value)
{
    if (!ir_op_is(value->op, IR_IS_PURE) || value->type == TYPE_I1)
        return false;
    unsigned variables = 0;
    for (uint32_t i = 0; i < value->operand_count; i++)
        variables += value->operands[i]->op != IR_CONST;
    return variables <= 1;
}

/* An edge that holds nothing may cost nothing, so it stays so. */
static void sink(IrValue *value, IrBlock *target)
{
    if (target == value->block || target->loop != value->block->loop || target->first->op == IR_BR)
        return;
    IrValue *first = target->first;
    while (first->op == IR_PHI)
        first = first->next;
    ir_remove(value);
    ir_insert(target, first, value);
}

static bool reads(const IrValue *user, const IrValue *value)
{
    for (uint32_t i = 0; i < user->operand_count; i++) {
        if (user->operands[i] == value)
            return true;
    }
    return false;
}

/* If a counter steps only after its other uses, old and new value can share a register. */
static void delay_steps(const IrLoop *loop)
{
    enum { MOST_STEPS = 4 };
    unsigned steps = 0;
    ir_each_phi (phi, loop->header) {
        Induction induction;
        if (!find_induction(phi, &induction) || induction.next->op != IR_ADD ||
            steps++ >= MOST_STEPS)
            continue;
        IrValue *step = induction.next;
        IrValue *place = step->next;
        IrBlock *block = step->block;
        while (place != block->last && !reads(place, step))
            place = place->next;
        ir_remove(step);
        ir_insert(block, place, step);
    }
}

void combine_sink(Legal *legal)
{
    IrFunc *func = legal->func;
    if (func->blocks.count == 1)
        return;
    vec_each (loop, &func->loops)
        delay_steps(*loop);

    Usage *usages = arena_array(&func->job->brief, Usage, func->value_count);
    for (uint32_t index = func->blocks.count; index-- > 0;) {
        ir_each_reverse (value, func->blocks.data[index]) {
            const Usage *own = &usages[value->id];
            if (own->block && own->count == legal->uses[value->id] && is_worth_sinking(value) &&
                !(legal->mode.changes && may_depend_on_mode(value->op)))
                sink(value, own->block);
            for (uint32_t i = 0; i < value->operand_count && value->op != IR_PHI; i++) {
                Usage *usage = &usages[value->operands[i]->id];
                usage->block = usage->block ? usage->block : value->block;
                usage->count += usage->block == value->block;
            }
        }
    }
}
