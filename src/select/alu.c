/* Emits any ALU instruction, from what the ISA table says of its operands.
 *
 * It folds modifiers, turns constants into inline operands or a literal, and copies whatever the
 * constant bus cannot carry.  No rule elsewhere needs to know about any of that.
 */
#include "select/emission.h"

/* An earlier source that is the same register or literal has already paid for the bus. */
static bool takes_bus(Emission *emission, unsigned index, Operand operand)
{
    for (unsigned i = 0; i < index; i++) {
        const Operand *earlier = &emission->operands[i];
        if (earlier->kind == operand.kind && earlier->value == operand.value &&
            earlier->size == operand.size)
            return true;
    }
    if (emission->bus_left == 0 || (operand.kind == OPERAND_LITERAL && !emission->allows_literal))
        return false;
    emission->bus_left--;
    emission->allows_literal &= operand.kind != OPERAND_LITERAL;
    return true;
}

/* The constant as an inline operand or a literal, or OPERAND_NONE.  A packed constant with equal
 * halves is read as its low half twice, which is more often an inline constant. */
static Operand constant_operand(const Emission *emission, const OperandFacts *facts, Piece *piece,
                                uint64_t bits)
{
    const Target *target = emission->selector->target;
    unsigned half = facts->type == DATA_V2F32 ? 32 : 16;
    if (piece->modifiers & OPERAND_OP_SEL_HI && (isa_is_packed_16(facts->type) || half == 32) &&
        !(emission->signature->traits & TRAIT_DOT) && bits >> half == (bits & low_mask(half))) {
        Operand low = isa_constant(target, half == 32 ? DATA_F32 : facts->type, bits >> half);
        if (low.kind == OPERAND_INLINE) {
            piece->modifiers &= ~OPERAND_OP_SEL_HI;
            return low;
        }
    }
    if (facts->type == DATA_V2F32 || facts->type == DATA_TUPLE || piece->size > 2)
        return (Operand){0};
    /* What a constant means to a mixed-precision instruction depends on op_sel_hi. */
    if (emission->signature->rules & RULE_MIX && bits)
        return (Operand){0};
    if (facts->type == DATA_MASK)
        return mir_constant(target, (uint32_t)bits);
    Operand constant =
        isa_constant(target, facts->type, isa_is_16_bit(facts->type) ? bits & 0xffff : bits);
    /* Whether a 64-bit integer's literal is sign-extended differs between instructions. */
    return constant.kind == OPERAND_LITERAL && facts->type == DATA_I64 && bits > INT32_MAX
               ? (Operand){0}
               : constant;
}

/* A constant of 64 bits that only a literal of 64 bits can hold. */
static bool is_wide_constant(const Emission *emission, unsigned index, uint64_t *bits)
{
    DataType type = source_facts(emission, index)->type;
    Piece piece = emission->alu.sources[index];
    return (type == DATA_I64 || type == DATA_F64) && !piece.modifiers &&
           is_constant_piece(piece, bits) &&
           !isa_constant(emission->selector->target, type, *bits).kind;
}

static Operand source_operand(Emission *emission, unsigned index)
{
    Selector *s = emission->selector;
    const OperandFacts *facts = source_facts(emission, index);
    Piece *piece = &emission->alu.sources[index];
    uint64_t bits;
    if (index == 0 && (is_dpp16(emission->encoding) || is_dpp8(emission->encoding)))
        return in_bank(s, *piece, BANK_VGPR);
    if (emission->allows_wide_literal && emission->allows_literal &&
        source_facts(emission, index)->accepts & ACCEPTS_LITERAL &&
        is_wide_constant(emission, index, &bits)) {
        emission->allows_literal = false;
        emission->modifiers.literal_high = (uint32_t)(bits >> 32);
        return (Operand){.kind = OPERAND_WIDE_LITERAL, .value = (uint32_t)bits};
    }
    if (is_constant_piece(*piece, &bits)) {
        Operand constant = constant_operand(emission, facts, piece, bits);
        if (constant.kind == OPERAND_INLINE ? facts->accepts & ACCEPTS_INLINE
                                            : constant.kind && takes_bus(emission, index, constant))
            return constant;
    }
    if (!(facts->accepts & ACCEPTS_VGPR))
        return in_bank(s, *piece, BANK_SGPR);
    bool needs_second_sgpr =
        facts->type == DATA_V2F32 && piece->modifiers & (OPERAND_HIGH | OPERAND_OP_SEL_HI);
    if (bank_of_piece(*piece) == BANK_SGPR && facts->accepts & ACCEPTS_SGPR && piece->size <= 2 &&
        !(needs_second_sgpr && target_has(s->target, FEATURE_PACKED_F32_READS_ONE_SGPR))) {
        Operand scalar = in_bank(s, *piece, BANK_SGPR);
        if (takes_bus(emission, index, scalar))
            return scalar;
    }
    return in_bank(s, *piece, BANK_VGPR);
}

