/* Verifies the machine IR, whether a pass made it or it was read from text: first what the function
 * says of itself, then each instruction, the shape of the blocks, and that what is read has a
 * value.
 */
#include "isa/codes.h"
#include "mir/verifier.h"

void verifier_require(const Verifier *v, bool condition, const char *format, ...)
{
    if (condition)
        return;
    const MirFunc *func = v->func;
    Buffer problem = {.arena = &func->job->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&problem, format, arguments);
    va_end(arguments);
    buffer_char(&problem, '\0');
    Location location = func->location;
    uint32_t offset = v->inst ? v->inst->location : v->block ? v->block->location : NO_OFFSET;
    location.offset = offset != NO_OFFSET ? offset : location.offset;
    Str subject = !v->inst ? str_format(problem.arena, "bb.%u", v->block ? v->block->index : 0)
                  : is_pseudo(v->inst->opcode) ? str_from(pseudo_of(v->inst->opcode)->name)
                                               : isa_name(v->inst->opcode);
    fail_verification(func->job, v->culprit, location, func->name, subject, problem.data);
}

static void require_sgprs(const Verifier *v, const char *note, unsigned first, unsigned size,
                          bool is_needed)
{
    verifier_require(v,
                     first == NO_REGISTER
                         ? !is_needed
                         : first + size <= REG_VCC && !check_register(v->func->target, first, size),
                     "the note '%s' must name %u aligned SGPRs", note, size);
}

static void verify_frame(const Verifier *v)
{
    const MirFunc *func = v->func;
    const MirFrame *frame = &func->frame;
    bool uses_buffer = !target_has(func->target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS);
    bool sets_up = func->is_entry && !func->is_chained &&
                   !target_has(func->target, FEATURE_ARCHITECTED_FLAT_SCRATCH);
    require_sgprs(v, "frame.pointer", frame->pointer, 1, !func->is_entry);
    require_sgprs(v, "frame.descriptor", frame->descriptor, 4, uses_buffer);
    require_sgprs(v, "frame.wave_offset", frame->wave_offset, 1, sets_up);
    require_sgprs(v, "frame.flat_scratch_init", frame->flat_scratch_init, 2, false);
    require_sgprs(v, "frame.table.low", frame->table.low, 1, true);
    require_sgprs(v, "spare_pair", func->spare_pair, 2, false);
    verifier_require(
        v,
        (uses_buffer || frame->descriptor == NO_REGISTER) &&
            (sets_up || frame->flat_scratch_init == NO_REGISTER) &&
            (!uses_buffer || func->is_chained == (frame->source == SCRATCH_FROM_CHAIN)),
        "the notes 'frame.*' describe scratch memory that this function cannot have");
}

static void verify_function(const Verifier *v)
{
    const MirFunc *func = v->func;
    verifier_require(v, func->convention || (func->is_entry && !func->has_calls),
                     "a function that calls or is called needs the note 'convention'");
    verifier_require(v, func->is_entry || !(func->is_part || func->is_chained || func->chains),
                     "only a shader can be a part, or in a chain");
    verifier_require(v,
                     !(func->has_bank[BANK_AGPR] || func->may_use_agprs) ||
                         target_has(func->target, FEATURE_AGPRS),
                     "%s has no AGPRs", func->target->name);
    verifier_require(
        v, func->limits[BANK_SGPR] && func->limits[BANK_VGPR] && func->total_vgpr_limit,
        "this function needs the notes 'sgprs.limit', 'vgprs.limit' and 'total_vgpr_limit'");
    verifier_require(v,
                     MAX(func->limits[BANK_SGPR], func->hard_limits[BANK_SGPR]) <=
                         target_allocatable_sgprs(func->target),
                     "the notes allow more SGPRs than %s has", func->target->name);
    verify_frame(v);
}

static bool is_branch(const MirInst *inst)
{
    return inst->opcode == MIR_BRANCH || opcode_traits(inst->opcode) & TRAIT_BRANCH;
}

