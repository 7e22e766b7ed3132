/* Selects the operations that are a table row, or that need a choice between a few opcodes. */
#include "select/selector.h"

static Piece constant(Selector *s, uint64_t bits)
{
    return dword(select_constant(s, bits), 0);
}

static Opcode on_unit(const Selector *s, const IrValue *value, Opcode vector)
{
    return is_scalar(value) ? scalar_twin(s->target, vector) : vector;
}

/* OPERAND_NONE unless an IR_SECOND asks for it. */
static Operand second_result(const Selector *s, const IrValue *value)
{
    uint32_t second = selected(s, value)->second;
    return second ? (Operand){.kind = OPERAND_VIRTUAL,
                              .size = s->target->wave_size / 32,
                              .value = second}
                  : (Operand){0};
}

/* The vector unit's 64-bit add shifts its first source by up to four. */
static void select_shifted_sum(Selector *s, IrValue *sum)
{
    uint64_t shift = 0;
    unsigned at = sum->operands[1]->op == IR_SHL;
    IrValue *shifted = sum->operands[at];
    if (shifted->type == TYPE_I64 && !is_scalar(shifted) && has_constant(shifted, IR_SHL, &shift) &&
        shift <= 4)
        shifted = shifted->operands[0];
    else
        shift = 0;
    Piece x = whole(s, shifted), y = whole(s, sum->operands[!at]);
    if (!shift && isa_has_opcode(s->target, OP_V_ADD_NC_U64))
        emit_alu(s, (Alu){OP_V_ADD_NC_U64, home_of(s, sum), PIECES(x, y)});
    else
        emit_alu(s, (Alu){OP_V_LSHL_ADD_U64, home_of(s, sum), PIECES(x, constant(s, shift), y)});
}

static void select_carry_chain(Selector *s, IrValue *sum)
{
    static const uint16_t opcodes[2][2][2] = {
        {{OP_V_ADD_CO_U32, OP_V_ADD_CO_CI_U32}, {OP_V_SUB_CO_U32, OP_V_SUB_CO_CI_U32}},
        {{OP_S_ADD_U32, OP_S_ADDC_U32}, {OP_S_SUB_U32, OP_S_SUBB_U32}}};
    Operand home = home_of(s, sum), carry = {0};
    MirInst *steps[MAX_TUPLE_DWORDS];
    /* The last carry is dropped into vcc too, as the short encoding demands. */
    for (unsigned i = 0; i < home.size; i++) {
        Alu alu = {opcodes[is_scalar(sum)][sum->op == IR_SUB][i > 0], operand_dword(home, i),
                   .carry = carry, PIECES(dword(sum->operands[0], i), dword(sum->operands[1], i))};
        bool is_asked_for = i + 1 == home.size && selected(s, sum)->second;
        if (!is_scalar(sum))
            carry = alu.second_result =
                is_asked_for ? second_result(s, sum) : mir_new_mask(s->func);
        steps[i] = prepare_alu(s, alu);
    }
    for (unsigned i = 0; i < home.size; i++)
        emit(s, steps[i])->properties |= i ? MIR_GLUED : 0;
}

static void select_pair_sum(Selector *s, IrValue *sum)
{
    IrValue *x = sum->operands[0], *y = sum->operands[1];
    Operand home = home_of(s, sum);
    bool subtracts = sum->op == IR_SUB;
    if (is_scalar(sum) && isa_has_opcode(s->target, OP_S_ADD_NC_U64) &&
        (y->op != IR_CONST || y->bits + 16 <= INT32_MAX ||
         target_has(s->target, FEATURE_WIDE_LITERALS))) {
        emit_alu(s, (Alu){subtracts ? OP_S_SUB_NC_U64 : OP_S_ADD_NC_U64, home,
                          PIECES(whole(s, x), whole(s, y))});
        return;
    }
    if (!is_scalar(sum) && !subtracts && isa_has_opcode(s->target, OP_V_LSHL_ADD_U64)) {
        select_shifted_sum(s, sum);
        return;
    }
    if (!is_scalar(sum) && subtracts && isa_has_opcode(s->target, OP_V_SUB_NC_U64)) {
        emit_alu(s, (Alu){OP_V_SUB_NC_U64, home, PIECES(whole(s, x), whole(s, y))});
        return;
    }
    select_carry_chain(s, sum);
}

