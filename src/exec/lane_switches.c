/* Switches exec around the instructions that run in other lanes than their block does.
 *
 * Selection only tags those.  The switches go in once VGPRs are allocated, so that no copy or spill
 * loses a lane.  prepare/lane_modes.c has the plan.
 */
#include "exec/exec.h"

static const Operand none = {0};

typedef struct {
    MirFunc *func;
    MirInstVec output;
    bool has_helpers;
    LaneMode mode;
    Operand saved; /* the block's own lanes, while the mode is another */
} Switcher;

static bool depends_on_exec(const MirFunc *func, MirInst *inst)
{
    if (pseudo_has(inst->opcode, PSEUDO_IGNORES_EXEC))
        return false;
    bool is_scalar_unit = opcode_in(inst->opcode, FORMATS_SCALAR) ||
                          (is_copy(inst) && mir_bank(func, inst->operands[0].operand) == BANK_SGPR);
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

/* A shader part may compute its results in helper lanes too, but must return with only the live
 * lanes active. */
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

/* In a shader that sets exec itself, vector instructions that unpack or spill arguments may precede
 * that.  They move after it, which is safe since the mask is computed by scalar instructions alone.
 */
static void set_exec_first(MirFunc *func)
{
    MirInstVec *insts = &func->blocks.data[0]->insts, waiting = {0};
    uint32_t end = insts->count, kept = 0;
    while (end && insts->data[end - 1]->lanes != LANES_START)
        end--;
    for (uint32_t i = 0; i < end; i++) {
        MirInst *inst = insts->data[i];
        bool is_scalar_unit = opcode_in(inst->opcode, FORMATS_SCALAR);
        if (is_scalar_unit || !depends_on_exec(func, inst))
            insts->data[kept++] = inst;
        else
            vec_push(&func->job->arena, &waiting, inst);
    }
    vec_each (inst, &waiting)
        insts->data[kept++] = *inst;
}

void exec_switch_lanes(MirFunc *func)
{
    if (!func->changes_lanes)
        return;
    set_exec_first(func);
    Switcher switcher = {.func = func};
    vec_each (block, &func->blocks)
        switch_in_block(&switcher, *block);
}
