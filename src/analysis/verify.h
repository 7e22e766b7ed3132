/* The verifier of the IR as read. */
#ifndef WAVEC_ANALYSIS_VERIFY_H
#define WAVEC_ANALYSIS_VERIFY_H

#include "ir/ir.h"

/* Fails, with a location, unless the function is well formed: edges and phis agree, operand types
 * fit and definitions dominate their uses.  Leaves the function as it is. */
void ir_verify_func(IrFunc *func);

#endif
