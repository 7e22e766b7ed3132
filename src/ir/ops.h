/* The operations of the IR, one row each: constant, name, number of operands, what the first
 * operand and the result may hold (as scalars or as a vector's elements), and properties.
 *
 * The legal form has some of them too, and more of its own; legal/ops.c gives its shapes.
 */
#ifndef WAVEC_IR_OPS_H
#define WAVEC_IR_OPS_H

#include "ir/type.h"

enum {
    IR_IS_PURE = 1 << 0, /* depends on its operands alone, and has no effect */
    IR_COMMUTES = 1 << 1,
    IR_ENDS_BLOCK = 1 << 2,
    IR_HAS_EFFECT = 1 << 3, /* stays even if unused; for a load or an intrinsic, that depends */
    IR_IS_ACCESS = 1 << 4,  /* of the memory that its first operand points to */
    IR_IS_LITERAL = 1 << 5,
    IR_IS_INTEGER_ARITHMETIC = 1 << 6, /* LLVM's binary operators, shifts and logic among them */
    IR_IS_SHIFT = 1 << 7,
    IR_IS_LOGIC = 1 << 8,
    IR_IS_FLOAT_ARITHMETIC = 1 << 9,
    IR_IS_CAST = 1 << 10,
    IR_NARROWS = 1 << 11,
    IR_WIDENS = 1 << 12,
    IR_IS_LEGAL_ONLY = 1 << 13,
};

