/* Whole wave mode, and strict whole quad mode: what a value is computed from runs in lanes that
 * control flow has turned off.
 *
 * The allocator lets such lanes keep other values in the same VGPR.  So these instructions write
 * VGPRs of their own, which it never sees, and an ordinary copy serves each ordinary reader.
 *
 * Needs: the final order of instructions.  Keeps: liveness.
 */
#include "select/select.h"

typedef struct {
    MirInst *definition; /* NULL for a variable */
    uint32_t last_use;   /* these are kept at the first register of a tuple */
    uint16_t reg;        /* 0 unless it is set aside */
    bool is_strict;      /* its definition runs in a strict mode */
    bool is_from_inactive_lanes;
} StrictValue;

typedef struct {
    MirFunc *func;
    Arena *arena;
    StrictValue *values;
    uint32_t first_vgpr;
    uint32_t busy_until[BANK_SIZE];
    MirInstVec output;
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
    return inst->opcode < OPCODE_COUNT ? isa_format_on(strict->func->target, inst->opcode)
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

static _Noreturn void refuse(const Strict *strict, const MirInst *inst, const char *problem)
{
    const MirFunc *func = strict->func;
    fail(func->job,
         inst->location == NO_OFFSET ? func->location
                                     : (Location){func->location.source, inst->location},
         "%s", problem);
}

/* Also notes what set.inactive leads to, and finds the VGPRs that calls and arguments leave. */
static void survey(Strict *strict, MirInst *inst)
{
    bool is_from_inactive_lanes = inst->lanes == LANES_SET_INACTIVE;
    mir_each_source (source, inst) {
        mir_each_register (id, source)
            is_from_inactive_lanes |= strict->values[id].is_from_inactive_lanes;
    }
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            strict->values[id].definition =
                strict->func->registers.data[id].is_variable ? NULL : inst;
            strict->values[id].is_from_inactive_lanes |=
                is_from_inactive_lanes && !leaves_mode(inst);
        }
    }
    mir_each_operand (operand, inst) {
        if (operand->flags & MIR_FIXED && bank_of_register(operand->reg) == BANK_VGPR)
            strict->first_vgpr =
                MAX(strict->first_vgpr, operand->reg % BANK_SIZE + operand->operand.size + 0u);
    }
}

static bool can_run_anywhere(const MirInst *inst)
{
    return inst && !(inst->properties & (MIR_WRITES_MEMORY | MIR_BOUNDARY)) &&
           inst->opcode != MIR_PHI_COPY && !leaves_mode(inst);
}

static void require(Strict *strict, const MirInst *user, uint32_t id, LaneMode mode)
{
    MirInst *definition = strict->values[id].definition;
    if (!can_run_anywhere(definition)) {
        if (strict->values[id].is_from_inactive_lanes)
            refuse(strict, user, "whole wave mode is not supported through a phi or a call");
    } else if (definition->lanes != LANES_SET_INACTIVE && definition->lanes != LANES_WHOLE_WAVE) {
        definition->lanes = mode;
    }
}

/* Users come after definitions, so one backward sweep reaches everything. */
static void spread_mode(Strict *strict, MirInst **at)
{
    MirInst *inst = *at;
    bool sets_inactive = inst->lanes == LANES_SET_INACTIVE;
    if (sets_inactive)
        inst->lanes = LANES_WHOLE_WAVE;
    if (format_of(strict, inst) == FORMAT_LDSDIR && !is_strict(inst))
        inst->lanes = LANES_WHOLE_QUADS;
    if (!is_strict(inst) && !leaves_mode(inst))
        return;
    LaneMode mode = inst->lanes == LANES_WHOLE_WAVE || inst->lanes == LANES_LEAVE_WAVE
                        ? LANES_WHOLE_WAVE
                        : LANES_WHOLE_QUADS;
    if (inst->properties & MIR_GLUED && can_run_anywhere(at[-1]))
        at[-1]->lanes = mode;
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            if (!sets_inactive || source->slot == SLOT_SRC0)
                require(strict, inst, id, mode);
        }
    }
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
    for (;; first++) {
        if (first + size + LEFT_FOR_ALLOCATION > func->limits[BANK_VGPR])
            refuse(strict, inst, "there are too few VGPRs for the values of inactive lanes");
        if (is_free(strict, first, size, position))
            break;
    }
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

static void use_own_registers(const Strict *strict, MirOperand *operand)
{
    operand->operand.value = own_register(strict, operand->operand.value).value;
    operand->operand.kind = OPERAND_REGISTER;
    operand->flags = 0;
}

static void rewrite_source(Strict *strict, MirInst *inst, MirOperand *source)
{
    bool has_strict_dword = false;
    mir_each_register (id, source)
        has_strict_dword |= strict->values[id].is_strict;
    bool is_tied = source->flags & MIR_TIED && is_strict(inst);
    if (has_strict_dword) {
        mir_each_register (id, source) {
            if (!strict->values[id].is_strict)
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
            add_copy(strict, &copies, virtual_dword(id), own_register(strict, id), LANES_OF_BLOCK);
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

void select_strict_modes(MirFunc *func)
{
    if (!func->has_strict_modes)
        return;
    Arena *arena = &func->job->arena;
    Strict strict = {func, arena, arena_array(arena, StrictValue, func->registers.count),
                     .first_vgpr = func->input_vgprs};
    uint32_t *first_blocks = arena_array(arena, uint32_t, func->registers.count);
    if (func->blocks.count >= UINT16_MAX)
        fail(func->job, func->location, "whole wave mode allows at most %d blocks", UINT16_MAX - 1);
    vec_each (block, &func->blocks) {
        vec_each (inst, &(*block)->insts)
            survey(&strict, *inst);
    }
    for (uint32_t i = func->blocks.count; i-- > 0;) {
        const MirInstVec *insts = &func->blocks.data[i]->insts;
        for (uint32_t j = insts->count; j-- > 0;)
            spread_mode(&strict, &insts->data[j]);
    }
    vec_each (block, &func->blocks) {
        for (uint32_t i = 0; i < (*block)->insts.count; i++)
            note_uses(&strict, *block, i, first_blocks);
    }
    vec_each (block, &func->blocks) {
        strict.output = (MirInstVec){0};
        for (uint32_t i = 0; i < (*block)->insts.count; i++)
            rewrite(&strict, (*block)->insts.data[i], position_of(*block, i));
        (*block)->insts = strict.output;
    }
    mir_remove_dead_code(func);
    mir_find_liveness(func);
}
