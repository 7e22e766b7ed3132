/* Bounds on loop counters, so that what is computed from them can stay narrow.
 *
 * A counter starts at a constant and grows by a constant.  It is bounded if, on every round, the
 * loop goes on only while the next value compares so with a constant that it cannot pass that.
 */
#include "lower/lowering.h"

/* The comparison that must hold, as `*predicate` says, for the loop to reach its latch. */
static const IrValue *continuing_test(const IrLoop *loop, IrValue *const *first_values,
                                      Predicate *predicate)
{
    if (loop->latch->predecessors.count != 1)
        return NULL;
    const IrBlock *block = loop->latch->predecessors.data[0];
    const IrValue *branch = first_values[block->index];
    while (branch->next)
        branch = branch->next;
    if (branch->op != IR_CONDBR || branch->operands[0]->op != IR_ICMP ||
        ir_loop_contains(loop, block->successors.data[block->successors.data[0] == loop->latch]))
        return NULL;
    const IrValue *test = branch->operands[0];
    *predicate =
        block->successors.data[0] == loop->latch ? test->kind : inverse_predicate(test->kind);
    return test;
}

bool bound_counter(const IrValue *phi, IrValue *const *first_values, Known *known)
{
    const IrLoop *loop = phi->block->loop;
    if (!ir_is_loop_header(phi->block) || (phi->type != TYPE_I32 && phi->type != TYPE_I64))
        return false;
    unsigned back = phi->block->predecessors.data[1] == loop->latch;
    const IrValue *start = phi->operands[!back], *next = phi->operands[back];
    uint64_t step;
    if (start->op != IR_CONST || !has_constant(next, IR_ADD, &step) || next->operands[0] != phi)
        return false;
    Predicate predicate;
    const IrValue *test = continuing_test(loop, first_values, &predicate);
    uint64_t bound;
    if (!test || !has_constant(test, IR_ICMP, &bound) ||
        (test->operands[0] != next && test->operands[0] != phi))
        return false;
    if (step == 0 || (start->bits | step | bound) > INT32_MAX / 2)
        return false;
    if (test->operands[0] == phi)
        bound += step;
    bool meets_bound =
        predicate == ICMP_NE && bound > start->bits && (bound - start->bits) % step == 0;
    if (!meets_bound && predicate != ICMP_ULT && predicate != ICMP_SLT)
        return false;
    *known = (Known){(uint32_t)low_mask(trailing_zeros(start->bits | step)),
                     (uint32_t)MAX(start->bits + 1, bound) - 1, 1};
    return true;
}
