/* The state of instruction selection.
 *
 * One forward sweep emits every value.  A rule that folds an operand's computation into its user
 * simply does not read that operand's register, and dead-code removal drops what is left unread.
 */
#ifndef WAVEC_SELECT_SELECTOR_H
#define WAVEC_SELECT_SELECTOR_H

#include "analysis/loops.h"
#include "select/select.h"

enum { SHARED_CONSTANTS = 16 };
/* A value may have a copy in SGPRs and one in VGPRs.  Its high dword may have a third, in a VGPR,
 * which 64-bit additions need before GFX10. */
enum { COPY_OF_HIGH_DWORD = BANK_AGPR, COPY_COUNT };

typedef struct {
    Operand home;
    uint32_t second;             /* a phi's variable, or the mask that an IR_MACHINE also gives */
    uint32_t copies[COPY_COUNT]; /* the latest */
    uint32_t copy_blocks[COPY_COUNT];
    bool is_used_whole; /* an IR_COLLECT that something needs as a tuple */
    /* each dword must be in place; packed arithmetic needs a repeated one only once */
    bool needs_all;
    uint8_t assignments; /* to a phi's variable so far; 2 stands for more too */
} Selected;

/* A copy in VGPRs of a pair of SGPRs that is only part of a value. */
typedef struct {
    const IrValue *value;
    uint32_t first, copy, block;
} PairCopy;

enum { RECENT_PAIR_COPIES = 8 };

typedef struct {
    Legal *legal;
    const Target *target;
    MirFunc *func;
    Arena *arena;
    Selected *values;
    uint32_t *edge_numbers;   /* by block: which predecessor of its successor it is */
    uint32_t *hoisted_copies; /* by preheader */
    PairCopy pair_copies[RECENT_PAIR_COPIES];
    const IrBlock *source_block;
    MirBlock *block;
    uint32_t location;
    uint32_t last_lane_change; /* the id of the latest value that may have changed exec */
    bool has_dpp_moves;        /* so far */
    bool has_byte_products;    /* so far */
    uint32_t constant_count;
    IrValue *constants[SHARED_CONSTANTS];
    RegisterSet named_sgprs; /* that a call, a return or inline assembly binds a value to */
} Selector;

/* Some dwords of a value, and how an instruction is to read them. */
typedef struct {
    IrValue *value;
    uint8_t first, size;
    uint8_t modifiers; /* OPERAND_NEG, ... */
    uint8_t select;    /* SdwaSelect */
} Piece;

static inline Selected *selected(const Selector *s, const IrValue *value)
{
    return &s->values[value->id];
}

static inline unsigned size_of(const Selector *s, const IrValue *value)
{
    return value->type == TYPE_I1 ? s->target->wave_size / 32u : value_dwords(value);
}

static inline Piece whole(const Selector *s, IrValue *value)
{
    return (Piece){.value = value, .size = size_of(s, value)};
}

static inline Piece dword(IrValue *value, unsigned index)
{
    return (Piece){.value = value, .first = index, .size = 1};
}

static inline bool is_scalar(const IrValue *value)
{
    return value->bank == BANK_SGPR;
}

/* opcodes.c: OP_INVALID where there is none. */
Opcode vector_opcode(const IrValue *value);
Opcode scalar_twin(const Target *target, Opcode vector);
Opcode compare_opcode(const Target *target, Predicate predicate, unsigned bits,
                      bool is_scalar_unit);
unsigned compared_bits(const IrValue *compare);

/* operands.c */
void claim_tuples(Selector *s);
/* The registers in which a value is computed. */
Operand home_of(Selector *s, IrValue *value);
/* Looks through tuples, to the value that computes these dwords. */
Piece resolve(Piece piece);
bool is_constant_piece(Piece piece, uint64_t *bits);
Bank bank_of_piece(Piece piece);
/* The piece in registers of that bank.  A copy, if one is needed, is hoisted out of the loops in
 * which the value is invariant. */
Operand in_bank(Selector *s, Piece piece, Bank bank);
void copy_piece(Selector *s, unsigned opcode, Operand to, Piece from);
/* Whether it is a tuple of one dword twice. */
bool is_repeated_pair(const IrValue *value);
void select_collect(Selector *s, IrValue *collect);
IrValue *select_constant(Selector *s, uint64_t bits);
/* Whether `inner` is used only here, so that folding it into its user saves an instruction. */
bool can_fold(const Selector *s, const IrValue *inner);

