/* Gives LDS variables their addresses, so that each kernel pays only for those that it can reach.
 *
 * A kernel's LDS starts with what LLVM's link-time lowering has placed already.  Next come the
 * variables that called functions share with other kernels, as far as each can have one address
 * in all of them without leaving a gap.  The rest follow, the most aligned first, and dynamic LDS
 * comes last.  Where kernels then disagree on an address, called functions look it up in a table,
 * by the number that their kernel passes on.  Shaders pass no such number, so they get the gaps.
 *
 * Mesa places the LDS that its shaders declare, and then we leave all of theirs to it.
 *
 * Needs: each function's callees and variables.
 */
#include <stdlib.h>

#include "plan/plan.h"

/* A named barrier takes no LDS.  Its address has its number, from 1, in the bits below its scope.
 */
enum { FIRST_BARRIER_ADDRESS = 0x802010, BARRIER_SCOPE_AT = 1 << 9, MOST_NAMED_BARRIERS = 16 };

typedef struct {
    const IrGlobal *global;
    FunctionPlan *plan;
    uint64_t end; /* of what has been placed */
    uint32_t gds_end;
    bool has_dynamic_start; /* link-time lowering has decided it */
    bool shares_dynamic;    /* its dynamic LDS must start where that of others does */
} Entry;

typedef struct {
    const IrGlobal *global;
    uint64_t size;
    uint32_t alignment;
    VEC(Entry *) entries; /* that can reach it */
    bool is_named_by_callee, is_in_kernel, is_barrier;
} Variable;

typedef VEC(Variable *) Variables;

typedef struct {
    Job *job;
    ModulePlan *plan;
    const Target *target;
    VEC(Entry) entries;
    Variables variables;
    Variable **variable_of; /* by the index of the global */
    IdVec pointed_to;       /* the functions that an unknown call may lead to */
    bool has_callee_variables, can_use_table;
} Placer;

/* A larger one than asked for lets accesses merge, and wastes nothing among large variables. */
static uint32_t useful_alignment(const IrGlobal *global, const IrType *type)
{
    uint64_t size = type->size;
    if (global->address_space == SPACE_REGION)
        return global->alignment ? global->alignment : MAX(type->alignment, 1);
    uint32_t useful = size > 8 || size == 0 ? 16 : size > 4 ? 8 : size > 2 ? 4 : 1;
    return MAX(global->alignment ? global->alignment : type->alignment, useful);
}

static Variable *variable_of(Placer *placer, const IrGlobal *global)
{
    Variable **known = &placer->variable_of[global->index];
    if (*known)
        return *known;
    if (global->is_defined && !global->is_undefined_value)
        fail(placer->job, global->location, "the LDS variable @%.*s cannot have an initialiser",
             STR_ARGS(global->name));
    const IrType *type = type_info(&placer->plan->module->types, global->value_type);
    *known = arena_new(&placer->job->arena, Variable);
    **known = (Variable){global, type->size, useful_alignment(global, type)};
    (*known)->is_barrier = type_holds_barriers(&placer->plan->module->types, global->value_type);
    vec_push(&placer->job->arena, &placer->variables, *known);
    return *known;
}

static void survey_function(Placer *placer, const IrGlobal *global)
{
    Arena *arena = &placer->job->arena;
    FunctionPlan *function = &placer->plan->functions[global->index];
    bool is_entry = ir_is_entry_point(global);
    if (is_entry)
        vec_push(arena, &placer->entries, {global, function});
    else if (function->has_address_taken)
        vec_push(arena, &placer->pointed_to, global->index);
    if (ir_is_shader(global) || global->signature.convention == CONVENTION_GFX ||
        global->has_lds_kernel_id)
        placer->can_use_table = false;
    function->lds_kernel_id = global->has_lds_kernel_id ? global->lds_kernel_id : NO_KERNEL_ID;
    vec_each (named, &function->variables) {
        variable_of(placer, *named)->is_named_by_callee |= !is_entry;
        placer->has_callee_variables |= !is_entry;
    }
}

