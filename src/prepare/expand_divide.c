/* The divisions that need a loop: of integers wider than 64 bits, and the exact frem. */
#include <math.h>

#include "prepare/expansion.h"

static IrValue *leading_zeros_of(Writer *w, IrValue *x)
{
    return cast(w, IR_TRUNC, TYPE_I32,
                call_intrinsic(w, INTRINSIC_CTLZ, x->type, VALUES(x, constant(w, TYPE_I1, 0))));
}

/* Shift and subtract, from where the divisor's highest bit meets the dividend's. */
static IrValue *divide_unsigned(Writer *w, bool wants_quotient, IrValue *x, IrValue *y)
{
    IrValue *zero = constant(w, x->type, 0), *one = constant(w, x->type, 1);
    IrValue *zeros_of_x = leading_zeros_of(w, x);
    IrValue *distance = binary(w, IR_SUB, leading_zeros_of(w, y), zeros_of_x);
    distance = binary(w, IR_SMAX, distance, constant(w, TYPE_I32, 0));
    IrValue *aligned = binary(w, IR_SHL, y, cast(w, IR_ZEXT, y->type, distance));

    begin_loop(w);
    IrValue *rest = loop_variable(w, x), *divisor = loop_variable(w, aligned);
    IrValue *quotient = loop_variable(w, zero), *left = loop_variable(w, distance);
    IrValue *fits = compare(w, ICMP_UGE, rest, divisor);
    rest->operands[1] = choose(w, fits, binary(w, IR_SUB, rest, divisor), rest);
    divisor->operands[1] = binary(w, IR_LSHR, divisor, one);
    IrValue *digit = cast(w, IR_ZEXT, x->type, fits);
    quotient->operands[1] = binary(w, IR_OR, binary(w, IR_SHL, quotient, one), digit);
    left->operands[1] = binary(w, IR_SUB, left, constant(w, TYPE_I32, 1));
    repeat_while(w, compare(w, ICMP_NE, left, constant(w, TYPE_I32, 0)));
    return (wants_quotient ? quotient : rest)->operands[1];
}

static IrValue *negate_if(Writer *w, IrValue *condition, IrValue *x)
{
    return choose(w, condition, binary(w, IR_SUB, constant(w, x->type, 0), x), x);
}

static IrValue *divide_signed(Writer *w, bool wants_quotient, IrValue *x, IrValue *y)
{
    IrValue *x_is_negative = compare(w, ICMP_SLT, x, constant(w, x->type, 0));
    IrValue *y_is_negative = compare(w, ICMP_SLT, y, constant(w, y->type, 0));
    x = negate_if(w, x_is_negative, x);
    y = negate_if(w, y_is_negative, y);
    IrValue *magnitude = divide_unsigned(w, wants_quotient, x, y);
    return negate_if(
        w, wants_quotient ? binary(w, IR_XOR, x_is_negative, y_is_negative) : x_is_negative,
        magnitude);
}

static IrValue *float_constant(Writer *w, TypeId type, float value)
{
    union {
        float number;
        uint32_t bits;
    } narrow = {value};
    union {
        double number;
        uint64_t bits;
    } wide = {value};
    if (type != TYPE_F32 && type != TYPE_F64)
        return cast(w, IR_FPEXT, type, constant(w, TYPE_F32, narrow.bits));
    return constant(w, type, type == TYPE_F32 ? narrow.bits : wide.bits);
}

static IrValue *compare_floats(Writer *w, Predicate predicate, IrValue *x, IrValue *y)
{
    IrValue *result = emit(w, IR_FCMP, TYPE_I1, VALUES(x, y));
    result->kind = predicate;
    return result;
}

static IrValue *apply(Writer *w, Intrinsic intrinsic, IrValue *x)
{
    return call_intrinsic(w, intrinsic, intrinsic == INTRINSIC_FREXP_EXP ? TYPE_I32 : x->type, 1,
                          &x);
}

/* (first * 2^distance) mod divisor, where both are mantissas.  Each iteration takes so few bits
 * that the hardware's approximate reciprocal still leaves a remainder smaller than the divisor,
 * though perhaps negative.  That remainder is a multiple of the divisor's last bit, so the fma is
 * exact. */
