/* One machine instruction, as the assembler, compiler, simulator and checker all see it.
 *
 * An opcode names an operation, whatever a generation calls or numbers it.  Operands sit in named
 * slots, and the encoding is a field.  Operands that an encoding leaves implicit but the syntax
 * shows (vcc in v_cndmask_b32_e32) are present in their slots.
 */
#ifndef WAVEC_ISA_INST_H
#define WAVEC_ISA_INST_H

#include "isa/opcodes.h" /* generated: `Opcode`, from OP_INVALID = 0 to OPCODE_COUNT */
#include "isa/target.h"

/* One numbering for all registers and generations.  Below 256 it follows GFX10's encoding. */
enum {
    REG_SGPR0 = 0,
    REG_VCC = 106,
    REG_VCC_HI = 107,
    REG_TTMP0 = 108,
    REG_M0 = 124,
    REG_NULL = 125,
    REG_EXEC = 126,
    REG_EXEC_HI = 127,
    REG_FLAT_SCRATCH = 128, /* these four pairs have other numbers in code before GFX10 */
    REG_XNACK_MASK = 130,
    REG_TBA = 132,
    REG_TMA = 134,
    REG_FLAT_SCRATCH_BASE = 230, /* and its upper half; the first of those that are only sources */
    REG_SHARED_BASE = 235,
    REG_SHARED_LIMIT = 236,
    REG_PRIVATE_BASE = 237,
    REG_PRIVATE_LIMIT = 238,
    REG_POPS_EXITING_WAVE_ID = 239,
    REG_VCCZ = 251,
    REG_EXECZ = 252,
    REG_SCC = 253,
    REG_LDS_DIRECT = 254,
    REG_VGPR0 = 256,
    REG_AGPR0 = REG_VGPR0 + 1024, /* v256 and those after it need FEATURE_VGPR_MSB */
    REG_COUNT = REG_AGPR0 + 256,
};

/* How many VGPRs or AGPRs an encoding can name, and the first VGPR that it cannot. */
enum { NAMED_VGPRS = 256, REG_UPPER_VGPR0 = REG_VGPR0 + NAMED_VGPRS };

typedef enum {
    OPERAND_NONE,         /* absent, or `off` */
    OPERAND_REGISTER,     /* value: the first REG_* */
    OPERAND_INLINE,       /* value: the hardware's code for an inline constant, 128 to 248 */
    OPERAND_LITERAL,      /* value: the dword that follows the instruction */
    OPERAND_IMMEDIATE,    /* value: a field of the instruction, such as simm16 */
    OPERAND_SYMBOLIC,     /* a literal or simm16 not yet known; value: the client's name for it */
    OPERAND_VIRTUAL,      /* value: a virtual register; only before register allocation */
    OPERAND_WIDE_LITERAL, /* value: the low dword of 64 bits; Modifiers.literal_high has the rest */
} OperandKind;

enum {
    OPERAND_NEG = 1 << 0, /* neg_lo in VOP3P */
    OPERAND_ABS = 1 << 1, /* also what neg_hi means for v_fma_mix* */
    OPERAND_SEXT = 1 << 2,
    OPERAND_HIGH = 1 << 3,      /* op_sel, or the .h of a true16 register */
    OPERAND_OP_SEL_HI = 1 << 4, /* VOP3P: exactly the hardware's bit, so set for a plain pair */
    OPERAND_NEG_HI = 1 << 5,
    OPERAND_FORCED_LITERAL = 1 << 6, /* written lit(x) or lit64(x), which changes only the text */
};

/* SDWA selects.  The whole dword is zero here, unlike in the encoding. */
typedef enum {
    SELECT_DWORD,
    SELECT_BYTE_0,
    SELECT_BYTE_1,
    SELECT_BYTE_2,
    SELECT_BYTE_3,
    SELECT_WORD_0,
    SELECT_WORD_1
} SdwaSelect;

