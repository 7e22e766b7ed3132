/* The names of field values, with the processors that have them.  Source: llvm-mc 22. */
#include "isa/symbols.h"

#define RANGE(first, last) ((2 << FAMILY_##last) - (1 << FAMILY_##first))
#define ONLY(family) RANGE(family, family)
#define FROM(family) ((1 << FAMILY_COUNT) - (1 << FAMILY_##family))
#define BEFORE(family) ((1 << FAMILY_##family) - 1)
#define ALL FROM(GFX6)
#define END      \
    {            \
        "", 0, 0 \
    }

const FieldName SPECIAL_REGISTERS[] = {
    {"vcc_lo", REG_VCC, ALL},
    {"vcc_hi", REG_VCC + 1, ALL},
    {"exec_lo", REG_EXEC, ALL},
    {"exec_hi", REG_EXEC + 1, ALL},
    {"m0", REG_M0, ALL},
    {"null", REG_NULL, ALL},
    {"flat_scratch_lo", REG_FLAT_SCRATCH, ALL},
    {"flat_scratch_hi", REG_FLAT_SCRATCH + 1, ALL},
    {"xnack_mask_lo", REG_XNACK_MASK, ALL},
    {"xnack_mask_hi", REG_XNACK_MASK + 1, ALL},
    {"tba_lo", REG_TBA, ALL},
    {"tba_hi", REG_TBA + 1, ALL},
    {"tma_lo", REG_TMA, ALL},
    {"tma_hi", REG_TMA + 1, ALL},
    {"src_flat_scratch_base_lo", REG_FLAT_SCRATCH_BASE, ALL},
    {"src_flat_scratch_base_hi", REG_FLAT_SCRATCH_BASE + 1, ALL},
    {"src_shared_base", REG_SHARED_BASE, ALL},
    {"src_shared_limit", REG_SHARED_LIMIT, ALL},
    {"src_private_base", REG_PRIVATE_BASE, ALL},
    {"src_private_limit", REG_PRIVATE_LIMIT, ALL},
    {"src_pops_exiting_wave_id", REG_POPS_EXITING_WAVE_ID, ALL},
    {"src_vccz", REG_VCCZ, ALL},
    {"src_execz", REG_EXECZ, ALL},
    {"src_scc", REG_SCC, ALL},
    {"src_lds_direct", REG_LDS_DIRECT, ALL},
    {"shared_base", REG_SHARED_BASE, ALL},
    {"shared_limit", REG_SHARED_LIMIT, ALL},
    {"private_base", REG_PRIVATE_BASE, ALL},
    {"private_limit", REG_PRIVATE_LIMIT, ALL},
    {"pops_exiting_wave_id", REG_POPS_EXITING_WAVE_ID, ALL},
    {"vccz", REG_VCCZ, ALL},
    {"execz", REG_EXECZ, ALL},
    {"scc", REG_SCC, ALL},
    {"lds_direct", REG_LDS_DIRECT, ALL},
    END,
};

const FieldName SPECIAL_REGISTER_PAIRS[] = {
    {"vcc", REG_VCC, ALL},
    {"exec", REG_EXEC, ALL},
    {"flat_scratch", REG_FLAT_SCRATCH, ALL},
    {"xnack_mask", REG_XNACK_MASK, ALL},
    {"tba", REG_TBA, ALL},
    {"tma", REG_TMA, ALL},
    END,
};

