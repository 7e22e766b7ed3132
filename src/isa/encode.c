/* Encodes scalar and vector arithmetic, interpolation and exports. */
#include "isa/codes.h"

typedef struct {
    const Target *target;
    const Inst *inst;
    const Variant *variant;
    const Signature *signature;
    uint8_t literal_dwords;
    uint32_t literal;
} Encoder;

static inline uint32_t source(Encoder *encoder, unsigned slot)
{
    const Operand *operand = &encoder->inst->operands[slot];
    if (operand->kind == OPERAND_REGISTER)
        return register_code(encoder->target, operand->value);
    if (!is_literal(operand))
        return operand->kind == OPERAND_NONE ? 0 : operand->value;
    bool is_symbolic = operand->kind == OPERAND_SYMBOLIC;
    bool is_wide = is_symbolic ? isa_takes_wide_literal(encoder->target, encoder->inst, slot)
                               : operand->kind == OPERAND_WIDE_LITERAL;
    encoder->literal_dwords = 1 + is_wide;
    encoder->literal = is_symbolic ? 0 : operand->value;
    return is_wide ? CODE_WIDE_LITERAL : CODE_LITERAL;
}

/* In an encoding without op_sel, where the register's number says which half is meant. */
static inline uint32_t short_source(Encoder *encoder, unsigned slot)
{
    bool is_high = encoder->inst->operands[slot].modifiers & OPERAND_HIGH;
    return source(encoder, slot) | (is_high ? CODE_HIGH_HALF : 0);
}

/* A bit for each of the first three sources that has the modifier. */
static inline uint32_t source_bits(const Inst *inst, unsigned modifier)
{
    const Operand *sources = &inst->operands[SLOT_SRC0];
    return (uint32_t)((sources[0].modifiers & modifier) != 0) |
           (uint32_t)((sources[1].modifiers & modifier) != 0) << 1 |
           (uint32_t)((sources[2].modifiers & modifier) != 0) << 2;
}

static uint32_t flag_bit(const Inst *inst, uint32_t flag, unsigned position)
{
    return inst->modifiers.flags & flag ? 1u << position : 0;
}

static void add_word(EncodedInst *out, uint32_t word)
{
    out->words[out->count++] = word;
}

/* SOPK and SOPP: one immediate, and at most one register or literal. */
static uint32_t immediate_fields(Encoder *encoder)
{
    uint32_t fields = 0;
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC1; slot++) {
        const Operand *operand = &encoder->inst->operands[slot];
        if (encoder->signature->operands[slot].type == DATA_IMMEDIATE) {
            fields |= operand->kind == OPERAND_SYMBOLIC ? 0 : operand->value & 0xffff;
        } else {
            uint32_t code = source(encoder, slot);
            fields |= code == CODE_LITERAL ? 0 : code << 16;
        }
    }
    return fields;
}

/* The K of fmamk lies between two sources that have fields. */
static unsigned second_field_slot(Encoder *encoder)
{
    if (encoder->signature->operands[SLOT_SRC1].accepts == ACCEPTS_LITERAL) {
        source(encoder, SLOT_SRC1);
        return SLOT_SRC2;
    }
    if (encoder->signature->operands[SLOT_SRC2].accepts == ACCEPTS_LITERAL)
        source(encoder, SLOT_SRC2);
    return SLOT_SRC1;
}

static uint32_t encode_scalar(Encoder *encoder)
{
    uint32_t number = encoder->variant->number;
    if (encoder->variant->format == FORMAT_SOPK)
        return 0xb0000000 | number << 23 | immediate_fields(encoder);
    if (encoder->variant->format == FORMAT_SOPP)
        return 0xbf800000 | number << 16 | immediate_fields(encoder);

    uint32_t fields = source(encoder, SLOT_DST) << 16 | (source(encoder, SLOT_SRC0) & 0xff);
    if (encoder->variant->format == FORMAT_SOP1)
        return 0xbe800000 | number << 8 | fields;
    fields |= source(encoder, second_field_slot(encoder)) << 8;
    if (encoder->variant->format == FORMAT_SOPC)
        return 0xbf000000 | number << 16 | fields;
    return 0x80000000 | number << 23 | fields;
}

static uint32_t sdwa_select(const Operand *operand)
{
    return operand->select == SELECT_DWORD ? 6 : operand->select - 1;
}

