/* The hardware's numbers for operands, and what the encoder, decoder, printer, validator and
 * instruction parser otherwise share.  Other code needs only isa.h.
 */
#ifndef WAVEC_ISA_CODES_H
#define WAVEC_ISA_CODES_H

#include "isa/isa.h"

/* Values of a 9-bit source field that are no register. */
enum {
    CODE_ZERO = 128,
    CODE_MINUS_ONE = 193,
    CODE_LAST_INTEGER = 208,
    CODE_DPP8 = 233,
    CODE_DPP8_FETCH_INACTIVE = 234,
    CODE_FIRST_FLOAT = 240,
    CODE_LAST_FLOAT = 248,
    CODE_SDWA = 249,
    CODE_DPP = 250,
    CODE_WIDE_LITERAL = 254, /* where there is no lds_direct */
    CODE_LITERAL = 255,
    CODE_VGPR0 = 256,
    CODE_HIGH_HALF = 128, /* added to a VGPR's number in a short true16 encoding */
};

/* The bits of a constant: a pair of f32 takes one that is 32 bits wide. */
static inline unsigned constant_width(DataType type)
{
    if (type == DATA_I16 || type == DATA_F16 || type == DATA_BF16)
        return 16;
    return type == DATA_I64 || type == DATA_F64 ? 64 : 32;
}

static inline int inline_integer(unsigned code)
{
    return code < CODE_MINUS_ONE ? (int)code - CODE_ZERO : CODE_MINUS_ONE - 1 - (int)code;
}

static inline bool has_inline_code(const Target *target, unsigned code)
{
    return code != CODE_LAST_FLOAT || target_has(target, FEATURE_INVERSE_TWO_PI);
}

/* The inline constant with these bits, or 0. */
unsigned inline_code(const Target *target, DataType type, uint64_t bits);

static inline bool is_vector_register(const Operand *operand)
{
    return operand->kind == OPERAND_REGISTER && operand->value >= REG_VGPR0;
}

static inline bool is_agpr(const Operand *operand)
{
    return operand->kind == OPERAND_REGISTER && operand->value >= REG_AGPR0;
}

static inline bool is_upper_vgpr(const Operand *operand)
{
    return operand->kind == OPERAND_REGISTER && operand->value >= REG_UPPER_VGPR0 &&
           operand->value < REG_AGPR0;
}

static inline bool is_literal(const Operand *operand)
{
    return operand->kind == OPERAND_LITERAL || operand->kind == OPERAND_SYMBOLIC ||
           operand->kind == OPERAND_WIDE_LITERAL;
}

/* The K of v_fmamk_f64 and v_fmaak_f64 is always a wide literal. */
static inline bool has_wide_constant(const Signature *signature)
{
    const OperandFacts *facts = signature->operands;
    return facts[SLOT_DST].type == DATA_F64 && (facts[SLOT_SRC1].accepts == ACCEPTS_LITERAL ||
                                                facts[SLOT_SRC2].accepts == ACCEPTS_LITERAL);
}

/* Such a load has its LDS address in the field of a result. */
static inline bool loads_asynchronously(const Signature *signature)
{
    return (signature->traits & (TRAIT_ASYNC | TRAIT_STORES)) == TRAIT_ASYNC;
}

/* With RULE_MATRIX_SCALES, that of A.  The next is that of B. */
static inline Slot first_scale_slot(const Signature *signature)
{
    return signature->rules & RULE_SCALED ? SLOT_SRC3 : SLOT_SRC0;
}

/* The instruction that stands before a scaled WMMA's product. */
static inline Opcode scale_loader(const Signature *signature)
{
    return signature->operands[SLOT_SRC3].type == DATA_I64 ? OP_V_WMMA_LD_SCALE16_PAIRED_B64
                                                           : OP_V_WMMA_LD_SCALE_PAIRED_B32;
}

static inline Operand vcc_operand(const Target *target)
{
    return operand_register(REG_VCC, target->wave_size / 32);
}

/* Whether the operand is half a register on hardware that can name halves. */
static inline bool is_true16(const Target *target, const Signature *signature, unsigned slot)
{
    return constant_width(signature->operands[slot].type) == 16 &&
           target_has(target, FEATURE_TRUE16) && !(signature->rules & RULE_MIX);
}

/* Whether the text has .l and .h on the instruction's 16-bit VGPRs. */
static inline bool names_halves(const Target *target, uint32_t flags)
{
    return target_has(target, FEATURE_REAL_TRUE16) && !(flags & MODIFIER_WHOLE_REGISTERS);
}

/* On gfx942 and later, the blgp field of an f64 MFMA negates its sources. */
static inline bool blgp_negates(const Target *target, const Signature *signature)
{
    return target_has(target, FEATURE_SCOPE_BITS) &&
           signature->operands[SLOT_SRC2].element == DATA_F64;
}

/* Whether an integer for this 16-bit operand is taken as for an i16, whatever its type. */
static inline bool takes_exact_bits(const Signature *signature, unsigned slot)
{
    const OperandFacts *facts = &signature->operands[slot];
    return facts->element == DATA_I16 ||
           (facts->element == DATA_F16 &&
            (signature->rules & RULE_EXACT_BITS || facts->accepts == ACCEPTS_LITERAL));
}

