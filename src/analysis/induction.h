/* Induction variables: the phis that a loop steps by a constant, and how far they get. */
#ifndef WAVEC_ANALYSIS_INDUCTION_H
#define WAVEC_ANALYSIS_INDUCTION_H

#include "analysis/loops.h"

/* `phi` is `start` in the first iteration, and after that `next`, which is the phi and a constant
 * under one of LLVM's integer operators. */
typedef struct {
    const IrValue *phi;
    IrValue *start, *next;
    uint64_t step; /* that constant */
} Induction;

/* For either form of the IR.  Needs loops. */
bool find_induction(const IrValue *phi, Induction *induction);

/* The largest value of an i32 or i64 phi that counts up from at most `largest_start`, if it never
 * becomes negative.  `first_values` are the blocks' instructions, by block. */
bool bound_induction(const Induction *induction, IrValue *const *first_values,
                     uint64_t largest_start, uint32_t *maximum);

/* ---- trip_count.c: for the IR as read, and a block `test` whose branch can leave the loop. ----
 */

/* The loop goes on while a counter, which moves towards an invariant limit, compares so with it. */
typedef struct {
    Induction induction;
    int64_t step;
    Predicate predicate;
    IrValue *limit;
    bool tests_next; /* and not the phi */
} LoopBound;

bool find_loop_bound(const IrFunc *func, const IrLoop *loop, const IrBlock *test, LoopBound *bound);
/* Whether the branch leaves some time, if every iteration runs it. */
bool loop_must_end(const IrFunc *func, const IrLoop *loop, const IrBlock *test);

/* Whether a header's phi starts as a constant, and each iteration gives it that again. */
bool phi_never_changes(const IrFunc *func, const IrValue *phi);

typedef struct {
    uint64_t iterations; /* how often the branch stays in the loop before it first leaves */
    bool is_exact;       /* or else it may leave sooner */
} TripCount;

bool count_iterations(const IrFunc *func, const IrLoop *loop, const IrBlock *test,
                      uint32_t largest_workitem_id, TripCount *count);

#endif
