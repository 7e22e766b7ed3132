/* Gives a function with `musttail` calls one exit, at which the wave either jumps or returns.
 *
 * A wave has one program counter, so it can leave for a callee only if all the lanes that entered
 * the function go there together:
 *
 *     site:  if (ballot(callee == readfirstlane(callee)) == entered) goto exit
 *            result = callee(arguments)
 *     exit:  musttail call phi(callee, or null after an ordinary call)(phi(arguments))
 *            ret phi(result)
 *
 * lower_call() takes a null callee at such an exit to mean a return.  An ordinary call is made only
 * for fewer lanes than entered, so a chain of any length keeps fewer frames than a wave has lanes.
 * driver/resources.c reserves the stack for them.  A call of the function itself is a loop instead.
 */
#include "analysis/loops.h"
#include "prepare/expansion.h"

typedef struct {
    Legal *legal;
    IrFunc *func;
    IrValue *entered; /* the lanes that entered the function */
    IrBlock *exit;
    IrValue **operands; /* phis: the callee, then the arguments */
    IrValue *result;    /* a phi, or NULL */
} Merger;

static bool leads_to_return(const IrFunc *func, const IrValue *call)
{
    const IrValue *next = call->next;
    for (uint32_t jumps = 0; next->op != IR_RET && jumps < func->blocks.count;) {
        if (next->op != IR_BR && next->op != IR_PHI && next->op != IR_BITCAST)
            return false;
        jumps += next->op == IR_BR;
        next = next->op == IR_BR ? next->block->successors.data[0]->first : next->next;
    }
    return next->op == IR_RET;
}

static bool are_passed_alike(const IrParam *a, const IrParam *b)
{
    return a->type == b->type && !((a->flags ^ b->flags) & (PARAM_BYVAL | PARAM_INREG)) &&
           (!(a->flags & PARAM_BYVAL) ||
            (a->pointee == b->pointee && a->alignment == b->alignment));
}

/* Why the callee cannot take over the function's frame, or NULL. */
static const char *find_obstacle(const IrFunc *func, const IrValue *call)
{
    const IrSignature *own = &func->global->signature, *callee = &call->call->signature;
    bool is_gfx = own->convention == CONVENTION_GFX;
    if (ir_is_entry_point(func->global))
        return "cannot be made by a kernel or a shader";
    if (own->is_variadic || callee->is_variadic)
        return "cannot pass variable arguments on";
    if (!leads_to_return(func, call))
        return "must be followed by a return";
    if (is_gfx != (callee->convention == CONVENTION_GFX) ||
        own->param_count != callee->param_count || own->result.type != callee->result.type)
        return "needs the signature and calling convention of its caller";
    for (uint32_t i = 0; i < own->param_count; i++) {
        if (!are_passed_alike(&own->params[i], &callee->params[i]))
            return "needs the signature and calling convention of its caller";
        if (is_gfx && own->params[i].flags & PARAM_INREG)
            return "cannot have inreg arguments with amdgpu_gfx, which preserves their registers";
    }
    return NULL;
}

static IrValue *ballot(Writer *w, const Merger *merger, IrValue *condition)
{
    TypeId type = type_of_dwords(merger->legal->target->wave_size / 32);
    return call_intrinsic(w, INTRINSIC_BALLOT, type, VALUES(condition));
}

static void note_entering_lanes(Merger *merger)
{
    Writer w = {merger->func, merger->func->blocks.data[0], NO_OFFSET};
    merger->entered = ballot(&w, merger, constant(&w, TYPE_I1, 1));
    ir_remove(merger->entered);
    ir_insert(w.block, w.block->first, merger->entered);
}

static IrValue *undefined(IrFunc *func, TypeId type)
{
    return ir_new_value(func, IR_UNDEF, type, 0);
}

static void start_exit(Merger *merger, TypeId callee_type, uint32_t edge_count)
{
    IrFunc *func = merger->func;
    const IrSignature *own = &func->global->signature;
    merger->exit = ir_new_block(func);
    merger->operands = arena_array(&func->job->arena, IrValue *, 1 + own->param_count);
    for (uint32_t i = 0; i <= own->param_count; i++)
        merger->operands[i] = ir_create_phi(func, merger->exit,
                                            i ? own->params[i - 1].type : callee_type, edge_count);
    if (own->result.type != TYPE_VOID)
        merger->result = ir_create_phi(func, merger->exit, own->result.type, edge_count);
}

