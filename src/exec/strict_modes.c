/* Whole wave mode and strict whole quad mode, in which a value and all that it depends on are
 * computed even in lanes that control flow has turned off.
 *
 * The allocator assumes that an inactive lane is never written, and may keep another value there.
 * So strict instructions write VGPRs that are set aside from allocation, and ordinary instructions
 * read a copy.
 *
 * A phi's variable has two registers.  The one that is set aside is assigned in all lanes, and so
 * holds the value from the last path that the wave ran.  The ordinary one holds the value from each
 * lane's own path, and is copied over the other, in the active lanes, before a strict reader.
 *
 * Needs: the final order of instructions.  Keeps: liveness.
 */
#include "exec/exec.h"

typedef struct {
    MirInst *definition; /* NULL for a variable */
    const MirLoop *loop; /* that of a strict definition */
    uint32_t last_use;   /* these are kept at the first register of a tuple */
    uint16_t reg;        /* 0 unless it is set aside */
    bool is_strict;      /* its definition runs in a strict mode */
    bool is_from_inactive_lanes;
    bool
        is_beyond_phi; /* it is required, but only through a phi that set.inactive does not reach */
    uint8_t required;  /* the LaneMode in which it is read, or LANES_OF_BLOCK */
} StrictValue;

typedef struct {
    MirFunc *func;
    Arena *arena;
    StrictValue *values;
    uint32_t first_vgpr;
    uint32_t busy_until[LARGEST_BANK];
    const MirBlock *block; /* the one being rewritten */
    MirInstVec output;
    bool must_repeat; /* a variable has changed, so the sweep may have missed a way round a loop */
} Strict;

static bool is_strict(const MirInst *inst)
{
    return inst->lanes == LANES_WHOLE_WAVE || inst->lanes == LANES_WHOLE_QUADS;
}

static bool leaves_mode(const MirInst *inst)
{
    return inst->lanes == LANES_LEAVE_WAVE || inst->lanes == LANES_LEAVE_QUADS;
}

static Format format_of(const Strict *strict, const MirInst *inst)
{
    return !is_pseudo(inst->opcode) ? isa_format_on(strict->func->target, inst->opcode)
                                    : FORMAT_COUNT;
}

/* Interpolation reads the parameter from all lanes of the quad, whatever exec says. */
static bool reads_own_registers(const Strict *strict, const MirInst *inst)
{
    return is_strict(inst) || leaves_mode(inst) || format_of(strict, inst) == FORMAT_VINTERP;
}

static uint32_t tuple_start(const Strict *strict, uint32_t id)
{
    return id - strict->func->registers.data[id].place;
}

static bool is_variable(const Strict *strict, uint32_t id)
{
    return strict->func->registers.data[id].is_variable;
}

static _Noreturn void refuse(const Strict *strict, const MirInst *inst, const char *problem)
{
    const MirFunc *func = strict->func;
    fail(func->job,
         inst->location == NO_OFFSET ? func->location
                                     : (Location){func->location.source, inst->location},
         "%s", problem);
}

/* Records definitions, marks the values that depend on set.inactive, and finds the first VGPR above
 * those that calls and arguments are bound to. */
static void survey(Strict *strict, MirInst *inst)
{
    bool is_from_inactive_lanes = inst->lanes == LANES_SET_INACTIVE;
    mir_each_source (source, inst) {
        mir_each_register (id, source)
            is_from_inactive_lanes |= strict->values[id].is_from_inactive_lanes;
    }
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            StrictValue *value = &strict->values[id];
            value->definition = is_variable(strict, id) ? NULL : inst;
            if (!is_from_inactive_lanes || leaves_mode(inst) || value->is_from_inactive_lanes)
                continue;
            value->is_from_inactive_lanes = true;
            strict->must_repeat |= is_variable(strict, id);
        }
    }
    mir_each_operand (operand, inst) {
        if (operand->flags & MIR_FIXED && bank_of_register(operand->reg) == BANK_VGPR)
            strict->first_vgpr =
                MAX(strict->first_vgpr, index_in_bank(operand->reg) + operand->operand.size + 0u);
    }
}

/* The inactive lanes of a VGPR that the text names may hold other values. */
static bool names_vgprs(const MirInst *assembly)
{
    for (const MirOperand *operand = assembly->operands;
         operand < assembly->operands + assembly->operand_count; operand++) {
        if (operand->flags & MIR_FIXED && bank_of_register(operand->reg) != BANK_SGPR)
            return true;
    }
    return false;
}

