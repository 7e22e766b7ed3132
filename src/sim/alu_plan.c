/* Plans an ALU instruction: picks its kernel, and turns its encoding and modifiers (op_sel, SDWA,
 * neg, abs, packed halves) into fields and masks that alu.c applies without knowing of them.
 */
#include "sim/alu.h"
#include "sim/integers.h"

enum { KEEPS_INPUT_DENORMALS = 1, KEEPS_OUTPUT_DENORMALS = 2 };

typedef enum { DENORMALS_BY_MODE, DENORMALS_FLUSHED, DENORMALS_KEPT, DENORMALS_KEPT_IN } Denormals;

typedef struct {
    const Target *target;
    const Inst *inst;
    const Signature *signature;
    Opcode kernel_opcode;
    bool is_packed;
    unsigned half; /* of a packed instruction */
} Planner;

bool sim_take_predicate(Str *name, uint32_t *predicate)
{
    /* In the order of their bits: less, equal, greater and unordered. */
    static const char names[][5] = {"f_", "lt_",  "eq_",  "le_",  "gt_",  "lg_",  "ge_",  "o_",
                                    "u_", "nge_", "nlg_", "ngt_", "nle_", "neq_", "nlt_", "t_"};
    *predicate = IS_LESS | IS_GREATER;
    if (sim_take_prefix(name, "ne_"))
        return true;
    *predicate = COUNT_OF(names) - 1;
    if (sim_take_prefix(name, "tru_"))
        return true;
    for (*predicate = 0; *predicate < COUNT_OF(names); ++*predicate) {
        if (sim_take_prefix(name, names[*predicate]))
            return true;
    }
    return false;
}

/* The opcode whose kernel compares values of the instruction's type, or OP_INVALID. */
static Opcode comparison_opcode(Opcode opcode, uint32_t *predicate)
{
    static const struct {
        char type[4];
        uint16_t opcode;
    } types[] = {
        {"f16", OP_V_CMP_LT_F16}, {"f32", OP_V_CMP_LT_F32}, {"f64", OP_V_CMP_LT_F64},
        {"i16", OP_V_CMP_LT_I16}, {"i32", OP_V_CMP_LT_I32}, {"i64", OP_V_CMP_LT_I64},
        {"u16", OP_V_CMP_LT_U16}, {"u32", OP_V_CMP_LT_U32}, {"u64", OP_V_CMP_LT_U64},
    };
    Str name = isa_name(opcode);
    bool is_scalar = sim_take_prefix(&name, "s_cmp_");
    /* v_cmps_* differs only in the exceptions that it raises. */
    if (!is_scalar && !sim_take_prefix(&name, "v_cmp_") && !sim_take_prefix(&name, "v_cmpx_") &&
        !sim_take_prefix(&name, "v_cmps_") && !sim_take_prefix(&name, "v_cmpsx_"))
        return OP_INVALID;
    if (!sim_take_predicate(&name, predicate) || (is_scalar && name.data[0] != 'f'))
        return OP_INVALID;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (str_is(name, types[i].type))
            return types[i].opcode;
    }
    return OP_INVALID;
}

static bool is_64_bits(DataType type)
{
    return type == DATA_I64 || type == DATA_F64 || type == DATA_V2F32;
}

static Field sdwa_field(SdwaSelect select, bool is_signed)
{
    if (select == SELECT_DWORD)
        return (Field){0};
    if (select >= SELECT_WORD_0)
        return (Field){(uint8_t)(16 * (select - SELECT_WORD_0)), 16, is_signed};
    return (Field){(uint8_t)(8 * (select - SELECT_BYTE_0)), 8, is_signed};
}

static AluSource locate_source(const Planner *planner, Operand operand, DataType type)
{
    AluSource source = {.kind = SOURCE_VECTOR, .type = type, .is_wide = is_64_bits(type)};
    if (operand_is_vector(operand)) {
        source.reg = (uint16_t)operand.value;
    } else {
        source.kind = type == DATA_MASK ? SOURCE_MASK : SOURCE_SCALAR;
        source.scalar = sim_scalar(planner->target, planner->inst, type, operand);
    }
    return source;
}

static void select_high_dword(AluSource *source)
{
    source->reg++;
    source->scalar.reg += source->scalar.kind == SCALAR_PAIR;
    source->scalar.constant >>= 32;
}