/* What an SDWA result does to the rest of its register. */
typedef enum { SDWA_UNUSED_PAD, SDWA_UNUSED_SEXT, SDWA_UNUSED_PRESERVE } SdwaUnused;

typedef struct {
    uint8_t kind;      /* OperandKind */
    uint8_t size;      /* dwords, for a register */
    uint8_t modifiers; /* OPERAND_NEG, ... */
    uint8_t select;    /* SdwaSelect */
    uint32_t value;
} Operand;

/* Results come first.  An instruction that accumulates into its result (v_fmac, v_writelane, d16
 * loads, s_addk) names it once, in SLOT_DST.  A returning buffer, image or scalar atomic has its
 * one register field in both SLOT_DST and SLOT_DATA. */
typedef enum {
    SLOT_DST,  /* also a compare's mask; absent for a v_cmpx that writes only exec */
    SLOT_DST2, /* carry-out, or the mask of v_div_scale */
    SLOT_SRC0, /* the first source in the syntax; simm16 for SOPP and most of SOPK */
    SLOT_SRC1,
    SLOT_SRC2, /* also carry-in, and the mask of v_cndmask */
    SLOT_SRC3,
    SLOT_SRC4,
    SLOT_COUNT,

    SLOT_ADDRESS = SLOT_SRC0, /* the VGPR address */
    SLOT_DATA = SLOT_SRC1,
    SLOT_DATA1 = SLOT_SRC2,   /* DS */
    SLOT_BASE = SLOT_SRC2,    /* sbase, saddr, or a buffer or image descriptor */
    SLOT_SOFFSET = SLOT_SRC3, /* SMEM and buffers */
    SLOT_SAMPLER = SLOT_SRC3,
} Slot;

typedef enum {
    ENCODING_PLAIN, /* the opcode's own format: e32 for VOP1, VOP2 and VOPC */
    ENCODING_E64,   /* VOP1, VOP2, VOPC or VINTRP in the VOP3 format */
    ENCODING_SDWA,
    ENCODING_DPP,
    ENCODING_DPP8,
    ENCODING_E64_DPP, /* also DPP on an opcode whose own format is VOP3 or VOP3P */
    ENCODING_E64_DPP8,
    ENCODING_DUAL_X, /* first half of a VOPD pair; the next Inst in memory is the second */
    ENCODING_DUAL_Y,
    ENCODING_VOPD3_X, /* these two only for isa_has_encoding(): an Inst has MODIFIER_VOPD3 */
    ENCODING_VOPD3_Y,
} Encoding;

enum {
    MODIFIER_CLAMP = 1 << 0,
    MODIFIER_GLC = 1 << 1, /* sc0 on gfx942 */
    MODIFIER_SLC = 1 << 2, /* nt on gfx942 */
    MODIFIER_DLC = 1 << 3,
    MODIFIER_SCC = 1 << 4, /* sc1 on gfx942 */
    MODIFIER_OFFEN = 1 << 5,
    MODIFIER_IDXEN = 1 << 6,
    MODIFIER_LDS = 1 << 7,
    MODIFIER_GDS = 1 << 8,
    MODIFIER_TFE = 1 << 9,
    MODIFIER_LWE = 1 << 10,
    MODIFIER_UNORM = 1 << 11,
    MODIFIER_DA = 1 << 12,
    MODIFIER_R128 = 1 << 13,
    MODIFIER_A16 = 1 << 14,
    MODIFIER_D16 = 1 << 15,
    MODIFIER_DONE = 1 << 16,
    MODIFIER_COMPR = 1 << 17,
    MODIFIER_VM = 1 << 18,
    MODIFIER_ROW_EN = 1 << 19,
    MODIFIER_BOUND_CTRL = 1 << 20,
    MODIFIER_FETCH_INACTIVE = 1 << 21,
    MODIFIER_NV = 1 << 22,
    MODIFIER_HIGH = 1 << 23, /* the half of an attribute that v_interp_*_f16 reads before GFX11 */
    MODIFIER_BOTH_OFFSETS = 1 << 24,    /* SMEM: `offset:` stands beside a register even if zero */
    MODIFIER_WHOLE_REGISTERS = 1 << 25, /* print without .l and .h, despite real-true16 */
    MODIFIER_ADDR64 = 1 << 26,          /* a buffer access adds a 64-bit VGPR address to its base */
    MODIFIER_SCALE_OFFSET = 1 << 27,    /* the offset in a register counts elements, not bytes */
    MODIFIER_VOPD3 = 1 << 28,   /* on both halves of a pair in the encoding of three dwords */
    MODIFIER_REUSE_A = 1 << 29, /* a hint that the next WMMA has the same matrix */
    MODIFIER_REUSE_B = 1 << 30,
};

