/* Drops the functions that nothing needs, by a search from what must stay. */
#include "opt/optimiser.h"

typedef struct {
    Arena *arena;
    bool *is_needed; /* by the index of the global */
    VEC(const IrGlobal *) pending;
} Search;

static void need(Search *search, const IrGlobal *global)
{
    if (!search->is_needed[global->index])
        vec_push(search->arena, &search->pending, global);
    search->is_needed[global->index] = true;
}

static void need_operands(Search *search, const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        if (operand->op == IR_GLOBAL)
            need(search, operand->global);
        else if (!operand->block)
            need_operands(search, operand);
    }
}

static bool is_internal(const IrGlobal *global)
{
    return global->linkage == LINKAGE_PRIVATE || global->linkage == LINKAGE_INTERNAL;
}

static bool is_callable(const IrGlobal *global)
{
    return (global->body || global->kind == GLOBAL_ALIAS) &&
           !convention_is_launched(global->signature.convention);
}

bool opt_has_internal_function(const IrModule *module)
{
    vec_each (global, &module->globals) {
        if ((*global)->body && is_internal(*global))
            return true;
    }
    return false;
}

static Search start_search(const IrModule *module)
{
    Arena *arena = &module->job->arena;
    return (Search){.arena = arena, .is_needed = arena_array(arena, bool, module->globals.count)};
}

static const bool *finish_search(Search *search)
{
    while (search->pending.count) {
        const IrGlobal *global = vec_pop(&search->pending);
        vec_each (pointer, &global->pointers)
            need(search, pointer->target);
        if (global->runtime_handle)
            need(search, global->runtime_handle);
        for (uint32_t i = 0; global->body && i < global->body->blocks.count; i++) {
            ir_each (value, global->body->blocks.data[i])
                need_operands(search, value);
        }
    }
    return search->is_needed;
}

const bool *opt_find_needed(const IrModule *module, bool drops_linkonce)
{
    Search search = start_search(module);
    vec_each (entry, &module->globals) {
        const IrGlobal *global = *entry;
        if (!is_callable(global) ||
            !(is_internal(global) || (drops_linkonce && global->linkage == LINKAGE_LINKONCE)))
            need(&search, global);
    }
    return finish_search(&search);
}

void opt_drop_unneeded(const IrModule *module, const bool *is_needed)
{
    vec_each (global, &module->globals) {
        if (!is_needed[(*global)->index]) {
            (*global)->body = NULL;
            (*global)->is_defined = false;
            (*global)->pointers.count = 0;
        }
    }
}

void opt_drop_unused(const IrModule *module)
{
    opt_drop_unneeded(module, opt_find_needed(module, false));
}

/* The host may read or write such a variable by name, as HIP's hipMemcpyToSymbol() does. */
static bool is_open_to_host(const IrGlobal *global)
{
    return global->is_externally_initialized && global->is_defined && !is_internal(global);
}

/* Lists such as llvm.used name what the host or assembly text needs, and so keep it as it is.
 * Variables that stay keep their linkage too, since the host may look for them. */
void opt_internalize(const IrModule *module)
{
    Search search = start_search(module);
    vec_each (global, &module->globals) {
        if ((*global)->linkage != LINKAGE_APPENDING)
            continue;
        vec_each (pointer, &(*global)->pointers)
            need(&search, pointer->target);
    }
    vec_each (entry, &module->globals) {
        IrGlobal *global = *entry;
        if (global->body && is_callable(global) && !search.is_needed[global->index]) {
            global->linkage = LINKAGE_INTERNAL;
            global->visibility = VISIBILITY_DEFAULT;
            global->is_dso_local = true;
        } else if (global->body || global->linkage == LINKAGE_APPENDING ||
                   is_open_to_host(global)) {
            need(&search, global);
        }
    }
    opt_drop_unneeded(module, finish_search(&search));
}
