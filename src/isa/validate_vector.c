/* The rules of vector arithmetic: what each encoding has room for, the constant bus, and the
 * limits of matrix instructions and VOPD pairs.
 */
#include "isa/validator.h"

enum { ACCEPTS_SCALAR = ACCEPTS_SGPR | ACCEPTS_INLINE | ACCEPTS_LITERAL };
enum { DPP_FIRST_BROADCAST = 0x150, DPP_LAST_BROADCAST = 0x15f };

static bool is_dpp(Encoding encoding)
{
    return is_dpp16(encoding) || is_dpp8(encoding);
}

/* The kinds of operand that the encoding leaves of those the instruction takes. */
static unsigned accepted_kinds(const Subject *subject, unsigned slot)
{
    const Target *target = subject->target;
    Encoding encoding = subject->inst->encoding;
    unsigned accepts = subject->signature->operands[slot].accepts;
    if (slot < SLOT_SRC0 || !(accepts & (ACCEPTS_VGPR | ACCEPTS_SGPR)))
        return accepts;
    if (encoding == ENCODING_SDWA)
        return accepts &
               ~(target_has(target, FEATURE_SDWA_SCALAR) ? ACCEPTS_LITERAL : ACCEPTS_SCALAR);
    if (subject->inst->modifiers.flags & MODIFIER_VOPD3)
        return accepts & ~(slot == SLOT_SRC0 ? ACCEPTS_LITERAL : ACCEPTS_SCALAR);
    if (!is_long_form(subject->format, encoding)) {
        bool is_lane = !(accepts & ACCEPTS_VGPR); /* of v_readlane or v_writelane, before GFX8 */
        return is_lane || (slot == SLOT_SRC0 && !is_dpp(encoding)) ? accepts
                                                                   : accepts & ~ACCEPTS_SCALAR;
    }
    if (!is_dpp(encoding))
        return target_has(target, FEATURE_VOP3_LITERAL) ? accepts : accepts & ~ACCEPTS_LITERAL;
    bool takes_scalar =
        slot == SLOT_SRC2 ||
        (slot == SLOT_SRC1 && !(subject->signature->rules & (RULE_MIX | RULE_NEG_ADDEND_ONLY)) &&
         target_has(target, FEATURE_DPP_SCALAR_SRC1));
    return accepts & ~(takes_scalar ? ACCEPTS_LITERAL : ACCEPTS_SCALAR);
}

static unsigned packed_negations(uint64_t rules, unsigned slot)
{
    uint64_t excluding =
        slot == SLOT_SRC2 ? RULE_NEG_FACTORS_ONLY | RULE_SPARSE : RULE_NEG_ADDEND_ONLY;
    if (!(rules & RULE_NEG_LO) || rules & excluding)
        return 0;
    return rules & RULE_NEG_FACTORS_ONLY ? OPERAND_NEG : OPERAND_NEG | OPERAND_NEG_HI;
}

static unsigned accepted_modifiers(const Subject *subject, unsigned slot)
{
    const Signature *signature = subject->signature;
    const OperandFacts *facts = &signature->operands[slot];
    Encoding encoding = subject->inst->encoding;
    unsigned modifiers = is_true16(subject->target, signature, slot) ? OPERAND_HIGH : 0;
    unsigned of_float = (facts->accepts & ACCEPTS_NEG ? OPERAND_NEG : 0) |
                        (facts->accepts & ACCEPTS_ABS ? OPERAND_ABS : 0);
    if (encoding == ENCODING_SDWA) {
        if (slot < SLOT_SRC0 || facts->type == DATA_MASK)
            return 0;
        return of_float ? of_float : OPERAND_SEXT;
    }
    if (subject->inst->modifiers.flags & MODIFIER_VOPD3)
        return takes_vopd3_neg(signature, slot) ? OPERAND_NEG : 0;
    if (signature->rules & RULE_MATRIX_SCALES && slot >= first_scale_slot(signature))
        return OPERAND_HIGH;
    if (!is_long_form(subject->format, encoding))
        return encoding == ENCODING_DPP ? modifiers | of_float : modifiers;
    modifiers |= of_float;
    modifiers |= takes_op_sel(subject->target, signature, slot) ? OPERAND_HIGH : 0;
    modifiers |= subject->format == FORMAT_VOP3P ? OPERAND_OP_SEL_HI : 0;
    return modifiers | packed_negations(signature->rules, slot);
}

