/* The opcodes of the plain operations: on the vector unit, and their twins on the scalar unit. */
#include "select/selector.h"

// clang-format off
static const uint16_t integer_opcodes[IR_OP_COUNT][2] = {
    [IR_ADD]          = {OP_V_ADD_NC_U32},
    [IR_SUB]          = {OP_V_SUB_NC_U32},
    [IR_MUL]          = {OP_V_MUL_LO_U32},
    [IR_UMUL_HIGH]    = {OP_V_MUL_HI_U32},
    [IR_SMUL_HIGH]    = {OP_V_MUL_HI_I32},
    [IR_AND]          = {OP_V_AND_B32},
    [IR_OR]           = {OP_V_OR_B32},
    [IR_XOR]          = {OP_V_XOR_B32},
    [IR_SHL]          = {OP_V_LSHLREV_B32, OP_V_LSHLREV_B64},
    [IR_LSHR]         = {OP_V_LSHRREV_B32, OP_V_LSHRREV_B64},
    [IR_ASHR]         = {OP_V_ASHRREV_I32, OP_V_ASHRREV_I64},
    [IR_SMIN]         = {OP_V_MIN_I32},
    [IR_SMAX]         = {OP_V_MAX_I32},
    [IR_UMIN]         = {OP_V_MIN_U32},
    [IR_UMAX]         = {OP_V_MAX_U32},
    [IR_SIGNED_FIELD] = {OP_V_BFE_I32},
};

#define BY_FLOAT_TYPE(name) {[TYPE_F16] = OP_V_##name##_F16, [TYPE_F32] = OP_V_##name##_F32, \
                             [TYPE_F64] = OP_V_##name##_F64, [TYPE_V2F16] = OP_V_PK_##name##_F16
static const uint16_t float_opcodes[][TYPE_V2F32 + 1] = {
    BY_FLOAT_TYPE(ADD), [TYPE_V2F32] = OP_V_PK_ADD_F32},
    BY_FLOAT_TYPE(MUL), [TYPE_V2F32] = OP_V_PK_MUL_F32},
    BY_FLOAT_TYPE(FMA), [TYPE_V2F32] = OP_V_PK_FMA_F32},
    BY_FLOAT_TYPE(MIN)},
    BY_FLOAT_TYPE(MAX)},
};
static const uint8_t float_rows[IR_OP_COUNT] = {[IR_FADD] = 1, [IR_FMUL] = 2, [IR_FMA] = 3, [IR_FMIN] = 4, [IR_FMAX] = 5};

#define TWIN(name) [OP_V_##name] = OP_S_##name
static const uint16_t twins[OPCODE_COUNT] = {
    [OP_V_ADD_NC_U32]  = OP_S_ADD_I32,  [OP_V_SUB_NC_U32]  = OP_S_SUB_I32,
    [OP_V_MUL_LO_U32]  = OP_S_MUL_I32,  [OP_V_BFREV_B32]   = OP_S_BREV_B32,
    [OP_V_LSHLREV_B32] = OP_S_LSHL_B32, [OP_V_LSHLREV_B64] = OP_S_LSHL_B64,
    [OP_V_LSHRREV_B32] = OP_S_LSHR_B32, [OP_V_LSHRREV_B64] = OP_S_LSHR_B64,
    [OP_V_ASHRREV_I32] = OP_S_ASHR_I32, [OP_V_ASHRREV_I64] = OP_S_ASHR_I64,
    [OP_V_FMA_F32]     = OP_S_FMAC_F32, [OP_V_FMA_F16]     = OP_S_FMAC_F16,
    TWIN(MUL_U64), TWIN(MUL_HI_U32), TWIN(MUL_HI_I32), TWIN(AND_B32), TWIN(OR_B32), TWIN(XOR_B32), TWIN(NOT_B32),
    TWIN(MIN_I32), TWIN(MAX_I32), TWIN(MIN_U32), TWIN(MAX_U32),
    TWIN(CLZ_I32_U32), TWIN(CTZ_I32_B32), TWIN(CLS_I32),
    TWIN(ADD_F32), TWIN(SUB_F32), TWIN(MUL_F32), TWIN(MIN_F32), TWIN(MAX_F32),
    TWIN(ADD_F16), TWIN(SUB_F16), TWIN(MUL_F16), TWIN(MIN_F16), TWIN(MAX_F16),
    TWIN(MINIMUM_F32), TWIN(MAXIMUM_F32), TWIN(MINIMUM_F16), TWIN(MAXIMUM_F16),
    TWIN(FLOOR_F32), TWIN(CEIL_F32), TWIN(TRUNC_F32), TWIN(RNDNE_F32),
    TWIN(FLOOR_F16), TWIN(CEIL_F16), TWIN(TRUNC_F16), TWIN(RNDNE_F16),
    TWIN(CVT_F32_I32), TWIN(CVT_F32_U32), TWIN(CVT_I32_F32), TWIN(CVT_U32_F32),
    TWIN(CVT_F16_F32), TWIN(CVT_F32_F16), TWIN(CVT_PK_RTZ_F16_F32),
};

