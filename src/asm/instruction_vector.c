/* Binds a vector instruction, in the shortest encoding that has room for what was written. */
#include "asm/instruction.h"

#define SDWA_OPTIONS                                                                            \
    (OPTION_BIT(OPTION_DST_SEL) | OPTION_BIT(OPTION_DST_UNUSED) | OPTION_BIT(OPTION_SRC0_SEL) | \
     OPTION_BIT(OPTION_SRC1_SEL))
#define DPP16_OPTIONS                                                                      \
    (OPTION_BIT(OPTION_DPP) | OPTION_BIT(OPTION_ROW_MASK) | OPTION_BIT(OPTION_BANK_MASK) | \
     OPTION_BIT(OPTION_BOUND_CTRL))

#define FORMAT_OPTIONS (OPTION_BIT(OPTION_A_FORMAT) | OPTION_BIT(OPTION_B_FORMAT))
#define SCALE_OPTIONS                                                                              \
    (OPTION_BIT(OPTION_A_SCALE) | OPTION_BIT(OPTION_B_SCALE) | OPTION_BIT(OPTION_A_SCALE_FORMAT) | \
     OPTION_BIT(OPTION_B_SCALE_FORMAT))

static uint64_t option_if(bool condition, Option option)
{
    return condition ? OPTION_BIT(option) : 0;
}

static bool has_op_sel_hi(const Signature *signature)
{
    return signature->rules & RULE_OP_SEL_HI ||
           (signature->rules & RULE_SCALED && signature->traits & TRAIT_MFMA);
}

static uint64_t long_form_options(const Statement *statement)
{
    const Target *target = statement->target;
    const Signature *signature = statement->signature;
    uint64_t rules = signature->rules;
    uint64_t options = option_if(rules & RULE_OMOD, OPTION_OMOD) |
                       option_if(has_op_sel_syntax(target, signature, 0), OPTION_OP_SEL) |
                       option_if(has_op_sel_hi(signature), OPTION_OP_SEL_HI) |
                       option_if(rules & RULE_SCALE_SEL, OPTION_SCALE_SEL) |
                       option_if(rules & RULE_NEG_LO, OPTION_NEG_LO) |
                       option_if(rules & RULE_NEG_LO, OPTION_NEG_HI) |
                       option_if(rules & RULE_BYTE_SEL, OPTION_BYTE_SEL) |
                       option_if(rules & RULE_TRUTH_TABLE, OPTION_TRUTH_TABLE) |
                       option_if(rules & RULE_SWAPS, OPTION_BOUND_CTRL) |
                       option_if(rules & RULE_SWAPS, OPTION_FI) |
                       option_if(statement->format == FORMAT_VINTERP, OPTION_WAIT_EXP);
    if (!(signature->traits & TRAIT_MFMA))
        return options | option_if(rules & RULE_SPARSE, OPTION_INDEX_KEY) |
               (rules & RULE_MIXED_FORMATS ? FORMAT_OPTIONS : 0) |
               (rules & RULE_MATRIX_SCALES ? SCALE_OPTIONS : 0);
    return options | OPTION_BIT(OPTION_CBSZ) |
           option_if(!(rules & RULE_MIXED_FORMATS), OPTION_ABID) |
           option_if(!(rules & RULE_SPARSE),
                     blgp_negates(target, signature) ? OPTION_NEG : OPTION_BLGP);
}