static Problem check_mask(const Subject *subject, unsigned slot)
{
    const Operand *operand = &subject->inst->operands[slot];
    unsigned size = subject->target->wave_size / 32;
    bool has_field = is_long_form(subject->format, subject->inst->encoding) ||
                     subject->inst->modifiers.flags & MODIFIER_VOPD3 ||
                     (subject->inst->encoding == ENCODING_SDWA && subject->format == FORMAT_VOPC &&
                      target_has(subject->target, FEATURE_SDWA_SCALAR));
    if (operand->kind == OPERAND_REGISTER && operand->size != size && operand->value != REG_NULL)
        return problem(size == 1
                           ? "with waves of 32 a lane mask is one register, such as vcc_lo"
                           : "with waves of 64 a lane mask is a pair of registers, such as vcc",
                       slot);
    if (!has_field && (operand->kind != OPERAND_REGISTER || operand->value != REG_VCC))
        return problem("in this encoding the lane mask must be vcc; e64 takes any", slot);
    return check_operand(subject, slot, ACCEPTS_SGPR, size);
}

static Problem check_lds_direct(const Subject *subject, unsigned slot)
{
    if (slot != SLOT_SRC0)
        return problem("lds_direct can only be the first source", slot);
    if (subject->signature->rules &
            (RULE_REVERSED | RULE_LANE_FLAGS | RULE_SWAPS | RULE_ATTRIBUTE) ||
        subject->signature->traits & TRAIT_MFMA || !is_basic_encoding(subject->inst->encoding))
        return problem("lds_direct cannot be used with this instruction or encoding", slot);
    return NO_PROBLEM;
}

static Problem check_vector_operand(const Subject *subject, unsigned slot)
{
    const Target *target = subject->target;
    const Operand *operand = &subject->inst->operands[slot];
    const OperandFacts *facts = &subject->signature->operands[slot];
    unsigned modifiers = operand->modifiers & ~OPERAND_FORCED_LITERAL;
    if (modifiers && modifiers & ~accepted_modifiers(subject, slot))
        return problem("this operand cannot have that modifier in this encoding", slot);
    if (facts->type == DATA_MASK)
        return check_mask(subject, slot);

    if (!is_long_form(subject->format, subject->inst->encoding) &&
        is_true16(target, subject->signature, slot)) {
        if (is_vector_register(operand) ? operand->value >= REG_VGPR0 + CODE_HIGH_HALF
                                        : modifiers & OPERAND_HIGH)
            return problem(
                "a 16-bit operand in this encoding is a half of v0 to v127; e64 takes any", slot);
    }
    if (operand->kind == OPERAND_REGISTER && operand->value == REG_LDS_DIRECT) {
        Problem found = check_lds_direct(subject, slot);
        if (found.message)
            return found;
    }
    unsigned size =
        subject->signature->rules & RULE_MIXED_FORMATS
            ? operand_size_in(target, subject->signature, subject->inst, subject->format, slot)
            : facts->sizes[target->size_column];
    return check_operand(subject, slot, accepted_kinds(subject, slot), size);
}

/* The different scalar registers that sources read. */
typedef struct {
    unsigned count;
    uint32_t keys[8];
} ScalarReads;

static void add_scalar_read(ScalarReads *reads, unsigned reg, unsigned size)
{
    uint32_t key = reg >= REG_FLAT_SCRATCH_BASE && reg != CODE_LITERAL ? reg : reg | size << 16;
    for (unsigned i = 0; i < reads->count; i++)
        if (reads->keys[i] == key)
            return;
    reads->keys[reads->count++] = key;
}