/* A `byval` argument is copied at the exit even if the wave returns, so it needs a real address. */
static void return_through_exit(Merger *merger, IrBlock *block)
{
    IrFunc *func = merger->func;
    const IrSignature *own = &func->global->signature;
    uint32_t edge = merger->exit->predecessors.count;
    IrValue *end = block->last;
    merger->operands[0]->operands[edge] = ir_new_const(func, merger->operands[0]->type, 0);
    for (uint32_t i = 0; i < own->param_count; i++)
        merger->operands[i + 1]->operands[edge] = own->params[i].flags & PARAM_BYVAL
                                                      ? func->arguments[i]
                                                      : undefined(func, own->params[i].type);
    if (merger->result)
        merger->result->operands[edge] =
            end->op == IR_RET ? end->operands[0] : undefined(func, own->result.type);
    ir_remove(end);
    ir_jump(func, block, merger->exit);
}

static void jump_through_exit(Merger *merger, IrValue *call)
{
    IrFunc *func = merger->func;
    Writer w;
    IrBlock *apart = open_gap(&w, func, call);
    ir_insert(apart, apart->first, call);
    call->call = arena_copy(&func->job->arena, call->call, sizeof *call->call);
    call->call->is_tail = call->call->must_tail = false;

    IrValue *callee = call->operands[0], *agrees = constant(&w, TYPE_I1, 1);
    if (callee->op != IR_GLOBAL)
        agrees = compare(&w, ICMP_EQ, callee,
                         call_intrinsic(&w, INTRINSIC_READFIRSTLANE, callee->type, VALUES(callee)));
    IrValue *all_go = compare(&w, ICMP_EQ, ballot(&w, merger, agrees), merger->entered);
    uint32_t edge = merger->exit->predecessors.count;
    for (uint32_t i = 0; i < call->operand_count; i++)
        merger->operands[i]->operands[edge] = call->operands[i];
    if (merger->result)
        merger->result->operands[edge] = undefined(func, call->type);
    ir_branch(func, w.block, all_go, merger->exit, apart);
}

static void finish_exit(Merger *merger, const IrValue *model)
{
    Writer w = {merger->func, merger->exit, model->location};
    IrValue **callee = &merger->operands[0];
    *callee = call_intrinsic(&w, INTRINSIC_READFIRSTLANE, (*callee)->type, VALUES(*callee));
    IrValue *call = emit(&w, IR_CALL, model->type, model->operand_count, merger->operands);
    call->call = arena_copy(&w.func->job->arena, model->call, sizeof *model->call);
    call->call->is_tail = call->call->must_tail = true;
    emit(&w, IR_RET, TYPE_VOID, merger->result != NULL, &merger->result);
}

/* Whether a jump to the start can stand for a call: nothing has to be copied or given back. */
static bool can_restart(const IrFunc *func)
{
    const IrGlobal *global = func->global;
    for (uint32_t i = 0; i < global->signature.param_count; i++) {
        if (global->signature.params[i].flags & PARAM_BYVAL)
            return false;
    }
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (value->op == IR_ALLOCA &&
                (block != func->blocks.data[0] || value->operands[0]->op != IR_CONST))
                return false;
        }
    }
    return global->linkage != LINKAGE_WEAK || global->is_odr;
}

/* Whether the call is recursive, and its block can jump to the start without leaving its successor
 * unreachable. */
static bool calls_itself(const IrFunc *func, const IrValue *call)
{
    return plan_callee(call) == func->global &&
           (call->next->op == IR_RET ||
            (call->next->op == IR_BR && call->block->successors.data[0]->predecessors.count > 1));
}

bool may_keep_tail_frames(const IrFunc *func)
{
    bool has_recursion = false;
    ir_each_block (block, func) {
        const IrValue *call = block->last->prev;
        call = call && call->op == IR_BITCAST ? call->prev : call;
        if (!call || call->op != IR_CALL || !call->call->must_tail)
            continue;
        if (!calls_itself(func, call))
            return true;
        has_recursion = true;
    }
    return has_recursion && !can_restart(func);
}

