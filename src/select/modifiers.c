/* Folds negation, absolute values and the selection of a half or a byte into a source's modifiers.
 */
#include "select/emission.h"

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

/* A pack of halves that both come from one dword becomes that dword with op_sel bits. */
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

/* Likewise from anywhere in one aligned pair of dwords.  Failing that, a dword that is repeated is
 * read from its first place twice, so that it need not be copied to the second. */
static void fold_pair(Piece *piece)
{
    if (piece->value->op != IR_COLLECT || piece->size != 2)
        return;
    Piece low = resolve(dword(piece->value, piece->first)),
          high = resolve(dword(piece->value, piece->first + 1));
    if (low.value != high.value || low.first / 2 != high.first / 2 || !low.value->block ||
        (low.first | 1u) >= value_dwords(low.value)) {
        if (is_repeated_pair(piece->value))
            piece->modifiers &= ~OPERAND_OP_SEL_HI;
        return;
    }
    unsigned modifiers = (piece->modifiers & ~OPERAND_OP_SEL_HI) |
                         (low.first % 2 ? OPERAND_HIGH : 0) |
                         (high.first % 2 ? OPERAND_OP_SEL_HI : 0);
    *piece = (Piece){low.value, low.first & ~1u, 2, modifiers};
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
        gives_carry(emission) || (isa_format(alu->opcode) == FORMAT_VOPC && !has_scalars))
        return false;
    for (unsigned i = 0; i < alu->count; i++) {
        uint64_t bits;
        DataType type = source_facts(emission, i)->type;
        if (bank_of_piece(alu->sources[i]) == BANK_SGPR && !has_scalars)
            return false;
        if (is_constant_piece(alu->sources[i], &bits) &&
            isa_constant(target, type, isa_is_16_bit(type) ? bits & 0xffff : bits).kind !=
                OPERAND_INLINE)
            return false;
    }
    return true;
}

static bool fold_by_sdwa(Emission *emission, Piece *piece, SdwaSelect last_allowed)
{
    Piece field = *piece;
    if (!target_has(emission->selector->target, FEATURE_SDWA) || is_scalar(piece->value) ||
        !can_fold(emission->selector, piece->value) || !fold_field(&field) ||
        field.select > last_allowed || !suits_sdwa(emission))
        return false;
    *piece = field;
    emission->encoding = ENCODING_SDWA;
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

void fold_modifiers(Emission *emission, unsigned index)
{
    const OperandFacts *facts = source_facts(emission, index);
    Piece *piece = &emission->alu.sources[index];
    TypeId type = float_type_of(facts->type);
    if (type && (facts->accepts & ACCEPTS_NEG || emission->signature->rules & RULE_NEG_LO))
        fold_signs(piece, type, facts->accepts & ACCEPTS_ABS);
    if (facts->type == DATA_V2F32)
        fold_pair(piece);
    if (value_dwords(piece->value) != 1)
        return;
    if (facts->type == DATA_I32) {
        fold_by_sdwa(emission, piece, SELECT_WORD_1);
    } else if (isa_is_16_bit(facts->type)) {
        if (facts->type != DATA_I16 || !fold_by_sdwa(emission, piece, SELECT_BYTE_3))
            fold_half(emission, piece);
    } else if (isa_is_packed_16(facts->type) && emission->signature->rules & RULE_OP_SEL &&
               !(emission->signature->traits & TRAIT_DOT)) {
        fold_pack(piece);
    }
}
