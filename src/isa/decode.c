/* Finds an instruction's format, and decodes all but the memory formats.
 *
 * Like the hardware, the decoder ignores bits that an instruction does not use, and operand rules
 * such as the constant bus limit.  Encode the result again to know that nothing was lost.
 */
#include "isa/decoder.h"

static uint32_t bits(uint32_t word, unsigned position, unsigned width)
{
    return word >> position & ((1u << width) - 1);
}

static void use_variant(Decoder *decoder, const Variant *variant)
{
    decoder->variant = variant;
    decoder->signature = variant_signature(variant);
    decoder->inst->opcode = variant->opcode;
    decoder->failed |= !variant->opcode;
}

static const Variant *variant_of_number(const Target *target, Format format, unsigned number)
{
    unsigned index = isa_by_number[target->generation][NUMBER_INDEX(format, number)];
    while (index && !(target->instruction_sets >> isa_variants[index].set & 1))
        index = isa_variants[index].same_number;
    return &isa_variants[index];
}

bool decoder_find(Decoder *decoder, Format format, unsigned number)
{
    use_variant(decoder, variant_of_number(decoder->target, format, number));
    return !decoder->failed;
}

static bool decode_wide_literal(Decoder *decoder, unsigned slot)
{
    const uint32_t *words = decoder->words + decoder->count;
    set_wide_literal(decoder->inst, slot, (uint64_t)words[1] << 32 | words[0]);
    if (!words[1])
        decoder->inst->operands[slot].modifiers |= OPERAND_FORCED_LITERAL;
    bool is_first = !decoder->literal_dwords;
    bool is_valid = is_first || decoder->literal_dwords == 2;
    decoder->literal_dwords = 2;
    return is_valid && isa_takes_wide_literal(decoder->target, decoder->inst, slot);
}

void decoder_operand(Decoder *decoder, unsigned slot, unsigned code, unsigned size)
{
    const OperandFacts *facts = &decoder->signature->operands[slot];
    Operand *operand = &decoder->inst->operands[slot];
    bool is_valid = true;
    if (facts->type == DATA_NONE)
        return;
    if (facts->type == DATA_IMMEDIATE) {
        *operand = operand_immediate(code);
    } else if (code >= CODE_VGPR0) {
        *operand = operand_register(
            code + (facts->accepts & ACCEPTS_VGPR ? 0 : REG_AGPR0 - REG_VGPR0), size);
        is_valid =
            facts->accepts & (ACCEPTS_VGPR | ACCEPTS_AGPR) &&
            (code + size <= REG_UPPER_VGPR0 || target_has(decoder->target, FEATURE_VGPR_MSB));
    } else if (code == CODE_WIDE_LITERAL && target_has(decoder->target, FEATURE_WIDE_LITERALS)) {
        is_valid = decode_wide_literal(decoder, slot);
    } else if (code == CODE_LITERAL) {
        *operand = (Operand){.kind = OPERAND_LITERAL, .value = decoder->words[decoder->count]};
        is_valid = facts->accepts & ACCEPTS_LITERAL && decoder->literal_dwords != 2;
        decoder->literal_dwords = 1;
    } else if ((code >= CODE_ZERO && code <= CODE_LAST_INTEGER) ||
               (code >= CODE_FIRST_FLOAT && code <= CODE_LAST_FLOAT)) {
        *operand = (Operand){.kind = OPERAND_INLINE, .value = code};
        is_valid = facts->accepts & ACCEPTS_INLINE && has_inline_code(decoder->target, code);
    } else {
        *operand = scalar_register_of_code(decoder->target, code, size);
        is_valid = operand->kind && (facts->accepts & ACCEPTS_SGPR || code == REG_LDS_DIRECT);
    }
    decoder->failed |= !is_valid;
}

/* decoder_operand() for an operand of its usual size, with the commonest cases in line. */
static inline void source(Decoder *decoder, unsigned slot, unsigned code)
{
    const OperandFacts *facts = &decoder->signature->operands[slot];
    unsigned size = facts->sizes[decoder->target->size_column];
    if (size == 1 && code >= CODE_VGPR0 && facts->accepts & ACCEPTS_VGPR)
        decoder->inst->operands[slot] = operand_register(code, 1);
    else if (facts->type != DATA_NONE)
        decoder_operand(decoder, slot, code, size);
}

/* The 8-bit result field names a scalar register where the instruction writes one. */
static unsigned result_code(const Decoder *decoder, unsigned field)
{
    return decoder->signature->operands[SLOT_DST].accepts & ACCEPTS_SGPR ? field
                                                                         : CODE_VGPR0 | field;
}

