/* Floating-point operations that take one instruction or a few. */
#include <math.h>

#include "lower/scalar/scalar.h"

// clang-format off
static const uint16_t opcodes[FLOAT_OP_COUNT][4] = {
    [FLOAT_FLOOR]     = {OP_V_FLOOR_F16,         OP_V_FLOOR_F32,         OP_V_FLOOR_F64},
    [FLOAT_CEIL]      = {OP_V_CEIL_F16,          OP_V_CEIL_F32,          OP_V_CEIL_F64},
    [FLOAT_TRUNC]     = {OP_V_TRUNC_F16,         OP_V_TRUNC_F32,         OP_V_TRUNC_F64},
    [FLOAT_RINT]      = {OP_V_RNDNE_F16,         OP_V_RNDNE_F32,         OP_V_RNDNE_F64},
    [FLOAT_FRACT]     = {OP_V_FRACT_F16,         OP_V_FRACT_F32,         OP_V_FRACT_F64},
    [FLOAT_RCP]       = {OP_V_RCP_F16,           OP_V_RCP_F32,           OP_V_RCP_F64,   OP_V_RCP_BF16},
    [FLOAT_RSQ]       = {OP_V_RSQ_F16,           OP_V_RSQ_F32,           OP_V_RSQ_F64,   OP_V_RSQ_BF16},
    [FLOAT_SQRT]      = {OP_V_SQRT_F16,          OP_V_SQRT_F32,          OP_V_SQRT_F64,  OP_V_SQRT_BF16},
    [FLOAT_EXP2]      = {OP_V_EXP_F16,           OP_V_EXP_F32,           OP_INVALID,     OP_V_EXP_BF16},
    [FLOAT_LOG2]      = {OP_V_LOG_F16,           OP_V_LOG_F32,           OP_INVALID,     OP_V_LOG_BF16},
    [FLOAT_SIN]       = {OP_V_SIN_F16,           OP_V_SIN_F32,           OP_INVALID,     OP_V_SIN_BF16},
    [FLOAT_COS]       = {OP_V_COS_F16,           OP_V_COS_F32,           OP_INVALID,     OP_V_COS_BF16},
    [FLOAT_TANH]      = {OP_V_TANH_F16,          OP_V_TANH_F32,          OP_INVALID,     OP_V_TANH_BF16},
    [FLOAT_MANTISSA]  = {OP_V_FREXP_MANT_F16,    OP_V_FREXP_MANT_F32,    OP_V_FREXP_MANT_F64},
    [FLOAT_EXPONENT]  = {OP_V_FREXP_EXP_I16_F16, OP_V_FREXP_EXP_I32_F32, OP_V_FREXP_EXP_I32_F64},
    [FLOAT_LDEXP]     = {OP_V_LDEXP_F16,         OP_V_LDEXP_F32,         OP_V_LDEXP_F64},
    [FLOAT_MEDIAN]    = {OP_V_MED3_F16,          OP_V_MED3_F32},
    [FLOAT_CLASS]     = {OP_V_CMP_CLASS_F16,     OP_V_CMP_CLASS_F32,     OP_V_CMP_CLASS_F64},
    [FLOAT_DIV_SCALE] = {OP_INVALID,             OP_V_DIV_SCALE_F32,     OP_V_DIV_SCALE_F64},
    [FLOAT_DIV_FMAS]  = {OP_INVALID,             OP_V_DIV_FMAS_F32,      OP_V_DIV_FMAS_F64},
    [FLOAT_DIV_FIXUP] = {OP_V_DIV_FIXUP_F16,     OP_V_DIV_FIXUP_F32,     OP_V_DIV_FIXUP_F64},
    [FLOAT_MAD]       = {OP_V_MAD_F16,           OP_V_MAD_F32},
};
// clang-format on

IrValue *float_op(Builder *b, FloatOp op, TypeId type, uint32_t count, IrValue *const *operands)
{
    Opcode opcode = opcodes[op][type == TYPE_F16 ? 0 : type == TYPE_BF16 ? 3 : type_dwords(type)];
    if (!opcode)
        build_fail(b,
                   "this operation has no instruction for %s; call ocml's function instead, and "
                   "--link ocml.bc",
                   type_name(b->arena, &b->func->module->types, type));
    if (type == TYPE_F64 && op <= FLOAT_RINT && !isa_has_opcode(b->target, opcode))
        return round_double(b, op, operands[0]);
    return build_machine(b, opcode, count, operands);
}