static uint32_t sdwa_source_byte(const Operand *operand)
{
    if (operand->kind == OPERAND_NONE)
        return 0;
    return sdwa_select(operand) | (operand->modifiers & OPERAND_SEXT ? 1 << 3 : 0) |
           (operand->modifiers & (OPERAND_NEG | OPERAND_ABS)) << 4 |
           (is_vector_register(operand) ? 0 : 1 << 7);
}

static uint32_t sdwa_word(Encoder *encoder)
{
    const Inst *inst = encoder->inst;
    const Operand *result = &inst->operands[SLOT_DST];
    uint32_t word =
        (source(encoder, SLOT_SRC0) & 0xff) | sdwa_source_byte(&inst->operands[SLOT_SRC0]) << 16 |
        sdwa_source_byte(&inst->operands[SLOT_SRC1]) << 24 | flag_bit(inst, MODIFIER_CLAMP, 13);
    if (result->kind == OPERAND_NONE)
        return word;
    if (encoder->variant->format == FORMAT_VOPC)
        return result->value == REG_VCC ? word : word | source(encoder, SLOT_DST) << 8 | 1 << 15;
    return word | sdwa_select(result) << 8 | inst->modifiers.dst_unused << 11 |
           inst->modifiers.omod << 14;
}

static uint32_t dpp_word(const Inst *inst, uint32_t first_source)
{
    const Modifiers *modifiers = &inst->modifiers;
    uint32_t word = (first_source & 0xff) | modifiers->dpp_control << 8;
    if (is_dpp8(inst->encoding))
        return word;
    if (inst->encoding == ENCODING_DPP)
        word |= (inst->operands[SLOT_SRC0].modifiers & (OPERAND_NEG | OPERAND_ABS)) << 20 |
                (inst->operands[SLOT_SRC1].modifiers & (OPERAND_NEG | OPERAND_ABS)) << 22;
    return word | flag_bit(inst, MODIFIER_FETCH_INACTIVE, 18) |
           flag_bit(inst, MODIFIER_BOUND_CTRL, 19) | (uint32_t)modifiers->bank_mask << 24 |
           (uint32_t)modifiers->row_mask << 28;
}

/* What stands in the first source's field when the source itself is in an extra dword, or 0. */
static uint32_t extension_code(const Inst *inst)
{
    if (is_dpp8(inst->encoding))
        return CODE_DPP8 + flag_bit(inst, MODIFIER_FETCH_INACTIVE, 0);
    if (is_dpp16(inst->encoding))
        return CODE_DPP;
    return inst->encoding == ENCODING_SDWA ? CODE_SDWA : 0;
}

static void encode_short_vector(Encoder *encoder, EncodedInst *out)
{
    uint32_t number = encoder->variant->number;
    uint32_t first = short_source(encoder, SLOT_SRC0);
    uint32_t extension = extension_code(encoder->inst);
    uint32_t word = extension ? extension : first;
    uint32_t result = (short_source(encoder, SLOT_DST) & 0xff) << 17;
    uint32_t second = (short_source(encoder, second_field_slot(encoder)) & 0xff) << 9;
    if (encoder->variant->format == FORMAT_VOP1)
        add_word(out, 0x7e000000 | result | number << 9 | word);
    else if (encoder->variant->format == FORMAT_VOP2)
        add_word(out, number << 25 | result | second | word);
    else
        add_word(out, 0x7c000000 | number << 17 | second | word);
    if (extension)
        add_word(out, extension == CODE_SDWA ? sdwa_word(encoder) : dpp_word(encoder->inst, first));
}

/* The second dword of VOP3, with bits 8 to 15 of the first, but for the sources themselves. */
typedef struct {
    uint32_t abs, op_sel, omod, neg;
} Vop3Modifiers;

static uint32_t op_sel_bits(const Inst *inst)
{
    return source_bits(inst, OPERAND_HIGH) |
           (inst->operands[SLOT_DST].modifiers & OPERAND_HIGH ? 8 : 0);
}

