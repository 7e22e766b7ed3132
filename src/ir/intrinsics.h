/* The intrinsics that the compiler knows. */
#ifndef WAVEC_IR_INTRINSICS_H
#define WAVEC_IR_INTRINSICS_H

#include "ir/intrinsic_list.h"
#include "ir/ir.h"

#define INTRINSIC_CONSTANT(constant, name, signature, properties, routine, detail) \
    INTRINSIC_##constant,
typedef enum { INTRINSIC_NONE, INTRINSICS(INTRINSIC_CONSTANT) INTRINSIC_COUNT } Intrinsic;

enum {
    INTRINSIC_IS_DIVERGENT = 1 << 0,  /* lanes differ even if the operands do not */
    INTRINSIC_IS_UNIFORM = 1 << 1,    /* lanes agree even if the operands do not */
    INTRINSIC_IS_CONVERGENT = 1 << 2, /* depends on which lanes run it */
    INTRINSIC_READS_MEMORY = 1 << 3,
    INTRINSIC_WRITES_MEMORY = 1 << 4,
    INTRINSIC_HAS_EFFECT = 1 << 5, /* must stay even if its result is not used */
    INTRINSIC_IS_BARRIER = 1 << 6, /* its only effect is to order what is around it */
};

/* The reader gives memcpy, memmove and memset the alignments of their first two operands, or 0, as
 * two more from this one on. */
enum { COPY_ALIGNMENTS = 4 };

/* A constrained floating-point operation is read as the plain one, whose first operand and result
 * each pass through an INTRINSIC_CONSTRAINT.  That has an effect, so the optimiser cannot fold,
 * share, move or drop the operation.  Its second operand has these bits. */
enum { CONSTRAINT_FOLLOWS_ROUNDING = 1 << 0, CONSTRAINT_KEEPS_EXCEPTIONS = 1 << 1 };

static inline bool intrinsic_is_copy_or_fill(unsigned intrinsic)
{
    return intrinsic >= INTRINSIC_MEMCPY && intrinsic <= INTRINSIC_MEMSET_INLINE;
}

static inline bool ir_is_copy_or_fill(const IrValue *value)
{
    return value->op == IR_INTRINSIC && intrinsic_is_copy_or_fill(value->kind);
}

static inline bool ir_is_lifetime_marker(const IrValue *value)
{
    return value->op == IR_INTRINSIC &&
           (value->kind == INTRINSIC_LIFETIME_START || value->kind == INTRINSIC_LIFETIME_END);
}

/* By its name with or without type suffixes, "llvm." included; 0 if it is unknown. */
unsigned ir_find_intrinsic(Str name);
unsigned ir_intrinsic_properties(Intrinsic intrinsic);
/* The letters of the operands. */
const char *ir_intrinsic_operands(Intrinsic intrinsic);

static inline bool intrinsic_takes_constant(char letter)
{
    return letter == '#' || letter == '!' || letter == '%' || letter == 'C';
}

/* Fails unless an IR_INTRINSIC has the operands and the result that its intrinsic takes. */
void ir_verify_intrinsic(const IrFunc *func, const IrValue *call);

#endif
