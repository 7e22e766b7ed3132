/* Which instructions of the IR as read change the floating-point mode, and which depend on it. */
#ifndef WAVEC_IR_FLOAT_MODE_H
#define WAVEC_IR_FLOAT_MODE_H

#include "ir/ir.h"

/* The number by which s_setreg and s_getreg name the MODE register. */
enum { HWREG_MODE = 1 };

/* Of an intrinsic or of inline assembly. */
bool ir_may_set_float_mode(const IrValue *value);
bool ir_may_follow_float_mode(const IrFunc *func, const IrValue *value);

#endif