static Vop3Modifiers vop3_modifiers(const Encoder *encoder)
{
    const Inst *inst = encoder->inst;
    const Modifiers *modifiers = &inst->modifiers;
    uint64_t rules = encoder->signature->rules;
    Vop3Modifiers fields = {source_bits(inst, OPERAND_ABS), op_sel_bits(inst), modifiers->omod,
                            source_bits(inst, OPERAND_NEG)};
    if (rules & RULE_TRUTH_TABLE) {
        uint32_t table = modifiers->truth_table;
        fields = (Vop3Modifiers){table >> 3 & 7, fields.op_sel, table >> 6, table & 7};
    } else if (rules & RULE_BYTE_SEL) {
        uint32_t byte = modifiers->byte_select;
        bool of_result = encoder->signature->traits & TRAIT_ACCUMULATES;
        fields.op_sel |= of_result ? byte << 2 : byte >> 1 | (byte & 1) << 1;
    } else if (rules & RULE_SCALE_SEL) {
        fields.op_sel = modifiers->scale_select;
    } else if (rules & RULE_SWAPS) {
        fields.op_sel =
            flag_bit(inst, MODIFIER_FETCH_INACTIVE, 0) | flag_bit(inst, MODIFIER_BOUND_CTRL, 1);
    } else if (rules & RULE_ATTRIBUTE) { /* which takes the place of the first source */
        fields.abs <<= 1;
        fields.neg <<= 1;
        fields.op_sel = (fields.op_sel & 9) | (fields.op_sel & 2) << 1;
    }
    return fields;
}

static uint32_t long_sources(Encoder *encoder)
{
    const Inst *inst = encoder->inst;
    uint32_t first = source(encoder, SLOT_SRC0);
    uint32_t second = source(encoder, SLOT_SRC1);
    if (encoder->signature->rules & RULE_ATTRIBUTE)
        return inst->modifiers.attribute | inst->modifiers.channel << 6 |
               flag_bit(inst, MODIFIER_HIGH, 8) | first << 9 | second << 18;
    uint32_t extension = extension_code(inst);
    return (extension ? extension : first) | second << 9 | source(encoder, SLOT_SRC2) << 18;
}

static void encode_vop3(Encoder *encoder, EncodedInst *out)
{
    const Target *target = encoder->target;
    const Variant *variant = encoder->variant;
    Vop3Modifiers fields = vop3_modifiers(encoder);
    uint32_t word = target->generation < GFX10 ? 0xd0000000 : 0xd4000000;
    word |= (variant->number + e64_base(target, variant->format)) << vop3_number_position(target);
    word |= flag_bit(encoder->inst, MODIFIER_CLAMP, vop3_clamp_position(target));
    if (encoder->signature->slots >> SLOT_DST2 & 1)
        word |= source(encoder, SLOT_DST2) << 8;
    else
        word |= fields.abs << 8 | fields.op_sel << 11;
    bool writes_only_exec = variant->format == FORMAT_VOPC && !(encoder->signature->slots & 1);
    add_word(out, word | (writes_only_exec ? REG_EXEC : source(encoder, SLOT_DST) & 0xff));
    add_word(out, long_sources(encoder) | fields.omod << 27 | fields.neg << 29);
}

static void encode_mfma(Encoder *encoder, uint32_t word, EncodedInst *out)
{
    const Inst *inst = encoder->inst;
    const Operand *operands = inst->operands;
    if (encoder->signature->rules & RULE_SCALED) {
        const Operand *scales = &operands[SLOT_SRC3];
        word |= 1 << 11; /* abid says that the scales apply */
        uint32_t number = isa_variant(encoder->target, OP_V_MFMA_LD_SCALE_B32)->number;
        add_word(out, 0xd3800000 | number << 16 |
                          (scales[0].modifiers & OPERAND_HIGH ? 1 << 11 : 0) |
                          (scales[1].modifiers & OPERAND_HIGH ? 1 << 12 : 0));
        add_word(out, source(encoder, SLOT_SRC3) | source(encoder, SLOT_SRC4) << 9 |
                          (scales[0].modifiers & OPERAND_OP_SEL_HI ? 1 << 27 : 0) |
                          (scales[1].modifiers & OPERAND_OP_SEL_HI ? 1 << 28 : 0));
    }
    bool marks_result =
        is_agpr(&operands[SLOT_DST]) && target_has(encoder->target, FEATURE_UNIFIED_VGPRS);
    add_word(out,
             word | inst->modifiers.cbsz << 8 | inst->modifiers.abid << 11 | marks_result << 15);
    add_word(out, long_sources(encoder) | is_agpr(&operands[SLOT_SRC0]) << 27 |
                      is_agpr(&operands[SLOT_SRC1]) << 28 | (uint32_t)inst->modifiers.blgp << 29);
}