const FieldName HARDWARE_REGISTERS[] = {
    {"HW_REG_WAVE_MODE", 1, FROM(GFX12)},
    {"HW_REG_MODE", 1, ALL},
    {"HW_REG_WAVE_STATUS", 2, FROM(GFX12)},
    {"HW_REG_STATUS", 2, ALL},
    {"HW_REG_TRAPSTS", 3, BEFORE(GFX12)},
    {"HW_REG_HW_ID", 4, BEFORE(GFX10_1)},
    {"HW_REG_WAVE_STATE_PRIV", 4, FROM(GFX12)},
    {"HW_REG_STATE_PRIV", 4, FROM(GFX12)},
    {"HW_REG_WAVE_GPR_ALLOC", 5, FROM(GFX12)},
    {"HW_REG_GPR_ALLOC", 5, ALL},
    {"HW_REG_WAVE_LDS_ALLOC", 6, FROM(GFX12)},
    {"HW_REG_LDS_ALLOC", 6, ALL},
    {"HW_REG_IB_STS", 7, ALL},
    {"HW_REG_PERF_SNAPSHOT_DATA", 10, FROM(GFX12)},
    {"HW_REG_PERF_SNAPSHOT_PC_LO", 11, FROM(GFX12)},
    {"HW_REG_PERF_SNAPSHOT_PC_HI", 12, FROM(GFX12)},
    {"HW_REG_SH_MEM_BASES", 15, RANGE(GFX9, GFX11_5)},
    {"HW_REG_PERF_SNAPSHOT_DATA1", 15, FROM(GFX12)},
    {"HW_REG_TBA_LO", 16, RANGE(GFX9, GFX10_3)},
    {"HW_REG_PERF_SNAPSHOT_DATA2", 16, FROM(GFX12)},
    {"HW_REG_TBA_HI", 17, RANGE(GFX9, GFX10_3)},
    {"HW_REG_WAVE_EXCP_FLAG_PRIV", 17, FROM(GFX12)},
    {"HW_REG_EXCP_FLAG_PRIV", 17, FROM(GFX12)},
    {"HW_REG_TMA_LO", 18, RANGE(GFX9, GFX10_3)},
    {"HW_REG_PERF_SNAPSHOT_PC_LO", 18, RANGE(GFX11, GFX11_5)},
    {"HW_REG_WAVE_EXCP_FLAG_USER", 18, FROM(GFX12)},
    {"HW_REG_EXCP_FLAG_USER", 18, FROM(GFX12)},
    {"HW_REG_TMA_HI", 19, RANGE(GFX9, GFX10_3)},
    {"HW_REG_PERF_SNAPSHOT_PC_HI", 19, RANGE(GFX11, GFX11_5)},
    {"HW_REG_WAVE_TRAP_CTRL", 19, FROM(GFX12)},
    {"HW_REG_TRAP_CTRL", 19, FROM(GFX12)},
    {"HW_REG_XCC_ID", 20, RANGE(GFX942, GFX950)},
    {"HW_REG_FLAT_SCR_LO", 20, RANGE(GFX10_1, GFX11_5)},
    {"HW_REG_WAVE_SCRATCH_BASE_LO", 20, FROM(GFX12)},
    {"HW_REG_SCRATCH_BASE_LO", 20, FROM(GFX12)},
    {"HW_REG_SQ_PERF_SNAPSHOT_DATA", 21, RANGE(GFX942, GFX950)},
    {"HW_REG_FLAT_SCR_HI", 21, RANGE(GFX10_1, GFX11_5)},
    {"HW_REG_WAVE_SCRATCH_BASE_HI", 21, FROM(GFX12)},
    {"HW_REG_SCRATCH_BASE_HI", 21, FROM(GFX12)},
    {"HW_REG_SQ_PERF_SNAPSHOT_DATA1", 22, RANGE(GFX942, GFX950)},
    {"HW_REG_XNACK_MASK", 22, ONLY(GFX10_1)},
    {"HW_REG_SQ_PERF_SNAPSHOT_PC_LO", 23, RANGE(GFX942, GFX950)},
    {"HW_REG_WAVE_HW_ID1", 23, FROM(GFX12)},
    {"HW_REG_HW_ID1", 23, FROM(GFX10_1)},
    {"HW_REG_HW_ID", 23, RANGE(GFX10_1, GFX10_3)},
    {"HW_REG_SQ_PERF_SNAPSHOT_PC_HI", 24, RANGE(GFX942, GFX950)},
    {"HW_REG_WAVE_HW_ID2", 24, FROM(GFX12)},
    {"HW_REG_HW_ID2", 24, FROM(GFX10_1)},
    {"HW_REG_POPS_PACKER", 25, RANGE(GFX10_1, GFX10_3)},
    {"HW_REG_WAVE_SCHED_MODE", 26, FROM(GFX12)},
    {"HW_REG_PERF_SNAPSHOT_DATA", 27, RANGE(GFX11, GFX11_5)},
    {"HW_REG_IB_STS2", 28, FROM(GFX12_5)},
    {"HW_REG_SHADER_CYCLES", 29, RANGE(GFX10_3, GFX11_5)},
    {"HW_REG_SHADER_CYCLES_LO", 29, FROM(GFX12)},
    {"HW_REG_SHADER_CYCLES_HI", 30, FROM(GFX12)},
    {"HW_REG_WAVE_DVGPR_ALLOC_LO", 31, FROM(GFX12)},
    {"HW_REG_DVGPR_ALLOC_LO", 31, FROM(GFX12)},
    {"HW_REG_WAVE_DVGPR_ALLOC_HI", 32, FROM(GFX12)},
    {"HW_REG_DVGPR_ALLOC_HI", 32, FROM(GFX12)},
    {"HW_REG_XNACK_STATE_PRIV", 33, FROM(GFX12_5)},
    {"HW_REG_XNACK_MASK", 34, FROM(GFX12_5)},
    END,
};

