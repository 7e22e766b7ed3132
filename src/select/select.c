/* The sweep of instruction selection, with phis and branches.
 *
 * Needs: select_banks(), use counts.  Leaves: a machine block for each block, in the same order.
 */
#include "analysis/dominators.h"
#include "select/selector.h"

static Operand variable_of(Selector *s, IrValue *phi)
{
    Selected *info = selected(s, phi);
    if (!info->second)
        info->second = mir_new_variable(s->func, phi->bank, size_of(s, phi)).value;
    return (Operand){.kind = OPERAND_VIRTUAL, .size = size_of(s, phi), .value = info->second};
}

static void select_phi(Selector *s, IrValue *phi)
{
    Operand home = home_of(s, phi), variable = variable_of(s, phi);
    for (unsigned i = 0; i < home.size; i++)
        emit_simple(s, MIR_PHI_COPY, operand_dword(home, i), operand_dword(variable, i),
                    (Operand){0});
}

static void undefine_in(Selector *s, const IrBlock *block, Operand variable)
{
    mir_append(s->func, s->func->blocks.data[block->index],
               mir_new_simple(s->func, MIR_UNDEFINED, variable, (Operand){0}, (Operand){0}));
}

static bool is_merged_mask(const IrValue *phi)
{
    return phi->type == TYPE_I1 && phi->block->is_join;
}

/* Whether an edge block's phi copies are made before the divergent branch that leads to it, for all
 * lanes.  The edge then stays empty, and needs no exec mask. */
static bool copies_before_branch(const IrBlock *edge)
{
    if (edge->first->op != IR_BR || edge->predecessors.count != 1 ||
        ir_is_loop_header(edge->successors.data[0]))
        return false;
    const IrBlock *branch = edge->predecessors.data[0];
    if (branch->last->op != IR_CONDBR || !branch->last->is_divergent)
        return false;
    const IrBlock *other = branch->successors.data[branch->successors.data[0] == edge];
    return other->index < edge->index;
}

/* The mask that a phi's variable holds in all lanes, if just one edge has assigned it and that edge
 * dominates this block; otherwise NULL. */
static const IrValue *held_mask(const Selector *s, const IrValue *phi, const IrBlock *edge)
{
    const IrValue *held = NULL;
    if (selected(s, phi)->assignments != 1 || s->source_block->loop != phi->block->loop)
        return NULL;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        const IrBlock *other = phi->block->predecessors.data[i];
        const IrBlock *setter = copies_before_branch(other) ? other->predecessors.data[0] : other;
        if (other != edge && setter != s->source_block && setter->loop == phi->block->loop &&
            ir_dominates(setter, s->source_block))
            held = phi->operands[i];
    }
    return held;
}

/* Assigns a phi's variable on one edge.  The wave can reach the phi along a path that no lane took,
 * so an SGPR variable also gets an undefined value in a dominator, to end its live range there. */
static void assign_phi(Selector *s, IrValue *phi, IrValue *operand, const IrBlock *edge)
{
    Operand variable = variable_of(s, phi);
    bool is_first = !selected(s, phi)->assignments;
    if (is_first && is_scalar(phi) && phi->block->outer_dominator != s->source_block)
        undefine_in(s, phi->block->outer_dominator, variable);
    if (is_merged_mask(phi) && (!is_first || s->source_block->loop != phi->block->loop))
        emit_mask_merge(s, variable, operand, held_mask(s, phi, edge));
    else
        copy_piece(s, MIR_PHI_COPY, variable, whole(s, operand));
    selected(s, phi)->assignments = 1 + !is_first;
}

static bool is_computed(const IrValue *phi, IrValue *operand)
{
    return phi->type == TYPE_I1 ? is_merged_mask(phi)
                                : !is_scalar(phi) && bank_of_piece(dword(operand, 0)) != phi->bank;
}

static void assign_phis(Selector *s, const IrBlock *edge, bool is_early)
{
    bool is_split = copies_before_branch(edge);
    ir_each_phi (phi, edge->successors.data[0]) {
        IrValue *operand = phi->operands[s->edge_numbers[edge->index]];
        if ((is_split && is_computed(phi, operand)) == is_early)
            assign_phi(s, phi, operand, edge);
    }
}

static void select_branch(Selector *s, IrValue *branch)
{
    const IrBlock *block = branch->block;
    vec_each (successor, &block->successors) {
        if (copies_before_branch(*successor))
            assign_phis(s, *successor, true);
    }
    IrValue *condition = branch->operands[0];
    MirInst *inst;
    bool is_negated = false;
    if (branch->is_divergent) {
        is_negated = condition->op == IR_XOR && is_constant(condition->operands[1], 1);
        inst = emit_simple(s, MIR_BRANCH, (Operand){0},
                           mask_operand(s, is_negated ? condition->operands[0] : condition),
                           (Operand){0});
    } else {
        is_negated = emit_condition(s, condition);
        inst = emit(s, mir_new_inst(s->func, OP_S_CBRANCH_SCC1, 0, s->location));
        inst->properties = MIR_GLUED;
    }
    inst->properties |= MIR_BOUNDARY;
    for (unsigned i = 0; i < 2; i++)
        s->block->successors[i ^ is_negated] =
            s->func->blocks.data[block->successors.data[i]->index];
    s->block->successor_count = 2;
}

/* A kept mask is gathered in a variable, which must start before every loop that a use is after.
 * Folding may move a use past any of them. */
static const IrBlock *before_all_loops(const IrBlock *block)
{
    while (block->loop)
        block = block->loop->preheader;
    return block;
}

