/* The legal form: the IR as lowering leaves it for instruction selection.
 *
 * A value is a lane mask (i1), a dword or a tuple of dwords.  Its type says what the operation
 * computes, not what the bits mean, so there are no casts: any dword may be an operand of an f32
 * addition.  A value narrower than a dword sits in the low bits, and the rest is undefined.
 * Pointers are integers.  Phis and selects are masks or dwords, and so is bitwise logic.  Shifts
 * use the low five or six bits of their 32-bit amount.  Constants, undefined values and inputs are
 * in no block.  Only IR_KEEP leads out of a divergent loop.
 */
#ifndef WAVEC_LEGAL_LEGAL_H
#define WAVEC_LEGAL_LEGAL_H

#include "analysis/known_bits.h"
#include "isa/isa.h"
#include "plan/plan.h"

/* The classes of type that a value can have, as bits of a set. */
enum { LEGAL_NOTHING = 1, LEGAL_MASK = 2, LEGAL_DWORD = 4, LEGAL_TUPLE = 8 };

enum {
    LEGAL_IS_LEAF = 1 << 0,      /* is in no block */
    LEGAL_READS_WHOLE = 1 << 1,  /* its operands are at least as wide as its result */
    LEGAL_KEEPS_KIND = 1 << 2,   /* gives a mask from masks, and a number from numbers */
    LEGAL_FOLLOWS_MODE = 1 << 3, /* may give another result in another floating-point mode */
};

typedef struct {
    uint8_t gives, takes;
    uint16_t least_operands, most_operands; /* the latter is UINT16_MAX for any number */
    uint8_t properties;
} LegalOp;

extern const LegalOp legal_ops[IR_OP_COUNT];

static inline bool may_depend_on_mode(IrOp op)
{
    return legal_ops[op].properties & LEGAL_FOLLOWS_MODE;
}

/* Where an operand must be, or where a result appears. */
typedef enum {
    IN_SOURCE, /* wherever the ISA table allows, constants and modifiers included */
    IN_SGPR,
    IN_SGPR_OR_INLINE,
    IN_VGPR,
    IN_AGPR,
    IN_M0,
    IN_FIELD,       /* a constant, as an immediate */
    IN_RESULT,      /* in the registers that the result then overwrites */
    IN_ACCUMULATOR, /* in those if it can be, else apart from them, or an inline constant */
} Placement;

/* The operands of IR_LOAD, IR_STORE and IR_ATOMICRMW.  An address that is not there is undefined.
 */
enum { ACCESS_VECTOR_ADDRESS, ACCESS_SCALAR_ADDRESS, ACCESS_DATA, ACCESS_SECOND_DATA };
/* A load may have a mask of the lanes for which it is made. */
enum { ACCESS_GUARD = ACCESS_DATA };
/* A D16 load writes one half of a dword, and takes the other half from this operand. */
typedef enum { FILLS_DWORDS, FILLS_LOW_HALF, FILLS_HIGH_HALF } Filling;

/* Compare-and-swap is an IR_ATOMICRMW of this kind, with the expected value as its second data. */
enum { ATOMIC_COMPARE_SWAP = ATOMIC_KIND_COUNT };

/* The `detail` of those three, and of IR_FENCE. */
typedef struct {
    uint8_t space; /* AddressSpace */
    uint8_t alignment_log2;
    uint8_t ordering, scope;
    uint8_t bytes;
    bool is_scalar;              /* a load through the scalar cache */
    bool is_signed, is_unsigned; /* how a short load is known to extend; at first, neither */
    bool is_pair; /* LDS: half of the bytes are at `offset`, and half at `second_offset` */
    bool is_merged;
    uint8_t fills;     /* Filling */
    bool has_fallback; /* lanes that the guard turns off get `fallback` in each dword */
    uint32_t fallback;
    uint32_t object; /* accesses to different objects other than 0 never overlap */
    int32_t offset, second_offset;
} MemoryAccess;

