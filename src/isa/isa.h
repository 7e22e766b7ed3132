/* What the instruction tables say, and the encoder, decoder and printer that they drive.
 *
 * OP_* names are GFX11's mnemonics in capitals (OP_DS_LOAD_B32, OP_V_ADD_NC_U32, OP_S_AND_NOT1_B64,
 * OP_V_MAX_F32).  An operation that GFX11 lacks has the newest name under which it exists.
 */
#ifndef WAVEC_ISA_ISA_H
#define WAVEC_ISA_ISA_H

#include "isa/inst.h"

typedef enum {
    FORMAT_SOP1,
    FORMAT_SOP2,
    FORMAT_SOPK,
    FORMAT_SOPC,
    FORMAT_SOPP,
    FORMAT_SMEM,
    FORMAT_VOP1,
    FORMAT_VOP2,
    FORMAT_VOPC,
    FORMAT_VOP3,
    FORMAT_VOP3P,
    FORMAT_VINTRP,
    FORMAT_VINTERP,
    FORMAT_LDSDIR,
    FORMAT_DS,
    FORMAT_FLAT,
    FORMAT_GLOBAL,
    FORMAT_SCRATCH,
    FORMAT_MUBUF,
    FORMAT_MTBUF,
    FORMAT_MIMG,
    FORMAT_EXP,
    FORMAT_COUNT
} Format;

/* What an operand holds, which decides its size, constants and modifiers. */
typedef enum {
    DATA_NONE,
    DATA_I16,
    DATA_I32,
    DATA_I64,
    DATA_F16,
    DATA_BF16,
    DATA_F32,
    DATA_F64,
    DATA_V2I16,
    DATA_V2F16,
    DATA_V2BF16,
    DATA_V2F32,
    DATA_MASK,      /* a bit a lane */
    DATA_TUPLE,     /* several dwords */
    DATA_IMMEDIATE, /* a field of the instruction */
} DataType;

enum {
    TRAIT_COMMUTES = 1 << 0,    /* SRC0 and SRC1 */
    TRAIT_ACCUMULATES = 1 << 1, /* reads SLOT_DST too */
    TRAIT_READS_SCC = 1 << 2,
    TRAIT_WRITES_SCC = 1 << 3,
    TRAIT_WRITES_EXEC = 1 << 4, /* besides any operand */
    TRAIT_READS_VCC = 1 << 5,   /* likewise */
    TRAIT_READS_M0 = 1 << 6,    /* likewise */
    TRAIT_LOADS = 1 << 7,       /* an atomic both loads and stores */
    TRAIT_STORES = 1 << 8,
    TRAIT_BRANCH = 1 << 9, /* simm16 is a branch distance */
    TRAIT_TRANSCENDENTAL = 1 << 10,
    TRAIT_MFMA = 1 << 11, /* and SMFMAC */
    TRAIT_WMMA = 1 << 12, /* and SWMMAC */
    TRAIT_DOT = 1 << 13,
    TRAIT_SAMPLES = 1 << 14, /* takes a sampler */
};

Format isa_format(Opcode opcode);
uint32_t isa_traits(Opcode opcode);
DataType isa_operand_type(Opcode opcode, Slot slot);
/* In dwords; 0 where modifiers decide it. */
unsigned isa_operand_size(const Target *target, Opcode opcode, Slot slot);
/* The opcode that gives the same result with SRC0 and SRC1 exchanged, or OP_INVALID. */
Opcode isa_commuted(Opcode opcode);
/* The name that the OP_* constant has, in lower case. */
Str isa_name(Opcode opcode);
Str isa_mnemonic(const Target *target, Opcode opcode);
bool isa_has_opcode(const Target *target, Opcode opcode);
bool isa_has_encoding(const Target *target, Opcode opcode, Encoding encoding);

/* The inline constant, or else the literal, that gives an operand of `type` exactly these bits.
 * OPERAND_NONE if there is neither. */
Operand isa_constant(const Target *target, DataType type, uint64_t bits);
/* The bits that an inline constant or a literal stands for in an operand of `type`. */
uint64_t isa_constant_bits(const Target *target, DataType type, Operand operand);

typedef struct {
    uint16_t first; /* REG_* */
    uint8_t size;
    uint8_t slot; /* SLOT_COUNT for an implicit register */
} RegisterRange;

enum { MAX_REGISTER_RANGES = 24 };

/* The registers that an instruction reads or writes, with implicit ones (exec, scc, vcc, m0) and
 * without null.  Both return how many. */
unsigned isa_reads(const Target *target, const Inst *inst, RegisterRange *ranges);
unsigned isa_writes(const Target *target, const Inst *inst, RegisterRange *ranges);

enum { MAX_INST_DWORDS = 5 };

typedef struct {
    uint32_t words[MAX_INST_DWORDS];
    uint8_t count;
} EncodedInst;

/* Why the target cannot encode the instruction (constant bus, alignment, ranges, ...), or NULL. */
const char *isa_validate(const Target *target, const Inst *inst);
/* Needs a valid instruction.  A symbolic operand is encoded as zero: it is the last word, or the
 * low half of the only one. */
EncodedInst isa_encode(const Target *target, const Inst *inst);
/* Fills out[0], and out[1] for VOPD.  Returns the bytes read, or 0 if they are no instruction. */
unsigned isa_decode(const Target *target, const void *code, size_t size, Inst out[2]);

typedef struct {
    void (*print)(const void *data, uint32_t symbolic_value, Buffer *out);
    const void *data;
} SymbolPrinter;

/* In llvm-mc's syntax, with no newline.  `symbols` may be NULL if no operand is symbolic. */
void isa_print(const Target *target, const Inst *inst, const SymbolPrinter *symbols, Buffer *out);

/* The counters of outstanding operations, in GFX12's terms.  Earlier generations fold them:
 * vmcnt is COUNTER_LOAD, lgkmcnt COUNTER_DS and vscnt COUNTER_STORE. */
typedef enum {
    COUNTER_LOAD,
    COUNTER_DS,
    COUNTER_EXPORT,
    COUNTER_STORE,
    COUNTER_SAMPLE,
    COUNTER_BVH,
    COUNTER_SCALAR,
    COUNTER_COUNT
} Counter;

enum { NO_WAIT = 0xff };

typedef struct {
    uint8_t counts[COUNTER_COUNT]; /* NO_WAIT where a counter is not waited for */
} WaitCounts;

/* The largest count that a wait can name; 0 if the target lacks the counter. */
unsigned isa_counter_limit(const Target *target, Counter counter);
/* Reads any of the s_waitcnt* and s_wait_*cnt instructions; false for others. */
bool isa_read_wait(const Target *target, const Inst *inst, WaitCounts *wait);
/* The immediate of an s_waitcnt. */
uint16_t isa_waitcnt_immediate(const Target *target, WaitCounts wait);

#endif
