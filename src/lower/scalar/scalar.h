/* Operations on one element of any type, in terms of the builder.
 *
 * An integer of `bits` bits is a mask if that is 1, and otherwise the fewest dwords that hold it.
 * A float's type is TYPE_F16, TYPE_BF16, TYPE_F32 or TYPE_F64.
 */
#ifndef WAVEC_LOWER_SCALAR_SCALAR_H
#define WAVEC_LOWER_SCALAR_SCALAR_H

#include "ir/intrinsics.h"
#include "legal/build.h"

static inline unsigned dwords_for(unsigned bits)
{
    return (bits + 31) / 32;
}

/* integer.c */
IrValue *integer_constant(Builder *b, unsigned bits, int64_t value);
/* Truncates or extends. */
IrValue *integer_resize(Builder *b, IrValue *value, unsigned from, unsigned to, bool is_signed);
/* Defines the spare bits of the highest dword. */
IrValue *integer_clean(Builder *b, IrValue *value, unsigned bits, bool is_signed);
IrValue *integer_binary(Builder *b, IrOp op, unsigned bits, uint32_t flags, IrValue *x, IrValue *y);
IrValue *integer_shift(Builder *b, IrOp op, unsigned bits, IrValue *x, unsigned amount);
IrValue *integer_compare(Builder *b, Predicate predicate, unsigned bits, IrValue *x, IrValue *y);
IrValue *integer_abs(Builder *b, unsigned bits, IrValue *x);

/* wide.c: on more than two dwords, all of whose bits count. */
IrValue *wide_binary(Builder *b, IrOp op, IrValue *x, IrValue *y);
IrValue *wide_compare(Builder *b, Predicate predicate, IrValue *x, IrValue *y);
/* The upper half of the unsigned product, also of two pairs. */
IrValue *wide_multiply_high(Builder *b, IrValue *x, IrValue *y);

/* divide.c: on one or two dwords, all of whose bits count. */
IrValue *integer_divide(Builder *b, IrOp op, IrValue *x, IrValue *y);

/* wide_divide.c: all bits of the dwords count. */
IrValue *wide_divide_by_constant(Builder *b, IrOp op, IrValue *x, IrValue *y);
/* At any width, where nothing remains.  NULL unless the divisor is a constant. */
IrValue *integer_divide_exactly(Builder *b, IrOp op, IrValue *x, IrValue *y);

/* bit_ops.c */
IrValue *integer_count_ones(Builder *b, unsigned bits, IrValue *x);
IrValue *integer_count_zeros(Builder *b, unsigned bits, IrValue *x, bool leading, bool may_be_zero);
IrValue *integer_reverse(Builder *b, unsigned bits, IrValue *x, bool by_bytes);
IrValue *integer_funnel_shift(Builder *b, bool left, unsigned bits, IrValue *high, IrValue *low,
                              IrValue *amount);

/* overflow.c: for IR_ADD, IR_SUB, IR_MUL and IR_SHL. */
IrValue *integer_overflows(Builder *b, IrOp op, unsigned bits, bool is_signed, IrValue *x,
                           IrValue *y);
IrValue *integer_saturate(Builder *b, IrOp op, unsigned bits, bool is_signed, IrValue *x,
                          IrValue *y);

/* fixed_point.c */
typedef struct {
    unsigned bits, scale;
    bool is_signed, saturates;
} FixedPoint;

IrValue *fixed_point_multiply(Builder *b, FixedPoint format, IrValue *x, IrValue *y);
IrValue *fixed_point_divide(Builder *b, FixedPoint format, IrValue *x, IrValue *y);
IrValue *integer_multiply_without_carry(Builder *b, unsigned bits, IrValue *x, IrValue *y);

/* float_mode.c */
typedef enum { ROUND_TO_NEAREST, ROUND_UP, ROUND_DOWN, ROUND_TO_ZERO } Rounding; /* as in MODE */
/* That of f32 in the lowest two bits, and that of the other types in the next two. */
IrValue *current_rounding(Builder *b);
/* For steps that are right only when rounded to nearest.  Unless the function's rounding is
 * dynamic, the first returns NULL, and neither makes any code. */
IrValue *begin_rounding_to_nearest(Builder *b);
void restore_rounding(Builder *b, IrValue *saved);

/* convert.c */
/* To a narrower format, whatever the mode. */
IrValue *float_convert_rounding(Builder *b, IrValue *value, TypeId from, TypeId to,
                                Rounding rounding);
IrValue *float_convert(Builder *b, IrValue *value, TypeId from, TypeId to);
IrValue *float_compare(Builder *b, Predicate predicate, TypeId type, IrValue *x, IrValue *y);
IrValue *float_from_integer(Builder *b, IrValue *value, unsigned bits, bool is_signed, TypeId to);
IrValue *integer_from_float(Builder *b, IrValue *value, TypeId from, unsigned bits, bool is_signed);
IrValue *integer_from_float_saturated(Builder *b, IrValue *value, TypeId from, unsigned bits,
                                      bool is_signed);

