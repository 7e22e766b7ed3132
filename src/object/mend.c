/* Gives each kernel the registers and stack that its callees in other objects need.
 *
 * A compiler can only guess at those, and the hardware drops writes to registers that a descriptor
 * does not allocate.  A callee that is named must fit.  A kernel with a dynamic stack may also call
 * through pointers, so it gets room for every function that its work-group size allows.
 */
#include "object/callees.h"
#include "object/descriptor.h"

/* vcc, flat_scratch and xnack_mask come out of a kernel's SGPRs before GFX10. */
enum { LARGEST_GROUP = 1024, LARGEST_STACK_BYTES = 1 << 20 };
/* What compilers add for a dynamic stack in code object version 4, which has no flag for one. */
enum { ASSUMED_STACK_BYTES = 16384 };

typedef struct {
    Job *job;
    Object *object;
    const LinkedFunctions *functions;
    const LinkedFunction *function;
    Target target;
    Descriptor descriptor;
    Tree *metadata; /* its entry, or NULL */
    RegisterCounts needed;
    uint64_t extra_stack_bytes;
} Kernel;

static Location location_of(const Kernel *kernel)
{
    return (Location){kernel->function->origin->source, NO_OFFSET};
}

static int64_t metadata_number(const Kernel *kernel, const char *key)
{
    return tree_get_integer(kernel->metadata, key, 0);
}

static void set_metadata(Kernel *kernel, const char *key, int64_t value)
{
    Tree *item = (Tree *)tree_get(kernel->metadata, key);
    if (item && item->kind == TREE_INTEGER)
        item->integer = value;
}

static uint32_t vector_registers(const Kernel *kernel, RegisterCounts counts)
{
    return total_vector_registers(&kernel->target, counts.vgprs, counts.agprs);
}

/* The most work-items in a group whose waves all get these registers. */
static uint32_t largest_group(const Kernel *kernel, RegisterCounts counts)
{
    const Target *target = &kernel->target;
    bool has_two_simds = descriptor_has_field(target, KD_WORKGROUP_PROCESSOR_MODE) &&
                         !kernel->descriptor.fields[KD_WORKGROUP_PROCESSOR_MODE];
    return target_waves_for_vgprs(target, vector_registers(kernel, counts)) *
           (has_two_simds ? 2 : 4) * target->wave_size;
}

static bool fits(const Kernel *kernel, RegisterCounts counts)
{
    int64_t size = tree_get_integer(kernel->metadata, ".max_flat_workgroup_size", 1);
    return largest_group(kernel, counts) >= MIN(size, LARGEST_GROUP);
}

/* The runtime refuses a launch beyond the stated size, so a smaller one is a safe way out. */
static void limit_group_size(Kernel *kernel)
{
    const Tree *sizes = tree_get(kernel->metadata, ".reqd_workgroup_size");
    uint64_t required = 1;
    for (uint32_t i = 0; sizes && sizes->kind == TREE_ARRAY && i < sizes->items.count; i++)
        required *= (uint64_t)sizes->items.data[i]->integer;
    uint32_t largest = largest_group(kernel, kernel->needed);
    bool is_possible = required <= largest;
    report(kernel->job, is_possible ? SEVERITY_WARNING : SEVERITY_ERROR, location_of(kernel),
           "kernel '%.*s' needs %u VGPRs with its callees in other objects, so its work-groups can "
           "have at most %u work-items%s; compile the callees for its work-group size",
           STR_ARGS(kernel->function->symbol->name), vector_registers(kernel, kernel->needed),
           largest, is_possible ? "" : ", fewer than it requires");
    set_metadata(kernel, ".max_flat_workgroup_size", largest);
}

static bool may_call_through_pointers(const Kernel *kernel)
{
    const uint32_t *fields = kernel->descriptor.fields;
    return fields[KD_USES_DYNAMIC_STACK] ||
           (kernel->object->code_object_version < 5 &&
            fields[KD_PRIVATE_SEGMENT_FIXED_SIZE] >= ASSUMED_STACK_BYTES);
}