/* All zero is an instruction with nothing special about it. */
typedef struct {
    uint32_t flags; /* MODIFIER_* */
    union {
        int32_t offset;        /* memory, in bytes; for DS with two: offset0 | offset1 << 8 */
        uint32_t dpp_control;  /* dpp_ctrl, or the eight 3-bit lanes of DPP8 */
        uint32_t truth_table;  /* v_bitop3 */
        uint32_t literal_high; /* of an OPERAND_WIDE_LITERAL */
    };
    union {
        struct { /* vector ALU */
            uint8_t omod;
            uint8_t row_mask, bank_mask;
            union {
                uint8_t dst_unused;   /* SdwaUnused */
                uint8_t byte_select;  /* GFX12's 8-bit float conversions */
                uint8_t scale_select; /* v_cvt_scale_* */
            };
        };
        struct { /* matrix */
            uint8_t cbsz, abid, blgp, index_key;
        };
        struct { /* matrices of mixed formats; an MFMA calls the first and third cbsz and blgp */
            uint8_t a_format, a_scale_format, b_format, b_scale_format;
        };
        struct {                         /* memory */
            uint8_t temporal_hint;       /* GFX12 th; bit 0 makes an atomic return */
            uint8_t scope;               /* GFX12 */
            uint8_t dmask;               /* images */
            uint8_t dimension_or_format; /* images, typed buffers */
        };
        struct { /* exports */
            uint8_t export_target, export_enable;
        };
        struct {                /* interpolation */
            uint8_t wait_valu;  /* LDSDIR; shares its place with omod */
            uint8_t wait_other; /* VINTERP's wait_exp, or LDSDIR's wait_vm_vsrc */
            uint8_t attribute, channel;
        };
    };
} Modifiers;

enum { MAX_IMAGE_ADDRESSES = 15 };

typedef struct {
    uint16_t opcode;   /* Opcode */
    uint8_t encoding;  /* Encoding */
    uint8_t marks;     /* the client's; ignored here */
    uint32_t location; /* offset in the source text or the section */
    Modifiers modifiers;
    /* Non-sequential image addresses: the VGPR index of each dword.  SLOT_ADDRESS is then absent.
     */
    uint8_t address_count;
    uint8_t addresses[MAX_IMAGE_ADDRESSES];
    Operand operands[SLOT_COUNT];
} Inst;

static inline Operand operand_register(unsigned reg, unsigned size)
{
    return (Operand){.kind = OPERAND_REGISTER, .size = size, .value = reg};
}

static inline void set_wide_literal(Inst *inst, Slot slot, uint64_t bits)
{
    inst->operands[slot].kind = OPERAND_WIDE_LITERAL;
    inst->operands[slot].value = (uint32_t)bits;
    inst->modifiers.literal_high = (uint32_t)(bits >> 32);
}

static inline uint64_t wide_literal_bits(const Inst *inst, Slot slot)
{
    return (uint64_t)inst->modifiers.literal_high << 32 | inst->operands[slot].value;
}

static inline Operand operand_immediate(uint32_t value)
{
    return (Operand){.kind = OPERAND_IMMEDIATE, .value = value};
}

#endif
