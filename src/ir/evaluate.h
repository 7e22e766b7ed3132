/* Integer operations on constants, whose bits above `bits` are zero. */
#ifndef WAVEC_IR_EVALUATE_H
#define WAVEC_IR_EVALUATE_H

#include "ir/ir.h"

/* For integer arithmetic, minima and maxima, and the upper half of a product of 32 bits.  False if
 * the result is not defined. */
bool ir_evaluate(IrOp op, unsigned bits, uint64_t x, uint64_t y, uint64_t *result);
bool ir_compare(Predicate predicate, unsigned bits, uint64_t x, uint64_t y);

#endif