static void reach_variables(Placer *placer, Entry *entry, const FunctionPlan *function)
{
    Arena *arena = &placer->job->arena;
    vec_each (named, &function->variables) {
        Variable *variable = variable_of(placer, *named);
        if (variable->entries.count && vec_last(&variable->entries) == entry)
            continue;
        variable->is_in_kernel |= !ir_is_shader(entry->global);
        vec_push(arena, &variable->entries, entry);
        vec_push(arena, &entry->plan->lds_places, {*named, NO_LDS_ADDRESS});
    }
}

/* `visitors` holds, for each function, the latest entry point from which it was reached. */
static void reach_through_calls(Placer *placer, Entry *entry, const Entry **visitors,
                                IdVec *pending)
{
    Arena *arena = &placer->job->arena;
    bool has_followed_pointers = false;
    vec_push(arena, pending, entry->global->index);
    while (pending->count) {
        uint32_t index = vec_pop(pending);
        const FunctionPlan *function = &placer->plan->functions[index];
        if (visitors[index] == entry)
            continue;
        visitors[index] = entry;
        reach_variables(placer, entry, function);
        vec_each (callee, &function->callees)
            vec_push(arena, pending, (*callee)->index);
        bool is_elsewhere = !placer->plan->module->globals.data[index]->body;
        if (has_followed_pointers || !(function->calls_indirectly || is_elsewhere))
            continue;
        has_followed_pointers = true;
        vec_each (target, &placer->pointed_to)
            vec_push(arena, pending, *target);
    }
}

static int compare_places(const void *first, const void *second)
{
    uint32_t a = ((const LdsPlace *)first)->variable->index,
             b = ((const LdsPlace *)second)->variable->index;
    return (a > b) - (a < b);
}

static void find_reached_variables(Placer *placer)
{
    const Entry **visitors =
        arena_array(&placer->job->arena, const Entry *, placer->plan->module->globals.count);
    IdVec pending = {0};
    vec_each (entry, &placer->entries) {
        if (placer->has_callee_variables)
            reach_through_calls(placer, entry, visitors, &pending);
        else
            reach_variables(placer, entry, entry->plan);
        if (entry->plan->lds_places.count)
            qsort(entry->plan->lds_places.data, entry->plan->lds_places.count, sizeof(LdsPlace),
                  compare_places);
    }
}

LdsPlace *plan_lds_place(const FunctionPlan *entry, const IrGlobal *variable)
{
    return entry->lds_places.count
               ? bsearch(&(LdsPlace){variable, 0}, entry->lds_places.data, entry->lds_places.count,
                         sizeof(LdsPlace), compare_places)
               : NULL;
}

static LdsHome *home_of(const Placer *placer, const Variable *variable)
{
    return &placer->plan->lds_homes[variable->global->index];
}

static void put(Entry *entry, const Variable *variable, uint64_t address)
{
    plan_lds_place(entry->plan, variable->global)->address =
        (uint32_t)MIN(address, NO_LDS_ADDRESS - 1);
    if (variable->is_barrier)
        entry->plan->named_barriers =
            MAX(entry->plan->named_barriers,
                (address % BARRIER_SCOPE_AT + variable->size) / NAMED_BARRIER_BYTES - 1);
    else if (variable->global->address_space == SPACE_REGION)
        entry->gds_end = (uint32_t)MIN(address + variable->size, UINT32_MAX);
    else
        entry->end = MAX(entry->end, address + variable->size);
}

static void put_everywhere(Placer *placer, const Variable *variable, uint64_t address)
{
    *home_of(placer, variable) = (LdsHome){LDS_FIXED, (uint32_t)address};
    vec_each (entry, &variable->entries)
        put(*entry, variable, address);
}

static bool may_be_symbol(const Variable *variable)
{
    const IrGlobal *global = variable->global;
    return !variable->is_in_kernel && global->address_space == SPACE_LOCAL &&
           !global->has_absolute_address && !variable->is_barrier;
}

/* As in llc's objects, a driver learns of every variable of a shader from its symbol. */
static void leave_to_driver(Placer *placer)
{
    bool has_external = false;
    vec_each (variable, &placer->variables)
        has_external |=
            may_be_symbol(*variable) && (*variable)->global->linkage == LINKAGE_EXTERNAL;
    vec_each (each, &placer->variables) {
        const Variable *variable = *each;
        if (!may_be_symbol(variable))
            continue;
        vec_push(&placer->job->arena, &placer->plan->lds_symbols, variable->global);
        if (!has_external)
            continue;
        home_of(placer, variable)->kind = LDS_BY_DRIVER;
        vec_each (entry, &variable->entries) {
            uint32_t *bytes = &(*entry)->plan->driver_lds_bytes;
            *bytes = (uint32_t)MIN(*bytes + variable->size, placer->target->max_lds_bytes);
        }
    }
}