MirInst *emit(Selector *s, MirInst *inst);
MirInst *emit_simple(Selector *s, unsigned opcode, Operand result, Operand first, Operand second);

/* alu.c: the one routine that folds constants and modifiers, and keeps to the operand limits. */
enum { MOST_SOURCES = 5 };

typedef struct {
    Opcode opcode;
    Operand result, second_result;
    Operand carry; /* a mask that follows the sources */
    Piece kept;    /* if it has a value: what the result holds where it is not written */
    bool clamps;
    bool is_raw; /* its pieces' modifiers are final */
    unsigned count;
    Piece sources[MOST_SOURCES];
} Alu;

#define PIECES(...) .count = COUNT_OF(((Piece[]){__VA_ARGS__})), .sources = {__VA_ARGS__}

MirInst *emit_alu(Selector *s, Alu alu);
/* The same in two steps, for what must come right after another instruction. */
MirInst *prepare_alu(Selector *s, Alu alu);
/* Whether these could all be sources of one VOP3 instruction without a copy. */
bool fits_constant_bus(const Selector *s, unsigned count, IrValue *const *values);
/* The dword whose low or high half holds the low 16 bits of a value. */
Piece half_of(IrValue *value, bool *is_high);
/* Moves negations and absolute values of that type into the modifiers. */
void fold_signs(Piece *piece, TypeId type, bool allows_abs);

/* dot_products.c */
void note_product(Selector *s, const IrValue *product);
bool select_dot_product(Selector *s, IrValue *sum);

/* permute.c: takes an IR_OR or an IR_PACK in VGPRs. */
bool select_permutation(Selector *s, IrValue *value);

/* dpp.c */
bool is_dpp_move(const IrValue *value);

/* multiply_add.c: both return false, having emitted nothing, if the value is no such thing. */
bool select_multiply_add(Selector *s, IrValue *value);
/* With `low_half`, the conversion to f16 goes above that in the result. */
bool select_narrowed_multiply_add(Selector *s, const IrValue *conversion, Operand result,
                                  IrValue *low_half);

/* arithmetic.c, fused.c, masks.c, memory.c and calls.c */
void select_arithmetic(Selector *s, IrValue *value);
/* clamp.c.  Takes an IR_FMIN or a v_med3_f32. */
bool select_clamp_bit(Selector *s, IrValue *value);
bool select_fused(Selector *s, IrValue *value);
/* The 24-bit form of a multiplication whose operands are known to fit it, or OP_INVALID. */
Opcode narrow_multiply(const IrValue *product);
/* An operand of such a one, without an extension that it does itself. */
IrValue *low_24_bits(IrValue *value, Opcode multiply);
/* The dword that a pair extends, or NULL. */
IrValue *extended_dword(const IrValue *pair, bool *is_signed);
void select_compare(Selector *s, IrValue *compare);
void select_select(Selector *s, IrValue *value);
void select_mask_logic(Selector *s, IrValue *value);
void select_ballot(Selector *s, IrValue *ballot);
Operand mask_operand(Selector *s, IrValue *mask);
/* Emits what sets scc from a uniform condition; returns whether scc is then its negation. */
bool emit_condition(Selector *s, IrValue *condition);
/* Gives the variable the mask's bits in the active lanes, and keeps the others.  `held` is
 * what it is known to hold in all lanes, or NULL. */
void emit_mask_merge(Selector *s, Operand variable, IrValue *mask, const IrValue *held);
void select_access(Selector *s, IrValue *value);
void select_fence(Selector *s, IrValue *fence);
void select_target(Selector *s, IrValue *value);
void select_symbol(Selector *s, IrValue *value);
void select_bound(Selector *s, IrValue *value);
const CallingConvention *describe_convention(const Selector *s, Convention convention);

/* lane_modes.c and shader.c */
void select_lane_mode(Selector *s, IrValue *value);
void select_shader_entry(Selector *s, uint32_t *fields);

/* entry.c and limits.c */
void set_limits(Selector *s);
/* Once all instructions are selected. */
void choose_spare_pair(Selector *s);
void select_entry(Selector *s, Descriptor *descriptor);

#endif
