/* Finds the calls and the inline assembly that may change the floating-point mode. */
#include "ir/intrinsics.h"
#include "plan/plan.h"

enum { HWREG_MODE = 1 };

static bool mentions(Str text, const char *word)
{
    for (; text.size; text = str_skip(text, 1)) {
        if (str_starts_with(text, str_from(word)))
            return true;
    }
    return false;
}

bool may_change_float_mode(const IrValue *value)
{
    if (value->op == IR_ASM) {
        Str text = value->assembly->text;
        return mentions(text, "s_setreg") || mentions(text, "s_round_mode") ||
               mentions(text, "s_denorm_mode");
    }
    if (value->kind == INTRINSIC_SET_REGISTER)
        return (value->operands[0]->bits & 63) == HWREG_MODE;
    return value->kind == INTRINSIC_CONSTRAINT || value->kind == INTRINSIC_SET_ROUNDING ||
           value->kind == INTRINSIC_SET_FPMODE || value->kind == INTRINSIC_SET_FPENV;
}
