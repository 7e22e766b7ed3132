/* What the files of folds share.  Each fold returns what opt_fold() does. */
#ifndef WAVEC_OPT_FOLD_H
#define WAVEC_OPT_FOLD_H

#include "opt/optimiser.h"

static inline unsigned bits_of(const Optimiser *o, const IrValue *value)
{
    return opt_type(o, value->type)->bits;
}

static inline int64_t signed_value(const Optimiser *o, const IrValue *constant)
{
    return sign_extend(constant->bits, bits_of(o, constant));
}

static inline bool has_constant_operand(const IrValue *value, IrOp op)
{
    return value->op == op && value->block && value->operands[1]->op == IR_CONST;
}

static inline IrValue *rewrite(IrValue *value, IrOp op, uint32_t flags, IrValue *x, IrValue *y)
{
    value->op = op;
    value->flags = flags;
    value->operands[0] = x;
    if (y)
        value->operands[1] = y;
    return value;
}

/* fold_float.c */
IrValue *opt_fold_float(Optimiser *o, IrValue *value);
/* False for anything but a zero, a normal number or an infinity of half, float or double. */
bool opt_read_number(const IrValue *value, double *number);
/* Rounds the number to the type.  NULL unless that gives such a constant. */
IrValue *opt_make_number(Optimiser *o, TypeId type, double number);
/* fold_intrinsics.c: for an intrinsic whose first operand is a constant of that kind. */
IrValue *opt_evaluate_float_intrinsic(Optimiser *o, const IrValue *call);
IrValue *opt_evaluate_integer_intrinsic(Optimiser *o, const IrValue *call);
/* fold_logic.c: for an operation on two integers, neither of them a constant; and for a select. */
IrValue *opt_fold_cancelling(Optimiser *o, IrValue *value);
IrValue *opt_fold_conditions(Optimiser *o, IrValue *select);
/* For an operation with a constant, which may read one bit field of several. */
IrValue *opt_fold_field(Optimiser *o, IrValue *value);
/* For a comparison of an extended condition with another integer that is 0 or 1. */
IrValue *opt_fold_compared_flag(Optimiser *o, IrValue *compare);
/* fold_vector.c */
IrValue *opt_fold_element(Optimiser *o, IrValue *value);
IrValue *opt_fold_insertion(Optimiser *o, IrValue *value);
IrValue *opt_fold_packed_constants(Optimiser *o, const IrValue *cast);
IrValue *opt_fold_member(Optimiser *o, IrValue *value);
/* fold_launch.c: for a comparison with what is loaded, and for a plain load. */
IrValue *opt_fold_launch_test(Optimiser *o, const IrValue *compare);
IrValue *opt_fold_launch_load(Optimiser *o, const IrValue *load);
/* idioms.c: for a select, or an operation on two integers. */
IrValue *opt_match_idiom(Optimiser *o, IrValue *value);
/* For a bitcast of a shuffle. */
IrValue *opt_match_reversed_bytes(Optimiser *o, IrValue *cast);
/* reversals.c: for an `or`, the intrinsic that reverses the bytes or the bits of `*source` to the
 * same effect, or INTRINSIC_NONE. */
Intrinsic opt_find_reversal(const Optimiser *o, IrValue *value, IrValue **source);
/* indexes.c: for an IR_PTRADD whose index is not a constant. */
IrValue *opt_lift_constant(Optimiser *o, IrValue *pointer_sum);

#endif
