/* Decides which definition each name stands for, and checks that the files agree on its type. */
#include "link/linker.h"

/* Lists such as llvm.used are each file's own. */
static bool is_local(const IrGlobal *global)
{
    return global->linkage == LINKAGE_PRIVATE || global->linkage == LINKAGE_INTERNAL ||
           (global->kind == GLOBAL_VARIABLE && str_starts_with(global->name, STR("llvm.")));
}

bool is_offered(const IrGlobal *global)
{
    return global->is_defined && !is_local(global) &&
           global->linkage != LINKAGE_AVAILABLE_EXTERNALLY;
}

static bool is_strong(const IrGlobal *global)
{
    return global->linkage == LINKAGE_EXTERNAL || global->linkage == LINKAGE_APPENDING;
}

static LinkSymbol *find_entered(const Linker *linker, Str name)
{
    uint32_t number = names_find(&linker->names, name);
    return number ? &linker->symbols.data[number - 1] : NULL;
}

bool is_wanted(const Linker *linker, const IrGlobal *global)
{
    return !is_offered(global) && !is_local(global) && global->linkage != LINKAGE_EXTERN_WEAK &&
           !find_entered(linker, global->name);
}

static LinkSymbol enter(Linker *linker, IrGlobal *global, const LinkedFile *file)
{
    vec_push(linker->arena, &linker->symbols, {global, file, NOWHERE});
    *names_slot(linker->arena, &linker->names, global->name) = linker->symbols.count;
    return vec_last(&linker->symbols);
}

static _Noreturn void fail_with_note(Linker *linker, const IrGlobal *other)
{
    report(linker->job, SEVERITY_NOTE, other->location, "the other @%.*s is here",
           STR_ARGS(other->name));
    job_abandon(linker->job);
}

static uint64_t size_of(const Linker *linker, const IrGlobal *variable)
{
    return type_info(&linker->program->types, variable->value_type)->size;
}

void offer_definition(Linker *linker, const LinkedFile *file, IrGlobal *global)
{
    if (!is_offered(global))
        return;
    LinkSymbol *earlier = find_entered(linker, global->name);
    if (!earlier) {
        enter(linker, global, file);
    } else if (is_strong(global) && is_strong(earlier->global)) {
        report(linker->job, SEVERITY_ERROR, global->location, "@%.*s is already defined in %.*s",
               STR_ARGS(global->name), STR_ARGS(earlier->file->module->source->name));
        fail_with_note(linker, earlier->global);
    } else if (is_strong(global)) {
        *earlier = (LinkSymbol){global, file, NOWHERE};
    }
}

LinkSymbol find_definition(Linker *linker, Str name)
{
    const LinkSymbol *entered = find_entered(linker, name);
    if (entered)
        return entered->global->is_defined ? *entered : (LinkSymbol){0};
    vec_each (file, &linker->files) {
        IrGlobal *global = file->is_library ? read_global(file->reader, name) : NULL;
        if (global && is_offered(global))
            return enter(linker, global, file);
    }
    return (LinkSymbol){0};
}

static bool is_plain(Convention convention)
{
    return convention == CONVENTION_C || convention == CONVENTION_FAST ||
           convention == CONVENTION_COLD;
}

static bool is_address_as_number(TypeId number, TypeId pointer)
{
    return number == TYPE_I64 &&
           (pointer == TYPE_POINTER + SPACE_FLAT || pointer == TYPE_POINTER + SPACE_GLOBAL);
}

/* HIP's headers declare __ockl_dm_alloc and its kin with i64 for pointers, which travel alike. */
static bool are_types_alike(TypeId a, TypeId b)
{
    return a == b || is_address_as_number(a, b) || is_address_as_number(b, a);
}

static bool are_params_alike(const IrParam *a, const IrParam *b)
{
    return are_types_alike(a->type, b->type) &&
           !((a->flags ^ b->flags) & (PARAM_INREG | PARAM_BYVAL));
}

static bool are_signatures_alike(const IrSignature *a, const IrSignature *b)
{
    if (a->param_count != b->param_count || a->is_variadic != b->is_variadic ||
        !are_types_alike(a->result.type, b->result.type))
        return false;
    for (uint32_t i = 0; i < a->param_count; i++) {
        if (!are_params_alike(&a->params[i], &b->params[i]))
            return false;
    }
    return a->convention == b->convention || (is_plain(a->convention) && is_plain(b->convention));
}

/* Front ends shape an aggregate's type after its initialiser, and may declare one of no size. */
static bool are_variables_alike(const Linker *linker, const IrGlobal *a, const IrGlobal *b)
{
    const TypeTable *types = &linker->program->types;
    if (kind_is(type_info(types, a->value_type)->kind, SIMPLE_KINDS) &&
        kind_is(type_info(types, b->value_type)->kind, SIMPLE_KINDS))
        return a->value_type == b->value_type;
    return size_of(linker, a) == size_of(linker, b) || !size_of(linker, a) || !size_of(linker, b);
}

static void describe_function(const TypeTable *types, const IrSignature *signature, Buffer *out)
{
    if (signature->convention == CONVENTION_KERNEL)
        buffer_text(out, "amdgpu_kernel ");
    else if (!is_plain(signature->convention))
        buffer_format(out, "cc %u ", signature->convention);
    type_print(types, signature->result.type, out);
    buffer_text(out, " (");
    for (uint32_t i = 0; i < signature->param_count; i++) {
        buffer_text(out, i ? ", " : "");
        type_print(types, signature->params[i].type, out);
        buffer_text(out, signature->params[i].flags & PARAM_INREG ? " inreg" : "");
        buffer_text(out, signature->params[i].flags & PARAM_BYVAL ? " byval" : "");
    }
    buffer_text(out, !signature->is_variadic ? ")" : signature->param_count ? ", ...)" : "...)");
}

