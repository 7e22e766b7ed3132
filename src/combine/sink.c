/* Sinks a value into the one block that uses it, to shorten its live range.  Three kinds sink:
 *   - a pure value with one variable operand, or a wide tuple, since that adds no pressure;
 *   - a load from LDS that only one arm of a branch reads;
 *   - 64-bit addresses into a loop, if its preheader sums many of them from a few shared terms.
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

static bool is_worth_sinking(const Legal *legal, const IrValue *value)
{
    if (!ir_op_is(value->op, IR_IS_PURE) || value->type == TYPE_I1 ||
        (legal->mode.changes && may_depend_on_mode(value->op)))
        return false;
    unsigned variables = 0;
    for (uint32_t i = 0; i < value->operand_count; i++)
        variables += value->operands[i]->op != IR_CONST;
    return variables <= 1 || (value->op == IR_COLLECT && value_dwords(value) > 2);
}

static bool is_sum_of_shared_parts(const Legal *legal, const IrValue *value)
{
    return value->op == IR_ADD && value->type == TYPE_I64 && value->is_divergent &&
           legal->uses[value->operands[0]->id] > 1 && legal->uses[value->operands[1]->id] > 1;
}

/* Whether the block is a loop's preheader with so many such sums that keeping them live would cost
 * occupancy. */
static bool has_many_addresses(const Legal *legal, const IrBlock *block)
{
    enum { MANY_ADDRESSES = 24 };
    unsigned count = 0;
    if (block->successors.count != 1 || !ir_is_loop_header(block->successors.data[0]))
        return false;
    ir_each (value, block)
        count += is_sum_of_shared_parts(legal, value);
    return count > MANY_ADDRESSES;
}

/* A block that only branches may need no code at all, so nothing is put there. */
static void sink(IrValue *value, IrBlock *target)
{
    if (target == value->block || target->first->op == IR_BR)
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

/* Moves each induction variable's increment down to its first use.  If it then follows all uses of
 * the old value, the old and the new value can share a register. */
static void sink_increments(const IrLoop *loop)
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

/* Whether it is a load from LDS for one arm of a branch.  Triton reads whole tiles before the
 * branches that guard a peeled iteration's matrix instructions. */
static bool is_read_for_branch(const IrValue *value, const IrBlock *target)
{
    return value->op == IR_LOAD && ((const MemoryAccess *)value->detail)->space == SPACE_LOCAL &&
           target->predecessors.count == 1;
}

static bool may_disturb_loads(const IrValue *value)
{
    if (value->op == IR_LOAD)
        return access_role(value) == MEMORY_ORDERED;
    if (value->op == IR_TARGET)
        return ((const TargetForm *)value->detail)->effects & ~EFFECT_READS_MEMORY;
    return value->op != IR_PHI && !ir_op_is(value->op, IR_IS_PURE | IR_ENDS_BLOCK);
}

/* `*reach` is the index of the first block from here on that a load cannot pass. */
static void sink_from_block(const Legal *legal, IrBlock *block, Usage *usages, uint32_t *reach)
{
    bool has_many = has_many_addresses(legal, block);
    ir_each_reverse (value, block) {
        if (*reach > block->index && may_disturb_loads(value))
            *reach = block->index;
        IrBlock *target =
            usages[value->id].count == legal->uses[value->id] ? usages[value->id].block : NULL;
        if (target && target != block && target->loop == block->loop &&
            (is_worth_sinking(legal, value) ||
             (target->index <= *reach && is_read_for_branch(value, target))))
            sink(value, target);
        else if (target && has_many && target->loop == block->successors.data[0]->loop &&
                 is_sum_of_shared_parts(legal, value))
            sink(value, target);
        for (uint32_t i = 0; i < value->operand_count && value->op != IR_PHI; i++) {
            Usage *usage = &usages[value->operands[i]->id];
            usage->block = usage->block ? usage->block : value->block;
            usage->count += usage->block == value->block;
        }
    }
}

void combine_sink(Legal *legal)
{
    IrFunc *func = legal->func;
    if (func->blocks.count == 1)
        return;
    vec_each (loop, &func->loops)
        sink_increments(*loop);

    Usage *usages = arena_array(&func->job->brief, Usage, func->value_count);
    for (uint32_t index = func->blocks.count, reach = index; index-- > 0;)
        sink_from_block(legal, func->blocks.data[index], usages, &reach);
}
