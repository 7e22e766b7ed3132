/* Floating-point folds.  Constants are computed only where the result is the same in every denormal
 * mode, and nothing is done in a strictfp function.
 */
#include <math.h>

#include "base/half.h"
#include "opt/fold.h"

bool opt_read_number(const IrValue *value, double *number)
{
    if (value->op != IR_CONST ||
        (value->type != TYPE_F16 && value->type != TYPE_F32 && value->type != TYPE_F64))
        return false;
    *number = value->type == TYPE_F64   ? f64_from_bits(value->bits)
              : value->type == TYPE_F32 ? f32_from_bits((uint32_t)value->bits)
                                        : f16_to_double((uint16_t)value->bits);
    double least = value->type == TYPE_F64   ? 0x1p-1022
                   : value->type == TYPE_F32 ? 0x1p-126
                                             : 0x1p-14;
    return *number == 0 || fabs(*number) >= least;
}

/* A double has over twice a float's digits, so rounding a basic operation twice does no harm. */
IrValue *opt_make_number(Optimiser *o, TypeId type, double number)
{
    if (type != TYPE_F16 && type != TYPE_F32 && type != TYPE_F64)
        return NULL;
    IrValue *value = opt_constant(o, type,
                                  type == TYPE_F64   ? f64_bits(number)
                                  : type == TYPE_F32 ? f32_bits((float)number)
                                                     : f16_from_double(number));
    return opt_read_number(value, &number) ? value : NULL;
}

static IrValue *evaluate(Optimiser *o, const IrValue *value, double x, double y)
{
    switch (value->op) {
    case IR_FADD:
        return opt_make_number(o, value->type, x + y);
    case IR_FSUB:
        return opt_make_number(o, value->type, x - y);
    case IR_FMUL:
        return opt_make_number(o, value->type, x * y);
    case IR_FDIV:
        return opt_make_number(o, value->type, x / y);
    case IR_FCMP:
        return opt_constant(o, TYPE_I1,
                            !!(value->kind & (x == y  ? FCMP_OEQ
                                              : x > y ? FCMP_OGT
                                                      : FCMP_OLT)));
    default:
        return NULL;
    }
}

static IrValue *multiply_by_reciprocal(Optimiser *o, IrValue *division, double divisor)
{
    int exponent;
    bool is_exact = fabs(frexp(divisor, &exponent)) == 0.5;
    IrValue *reciprocal = opt_make_number(o, division->type, 1 / divisor);
    if (!reciprocal || !isnormal(divisor) || !(is_exact || division->flags & IR_ARCP))
        return NULL;
    division->op = IR_FMUL;
    division->operands[1] = reciprocal;
    return division;
}

static IrValue *fold_with_constant(Optimiser *o, IrValue *value, double constant)
{
    IrValue *x = value->operands[0];
    if (value->op == IR_FADD || value->op == IR_FSUB) {
        bool keeps_sign = !signbit(constant) == (value->op == IR_FSUB);
        return constant == 0 && (keeps_sign || value->flags & IR_NSZ) ? x : NULL;
    }
    if (value->op == IR_FDIV)
        return multiply_by_reciprocal(o, value, constant);
    if (value->op != IR_FMUL || fabs(constant) != 1)
        return NULL;
    return constant > 0 ? x : opt_emit(o, value, IR_FNEG, value->type, VALUES(x));
}

/* The float that a double was extended from, or that a constant equals; or NULL. */
static IrValue *as_float(Optimiser *o, IrValue *wide)
{
    double number;
    if (wide->type != TYPE_F64)
        return NULL;
    if (wide->op == IR_FPEXT)
        return wide->operands[0]->type == TYPE_F32 ? wide->operands[0] : NULL;
    return opt_read_number(wide, &number) && (double)(float)number == number
               ? opt_make_number(o, TYPE_F32, number)
               : NULL;
}

/* Does an operation on doubles that hold floats as one on those floats, before `user`.  C makes
 * such code of `1.0 / x`.  As with constants, rounding twice gave the result of rounding once. */
static IrValue *narrow(Optimiser *o, IrValue *user, const IrValue *wide, TypeId type)
{
    IrValue *operands[2];
    for (uint32_t i = 0; i < wide->operand_count; i++) {
        operands[i] = as_float(o, wide->operands[i]);
        if (!operands[i])
            return NULL;
    }
    IrValue *result = opt_emit(o, user, wide->op, type, wide->operand_count, operands);
    result->kind = wide->kind;
    result->global = wide->op == IR_INTRINSIC ? o->func->global : NULL;
    result->flags = wide->flags & (IR_NNAN | IR_NSZ | IR_ARCP | IR_AFN);
    return result;
}

static bool is_basic_operation(const IrValue *value)
{
    return value->op == IR_INTRINSIC
               ? value->kind == INTRINSIC_SQRT
               : ir_op_is(value->op, IR_IS_FLOAT_ARITHMETIC) && value->op != IR_FREM;
}

