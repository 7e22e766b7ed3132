/* Gives each instruction the shortest encoding that does the same. */
#include "finish/finish.h"
#include "finish/units.h"

/* How far to look for the next use of SCC. */
enum { SCC_WINDOW = 8 };

static const struct {
    uint16_t general, accumulating, times_constant, plus_constant;
} multiply_adds[] = {
    {OP_V_FMA_F32, OP_V_FMAC_F32, OP_V_FMAMK_F32, OP_V_FMAAK_F32},
    {OP_V_MAD_F32, OP_V_MAC_F32, OP_V_MADMK_F32, OP_V_MADAK_F32},
    {OP_V_FMA_F16, OP_V_FMAC_F16, OP_V_FMAMK_F16, OP_V_FMAAK_F16},
    {OP_V_FMA_F64, OP_V_FMAC_F64, OP_INVALID, OP_INVALID},
    {OP_V_FMA_DX9_ZERO_F32, OP_V_FMAC_DX9_ZERO_F32, OP_INVALID, OP_INVALID},
};

static const struct {
    uint16_t general, if_signed, if_unsigned;
} short_comparisons[] = {
    {OP_S_CMP_EQ_U32, OP_S_CMPK_EQ_I32, OP_S_CMPK_EQ_U32},
    {OP_S_CMP_LG_U32, OP_S_CMPK_LG_I32, OP_S_CMPK_LG_U32},
    {OP_S_CMP_EQ_I32, OP_S_CMPK_EQ_I32, OP_S_CMPK_EQ_U32},
    {OP_S_CMP_LG_I32, OP_S_CMPK_LG_I32, OP_S_CMPK_LG_U32},
    {OP_S_CMP_GT_I32, OP_S_CMPK_GT_I32, OP_INVALID},
    {OP_S_CMP_GE_I32, OP_S_CMPK_GE_I32, OP_INVALID},
    {OP_S_CMP_LT_I32, OP_S_CMPK_LT_I32, OP_INVALID},
    {OP_S_CMP_LE_I32, OP_S_CMPK_LE_I32, OP_INVALID},
    {OP_S_CMP_GT_U32, OP_INVALID, OP_S_CMPK_GT_U32},
    {OP_S_CMP_GE_U32, OP_INVALID, OP_S_CMPK_GE_U32},
    {OP_S_CMP_LT_U32, OP_INVALID, OP_S_CMPK_LT_U32},
    {OP_S_CMP_LE_U32, OP_INVALID, OP_S_CMPK_LE_U32},
};

static bool is_literal(const Operand *operand)
{
    return operand->kind == OPERAND_LITERAL;
}

static uint32_t reverse_bits(uint32_t bits)
{
    bits = (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    return __builtin_bswap32((bits & 0x0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f));
}

/* Makes the instruction `opcode` of one source, if these bits are an inline constant. */
static bool try_inline(const Target *target, Inst *inst, Opcode opcode, uint32_t bits)
{
    Operand constant = isa_constant(target, DATA_I32, bits);
    if (constant.kind != OPERAND_INLINE)
        return false;
    inst->opcode = opcode;
    inst->operands[SLOT_SRC0] = constant;
    inst->operands[SLOT_SRC1] = (Operand){0};
    return true;
}

static bool try_commute(const Target *target, Inst *inst)
{
    Opcode commuted = isa_commuted(inst->opcode);
    if (!commuted || !isa_has_opcode(target, commuted))
        return false;
    inst->opcode = commuted;
    SWAP(Operand, inst->operands[SLOT_SRC0], inst->operands[SLOT_SRC1]);
    return true;
}

/* The union of the operands' modifiers.  A modifier of the whole instruction counts as OPERAND_NEG.
 */
static unsigned modifiers_of(const Inst *inst)
{
    unsigned modifiers =
        inst->modifiers.flags || inst->modifiers.omod || inst->modifiers.byte_select ? OPERAND_NEG
                                                                                     : 0;
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC2; slot++)
        modifiers |= inst->operands[slot].modifiers;
    return modifiers;
}