static uint64_t options_of(const Statement *statement, Encoding encoding)
{
    const Signature *signature = statement->signature;
    const Target *target = statement->target;
    if (statement->format == FORMAT_LDSDIR)
        return OPTION_BIT(OPTION_WAIT_VALU) |
               option_if(target_has(target, FEATURE_LDS_DIRECT_WAIT_VSRC), OPTION_WAIT_VSRC);
    if (1 << encoding & (FIRST_HALVES | SECOND_HALVES))
        return option_if(signature->rules & RULE_TRUTH_TABLE, OPTION_TRUTH_TABLE);
    if (encoding == ENCODING_SDWA) {
        bool has_result = has_dst_sel(signature, statement->format);
        return option_if(has_result, OPTION_DST_SEL) | option_if(has_result, OPTION_DST_UNUSED) |
               option_if(signature->slots >> SLOT_SRC0 & 1, OPTION_SRC0_SEL) |
               option_if(signature->slots >> SLOT_SRC1 & 1, OPTION_SRC1_SEL) |
               option_if(target_has(target, FEATURE_SDWA_OMOD) && signature->rules & RULE_OMOD,
                         OPTION_OMOD);
    }
    uint64_t options = is_long_form(statement->format, encoding) ? long_form_options(statement) : 0;
    if (is_dpp16(encoding))
        return options | DPP16_OPTIONS |
               option_if(target_has(target, FEATURE_DPP_FETCH_INACTIVE), OPTION_FI);
    return is_dpp8(encoding) ? options | OPTION_BIT(OPTION_DPP8) | OPTION_BIT(OPTION_FI) : options;
}

/* Gives the modifier to each operand whose entry in the list is 1. */
static const char *spread_list(const Statement *statement, Option option, unsigned fallback,
                               unsigned modifier, Inst *inst)
{
    SlotList list = op_sel_slots(statement->signature, statement->format);
    unsigned bits = (unsigned)option_or(statement, option, (int32_t)fallback);
    for (unsigned i = 0; i < list.count; i++) {
        Operand *operand = &inst->operands[list.slots[i]];
        bool is_set = bits >> i & 1;
        bool is_named_half = is_vector_register(operand) &&
                             names_halves(statement->target, inst->modifiers.flags) &&
                             is_true16(statement->target, statement->signature, list.slots[i]);
        if (modifier == OPERAND_HIGH && is_named_half &&
            is_set != ((operand->modifiers & OPERAND_HIGH) != 0))
            return "op_sel contradicts the .l or .h of a register";
        operand->modifiers |= is_set ? modifier : 0;
    }
    return NULL;
}

static const char *bind_op_sel(const Statement *statement, Inst *inst)
{
    int32_t bits = statement->values[OPTION_OP_SEL];
    if (!has_op_sel_syntax(statement->target, statement->signature, inst->modifiers.flags))
        return "this instruction takes op_sel only beside .l and .h";
    if (statement->signature->rules & RULE_LANE_FLAGS && bits > 3)
        return "op_sel has two entries here: fetch-inactive and bound-control";
    return bits ? spread_list(statement, OPTION_OP_SEL, 0, OPERAND_HIGH, inst) : NULL;
}

/* With real-true16 the 16-bit VGPRs are all written with .l and .h, or in the older way without.
 * In the older way, .h stands in for an op_sel that the instruction lacks. */
static Problem check_halves(const Statement *statement, const SlotSources *binding, Inst *inst)
{
    const Target *target = statement->target;
    unsigned low_slot = SLOT_COUNT;
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC2; slot++) {
        if (!is_vector_register(&inst->operands[slot]) ||
            !is_true16(target, statement->signature, slot))
            continue;
        if (binding->written[slot]->half == HALF_NONE)
            inst->modifiers.flags |= MODIFIER_WHOLE_REGISTERS;
        if (binding->written[slot]->half == HALF_LOW)
            low_slot = slot;
    }
    if (low_slot == SLOT_COUNT || names_halves(target, inst->modifiers.flags))
        return (Problem){NULL, SLOT_COUNT};
    return (Problem){names_halves(target, 0) ? "write .l or .h on every 16-bit VGPR, or on none"
                                             : "a register takes .l only with -mattr=+real-true16",
                     low_slot};
}

