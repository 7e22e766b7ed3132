/* Sorts an instruction into the checker's classes, and lists its registers and counters. */
#include "check/program.h"

enum { FIRST_POSITION_TARGET = 12, LAST_POSITION_TARGET = 16, FIRST_PARAMETER_TARGET = 32 };
enum { NO_EXPORT_WAIT = 7 };

static const uint64_t FORMAT_CLASSES[FORMAT_COUNT] = {
    [FORMAT_SOP1] = IS_SALU,
    [FORMAT_SOP2] = IS_SALU,
    [FORMAT_SOPK] = IS_SALU,
    [FORMAT_SOPC] = IS_SALU,
    [FORMAT_SOPP] = IS_SALU,
    [FORMAT_SMEM] = IS_SMEM,
    [FORMAT_VOP1] = IS_VALU,
    [FORMAT_VOP2] = IS_VALU,
    [FORMAT_VOPC] = IS_VALU,
    [FORMAT_VOP3] = IS_VALU,
    [FORMAT_VOP3P] = IS_VALU,
    [FORMAT_VINTERP] = IS_VALU,
    [FORMAT_LDSDIR] = IS_LDSDIR,
    [FORMAT_DS] = IS_DS,
    [FORMAT_FLAT] = IS_FLAT,
    [FORMAT_GLOBAL] = IS_SEGMENT,
    [FORMAT_SCRATCH] = IS_SEGMENT,
    [FORMAT_MUBUF] = IS_BUFFER,
    [FORMAT_MTBUF] = IS_BUFFER,
    [FORMAT_MIMG] = IS_IMAGE,
    [FORMAT_EXP] = IS_EXPORT,
    [FORMAT_TENSOR] = IS_TENSOR,
    [FORMAT_VINTRP] = IS_VALU | IS_INDEXED,
};

