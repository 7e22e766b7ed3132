/* Checks what holds for every operand, and the rules of scalar instructions and exports. */
#include "isa/symbols.h"
#include "isa/validator.h"

static const char *expected_kinds(unsigned accepts)
{
    switch (accepts &
            (ACCEPTS_VGPR | ACCEPTS_AGPR | ACCEPTS_SGPR | ACCEPTS_INLINE | ACCEPTS_LITERAL)) {
    case 0:
        return "the instruction has no such operand";
    case ACCEPTS_VGPR:
        return "this operand must be a VGPR";
    case ACCEPTS_AGPR:
        return "this operand must be an AGPR";
    case ACCEPTS_VGPR | ACCEPTS_AGPR:
        return "this operand must be a VGPR or an AGPR";
    case ACCEPTS_SGPR:
        return "this operand must be a scalar register";
    case ACCEPTS_LITERAL:
        return "this operand must be a number";
    case ACCEPTS_SGPR | ACCEPTS_INLINE:
        return "this operand must be a scalar register or an inline constant";
    case ACCEPTS_SGPR | ACCEPTS_LITERAL:
    case ACCEPTS_SGPR | ACCEPTS_INLINE | ACCEPTS_LITERAL:
        return "this operand must be a scalar register or a number";
    case ACCEPTS_VGPR | ACCEPTS_SGPR | ACCEPTS_INLINE:
        return "this operand must be a VGPR, a scalar register or an inline constant (-16 to 64, "
               "0.5, 1.0, 2.0 or 4.0 of either sign); it has no room for a literal";
    case ACCEPTS_VGPR | ACCEPTS_SGPR | ACCEPTS_INLINE | ACCEPTS_LITERAL:
        return "this operand must be a VGPR, a scalar register or a number";
    default:
        return "this operand must be a vector register or an inline constant";
    }
}

static const char *expected_size(unsigned size)
{
    static const char MESSAGES[][48] = {
        "this operand must be off",
        "this operand must be a single register",
        "this operand must be a pair of registers",
        "this operand must be a tuple of 3 registers",
        "this operand must be a tuple of 4 registers",
        "this operand must be a tuple of 5 registers",
        "this operand must be a tuple of 6 registers",
        "this operand must be a tuple of 7 registers",
        "this operand must be a tuple of 8 registers",
        "this operand must be a tuple of 16 registers",
        "this operand must be a tuple of 32 registers",
        "this operand must be a tuple of another size",
    };
    return MESSAGES[size <= 8 ? size : size == 16 ? 9 : size == 32 ? 10 : 11];
}

static unsigned class_of(const Operand *operand)
{
    if (operand->kind == OPERAND_REGISTER) {
        if (operand->value >= REG_AGPR0)
            return ACCEPTS_AGPR;
        return operand->value >= REG_LDS_DIRECT ? ACCEPTS_VGPR : ACCEPTS_SGPR;
    }
    if (operand->kind == OPERAND_INLINE)
        return ACCEPTS_INLINE;
    return is_literal(operand) ? ACCEPTS_LITERAL : 0;
}

Problem check_operand(const Subject *subject, unsigned slot, unsigned accepts, unsigned size)
{
    const Operand *operand = &subject->inst->operands[slot];
    const OperandFacts *facts = &subject->signature->operands[slot];
    if (facts->type == DATA_IMMEDIATE) {
        bool is_number = operand->kind == OPERAND_IMMEDIATE || operand->kind == OPERAND_SYMBOLIC ||
                         (operand->kind == OPERAND_NONE && facts->syntax == SYNTAX_OPTIONAL);
        if (operand->kind == OPERAND_IMMEDIATE && operand->value >> immediate_width(subject, slot))
            return problem("the immediate is too large for its field", slot);
        return problem(is_number ? NULL : "this operand must be an immediate", slot);
    }
    if (!(class_of(operand) & accepts))
        return problem(expected_kinds(accepts), slot);
    if (operand->kind == OPERAND_WIDE_LITERAL &&
        !isa_takes_wide_literal(subject->target, subject->inst, slot))
        return problem("this operand has no room for a literal of 64 bits", slot);
    if (operand->kind == OPERAND_LITERAL && has_wide_constant(subject->signature))
        return problem("this instruction's literal has 64 bits", slot);
    if (operand->kind != OPERAND_REGISTER)
        return NO_PROBLEM;
    if (operand->size != size && operand->value != REG_NULL)
        return problem(expected_size(size), slot);
    if (operand->value >= REG_FLAT_SCRATCH_BASE && operand->value < REG_VGPR0) {
        bool has_wide_field = accepts & ACCEPTS_INLINE ||
                              (slot >= SLOT_SRC0 &&
                               format_in(subject->format, FORMATS_SHORT_VALU | 1 << FORMAT_VOP3));
        if (!has_wide_field)
            return problem("this register can only be a source of arithmetic", slot);
    }
    if (is_upper_vgpr(operand) &&
        isa_vgpr_msb_shift(subject->target, subject->inst->opcode, slot) == NO_VGPR_MSB)
        return problem("this operand must be below v256", slot);
    bool may_be_odd = slot == SLOT_DST && subject->signature->rules & RULE_UNALIGNED_RESULT;
    return problem(check_register(subject->target, operand->value, may_be_odd ? 1 : size), slot);
}

