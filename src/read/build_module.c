/* Starts a reader, and checks what a module says of its target and its globals, for the text and
 * bitcode readers.
 */
#include "read/build.h"

void start_reader(Reader *reader, const Format *format, IrModule *program, IrModule *module)
{
    Job *job = module->job;
    reader->format = format;
    reader->job = job;
    reader->arena = &job->arena;
    reader->source = module->source;
    reader->program = program;
    reader->module = module;
    reader->types = &program->types;
    reader->outside = (IrFunc){.job = job, .module = program, .source = module->source};
    reader->func = &reader->outside;
    reader->constant_depth = 1;
    reader->location = NO_OFFSET;
}

const Source *add_source(Reader *reader, Source source, uint64_t span)
{
    SourceList *list = &reader->program->sources;
    if (list->end + span >= NO_OFFSET)
        fail(reader->job, (Location){reader->module->source, NO_OFFSET},
             "the inputs are too large: the limit is 4 GiB of text, or 1 GiB of bitcode");
    source.list = list;
    source.base = list->end;
    list->end += span;
    vec_push(reader->arena, &list->sources, arena_copy(reader->arena, &source, sizeof source));
    return vec_last(&list->sources);
}

void set_triple(Reader *reader, Location location, Str text)
{
    if (text.size && !str_starts_with(text, STR("amdgcn")))
        fail(reader->job, location,
             "this module is for %.*s; expected a triple such as amdgcn-amd-amdhsa",
             STR_ARGS(text));
    reader->module->triple = text;
    reader->module->triple_location = location;
}

bool is_implicitly_dso_local(const IrGlobal *global)
{
    return global->linkage == LINKAGE_PRIVATE || global->linkage == LINKAGE_INTERNAL ||
           (global->visibility != VISIBILITY_DEFAULT && global->linkage != LINKAGE_EXTERN_WEAK);
}

void check_definition(Reader *reader, const IrGlobal *global)
{
    if (str_starts_with(global->name, STR("llvm.")))
        instruction_fail(reader, "names that start with 'llvm.' are kept for intrinsics");
    if (global->signature.convention != CONVENTION_KERNEL)
        return;
    if (global->signature.result.type != TYPE_VOID || global->signature.is_variadic)
        instruction_fail(reader, "a kernel must return void and cannot be variadic");
}

void resolve_alias(Reader *reader, IrGlobal *alias)
{
    IrPointerInit *pointer = &alias->pointers.data[0];
    for (unsigned depth = 0; pointer->target->kind == GLOBAL_ALIAS; depth++) {
        if (depth == MAX_NESTING || pointer->target == alias)
            fail(reader->job, alias->location, "aliases form a cycle, or nest past the limit of %d",
                 MAX_NESTING);
        IrPointerInit next = pointer->target->pointers.data[0];
        pointer->addend = (int64_t)((uint64_t)pointer->addend + (uint64_t)next.addend);
        pointer->target = next.target;
    }
    if (!pointer->target->is_defined)
        fail(reader->job, alias->location, "an alias must stand for a definition");
}