static bool can_run_anywhere(const MirInst *inst)
{
    if (inst->opcode == MIR_ASSEMBLY)
        return !names_vgprs(inst);
    return !(inst->properties & (MIR_WRITES_MEMORY | MIR_BOUNDARY)) && !leaves_mode(inst);
}

/* Makes the definition of `id` run in `mode`, because `user` reads it so.  That stops at two
 * things.  A scalar phi is the same in all lanes, unless it was computed from inactive ones.  A
 * load that feeds a phi may be safe only under the branch that guards it. */
static void require(Strict *strict, const MirInst *user, uint32_t id, LaneMode mode,
                    bool is_beyond_phi)
{
    StrictValue *value = &strict->values[id];
    MirInst *definition = value->definition;
    is_beyond_phi = (is_beyond_phi || is_variable(strict, id)) && !value->is_from_inactive_lanes;
    if (is_variable(strict, id)) {
        if (is_beyond_phi && strict->func->registers.data[id].bank != BANK_VGPR)
            return;
        strict->must_repeat |= value->required != mode && value->required != LANES_WHOLE_WAVE;
    } else if (value->is_from_inactive_lanes && definition && definition->opcode == MIR_CALL &&
               !strict->func->passes_on_stack) {
        definition->lanes = LANES_WHOLE_WAVE;
    } else if (!definition || !can_run_anywhere(definition)) {
        if (value->is_from_inactive_lanes)
            refuse(strict, user,
                   "whole wave mode is not supported through an atomic operation, inline assembly "
                   "that "
                   "names VGPRs, or a call in a function that passes arguments on the stack");
        return;
    } else if (is_beyond_phi &&
               (definition->properties & MIR_READS_MEMORY || definition->opcode == MIR_ASSEMBLY)) {
        return;
    } else if (definition->lanes != LANES_SET_INACTIVE && definition->lanes != LANES_WHOLE_WAVE) {
        definition->lanes = mode;
    }
    value->is_beyond_phi = is_beyond_phi && (value->is_beyond_phi || !value->required);
    value->required = value->required == LANES_WHOLE_WAVE ? LANES_WHOLE_WAVE : mode;
}

/* The mode in which the variable that it assigns is read, if any. */
static LaneMode mode_of_assignment(const Strict *strict, const MirInst *inst)
{
    if (!inst->result_count || !is_virtual(inst->operands))
        return LANES_OF_BLOCK;
    uint32_t id = inst->operands[0].operand.value;
    return is_variable(strict, id) ? strict->values[id].required : LANES_OF_BLOCK;
}

static bool is_only_for_phis(const Strict *strict, MirInst *inst)
{
    bool has_any = false;
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            if (strict->values[id].required && !strict->values[id].is_beyond_phi)
                return false;
            has_any |= strict->values[id].is_beyond_phi;
        }
    }
    return has_any;
}

/* Users come after definitions, so one backward sweep reaches all but what loops carry. */
static void spread_mode(Strict *strict, MirInst **at)
{
    MirInst *inst = *at;
    if (format_of(strict, inst) == FORMAT_LDSDIR && !is_strict(inst))
        inst->lanes = LANES_WHOLE_QUADS;
    LaneMode mode = inst->lanes == LANES_LEAVE_QUADS ? LANES_WHOLE_QUADS
                    : inst->lanes == LANES_LEAVE_WAVE || inst->lanes == LANES_SET_INACTIVE
                        ? LANES_WHOLE_WAVE
                    : is_strict(inst) ? inst->lanes
                                      : mode_of_assignment(strict, inst);
    if (mode == LANES_OF_BLOCK)
        return;
    if (inst->properties & MIR_GLUED && can_run_anywhere(at[-1]))
        at[-1]->lanes = mode;
    bool is_beyond_phi = is_only_for_phis(strict, inst);
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            if (inst->lanes != LANES_SET_INACTIVE || source->slot == SLOT_SRC0)
                require(strict, inst, id, mode, is_beyond_phi);
        }
    }
}

/* Gives each assignment of a required vector variable a twin, which runs in the strict mode. */
static void add_twins(Strict *strict, MirBlock *block)
{
    MirInstVec output = {0};
    vec_each (at, &block->insts) {
        MirInst *inst = *at;
        if (inst->lanes == LANES_SET_INACTIVE)
            inst->lanes = LANES_WHOLE_WAVE;
        if (inst->opcode == MIR_PHI_COPY && is_strict(inst) &&
            mir_bank(strict->func, inst->operands[0].operand) != BANK_SGPR)
            inst->opcode = MIR_COPY;
        LaneMode mode = mode_of_assignment(strict, inst);
        if (mode && !is_copy(inst) && inst->opcode != MIR_UNDEFINED)
            refuse(strict, inst, "whole wave mode cannot carry an i1 past a divergent branch");
        if (mode && mir_bank(strict->func, inst->operands[0].operand) != BANK_SGPR) {
            Operand from =
                is_copy(inst) ? inst->operands[1].operand : mir_constant(strict->func->target, 0);
            MirInst *twin = mir_new_simple(strict->func, MIR_COPY, inst->operands[0].operand, from,
                                           (Operand){0});
            twin->lanes = mode;
            vec_push(strict->arena, &output, twin);
        }
        vec_push(strict->arena, &output, inst);
    }
    block->insts = output;
}

