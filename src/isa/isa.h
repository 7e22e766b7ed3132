/* What the instruction tables say, and the encoder, decoder and printer that they drive.
 *
 * OP_* names are GFX11's mnemonics in capitals (OP_DS_LOAD_B32, OP_V_ADD_NC_U32, OP_S_AND_NOT1_B64,
 * OP_V_MAX_F32).  An operation that GFX11 lacks has the newest name under which it exists.
 * OP_DS_CMPST_* (before GFX11) and OP_DS_CMPSTORE_* stay apart, as their data operands are swapped.
 *
 * A 16-bit operand is a whole register, with OPERAND_HIGH for the upper half.  That holds for
 * results too, and whether or not the syntax is real-true16, which changes only the text: `v1.h`
 * with it, op_sel without.  With FEATURE_TRUE16:
 *   - e32, DPP and DPP8 reach both halves of v0 to v127, and nothing above;
 *   - e64 reaches both halves of every VGPR, and of SGPRs;
 *   - a 16-bit result leaves the register's other half as it was;
 *   - without FEATURE_REAL_TRUE16, llvm-mc's syntax can write an upper half only for opcodes with
 *     RULE_OP_SEL.  Any other is printed as `v1.h`, which wavec's assembler reads in either mode.
 *     llvm-mc has no v_mov_b16 or v_swap_b16 at all in that mode.
 * Earlier generations have OPERAND_HIGH only with RULE_OP_SEL, and otherwise SDWA.
 *
 * Where operands go:
 *   - SOPK and SOPP follow the syntax: s_cmpk and s_waitcnt_vscnt have the register in SRC0 and the
 *     immediate in SRC1, s_setreg the reverse.  The K of v_fmamk and v_fmaak is an OPERAND_LITERAL.
 *   - An atomic returns if it has SLOT_DST, and then needs MODIFIER_GLC (GFX12: temporal_hint & 1).
 *   - An absent SLOT_ADDRESS or SLOT_BASE is `off`, and an absent SLOT_SOFFSET adds nothing.
 *   - A scalar load's offset is in bytes, as is a register in SLOT_SOFFSET.  A literal there, which
 *     only GFX7 has, counts dwords.
 *   - A load with MODIFIER_LDS has no SLOT_DST.  Exports keep their four sources in SRC0 to SRC3.
 *   - An asynchronous load or store has its LDS address in SLOT_DATA.  A tensor instruction has the
 *     groups of its descriptor in SRC0 to SRC3, of which the last two may be absent together.
 *   - A scaled matrix product has its scales in SRC3 and SRC4.  On a WMMA's, OPERAND_HIGH is
 *     MATRIX_SCALE_ROW1.
 *
 * An encoding names v0 to v255.  Where there are more, an operand may have the whole number, whose
 * upper bits s_set_vgpr_msb must supply as isa_vgpr_msb_shift() says.
 */
#ifndef WAVEC_ISA_ISA_H
#define WAVEC_ISA_ISA_H

#include "isa/tables.h"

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
    FORMAT_TENSOR,
    FORMAT_COUNT
} Format;

/* Sets of formats, for format_in(). */
enum {
    FORMATS_SALU = 1 << FORMAT_SOP1 | 1 << FORMAT_SOP2 | 1 << FORMAT_SOPK | 1 << FORMAT_SOPC |
                   1 << FORMAT_SOPP,
    FORMATS_SCALAR = FORMATS_SALU | 1 << FORMAT_SMEM,
    FORMATS_SHORT_VALU = 1 << FORMAT_VOP1 | 1 << FORMAT_VOP2 | 1 << FORMAT_VOPC,
    FORMATS_VALU = FORMATS_SHORT_VALU | 1 << FORMAT_VOP3 | 1 << FORMAT_VOP3P | 1 << FORMAT_VINTRP |
                   1 << FORMAT_VINTERP,
    FORMATS_VECTOR = FORMATS_VALU | 1 << FORMAT_LDSDIR, /* those that share the VALU's syntax */
    FORMATS_FLAT = 1 << FORMAT_FLAT | 1 << FORMAT_GLOBAL | 1 << FORMAT_SCRATCH,
    FORMATS_WITH_DESCRIPTOR = 1 << FORMAT_MUBUF | 1 << FORMAT_MTBUF | 1 << FORMAT_MIMG,
    FORMATS_VMEM = FORMATS_FLAT | FORMATS_WITH_DESCRIPTOR,
    FORMATS_MEMORY = FORMATS_VMEM | 1 << FORMAT_DS | 1 << FORMAT_SMEM | 1 << FORMAT_TENSOR,
};

static inline bool format_in(Format format, unsigned formats)
{
    return formats >> format & 1;
}

/* Neither SDWA, nor DPP, nor half of a VOPD pair. */
static inline bool is_basic_encoding(Encoding encoding)
{
    return encoding == ENCODING_PLAIN || encoding == ENCODING_E64;
}

