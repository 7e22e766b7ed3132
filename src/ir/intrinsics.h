/* The intrinsics that the compiler knows. */
#ifndef WAVEC_IR_INTRINSICS_H
#define WAVEC_IR_INTRINSICS_H

#include "ir/ir.h"

/* By its name with or without type suffixes, "llvm." included; 0 if it is unknown. */
unsigned ir_find_intrinsic(Str name);
/* Fails unless an IR_INTRINSIC has the operands and the result that its intrinsic takes. */
void ir_verify_intrinsic(const IrFunc *func, const IrValue *call);

#endif