static IrValue *reduce_mantissa(Writer *w, IrValue *first, IrValue *divisor, IrValue *distance)
{
    enum { BITS_PER_ITERATION = 16 };
    TypeId type = first->type;
    IrValue *reciprocal = apply(w, INTRINSIC_RCP, divisor);
    begin_loop(w);
    IrValue *rest = loop_variable(w, first), *left = loop_variable(w, distance);
    IrValue *step = binary(w, IR_UMIN, left, constant(w, TYPE_I32, BITS_PER_ITERATION));
    IrValue *scaled = call_intrinsic(w, INTRINSIC_LDEXP, type, VALUES(rest, step));
    IrValue *quotient = apply(w, INTRINSIC_RINT, binary(w, IR_FMUL, scaled, reciprocal));
    IrValue *next = call_intrinsic(w, INTRINSIC_FMA, type,
                                   VALUES(cast(w, IR_FNEG, type, quotient), divisor, scaled));
    IrValue *is_negative = compare_floats(w, FCMP_OLT, next, float_constant(w, type, 0));
    rest->operands[1] = choose(w, is_negative, binary(w, IR_FADD, next, divisor), next);
    left->operands[1] = binary(w, IR_SUB, left, step);
    repeat_while(w, compare(w, ICMP_NE, left, step));
    return rest->operands[1];
}

/* The same for fp128, a bit at a time.  The rest is always below twice the divisor, so taking that
 * from it is exact. */
static IrValue *reduce_by_bits(Writer *w, IrValue *first, IrValue *divisor, IrValue *distance)
{
    IrValue *one = constant(w, TYPE_I32, 1);
    begin_loop(w);
    IrValue *rest = loop_variable(w, first), *left = loop_variable(w, distance);
    IrValue *fits = compare_floats(w, FCMP_OGE, rest, divisor);
    IrValue *reduced = choose(w, fits, binary(w, IR_FSUB, rest, divisor), rest);
    rest->operands[1] = call_intrinsic(w, INTRINSIC_LDEXP, first->type, VALUES(reduced, one));
    left->operands[1] = binary(w, IR_SUB, left, one);
    repeat_while(w, compare(w, ICMP_NE, left, constant(w, TYPE_I32, 0)));
    return reduced;
}

static IrValue *exact_remainder(Writer *w, IrValue *x, IrValue *y)
{
    TypeId type = x->type;
    if (type == TYPE_F16 || type == TYPE_BF16) {
        x = cast(w, IR_FPEXT, TYPE_F32, x);
        y = cast(w, IR_FPEXT, TYPE_F32, y);
        return cast(w, IR_FPTRUNC, type, exact_remainder(w, x, y));
    }
    IrValue *dividend = apply(w, INTRINSIC_FABS, x), *divisor = apply(w, INTRINSIC_FABS, y);
    IrValue *exponent = apply(w, INTRINSIC_FREXP_EXP, divisor);
    IrValue *distance = binary(w, IR_SUB, apply(w, INTRINSIC_FREXP_EXP, dividend), exponent);
    distance = binary(w, IR_SMAX, distance, constant(w, TYPE_I32, 0));
    IrValue *mantissa = apply(w, INTRINSIC_FREXP_MANT, dividend);
    IrValue *rest = (type == TYPE_F32 || type == TYPE_F64 ? reduce_mantissa : reduce_by_bits)(
        w, mantissa, apply(w, INTRINSIC_FREXP_MANT, divisor), distance);
    rest = call_intrinsic(w, INTRINSIC_LDEXP, type, VALUES(rest, exponent));
    rest = call_intrinsic(w, INTRINSIC_COPYSIGN, type, VALUES(rest, x));
    rest = choose(w, compare_floats(w, FCMP_OLT, dividend, divisor), x, rest);
    IrValue *is_finite = compare_floats(w, FCMP_OLT, dividend, float_constant(w, type, INFINITY));
    IrValue *divides = compare_floats(w, FCMP_OGT, divisor, float_constant(w, type, 0));
    IrValue *nan = float_constant(w, type, NAN);
    return choose(w, binary(w, IR_AND, is_finite, divides), rest, nan);
}

static IrValue *divide(Writer *w, IrOp op, IrValue *x, IrValue *y)
{
    if (op == IR_FREM)
        return exact_remainder(w, x, y);
    if (op == IR_SDIV || op == IR_SREM)
        return divide_signed(w, op == IR_SDIV, x, y);
    return divide_unsigned(w, op == IR_UDIV, x, y);
}

static IrValue *divide_elements(Writer *w, const IrValue *value)
{
    const IrType *type = ir_type(w->func, value->type);
    IrValue *result = ir_new_value(w->func, IR_UNDEF, value->type, 0);
    for (uint32_t i = 0; i < type->count; i++) {
        IrValue *x = element_of(w, value->operands[0], i),
                *y = element_of(w, value->operands[1], i);
        result = with_element(w, result, i, divide(w, value->op, x, y));
    }
    return result;
}

void expand_division(IrFunc *func, IrValue *value)
{
    Writer w;
    IrBlock *rest = open_gap(&w, func, value);
    IrValue *result = ir_type(func, value->type)->kind == KIND_VECTOR
                          ? divide_elements(&w, value)
                          : divide(&w, value->op, value->operands[0], value->operands[1]);
    close_gap(&w, value, result, rest);
}