IrValue *float_mantissa_of(Builder *b, TypeId type, IrValue *x)
{
    IrValue *mantissa = float_op(b, FLOAT_MANTISSA, type, VALUES(x));
    if (!target_has(b->target, FEATURE_FREXP_INFINITY_BUG))
        return mantissa;
    return build_select(b, float_is(b, type, x, CLASS_NEGATIVE_INFINITY | CLASS_POSITIVE_INFINITY),
                        x, mantissa);
}

IrValue *float_is(Builder *b, TypeId type, IrValue *x, unsigned classes)
{
    return float_op(b, FLOAT_CLASS, type, VALUES(x, build_i32(b, classes)));
}

IrValue *float_scale(Builder *b, TypeId type, IrValue *x, double factor)
{
    return build_float(b, IR_FMUL, type, 0, x, build_float_const(b, type, factor));
}

IrValue *float_copy_sign(Builder *b, TypeId type, IrValue *magnitude, IrValue *sign)
{
    if (type == TYPE_F64) {
        IrValue *signed_dword = build_high(b, sign);
        IrValue *high = float_copy_sign(b, TYPE_F32, build_high(b, magnitude), signed_dword);
        return build_pair(b, build_low(b, magnitude), high);
    }
    uint32_t sign_bit = type == TYPE_F32 ? 0x80000000 : 0x8000;
    if (magnitude->op != IR_CONST && sign->op != IR_CONST &&
        (magnitude->is_divergent || sign->is_divergent))
        return build_machine(b, OP_V_BFI_B32, VALUES(build_i32(b, sign_bit - 1), magnitude, sign));
    IrValue *only_sign = build_with(b, IR_AND, sign, sign_bit);
    return build_binary(b, IR_OR, build_with(b, IR_AND, magnitude, sign_bit - 1), only_sign);
}

/* Left as a product and a sum that may be contracted, unless fusing them is sure to be best. */
IrValue *float_multiply_add(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *z)
{
    if (type == TYPE_F32 && flushes_f32_results(b->legal->mode) &&
        isa_has_opcode(b->target, OP_V_MAD_F32))
        return build_machine(b, OP_V_MAD_F32, VALUES(x, y, z));
    if (type != TYPE_F32 || target_has(b->target, FEATURE_FAST_FMA_F32))
        return build_fma(b, type, x, y, z);
    return build_float(b, IR_FADD, type, 0, build_float(b, IR_FMUL, type, 0, x, y), z);
}

static bool is_canonical(TypeId type, const IrValue *x)
{
    if (x->op == IR_CONST)
        return type != TYPE_V2F16 && (x->bits == 0 || fabs(float_const_value(type, x)) >= 0x1p-14);
    if (x->type != type)
        return false;
    if (x->op == IR_FNEG || x->op == IR_FABS)
        return is_canonical(type, x->operands[0]);
    return x->op == IR_FADD || x->op == IR_FMUL || x->op == IR_FMA;
}

/* Before GFX9, and outside IEEE mode, a maximum neither flushes nor quiets. */
IrValue *float_canonicalize(Builder *b, TypeId type, IrValue *x)
{
    if (is_canonical(type, x))
        return x;
    if (type == TYPE_V2F16 ||
        (b->legal->mode.is_ieee && target_has(b->target, FEATURE_MIN_MAX_DENORMAL_MODES)))
        return build_float(b, IR_FMAX, type, 0, x, x);
    return float_scale(b, type, x, 1);
}

IrValue *float_extreme_or_nan_at_once(Builder *b, IrOp op, TypeId type, IrValue *x, IrValue *y)
{
    /* The minimum and the maximum of two operands, and then of three. */
    static const uint16_t extremes[][4] = {
        [TYPE_F16] = {OP_V_MINIMUM_F16, OP_V_MAXIMUM_F16},
        [TYPE_F32] = {OP_V_MINIMUM_F32, OP_V_MAXIMUM_F32, OP_V_MINIMUM3_F32, OP_V_MAXIMUM3_F32},
        [TYPE_F64] = {OP_V_MINIMUM_F64, OP_V_MAXIMUM_F64},
        [TYPE_V2F16] = {OP_V_PK_MINIMUM_F16, OP_V_PK_MAXIMUM_F16, OP_V_PK_MINIMUM3_F16,
                        OP_V_PK_MAXIMUM3_F16}};
    Opcode of_two = extremes[type][op == IR_FMAX], of_three = extremes[type][2 + (op == IR_FMAX)];
    if (of_two && isa_has_opcode(b->target, of_two))
        return build_machine(b, of_two, VALUES(x, y));
    if (of_three && isa_has_opcode(b->target, of_three))
        return build_machine(b, of_three, VALUES(x, y, y));
    return NULL;
}