/* Functions that fit one by one may not fit together, since one accum_offset serves them all. */
static void add_possible_callees(Kernel *kernel, bool are_in_tables)
{
    const LinkedFunction *own = kernel->function;
    vec_each (callee, kernel->functions) {
        bool is_foreign = callee->origin != own->origin;
        if (callee->is_entry || callee->is_in_table != are_in_tables ||
            !(is_foreign || callee->reaches_other_object || own->reaches_other_object) ||
            !fits(kernel, callee->total))
            continue;
        RegisterCounts both = most_registers(kernel->needed, callee->total);
        if (fits(kernel, both))
            kernel->needed = both;
        else if (are_in_tables)
            report(kernel->job, SEVERITY_ERROR, location_of(kernel),
                   "kernel '%.*s' may call '%.*s' through a pointer, but has no room for its %u "
                   "AGPRs and %u VGPRs; compile both with \"amdgpu-agpr-alloc\"=\"0\"",
                   STR_ARGS(own->symbol->name), STR_ARGS(callee->symbol->name), callee->total.agprs,
                   callee->total.vgprs);
        if (are_in_tables)
            kernel->extra_stack_bytes =
                MAX(kernel->extra_stack_bytes,
                    callee->foreign_stack_bytes + (is_foreign ? callee->stack_bytes : 0));
    }
}

static bool has_vector_registers(const Kernel *kernel)
{
    const uint32_t *fields = kernel->descriptor.fields;
    if (!target_has(&kernel->target, FEATURE_UNIFIED_VGPRS))
        return vector_registers(kernel, kernel->needed) <= fields[KD_NEXT_FREE_VGPR];
    return kernel->needed.vgprs <= fields[KD_ACCUM_OFFSET] &&
           fields[KD_ACCUM_OFFSET] + kernel->needed.agprs <= fields[KD_NEXT_FREE_VGPR];
}

static void mend_vector_registers(Kernel *kernel)
{
    uint32_t *fields = kernel->descriptor.fields;
    uint32_t total = vector_registers(kernel, kernel->needed);
    if (has_vector_registers(kernel)) {
        set_metadata(kernel, ".vgpr_count", MAX(metadata_number(kernel, ".vgpr_count"), total));
        return;
    }
    fields[KD_NEXT_FREE_VGPR] = total;
    fields[KD_ACCUM_OFFSET] = first_agpr_after(kernel->needed.vgprs);
    set_metadata(kernel, ".vgpr_count", total);
    set_metadata(kernel, ".agpr_count", kernel->needed.agprs);
}

static void mend_scalar_registers(Kernel *kernel)
{
    uint32_t *fields = kernel->descriptor.fields;
    bool are_counted = target_has(&kernel->target, FEATURE_FLAT_SCRATCH_SGPRS);
    uint32_t total =
        kernel->needed.sgprs + (are_counted ? kernel->target.properties.special_sgprs : 0);
    /* Decoding counts the reserved ones in, and encoding adds them again. */
    fields[KD_NEXT_FREE_SGPR] = MAX(fields[KD_NEXT_FREE_SGPR], total) -
                                descriptor_reserved_sgprs(&kernel->target, &kernel->descriptor);
    set_metadata(kernel, ".sgpr_count", MAX(metadata_number(kernel, ".sgpr_count"), total));
}

static void mend_stack(Kernel *kernel)
{
    uint32_t *fields = kernel->descriptor.fields;
    uint64_t bytes = fields[KD_PRIVATE_SEGMENT_FIXED_SIZE] + kernel->extra_stack_bytes;
    bool has_scratch = fields[KD_ENABLE_PRIVATE_SEGMENT] ||
                       target_has(&kernel->target, FEATURE_ARCHITECTED_FLAT_SCRATCH);
    if (!kernel->extra_stack_bytes)
        return;
    if (!has_scratch || bytes > LARGEST_STACK_BYTES)
        report(kernel->job, SEVERITY_ERROR, location_of(kernel),
               "kernel '%.*s' needs %llu bytes of stack with its callees in other objects, %s",
               STR_ARGS(kernel->function->symbol->name), (unsigned long long)bytes,
               has_scratch ? "which is more than any launch has" : "but was compiled to have none");
    fields[KD_ENABLE_PRIVATE_SEGMENT] = 1;
    fields[KD_PRIVATE_SEGMENT_FIXED_SIZE] = (uint32_t)bytes;
    set_metadata(kernel, ".private_segment_fixed_size", (int64_t)bytes);
}

