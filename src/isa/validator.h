/* What the parts of the validator share. */
#ifndef WAVEC_ISA_VALIDATOR_H
#define WAVEC_ISA_VALIDATOR_H

#include "isa/codes.h"

typedef struct {
    const Target *target;
    const Inst *inst;
    const Signature *signature;
    Format format;
} Subject;

static inline Problem problem(const char *message, unsigned slot)
{
    return (Problem){message, slot};
}

#define NO_PROBLEM problem(NULL, SLOT_COUNT)

/* Most operands are a VGPR or an SGPR with nothing special about it, and need no closer look. */
static inline bool is_ordinary(const Operand *operand, const OperandFacts *facts,
                               const Target *target)
{
    unsigned size = operand->size;
    if (operand->kind != OPERAND_REGISTER || operand->modifiers ||
        size != facts->sizes[target->size_column])
        return false;
    if (operand->value >= REG_VGPR0)
        return facts->accepts & ACCEPTS_VGPR && operand->value + size <= REG_UPPER_VGPR0 &&
               (size == 1 || operand->value % 2 == 0);
    return facts->accepts & ACCEPTS_SGPR && operand->value + size <= target->addressable_sgprs &&
           (size == 1 || operand->value % (size == 2 ? 2 : 4) == 0);
}

static inline bool has_numeric_modifiers(const Inst *inst)
{
    const Modifiers *modifiers = &inst->modifiers;
    return modifiers->offset || modifiers->omod || modifiers->row_mask || modifiers->bank_mask ||
           modifiers->dst_unused;
}

/* widths.c */
unsigned immediate_width(const Subject *subject, unsigned slot);
/* Why a modifier does not fit its field, or NULL.  Not for the memory formats. */
const char *check_modifier_widths(const Subject *subject);

/* That the operand is of a kind in `accepts`, and if a register, that it exists and has `size`. */
Problem check_operand(const Subject *subject, unsigned slot, unsigned accepts, unsigned size);
/* That all the literals of `count` instructions are the same one. */
Problem check_literals(const Inst *insts, unsigned count);
Problem check_vector(const Subject *subject);
Problem check_memory(const Subject *subject);

#endif
