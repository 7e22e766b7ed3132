/* Decides which functions to optimise, and does so callees first.  What would hinder a caller that
 * inlines a function, such as partial unrolling, waits until it is known that the function stays.
 *
 * Inlining and unrolling draw on one budget, in proportion to the module, so that the optimiser's
 * time and its output grow no faster than its input.
 *
 * Inline assembly may need constants that only `alwaysinline` or llvm.is.constant brings.  That
 * much is done even at -O0, and in `optnone` functions.
 */
#include "opt/module.h"
#include "ir/attributes.h"

enum { COPIES_FOR_AN_INSTRUCTION = 16, COPIES_FOR_ANY_MODULE = 200000 };
enum { MOST_ROUNDS = 3 }; /* of inlining the callees that simplification has found */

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

/* Replaces each remaining llvm.is.constant by false.  Lowering would too, but too late to drop the
 * inline assembly that it guards, which needs a constant. */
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
    const Survey *survey = &function->survey;
    const uint32_t *earliest = survey->calls.count && survey->has_loops
                                   ? opt_find_earliest_reached(o->func, o->arena)
                                   : NULL;
    for (uint32_t i = function->survey.calls.count; i-- > 0;) {
        IrValue *call = function->survey.calls.data[i];
        if ((only_for_constants && !brings_constants(work, call)) ||
            !opt_should_inline(work, function, call))
            continue;
        const Function *callee = &work->functions[opt_callee(call)->index];
        o->copy_budget -= callee->survey.length;
        function->survey.indirect_calls += callee->survey.indirect_calls;
        function->inlined_stack_bytes += callee->survey.stack_bytes;
        /* LLVM's optimiser would have inlined a callee from the same file, so this is a sign of raw
         * IR. */
        function->survey.looks_raw |=
            callee->had_variables || opt_callee(call)->file == o->func->global->file;
        function->may_spin |= callee->may_spin && callee->survey.has_loops;
        o->must_progress = !function->may_spin;
        opt_inline(o, call, earliest && earliest[call->block->index] <= call->block->index);
        has_any = work->has_inlined = true;
    }
    return has_any;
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

static void enter_function(Work *work, const IrGlobal *global)
{
    Optimiser *o = &work->optimiser;
    const Function *function = &work->functions[global->index];
    o->func = global->body;
    o->largest_workitem_id = largest_workitem_id(o->func);
    o->is_ordered = false;
    o->sets_float_mode = function->sets_float_mode;
    o->must_progress = !function->may_spin;
    o->has_allocas = function->survey.has_allocas;
    o->has_flat_accesses = function->survey.has_flat_accesses;
}

/* Simplification may have found the callee of a virtual call, or of one through a pointer. */
static bool has_new_callees(Work *work, Function *function)
{
    Optimiser *o = &work->optimiser;
    if (!function->survey.indirect_calls || function->rounds == MOST_ROUNDS)
        return false;
    Survey survey = opt_survey(o, o->func);
    if (survey.indirect_calls == function->survey.indirect_calls)
        return false;
    survey.looks_raw = true;
    function->survey = survey;
    function->calls_seen = 0;
    function->rounds++;
    vec_each (call, &survey.calls)
        work->functions[opt_callee(*call)->index].callers++;
    return true;
}

/* Whether it only passes its arguments on to one callee, as much of C++'s libraries does.  That
 * callee is simplified already, and gains nothing from this place. */
static bool is_wrapper(const Function *function, const IrFunc *func)
{
    const Survey *survey = &function->survey;
    if (!function->callers || func->blocks.count != 1 || survey->calls.count != 1 ||
        survey->lacks_constants)
        return false;
    const IrBlock *block = func->blocks.data[0];
    const IrValue *call = block->first;
    if (call != survey->calls.data[0] || call->next != block->last)
        return false;
    for (uint32_t i = 1; i < call->operand_count; i++) {
        if (opt_current(call->operands[i])->op != IR_ARGUMENT)
            return false;
    }
    return true;
}

/* Takes the function's own variables out of memory, which also tells whether its IR is raw: LLVM's
 * optimiser leaves nothing that promotion or address-space inference could change. */
static void promote_variables(Optimiser *o, Function *function)
{
    /* This cannot wait: only so many allocas can share memory, and inlining adds more. */
    if (function->survey.stack_bytes > UINT64_C(2) * LARGEST_OBJECT)
        ir_share_allocas(o->func, LARGEST_OBJECT + 1);
    function->had_variables |= opt_promote(o, false);
    if (function->had_variables)
        return;
    function->survey.looks_raw |= o->has_fixed_choices; /* LLVM does leave indexed ones. */
    function->survey.looks_raw |= opt_infer_spaces(o, false);
}

