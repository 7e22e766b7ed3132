/* Which lanes run a shader: whole quad mode, kill and demote.
 *
 * Derivatives need all four pixels of a quad, so helper lanes run from the start to the first
 * point after the last derivative that every lane passes once.  A live mask holds the real pixels.
 * A kill takes lanes out of it, and is otherwise a branch to the return, so exec masks need not
 * know of it.  A demoted lane runs on as a helper while anything in its quad lives.
 *
 * select/lane_modes.c keeps helpers from storing, and select/strict_modes.c does whole wave mode.
 */
#include "lower/graphics.h"

static bool is_intrinsic(const IrValue *value, Intrinsic first, Intrinsic last)
{
    return value->op == IR_INTRINSIC && value->kind >= first && value->kind <= last;
}

static bool is_kill(const IrValue *value)
{
    return is_intrinsic(value, INTRINSIC_KILL, INTRINSIC_DEMOTE) &&
           !is_constant(value->operands[0], 1);
}

static bool needs_quads(const Legal *legal, const IrValue *value)
{
    return is_intrinsic(value, INTRINSIC_WQM, INTRINSIC_STRICT_WQM) ||
           (value->op == IR_INTRINSIC && image_needs_derivatives(legal, value));
}

static IrValue *insert_intrinsic(IrFunc *func, IrBlock *block, IrValue *before, Intrinsic intrinsic,
                                 TypeId type)
{
    IrValue *call = ir_create(func, block, before, IR_INTRINSIC, type, 0, NULL);
    call->kind = intrinsic;
    call->global = func->global;
    return call;
}

static void find_used_arguments(Legal *legal)
{
    IrFunc *func = legal->func;
    bool *is_used = arena_array(&func->job->arena, bool, func->global->signature.param_count);
    legal->shader.uses_argument = is_used;
    ir_each_block (block, func) {
        ir_each (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++) {
                if (value->operands[i]->op == IR_ARGUMENT)
                    is_used[value->operands[i]->index] = true;
            }
        }
    }
}

typedef struct {
    Legal *legal;
    IrValue *last_in_quads; /* the last that helper lanes should run, if any run at all */
    IrValue *exec_setter;
    IrValue *last_message; /* after a kill, and needed even if no lane is left */
    ValueVec kills;
} Survey;

/* A geometry shader's vertices go with its lanes, but its other messages must still be sent. */
static void note_message(Survey *survey, IrValue *message)
{
    enum { MESSAGE_KIND = 15, EMIT_OR_CUT = 2 };
    IrFunc *func = survey->legal->func;
    if (func->global->signature.convention != CONVENTION_GS ||
        (target_has(survey->legal->target, FEATURE_GS_MESSAGES) &&
         (message->operands[0]->bits & MESSAGE_KIND) == EMIT_OR_CUT))
        return;
    if (message->next->op != IR_RET || message->operands[1]->block)
        fail(func->job, ir_location(func, message),
             "after a kill, this message must come just before the return, with a constant or an "
             "argument for m0");
    survey->last_message = message;
}

static void survey_intrinsic(Survey *survey, IrValue *call)
{
    IrFunc *func = survey->legal->func;
    bool sets_exec = is_intrinsic(call, INTRINSIC_INIT_EXEC, INTRINSIC_INIT_EXEC_FROM_INPUT);
    bool in_quads = needs_quads(survey->legal, call);
    if ((in_quads || sets_exec || is_kill(call)) && !ir_is_entry_point(func->global))
        fail(func->job, ir_location(func, call), "@%.*s is not supported in a called function",
             STR_ARGS(call->global->name));
    if (call->kind == INTRINSIC_DEMOTE && ir_is_shader(func->global) &&
        func->global->signature.convention != CONVENTION_PS)
        fail(func->job, ir_location(func, call),
             "@%.*s makes helper lanes, which no shader but a pixel shader has",
             STR_ARGS(call->global->name));
    if (sets_exec && (call->block->index || survey->exec_setter || call->operands[0]->block))
        fail(func->job, ir_location(func, call),
             "exec can be initialised once, in the first block, from a constant or an argument");
    survey->legal->shader.uses_quads |= in_quads;
    if (in_quads || call->kind == INTRINSIC_SOFT_WQM)
        survey->last_in_quads = call;
    if (sets_exec)
        survey->exec_setter = call;
    if (call->kind == INTRINSIC_MESSAGE && survey->kills.count)
        note_message(survey, call);
    if (is_kill(call))
        vec_push(&func->job->arena, &survey->kills, call);
}

