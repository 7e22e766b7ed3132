/* The registers that an instruction reads and writes. */
#include "isa/codes.h"

static RegisterRange *add_operand(RegisterRange *next, const Inst *inst, unsigned slot)
{
    const Operand *operand = &inst->operands[slot];
    if (operand->kind != OPERAND_REGISTER || operand->value == REG_NULL)
        return next;
    *next = (RegisterRange){operand->value, operand->size, slot};
    return next + 1;
}

static RegisterRange *add_implicit(RegisterRange *next, bool condition, unsigned reg, unsigned size)
{
    if (condition)
        *next++ = (RegisterRange){reg, size, SLOT_COUNT};
    return next;
}

/* Lanes or bits that SDWA and DPP do not write keep their value. */
static bool reads_result(const Signature *signature, const Inst *inst)
{
    if (signature->traits & TRAIT_ACCUMULATES)
        return true;
    if (inst->encoding == ENCODING_SDWA)
        return inst->modifiers.dst_unused == SDWA_UNUSED_PRESERVE &&
               inst->operands[SLOT_DST].select != SELECT_DWORD;
    return (is_dpp16(inst->encoding) || is_dpp8(inst->encoding)) &&
           is_vector_register(&inst->operands[SLOT_DST]);
}

static bool reads_m0(const Target *target, const Signature *signature, const Inst *inst)
{
    if (signature->traits & TRAIT_READS_M0 || inst->modifiers.flags & (MODIFIER_LDS | MODIFIER_GDS))
        return true;
    return target_has(target, FEATURE_LDS_NEEDS_M0) && isa_format(inst->opcode) == FORMAT_DS &&
           signature->traits & (TRAIT_LOADS | TRAIT_STORES);
}

unsigned isa_reads(const Target *target, const Inst *inst, RegisterRange *ranges)
{
    const Signature *signature = isa_signature(target, inst->opcode);
    RegisterRange *next = ranges;
    for (unsigned slot = SLOT_SRC0; slot < SLOT_COUNT; slot++)
        next = add_operand(next, inst, slot);
    for (unsigned i = 0; i < inst->address_count; i++)
        *next++ = (RegisterRange){REG_VGPR0 + inst->addresses[i], 1, SLOT_ADDRESS};
    if (reads_result(signature, inst))
        next = add_operand(next, inst, SLOT_DST);

    unsigned mask_size = target->wave_size / 32;
    bool reads_exec = !format_in(isa_format(inst->opcode), FORMATS_SCALAR)
                          ? !(signature->rules & RULE_IGNORES_EXEC)
                          : signature->rules & RULE_READS_EXEC;
    next = add_implicit(next, reads_exec, REG_EXEC, mask_size);
    next = add_implicit(next, signature->traits & TRAIT_READS_SCC, REG_SCC, 1);
    next = add_implicit(next, signature->traits & TRAIT_READS_VCC, REG_VCC, mask_size);
    next = add_implicit(next, reads_m0(target, signature, inst), REG_M0, 1);
    return (unsigned)(next - ranges);
}

unsigned isa_writes(const Target *target, const Inst *inst, RegisterRange *ranges)
{
    const Signature *signature = isa_signature(target, inst->opcode);
    RegisterRange *next = add_operand(ranges, inst, SLOT_DST);
    next = add_operand(next, inst, SLOT_DST2);
    if (signature->rules & (RULE_SWAPS | RULE_UPDATES_ADDRESS))
        next = add_operand(next, inst, SLOT_SRC0);
    for (unsigned i = 0; isa_moves_ray(inst->opcode) && i < MOVED_RAY_DWORDS; i++)
        *next++ = (RegisterRange){REG_VGPR0 + inst->addresses[FIRST_MOVED_RAY_DWORD + i], 1,
                                  SLOT_ADDRESS};
    next =
        add_implicit(next, signature->traits & TRAIT_WRITES_EXEC, REG_EXEC, target->wave_size / 32);
    next = add_implicit(next, signature->traits & TRAIT_WRITES_SCC, REG_SCC, 1);
    next = add_implicit(next, signature->rules & RULE_WRITES_M0, REG_M0, 1);
    return (unsigned)(next - ranges);
}

/* Source: "Waves with up to 1024 VGPRs" in AMD's CDNA5 manual. */
unsigned isa_vgpr_msb_shift(const Target *target, Opcode opcode, Slot slot)
{
    enum { OF_RESULT = 6 };
    const Signature *signature = isa_signature(target, opcode);
    bool is_in_result_field = isa_format(opcode) == FORMAT_MUBUF || loads_asynchronously(signature);
    if (slot == SLOT_DST || (slot == SLOT_DATA && is_in_result_field))
        return OF_RESULT;
    bool is_scale = signature->rules & RULE_MATRIX_SCALES && slot >= first_scale_slot(signature);
    return slot == SLOT_DST2 || is_scale ? NO_VGPR_MSB : 2 * (slot - SLOT_SRC0);
}

void isa_extend_vgprs(const Target *target, Inst *inst, unsigned vgpr_msb)
{
    for (Inst *half = inst; vgpr_msb && half <= inst + (inst->encoding == ENCODING_DUAL_X); half++)
        for (Slot slot = 0; slot < SLOT_COUNT; slot++)
            if (is_vector_register(&half->operands[slot]))
                half->operands[slot].value +=
                    NAMED_VGPRS *
                    ((vgpr_msb & 0xff) >> isa_vgpr_msb_shift(target, half->opcode, slot) & 3);
}