static inline bool is_dpp16(Encoding encoding)
{
    return encoding == ENCODING_DPP || encoding == ENCODING_E64_DPP;
}

static inline bool is_dpp8(Encoding encoding)
{
    return encoding == ENCODING_DPP8 || encoding == ENCODING_E64_DPP8;
}

static inline bool is_dual_encoding(Encoding encoding)
{
    return encoding == ENCODING_DUAL_X || encoding == ENCODING_DUAL_Y;
}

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

static inline bool isa_is_16_bit(DataType type)
{
    return type == DATA_I16 || type == DATA_F16 || type == DATA_BF16;
}

static inline bool isa_is_packed_16(DataType type)
{
    return type == DATA_V2I16 || type == DATA_V2F16 || type == DATA_V2BF16;
}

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
    TRAIT_ASYNC = 1 << 15,   /* counts in asynccnt alone */
};

/* Queries that take no target answer for GFX11, or else the newest generation with the opcode. */
static inline Format isa_format(Opcode opcode)
{
    return (Format)isa_opcodes[opcode].format;
}

static inline uint32_t isa_traits(Opcode opcode)
{
    return isa_signatures[isa_opcodes[opcode].signature].traits;
}

static inline DataType isa_operand_type(Opcode opcode, Slot slot)
{
    return (DataType)isa_signatures[isa_opcodes[opcode].signature].operands[slot].type;
}

/* The opcode that gives the same result with SRC0 and SRC1 exchanged, or OP_INVALID.  A target
 * may lack it. */
static inline Opcode isa_commuted(Opcode opcode)
{
    return (Opcode)isa_opcodes[opcode].commuted;
}

/* The name that the OP_* constant has, in lower case. */
static inline Str isa_name(Opcode opcode)
{
    return (Str){isa_names + isa_opcodes[opcode].name, isa_opcodes[opcode].name_size};
}

static inline bool isa_has_opcode(const Target *target, Opcode opcode)
{
    return isa_variant(target, opcode)->encodings >> ENCODING_PLAIN & 1;
}

/* The operands, modifiers and traits on this target; GFX11's if it lacks the opcode. */
static inline const Signature *isa_signature(const Target *target, Opcode opcode)
{
    const Variant *variant = isa_variant(target, opcode);
    return &isa_signatures[variant->opcode ? variant->signature : isa_opcodes[opcode].signature];
}

static inline Format isa_format_on(const Target *target, Opcode opcode)
{
    const Variant *variant = isa_variant(target, opcode);
    return variant->opcode ? (Format)variant->format : isa_format(opcode);
}

static inline DataType isa_operand_type_on(const Target *target, Opcode opcode, Slot slot)
{
    return (DataType)isa_signature(target, opcode)->operands[slot].type;
}

/* In dwords; 0 where modifiers decide it.  tfe adds one to a buffer load's result. */
static inline unsigned isa_operand_size(const Target *target, Opcode opcode, Slot slot)
{
    return isa_signature(target, opcode)->operands[slot].sizes[target->size_column];
}

static inline Str isa_mnemonic(const Target *target, Opcode opcode)
{
    const Variant *variant = isa_variant(target, opcode);
    if (!variant->opcode)
        return isa_name(opcode);
    return (Str){isa_names + variant->mnemonic, variant->mnemonic_size};
}

/* An opcode whose own format is VOP3 or VOP3P has ENCODING_PLAIN, and no ENCODING_E64. */
static inline bool isa_has_encoding(const Target *target, Opcode opcode, Encoding encoding)
{
    const Variant *variant = isa_variant(target, opcode);
    if (is_dpp16(encoding) && variant_signature(variant)->rules & RULE_WIDE_DPP &&
        !target_has(target, FEATURE_DPP64))
        return false;
    if (is_dual_encoding(encoding) && target->wave_size != 32)
        return false;
    return variant->encodings >> encoding & 1;
}

/* The inline constant, or else the literal, that gives an operand of `type` exactly these bits.
 * OPERAND_NONE if there is neither. */
Operand isa_constant(const Target *target, DataType type, uint64_t bits);
/* The bits that an inline constant or a literal stands for in an operand of `type`.  A literal
 * for DATA_I64 is extended with zeros here; a signed instruction extends its sign instead. */
uint64_t isa_constant_bits(const Target *target, DataType type, Operand operand);

/* Whether the source can be an OPERAND_WIDE_LITERAL in the instruction's encoding.  A symbolic
 * operand there has 64 bits too. */
bool isa_takes_wide_literal(const Target *target, const Inst *inst, Slot slot);

enum { NO_VGPR_MSB = 8 };

