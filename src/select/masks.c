/* Conditions.  Every i1 is a lane mask whose bits for inactive lanes mean nothing.  A uniform
 * compare is repeated before each scalar select or branch that needs it, so scc is never
 * allocated, and its mask is dead unless something else reads it.
 */
#include "select/selector.h"

static bool is_scalar_compare(const IrValue *value)
{
    return (value->op == IR_ICMP || value->op == IR_FCMP) && is_scalar(value);
}

static bool is_negation(const IrValue *mask)
{
    return mask->op == IR_XOR && is_constant(mask->operands[1], 1);
}

/* Whether the mask is known to be 0 in inactive lanes, as the result of a vector compare in this
 * block is. */
static bool is_clean(const Selector *s, const IrValue *mask, unsigned depth)
{
    if (mask->block != s->source_block || depth == 0 || s->func->changes_lanes)
        return false;
    if (mask->op == IR_AND)
        return is_clean(s, mask->operands[0], depth - 1) ||
               is_clean(s, mask->operands[1], depth - 1);
    return (mask->op == IR_ICMP || mask->op == IR_FCMP) && !is_scalar(mask);
}

static MirInst *emit_mask_op(Selector *s, Opcode opcode, Operand result, Operand first,
                             Operand second)
{
    return emit_simple(s, mir_mask_opcode(s->target, opcode), result, first, second);
}

Operand mask_operand(Selector *s, IrValue *mask)
{
    uint64_t bits;
    return is_constant_piece(dword(mask, 0), &bits) ? mir_constant(s->target, (uint32_t)bits)
                                                    : home_of(s, mask);
}

/* The 16-bit value of which a dword is the extension that the predicate calls for, or NULL. */
static IrValue *extended_half(IrValue *value, bool is_signed)
{
    uint64_t constant;
    if (value->op == IR_CONST)
        return (is_signed ? fits_signed((int32_t)value->bits, 16) : value->bits <= 0xffff) ? value
                                                                                           : NULL;
    if (value->type != TYPE_I32)
        return NULL;
    if (is_signed)
        return has_constant(value, IR_SIGNED_FIELD, &constant) && constant == 0 &&
                       value->operands[2]->bits == 16
                   ? value->operands[0]
                   : NULL;
    return has_constant(value, IR_AND, &constant) && constant == 0xffff ? value->operands[0] : NULL;
}

static void emit_compare(Selector *s, IrValue *compare, Operand result)
{
    Predicate predicate = compare_predicate(compare);
    IrValue *x = compare->operands[0], *y = compare->operands[1];
    unsigned bits = compared_bits(compare);
    bool is_signed = is_signed_predicate(predicate);
    if (compare->op == IR_ICMP && bits == 32 && !is_scalar(compare) &&
        target_has(s->target, FEATURE_16_BIT_ALU) && extended_half(x, is_signed) &&
        extended_half(y, is_signed)) {
        x = extended_half(x, is_signed);
        y = extended_half(y, is_signed);
        bits = 16;
    }
    emit_alu(s, (Alu){compare_opcode(s->target, predicate, bits, is_scalar(compare)), result,
                      PIECES(whole(s, x), whole(s, y))});
}

void select_compare(Selector *s, IrValue *compare)
{
    emit_compare(s, compare, is_scalar(compare) ? (Operand){0} : home_of(s, compare));
    if (is_scalar(compare))
        emit_mask_op(s, OP_S_CSELECT_B32, home_of(s, compare), mir_constant(s->target, UINT32_MAX),
                     mir_constant(s->target, 0))
            ->properties |= MIR_GLUED;
}

bool emit_condition(Selector *s, IrValue *condition)
{
    if (is_negation(condition))
        return !emit_condition(s, condition->operands[0]);
    if (is_scalar_compare(condition)) {
        emit_compare(s, condition, (Operand){0});
    } else {
        Operand mask = mask_operand(s, condition);
        emit_mask_op(s, OP_S_AND_B32, mir_new_mask(s->func), mask, mir_exec(s->target));
    }
    return false;
}

void select_select(Selector *s, IrValue *value)
{
    IrValue *condition = value->operands[0];
    Piece if_true = dword(value->operands[1], 0), if_false = dword(value->operands[2], 0);
    if (!is_scalar(value)) {
        if (isa_signature(s->target, OP_V_CNDMASK_B32)->operands[SLOT_SRC0].accepts & ACCEPTS_NEG) {
            fold_signs(&if_true, TYPE_F32, true);
            fold_signs(&if_false, TYPE_F32, true);
        }
        emit_alu(s, (Alu){OP_V_CNDMASK_B32, home_of(s, value), .carry = home_of(s, condition),
                          PIECES(if_false, if_true)});
        return;
    }
    MirInst *select =
        prepare_alu(s, (Alu){OP_S_CSELECT_B32, home_of(s, value), PIECES(if_true, if_false)});
    if (emit_condition(s, condition))
        SWAP(Operand, select->operands[1].operand, select->operands[2].operand);
    emit(s, select)->properties |= MIR_GLUED;
}

void select_mask_logic(Selector *s, IrValue *value)
{
    static const uint16_t opcodes[][2] = {[IR_AND] = {OP_S_AND_B32, OP_S_AND_NOT1_B32},
                                          [IR_OR] = {OP_S_OR_B32, OP_S_OR_NOT1_B32},
                                          [IR_XOR] = {OP_S_XOR_B32, OP_S_XNOR_B32}};
    IrValue *x = value->operands[0], *y = value->operands[1];
    if (is_negation(value)) {
        Operand negated = mask_operand(s, x);
        emit_mask_op(s, OP_S_NOT_B32, home_of(s, value), negated, (Operand){0});
        return;
    }
    if (is_negation(x))
        SWAP(IrValue *, x, y);
    Operand second = mask_operand(s, is_negation(y) ? y->operands[0] : y);
    Operand first = mask_operand(s, x);
    emit_mask_op(s, opcodes[value->op][is_negation(y)], home_of(s, value), first, second);
}

void select_ballot(Selector *s, IrValue *ballot)
{
    IrValue *mask = ballot->operands[0];
    if (is_clean(s, mask, 3)) {
        if (!selected(s, ballot)->home.kind)
            selected(s, ballot)->home = home_of(s, mask);
        copy_piece(s, MIR_COPY, home_of(s, ballot), whole(s, mask));
    } else {
        Operand lanes = mask_operand(s, mask);
        emit_mask_op(s, OP_S_AND_B32, home_of(s, ballot), lanes, mir_exec(s->target));
    }
}

void emit_mask_merge(Selector *s, Operand variable, IrValue *mask, const IrValue *held)
{
    Operand exec = mir_exec(s->target);
    if (mask->op == IR_UNDEF || mask == held)
        return;
    if (held && held->op == IR_CONST && mask->op != IR_CONST) {
        emit_mask_op(s, held->bits ? OP_S_OR_NOT1_B32 : OP_S_AND_B32, variable, home_of(s, mask),
                     exec);
        return;
    }
    if (mask->op == IR_CONST) {
        emit_mask_op(s, mask->bits ? OP_S_OR_B32 : OP_S_AND_NOT1_B32, variable, variable, exec);
        return;
    }
    Operand others = mir_new_mask(s->func), active = home_of(s, mask);
    if (!is_clean(s, mask, 3)) {
        active = mir_new_mask(s->func);
        emit_mask_op(s, OP_S_AND_B32, active, home_of(s, mask), exec);
    }
    emit_mask_op(s, OP_S_AND_NOT1_B32, others, variable, exec);
    emit_mask_op(s, OP_S_OR_B32, variable, others, active);
}