const FieldName MESSAGES[] = {
    {"MSG_INTERRUPT", 1, ALL},
    {"MSG_GS", 2, BEFORE(GFX11)},
    {"MSG_HS_TESSFACTOR", 2, FROM(GFX11)},
    {"MSG_GS_DONE", 3, BEFORE(GFX11)},
    {"MSG_DEALLOC_VGPRS", 3, FROM(GFX11)},
    {"MSG_SAVEWAVE", 4, RANGE(GFX8, GFX10_3)},
    {"MSG_STALL_WAVE_GEN", 5, RANGE(GFX9, GFX11_5)},
    {"MSG_HALT_WAVES", 6, RANGE(GFX9, GFX11_5)},
    {"MSG_ORDERED_PS_DONE", 7, RANGE(GFX9, GFX10_3)},
    {"MSG_EARLY_PRIM_DEALLOC", 8, RANGE(GFX9, GFX10_3)},
    {"MSG_GS_ALLOC_REQ", 9, FROM(GFX9)},
    {"MSG_GET_DOORBELL", 10, RANGE(GFX9, GFX10_3)},
    {"MSG_SAVEWAVE_HAS_TDM", 10, FROM(GFX12_5)},
    {"MSG_GET_DDID", 11, RANGE(GFX10_1, GFX10_3)},
    {"MSG_SYSMSG", 15, ALL},
    {"MSG_RTN_GET_DOORBELL", 128, FROM(GFX11)},
    {"MSG_RTN_GET_DDID", 129, FROM(GFX11)},
    {"MSG_RTN_GET_TMA", 130, FROM(GFX11)},
    {"MSG_RTN_GET_REALTIME", 131, FROM(GFX11)},
    {"MSG_RTN_SAVE_WAVE", 132, FROM(GFX11)},
    {"MSG_RTN_GET_TBA", 133, FROM(GFX11)},
    {"MSG_RTN_GET_TBA_TO_PC", 134, FROM(GFX11)},
    {"MSG_RTN_GET_SE_AID_ID", 135, FROM(GFX12)},
    {"MSG_RTN_GET_CLUSTER_BARRIER_STATE", 136, FROM(GFX12_5)},
    END,
};

const FieldName GEOMETRY_OPERATIONS[] = {
    {"GS_OP_NOP", 0, ALL},
    {"GS_OP_CUT", 1, ALL},
    {"GS_OP_EMIT", 2, ALL},
    {"GS_OP_EMIT_CUT", 3, ALL},
    END,
};

const FieldName SYSTEM_OPERATIONS[] = {
    {"SYSMSG_OP_ECC_ERR_INTERRUPT", 1, ALL},
    {"SYSMSG_OP_REG_RD", 2, ALL},
    {"SYSMSG_OP_HOST_TRAP_ACK", 3, BEFORE(GFX9)},
    {"SYSMSG_OP_TTRACE_PC", 4, ALL},
    END,
};

const FieldName EXPORT_TARGETS[] = {
    {"mrt0", 0, ALL},
    {"mrt1", 1, ALL},
    {"mrt2", 2, ALL},
    {"mrt3", 3, ALL},
    {"mrt4", 4, ALL},
    {"mrt5", 5, ALL},
    {"mrt6", 6, ALL},
    {"mrt7", 7, ALL},
    {"mrtz", 8, ALL},
    {"null", 9, BEFORE(GFX11)},
    {"pos0", 12, ALL},
    {"pos1", 13, ALL},
    {"pos2", 14, ALL},
    {"pos3", 15, ALL},
    {"pos4", 16, FROM(GFX10_1)},
    {"prim", 20, FROM(GFX10_1)},
    {"dual_src_blend0", 21, FROM(GFX11)},
    {"dual_src_blend1", 22, FROM(GFX11)},
    END,
};

