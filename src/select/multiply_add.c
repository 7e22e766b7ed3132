/* Selects floating-point multiply-adds: those that contraction makes, and the mixed-precision ones,
 * which also do the conversions from and to f16 around them.
 */
#include "select/selector.h"

enum { F32_ONE = 0x3f800000 };

/* v_mad_f32 rounds its product, so it needs no permission, but it flushes denormals. */
static bool can_use_mad(const Selector *s, const IrValue *value)
{
    return value->type == TYPE_F32 && flushes_f32_results(s->legal->mode) &&
           isa_has_opcode(s->target, OP_V_MAD_F32);
}

/* The opcode that fuses the product into the sum, or OP_INVALID.  A product with other uses is
 * fused too, if it is in the same block: that shortens the dependence chain, and the product dies
 * if all its uses are fused. */
static Opcode contracted_opcode(const Selector *s, const IrValue *sum, const IrValue *product)
{
    if (product->op != IR_FMUL || product->type != sum->type || product->bank != sum->bank ||
        !(can_fold(s, product) || (product->block == sum->block && !is_scalar(sum))))
        return OP_INVALID;
    if (can_use_mad(s, sum))
        return OP_V_MAD_F32;
    if (!(sum->flags & product->flags & IR_CONTRACT) ||
        (sum->type == TYPE_F32 && !target_has(s->target, FEATURE_FAST_FMA_F32)))
        return OP_INVALID;
    return vector_opcode(&(IrValue){.op = IR_FMA, .type = sum->type});
}

static bool contract_side(const Selector *s, IrValue *sum, unsigned side, bool is_shared, Alu *alu)
{
    IrValue *product = sum->operands[side];
    bool is_negated = product->op == IR_FNEG && product->type == sum->type && !is_scalar(sum);
    bool has_one_use = can_fold(s, product);
    if (is_negated)
        product = product->operands[0];
    Opcode opcode = contracted_opcode(s, sum, product);
    if (!opcode || !(is_shared || (has_one_use && can_fold(s, product))))
        return false;
    *alu = (Alu){opcode, PIECES(whole(s, product->operands[0]), whole(s, product->operands[1]),
                                whole(s, sum->operands[!side]))};
    if (is_negated)
        alu->sources[0].modifiers = sum->type == TYPE_V2F16 || sum->type == TYPE_V2F32
                                        ? OPERAND_NEG | OPERAND_NEG_HI
                                        : OPERAND_NEG;
    return true;
}

/* Fills in all but the result.  Of two products, one with no other use is taken. */
static bool as_multiply_add(const Selector *s, IrValue *value, Alu *alu)
{
    IrValue *const *operands = value->operands;
    if (value->op == IR_FMA || (is_machine_op(value, OP_V_MAD_F32) && !(value->flags & IR_CLAMP))) {
        *alu = (Alu){vector_opcode(value),
                     PIECES(whole(s, operands[0]), whole(s, operands[1]), whole(s, operands[2]))};
        return true;
    }
    if (value->op != IR_FADD || s->legal->mode.changes ||
        !(value->flags & IR_CONTRACT || can_use_mad(s, value)))
        return false;
    for (unsigned i = 0; i < 4; i++) {
        if (contract_side(s, value, i % 2, i / 2, alu))
            return true;
    }
    return false;
}

/* Exactly: x * y is x * y + -0, and x + y is x * 1 + y. */
static bool pad_to_multiply_add(Selector *s, IrValue *value, Alu *alu)
{
    if (value->op != IR_FMUL && value->op != IR_FADD)
        return false;
    Piece x = dword(value->operands[0], 0), y = dword(value->operands[1], 0);
    Piece padding = dword(select_constant(s, value->op == IR_FADD ? F32_ONE : 0), 0);
    Opcode opcode = can_use_mad(s, value) && isa_has_opcode(s->target, OP_V_MAD_MIX_F32)
                        ? OP_V_MAD_F32
                        : OP_V_FMA_F32;
    *alu = (Alu){opcode, PIECES(x, padding, y)};
    if (value->op == IR_FMUL) {
        padding.modifiers = OPERAND_NEG;
        *alu = (Alu){opcode, PIECES(x, y, padding)};
    }
    return true;
}

