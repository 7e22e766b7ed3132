/* Decodes the memory formats, by the layouts of layout.c. */
#include "isa/decoder.h"
#include "isa/layout.h"

static void decode_modifiers(Decoder *decoder, const Layout *layout)
{
    const uint32_t *words = decoder->words;
    const Signature *signature = decoder->signature;
    Format format = decoder->variant->format;
    Modifiers *modifiers = &decoder->inst->modifiers;
    for (const FlagField *field = layout->flags; field->flag; field++)
        modifiers->flags |= get_field(words, (Field){field->position, 1, 0}) * field->flag;
    modifiers->flags &= layout_flags(decoder->target, layout) |
                        (signature->rules & RULE_GDS_ONLY ? MODIFIER_GDS : 0);
    modifiers->offset = (int32_t)get_field(words, layout->offset);
    modifiers->dmask = get_field(words, layout->dmask);
    modifiers->temporal_hint = get_field(words, layout->temporal_hint);
    modifiers->scope = get_field(words, layout->scope);
    if (format == FORMAT_SMEM && !(signature->traits & TRAIT_LOADS))
        modifiers->temporal_hint = modifiers->scope = 0;
    if (format != FORMAT_MUBUF)
        modifiers->dimension_or_format = get_field(words, layout->dimension_or_format);

    Generation generation = decoder->target->generation;
    bool is_signed = format == FORMAT_GLOBAL || format == FORMAT_SCRATCH ||
                     (format == FORMAT_SMEM && generation > GFX8) ||
                     (generation >= GFX12 && format != FORMAT_DS && layout->offset.width);
    if (is_signed)
        modifiers->offset = (int32_t)sign_extend((uint32_t)modifiers->offset, layout->offset.width);
    modifiers->flags &= ~ignored_flags(decoder->target, decoder->variant);
    if (signature->rules & RULE_RAY)
        *modifiers = (Modifiers){.flags = modifiers->flags & MODIFIER_A16};
}

static void decode_register(Decoder *decoder, const Layout *layout, unsigned slot)
{
    const OperandFacts *facts = &decoder->signature->operands[slot];
    if (facts->type == DATA_NONE)
        return;
    unsigned code = get_field(decoder->words, layout->operands[slot]);
    unsigned size = operand_size_in(decoder->target, decoder->signature, decoder->inst,
                                    decoder->variant->format, slot);
    if (!(facts->accepts & ACCEPTS_VGPR)) {
        decoder_operand(decoder, slot, code, size);
    } else if (size) {
        decoder_operand(decoder, slot, CODE_VGPR0 | code, size);
        bool may_be_agpr = slot != SLOT_ADDRESS || decoder->signature->rules & RULE_GDS_ONLY;
        if (may_be_agpr && target_has(decoder->target, FEATURE_UNIFIED_VGPRS))
            decoder->inst->operands[slot].value +=
                get_field(decoder->words, layout->agprs) * (REG_AGPR0 - REG_VGPR0);
    }
}

static void decode_smrd_offset(Decoder *decoder, const Layout *layout)
{
    unsigned code = get_field(decoder->words, layout->operands[SLOT_SOFFSET]);
    if (decoder->words[0] & SMRD_HAS_OFFSET && decoder->signature->slots >> SLOT_SOFFSET & 1)
        return;
    decoder->inst->modifiers.offset = 0;
    decoder_operand(decoder, SLOT_SOFFSET, code, 1);
}

static void decode_smem_offsets(Decoder *decoder, const Layout *layout)
{
    Inst *inst = decoder->inst;
    Generation generation = decoder->target->generation;
    uint32_t word = decoder->words[0];
    unsigned code = get_field(decoder->words, layout->operands[SLOT_SOFFSET]);
    bool has_soffset = generation == GFX9 && word & SMEM_HAS_SOFFSET;
    if (generation >= GFX10) {
        bool is_null = code == register_code(decoder->target, REG_NULL);
        if (!is_null || (!inst->modifiers.offset && generation < GFX12))
            decoder_operand(decoder, SLOT_SOFFSET, code, 1);

    } else if (!(word & SMEM_HAS_OFFSET)) {
        decoder_operand(decoder, SLOT_SOFFSET, has_soffset ? code : inst->modifiers.offset & 0x7f,
                        1);
        inst->modifiers.offset = 0;
    } else if (has_soffset) {
        decoder_operand(decoder, SLOT_SOFFSET, code, 1);
        inst->modifiers.flags |= MODIFIER_BOTH_OFFSETS;
    }
    unsigned size = get_field(decoder->words, layout->operands[SLOT_DATA]);
    decoder_operand(decoder, SLOT_SRC4, size, 0);
}

