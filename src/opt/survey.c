/* Finds out what there is to do in a function, and which functions are still needed. */
#include "opt/survey.h"

enum { TYPE_FLAT = TYPE_POINTER + SPACE_FLAT };

static void survey_intrinsic(Survey *survey, const IrValue *call)
{
    switch (call->kind) {
    case INTRINSIC_RETURN_ADDRESS:
    case INTRINSIC_STACK_SAVE:
    case INTRINSIC_STACK_RESTORE:
    case INTRINSIC_WQM ... INTRINSIC_SET_INACTIVE:
    case INTRINSIC_CHAIN:
        survey->needs_own_frame = true;
        break;
    case INTRINSIC_MEMCPY ... INTRINSIC_MEMSET_INLINE:
        survey->has_flat_accesses |=
            call->operands[0]->type == TYPE_FLAT || call->operands[1]->type == TYPE_FLAT;
        break;
    default:
        break;
    }
}

static void survey_value(Optimiser *o, Survey *survey, IrValue *value)
{
    switch (value->op) {
    case IR_ALLOCA:
        survey->has_allocas = true;
        survey->needs_own_frame |= value->block->index || value->operands[0]->op != IR_CONST;
        break;
    case IR_LOAD ... IR_CMPXCHG:
        survey->has_flat_accesses |= value->operands[0]->type == TYPE_FLAT;
        break;
    case IR_CALL:
        survey->needs_own_frame |= value->call->must_tail;
        if (value->operands[0]->op == IR_GLOBAL && value->operands[0]->global->body)
            vec_push(o->arena, &survey->calls, value);
        break;
    case IR_INTRINSIC:
        survey_intrinsic(survey, value);
        break;
    case IR_BR:
        survey->looks_raw |= value->block->successors.data[0]->predecessors.count == 1;
        break;
    default:
        break;
    }
}

Survey opt_survey(Optimiser *o, const IrFunc *func)
{
    Survey survey = {0};
    ir_each_block (block, func) {
        survey.looks_raw |= block->unroll > 1;
        for (IrValue *value = block->first; value; value = value->next) {
            survey.length++;
            if (value->op > IR_PHI)
                survey_value(o, &survey, value);
        }
    }
    return survey;
}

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
    return global->body && global->signature.convention != CONVENTION_KERNEL &&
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
        }
    }
}
