/* Decides which calls are inlined. */
#include "opt/module.h"

enum {
    DEAREST_CALLEE = 600,    /* in the units of opt_cost() */
    DEAREST_BORROWER = 3000, /* of an alloca, which may then leave memory */
    DEAREST_SOLE_CALLEE = 20000,
    LARGEST_REPEATED_FRAME = 1024, /* in bytes: calls share their stack, but copies may not */
    LARGEST_FRAME_ASKED_FOR = 8192,
    LARGEST_INLINED_FRAME = 32768, /* the frames of the calls that stay come on top of it */
    MANY_CALLS = 4,
};

/* A function runs in its caller's floating-point mode anyway, so only strictfp matters. */
static bool can_inline(const Work *work, const IrValue *call)
{
    const Optimiser *o = &work->optimiser;
    const IrGlobal *callee = opt_callee(call);
    const Function *function = &work->functions[callee->index];
    uint32_t flags = callee->attributes->flags, at_call = call->call->attributes->flags;
    bool is_forbidden = is_optnone(callee) ? !o->ignores_optnone : flags & FUNCTION_NOINLINE;
    return !is_forbidden && !(at_call & FUNCTION_NOINLINE) && function->progress == DONE &&
           !function->survey.needs_own_frame &&
           convention_is_callable(callee->signature.convention) &&
           !(flags & ~o->func->global->attributes->flags & FUNCTION_STRICTFP) &&
           opt_passes_what_is_taken(call, &callee->signature);
}

static uint64_t cost_of(Work *work, const IrGlobal *callee)
{
    Function *function = &work->functions[callee->index];
    if (function->cost)
        return function->cost;
    ir_each_block (block, callee->body) {
        ir_each (value, block)
            function->cost += opt_cost(&work->optimiser, value);
    }
    return function->cost;
}

static bool lends_stack(const IrValue *call)
{
    for (uint32_t i = 1; i < call->operand_count; i++) {
        const IrValue *argument = opt_current(call->operands[i]);
        argument = argument->op == IR_ADDRSPACECAST ? argument->operands[0] : argument;
        if (argument->type == TYPE_POINTER + SPACE_PRIVATE)
            return true;
    }
    return false;
}

/* From version 21 on, clang puts an OpenCL kernel's body in a function of this name.  It marks that
 * alwaysinline, but not at -O0. */
static bool is_kernel_body(const IrGlobal *function)
{
    return str_starts_with(function->name, STR("__clang_ocl_kern_imp_"));
}

/* False only in optimised IR, for one of a few calls of an external function from a caller without
 * loops.  The callee must be kept anyway, and a copy that runs once gains little. */
static bool may_gain(const Work *work, const Function *caller, const IrGlobal *callee)
{
    const Function *function = &work->functions[callee->index];
    return work->inlines_by_cost || callee->linkage != LINKAGE_EXTERNAL || caller->had_variables ||
           function->had_variables || callee->is_from_library ||
           callee->file != work->optimiser.func->global->file || caller->survey.has_loops ||
           function->callers >= MANY_CALLS;
}

bool opt_should_inline(Work *work, const Function *caller, const IrValue *call)
{
    const Optimiser *o = &work->optimiser;
    const IrGlobal *callee = opt_callee(call);
    const Function *function = &work->functions[callee->index];
    if (!can_inline(work, call) || function->survey.length > o->copy_budget)
        return false;
    if (function->survey.lacks_constants) /* It cannot be compiled on its own. */
        return true;
    uint32_t flags = callee->attributes->flags | call->call->attributes->flags;
    bool is_asked_for = flags & FUNCTION_ALWAYSINLINE || is_kernel_body(callee);
    bool adds_up = function->callers > 1 || caller->inlined_stack_bytes > LARGEST_FRAME_ASKED_FOR;
    if (adds_up && function->survey.stack_bytes >
                       (is_asked_for ? LARGEST_FRAME_ASKED_FOR : LARGEST_REPEATED_FRAME))
        return false;
    if (function->survey.stack_bytes > LARGEST_INLINED_FRAME && !is_kernel_body(callee))
        return false;
    if (is_asked_for)
        return true;
    bool is_sole = function->callers == 1 && callee->linkage != LINKAGE_EXTERNAL;
    return may_gain(work, caller, callee) &&
           cost_of(work, callee) <= (is_sole             ? DEAREST_SOLE_CALLEE
                                     : lends_stack(call) ? DEAREST_BORROWER
                                                         : DEAREST_CALLEE);
}
