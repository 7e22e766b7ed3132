/* Emits any ALU instruction, from what the ISA table says of its operands.
 *
 * It folds negation, absolute values and half or byte selection into modifiers, turns constants
 * into inline operands or a literal, and copies whatever the constant bus cannot carry.  No rule
 * elsewhere needs to know about any of that.
 */
#include "select/selector.h"

typedef struct {
    Selector *selector;
    const Signature *signature;
    Alu alu;
    Encoding encoding;
    unsigned bus_left;
    bool allows_literal;
    Operand operands[MOST_SOURCES];
} Emission;

static bool is_16_bit(DataType type)
{
    return type == DATA_I16 || type == DATA_F16 || type == DATA_BF16;
}

static bool is_packed_16(DataType type)
{
    return type == DATA_V2I16 || type == DATA_V2F16 || type == DATA_V2BF16;
}

static IrValue *without_mask(IrValue *value, uint64_t needed)
{
    uint64_t mask;
    while (value->type == TYPE_I32 && has_constant(value, IR_AND, &mask) &&
           (mask & needed) == needed)
        value = value->operands[0];
    return value;
}

Piece half_of(IrValue *value, bool *is_high)
{
    uint64_t shift;
    value = without_mask(value, 0xffff);
    *is_high = value->type == TYPE_I32 && has_constant(value, IR_LSHR, &shift) && shift == 16;
    return dword(*is_high ? value->operands[0] : value, 0);
}

static TypeId float_type_of(DataType type)
{
    static const TypeId types[DATA_IMMEDIATE + 1] = {[DATA_F16] = TYPE_F16,
                                                     [DATA_F32] = TYPE_F32,
                                                     [DATA_F64] = TYPE_F64,
                                                     [DATA_V2F16] = TYPE_V2F16,
                                                     [DATA_V2F32] = TYPE_V2F32};
    return types[type];
}

void fold_signs(Piece *piece, TypeId type, bool allows_abs)
{
    bool is_packed = type == TYPE_V2F16 || type == TYPE_V2F32;
    while (piece->value->type == type && piece->size == type_dwords(type)) {
        if (piece->value->op == IR_FABS && allows_abs && !is_packed)
            piece->modifiers |= OPERAND_ABS;
        else if (piece->value->op != IR_FNEG)
            return;
        else if (!(piece->modifiers & OPERAND_ABS))
            piece->modifiers ^= is_packed ? OPERAND_NEG | OPERAND_NEG_HI : OPERAND_NEG;
        piece->value = piece->value->operands[0];
    }
}

/* Both halves may come from anywhere in one dword. */
static void fold_pack(Piece *piece)
{
    if (piece->value->op != IR_PACK)
        return;
    bool low_is_high, high_is_high;
    Piece low = resolve(half_of(piece->value->operands[0], &low_is_high));
    Piece high = resolve(half_of(piece->value->operands[1], &high_is_high));
    if (low.value != high.value || low.first != high.first)
        return;
    low.modifiers = (piece->modifiers & ~OPERAND_OP_SEL_HI) | (low_is_high ? OPERAND_HIGH : 0) |
                    (high_is_high ? OPERAND_OP_SEL_HI : 0);
    *piece = low;
}

/* The byte or word of a dword that a value is, zero- or sign-extended. */
static bool fold_field(Piece *piece)
{
    IrValue *value = piece->value;
    uint64_t offset = 0, constant;
    unsigned width;
    if (value->type != TYPE_I32)
        return false;
    if (has_constant(value, IR_SIGNED_FIELD, &offset))
        width = (unsigned)value->operands[2]->bits;
    else if (has_constant(value, IR_LSHR, &offset) || has_constant(value, IR_ASHR, &offset))
        width = 32 - (unsigned)offset;
    else if (has_constant(value, IR_AND, &constant) && is_power_of_two(constant + 1))
        width = bit_width(constant);
    else
        return false;
    IrValue *from = value->operands[0];
    if (value->op == IR_AND && from->type == TYPE_I32 && has_constant(from, IR_LSHR, &offset))
        from = from->operands[0];
    if ((width != 8 && width != 16) || offset % width || offset + width > 32)
        return false;
    piece->value = from;
    piece->select = width == 8 ? SELECT_BYTE_0 + offset / 8 : SELECT_WORD_0 + offset / 16;
    piece->modifiers |= value->op == IR_SIGNED_FIELD || value->op == IR_ASHR ? OPERAND_SEXT : 0;
    return true;
}

