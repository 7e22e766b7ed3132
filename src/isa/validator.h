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

/* That the operand is of a kind in `accepts`, and if a register, that it exists and has `size`. */
Problem check_operand(const Subject *subject, unsigned slot, unsigned accepts, unsigned size);
/* That all the literals of `count` instructions are the same one.  Says whether there is any. */
Problem check_literals(const Inst *insts, unsigned count, bool *has_literal);
Problem check_vector(const Subject *subject);
Problem check_memory(const Subject *subject);

#endif