static inline void short_source(Decoder *decoder, unsigned slot, unsigned code)
{
    bool is_high =
        code >= CODE_VGPR0 + CODE_HIGH_HALF && is_true16(decoder->target, decoder->signature, slot);
    source(decoder, slot, is_high ? code - CODE_HIGH_HALF : code);
    decoder->inst->operands[slot].modifiers |= is_high ? OPERAND_HIGH : 0;
}

static void set_source_bits(Decoder *decoder, unsigned mask, unsigned modifier)
{
    for (unsigned i = 0; mask; i++, mask >>= 1)
        decoder->inst->operands[SLOT_SRC0 + i].modifiers |= mask & 1 ? modifier : 0;
}

static void set_flag(Decoder *decoder, uint32_t word, unsigned position, uint32_t flag)
{
    decoder->inst->modifiers.flags |= word >> position & 1 ? flag : 0;
}

/* Fills the K of fmamk or fmaak, and says which slot the second source field is for. */
static unsigned second_field_slot(Decoder *decoder)
{
    const OperandFacts *facts = decoder->signature->operands;
    unsigned code = facts[SLOT_DST].type == DATA_F64 ? CODE_WIDE_LITERAL : CODE_LITERAL;
    if (facts[SLOT_SRC1].accepts == ACCEPTS_LITERAL) {
        source(decoder, SLOT_SRC1, code);
        return SLOT_SRC2;
    }
    if (facts[SLOT_SRC2].accepts == ACCEPTS_LITERAL)
        source(decoder, SLOT_SRC2, code);
    return SLOT_SRC1;
}

static void decode_immediate_fields(Decoder *decoder, uint32_t word)
{
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC1; slot++) {
        const OperandFacts *facts = &decoder->signature->operands[slot];
        if (facts->type == DATA_IMMEDIATE)
            source(decoder, slot, word & 0xffff);
        else
            source(decoder, slot,
                   facts->accepts == ACCEPTS_LITERAL ? CODE_LITERAL : bits(word, 16, 7));
    }
    decoder->failed |= !decoder->signature->slots && word & 0xffff;
}

static void decode_scalar(Decoder *decoder)
{
    uint32_t word = decoder->words[0];
    unsigned selector = bits(word, 23, 7);
    if (selector == 0x7f) {
        decoder_find(decoder, FORMAT_SOPP, bits(word, 16, 7));
        decode_immediate_fields(decoder, word);
        return;
    }
    if (selector >= 0x60 && selector < 0x7d) {
        decoder_find(decoder, FORMAT_SOPK, selector - 0x60);
        decode_immediate_fields(decoder, word);
        return;
    }
    if (selector == 0x7e)
        decoder_find(decoder, FORMAT_SOPC, bits(word, 16, 7));
    else if (selector == 0x7d)
        decoder_find(decoder, FORMAT_SOP1, bits(word, 8, 8));
    else
        decoder_find(decoder, FORMAT_SOP2, selector);
    source(decoder, SLOT_DST, bits(word, 16, 7));
    source(decoder, SLOT_SRC0, bits(word, 0, 8));
    source(decoder, second_field_slot(decoder), bits(word, 8, 8));
}

static uint8_t sdwa_select(Decoder *decoder, unsigned field)
{
    decoder->failed |= field == 7;
    return field >= 6 ? SELECT_DWORD : field + 1;
}

static void decode_sdwa_source(Decoder *decoder, unsigned slot, unsigned field, unsigned byte)
{
    if (!(decoder->signature->slots >> slot & 1))
        return;
    bool is_scalar = byte >> 7 && target_has(decoder->target, FEATURE_SDWA_SCALAR);
    source(decoder, slot, is_scalar ? field : CODE_VGPR0 | field);
    Operand *operand = &decoder->inst->operands[slot];
    operand->select = sdwa_select(decoder, byte & 7);
    operand->modifiers = bits(byte, 4, 2) | (byte >> 3 & 1 ? OPERAND_SEXT : 0);
}

static void decode_sdwa(Decoder *decoder)
{
    uint32_t word = decoder->words[1];
    Inst *inst = decoder->inst;
    bool has_scalars = target_has(decoder->target, FEATURE_SDWA_SCALAR);
    decode_sdwa_source(decoder, SLOT_SRC0, bits(word, 0, 8), bits(word, 16, 8));
    decode_sdwa_source(decoder, SLOT_SRC1, bits(decoder->words[0], 9, 8), bits(word, 24, 8));
    if (decoder->variant->format == FORMAT_VOPC && has_scalars) {
        if (word >> 15 & 1)
            source(decoder, SLOT_DST, bits(word, 8, 7));
        return;
    }
    set_flag(decoder, word, 13, MODIFIER_CLAMP);
    if (is_vector_register(&inst->operands[SLOT_DST])) {
        inst->operands[SLOT_DST].select = sdwa_select(decoder, bits(word, 8, 3));
        inst->modifiers.dst_unused = bits(word, 11, 2);
        inst->modifiers.omod = has_scalars ? bits(word, 14, 2) : 0;
        decoder->failed |= inst->modifiers.dst_unused == 3;
    }
}