/* Where the operand of s_set_vgpr_msb has the two bits that extend the number of this VGPR: 0, 2,
 * 4 or 6, or NO_VGPR_MSB if it is always below 256.  The halves of a VOPD pair share the bits. */
unsigned isa_vgpr_msb_shift(const Target *target, Opcode opcode, Slot slot);
/* Adds those bits to the VGPRs of an instruction or a pair that was decoded. */
void isa_extend_vgprs(const Target *target, Inst *inst, unsigned vgpr_msb);

enum { MODE_VGPR_MSB_SHIFT = 12 };

/* The mode register has the same bits, with those of the result first. */
static inline unsigned vgpr_msb_of_mode(uint32_t mode)
{
    unsigned bits = mode >> MODE_VGPR_MSB_SHIFT & 0xff;
    return (bits >> 2 | bits << 6) & 0xff;
}

static inline uint32_t mode_of_vgpr_msb(unsigned vgpr_msb)
{
    return ((vgpr_msb << 2 | (vgpr_msb & 0xff) >> 6) & 0xff) << MODE_VGPR_MSB_SHIFT;
}

typedef struct {
    int32_t least, most;
} OffsetRange;

/* The offsets that a memory instruction can encode.  Hardware errata may rule out more. */
OffsetRange isa_offset_range(const Target *target, Opcode opcode);
/* The dwords of an image instruction's address, given its modifiers.  Before
 * GFX10 the descriptor decides the address, and this is the least that it can be. */
unsigned isa_image_address_size(const Target *target, const Inst *inst);
bool isa_has_dpp_control(const Target *target, unsigned control);

typedef struct {
    uint16_t first; /* REG_* */
    uint8_t size;
    uint8_t slot; /* SLOT_COUNT for an implicit register */
} RegisterRange;

/* These ray queries overwrite the origin and the direction among their addresses. */
enum { FIRST_MOVED_RAY_DWORD = 4, MOVED_RAY_DWORDS = 6 };

static inline bool isa_moves_ray(unsigned opcode)
{
    return opcode == OP_IMAGE_BVH8_INTERSECT_RAY || opcode == OP_IMAGE_BVH_DUAL_INTERSECT_RAY;
}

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

typedef struct {
    const char *message; /* NULL if there is no problem */
    unsigned slot;       /* the operand at fault, or SLOT_COUNT */
} Problem;

/* isa_validate(), with the place. */
Problem isa_check(const Target *target, const Inst *inst);
/* Checking, encoding or printing the first half of a VOPD pair takes in the second. */

/* Needs a valid instruction.  A symbolic operand is encoded as zero: it is the last word, or the
 * low half of the only one. */
EncodedInst isa_encode(const Target *target, const Inst *inst);
/* Fills out[0], and out[1] for VOPD.  Returns the bytes read, or 0 if they are no instruction. */
unsigned isa_decode(const Target *target, const void *code, size_t size, Inst out[2]);

/* Changes a decoded instruction so that it prints as in llvm-mc's disassembly, whose text for some
 * 16-bit constants assembles to other bytes.  The result is fit only for printing. */
void isa_respell_as_llvm(const Target *target, Inst *inst);

typedef struct {
    void (*print)(const void *data, uint32_t symbolic_value, Buffer *out);
    const void *data;
} SymbolPrinter;

/* In llvm-mc's syntax, with no newline.  `symbols` may be NULL if no operand is symbolic. */
void isa_print(const Target *target, const Inst *inst, const SymbolPrinter *symbols, Buffer *out);

void isa_print_register(const Target *target, unsigned reg, unsigned size, Buffer *out);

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
    COUNTER_COUNT,

    /* With FEATURE_ASYNC_COUNTERS there are no exports or images, and these take their places. */
    COUNTER_TRANSLATION = COUNTER_EXPORT, /* xcnt: accesses that may yet be replayed */
    COUNTER_ASYNC = COUNTER_SAMPLE,
    COUNTER_TENSOR = COUNTER_BVH,
} Counter;

enum { NO_WAIT = 0xff };

typedef struct {
    uint8_t counts[COUNTER_COUNT]; /* NO_WAIT where a counter is not waited for */
} WaitCounts;

/* The largest count that a wait can name; 0 if the target lacks the counter. */
unsigned isa_counter_limit(const Target *target, Counter counter);
/* With FEATURE_SPLIT_COUNTERS, the s_wait_*cnt for just this counter. */
Opcode isa_wait_opcode(const Target *target, Counter counter);
/* Reads any of the s_waitcnt* and s_wait_*cnt instructions; false for others. */
bool isa_read_wait(const Target *target, const Inst *inst, WaitCounts *wait);
/* The bits of the counters that s_waitcnt_depctr has on the target. */
unsigned dependency_counter_bits(const Target *target);
/* The immediate of an s_waitcnt. */
uint16_t isa_waitcnt_immediate(const Target *target, WaitCounts wait);

#endif
