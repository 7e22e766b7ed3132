/* Finds how often a loop runs.  A counter in equal steps is divided into its distance from the
 * limit; any other test of constants is tried, iteration by iteration.
 */
#include "analysis/induction.h"
#include "analysis/known_bits.h"
#include "ir/evaluate.h"

enum {
    MOST_ITERATIONS_TRIED = 64,
    MOST_PHIS = 4,
    DEEPEST_TEST = 4,
    STEP_BITS = 24,
    DISTANCE_BITS = 31
};

static int64_t signed_value(const IrFunc *func, const IrValue *constant)
{
    return sign_extend(constant->bits, ir_type(func, constant->type)->bits);
}

/* Whether the value is its first operand plus a small constant. */
static bool is_step(const IrFunc *func, const IrValue *value, int64_t *step)
{
    if ((value->op != IR_ADD && value->op != IR_PTRADD) || value->operands[1]->op != IR_CONST)
        return false;
    int64_t count = signed_value(func, value->operands[1]),
            scale = value->op == IR_ADD ? 1 : value->scale;
    return !__builtin_mul_overflow(count, scale, step) && fits_signed(*step, STEP_BITS);
}

/* As find_loop_bound(), but also for a pointer, and with the counter on a given side. */
static bool find_counter(const IrFunc *func, const IrLoop *loop, const IrBlock *test, unsigned side,
                         LoopBound *bound)
{
    const IrValue *compare = test->last->operands[0], *tested = compare->operands[side];
    const IrValue *phi =
        tested->op == IR_ADD || tested->op == IR_PTRADD ? tested->operands[0] : tested;
    if (phi->op != IR_PHI || phi->block != loop->header ||
        !is_loop_invariant(loop, compare->operands[!side]))
        return false;
    unsigned back = loop->header->predecessors.data[1] == loop->latch;
    IrValue *next = phi->operands[back];
    int64_t step;
    if (!is_step(func, next, &step) || !step || next->operands[0] != phi ||
        (tested != phi && tested != next))
        return false;
    Predicate predicate = side ? swapped_predicate(compare->kind) : compare->kind;
    if (!ir_loop_contains(loop, test->successors.data[0]))
        predicate = inverse_predicate(predicate);
    *bound = (LoopBound){{phi, phi->operands[!back], next, next->operands[1]->bits},
                         step,
                         predicate,
                         compare->operands[!side],
                         tested == next};
    return predicate_outcomes(predicate) & (step > 0 ? WHEN_LESS : WHEN_GREATER);
}

static bool find_any_counter(const IrFunc *func, const IrLoop *loop, const IrBlock *test,
                             LoopBound *bound)
{
    return test->last->operands[0]->op == IR_ICMP &&
           (find_counter(func, loop, test, 0, bound) || find_counter(func, loop, test, 1, bound));
}

bool find_loop_bound(const IrFunc *func, const IrLoop *loop, const IrBlock *test, LoopBound *bound)
{
    return find_any_counter(func, loop, test, bound) && bound->induction.next->op == IR_ADD;
}

/* A counter with nsw or nuw must reach its limit, since to branch on it after it wraps is
 * undefined.  So must one in steps of 1, unless the test includes equality. */
bool loop_must_end(const IrFunc *func, const IrLoop *loop, const IrBlock *test)
{
    LoopBound bound;
    return find_any_counter(func, loop, test, &bound) &&
           (bound.induction.next->flags & (IR_NSW | IR_NUW) ||
            ((bound.step == 1 || bound.step == -1) &&
             !(predicate_outcomes(bound.predicate) & WHEN_EQUAL)));
}

/* For a counter that does not wrap, and whose start is `distance` before the limit. */
static bool divide_distance(const LoopBound *bound, int64_t distance, uint64_t *iterations)
{
    int64_t step = bound->step > 0 ? bound->step : -bound->step;
    distance = (bound->step > 0 ? distance : -distance) - (bound->tests_next ? step : 0);
    if (bound->predicate == ICMP_NE && (distance < 0 || distance % step))
        return false;
    distance += (predicate_outcomes(bound->predicate) & WHEN_EQUAL) != 0;
    *iterations = distance > 0 ? divide_up((uint64_t)distance, (uint64_t)step) : 0;
    return true;
}