/* Takes the dword that `code` announces, if any.  Gives the first source's real code. */
static unsigned decode_extension(Decoder *decoder, unsigned code, bool is_long)
{
    Inst *inst = decoder->inst;
    if (code != CODE_SDWA && code != CODE_DPP && code != CODE_DPP8 &&
        code != CODE_DPP8_FETCH_INACTIVE)
        return code;

    uint32_t word = decoder->words[decoder->count++];
    if (code == CODE_SDWA) {
        inst->encoding = ENCODING_SDWA;
        decoder->failed |= is_long;
    } else if (code == CODE_DPP) {
        inst->encoding = is_long ? ENCODING_E64_DPP : ENCODING_DPP;
        inst->modifiers.dpp_control = bits(word, 8, 9);
        inst->modifiers.bank_mask = bits(word, 24, 4);
        inst->modifiers.row_mask = bits(word, 28, 4);
        set_flag(decoder, word, 19, MODIFIER_BOUND_CTRL);
        if (decoder->target->generation >= GFX10)
            set_flag(decoder, word, 18, MODIFIER_FETCH_INACTIVE);
        decoder->failed |= !isa_has_dpp_control(decoder->target, inst->modifiers.dpp_control);
    } else {
        inst->encoding = is_long ? ENCODING_E64_DPP8 : ENCODING_DPP8;
        inst->modifiers.dpp_control = word >> 8;
        set_flag(decoder, code - CODE_DPP8, 0, MODIFIER_FETCH_INACTIVE);
    }
    return CODE_VGPR0 | (word & 0xff);
}

static void fill_implicit_vcc(Decoder *decoder)
{
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC2; slot++)
        if (decoder->signature->operands[slot].type == DATA_MASK)
            decoder->inst->operands[slot] = vcc_operand(decoder->target);
}

static void decode_short_vector(Decoder *decoder)
{
    uint32_t word = decoder->words[0];
    unsigned selector = word >> 25;
    if (selector == 0x3f)
        decoder_find(decoder, FORMAT_VOP1, bits(word, 9, 8));
    else if (selector == 0x3e)
        decoder_find(decoder, FORMAT_VOPC, bits(word, 17, 8));
    else
        decoder_find(decoder, FORMAT_VOP2, selector);
    decoder->failed |= decoder->inst->opcode == OP_V_ILLEGAL && word;

    unsigned first = decode_extension(decoder, bits(word, 0, 9), false);
    fill_implicit_vcc(decoder);
    if (selector != 0x3e)
        short_source(decoder, SLOT_DST, result_code(decoder, bits(word, 17, 8)));
    if (decoder->inst->encoding == ENCODING_SDWA) {
        decode_sdwa(decoder);
        return;
    }
    short_source(decoder, SLOT_SRC0, first);
    unsigned second = second_field_slot(decoder);
    bool is_lane = !(decoder->signature->operands[second].accepts & ACCEPTS_VGPR);
    short_source(decoder, second, (is_lane ? 0 : CODE_VGPR0) | bits(word, 9, 8));
    if (decoder->inst->encoding == ENCODING_DPP) {
        decoder->inst->operands[SLOT_SRC0].modifiers |= bits(decoder->words[1], 20, 2);
        decoder->inst->operands[SLOT_SRC1].modifiers |= bits(decoder->words[1], 22, 2);
    }
}

static void decode_long_sources(Decoder *decoder, uint32_t word)
{
    Modifiers *modifiers = &decoder->inst->modifiers;
    if (decoder->signature->rules & RULE_ATTRIBUTE) {
        modifiers->attribute = bits(word, 0, 6);
        modifiers->channel = bits(word, 6, 2);
        set_flag(decoder, word, 8, MODIFIER_HIGH);
        source(decoder, SLOT_SRC0, bits(word, 9, 9));
        source(decoder, SLOT_SRC1, bits(word, 18, 9));
        return;
    }
    unsigned first = decode_extension(decoder, bits(word, 0, 9), true);
    unsigned codes[3] = {first, bits(word, 9, 9), bits(word, 18, 9)};
    for (unsigned i = 0; i < 3; i++)
        decoder_operand(decoder, SLOT_SRC0 + i, codes[i],
                        operand_size_in(decoder->target, decoder->signature, decoder->inst,
                                        decoder->variant->format, SLOT_SRC0 + i));
}

