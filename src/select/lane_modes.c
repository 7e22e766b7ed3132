/* Changes of exec within a block: the live mask of a pixel shader, and the instructions that run
 * in other lanes than their block does.  lower/lane_modes.c has the plan.
 *
 * Those instructions are only tagged at first.  Exec is switched around them once VGPRs are
 * allocated, so that no copy or spill loses a lane.
 */
#include "lower/lower.h"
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
    if (s->legal->func->global->signature.convention == CONVENTION_GS)
        return; /* It has yet to say that it is done. */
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
    mir_add_source(inst, SLOT_SRC0, vector_operand(s, value, 1));
    mir_add_source(inst, SLOT_SRC1, vector_operand(s, value, 0));
    mir_add_source(inst, SLOT_SRC2, in_bank(s, whole(s, value->operands[2]), BANK_SGPR));
    emit(s, inst);
}

void select_lane_mode(Selector *s, IrValue *value)
{
    Operand exec = mir_exec(s->target), live = s->func->live_mask;
    switch (value->kind) {
    case TARGET_SET_EXEC:
        emit_fixed(s, OP_S_MOV_B32, exec, in_bank(s, whole(s, value->operands[0]), BANK_SGPR), none)
            ->lanes = LANES_START;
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
    default:
        emit_simple(s, MIR_COPY, home_of(s, value), vector_operand(s, value, 0), none)->lanes =
            value->kind == TARGET_LEAVE_WAVE ? LANES_LEAVE_WAVE : LANES_LEAVE_QUADS;
    }
}

typedef struct {
    MirFunc *func;
    MirInstVec output;
    bool has_helpers;
    LaneMode mode;
    Operand saved; /* the block's own lanes, while the mode is another */
} Switcher;

static bool depends_on_exec(const MirFunc *func, MirInst *inst)
{
    if (inst->opcode == MIR_ENTRY || inst->opcode == MIR_SYMBOL || inst->opcode == MIR_UNDEFINED)
        return false;
    bool is_scalar_unit =
        inst->opcode < OPCODE_COUNT
            ? isa_format(inst->opcode) <= FORMAT_SMEM
            : is_copy(inst) && mir_bank(func, inst->operands[0].operand) == BANK_SGPR;
    mir_each_operand (operand, inst) {
        if (operand->operand.kind == OPERAND_REGISTER && operand->operand.value == REG_EXEC)
            return true;
    }
    return !is_scalar_unit;
}

/* Helper lanes have their own stack and may share LDS, but must leave no other trace. */
static LaneMode mode_of(const Switcher *switcher, const MirInst *inst)
{
    if (inst->lanes == LANES_WHOLE_WAVE || inst->lanes == LANES_WHOLE_QUADS)
        return inst->lanes;
    bool is_visible =
        inst->opcode == OP_EXP || inst->modifiers.flags & MODIFIER_GDS ||
        (inst->properties & MIR_WRITES_MEMORY && inst->memory.reaches & REACHES_GLOBAL);
    return switcher->has_helpers && is_visible ? LANES_LIVE : LANES_OF_BLOCK;
}

static void add_switch(Switcher *switcher, Opcode opcode, Operand result, Operand source)
{
    MirFunc *func = switcher->func;
    MirInst *inst =
        mir_new_simple(func, mir_mask_opcode(func->target, opcode), result, source, none);
    inst->properties = MIR_BOUNDARY;
    vec_push(&func->job->arena, &switcher->output, inst);
}

static void switch_to(Switcher *switcher, LaneMode mode)
{
    MirFunc *func = switcher->func;
    Operand exec = mir_exec(func->target);
    if (mode == switcher->mode)
        return;
    if (switcher->mode != LANES_OF_BLOCK)
        add_switch(switcher, OP_S_MOV_B32, exec, switcher->saved);
    switcher->mode = mode;
    if (mode == LANES_OF_BLOCK)
        return;
    switcher->saved = mir_new_mask(func);
    if (mode == LANES_LIVE) {
        add_switch(switcher, OP_S_AND_SAVEEXEC_B32, switcher->saved, func->live_mask);
    } else if (mode == LANES_WHOLE_WAVE) {
        add_switch(switcher, OP_S_OR_SAVEEXEC_B32, switcher->saved,
                   mir_constant(func->target, UINT32_MAX));
    } else {
        add_switch(switcher, OP_S_MOV_B32, switcher->saved, exec);
        add_switch(switcher, OP_S_WQM_B32, exec, exec);
    }
}

/* A part whose helper lanes compute its results still returns with the live lanes only. */
static void drop_helpers(Switcher *switcher)
{
    MirFunc *func = switcher->func;
    Operand exec = mir_exec(func->target);
    MirInst *inst = mir_new_simple(func, mir_mask_opcode(func->target, OP_S_AND_B32), exec, exec,
                                   func->live_mask);
    inst->properties = MIR_BOUNDARY;
    vec_push(&func->job->arena, &switcher->output, inst);
}

/* Entering a mode overwrites scc, which is never live at an instruction that depends on exec. */
static void switch_in_block(Switcher *switcher, MirBlock *block)
{
    MirFunc *func = switcher->func;
    uint32_t ending = block->insts.count - (block->successor_count == 2);
    while (ending < block->insts.count && block->insts.data[ending]->properties & MIR_GLUED)
        ending--;
    switcher->output = (MirInstVec){0};
    for (uint32_t i = 0; i < block->insts.count; i++) {
        MirInst *inst = block->insts.data[i];
        if (i >= ending || depends_on_exec(func, inst))
            switch_to(switcher, i >= ending ? LANES_OF_BLOCK : mode_of(switcher, inst));
        if (inst->opcode == MIR_RETURN && switcher->has_helpers)
            drop_helpers(switcher);
        if (inst->lanes == LANES_START || inst->lanes == LANES_END_QUADS)
            switcher->has_helpers = inst->opcode == mir_mask_opcode(func->target, OP_S_WQM_B32);
        vec_push(&func->job->arena, &switcher->output, inst);
    }
    switch_to(switcher, LANES_OF_BLOCK);
    block->insts = switcher->output;
}

/* Arguments may have been unpacked or spilled before exec has its first value.  That must wait,
 * and what computes the value is all scalar. */
static void start_first(MirFunc *func)
{
    MirInstVec *insts = &func->blocks.data[0]->insts, waiting = {0};
    uint32_t end = insts->count, kept = 0;
    while (end && insts->data[end - 1]->lanes != LANES_START)
        end--;
    for (uint32_t i = 0; i < end; i++) {
        MirInst *inst = insts->data[i];
        bool is_scalar_unit =
            inst->opcode < OPCODE_COUNT && isa_format(inst->opcode) <= FORMAT_SMEM;
        if (is_scalar_unit || !depends_on_exec(func, inst))
            insts->data[kept++] = inst;
        else
            vec_push(&func->job->arena, &waiting, inst);
    }
    vec_each (inst, &waiting)
        insts->data[kept++] = *inst;
}

void select_lane_switches(MirFunc *func)
{
    if (!func->changes_lanes)
        return;
    start_first(func);
    Switcher switcher = {.func = func};
    vec_each (block, &func->blocks)
        switch_in_block(&switcher, *block);
}
