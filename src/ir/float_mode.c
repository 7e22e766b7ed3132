#include "ir/float_mode.h"

#include "ir/intrinsics.h"

static bool mentions(Str text, Str mnemonic)
{
    for (; text.size >= mnemonic.size; text = str_skip(text, 1)) {
        if (str_equal_ignoring_case((Str){text.data, mnemonic.size}, mnemonic))
            return true;
    }
    return false;
}

bool ir_may_set_float_mode(const IrValue *value)
{
    enum { REGISTER_NUMBER = 63 };
    if (value->op == IR_ASM) {
        Str text = value->assembly->text;
        return mentions(text, STR("s_setreg")) || mentions(text, STR("s_round_mode")) ||
               mentions(text, STR("s_denorm_mode"));
    }
    if (value->kind == INTRINSIC_SET_REGISTER)
        return (value->operands[0]->bits & REGISTER_NUMBER) == HWREG_MODE;
    return value->kind == INTRINSIC_SET_ROUNDING || value->kind == INTRINSIC_SET_FPMODE ||
           value->kind == INTRINSIC_SET_FPENV;
}

static bool has_float_operand(const IrFunc *func, const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        TypeId element = type_scalar(&func->module->types, value->operands[i]->type);
        if (ir_type(func, element)->kind == KIND_FLOAT || element == TYPE_BF16)
            return true;
    }
    return false;
}

bool ir_may_follow_float_mode(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_FADD:
    case IR_FSUB:
    case IR_FMUL:
    case IR_FDIV:
    case IR_FREM:
    case IR_FCMP:
    case IR_FPTRUNC:
    case IR_FPEXT:
    case IR_UITOFP:
    case IR_SITOFP:
        return true;
    case IR_INTRINSIC:
        return has_float_operand(func, value);
    default:
        return false;
    }
}
