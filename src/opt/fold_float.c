/* Floating-point folds.  Constants are computed only where the result is the same in every denormal
 * mode, and nothing is done in a strictfp function.
 */
#include <math.h>

#include "base/half.h"
#include "opt/fold.h"

/* False for anything but a zero, a normal number or an infinity of half, float or double. */
static bool read_number(const IrValue *value, double *number)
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
static IrValue *make_number(Optimiser *o, TypeId type, double number)
{
    if (type != TYPE_F16 && type != TYPE_F32 && type != TYPE_F64)
        return NULL;
    IrValue *value = opt_constant(o, type,
                                  type == TYPE_F64   ? f64_bits(number)
                                  : type == TYPE_F32 ? f32_bits((float)number)
                                                     : f16_from_double(number));
    return read_number(value, &number) ? value : NULL;
}

static IrValue *evaluate(Optimiser *o, const IrValue *value, double x, double y)
{
    switch (value->op) {
    case IR_FADD:
        return make_number(o, value->type, x + y);
    case IR_FSUB:
        return make_number(o, value->type, x - y);
    case IR_FMUL:
        return make_number(o, value->type, x * y);
    case IR_FDIV:
        return make_number(o, value->type, x / y);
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
    IrValue *reciprocal = make_number(o, division->type, 1 / divisor);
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

static IrValue *fold_binary(Optimiser *o, IrValue *value)
{
    double x, y;
    bool knows_x = read_number(value->operands[0], &x),
         knows_y = read_number(value->operands[1], &y);
    if (knows_x && knows_y)
        return evaluate(o, value, x, y);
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
    return fits_signed(number, 53) ? make_number(o, value->type, (double)number) : NULL;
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
    if (!read_number(x, &number))
        return NULL;
    if (value->op == IR_FPTOSI || value->op == IR_FPTOUI)
        return fold_to_integer(o, value, number);
    return make_number(o, value->type,
                       value->op == IR_FNEG        ? -number
                       : value->op == IR_INTRINSIC ? fabs(number)
                                                   : number);
}

/* The device library asks whether denormals are flushed by canonicalising one.  Only a kernel
 * knows. */
static IrValue *fold_canonicalisation(Optimiser *o, const IrValue *call)
{
    IrValue *x = call->operands[0];
    double number;
    if (read_number(x, &number))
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
    enum { NEGATIVE_ZERO = 5, POSITIVE_ZERO = 6, FRACTION_BITS = 23, LARGEST_EXPONENT = 255 };
    const IrValue *x = call->operands[0];
    if (x->op != IR_CONST || x->type != TYPE_F32 || call->operands[1]->op != IR_CONST)
        return NULL;
    uint64_t exponent = x->bits >> FRACTION_BITS & LARGEST_EXPONENT,
             fraction = x->bits & low_mask(FRACTION_BITS);
    if (exponent == LARGEST_EXPONENT)
        return NULL;
    unsigned from_zero = exponent ? 2 : fraction != 0;
    unsigned class = x->bits >> 31 ? NEGATIVE_ZERO - from_zero : POSITIVE_ZERO + from_zero;
    return opt_constant(o, TYPE_I1, call->operands[1]->bits >> class);
}

IrValue *opt_fold_float(Optimiser *o, IrValue *value)
{
    if (o->func->global->attributes->flags & FUNCTION_STRICTFP)
        return NULL;
    switch (value->op) {
    case IR_INTRINSIC:
        return value->kind == INTRINSIC_FABS           ? fold_unary(o, value)
               : value->kind == INTRINSIC_CANONICALIZE ? fold_canonicalisation(o, value)
               : value->kind == INTRINSIC_IS_FPCLASS || value->kind == INTRINSIC_CLASS
                   ? fold_class_test(o, value)
                   : NULL;
    case IR_UITOFP:
    case IR_SITOFP:
        return fold_from_integer(o, value);
    default:
        return value->operand_count == 1 ? fold_unary(o, value) : fold_binary(o, value);
    }
}
