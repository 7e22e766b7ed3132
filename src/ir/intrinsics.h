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
    INTRINSIC_IS_COPY_OR_FILL = 1 << 7,
    INTRINSIC_HAS_PACKED_FORM = 1 << 8, /* for two 16-bit values */
    INTRINSIC_IS_TRANSCENDENTAL = 1 << 9,
    INTRINSIC_IS_WAVE_REDUCTION = 1 << 10,
    INTRINSIC_IS_INPUT = 1 << 11, /* its detail is an Input */
    INTRINSIC_IS_IMAGE = 1 << 12,
    INTRINSIC_TAKES_SAMPLER = 1 << 13,
    INTRINSIC_SETS_LANE_MODE = 1 << 14,  /* asks for whole quads, or changes which lanes run */
    INTRINSIC_NEEDS_OWN_FRAME = 1 << 15, /* means something else once its function is inlined */
    INTRINSIC_IS_WAIT = 1 << 16,
    INTRINSIC_SPELLS_OPCODE = 1 << 17, /* of a matrix instruction or a scaled conversion */

    /* These come from the list that a row is in. */
    INTRINSIC_CAN_BE_CONSTRAINED = 1 << 18,
    INTRINSIC_IS_AMDGPU = 1 << 19,
    INTRINSIC_IS_GRAPHICS = 1 << 20, /* may depend on state that its operands do not show */
};

/* The reader gives memcpy, memmove and memset the alignments of their first two operands, or 0, as
 * two more from this one on. */
enum { COPY_ALIGNMENTS = 4 };

/* A constrained floating-point operation is read as the plain one, whose first operand and result
 * each pass through an INTRINSIC_CONSTRAINT.  That has an effect, so the optimiser cannot fold,
 * share, move or drop the operation.  Its second operand has these bits. */
enum { CONSTRAINT_FOLLOWS_ROUNDING = 1 << 0, CONSTRAINT_KEEPS_EXCEPTIONS = 1 << 1 };

extern const uint32_t ir_intrinsic_property_table[INTRINSIC_COUNT];

static inline unsigned ir_intrinsic_properties(Intrinsic intrinsic)
{
    return ir_intrinsic_property_table[intrinsic];
}

/* Whether it has any of these properties. */
static inline bool intrinsic_is(unsigned intrinsic, unsigned properties)
{
    return ir_intrinsic_properties(intrinsic) & properties;
}

static inline bool intrinsic_is_copy_or_fill(unsigned intrinsic)
{
    return intrinsic_is(intrinsic, INTRINSIC_IS_COPY_OR_FILL);
}

static inline bool intrinsic_is_integer_extreme(unsigned intrinsic)
{
    return intrinsic == INTRINSIC_SMIN || intrinsic == INTRINSIC_SMAX ||
           intrinsic == INTRINSIC_UMIN || intrinsic == INTRINSIC_UMAX;
}

static inline bool intrinsic_is_masked_store(unsigned intrinsic)
{
    return intrinsic == INTRINSIC_MASKED_STORE || intrinsic == INTRINSIC_MASKED_SCATTER ||
           intrinsic == INTRINSIC_COMPRESS_STORE;
}

static inline bool intrinsic_is_masked_access(unsigned intrinsic)
{
    return intrinsic == INTRINSIC_MASKED_LOAD || intrinsic == INTRINSIC_MASKED_GATHER ||
           intrinsic == INTRINSIC_EXPAND_LOAD || intrinsic_is_masked_store(intrinsic);
}

/* It depends on its operands alone, so it may be shared, moved or run when it is not needed. */
static inline bool ir_is_pure(const IrValue *value)
{
    enum {
        IMPURE = INTRINSIC_IS_UNIFORM | INTRINSIC_IS_CONVERGENT | INTRINSIC_READS_MEMORY |
                 INTRINSIC_HAS_EFFECT | INTRINSIC_IS_GRAPHICS
    };
    if (value->op != IR_INTRINSIC)
        return ir_op_is(value->op, IR_IS_PURE);
    return value->type != TYPE_VOID && !intrinsic_is(value->kind, IMPURE);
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
/* Without "llvm." and suffixes. */
Str ir_intrinsic_name(Intrinsic intrinsic);
/* The letters of the operands. */
const char *ir_intrinsic_operands(Intrinsic intrinsic);

static inline bool intrinsic_takes_constant(char letter)
{
    return letter == '#' || letter == '!' || letter == '%' || letter == 'C';
}

/* Fails unless an IR_INTRINSIC has the operands and the result that its intrinsic takes. */
void ir_verify_intrinsic(const IrFunc *func, const IrValue *call);

#endif
