/* The rules of memory instructions: operands that depend on modifiers, offsets and cache bits. */
#include "isa/layout.h"
#include "isa/validator.h"

enum { DIMENSION_2D_MSAA = 6 };

static bool is_present(const Subject *subject, unsigned slot)
{
    return subject->inst->operands[slot].kind != OPERAND_NONE;
}

static bool is_atomic(const Subject *subject)
{
    return subject->format != FORMAT_DS && subject->signature->slots >> SLOT_DST & 1 &&
           subject->signature->slots >> SLOT_DATA & 1;
}

OffsetRange isa_offset_range(const Target *target, Opcode opcode)
{
    Format format = isa_format(opcode);
    const Signature *signature = isa_signature(target, opcode);
    bool is_flat = format_in(format, FORMATS_FLAT);
    if (!signature->slots && format != FORMAT_DS)
        return (OffsetRange){0, 0};
    if (!format_in(format, FORMATS_MEMORY) || format == FORMAT_MIMG || format == FORMAT_TENSOR)
        return (OffsetRange){0, 0};
    if (is_flat && target->generation <= GFX8)
        return (OffsetRange){0, 0};

    Field field = memory_layout(target, format, signature)->offset;
    int32_t count = 1 << field.width;
    bool is_buffer = signature->operands[SLOT_BASE].sizes[0] == 4;
    bool has_sign_bit = is_flat || (format == FORMAT_SMEM && target->generation > GFX8) ||
                        (is_buffer && target->generation >= GFX12);
    if (format == FORMAT_DS || !has_sign_bit)
        return (OffsetRange){0, (count - 1) << field.dropped};
    bool is_signed = !is_buffer && (format != FORMAT_FLAT || target->generation >= GFX12);
    return (OffsetRange){is_signed ? -count / 2 : 0, count / 2 - 1};
}

static bool may_be_absent(const Subject *subject, unsigned slot)
{
    Format format = subject->format;
    switch (slot) {
    case SLOT_DST:
        return is_atomic(subject) || subject->inst->modifiers.flags & MODIFIER_LDS;
    case SLOT_ADDRESS:
        return format == FORMAT_SCRATCH ||
               (format == FORMAT_MIMG && subject->inst->address_count) ||
               ((format == FORMAT_MUBUF || format == FORMAT_MTBUF) &&
                !(subject->inst->modifiers.flags &
                  (MODIFIER_OFFEN | MODIFIER_IDXEN | MODIFIER_ADDR64)));
    case SLOT_BASE:
        return format_in(format, FORMATS_FLAT) ||
               (format == FORMAT_TENSOR && !is_present(subject, SLOT_SRC3));
    case SLOT_SOFFSET:
        return format == FORMAT_TENSOR ? !is_present(subject, SLOT_SRC2) : format != FORMAT_MIMG;
    default:
        return false;
    }
}

/* Scalar memory has no path to m0 and exec. */
static const char *check_scalar_register(const Subject *subject, unsigned slot)
{
    const Operand *operand = &subject->inst->operands[slot];
    if (operand->kind != OPERAND_REGISTER ||
        (slot == SLOT_SOFFSET && subject->signature->operands[slot].sizes[0] == 1))
        return NULL;
    bool has_wide_base = subject->format == FORMAT_GLOBAL || subject->format == FORMAT_FLAT;
    bool is_exec = operand->value == REG_EXEC || operand->value == REG_EXEC_HI;
    if (subject->format == FORMAT_SMEM && slot != SLOT_BASE &&
        (is_exec || operand->value == REG_M0))
        return "scalar memory cannot load or store m0 or exec";
    if ((subject->format == FORMAT_SCRATCH && operand->value == REG_EXEC_HI) ||
        (has_wide_base && is_exec))
        return "exec cannot be the base of this address";
    if (operand->value == REG_NULL && (slot >= SLOT_BASE || subject->format == FORMAT_TENSOR) &&
        subject->signature->operands[slot].sizes[0] > 2)
        return "a descriptor cannot be null";
    if (operand->value == REG_NULL && has_wide_base && is_present(subject, SLOT_ADDRESS))
        return "without a base register, write off and a 64-bit address";
    return NULL;
}

static Problem check_memory_operand(const Subject *subject, unsigned slot)
{
    const Target *target = subject->target;
    const Operand *operand = &subject->inst->operands[slot];
    unsigned accepts = subject->signature->operands[slot].accepts;
    unsigned size =
        operand_size_in(target, subject->signature, subject->inst, subject->format, slot);
    if (!is_present(subject, slot) && may_be_absent(subject, slot))
        return NO_PROBLEM;
    if (operand->modifiers)
        return problem("a memory instruction takes no operand modifiers", slot);
    if (operand->kind == OPERAND_REGISTER && operand->value == REG_LDS_DIRECT)
        return problem("lds_direct can only be a source of vector arithmetic", slot);

    bool is_gws = subject->signature->rules & RULE_GDS_ONLY;
    if (accepts & ACCEPTS_VGPR && (slot != SLOT_ADDRESS || is_gws) &&
        target_has(target, FEATURE_UNIFIED_VGPRS))
        accepts |= ACCEPTS_AGPR;
    if (target_has(target, FEATURE_RESTRICTED_SOFFSET))
        accepts &= ~ACCEPTS_INLINE;
    if (subject->format == FORMAT_MIMG && slot == SLOT_ADDRESS)
        size = operand->size;
    if (is_gws && operand->value % 2 && target_has(target, FEATURE_ALIGNED_VGPR_TUPLES))
        return problem("on this processor the register must have an even number", slot);
    Problem found = check_operand(subject, slot, accepts, size);
    return found.message ? found : problem(check_scalar_register(subject, slot), slot);
}

