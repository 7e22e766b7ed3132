/* The arrays that the generator makes from src/isa/tables.  They hold no pointers.
 *
 * An opcode has a variant for each generation that has it, with the number and spelling there.
 * Variants with the same operands and traits share a signature.
 */
#ifndef WAVEC_ISA_TABLES_H
#define WAVEC_ISA_TABLES_H

#include "isa/inst.h"

enum {
    ACCEPTS_VGPR = 1 << 0,
    ACCEPTS_AGPR = 1 << 1,
    ACCEPTS_SGPR = 1 << 2, /* and the special registers */
    ACCEPTS_INLINE = 1 << 3,
    ACCEPTS_LITERAL = 1 << 4,
    ACCEPTS_NEG = 1 << 5, /* these two in the VOP3 format */
    ACCEPTS_ABS = 1 << 6,
};

/* How an operand is written.  All but the first are immediates. */
typedef enum {
    SYNTAX_VALUE,
    SYNTAX_COUNT, /* decimal when small */
    SYNTAX_HEX,
    SYNTAX_UNSIGNED,
    SYNTAX_OPTIONAL, /* left out when zero */
    SYNTAX_LABEL,
    SYNTAX_HWREG,
    SYNTAX_MESSAGE,
    SYNTAX_WAITCNT,
    SYNTAX_DEPCTR,
    SYNTAX_DELAY,
    SYNTAX_GPR_IDX,
    SYNTAX_VERSION,
    SYNTAX_PARAM, /* p10, p20 or p0 */
    SYNTAX_SIZE,  /* the data field of a scalar probe or prefetch, in SLOT_SRC4 */
} Syntax;

typedef struct {
    uint8_t type;     /* DataType */
    uint8_t element;  /* the DataType of its constants */
    uint8_t syntax;   /* Syntax */
    uint8_t accepts;  /* ACCEPTS_* */
    uint8_t sizes[3]; /* dwords, by Target.size_column */
} OperandFacts;

/* What matters to syntax and encoding, and so is no TRAIT_*.  Each is a word in the tables. */
#define RULE(bit) (UINT64_C(1) << (bit))
#define RULE_CLAMP RULE(0) /* takes this modifier, as do the next five */
#define RULE_OMOD RULE(1)
#define RULE_OP_SEL RULE(2)
#define RULE_OP_SEL_HI RULE(3)
#define RULE_NEG_LO RULE(4) /* and neg_hi */
#define RULE_BYTE_SEL RULE(5)
#define RULE_TRUTH_TABLE RULE(6)    /* bitop3: */
#define RULE_MIX RULE(7)            /* op_sel_hi chooses between f32 and f16 */
#define RULE_ATTRIBUTE RULE(8)      /* names an attribute, as attr0.x */
#define RULE_REVERSED RULE(9)       /* lds_direct cannot be its source */
#define RULE_ONE_SCALAR RULE(10)    /* reads one scalar value, whatever the constant bus carries */
#define RULE_EARLY_CLOBBER RULE(11) /* the hardware needs the result apart from the sources */
#define RULE_SWAPS RULE(12)         /* writes SLOT_SRC0 too */
#define RULE_READS_EXEC RULE(13)    /* though scalar */
#define RULE_IGNORES_EXEC RULE(14)  /* though vector */
#define RULE_WRITES_M0 RULE(15)
#define RULE_SPARSE RULE(16)        /* SLOT_SRC2 is the index */
#define RULE_MIXED_FORMATS RULE(17) /* a_format and b_format decide the sizes of A and B */
#define RULE_SCALED RULE(18)        /* a load of scales and a matrix product as one instruction */
#define RULE_TWO_OFFSETS RULE(19)
#define RULE_SWIZZLE RULE(20)
#define RULE_GDS_ONLY RULE(21)
#define RULE_NO_GDS RULE(22)
#define RULE_UPDATES_ADDRESS RULE(23)
#define RULE_LDS RULE(24)      /* may load into LDS */
#define RULE_WIDE_LDS RULE(25) /* likewise, with FEATURE_WIDE_LOADS_TO_LDS */
#define RULE_LDS_ONLY RULE(26)
#define RULE_GATHERS RULE(27) /* returns four texels, whatever dmask says */
#define RULE_MSAA RULE(28)
#define RULE_TEXEL_OFFSET RULE(29) /* the address includes this, as with the next four */
#define RULE_BIAS RULE(30)
#define RULE_DEPTH_COMPARE RULE(31)
#define RULE_GRADIENTS RULE(32)
#define RULE_LOD RULE(33) /* or a clamp, or a mip level */
#define RULE_G16 RULE(34)
#define RULE_NO_COORDINATES RULE(35)
#define RULE_NO_D16 RULE(36)
#define RULE_RAY RULE(37)
#define RULE_PREFETCH RULE(38)   /* written base, offset, soffset, size */
#define RULE_LANE_FLAGS RULE(39) /* op_sel is fetch-inactive and bound-control */
#define RULE_FOUR_OP_SELS                                                  \
    RULE(40) /* op_sel has an entry for a third source that is not written \
              */