/* By predicate: v_cmp on f16, f32 and f64, then s_cmp on f16 and f32. */
#define FLOAT_COMPARE(name) {OP_V_CMP_##name##_F16, OP_V_CMP_##name##_F32, OP_V_CMP_##name##_F64, \
                             OP_S_CMP_##name##_F16, OP_S_CMP_##name##_F32}
static const uint16_t float_compares[FCMP_TRUE][6] = {
    [FCMP_OEQ] = FLOAT_COMPARE(EQ),  [FCMP_OGT] = FLOAT_COMPARE(GT),  [FCMP_OGE] = FLOAT_COMPARE(GE),
    [FCMP_OLT] = FLOAT_COMPARE(LT),  [FCMP_OLE] = FLOAT_COMPARE(LE),  [FCMP_ONE] = FLOAT_COMPARE(LG),
    [FCMP_ORD] = FLOAT_COMPARE(O),   [FCMP_UNO] = FLOAT_COMPARE(U),   [FCMP_UEQ] = FLOAT_COMPARE(NLG),
    [FCMP_UGT] = FLOAT_COMPARE(NLE), [FCMP_UGE] = FLOAT_COMPARE(NLT), [FCMP_ULT] = FLOAT_COMPARE(NGE),
    [FCMP_ULE] = FLOAT_COMPARE(NGT), [FCMP_UNE] = FLOAT_COMPARE(NEQ),
};

/* From ICMP_EQ on: v_cmp on 16, 32 and 64 bits, then s_cmp on 32 and 64. */
#define INTEGER_COMPARE(name, sign) OP_V_CMP_##name##_##sign##16, OP_V_CMP_##name##_##sign##32, OP_V_CMP_##name##_##sign##64, OP_INVALID
#define ORDERED(name, sign) {INTEGER_COMPARE(name, sign), OP_S_CMP_##name##_##sign##32}
static const uint16_t integer_compares[][6] = {
    {INTEGER_COMPARE(EQ, U), OP_S_CMP_EQ_U32, OP_S_CMP_EQ_U64},
    {INTEGER_COMPARE(NE, U), OP_S_CMP_LG_U32, OP_S_CMP_LG_U64},
    ORDERED(GT, U), ORDERED(GE, U), ORDERED(LT, U), ORDERED(LE, U),
    ORDERED(GT, I), ORDERED(GE, I), ORDERED(LT, I), ORDERED(LE, I),
};
// clang-format on

Opcode vector_opcode(const IrValue *value)
{
    if (value->op == IR_MACHINE)
        return value->kind;
    if (float_rows[value->op])
        return float_opcodes[float_rows[value->op] - 1][value->type];
    return integer_opcodes[value->op][value->type == TYPE_I64];
}

Opcode scalar_twin(const Target *target, Opcode vector)
{
    return twins[vector] && isa_has_opcode(target, twins[vector]) ? twins[vector] : OP_INVALID;
}

Opcode compare_opcode(const Target *target, Predicate predicate, unsigned bits, bool is_scalar_unit)
{
    const uint16_t *row = is_float_predicate(predicate) ? float_compares[predicate]
                                                        : integer_compares[predicate - ICMP_EQ];
    Opcode opcode = row[3 * is_scalar_unit + bits / 32];
    return opcode && isa_has_opcode(target, opcode) ? opcode : OP_INVALID;
}

unsigned compared_bits(const IrValue *compare)
{
    return compare->op == IR_FCMP && compare_type(compare) == TYPE_F16
               ? 16
               : 32 * value_dwords(compare->operands[0]);
}