static bool has_short_encoding(const Emission *emission)
{
    const Alu *alu = &emission->alu;
    Format format = isa_format_on(emission->selector->target, alu->opcode);
    bool has_modifiers = alu->clamps || alu->sources[0].modifiers || alu->sources[1].modifiers;
    return (format == FORMAT_VOP1 || format == FORMAT_VOP2) && !has_modifiers && !alu->carry.kind &&
           !gives_carry(emission);
}

static bool is_literal(Emission *emission, unsigned index)
{
    Piece *piece = &emission->alu.sources[index];
    uint64_t bits;
    return is_constant_piece(*piece, &bits) &&
           constant_operand(emission, source_facts(emission, index), piece, bits).kind ==
               OPERAND_LITERAL;
}

/* Before GFX10 only the short encoding holds a literal: first, and beside a VGPR. */
static bool arrange_short_literal(Emission *emission)
{
    Alu *alu = &emission->alu;
    if (!has_short_encoding(emission))
        return false;
    unsigned at = alu->count == 2 && is_literal(emission, 1);
    Opcode opcode = at ? isa_commuted(alu->opcode) : alu->opcode;
    bool is_beside_vgpr = alu->count == 1 || bank_of_piece(alu->sources[!at]) == BANK_VGPR;
    if (!is_literal(emission, at) || !is_beside_vgpr || !opcode ||
        !isa_has_opcode(emission->selector->target, opcode))
        return false;
    SWAP(Piece, alu->sources[0], alu->sources[at]);
    alu->opcode = opcode;
    return true;
}

/* Before GFX10 a multiply-add takes a literal only by an opcode of its own, beside two VGPRs. */
static bool arrange_literal_multiply_add(Emission *emission)
{
    enum { FACTOR = 1, ADDEND = 2 };
    const Target *target = emission->selector->target;
    Alu alu = emission->alu;
    if ((alu.opcode != OP_V_FMA_F32 && alu.opcode != OP_V_MAD_F32) || alu.clamps)
        return false;
    bool adds_literal = !is_literal(emission, 0) && !is_literal(emission, FACTOR);
    if (adds_literal && !is_literal(emission, ADDEND))
        return false;
    if (is_literal(emission, 0))
        SWAP(Piece, alu.sources[0], alu.sources[FACTOR]);
    /* A second literal needs a register in any case. */
    uint64_t factor, addend;
    bool has_two = is_constant_piece(alu.sources[FACTOR], &factor) &&
                   is_constant_piece(alu.sources[ADDEND], &addend) &&
                   is_literal(emission, ADDEND) && (uint32_t)factor != (uint32_t)addend;
    if (alu.sources[0].modifiers || alu.sources[FACTOR].modifiers ||
        alu.sources[ADDEND].modifiers || bank_of_piece(alu.sources[0]) != BANK_VGPR ||
        (bank_of_piece(alu.sources[adds_literal ? FACTOR : ADDEND]) != BANK_VGPR &&
         (adds_literal || !has_two)))
        return false;
    if (alu.opcode == OP_V_FMA_F32)
        alu.opcode = adds_literal ? OP_V_FMAAK_F32 : OP_V_FMAMK_F32;
    else
        alu.opcode = adds_literal ? OP_V_MADAK_F32 : OP_V_MADMK_F32;
    if (!isa_has_opcode(target, alu.opcode))
        return false;
    emission->alu = alu;
    emission->signature = isa_signature(target, alu.opcode);
    return true;
}

/* Only a short encoding holds a literal of 64 bits, and its other sources are then VGPRs. */
static bool arrange_wide_literal(Emission *emission)
{
    enum { ADDEND = 2 };
    const Target *target = emission->selector->target;
    Alu alu = emission->alu;
    unsigned at = alu.count;
    uint64_t bits;
    for (unsigned i = 0; i < alu.count; i++) {
        if (at == alu.count && is_wide_constant(emission, i, &bits))
            at = i;
        else if (alu.sources[i].modifiers || bank_of_piece(alu.sources[i]) != BANK_VGPR)
            return false;
    }
    bool is_fma = alu.opcode == OP_V_FMA_F64 && !alu.clamps;
    if (at == alu.count || !(is_fma || has_short_encoding(emission)))
        return false;
    if (is_fma ? at == 0 : at == 1)
        SWAP(Piece, alu.sources[0], alu.sources[1]);
    if (is_fma)
        alu.opcode = at == ADDEND ? OP_V_FMAAK_F64 : OP_V_FMAMK_F64;
    else if (at == 1)
        alu.opcode = isa_commuted(alu.opcode);
    if (!alu.opcode)
        return false;
    emission->alu = alu;
    emission->signature = isa_signature(target, alu.opcode);
    return true;
}

