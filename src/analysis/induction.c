/* Finds induction variables, and from a loop's test how often it runs or how large one gets. */
#include "analysis/induction.h"

#include "ir/evaluate.h"

enum { MOST_ITERATIONS_TRIED = 64 };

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

/* An induction variable from a constant, and the test that compares it with a constant. */
typedef struct {
    Induction induction;
    const IrValue *compare;
    bool goes_on_if, tests_next;
    unsigned bits, compared_bits;
} Counter;

static bool find_counter(const IrFunc *func, const IrLoop *loop, const IrBlock *test,
                         Counter *counter)
{
    const IrValue *compare = test->last->operands[0];
    if (compare->op != IR_ICMP || compare->operands[1]->op != IR_CONST)
        return false;
    const IrValue *tested = compare->operands[0];
    bool is_extended = tested->op == IR_ZEXT || tested->op == IR_SEXT;
    tested = is_extended ? tested->operands[0] : tested;
    const IrValue *phi =
        ir_op_is(tested->op, IR_IS_INTEGER_ARITHMETIC) ? tested->operands[0] : tested;
    Induction induction;
    if (phi->block != loop->header || !find_induction(phi, &induction))
        return false;
    *counter = (Counter){induction,
                         compare,
                         ir_loop_contains(loop, test->successors.data[0]),
                         tested != phi,
                         ir_type(func, phi->type)->bits,
                         ir_type(func, compare->operands[0]->type)->bits};
    return induction.start->op == IR_CONST && (tested == phi || tested == induction.next);
}

static bool goes_on(const Counter *counter, uint64_t tested)
{
    tested = counter->compare->operands[0]->op == IR_SEXT
                 ? (uint64_t)sign_extend(tested, counter->bits)
                 : tested & low_mask(counter->bits);
    return ir_compare(counter->compare->kind, counter->compared_bits,
                      tested & low_mask(counter->compared_bits),
                      counter->compare->operands[1]->bits) == counter->goes_on_if;
}

/* For a counter that moves towards its bound in equal steps, far from wrapping. */
static bool divide_distance(const Counter *counter, uint64_t *count)
{
    int64_t step = sign_extend(counter->induction.step, counter->bits);
    uint64_t bound = counter->compare->operands[1]->bits;
    if (counter->induction.next->op != IR_ADD || counter->bits < 32 || step == 0 ||
        !fits_signed(step, 24) || (counter->induction.start->bits | bound) >> 30)
        return false;
    int64_t first = (int64_t)counter->induction.start->bits + (counter->tests_next ? step : 0);
    int64_t whole = ((int64_t)bound - first) / step;
    if (whole < 2 || !goes_on(counter, (uint64_t)first))
        return false;
    *count = (uint64_t)whole + goes_on(counter, (uint64_t)(first + whole * step));
    return !goes_on(counter, (uint64_t)(first + (int64_t)*count * step));
}

bool count_iterations(const IrFunc *func, const IrLoop *loop, const IrBlock *test, uint64_t *count)
{
    Counter counter;
    if (!find_counter(func, loop, test, &counter))
        return false;
    if (divide_distance(&counter, count))
        return true;
    uint64_t value = counter.induction.start->bits, next;
    for (*count = 0; *count < MOST_ITERATIONS_TRIED; ++*count, value = next) {
        if (!ir_evaluate(counter.induction.next->op, counter.bits, value, counter.induction.step,
                         &next))
            return false;
        if (!goes_on(&counter, counter.tests_next ? next : value))
            return true;
    }
    return false;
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

/* It is bounded if, in every iteration, the loop goes on only while the phi or its next value
 * compares so with a constant that it cannot pass that. */
bool bound_induction(const Induction *induction, IrValue *const *first_values, uint32_t *maximum)
{
    const IrValue *phi = induction->phi;
    if ((phi->type != TYPE_I32 && phi->type != TYPE_I64) || induction->start->op != IR_CONST ||
        induction->next->op != IR_ADD)
        return false;
    Predicate predicate;
    const IrValue *test = continuing_test(phi->block->loop, first_values, &predicate);
    if (!test || test->operands[1]->op != IR_CONST ||
        (test->operands[0] != induction->next && test->operands[0] != phi))
        return false;
    uint64_t start = induction->start->bits, step = induction->step,
             bound = test->operands[1]->bits;
    if (step == 0 || (start | step | bound) > INT32_MAX / 2)
        return false;
    if (test->operands[0] == phi)
        bound += step;
    bool meets_bound = predicate == ICMP_NE && bound > start && (bound - start) % step == 0;
    *maximum = (uint32_t)MAX(start + 1, bound) - 1;
    return meets_bound || predicate == ICMP_ULT || predicate == ICMP_SLT;
}
