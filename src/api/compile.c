/* wavec_compile(): reads a module, compiles each function, and writes the result. */
#include "api/context.h"
#include "base/line_ends.h"
#include "driver/partial.h"
#include "driver/workers.h"
#include "link/link.h"
#include "prepare/prepare.h"

enum { DEFAULT_CODE_OBJECT_VERSION = 6, FIRST_GENERIC_VERSION = 6 };

typedef struct {
    Operation *operation;
    const MirFile *mir_file; /* NULL if the input is IR */
    bool shows_lines;        /* those of the source, in MIR text */
    IrModule *module;
    Str triple;
    CompiledModule compiled;
    const ModulePlan *plan;
    Workers *workers;
    Timings timings;
} Compilation;

static bool is_compiled(const IrGlobal *global)
{
    return global->body && global->linkage != LINKAGE_AVAILABLE_EXTERNALLY;
}

/* -mcpu overrides "target-cpu", and -mattr adds to "target-features". */
static Target target_of(const Compilation *compilation, const IrGlobal *function)
{
    Job *job = compilation->operation->job;
    const Options *options = compilation->operation->options;
    Str cpu = options->cpu, attributes = options->attributes;
    Location location = NOWHERE;
    if (function) {
        Str own_cpu = ir_attribute(function->attributes, STR("target-cpu"));
        Str features = ir_attribute(function->attributes, STR("target-features"));
        if ((!cpu.size && own_cpu.size) || features.size)
            location = function->location;
        if (!cpu.size)
            cpu = own_cpu;
        if (features.size)
            attributes = attributes.size ? str_format(&job->arena, "%.*s,%.*s", STR_ARGS(features),
                                                      STR_ARGS(attributes))
                                         : features;
    }
    if (!cpu.size)
        fail(job, (Location){compilation->module->source, NO_OFFSET},
             "no target processor is named; give one with -mcpu, as in -mcpu=gfx1100");
    return target_parse(job, location, compilation->triple, cpu, attributes);
}

static const Target *new_target(const Compilation *compilation, const IrGlobal *function)
{
    Target target = target_of(compilation, function);
    return arena_copy(&compilation->operation->job->arena, &target, sizeof target);
}

static unsigned code_object_version(const Compilation *compilation)
{
    const Options *options = compilation->operation->options;
    unsigned version = options->code_object_version;
    version = version ? version : compilation->module->code_object_version;
    version = version ? version : options->default_code_object_version;
    return version ? version : DEFAULT_CODE_OBJECT_VERSION;
}

/* An object has one target id.  A function that leaves a setting open runs with either. */
static const Target *module_target(const Compilation *compilation,
                                   const CompiledFunction *functions, uint32_t count)
{
    Job *job = compilation->operation->job;
    Target target = count ? *functions->target : target_of(compilation, NULL);
    for (const CompiledFunction *function = functions; count--; function++) {
        const Target *own = function->target;
        if (own->processor == target.processor && setting_merge(&target.xnack, own->xnack) &&
            setting_merge(&target.sramecc, own->sramecc))
            continue;
        Buffer ids = {.arena = &job->arena};
        target_print_id(own, &ids);
        buffer_text(&ids, ", but the functions before it are for ");
        target_print_id(&target, &ids);
        fail(job, function->global->location, "@%.*s is for %.*s; choose one with -mcpu and -mattr",
             STR_ARGS(function->global->name), STR_ARGS(ids));
    }
    unsigned version = code_object_version(compilation);
    if (target.generic_version && target.os == OS_AMDHSA && version < FIRST_GENERIC_VERSION)
        fail(job, (Location){compilation->module->source, NO_OFFSET},
             "%s needs code object version %d, not %u", target.name, FIRST_GENERIC_VERSION,
             version);
    return arena_copy(&job->arena, &target, sizeof target);
}