static Problem check_constant_bus(const Subject *subject, unsigned inst_count)
{
    const Target *target = subject->target;
    const Signature *signature = subject->signature;
    Problem found = check_literals(subject->inst, inst_count);
    if (found.message)
        return found;

    unsigned limit = signature->rules & RULE_ONE_SCALAR ? 1 : target->constant_bus_limit;
    ScalarReads reads = {0};
    if (signature->traits & TRAIT_READS_VCC)
        add_scalar_read(&reads, REG_VCC, target->wave_size / 32);
    if (signature->traits & TRAIT_READS_M0)
        add_scalar_read(&reads, REG_M0, 1);
    for (const Inst *inst = subject->inst; inst < subject->inst + inst_count; inst++) {
        for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
            const Operand *operand = &inst->operands[slot];
            bool is_free = operand->value == REG_NULL || operand->value >= REG_LDS_DIRECT ||
                           (operand->value == REG_M0 && slot == SLOT_SRC1 &&
                            inst->opcode == OP_V_WRITELANE_B32);
            if (operand->kind == OPERAND_REGISTER && !is_free)
                add_scalar_read(&reads, operand->value, operand->size);
            if (is_literal(operand)) /* which counts once for each width that it is read at */
                add_scalar_read(&reads, CODE_LITERAL, MAX(signature->operands[slot].sizes[0], 1));
            if (reads.count > limit)
                return problem(limit == 1 ? "the constant bus carries only one scalar register or "
                                            "literal here; move one to a VGPR"
                                          : "the constant bus carries only two scalar registers or "
                                            "literals; move one to a VGPR",
                               inst == subject->inst ? slot : SLOT_COUNT);
        }
    }
    return NO_PROBLEM;
}

static const char *check_dpp_control(const Subject *subject)
{
    unsigned control = subject->inst->modifiers.dpp_control;
    if (!isa_has_dpp_control(subject->target, control))
        return "this processor has no such DPP control";
    if (subject->signature->rules & RULE_WIDE_DPP &&
        (control < DPP_FIRST_BROADCAST || control > DPP_LAST_BROADCAST))
        return "DPP on this instruction can only be row_newbcast, or row_share on gfx1251";
    return NULL;
}

static const char *check_instruction_modifiers(const Subject *subject)
{
    const Target *target = subject->target;
    const Inst *inst = subject->inst;
    uint64_t rules = subject->signature->rules;
    bool is_long =
        is_long_form(subject->format, inst->encoding) && !is_dual_encoding(inst->encoding);
    bool clamps = is_long && rules & RULE_CLAMP;
    bool scales = is_long && rules & RULE_OMOD;
    if (inst->encoding == ENCODING_SDWA) {
        bool is_extended = target_has(target, FEATURE_SDWA_SCALAR);
        clamps = subject->format != FORMAT_VOPC || !is_extended;
        scales = is_extended && rules & RULE_OMOD;
    }
    if (inst->modifiers.flags & MODIFIER_CLAMP && !clamps)
        return "the instruction takes no clamp in this encoding";
    bool has_omod_field = subject->format != FORMAT_LDSDIR &&
                          !(subject->signature->traits & TRAIT_MFMA) &&
                          !(rules & RULE_MIXED_FORMATS);
    if (has_omod_field && inst->modifiers.omod && !scales)
        return "the instruction takes no output modifier in this encoding";
    if (inst->modifiers.flags & MODIFIER_FETCH_INACTIVE && target->generation < GFX10 &&
        !(rules & RULE_SWAPS))
        return "fi needs GFX10 or later";
    if (inst->modifiers.flags & (MODIFIER_REUSE_A | MODIFIER_REUSE_B) && !(rules & RULE_REUSE))
        return "the instruction takes no hint to reuse a matrix";
    if (inst->modifiers.flags & MODIFIER_HIGH &&
        !(rules & RULE_ATTRIBUTE && subject->format == FORMAT_VOP3))
        return "only the 16-bit interpolations take high";
    if (inst->encoding == ENCODING_SDWA && subject->signature->traits & TRAIT_ACCUMULATES &&
        inst->operands[SLOT_DST].select != SELECT_DWORD)
        return "an instruction that accumulates takes only dst_sel:DWORD";
    return is_dpp16(inst->encoding) ? check_dpp_control(subject) : NULL;
}

static bool overlap(const Operand *a, const Operand *b)
{
    return a->kind == OPERAND_REGISTER && b->kind == OPERAND_REGISTER &&
           a->value < b->value + b->size && b->value < a->value + a->size;
}

static Problem check_mfma(const Subject *subject)
{
    const Inst *inst = subject->inst;
    const Operand *result = &inst->operands[SLOT_DST];
    const Operand *addend = &inst->operands[SLOT_SRC2];
    if (!is_agpr(result) && !target_has(subject->target, FEATURE_UNIFIED_VGPRS))
        return problem("on gfx908 the result of an MFMA must be in AGPRs", SLOT_DST);
    if (subject->signature->rules & RULE_SPARSE)
        return NO_PROBLEM;
    if (addend->kind == OPERAND_INLINE &&
        target_has(subject->target, FEATURE_MFMA_INLINE_CONSTANT_BUG))
        return problem("on gfx908 an MFMA cannot add an inline constant; use AGPRs", SLOT_SRC2);
    if (addend->kind == OPERAND_REGISTER && is_agpr(addend) != is_agpr(result))
        return problem("the result and the addend must be both AGPRs or both VGPRs", SLOT_SRC2);
    if (result->size > 4 && !(subject->signature->rules & RULE_MIXED_FORMATS) &&
        overlap(result, addend) && result->value != addend->value)
        return problem("the addend must be the result's registers, or lie apart from them",
                       SLOT_SRC2);
    return NO_PROBLEM;
}