static AluSource plan_packed_source(const Planner *planner, Operand operand, DataType type)
{
    AluSource source = locate_source(planner, operand, type);
    bool is_high = operand.modifiers & (planner->half ? OPERAND_OP_SEL_HI : OPERAND_HIGH);
    bool is_negated = operand.modifiers & (planner->half ? OPERAND_NEG_HI : OPERAND_NEG);
    if (planner->inst->opcode == OP_V_PK_FMAC_F16) {
        is_high = planner->half;
        is_negated = operand.modifiers & OPERAND_NEG;
    } else if (planner->inst->opcode == OP_V_PK_MOV_B32) {
        is_high = operand.modifiers & OPERAND_HIGH;
    }
    source.type = isa_operand_type(planner->kernel_opcode, SLOT_SRC0);
    source.is_wide = false;
    if (type != DATA_V2F32)
        source.field = (Field){is_high ? 16 : 0, 16, false};
    else if (is_high && (source.kind == SOURCE_VECTOR ||
                         !target_has(planner->target, FEATURE_PACKED_F32_READS_ONE_SGPR)))
        select_high_dword(&source);
    if (is_negated && type != DATA_V2I16)
        source.flipped_bits = type == DATA_V2F32 ? 0x80000000 : 0x8000;
    return source;
}

/* v_fma_mix: op_sel_hi says that the source has 16 bits, and op_sel which half it is. */
static AluSource plan_mixed_source(const Planner *planner, Operand operand)
{
    bool is_f16 = operand.modifiers & OPERAND_OP_SEL_HI;
    DataType half = planner->signature->operands[SLOT_SRC0].type;
    AluSource source = locate_source(planner, operand, is_f16 ? half : DATA_F32);
    source.type = DATA_F32;
    source.widens_f16 = is_f16 && half == DATA_F16;
    source.widens_bf16 = is_f16 && half == DATA_BF16;
    if (is_f16)
        source.field = (Field){operand.modifiers & OPERAND_HIGH ? 16 : 0, 16, false};
    source.cleared_bits = operand.modifiers & (OPERAND_ABS | OPERAND_NEG_HI) ? 0x80000000 : 0;
    source.flipped_bits = operand.modifiers & OPERAND_NEG ? 0x80000000 : 0;
    return source;
}

static void plan_sign_modifiers(const Planner *planner, AluSource *source, unsigned modifiers)
{
    DataType type = source->type;
    bool is_vop3p = isa_format(planner->inst->opcode) == FORMAT_VOP3P;
    if (is_vop3p && (type == DATA_I32 || type == DATA_V2I16))
        return;
    if (is_vop3p && isa_is_packed_16(type)) {
        source->flipped_bits =
            (modifiers & OPERAND_NEG ? 0x8000 : 0) | (modifiers & OPERAND_NEG_HI ? 0x80000000 : 0);
        return;
    }
    uint32_t sign = isa_is_packed_16(type) ? 0x80008000 : isa_is_16_bit(type) ? 0x8000 : 0x80000000;
    source->cleared_bits = modifiers & (OPERAND_ABS | OPERAND_NEG_HI) ? sign : 0;
    source->flipped_bits = modifiers & OPERAND_NEG ? sign : 0;
}

static AluSource plan_plain_source(const Planner *planner, Operand operand, DataType type)
{
    AluSource source = locate_source(planner, operand, type);
    unsigned modifiers = operand.modifiers;
    if (planner->inst->encoding == ENCODING_SDWA) {
        source.field = sdwa_field(operand.select, modifiers & OPERAND_SEXT);
    } else if (isa_is_packed_16(type) && planner->signature->rules & RULE_OP_SEL_HI) {
        source.half_shifts[0] = modifiers & OPERAND_HIGH ? 16 : 0;
        source.half_shifts[1] = modifiers & OPERAND_OP_SEL_HI ? 16 : 0;
        source.rearranges_halves = true;
    } else if (modifiers & OPERAND_HIGH && isa_is_16_bit(type)) {
        source.field = (Field){16, 16, false};
    }
    plan_sign_modifiers(planner, &source, modifiers);
    return source;
}

static AluSource plan_source(const Planner *planner, Slot slot)
{
    Operand operand = planner->inst->operands[slot];
    DataType type = planner->signature->operands[slot].type;
    if (slot == SLOT_DST && planner->inst->encoding != ENCODING_SDWA)
        operand.modifiers &= OPERAND_HIGH;
    if (planner->is_packed)
        return plan_packed_source(planner, operand, type);
    if (planner->signature->rules & RULE_MIX)
        return plan_mixed_source(planner, operand);
    return plan_plain_source(planner, operand, type);
}

