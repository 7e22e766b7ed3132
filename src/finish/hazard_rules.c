/* The table of wait-state rules, and the classes of instructions that it names. */
#include "finish/hazard_rules.h"

#define CLASS_ANY_VALU (CLASS_VALU | CLASS_MATRIX)
#define CLASS_MEMORY (CLASS_VMEM | CLASS_DS)

const HazardRule hazard_rules[] = {
    /* The Vega ISA guide, "Manually Inserted Wait States (NOPs)". */
    {"setreg-then-getreg", FEATURE_MANUAL_WAIT_STATES, CLASS_SETREG, CLASS_GETREG | CLASS_SETREG,
     LINK_SAME_HWREG, 2},
    {"setreg-then-rfe", FEATURE_MANUAL_WAIT_STATES, CLASS_SETREG, CLASS_TRAP_RETURN,
     LINK_SAME_HWREG, 1},
    {"valu-sgpr-then-vmem", FEATURE_MANUAL_WAIT_STATES, CLASS_VALU_TO_SGPR, CLASS_VMEM,
     LINK_SCALAR_READ, 5},
    {"valu-sgpr-then-lane-select", FEATURE_MANUAL_WAIT_STATES, CLASS_VALU_TO_SGPR,
     CLASS_LANE_SELECT, LINK_SECOND_SOURCE, 4},
    {"valu-vcc-then-div-fmas", FEATURE_MANUAL_WAIT_STATES, CLASS_VALU_TO_SGPR, CLASS_DIV_FMAS,
     LINK_VCC, 4},
    {"valu-vcc-then-vccz", FEATURE_MANUAL_WAIT_STATES, CLASS_VALU_TO_SGPR, CLASS_ZERO_FLAG_READ,
     LINK_VCC, 5},
    {"valu-exec-then-execz", FEATURE_MANUAL_WAIT_STATES, CLASS_VALU_TO_SGPR, CLASS_ZERO_FLAG_READ,
     LINK_EXEC, 5},
    {"valu-exec-then-dpp", FEATURE_MANUAL_WAIT_STATES, CLASS_VALU_TO_SGPR, CLASS_DPP, LINK_EXEC, 5},
    {"vgpr-then-dpp", FEATURE_MANUAL_WAIT_STATES, CLASS_ANY_VALU | CLASS_MEMORY, CLASS_DPP,
     LINK_VECTOR_READ, 2},
    {"wide-store-then-write", FEATURE_MANUAL_WAIT_STATES, CLASS_WIDE_STORE, CLASS_ANY_VALU,
     LINK_DATA_OVERWRITTEN, 1},
    {"m0-then-message", FEATURE_MANUAL_WAIT_STATES, CLASS_M0_WRITE, CLASS_MESSAGE_OR_GDS,
     LINK_ALWAYS, 1},
    {"m0-then-addressing", FEATURE_M0_ADDRESS_HAZARD, CLASS_M0_WRITE, CLASS_M0_ADDRESSED,
     LINK_ALWAYS, 1},

    /* GFX6: the first two as llc 22 pads them, the third from Mesa's README-ISA. */
    {"valu-sgpr-then-scalar-load", FEATURE_SCALAR_LOAD_SGPR_HAZARD, CLASS_VALU_TO_SGPR, CLASS_SMEM,
     LINK_SCALAR_READ, 4},
    {"salu-then-scalar-buffer", FEATURE_SCALAR_LOAD_SGPR_HAZARD, CLASS_SALU, CLASS_SCALAR_BUFFER,
     LINK_SCALAR_READ, 4},
    {"interpolation-then-readlane", FEATURE_INTERPOLATION_LANE_HAZARD, CLASS_INTERPOLATION,
     CLASS_LANE_READ, LINK_VECTOR_READ, 1},

    /* The same section of the CDNA3 and CDNA4 guides. */
    {"wide-store-then-write", FEATURE_SLOW_WIDE_STORE_DATA, CLASS_WIDE_STORE, CLASS_ANY_VALU,
     LINK_DATA_OVERWRITTEN, 2},
    {"trans-forwarding", FEATURE_TRANS_FORWARDING_HAZARD, CLASS_TRANS, CLASS_NOT_TRANS,
     LINK_VECTOR_READ, 1},
    {"partial-write-forwarding", FEATURE_DST_SEL_FORWARDING_HAZARD, CLASS_PARTIAL_WRITE,
     CLASS_ANY_VALU, LINK_VECTOR_OPERAND, 1},
    {"valu-sgpr-then-valu", FEATURE_VALU_COEXECUTION_HAZARD, CLASS_VALU_TO_SGPR, CLASS_ANY_VALU,
     LINK_SCALAR_SOURCE, 2},
    {"valu-exec-then-lane", FEATURE_VALU_COEXECUTION_HAZARD, CLASS_VALU_TO_SGPR,
     CLASS_LANE_SELECT | CLASS_LANE_READ, LINK_EXEC, 4},
    {"vgpr-then-readlane", FEATURE_VALU_COEXECUTION_HAZARD, CLASS_ANY_VALU, CLASS_LANE_READ,
     LINK_VECTOR_READ, 1},
    {"vgpr-then-lane-swap", FEATURE_PERMLANE_SWAP_HAZARD, CLASS_ANY_VALU, CLASS_LANE_SWAP,
     LINK_VECTOR_READ, 2},
    {"valu-exec-then-lane-swap", FEATURE_PERMLANE_SWAP_HAZARD, CLASS_VALU_TO_SGPR, CLASS_LANE_SWAP,
     LINK_EXEC, 4},

    /* The CDNA guides, "Dependency Resolution: Required Independent Instructions". */
    {"matrix-result", FEATURE_MFMA_HAZARDS, CLASS_MATRIX,
     CLASS_ANY_VALU | CLASS_MEMORY | CLASS_EXPORT, LINK_MATRIX, MAX_MATRIX_WAIT_STATES},
    {"valu-exec-then-matrix", FEATURE_MFMA_HAZARDS, CLASS_VALU_TO_SGPR, CLASS_MATRIX, LINK_EXEC, 4},
    {"vgpr-then-matrix", FEATURE_MFMA_VGPR_HAZARD, CLASS_NOT_DOT, CLASS_MATRIX, LINK_VECTOR_READ,
     2},
    {"dot-result", FEATURE_DOT_RESULT_HAZARD, CLASS_DOT, CLASS_VALU | CLASS_MEMORY | CLASS_EXPORT,
     LINK_DOT_OPERAND, 3},
    {"double-matrix-then-fma", FEATURE_DGEMM_FMA_HAZARD, CLASS_DOUBLE_MATRIX, CLASS_FMA_F64,
     LINK_ALWAYS, 2},
    {"valu-exec-then-agpr-write", FEATURE_AGPR_MOVE_HAZARDS, CLASS_VALU_TO_SGPR, CLASS_AGPR_WRITE,
     LINK_EXEC, 4},
    {"vgpr-then-matrix", FEATURE_AGPR_MOVE_HAZARDS, CLASS_VALU, CLASS_MATRIX | CLASS_AGPR_WRITE,
     LINK_VECTOR_SOURCE, 2},
    {"agpr-write-then-accumulator", FEATURE_AGPR_MOVE_HAZARDS, CLASS_AGPR_WRITE, CLASS_MATRIX,
     LINK_THIRD_SOURCE, 1},
    {"agpr-write-then-read", FEATURE_AGPR_MOVE_HAZARDS, CLASS_AGPR_WRITE,
     CLASS_MATRIX | CLASS_AGPR_READ, LINK_VECTOR_SOURCE, 3},
    {"agpr-read-then-memory", FEATURE_AGPR_MOVE_HAZARDS, CLASS_AGPR_READ, CLASS_MEMORY,
     LINK_VECTOR_READ, 2},

    /* Errata, as llc 22's post-RA-hazard-rec pads them. */
    {"vgpr-agpr-move-memory", FEATURE_AGPR_MOVE_HAZARDS, CLASS_VALU, CLASS_MEMORY,
     LINK_ACROSS_AGPR_MOVE, 2},
    {"vgpr-double-matrix-memory", FEATURE_DGEMM_VMEM_BUG, CLASS_VALU, CLASS_MEMORY,
     LINK_ACROSS_DOUBLE_MATRIX, 2},
    {"long-image-then-buffer", FEATURE_RDNA1_HAZARDS, CLASS_LONG_IMAGE, CLASS_ODD_BUFFER_OFFSET,
     LINK_ALWAYS, 1},
    {"float-atomic-then-denorm", FEATURE_FLOAT_ATOMIC_DENORM_HAZARD, CLASS_FLOAT_ATOMIC,
     CLASS_DENORM_MODE, LINK_ALWAYS, 3},

    /* gfx1250, as llc 22 pads them.  Only VALU instructions count as their wait states. */
    {"trans-coexecution", FEATURE_COEXECUTION_HAZARDS, CLASS_TRANS, CLASS_NOT_TRANS,
     LINK_COEXECUTING, 1},
    {"wmma-coexecution", FEATURE_COEXECUTION_HAZARDS, CLASS_WMMA, CLASS_VALU | CLASS_CALL_OR_RETURN,
     LINK_WMMA, MAX_WMMA_WAIT_STATES},
    {"trans-then-call", FEATURE_COEXECUTION_HAZARDS, CLASS_TRANS, CLASS_CALL_OR_RETURN, LINK_ALWAYS,
     1},

    /* The other side of a call cannot know what is in flight.  The jump is a wait state too. */
    {"matrix-then-call", FEATURE_MFMA_HAZARDS, CLASS_MATRIX, CLASS_CALL_OR_RETURN, LINK_ALWAYS,
     MAX_MATRIX_WAIT_STATES - 1},
};