static void select_keep(Selector *s, IrValue *keep)
{
    if (keep->type == TYPE_I1) {
        Operand variable = selected(s, keep)->home =
            mir_new_variable(s->func, BANK_SGPR, size_of(s, keep));
        undefine_in(s, before_all_loops(keep->block), variable);
        emit_mask_merge(s, variable, keep->operands[0], NULL);
    } else if (is_scalar(keep->operands[0])) {
        copy_piece(s, MIR_COPY, home_of(s, keep), dword(keep->operands[0], 0));
    }
}

static void select_value(Selector *s, IrValue *value)
{
    switch (value->op) {
    case IR_EXTRACT:
    case IR_RESULT:
    case IR_SECOND:
        break;
    case IR_PHI:
        select_phi(s, value);
        break;
    case IR_COLLECT:
        select_collect(s, value);
        break;
    case IR_KEEP:
        select_keep(s, value);
        break;
    case IR_ICMP:
    case IR_FCMP:
        select_compare(s, value);
        break;
    case IR_SELECT:
        select_select(s, value);
        break;
    case IR_BALLOT:
        select_ballot(s, value);
        break;
    case IR_AS_MASK:
        copy_piece(s, MIR_COPY, home_of(s, value), whole(s, value->operands[0]));
        break;
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
        select_access(s, value);
        break;
    case IR_FENCE:
        select_fence(s, value);
        break;
    case IR_TARGET:
        select_target(s, value);
        break;
    case IR_SYMBOL:
        select_symbol(s, value);
        break;
    case IR_RELOCATED:
        emit_simple(s, MIR_SYMBOL, home_of(s, value), (Operand){0}, (Operand){0})->text =
            value->text;
        break;
    case IR_CALL:
    case IR_ASM:
    case IR_RET:
        s->last_lane_change = value->id;
        select_bound(s, value);
        break;
    case IR_CONDBR:
        select_branch(s, value);
        break;
    case IR_BR:
        assign_phis(s, value->block, false);
        s->block->successors[s->block->successor_count++] =
            s->func->blocks.data[value->block->successors.data[0]->index];
        break;
    default:
        if (value->type == TYPE_I1 && value->op != IR_MACHINE)
            select_mask_logic(s, value);
        else
            select_arithmetic(s, value);
    }
}

static void describe_block(Selector *s, const IrBlock *source)
{
    MirBlock *block = s->func->blocks.data[source->index];
    block->outer_dominator =
        source->index ? s->func->blocks.data[source->outer_dominator->index] : NULL;
    block->loop = block->outer_dominator ? block->outer_dominator->loop : NULL;
    if (ir_is_loop_header(source)) {
        MirLoop loop = {.header = block,
                        .parent = block->loop,
                        .depth = source->loop->depth,
                        .is_divergent = source->loop->is_divergent};
        block->loop = arena_copy(s->arena, &loop, sizeof loop);
    }
    if (source->loop && source->loop->latch == source)
        block->loop->latch = block;
    for (uint32_t i = 0; i < source->predecessors.count; i++)
        s->edge_numbers[source->predecessors.data[i]->index] = i;
    uint32_t length = 0;
    ir_each (value, source) {
        length++;
        if (value->op == IR_SECOND && !selected(s, value->operands[0])->second)
            selected(s, value->operands[0])->second = mir_new_mask(s->func).value;
        if (value->op == IR_SECOND)
            selected(s, value)->home = (Operand){.kind = OPERAND_VIRTUAL,
                                                 .size = size_of(s, value),
                                                 .value = selected(s, value->operands[0])->second};
    }
    vec_reserve(s->arena, &block->insts, length + length / 4 + 2);
}

MirFunc *select_instructions(Legal *legal, Descriptor *descriptor)
{
    IrFunc *source = legal->func;
    Arena *arena = &source->job->arena;
    MirFunc *func = arena_new(arena, MirFunc);
    *func = (MirFunc){.job = source->job,
                      .target = legal->target,
                      .location = source->global->location,
                      .name = source->global->name,
                      .is_entry = ir_is_entry_point(source->global),
                      .optimise = legal->optimise,
                      .changes_lanes = legal->plan->may_change_lanes || legal->shader.kills ||
                                       legal->shader.uses_quads || legal->shader.has_strict_modes ||
                                       legal->shader.sets_exec,
                      .sets_exec = legal->shader.sets_exec && !ir_is_entry_point(source->global),
                      .has_strict_modes = legal->shader.has_strict_modes,
                      .changes_float_mode = legal->mode.changes,
                      .passes_on_stack = legal->outgoing_bytes,
                      .has_calls = legal->has_calls};
    vec_reserve(arena, &func->registers, 2 * source->value_count);
    mir_new_registers(func, BANK_SGPR, 1);
    Selector s = {.legal = legal,
                  .target = legal->target,
                  .func = func,
                  .arena = arena,
                  .location = NO_OFFSET,
                  .values = arena_array(&source->job->brief, Selected,
                                        source->value_count + SHARED_CONSTANTS + 1),
                  .hoisted_copies = arena_array(arena, uint32_t, source->blocks.count),
                  .edge_numbers = arena_array(arena, uint32_t, source->blocks.count)};
    vec_reserve(arena, &func->blocks, source->blocks.count);
    while (func->blocks.count < source->blocks.count)
        mir_new_block(func);
    ir_each_block (block, source)
        describe_block(&s, block);
    s.source_block = source->blocks.data[0];
    s.block = func->blocks.data[0];
    select_entry(&s, descriptor);
    claim_tuples(&s);
    ir_each_block (block, source) {
        s.source_block = block;
        s.block = func->blocks.data[block->index];
        ir_each (value, block) {
            s.location = value->location;
            select_value(&s, value);
        }
    }
    choose_spare_pair(&s);
    mir_link_blocks(func);
    mir_remove_dead_code(func);
    return func;
}