static void select_sign_change(Selector *s, IrValue *value)
{
    uint32_t signs = value->type == TYPE_F16     ? 0x8000
                     : value->type == TYPE_V2F16 ? 0x80008000
                                                 : 0x80000000;
    Opcode opcode = value->op == IR_FABS ? OP_V_AND_B32 : OP_V_XOR_B32;
    Operand home = home_of(s, value);
    for (unsigned i = 0; i < home.size; i++) {
        Piece source = dword(value->operands[0], i);
        if (value->type == TYPE_F64 && i == 0)
            copy_piece(s, MIR_COPY, operand_dword(home, 0), source);
        else
            emit_alu(s, (Alu){on_unit(s, value, opcode), operand_dword(home, i),
                              PIECES(constant(s, value->op == IR_FABS ? ~signs : signs), source)});
    }
}

static bool has_clear_high_half(const IrValue *value)
{
    if (value->op != IR_LOAD)
        return value->op != IR_AND && known_bits(value).maximum <= 0xffff;
    const MemoryAccess *access = value->detail;
    return access->bytes < 4 && !access->is_signed && !access->fills;
}

/* The instruction that converts two floats at once, if the value is such a conversion of one. */
static Opcode paired_conversion(const Selector *s, const IrValue *value)
{
    if (value->op != IR_MACHINE || value->flags & IR_CLAMP || s->legal->mode.changes)
        return OP_INVALID;
    if (value->kind == OP_V_CVT_PK_BF16_F32 || value->kind == OP_V_CVT_PK_RTZ_F16_F32)
        return value->kind;
    return value->kind == OP_V_CVT_F16_F32 && isa_has_opcode(s->target, OP_V_CVT_PK_F16_F32)
               ? OP_V_CVT_PK_F16_F32
               : OP_INVALID;
}

static bool convert_into_pack(Selector *s, IrValue *pack)
{
    IrValue *low = pack->operands[0], *high = pack->operands[1];
    Opcode opcode = paired_conversion(s, low);
    if (is_scalar(pack) || !s->legal->optimise)
        return false;
    if (opcode && opcode == paired_conversion(s, high)) {
        emit_alu(s, (Alu){opcode, home_of(s, pack),
                          PIECES(dword(low->operands[0], 0), dword(high->operands[0], 0))});
        return true;
    }
    return can_fold(s, high) && !is_scalar(low) && can_fold(s, low) &&
           select_narrowed_multiply_add(s, high, home_of(s, pack), low);
}

/* Packs two halves without v_perm_b32.  With the low half in the top of one register,
 * v_alignbit_b32 takes the middle 32 bits of the two. */
static void pack_by_aligning(Selector *s, IrValue *pack, Piece low, bool low_is_high)
{
    bool high_is_high;
    Piece high = half_of(pack->operands[1], &high_is_high);
    MirInst *align =
        prepare_alu(s, (Alu){OP_V_ALIGNBIT_B32, home_of(s, pack),
                             PIECES(high_is_high ? dword(pack->operands[1], 0) : high,
                                    low_is_high ? low : constant(s, 0), constant(s, 16))});
    if (!low_is_high) {
        Operand shifted = align->operands[2].operand = mir_new_registers(s->func, BANK_VGPR, 1);
        emit_alu(s, (Alu){OP_V_LSHLREV_B32, shifted, PIECES(constant(s, 16), low)});
    }
    emit(s, align);
}