const FieldName DELAY_CAUSES[] = {
    {"NO_DEP", 0, ALL},
    {"VALU_DEP_1", 1, ALL},
    {"VALU_DEP_2", 2, ALL},
    {"VALU_DEP_3", 3, ALL},
    {"VALU_DEP_4", 4, ALL},
    {"TRANS32_DEP_1", 5, ALL},
    {"TRANS32_DEP_2", 6, ALL},
    {"TRANS32_DEP_3", 7, ALL},
    {"FMA_ACCUM_CYCLE_1", 8, ALL},
    {"SALU_CYCLE_1", 9, ALL},
    {"SALU_CYCLE_2", 10, ALL},
    {"SALU_CYCLE_3", 11, ALL},
    END,
};

const FieldName DELAY_SKIPS[] = {
    {"SAME", 0, ALL},
    {"NEXT", 1, ALL},
    {"SKIP_1", 2, ALL},
    {"SKIP_2", 3, ALL},
    {"SKIP_3", 4, ALL},
    {"SKIP_4", 5, ALL},
    END,
};

const FieldName GPR_INDEX_MODES[] = {
    {"SRC0", 0, ALL}, {"SRC1", 1, ALL}, {"SRC2", 2, ALL}, {"DST", 3, ALL}, END,
};

const FieldName MICROCODE_VERSIONS[] = {
    {"UC_VERSION_GFX7", 0, ALL},         {"UC_VERSION_GFX10", 4, ALL},
    {"UC_VERSION_GFX11", 6, ALL},        {"UC_VERSION_GFX12", 9, ALL},
    {"UC_VERSION_W64_BIT", 0x2000, ALL}, {"UC_VERSION_W32_BIT", 0x4000, ALL},
    {"UC_VERSION_MDP_BIT", 0x8000, ALL}, END,
};

const FieldName INTERPOLATION_PARAMETERS[] = {
    {"p10", 0, ALL},
    {"p20", 1, ALL},
    {"p0", 2, ALL},
    END,
};

const FieldName SDWA_SELECTS[] = {
    {"DWORD", SELECT_DWORD, ALL},   {"BYTE_0", SELECT_BYTE_0, ALL},
    {"BYTE_1", SELECT_BYTE_1, ALL}, {"BYTE_2", SELECT_BYTE_2, ALL},
    {"BYTE_3", SELECT_BYTE_3, ALL}, {"WORD_0", SELECT_WORD_0, ALL},
    {"WORD_1", SELECT_WORD_1, ALL}, END,
};

const FieldName SDWA_UNUSED[] = {
    {"UNUSED_PAD", 0, ALL},
    {"UNUSED_SEXT", 1, ALL},
    {"UNUSED_PRESERVE", 2, ALL},
    END,
};

const FieldName DIMENSIONS[] = {
    {"1D", 0, ALL},
    {"2D", 1, ALL},
    {"3D", 2, ALL},
    {"CUBE", 3, ALL},
    {"1D_ARRAY", 4, ALL},
    {"2D_ARRAY", 5, ALL},
    {"2D_MSAA", 6, ALL},
    {"2D_MSAA_ARRAY", 7, ALL},
    END,
};

const FieldName DATA_FORMATS[] = {
    {"INVALID", 0, ALL},
    {"8", 1, ALL},
    {"16", 2, ALL},
    {"8_8", 3, ALL},
    {"32", 4, ALL},
    {"16_16", 5, ALL},
    {"10_11_11", 6, ALL},
    {"11_11_10", 7, ALL},
    {"10_10_10_2", 8, ALL},
    {"2_10_10_10", 9, ALL},
    {"8_8_8_8", 10, ALL},
    {"32_32", 11, ALL},
    {"16_16_16_16", 12, ALL},
    {"32_32_32", 13, ALL},
    {"32_32_32_32", 14, ALL},
    {"RESERVED_15", 15, ALL},
    END,
};

const FieldName NUMBER_FORMATS[] = {
    {"UNORM", 0, ALL},
    {"SNORM", 1, ALL},
    {"USCALED", 2, ALL},
    {"SSCALED", 3, ALL},
    {"UINT", 4, ALL},
    {"SINT", 5, ALL},
    {"SNORM_OGL", 6, BEFORE(GFX8)},
    {"RESERVED_6", 6, RANGE(GFX8, GFX950)},
    {"FLOAT", 7, ALL},
    END,
};