enum {
    EFFECT_READS_MEMORY = 1 << 0,
    EFFECT_WRITES_MEMORY = 1 << 1,
    EFFECT_ORDERED = 1 << 2,  /* keeps its place among all memory accesses and ordered operations */
    EFFECT_BOUNDARY = 1 << 3, /* nothing at all moves across it */
    EFFECT_VOLATILE = 1 << 4,
    EFFECT_LOADS_TO_LDS = 1 << 5,
    EFFECTS_THAT_STAY = EFFECT_WRITES_MEMORY | EFFECT_ORDERED | EFFECT_BOUNDARY | EFFECT_VOLATILE,
};

/* What IR_TARGET can be besides an opcode of the ISA. */
enum {
    TARGET_BARRIER = OPCODE_COUNT,
    TARGET_ORDER,
    TARGET_READ_INDEXED,  /* of a tuple and a uniform index within it */
    TARGET_WRITE_INDEXED, /* of those and a dword; gives the new tuple */
    TARGET_GROUP_HINT,
    TARGET_STRATEGY_HINT,
    TARGET_PARTIAL_BARRIER,
    TARGET_SET_EXEC,
    TARGET_RESTORE_EXEC, /* after a call that may kill */
    TARGET_START_LANES,
    TARGET_END_QUADS,
    TARGET_KILL, /* of the lanes for which its operand is false */
    TARGET_LIVE_MASK,
    TARGET_SET_INACTIVE, /* from a value, or from the VGPR that a field names */
    TARGET_LEAVE_WAVE,   /* a copy of what is computed in whole wave mode */
    TARGET_LEAVE_QUADS,  /* likewise in strict whole quad mode */
};

/* Whether it is one of those that change or ask which lanes run; see select/lane_modes.c. */
static inline bool is_lane_mode_target(unsigned kind)
{
    switch (kind) {
    case TARGET_SET_EXEC:
    case TARGET_RESTORE_EXEC:
    case TARGET_START_LANES:
    case TARGET_END_QUADS:
    case TARGET_KILL:
    case TARGET_LIVE_MASK:
    case TARGET_SET_INACTIVE:
    case TARGET_LEAVE_WAVE:
    case TARGET_LEAVE_QUADS:
        return true;
    default:
        return false;
    }
}

/* The slot of each entry in a list of image addresses. */
enum { TARGET_NEXT_ADDRESS = SLOT_COUNT + 1 };

enum { MOST_TARGET_OPERANDS = 20 };

/* The `detail` of an IR_TARGET. */
typedef struct {
    Modifiers modifiers;
    uint8_t encoding; /* ENCODING_PLAIN also stands for e64 */
    uint8_t effects;  /* EFFECT_* */
    uint8_t result;   /* Placement */
    uint8_t result_modifiers;
    LdsClasses lds_classes; /* that of a load to LDS, or those that a read of LDS avoids */
    struct {
        uint8_t slot;
        uint8_t placement;
        uint8_t modifiers; /* OPERAND_NEG, ... */
    } operands[MOST_TARGET_OPERANDS];
} TargetForm;

enum { ANY_REGISTER = 0xffff, NOT_TIED = 0xffff };

/* One operand or result of a call, a return or inline assembly. */
typedef struct {
    uint16_t reg;  /* REG_*, or ANY_REGISTER */
    uint16_t tied; /* the result whose registers an operand must be in, or NOT_TIED */
    uint8_t placement;
    uint8_t dwords;
    bool is_early; /* a result that is written before all operands are read */
} Binding;

/* The `detail` of IR_CALL, IR_RET and IR_ASM.  A call's first operand is the callee's address. */
typedef struct {
    VEC(Binding) operands;
    VEC(Binding) results;
    const IrGlobal *callee; /* NULL if it is not known */
    Convention convention;
    bool is_tail; /* a call that ends the function; the IR_RET after it is not reached */
    const IrAsm *assembly;
    uint32_t output_count; /* assembly: the results that are not clobbers */
    bool touches_memory;   /* assembly */
} Bindings;

