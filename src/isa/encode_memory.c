/* Encodes the memory formats, by the layouts of layout.c. */
#include "isa/layout.h"

static void encode_smrd_offset(const Target *target, const Operand *soffset, EncodedInst *out)
{
    if (soffset->kind == OPERAND_NONE) {
        out->words[0] |= SMRD_HAS_OFFSET;
    } else if (is_literal(soffset)) {
        out->words[0] |= CODE_LITERAL;
        out->words[out->count++] = soffset->kind == OPERAND_LITERAL ? soffset->value : 0;
    } else {
        out->words[0] |= register_code(target, soffset->value);
    }
}

static void encode_smem_offsets(const Target *target, const Inst *inst, const Layout *layout,
                                uint32_t *words)
{
    const Operand *soffset = &inst->operands[SLOT_SOFFSET];
    bool has_register = soffset->kind != OPERAND_NONE;
    unsigned code = register_code(target, has_register ? soffset->value : REG_NULL);
    bool has_offset = inst->modifiers.offset || inst->modifiers.flags & MODIFIER_BOTH_OFFSETS;
    if (target->generation >= GFX10) {
        put_field(words, layout->operands[SLOT_SOFFSET], code);
    } else if (!has_register) {
        words[0] |= SMEM_HAS_OFFSET;
    } else if (has_offset) {
        words[0] |= SMEM_HAS_OFFSET | SMEM_HAS_SOFFSET;
        put_field(words, layout->operands[SLOT_SOFFSET], code);
    } else {
        put_field(words, layout->offset, code);
    }
}

static void encode_flat_addressing(const Target *target, const Inst *inst, Format format,
                                   const Layout *layout, uint32_t *words)
{
    bool has_address = inst->operands[SLOT_ADDRESS].kind != OPERAND_NONE;
    if (inst->operands[SLOT_BASE].kind == OPERAND_NONE)
        put_field(words, layout->operands[SLOT_BASE],
                  absent_base_code(target, format, has_address));
    if (format == FORMAT_SCRATCH) {
        put_field(words, flat_segment_field(target), FLAT_SEGMENT_SCRATCH);
        put_field(words, layout->has_address, has_address);
    } else if (format == FORMAT_GLOBAL) {
        put_field(words, flat_segment_field(target), FLAT_SEGMENT_GLOBAL);
    }
}

static void encode_image_addresses(const Target *target, const Inst *inst, const Layout *layout,
                                   EncodedInst *out)
{
    const Operand *tuple = &inst->operands[SLOT_ADDRESS];
    bool is_list = inst->address_count != 0;
    if (!is_list && target->generation < GFX12) {
        put_field(out->words, image_address_field(target, 0), tuple->value);
        return;
    }
    AddressGroups groups = image_address_groups(target, inst, isa_image_address_size(target, inst));
    for (unsigned i = 0, dword = 0; i < groups.count; dword += groups.sizes[i++])
        put_field(out->words, image_address_field(target, i),
                  is_list ? inst->addresses[dword] : tuple->value + dword);
    if (target->generation < GFX12) {
        unsigned extra = divide_up(groups.count - 1, 4);
        put_field(out->words, layout->extra_dwords, extra);
        out->count += extra;
    }
}

static void encode_registers(const Target *target, const Inst *inst, Format format,
                             const Layout *layout, uint32_t *words)
{
    unsigned last = format == FORMAT_SMEM ? SLOT_BASE : SLOT_SOFFSET;
    for (unsigned slot = SLOT_DST; slot <= last; slot++) {
        const Operand *operand = &inst->operands[slot];
        if (operand->kind == OPERAND_REGISTER)
            put_field(words, layout->operands[slot], register_code(target, operand->value));
        else if (operand->kind == OPERAND_INLINE)
            put_field(words, layout->operands[slot], operand->value);
        if (is_agpr(operand))
            put_field(words, layout->agprs, 1);
    }
}

static void encode_modifiers(const Modifiers *modifiers, const Layout *layout, uint32_t *words)
{
    put_field(words, layout->offset, (uint32_t)modifiers->offset);
    put_field(words, layout->dmask, modifiers->dmask);
    put_field(words, layout->dimension_or_format, modifiers->dimension_or_format);
    put_field(words, layout->temporal_hint, modifiers->temporal_hint);
    put_field(words, layout->scope, modifiers->scope);
    for (const FlagField *field = layout->flags; modifiers->flags && field->flag; field++)
        if (modifiers->flags & field->flag)
            put_field(words, (Field){field->position, 1, 0}, 1);
}

/* The modifiers, with the bits that the opcode implies. */
static Modifiers effective_modifiers(const Target *target, const Inst *inst, const Variant *variant)
{
    uint64_t rules = variant_signature(variant)->rules;
    Modifiers modifiers = inst->modifiers;
    if (modifiers.flags)
        modifiers.flags &= ~ignored_flags(target, variant);
    if (rules & RULE_RAY) {
        modifiers.flags |= MODIFIER_UNORM | MODIFIER_R128;
        modifiers.dmask = 0xf;
    }
    if (rules & RULE_GDS_ONLY)
        modifiers.flags |= MODIFIER_GDS;
    if (variant->format == FORMAT_MUBUF && target->generation >= GFX12)
        modifiers.dimension_or_format = 1;
    return modifiers;
}

void encode_memory(const Target *target, const Inst *inst, const Variant *variant, EncodedInst *out)
{
    const Signature *signature = variant_signature(variant);
    Format format = variant->format;
    const Layout *layout = memory_layout(target, format, signature);
    uint32_t *words = out->words;
    words[0] = layout->tag;
    out->count = layout->dwords;
    put_field(words, layout->number, variant->number);
    put_field(words, layout->number_high, variant->number);
    encode_registers(target, inst, format, layout, words);
    Modifiers modifiers = effective_modifiers(target, inst, variant);
    encode_modifiers(&modifiers, layout, words);

    bool takes_soffset = signature->slots >> SLOT_SOFFSET & 1;
    if (format == FORMAT_SMEM && takes_soffset && target_has(target, FEATURE_SMRD)) {
        encode_smrd_offset(target, &inst->operands[SLOT_SOFFSET], out);
    } else if (format == FORMAT_SMEM && takes_soffset) {
        encode_smem_offsets(target, inst, layout, words);
        put_field(words, layout->operands[SLOT_DATA], inst->operands[SLOT_SRC4].value);
    } else if (format_in(format, FORMATS_FLAT)) {
        encode_flat_addressing(target, inst, format, layout, words);
    } else if (format == FORMAT_TENSOR) {
        put_field(words, TENSOR_UNUSED_GROUP, register_code(target, REG_NULL));
        for (unsigned slot = SLOT_SRC2; slot <= SLOT_SRC3; slot++)
            if (inst->operands[slot].kind == OPERAND_NONE)
                put_field(words, layout->operands[slot], register_code(target, REG_NULL));
    } else if (format == FORMAT_MIMG) {
        encode_image_addresses(target, inst, layout, out);
    } else if (takes_soffset && inst->operands[SLOT_SOFFSET].kind == OPERAND_NONE) {
        put_field(words, layout->operands[SLOT_SOFFSET],
                  target->generation >= GFX12 ? register_code(target, REG_NULL) : CODE_ZERO);
    }
}