static uint32_t accepted_flags(const Subject *subject, const Layout *layout)
{
    const Signature *signature = subject->signature;
    const Target *target = subject->target;
    uint32_t flags = layout_flags(target, layout);
    bool loads_lds =
        signature->rules & (RULE_LDS | RULE_LDS_ONLY) ||
        (signature->rules & RULE_WIDE_LDS && target_has(target, FEATURE_WIDE_LOADS_TO_LDS));
    if (signature->rules & RULE_RAY)
        return MODIFIER_A16;
    if (!loads_lds)
        flags &= ~MODIFIER_LDS;
    if (signature->rules & RULE_NO_D16)
        flags &= ~MODIFIER_D16;
    if (signature->rules & RULE_GDS_ONLY)
        flags |= MODIFIER_GDS;
    if (signature->rules & RULE_NO_GDS)
        flags &= ~MODIFIER_GDS;
    if (subject->format == FORMAT_MUBUF &&
        (signature->traits & TRAIT_STORES || subject->inst->modifiers.flags & MODIFIER_LDS))
        flags &= ~MODIFIER_TFE;
    if (subject->format == FORMAT_MUBUF && !signature->slots)
        flags &= target_has(target, FEATURE_SCOPE_BITS) ? MODIFIER_GLC | MODIFIER_SCC : 0;
    if (subject->format == FORMAT_SMEM && !(signature->traits & (TRAIT_LOADS | TRAIT_STORES)))
        flags = 0;
    if (subject->format == FORMAT_SMEM && target_has(target, FEATURE_SMEM_BOTH_OFFSETS))
        flags |= MODIFIER_BOTH_OFFSETS;
    return flags;
}

static Problem check_atomic(const Subject *subject)
{
    const Inst *inst = subject->inst;
    const Operand *result = &inst->operands[SLOT_DST];
    bool returns = inst->modifiers.flags & MODIFIER_GLC || inst->modifiers.temporal_hint & 1;
    if (returns != is_present(subject, SLOT_DST))
        return problem("an atomic has a result if, and only if, it has glc (sc0 on gfx942, "
                       "th:TH_ATOMIC_RETURN on GFX12)",
                       SLOT_COUNT);
    if (returns && subject->signature->rules & RULE_NO_RETURN_ON_GFX908 &&
        target_has(subject->target, FEATURE_NO_RETURN_FLOAT_ATOMICS))
        return problem("on gfx908 this atomic returns nothing", SLOT_COUNT);
    bool shares_field = !format_in(subject->format, FORMATS_FLAT);
    if (returns && shares_field && result->value != inst->operands[SLOT_DATA].value)
        return problem("this atomic returns into its data registers", SLOT_DST);
    return NO_PROBLEM;
}

static Problem check_image_address(const Subject *subject)
{
    const Target *target = subject->target;
    const Inst *inst = subject->inst;
    unsigned needed = isa_image_address_size(target, inst);
    unsigned size = inst->address_count ? inst->address_count : inst->operands[SLOT_ADDRESS].size;
    if (inst->address_count && !target_has(target, FEATURE_NSA))
        return problem("a list of image addresses needs GFX10 or later", SLOT_ADDRESS);
    if (!target_has(target, FEATURE_IMAGE_DIM))
        return problem(size < needed ? "the image address has too few registers" : NULL,
                       SLOT_ADDRESS);

    /* Tuples of 5 to 7 and of 13 to 15 registers did not always exist. */
    bool is_rounded = !inst->address_count && !target_has(target, FEATURE_VIMAGE) &&
                      ((size == 8 && needed >= 5 && needed < 8) || (size == 16 && needed > 12));
    if (size != needed && !is_rounded)
        return problem("the size of the image address does not match dim and a16", SLOT_ADDRESS);
    AddressGroups groups = image_address_groups(target, inst, inst->address_count);
    for (unsigned i = 0, first = 0; inst->address_count && i < groups.count;
         first += groups.sizes[i++])
        for (unsigned dword = 1; dword < groups.sizes[i]; dword++)
            if (inst->addresses[first + dword] != inst->addresses[first] + dword)
                return problem("image addresses that share a field must be consecutive",
                               SLOT_ADDRESS);
    return NO_PROBLEM;
}