static bool is_raw(const Optimiser *o, const Function *function)
{
    return function->had_variables || function->survey.looks_raw ||
           o->options.scope == OPTIMISE_ALL;
}

/* Inlines what is worth it, and simplifies the function if it has changed or was raw.  Returns
 * whether it did. */
static bool inline_and_simplify(Work *work, Function *function, bool is_wanted)
{
    Optimiser *o = &work->optimiser;
    bool only_forwards = is_wanted && is_wrapper(function, o->func);
    bool has_inlined = inline_calls(work, function, !is_wanted);
    bool has_changed = has_inlined || function->survey.lacks_constants;
    if (!has_changed && !is_raw(o, function))
        return false;
    function->transforms_loops = is_wanted && is_raw(o, function);
    if (has_inlined && only_forwards) {
        opt_resume_function(o);
        return true;
    }
    if (function->survey.lacks_constants)
        answer_is_constant(o);
    if (has_changed)
        opt_promote_after_inlining(o);
    if (has_changed || function->had_variables)
        opt_infer_spaces(o, false);
    opt_simplify_function(o, function->transforms_loops);
    return true;
}

/* Returns false if the function has new callees, and must be optimised again after them. */
static bool optimise(Work *work, const IrGlobal *global)
{
    Optimiser *o = &work->optimiser;
    Function *function = &work->functions[global->index];
    function->sets_float_mode = sets_float_mode(work, &function->survey);
    function->may_spin |= !(global->attributes->flags & FUNCTION_MUSTPROGRESS);
    bool is_wanted =
        o->options.scope != OPTIMISE_NONE && (!is_optnone(global) || o->ignores_optnone);
    if (!is_wanted && !needs_constants(work, &function->survey))
        return true;
    enter_function(work, global);
    promote_variables(o, function);
    if (inline_and_simplify(work, function, is_wanted)) {
        if (is_wanted && has_new_callees(work, function))
            return false;
        function->is_unfinished = function->callers;
        if (!function->is_unfinished)
            opt_finish_function(o, function->transforms_loops);
    } else if (!opt_promote_indexed(o)) {
        return true;
    }
    if (function->callers)
        function->survey = opt_survey(o, o->func);
    opt_forget_loops(o->func);
    vec_push(o->arena, &work->changed, global->index);
    return true;
}

/* `is_needed` is by the index of the global, or NULL if all are. */
static void finish_functions(Work *work, const bool *is_needed)
{
    Optimiser *o = &work->optimiser;
    vec_each (index, &work->changed) {
        const IrGlobal *global = o->module->globals.data[*index];
        const Function *function = &work->functions[*index];
        if (function->is_unfinished && (!is_needed || is_needed[*index])) {
            enter_function(work, global);
            opt_resume_function(o);
            opt_finish_function(o, function->transforms_loops);
            opt_forget_loops(o->func);
        }
        if (o->options.log) {
            buffer_format(o->options.log, "; *** After optimise ***\n");
            ir_print_func(global->body, o->options.log);
        }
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
            if (optimise(work, o->module->globals.data[index]))
                work->functions[vec_pop(path)].progress = DONE;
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
        /* clang -O0 puts optnone on every function, except alwaysinline ones and those linked in
         * from libraries. */
        if (ir_is_entry_point(global) || global->linkage == LINKAGE_EXTERNAL)
            o->ignores_optnone &= is_optnone(global) || global->file ||
                                  global->attributes->flags & FUNCTION_ALWAYSINLINE;
    }
}

static void optimise_module(Work *work)
{
    const IrModule *module = work->optimiser.module;
    work->functions = arena_array(work->optimiser.arena, Function, module->globals.count);
    const OptOptions *options = &work->optimiser.options;
    /* Internalising has done this already.  Module assembly may name an internal function. */
    if (options->scope != OPTIMISE_NONE && !options->internalizes && !module->assembly.size &&
        opt_has_internal_function(module))
        opt_drop_unused(module);
    survey_module(work);
    IdVec path = {0};
    vec_each (global, &module->globals) {
        if ((*global)->body && work->functions[(*global)->index].progress == UNSEEN)
            optimise_from(work, *global, &path);
    }
    const bool *is_needed = work->has_inlined ? opt_find_needed(module, true) : NULL;
    finish_functions(work, is_needed);
    if (is_needed)
        opt_drop_unneeded(module, is_needed);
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
    if (options.internalizes)
        opt_internalize(module);
    if (options.scope == OPTIMISE_NONE && !may_bring_constants(module))
        return;
    Job *job = module->job;
    Work work = {.optimiser = {.options = options,
                               .module = module,
                               .types = &module->types,
                               .arena = &job->arena,
                               .scratch = &job->brief}};
    arena_reset(&job->brief);
    optimise_module(&work);
}
