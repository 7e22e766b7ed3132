/* wavec_compile(): reads a module, compiles each function, and writes the result. */
#include "driver/context.h"
#include "driver/pipeline.h"
#include "read/read.h"

typedef struct {
    Operation *operation;
    IrModule *module;
    Str triple;
    Timings timings;
} Compilation;

static bool is_compiled(const IrGlobal *global)
{
    return global->body && global->linkage != LINKAGE_AVAILABLE_EXTERNALLY;
}

/* As in llc, -mcpu stands in for a missing "target-cpu", and -mattr adds to "target-features". */
static Target target_of(const Compilation *compilation, const IrGlobal *function)
{
    Job *job = compilation->operation->job;
    const Options *options = compilation->operation->options;
    Str cpu = options->cpu, attributes = options->attributes;
    Location location = NOWHERE;
    if (function) {
        Str own_cpu = ir_attribute(function->attributes, STR("target-cpu"));
        Str features = ir_attribute(function->attributes, STR("target-features"));
        if (!cpu.size && own_cpu.size) {
            cpu = own_cpu;
            location = function->location;
        }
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

/* Neighbouring functions mostly have the same attributes, and so the same target. */
static const Target *function_target(const Compilation *compilation, const IrGlobal *function,
                                     const CompiledFunction *previous)
{
    if (previous && previous->global->attributes == function->attributes)
        return previous->code->target;
    Target target = target_of(compilation, function);
    return arena_copy(&compilation->operation->job->arena, &target, sizeof target);
}

static CompiledModule list_functions(const Compilation *compilation)
{
    Job *job = compilation->operation->job;
    const IrModule *module = compilation->module;
    unsigned version = compilation->operation->options->code_object_version;
    CompiledModule compiled = {.job = job,
                               .module = module,
                               .code_object_version = version ? version
                                                      : module->code_object_version
                                                          ? module->code_object_version
                                                          : 6};
    VEC(CompiledFunction) functions = {0};
    vec_each (global, &module->globals) {
        if (is_compiled(*global))
            vec_push(&job->arena, &functions, {.global = *global});
    }
    compiled.functions = functions.data;
    compiled.function_count = functions.count;
    compiled.target =
        function_target(compilation, functions.count ? functions.data[0].global : NULL, NULL);
    return compiled;
}

static void write_output(Operation *operation, const CompiledModule *compiled)
{
    FileType filetype = operation->options->filetype;
    if (filetype == FILETYPE_ASM) {
        operation->output = output_assembly(compiled);
    } else if (filetype != FILETYPE_NULL) {
        const Object *object = output_object(compiled);
        operation->output = filetype == FILETYPE_OBJ ? object_write(operation->job, object)
                                                     : object_link(operation->job, &object, 1);
        operation->is_output_terminated = true;
    }
}

static void refuse_unsupported(Operation *operation)
{
    const Options *options = operation->options;
    if (operation->source_count != 1 || options->link_files.count)
        fail(operation->job, NOWHERE,
             "linking several modules is not supported; compile each and use wavec link");
    if (options->run_pass.size || options->start_before.size || options->start_after.size ||
        options->stop_before.size || options->stop_after.size)
        fail(
            operation->job, NOWHERE,
            "running only some passes is not supported; -print-after-all shows what each one does");
}

static void compile(Operation *operation)
{
    Job *job = operation->job;
    const Options *options = operation->options;
    refuse_unsupported(operation);
    uint64_t start = pipeline_clock();
    Compilation compilation = {.operation = operation,
                               .module = read_module(job, operation->sources),
                               .triple = options_triple(options)};
    if (!compilation.triple.size)
        compilation.triple =
            compilation.module->triple.size ? compilation.module->triple : STR("amdgcn-amd-amdhsa");
    compilation.timings.reading = pipeline_clock() - start;

    CompiledModule compiled = list_functions(&compilation);
    const ModulePlan *plan =
        plan_module(job, compilation.module, compiled.target, compiled.code_object_version);
    compilation.timings.planning = pipeline_clock() - start - compilation.timings.reading;

    Pipeline pipeline = {job, options, plan, &compilation.timings, &operation->log};
    for (CompiledFunction *function = compiled.functions;
         function < compiled.functions + compiled.function_count; function++)
        pipeline_run(&pipeline,
                     function == compiled.functions
                         ? compiled.target
                         : function_target(&compilation, function->global, function - 1),
                     function);

    start = pipeline_clock();
    total_resources(&compiled, plan);
    write_output(operation, &compiled);
    compilation.timings.writing = pipeline_clock() - start;
    if (options->time_passes)
        pipeline_print_timings(&compilation.timings, &operation->log);
}

wavec_status wavec_compile(wavec_context *context, const wavec_input *inputs, size_t count)
{
    return context_perform(context, inputs, count, compile, NULL);
}