static void plan_sources(const Planner *planner, AluPart *part)
{
    unsigned count = 0;
    for (Slot slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        if (planner->signature->slots >> slot & 1)
            part->sources[count++] = plan_source(planner, slot);
    }
    if (planner->signature->traits & TRAIT_ACCUMULATES && count == 2)
        part->sources[count++] = plan_source(planner, SLOT_DST);
    if (planner->signature->traits & TRAIT_READS_VCC) {
        Operand vcc = operand_register(REG_VCC, planner->target->wave_size / 32);
        part->sources[count++] = locate_source(planner, vcc, DATA_MASK);
    }
    part->source_count = (uint8_t)count;
}

/* A 16-bit result zeroes the upper half on GFX8 and keeps it from GFX10 on.  On GFX9 only the
 * instructions that are new or have a new number keep it, with v_mac, v_madak and v_madmk. */
static bool keeps_upper_half(const Planner *planner)
{
    Opcode opcode = planner->inst->opcode;
    if (planner->target->generation != GFX9)
        return planner->target->generation > GFX9;
    return planner->signature->rules & RULE_OP_SEL || opcode == OP_V_MAC_F16 ||
           opcode == OP_V_MADAK_F16 || opcode == OP_V_MADMK_F16;
}

static void set_result_half(AluResult *result, bool is_high, bool keeps_other_half)
{
    result->field = (Field){is_high ? 16 : 0, 16, false};
    result->keeps_other_bits = keeps_other_half || is_high;
}

static AluResult plan_result(const Planner *planner)
{
    const Inst *inst = planner->inst;
    Operand operand = inst->operands[SLOT_DST];
    DataType type = planner->signature->operands[SLOT_DST].type;
    if (type == DATA_MASK || type == DATA_NONE)
        return (AluResult){0};
    AluResult result = {.type = type,
                        .is_wide = is_64_bits(type),
                        .reg = (uint16_t)operand.value,
                        .scalar = sim_scalar(planner->target, planner->inst, type, operand)};
    if (planner->is_packed) {
        result.type = isa_operand_type(planner->kernel_opcode, SLOT_DST);
        result.is_wide = false;
        if (type == DATA_V2F32)
            result.reg = (uint16_t)(result.reg + planner->half);
        else
            set_result_half(&result, planner->half, true);
    } else if (inst->encoding == ENCODING_SDWA && operand.select != SELECT_DWORD) {
        result.field = sdwa_field(operand.select, inst->modifiers.dst_unused == SDWA_UNUSED_SEXT);
        result.keeps_other_bits = inst->modifiers.dst_unused == SDWA_UNUSED_PRESERVE;
    } else if (isa_is_16_bit(type)) {
        set_result_half(&result, operand.modifiers & OPERAND_HIGH,
                        inst->encoding != ENCODING_SDWA && keeps_upper_half(planner));
    }
    return result;
}

/* Instructions that pick their bytes or halves in a way of their own. */
static void plan_irregular_fields(const Planner *planner, AluPart *part)
{
    const Inst *inst = planner->inst;
    bool has_byte_select = planner->signature->rules & RULE_BYTE_SEL;
    switch (inst->opcode) {
    case OP_S_CVT_HI_F32_F16:
        part->sources[0].type = DATA_F16;
        part->sources[0].field = (Field){16, 16, false};
        break;
    case OP_V_FMA_MIXHI_F16:
    case OP_V_FMA_MIXHI_BF16:
    case OP_V_MAD_MIXHI_F16:
        set_result_half(&part->result, true, true);
        break;
    case OP_V_CVT_PK_FP8_F32:
    case OP_V_CVT_PK_BF8_F32:
    case OP_V_ASHR_PK_I8_I32:
    case OP_V_ASHR_PK_U8_I32:
        set_result_half(&part->result, has_op_sel(inst, SLOT_DST), true);
        break;
    case OP_V_CVT_F16_FP8:
    case OP_V_CVT_F16_BF8:
    case OP_V_CVT_F32_FP8:
    case OP_V_CVT_F32_BF8:
        if (has_byte_select)
            part->sources[0].field = (Field){8 * (inst->modifiers.byte_select & 3), 8, false};
        break;
    case OP_V_CVT_SR_FP8_F16:
    case OP_V_CVT_SR_BF8_F16:
    case OP_V_CVT_SR_FP8_F32:
    case OP_V_CVT_SR_BF8_F32: {
        unsigned byte = has_byte_select
                            ? inst->modifiers.byte_select & 3
                            : 2 * has_op_sel(inst, SLOT_DST) + has_op_sel(inst, SLOT_SRC2);
        part->result.field = (Field){(uint8_t)(8 * byte), 8, false};
        part->result.keeps_other_bits = true;
        break;
    }
    default:
        break;
    }
}