static void verify_position(const Verifier *v, uint32_t position)
{
    const MirInst *inst = v->inst;
    bool is_last = position + 1 == v->block->insts.count;
    verifier_require(v, (inst->opcode == MIR_ENTRY) == (!position && !v->block->index),
                     "a function starts with its one WAVEC_ENTRY");
    verifier_require(v, position || !(inst->properties & MIR_GLUED),
                     "this reads scc or m0, which an earlier instruction of its block must set");
    verifier_require(v, is_branch(inst) == (is_last && v->block->successor_count == 2),
                     "a block has two successors if, and only if, it ends with a branch");
    /* A jump to the next shader may stand anywhere, since it is no edge of this function. */
    bool is_chain = inst->opcode == MIR_TAIL_CALL && v->func->chains;
    verifier_require(
        v,
        is_chain ||
            pseudo_has(inst->opcode, PSEUDO_EXITS) == (is_last && !v->block->successor_count),
        "a block has no successor if, and only if, it ends with a return or a tail call");
    verifier_require(
        v, !inst->lanes || v->func->changes_lanes,
        "an instruction has the note 'lanes' only if its function has 'changes_lanes'");
}

static void verify_instructions(Verifier *v)
{
    vec_each (block, &v->func->blocks) {
        v->block = *block;
        v->inst = NULL;
        verifier_require(
            v, (*block)->insts.count || ((*block)->successor_count == 1 && (*block)->index),
            "an empty block has one successor, and is not the first");
        for (uint32_t i = 0; i < (*block)->insts.count; i++) {
            v->inst = (*block)->insts.data[i];
            verify_inst(v);
            verify_position(v, i);
        }
    }
    v->inst = NULL;
}

static void verify_predecessors(const Verifier *v)
{
    const MirBlock *block = v->block;
    const MirLoop *outer = mir_is_loop_header(block) ? block->loop->parent : block->loop;
    uint32_t earlier = 0;
    vec_each (at, &block->predecessors) {
        const MirBlock *from = *at;
        earlier += from->index < block->index;
        verifier_require(
            v,
            from->index < block->index ? mir_loop_contains(outer, from)
                                       : mir_is_loop_header(block) && block->loop->latch == from &&
                                             from->loop == block->loop,
            "a loop is a run of blocks that is entered only at its first, and repeated "
            "only from its last");
        verifier_require(v,
                         from->successor_count == 1 || block->predecessors.count == 1 ||
                             (v->stage & STAGE_WAVE_EDGES && from->index < block->index &&
                              from->successors[0] != from->successors[1]),
                         "an edge from a branch to a join needs a block of its own");
    }
    verifier_require(v, block->index ? earlier : !block->predecessors.count,
                     "every block but the first needs a predecessor that stands before it");
    verifier_require(v,
                     !mir_is_loop_header(block) ||
                         (earlier == 1 && mir_loop_contains(outer, block->loop->latch)),
                     "a loop is entered from one block, and ends within any loop around it");
}

/* What exec-masks relies on; see base/flow.h. */
static void verify_flow(Verifier *v)
{
    const FlowNode *nodes = mir_find_flow(v->func);
    const MirBlock *previous = NULL;
    vec_each (at, &v->func->blocks) {
        const MirBlock *block = v->block = *at;
        const FlowNode *node = &nodes[block->index];
        while (previous && previous != block->outer_dominator)
            previous = previous->outer_dominator;
        verifier_require(v, previous == block->outer_dominator,
                         "the blocks that one dominates must follow it, with no other in between");
        previous = block;
        verifier_require(
            v, !node->loop_is_divergent || block->loop->is_divergent,
            "lanes may leave this loop at different times, so it needs the note 'is_divergent'");
        verifier_require(v, block->successor_count || !node->waiting,
                         "this block returns while other lanes may be waiting in a later one");
        for (uint32_t i = 0; block->successor_count == 2 && i < 2; i++)
            verifier_require(
                v, node->branch_is_divergent || !nodes[node->successors[i]].is_deferred,
                "lanes may have to wait after this branch, so it must be a WAVEC_BRANCH");
    }
}

/* The wave may skip any block that no lane wants.  So an SGPR has a value only in the blocks that
 * its first definition dominates, and after the loops that all lanes leave together. */
static bool reaches_on_wave_edges(const MirBlock *definer, const MirBlock *reader,
                                  const uint32_t *last_dominated, bool is_variable)
{
    for (const MirLoop *loop = definer->loop; !mir_loop_contains(loop, reader);
         loop = loop->parent) {
        if (loop->is_divergent || is_variable)
            return false;
        definer = loop->header->outer_dominator;
    }
    return reader->index <= last_dominated[definer->index];
}