/* Neighbouring functions mostly have the same attributes, and so the same target. */
static void list_functions(Compilation *compilation)
{
    Job *job = compilation->operation->job;
    const IrModule *module = compilation->module;
    VEC(CompiledFunction) functions = {0};
    vec_each (global, &module->globals) {
        if (!is_compiled(*global))
            continue;
        bool is_like_last =
            functions.count && vec_last(&functions).global->attributes == (*global)->attributes;
        const Target *target =
            is_like_last ? vec_last(&functions).target : new_target(compilation, *global);
        vec_push(&job->arena, &functions, {.global = *global, .target = target});
        vec_last(&functions).may_keep_tail_frames =
            !ir_is_entry_point(*global) && may_keep_tail_frames((*global)->body);
    }
    compilation->compiled = (CompiledModule){
        .job = job,
        .module = module,
        .triple = compilation->triple,
        .target = module_target(compilation, functions.data, functions.count),
        .code_object_version = code_object_version(compilation),
        .functions = functions.data,
        .function_count = functions.count,
        .strips_debug = compilation->operation->options->strip_debug || compilation->mir_file,
    };
    compilation->compiled.needs_only_bytes =
        compilation->operation->options->filetype != FILETYPE_ASM && !module->assembly.size &&
        (!module->lines.count || compilation->compiled.strips_debug);
}

/* Graphics drivers define symbols of their own when they load code. */
static Str link_object(Operation *operation, const CompiledModule *compiled, Object object)
{
    Job *job = operation->job;
    const Object *objects[] = {&object};
    object.source = compiled->module->source;
    if (operation->options->allow_undefined)
        return object_link(job, objects, 1);
    vec_each (symbol, &object.symbols) {
        bool is_needed = symbol->section == SHN_UNDEF && symbol->binding != STB_WEAK;
        const IrGlobal *global = is_needed ? ir_find_global(compiled->module, symbol->name) : NULL;
        if (global && global->kind == GLOBAL_FUNCTION)
            link_report_undefined(job, global->location, global->name);
    }
    if (job->error_count)
        job_abandon(job);
    return compiled->target->os == OS_AMDHSA ? object_link_completely(job, objects, 1)
                                             : object_link(job, objects, 1);
}

static void write_output(Operation *operation, const CompiledModule *compiled)
{
    FileType filetype = operation->options->filetype;
    /* As with llc, the symbol stays undefined in an object, whose loader may not need the data. */
    check_initialisers(compiled, filetype == FILETYPE_HSACO ? SEVERITY_ERROR : SEVERITY_WARNING);
    if (operation->job->error_count)
        job_abandon(operation->job);
    if (filetype == FILETYPE_ASM) {
        operation->output = output_assembly(compiled);
    } else if (filetype != FILETYPE_NULL) {
        const Object *object = output_object(compiled);
        operation->output = filetype == FILETYPE_OBJ ? object_write(operation->job, object)
                                                     : link_object(operation, compiled, *object);
        operation->is_output_terminated = true;
    }
}

static void allow_contraction(IrFunc *func)
{
    ir_each_block (block, func)
        ir_each (value, block)
            if (value->op == IR_FADD || value->op == IR_FSUB || value->op == IR_FMUL)
                value->flags |= IR_CONTRACT;
}

/* No feature changes this, so the warnings about features are left for later. */
static bool packs_floats(const void *user, const IrGlobal *function)
{
    const Compilation *compilation = user;
    Str cpu = compilation->operation->options->cpu;
    Location location = cpu.size ? NOWHERE : function->location;
    cpu = cpu.size ? cpu : ir_attribute(function->attributes, STR("target-cpu"));
    if (!cpu.size)
        return false;
    Target target =
        target_parse(compilation->operation->job, location, compilation->triple, cpu, (Str){0});
    return isa_has_opcode(&target, OP_V_PK_FMA_F32);
}

static void optimise(Compilation *compilation)
{
    Operation *operation = compilation->operation;
    const Options *options = operation->options;
    uint64_t start = pipeline_clock();
    if (compilation->mir_file && !mirtext_has_notes(compilation->mir_file))
        return;
    if (options->contraction == CONTRACT_FAST) {
        vec_each (global, &compilation->module->globals)
            if ((*global)->body)
                allow_contraction((*global)->body);
    }
    opt_module(compilation->module,
               (OptOptions){options->optimization_level ? options->optimised_ir : OPTIMISE_NONE,
                            options->internalize, options->verify, packs_floats, compilation,
                            options->print_after_all ? &operation->log : NULL});
    compilation->timings.optimising = pipeline_clock() - start;
}

