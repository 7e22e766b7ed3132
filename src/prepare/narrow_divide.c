/* Gives a division of 64 bits a quick path, for when both operands fit 32 bits.  Most such
 * divisions are of indexes, and the narrow one takes a fifth of the instructions.
 *
 * Only quotients get the branch.  A remainder is computed from its quotient, which a division of
 * the same operands nearby then shares.
 */
#include "prepare/expansion.h"

enum { FURTHEST_PARTNER = 32 }; /* in instructions */

static bool is_remainder(const IrValue *division)
{
    return division->op == IR_UREM || division->op == IR_SREM;
}

static IrOp quotient_op(const IrValue *division)
{
    return division->op == IR_SDIV || division->op == IR_SREM ? IR_SDIV : IR_UDIV;
}

/* Lowering makes a multiplication of a constant divisor, and sees a narrow dividend itself. */
bool may_divide_narrowly(const Legal *legal, const IrValue *division)
{
    const IrValue *x = division->operands[0], *y = division->operands[1];
    bool is_narrow = x->op == IR_ZEXT ? ir_type(legal->func, x->operands[0]->type)->bits <= 32
                                      : x->op == IR_CONST;
    return division->type == TYPE_I64 && y->op != IR_CONST && y->op != IR_UNDEF && !is_narrow &&
           legal->optimise && !(legal->func->global->attributes->flags & FUNCTION_OPTSIZE);
}

static bool is_partner(const IrValue *value, const IrValue *division)
{
    return (value->op == IR_UDIV || value->op == IR_SDIV || is_remainder(value)) &&
           quotient_op(value) == quotient_op(division) &&
           value->operands[0] == division->operands[0] &&
           value->operands[1] == division->operands[1];
}

/* An earlier division in the block that needs the same quotient, or NULL. */
static IrValue *find_partner(const IrValue *division)
{
    IrValue *value = division->prev;
    for (unsigned i = 0; value && i < FURTHEST_PARTNER; i++, value = value->prev) {
        if (is_partner(value, division))
            return value;
    }
    return NULL;
}

static IrValue *emit_before(IrFunc *func, IrValue *before, IrOp op, IrValue *x, IrValue *y)
{
    IrValue *value = ir_create(func, before->block, before, op, TYPE_I64, VALUES(x, y));
    value->location = before->location;
    return value;
}

/* Rewrites the division in place, so that its users need no change. */
static void derive_from(IrFunc *func, IrValue *division, IrValue *quotient)
{
    if (is_remainder(division)) {
        division->operands[1] =
            emit_before(func, division, IR_MUL, quotient, division->operands[1]);
        division->op = IR_SUB;
    } else {
        division->op = IR_FREEZE;
        division->operands[0] = quotient;
        division->operand_count = 1;
    }
    division->flags = 0;
}

/* Operands without a high dword are not negative, so the narrow division is unsigned either way. */
static void add_quick_path(IrFunc *func, IrValue *quotient)
{
    Writer w;
    IrBlock *rest = open_gap(&w, func, quotient);
    IrValue *x = quotient->operands[0], *y = quotient->operands[1];
    IrValue *high = binary(&w, IR_LSHR, binary(&w, IR_OR, x, y), constant(&w, TYPE_I64, 32));
    high = cast(&w, IR_TRUNC, TYPE_I32, high);
    Writer wide = w;
    wide.block = begin_if(&w, compare(&w, ICMP_EQ, high, constant(&w, TYPE_I32, 0)));
    IrValue *in_full = binary(&wide, quotient->op, x, y);
    IrValue *low_of_x = cast(&w, IR_TRUNC, TYPE_I32, x);
    IrValue *narrow = binary(&w, IR_UDIV, low_of_x, cast(&w, IR_TRUNC, TYPE_I32, y));
    narrow = cast(&w, IR_ZEXT, TYPE_I64, narrow);
    close_gap(&w, quotient, join_paths(&w, wide.block, in_full, narrow), rest);
}

void divide_narrowly_if_possible(IrFunc *func, ValueVec divisions)
{
    vec_each (entry, &divisions) {
        IrValue *division = *entry;
        if (division->op == IR_SUB || division->op == IR_FREEZE) /* It was a later one's partner. */
            continue;
        IrValue *partner = find_partner(division), *first = partner ? partner : division;
        IrValue *quotient = emit_before(func, first, quotient_op(division), division->operands[0],
                                        division->operands[1]);
        derive_from(func, division, quotient);
        if (partner)
            derive_from(func, partner, quotient);
        add_quick_path(func, quotient);
    }
}