/* On gfx1250, clamp turns fp8 into the unsigned format of scales. */
static bool means_e5m3(const Target *target, const Inst *inst)
{
    Opcode opcode = inst->opcode;
    return inst->modifiers.flags & MODIFIER_CLAMP && target->generation >= GFX12_5 &&
           (opcode == OP_V_CVT_F32_FP8 || opcode == OP_V_CVT_PK_FP8_F32 ||
            opcode == OP_V_CVT_SR_FP8_F32);
}

static void plan_irregular_operands(const Planner *planner, AluPart *part)
{
    const Inst *inst = planner->inst;
    switch (inst->opcode) {
    case OP_V_PK_MOV_B32:
        part->sources[0] = part->sources[planner->half];
        break;
    case OP_V_MQSAD_U32_U8:
        part->immediate = 2 * planner->half;
        part->sources[2].is_wide = part->result.is_wide = true;
        part->sources[2].reg = (uint16_t)(part->sources[2].reg + part->immediate);
        part->result.reg = (uint16_t)(part->result.reg + part->immediate);
        break;
    case OP_V_CVT_F32_FP8:
    case OP_V_CVT_PK_FP8_F32:
    case OP_V_CVT_SR_FP8_F32:
        part->immediate = means_e5m3(planner->target, inst);
        break;
    case OP_V_BITOP2_B32:
    case OP_V_BITOP3_B16:
    case OP_V_BITOP3_B32:
        part->immediate = inst->modifiers.truth_table;
        break;
    case OP_V_DOT4_I32_IU8:
    case OP_V_DOT8_I32_IU4:
        part->immediate = (inst->operands[SLOT_SRC0].modifiers & OPERAND_NEG ? 1 : 0) |
                          (inst->operands[SLOT_SRC1].modifiers & OPERAND_NEG ? 2 : 0);
        break;
    default:
        break;
    }
}

/* The manuals' "Denormals" notes, and LLVM's supportsMinMaxDenormModes() for GFX8. */
static Denormals denormal_rule(const Planner *planner)
{
    switch (planner->kernel_opcode) {
    case OP_V_MAD_F16:
    case OP_V_MAD_F32:
    case OP_V_MAD_LEGACY_F32:
    case OP_V_MAD_MIXLO_F16:
    case OP_V_RCP_F32:
    case OP_V_RSQ_F32:
    case OP_V_SQRT_F32:
    case OP_V_EXP_F32:
    case OP_V_LOG_F32:
    case OP_V_RCP_CLAMP_F32:
    case OP_V_RSQ_CLAMP_F32:
    case OP_V_LOG_CLAMP_F32:
    case OP_V_RCP_LEGACY_F32:
    case OP_V_RSQ_LEGACY_F32:
        return DENORMALS_FLUSHED;
    case OP_V_DIV_FMAS_F32:
    case OP_V_DIV_FMAS_F64:
        return DENORMALS_KEPT_IN;
    case OP_V_CMP_CLASS_F16:
    case OP_V_CMP_CLASS_F32:
    case OP_V_CMP_CLASS_F64:
        return DENORMALS_KEPT;
    case OP_V_MIN_LEGACY_F32:
    case OP_V_MAX_LEGACY_F32:
    case OP_V_MIN_F32:
    case OP_V_MAX_F32:
    case OP_V_MIN3_F32:
    case OP_V_MAX3_F32:
    case OP_V_MED3_F32:
        return target_has(planner->target, FEATURE_MIN_MAX_DENORMAL_MODES) ? DENORMALS_BY_MODE
                                                                           : DENORMALS_KEPT;
    default:
        return DENORMALS_BY_MODE;
    }
}

/* `direction` is KEEPS_INPUT_DENORMALS or KEEPS_OUTPUT_DENORMALS. */
static uint64_t keeping_mode(Denormals rule, DataType type, unsigned direction)
{
    if (!data_is_float(type) || rule == DENORMALS_KEPT ||
        (rule == DENORMALS_KEPT_IN && direction == KEEPS_INPUT_DENORMALS))
        return 0;
    if (rule == DENORMALS_FLUSHED)
        return ALWAYS_FLUSHED;
    return direction << (type == DATA_F32 ? MODE_DENORM_32_SHIFT : MODE_DENORM_16_64_SHIFT);
}