static bool has_halves(const Target *target, const Inst *inst)
{
    if (!target_has(target, FEATURE_TRUE16))
        return false;
    const Signature *signature = isa_signature(target, inst->opcode);
    for (unsigned slot = SLOT_DST; slot <= SLOT_SRC1; slot++) {
        DataType type = signature->operands[slot].type;
        if (type == DATA_I16 || type == DATA_F16 || type == DATA_BF16)
            return true;
    }
    return false;
}

static bool is_absent_or_vcc(const Operand *operand)
{
    return operand->kind == OPERAND_NONE || (is_register(operand) && operand->value == REG_VCC);
}

static void shrink_e64(const Target *target, Inst *inst)
{
    const Operand *operands = inst->operands;
    unsigned modifiers = modifiers_of(inst);
    if (modifiers & ~OPERAND_HIGH || !is_absent_or_vcc(&operands[SLOT_DST2]) ||
        !is_absent_or_vcc(&operands[SLOT_SRC2]) ||
        !(is_vector(&operands[SLOT_DST]) || is_absent_or_vcc(&operands[SLOT_DST])))
        return;
    bool needs_swap = operands[SLOT_SRC1].kind != OPERAND_NONE && !is_vector(&operands[SLOT_SRC1]);
    if (!needs_swap && !modifiers && !has_halves(target, inst)) {
        inst->encoding = ENCODING_PLAIN;
        return;
    }
    Inst shorter = *inst;
    shorter.encoding = ENCODING_PLAIN;
    if (needs_swap && !(is_vector(&operands[SLOT_SRC0]) && try_commute(target, &shorter)))
        return;
    bool is_simple = !modifiers && !has_halves(target, inst) &&
                     isa_format_on(target, shorter.opcode) == isa_format_on(target, inst->opcode);
    if (is_simple ||
        (isa_format_on(target, shorter.opcode) != FORMAT_VOP3 && !isa_validate(target, &shorter)))
        *inst = shorter;
}

static void shrink_multiply_add(const Target *target, Inst *inst, size_t row)
{
    if (modifiers_of(inst))
        return;
    Inst shorter = *inst;
    Operand *operands = shorter.operands;
    if (!is_vector(&operands[SLOT_SRC1]))
        SWAP(Operand, operands[SLOT_SRC0], operands[SLOT_SRC1]);
    if (is_same_register(&operands[SLOT_DST], &operands[SLOT_SRC2]) &&
        is_vector(&operands[SLOT_SRC1])) {
        shorter.opcode = multiply_adds[row].accumulating;
        operands[SLOT_SRC2] = (Operand){0};
    } else if (is_literal(&operands[SLOT_SRC2])) {
        shorter.opcode = multiply_adds[row].plus_constant;
    } else if (is_literal(&operands[SLOT_SRC0])) {
        shorter.opcode = multiply_adds[row].times_constant;
        SWAP(Operand, operands[SLOT_SRC0], operands[SLOT_SRC1]);
    } else {
        return;
    }
    if (!shorter.opcode || !isa_has_opcode(target, shorter.opcode))
        return;
    bool is_simple = operands[SLOT_SRC2].kind == OPERAND_NONE && !has_halves(target, inst);
    if (is_simple || !isa_validate(target, &shorter))
        *inst = shorter;
}

/* Uses the short, accumulating form, except where results are forwarded only between equal opcodes.
 * There the first of a chain, which has a constant addend and so stays long, would stall the
 * second. */