static void keep_what_is_placed(Placer *placer)
{
    vec_each (entry, &placer->entries) {
        uint32_t bytes = 0, most = 0;
        read_number_pair(entry->global->body, "amdgpu-lds-size", &bytes, &most);
        entry->end = bytes;
        read_number_pair(entry->global->body, "amdgpu-gds-size", &entry->gds_end, &most);
    }
    vec_each (variable, &placer->variables) {
        if ((*variable)->global->has_absolute_address)
            put_everywhere(placer, *variable, (*variable)->global->absolute_address);
    }
}

static int compare_alignments(const void *first, const void *second)
{
    const Variable *a = *(Variable *const *)first, *b = *(Variable *const *)second;
    if (a->alignment != b->alignment)
        return a->alignment < b->alignment ? 1 : -1;
    return (a->global->index > b->global->index) - (a->global->index < b->global->index);
}

static int compare_sharing(const void *first, const void *second)
{
    const Variable *a = *(Variable *const *)first, *b = *(Variable *const *)second;
    if (a->entries.count != b->entries.count)
        return a->entries.count < b->entries.count ? 1 : -1;
    return compare_alignments(first, second);
}

static bool is_shared(const Placer *placer, const Variable *variable)
{
    return variable->is_named_by_callee && variable->entries.count > 1 &&
           home_of(placer, variable)->kind == LDS_NO_HOME;
}

static void place_shared(Placer *placer)
{
    Variables *variables = &placer->variables;
    qsort(variables->data, variables->count, sizeof(Variable *), compare_sharing);
    vec_each (variable, variables) {
        if (!is_shared(placer, *variable) || !(*variable)->size)
            continue;
        uint64_t lowest = UINT64_MAX, highest = 0;
        vec_each (entry, &(*variable)->entries) {
            uint64_t address = align_up((*entry)->end, (*variable)->alignment);
            lowest = MIN(lowest, address);
            highest = MAX(highest, address);
        }
        if (lowest == highest || !placer->can_use_table)
            put_everywhere(placer, *variable, highest);
    }
}

/* GDS is a memory of its own, and takes nothing from LDS. */
static void place_in_gds(Placer *placer)
{
    vec_each (each, &placer->variables) {
        const Variable *variable = *each;
        const IrGlobal *global = variable->global;
        if (global->address_space != SPACE_REGION || global->has_absolute_address)
            continue;
        uint32_t end = 0;
        vec_each (entry, &variable->entries)
            end = MAX(end, (*entry)->gds_end);
        put_everywhere(placer, variable, align_up(end, variable->alignment));
    }
}

static void number_barriers(Placer *placer)
{
    vec_each (each, &placer->variables) {
        const Variable *variable = *each;
        if (!variable->is_barrier || variable->global->has_absolute_address)
            continue;
        uint64_t taken = 0;
        vec_each (entry, &variable->entries)
            taken = MAX(taken, (*entry)->plan->named_barriers);
        if (taken + variable->size / NAMED_BARRIER_BYTES > MOST_NAMED_BARRIERS)
            fail(placer->job, variable->global->location, "a work-group has only %d named barriers",
                 MOST_NAMED_BARRIERS);
        put_everywhere(placer, variable, FIRST_BARRIER_ADDRESS + NAMED_BARRIER_BYTES * taken);
    }
}

static void place_static(Placer *placer)
{
    Variables *variables = &placer->variables;
    qsort(variables->data, variables->count, sizeof(Variable *), compare_alignments);
    vec_each (variable, variables) {
        if (home_of(placer, *variable)->kind != LDS_NO_HOME || !(*variable)->size)
            continue;
        vec_each (entry, &(*variable)->entries)
            put(*entry, *variable, align_up((*entry)->end, (*variable)->alignment));
    }
}