/* Returns the instruction that ends whole quad mode. */
static IrValue *end_quads_after(IrFunc *func, IrValue *last)
{
    uint32_t reach = 0;
    IrBlock **block = func->blocks.data;
    for (; (*block)->index < MAX(last->block->index, reach) || (*block)->loop; block++) {
        vec_each (successor, &(*block)->successors)
            reach = MAX(reach, (*successor)->index);
    }
    IrValue *before = *block == last->block ? last->next : (*block)->first;
    while (before->op == IR_PHI)
        before = before->next;
    return insert_intrinsic(func, *block, before, INTRINSIC_END_QUADS, TYPE_VOID);
}

/* Where no helpers are needed any more, to demote is to kill. */
static void kill_when_demoted_after(IrFunc *func, IrValue *start)
{
    for (uint32_t i = start->block->index; i < func->blocks.count; i++) {
        IrValue *value = i == start->block->index ? start : func->blocks.data[i]->first;
        for (; value; value = value->next) {
            if (is_kill(value))
                value->kind = INTRINSIC_KILL;
        }
    }
}

static void branch_to_return(IrFunc *func, IrValue *kill)
{
    IrBlock *block = kill->block, *rest = ir_split_block_after(func, kill);
    IrBlock *dead_end = ir_new_block(func);
    IrValue *stays = kill->kind == INTRINSIC_KILL
                         ? kill->operands[0]
                         : insert_intrinsic(func, block, NULL, INTRINSIC_LIVE_QUADS, TYPE_I1);
    ir_branch(func, block, stays, rest, dead_end);
    ir_create(func, dead_end, NULL, IR_UNREACHABLE, TYPE_VOID, 0, NULL);
}

static void start_lanes(Survey *survey)
{
    IrFunc *func = survey->legal->func;
    IrBlock *entry = func->blocks.data[0];
    IrValue *start = insert_intrinsic(func, entry, entry->first, INTRINSIC_START_LANES, TYPE_VOID);
    if (survey->exec_setter) {
        ir_remove(survey->exec_setter);
        ir_insert(entry, start, survey->exec_setter);
    }
}

/* Mesa asks this of a prolog, since the main part takes derivatives of its results. */
bool returns_helper_lanes(const IrGlobal *function)
{
    return function->signature.convention == CONVENTION_PS &&
           function->signature.result.type != TYPE_VOID &&
           ir_attribute(function->attributes, STR("amdgpu-ps-wqm-outputs")).data;
}

void lower_lane_modes(Legal *legal)
{
    IrFunc *func = legal->func;
    if (ir_is_shader(func->global))
        find_used_arguments(legal);
    bool keeps_helpers = returns_helper_lanes(func->global);
    if (!legal->plan->may_change_lanes && !keeps_helpers)
        return;
    legal->shader.uses_quads = keeps_helpers;
    ir_analyse_cfg(func);
    Survey survey = {.legal = legal};
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (value->op == IR_INTRINSIC)
                survey_intrinsic(&survey, value);
        }
    }
    legal->shader.kills = survey.kills.count;
    if (!legal->shader.uses_quads && !legal->shader.kills && !survey.exec_setter)
        return;
    start_lanes(&survey);
    if (!keeps_helpers)
        kill_when_demoted_after(func, legal->shader.uses_quads
                                          ? end_quads_after(func, survey.last_in_quads)
                                          : func->blocks.data[0]->first);
    while (survey.kills.count) /* From the last, so that each split moves little. */
        branch_to_return(func, vec_pop(&survey.kills));
    if (survey.last_message) {
        ir_remove(survey.last_message);
        ir_analyse_cfg(func);
        ir_insert(vec_last(&func->blocks), vec_last(&func->blocks)->last, survey.last_message);
    }
}

static void build_boundary(Builder *b, unsigned operation, IrValue *operand)
{
    TargetCall boundary = {.form.effects = EFFECT_BOUNDARY};
    if (operand)
        target_operand(&boundary, SLOT_SRC0, IN_SGPR, operand);
    build_target(b, operation, TYPE_VOID, &boundary);
}

void build_exact_mode(Builder *b)
{
    build_boundary(b, TARGET_END_QUADS, NULL);
}