static inline bool has_dst_sel(const Signature *signature, Format format)
{
    return signature->slots & 1 && format != FORMAT_VOPC && !(signature->rules & RULE_NO_DST_SEL);
}

/* Whether a long encoding can name the operand's upper half. */
static inline bool takes_op_sel(const Target *target, const Signature *signature, unsigned slot)
{
    return (signature->rules & (RULE_OP_SEL | RULE_HALVES_ONLY)) == RULE_OP_SEL ||
           is_true16(target, signature, slot);
}

typedef struct {
    uint8_t count;
    uint8_t slots[4];
} SlotList;

/* Whether the long encodings are written with op_sel. */
bool has_op_sel_syntax(const Target *target, const Signature *signature, uint32_t flags);
/* The operand for each entry of op_sel, and in VOP3P of op_sel_hi, neg_lo and neg_hi. */
SlotList op_sel_slots(const Signature *signature, Format format);

static inline bool is_short_format(Format format)
{
    return format_in(format, FORMATS_SHORT_VALU);
}

/* Whether a vector instruction is encoded in the VOP3, VOP3P or VINTERP format. */
static inline bool is_long_form(Format format, Encoding encoding)
{
    return format == FORMAT_VOP3 || format == FORMAT_VOP3P || format == FORMAT_VINTERP ||
           encoding == ENCODING_E64 || encoding == ENCODING_E64_DPP ||
           encoding == ENCODING_E64_DPP8;
}

/* The encoding as the tables name it. */
static inline Encoding table_encoding(const Inst *inst)
{
    if (!(inst->modifiers.flags & MODIFIER_VOPD3) || !is_dual_encoding(inst->encoding))
        return inst->encoding;
    return inst->encoding == ENCODING_DUAL_X ? ENCODING_VOPD3_X : ENCODING_VOPD3_Y;
}

static inline bool takes_vopd3_neg(const Signature *signature, unsigned slot)
{
    const OperandFacts *facts = &signature->operands[slot];
    return facts->accepts & ACCEPTS_NEG || isa_is_packed_16(facts->type);
}

/* The two bits of op_sel that byte_sel takes. */
static inline unsigned byte_select_bits(const Signature *signature)
{
    return !(signature->rules & RULE_BYTE_SEL) ? 0 : signature->traits & TRAIT_ACCUMULATES ? 12 : 3;
}

/* GFX8 moved some formats and numbers, and GFX10 moved them back to where GFX6 had them. */
static inline bool has_gfx8_numbering(const Target *target)
{
    return target->generation == GFX8 || target->generation == GFX9;
}

/* Where VOP3's number starts in its first dword, and where its clamp bit is. */
static inline unsigned vop3_number_position(const Target *target)
{
    return target->generation < GFX8 ? 17 : 16;
}

static inline unsigned vop3_clamp_position(const Target *target)
{
    return target->generation < GFX8 ? 11 : 15;
}

/* What VOP3 adds to the number of an opcode of another format. */
static inline unsigned e64_base(const Target *target, Format format)
{
    if (format == FORMAT_VOP1)
        return has_gfx8_numbering(target) ? 0x140 : 0x180;
    if (format == FORMAT_VINTRP)
        return has_gfx8_numbering(target) ? 0x270 : 0x200;
    return format == FORMAT_VOP2 ? 0x100 : 0;
}

unsigned special_register_code(const Target *target, unsigned reg);

/* A register's number in a source field.  An AGPR has that of the VGPR. */
static inline unsigned register_code(const Target *target, unsigned reg)
{
    if (reg >= REG_VGPR0)
        return CODE_VGPR0 | (reg & 0xff);
    return reg < REG_TTMP0 ? reg : special_register_code(target, reg);
}

/* The scalar register that a code below 256 names; absent if there is none of that size. */
Operand scalar_register_of_code(const Target *target, unsigned code, unsigned size);
/* Why the target has no such register or tuple, or NULL. */
const char *check_register(const Target *target, unsigned reg, unsigned size);

/* The dwords of an operand, with what modifiers add or decide.  Not for an image's address. */
unsigned operand_size_in(const Target *target, const Signature *signature, const Inst *inst,
                         Format format, unsigned slot);

enum { MAX_ADDRESS_GROUPS = 13 };

/* How a list of image addresses divides into the runs of registers that each take one field. */
typedef struct {
    uint8_t count;
    uint8_t sizes[MAX_ADDRESS_GROUPS];
} AddressGroups;

AddressGroups image_address_groups(const Target *target, const Inst *inst, unsigned dwords);

/* GFX12 has two image formats: this one has a sampler, and one address field fewer. */
static inline bool uses_sampler_format(const Signature *signature)
{
    return signature->traits & TRAIT_SAMPLES || signature->rules & RULE_MSAA;
}

void encode_memory(const Target *target, const Inst *inst, const Variant *variant,
                   EncodedInst *out);

#endif