const FieldName MATRIX_FORMATS[] = {
    {"MATRIX_FMT_FP8", 0, ALL}, {"MATRIX_FMT_BF8", 1, ALL}, {"MATRIX_FMT_FP6", 2, ALL},
    {"MATRIX_FMT_BF6", 3, ALL}, {"MATRIX_FMT_FP4", 4, ALL}, END,
};

const FieldName MATRIX_SCALE_ROWS[] = {
    {"MATRIX_SCALE_ROW0", 0, ALL}, {"MATRIX_SCALE_ROW1", 1, ALL}, END};

const FieldName MATRIX_SCALE_FORMATS[] = {
    {"MATRIX_SCALE_FMT_E8", 0, ALL},
    {"MATRIX_SCALE_FMT_E5M3", 1, ALL},
    {"MATRIX_SCALE_FMT_E4M3", 2, ALL},
    END,
};

const FieldName SCOPES[] = {
    {"SCOPE_CU", 0, ALL}, {"SCOPE_SE", 1, ALL}, {"SCOPE_DEV", 2, ALL}, {"SCOPE_SYS", 3, ALL}, END,
};

const FieldName LOAD_HINTS[] = {
    {"TH_LOAD_RT", 0, ALL},    {"TH_LOAD_NT", 1, ALL},     {"TH_LOAD_HT", 2, ALL},
    {"TH_LOAD_LU", 3, ALL},    {"TH_LOAD_BYPASS", 3, ALL}, {"TH_LOAD_NT_RT", 4, ALL},
    {"TH_LOAD_RT_NT", 5, ALL}, {"TH_LOAD_NT_HT", 6, ALL},  END,
};

const FieldName STORE_HINTS[] = {
    {"TH_STORE_RT", 0, ALL},     {"TH_STORE_NT", 1, ALL},
    {"TH_STORE_HT", 2, ALL},     {"TH_STORE_WB", 3, ALL},
    {"TH_STORE_BYPASS", 3, ALL}, {"TH_STORE_NT_RT", 4, ALL},
    {"TH_STORE_RT_NT", 5, ALL},  {"TH_STORE_NT_HT", 6, ALL},
    {"TH_STORE_NT_WB", 7, ALL},  END,
};

const FieldName ATOMIC_HINTS[] = {
    {"TH_ATOMIC_RT", 0, ALL},         {"TH_ATOMIC_RETURN", 1, ALL},
    {"TH_ATOMIC_RT_RETURN", 1, ALL},  {"TH_ATOMIC_NT", 2, ALL},
    {"TH_ATOMIC_NT_RETURN", 3, ALL},  {"TH_ATOMIC_CASCADE_RT", 4, ALL},
    {"TH_ATOMIC_CASCADE_NT", 6, ALL}, END,
};

const DependencyCounter DEPENDENCY_COUNTERS[DEPENDENCY_COUNTER_COUNT] = {
    {"depctr_hold_cnt", 7, 1, FROM(GFX10_3)},
    {"depctr_sa_sdst", 0, 1, ALL},
    {"depctr_va_vdst", 12, 4, ALL},
    {"depctr_va_sdst", 9, 3, ALL},
    {"depctr_va_ssrc", 8, 1, ALL},
    {"depctr_va_vcc", 1, 1, ALL},
    {"depctr_vm_vsrc", 2, 3, ALL},
};

const DppControl DPP_CONTROLS[DPP_CONTROL_COUNT] = {
    {"row_shl", 0x101, 0x10f, 1, ALL},
    {"row_shr", 0x111, 0x11f, 1, ALL},
    {"row_ror", 0x121, 0x12f, 1, ALL},
    {"wave_shl", 0x130, 0x130, 1, BEFORE(GFX10_1)},
    {"wave_rol", 0x134, 0x134, 1, BEFORE(GFX10_1)},
    {"wave_shr", 0x138, 0x138, 1, BEFORE(GFX10_1)},
    {"wave_ror", 0x13c, 0x13c, 1, BEFORE(GFX10_1)},
    {"row_mirror", 0x140, 0x140, 0, ALL},
    {"row_half_mirror", 0x141, 0x141, 0, ALL},
    {"row_bcast", 0x142, 0x142, 15, BEFORE(GFX10_1)},
    {"row_bcast", 0x143, 0x143, 31, BEFORE(GFX10_1)},
    {"row_newbcast", 0x150, 0x15f, 0, RANGE(GFX90A, GFX950)},
    {"row_share", 0x150, 0x15f, 0, FROM(GFX10_1)},
    {"row_xmask", 0x160, 0x16f, 0, FROM(GFX10_1)},
};