static void shrink_dot_product(const Target *target, Inst *inst, Opcode accumulating)
{
    Inst shorter = *inst;
    Operand *operands = shorter.operands;
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++)
        operands[slot].modifiers ^= OPERAND_OP_SEL_HI;
    if (target_has(target, FEATURE_DOT_RESULT_HAZARD) || !isa_has_opcode(target, accumulating) ||
        modifiers_of(&shorter) || !is_same_register(&operands[SLOT_DST], &operands[SLOT_SRC2]))
        return;
    if (!is_vector(&operands[SLOT_SRC1]))
        SWAP(Operand, operands[SLOT_SRC0], operands[SLOT_SRC1]);
    shorter.opcode = accumulating;
    operands[SLOT_SRC2] = (Operand){0};
    if (is_register(&operands[SLOT_SRC0]) && is_vector(&operands[SLOT_SRC1]))
        *inst = shorter;
}

static void shrink_vector(const Target *target, Inst *inst)
{
    if (inst->encoding == ENCODING_E64)
        shrink_e64(target, inst);
    if (inst->encoding != ENCODING_PLAIN)
        return;
    if (inst->opcode == OP_V_MOV_B32 && is_literal(&inst->operands[SLOT_SRC0])) {
        uint32_t bits = inst->operands[SLOT_SRC0].value;
        if (!try_inline(target, inst, OP_V_BFREV_B32, reverse_bits(bits)))
            try_inline(target, inst, OP_V_NOT_B32, ~bits);
    }
    if (inst->opcode == OP_V_DOT4_I32_I8)
        shrink_dot_product(target, inst, OP_V_DOT4C_I32_I8);
    if (inst->opcode == OP_V_DOT2_F32_F16)
        shrink_dot_product(target, inst, OP_V_DOT2ACC_F32_F16);
    for (size_t row = 0; row < COUNT_OF(multiply_adds); row++) {
        if (inst->opcode == multiply_adds[row].general)
            shrink_multiply_add(target, inst, row);
    }
}

static void make_sopk(Inst *inst, Opcode opcode, uint32_t bits)
{
    inst->opcode = opcode;
    inst->operands[SLOT_SRC0] = operand_immediate(bits & UINT16_MAX);
    inst->operands[SLOT_SRC1] = (Operand){0};
}

static void shrink_scalar_move(const Target *target, Inst *inst, uint32_t bits)
{
    if (fits_signed((int32_t)bits, 16)) {
        make_sopk(inst, OP_S_MOVK_I32, bits);
        return;
    }
    if (try_inline(target, inst, OP_S_BREV_B32, reverse_bits(bits)))
        return;
    unsigned offset = trailing_zeros(bits);
    if (is_power_of_two((uint64_t)(bits >> offset) + 1) &&
        try_inline(target, inst, OP_S_BFM_B32, count_ones(bits)))
        inst->operands[SLOT_SRC1] = isa_constant(target, DATA_I32, offset);
}

static void shrink_comparison(const Target *target, Inst *inst)
{
    if (!isa_has_opcode(target, OP_S_CMPK_EQ_I32) ||
        (is_literal(&inst->operands[SLOT_SRC0]) && !try_commute(target, inst)) ||
        !is_register(&inst->operands[SLOT_SRC0]) || inst->operands[SLOT_SRC0].value > REG_EXEC_HI)
        return;
    uint32_t bits = inst->operands[SLOT_SRC1].value;
    for (size_t row = 0; row < COUNT_OF(short_comparisons); row++) {
        if (short_comparisons[row].general != inst->opcode)
            continue;
        Opcode opcode = bits <= UINT16_MAX ? short_comparisons[row].if_unsigned : OP_INVALID;
        if (!opcode && fits_signed((int32_t)bits, 16))
            opcode = short_comparisons[row].if_signed;
        if (opcode) {
            inst->opcode = opcode;
            inst->operands[SLOT_SRC1] = operand_immediate(bits & UINT16_MAX);
        }
    }
}