static void bind_wmma_formats(const Statement *statement, Inst *inst)
{
    Operand *scales = &inst->operands[first_scale_slot(statement->signature)];
    inst->modifiers.a_format = option_or(statement, OPTION_A_FORMAT, 0);
    inst->modifiers.b_format = option_or(statement, OPTION_B_FORMAT, 0);
    inst->modifiers.a_scale_format = option_or(statement, OPTION_A_SCALE_FORMAT, 0);
    inst->modifiers.b_scale_format = option_or(statement, OPTION_B_SCALE_FORMAT, 0);
    scales[0].modifiers |= option_or(statement, OPTION_A_SCALE, 0) ? OPERAND_HIGH : 0;
    scales[1].modifiers |= option_or(statement, OPTION_B_SCALE, 0) ? OPERAND_HIGH : 0;
}

static const char *bind_long_modifiers(const Statement *statement, Inst *inst)
{
    const Signature *signature = statement->signature;
    Modifiers *modifiers = &inst->modifiers;
    if (has_op_sel_hi(signature))
        spread_list(statement, OPTION_OP_SEL_HI,
                    signature->rules & (RULE_MIX | RULE_SCALED) ? 0 : 7, OPERAND_OP_SEL_HI, inst);
    if (has_option(statement, OPTION_NEG_LO))
        spread_list(statement, OPTION_NEG_LO, 0, OPERAND_NEG, inst);
    if (has_option(statement, OPTION_NEG_HI))
        spread_list(statement, OPTION_NEG_HI, 0, OPERAND_NEG_HI, inst);
    if (signature->traits & TRAIT_MFMA) {
        modifiers->cbsz = option_or(statement, OPTION_CBSZ, 0);
        modifiers->abid = option_or(statement, OPTION_ABID, 0);
        modifiers->blgp =
            option_or(statement, OPTION_BLGP, option_or(statement, OPTION_NEG, 0) & 7);
    }
    if (statement->options & (FORMAT_OPTIONS | SCALE_OPTIONS))
        bind_wmma_formats(statement, inst);
    if (has_option(statement, OPTION_SCALE_SEL))
        modifiers->scale_select = statement->values[OPTION_SCALE_SEL];
    if (has_option(statement, OPTION_INDEX_KEY))
        modifiers->index_key = statement->values[OPTION_INDEX_KEY];
    if (has_option(statement, OPTION_BYTE_SEL))
        modifiers->byte_select = statement->values[OPTION_BYTE_SEL];
    if (has_option(statement, OPTION_TRUTH_TABLE))
        modifiers->truth_table = statement->values[OPTION_TRUTH_TABLE];
    if (has_option(statement, OPTION_WAIT_EXP))
        modifiers->wait_other = statement->values[OPTION_WAIT_EXP];
    return has_option(statement, OPTION_OP_SEL) ? bind_op_sel(statement, inst) : NULL;
}

static const char *bind_modifiers(const Statement *statement, Inst *inst)
{
    Modifiers *modifiers = &inst->modifiers;
    modifiers->flags |=
        statement->flags | (option_or(statement, OPTION_FI, 0) ? MODIFIER_FETCH_INACTIVE : 0);
    modifiers->omod = option_or(statement, OPTION_OMOD, 0);
    /* For historical reasons bound_ctrl:0 sets the bit too, until GFX11. */
    if (has_option(statement, OPTION_BOUND_CTRL) &&
        (statement->values[OPTION_BOUND_CTRL] ||
         target_has(statement->target, FEATURE_LEGACY_BOUND_CTRL)))
        modifiers->flags |= MODIFIER_BOUND_CTRL;

    if (statement->format == FORMAT_LDSDIR) {
        modifiers->wait_valu = option_or(statement, OPTION_WAIT_VALU, 0);
        modifiers->wait_other = option_or(statement, OPTION_WAIT_VSRC, 0);
    } else if (inst->encoding == ENCODING_SDWA) {
        inst->operands[SLOT_DST].select = option_or(statement, OPTION_DST_SEL, SELECT_DWORD);
        inst->operands[SLOT_SRC0].select = option_or(statement, OPTION_SRC0_SEL, SELECT_DWORD);
        inst->operands[SLOT_SRC1].select = option_or(statement, OPTION_SRC1_SEL, SELECT_DWORD);
        if (has_dst_sel(statement->signature, statement->format))
            modifiers->dst_unused = option_or(statement, OPTION_DST_UNUSED, SDWA_UNUSED_PRESERVE);
    } else if (is_dpp16(inst->encoding)) {
        modifiers->dpp_control = statement->values[OPTION_DPP];
        modifiers->row_mask = option_or(statement, OPTION_ROW_MASK, 15);
        modifiers->bank_mask = option_or(statement, OPTION_BANK_MASK, 15);
    } else if (is_dpp8(inst->encoding)) {
        modifiers->dpp_control = statement->values[OPTION_DPP8];
    }
    return is_long_form(statement->format, inst->encoding) ? bind_long_modifiers(statement, inst)
                                                           : NULL;
}

