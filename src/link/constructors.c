/* Turns llvm.global_ctors and llvm.global_dtors into the kernels that the runtime launches when it
 * loads and unloads a code object.  Each calls the listed functions in the order of their
 * priorities.
 *
 * Source: AMDGPUUsage ("Code Object V3 Kernel Metadata", ".kind") and llc 22's output.
 */
#include <stdlib.h>

#include "link/link.h"

/* An entry is an i32 priority, the function, and a key that is of no use here. */
enum { FUNCTION_FIELD = 1, FUNCTION_OFFSET = 8 };

typedef struct {
    char list[20], kernel[20], attribute[12];
    bool runs_backwards;
} Phase;

static const Phase phases[] = {
    {"llvm.global_ctors", "amdgcn.device.init", "device-init", false},
    {"llvm.global_dtors", "amdgcn.device.fini", "device-fini", true},
};

typedef struct {
    uint32_t priority, position;
    IrGlobal *function;
    TypeId pointer_type;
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
        vec_push(&module->job->arena, entries,
                 {priority, entries->count, pointer->target, entry->fields[FUNCTION_FIELD]});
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
    kernel->linkage = LINKAGE_EXTERNAL; /* A weak one would hide another object's. */
    kernel->is_defined = true;
    kernel->signature.convention = CONVENTION_KERNEL;
    kernel->attributes = attributes;
    kernel->body = ir_new_func(module->job, module, kernel, location.source);
    return kernel->body;
}

static void append_call(IrFunc *func, IrBlock *block, const Entry *entry)
{
    IrValue *callee = ir_new_value(func, IR_GLOBAL, entry->pointer_type, 0);
    callee->global = entry->function;
    IrCall *details = arena_new(&func->job->arena, IrCall);
    details->attributes = &ir_no_attributes;
    IrValue *call = ir_new_value(func, IR_CALL, TYPE_VOID, 1);
    call->operands[0] = callee;
    call->call = details;
    ir_insert(block, NULL, call);
}

static void add_kernel(IrModule *module, const Phase *phase)
{
    const IrGlobal *first = ir_find_global(module, str_from(phase->list));
    if (!first || ir_find_global(module, str_from(phase->kernel)))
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

    IrFunc *func = new_kernel(module, phase, first->location);
    IrBlock *block = ir_new_block(func);
    for (uint32_t i = 0; i < entries.count; i++)
        append_call(func, block, &entries.data[phase->runs_backwards ? entries.count - 1 - i : i]);
    ir_insert(block, NULL, ir_new_value(func, IR_RET, TYPE_VOID, 0));
    ir_verify_func(func);
}

void link_constructors(IrModule *program)
{
    for (size_t i = 0; i < COUNT_OF(phases); i++)
        add_kernel(program, &phases[i]);
}
