/* Read-modify-write atomics: which have an instruction, and which one. */
#include "legal/legal.h"

/* <2 x bfloat> has no predefined type. <2 x i16> stands in, since no other float atomic uses it. */
enum { PAIR_OF_BFLOATS = TYPE_V2I16 };

typedef struct {
    uint8_t kind;
    TypeId type;
    uint16_t lds, lds_returning, global, flat, buffer;
} AtomicRow;

#define INTEGER_ROW(kind, type, lds, suffix, memory)                                  \
    {                                                                                 \
        kind, type, OP_DS_##lds##_##suffix, OP_DS_##lds##_RTN_##suffix,               \
            OP_GLOBAL_ATOMIC_##memory##_##suffix, OP_FLAT_ATOMIC_##memory##_##suffix, \
            OP_BUFFER_ATOMIC_##memory##_##suffix                                      \
    }
#define BOTH_WIDTHS(kind, name, letter)                  \
    INTEGER_ROW(kind, TYPE_I32, name, letter##32, name), \
        INTEGER_ROW(kind, TYPE_I64, name, letter##64, name)

static const AtomicRow rows[] = {
    BOTH_WIDTHS(ATOMIC_ADD, ADD, U),
    BOTH_WIDTHS(ATOMIC_SUB, SUB, U),
    BOTH_WIDTHS(ATOMIC_AND, AND, B),
    BOTH_WIDTHS(ATOMIC_OR, OR, B),
    BOTH_WIDTHS(ATOMIC_XOR, XOR, B),
    BOTH_WIDTHS(ATOMIC_MAX, MAX, I),
    BOTH_WIDTHS(ATOMIC_MIN, MIN, I),
    BOTH_WIDTHS(ATOMIC_UMAX, MAX, U),
    BOTH_WIDTHS(ATOMIC_UMIN, MIN, U),
    BOTH_WIDTHS(ATOMIC_UINC_WRAP, INC, U),
    BOTH_WIDTHS(ATOMIC_UDEC_WRAP, DEC, U),
    INTEGER_ROW(ATOMIC_COMPARE_SWAP, TYPE_I32, CMPSTORE, B32, CMPSWAP),
    INTEGER_ROW(ATOMIC_COMPARE_SWAP, TYPE_I64, CMPSTORE, B64, CMPSWAP),
    INTEGER_ROW(ATOMIC_COMPARE_SWAP, TYPE_I32, CMPST, B32, CMPSWAP),
    INTEGER_ROW(ATOMIC_COMPARE_SWAP, TYPE_I64, CMPST, B64, CMPSWAP),
    {ATOMIC_XCHG, TYPE_I32, OP_DS_STOREXCHG_RTN_B32, OP_DS_STOREXCHG_RTN_B32,
     OP_GLOBAL_ATOMIC_SWAP_B32, OP_FLAT_ATOMIC_SWAP_B32, OP_BUFFER_ATOMIC_SWAP_B32},
    {ATOMIC_XCHG, TYPE_I64, OP_DS_STOREXCHG_RTN_B64, OP_DS_STOREXCHG_RTN_B64,
     OP_GLOBAL_ATOMIC_SWAP_B64, OP_FLAT_ATOMIC_SWAP_B64, OP_BUFFER_ATOMIC_SWAP_B64},
    INTEGER_ROW(ATOMIC_USUB_COND, TYPE_I32, COND_SUB, U32, COND_SUB),
    INTEGER_ROW(ATOMIC_FADD, TYPE_F32, ADD, F32, ADD),
    INTEGER_ROW(ATOMIC_FADD, TYPE_F64, ADD, F64, ADD),
    INTEGER_ROW(ATOMIC_FADD, TYPE_V2F16, PK_ADD, F16, PK_ADD),
    INTEGER_ROW(ATOMIC_FADD, PAIR_OF_BFLOATS, PK_ADD, BF16, PK_ADD),
    INTEGER_ROW(ATOMIC_FMAX, TYPE_F32, MAX, F32, MAX),
    INTEGER_ROW(ATOMIC_FMAX, TYPE_F64, MAX, F64, MAX),
    INTEGER_ROW(ATOMIC_FMIN, TYPE_F32, MIN, F32, MIN),
    INTEGER_ROW(ATOMIC_FMIN, TYPE_F64, MIN, F64, MIN),
};

Opcode atomic_opcode(const Target *target, AddressSpace space, unsigned kind, TypeId type,
                     bool returns)
{
    bool is_flat = space == SPACE_FLAT || !isa_has_opcode(target, OP_GLOBAL_LOAD_B32);
    for (const AtomicRow *row = rows; row < rows + COUNT_OF(rows); row++) {
        Opcode opcode = is_flat ? row->flat : row->global;
        if (space == SPACE_LOCAL || space == SPACE_REGION)
            opcode = returns ? row->lds_returning : row->lds;
        else if (space == SPACE_BUFFER_FAT_POINTER || reaches_global_by_buffer(target))
            opcode = row->buffer;
        if (row->kind == kind && row->type == type && isa_has_opcode(target, opcode))
            return opcode;
    }
    return OP_INVALID;
}

unsigned atomic_kind(const IrValue *atomic)
{
    return atomic->op == IR_CMPXCHG ? ATOMIC_COMPARE_SWAP : atomic->kind;
}

/* The type by which the atomic's opcode is chosen.  An exchange or a compare-and-swap of any type
 * counts as an integer's. */
TypeId atomic_type(const IrFunc *func, const IrValue *atomic)
{
    TypeId type = atomic->operands[1]->type;
    uint32_t bits = ir_type(func, type)->bits;
    if (atomic_is_float(atomic_kind(atomic)) && bits == 32 &&
        ir_type(func, type)->element == TYPE_BF16)
        return PAIR_OF_BFLOATS;
    return atomic_is_float(atomic_kind(atomic)) ? type
           : bits == 32                         ? TYPE_I32
           : bits == 64                         ? TYPE_I64
                                                : TYPE_VOID;
}

/* Whether every operation works on it, whatever memory it is on.  Source: AMDGPUUsage, "LLVM IR
 * Metadata", and the feature agent-scope-fine-grained-remote-memory-atomics. */
static bool works_on_fine_grained_memory(const Target *target, const IrValue *atomic)
{
    return target_has(target, FEATURE_FINE_GRAINED_ATOMICS) &&
           ((atomic->access.scope & SCOPE_MASK) != SCOPE_SYSTEM ||
            atomic->flags & IR_NO_REMOTE_MEMORY ||
            target_has(target, FEATURE_SYSTEM_SCOPE_ATOMICS));
}

/* Outside LDS, floating-point atomics do nothing to fine-grained memory on most processors, and
 * some ignore the denormal mode.  Those of gfx908 return nothing. */
static bool float_atomic_is_safe(const Legal *legal, const IrValue *atomic)
{
    const Target *target = legal->target;
    bool keeps_denormals = target_has(target, FEATURE_ATOMIC_DENORMALS) ||
                           atomic->kind != ATOMIC_FADD || atomic->type != TYPE_F32;
    return !target_has(target, FEATURE_NO_RETURN_FLOAT_ATOMICS) &&
           (atomic->flags & IR_NO_FINE_GRAINED_MEMORY ||
            works_on_fine_grained_memory(target, atomic)) &&
           (keeps_denormals || flushes_f32_results(legal->mode) ||
            atomic->flags & IR_IGNORE_DENORMAL_MODE);
}

/* Fine-grained memory may be the host's, at any scope, and PCIe carries only addition, exchange and
 * compare-and-swap. */
static bool integer_atomic_is_safe(const Target *target, const IrValue *atomic)
{
    unsigned kind = atomic_kind(atomic);
    return kind == ATOMIC_ADD || kind == ATOMIC_XCHG || kind == ATOMIC_COMPARE_SWAP ||
           atomic->flags & (IR_NO_FINE_GRAINED_MEMORY | IR_NO_REMOTE_MEMORY) ||
           works_on_fine_grained_memory(target, atomic);
}

bool has_atomic_instruction(const Legal *legal, const IrValue *atomic)
{
    uint32_t space = ir_type(legal->func, atomic->operands[0]->type)->address_space;
    if (space == SPACE_PRIVATE || !atomic_opcode(legal->target, space, atomic_kind(atomic),
                                                 atomic_type(legal->func, atomic), true))
        return false;
    if (space == SPACE_LOCAL || space == SPACE_REGION)
        return true;
    return atomic_is_float(atomic_kind(atomic)) ? float_atomic_is_safe(legal, atomic)
                                                : integer_atomic_is_safe(legal->target, atomic);
}
