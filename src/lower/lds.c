/* Gives LDS variables their addresses.
 *
 * Those that a called function names have one address in every kernel, from 0, and a kernel that
 * may reach any of them reserves them all.  Each kernel's own follow, the most aligned first.
 * Dynamic LDS comes last; if a called function names it, it starts at the same place everywhere.
 */
#include <stdlib.h>

#include "ir/uniformity.h"
#include "lower/plan.h"

static const IrType *type_of(const ModulePlan *plan, const IrGlobal *variable)
{
    return type_info(&plan->module->types, variable->value_type);
}

static bool is_dynamic(const ModulePlan *plan, const IrGlobal *variable)
{
    return type_of(plan, variable)->size == 0;
}

/* A larger one than asked for lets accesses merge, and wastes nothing among large variables. */
static uint32_t alignment_of(const ModulePlan *plan, const IrGlobal *variable)
{
    uint64_t size = type_of(plan, variable)->size;
    uint32_t useful = size > 8 || size == 0 ? 16 : size > 4 ? 8 : size > 2 ? 4 : 1;
    return MAX(variable->alignment ? variable->alignment : type_of(plan, variable)->alignment,
               useful);
}

static uint64_t place_after(Job *job, const ModulePlan *plan, LdsPlace *place, uint64_t end)
{
    const IrGlobal *variable = place->variable;
    if (variable->is_defined && !variable->is_undefined_value)
        fail(job, variable->location, "the LDS variable @%.*s cannot have an initialiser",
             STR_ARGS(variable->name));
    uint64_t address = variable->has_absolute_address ? variable->absolute_address
                                                      : align_up(end, alignment_of(plan, variable));
    place->address = (uint32_t)MIN(address, NO_LDS_ADDRESS - 1);
    return MAX(end, address + type_of(plan, variable)->size);
}

static int compare_places(const void *first, const void *second)
{
    const LdsPlace *a = first, *b = second;
    return a->address != b->address ? (a->address < b->address) - (a->address > b->address)
                                    : (a->variable->index > b->variable->index) -
                                          (a->variable->index < b->variable->index);
}

static int compare_indexes(const void *first, const void *second)
{
    uint32_t a = ((const LdsPlace *)first)->variable->index,
             b = ((const LdsPlace *)second)->variable->index;
    return (a > b) - (a < b);
}

/* Places the static ones from `end` on, and returns where they end. */
static uint64_t place_all(Job *job, const ModulePlan *plan, LdsPlace *places, uint32_t count,
                          uint64_t end)
{
    if (count == 0)
        return end;
    for (uint32_t i = 0; i < count; i++) /* The address serves as the key for sorting. */
        places[i].address = places[i].variable->has_absolute_address ? UINT32_MAX
                            : is_dynamic(plan, places[i].variable)
                                ? 0
                                : alignment_of(plan, places[i].variable);
    qsort(places, count, sizeof *places, compare_places);
    uint32_t dynamic_alignment = 1;
    for (uint32_t i = 0; i < count; i++) {
        if (is_dynamic(plan, places[i].variable))
            dynamic_alignment = MAX(dynamic_alignment, alignment_of(plan, places[i].variable));
    }
    for (uint32_t i = 0; i < count; i++)
        end = place_after(job, plan, &places[i],
                          is_dynamic(plan, places[i].variable) ? align_up(end, dynamic_alignment)
                                                               : end);
    qsort(places, count, sizeof *places, compare_indexes);
    return end;
}

typedef VEC(LdsPlace) Places;

static void find_shared(Job *job, ModulePlan *plan, Places *fixed, Places *dynamic)
{
    vec_each (global, &plan->module->globals) {
        if (ir_is_entry_point(*global))
            continue;
        vec_each (variable, &plan->functions[(*global)->index].variables) {
            if (plan->lds_addresses[(*variable)->index] == NO_LDS_ADDRESS)
                vec_push(&job->arena, is_dynamic(plan, *variable) ? dynamic : fixed,
                         {*variable, 0});
            plan->lds_addresses[(*variable)->index] = 0;
        }
    }
}

static uint64_t place_shared(Job *job, ModulePlan *plan, Places *places, uint64_t end)
{
    end = place_all(job, plan, places->data, places->count, end);
    vec_each (place, places)
        plan->lds_addresses[place->variable->index] = place->address;
    return end;
}

static uint64_t place_own(Job *job, ModulePlan *plan, FunctionPlan *kernel, uint64_t shared_end)
{
    kernel->uses_shared_lds = kernel->callees.count || kernel->calls_indirectly;
    vec_each (variable, &kernel->variables) {
        kernel->uses_dynamic_lds |= is_dynamic(plan, *variable);
        if (plan->lds_addresses[(*variable)->index] == NO_LDS_ADDRESS)
            vec_push(&job->arena, &kernel->lds_places, {*variable, 0});
        else
            kernel->uses_shared_lds = true;
    }
    return place_all(job, plan, kernel->lds_places.data, kernel->lds_places.count,
                     kernel->uses_shared_lds ? shared_end : 0);
}

static void set_size(Job *job, const Target *target, const IrGlobal *global, FunctionPlan *kernel,
                     uint64_t bytes)
{
    if (bytes > target->max_lds_bytes)
        fail(job, global->location, "@%.*s needs %llu bytes of LDS, but %s has %u",
             STR_ARGS(global->name), (unsigned long long)bytes, target->name,
             target->max_lds_bytes);
    kernel->lds_bytes = (uint32_t)bytes;
}

void plan_lds(Job *job, ModulePlan *plan, const Target *target)
{
    uint32_t count = plan->module->globals.count;
    plan->lds_addresses =
        memset(arena_array_raw(&job->arena, uint32_t, count), 0xff, count * sizeof(uint32_t));
    Places fixed = {0}, dynamic = {0};
    find_shared(job, plan, &fixed, &dynamic);
    uint64_t shared_end = place_shared(job, plan, &fixed, 0), largest = shared_end;
    vec_each (global, &plan->module->globals) {
        FunctionPlan *kernel = &plan->functions[(*global)->index];
        if (!(*global)->body || !ir_is_entry_point(*global))
            continue;
        set_size(job, target, *global, kernel, place_own(job, plan, kernel, shared_end));
        if (kernel->uses_shared_lds)
            largest = MAX(largest, kernel->lds_bytes);
    }
    if (dynamic.count == 0)
        return;
    largest = place_shared(job, plan, &dynamic, largest);
    vec_each (global, &plan->module->globals) {
        FunctionPlan *kernel = &plan->functions[(*global)->index];
        if (!kernel->uses_shared_lds)
            continue;
        kernel->uses_dynamic_lds = true;
        set_size(job, target, *global, kernel, largest);
        vec_each (place, &kernel->lds_places)
            place->address = is_dynamic(plan, place->variable) ? (uint32_t)largest : place->address;
    }
}

uint32_t plan_lds_address(const ModulePlan *plan, const FunctionPlan *function,
                          const IrGlobal *variable)
{
    const LdsPlace *place =
        function->lds_places.count
            ? bsearch(&(LdsPlace){variable, 0}, function->lds_places.data,
                      function->lds_places.count, sizeof *place, compare_indexes)
            : NULL;
    return place ? place->address : plan->lds_addresses[variable->index];
}