static Str describe(const Linker *linker, const IrGlobal *global, uint32_t address_space)
{
    Buffer out = {.arena = linker->arena};
    if (global->kind == GLOBAL_FUNCTION)
        describe_function(&linker->program->types, &global->signature, &out);
    else
        type_print(&linker->program->types, global->value_type, &out);
    if (address_space)
        buffer_format(&out, " in address space %u", address_space);
    return buffer_view(&out);
}

/* What an alias stands for as a whole; any other global itself. */
static IrGlobal *through_alias(LinkSymbol symbol)
{
    IrGlobal *global = symbol.global;
    if (global->kind != GLOBAL_ALIAS)
        return global;
    read_definition(symbol.file->reader, global);
    IrPointerInit pointer = global->pointers.data[0];
    bool is_whole = !pointer.addend && pointer.target->address_space == global->address_space;
    return is_whole ? pointer.target : global;
}

/* An address is the same in both.  clang declares OpenMP's settings in one, and its runtime has
 * them in the other. */
static bool is_global_or_constant(const IrGlobal *global)
{
    return global->address_space == SPACE_GLOBAL || global->address_space == SPACE_CONSTANT;
}

static void check_types(Linker *linker, const IrGlobal *use, LinkSymbol symbol)
{
    const IrGlobal *other = use->kind == GLOBAL_FUNCTION ? through_alias(symbol) : symbol.global;
    bool are_alike =
        use->kind == GLOBAL_ALIAS || other->kind == GLOBAL_ALIAS ||
        (use->kind == other->kind &&
         (use->kind == GLOBAL_FUNCTION ? are_signatures_alike(&use->signature, &other->signature)
                                       : are_variables_alike(linker, use, other)));
    if (are_alike && (use->address_space == other->address_space ||
                      (is_global_or_constant(use) && is_global_or_constant(other))))
        return;
    Str here = describe(linker, use, use->address_space);
    Str there = describe(linker, other, other->address_space);
    report(linker->job, SEVERITY_ERROR, use->location,
           "the types of @%.*s clash: it is %.*s here, but %.*s in %.*s", STR_ARGS(use->name),
           STR_ARGS(here), STR_ARGS(there), STR_ARGS(other->location.source->name));
    fail_with_note(linker, symbol.global);
}

/* The first declaration to be used stands for all, unless the linker has a definition of its own.
 */
static LinkSymbol undefined_symbol(Linker *linker, const LinkedFile *file, IrGlobal *global)
{
    const LinkSymbol *entered = find_entered(linker, global->name);
    if (entered && global->linkage == LINKAGE_EXTERNAL)
        entered->global->linkage = LINKAGE_EXTERNAL;
    if (entered)
        return *entered;
    IrGlobal *control = default_control(linker, global);
    return control ? enter(linker, control, NULL) : enter(linker, global, file);
}

LinkSymbol resolve_symbol(Linker *linker, const LinkedFile *file, IrGlobal *global)
{
    LinkSymbol symbol = {global, file, NOWHERE};
    bool is_intrinsic = str_starts_with(global->name, STR("llvm."));
    if (!is_local(global))
        symbol = is_intrinsic ? (LinkSymbol){0} : find_definition(linker, global->name);
    if (!symbol.global)
        symbol = undefined_symbol(linker, file, global);
    if (symbol.global != global && !is_intrinsic)
        check_types(linker, global, symbol);
    if (symbol.file && symbol.file->is_library)
        symbol.global = through_alias(symbol);
    return symbol;
}

/* A library's definitions, and those that another prevails over, are seen by no other object. */
static bool becomes_internal(const Linker *linker, const LinkSymbol *symbol)
{
    const IrGlobal *global = symbol->global;
    if (!global->is_defined || is_local(global))
        return false;
    const LinkSymbol *entered = find_entered(linker, global->name);
    return !symbol->file || symbol->file->is_library || !entered || entered->global != global;
}

static void make_internal(IrGlobal *global)
{
    global->linkage = LINKAGE_INTERNAL;
    global->visibility = VISIBILITY_DEFAULT;
    global->is_dso_local = true;
}

bool link_internalize_hidden(IrModule *program)
{
    if (program->assembly.size) /* It may name any of them. */
        return false;
    vec_each (entry, &program->globals) {
        IrGlobal *global = *entry;
        if (is_offered(global) && global->visibility == VISIBILITY_HIDDEN &&
            !(global->body && ir_is_entry_point(global)))
            make_internal(global);
    }
    return true;
}

static void rename_if_taken(Arena *arena, NameTable *taken, IrGlobal *global)
{
    Str name = global->name;
    while (names_find(taken, global->name))
        global->name =
            str_format(arena, "%.*s.%u", STR_ARGS(name), (*names_slot(arena, taken, name))++);
    *names_slot(arena, taken, global->name) = 1;
}

void list_kept_globals(Linker *linker)
{
    NameTable taken = {0};
    vec_each (symbol, &linker->kept) {
        IrGlobal *global = symbol->global;
        if (becomes_internal(linker, symbol))
            make_internal(global);
        if (!is_local(global))
            *names_slot(linker->arena, &taken, global->name) = 1;
    }
    vec_each (symbol, &linker->kept) {
        if (is_local(symbol->global))
            rename_if_taken(linker->arena, &taken, symbol->global);
        ir_list_global(linker->program, symbol->global);
    }
}