/* LDS addresses are fixed in the code, so there is nothing to mend. */
static void check_lds(const Kernel *kernel)
{
    const LinkedFunction *function = kernel->function;
    bool is_empty = !kernel->descriptor.fields[KD_GROUP_SEGMENT_FIXED_SIZE];
    if (function->foreign_lds_demand > (is_empty ? LDS_FOR_EMPTY_KERNELS : LDS_FOR_ANY_KERNEL))
        report(kernel->job, SEVERITY_ERROR, location_of(kernel),
               "kernel '%.*s' has no room for the LDS of '%.*s', which is called from another "
               "object; compile it together with its callers",
               STR_ARGS(function->symbol->name), STR_ARGS(function->foreign_lds_user->name));
}

static void mend_kernel(Kernel *kernel, uint8_t *bytes)
{
    const LinkedFunction *function = kernel->function;
    kernel->target = kernel->object->target;
    kernel->descriptor = descriptor_decode(&kernel->target, bytes);
    target_set_wave_size(&kernel->target, kernel->descriptor.fields[KD_WAVEFRONT_SIZE32] ? 32 : 64);
    check_lds(kernel);
    kernel->needed = function->total;
    kernel->extra_stack_bytes = function->foreign_stack_bytes;
    if (function->reaches_other_object && !fits(kernel, kernel->needed))
        limit_group_size(kernel);
    if (may_call_through_pointers(kernel)) {
        add_possible_callees(kernel, true);
        add_possible_callees(kernel, false);
    }
    if (!function->reaches_other_object && !kernel->extra_stack_bytes &&
        memcmp(&kernel->needed, &function->total, sizeof kernel->needed) == 0)
        return;
    mend_vector_registers(kernel);
    mend_scalar_registers(kernel);
    mend_stack(kernel);
    descriptor_encode(&kernel->target, &kernel->descriptor, bytes);
}

void mend_kernels(Job *job, Object *merged, const Object *const *origins)
{
    Arena *arena = &job->arena;
    LinkedFunctions functions = survey_functions(job, merged, origins);
    if (!functions.count)
        return;
    NameTable descriptors = {0}, entries = {0};
    for (uint32_t i = 1; i < merged->symbols.count; i++) {
        const Symbol *symbol = &merged->symbols.data[i];
        if (symbol->type == STT_OBJECT && symbol_is_in_section(symbol) &&
            symbol->value < UINT32_MAX &&
            symbol->value + DESCRIPTOR_BYTES <= merged->sections.data[symbol->section].data.size)
            *names_slot(arena, &descriptors, symbol->name) = i;
    }
    const Tree *list = tree_get(merged->metadata, "amdhsa.kernels");
    for (uint32_t i = 0; list && list->kind == TREE_ARRAY && i < list->items.count; i++)
        *names_slot(arena, &entries, tree_get_string(list->items.data[i], ".symbol")) = i + 1;

    vec_each (function, &functions) {
        Str name = str_format(arena, "%.*s.kd", STR_ARGS(function->symbol->name));
        uint32_t index = names_find(&descriptors, name), entry = names_find(&entries, name);
        if (!index || !function->makes_calls)
            continue;
        const Symbol *symbol = &merged->symbols.data[index];
        Kernel kernel = {job, merged, &functions, function,
                         .metadata = entry ? list->items.data[entry - 1] : NULL};
        mend_kernel(&kernel,
                    (uint8_t *)merged->sections.data[symbol->section].data.data + symbol->value);
    }
}