static void plan_vector(Emission *emission)
{
    const Target *target = emission->selector->target;
    Alu *alu = &emission->alu;
    for (unsigned i = 0; i < alu->count && !alu->is_raw; i++) {
        if (isa_format(alu->opcode) == FORMAT_VOP3P)
            alu->sources[i].modifiers |= OPERAND_OP_SEL_HI;
        fold_modifiers(emission, i);
    }
    emission->bus_left =
        (emission->signature->rules & RULE_ONE_SCALAR ? 1 : target->constant_bus_limit) -
        (alu->carry.kind != OPERAND_NONE);
    if (emission->encoding == ENCODING_SDWA ||
        (emission->selector->has_dpp_moves && fold_dpp(emission)))
        return;
    emission->allows_wide_literal =
        target_has(target, FEATURE_WIDE_LITERALS) && arrange_wide_literal(emission);
    if (emission->allows_wide_literal)
        return;
    bool is_short = !target_has(target, FEATURE_VOP3_LITERAL) &&
                    (arrange_short_literal(emission) || arrange_literal_multiply_add(emission));
    emission->allows_literal = is_short || target_has(target, FEATURE_VOP3_LITERAL);
    if (!is_short && isa_has_encoding(target, alu->opcode, ENCODING_E64))
        emission->encoding = ENCODING_E64;
}

/* On GFX11.0 the result of a 64-bit multiply-add is forwarded wrongly if it overlaps a source. */
static bool is_written_early(const Emission *emission)
{
    Opcode opcode = emission->alu.opcode;
    bool is_wide_multiply = opcode == OP_V_MAD_U64_U32 || opcode == OP_V_MAD_I64_I32;
    return emission->signature->rules & RULE_EARLY_CLOBBER ||
           (is_wide_multiply && target_has(emission->selector->target, FEATURE_MAD_FORWARDING_BUG));
}

static Operand carry_out(const Emission *emission)
{
    const Selector *s = emission->selector;
    Operand carry = emission->alu.second_result;
    bool is_wanted = carry.kind != OPERAND_NONE;
    if (!is_wanted && target_has(s->target, FEATURE_NULL_REGISTER))
        return operand_register(REG_NULL, s->target->wave_size / 32);
    if (!is_wanted)
        carry = mir_new_mask(s->func);
    bool can_be_short = isa_format_on(s->target, emission->alu.opcode) == FORMAT_VOP2;
    s->func->registers.data[carry.value].prefers_vcc = is_wanted || can_be_short;
    return carry;
}

static void add_results(const Emission *emission, MirInst *inst)
{
    Operand result = emission->alu.result;
    if (result.kind)
        mir_add_result(inst, SLOT_DST, result)->flags = is_written_early(emission) ? MIR_EARLY : 0;
    if (gives_carry(emission)) {
        MirOperand *carry = mir_add_result(inst, SLOT_DST2, carry_out(emission));
        if (emission->encoding == ENCODING_DPP) { /* DPP has no field for the carry. */
            carry->flags = MIR_FIXED;
            carry->reg = REG_VCC;
        }
    }
    if (isa_format(inst->opcode) == FORMAT_VOPC)
        emission->selector->func->registers.data[result.value].prefers_vcc = true;
}

static bool has_accumulating_form(Opcode opcode)
{
    return opcode == OP_V_FMA_F32 || opcode == OP_V_FMA_F16 || opcode == OP_V_FMA_F64 ||
           opcode == OP_V_MAD_F32 || opcode == OP_V_DOT4_I32_I8 || opcode == OP_V_DOT2_F32_F16;
}

static void add_source(Emission *emission, MirInst *inst, unsigned index)
{
    enum { ADDEND = 2 };
    Selector *s = emission->selector;
    const Piece *piece = &emission->alu.sources[index];
    if (index == ADDEND && emission->signature->traits & TRAIT_ACCUMULATES &&
        !(emission->signature->rules & RULE_MIX)) {
        Operand addend = in_bank(s, *piece, mir_bank(s->func, emission->alu.result));
        mir_add_source(inst, SLOT_IMPLICIT, addend)->flags = MIR_TIED;
        return;
    }
    emission->operands[index] = source_operand(emission, index);
    MirOperand *source = mir_add_source(inst, SLOT_SRC0 + index, emission->operands[index]);
    source->operand.modifiers = piece->modifiers;
    source->operand.select = piece->select;
    if (index == ADDEND && has_accumulating_form(inst->opcode))
        source->flags = MIR_ACCUMULATOR;
}

