/* Counts the rounds of a loop whose test compares a counter with a constant.  The counter starts at
 * a constant, and one operation with a constant gives its next value.
 */
#include "opt/optimiser.h"

enum { MOST_ROUNDS_TRIED = 64 };

typedef struct {
    const IrValue *compare, *step;
    bool goes_on_if, tests_next;
    unsigned bits, compared_bits;
    uint64_t start;
} Counter;

static bool find_counter(const Optimiser *o, const IrLoop *loop, const IrBlock *test,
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
    if (phi->op != IR_PHI || phi->block != loop->header)
        return false;
    uint32_t back = ir_edge_index(loop->latch, loop->header);
    const IrValue *start = phi->operands[!back], *step = phi->operands[back];
    *counter = (Counter){compare,
                         step,
                         ir_loop_contains(loop, test->successors.data[0]),
                         tested != phi,
                         opt_type(o, phi->type)->bits,
                         opt_type(o, compare->operands[0]->type)->bits,
                         start->bits};
    return start->op == IR_CONST && ir_op_is(step->op, IR_IS_INTEGER_ARITHMETIC) &&
           step->operands[0] == phi && step->operands[1]->op == IR_CONST &&
           (tested == phi || tested == step);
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
static bool divide_distance(const Counter *counter, uint64_t *rounds)
{
    int64_t step = sign_extend(counter->step->operands[1]->bits, counter->bits);
    uint64_t bound = counter->compare->operands[1]->bits;
    if (counter->step->op != IR_ADD || counter->bits < 32 || step == 0 || !fits_signed(step, 24) ||
        (counter->start | bound) >> 30)
        return false;
    int64_t first = (int64_t)counter->start + (counter->tests_next ? step : 0);
    int64_t count = ((int64_t)bound - first) / step;
    if (count < 2 || !goes_on(counter, (uint64_t)first))
        return false;
    *rounds = (uint64_t)count + goes_on(counter, (uint64_t)(first + count * step));
    return !goes_on(counter, (uint64_t)(first + (int64_t)*rounds * step));
}

bool opt_count_rounds(const Optimiser *o, const IrLoop *loop, const IrBlock *test, uint64_t *rounds)
{
    Counter counter;
    if (!find_counter(o, loop, test, &counter))
        return false;
    if (divide_distance(&counter, rounds))
        return true;
    uint64_t value = counter.start, next;
    for (*rounds = 0; *rounds < MOST_ROUNDS_TRIED; ++*rounds, value = next) {
        if (!ir_evaluate(counter.step->op, counter.bits, value, counter.step->operands[1]->bits,
                         &next))
            return false;
        if (!goes_on(&counter, counter.tests_next ? next : value))
            return true;
    }
    return false;
}