/* Operations that have an opcode for each of f16, f32 and f64. */
typedef enum {
    FLOAT_FLOOR,
    FLOAT_CEIL,
    FLOAT_TRUNC,
    FLOAT_RINT,
    FLOAT_FRACT,
    FLOAT_RCP,
    FLOAT_RSQ,
    FLOAT_SQRT,
    FLOAT_EXP2,
    FLOAT_LOG2,
    FLOAT_SIN,
    FLOAT_COS,
    FLOAT_TANH,
    FLOAT_MANTISSA,
    FLOAT_EXPONENT,
    FLOAT_LDEXP,
    FLOAT_MEDIAN,
    FLOAT_CLASS,
    FLOAT_DIV_SCALE,
    FLOAT_DIV_FMAS,
    FLOAT_DIV_FIXUP,
    FLOAT_MAD,
    FLOAT_OP_COUNT
} FloatOp;

/* The bits of the second operand of FLOAT_CLASS, which are those of llvm.is.fpclass. */
enum {
    CLASS_NEGATIVE_INFINITY = 0x4,
    CLASS_NEGATIVE_FINITE = 0x18,
    CLASS_ZERO = 0x60,
    CLASS_POSITIVE_FINITE = 0x180,
    CLASS_POSITIVE_INFINITY = 0x200,
};

/* The format in which arithmetic on `type` is done. */
static inline TypeId computing_type(const Builder *b, TypeId type)
{
    bool is_widened =
        type == TYPE_BF16 || (type == TYPE_F16 && !target_has(b->target, FEATURE_16_BIT_ALU));
    return is_widened ? TYPE_F32 : type;
}

/* rounding.c: FLOAT_FLOOR, FLOAT_CEIL, FLOAT_TRUNC or FLOAT_RINT, without their instructions. */
IrValue *round_double(Builder *b, FloatOp op, IrValue *x);

/* float.c: these take a computing_type(), and float_op() also TYPE_BF16 if the target can. */
IrValue *float_op(Builder *b, FloatOp op, TypeId type, uint32_t count, IrValue *const *operands);
IrValue *float_is(Builder *b, TypeId type, IrValue *x, unsigned classes);
/* As frexp() gives it. */
IrValue *float_mantissa_of(Builder *b, TypeId type, IrValue *x);
IrValue *float_scale(Builder *b, TypeId type, IrValue *x, double factor);
IrValue *float_copy_sign(Builder *b, TypeId type, IrValue *magnitude, IrValue *sign);
/* Fused or not, whichever is quicker. */
IrValue *float_multiply_add(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *z);
IrValue *float_canonicalize(Builder *b, TypeId type, IrValue *x);
/* IR_FMIN or IR_FMAX, giving NaN if either operand is one. */
IrValue *float_extreme_or_nan(Builder *b, IrOp op, TypeId type, uint32_t flags, IrValue *x,
                              IrValue *y);
/* The same as one instruction, or NULL if the target has none.  Also for TYPE_V2F16. */
IrValue *float_extreme_or_nan_at_once(Builder *b, IrOp op, TypeId type, IrValue *x, IrValue *y);
/* To a whole number, as the mode says. */
IrValue *float_round_by_mode(Builder *b, TypeId type, IrValue *x);
/* Whether bfloats have sums, products and fma of their own.  They come only for pairs. */
static inline bool has_bfloat_arithmetic(const Builder *b)
{
    return isa_has_opcode(b->target, OP_V_PK_FMA_BF16) && !b->legal->mode.has_dynamic_rounding;
}

/* Of widened halves or bfloats: an f32 result that rounds to their format as the exact one would.
 */
IrValue *float_fma_to_odd(Builder *b, IrValue *x, IrValue *y, IrValue *z);
IrValue *float_round_away(Builder *b, TypeId type, IrValue *x);
IrValue *float_remainder(Builder *b, TypeId type, IrValue *x, IrValue *y);

/* float_divide.c: to the accuracy that `flags` ask for. */
IrValue *float_divide(Builder *b, TypeId type, uint32_t flags, IrValue *x, IrValue *y);
/* An approximate f32 division. */
IrValue *float_divide_by_root(Builder *b, uint32_t flags, uint32_t root_flags, IrValue *x,
                              IrValue *radicand);
IrValue *float_square_root(Builder *b, TypeId type, uint32_t flags, IrValue *x);

/* transcendental.c: exponentials, logarithms, powers, sine and cosine. */
IrValue *float_transcendental(Builder *b, Intrinsic function, TypeId type, uint32_t flags,
                              IrValue *const *operands);

/* double_functions.c: the same for TYPE_F64. */
IrValue *double_function(Builder *b, Intrinsic function, IrValue *const *operands);

/* quad.c: fp128, as four dwords.  Results are rounded to nearest. */
IrValue *quad_from_float(Builder *b, IrValue *x, TypeId from);
IrValue *quad_to_float(Builder *b, IrValue *x, TypeId to);
IrValue *quad_from_integer(Builder *b, IrValue *x, unsigned bits, bool is_signed);
/* Saturates, and gives 0 for NaN. */
IrValue *quad_to_integer(Builder *b, IrValue *x, unsigned bits, bool is_signed);
IrValue *quad_compare(Builder *b, Predicate predicate, IrValue *x, IrValue *y);
IrValue *quad_is(Builder *b, IrValue *x, unsigned classes);
/* IR_FADD, IR_FSUB, IR_FMUL, IR_FDIV, IR_FMIN or IR_FMAX. */
IrValue *quad_binary(Builder *b, IrOp op, IrValue *x, IrValue *y);
/* NULL for a function that is not implemented.  An exponent is an i32. */
IrValue *quad_function(Builder *b, Intrinsic function, IrValue *const *operands);

#endif