static void set_op_sel(Decoder *decoder, unsigned op_sel)
{
    const Signature *signature = decoder->signature;
    static const uint8_t SLOTS[4] = {SLOT_SRC0, SLOT_SRC1, SLOT_SRC2, SLOT_DST};
    for (unsigned i = 0; op_sel; i++, op_sel >>= 1)
        if (op_sel & 1 && takes_op_sel(decoder->target, signature, SLOTS[i]))
            decoder->inst->operands[SLOTS[i]].modifiers |= OPERAND_HIGH;
}

static void set_neg_and_abs(Decoder *decoder, unsigned neg, unsigned abs)
{
    for (unsigned i = 0; neg | abs; i++, neg >>= 1, abs >>= 1) {
        unsigned accepts = decoder->signature->operands[SLOT_SRC0 + i].accepts;
        Operand *operand = &decoder->inst->operands[SLOT_SRC0 + i];
        if (neg & 1)
            operand->modifiers |= OPERAND_NEG;
        if (abs & 1 && accepts & ACCEPTS_ABS)
            operand->modifiers |= OPERAND_ABS;
        decoder->failed |= neg & 1 && !(accepts & ACCEPTS_NEG);
    }
}

static void decode_vop3_modifiers(Decoder *decoder)
{
    const uint32_t *words = decoder->words;
    Modifiers *modifiers = &decoder->inst->modifiers;
    uint64_t rules = decoder->signature->rules;
    bool has_carry = decoder->signature->slots >> SLOT_DST2 & 1;
    unsigned abs = has_carry ? 0 : bits(words[0], 8, 3);
    unsigned op_sel = has_carry ? 0 : bits(words[0], 11, 4);
    unsigned omod = bits(words[1], 27, 2);
    unsigned neg = bits(words[1], 29, 3);
    if (!has_carry || decoder->target->generation >= GFX8)
        set_flag(decoder, words[0], vop3_clamp_position(decoder->target), MODIFIER_CLAMP);
    if (rules & RULE_TRUTH_TABLE) {
        modifiers->truth_table = omod << 6 | abs << 3 | neg;
        omod = abs = neg = 0;
    } else if (rules & RULE_BYTE_SEL) {
        bool of_result = decoder->signature->traits & TRAIT_ACCUMULATES;
        modifiers->byte_select = of_result ? op_sel >> 2 : (op_sel & 1) << 1 | (op_sel >> 1 & 1);
        op_sel &= ~byte_select_bits(decoder->signature);
    } else if (rules & RULE_SCALE_SEL) {
        modifiers->scale_select = op_sel;
    } else if (rules & RULE_SWAPS) {
        set_flag(decoder, op_sel, 0, MODIFIER_FETCH_INACTIVE);
        set_flag(decoder, op_sel, 1, MODIFIER_BOUND_CTRL);
    } else if (rules & RULE_ATTRIBUTE) {
        abs >>= 1;
        neg >>= 1;
        op_sel = (op_sel & 9) | (op_sel & 4) >> 1;
    }
    modifiers->omod = omod;
    set_neg_and_abs(decoder, neg, abs);
    set_op_sel(decoder, op_sel);
    decoder->failed |= omod && !(rules & RULE_OMOD);
    decoder->failed |= modifiers->flags & MODIFIER_CLAMP && !(rules & RULE_CLAMP);
}

static void find_vop3(Decoder *decoder, unsigned number)
{
    static const Format OTHER_FORMATS[] = {FORMAT_VINTRP, FORMAT_VOP1, FORMAT_VOP2, FORMAT_VOPC};
    const Variant *variant = variant_of_number(decoder->target, FORMAT_VOP3, number);
    for (size_t i = 0; i < COUNT_OF(OTHER_FORMATS) && !variant->opcode; i++) {
        unsigned own_number = number - e64_base(decoder->target, OTHER_FORMATS[i]);
        if (own_number < 256)
            variant = variant_of_number(decoder->target, OTHER_FORMATS[i], own_number);
        decoder->inst->encoding = ENCODING_E64;
    }
    use_variant(decoder, variant);
}

static void decode_vop3(Decoder *decoder)
{
    uint32_t word = decoder->words[0];
    decoder->count = 2;
    find_vop3(decoder, bits(word, 0, 26) >> vop3_number_position(decoder->target));
    source(decoder, SLOT_DST, result_code(decoder, bits(word, 0, 8)));
    source(decoder, SLOT_DST2, bits(word, 8, 7));
    decode_long_sources(decoder, decoder->words[1]);
    decode_vop3_modifiers(decoder);
}