typedef struct {
    const MirBlock **definers; /* for each register, the first block that writes it */
    bool *is_live_at_entry;
    uint32_t *last_dominated; /* for each block; NULL on the wave's edges */
} Definitions;

static void verify_read(const Verifier *v, const Definitions *definitions, uint32_t id)
{
    const VirtualRegister *info = &v->func->registers.data[id];
    const MirBlock *definer = definitions->definers[id];
    verifier_require(v, definer && (definer == v->block || !definitions->is_live_at_entry[id]),
                     "%%%u is read here, but not written on every path that leads here",
                     id - info->place);
    if (definitions->last_dominated && info->bank == BANK_SGPR)
        verifier_require(
            v,
            reaches_on_wave_edges(definer, v->block, definitions->last_dominated,
                                  info->is_variable),
            "%%%u is an SGPR, and the wave may come here without running the block that "
            "first writes it",
            id - info->place);
}

/* Helper lanes start with s_wqm, and lane-switches will then read the live mask anywhere. */
static void verify_live_mask(const Verifier *v, const Definitions *definitions)
{
    const MirFunc *func = v->func;
    MirOperand mask = {func->live_mask};
    verifier_require(
        v,
        !v->block->index && is_virtual(&mask) && mask.operand.size == func->target->wave_size / 32,
        "whole quad mode starts in the first block, and needs the notes 'live_mask.*'");
    mir_each_register (id, &mask) {
        verifier_require(v,
                         id < func->registers.count && func->registers.data[id].bank == BANK_SGPR,
                         "the note 'live_mask.value' names no SGPR");
        verify_read(v, definitions, id);
    }
}

static void verify_definitions(const Verifier *v, Definitions *definitions)
{
    MirInst *inst = v->inst;
    mir_each_source (source, inst) {
        mir_each_register (id, source)
            verify_read(v, definitions, id);
    }
    if ((inst->lanes == LANES_START || inst->lanes == LANES_END_QUADS) &&
        !(v->stage & STAGE_WAVE_EDGES) &&
        inst->opcode == mir_mask_opcode(v->func->target, OP_S_WQM_B32))
        verify_live_mask(v, definitions);
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            const VirtualRegister *info = &v->func->registers.data[id];
            verifier_require(v, !definitions->definers[id] || info->is_variable,
                             "%%%u is written twice, but lacks the note 'is_variable'",
                             id - info->place);
            if (!definitions->definers[id])
                definitions->definers[id] = v->block;
        }
    }
}

static void verify_values(Verifier *v)
{
    MirFunc *func = v->func;
    Arena *arena = &func->job->brief;
    Definitions definitions = {arena_array(arena, const MirBlock *, func->registers.count),
                               arena_array(arena, bool, func->registers.count)};
    mir_find_liveness(func);
    vec_each (id, &func->blocks.data[0]->live_in)
        definitions.is_live_at_entry[*id] = true;
    if (!(v->stage & STAGE_WAVE_EDGES)) {
        uint32_t *last = definitions.last_dominated =
            arena_array(arena, uint32_t, func->blocks.count);
        for (uint32_t i = func->blocks.count; i-- > 1;) {
            uint32_t dominator = func->blocks.data[i]->outer_dominator->index;
            last[i] = MAX(last[i], i);
            last[dominator] = MAX(last[dominator], last[i]);
        }
    }
    vec_each (block, &func->blocks) {
        v->block = *block;
        vec_each (inst, &(*block)->insts) {
            v->inst = *inst;
            verify_definitions(v, &definitions);
        }
    }
}

void mir_verify(MirFunc *func, unsigned stage, Culprit culprit)
{
    Verifier v = {func, stage, culprit};
    verify_function(&v);
    verify_instructions(&v);
    mir_link_blocks(func);
    mir_find_loops(func);
    if (stage & STAGE_SCALARS_ALLOCATED) /* Code is written from blocks of any shape. */
        return;
    vec_each (block, &func->blocks) {
        v.block = *block;
        verify_predecessors(&v);
    }
    if (!(stage & STAGE_WAVE_EDGES)) {
        mir_find_outer_dominators(func);
        verify_flow(&v);
    }
    verify_values(&v);
}