/* How many sets of indices a lane's 32 bits hold: each element of A takes two. */
static unsigned index_keys(const Subject *subject)
{
    Opcode opcode = subject->inst->opcode;
    unsigned keys = subject->target->wave_size / 16;
    if (opcode == OP_V_SWMMAC_I32_16X16X32_IU4)
        return 2;
    return opcode == OP_V_SWMMAC_I32_16X16X64_IU4 ? keys / 2 : keys;
}

static Problem check_packed_scalars(const Subject *subject)
{
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        const Operand *operand = &subject->inst->operands[slot];
        if (operand->kind == OPERAND_REGISTER && !is_vector_register(operand) &&
            operand->value != REG_NULL && operand->modifiers & (OPERAND_HIGH | OPERAND_OP_SEL_HI))
            return problem("only the low half of a scalar pair is read here, so its op_sel and "
                           "op_sel_hi must be 0",
                           slot);
    }
    return NO_PROBLEM;
}

static Problem check_packed(const Subject *subject)
{
    const Signature *signature = subject->signature;
    const Operand *operands = subject->inst->operands;
    if (signature->traits & TRAIT_MFMA)
        return check_mfma(subject);
    if (signature->rules & RULE_SPARSE && subject->inst->modifiers.index_key >= index_keys(subject))
        return problem("index_key is past the sets of indices that the register holds", SLOT_COUNT);
    if (signature->operands[SLOT_DST].type == DATA_V2F32 &&
        target_has(subject->target, FEATURE_PACKED_F32_READS_ONE_SGPR))
        return check_packed_scalars(subject);
    if (subject->inst->opcode == OP_V_ACCVGPR_WRITE_B32 &&
        !target_has(subject->target, FEATURE_UNIFIED_VGPRS))
        return check_operand(subject, SLOT_SRC0, ACCEPTS_VGPR | ACCEPTS_INLINE, 1);
    if (!(signature->traits & TRAIT_DOT) || !(signature->rules & RULE_OP_SEL) ||
        !target_has(subject->target, FEATURE_SCOPE_BITS))
        return NO_PROBLEM;
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++)
        if ((operands[slot].modifiers & (OPERAND_HIGH | OPERAND_OP_SEL_HI)) != OPERAND_OP_SEL_HI)
            return problem("on this processor a dot product cannot select halves", slot);
    return NO_PROBLEM;
}

/* What a half of a VOPD pair reads through one of its three ports. */
static const Operand *dual_port(const Target *target, const Inst *inst, unsigned slot)
{
    bool accumulates = isa_signature(target, inst->opcode)->traits & TRAIT_ACCUMULATES;
    return &inst->operands[slot == SLOT_SRC2 && accumulates ? SLOT_DST : slot];
}

static bool share_bank(const Target *target, const Operand *a, const Operand *b, unsigned banks)
{
    if (!is_vector_register(a) || !is_vector_register(b))
        return false;
    if (a->value == b->value && a->size == b->size && target_has(target, FEATURE_VOPD3))
        return false; /* one read serves both */
    unsigned size = MAX(a->size, b->size);
    return a->value % banks / size == b->value % banks / size;
}

/* One setting of s_set_vgpr_msb serves both halves. */
static bool share_upper_bits(const Inst *x, const Inst *y)
{
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC2; slot++) {
        const Operand *first = &x->operands[slot], *second = &y->operands[slot];
        if (is_vector_register(first) && is_vector_register(second) &&
            first->value / NAMED_VGPRS != second->value / NAMED_VGPRS)
            return false;
    }
    return true;
}