/* IR_INPUT's `kind` is a register, or this plus an Input. */
enum { FIRST_NAMED_INPUT = REG_COUNT };

typedef struct {
    bool flushes_f32, flushes_f16_f64; /* denormal operands, and as a rule results too */
    /* denormal results are not flushed after all */
    bool spares_f32_results, spares_f16_f64_results;
    bool is_ieee;
    bool clamps_nan;           /* to zero */
    bool may_flush_f32;        /* the caller decides */
    bool changes;              /* within the function, so float operations stay where they are */
    bool has_dynamic_rounding; /* and expansions must round as the MODE register says */
} FloatMode;

static inline bool flushes_f32_results(FloatMode mode)
{
    return mode.flushes_f32 && !mode.spares_f32_results;
}

typedef struct {
    const bool *uses_argument;
    uint16_t input_sgprs, input_vgprs, result_sgprs, result_vgprs;
    uint32_t pixel_inputs_enabled, pixel_inputs_addressed;
    bool chains;
    bool uses_quads, kills, has_strict_modes; /* these and the rest hold for any function */
    bool sets_exec;
    bool loads_images;
} ShaderFacts;

/* A function, its target, and what lowering has decided about it. */
typedef struct {
    IrFunc *func;
    const Target *target;
    const ModulePlan *module;
    const FunctionPlan *plan;
    bool may_merge_buffer_loads;
    bool optimise;
    FloatMode mode;
    ShaderFacts shader;
    uint32_t max_workgroup_size;
    uint32_t max_vgprs, min_occupancy; /* the user's limits, or 0 */
    uint32_t frame_bytes;              /* incoming arguments and allocas */
    uint32_t outgoing_bytes;           /* the most that a call passes on the stack */
    bool has_calls;                    /* other than tail calls */
    bool has_dynamic_stack;
    IrLoop **escaped_loops; /* between two passes: see ir_analyse_uniformity() */
    ValueVec inputs;        /* every IR_INPUT */
    uint32_t *uses;         /* by value id; set by combine_remove_dead_code() */
} Legal;

/* Before a shader's arguments: Mesa's implicit buffer, and the base of flat scratch. */
static inline unsigned shader_leading_sgprs(const Legal *legal)
{
    const Target *target = legal->target;
    if (convention_is_chained(legal->func->global->signature.convention))
        return 0;
    bool gets_scratch = target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS) &&
                        !target_has(target, FEATURE_ARCHITECTED_FLAT_SCRATCH) &&
                        target->os != OS_AMDPAL;
    return 2 * (target->os == OS_MESA3D) + 2 * gets_scratch;
}

/* Whether whole quad mode lasts until the results are in their registers.
 * Mesa asks this of a prolog, since the main part takes derivatives of its results. */
static inline bool returns_helper_lanes(const IrGlobal *function)
{
    return function->signature.convention == CONVENTION_PS &&
           function->signature.result.type != TYPE_VOID &&
           ir_attribute(function->attributes, STR("amdgpu-ps-wqm-outputs")).data;
}

/* A mask counts as one. */
static inline unsigned type_dwords(TypeId type)
{
    if (type >= TYPE_V2I32)
        return type - TYPE_V2I32 + 2;
    return type == TYPE_I64 || type == TYPE_F64 || type == TYPE_V2F32 ? 2 : 1;
}

static inline unsigned value_dwords(const IrValue *value)
{
    return value->op == IR_COLLECT ? value->operand_count : type_dwords(value->type);
}

static inline bool is_constant(const IrValue *value, uint64_t bits)
{
    return value->op == IR_CONST && value->bits == bits;
}

static inline bool is_machine_op(const IrValue *value, Opcode opcode)
{
    return value->op == IR_MACHINE && value->kind == opcode;
}

