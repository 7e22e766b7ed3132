/* Induction variables: the phis that a loop steps by a constant, and how far they get. */
#ifndef WAVEC_ANALYSIS_INDUCTION_H
#define WAVEC_ANALYSIS_INDUCTION_H

#include "analysis/loops.h"

/* `phi` is `start` in the first iteration, and after that `next`, which is the phi and a constant
 * under one of LLVM's integer operators. */
typedef struct {
    const IrValue *phi, *start;
    IrValue *next;
    uint64_t step; /* that constant */
} Induction;

/* For either form of the IR.  Needs loops. */
bool find_induction(const IrValue *phi, Induction *induction);

/* How often the conditional branch that ends `test` stays in the loop before it first leaves, if
 * that is a constant. */
bool count_iterations(const IrFunc *func, const IrLoop *loop, const IrBlock *test, uint64_t *count);

/* The largest value of an i32 or i64 phi that counts up from a constant to a constant, both far
 * from overflow.  `first_values` are the blocks' instructions, by block. */
bool bound_induction(const Induction *induction, IrValue *const *first_values, uint32_t *maximum);

#endif