/* Link-time lowering leaves a variable that says where its tables expect a kernel's dynamic LDS. */
static void keep_dynamic_start(Placer *placer, Entry *entry)
{
    Str name =
        str_format(&placer->job->arena, "llvm.amdgcn.%.*s.dynlds", STR_ARGS(entry->global->name));
    const IrGlobal *start = ir_find_global(placer->plan->module, name);
    if (!start || !start->has_absolute_address)
        return;
    if (entry->end > start->absolute_address)
        fail(placer->job, entry->global->location,
             "the LDS of @%.*s has been lowered, and has no room for more variables",
             STR_ARGS(entry->global->name));
    entry->end = start->absolute_address;
    entry->has_dynamic_start = entry->plan->uses_dynamic_lds = true;
}

/* All dynamic variables of a kernel start at one address, which is also its static size. */
static void place_dynamic(Placer *placer)
{
    Variables dynamic = {0};
    vec_each (variable, &placer->variables) {
        if (!(*variable)->size && home_of(placer, *variable)->kind == LDS_NO_HOME)
            vec_push(&placer->job->arena, &dynamic, *variable);
    }
    uint64_t shared_start = 0;
    vec_each (variable, &dynamic) {
        vec_each (at, &(*variable)->entries) {
            Entry *entry = *at;
            if (!entry->has_dynamic_start)
                entry->end = align_up(entry->end, (*variable)->alignment);
            entry->shares_dynamic |= is_shared(placer, *variable) && !placer->can_use_table;
        }
    }
    vec_each (entry, &placer->entries) {
        if (entry->shares_dynamic)
            shared_start = align_up(MAX(shared_start, entry->end), dynamic.data[0]->alignment);
    }
    vec_each (variable, &dynamic) {
        vec_each (entry, &(*variable)->entries) {
            put(*entry, *variable, (*entry)->shares_dynamic ? shared_start : (*entry)->end);
            (*entry)->plan->uses_dynamic_lds = true;
        }
    }
}

static void set_size(const Placer *placer, const Entry *entry)
{
    const Target *target = placer->target;
    if (entry->end > target->max_lds_bytes)
        fail(placer->job, entry->global->location, "@%.*s needs %llu bytes of LDS, but %s has %u",
             STR_ARGS(entry->global->name), (unsigned long long)entry->end, target->name,
             target->max_lds_bytes);
    entry->plan->lds_bytes = (uint32_t)entry->end;
}

static uint32_t address_in(const Entry *entry, const Variable *variable)
{
    return plan_lds_place(entry->plan, variable->global)->address;
}

/* Decides how called functions find each variable, and numbers the kernels that need the table.
 * Returns how many those are. */
static uint32_t choose_homes(Placer *placer)
{
    uint32_t rows = 0;
    vec_each (each, &placer->variables) {
        const Variable *variable = *each;
        LdsHome *home = home_of(placer, variable);
        if (home->kind != LDS_NO_HOME || (!variable->entries.count && variable->size))
            continue;
        *home = (LdsHome){LDS_FIXED, variable->entries.count
                                         ? address_in(variable->entries.data[0], variable)
                                         : 0};
        bool is_agreed = true;
        vec_each (entry, &variable->entries)
            is_agreed &= address_in(*entry, variable) == home->value;
        if (is_agreed || !variable->is_named_by_callee)
            continue;
        *home = (LdsHome){LDS_IN_TABLE, placer->plan->lds_table_columns++};
        vec_each (entry, &variable->entries) {
            if ((*entry)->plan->lds_kernel_id == NO_KERNEL_ID)
                (*entry)->plan->lds_kernel_id = rows++;
        }
    }
    return rows;
}