static IrValue *fold_binary(Optimiser *o, IrValue *value)
{
    double x, y;
    bool knows_x = opt_read_number(value->operands[0], &x),
         knows_y = opt_read_number(value->operands[1], &y);
    if (knows_x && knows_y)
        return evaluate(o, value, x, y);
    if (value->op == IR_FCMP)
        return narrow(o, value, value, TYPE_I1);
    if (knows_x && ir_op_is(value->op, IR_COMMUTES)) {
        SWAP(IrValue *, value->operands[0], value->operands[1]);
        return value;
    }
    return knows_y ? fold_with_constant(o, value, y) : NULL;
}

static IrValue *fold_from_integer(Optimiser *o, const IrValue *value)
{
    const IrValue *x = value->operands[0];
    if (x->op != IR_CONST)
        return NULL;
    int64_t number = value->op == IR_SITOFP ? sign_extend(x->bits, opt_type(o, x->type)->bits)
                                            : (int64_t)MIN(x->bits, INT64_MAX);
    return fits_signed(number, 53) ? opt_make_number(o, value->type, (double)number) : NULL;
}

/* What is out of range is left to the hardware, so that it gives what a variable would. */
static IrValue *fold_to_integer(Optimiser *o, const IrValue *value, double number)
{
    unsigned bits = opt_type(o, value->type)->bits;
    if (fabs(number) >= 0x1p62 || bits > 64)
        return NULL;
    int64_t whole = (int64_t)number;
    bool fits = value->op == IR_FPTOSI
                    ? sign_extend((uint64_t)whole & low_mask(bits), bits) == whole
                    : whole >= 0 && (uint64_t)whole <= low_mask(bits);
    return fits ? opt_constant(o, value->type, (uint64_t)whole) : NULL;
}

static IrValue *fold_unary(Optimiser *o, IrValue *value)
{
    IrValue *x = value->operands[0];
    double number;
    if (value->op == IR_FPTRUNC && x->op == IR_FPEXT && x->operands[0]->type == value->type)
        return x->operands[0];
    if (value->op == IR_FPTRUNC && value->type == TYPE_F32 && is_basic_operation(x))
        return narrow(o, value, x, TYPE_F32);
    if (!opt_read_number(x, &number))
        return NULL;
    if (value->op == IR_FPTOSI || value->op == IR_FPTOUI)
        return fold_to_integer(o, value, number);
    return opt_make_number(o, value->type, value->op == IR_FNEG ? -number : number);
}

/* The device library asks whether denormals are flushed by canonicalising one.  Only a kernel
 * knows. */
static IrValue *fold_canonicalisation(Optimiser *o, const IrValue *call)
{
    IrValue *x = call->operands[0];
    double number;
    if (opt_read_number(x, &number))
        return x;
    const IrGlobal *function = o->func->global;
    if (x->op != IR_CONST || x->type != TYPE_F32 || x->bits >> 23 ||
        function->signature.convention != CONVENTION_KERNEL)
        return NULL;
    Str mode = ir_attribute(function->attributes, STR("denormal-fp-math-f32"));
    mode = mode.size ? mode : ir_attribute(function->attributes, STR("denormal-fp-math"));
    if (str_is(mode, "preserve-sign") || str_is(mode, "preserve-sign,preserve-sign"))
        return opt_constant(o, TYPE_F32, 0);
    return !mode.size || str_is(mode, "ieee") || str_is(mode, "ieee,ieee") ? x : NULL;
}

/* The bits of the mask are those of the LangRef's llvm.is.fpclass, and of v_cmp_class_f32. */
static IrValue *fold_class_test(Optimiser *o, const IrValue *call)
{
    enum { NEGATIVE_ZERO = 5, POSITIVE_ZERO = 6 };
    const IrValue *x = call->operands[0];
    if (x->op != IR_CONST || (x->type != TYPE_F32 && x->type != TYPE_F64) ||
        call->operands[1]->op != IR_CONST)
        return NULL;
    unsigned sign_bit = bits_of(o, x) - 1, fraction_bits = x->type == TYPE_F32 ? 23 : 52;
    uint64_t largest_exponent = low_mask(sign_bit - fraction_bits),
             exponent = x->bits >> fraction_bits & largest_exponent,
             fraction = x->bits & low_mask(fraction_bits);
    if (exponent == largest_exponent)
        return NULL;
    unsigned from_zero = exponent ? 2 : fraction != 0; /* normal, denormal or zero */
    unsigned class = x->bits >> sign_bit ? NEGATIVE_ZERO - from_zero : POSITIVE_ZERO + from_zero;
    return opt_constant(o, TYPE_I1, call->operands[1]->bits >> class);
}

IrValue *opt_fold_float(Optimiser *o, IrValue *value)
{
    if (o->func->global->attributes->flags & FUNCTION_STRICTFP)
        return NULL;
    switch (value->op) {
    case IR_INTRINSIC:
        if (value->operand_count == 0 || value->operands[0]->op != IR_CONST)
            return NULL;
        return value->kind == INTRINSIC_CANONICALIZE ? fold_canonicalisation(o, value)
               : value->kind == INTRINSIC_IS_FPCLASS || value->kind == INTRINSIC_CLASS
                   ? fold_class_test(o, value)
                   : opt_evaluate_float_intrinsic(o, value);
    case IR_UITOFP:
    case IR_SITOFP:
        return fold_from_integer(o, value);
    default:
        return value->operand_count == 1 ? fold_unary(o, value) : fold_binary(o, value);
    }
}