static void adopt_module(Compilation *compilation, IrModule *module)
{
    compilation->module = module;
    compilation->triple = options_triple(compilation->operation->options);
    bool is_given = compilation->triple.size;
    if (!is_given)
        compilation->triple = module->triple.size ? module->triple : STR("amdgcn-amd-amdhsa");
    /* A mistake in it is reported here, and not at a function. */
    target_parse_triple(module->job, is_given ? NOWHERE : module->triple_location,
                        compilation->triple);
}

static LinkTarget target_for_libraries(void *user, IrModule *program, const IrGlobal *function)
{
    Compilation *compilation = user;
    adopt_module(compilation, program);
    Target target = target_of(compilation, function);
    return (LinkTarget){1000 * target.major + 100 * target.minor + target.stepping,
                        target.wave_size, code_object_version(compilation)};
}

/* A MIR file holds a module of IR. */
static const Source *ir_sources(Compilation *compilation)
{
    const Operation *operation = compilation->operation;
    for (size_t i = 0; i < operation->source_count; i++) {
        const Source *source = &operation->sources[i];
        if (!mirtext_is_mir(source->text))
            continue;
        if (operation->source_count > 1)
            fail(operation->job, (Location){source, NO_OFFSET},
                 "MIR cannot be linked with IR; compile it alone, and use wavec link");
        Source *copy = arena_copy(&operation->job->arena, source, sizeof *source);
        copy->text = with_line_feeds(&operation->job->arena, source->text, QUOTES_IGNORED);
        compilation->mir_file = mirtext_read_file(operation->job, copy);
        return mirtext_module_source(compilation->mir_file);
    }
    return operation->sources;
}

/* Page faults are a quarter of a small compile.  A page that is mapped in vain costs twice what one
 * mapped ahead saves, so the estimates are low. */
static void prepare_memory(Job *job, size_t input_bytes)
{
    enum { SMALL_INPUT = 16 << 10, LEAST_BYTES = 12 << 10 };
    enum { WITHIN_A_HUGE_PAGE = 768 << 10, MOST_BRIEF_BYTES = 256 << 20 };
    if (!input_bytes)
        return;
    bool is_small = input_bytes < SMALL_INPUT;
    arena_expect(&job->arena, 2 * LEAST_BYTES + input_bytes * (is_small ? 8 : 16));
    size_t brief_bytes = LEAST_BYTES + input_bytes * (is_small ? 2 : 12);
    arena_borrow(&job->brief, &job->arena, MIN(brief_bytes, (size_t)WITHIN_A_HUGE_PAGE));
    arena_expect_later(&job->brief, MIN(brief_bytes, (size_t)MOST_BRIEF_BYTES));
}

static IrModule *read_program(Compilation *compilation)
{
    Operation *operation = compilation->operation;
    const Options *options = operation->options;
    Arena *arena = &operation->job->arena;
    const Source **libraries = arena_array(arena, const Source *, options->link_files.count);
    for (uint32_t i = 0; i < options->link_files.count; i++)
        libraries[i] = operation_read_file(operation, options->link_files.data[i]);
    prepare_memory(operation->job, operation->sources->text.size);
    LinkRequest request = {
        .inputs = ir_sources(compilation),
        .input_count = operation->source_count,
        .libraries = libraries,
        .library_count = options->link_files.count,
        .debug_level = !options->strip_debug && !options->optimization_level ? DEBUG_VARIABLES
                       : compilation->shows_lines || !options->strip_debug   ? DEBUG_LINES
                                                                             : DEBUG_NONE,
        /* link_object() reports only those that the optimiser leaves in use. */
        .allows_undefined = options->allow_undefined || options->filetype == FILETYPE_HSACO,
        .target_of = target_for_libraries,
        .user = compilation,
        .threads = thread_count(options),
    };
    return link_program(operation->job, &request);
}