IrValue *float_extreme_or_nan(Builder *b, IrOp op, TypeId type, uint32_t flags, IrValue *x,
                              IrValue *y)
{
    IrValue *direct = float_extreme_or_nan_at_once(b, op, type, x, y);
    if (!direct && type == TYPE_F16)
        direct = float_extreme_or_nan_at_once(b, op, TYPE_V2F16, x, y);
    if (direct)
        return direct;
    IrValue *extreme = build_float(b, op, type, flags, x, y);
    if (flags & IR_NNAN)
        return extreme;
    IrValue *nan = build_float_const(b, type, NAN);
    return build_select(b, build_float_compare(b, FCMP_ORD, type, x, y), extreme, nan);
}

/* A sum this large has no bits for a fraction.  v_rndne ignores the mode. */
IrValue *float_round_by_mode(Builder *b, TypeId type, IrValue *x)
{
    if (!b->legal->mode.has_dynamic_rounding)
        return float_op(b, FLOAT_RINT, type, VALUES(x));
    IrValue *large = build_float_const(b, type,
                                       type == TYPE_F16   ? 0x1p10
                                       : type == TYPE_F32 ? 0x1p23
                                                          : 0x1p52);
    IrValue *shift = float_copy_sign(b, type, large, x);
    IrValue *whole =
        build_float(b, IR_FSUB, type, 0, build_float(b, IR_FADD, type, 0, x, shift), shift);
    IrValue *rounded = float_copy_sign(b, type, whole, x);
    return build_select(b, build_float_compare(b, FCMP_OGE, type, build_fabs(b, type, x), large), x,
                        rounded);
}

/* Rounds to odd.  The product of two such factors is exact in f32, so taking the sum from the
 * larger term and adding the smaller one gives what the sum lost (Dekker, 1971). */
IrValue *float_fma_to_odd(Builder *b, IrValue *x, IrValue *y, IrValue *z)
{
    const TypeId type = TYPE_F32;
    IrValue *sum = build_fma(b, type, x, y, z), *product = build_float(b, IR_FMUL, type, 0, x, y);
    IrValue *product_first =
        build_float(b, IR_FADD, type, 0, build_fma(b, type, x, y, build_fneg(b, type, sum)), z);
    IrValue *addend_first = build_fma(b, type, x, y, build_float(b, IR_FSUB, type, 0, z, sum));
    IrValue *size_of_z = build_fabs(b, type, z);
    IrValue *lost = build_select(
        b, build_float_compare(b, FCMP_OGT, type, build_fabs(b, type, product), size_of_z),
        product_first, addend_first);
    IrValue *went_out = build_with(b, IR_LSHR, build_binary(b, IR_XOR, lost, sum), 31);
    IrValue *odd = build_with(b, IR_OR, build_binary(b, IR_SUB, sum, went_out), 1);
    return build_select(b, build_float_compare(b, FCMP_ONE, type, lost, build_i32(b, 0)), odd, sum);
}

IrValue *float_round_away(Builder *b, TypeId type, IrValue *x)
{
    IrValue *whole = float_op(b, FLOAT_TRUNC, type, VALUES(x));
    IrValue *fraction = build_fabs(b, type, build_float(b, IR_FSUB, type, 0, x, whole));
    IrValue *goes_on =
        build_float_compare(b, FCMP_OGE, type, fraction, build_float_const(b, type, 0.5));
    IrValue *zero = build_const(b, type, 0);
    IrValue *step = build_select(b, goes_on, build_float_const(b, type, 1), zero);
    return build_float(b, IR_FADD, type, 0, whole, float_copy_sign(b, type, step, x));
}

/* Only for `afn`: prepare_expand() has made the exact remainder a loop. */
IrValue *float_remainder(Builder *b, TypeId type, IrValue *x, IrValue *y)
{
    IrValue *quotient = float_op(b, FLOAT_TRUNC, type, VALUES(float_divide(b, type, 0, x, y)));
    return build_fma(b, type, build_fneg(b, type, quotient), y, x);
}