static void decode_flat_addressing(Decoder *decoder, const Layout *layout)
{
    const Target *target = decoder->target;
    Format format = decoder->variant->format;
    unsigned code = get_field(decoder->words, layout->operands[SLOT_BASE]);
    bool off_with_address = code == absent_base_code(target, format, true);
    if (!off_with_address && code != absent_base_code(target, format, false))
        decode_register(decoder, layout, SLOT_BASE);
    bool has_address = layout->has_address.width ? get_field(decoder->words, layout->has_address)
                                                 : off_with_address;
    if (format != FORMAT_SCRATCH || has_address)
        decode_register(decoder, layout, SLOT_ADDRESS);
}

static void decode_image_addresses(Decoder *decoder, const Layout *layout)
{
    const Target *target = decoder->target;
    Inst *inst = decoder->inst;
    unsigned dwords = isa_image_address_size(target, inst);
    unsigned extra = get_field(decoder->words, layout->extra_dwords);
    decoder->count += extra;
    if (dwords == 1 || (!extra && target->generation < GFX12)) {
        unsigned first = get_field(decoder->words, image_address_field(target, 0));
        decoder_operand(decoder, SLOT_ADDRESS, CODE_VGPR0 | first, dwords > 12 ? 16 : dwords);
        return;
    }
    AddressGroups groups = image_address_groups(target, inst, dwords);
    decoder->failed |= target->generation < GFX12 && groups.count > 1 + 4 * extra;
    for (unsigned i = 0; i < groups.count; i++) {
        unsigned first = get_field(decoder->words, image_address_field(target, i));
        decoder->failed |= first + groups.sizes[i] > 256;
        for (unsigned dword = 0; dword < groups.sizes[i]; dword++)
            inst->addresses[inst->address_count++] = first + dword;
    }
}

static void decode_tensor_groups(Decoder *decoder, const Layout *layout)
{
    unsigned null = register_code(decoder->target, REG_NULL);
    bool is_short = get_field(decoder->words, layout->operands[SLOT_SRC2]) == null &&
                    get_field(decoder->words, layout->operands[SLOT_SRC3]) == null;
    for (unsigned slot = SLOT_SRC0; slot <= (is_short ? SLOT_SRC1 : SLOT_SRC3); slot++)
        decode_register(decoder, layout, slot);
}

static bool has_result(const Decoder *decoder)
{
    const Modifiers *modifiers = &decoder->inst->modifiers;
    bool is_atomic =
        (decoder->signature->slots >> SLOT_DATA & 1) && decoder->variant->format != FORMAT_DS;
    if (is_atomic)
        return modifiers->flags & MODIFIER_GLC || modifiers->temporal_hint & 1;
    return !(modifiers->flags & MODIFIER_LDS);
}

static bool find_memory_opcode(Decoder *decoder, Format format)
{
    static const Signature ANY = {0};
    static const Format SEGMENTS[4] = {FORMAT_FLAT, FORMAT_SCRATCH, FORMAT_GLOBAL, FORMAT_EXP};
    const Layout *layout = memory_layout(decoder->target, format, &ANY);
    unsigned number =
        get_field(decoder->words, layout->number) | get_field(decoder->words, layout->number_high);
    if (format == FORMAT_FLAT)
        format = SEGMENTS[get_field(decoder->words, flat_segment_field(decoder->target))];
    return format != FORMAT_EXP && decoder_find(decoder, format, number);
}

void decode_memory(Decoder *decoder, Format format)
{
    if (!find_memory_opcode(decoder, format)) {
        decoder->failed = true;
        return;
    }
    const Signature *signature = decoder->signature;
    const Layout *layout = memory_layout(decoder->target, format, signature);
    unsigned tag_position = MAX(26, layout->number.position + layout->number.width);
    decoder->failed |= layout->tag >> tag_position != decoder->words[0] >> tag_position;
    decoder->count = layout->dwords;
    decode_modifiers(decoder, layout);
    decoder->failed |= decoder->inst->modifiers.flags & MODIFIER_LDS &&
                       !(signature->rules & (RULE_LDS | RULE_WIDE_LDS | RULE_LDS_ONLY));

    if (format == FORMAT_TENSOR) {
        decode_tensor_groups(decoder, layout);
        return;
    }
    if (has_result(decoder))
        decode_register(decoder, layout, SLOT_DST);
    decode_register(decoder, layout, SLOT_DATA);
    if (format == FORMAT_FLAT) {
        decode_flat_addressing(decoder, layout);
        return;
    }
    decode_register(decoder, layout, SLOT_BASE);
    if (format == FORMAT_SMEM) {
        if (target_has(decoder->target, FEATURE_SMRD))
            decode_smrd_offset(decoder, layout);
        else
            decode_smem_offsets(decoder, layout);
        return;
    }
    decode_register(decoder, layout, SLOT_SOFFSET);
    if (format == FORMAT_MIMG)
        decode_image_addresses(decoder, layout);
    else
        decode_register(decoder, layout, SLOT_ADDRESS);
}