static void select_pack(Selector *s, IrValue *pack)
{
    static const uint16_t scalar_packs[2][2] = {{OP_S_PACK_LL_B32_B16, OP_S_PACK_LH_B32_B16},
                                                {OP_S_PACK_HL_B32_B16, OP_S_PACK_HH_B32_B16}};
    if (convert_into_pack(s, pack))
        return;
    IrValue *x = pack->operands[0], *y = pack->operands[1];
    Operand home = home_of(s, pack);
    bool low_is_high, high_is_high;
    Piece low = resolve(half_of(x, &low_is_high)), high = resolve(half_of(y, &high_is_high));
    if (low.value == high.value && low.first == high.first && !low_is_high && high_is_high) {
        copy_piece(s, MIR_COPY, home, low);
    } else if (is_scalar(pack) &&
               isa_has_opcode(s->target, scalar_packs[low_is_high][high_is_high])) {
        emit_alu(s, (Alu){scalar_packs[low_is_high][high_is_high], home, PIECES(low, high)});
    } else if (is_scalar(pack)) {
        emit_alu(s, (Alu){OP_S_PACK_LL_B32_B16, home, PIECES(dword(x, 0), dword(y, 0))});
    } else if (x->type == TYPE_F16 && y->type == TYPE_F16 && x->op != IR_FNEG && y->op != IR_FNEG &&
               x->op != IR_FABS && y->op != IR_FABS && !s->legal->mode.flushes_f16_f64 &&
               isa_has_opcode(s->target, OP_V_PACK_B32_F16)) {
        /* v_pack_b32_f16 would quiet a signalling NaN, but no result of arithmetic is one. */
        emit_alu(s, (Alu){OP_V_PACK_B32_F16, home, PIECES(low, high)});
    } else if (!high_is_high && has_clear_high_half(x) && !low_is_high &&
               isa_has_opcode(s->target, OP_V_LSHL_OR_B32)) {
        emit_alu(s, (Alu){OP_V_LSHL_OR_B32, home, PIECES(high, constant(s, 16), dword(x, 0))});
    } else if (!isa_has_opcode(s->target, OP_V_PERM_B32)) {
        pack_by_aligning(s, pack, low, low_is_high);
    } else {
        uint32_t bytes = (high_is_high ? 0x07060000 : 0x05040000) | (low_is_high ? 0x0302 : 0x0100);
        emit_alu(s, (Alu){OP_V_PERM_B32, home, PIECES(high, low, constant(s, bytes))});
    }
}

static void select_scalar_field(Selector *s, IrValue *field)
{
    uint64_t offset = field->operands[1]->bits, width = field->operands[2]->bits;
    Piece source = dword(field->operands[0], 0);
    if (offset == 0 && (width == 8 || width == 16))
        emit_alu(s, (Alu){width == 8 ? OP_S_SEXT_I32_I8 : OP_S_SEXT_I32_I16, home_of(s, field),
                          PIECES(source)});
    else
        emit_alu(s, (Alu){OP_S_BFE_I32, home_of(s, field),
                          PIECES(source, constant(s, offset | width << 16))});
}

Opcode narrow_multiply(const IrValue *product)
{
    Known x = known_bits(product->operands[0]), y = known_bits(product->operands[1]);
    if (MAX(x.maximum, y.maximum) < 1 << 24)
        return product->op == IR_MUL ? OP_V_MUL_U32_U24 : OP_V_MUL_HI_U32_U24;
    if (MIN(x.sign_bits, y.sign_bits) > 8 && product->op != IR_UMUL_HIGH)
        return product->op == IR_MUL ? OP_V_MUL_I32_I24 : OP_V_MUL_HI_I32_I24;
    return OP_INVALID;
}

IrValue *low_24_bits(IrValue *value, Opcode multiply)
{
    uint64_t constant;
    bool is_signed = multiply == OP_V_MUL_I32_I24 || multiply == OP_V_MUL_HI_I32_I24 ||
                     multiply == OP_V_MAD_I32_I24;
    if (value->type != TYPE_I32)
        return value;
    if (is_signed ? has_constant(value, IR_SIGNED_FIELD, &constant) && constant == 0 &&
                        value->operands[2]->bits == 24
                  : has_constant(value, IR_AND, &constant) && constant == 0xffffff)
        return value->operands[0];
    return value;
}

