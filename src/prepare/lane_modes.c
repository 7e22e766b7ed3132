/* Which lanes run a shader: whole quad mode, kill and demote.
 *
 * Derivatives need all four pixels of a quad, so helper lanes run from the start to the first
 * point after the last derivative that every lane passes once.  A live mask holds the real pixels.
 * A kill takes lanes out of it, and is otherwise a branch to the return, so exec masks need not
 * know of it.  A demoted lane runs on as a helper while anything in its quad lives.
 *
 * A called function returns without the lanes that it has killed, and its caller kills them again.
 *
 * exec/lane_switches.c keeps helpers from storing, and exec/strict_modes.c does whole wave mode.
 */
#include "analysis/loops.h"
#include "ir/resource_operands.h"
#include "plan/spelled_opcodes.h"
#include "prepare/prepare.h"

static bool is_either(const IrValue *value, Intrinsic one, Intrinsic other)
{
    return value->op == IR_INTRINSIC && (value->kind == one || value->kind == other);
}

/* A level or gradients in the name (.l, .lz, .d, .cd) replace the quad's derivatives. */
static bool image_needs_derivatives(const Legal *legal, const IrValue *call)
{
    if (!takes_sampler(call) || legal->func->global->signature.convention != CONVENTION_PS)
        return false;
    for (Str rest = read_image_name(call->global).operation; rest.size;) {
        Str word = str_split(&rest, '.');
        if (str_is(word, "l") || str_is(word, "lz") || str_is(word, "d") || str_is(word, "cd"))
            return false;
    }
    return true;
}

static bool is_kill(const IrValue *value)
{
    return is_either(value, INTRINSIC_KILL, INTRINSIC_DEMOTE) &&
           !is_constant(value->operands[0], 1);
}

static bool needs_quads(const Legal *legal, const IrValue *value)
{
    return is_either(value, INTRINSIC_WQM, INTRINSIC_STRICT_WQM) ||
           (value->op == IR_INTRINSIC && image_needs_derivatives(legal, value));
}

static IrValue *insert_intrinsic(IrFunc *func, IrBlock *block, IrValue *before, Intrinsic intrinsic,
                                 TypeId type, IrValue *operand)
{
    IrValue *call = ir_create(func, block, before, IR_INTRINSIC, type, operand != NULL, &operand);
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

/* The first block from `first` on that every lane passes once. */
static IrBlock *next_common_block(const IrFunc *func, const IrBlock *first)
{
    uint32_t reach = 0;
    IrBlock **block = func->blocks.data;
    for (; (*block)->index < MAX(first->index, reach) || (*block)->loop; block++) {
        vec_each (successor, &(*block)->successors)
            reach = MAX(reach, (*successor)->index);
    }
    return *block;
}

static void note_exec_setter(Survey *survey, IrValue *call)
{
    IrFunc *func = survey->legal->func;
    if (survey->legal->shader.sets_exec || next_common_block(func, call->block) != call->block ||
        (call->operand_count && call->operands[0]->block))
        fail(func->job, ir_location(func, call),
             "exec can be initialised once, where every lane passes, from a constant or an "
             "argument");
    survey->legal->shader.sets_exec = true;
    survey->exec_setter = call;
}

static void kill_after_call(Survey *survey, IrValue *call)
{
    IrFunc *func = survey->legal->func;
    IrValue *next = call->next, *all = ir_new_const(func, TYPE_I1, 1);
    TypeId lanes = type_of_dwords(survey->legal->target->wave_size / 32);
    IrValue *callers = insert_intrinsic(func, call->block, call, INTRINSIC_BALLOT, lanes, all);
    IrValue *stays =
        insert_intrinsic(func, call->block, next, INTRINSIC_REVIVE_LANES, TYPE_I1, callers);
    vec_push(&func->job->arena, &survey->kills,
             insert_intrinsic(func, call->block, next, INTRINSIC_KILL, TYPE_VOID, stays));
}

static void survey_intrinsic(Survey *survey, IrValue *call)
{
    IrFunc *func = survey->legal->func;
    /* A called function does not know its caller's live mask, so it restores exec at once. */
    if (!ir_is_entry_point(func->global) && is_either(call, INTRINSIC_WQM, INTRINSIC_STRICT_WQM)) {
        call->kind = INTRINSIC_STRICT_WQM;
        return;
    }
    bool in_quads = needs_quads(survey->legal, call);
    if (call->kind == INTRINSIC_DEMOTE && ir_is_shader(func->global) &&
        func->global->signature.convention != CONVENTION_PS)
        fail(func->job, ir_location(func, call),
             "@%.*s makes helper lanes, which no shader but a pixel shader has",
             STR_ARGS(call->global->name));
    survey->legal->shader.uses_quads |= in_quads;
    if (in_quads || call->kind == INTRINSIC_SOFT_WQM)
        survey->last_in_quads = call;
    if (is_either(call, INTRINSIC_INIT_EXEC, INTRINSIC_INIT_EXEC_FROM_INPUT) ||
        call->kind == INTRINSIC_INIT_WHOLE_WAVE)
        note_exec_setter(survey, call);
    if (call->kind == INTRINSIC_MESSAGE && survey->kills.count)
        note_message(survey, call);
    if (is_kill(call))
        vec_push(&func->job->arena, &survey->kills, call);
}

/* Returns the instruction that ends whole quad mode. */
static IrValue *end_quads_after(IrFunc *func, IrValue *last)
{
    IrBlock *block = next_common_block(func, last->block);
    IrValue *before = block == last->block ? last->next : block->first;
    while (before->op == IR_PHI)
        before = before->next;
    return insert_intrinsic(func, block, before, INTRINSIC_END_QUADS, TYPE_VOID, NULL);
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
                         : insert_intrinsic(func, block, NULL, INTRINSIC_LIVE_QUADS, TYPE_I1, NULL);
    ir_branch(func, block, stays, rest, dead_end);
    ir_create(func, dead_end, NULL, IR_UNREACHABLE, TYPE_VOID, 0, NULL);
}

static void start_lanes(Survey *survey)
{
    IrFunc *func = survey->legal->func;
    IrBlock *entry = func->blocks.data[0];
    IrValue *start =
        insert_intrinsic(func, entry, entry->first, INTRINSIC_START_LANES, TYPE_VOID, NULL);
    if (survey->exec_setter) {
        ir_remove(survey->exec_setter);
        ir_insert(entry, start, survey->exec_setter);
    }
}

void prepare_lane_modes(Legal *legal)
{
    IrFunc *func = legal->func;
    if (ir_is_shader(func->global))
        find_used_arguments(legal);
    bool keeps_helpers = returns_helper_lanes(func->global);
    legal->shader.sets_exec = func->global->signature.convention == CONVENTION_GFX_WHOLE_WAVE;
    if (!legal->plan->may_change_lanes && !legal->plan->may_kill && !keeps_helpers)
        return;
    legal->shader.uses_quads = keeps_helpers;
    ir_analyse_cfg(func);
    Survey survey = {.legal = legal};
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (value->op == IR_INTRINSIC)
                survey_intrinsic(&survey, value);
            else if (value->op == IR_CALL && plan_call_may_kill(legal->module, value))
                kill_after_call(&survey, value);
        }
    }
    legal->shader.kills = survey.kills.count;
    if (legal->shader.kills && legal->shader.sets_exec && !ir_is_entry_point(func->global))
        fail(func->job, ir_location(func, survey.kills.data[0]),
             "a called function that sets exec cannot kill lanes");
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