const unsigned hazard_rule_count = COUNT_OF(hazard_rules);

static Classes class_of_opcode(Opcode opcode)
{
    switch (opcode) {
    case OP_V_DIV_FMAS_F32:
    case OP_V_DIV_FMAS_F64:
        return CLASS_DIV_FMAS;
    case OP_V_READLANE_B32:
        return CLASS_LANE_SELECT | CLASS_LANE_READ;
    case OP_V_WRITELANE_B32:
        return CLASS_LANE_SELECT;
    case OP_V_READFIRSTLANE_B32:
        return CLASS_LANE_READ;
    case OP_V_PERMLANE16_SWAP_B32:
    case OP_V_PERMLANE32_SWAP_B32:
        return CLASS_LANE_SWAP;
    case OP_V_FMA_F64:
    case OP_V_FMAC_F64:
        return CLASS_FMA_F64;
    case OP_V_ACCVGPR_READ_B32:
        return CLASS_AGPR_READ;
    case OP_V_ACCVGPR_WRITE_B32:
        return CLASS_AGPR_WRITE;
    case OP_V_FMA_MIXHI_F16:
        return CLASS_PARTIAL_WRITE;
    case OP_S_SENDMSG:
    case OP_S_SENDMSGHALT:
    case OP_S_TTRACEDATA:
        return CLASS_MESSAGE_OR_GDS;
    case OP_S_MOVRELS_B32:
    case OP_S_MOVRELS_B64:
    case OP_S_MOVRELD_B32:
    case OP_S_MOVRELD_B64:
    case OP_DS_STORE_ADDTID_B32:
    case OP_DS_LOAD_ADDTID_B32:
        return CLASS_M0_ADDRESSED;
    case OP_S_SETREG_B32:
    case OP_S_SETREG_IMM32_B32:
        return CLASS_SETREG;
    case OP_S_GETREG_B32:
        return CLASS_GETREG;
    case OP_S_RFE_B64:
    case OP_S_RFE_RESTORE_B64:
        return CLASS_TRAP_RETURN;
    case OP_S_DENORM_MODE:
        return CLASS_DENORM_MODE;
    default:
        return 0;
    }
}