static Problem check_image(const Subject *subject)
{
    const Modifiers *modifiers = &subject->inst->modifiers;
    uint64_t rules = subject->signature->rules;
    unsigned dmask = modifiers->dmask;
    if (is_atomic(subject) && dmask != 1 && dmask != 3 && dmask != 15)
        return problem("the dmask of an image atomic is 0x1, 0x3 or 0xf", SLOT_COUNT);
    if (rules & RULE_GATHERS && !is_power_of_two(dmask))
        return problem("the dmask of a gather has exactly one bit set", SLOT_COUNT);
    if (rules & RULE_MSAA && modifiers->dimension_or_format < DIMENSION_2D_MSAA)
        return problem("dim must be 2D_MSAA or 2D_MSAA_ARRAY", SLOT_COUNT);
    return check_image_address(subject);
}

static Problem check_addressing(const Subject *subject, const Layout *layout)
{
    const Inst *inst = subject->inst;
    if (inst->modifiers.offset) {
        OffsetRange range = isa_offset_range(subject->target, inst->opcode);
        if (inst->modifiers.offset < range.least || inst->modifiers.offset > range.most)
            return problem("the offset is out of range", SLOT_COUNT);
        if (inst->modifiers.offset & low_mask(layout->offset.dropped))
            return problem("the offset must be a whole number of dwords", SLOT_COUNT);
    }
    if (inst->modifiers.flags & MODIFIER_ADDR64 &&
        inst->modifiers.flags & (MODIFIER_OFFEN | MODIFIER_IDXEN))
        return problem("addr64 goes with neither offen nor idxen", SLOT_COUNT);
    if (subject->format == FORMAT_MIMG)
        return check_image(subject);
    if (subject->format == FORMAT_SMEM && !target_has(subject->target, FEATURE_SMEM_BOTH_OFFSETS) &&
        is_present(subject, SLOT_SOFFSET) && inst->modifiers.offset)
        return problem("before GFX9 it adds a register or an offset, not both", SLOT_SOFFSET);
    if (subject->format == FORMAT_SCRATCH && !layout->has_address.width) {
        unsigned count = is_present(subject, SLOT_ADDRESS) + is_present(subject, SLOT_BASE);
        if (count == 2 || (count == 0 && !target_has(subject->target, FEATURE_SCRATCH_OFFSET_ONLY)))
            return problem("on this processor a scratch address is either a VGPR or an SGPR",
                           SLOT_ADDRESS);
    }
    return NO_PROBLEM;
}

static Problem check_register_files(const Subject *subject)
{
    static const uint8_t SLOTS[] = {SLOT_DST, SLOT_DATA, SLOT_DATA1};
    unsigned files = 0;
    for (size_t i = 0; i < COUNT_OF(SLOTS); i++) {
        const Operand *operand = &subject->inst->operands[SLOTS[i]];
        files |= is_vector_register(operand) ? 1u << is_agpr(operand) : 0;
    }
    return problem(files == 3 ? "data and result must be all VGPRs or all AGPRs" : NULL, SLOT_DATA);
}

Problem check_memory(const Subject *subject)
{
    const Modifiers *modifiers = &subject->inst->modifiers;
    const Layout *layout = memory_layout(subject->target, subject->format, subject->signature);
    if (modifiers->flags && modifiers->flags & ~accepted_flags(subject, layout))
        return problem("the instruction does not take that modifier on this processor", SLOT_COUNT);
    if (modifiers->temporal_hint >> layout->temporal_hint.width ||
        modifiers->scope >> layout->scope.width)
        return problem("the instruction has no such th or scope on this processor", SLOT_COUNT);
    if (modifiers->dmask >> layout->dmask.width ||
        modifiers->dimension_or_format >> layout->dimension_or_format.width)
        return problem("dmask, dim or format is too large for its field", SLOT_COUNT);
    if (subject->format == FORMAT_MUBUF && subject->signature->rules & RULE_LDS_ONLY &&
        !(modifiers->flags & MODIFIER_LDS))
        return problem("this instruction needs the lds modifier", SLOT_COUNT);
    if (modifiers->flags & MODIFIER_LDS && is_present(subject, SLOT_DST))
        return problem("a load into LDS has no result register", SLOT_DST);

    bool has_fixed_sizes =
        !(modifiers->flags & MODIFIER_TFE) && !(subject->signature->rules & RULE_GDS_ONLY);
    for (unsigned slots = subject->signature->slots; slots; slots &= slots - 1) {
        unsigned slot = trailing_zeros(slots);
        if (has_fixed_sizes && is_ordinary(&subject->inst->operands[slot],
                                           &subject->signature->operands[slot], subject->target))
            continue;
        Problem found = check_memory_operand(subject, slot);
        if (found.message)
            return found;
    }
    Problem found = target_has(subject->target, FEATURE_UNIFIED_VGPRS)
                        ? check_register_files(subject)
                        : NO_PROBLEM;
    if (!found.message && is_atomic(subject))
        found = check_atomic(subject);
    return found.message ? found : check_addressing(subject, layout);
}