static void find_strict_instructions(Strict *strict)
{
    const MirFunc *func = strict->func;
    do {
        strict->must_repeat = false;
        vec_each (block, &func->blocks) {
            vec_each (inst, &(*block)->insts)
                survey(strict, *inst);
        }
    } while (strict->must_repeat);
    do {
        strict->must_repeat = false;
        for (uint32_t i = func->blocks.count; i-- > 0;) {
            const MirInstVec *insts = &func->blocks.data[i]->insts;
            for (uint32_t j = insts->count; j-- > 0;)
                spread_mode(strict, &insts->data[j]);
        }
    } while (strict->must_repeat);
    vec_each (block, &func->blocks)
        add_twins(strict, *block);
}

/* Positions are blocks in the upper half and instructions in the lower.  A value from before a
 * loop is needed until the loop's end. */
static uint32_t position_of(const MirBlock *block, uint32_t index)
{
    return block->index << 16 | MIN(index, 0xffff);
}

static void note_uses(Strict *strict, const MirBlock *block, uint32_t index, uint32_t *blocks)
{
    MirInst *inst = block->insts.data[index];
    mir_each_operand (operand, inst) {
        if (!is_virtual(operand) || !reads_own_registers(strict, inst))
            continue;
        uint32_t start = tuple_start(strict, operand->operand.value);
        uint32_t end = position_of(block, index);
        if (!strict->values[start].last_use)
            blocks[start] = block->index;
        for (const MirLoop *loop = block->loop; loop && loop->header->index > blocks[start];
             loop = loop->parent)
            end = position_of(loop->latch, UINT32_MAX);
        strict->values[start].last_use = MAX(strict->values[start].last_use, end + 1);
    }
}

static bool is_free(const Strict *strict, unsigned first, unsigned size, uint32_t position)
{
    const MirFunc *func = strict->func;
    for (unsigned reg = first; reg < first + size; reg++) {
        if (strict->busy_until[reg] > position ||
            (func->has_calls && !set_has(&func->convention->preserved[BANK_VGPR], reg)))
            return false;
    }
    return first % mir_alignment(func->target, BANK_VGPR, size) == 0;
}

static void set_aside(Strict *strict, const MirInst *inst, uint32_t start, uint32_t position)
{
    enum { LEFT_FOR_ALLOCATION = 16 };
    MirFunc *func = strict->func;
    unsigned size = func->registers.data[start].tuple_size, first = strict->first_vgpr;
    unsigned left_above = LEFT_FOR_ALLOCATION - MIN(first, LEFT_FOR_ALLOCATION);
    for (;; first++) {
        if (first + size + left_above > func->hard_limits[BANK_VGPR])
            refuse(strict, inst, "there are too few VGPRs for the values of inactive lanes");
        if (is_free(strict, first, size, position))
            break;
    }
    func->limits[BANK_VGPR] = MAX(func->limits[BANK_VGPR], first + size + left_above);
    func->total_vgpr_limit = MAX(func->total_vgpr_limit, func->limits[BANK_VGPR]);
    for (unsigned reg = first; reg < first + size; reg++)
        strict->busy_until[reg] = strict->values[start].last_use;
    set_add_range(&func->inactive_vgprs, first, size);
    set_add_range(&func->reserved[BANK_VGPR], first, size);
    set_add_range(&func->used[BANK_VGPR], first, size);
    strict->values[start].reg = REG_VGPR0 + first;
}

static Operand own_register(const Strict *strict, uint32_t id)
{
    uint32_t start = tuple_start(strict, id);
    return operand_register(strict->values[start].reg + id - start, 1);
}

static Operand virtual_dword(uint32_t id)
{
    return (Operand){.kind = OPERAND_VIRTUAL, .size = 1, .value = id};
}

static void add_copy(Strict *strict, MirInstVec *insts, Operand to, Operand from, LaneMode lanes)
{
    MirInst *copy = mir_new_simple(strict->func, MIR_COPY, to, from, (Operand){0});
    copy->lanes = lanes;
    copy->properties = to.kind == OPERAND_REGISTER ? MIR_ORDERED : 0;
    vec_push(strict->arena, insts, copy);
}