#define RULE_EXACT_BITS \
    RULE(41) /* an integer that is the bits of an inline float stays a literal */
#define RULE_WAITS_WITH_NULL RULE(42) /* from GFX11 on, its register must be null */
#define RULE_NO_RETURN_ON_GFX908 RULE(43)
#define RULE_NO_DST_SEL RULE(44)       /* its SDWA form always writes the whole result */
#define RULE_HALVES_ONLY RULE(45)      /* op_sel is for its 16-bit operands alone */
#define RULE_NEG_FACTORS_ONLY RULE(46) /* neg_lo alone, on A and B, where it means signed */
#define RULE_NEG_ADDEND_ONLY RULE(47)
#define RULE_IGNORES_SCC RULE(48)      /* on gfx90a the modifier is read but not encoded */
#define RULE_BARRIER_ID RULE(49)       /* its register can only be m0 */
#define RULE_SPLATS_CONSTANTS RULE(50) /* an inline constant fills both halves */
#define RULE_WRITES_BYTE RULE(51)      /* its result replaces one byte of the register */
#define RULE_FLOAT_ATOMIC RULE(52)     /* an atomic on floats in vector memory */
#define RULE_F32_FACTORS RULE(53)      /* an MFMA whose A and B are full f32 */
#define RULE_WIDE_DPP RULE(63)         /* its DPP needs FEATURE_DPP64, and only shares a lane */
#define RULE_SCALE_SEL RULE(62)        /* takes scale_sel */
#define RULE_REUSE RULE(61)            /* takes matrix_a_reuse and matrix_b_reuse */
#define RULE_MATRIX_SCALES RULE(60)    /* its last two sources are the scales of a WMMA */
#define RULE_UNALIGNED_RESULT RULE(59) /* its result may start at an odd VGPR */
#define RULE_NO_SUFFIX RULE(58)        /* is printed without _e32 and _e64 */

typedef struct {
    uint64_t rules;      /* RULE_* */
    uint32_t traits;     /* TRAIT_* */
    uint8_t slots;       /* a bit for each operand that it has */
    uint8_t matrix_rows; /* of an MFMA's result */
    OperandFacts operands[SLOT_COUNT];
} Signature;

enum { NO_SET = 31 };

typedef struct {
    uint16_t opcode;
    uint16_t number; /* in its own format */
    uint16_t signature;
    uint16_t mnemonic;    /* offset in isa_names */
    uint16_t same_number; /* a variant with this number for other processors, or 0 */
    uint16_t encodings;   /* a bit for each Encoding */
    uint8_t mnemonic_size;
    uint8_t format;
    uint8_t set; /* the bit that Target.instruction_sets must have */
    uint8_t dual_number;
} Variant;

typedef struct {
    uint16_t name;
    uint16_t signature;
    uint16_t commuted;
    uint8_t name_size;
    uint8_t format;
} OpcodeFacts;

/* A slot of a hash table, probed linearly from str_hash().  A name may have several. */
typedef struct {
    uint16_t name;
    uint16_t opcode; /* OP_INVALID: empty */
    uint16_t families;
    uint8_t name_size;
} Mnemonic;

typedef struct {
    char name[20];
    char aliases[28]; /* each followed by a space */
    uint8_t family, generation;
    uint8_t major, minor, stepping;
    uint8_t elf_machine;
    uint8_t addressable_sgprs;
    uint8_t max_waves_per_simd;
    uint16_t vgprs_per_simd; /* these two for waves of 64 */
    uint8_t vgpr_granule;
    uint32_t max_lds_bytes;
    uint32_t instruction_sets;
    TargetProperties properties;
    FeatureSet features;
} Processor;

/* Only VOP3 has more than 256 numbers, so it comes after the other formats. */
#define NUMBER_INDEX(format, number) \
    (((format) == FORMAT_VOP3 ? FORMAT_COUNT : (format)) * 256 + (number))

enum { NUMBER_INDEXES = 27 * 256, DUAL_NUMBERS = 64, MNEMONIC_SLOTS = 8192 };

extern const char isa_names[];
extern const Signature isa_signatures[];
extern const Variant isa_variants[];
extern const OpcodeFacts isa_opcodes[OPCODE_COUNT];
extern const uint16_t isa_by_opcode[FAMILY_COUNT][OPCODE_COUNT];
extern const uint16_t isa_by_number[GENERATION_COUNT][NUMBER_INDEXES];
extern const uint16_t isa_by_dual_number[GENERATION_COUNT][DUAL_NUMBERS];
extern const Mnemonic isa_mnemonics[MNEMONIC_SLOTS];
extern const Processor isa_processors[];
extern const unsigned isa_processor_count;

/* One with no encodings if the target lacks the opcode. */
static inline const Variant *isa_variant(const Target *target, Opcode opcode)
{
    const Variant *variant = &isa_variants[isa_by_opcode[target->family][opcode]];
    return target->instruction_sets >> variant->set & 1 ? variant : isa_variants;
}

static inline const Signature *variant_signature(const Variant *variant)
{
    return &isa_signatures[variant->signature];
}

#endif