static const uint64_t OPCODE_CLASSES[OPCODE_COUNT] = {
    [OP_V_ACCVGPR_READ_B32] = IS_AGPR_READ,
    [OP_V_ACCVGPR_WRITE_B32] = IS_AGPR_WRITE,
    [OP_V_READLANE_B32] = IS_READLANE,
    [OP_V_READFIRSTLANE_B32] = IS_READFIRSTLANE,
    [OP_V_WRITELANE_B32] = IS_WRITELANE,
    [OP_V_PERMLANE16_B32] = IS_PERMLANE,
    [OP_V_PERMLANEX16_B32] = IS_PERMLANE,
    [OP_V_PERMLANE64_B32] = IS_PERMLANE,
    [OP_V_PERMLANE16_VAR_B32] = IS_PERMLANE,
    [OP_V_PERMLANEX16_VAR_B32] = IS_PERMLANE,
    [OP_V_PERMLANE16_SWAP_B32] = IS_PERMLANE,
    [OP_V_PERMLANE32_SWAP_B32] = IS_PERMLANE,
    [OP_V_PERMLANE_BCAST_B32] = IS_PERMLANE,
    [OP_V_PERMLANE_UP_B32] = IS_PERMLANE,
    [OP_V_PERMLANE_DOWN_B32] = IS_PERMLANE,
    [OP_V_PERMLANE_XOR_B32] = IS_PERMLANE,
    [OP_V_PERMLANE_IDX_GEN_B32] = IS_PERMLANE,
    [OP_V_DIV_FMAS_F32] = IS_DIV_FMAS,
    [OP_V_DIV_FMAS_F64] = IS_DIV_FMAS,
    [OP_V_FMA_F64] = IS_FMA64,
    [OP_V_FMAC_F64] = IS_FMA64,
    [OP_V_LSHLREV_B64] = IS_SHIFT64,
    [OP_V_LSHRREV_B64] = IS_SHIFT64,
    [OP_V_ASHRREV_I64] = IS_SHIFT64,
    [OP_V_CVT_SCALEF32_PK_FP4_F32] = IS_PARTIAL_WRITE,
    [OP_V_CVT_SCALEF32_PK_FP4_F16] = IS_PARTIAL_WRITE,
    [OP_V_CVT_SCALEF32_PK_FP4_BF16] = IS_PARTIAL_WRITE,
    [OP_V_CVT_SCALEF32_SR_PK_FP4_F32] = IS_PARTIAL_WRITE,
    [OP_V_CVT_SCALEF32_SR_PK_FP4_F16] = IS_PARTIAL_WRITE,
    [OP_V_CVT_SCALEF32_SR_PK_FP4_BF16] = IS_PARTIAL_WRITE,
    [OP_V_NOP] = IS_V_NOP,
    [OP_V_MFMA_F64_16X16X4_F64] = IS_DGEMM,
    [OP_V_MFMA_F64_4X4X4_4B_F64] = IS_DGEMM,
    [OP_V_MFMA_F32_32X32X1_2B_F32] = IS_SGEMM,
    [OP_V_MFMA_F32_16X16X1_4B_F32] = IS_SGEMM,
    [OP_V_MFMA_F32_4X4X1_16B_F32] = IS_SGEMM,
    [OP_V_MFMA_F32_32X32X2_F32] = IS_SGEMM,
    [OP_V_MFMA_F32_16X16X4_F32] = IS_SGEMM,
    [OP_S_SETREG_B32] = IS_SETREG,
    [OP_S_SETREG_IMM32_B32] = IS_SETREG,
    [OP_S_GETREG_B32] = IS_GETREG,
    [OP_S_SET_VGPR_MSB] = IS_VGPR_MSB,
    [OP_S_RFE_B64] = IS_RFE,
    [OP_S_RFE_RESTORE_B64] = IS_RFE,
    [OP_S_DENORM_MODE] = IS_DENORM_MODE,
    [OP_S_SENDMSG] = IS_MESSAGE,
    [OP_S_SENDMSGHALT] = IS_MESSAGE,
    [OP_S_TTRACEDATA] = IS_MESSAGE,
    [OP_S_MOVRELS_B32] = IS_INDEXED,
    [OP_S_MOVRELS_B64] = IS_INDEXED,
    [OP_S_MOVRELD_B32] = IS_INDEXED,
    [OP_S_MOVRELD_B64] = IS_INDEXED,
    [OP_DS_LOAD_ADDTID_B32] = IS_INDEXED,
    [OP_DS_STORE_ADDTID_B32] = IS_INDEXED,
    [OP_S_SWAPPC_B64] = IS_CALL,
    [OP_S_CALL_B64] = IS_CALL,
    [OP_S_ENDPGM] = IS_END,
    [OP_S_ENDPGM_SAVED] = IS_END,
    [OP_S_ENDPGM_ORDERED_PS_DONE] = IS_END,
};

static bool is_register(const Inst *inst, Slot slot)
{
    return inst->operands[slot].kind == OPERAND_REGISTER;
}

/* The byte that a conversion to 8 bits writes is chosen by the op_sel bits of SRC2 and DST. */
static bool moves_result(const Inst *inst, uint32_t traits)
{
    const Operand *result = &inst->operands[SLOT_DST];
    if (result->select != SELECT_DWORD || result->modifiers & OPERAND_HIGH)
        return true;
    return traits & TRAIT_ACCUMULATES && inst->operands[SLOT_SRC2].modifiers & OPERAND_HIGH &&
           name_contains(inst->opcode, "_sr_");
}

static uint64_t valu_classes(const Inst *inst, uint32_t traits)
{
    const Operand *first = &inst->operands[SLOT_SRC0];
    bool is_dpp = is_dpp16(inst->encoding) || is_dpp8(inst->encoding);
    bool reads_lds = first->kind == OPERAND_REGISTER && first->value == REG_LDS_DIRECT;
    return (traits & TRAIT_TRANSCENDENTAL ? IS_TRANS : 0) | (traits & TRAIT_MFMA ? IS_MFMA : 0) |
           (traits & TRAIT_WMMA ? IS_WMMA : 0) | (traits & TRAIT_DOT ? IS_DOT : 0) |
           (is_dpp ? IS_DPP : 0) | (reads_lds ? IS_INDEXED : 0) |
           (moves_result(inst, traits) ? IS_PARTIAL_WRITE : 0);
}

static bool is_float_atomic(Opcode opcode, uint32_t traits)
{
    return traits & TRAIT_LOADS && traits & TRAIT_STORES &&
           (name_contains(opcode, "_f") || name_contains(opcode, "_bf16"));
}