static bool suits_sdwa(const Emission *emission)
{
    const Target *target = emission->selector->target;
    const Alu *alu = &emission->alu;
    bool has_scalars = target_has(target, FEATURE_SDWA_SCALAR);
    if (!isa_has_encoding(target, alu->opcode, ENCODING_SDWA) || alu->carry.kind ||
        emission->signature->operands[SLOT_DST2].type ||
        (isa_format(alu->opcode) == FORMAT_VOPC && !has_scalars))
        return false;
    for (unsigned i = 0; i < alu->count; i++) {
        uint64_t bits;
        DataType type = emission->signature->operands[SLOT_SRC0 + i].type;
        if (bank_of_piece(alu->sources[i]) == BANK_SGPR && !has_scalars)
            return false;
        if (is_constant_piece(alu->sources[i], &bits) &&
            isa_constant(target, type, is_16_bit(type) ? bits & 0xffff : bits).kind !=
                OPERAND_INLINE)
            return false;
    }
    return true;
}

static void fold_half(Emission *emission, Piece *piece)
{
    const Target *target = emission->selector->target;
    bool is_high;
    Piece half = half_of(piece->value, &is_high);
    bool has_op_sel =
        emission->signature->rules & RULE_OP_SEL || target_has(target, FEATURE_REAL_TRUE16);
    if (!is_high) {
        piece->value = half.value;
    } else if (bank_of_piece(half) == BANK_VGPR && has_op_sel) {
        piece->value = half.value;
        piece->modifiers |= OPERAND_HIGH;
    } else if (bank_of_piece(half) == BANK_VGPR && suits_sdwa(emission)) {
        piece->value = half.value;
        piece->select = SELECT_WORD_1;
        emission->encoding = ENCODING_SDWA;
    }
}

static void fold_modifiers(Emission *emission, unsigned index)
{
    const OperandFacts *facts = &emission->signature->operands[SLOT_SRC0 + index];
    Piece *piece = &emission->alu.sources[index];
    TypeId type = float_type_of(facts->type);
    if (type && (facts->accepts & ACCEPTS_NEG || emission->signature->rules & RULE_NEG_LO))
        fold_signs(piece, type, facts->accepts & ACCEPTS_ABS);
    if (value_dwords(piece->value) != 1)
        return;
    if (is_16_bit(facts->type)) {
        fold_half(emission, piece);
    } else if (is_packed_16(facts->type) && emission->signature->rules & RULE_OP_SEL &&
               !(emission->signature->traits & TRAIT_DOT)) {
        fold_pack(piece);
    } else if (facts->type == DATA_I32 && target_has(emission->selector->target, FEATURE_SDWA) &&
               !is_scalar(piece->value) && can_fold(emission->selector, piece->value)) {
        Piece field = *piece;
        if (fold_field(&field) && suits_sdwa(emission)) {
            *piece = field;
            emission->encoding = ENCODING_SDWA;
        }
    }
}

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