static unsigned operand_count(const Statement *statement, unsigned slots)
{
    return count_ones(slots) + ((statement->signature->rules & RULE_ATTRIBUTE) != 0);
}

/* The slots that the operands are for.  Where a lane mask can only be vcc, it may be left out. */
static inline unsigned written_slots(const Statement *statement, Encoding encoding)
{
    const Signature *signature = statement->signature;
    if (statement->count == operand_count(statement, signature->slots) &&
        !is_dual_encoding(encoding))
        return signature->slots;
    bool has_carry = signature->slots >> SLOT_DST2 & 1;
    if (is_long_form(statement->format, encoding) || encoding >= ENCODING_VOPD3_X ||
        (has_carry && !target_has(statement->target, FEATURE_OPTIONAL_CARRY_OPERANDS)))
        return signature->slots;
    unsigned slots = signature->slots;
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC2; slot++)
        if (signature->operands[slot].type == DATA_MASK)
            slots &= ~(1u << slot);
    return statement->count == operand_count(statement, slots) || is_dual_encoding(encoding)
               ? slots
               : signature->slots;
}

static Problem bind_operands(const Statement *statement, unsigned slots, SlotSources *binding,
                             Inst *inst)
{
    const Written *next = statement->operands;
    bool has_sign_bits =
        inst->encoding != ENCODING_PLAIN || is_long_form(statement->format, inst->encoding);
    for (unsigned rest = statement->signature->slots; rest; rest &= rest - 1) {
        unsigned slot = trailing_zeros(rest);
        if (!(slots >> slot & 1)) {
            inst->operands[slot] = vcc_operand(statement->target);
            continue;
        }
        Written written = *next;
        binding->written[slot] = next++;
        if (written.modifiers & (OPERAND_NEG | OPERAND_ABS)) {
            if (statement->signature->rules & RULE_NEG_LO)
                return (Problem){"this instruction negates with neg_lo and neg_hi, and has no abs",
                                 slot};
            written = has_sign_bits ? written : fold_sign_modifiers(statement, &written, slot);
        }
        const char *message = bind_source(statement, &written, slot, inst);
        if (message)
            return (Problem){message, slot};
        if (next < statement->operands + statement->count && next->kind == WRITTEN_ATTRIBUTE) {
            inst->modifiers.attribute = next->value >> 2;
            inst->modifiers.channel = next++->value & 3;
        }
    }
    return (Problem){NULL, SLOT_COUNT};
}

static Problem try_encoding(const Statement *statement, Encoding encoding, SlotSources *binding,
                            Inst *inst)
{
    *inst = (Inst){.opcode = statement->opcode, .encoding = encoding};
    if (encoding >= ENCODING_VOPD3_X) {
        inst->encoding = encoding == ENCODING_VOPD3_X ? ENCODING_DUAL_X : ENCODING_DUAL_Y;
        inst->modifiers.flags = MODIFIER_VOPD3;
    }
    Problem problem = bind_operands(statement, written_slots(statement, encoding), binding, inst);
    if (!problem.message && target_has(statement->target, FEATURE_TRUE16))
        problem = check_halves(statement, binding, inst);
    if (!problem.message)
        problem.message = bind_modifiers(statement, inst);
    return problem.message ? problem : isa_check(statement->target, inst);
}