static bool cannot_wrap(const IrValue *sum, int64_t step, Predicate predicate)
{
    if (sum->op == IR_PTRADD)
        return predicate == ICMP_NE || (!is_signed_predicate(predicate) && sum->flags & IR_NSW);
    return predicate == ICMP_NE ||
           (is_signed_predicate(predicate) ? sum->flags & IR_NSW : sum->flags & IR_NUW && step > 0);
}

static const IrValue *without_steps(const IrFunc *func, const IrValue *value, Predicate predicate,
                                    int64_t *offset)
{
    int64_t step;
    for (unsigned i = 0;
         i < DEEPEST_TEST && is_step(func, value, &step) && cannot_wrap(value, step, predicate);
         i++) {
        *offset += step;
        value = value->operands[0];
    }
    return value;
}

/* The start and the limit are one value plus two constants, as the two ends of an array are. */
static bool count_from_common_base(const IrFunc *func, const LoopBound *bound, TripCount *count)
{
    int64_t start = 0, limit = 0;
    const IrValue *base = without_steps(func, bound->induction.start, bound->predicate, &start);
    count->is_exact = true;
    return base == without_steps(func, bound->limit, bound->predicate, &limit) &&
           ir_type(func, base->type)->bits >= 32 &&
           cannot_wrap(bound->induction.next, bound->step, bound->predicate) &&
           divide_distance(bound, limit - start, &count->iterations);
}

typedef struct {
    int64_t least, most;
} Range;

/* The value's range by its known bits.  False unless it is non-negative and far from wrapping. */
static bool find_range(const IrFunc *func, const IrValue *value, uint32_t largest_workitem_id,
                       Range *range)
{
    uint64_t most = value->op == IR_CONST ? value->bits
                    : value->type == TYPE_I32
                        ? known_of_value(func, value, largest_workitem_id).maximum
                        : UINT64_MAX;
    *range = (Range){value->op == IR_CONST ? (int64_t)most : 0, (int64_t)most};
    return fits_unsigned(most, DISTANCE_BITS - 1) && ir_type(func, value->type)->bits >= 32;
}

/* Counts from the ranges of the start and the limit.  An unsigned counter that goes down is
 * refused, since it may wrap past zero. */
static bool count_from_ranges(const IrFunc *func, const LoopBound *bound,
                              uint32_t largest_workitem_id, TripCount *count)
{
    Range start, limit;
    if (!find_range(func, bound->induction.start, largest_workitem_id, &start) ||
        !find_range(func, bound->limit, largest_workitem_id, &limit))
        return false;
    bool is_constant = start.least == start.most && limit.least == limit.most;
    if (bound->predicate == ICMP_NE ? !is_constant
                                    : bound->step < 0 && !is_signed_predicate(bound->predicate))
        return false;
    uint64_t one, other;
    if (!divide_distance(bound, limit.most - start.least, &one) ||
        !divide_distance(bound, limit.least - start.most, &other))
        return false;
    *count = (TripCount){MAX(one, other), one == other};
    return true;
}

/* The header's phis that a test depends on, and their values in one iteration. */
typedef struct {
    const IrFunc *func;
    const IrLoop *loop;
    unsigned back, count;
    bool has_stepped; /* A phi that a select hid until now would have missed its steps. */
    const IrValue *phis[MOST_PHIS];
    uint64_t values[MOST_PHIS];
} Trial;