static void finish_source(Arena *arena, Denormals rule, AluSource *source)
{
    source->keeping_mode = keeping_mode(rule, source->type, KEEPS_INPUT_DENORMALS);
    source->is_modified = source->field.width || source->rearranges_halves ||
                          source->cleared_bits || source->flipped_bits;
    if (source->kind != SOURCE_SCALAR || source->scalar.kind != SCALAR_CONSTANT ||
        source->is_modified)
        return;
    Row *rows = sim_allocate_rows(arena, (1 + source->is_wide) * sizeof(Row));
    for (unsigned i = 0; i <= source->is_wide; i++) {
        for (unsigned lane = 0; lane < MAX_LANES; lane++)
            rows[i][lane] = (uint32_t)(source->scalar.constant >> 32 * i);
    }
    source->kind = SOURCE_CONSTANT;
    source->rows = (const Row *)rows;
}

static bool plan_part(Arena *arena, const Target *target, const Inst *inst, unsigned half,
                      AluPart *part)
{
    Planner planner = {
        .target = target,
        .inst = inst,
        .signature = isa_signature(target, inst->opcode),
        .kernel_opcode = comparison_opcode(inst->opcode, &part->immediate),
        .is_packed = str_starts_with(isa_name(inst->opcode), STR("v_pk_")),
        .half = half,
    };
    if (planner.kernel_opcode == OP_INVALID)
        planner.kernel_opcode = sim_kernel_opcode(inst->opcode);
    part->kernel = sim_find_kernel(planner.kernel_opcode);
    if (!part->kernel)
        return false;
    plan_sources(&planner, part);
    part->result = plan_result(&planner);
    plan_irregular_fields(&planner, part);
    plan_irregular_operands(&planner, part);
    Denormals rule = denormal_rule(&planner);
    for (unsigned i = 0; i < part->source_count; i++)
        finish_source(arena, rule, &part->sources[i]);
    part->result.keeping_mode = keeping_mode(rule, part->result.type, KEEPS_OUTPUT_DENORMALS);

    DataType type = part->result.type;
    bool rounds_as_f32 = type != DATA_F16 && type != DATA_V2F16 && type != DATA_F64 &&
                         part->sources[0].type != DATA_F64;
    if (target->generation < GFX8 && part->sources[0].type == DATA_F16)
        part->sources[0].keeping_mode = 0;
    if (target->generation < GFX8 && type == DATA_F16) { /* Halves have no mode of their own. */
        part->result.keeping_mode = 0;
        rounds_as_f32 = true;
    }
    part->rounding_shift = rounds_as_f32 ? MODE_ROUND_32_SHIFT : MODE_ROUND_16_64_SHIFT;
    return true;
}

static void plan_flag(const Target *target, const Step *step, AluPlan *plan)
{
    const Signature *signature = isa_signature(target, step->inst[0].opcode);
    plan->flag_sets_exec = signature->traits & TRAIT_WRITES_EXEC;
    plan->has_flag = true;
    if (signature->traits & TRAIT_WRITES_SCC)
        plan->flag = (Scalar){.kind = SCALAR_DWORD, .reg = REG_SCC};
    else if (signature->operands[SLOT_DST].type == DATA_MASK)
        plan->flag = step->scalars[SLOT_DST];
    else if (signature->operands[SLOT_DST2].type == DATA_MASK)
        plan->flag = step->scalars[SLOT_DST2];
    else
        plan->has_flag = plan->flag_sets_exec;
}

static void execute(Wave *wave, const Step *step)
{
    sim_execute_alu(wave, step, step->plan);
}

bool sim_bind_alu(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    bool is_dual = inst->encoding == ENCODING_DUAL_X;
    bool has_halves = str_starts_with(name, STR("v_pk_")) || inst->opcode == OP_V_MQSAD_U32_U8;
    AluPlan plan = {
        .part_count = is_dual || has_halves ? 2 : 1,
        .omod = inst->modifiers.omod,
        .clamp = inst->modifiers.flags & MODIFIER_CLAMP && !means_e5m3(target, inst),
        .is_scalar = str_starts_with(name, STR("s_")) || str_starts_with(name, STR("v_s_")),
        .has_dpp = is_dpp16(inst->encoding) || is_dpp8(inst->encoding),
        .is_relative = str_starts_with(name, STR("v_movrel")),
    };
    for (unsigned i = 0; i < plan.part_count; i++) {
        if (!plan_part(arena, target, is_dual ? inst + i : inst, has_halves ? i : 0,
                       &plan.parts[i]))
            return false;
    }
    plan_flag(target, step, &plan);
    step->execute = execute;
    step->plan = arena_copy(arena, &plan, sizeof plan);
    sim_shorten_alu(arena, target, step);
    step->unit = name.data[0] == 's' ? UNIT_SCALAR : UNIT_VECTOR;
    return true;
}
