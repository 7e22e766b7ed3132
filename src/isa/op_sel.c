/* Which operands the entries of op_sel and its kin stand for. */
#include "isa/codes.h"

bool has_op_sel_syntax(const Target *target, const Signature *signature, uint32_t flags)
{
    if (signature->rules & RULE_OP_SEL)
        return true;
    if (!names_halves(target, flags) || signature->operands[SLOT_SRC2].type == DATA_MASK)
        return false;
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC2; slot++)
        if (is_true16(target, signature, slot))
            return true;
    return false;
}

SlotList op_sel_slots(const Signature *signature, Format format)
{
    if (signature->rules & RULE_SCALED && signature->traits & TRAIT_MFMA)
        return (SlotList){3, {SLOT_SRC3, SLOT_SRC4, SLOT_DST2}};
    if (signature->rules & RULE_LANE_FLAGS)
        return (SlotList){2, {SLOT_SRC0, SLOT_SRC1}};
    if (signature->rules & RULE_ATTRIBUTE)
        return (SlotList){4, {SLOT_SRC0, SLOT_DST2, SLOT_SRC1, SLOT_DST}};
    if (signature->rules & RULE_FOUR_OP_SELS && signature->operands[SLOT_DST].type == DATA_F16)
        return (SlotList){4, {SLOT_SRC0, SLOT_SRC1, SLOT_DST, SLOT_DST}};
    if (signature->rules & RULE_FOUR_OP_SELS)
        return (SlotList){4, {SLOT_SRC0, SLOT_SRC1, SLOT_SRC2, SLOT_DST}};

    SlotList list = {0};
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++)
        if (signature->slots >> slot & 1 && signature->operands[slot].type != DATA_MASK)
            list.slots[list.count++] = slot;
    if (format != FORMAT_VOP3P && signature->slots >> SLOT_DST & 1)
        list.slots[list.count++] = SLOT_DST;
    return list;
}