/* Of the encodings that the mnemonic allows, those that the modifiers ask for. */
static unsigned candidate_encodings(const Statement *statement)
{
    unsigned dpp16 = 1 << ENCODING_DPP | 1 << ENCODING_E64_DPP;
    unsigned dpp8 = 1 << ENCODING_DPP8 | 1 << ENCODING_E64_DPP8;
    if (has_option(statement, OPTION_DPP8))
        return statement->encodings & dpp8;
    if (has_option(statement, OPTION_DPP))
        return statement->encodings & dpp16;
    return statement->encodings &
           (statement->options & SDWA_OPTIONS ? 1u << ENCODING_SDWA : ~(dpp16 | dpp8));
}

/* Reports why the encoding does not do. */
static bool report_encoding(const Statement *statement, Encoding encoding, Inst *inst)
{
    SlotSources binding = {0};
    unsigned expected = operand_count(statement, written_slots(statement, encoding));
    if (statement->count != expected)
        return report_operand_count(statement, expected);
    return check_options(statement, options_of(statement, encoding)) &&
           report_problem(statement, &binding, try_encoding(statement, encoding, &binding, inst));
}

static bool report_no_candidate(const Statement *statement)
{
    const char *form = statement->options & SDWA_OPTIONS    ? "SDWA"
                       : has_option(statement, OPTION_DPP8) ? "DPP8"
                                                            : "DPP";
    if (!(statement->options & (SDWA_OPTIONS | OPTION_BIT(OPTION_DPP) | OPTION_BIT(OPTION_DPP8))))
        return asm_expected(statement->parser,
                            "a DPP control, such as quad_perm:[0,1,2,3] or row_shl:1");
    return asm_error(statement->parser, statement->modifier_place, "%.*s has no %s form on %s",
                     STR_ARGS(statement->mnemonic), form, statement->target->name);
}

static bool fits_encoding(const Statement *statement, Encoding encoding, SlotSources *binding,
                          Inst *inst)
{
    return !(statement->options && statement->options & ~options_of(statement, encoding)) &&
           statement->count == operand_count(statement, written_slots(statement, encoding)) &&
           !try_encoding(statement, encoding, binding, inst).message;
}

bool bind_vector(const Statement *statement, Inst *inst)
{
    unsigned candidates = candidate_encodings(statement);
    if (!candidates)
        return report_no_candidate(statement);
    for (unsigned rest = candidates; rest; rest &= rest - 1) {
        Encoding encoding = (Encoding)trailing_zeros(rest);
        SlotSources binding = {0};
        if (!fits_encoding(statement, encoding, &binding, inst))
            continue;
        for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++)
            if (inst->operands[slot].kind == OPERAND_LITERAL)
                warn_of_lost_bits(statement, binding.written[slot], slot);
        return true;
    }
    /* The last encoding is the most general, unless it is SDWA that nobody asked for. */
    unsigned others = candidates & ~(1u << ENCODING_SDWA);
    return report_encoding(statement, (Encoding)(bit_width(others ? others : candidates) - 1),
                           inst);
}

/* The second half is bound first, since checking the first takes it in. */
bool bind_dual(const Statement *x, const Statement *y, Inst out[2])
{
    SlotSources binding = {0};
    Encoding tried = ENCODING_PLAIN;
    for (Encoding first = ENCODING_DUAL_X; first <= ENCODING_VOPD3_X; first += 2) {
        if (!(x->encodings >> first & y->encodings >> (first + 1) & 1))
            continue;
        if (fits_encoding(y, first + 1, &binding, &out[1]) &&
            fits_encoding(x, first, &binding, out))
            return true;
        tried = first;
    }
    if (!tried)
        return asm_error(x->parser, x->mnemonic.data, "no VOPD encoding has both %.*s and %.*s",
                         STR_ARGS(x->mnemonic), STR_ARGS(y->mnemonic));
    return fits_encoding(y, tried + 1, &binding, &out[1]) ? report_encoding(x, tried, out)
                                                          : report_encoding(y, tried + 1, &out[1]);
}
