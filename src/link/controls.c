/* Fits a library's code to the program.
 *
 * Its functions take their target and floating-point modes from one of the program's, the leader.
 * ROCm's device libraries also read constants named __oclc_*, the controls, and keep instructions
 * that only some processors have behind branches on them.  So those are always folded.
 */
#include "link/linker.h"

#define CONTROL_PREFIX "__oclc_"

static const char inherited[][24] = {
    "target-cpu", "target-features", "denormal-fp-math", "denormal-fp-math-f32", "amdgpu-ieee",
};

static bool flushes_denormals(const IrGlobal *function)
{
    Str mode = ir_attribute(function->attributes, STR("denormal-fp-math-f32"));
    if (!mode.data)
        mode = ir_attribute(function->attributes, STR("denormal-fp-math"));
    return str_starts_with(mode, STR("preserve-sign")) ||
           str_starts_with(mode, STR("positive-zero"));
}

/* Kernels set the modes.  Code that allows for denormals is also right where they are flushed. */
static unsigned fitness_to_lead(const IrGlobal *function)
{
    return 2 * (function->signature.convention == CONVENTION_KERNEL) + !flushes_denormals(function);
}

void choose_leader(Linker *linker)
{
    vec_each (symbol, &linker->kept) {
        const IrGlobal *global = symbol->global;
        if (global->body &&
            (!linker->leader || fitness_to_lead(global) > fitness_to_lead(linker->leader)))
            linker->leader = global;
    }
}

/* The last attribute with a key counts, and one whose value has no data counts as absent. */
void follow_leader(Linker *linker, IrGlobal *function)
{
    if (!linker->leader)
        return;
    IrAttributes *attributes = arena_copy(linker->arena, function->attributes, sizeof *attributes);
    attributes->strings.capacity = attributes->strings.count; /* growing makes it a copy */
    for (size_t i = 0; i < COUNT_OF(inherited); i++) {
        Str key = str_from(inherited[i]);
        vec_push(linker->arena, &attributes->strings,
                 {key, ir_attribute(linker->leader->attributes, key)});
    }
    function->attributes = attributes;
}

static bool find_default(const Linker *linker, Str name, uint64_t *value)
{
    const LinkTarget *target = &linker->target;
    const struct {
        const char *name;
        uint64_t value;
    } defaults[] = {
        {CONTROL_PREFIX "ISA_version", target->isa_version},
        {CONTROL_PREFIX "ABI_version", 100 * (uint64_t)target->code_object_version},
        {CONTROL_PREFIX "wavefrontsize64", target->wave_size == 64},
        {CONTROL_PREFIX "wavefrontsize_log2", trailing_zeros(target->wave_size)},
        {CONTROL_PREFIX "daz_opt", linker->leader && flushes_denormals(linker->leader)},
        {CONTROL_PREFIX "correctly_rounded_sqrt32", true},
        {CONTROL_PREFIX "finite_only_opt", false},
        {CONTROL_PREFIX "unsafe_math_opt", false},
    };
    for (size_t i = 0; i < COUNT_OF(defaults); i++) {
        *value = defaults[i].value;
        if (str_is(name, defaults[i].name))
            return true;
    }
    return false;
}

static bool is_small_integer(const Linker *linker, TypeId type)
{
    const IrType *info = type_info(&linker->program->types, type);
    return info->kind == KIND_INTEGER && info->bits <= 64;
}

IrGlobal *default_control(Linker *linker, const IrGlobal *declaration)
{
    uint64_t value;
    if (declaration->kind != GLOBAL_VARIABLE || declaration->is_defined ||
        !is_small_integer(linker, declaration->value_type) ||
        !find_default(linker, declaration->name, &value))
        return NULL;
    uint8_t *bytes = arena_alloc(linker->arena, sizeof value);
    for (unsigned i = 0; i < sizeof value; i++)
        bytes[i] = value >> 8 * i;
    IrGlobal *control = arena_copy(linker->arena, declaration, sizeof *control);
    control->is_defined = control->is_constant = true;
    control->bytes = bytes;
    return control;
}

/* The control that an instruction loads; NULL if it loads none. */
static IrGlobal *loaded_control(const IrValue *load)
{
    if (load->op != IR_LOAD || load->flags & IR_VOLATILE)
        return NULL;
    const IrValue *pointer = load->operands[0];
    if (pointer->op == IR_ADDRSPACECAST)
        pointer = pointer->operands[0];
    bool is_control = pointer->op == IR_GLOBAL && pointer->global->kind == GLOBAL_VARIABLE &&
                      str_starts_with(pointer->global->name, STR(CONTROL_PREFIX));
    return is_control ? pointer->global : NULL;
}

/* Code for the other wave size would run, and give wrong results. */
static void check_wave_size(Linker *linker, const IrGlobal *control, uint64_t value)
{
    if (str_is(control->name, CONTROL_PREFIX "wavefrontsize64") &&
        !value != (linker->target.wave_size == 32))
        fail(linker->job, control->location,
             "this control is for waves of %d, but the target's have %u lanes; leave it out, or "
             "change the target with -mattr",
             value ? 64 : 32, linker->target.wave_size);
}

/* NULL if the value is not known. */
static IrValue *value_of_control(Linker *linker, IrFunc *func, LinkSymbol symbol, TypeId type)
{
    const IrGlobal *control = symbol.global;
    if (!control->is_defined || !control->is_constant || control->is_externally_initialized ||
        !is_small_integer(linker, type) ||
        ir_type(func, type)->size > ir_type(func, control->value_type)->size)
        return NULL;
    if (symbol.file)
        read_definition(symbol.file->reader, symbol.global);
    if (control->pointers.count)
        return NULL;
    uint64_t value = 0;
    for (unsigned i = 0; control->bytes && i < ir_type(func, type)->size; i++)
        value |= (uint64_t)control->bytes[i] << 8 * i;
    check_wave_size(linker, control, value);
    return ir_new_const(func, type, value & low_mask(ir_type(func, type)->bits));
}

/* Folds the controls as they are seen from a file, or else only the given one. */
static bool fold(Linker *linker, const LinkedFile *file, IrFunc *func, const IrGlobal *only)
{
    IrValue **replacements = NULL;
    ir_each_block (block, func) {
        ir_each (value, block) {
            IrGlobal *control = loaded_control(value);
            if (!control || (only && control != only))
                continue;
            if (!replacements)
                replacements = arena_array(linker->arena, IrValue *, func->value_count);
            LinkSymbol symbol =
                only ? (LinkSymbol){control} : resolve_symbol(linker, file, control);
            replacements[value->id] = value_of_control(linker, func, symbol, value->type);
        }
    }
    if (replacements)
        prune_function(func, replacements);
    return replacements;
}

void fold_controls(Linker *linker, const LinkedFile *file, IrFunc *func)
{
    fold(linker, file, func, NULL);
}

bool link_fold_isa_version(IrModule *module)
{
    IrGlobal *version = ir_find_global(module, STR(CONTROL_PREFIX "ISA_version"));
    if (!version || !version->is_defined)
        return false;
    Linker linker = {.job = module->job, .arena = &module->job->arena, .program = module};
    bool has_folded = false;
    vec_each (global, &module->globals)
        has_folded |= (*global)->body && fold(&linker, NULL, (*global)->body, version);
    return has_folded;
}