/* A pair of equal halves is the low half twice, which more often is an inline constant. */
static Operand constant_operand(const Emission *emission, const OperandFacts *facts, Piece *piece,
                                uint64_t bits)
{
    const Target *target = emission->selector->target;
    unsigned half = facts->type == DATA_V2F32 ? 32 : 16;
    if (piece->modifiers & OPERAND_OP_SEL_HI && (is_packed_16(facts->type) || half == 32) &&
        !(emission->signature->traits & TRAIT_DOT) && bits >> half == (bits & low_mask(half))) {
        Operand low = isa_constant(target, half == 32 ? DATA_F32 : facts->type, bits >> half);
        if (low.kind == OPERAND_INLINE) {
            piece->modifiers &= ~OPERAND_OP_SEL_HI;
            return low;
        }
    }
    if (facts->type == DATA_V2F32 || facts->type == DATA_TUPLE || piece->size > 2)
        return (Operand){0};
    if (facts->type == DATA_MASK)
        return mir_constant(target, (uint32_t)bits);
    Operand constant =
        isa_constant(target, facts->type, is_16_bit(facts->type) ? bits & 0xffff : bits);
    /* Whether a 64-bit integer's literal is sign-extended differs between instructions. */
    return constant.kind == OPERAND_LITERAL && facts->type == DATA_I64 && bits > INT32_MAX
               ? (Operand){0}
               : constant;
}

static Operand source_operand(Emission *emission, unsigned index)
{
    Selector *s = emission->selector;
    const OperandFacts *facts = &emission->signature->operands[SLOT_SRC0 + index];
    Piece *piece = &emission->alu.sources[index];
    uint64_t bits;
    if (is_constant_piece(*piece, &bits)) {
        Operand constant = constant_operand(emission, facts, piece, bits);
        if (constant.kind == OPERAND_INLINE ? facts->accepts & ACCEPTS_INLINE
                                            : constant.kind && takes_bus(emission, index, constant))
            return constant;
    }
    if (!(facts->accepts & ACCEPTS_VGPR))
        return in_bank(s, *piece, BANK_SGPR);
    if (bank_of_piece(*piece) == BANK_SGPR && facts->accepts & ACCEPTS_SGPR && piece->size <= 2) {
        Operand scalar = in_bank(s, *piece, BANK_SGPR);
        if (takes_bus(emission, index, scalar))
            return scalar;
    }
    return in_bank(s, *piece, BANK_VGPR);
}

/* Before GFX10 only the short encoding holds a literal: first, and beside a VGPR. */
static bool arrange_short_literal(Emission *emission)
{
    const Target *target = emission->selector->target;
    Alu *alu = &emission->alu;
    Format format = isa_format_on(target, alu->opcode);
    uint64_t bits;
    if ((format != FORMAT_VOP1 && format != FORMAT_VOP2) || alu->carry.kind || alu->clamps ||
        emission->signature->operands[SLOT_DST2].type || alu->sources[0].modifiers ||
        alu->sources[1].modifiers)
        return false;
    unsigned at = alu->count == 2 && is_constant_piece(alu->sources[1], &bits);
    Opcode opcode = at ? isa_commuted(alu->opcode) : alu->opcode;
    if (!is_constant_piece(alu->sources[at], &bits) || !opcode || !isa_has_opcode(target, opcode) ||
        (alu->count == 2 && bank_of_piece(alu->sources[!at]) != BANK_VGPR) ||
        constant_operand(emission, &emission->signature->operands[SLOT_SRC0 + at],
                         &alu->sources[at], bits)
                .kind != OPERAND_LITERAL)
        return false;
    SWAP(Piece, alu->sources[0], alu->sources[at]);
    alu->opcode = opcode;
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
    if (emission->encoding == ENCODING_SDWA)
        return;
    bool is_short = !target_has(target, FEATURE_VOP3_LITERAL) && arrange_short_literal(emission);
    emission->allows_literal = is_short || target_has(target, FEATURE_VOP3_LITERAL);
    if (!is_short && isa_has_encoding(target, alu->opcode, ENCODING_E64))
        emission->encoding = ENCODING_E64;
}