/* v_div_fmas has no field for its mask. */
static void add_carry_in(const Emission *emission, MirInst *inst)
{
    const Alu *alu = &emission->alu;
    MirOperand *carry = mir_add_source(inst, SLOT_SRC0 + alu->count, alu->carry);
    if (source_facts(emission, alu->count)->type == DATA_NONE) {
        carry->slot = SLOT_IMPLICIT;
        carry->flags = MIR_FIXED;
        carry->reg = REG_VCC;
    }
}

/* Before GFX9, add and subtract always write a carry.  Before GFX8, 64-bit shifts take the value
 * first and the amount second. */
static void use_older_opcode(Alu *alu)
{
    static const struct {
        uint16_t opcode, older;
        bool swaps;
    } rows[] = {
        {OP_V_ADD_NC_U32, OP_V_ADD_CO_U32},      {OP_V_SUB_NC_U32, OP_V_SUB_CO_U32},
        {OP_V_LSHLREV_B64, OP_V_LSHL_B64, true}, {OP_V_LSHRREV_B64, OP_V_LSHR_B64, true},
        {OP_V_ASHRREV_I64, OP_V_ASHR_I64, true},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].opcode != alu->opcode)
            continue;
        alu->opcode = rows[i].older;
        if (rows[i].swaps)
            SWAP(Piece, alu->sources[0], alu->sources[1]);
        return;
    }
}

static void drop_unused_carry(const Target *target, Alu *alu)
{
    Opcode opcode = alu->opcode == OP_V_MAD_U64_U32 ? OP_V_MAD_NC_U64_U32 : OP_V_MAD_NC_I64_I32;
    if (!alu->second_result.kind && isa_has_opcode(target, opcode))
        alu->opcode = opcode;
}

MirInst *prepare_alu(Selector *s, Alu alu)
{
    Emission emission = {
        .selector = s, .alu = alu, .bus_left = MOST_SOURCES, .allows_literal = true};
    if (!isa_variant(s->target, alu.opcode)->opcode)
        use_older_opcode(&emission.alu);
    else if (alu.opcode == OP_V_MAD_U64_U32 || alu.opcode == OP_V_MAD_I64_I32)
        drop_unused_carry(s->target, &emission.alu);
    emission.signature = isa_signature(s->target, emission.alu.opcode);
    if (!opcode_in(alu.opcode, FORMATS_SCALAR))
        plan_vector(&emission);
    else
        emission.allows_wide_literal = target_has(s->target, FEATURE_WIDE_LITERALS);

    unsigned operand_count = 1 + gives_carry(&emission) + alu.count +
                             (alu.carry.kind != OPERAND_NONE) + (emission.alu.kept.value != NULL);
    MirInst *inst = mir_new_inst(s->func, emission.alu.opcode, operand_count, s->location);
    inst->encoding = emission.encoding;
    add_results(&emission, inst);
    for (unsigned i = 0; i < alu.count; i++)
        add_source(&emission, inst, i);
    inst->modifiers = emission.modifiers;
    inst->modifiers.flags |= alu.clamps ? MODIFIER_CLAMP : 0;
    if (alu.carry.kind)
        add_carry_in(&emission, inst);
    if (emission.alu.kept.value)
        mir_add_source(inst, SLOT_IMPLICIT, in_bank(s, emission.alu.kept, BANK_VGPR))->flags =
            MIR_TIED;
    return inst;
}

MirInst *emit_alu(Selector *s, Alu alu)
{
    return emit(s, prepare_alu(s, alu));
}

bool fits_constant_bus(const Selector *s, unsigned count, IrValue *const *values)
{
    unsigned scalars = 0, literals = 0;
    for (unsigned i = 0; i < count; i++) {
        if (!is_scalar(values[i]) || (i && values[i] == values[i - 1]))
            continue;
        bool is_constant_value = values[i]->op == IR_CONST;
        bool is_inline = is_constant_value &&
                         mir_constant(s->target, (uint32_t)values[i]->bits).kind == OPERAND_INLINE;
        scalars += !is_inline;
        literals += is_constant_value && !is_inline;
    }
    return scalars <= s->target->constant_bus_limit && literals <= 1;
}