static uint64_t vmem_classes(const Node *node, uint32_t traits)
{
    const Inst *inst = node->inst;
    uint64_t classes = is_float_atomic(inst->opcode, traits) ? IS_FLOAT_ATOMIC : 0;
    if (inst->modifiers.flags & MODIFIER_LDS || traits & TRAIT_READS_M0)
        classes |= IS_INDEXED;
    if (node->classes & IS_IMAGE)
        return classes | (node->size >= 16 ? IS_LONG_NSA : 0);

    bool is_buffer = node->classes & IS_BUFFER;
    if (is_buffer && inst->modifiers.offset & 6)
        classes |= IS_ODD_OFFSET;
    if (traits & TRAIT_STORES && inst->operands[SLOT_DATA].size > 2 &&
        !(is_buffer && is_register(inst, SLOT_SOFFSET)))
        classes |= IS_WIDE_STORE;
    return classes;
}

static void set_classes(const Target *target, Node *node, uint32_t traits)
{
    const Inst *inst = node->inst;
    node->classes = FORMAT_CLASSES[isa_format_on(target, inst->opcode)] |
                    OPCODE_CLASSES[inst->opcode] | (target->wave_size == 64 ? IS_WAVE64 : 0);
    if (traits & TRAIT_STORES)
        node->classes |= node->classes & IS_SMEM ? IS_STORE | IS_SCALAR_STORE : IS_STORE;
    if (traits & TRAIT_ASYNC)
        node->classes |= IS_ASYNC;
    if (traits & TRAIT_BRANCH && !(node->classes & IS_CALL))
        node->classes |= IS_BRANCH;
    if (node->classes & IS_VALU)
        node->classes |= valu_classes(inst, traits);
    else if (node->classes & IS_VMEM)
        node->classes |= vmem_classes(node, traits);
    else if (node->classes & IS_DS && inst->modifiers.flags & MODIFIER_GDS)
        node->classes |= IS_MESSAGE;
}

/* ---- Registers ---- */

static unsigned bank_of(unsigned reg)
{
    if (reg >= REG_VGPR0)
        return reg >= REG_AGPR0 ? BANK_AGPR : BANK_VGPR;
    if (reg == REG_VCC || reg == REG_VCC_HI)
        return BANK_VCC;
    if (reg == REG_EXEC || reg == REG_EXEC_HI)
        return BANK_EXEC;
    if (reg == REG_M0)
        return BANK_M0;
    return reg < REG_FLAT_SCRATCH_BASE ? BANK_SGPR : BANK_OTHER;
}

static unsigned read_role(const Node *node, const Signature *signature, RegisterRange range)
{
    if (range.slot == SLOT_COUNT)
        return node->classes & IS_VALU && range.first == REG_VCC ? READS_MASK : READS_IMPLICIT;
    unsigned addend = signature->traits & TRAIT_ACCUMULATES ? SLOT_DST : SLOT_SRC2;
    if (node->classes & (IS_MFMA | IS_WMMA | IS_DOT) && range.slot == addend)
        return READS_ADDEND;
    if (range.slot == SLOT_DST)
        return READS_RESULT;
    if (signature->operands[range.slot].type == DATA_MASK)
        return READS_MASK;
    if (range.slot == SLOT_SRC0)
        return READS_SRC0;
    return range.slot == SLOT_SRC1 ? READS_SRC1 : READS_OTHER;
}

static unsigned memory_halves(Opcode opcode, const Signature *signature, unsigned slot)
{
    bool is_narrow = false;
    if (slot == SLOT_DST)
        is_narrow = name_contains(opcode, "_d16") && signature->traits & TRAIT_ACCUMULATES;
    else if (slot == SLOT_DATA && !(signature->traits & TRAIT_LOADS))
        is_narrow = name_contains(opcode, "_b8") || name_contains(opcode, "_b16");
    if (!is_narrow)
        return BOTH_HALVES;
    return name_contains(opcode, "_hi") ? HALF_HIGH : HALF_LOW;
}