Problem check_literals(const Inst *insts, unsigned count)
{
    const Operand *first = NULL;
    for (const Inst *inst = insts; inst < insts + count; inst++) {
        for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
            const Operand *operand = &inst->operands[slot];
            if (!is_literal(operand))
                continue;
            if (first && (first->kind != operand->kind || first->value != operand->value))
                return problem("an instruction has room for only one literal",
                               inst == insts ? slot : SLOT_COUNT);
            first = operand;
        }
    }

    return NO_PROBLEM;
}

static Problem check_scalar(const Subject *subject)
{
    const Inst *inst = subject->inst;
    unsigned literals = 0;
    for (unsigned slots = subject->signature->slots; slots; slots &= slots - 1) {
        unsigned slot = trailing_zeros(slots);
        const OperandFacts *facts = &subject->signature->operands[slot];
        if (is_ordinary(&inst->operands[slot], facts, subject->target))
            continue;
        literals += is_literal(&inst->operands[slot]);
        Problem found = check_operand(subject, slot, facts->accepts, facts->sizes[0]);
        if (found.message)
            return found;
        if (inst->operands[slot].modifiers & ~OPERAND_FORCED_LITERAL)
            return problem("a scalar instruction takes no operand modifiers", slot);
    }
    if (subject->signature->rules & RULE_WAITS_WITH_NULL && subject->target->generation >= GFX11 &&
        inst->operands[SLOT_SRC0].value != REG_NULL)
        return problem("on GFX11 this operand must be null", SLOT_SRC0);
    if (subject->signature->rules & RULE_BARRIER_ID &&
        inst->operands[SLOT_SRC0].kind == OPERAND_REGISTER &&
        inst->operands[SLOT_SRC0].value != REG_M0)
        return problem("a barrier is named by m0 or an inline constant", SLOT_SRC0);

    return subject->format == FORMAT_SOPK || literals < 2 ? NO_PROBLEM : check_literals(inst, 1);
}

static Problem check_export(const Subject *subject)
{
    const Modifiers *modifiers = &subject->inst->modifiers;
    bool is_early = subject->target->generation < GFX11;
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC3; slot++) {
        if (subject->inst->operands[slot].kind == OPERAND_NONE)
            continue;
        Problem found = check_operand(subject, slot, ACCEPTS_VGPR, 1);
        if (found.message)
            return found;
    }
    if (modifiers->flags &
        ~(MODIFIER_DONE | (is_early ? MODIFIER_COMPR | MODIFIER_VM : MODIFIER_ROW_EN)))
        return problem(
            "an export takes done, compr and vm before GFX11, and done and row_en from it on",
            SLOT_COUNT);
    bool is_parameter = modifiers->export_target >= EXPORT_PARAM0 && is_early;
    if (!is_parameter && !field_name(subject->target, EXPORT_TARGETS, modifiers->export_target))
        return problem("this processor has no such export target", SLOT_COUNT);
    return NO_PROBLEM;
}

Problem isa_check(const Target *target, const Inst *inst)
{
    const Variant *variant = isa_variant(target, inst->opcode);
    Subject subject = {target, inst, variant_signature(variant), variant->format};
    if (!variant->opcode)
        return problem("this processor has no such instruction", SLOT_COUNT);
    if (!isa_has_encoding(target, inst->opcode, table_encoding(inst)))
        return problem("the instruction has no such encoding on this processor", SLOT_COUNT);
    unsigned present = 0;
#pragma GCC unroll 8
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++)
        present |= (unsigned)(inst->operands[slot].kind != OPERAND_NONE) << slot;
    if (present & ~subject.signature->slots)
        return problem("the instruction has no such operand",
                       trailing_zeros(present & ~subject.signature->slots));

    if (format_in(subject.format, FORMATS_MEMORY))
        return check_memory(&subject);
    const char *too_wide = has_numeric_modifiers(inst) ? check_modifier_widths(&subject) : NULL;
    if (too_wide)
        return problem(too_wide, SLOT_COUNT);
    if (format_in(subject.format, FORMATS_SALU))
        return check_scalar(&subject);
    return subject.format == FORMAT_EXP ? check_export(&subject) : check_vector(&subject);
}

const char *isa_validate(const Target *target, const Inst *inst)
{
    return isa_check(target, inst).message;
}