/* Splits the entry after its allocas.  The new block starts with a phi for each argument. */
static IrBlock *make_restart_block(IrFunc *func)
{
    IrBlock *entry = func->blocks.data[0];
    IrValue *marker = ir_create(func, entry, entry->first, IR_UNREACHABLE, TYPE_VOID, 0, NULL);
    IrBlock *start = ir_split_block_after(func, marker);
    ir_remove(marker);
    ir_each (value, start) {
        if (value->op == IR_ALLOCA) {
            ir_remove(value);
            ir_insert(entry, NULL, value);
        }
    }
    ir_jump(func, entry, start);
    return start;
}

static void loop_to_start(IrFunc *func, ValueVec calls)
{
    uint32_t count = func->global->signature.param_count;
    IrBlock *start = make_restart_block(func);
    IrValue **phis = arena_array(&func->job->arena, IrValue *, count);
    IrValue **replacements = arena_array(&func->job->arena, IrValue *, func->value_count);
    for (uint32_t i = 0; i < count; i++)
        phis[i] = replacements[func->arguments[i]->id] =
            ir_new_value(func, IR_PHI, func->arguments[i]->type, 1 + calls.count);
    ir_each_block (block, func)
        ir_each (value, block)
            for (uint32_t i = 0; i < value->operand_count; i++)
                if (value->operands[i]->op == IR_ARGUMENT)
                    value->operands[i] = replacements[value->operands[i]->id];
    for (uint32_t i = 0; i < count; i++) {
        phis[i]->operands[0] = func->arguments[i];
        for (uint32_t edge = 0; edge < calls.count; edge++)
            phis[i]->operands[1 + edge] = calls.data[edge]->operands[1 + i];
        ir_insert(start, start->first, phis[i]);
    }
    vec_each (call, &calls) {
        IrBlock *block = (*call)->block;
        ir_remove(block->last);
        ir_remove(*call);
        ir_jump(func, block, start);
    }
}

/* Returns the other calls. */
static ValueVec turn_recursion_into_loop(IrFunc *func, ValueVec calls)
{
    ValueVec own = {0}, others = {0};
    bool is_possible = can_restart(func);
    vec_each (call, &calls) {
        IrBlock *block = (*call)->block;
        bool loops = is_possible && calls_itself(func, *call);
        if (loops && block->successors.count) {
            IrBlock *next = vec_pop(&block->successors);
            ir_remove_predecessor(next, ir_edge_index(block, next));
        }
        vec_push(&func->job->arena, loops ? &own : &others, *call);
    }
    if (own.count)
        loop_to_start(func, own);
    return others;
}

static uint32_t count_ends(const IrFunc *func)
{
    uint32_t count = 0;
    ir_each_block (block, func)
        count += !block->successors.count;
    return count;
}

void expand_tail_calls(Legal *legal, ValueVec calls)
{
    IrFunc *func = legal->func;
    vec_each (call, &calls) {
        const char *obstacle = find_obstacle(func, *call);
        if (!obstacle && (*call)->operands[0]->type != calls.data[0]->operands[0]->type)
            obstacle = "needs a callee in the same address space as the function's others";
        if (obstacle)
            fail(func->job, ir_location(func, *call), "a musttail call %s", obstacle);
    }
    calls = turn_recursion_into_loop(func, calls);
    if (!calls.count)
        return;
    ir_lower_switches(func);
    ir_leave_endless_loops(func);
    uint32_t end_count = count_ends(func), block_count = func->blocks.count;
    IrValue *first = calls.data[0];
    if (end_count == 1 && first->next->op == IR_RET && plan_callee(first))
        return; /* every lane gets there */

    Merger merger = {legal, func};
    note_entering_lanes(&merger);
    start_exit(&merger, first->operands[0]->type, end_count + calls.count);
    for (uint32_t i = 0; i < block_count; i++) {
        if (!func->blocks.data[i]->successors.count)
            return_through_exit(&merger, func->blocks.data[i]);
    }
    vec_each (call, &calls)
        jump_through_exit(&merger, *call);
    finish_exit(&merger, first);
}