static unsigned halves_of(const Target *target, const Node *node, const Inst *inst,
                          RegisterRange range)
{
    if (!target_has(target, FEATURE_TRUE16) || range.first < REG_VGPR0 || range.size != 1)
        return BOTH_HALVES;
    const Signature *signature = isa_signature(target, inst->opcode);
    if (node->classes & IS_MEMORY)
        return memory_halves(inst->opcode, signature, range.slot);
    DataType type = signature->operands[range.slot].type;
    if ((type != DATA_I16 && type != DATA_F16 && type != DATA_BF16) || signature->rules & RULE_MIX)
        return BOTH_HALVES;
    return inst->operands[range.slot].modifiers & OPERAND_HIGH ? HALF_HIGH : HALF_LOW;
}

static unsigned list_accesses(const Target *target, const Node *node, const Inst *inst, Access *out)
{
    RegisterRange ranges[2 * MAX_REGISTER_RANGES];
    const Signature *signature = isa_signature(target, inst->opcode);
    unsigned reads = isa_reads(target, inst, ranges);
    unsigned count = reads + isa_writes(target, inst, ranges + reads);
    for (unsigned i = 0; i < count; i++) {
        RegisterRange range = ranges[i];
        unsigned write_role = range.slot == SLOT_COUNT ? WRITES_IMPLICIT : WRITES_NAMED;
        out[i] = (Access){
            .first = range.first,
            .role = i < reads ? read_role(node, signature, range) : write_role,
            .size = range.size,
            .bank = bank_of(range.first),
            .halves = halves_of(target, node, inst, range),
        };
    }
    return count;
}

static void set_accesses(Arena *arena, const Target *target, Node *node)
{
    Access accesses[4 * MAX_REGISTER_RANGES];
    unsigned count = list_accesses(target, node, node->inst, accesses);
    if (node->inst->encoding == ENCODING_DUAL_X)
        count += list_accesses(target, node, node->inst + 1, accesses + count);
    node->accesses = arena_copy(arena, accesses, count * sizeof(Access));
    node->access_count = count;
    node->register_filter = 0;
    each_access (access, node)
        for (unsigned i = 0; i < access->size; i++)
            node->register_filter |= UINT64_C(1) << (access->first + i) % 64;
}

/* ---- Counters ---- */

/* A sample that the texture unit may turn into a load.  Source: the waits of llc 22. */
static bool may_be_point_sample(const Target *target, Opcode opcode)
{
    return target_has(target, FEATURE_POINT_SAMPLE_ACCELERATION) &&
           (opcode == OP_IMAGE_SAMPLE || opcode == OP_IMAGE_SAMPLE_L ||
            opcode == OP_IMAGE_SAMPLE_LZ);
}

static unsigned paths_of(const Target *target, const Node *node, const Signature *signature)
{
    if (signature->rules & RULE_RAY)
        return PATH_BVH;
    if (may_be_point_sample(target, node->inst->opcode))
        return PATH_SAMPLER | PATH_PLAIN;
    return signature->traits & TRAIT_SAMPLES || signature->rules & RULE_MSAA ? PATH_SAMPLER
                                                                             : PATH_PLAIN;
}

/* On GFX7 and GFX8 all global accesses are flat ones, so a flat address is taken not to be in LDS.
 * A work-group that is split among compute units has no LDS. */
static bool may_reach_lds(const Target *target, const Node *node)
{
    return node->classes & IS_FLAT && target->generation > GFX8 &&
           !target_has(target, FEATURE_TG_SPLIT);
}

static unsigned vmem_queues(const Target *target, const Node *node, uint32_t traits)
{
    const Inst *inst = node->inst;
    bool returns = is_register(inst, SLOT_DST) || inst->opcode == OP_GLOBAL_INV ||
                   (traits & TRAIT_LOADS && !(traits & TRAIT_STORES));
    bool counts_as_load =
        returns || (traits & TRAIT_STORES && !target_has(target, FEATURE_STORE_COUNTER));
    if (may_reach_lds(target, node) && target->generation == GFX9)
        return QUEUE_FLAT;
    unsigned lds = may_reach_lds(target, node) ? QUEUE_LDS : 0;
    if (!counts_as_load)
        return lds;
    if (!target_has(target, FEATURE_SPLIT_COUNTERS) || node->paths == PATH_PLAIN)
        return lds | QUEUE_LOAD;
    return node->paths == PATH_BVH ? QUEUE_BVH : QUEUE_SAMPLE;
}

