/* Reads the files, and keeps the inputs' definitions and all that they lead to. */
#include <stdlib.h>

#include "link/archive.h"
#include "link/linker.h"

#define IS_KEPT UINT32_MAX /* as a global's index, until it is listed in the program */

static const struct {
    char prefix[20];
    char advice[136];
} usual_libraries[] = {
    {"__ocml_", "--link ocml.bc, of ROCm's device libraries"},
    {"__ockl_", "--link ockl.bc, of ROCm's device libraries"},
    {"__atomic_work_item", "--link hip.bc, of ROCm's device libraries"},
    {"_Z", "in HIP, one from another file needs -fgpu-rdc; for a built-in of OpenCL C, --link "
           "ROCm's opencl.bc, ocml.bc and ockl.bc, or libclc"},
    {"", "-allow-undefined leaves it to a later link or the loader"},
};

void link_report_undefined(Job *job, Location location, Str function)
{
    size_t row = 0;
    while (!str_starts_with(function, str_from(usual_libraries[row].prefix)))
        row++;
    report(job, SEVERITY_ERROR, location,
           "undefined function @%.*s: no input or library defines it; %s", STR_ARGS(function),
           usual_libraries[row].advice);
}

LinkedFile open_file(Linker *linker, const Source *source, bool is_library)
{
    IrModule *module = arena_new(linker->arena, IrModule);
    *module = (IrModule){.job = linker->job, .source = source};
    return (LinkedFile){read_file(linker->program, module, is_library), module, is_library};
}

/* What an input says of the module as a whole.  Mostly, the first to say it prevails. */
static void merge_properties(Linker *linker, const IrModule *input)
{
    IrModule *program = linker->program;
    uint32_t version = input->code_object_version;
    if (version && program->code_object_version && version != program->code_object_version)
        fail(linker->job, (Location){input->source, NO_OFFSET},
             "this module is for code object version %u, but an earlier input is for version %u",
             version, program->code_object_version);
    program->code_object_version = MAX(program->code_object_version, version);
    if (!program->triple.size && input->triple.size) {
        program->triple = input->triple;
        program->triple_location = input->triple_location;
    }
    if (!program->opencl_version[0])
        memcpy(program->opencl_version, input->opencl_version, sizeof input->opencl_version);
    if (!program->pal_metadata.size)
        program->pal_metadata = input->pal_metadata;
    if (!program->pal_registers.count)
        program->pal_registers = input->pal_registers;
    vec_each (format, &input->printf_formats)
        vec_push(linker->arena, &program->printf_formats, *format);
}

void add_input(Linker *linker, const Source *source)
{
    LinkedFile file = open_file(linker, source, false);
    vec_push(linker->arena, &linker->files, file);
    merge_properties(linker, file.module);
    buffer_str(&linker->assembly, file.module->assembly);
    vec_each (global, &file.module->globals)
        offer_definition(linker, &vec_last(&linker->files), *global);
}

static void read_files(Linker *linker, const LinkRequest *request)
{
    for (size_t i = 0; i < request->library_count; i++) {
        if (is_archive(request->libraries[i]->text))
            index_archive(linker, request->libraries[i]);
    }
    /* Symbols point at files, which must therefore not move. */
    vec_reserve(linker->arena, &linker->files,
                request->input_count + linker->members.count + request->library_count);
    for (size_t i = 0; i < request->input_count; i++)
        add_input(linker, &request->inputs[i]);
    take_members(linker);
    linker->program->assembly = buffer_view(&linker->assembly);
    for (size_t i = 0; i < request->library_count; i++) {
        if (!is_archive(request->libraries[i]->text))
            vec_push(linker->arena, &linker->files, open_file(linker, request->libraries[i], true));
    }
}

static IrGlobal *keep(Linker *linker, LinkSymbol symbol, Location use)
{
    if (symbol.global->index != IS_KEPT)
        vec_push(linker->arena, &linker->kept, {symbol.global, symbol.file, use});
    symbol.global->index = IS_KEPT;
    return symbol.global;
}

static void keep_inputs(Linker *linker)
{
    vec_each (file, &linker->files) {
        for (uint32_t i = 0; !file->is_library && i < file->module->globals.count; i++) {
            IrGlobal *global = file->module->globals.data[i];
            if (global->is_defined && global->linkage != LINKAGE_AVAILABLE_EXTERNALLY)
                keep(linker, resolve_symbol(linker, file, global), global->location);
        }
    }
}

typedef struct {
    Linker *linker;
    const LinkedFile *file;
    IrFunc *func;
    bool *is_seen; /* by id */
    Location location;
} References;