static void make_agpr_if(Operand *operand, bool condition)
{
    if (condition && is_vector_register(operand))
        operand->value += REG_AGPR0 - REG_VGPR0;
}

static void decode_mfma(Decoder *decoder, const uint32_t *words)
{
    Inst *inst = decoder->inst;
    inst->modifiers.cbsz = bits(words[0], 8, 3);
    inst->modifiers.abid = bits(words[0], 11, 4);
    inst->modifiers.blgp = bits(words[1], 29, 3);
    source(decoder, SLOT_DST, CODE_VGPR0 | bits(words[0], 0, 8));
    decode_long_sources(decoder, words[1]);

    bool in_agprs = words[0] >> 15 & 1 || !target_has(decoder->target, FEATURE_UNIFIED_VGPRS);
    make_agpr_if(&inst->operands[SLOT_DST], in_agprs);
    make_agpr_if(&inst->operands[SLOT_SRC0], words[1] >> 27 & 1);
    make_agpr_if(&inst->operands[SLOT_SRC1], words[1] >> 28 & 1);
    make_agpr_if(&inst->operands[SLOT_SRC2],
                 in_agprs && !(decoder->signature->rules & RULE_SPARSE));
}

/* v_mfma_ld_scale_b32 and the MFMA that follows it are written as one instruction. */
static bool decode_scaled_mfma(Decoder *decoder)
{
    static const Opcode SCALED[] = {OP_V_MFMA_SCALE_F32_16X16X128_F8F6F4,
                                    OP_V_MFMA_SCALE_F32_32X32X64_F8F6F4};
    const uint32_t *words = decoder->words;
    for (size_t i = 0; i < COUNT_OF(SCALED); i++) {
        const Variant *variant = isa_variant(decoder->target, SCALED[i]);
        if (words[2] >> 16 != (0xd380u | variant->number))
            continue;
        use_variant(decoder, variant);
        decoder->count = 4;
        decode_mfma(decoder, words + 2);
        decoder->inst->modifiers.abid = 0;
        for (unsigned side = 0; side < 2; side++) {
            source(decoder, SLOT_SRC3 + side, bits(words[1], 9 * side, 9));
            decoder->inst->operands[SLOT_SRC3 + side].modifiers =
                bits(words[0], 11 + side, 1) * OPERAND_HIGH |
                bits(words[1], 27 + side, 1) * OPERAND_OP_SEL_HI;
        }
        return true;
    }
    return false;
}

static void decode_reuse(Decoder *decoder, uint32_t word)
{
    set_flag(decoder, word, 13, MODIFIER_REUSE_A);
    set_flag(decoder, word, 14, MODIFIER_REUSE_B);
}

static void decode_packed(Decoder *decoder, const uint32_t *words)
{
    const Signature *signature = decoder->signature;
    if (signature->rules & RULE_MIXED_FORMATS) {
        decoder->inst->modifiers.a_format = bits(words[0], 11, 3);
        decoder->inst->modifiers.b_format = bits(words[1], 27, 2) | bits(words[0], 14, 1) << 2;
    } else if ((signature->rules & (RULE_REUSE | RULE_SCALED)) == RULE_REUSE) {
        decode_reuse(decoder, words[0]);
    }
    source(decoder, SLOT_DST, CODE_VGPR0 | bits(words[0], 0, 8));
    decode_long_sources(decoder, words[1]);
    unsigned present = signature->slots >> SLOT_SRC0 & 7;
    bool is_packed = signature->rules & RULE_NEG_LO;
    if (is_packed) {
        set_source_bits(decoder, bits(words[1], 29, 3) & present, OPERAND_NEG);
        set_source_bits(decoder, bits(words[0], 8, 3) & present, OPERAND_NEG_HI);
    } else {
        set_neg_and_abs(decoder, bits(words[1], 29, 3), bits(words[0], 8, 3));
    }
    if (signature->rules & RULE_SPARSE)
        decoder->inst->modifiers.index_key =
            bits(words[0], 11, signature->rules & RULE_REUSE ? 1 : 2);
    if (signature->rules & RULE_OP_SEL)
        set_source_bits(decoder, bits(words[0], 11, 3) & present, OPERAND_HIGH);
    if (signature->rules & RULE_OP_SEL_HI)
        set_source_bits(decoder, (bits(words[1], 27, 2) | bits(words[0], 14, 1) << 2) & present,
                        OPERAND_OP_SEL_HI);
    set_flag(decoder, words[0], 15, MODIFIER_CLAMP);
}