static bool evaluate_phi(Trial *trial, const IrValue *phi, uint64_t *result)
{
    unsigned i = 0;
    while (i < trial->count && trial->phis[i] != phi)
        i++;
    if (i == trial->count) {
        if (i == MOST_PHIS || trial->has_stepped || phi->block != trial->loop->header ||
            phi->operands[!trial->back]->op != IR_CONST)
            return false;
        trial->phis[trial->count] = phi;
        trial->values[trial->count++] = phi->operands[!trial->back]->bits;
    }
    *result = trial->values[i];
    return true;
}

static bool evaluate(Trial *trial, const IrValue *value, unsigned depth, uint64_t *result)
{
    *result = value->bits;
    if (value->op == IR_CONST || value->op == IR_PHI)
        return value->op == IR_CONST || evaluate_phi(trial, value, result);
    uint64_t x, y;
    if (value->op == IR_SELECT)
        return depth && evaluate(trial, value->operands[0], depth - 1, &x) &&
               evaluate(trial, value->operands[x ? 1 : 2], depth - 1, result);
    bool resizes = value->op == IR_ZEXT || value->op == IR_SEXT || value->op == IR_TRUNC;
    if (!depth ||
        !(resizes || value->op == IR_ICMP || ir_op_is(value->op, IR_IS_INTEGER_ARITHMETIC)) ||
        ir_type(trial->func, value->type)->bits > 64 ||
        !evaluate(trial, value->operands[0], depth - 1, &x))
        return false;
    unsigned bits = ir_type(trial->func, value->operands[0]->type)->bits;
    if (resizes) {
        *result = (value->op == IR_SEXT ? (uint64_t)sign_extend(x, bits) : x) &
                  low_mask(ir_type(trial->func, value->type)->bits);
        return true;
    }
    if (!evaluate(trial, value->operands[1], depth - 1, &y))
        return false;
    if (value->op != IR_ICMP)
        return ir_evaluate(value->op, bits, x, y, result);
    *result = ir_compare(value->kind, bits, x, y);
    return true;
}

/* Evaluates the phis' next values.  In the first iteration this may add phis to the trial, which
 * the loop then reaches too. */
static bool find_following(Trial *trial, uint64_t *following)
{
    for (unsigned i = 0; i < trial->count; i++) {
        if (!evaluate(trial, trial->phis[i]->operands[trial->back], DEEPEST_TEST, &following[i]))
            return false;
    }
    return true;
}

static Trial start_trial(const IrFunc *func, const IrLoop *loop)
{
    return (Trial){
        .func = func, .loop = loop, .back = loop->header->predecessors.data[1] == loop->latch};
}

bool phi_never_changes(const IrFunc *func, const IrValue *phi)
{
    Trial trial = start_trial(func, phi->block->loop);
    uint64_t start, following[MOST_PHIS];
    return evaluate_phi(&trial, phi, &start) && find_following(&trial, following) &&
           memcmp(trial.values, following, trial.count * sizeof *following) == 0;
}

static bool try_iterations(const IrFunc *func, const IrLoop *loop, const IrBlock *test,
                           TripCount *count)
{
    Trial trial = start_trial(func, loop);
    bool goes_on_if = ir_loop_contains(loop, test->successors.data[0]);
    for (*count = (TripCount){0, true}; count->iterations <= MOST_ITERATIONS_TRIED;
         count->iterations++) {
        uint64_t outcome, following[MOST_PHIS];
        if (!evaluate(&trial, test->last->operands[0], DEEPEST_TEST, &outcome))
            return false;
        if (outcome != goes_on_if)
            return true;
        if (!find_following(&trial, following))
            return false;
        memcpy(trial.values, following, trial.count * sizeof *following);
        trial.has_stepped = true;
    }
    return false;
}

bool count_iterations(const IrFunc *func, const IrLoop *loop, const IrBlock *test,
                      uint32_t largest_workitem_id, TripCount *count)
{
    LoopBound bound;
    return (find_any_counter(func, loop, test, &bound) &&
            (count_from_common_base(func, &bound, count) ||
             count_from_ranges(func, &bound, largest_workitem_id, count))) ||
           try_iterations(func, loop, test, count);
}