// clang-format off
#define IR_OPS(X) \
    /* Constants and other leaves, which are in no block. */ \
    X(CONST,          "const",           0,    NOTHING,   SCALAR,   LITERAL) /* `bits`, up to 64, zero-extended */ \
    X(WIDE_CONST,     "wide",            0,    NOTHING,   SCALAR,   LITERAL) /* `words`, lowest first */ \
    X(ZERO,           "zeroinitializer", 0,    NOTHING,   ANY,      LITERAL) /* of a vector, an aggregate or a wide pointer */ \
    X(UNDEF,          "poison",          0,    NOTHING,   ANY,      LITERAL) /* or undef */ \
    X(AGGREGATE,      "aggregate",       MANY, ANY,       ANY,      LITERAL) /* a vector, array or struct of its operands */ \
    X(GLOBAL,         "global",          0,    NOTHING,   POINTERS, PURE) /* the address of `global` */ \
    X(METADATA,       "metadata",        0,    NOTHING,   ANY,      PURE) /* `text`, as an argument of an intrinsic */ \
    X(ARGUMENT,       "argument",        0,    NOTHING,   ANY,      PURE) /* number `index` */ \
    /* Pure operations. */ \
    X(ADD,            "add",             2,    INTEGERS,  INTEGERS, INTEGER | COMMUTES) \
    X(SUB,            "sub",             2,    INTEGERS,  INTEGERS, INTEGER) \
    X(MUL,            "mul",             2,    INTEGERS,  INTEGERS, INTEGER | COMMUTES) \
    X(UDIV,           "udiv",            2,    INTEGERS,  INTEGERS, INTEGER) \
    X(SDIV,           "sdiv",            2,    INTEGERS,  INTEGERS, INTEGER) \
    X(UREM,           "urem",            2,    INTEGERS,  INTEGERS, INTEGER) \
    X(SREM,           "srem",            2,    INTEGERS,  INTEGERS, INTEGER) \
    X(SHL,            "shl",             2,    INTEGERS,  INTEGERS, INTEGER | SHIFT) \
    X(LSHR,           "lshr",            2,    INTEGERS,  INTEGERS, INTEGER | SHIFT) \
    X(ASHR,           "ashr",            2,    INTEGERS,  INTEGERS, INTEGER | SHIFT) \
    X(AND,            "and",             2,    INTEGERS,  INTEGERS, INTEGER | LOGIC | COMMUTES) \
    X(OR,             "or",              2,    INTEGERS,  INTEGERS, INTEGER | LOGIC | COMMUTES) \
    X(XOR,            "xor",             2,    INTEGERS,  INTEGERS, INTEGER | LOGIC | COMMUTES) \
    X(FADD,           "fadd",            2,    FLOATS,    FLOATS,   FLOAT | COMMUTES) \
    X(FSUB,           "fsub",            2,    FLOATS,    FLOATS,   FLOAT) \
    X(FMUL,           "fmul",            2,    FLOATS,    FLOATS,   FLOAT | COMMUTES) \
    X(FDIV,           "fdiv",            2,    FLOATS,    FLOATS,   FLOAT) \
    X(FREM,           "frem",            2,    FLOATS,    FLOATS,   FLOAT) \
    X(FNEG,           "fneg",            1,    FLOATS,    FLOATS,   FLOAT) \
    X(ICMP,           "icmp",            2,    ADDRESSES, INTEGERS, PURE) /* `kind` is a Predicate */ \
    X(FCMP,           "fcmp",            2,    FLOATS,    INTEGERS, PURE) \
    X(SELECT,         "select",          3,    INTEGERS,  ANY,      PURE) \
    X(FREEZE,         "freeze",          1,    ANY,       ANY,      PURE) \
    X(TRUNC,          "trunc",           1,    INTEGERS,  INTEGERS, CAST | NARROWS) \
    X(ZEXT,           "zext",            1,    INTEGERS,  INTEGERS, CAST | WIDENS) \
    X(SEXT,           "sext",            1,    INTEGERS,  INTEGERS, CAST | WIDENS) \
    X(FPTRUNC,        "fptrunc",         1,    FLOATS,    FLOATS,   CAST | NARROWS) \
    X(FPEXT,          "fpext",           1,    FLOATS,    FLOATS,   CAST | WIDENS) \
    X(FPTOUI,         "fptoui",          1,    FLOATS,    INTEGERS, CAST) \
    X(FPTOSI,         "fptosi",          1,    FLOATS,    INTEGERS, CAST) \
    X(UITOFP,         "uitofp",          1,    INTEGERS,  FLOATS,   CAST) \
    X(SITOFP,         "sitofp",          1,    INTEGERS,  FLOATS,   CAST) \
    X(PTRTOINT,       "ptrtoint",        1,    POINTERS,  INTEGERS, CAST) \
    X(INTTOPTR,       "inttoptr",        1,    INTEGERS,  POINTERS, CAST) \
    X(BITCAST,        "bitcast",         1,    SCALAR,    SCALAR,   CAST) \
    X(ADDRSPACECAST,  "addrspacecast",   1,    POINTERS,  POINTERS, CAST) \
    X(PTRADD,         "ptradd",          2,    POINTERS,  POINTERS, PURE) /* pointer + signed index * `scale` */ \
    X(EXTRACTELEMENT, "extractelement",  2,    SCALAR,    SCALAR,   PURE) \
    X(INSERTELEMENT,  "insertelement",   3,    SCALAR,    SCALAR,   PURE) \
    X(SHUFFLEVECTOR,  "shufflevector",   2,    SCALAR,    SCALAR,   PURE) /* two vectors and `mask`, -1 for poison */ \
    X(EXTRACTVALUE,   "extractvalue",    1,    ANY,       ANY,      PURE) /* member `index` */ \
    X(INSERTVALUE,    "insertvalue",     2,    ANY,       ANY,      PURE) \
    /* The rest stay in their blocks. */ \
    X(PHI,            "phi",             MANY, ANY,       ANY,      0) \
    X(ALLOCA,         "alloca",          1,    INTEGERS,  POINTERS, 0) /* operand 0 times `slot.size` bytes */ \
    X(LOAD,           "load",            MANY, POINTERS,  ANY,      ACCESS) /* pointer, and perhaps a guard */ \
    X(STORE,          "store",           2,    POINTERS,  NOTHING,  ACCESS | EFFECT) /* pointer, value */ \
    X(ATOMICRMW,      "atomicrmw",       2,    POINTERS,  SCALAR,   ACCESS | EFFECT) /* pointer, value; `kind` is an AtomicKind */ \
    X(CMPXCHG,        "cmpxchg",         3,    POINTERS,  ANY,      ACCESS | EFFECT) /* pointer, expected, new */ \
    X(FENCE,          "fence",           0,    NOTHING,   NOTHING,  EFFECT) /* has `access`, like the four above */ \
    X(VA_ARG,         "va_arg",          1,    POINTERS,  ANY,      EFFECT) \
    X(CALL,           "call",            MANY, POINTERS,  ANY,      EFFECT) /* callee, arguments; `call` */ \
    X(INTRINSIC,      "intrinsic",       MANY, ANY,       ANY,      0) /* `kind` is an Intrinsic, `global` declares it */ \
    X(ASM,            "asm",             MANY, ANY,       ANY,      EFFECT) /* arguments; `assembly` */ \
    X(BR,             "br",              0,    NOTHING,   NOTHING,  ENDS) \
    X(CONDBR,         "condbr",          1,    INTEGERS,  NOTHING,  ENDS) /* to successor 0 if true */ \
    X(SWITCH,         "switch",          MANY, INTEGERS,  NOTHING,  ENDS) /* operand N > 0 leads to successor N, else 0 */ \
    X(RET,            "ret",             MANY, ANY,       NOTHING,  ENDS) \
    X(UNREACHABLE,    "unreachable",     0,    NOTHING,   NOTHING,  ENDS) \
    /* No input has these, but expansions make them. */ \
    X(SMIN,           "smin",            2,    INTEGERS,  INTEGERS, PURE | COMMUTES) \
    X(SMAX,           "smax",            2,    INTEGERS,  INTEGERS, PURE | COMMUTES) \
    X(UMIN,           "umin",            2,    INTEGERS,  INTEGERS, PURE | COMMUTES) \
    X(UMAX,           "umax",            2,    INTEGERS,  INTEGERS, PURE | COMMUTES) \
    X(FMIN,           "fmin",            2,    FLOATS,    FLOATS,   PURE | COMMUTES) \
    X(FMAX,           "fmax",            2,    FLOATS,    FLOATS,   PURE | COMMUTES) \
    /* Those of the legal form alone. */ \
    LEGAL_ONLY(X, COLLECT,      "collect",      PURE) /* a tuple of its operands, a dword each */ \
    LEGAL_ONLY(X, EXTRACT,      "extract",      PURE) /* the dwords of a tuple from number `kind` on */ \
    LEGAL_ONLY(X, PACK,         "pack",         PURE) /* the low halves of two dwords */ \
    LEGAL_ONLY(X, SIGNED_FIELD, "signed_field", PURE) /* value, constant offset, constant width */ \
    LEGAL_ONLY(X, UMUL_HIGH,    "umul_high",    PURE | COMMUTES) \
    LEGAL_ONLY(X, SMUL_HIGH,    "smul_high",    PURE | COMMUTES) \
    LEGAL_ONLY(X, FABS,         "fabs",         PURE) \
    LEGAL_ONLY(X, FMA,          "fma",          PURE) \
    LEGAL_ONLY(X, MACHINE,      "machine",      PURE) /* the ALU opcode `kind`, on sources in order */ \
    LEGAL_ONLY(X, SECOND,       "second",       PURE) /* the mask or carry that its operand gives */ \
    LEGAL_ONLY(X, SYMBOL,       "symbol",       PURE) /* the address of the global whose index is its operand */ \
    LEGAL_ONLY(X, RELOCATED,    "relocated",    0) /* the value of the symbol that `text` names */ \
    LEGAL_ONLY(X, INPUT,        "input",        PURE) /* what register or Input `kind` holds at entry */ \
    LEGAL_ONLY(X, KEEP,         "keep",         0) /* each lane's latest operand, for after its divergent loop */ \
    LEGAL_ONLY(X, BALLOT,       "ballot",       0) /* a mask as an integer, inactive lanes clear */ \
    LEGAL_ONLY(X, AS_MASK,      "as_mask",      0) /* the reverse */ \
    LEGAL_ONLY(X, TARGET,       "target",       0) /* the opcode `kind`, as a TargetForm in `detail` describes it */ \
    LEGAL_ONLY(X, RESULT,       "result",       0) /* result `kind` of a call or of inline assembly */

#define LEGAL_ONLY(X, constant, name, properties) \
    X(constant, name, MANY, ANY, ANY, (properties) | IR_IS_LEGAL_ONLY)
// clang-format on

#define IR_OP_CONSTANT(constant, name, operands, takes, gives, properties) IR_##constant,
typedef enum { IR_OPS(IR_OP_CONSTANT) IR_OP_COUNT } IrOp;
/* Only within the optimiser: a value whose users have yet to be pointed at its `detail`. */
enum { IR_REPLACED = IR_OP_COUNT };

enum { IR_ANY_OPERAND_COUNT = UINT8_MAX };

typedef struct {
    uint8_t operand_count;
    uint16_t takes, gives; /* sets of TypeKind */
} IrShape;

extern const uint16_t ir_op_properties[IR_OP_COUNT + 1];
extern const IrShape ir_op_shapes[IR_OP_COUNT];

const char *ir_op_name(IrOp op);

/* Whether it has any of these properties. */
static inline bool ir_op_is(unsigned op, unsigned properties)
{
    return ir_op_properties[op] & properties;
}

#endif