/* By data format, a bit for each number format that goes with it.  The unified numbers count these
 * bits in order, from 1. */
static const uint8_t BUFFER_FORMATS_GFX10[16] = {0,    0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0xbf, 0xbf,
                                                 0x3f, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0};
static const uint8_t BUFFER_FORMATS_GFX11[16] = {0,    0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0x80, 0x80,
                                                 0x33, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0};

const char *field_name(const Target *target, const FieldName *table, unsigned value)
{
    for (; table->name[0]; table++)
        if (table->value == value && field_is_on(target, table))
            return table->name;
    return NULL;
}

const FieldName *field_find(const Target *target, const FieldName *table, Str name)
{
    const FieldName *found = NULL;
    if (!name.size || name.size >= sizeof table->name)
        return NULL;
    for (; table->name[0]; table++) {
        if (table->name[name.size] || table->name[0] != name.data[0] ||
            memcmp(table->name, name.data, name.size) != 0)
            continue;
        if (field_is_on(target, table))
            return table;
        found = table;
    }
    return found;
}

const FieldName *message_operations(const Target *target, unsigned message)
{
    if (target->generation < GFX11 && (message == MESSAGE_GS || message == MESSAGE_GS_DONE))
        return GEOMETRY_OPERATIONS;
    return message == MESSAGE_SYSTEM ? SYSTEM_OPERATIONS : NULL;
}

bool is_named_message(const Target *target, unsigned message, unsigned operation, unsigned stream)
{
    const FieldName *operations = message_operations(target, message);
    if (!field_name(target, MESSAGES, message))
        return false;
    if (!operations)
        return !operation && !stream;
    if (operations == GEOMETRY_OPERATIONS && !operation)
        return message == MESSAGE_GS_DONE && !stream;
    return field_name(target, operations, operation) &&
           (operations == GEOMETRY_OPERATIONS || !stream);
}

const FieldName *temporal_hints(const Signature *signature)
{
    if (!(signature->traits & TRAIT_STORES))
        return LOAD_HINTS;
    return signature->traits & TRAIT_LOADS ? ATOMIC_HINTS : STORE_HINTS;
}

int unified_buffer_format(const Target *target, unsigned split)
{
    const uint8_t *formats =
        target->generation == GFX10 ? BUFFER_FORMATS_GFX10 : BUFFER_FORMATS_GFX11;
    unsigned data = split & 15;
    unsigned number = split >> 4;
    if (!(formats[data] >> number & 1))
        return split ? -1 : 0;
    unsigned unified = 1 + count_ones(formats[data] & low_mask(number));
    for (unsigned earlier = 0; earlier < data; earlier++)
        unified += count_ones(formats[earlier]);
    return (int)unified;
}

int split_buffer_format(const Target *target, unsigned unified)
{
    const uint8_t *formats =
        target->generation == GFX10 ? BUFFER_FORMATS_GFX10 : BUFFER_FORMATS_GFX11;
    if (!unified)
        return 0;
    for (int data = 0; data < 16; data++)
        for (int number = 0; number < 8; number++)
            if (formats[data] >> number & 1 && --unified == 0)
                return data | number << 4;
    return -1;
}

unsigned dependency_counter_bits(const Target *target)
{
    unsigned bits = 0;
    for (unsigned i = 0; i < DEPENDENCY_COUNTER_COUNT; i++)
        if (DEPENDENCY_COUNTERS[i].families >> target->family & 1)
            bits |= low_mask(DEPENDENCY_COUNTERS[i].width) << DEPENDENCY_COUNTERS[i].position;
    return bits;
}

const DppControl *dpp_control_of(const Target *target, unsigned value)
{
    for (const DppControl *control = DPP_CONTROLS; control < DPP_CONTROLS + DPP_CONTROL_COUNT;
         control++)
        if (value >= control->first && value <= control->last &&
            control->families >> target->family & 1)
            return control;
    return NULL;
}

bool isa_has_dpp_control(const Target *target, unsigned control)
{
    return control <= DPP_LAST_QUAD_PERM || dpp_control_of(target, control);
}
