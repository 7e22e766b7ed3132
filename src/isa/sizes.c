/* The sizes of operands that depend on modifiers: addresses, texels and mixed-format matrices. */
#include "isa/codes.h"

/* By SQ_RSRC_IMG_*: 1D, 2D, 3D, CUBE, 1D_ARRAY, 2D_ARRAY, 2D_MSAA and 2D_MSAA_ARRAY. */
static const uint8_t COORDINATES[8] = {1, 2, 3, 3, 2, 3, 3, 4};
static const uint8_t GRADIENTS[8] = {2, 4, 6, 4, 2, 4, 4, 4};

/* By a_format or b_format: fp8, bf8, fp6, bf6 and fp4. */
static const uint8_t MATRIX_ELEMENT_BITS[8] = {8, 8, 6, 6, 4, 8, 8, 8};

/* The node, extent, origin, direction and inverse direction (or an offset) of a ray. */
static AddressGroups ray_groups(const Inst *inst)
{
    if (inst->opcode == OP_IMAGE_BVH8_INTERSECT_RAY)
        return (AddressGroups){5, {2, 2, 3, 3, 1}};
    if (inst->opcode == OP_IMAGE_BVH_DUAL_INTERSECT_RAY)
        return (AddressGroups){5, {2, 2, 3, 3, 2}};
    uint8_t node = inst->opcode == OP_IMAGE_BVH64_INTERSECT_RAY ? 2 : 1;
    return (AddressGroups){inst->modifiers.flags & MODIFIER_A16 ? 4 : 5, {node, 1, 3, 3, 3}};
}

unsigned isa_image_address_size(const Target *target, const Inst *inst)
{
    uint64_t rules = isa_signature(target, inst->opcode)->rules;
    unsigned dwords = 0;
    if (rules & RULE_RAY) {
        AddressGroups groups = ray_groups(inst);
        for (unsigned i = 0; i < groups.count; i++)
            dwords += groups.sizes[i];
        return dwords;
    }
    dwords = count_ones(rules & (RULE_TEXEL_OFFSET | RULE_BIAS | RULE_DEPTH_COMPARE));
    if (target->generation < GFX10)
        return dwords + (rules & RULE_GRADIENTS ? 2 : 1);

    unsigned dimension = inst->modifiers.dimension_or_format % 8;
    unsigned gradients = rules & RULE_GRADIENTS ? GRADIENTS[dimension] : 0;
    unsigned coordinates = rules & RULE_NO_COORDINATES ? 0 : COORDINATES[dimension];
    coordinates += (rules & RULE_LOD) != 0;
    dwords += rules & RULE_G16 ? align_up(gradients / 2, 2) : gradients;
    return dwords + (inst->modifiers.flags & MODIFIER_A16 ? (coordinates + 1) / 2 : coordinates);
}

AddressGroups image_address_groups(const Target *target, const Inst *inst, unsigned dwords)
{
    const Signature *signature = isa_signature(target, inst->opcode);
    if (signature->rules & RULE_RAY && target->generation >= GFX11)
        return ray_groups(inst);

    unsigned fields = target->generation == GFX10 ? MAX_ADDRESS_GROUPS : 5;
    fields -= target->generation >= GFX12 && uses_sampler_format(signature);
    AddressGroups groups = {.count = MIN(dwords, fields)};
    for (unsigned i = 0; i < groups.count; i++)
        groups.sizes[i] = i + 1 < fields ? 1 : dwords - i;
    return groups;
}

static unsigned image_data_size(const Target *target, const Inst *inst)
{
    const Signature *signature = isa_signature(target, inst->opcode);
    if (signature->rules & RULE_RAY)
        return signature->operands[SLOT_DST].sizes[0];
    unsigned dwords = signature->rules & RULE_GATHERS ? 4 : count_ones(inst->modifiers.dmask);
    dwords = MAX(dwords, 1);
    if (inst->modifiers.flags & MODIFIER_D16 && !target_has(target, FEATURE_UNPACKED_D16))
        dwords = (dwords + 1) / 2;
    return dwords + ((inst->modifiers.flags & MODIFIER_TFE) != 0);
}

unsigned operand_size_in(const Target *target, const Signature *signature, const Inst *inst,
                         Format format, unsigned slot)
{
    unsigned size = signature->operands[slot].sizes[target->size_column];
    uint32_t flags = inst->modifiers.flags;
    bool is_data = slot == SLOT_DST || slot == SLOT_DATA;
    switch (format) {
    case FORMAT_VOP3P:
        if (signature->rules & RULE_MIXED_FORMATS && (slot == SLOT_SRC0 || slot == SLOT_SRC1))
            return size / 8 *
                   MATRIX_ELEMENT_BITS[(slot == SLOT_SRC0 ? inst->modifiers.a_format
                                                          : inst->modifiers.b_format) %
                                       8];
        return size;
    case FORMAT_FLAT:
    case FORMAT_GLOBAL:
        if (slot == SLOT_ADDRESS)
            return inst->operands[SLOT_BASE].kind == OPERAND_NONE ? 2 : 1;
        return size;
    case FORMAT_MUBUF:
    case FORMAT_MTBUF:
        if (slot == SLOT_ADDRESS)
            return flags & MODIFIER_ADDR64 ? 2
                                           : count_ones(flags & (MODIFIER_OFFEN | MODIFIER_IDXEN));
        return size + (is_data && flags & MODIFIER_TFE);
    case FORMAT_MIMG:
        if (slot == SLOT_BASE && flags & MODIFIER_R128 && inst->operands[slot].size == 4)
            return 4;
        return is_data ? image_data_size(target, inst) : size;
    default:
        return size;
    }
}
