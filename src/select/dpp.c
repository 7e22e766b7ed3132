/* Folds a DPP move into the one instruction that reads it.
 *
 * The move leaves its old value in the lanes that its masks turn off, and in those with no lane to
 * read.  The folded instruction skips such lanes altogether.  So it is the same only if there are
 * none, or if the operation would give its other operand there, which the result then starts as.
 */
#include "isa/dpp.h"
#include "select/emission.h"

typedef struct {
    uint16_t opcode;
    bool is_idempotent;
    uint32_t identity;
} Operation;

// clang-format off
static const Operation operations[] = {
    {OP_V_ADD_NC_U32, false, 0},
    {OP_V_ADD_CO_U32, false, 0},
    {OP_V_XOR_B32,    false, 0},
    {OP_V_OR_B32,     true,  0},
    {OP_V_AND_B32,    true,  UINT32_MAX},
    {OP_V_MIN_U32,    true,  UINT32_MAX},
    {OP_V_MAX_U32,    true,  0},
    {OP_V_MIN_I32,    true,  INT32_MAX},
    {OP_V_MAX_I32,    true,  0x80000000},
    {OP_V_ADD_F32,    false, 0x80000000}, /* -0.0 */
    {OP_V_MUL_F32,    false, 0x3f800000}, /* 1.0 */
    {OP_V_MIN_F32,    true,  0x7fc00000}, /* NaN */
    {OP_V_MAX_F32,    true,  0x7fc00000},
};
// clang-format on

bool is_dpp_move(const IrValue *value)
{
    return value->op == IR_TARGET && value->kind == OP_V_MOV_B32 &&
           ((const TargetForm *)value->detail)->encoding != ENCODING_PLAIN;
}

/* The user must run in the same lanes as the move would have. */
static bool can_absorb(const Selector *s, const IrValue *move)
{
    return is_dpp_move(move) && can_fold(s, move) && move->block == s->source_block &&
           move->id > s->last_lane_change;
}

/* NULL if it is undefined. */
static IrValue *old_value(const IrValue *move)
{
    return move->operand_count > 1 ? move->operands[1] : NULL;
}

static bool can_write_all_lanes(const IrValue *move)
{
    const TargetForm *form = move->detail;
    const IrValue *old = old_value(move);
    return is_dpp8(form->encoding) ||
           (form->modifiers.row_mask == DPP_ALL_ROWS &&
            form->modifiers.bank_mask == DPP_ALL_BANKS &&
            (form->modifiers.flags & MODIFIER_BOUND_CTRL || !old || is_constant(old, 0)));
}

/* Whether the operation on the move's old value and the second source gives the second source. */
static bool can_skip_lanes(const Alu *alu, const IrValue *move)
{
    const Operation *operation = operations;
    while (operation < operations + COUNT_OF(operations) && operation->opcode != alu->opcode)
        operation++;
    if (operation == operations + COUNT_OF(operations) || alu->clamps || alu->second_result.kind ||
        alu->sources[0].modifiers || alu->sources[1].modifiers)
        return false;
    const IrValue *old = old_value(move);
    return !old || is_constant(old, operation->identity) ||
           (operation->is_idempotent && old == alu->sources[1].value && value_dwords(old) == 1);
}

/* The hardware applies DPP to the second source of v_subrev_u32 and its kin, and before GFX11 to
 * that of the shifts, whatever the manuals say.  Source: LLVM's pull request 216835. */
static bool has_unreliable_dpp(const Signature *signature)
{
    DataType type = signature->operands[SLOT_DST].type;
    return signature->rules & RULE_REVERSED && type != DATA_F32 && type != DATA_F16;
}

static bool has_plain_sources(const Alu *alu)
{
    for (unsigned i = 0; i < alu->count; i++) {
        const Piece *piece = &alu->sources[i];
        if (piece->size != 1 || bank_of_piece(*piece) != BANK_VGPR || piece->select ||
            piece->modifiers & ~(OPERAND_NEG | OPERAND_ABS))
            return false;
    }
    return true;
}

/* ENCODING_PLAIN if there is none.  The short ones have no field for a mask, reach only half of the
 * VGPRs with true 16-bit operands, and in DPP8 take no modifiers. */
static Encoding dpp_encoding(const Target *target, const Alu *alu, bool is_eight)
{
    const Signature *signature = isa_signature(target, alu->opcode);
    Format format = isa_format_on(target, alu->opcode);
    if (has_unreliable_dpp(signature) || signature->traits & (TRAIT_ACCUMULATES | TRAIT_DOT) ||
        format == FORMAT_VOP3P || (format != FORMAT_VOPC && alu->result.size != 1))
        return ENCODING_PLAIN;
    bool has_halves =
        target_has(target, FEATURE_TRUE16) && (isa_is_16_bit(signature->operands[SLOT_DST].type) ||
                                               isa_is_16_bit(signature->operands[SLOT_SRC0].type));
    bool is_short = (format == FORMAT_VOP1 || format == FORMAT_VOP2) && !has_halves &&
                    !alu->clamps && !alu->carry.kind && !alu->second_result.kind &&
                    !(is_eight && (alu->sources[0].modifiers || alu->sources[1].modifiers));
    Encoding encoding = is_short ? (is_eight ? ENCODING_DPP8 : ENCODING_DPP)
                                 : (is_eight ? ENCODING_E64_DPP8 : ENCODING_E64_DPP);
    return isa_has_encoding(target, alu->opcode, encoding) ? encoding : ENCODING_PLAIN;
}

static bool fold_into_first_source(Emission *emission, Alu alu)
{
    Selector *s = emission->selector;
    IrValue *move = alu.sources[0].value;
    const TargetForm *form = move->detail;
    Encoding encoding = dpp_encoding(s->target, &alu, is_dpp8(form->encoding));
    bool writes_all = can_write_all_lanes(move);
    if (!encoding || !has_plain_sources(&alu) || !(writes_all || can_skip_lanes(&alu, move)))
        return false;
    emission->modifiers = form->modifiers;
    if (!writes_all)
        alu.kept = alu.sources[1];
    else if (is_dpp16(encoding))
        emission->modifiers.flags |= MODIFIER_BOUND_CTRL;
    alu.sources[0].value = move->operands[0];
    emission->alu = alu;
    emission->signature = isa_signature(s->target, alu.opcode);
    emission->encoding = encoding;
    return true;
}

bool fold_dpp(Emission *emission)
{
    const Selector *s = emission->selector;
    Alu alu = emission->alu;
    if (can_absorb(s, alu.sources[0].value) && fold_into_first_source(emission, alu))
        return true;
    alu.opcode = isa_commuted(alu.opcode);
    if (!alu.opcode || !isa_has_opcode(s->target, alu.opcode) ||
        !can_absorb(s, alu.sources[1].value))
        return false;
    SWAP(Piece, alu.sources[0], alu.sources[1]);
    return fold_into_first_source(emission, alu);
}
