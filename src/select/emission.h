/* An ALU instruction while its operands are being worked out. */
#ifndef WAVEC_SELECT_EMISSION_H
#define WAVEC_SELECT_EMISSION_H

#include "select/selector.h"

typedef struct {
    Selector *selector;
    const Signature *signature;
    Alu alu;
    Encoding encoding;
    Modifiers modifiers;
    unsigned bus_left;
    bool allows_literal, allows_wide_literal;
    Operand operands[MOST_SOURCES];
} Emission;

static inline const OperandFacts *source_facts(const Emission *emission, unsigned index)
{
    return &emission->signature->operands[SLOT_SRC0 + index];
}

static inline bool gives_carry(const Emission *emission)
{
    return emission->signature->operands[SLOT_DST2].type != DATA_NONE;
}

/* modifiers.c: may change the encoding to SDWA. */
void fold_modifiers(Emission *emission, unsigned index);
/* dpp.c: returns whether it has changed the encoding to one with DPP. */
bool fold_dpp(Emission *emission);

#endif