/* A load of scales and the WMMA that follows it are written as one instruction. */
static void decode_wmma_scales(Decoder *decoder)
{
    static const Opcode SCALED[] = {
        OP_V_WMMA_SCALE_F32_16X16X128_F8F6F4, OP_V_WMMA_SCALE16_F32_16X16X128_F8F6F4,
        OP_V_WMMA_SCALE_F32_32X16X128_F4, OP_V_WMMA_SCALE16_F32_32X16X128_F4};
    const uint32_t *words = decoder->words;
    Inst *inst = decoder->inst;
    for (size_t i = 0; i < COUNT_OF(SCALED); i++) {
        const Variant *variant = isa_variant(decoder->target, SCALED[i]);
        if (words[2] >> 16 != (0xcc00u | variant->number) ||
            scale_loader(variant_signature(variant)) != inst->opcode)
            continue;
        use_variant(decoder, variant);
        decoder->count = 4;
        decode_packed(decoder, words + 2);
    }
    Slot a = first_scale_slot(decoder->signature), b = a + 1;
    source(decoder, a, bits(words[1], 0, 9));
    source(decoder, b, bits(words[1], 9, 9));
    inst->operands[a].modifiers = bits(words[0], 11, 1) * OPERAND_HIGH;
    inst->operands[b].modifiers = bits(words[1], 27, 1) * OPERAND_HIGH;
    inst->modifiers.a_scale_format = bits(words[1], 29, 2);
    inst->modifiers.b_scale_format = bits(words[0], 8, 2);
    decode_reuse(decoder, words[0]);
}

static void decode_vop3p(Decoder *decoder)
{
    const uint32_t *words = decoder->words;
    decoder->count = 2;
    decoder_find(decoder, FORMAT_VOP3P,
                 bits(words[0], 16, decoder->target->generation >= GFX12_5 ? 8 : 7));
    if (decoder->inst->opcode == OP_V_MFMA_LD_SCALE_B32 && decode_scaled_mfma(decoder))
        return;
    if (decoder->signature->traits & TRAIT_MFMA)
        decode_mfma(decoder, words);
    else if (decoder->signature->rules & RULE_MATRIX_SCALES)
        decode_wmma_scales(decoder);
    else
        decode_packed(decoder, words);
}

static void decode_dual_half(Decoder *decoder, unsigned number, unsigned result, uint32_t word)
{
    use_variant(decoder, &isa_variants[isa_by_dual_number[decoder->target->generation][number]]);
    fill_implicit_vcc(decoder);
    source(decoder, SLOT_DST, CODE_VGPR0 | result);
    source(decoder, SLOT_SRC0, bits(word, 0, 9));
    source(decoder, second_field_slot(decoder), CODE_VGPR0 | bits(word, 9, 8));
}

static void decode_dual(Decoder *decoder)
{
    const uint32_t *words = decoder->words;
    unsigned x_result = words[1] >> 24;
    decoder->count = 2;
    decoder->inst->encoding = ENCODING_DUAL_X;
    decode_dual_half(decoder, bits(words[0], 22, 4), x_result, words[0]);
    *++decoder->inst = (Inst){.encoding = ENCODING_DUAL_Y};
    decode_dual_half(decoder, bits(words[0], 17, 5), bits(words[1], 17, 7) << 1 | (~x_result & 1),
                     words[1]);
    decoder->failed |= !isa_has_encoding(decoder->target, decoder->inst->opcode, ENCODING_DUAL_Y);
}

typedef struct {
    unsigned number, result, first_source, later_sources, neg;
} Vopd3Half;

static void decode_vopd3_half(Decoder *decoder, Encoding encoding, Vopd3Half half)
{
    Inst *inst = decoder->inst;
    *inst = (Inst){.encoding = encoding, .modifiers.flags = MODIFIER_VOPD3};
    use_variant(decoder,
                &isa_variants[isa_by_dual_number[decoder->target->generation][half.number]]);
    unsigned third = half.later_sources >> 8;
    bool is_mask = decoder->signature->operands[SLOT_SRC2].type == DATA_MASK;
    source(decoder, SLOT_DST, CODE_VGPR0 | half.result);
    source(decoder, SLOT_SRC0, half.first_source);
    source(decoder, SLOT_SRC1, CODE_VGPR0 | (half.later_sources & 0xff));
    source(decoder, SLOT_SRC2, is_mask ? third : CODE_VGPR0 | third);
    if (decoder->signature->rules & RULE_TRUTH_TABLE)
        inst->modifiers.truth_table = third;
    for (unsigned i = 0; i < 3; i++)
        if (half.neg >> i & 1 && takes_vopd3_neg(decoder->signature, SLOT_SRC0 + i))
            inst->operands[SLOT_SRC0 + i].modifiers = OPERAND_NEG;
    decoder->failed |= !isa_has_encoding(decoder->target, inst->opcode, table_encoding(inst));
}

