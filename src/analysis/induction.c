/* Finds induction variables, and from a loop's test how large one gets. */
#include "analysis/induction.h"

bool find_induction(const IrValue *phi, Induction *induction)
{
    if (phi->op != IR_PHI || !ir_is_loop_header(phi->block))
        return false;
    unsigned back = phi->block->predecessors.data[1] == phi->block->loop->latch;
    IrValue *next = phi->operands[back];
    if (!ir_op_is(next->op, IR_IS_INTEGER_ARITHMETIC) || next->operands[0] != phi ||
        next->operands[1]->op != IR_CONST)
        return false;
    *induction = (Induction){phi, phi->operands[!back], next, next->operands[1]->bits};
    return true;
}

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

/* Finds the phi's maximum, if the loop goes on only while the phi or its next value is below a
 * constant, or differs from a constant that its steps will hit. */
static bool bound_by_test(const Induction *induction, IrValue *const *first_values, uint64_t start,
                          uint32_t *maximum)
{
    const IrValue *phi = induction->phi;
    Predicate predicate;
    const IrValue *test = continuing_test(phi->block->loop, first_values, &predicate);
    if (!test || test->operands[1]->op != IR_CONST ||
        (test->operands[0] != induction->next && test->operands[0] != phi))
        return false;
    uint64_t step = induction->step, bound = test->operands[1]->bits;
    if ((start | step | bound) > INT32_MAX / 2)
        return false;
    if (test->operands[0] == phi)
        bound += step;
    bool meets_bound = predicate == ICMP_NE && induction->start->op == IR_CONST && bound > start &&
                       (bound - start) % step == 0;
    *maximum = (uint32_t)MAX(start + 1, bound) - 1;
    return meets_bound || predicate == ICMP_ULT || predicate == ICMP_SLT;
}

bool bound_induction(const Induction *induction, IrValue *const *first_values,
                     uint64_t largest_start, uint32_t *maximum)
{
    TypeId type = induction->phi->type;
    if ((type != TYPE_I32 && type != TYPE_I64) || induction->next->op != IR_ADD ||
        induction->step == 0 || (largest_start | induction->step) > INT32_MAX)
        return false;
    if (bound_by_test(induction, first_values, largest_start, maximum))
        return true;
    *maximum = INT32_MAX;
    return type == TYPE_I32 && induction->next->flags & IR_NSW;
}