bool is_scc_dead_after(const CodeBlock *block, CodeInst *const *at)
{
    size_t count = MIN(block->insts.data + block->insts.count - at - 1, SCC_WINDOW);
    for (size_t i = 1; i <= count; i++) {
        const Inst *inst = &at[i]->inst;
        if (is_pseudo(inst->opcode) || inst->marks & MARK_ASSEMBLY ||
            isa_traits(inst->opcode) & TRAIT_READS_SCC)
            return false;
        for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
            if (is_register(&inst->operands[slot]) && inst->operands[slot].value == REG_SCC)
                return false;
        }
        if (isa_traits(inst->opcode) & TRAIT_WRITES_SCC)
            return true;
    }
    return false;
}

/* An operation with a literal that leaves its result in its other source. */
static void shrink_update(const Target *target, const CodeBlock *block, CodeInst *const *at)
{
    Inst *inst = &(*at)->inst;
    bool is_first = is_literal(&inst->operands[SLOT_SRC0]);
    uint32_t bits = inst->operands[is_first ? SLOT_SRC0 : SLOT_SRC1].value;
    if (!is_same_register(&inst->operands[SLOT_DST],
                          &inst->operands[is_first ? SLOT_SRC1 : SLOT_SRC0]))
        return;
    Opcode opcode = inst->opcode;
    bool is_short = fits_signed((int32_t)bits, 16);
    if (opcode == OP_S_MUL_I32 && is_short)
        make_sopk(inst, OP_S_MULK_I32, bits);
    else if (is_short &&
             (opcode == OP_S_ADD_I32 || (opcode == OP_S_ADD_U32 && is_scc_dead_after(block, at))))
        make_sopk(inst, OP_S_ADDK_I32, bits);
    else if (opcode == OP_S_OR_B32 && is_power_of_two(bits) && is_scc_dead_after(block, at))
        try_inline(target, inst, OP_S_BITSET1_B32, trailing_zeros(bits));
    else if (opcode == OP_S_AND_B32 && is_power_of_two(~bits) && is_scc_dead_after(block, at))
        try_inline(target, inst, OP_S_BITSET0_B32, trailing_zeros(~bits));
}

static void shrink_scalar(const Target *target, const CodeBlock *block, CodeInst *const *at)
{
    Inst *inst = &(*at)->inst;
    if (is_literal(&inst->operands[SLOT_SRC0]) == is_literal(&inst->operands[SLOT_SRC1]))
        return;
    if (inst->opcode == OP_S_MOV_B32)
        shrink_scalar_move(target, inst, inst->operands[SLOT_SRC0].value);
    else if (isa_format(inst->opcode) == FORMAT_SOPC)
        shrink_comparison(target, inst);
    else if (isa_format(inst->opcode) == FORMAT_SOP2)
        shrink_update(target, block, at);
}

/* A list of addresses lengthens the instruction, except in VIMAGE. */
static void shrink_addresses(const Target *target, Inst *inst)
{
    for (unsigned i = 1; i < inst->address_count; i++) {
        if (inst->addresses[i] != inst->addresses[0] + i)
            return;
    }
    Inst shorter = *inst;
    shorter.operands[SLOT_ADDRESS] =
        operand_register(REG_VGPR0 + inst->addresses[0], inst->address_count);
    shorter.address_count = 0;
    memset(shorter.addresses, 0, sizeof shorter.addresses);
    if (!target_has(target, FEATURE_VIMAGE) && !isa_validate(target, &shorter))
        *inst = shorter;
}

void finish_shrink(Code *code)
{
    vec_each (block, &code->blocks) {
        if (code->optimise)
            join_scalar_pairs(code->target, block);
        vec_each (at, &block->insts) {
            Inst *inst = &(*at)->inst;
            if (inst->marks & MARK_ASSEMBLY)
                continue;
            if (unit_of(inst) == UNIT_VALU)
                shrink_vector(code->target, inst);
            else if (unit_of(inst) == UNIT_SALU)
                shrink_scalar(code->target, block, at);
            else if (inst->address_count)
                shrink_addresses(code->target, inst);
        }
    }
}