static void decode_vopd3(Decoder *decoder)
{
    const uint32_t *words = decoder->words;
    decoder->count = 3;
    decode_vopd3_half(decoder, ENCODING_DUAL_X,
                      (Vopd3Half){bits(words[0], 18, 6), bits(words[2], 0, 8), bits(words[0], 0, 9),
                                  bits(words[1], 16, 16), bits(words[1], 9, 3)});
    decoder->inst++;
    decode_vopd3_half(decoder, ENCODING_DUAL_Y,
                      (Vopd3Half){bits(words[0], 12, 6), bits(words[2], 24, 8),
                                  bits(words[1], 0, 9), bits(words[2], 8, 16),
                                  bits(words[1], 12, 3)});
}

static void decode_vintrp(Decoder *decoder)
{
    uint32_t word = decoder->words[0];
    decoder_find(decoder, FORMAT_VINTRP, bits(word, 16, 2));
    bool is_parameter = decoder->signature->operands[SLOT_SRC0].type == DATA_IMMEDIATE;
    source(decoder, SLOT_DST, CODE_VGPR0 | bits(word, 18, 8));
    source(decoder, SLOT_SRC0, (is_parameter ? 0 : CODE_VGPR0) | bits(word, 0, 8));
    decoder->inst->modifiers.attribute = bits(word, 10, 6);
    decoder->inst->modifiers.channel = bits(word, 8, 2);
}

static void decode_vinterp(Decoder *decoder)
{
    const uint32_t *words = decoder->words;
    decoder->count = 2;
    decoder_find(decoder, FORMAT_VINTERP, bits(words[0], 16, 7));
    source(decoder, SLOT_DST, CODE_VGPR0 | bits(words[0], 0, 8));
    decode_long_sources(decoder, words[1]);
    set_source_bits(decoder, bits(words[1], 29, 3), OPERAND_NEG);
    set_op_sel(decoder, bits(words[0], 11, 4));
    set_flag(decoder, words[0], 15, MODIFIER_CLAMP);
    decoder->inst->modifiers.wait_other = bits(words[0], 8, 3);
}

static void decode_ldsdir(Decoder *decoder)
{
    uint32_t word = decoder->words[0];
    Modifiers *modifiers = &decoder->inst->modifiers;
    decoder_find(decoder, FORMAT_LDSDIR, bits(word, 20, 2));
    source(decoder, SLOT_DST, CODE_VGPR0 | bits(word, 0, 8));
    if (decoder->signature->rules & RULE_ATTRIBUTE) {
        modifiers->attribute = bits(word, 10, 6);
        modifiers->channel = bits(word, 8, 2);
    }
    modifiers->wait_valu = bits(word, 16, 4);
    modifiers->wait_other = decoder->target->generation >= GFX12 && word >> 23 & 1;
}

static void decode_export(Decoder *decoder)
{
    uint32_t word = decoder->words[0];
    Modifiers *modifiers = &decoder->inst->modifiers;
    decoder->count = 2;
    decoder_find(decoder, FORMAT_EXP, 0);
    modifiers->export_enable = bits(word, 0, 4);
    modifiers->export_target = bits(word, 4, 6);
    set_flag(decoder, word, 11, MODIFIER_DONE);
    if (decoder->target->generation >= GFX11) {
        set_flag(decoder, word, 13, MODIFIER_ROW_EN);
    } else {
        set_flag(decoder, word, 10, MODIFIER_COMPR);
        set_flag(decoder, word, 12, MODIFIER_VM);
    }
    bool is_compressed = modifiers->flags & MODIFIER_COMPR;
    for (unsigned i = 0; i < 4; i++)
        if (is_compressed ? bits(modifiers->export_enable, 2 * i, 2) : bits(word, i, 1))
            source(decoder, SLOT_SRC0 + i, CODE_VGPR0 | bits(decoder->words[1], 8 * i, 8));
}

/* Beside the formats. */
enum { DUAL = FORMAT_COUNT, VOPD3, NONE };