static void add_results(Selector *s, MirInst *inst, const Signature *signature, const Alu *alu)
{
    if (alu->result.kind)
        mir_add_result(inst, SLOT_DST, alu->result)->flags =
            signature->rules & RULE_EARLY_CLOBBER ? MIR_EARLY : 0;
    if (signature->operands[SLOT_DST2].type) {
        bool is_discarded =
            !alu->second_result.kind && target_has(s->target, FEATURE_NULL_REGISTER);
        Operand carry = alu->second_result.kind ? alu->second_result
                        : is_discarded ? operand_register(REG_NULL, s->target->wave_size / 32)
                                       : mir_new_mask(s->func);
        mir_add_result(inst, SLOT_DST2, carry);
        if (!is_discarded)
            s->func->registers.data[carry.value].prefers_vcc =
                alu->second_result.kind || isa_format_on(s->target, alu->opcode) == FORMAT_VOP2;
    }
    if (isa_format(alu->opcode) == FORMAT_VOPC)
        s->func->registers.data[alu->result.value].prefers_vcc = true;
    /* On GFX11 the result is forwarded wrongly if it overlaps a source. */
    if (s->target->generation == GFX11 &&
        (alu->opcode == OP_V_MAD_U64_U32 || alu->opcode == OP_V_MAD_I64_I32))
        inst->operands[0].flags |= MIR_EARLY;
}

static bool has_accumulating_form(Opcode opcode)
{
    return opcode == OP_V_FMA_F32 || opcode == OP_V_FMA_F16 || opcode == OP_V_FMA_F64 ||
           opcode == OP_V_MAD_F32;
}

MirInst *prepare_alu(Selector *s, Alu alu)
{
    if (!isa_has_opcode(s->target, alu.opcode)) /* GFX8 adds and subtracts only with a carry. */
        alu.opcode = alu.opcode == OP_V_ADD_NC_U32   ? OP_V_ADD_CO_U32
                     : alu.opcode == OP_V_SUB_NC_U32 ? OP_V_SUB_CO_U32
                                                     : alu.opcode;
    Emission emission = {
        s, isa_signature(s->target, alu.opcode), alu, ENCODING_PLAIN, MOST_SOURCES, true, {{0}}};
    if (isa_format(alu.opcode) >= FORMAT_VOP1)
        plan_vector(&emission);

    MirInst *inst = mir_new_inst(
        s->func, emission.alu.opcode,
        alu.count + 1 + (emission.signature->operands[SLOT_DST2].type != 0) + (alu.carry.kind != 0),
        s->location);
    inst->encoding = emission.encoding;
    inst->modifiers.flags = alu.clamps ? MODIFIER_CLAMP : 0;
    add_results(s, inst, emission.signature, &emission.alu);
    for (unsigned i = 0; i < alu.count; i++) {
        const Piece *piece = &emission.alu.sources[i];
        bool is_tied = i == 2 && emission.signature->traits & TRAIT_ACCUMULATES;
        Operand operand = emission.operands[i] =
            is_tied ? in_bank(s, *piece, mir_bank(s->func, alu.result))
                    : source_operand(&emission, i);
        operand.modifiers = piece->modifiers;
        operand.select = piece->select;
        mir_add_source(inst, is_tied ? SLOT_IMPLICIT : SLOT_SRC0 + i, operand)->flags =
            is_tied                                       ? MIR_TIED
            : i == 2 && has_accumulating_form(alu.opcode) ? MIR_ACCUMULATOR
                                                          : 0;
    }
    if (emission.signature->traits & TRAIT_READS_VCC &&
        !emission.signature->operands[SLOT_SRC0 + alu.count].type)
        *mir_add_source(inst, SLOT_IMPLICIT, alu.carry) =
            (MirOperand){alu.carry, SLOT_IMPLICIT, MIR_FIXED, REG_VCC, 0};
    else if (alu.carry.kind)
        mir_add_source(inst, SLOT_SRC0 + alu.count, alu.carry);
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