static inline bool is_packed_f32_arithmetic(const IrValue *value)
{
    return value->type == TYPE_V2F32 && (value->op == IR_FADD || value->op == IR_FMUL ||
                                         value->op == IR_FMA || value->op == IR_FNEG);
}

/* Whether `value` is `op` with a constant second operand, which is then stored. */
static inline bool has_constant(const IrValue *value, IrOp op, uint64_t *constant)
{
    if (value->op != op || value->operands[1]->op != IR_CONST)
        return false;
    *constant = value->operands[1]->bits;
    return true;
}

/* The mask of the lanes for which a load is made; NULL if it is made for all. */
static inline IrValue *guard_of(const IrValue *value)
{
    bool has_third = value->op == IR_LOAD && value->operand_count > ACCESS_GUARD;
    return has_third && value->operands[ACCESS_GUARD]->type == TYPE_I1
               ? value->operands[ACCESS_GUARD]
               : NULL;
}

/* Of an IR_LOAD, IR_STORE or IR_ATOMICRMW. */
static inline MemoryRole access_role(const IrValue *value)
{
    if (((const MemoryAccess *)value->detail)->ordering || value->flags & IR_VOLATILE)
        return MEMORY_ORDERED;
    return value->op == IR_LOAD
               ? memory_role_of_load(value->flags & IR_INVARIANT, value->flags & IR_UNCLOBBERED)
               : MEMORY_STORE;
}

static inline unsigned alias_scopes_of(const IrValue *access)
{
    return (access->flags & IR_ALIAS_SCOPES) / IR_FIRST_ALIAS_SCOPE;
}

static inline bool is_input(const IrValue *value, Input input)
{
    return value->op == IR_INPUT && value->kind == FIRST_NAMED_INPUT + input;
}

/* An IR_FCMP's `kind` also holds the type of its operands. */
static inline Predicate compare_predicate(const IrValue *compare)
{
    return compare->kind & 0xff;
}

static inline TypeId compare_type(const IrValue *compare)
{
    return compare->kind >> 8;
}

Known known_bits(const IrValue *value);
/* Derives and stores the known bits of a new pure value. */
void derive_known_bits(IrValue *value);
void assume_known(IrValue *phi, Known known);
void assume_at_most(IrValue *value, uint32_t maximum);

/* The opcode of an atomic operation on values of `type`, or OP_INVALID if the target has none. */
Opcode atomic_opcode(const Target *target, AddressSpace space, unsigned kind, TypeId type,
                     bool returns);

/* For an IR_ATOMICRMW or IR_CMPXCHG before lowering: the `kind` and `type` that atomic_opcode()
 * takes, and whether one instruction can do it. */
unsigned atomic_kind(const IrValue *atomic);
TypeId atomic_type(const IrFunc *func, const IrValue *atomic);
bool has_atomic_instruction(const Legal *legal, const IrValue *atomic);

/* In bits.  Any other division of over 64 becomes a loop before it is lowered. */
enum { WIDEST_CONSTANT_DIVISION = 512 };

/* GFX6 has no flat instructions.  There the scalar address of a global access is a descriptor, and
 * the vector address a dword to add to its base, or a pair (addr64). */
static inline bool reaches_global_by_buffer(const Target *target)
{
    return target_has(target, FEATURE_ADDR64) && !isa_has_opcode(target, OP_FLAT_LOAD_B32);
}

/* In bytes, for the access's space and alignment. */
unsigned widest_access(const Target *target, const MemoryAccess *access);
/* The largest access that there is an instruction for, up to `bytes`. */
unsigned access_size_within(const Target *target, const MemoryAccess *access, uint64_t bytes);

/* The function gets at least this many VGPRs, whatever its launch allows beyond them. */
uint32_t assured_vgprs(const Legal *legal);

/* Starts a function's way through the passes, by reading its attributes. */
Legal *legal_begin(IrFunc *func, const Target *target, const ModulePlan *plan, bool optimise);
/* Fails unless the function is in the legal form. */
void legal_verify(const Legal *legal);

#endif