static void read_and_plan(Compilation *compilation)
{
    Operation *operation = compilation->operation;
    uint64_t start = pipeline_clock();

    IrModule *module = read_program(compilation);
    bool has_internalized =
        operation->options->internalize_hidden && link_internalize_hidden(module);
    if (link_fold_isa_version(module) || has_internalized)
        opt_drop_unused(module);
    link_constructors(module);
    adopt_module(compilation, module);
    compilation->timings.reading = pipeline_clock() - start;

    optimise(compilation);

    start = pipeline_clock();
    list_functions(compilation);
    compilation->plan = plan_module(operation->job, module, compilation->compiled.target,
                                    compilation->compiled.code_object_version);
    compilation->compiled.lds_symbols = compilation->plan->lds_symbols.data;
    compilation->compiled.lds_symbol_count = compilation->plan->lds_symbols.count;
    find_assembly_scope(&compilation->compiled, compilation->plan);
    compilation->timings.planning = pipeline_clock() - start;
}

static void total_and_write(Compilation *compilation)
{
    uint64_t start = pipeline_clock();
    total_resources(&compilation->compiled, compilation->plan);
    check_resources(&compilation->compiled, compilation->operation->options);
    write_output(compilation->operation, &compilation->compiled);
    compilation->timings.writing = pipeline_clock() - start;
}

static void compile_and_write(Job *job, void *data)
{
    (void)job;
    Compilation *compilation = data;
    workers_compile(compilation->workers);
    total_and_write(compilation);
}

static void run_all_passes(Compilation *compilation, const Pipeline *pipeline)
{
    compilation->workers = workers_create(pipeline, &compilation->compiled);
    bool has_succeeded = job_run(pipeline->job, compile_and_write, compilation);
    workers_destroy(compilation->workers);
    if (!has_succeeded)
        job_abandon(pipeline->job);
}

static void run_some_passes(Compilation *compilation, const Pipeline *pipeline,
                            const PassChoice *choice)
{
    Buffer out = {.arena = &pipeline->job->arena};
    compile_partly(pipeline, choice, &compilation->compiled, compilation->mir_file, &out);
    if (!choice->writes_mir)
        total_and_write(compilation);
    else if (pipeline->options->filetype != FILETYPE_NULL)
        operation_set_output(compilation->operation, &out);
}

/* What makes the module, as planned, of the text that MIR embeds. */
static Str module_flags(const Operation *operation)
{
    const Options *options = operation->options;
    return str_format(&operation->job->arena, "%s and %u -link",
                      options->optimization_level ? "-O1 to -O3" : "-O0",
                      options->link_files.count);
}

static void compile(Operation *operation)
{
    Job *job = operation->job;
    operation->failure = WAVEC_MISUSED;
    PassChoice choice = choose_passes(job, operation->options);
    if (choice.writes_mir && operation->source_count > 1)
        fail(job, NOWHERE, "MIR embeds one module; join the inputs with llvm-link");
    operation->failure = WAVEC_REFUSED;
    Compilation compilation = {.operation = operation,
                               .shows_lines =
                                   choice.writes_mir || operation->options->print_after_all};
    read_and_plan(&compilation);
    Pipeline pipeline = {job, operation->options, compilation.plan, &compilation.timings,
                         &operation->log};
    bool is_partial = compilation.mir_file || choice.writes_mir || choice.start != NO_POSITION;
    if (is_partial && operation->options->max_spills != UINT32_MAX) {
        operation->failure = WAVEC_MISUSED;
        fail(job, NOWHERE, "-max-spills tries whole compiles, so it does not go with MIR");
    }
    if (is_partial || operation->options->print_after_all)
        pipeline.text =
            mirtext_create(job, compilation.module, compilation.mir_file, module_flags(operation));
    if (is_partial)
        run_some_passes(&compilation, &pipeline, &choice);
    else
        run_all_passes(&compilation, &pipeline);
    if (operation->options->time_passes)
        pipeline_print_timings(&compilation.timings, &operation->log);
}

wavec_status wavec_compile(wavec_context *context, const wavec_input *inputs, size_t count)
{
    return context_perform(context, inputs, count, TAKES_IR, compile, NULL);
}