static void make_table(Placer *placer, uint32_t rows)
{
    ModulePlan *plan = placer->plan;
    Location location = placer->entries.data[0].global->location;
    uint64_t count = (uint64_t)rows * plan->lds_table_columns;
    uint32_t *addresses = arena_array(&placer->job->arena, uint32_t, count);
    vec_each (variable, &placer->variables) {
        LdsHome home = *home_of(placer, *variable);
        for (uint32_t i = 0; home.kind == LDS_IN_TABLE && i < (*variable)->entries.count; i++) {
            const Entry *entry = (*variable)->entries.data[i];
            uint64_t row = (uint64_t)entry->plan->lds_kernel_id * plan->lds_table_columns;
            addresses[row + home.value] = address_in(entry, *variable);
        }
    }
    vec_each (global, &plan->module->globals) {
        FunctionPlan *function = &plan->functions[(*global)->index];
        vec_each (named, &function->variables) {
            if (plan->lds_homes[(*named)->index].kind == LDS_IN_TABLE)
                function->inputs |= 1u << INPUT_LDS_KERNEL_ID;
        }
    }
    IrGlobal *table = ir_new_global(plan->module, STR("llvm.amdgcn.lds.addresses"), location);
    table->linkage = LINKAGE_INTERNAL;
    table->is_defined = table->is_constant = true;
    table->address_space = SPACE_CONSTANT;
    table->value_type = type_array(&plan->module->types, location, TYPE_I32, count);
    table->bytes = (const uint8_t *)addresses;
    plan->lds_table = table;
}

/* A variable without a home traps, and one that was placed by hand is its author's concern. */
static LdsDemand demand_of(const Placer *placer, const Variable *variable)
{
    LdsHome home = *home_of(placer, variable);
    if (home.kind == LDS_NO_HOME || variable->global->has_absolute_address)
        return LDS_FOR_ANY_KERNEL;
    bool starts_at_zero = home.kind == LDS_FIXED && home.value == 0;
    return starts_at_zero && !variable->size ? LDS_FOR_EMPTY_KERNELS : LDS_FOR_OWN_KERNELS;
}

static void note_demands(Placer *placer)
{
    vec_each (global, &placer->plan->module->globals) {
        FunctionPlan *function = &placer->plan->functions[(*global)->index];
        vec_each (named, &function->variables) {
            LdsDemand demand = demand_of(placer, variable_of(placer, *named));
            function->lds_demand = MAX(function->lds_demand, demand);
        }
    }
}

/* Link-time lowering leaves tables of such addresses. */
static void write_absolute_addresses(Placer *placer, IrGlobal *global)
{
    uint8_t *bytes = NULL;
    uint32_t kept = 0;
    vec_each (pointer, &global->pointers) {
        if (pointer->target->address_space != SPACE_LOCAL ||
            !pointer->target->has_absolute_address) {
            global->pointers.data[kept++] = *pointer;
            continue;
        }
        uint64_t size = type_info(&placer->plan->module->types, global->value_type)->size;
        if (!bytes)
            global->bytes = bytes = global->bytes
                                        ? arena_copy(&placer->job->arena, global->bytes, size)
                                        : arena_alloc(&placer->job->arena, size);
        uint64_t address = pointer->target->absolute_address + (uint64_t)pointer->addend;
        memcpy(bytes + pointer->offset, &address, pointer->size);
    }
    global->pointers.count = kept;
}

void plan_lds(Job *job, ModulePlan *plan, const Target *target)
{
    uint32_t count = plan->module->globals.count;
    Placer placer = {job, plan, target, .variable_of = arena_array(&job->arena, Variable *, count),
                     .can_use_table = true};
    bool is_lowered = false;
    plan->lds_homes = arena_array(&job->arena, LdsHome, count);
    vec_each (global, &plan->module->globals) {
        is_lowered |= (*global)->has_absolute_address;
        if ((*global)->body)
            survey_function(&placer, *global);
        else if ((*global)->kind == GLOBAL_VARIABLE)
            write_absolute_addresses(&placer, *global);
    }
    vec_reserve(&job->arena, &placer.variables, 1); /* qsort() takes no null pointer */
    find_reached_variables(&placer);
    if (target->os == OS_MESA3D || target->os == OS_NONE)
        leave_to_driver(&placer);
    keep_what_is_placed(&placer);
    place_in_gds(&placer);
    number_barriers(&placer);
    place_shared(&placer);
    place_static(&placer);
    for (uint32_t i = 0; is_lowered && i < placer.entries.count; i++)
        keep_dynamic_start(&placer, &placer.entries.data[i]);
    place_dynamic(&placer);
    vec_each (entry, &placer.entries)
        set_size(&placer, entry);
    uint32_t rows = choose_homes(&placer);
    if (placer.has_callee_variables)
        note_demands(&placer);
    if (rows)
        make_table(&placer, rows);
}