/* By bits 26 to 29 of a first dword whose top two bits are set. */
static const uint8_t LONG_FORMATS[][16] = {
    {FORMAT_SMEM, FORMAT_SMEM, FORMAT_VINTRP, NONE, FORMAT_VOP3, NONE, FORMAT_DS, FORMAT_FLAT,
     FORMAT_MUBUF, NONE, FORMAT_MTBUF, NONE, FORMAT_MIMG, NONE, FORMAT_EXP, NONE},
    {FORMAT_SMEM, FORMAT_EXP, NONE, NONE, FORMAT_VOP3, FORMAT_VINTRP, FORMAT_DS, FORMAT_FLAT,
     FORMAT_MUBUF, NONE, FORMAT_MTBUF, NONE, FORMAT_MIMG, NONE, NONE, NONE},
    {NONE, NONE, FORMAT_VINTRP, FORMAT_VOP3P, NONE, FORMAT_VOP3, FORMAT_DS, FORMAT_FLAT,
     FORMAT_MUBUF, NONE, FORMAT_MTBUF, NONE, FORMAT_MIMG, FORMAT_SMEM, FORMAT_EXP, NONE},
    {NONE, NONE, DUAL, FORMAT_VOP3P, NONE, FORMAT_VOP3, FORMAT_DS, FORMAT_FLAT, FORMAT_MUBUF, NONE,
     FORMAT_MTBUF, NONE, FORMAT_MIMG, FORMAT_SMEM, FORMAT_EXP, NONE},
    {NONE, FORMAT_MUBUF, DUAL, FORMAT_VOP3P, FORMAT_MIMG, FORMAT_VOP3, FORMAT_DS, NONE, NONE,
     FORMAT_MIMG, NONE, FORMAT_FLAT, NONE, FORMAT_SMEM, FORMAT_EXP, NONE},
    {NONE, FORMAT_MUBUF, DUAL, FORMAT_VOP3P, FORMAT_TENSOR, FORMAT_VOP3, FORMAT_DS, NONE, NONE,
     NONE, NONE, FORMAT_FLAT, NONE, FORMAT_SMEM, NONE, NONE},
};

static unsigned long_format(const Target *target, uint32_t word)
{
    static const uint8_t BESIDE_VOP3P[4] = {FORMAT_VOP3P, FORMAT_VINTERP, FORMAT_LDSDIR, VOPD3};
    unsigned row = target->generation < GFX8 ? 0 : MAX(target->generation, GFX9) - GFX8;
    unsigned format = LONG_FORMATS[row][bits(word, 26, 4)];
    if (format == FORMAT_VOP3 && target->generation == GFX9 && bits(word, 23, 3) == 7)
        return FORMAT_VOP3P;
    if (format == FORMAT_MUBUF && target->generation >= GFX12 && bits(word, 18, 4) == 8)
        return FORMAT_MTBUF;
    return format == FORMAT_VOP3P ? BESIDE_VOP3P[bits(word, 24, 2)] : format;
}

static void decode_long_format(Decoder *decoder)
{
    unsigned format = long_format(decoder->target, decoder->words[0]);
    if (format == FORMAT_VOP3)
        decode_vop3(decoder);
    else if (format == FORMAT_VOP3P)
        decode_vop3p(decoder);
    else if (format == DUAL)
        decode_dual(decoder);
    else if (format == VOPD3)
        decode_vopd3(decoder);
    else if (format == FORMAT_VINTRP)
        decode_vintrp(decoder);
    else if (format == FORMAT_VINTERP)
        decode_vinterp(decoder);
    else if (format == FORMAT_LDSDIR)
        decode_ldsdir(decoder);
    else if (format == FORMAT_EXP)
        decode_export(decoder);
    else if (format == NONE)
        decoder->failed = true;
    else
        decode_memory(decoder, format);
}

/* Only GFX10 and later can add a literal to more than one dword, and then not to DPP. */
static bool can_have_literal(const Decoder *decoder, const Inst *inst)
{
    if (decoder->count == 1)
        return true;
    return decoder->count == 2 && target_has(decoder->target, FEATURE_VOP3_LITERAL) &&
           inst->encoding != ENCODING_SDWA;
}

unsigned isa_decode(const Target *target, const void *code, size_t size, Inst out[2])
{
    Decoder decoder = {.target = target, .count = 1, .inst = out};
    if (size >= sizeof decoder.words)
        memcpy(decoder.words, code, sizeof decoder.words);
    else if (size >= 4)
        memcpy(decoder.words, code, size);
    else
        return 0;
    out[0] = (Inst){0};

    uint32_t word = decoder.words[0];
    if (word >> 31 == 0)
        decode_short_vector(&decoder);
    else if (word >> 30 == 2)
        decode_scalar(&decoder);
    else
        decode_long_format(&decoder);

    unsigned bytes = 4 * (decoder.count + decoder.literal_dwords);
    bool is_valid = !decoder.failed && isa_has_encoding(target, out->opcode, table_encoding(out)) &&
                    (!decoder.literal_dwords || can_have_literal(&decoder, out));
    return is_valid && bytes <= size ? bytes : 0;
}