/* A call's operand stays bound to its fixed register, to or from which it is copied at the call. */
static void use_own_registers(const Strict *strict, MirOperand *operand)
{
    operand->operand.value = own_register(strict, operand->operand.value).value;
    operand->operand.kind = OPERAND_REGISTER;
    operand->flags &= MIR_FIXED;
}

/* Whether the active lanes have their values only in the ordinary register.  After a divergent
 * loop, that holds what each lane had when it left. */
static bool needs_active_lanes(const Strict *strict, uint32_t id)
{
    const StrictValue *value = &strict->values[id];
    for (const MirLoop *loop = value->loop; !mir_loop_contains(loop, strict->block);
         loop = loop->parent) {
        if (loop->is_divergent)
            return true;
    }
    return !value->is_strict || is_variable(strict, id);
}

static void rewrite_source(Strict *strict, MirInst *inst, MirOperand *source)
{
    bool has_strict_dword = false;
    mir_each_register (id, source)
        has_strict_dword |= strict->values[id].is_strict;
    bool is_tied = source->flags & MIR_TIED && is_strict(inst) &&
                   inst->operands[source->reg].operand.kind == OPERAND_REGISTER;
    if (has_strict_dword) {
        mir_each_register (id, source) {
            if (needs_active_lanes(strict, id))
                add_copy(strict, &strict->output, own_register(strict, id), virtual_dword(id),
                         LANES_OF_BLOCK);
        }
        use_own_registers(strict, source);
    }
    if (!is_tied)
        return;
    Operand result = inst->operands[source->reg].operand;
    for (unsigned i = 0; i < result.size; i++)
        add_copy(strict, &strict->output, operand_dword(result, i),
                 operand_dword(source->operand, i), inst->lanes);
    source->operand.kind = OPERAND_REGISTER;
    source->operand.value = result.value;
    source->flags = 0;
}

static void rewrite(Strict *strict, MirInst *inst, uint32_t position)
{
    MirInstVec copies = {0};
    mir_each_result (result, inst) {
        Bank bank = mir_bank(strict->func, result->operand);
        if (!is_strict(inst) || !is_virtual(result) || bank == BANK_SGPR ||
            inst->opcode == MIR_UNDEFINED)
            continue;
        if (bank == BANK_AGPR)
            refuse(strict, inst, "whole wave mode is not supported in AGPRs");
        uint32_t start = tuple_start(strict, result->operand.value);
        if (!strict->values[start].reg)
            set_aside(strict, inst, start, position);
        mir_each_register (id, result) {
            strict->values[id].is_strict = true;
            strict->values[id].loop = strict->block->loop;
            if (!is_variable(strict, id))
                add_copy(strict, &copies, virtual_dword(id), own_register(strict, id),
                         LANES_OF_BLOCK);
        }
        use_own_registers(strict, result);
        inst->properties |= MIR_ORDERED;
    }
    uint32_t first_copy = strict->output.count;
    mir_each_source (source, inst) {
        if (reads_own_registers(strict, inst))
            rewrite_source(strict, inst, source);
    }
    for (uint32_t i = first_copy; i < strict->output.count; i++)
        strict->output.data[i]->properties |= inst->properties & MIR_GLUED;
    vec_push(strict->arena, &strict->output, inst);
    vec_each (copy, &copies)
        vec_push(strict->arena, &strict->output, *copy);
}

void exec_strict_modes(MirFunc *func)
{
    if (!func->has_strict_modes)
        return;
    Arena *arena = &func->job->arena;
    Strict strict = {func, arena, arena_array(arena, StrictValue, func->registers.count),
                     .first_vgpr = func->input_vgprs};
    uint32_t *first_blocks = arena_array(arena, uint32_t, func->registers.count);
    if (func->blocks.count >= UINT16_MAX)
        fail(func->job, func->location, "whole wave mode allows at most %d blocks", UINT16_MAX - 1);
    find_strict_instructions(&strict);
    vec_each (block, &func->blocks) {
        for (uint32_t i = 0; i < (*block)->insts.count; i++)
            note_uses(&strict, *block, i, first_blocks);
    }
    vec_each (block, &func->blocks) {
        strict.block = *block;
        strict.output = (MirInstVec){0};
        for (uint32_t i = 0; i < (*block)->insts.count; i++)
            rewrite(&strict, (*block)->insts.data[i], position_of(*block, i));
        (*block)->insts = strict.output;
    }
    mir_remove_dead_code(func);
    mir_find_liveness(func);
}
