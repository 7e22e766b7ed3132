/* The builder of legal values.  It folds, numbers values, tracks known bits and places each pure
 * value outside every loop that does not change it, so that lowerings clean up after themselves.
 */
#ifndef WAVEC_LEGAL_BUILD_H
#define WAVEC_LEGAL_BUILD_H

#include "analysis/loops.h"
#include "legal/legal.h"

typedef struct {
    Legal *legal;
    IrFunc *func;
    Arena *arena;
    const Target *target;
    IrBlock *block;  /* new values go at its end, before any terminator */
    IrValue *before; /* or else before this; then they are neither shared nor moved */
    bool is_local;   /* new values are neither hoisted nor taken from other blocks */
    uint32_t location;
    const IrGlobal *intrinsic; /* the one being lowered, if any, for messages */
    uint32_t *hashes;          /* 0 for an empty slot; most probes need nothing else */
    IrValue **table;
    IrValue **first_users; /* by id; these are not in the table */
    uint32_t table_count, table_capacity, first_user_count;
} Builder;

/* A pure operation that may not exist yet. */
typedef struct {
    IrOp op;
    TypeId type;
    uint16_t kind;
    uint32_t flags;
    uint32_t count;
    IrValue *const *operands;
} Recipe;

void builder_init(Builder *b, Legal *legal, uint32_t expected_values);
_Noreturn void build_fail(const Builder *b, const char *format, ...) PRINTF_LIKE(2, 3);
/* Fails, naming the instruction, if the target lacks it. */
void build_require(const Builder *b, Opcode opcode);
/* Likewise for a feature, which the message calls `what`. */
void build_require_feature(const Builder *b, Feature feature, const char *what);
/* The end of a message about what the target lacks: "; it exists on " and the processors that pass
 * the test, or nothing if none does. */
const char *build_owners(const Builder *b, bool (*test)(const Target *, void *), void *context);

/* The existing or new value, with no folding. */
IrValue *build_pure(Builder *b, Recipe recipe);
/* A value that stays where it is and is never shared. */
IrValue *build_effect(Builder *b, IrOp op, TypeId type, uint32_t count, IrValue *const *operands);

IrValue *build_const(Builder *b, TypeId type, uint64_t bits);
IrValue *build_undefined(Builder *b, TypeId type);
/* `kind` is a register, or FIRST_NAMED_INPUT plus an Input. */
IrValue *build_input(Builder *b, unsigned kind, TypeId type);

static inline IrValue *build_i32(Builder *b, uint32_t bits)
{
    return build_const(b, TYPE_I32, bits);
}

static inline IrValue *build_i64(Builder *b, uint64_t bits)
{
    return build_const(b, TYPE_I64, bits);
}

/* Tuples (fold_tuple.c). */
IrValue *build_collect(Builder *b, uint32_t count, IrValue *const *dwords);
IrValue *build_extract(Builder *b, IrValue *tuple, unsigned first, unsigned count);
IrValue *build_pack(Builder *b, IrValue *low, IrValue *high);
/* Up to four bytes, each the low byte of a dword, as one dword. */
IrValue *pack_bytes(Builder *b, unsigned count, IrValue *const *bytes);
/* A simpler dword with the same lowest `bits` bits. */
IrValue *build_low_bits(Builder *b, IrValue *value, unsigned bits);

static inline IrValue *build_pair(Builder *b, IrValue *low, IrValue *high)
{
    return build_collect(b, VALUES(low, high));
}

static inline IrValue *build_low(Builder *b, IrValue *value)
{
    return build_extract(b, value, 0, 1);
}

static inline IrValue *build_high(Builder *b, IrValue *value)
{
    return build_extract(b, value, 1, 1);
}

/* The dword of which a 64-bit value is the zero or sign extension, or NULL. */
IrValue *zero_extended_from(Builder *b, IrValue *value);
IrValue *sign_extended_from(Builder *b, IrValue *value);

/* Masks, dwords and pairs of dwords (fold_integer.c); the first operand says which. */
IrValue *build_flagged(Builder *b, IrOp op, uint32_t flags, IrValue *x, IrValue *y);
IrValue *build_signed_field(Builder *b, IrValue *value, unsigned offset, unsigned width);

static inline IrValue *build_binary(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    return build_flagged(b, op, 0, x, y);
}

/* With a constant as the second operand. */
IrValue *build_with(Builder *b, IrOp op, IrValue *x, uint64_t constant);
IrValue *build_not(Builder *b, IrValue *value);
IrValue *build_negate(Builder *b, IrValue *value);
/* A dword to a pair. */
IrValue *build_widen(Builder *b, IrValue *value, bool is_signed);

/* Comparisons and selects (fold_compare.c). */
IrValue *build_compare(Builder *b, Predicate predicate, IrValue *x, IrValue *y);
IrValue *build_compare_with(Builder *b, Predicate predicate, IrValue *x, uint64_t constant);
IrValue *build_float_compare(Builder *b, Predicate predicate, TypeId type, IrValue *x, IrValue *y);
IrValue *build_select(Builder *b, IrValue *condition, IrValue *if_true, IrValue *if_false);

/* Floating point and machine operations (fold_float.c). */
IrValue *build_float_const(Builder *b, TypeId type, double value);
double float_const_value(TypeId type, const IrValue *constant);
IrValue *build_float(Builder *b, IrOp op, TypeId type, uint32_t flags, IrValue *x, IrValue *y);
IrValue *build_fma(Builder *b, TypeId type, IrValue *x, IrValue *y, IrValue *z);
IrValue *build_fneg(Builder *b, TypeId type, IrValue *value);
IrValue *build_fabs(Builder *b, TypeId type, IrValue *value);
IrValue *build_machine(Builder *b, Opcode opcode, uint32_t count, IrValue *const *operands);
IrValue *build_clamped(Builder *b, Opcode opcode, uint32_t count, IrValue *const *operands);
IrValue *build_second(Builder *b, IrValue *machine);

/* Gathers the operands of an IR_TARGET. */
typedef struct {
    TargetForm form;
    uint32_t count;
    IrValue *operands[MOST_TARGET_OPERANDS];
} TargetCall;

void target_operand(TargetCall *call, Slot slot, Placement placement, IrValue *value);
IrValue *build_target(Builder *b, unsigned opcode, TypeId type, const TargetCall *call);

#endif
