/* Decides which functions to optimise and which calls to inline, callees first.
 *
 * Inlining and unrolling draw on one budget, in proportion to the module, so that the optimiser's
 * time and its output grow no faster than its input.
 *
 * Inline assembly may need constants that only `alwaysinline` or llvm.is.constant brings.  That
 * much is done even at -O0, and in `optnone` functions.
 */
#include "ir/attributes.h"
#include "opt/survey.h"

enum {
    DEAREST_CALLEE = 600,    /* in the units of opt_cost() */
    DEAREST_BORROWER = 3000, /* of an alloca, which may then leave memory */
    DEAREST_SOLE_CALLEE = 20000,
    LARGEST_REPEATED_FRAME = 1024, /* in bytes: calls share their stack, but copies do not */
    LARGEST_FRAME_ASKED_FOR = 8192,
    LARGEST_INLINED_FRAME = 32768, /* the frames of the calls that stay come on top of it */
    COPIES_FOR_AN_INSTRUCTION = 16,
    COPIES_FOR_ANY_MODULE = 200000,
};

typedef enum { UNSEEN, WAITING, DONE } Progress;

typedef struct {
    Survey survey;
    Progress progress;
    uint32_t calls_seen;
    uint32_t callers; /* counts calls */
    uint64_t inlined_stack_bytes;
    uint64_t cost; /* 0 until a caller asks */
    bool had_variables;
    bool sets_float_mode; /* itself or through a callee */
} Function;

typedef struct {
    Optimiser optimiser;
    Function *functions;  /* by the index of the global */
    bool inlines_by_cost; /* between any two functions */
    bool has_inlined;
} Work;

static bool is_optnone(const IrGlobal *function)
{
    return function->attributes->flags & FUNCTION_OPTNONE;
}

static bool passes_what_is_taken(const IrValue *call, const IrSignature *taken)
{
    const IrSignature *passed = &call->call->signature;
    if (taken->is_variadic || passed->is_variadic || passed->param_count != taken->param_count ||
        call->type != taken->result.type)
        return false;
    for (uint32_t i = 0; i < taken->param_count; i++) {
        if (call->operands[i + 1]->type != taken->params[i].type)
            return false;
    }
    return true;
}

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
           passes_what_is_taken(call, &callee->signature);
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

/* Between optimised functions of one file, an optimiser has already decided against it. */
static bool should_inline(Work *work, const Function *caller, const IrValue *call)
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
    if (!work->inlines_by_cost && !caller->had_variables && !function->had_variables &&
        callee->file == o->func->global->file && !callee->is_from_library)
        return false;
    bool is_sole = function->callers == 1 && callee->linkage != LINKAGE_EXTERNAL;
    return cost_of(work, callee) <= (is_sole             ? DEAREST_SOLE_CALLEE
                                     : lends_stack(call) ? DEAREST_BORROWER
                                                         : DEAREST_CALLEE);
}

static bool brings_constants(const Work *work, const IrValue *call)
{
    const IrGlobal *callee = opt_callee(call);
    return work->functions[callee->index].survey.lacks_constants &&
           (callee->attributes->flags | call->call->attributes->flags) & FUNCTION_ALWAYSINLINE;
}

static bool needs_constants(const Work *work, const Survey *survey)
{
    vec_each (call, &survey->calls) {
        if (brings_constants(work, *call))
            return true;
    }
    return survey->lacks_constants;
}

/* As lowering would, but in time to drop the statement that is meant for a constant. */
static void answer_is_constant(Optimiser *o)
{
    ir_each_block (block, o->func) {
        ir_each (value, block) {
            if (value->op == IR_INTRINSIC && value->kind == INTRINSIC_IS_CONSTANT)
                opt_replace(value, opt_constant(o, value->type, 0));
        }
    }
}

static bool inline_calls(Work *work, Function *function, bool only_for_constants)
{
    Optimiser *o = &work->optimiser;
    bool has_any = false;
    for (uint32_t i = function->survey.calls.count; i-- > 0;) {
        IrValue *call = function->survey.calls.data[i];
        if ((only_for_constants && !brings_constants(work, call)) ||
            !should_inline(work, function, call))
            continue;
        const Function *callee = &work->functions[opt_callee(call)->index];
        o->copy_budget -= callee->survey.length;
        function->inlined_stack_bytes += callee->survey.stack_bytes;
        function->survey.looks_raw |= callee->had_variables;
        opt_inline(o, call);
        has_any = work->has_inlined = true;
    }
    return has_any;
}

/* They may name blocks that have gone since they were found. */
static void forget_loops(IrFunc *func)
{
    func->loops.count = 0;
    ir_each_block (block, func)
        block->loop = NULL;
}

static bool sets_float_mode(const Work *work, const Survey *survey)
{
    vec_each (call, &survey->calls) {
        if (work->functions[opt_callee(*call)->index].sets_float_mode)
            return true;
    }
    return survey->sets_float_mode;
}

/* A called function may be inlined into any kernel. */
static uint32_t largest_workitem_id(const IrFunc *func)
{
    enum { MOST_WORKITEMS = 1024 };
    uint32_t least = 1, most = MOST_WORKITEMS;
    if (func->global->signature.convention == CONVENTION_KERNEL)
        read_number_pair(func, "amdgpu-flat-work-group-size", &least, &most);
    return least <= most && most - 1 < MOST_WORKITEMS ? most - 1 : MOST_WORKITEMS - 1;
}