/* For an address whose global turns out to be defined in another address space. */
static void cast_from_own_space(IrFunc *func, IrValue *value)
{
    IrValue *address =
        ir_new_value(func, IR_GLOBAL, TYPE_POINTER + value->global->address_space, 0);
    address->global = value->global;
    value->op = IR_ADDRSPACECAST;
    value->bits = 0;
    value->operands = arena_copy(&func->job->arena, &address, sizeof(IrValue *));
    value->operand_count = 1;
}

static bool is_global_as_constant(const IrValue *pointer)
{
    return pointer->op == IR_ADDRSPACECAST && pointer->type == TYPE_POINTER + SPACE_CONSTANT &&
           pointer->operands[0]->op == IR_GLOBAL &&
           pointer->operands[0]->type == TYPE_POINTER + SPACE_GLOBAL;
}

static void resolve_value(References *references, IrValue *value)
{
    Linker *linker = references->linker;
    if (references->is_seen[value->id])
        return;
    references->is_seen[value->id] = true;
    if (value->op == IR_GLOBAL && value->global->kind == GLOBAL_FUNCTION &&
        str_starts_with(value->global->name, STR("llvm.")))
        fail_for_intrinsic(linker->job, references->location, value->global->name);
    if (value->op == IR_GLOBAL || value->op == IR_INTRINSIC)
        value->global = keep(linker, resolve_symbol(linker, references->file, value->global),
                             references->location);
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (!value->operands[i]->block)
            resolve_value(references, value->operands[i]);
    }
    if (value->op == IR_GLOBAL &&
        value->global->address_space != ir_type(references->func, value->type)->address_space)
        cast_from_own_space(references->func, value);
    /* Without the cast, the optimiser can fold a load of a constant. */
    if (value->op == IR_LOAD && is_global_as_constant(value->operands[0]))
        value->operands[0] = value->operands[0]->operands[0];
}

static void link_function(Linker *linker, const LinkedFile *file, IrFunc *func)
{
    if (file->is_library)
        follow_leader(linker, func->global);
    fold_controls(linker, file, func);
    call_library_maths(linker, func);
    References references = {linker, file, func,
                             arena_array(linker->arena, bool, func->value_count)};
    ir_each_block (block, func) {
        ir_each (value, block) {
            references.location = ir_location(func, value);
            resolve_value(&references, value);
        }
    }
}

/* An alias stands for its own file's definition, even where another prevails. */
static void link_definition(Linker *linker, LinkSymbol symbol)
{
    IrGlobal *global = symbol.global;
    global->file = symbol.file - linker->files.data;
    global->is_from_library = symbol.file->is_library;
    read_definition(symbol.file->reader, global);
    if (global->body)
        link_function(linker, symbol.file, global->body);
    vec_each (pointer, &global->pointers) {
        LinkSymbol target = global->kind == GLOBAL_ALIAS
                                ? (LinkSymbol){pointer->target, symbol.file}
                                : resolve_symbol(linker, symbol.file, pointer->target);
        pointer->target = keep(linker, target, global->location);
    }
}

static void check_defined(Linker *linker, bool allows_undefined)
{
    Job *job = linker->job;
    uint32_t errors = job->error_count;
    vec_each (symbol, &linker->kept) {
        IrGlobal *global = symbol->global;
        if (global->kind != GLOBAL_FUNCTION || global->is_defined)
            continue;
        global->location = symbol->first_use; /* for the caller's report too */
        if (!allows_undefined && global->linkage != LINKAGE_EXTERN_WEAK &&
            !str_starts_with(global->name, STR("llvm.")))
            link_report_undefined(job, global->location, global->name);
    }
    if (job->error_count != errors)
        job_abandon(job);
}

static int compare_lines(const void *a, const void *b)
{
    uint32_t first = ((const IrLine *)a)->location, second = ((const IrLine *)b)->location;
    return (first > second) - (first < second);
}

IrModule *link_program(Job *job, const LinkRequest *request)
{
    if (request->input_count == 1 && !request->library_count)
        return read_module_in_parallel(job, request->inputs, request->debug_level,
                                       request->threads);
    IrModule *program = ir_new_module(job, request->inputs);
    program->debug_level = request->debug_level;
    Linker linker = {
        .job = job, .arena = &job->arena, .program = program, .assembly = {.arena = &job->arena}};
    read_files(&linker, request);
    keep_inputs(&linker);
    choose_leader(&linker);
    linker.target = request->target_of(request->user, program, linker.leader);
    for (uint32_t i = 0; i < linker.kept.count; i++) {
        if (linker.kept.data[i].file && linker.kept.data[i].global->is_defined)
            link_definition(&linker, linker.kept.data[i]);
    }
    check_defined(&linker, request->allows_undefined);
    list_kept_globals(&linker);
    if (program->lines.count)
        qsort(program->lines.data, program->lines.count, sizeof(IrLine), compare_lines);
    return program;
}
