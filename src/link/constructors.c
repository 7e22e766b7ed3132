/* Turns llvm.global_ctors and llvm.global_dtors into sections .init_array.N and .fini_array.N,
 * which linkers join in the order of the priorities N, and the kernels that the runtime launches to
 * walk them.  The kernels are weak, so one serves all objects, whichever compiler made them.
 *
 * Source: AMDGPUUsage ("Code Object V3 Kernel Metadata", ".kind") and llc 22's output.
 */
#include <stdlib.h>

#include "analysis/verify.h"
#include "ir/cfg.h"
#include "link/link.h"

/* An entry is an i32 priority, the function, and a key that is of no use here. */
enum { FUNCTION_FIELD = 1, FUNCTION_OFFSET = 8 };
enum { POINTER_BYTES = 8, DEFAULT_PRIORITY = 65535 };

typedef struct {
    char list[20], kernel[20], attribute[12], array[12];
    bool runs_backwards;
} Phase;

static const Phase phases[] = {
    {"llvm.global_ctors", "amdgcn.device.init", "device-init", "init_array", false},
    {"llvm.global_dtors", "amdgcn.device.fini", "device-fini", "fini_array", true},
};

typedef struct {
    uint32_t priority, position;
    IrGlobal *function;
} Entry;

typedef VEC(Entry) EntryVec;

static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    if (a->priority != b->priority)
        return a->priority < b->priority ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

static void read_entries(IrModule *module, const IrGlobal *list, EntryVec *entries)
{
    const IrType *array = type_info(&module->types, list->value_type);
    const IrType *entry =
        array->kind == KIND_ARRAY ? type_info(&module->types, array->element) : NULL;
    if (!entry || entry->kind != KIND_STRUCT || entry->count <= FUNCTION_FIELD ||
        entry->fields[0] != TYPE_I32)
        fail(module->job, list->location, "this list must be an array of { i32, ptr, ptr }");
    vec_each (pointer, &list->pointers) {
        if (pointer->offset % entry->size != FUNCTION_OFFSET)
            continue;
        uint32_t priority = 0;
        if (list->bytes)
            memcpy(&priority, list->bytes + pointer->offset - FUNCTION_OFFSET, sizeof priority);
        vec_push(&module->job->arena, entries, {priority, entries->count, pointer->target});
    }
}

static IrFunc *new_kernel(IrModule *module, const Phase *phase, Location location)
{
    Arena *arena = &module->job->arena;
    IrAttributes *attributes = arena_new(arena, IrAttributes);
    vec_push(arena, &attributes->strings, {str_from(phase->attribute), STR("")});
    vec_push(arena, &attributes->strings, {STR("amdgpu-flat-work-group-size"), STR("1,1")});

    IrGlobal *kernel = ir_new_global(module, str_from(phase->kernel), location);
    kernel->kind = GLOBAL_FUNCTION;
    kernel->linkage = LINKAGE_WEAK;
    kernel->is_odr = true;
    kernel->is_defined = true;
    kernel->signature.convention = CONVENTION_KERNEL;
    kernel->attributes = attributes;
    kernel->body = ir_new_func(module->job, module, kernel, location.source);
    return kernel->body;
}

static void add_array_entry(IrModule *module, const Phase *phase, const Entry *entry,
                            Location location)
{
    Arena *arena = &module->job->arena;
    Str name = str_format(arena, "wavec.%s.%u", phase->array, entry->position);
    if (ir_find_global(module, name))
        fail(module->job, location, "the name @%.*s is reserved", STR_ARGS(name));
    IrGlobal *slot = ir_new_global(module, name, location);
    slot->kind = GLOBAL_VARIABLE;
    slot->linkage = LINKAGE_INTERNAL;
    slot->is_defined = true;
    slot->address_space = SPACE_GLOBAL;
    slot->value_type = TYPE_POINTER;
    slot->alignment = POINTER_BYTES;
    slot->section = entry->priority == DEFAULT_PRIORITY
                        ? str_format(arena, ".%s", phase->array)
                        : str_format(arena, ".%s.%u", phase->array, entry->priority);
    vec_push(arena, &slot->pointers, {0, entry->function, 0, POINTER_BYTES});
}

/* The linker defines it. */
static IrValue *array_bound(IrFunc *func, const Phase *phase, bool is_end)
{
    Str name = str_format(&func->job->arena, "__%s_%s", phase->array, is_end ? "end" : "start");
    IrGlobal *bound = ir_find_global(func->module, name);
    if (!bound) {
        bound = ir_new_global(func->module, name, func->global->location);
        bound->kind = GLOBAL_VARIABLE;
        bound->visibility = VISIBILITY_HIDDEN;
        bound->address_space = SPACE_GLOBAL;
        bound->value_type = TYPE_POINTER;
    }
    IrValue *address = ir_new_value(func, IR_GLOBAL, TYPE_POINTER + SPACE_GLOBAL, 0);
    address->global = bound;
    return address;
}

/* The array is not empty, since this module has entries. */
static void walk_array(IrFunc *func, const Phase *phase)
{
    IrBlock *entry = ir_new_block(func), *loop = ir_new_block(func), *done = ir_new_block(func);
    IrValue *from = array_bound(func, phase, phase->runs_backwards);
    IrValue *to = array_bound(func, phase, !phase->runs_backwards);
    ir_jump(func, entry, loop);
    IrValue *at = ir_create_phi(func, loop, from->type, 2);
    IrValue *step = ir_new_const(func, TYPE_I64, phase->runs_backwards ? UINT64_MAX : 1);
    IrValue *next = ir_create(func, loop, NULL, IR_PTRADD, at->type, VALUES(at, step));
    next->scale = POINTER_BYTES;
    at->operands[0] = from;
    at->operands[1] = next;
    IrValue *callee = ir_create(func, loop, NULL, IR_LOAD, TYPE_POINTER,
                                VALUES(phase->runs_backwards ? next : at));
    callee->access = (IrAccess){.alignment_log2 = trailing_zeros(POINTER_BYTES)};
    IrValue *call = ir_create(func, loop, NULL, IR_CALL, TYPE_VOID, VALUES(callee));
    call->call = arena_new(&func->job->arena, IrCall);
    call->call->attributes = &ir_no_attributes;
    ir_branch(func, loop, ir_create_compare(func, loop, ICMP_NE, next, to), loop, done);
    ir_create(func, done, NULL, IR_RET, TYPE_VOID, 0, NULL);
    ir_verify_func(func);
}

static void add_kernel(IrModule *module, const Phase *phase)
{
    const IrGlobal *first = ir_find_global(module, str_from(phase->list));
    if (!first)
        return;
    EntryVec entries = {0};
    vec_each (global, &module->globals) {
        /* The lists of further inputs have been given suffixes. */
        if ((*global)->kind == GLOBAL_VARIABLE &&
            str_starts_with((*global)->name, str_from(phase->list)))
            read_entries(module, *global, &entries);
    }
    if (!entries.count)
        return;
    qsort(entries.data, entries.count, sizeof(Entry), compare_entries);
    vec_each (entry, &entries)
        add_array_entry(module, phase, entry, first->location);
    if (!ir_find_global(module, str_from(phase->kernel)))
        walk_array(new_kernel(module, phase, first->location), phase);
}

void link_constructors(IrModule *program)
{
    for (size_t i = 0; i < COUNT_OF(phases); i++)
        add_kernel(program, &phases[i]);
}