/* An optimised function keeps only allocas that escape or are indexed, and flat pointers that may
 * point anywhere, so success with either shows that it is not one. */
static void optimise(Work *work, const IrGlobal *global)
{
    Optimiser *o = &work->optimiser;
    Function *function = &work->functions[global->index];
    Survey *survey = &function->survey;
    function->sets_float_mode = sets_float_mode(work, survey);
    bool is_unwanted =
        o->options.scope == OPTIMISE_NONE || (is_optnone(global) && !o->ignores_optnone);
    if (is_unwanted && !needs_constants(work, survey))
        return;
    o->func = global->body;
    o->largest_workitem_id = largest_workitem_id(o->func);
    o->is_ordered = false;
    o->sets_float_mode = function->sets_float_mode;
    o->has_allocas = survey->has_allocas;
    o->has_flat_accesses = survey->has_flat_accesses;
    /* Now, while the lifetime markers are still there. */
    if (survey->stack_bytes > UINT64_C(2) * LARGEST_OBJECT)
        ir_share_allocas(o->func, LARGEST_OBJECT + 1);
    function->had_variables = opt_promote(o, false);
    bool had_flat_pointers = opt_infer_spaces(o);
    bool has_changed = inline_calls(work, function, is_unwanted) || survey->lacks_constants;
    bool is_raw = function->had_variables || survey->looks_raw ||
                  o->options.scope == OPTIMISE_ALL || had_flat_pointers;
    if (survey->lacks_constants)
        answer_is_constant(o);
    if (is_raw || has_changed)
        opt_function(o, is_raw && !is_unwanted);
    else if (!opt_promote_indexed(o))
        return;
    if (function->callers)
        *survey = opt_survey(o, o->func);
    forget_loops(o->func);
    if (o->options.log) {
        buffer_format(o->options.log, "; *** After optimise ***\n");
        ir_print_func(o->func, o->options.log);
    }
}

/* Depth first, without recursion.  A callee that is still waiting is part of a cycle. */
static void optimise_from(Work *work, const IrGlobal *root, IdVec *path)
{
    Optimiser *o = &work->optimiser;
    vec_push(o->arena, path, root->index);
    while (path->count) {
        uint32_t index = vec_last(path);
        Function *function = &work->functions[index];
        function->progress = WAITING;
        if (function->calls_seen == function->survey.calls.count) {
            optimise(work, o->module->globals.data[vec_pop(path)]);
            function->progress = DONE;
            continue;
        }
        const IrGlobal *callee = opt_callee(function->survey.calls.data[function->calls_seen++]);
        if (work->functions[callee->index].progress == UNSEEN)
            vec_push(o->arena, path, callee->index);
    }
}

static void survey_module(Work *work)
{
    Optimiser *o = &work->optimiser;
    o->ignores_optnone = true;
    o->copy_budget = COPIES_FOR_ANY_MODULE;
    vec_each (entry, &o->module->globals) {
        const IrGlobal *global = *entry;
        if (!global->body)
            continue;
        Survey survey = work->functions[global->index].survey = opt_survey(o, global->body);
        vec_each (call, &survey.calls)
            work->functions[opt_callee(*call)->index].callers++;
        work->inlines_by_cost |= survey.spills_arguments || o->options.scope == OPTIMISE_ALL;
        o->copy_budget += (uint64_t)COPIES_FOR_AN_INSTRUCTION * survey.length;
        /* clang -O0 marks every function but these, and those that it links in. */
        if (ir_is_entry_point(global) || global->linkage == LINKAGE_EXTERNAL)
            o->ignores_optnone &= is_optnone(global) || global->file ||
                                  global->attributes->flags & FUNCTION_ALWAYSINLINE;
    }
}

static void optimise_module(Job *job, void *data)
{
    Work *work = data;
    const IrModule *module = work->optimiser.module;
    work->functions = arena_array(&job->arena, Function, module->globals.count);
    survey_module(work);
    IdVec path = {0};
    vec_each (global, &module->globals) {
        if ((*global)->body && work->functions[(*global)->index].progress == UNSEEN)
            optimise_from(work, *global, &path);
    }
    if (work->has_inlined)
        opt_drop_unused_functions(&work->optimiser);
}

static bool may_bring_constants(const IrModule *module)
{
    vec_each (global, &module->globals) {
        if ((*global)->intrinsic == INTRINSIC_IS_CONSTANT ||
            ((*global)->body && (*global)->attributes->flags & FUNCTION_ALWAYSINLINE))
            return true;
    }
    return false;
}

void opt_module(IrModule *module, OptOptions options)
{
    if (options.scope == OPTIMISE_NONE && !may_bring_constants(module))
        return;
    Job *job = module->job;
    Work work = {
        .optimiser = {
            .options = options, .module = module, .types = &module->types, .arena = &job->arena}};
    arena_init(&work.optimiser.scratch, job);
    bool has_succeeded = job_run(job, optimise_module, &work);
    arena_destroy(&work.optimiser.scratch);
    if (!has_succeeded)
        job_abandon(job);
}
