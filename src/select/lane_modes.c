/* Selects the changes to a pixel shader's live mask, and tags the instructions that run in other
 * lanes than their block does, for exec/lane_switches.c.  prepare/lane_modes.c has the plan.
 */
#include "select/selector.h"

static const Operand none = {0};

static MirInst *emit_fixed(Selector *s, Opcode opcode, Operand result, Operand first,
                           Operand second)
{
    MirInst *inst = emit_simple(s, mir_mask_opcode(s->target, opcode), result, first, second);
    inst->properties = MIR_BOUNDARY;
    return inst;
}

static void select_start(Selector *s)
{
    const ShaderFacts *shader = &s->legal->shader;
    Operand exec = mir_exec(s->target);
    if (!shader->uses_quads && !shader->kills)
        return;
    s->func->live_mask = mir_new_variable(s->func, BANK_SGPR, exec.size);
    MirInst *last = emit_fixed(s, OP_S_MOV_B32, s->func->live_mask, exec, none);
    if (shader->uses_quads)
        last = emit_fixed(s, OP_S_WQM_B32, exec, exec, none);
    last->lanes = LANES_START;
}

/* A pixel shader must export something before it ends.  From GFX10 on that holds only if the
 * driver expects an export, and GFX11 has no null target.  Source: llc 22's early exit. */
static Operand last_export_target(const Selector *s)
{
    enum { MRT0 = 0, MRTZ = 8, NULL_TARGET = 9 };
    const IrFunc *func = s->legal->func;
    uint32_t has_colour = 1, has_depth = 0, unused = 0;
    read_number_pair(func, "amdgpu-color-export", &has_colour, &unused);
    read_number_pair(func, "amdgpu-depth-export", &has_depth, &unused);
    if (func->global->signature.convention != CONVENTION_PS || !isa_has_opcode(s->target, OP_EXP) ||
        (!target_has(s->target, FEATURE_MANDATORY_PIXEL_EXPORT) && !has_colour && !has_depth))
        return none;
    return operand_immediate(target_has(s->target, FEATURE_NULL_EXPORTS) ? NULL_TARGET
                             : has_colour                                ? MRT0
                                                                         : MRTZ);
}

static void select_kill(Selector *s, IrValue *stays)
{
    Operand killed = mir_exec(s->target), live = s->func->live_mask;
    if (!is_constant(stays, 0)) {
        killed = mir_new_mask(s->func);
        emit_fixed(s, OP_S_AND_NOT1_B32, killed, mir_exec(s->target), mask_operand(s, stays));
    }
    emit_fixed(s, OP_S_AND_NOT1_B32, live, live, killed);
    /* A geometry shader has yet to say that it is done, and a caller may have other lanes. */
    if (s->legal->func->global->signature.convention == CONVENTION_GS || !s->func->is_entry)
        return;
    emit_simple(s, MIR_END_IF_DEAD, none, last_export_target(s), none)->properties =
        MIR_BOUNDARY | MIR_GLUED;
}

static Operand vector_operand(Selector *s, const IrValue *value, unsigned index)
{
    return in_bank(s, whole(s, value->operands[index]), BANK_VGPR);
}

static void select_set_inactive(Selector *s, IrValue *value)
{
    MirInst *inst = mir_new_inst(s->func, OP_V_CNDMASK_B32, 4, s->location);
    inst->encoding = ENCODING_E64;
    inst->lanes = LANES_SET_INACTIVE;
    mir_add_result(inst, SLOT_DST, home_of(s, value));
    bool names_vgpr = ((const TargetForm *)value->detail)->operands[1].placement == IN_FIELD;
    if (names_vgpr)
        set_add(&s->func->used[BANK_VGPR], (unsigned)value->operands[1]->bits - REG_VGPR0);
    mir_add_source(inst, SLOT_SRC0,
                   names_vgpr ? operand_register((unsigned)value->operands[1]->bits, 1)
                              : vector_operand(s, value, 1));
    mir_add_source(inst, SLOT_SRC1, vector_operand(s, value, 0));
    mir_add_source(inst, SLOT_SRC2, in_bank(s, whole(s, value->operands[2]), BANK_SGPR));
    emit(s, inst);
}

void select_lane_mode(Selector *s, IrValue *value)
{
    Operand exec = mir_exec(s->target), live = s->func->live_mask;
    switch (value->kind) {
    case TARGET_SET_EXEC:
    case TARGET_RESTORE_EXEC:
        emit_fixed(s, OP_S_MOV_B32, exec, in_bank(s, whole(s, value->operands[0]), BANK_SGPR), none)
            ->lanes = value->kind == TARGET_SET_EXEC ? LANES_START : LANES_OF_BLOCK;
        break;
    case TARGET_START_LANES:
        select_start(s);
        break;
    case TARGET_END_QUADS:
        emit_fixed(s, OP_S_AND_B32, exec, exec, live)->lanes = LANES_END_QUADS;
        break;
    case TARGET_KILL:
        select_kill(s, value->operands[0]);
        break;
    case TARGET_LIVE_MASK:
        emit_simple(s, mir_mask_opcode(s->target, OP_S_MOV_B32), home_of(s, value), live, none);
        break;
    case TARGET_SET_INACTIVE:
        select_set_inactive(s, value);
        break;
    default: {
        Operand source = vector_operand(s, value, 0);
        emit_simple(s, MIR_COPY, home_of(s, value), source, none)->lanes =
            value->kind == TARGET_LEAVE_WAVE ? LANES_LEAVE_WAVE : LANES_LEAVE_QUADS;
    }
    }
}