/* A subtraction needs no modifier, and so has a short encoding and a scalar form. */
static void prefer_subtraction(Alu *alu, TypeId type)
{
    for (unsigned i = 2; i-- > 0;) {
        IrValue *operand = alu->sources[i].value;
        if (operand->op == IR_FNEG && operand->type == type) {
            alu->sources[0] = alu->sources[!i];
            alu->sources[1] = dword(operand->operands[0], 0);
            alu->opcode = type == TYPE_F32 ? OP_V_SUB_F32 : OP_V_SUB_F16;
            return;
        }
    }
}

/* A cheaper opcode than the table's, or fewer operands. */
static void refine(const IrValue *value, Alu *alu)
{
    bool is_product = value->op == IR_MUL || value->op == IR_UMUL_HIGH || value->op == IR_SMUL_HIGH;
    if (is_product && !is_scalar(value) && narrow_multiply(value)) {
        alu->opcode = narrow_multiply(value);
        for (unsigned i = 0; i < 2; i++)
            alu->sources[i].value = low_24_bits(alu->sources[i].value, alu->opcode);
    } else if (value->op == IR_XOR && is_constant(value->operands[1], UINT32_MAX)) {
        alu->opcode = OP_V_NOT_B32;
        alu->count = 1;
    } else if (value->op == IR_FADD && (value->type == TYPE_F32 || value->type == TYPE_F16)) {
        prefer_subtraction(alu, value->type);
    } else if (ir_op_is(value->op, IR_IS_SHIFT) && !is_scalar(value)) {
        SWAP(Piece, alu->sources[0], alu->sources[1]);
    }
}

static void select_by_table(Selector *s, IrValue *value)
{
    Alu alu = {vector_opcode(value), home_of(s, value), .clamps = value->flags & IR_CLAMP};
    ENSURE(s->func->job, alu.opcode);
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (value->operands[i]->type == TYPE_I1)
            alu.carry = in_bank(s, whole(s, value->operands[i]), BANK_SGPR);
        else
            alu.sources[alu.count++] = whole(s, value->operands[i]);
    }
    alu.second_result = second_result(s, value);
    if (value->op == IR_ADD && alu.second_result.kind)
        alu.opcode = OP_V_ADD_CO_U32;
    refine(value, &alu);
    if (!is_scalar(value) || value->type == TYPE_I1) {
        emit_alu(s, alu);
    } else if (alu.opcode == OP_V_BCNT_U32_B32) {
        emit_alu(s, (Alu){OP_S_BCNT1_I32_B32, alu.result, PIECES(alu.sources[0])});
    } else if (value->flags & IR_KEEP_SCALAR &&
               !(scalar_twin(s->target, alu.opcode) && is_scalar(value->operands[0]))) {
        alu.result = mir_new_registers(s->func, BANK_VGPR, 1);
        emit_alu(s, alu);
        emit_simple(s, OP_V_READFIRSTLANE_B32, home_of(s, value), alu.result, (Operand){0});
    } else {
        alu.opcode = scalar_twin(s->target, alu.opcode);
        emit_alu(s, alu);
    }
}

void select_arithmetic(Selector *s, IrValue *value)
{
    if (s->legal->optimise && (value->op == IR_FMIN || is_machine_op(value, OP_V_MED3_F32)) &&
        select_clamp_bit(s, value))
        return;
    if (s->legal->optimise && !selected(s, value)->second && select_fused(s, value))
        return;
    if ((value->op == IR_ADD || value->op == IR_SUB) && value->type == TYPE_I64)
        select_pair_sum(s, value);
    else if ((value->op == IR_ADD || value->op == IR_SUB) && value_dwords(value) > 2)
        select_carry_chain(s, value);
    else if (value->op == IR_FNEG || value->op == IR_FABS)
        select_sign_change(s, value);
    else if (value->op == IR_PACK)
        select_pack(s, value);
    else if (value->op == IR_SIGNED_FIELD && is_scalar(value))
        select_scalar_field(s, value);
    else
        select_by_table(s, value);
}