/* A result that must be shifted into its place in the register. */
static bool writes_part(const Target *target, const Inst *inst, const Signature *signature)
{
    const Operand *result = &inst->operands[SLOT_DST];
    if (result->select != SELECT_DWORD || result->modifiers & OPERAND_HIGH)
        return true;
    /* llc 22 also counts a packed operation whose first source has op_sel_hi set. */
    if (inst->operands[SLOT_SRC0].modifiers & OPERAND_OP_SEL_HI && signature->rules & RULE_OP_SEL)
        return true;
    if (!(signature->traits & TRAIT_ACCUMULATES) || !(signature->rules & RULE_OP_SEL) ||
        isa_format_on(target, inst->opcode) != FORMAT_VOP3)
        return false;
    return inst->operands[SLOT_SRC2].modifiers & OPERAND_HIGH ||
           signature->rules & RULE_WRITES_BYTE;
}

static Classes classes_of_valu(const Target *target, const Inst *inst)
{
    const Signature *signature = isa_signature(target, inst->opcode);
    uint32_t traits = signature->traits;
    if (traits & TRAIT_MFMA)
        return CLASS_MATRIX | CLASS_NOT_TRANS |
               (isa_is_double_mfma(inst->opcode) ? CLASS_DOUBLE_MATRIX : 0);
    Classes classes = CLASS_VALU | (traits & TRAIT_TRANSCENDENTAL ? CLASS_TRANS : CLASS_NOT_TRANS) |
                      (traits & TRAIT_DOT ? CLASS_DOT : CLASS_NOT_DOT);
    if (is_scalar(&inst->operands[SLOT_DST]) || is_scalar(&inst->operands[SLOT_DST2]) ||
        traits & TRAIT_WRITES_EXEC)
        classes |= CLASS_VALU_TO_SGPR;
    if (traits & TRAIT_WMMA)
        classes |= CLASS_WMMA;
    if (inst->encoding == ENCODING_DPP)
        classes |= CLASS_DPP;
    if (writes_part(target, inst, signature))
        classes |= CLASS_PARTIAL_WRITE;
    if (signature->rules & RULE_ATTRIBUTE)
        classes |= CLASS_M0_ADDRESSED | CLASS_INTERPOLATION;
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++) {
        const Operand *source = &inst->operands[slot];
        if (source->value - REG_VCCZ <= REG_LDS_DIRECT - REG_VCCZ && is_register(source) &&
            source->value != REG_SCC)
            classes |= source->value == REG_LDS_DIRECT ? CLASS_M0_ADDRESSED : CLASS_ZERO_FLAG_READ;
    }
    return classes;
}