static Problem check_dual_pair(const Subject *subject)
{
    const Target *target = subject->target;
    const Inst *x = subject->inst;
    const Inst *y = x + 1;
    bool is_vopd3 = x->modifiers.flags & MODIFIER_VOPD3;
    if (table_encoding(y) != (is_vopd3 ? ENCODING_VOPD3_Y : ENCODING_DUAL_Y))
        return problem("the first half of a VOPD pair needs a second", SLOT_COUNT);
    const char *message = isa_validate(target, y);
    if (message)
        return problem(message, SLOT_COUNT);
    if (is_vopd3 && overlap(&x->operands[SLOT_DST], &y->operands[SLOT_DST]))
        return problem("the results of a VOPD pair must be in different registers", SLOT_DST);
    if (!is_vopd3 && x->operands[SLOT_DST].value % 2 == y->operands[SLOT_DST].value % 2)
        return problem("of the results of a VOPD pair, one must be even and the other odd",
                       SLOT_DST);

    if (target_has(target, FEATURE_VGPR_MSB) && !share_upper_bits(x, y))
        return problem("matching operands of a VOPD pair must be in one block of 256 VGPRs",
                       SLOT_COUNT);

    /* On GFX12 the second of two moves reads through the third port. */
    bool are_moves =
        target->generation >= GFX12 && x->opcode == OP_V_MOV_B32 && y->opcode == OP_V_MOV_B32;
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2 && !are_moves; slot++) {
        unsigned banks = slot == SLOT_SRC2 && !is_vopd3 ? 2 : 4;
        if (share_bank(target, dual_port(target, x, slot), dual_port(target, y, slot), banks))
            return problem(
                banks == 2
                    ? "of the third sources of a VOPD pair, one must be even and the other odd"
                    : "matching sources of a VOPD pair must be in different banks (VGPR number "
                      "modulo 4)",
                slot);
    }
    return check_constant_bus(subject, 2);
}

/* Every compiled instruction is validated, so the commonest operands other than VGPRs take a short
 * cut too: vcc as a mask, and an SGPR or an inline constant in a field that has room for it. */
static inline bool is_ordinary_scalar(const Subject *subject, unsigned slot)
{
    const Operand *operand = &subject->inst->operands[slot];
    const OperandFacts *facts = &subject->signature->operands[slot];
    Encoding encoding = subject->inst->encoding;
    if (operand->modifiers || !is_basic_encoding(encoding))
        return false;
    if (facts->type == DATA_MASK)
        return operand->kind == OPERAND_REGISTER &&
               operand->size == subject->target->wave_size / 32 &&
               (operand->value == REG_VCC ||
                (encoding == ENCODING_E64 && is_ordinary(operand, facts, subject->target)));
    if (slot != SLOT_SRC0 && !is_long_form(subject->format, encoding))
        return false;
    return operand->kind == OPERAND_INLINE ? facts->accepts & ACCEPTS_INLINE
                                           : is_ordinary(operand, facts, subject->target);
}

Problem check_vector(const Subject *subject)
{
    const Inst *inst = subject->inst;
    const Signature *signature = subject->signature;
    bool may_skip = !(signature->rules & RULE_MIXED_FORMATS);
    unsigned scalars = (signature->traits & (TRAIT_READS_VCC | TRAIT_READS_M0)) != 0;
    for (unsigned slots = signature->slots; slots; slots &= slots - 1) {
        unsigned slot = trailing_zeros(slots);
        const Operand *operand = &inst->operands[slot];
        bool is_vector = is_vector_register(operand);
        scalars += !is_vector && operand->kind != OPERAND_INLINE && slot >= SLOT_SRC0;
        if (is_vector && may_skip &&
            is_ordinary(operand, &signature->operands[slot], subject->target) &&
            (operand->value < REG_VGPR0 + CODE_HIGH_HALF ||
             !is_true16(subject->target, signature, slot)))
            continue;
        if (!is_vector && may_skip && is_ordinary_scalar(subject, slot))
            continue;
        Problem found = check_vector_operand(subject, slot);
        if (found.message)
            return found;
    }
    Problem found = NO_PROBLEM;
    if (inst->modifiers.flags || inst->modifiers.omod || !is_basic_encoding(inst->encoding))
        found.message = check_instruction_modifiers(subject);
    if (!found.message && subject->format == FORMAT_VOP3P)
        found = check_packed(subject);
    if (found.message)
        return found;
    if (inst->encoding == ENCODING_DUAL_X)
        return check_dual_pair(subject);
    return scalars > 1 ? check_constant_bus(subject, 1) : NO_PROBLEM;
}
