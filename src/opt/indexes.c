/* Brings a constant that is deep in an index's sum to the top, where it can become an access's
 * offset.  Unrolling buries them: (base + 1) + row, (base + 2) + row.
 *
 * The index is sign-extended, so the sum without the constant must not overflow either.  It cannot
 * if the constant is positive and one of the two other terms is not negative.
 */
#include "opt/fold.h"

enum { DEEPEST_SUM = 4 };

static bool is_exact_sum(const IrValue *value)
{
    return value->op == IR_ADD && value->type == TYPE_I32 && value->flags & IR_NSW;
}

static IrValue *add(Optimiser *o, IrValue *before, IrValue *x, IrValue *y)
{
    IrValue *sum = opt_emit(o, before, IR_ADD, TYPE_I32, VALUES(x, y));
    sum->flags = IR_NSW;
    return sum;
}

/* The sum without one of its constants, or NULL. */
static IrValue *peel(Optimiser *o, IrValue *before, IrValue *sum, IrValue **constant,
                     unsigned depth)
{
    if (!is_exact_sum(sum) || depth == 0)
        return NULL;
    if (sum->operands[1]->op == IR_CONST) {
        *constant = sum->operands[1];
        return (*constant)->bits <= INT32_MAX ? sum->operands[0] : NULL;
    }
    for (unsigned side = 0; side < 2; side++) {
        IrValue *other = sum->operands[!side];
        IrValue *rest = peel(o, before, sum->operands[side], constant, depth - 1);
        if (rest && (opt_is_not_negative(o, rest) || opt_is_not_negative(o, other)))
            return side ? add(o, before, other, rest) : add(o, before, rest, other);
    }
    return NULL;
}

IrValue *opt_lift_constant(Optimiser *o, IrValue *pointer_sum)
{
    IrValue *index = pointer_sum->operands[1], *constant = NULL;
    index = index->op == IR_SEXT && index->type == TYPE_I64 ? index->operands[0] : index;
    if (!is_exact_sum(index) || index->operands[1]->op == IR_CONST)
        return NULL;
    IrValue *rest = peel(o, pointer_sum, index, &constant, DEEPEST_SUM);
    if (!rest)
        return NULL;
    pointer_sum->operands[1] = add(o, pointer_sum, rest, constant);
    return pointer_sum;
}