void intrinsic_lane_mode(Lowering *l, IrValue *call, unsigned operation)
{
    if (!call->operand_count && call->global != l->builder.func->global)
        build_fail(&l->builder, "@%.*s is the compiler's own", STR_ARGS(call->global->name));
    if (!call->operand_count)
        build_boundary(&l->builder, operation, NULL);
    else if (is_kill(call))
        build_boundary(&l->builder, operation, part_of(l, call->operands[0]));
}

static TypeId wave_type(const Builder *b)
{
    return type_of_dwords(b->target->wave_size / 32);
}

/* The number of lanes is a field of seven bits. */
static IrValue *first_lanes(Builder *b, IrValue *input, uint64_t shift)
{
    IrValue *count = build_with(b, IR_AND, build_with(b, IR_LSHR, input, shift % 32), 0x7f);
    IrValue *halves[2];
    for (unsigned i = 0; i < 2; i++) {
        IrValue *own = build_binary(
            b, IR_SMAX, build_binary(b, IR_SUB, count, build_i32(b, 32 * i)), build_i32(b, 0));
        IrValue *all = build_i32(b, UINT32_MAX);
        halves[i] = build_select(b, build_compare_with(b, ICMP_ULT, own, 32),
                                 build_not(b, build_binary(b, IR_SHL, all, own)), all);
    }
    return build_collect(b, b->target->wave_size / 32, halves);
}

void intrinsic_init_exec(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *operand = tuple_of(l, call->operands[0]);
    if (operand->is_divergent)
        build_fail(b, "exec can be initialised only from an inreg argument");
    build_boundary(b, TARGET_SET_EXEC,
                   call->kind == INTRINSIC_INIT_EXEC
                       ? build_const(b, wave_type(b), operand->bits)
                       : first_lanes(b, operand, call->operands[1]->bits));
}

static IrValue *whole_quads_of(Builder *b, IrValue *lanes)
{
    TargetCall widen = {.form.result = IN_SGPR};
    target_operand(&widen, SLOT_SRC0, IN_SGPR, lanes);
    unsigned dwords = value_dwords(lanes);
    return build_target(b, dwords == 1 ? OP_S_WQM_B32 : OP_S_WQM_B64, type_of_dwords(dwords),
                        &widen);
}

void intrinsic_whole_quads(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    if (call->type != TYPE_I32 && call->type != TYPE_I64)
        build_fail(&l->builder, "@%.*s takes an i32 or an i64", STR_ARGS(call->global->name));
    set_tuple(l, call, whole_quads_of(&l->builder, tuple_of(l, call->operands[0])));
}

void intrinsic_live_mask(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    if (!b->legal->shader.uses_quads) {
        set_part(l, call, build_const(b, TYPE_I1, 1));
        return;
    }
    IrValue *live =
        build_target(b, TARGET_LIVE_MASK, wave_type(b), &(TargetCall){.form.result = IN_SGPR});
    set_part(l, call,
             build_as_mask(b, call->kind == INTRINSIC_LIVE_QUADS ? whole_quads_of(b, live) : live));
}

void intrinsic_quad_vote(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    set_part(l, call,
             build_as_mask(b, whole_quads_of(b, build_ballot(b, part_of(l, call->operands[0])))));
}

/* A dword at a time.  Setting inactive lanes takes a second value, and the active ones' mask. */
void intrinsic_strict_mode(Lowering *l, IrValue *call, unsigned operation)
{
    Builder *b = &l->builder;
    unsigned count = value_dwords(tuple_of(l, call->operands[0]));
    IrValue **results = new_parts(l, count);
    IrValue *active =
        operation == TARGET_SET_INACTIVE ? build_ballot(b, build_const(b, TYPE_I1, 1)) : NULL;
    b->legal->shader.has_strict_modes = true;
    for (unsigned i = 0; i < count; i++) {
        TargetCall copy = {.form.result = IN_VGPR};
        for (unsigned j = 0; j < call->operand_count; j++)
            target_operand(&copy, SLOT_SRC0 + j, IN_VGPR,
                           build_extract(b, tuple_of(l, call->operands[j]), i, 1));
        if (active)
            target_operand(&copy, SLOT_SRC2, IN_SGPR, active);
        results[i] = build_target(b, operation, TYPE_I32, &copy);
        results[i]->is_divergent = call->is_divergent;
    }
    set_parts(l, call, unpack_parts(l, call->type, results, 0));
}
