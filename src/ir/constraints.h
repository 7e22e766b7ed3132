/* The constraint strings of inline assembly, as LangRef's "Inline Asm Constraint String" has them.
 */
#ifndef WAVEC_IR_CONSTRAINTS_H
#define WAVEC_IR_CONSTRAINTS_H

#include "ir/ir.h"

typedef enum { CONSTRAINT_INPUT, CONSTRAINT_OUTPUT, CONSTRAINT_CLOBBER } ConstraintKind;

typedef struct {
    ConstraintKind kind;
    bool is_early, is_indirect;
    Str codes; /* what follows the prefixes; alternatives stand between bars */
} Constraint;

/* Where the results of an output are. */
typedef enum {
    OUTPUT_SCALAR,
    OUTPUT_FOLLOWS_INPUTS, /* in VGPRs if an input is divergent, and else in SGPRs */
    OUTPUT_VECTOR,
} OutputBank;

static inline bool constraint_names_register(Str codes)
{
    return codes.size > 2 && codes.data[0] == '{' && codes.data[codes.size - 1] == '}';
}

static inline bool constraint_is_tie(Str codes)
{
    return codes.size && codes.data[0] >= '0' && codes.data[0] <= '9';
}

Constraint take_constraint(Str *rest);
/* Whether it has one of the letters. */
bool constraint_offers(Str codes, const char *letters);
OutputBank ir_assembly_output_bank(const IrAsm *assembly, uint32_t output);
/* OUTPUT_VECTOR if any output is that, and else OUTPUT_FOLLOWS_INPUTS if any is. */
OutputBank ir_assembly_widest_bank(const IrAsm *assembly);
/* Whether an operand that can only be an immediate is no constant yet. */
bool ir_assembly_lacks_constant(const IrValue *statement);

#endif
