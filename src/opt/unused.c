/* Drops the functions that nothing needs after inlining, by a search from what must stay. */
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

static bool may_be_dropped(const IrGlobal *global)
{
    return (global->body || global->kind == GLOBAL_ALIAS) &&
           global->signature.convention != CONVENTION_KERNEL &&
           (global->linkage == LINKAGE_PRIVATE || global->linkage == LINKAGE_INTERNAL ||
            global->linkage == LINKAGE_LINKONCE);
}

void opt_drop_unused_functions(Optimiser *o)
{
    arena_reset(&o->scratch);
    Search search = {.arena = &o->scratch,
                     .is_needed = scratch_array(o, bool, o->module->globals.count)};
    vec_each (global, &o->module->globals) {
        if (!may_be_dropped(*global))
            need(&search, *global);
    }
    while (search.pending.count) {
        const IrGlobal *global = vec_pop(&search.pending);
        vec_each (pointer, &global->pointers)
            need(&search, pointer->target);
        for (uint32_t i = 0; global->body && i < global->body->blocks.count; i++) {
            ir_each (value, global->body->blocks.data[i])
                need_operands(&search, value);
        }
    }
    vec_each (global, &o->module->globals) {
        if (!search.is_needed[(*global)->index]) {
            (*global)->body = NULL;
            (*global)->is_defined = false;
            (*global)->pointers.count = 0;
        }
    }
}