/* OP_INVALID if the target has none. */
static Opcode mixed_opcode(const Selector *s, const Alu *alu, Filling half)
{
    static const uint16_t opcodes[2][3] = {
        {OP_V_MAD_MIX_F32, OP_V_MAD_MIXLO_F16, OP_V_MAD_MIXHI_F16},
        {OP_V_FMA_MIX_F32, OP_V_FMA_MIXLO_F16, OP_V_FMA_MIXHI_F16}};
    Opcode opcode = opcodes[alu->opcode == OP_V_FMA_F32][half];
    return isa_has_opcode(s->target, opcode) && !s->legal->mode.changes ? opcode : OP_INVALID;
}

/* The conversion from f16 that a source is, but for its sign; or NULL. */
static IrValue *widening_in(Piece piece)
{
    fold_signs(&piece, TYPE_F32, true);
    bool is_widened =
        is_machine_op(piece.value, OP_V_CVT_F32_F16) && !(piece.value->flags & IR_CLAMP);
    return is_widened ? piece.value : NULL;
}

/* A source is read as f16 where its op_sel_hi bit is set. */
static void emit_mixed(Selector *s, Alu alu, Filling half)
{
    alu.opcode = mixed_opcode(s, &alu, half);
    alu.is_raw = true;
    for (Piece *piece = alu.sources; piece < alu.sources + alu.count; piece++) {
        IrValue *widening = widening_in(*piece);
        fold_signs(piece, TYPE_F32, true);
        if (!widening)
            continue;
        bool is_high;
        piece->value = widening->operands[0];
        fold_signs(piece, TYPE_F16, true);
        piece->value = half_of(piece->value, &is_high).value;
        piece->modifiers |= OPERAND_OP_SEL_HI | (is_high ? OPERAND_HIGH : 0);
    }
    emit_alu(s, alu);
}

static bool has_widened_source(const Alu *alu)
{
    return widening_in(alu->sources[0]) || widening_in(alu->sources[1]) ||
           widening_in(alu->sources[2]);
}

/* The mixed-precision form of a lone sum or product is longer, so it pays only if it removes a
 * conversion from f16. */
static bool saves_widening(const Selector *s, const IrValue *value)
{
    for (unsigned i = 0; i < 2; i++) {
        IrValue *widening = widening_in(dword(value->operands[i], 0));
        unsigned own_uses = value->operands[0] == value->operands[1] ? 2 : 1;
        if (widening && !is_scalar(widening) && s->legal->uses[widening->id] == own_uses &&
            widening->block->loop == value->block->loop)
            return true;
    }
    return false;
}

bool select_multiply_add(Selector *s, IrValue *value)
{
    Alu alu;
    bool may_mix = value->type == TYPE_F32 && !is_scalar(value);
    if (!as_multiply_add(s, value, &alu) &&
        !(may_mix && saves_widening(s, value) && pad_to_multiply_add(s, value, &alu) &&
          mixed_opcode(s, &alu, FILLS_DWORDS)))
        return false;
    alu.result = home_of(s, value);
    if (may_mix && has_widened_source(&alu) && mixed_opcode(s, &alu, FILLS_DWORDS)) {
        emit_mixed(s, alu, FILLS_DWORDS);
        return true;
    }
    if (is_scalar(value))
        alu.opcode = scalar_twin(s->target, alu.opcode);
    emit_alu(s, alu);
    return true;
}

/* The instruction rounds to f32 and then to f16, as the two operations do.  Source: LLVM's pull
 * request 219723. */
bool select_narrowed_multiply_add(Selector *s, const IrValue *conversion, Operand result,
                                  IrValue *low_half)
{
    if (!is_machine_op(conversion, OP_V_CVT_F16_F32) || conversion->flags & IR_CLAMP)
        return false;
    IrValue *value = conversion->operands[0];
    Filling half = low_half ? FILLS_HIGH_HALF : FILLS_LOW_HALF;
    Alu alu;
    if (value->type != TYPE_F32 || is_scalar(value) || !can_fold(s, value) ||
        !(as_multiply_add(s, value, &alu) || pad_to_multiply_add(s, value, &alu)) ||
        !mixed_opcode(s, &alu, half))
        return false;
    alu.result = result;
    if (low_half)
        alu.kept = dword(low_half, 0);
    emit_mixed(s, alu, half);
    return true;
}