static Classes classes_of_vmem(const Target *target, const Inst *inst)
{
    enum { ADDRESSES_IN_THREE_DWORDS = 5, ODD_OFFSET_BITS = 6 };
    Format format = isa_format(inst->opcode);
    uint32_t traits = isa_traits(inst->opcode);
    Classes classes = CLASS_VMEM;
    if (traits & TRAIT_STORES && inst->operands[SLOT_DATA].size > 2 && format != FORMAT_MIMG &&
        !is_register(&inst->operands[SLOT_SOFFSET]))
        classes |= CLASS_WIDE_STORE;
    if (transfers_lds(target, inst))
        classes |= CLASS_M0_ADDRESSED;
    if (inst->address_count > ADDRESSES_IN_THREE_DWORDS)
        classes |= CLASS_LONG_IMAGE;
    if ((format == FORMAT_MUBUF || format == FORMAT_MTBUF) &&
        inst->modifiers.offset & ODD_OFFSET_BITS)
        classes |= CLASS_ODD_BUFFER_OFFSET;
    if (traits & TRAIT_STORES && isa_signature(target, inst->opcode)->rules & RULE_FLOAT_ATOMIC)
        classes |= CLASS_FLOAT_ATOMIC;
    return classes;
}

static Classes classes_of_salu(const Target *target, const Inst *inst)
{
    bool writes_m0 = ranges_overlap(range_of(inst, SLOT_DST), (RegisterRange){REG_M0, 1, 0}) ||
                     isa_signature(target, inst->opcode)->rules & RULE_WRITES_M0;
    return CLASS_SALU | (writes_m0 ? CLASS_M0_WRITE : 0) |
           (inst->marks & (MARK_CALL | MARK_RETURN) ? CLASS_CALL_OR_RETURN : 0);
}

Classes hazard_classes(const Target *target, const Inst *inst)
{
    Classes classes = class_of_opcode(inst->opcode);
    switch (unit_of(inst)) {
    case UNIT_VALU:
        return classes | classes_of_valu(target, inst);
    case UNIT_SALU:
        return classes | classes_of_salu(target, inst);
    case UNIT_VMEM:
        return classes_of_vmem(target, inst);
    case UNIT_DS:
        return classes | CLASS_DS |
               (inst->modifiers.flags & MODIFIER_GDS ? CLASS_MESSAGE_OR_GDS : 0);
    case UNIT_SMEM:
        return CLASS_SMEM | (inst->operands[SLOT_BASE].size == 4 ? CLASS_SCALAR_BUFFER : 0);
    case UNIT_EXPORT:
        return CLASS_EXPORT;
    default:
        return 0;
    }
}