static uint32_t reuse_bits(const Inst *inst)
{
    return flag_bit(inst, MODIFIER_REUSE_A, 13) | flag_bit(inst, MODIFIER_REUSE_B, 14);
}

static void encode_wmma_scales(Encoder *encoder, Opcode loader, EncodedInst *out)
{
    const Inst *inst = encoder->inst;
    Slot a = first_scale_slot(encoder->signature), b = a + 1;
    add_word(out, 0xcc000000 | isa_variant(encoder->target, loader)->number << 16 |
                      reuse_bits(inst) |
                      (inst->operands[a].modifiers & OPERAND_HIGH ? 1 << 11 : 0) |
                      inst->modifiers.b_scale_format << 8);
    add_word(out, source(encoder, a) | source(encoder, b) << 9 | CODE_VGPR0 << 18 |
                      (inst->operands[b].modifiers & OPERAND_HIGH ? 1 << 27 : 0) |
                      (uint32_t)inst->modifiers.a_scale_format << 29);
}

static void encode_vop3p(Encoder *encoder, EncodedInst *out)
{
    const Inst *inst = encoder->inst;
    const Signature *signature = encoder->signature;
    uint32_t word = encoder->target->generation < GFX10 ? 0xd3800000 : 0xcc000000;
    word |= encoder->variant->number << 16 | (source(encoder, SLOT_DST) & 0xff);
    if (signature->traits & TRAIT_MFMA) {
        encode_mfma(encoder, word, out);
        return;
    }
    if (signature->rules & RULE_MATRIX_SCALES) {
        bool has_product = signature->rules & RULE_SCALED;
        encode_wmma_scales(encoder, has_product ? scale_loader(signature) : inst->opcode, out);
        if (!has_product)
            return;
    }
    /* op_sel_hi is set wherever it has no meaning. */
    uint32_t meaningful = signature->rules & RULE_OP_SEL_HI ? signature->slots >> SLOT_SRC0 : 0;
    uint32_t op_sel_hi = source_bits(inst, OPERAND_OP_SEL_HI) | (~meaningful & 7);
    uint32_t op_sel = signature->rules & RULE_SPARSE ? inst->modifiers.index_key
                                                     : source_bits(inst, OPERAND_HIGH);
    if (signature->rules & RULE_MIXED_FORMATS) {
        op_sel = inst->modifiers.a_format;
        op_sel_hi = inst->modifiers.b_format;
    } else if ((signature->rules & (RULE_REUSE | RULE_SCALED)) == RULE_REUSE) {
        op_sel_hi = 3;
        word |= reuse_bits(inst);
    }
    add_word(out, word | source_bits(inst, OPERAND_NEG_HI | OPERAND_ABS) << 8 | op_sel << 11 |
                      op_sel_hi >> 2 << 14 | flag_bit(inst, MODIFIER_CLAMP, 15));
    add_word(out,
             long_sources(encoder) | (op_sel_hi & 3) << 27 | source_bits(inst, OPERAND_NEG) << 29);
}

static uint32_t vopd3_later_sources(Encoder *half)
{
    uint32_t third = half->signature->rules & RULE_TRUTH_TABLE ? half->inst->modifiers.truth_table
                                                               : source(half, SLOT_SRC2);
    return (source(half, SLOT_SRC1) & 0xff) | (third & 0xff) << 8;
}

static void encode_vopd3(Encoder *x, Encoder *y, EncodedInst *out)
{
    add_word(out, 0xcf000000 | x->variant->dual_number << 18 | y->variant->dual_number << 12 |
                      source(x, SLOT_SRC0));
    add_word(out, vopd3_later_sources(x) << 16 | source_bits(y->inst, OPERAND_NEG) << 12 |
                      source_bits(x->inst, OPERAND_NEG) << 9 | source(y, SLOT_SRC0));
    add_word(out, source(y, SLOT_DST) << 24 | vopd3_later_sources(y) << 8 |
                      (source(x, SLOT_DST) & 0xff));
}