static unsigned export_queue(unsigned export_target)
{
    if (export_target >= FIRST_PARAMETER_TARGET)
        return QUEUE_PARAMETER_EXPORT;
    return export_target >= FIRST_POSITION_TARGET && export_target <= LAST_POSITION_TARGET
               ? QUEUE_POSITION_EXPORT
               : QUEUE_COLOUR_EXPORT;
}

static unsigned queues_of(const Target *target, const Node *node, uint32_t traits)
{
    const Inst *inst = node->inst;
    if (node->classes & IS_ASYNC)
        return 0;
    if (node->classes & IS_VMEM)
        return vmem_queues(target, node, traits) |
               (traits & TRAIT_STORES && target->generation == GFX6 ? QUEUE_STORE_DATA : 0);
    if (node->classes & IS_DS && inst->opcode != OP_DS_NOP)
        return inst->modifiers.flags & MODIFIER_GDS ? QUEUE_GDS : QUEUE_LDS;
    if (node->classes & IS_EXPORT)
        return export_queue(inst->modifiers.export_target);
    if (node->classes & IS_LDSDIR)
        return QUEUE_LDSDIR;
    bool is_answered = inst->opcode == OP_S_SENDMSG_RTN_B32 ||
                       inst->opcode == OP_S_SENDMSG_RTN_B64 ||
                       inst->opcode == OP_S_GET_BARRIER_STATE;
    return node->classes & IS_SMEM || is_answered ? QUEUE_SCALAR : 0;
}

static unsigned depctr_drains(unsigned immediate)
{
    return (immediate & 0x0001 ? 0 : DRAINS_SA_SDST) | (immediate & 0x0002 ? 0 : DRAINS_VA_VCC) |
           (immediate & 0x001c ? 0 : DRAINS_VM_VSRC) | (immediate & 0x0e00 ? 0 : DRAINS_VA_SDST) |
           (immediate & 0xf000 ? 0 : DRAINS_VA_VDST);
}

static void set_waits(const Target *target, Node *node)
{
    const Inst *inst = node->inst;
    if (isa_read_wait(target, inst, &node->waits))
        node->classes |= IS_WAIT;
    if (inst->opcode == OP_S_WAIT_IDLE) {
        node->classes |= IS_WAIT;
        node->waits = (WaitCounts){0};
        node->drains = depctr_drains(0);
    } else if (inst->opcode == OP_S_WAITCNT_DEPCTR) {
        node->drains = depctr_drains(inst->operands[SLOT_SRC0].value);
    } else if (node->classes & IS_LDSDIR) {
        bool waits_for_sources = target->generation >= GFX12 && !inst->modifiers.wait_other;
        node->drains = (inst->modifiers.wait_valu ? 0 : DRAINS_VA_VDST) |
                       (waits_for_sources ? DRAINS_VM_VSRC : 0);
    } else if (isa_format_on(target, inst->opcode) == FORMAT_VINTERP &&
               inst->modifiers.wait_other != NO_EXPORT_WAIT) {
        node->waits.counts[COUNTER_EXPORT] = inst->modifiers.wait_other;
    }
    if (!target_has(target, FEATURE_SPLIT_COUNTERS))
        node->waits.counts[COUNTER_SCALAR] = node->waits.counts[COUNTER_DS];
}

void node_classify(Arena *arena, const Target *target, Node *node)
{
    const Signature *signature = isa_signature(target, node->inst->opcode);
    set_classes(target, node, signature->traits);
    set_accesses(arena, target, node);
    set_waits(target, node);
    if (node->classes & IS_VMEM)
        node->paths = paths_of(target, node, signature);
    node->queues = queues_of(target, node, signature->traits);
}

void node_extend_vgprs(Arena *arena, const Target *target, Node *node, unsigned vgpr_msb)
{
    size_t count = node->inst->encoding == ENCODING_DUAL_X ? 2 : 1;
    Inst *inst = arena_copy(arena, node->inst, count * sizeof *inst);
    isa_extend_vgprs(target, inst, vgpr_msb);
    node->inst = inst;
    node->classes |= IS_EXTENDED;
    set_accesses(arena, target, node);
}