static void encode_dual(Encoder *x, EncodedInst *out)
{
    const Inst *second = x->inst + 1;
    const Variant *variant = isa_variant(x->target, second->opcode);
    Encoder y = {x->target, second, variant, variant_signature(variant), 0, 0};
    if (second->modifiers.flags & MODIFIER_VOPD3) {
        encode_vopd3(x, &y, out);
        return;
    }
    add_word(out, 0xc8000000 | x->variant->dual_number << 22 | variant->dual_number << 17 |
                      (source(x, second_field_slot(x)) & 0xff) << 9 | source(x, SLOT_SRC0));
    add_word(out, source(x, SLOT_DST) << 24 | (source(&y, SLOT_DST) & 0xfe) << 16 |
                      (source(&y, second_field_slot(&y)) & 0xff) << 9 | source(&y, SLOT_SRC0));
    if (y.literal_dwords && !x->literal_dwords)
        add_word(out, y.literal);
}

static void encode_export(Encoder *encoder, EncodedInst *out)
{
    const Inst *inst = encoder->inst;
    uint32_t tag = has_gfx8_numbering(encoder->target) ? 0xc4000000 : 0xf8000000;
    add_word(out, tag | inst->modifiers.export_enable | inst->modifiers.export_target << 4 |
                      flag_bit(inst, MODIFIER_COMPR, 10) | flag_bit(inst, MODIFIER_DONE, 11) |
                      flag_bit(inst, MODIFIER_VM, 12) | flag_bit(inst, MODIFIER_ROW_EN, 13));
    uint32_t registers = 0;
    for (unsigned i = 0; i < 4; i++)
        registers |= (source(encoder, SLOT_SRC0 + i) & 0xff) << 8 * i;
    add_word(out, registers);
}

static void encode_interpolation(Encoder *encoder, EncodedInst *out)
{
    const Inst *inst = encoder->inst;
    const Modifiers *modifiers = &inst->modifiers;
    uint32_t number = encoder->variant->number;
    uint32_t result = source(encoder, SLOT_DST) & 0xff;
    uint32_t attribute = modifiers->attribute << 10 | modifiers->channel << 8;
    if (encoder->variant->format == FORMAT_VINTRP) {
        uint32_t tag = has_gfx8_numbering(encoder->target) ? 0xd4000000 : 0xc8000000;
        add_word(out, tag | result << 18 | number << 16 | attribute |
                          (source(encoder, SLOT_SRC0) & 0xff));
    } else if (encoder->variant->format == FORMAT_LDSDIR) {
        add_word(out, 0xce000000 | modifiers->wait_other << 23 | number << 20 |
                          modifiers->wait_valu << 16 | attribute | result);
    } else {
        add_word(out, 0xcd000000 | number << 16 | flag_bit(inst, MODIFIER_CLAMP, 15) |
                          op_sel_bits(inst) << 11 | modifiers->wait_other << 8 | result);
        add_word(out, long_sources(encoder) | source_bits(inst, OPERAND_NEG) << 29);
    }
}

static void encode_vector(Encoder *encoder, EncodedInst *out)
{
    const Inst *inst = encoder->inst;
    Format format = encoder->variant->format;
    if (inst->encoding == ENCODING_DUAL_X)
        encode_dual(encoder, out);
    else if (format == FORMAT_VOP3P)
        encode_vop3p(encoder, out);
    else if (format != FORMAT_VINTERP && is_long_form(format, inst->encoding))
        encode_vop3(encoder, out);
    else if (is_short_format(format))
        encode_short_vector(encoder, out);
    else
        encode_interpolation(encoder, out);
    if (inst->encoding == ENCODING_E64_DPP || inst->encoding == ENCODING_E64_DPP8)
        add_word(out, dpp_word(inst, source(encoder, SLOT_SRC0)));
}

EncodedInst isa_encode(const Target *target, const Inst *inst)
{
    const Variant *variant = isa_variant(target, inst->opcode);
    Encoder encoder = {target, inst, variant, variant_signature(variant), 0, 0};
    EncodedInst out = {0};
    if (format_in(variant->format, FORMATS_SALU))
        add_word(&out, encode_scalar(&encoder));
    else if (format_in(variant->format, FORMATS_VECTOR))
        encode_vector(&encoder, &out);
    else if (variant->format == FORMAT_EXP)
        encode_export(&encoder, &out);
    else
        encode_memory(target, inst, variant, &out);
    if (encoder.literal_dwords)
        add_word(&out, encoder.literal);
    if (encoder.literal_dwords == 2)
        add_word(&out, inst->modifiers.literal_high);
    return out;
}
