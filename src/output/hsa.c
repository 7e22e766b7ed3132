/* The metadata by which the HSA runtime launches kernels.
 *
 * Source: AMDGPUUsage, "Code Object V3 Metadata" to "V5".  Keys are added in sorted order, which is
 * the order in which LLVM writes them.
 */
#include "output/parts.h"
#include "plan/plan.h"

typedef enum { ALWAYS, WITH_PRINTF, WITHOUT_PRINTF, WITH_DYNAMIC_LDS, WITHOUT_APERTURES } Condition;

typedef struct {
    char kind[28];
    uint8_t offset, size;
    uint8_t condition;
    char unless[32]; /* the attribute that says it is not used, where the code does not show it */
} HiddenArgument;

static const HiddenArgument hidden_before_v5[] = {
    {"hidden_global_offset_x", 0, 8, ALWAYS, ""},
    {"hidden_global_offset_y", 8, 8, ALWAYS, ""},
    {"hidden_global_offset_z", 16, 8, ALWAYS, ""},
    {"hidden_printf_buffer", 24, 8, WITH_PRINTF, ""},
    {"hidden_hostcall_buffer", 24, 8, WITHOUT_PRINTF, "amdgpu-no-hostcall-ptr"},
    {"hidden_default_queue", 32, 8, ALWAYS, "amdgpu-no-default-queue"},
    {"hidden_completion_action", 40, 8, ALWAYS, "amdgpu-no-completion-action"},
    {"hidden_multigrid_sync_arg", 48, 8, ALWAYS, "amdgpu-no-multigrid-sync-arg"},
};

static const HiddenArgument hidden_from_v5[] = {
    {"hidden_block_count_x", 0, 4, ALWAYS, ""},
    {"hidden_block_count_y", 4, 4, ALWAYS, ""},
    {"hidden_block_count_z", 8, 4, ALWAYS, ""},
    {"hidden_group_size_x", 12, 2, ALWAYS, ""},
    {"hidden_group_size_y", 14, 2, ALWAYS, ""},
    {"hidden_group_size_z", 16, 2, ALWAYS, ""},
    {"hidden_remainder_x", 18, 2, ALWAYS, ""},
    {"hidden_remainder_y", 20, 2, ALWAYS, ""},
    {"hidden_remainder_z", 22, 2, ALWAYS, ""},
    {"hidden_global_offset_x", 40, 8, ALWAYS, ""},
    {"hidden_global_offset_y", 48, 8, ALWAYS, ""},
    {"hidden_global_offset_z", 56, 8, ALWAYS, ""},
    {"hidden_grid_dims", 64, 2, ALWAYS, ""},
    {"hidden_printf_buffer", 72, 8, WITH_PRINTF, ""},
    {"hidden_hostcall_buffer", 80, 8, ALWAYS, "amdgpu-no-hostcall-ptr"},
    {"hidden_multigrid_sync_arg", 88, 8, ALWAYS, "amdgpu-no-multigrid-sync-arg"},
    {"hidden_heap_v1", 96, 8, ALWAYS, "amdgpu-no-heap-ptr"},
    {"hidden_default_queue", 104, 8, ALWAYS, "amdgpu-no-default-queue"},
    {"hidden_completion_action", 112, 8, ALWAYS, "amdgpu-no-completion-action"},
    {"hidden_dynamic_lds_size", 120, 4, WITH_DYNAMIC_LDS, ""},
    {"hidden_private_base", 192, 4, WITHOUT_APERTURES, ""},
    {"hidden_shared_base", 196, 4, WITHOUT_APERTURES, ""},
    {"hidden_queue_ptr", 200, 8, ALWAYS, "amdgpu-no-queue-ptr"},
};

static void put_integer(Arena *arena, Tree *map, const char *key, int64_t value)
{
    tree_put(arena, map, key, tree_integer(arena, value));
}

/* An empty string is left out. */
static void put_string(Arena *arena, Tree *map, const char *key, Str value)
{
    if (value.size)
        tree_put(arena, map, key, tree_string(arena, value));
}

static void put_list(Arena *arena, Tree *map, const char *key, const uint32_t *values,
                     unsigned count)
{
    Tree *list = tree_new(arena, TREE_ARRAY);
    for (unsigned i = 0; i < count; i++)
        tree_append(arena, list, tree_integer(arena, values[i]));
    tree_put(arena, map, key, list);
}

static bool has_word(Str words, const char *word)
{
    while (words.size) {
        if (str_is(str_split(&words, ' '), word))
            return true;
    }
    return false;
}

static const char *value_kind(const IrType *type, const IrKernelArgumentInfo *info)
{
    Str base = info->base_type;
    if (has_word(info->type_qualifier, "pipe"))
        return "pipe";
    if (base.size > 7 && str_starts_with(base, STR("image")) && base.data[6] == 'd' &&
        str_is(str_skip(base, base.size - 2), "_t"))
        return "image";
    if (str_is(base, "sampler_t") || str_is(base, "queue_t"))
        return base.data[0] == 's' ? "sampler" : "queue";
    if (type->kind != KIND_POINTER)
        return "by_value";
    return type->address_space == SPACE_LOCAL ? "dynamic_shared_pointer" : "global_buffer";
}

static void put_pointer_facts(Arena *arena, Tree *map, const IrParam *param, uint32_t space)
{
    static const char space_names[][12] = {"generic", "global",   "region",
                                           "local",   "constant", "private"};
    if (param->flags & PARAM_NOALIAS && param->flags & (PARAM_READONLY | PARAM_WRITEONLY))
        put_string(arena, map, ".actual_access",
                   param->flags & PARAM_READONLY ? STR("read_only") : STR("write_only"));
    if (space < COUNT_OF(space_names))
        put_string(arena, map, ".address_space", str_from(space_names[space]));
}

static Tree *describe_argument(const CompiledModule *compiled, const CompiledFunction *function,
                               uint32_t index)
{
    static const char qualifier_keys[][16] = {".is_const", ".is_pipe", ".is_restrict",
                                              ".is_volatile"};
    Arena *arena = &compiled->job->arena;
    const IrGlobal *global = function->global;
    const IrParam *param = &global->signature.params[index];
    const IrType *type = type_info(&compiled->module->types,
                                   param->flags & PARAM_BYREF ? param->pointee : param->type);
    IrKernelArgumentInfo info =
        global->argument_info ? global->argument_info[index] : (IrKernelArgumentInfo){0};
    Str kind = str_from(value_kind(type, &info));
    bool is_shared = str_is(kind, "dynamic_shared_pointer");

    Tree *map = tree_new(arena, TREE_MAP);
    Str access = info.access_qualifier;
    if (str_is(access, "read_only") || str_is(access, "write_only") || str_is(access, "read_write"))
        put_string(arena, map, ".access", access);
    if (is_shared || str_is(kind, "global_buffer"))
        put_pointer_facts(arena, map, param, type->address_space);
    for (size_t i = 0; i < COUNT_OF(qualifier_keys); i++) {
        if (has_word(info.type_qualifier, qualifier_keys[i] + strlen(".is_")))
            tree_put(arena, map, qualifier_keys[i], tree_boolean(arena, true));
    }
    put_string(arena, map, ".name", info.name.size ? info.name : param->name);
    put_integer(arena, map, ".offset", function->layout.offsets[index]);
    if (is_shared)
        put_integer(arena, map, ".pointee_align", MAX(param->alignment, 1));
    put_integer(arena, map, ".size", (int64_t)type->size);
    put_string(arena, map, ".type_name", info.type);
    put_string(arena, map, ".value_kind", kind);
    return map;
}

static bool is_met(const CompiledModule *compiled, const CompiledFunction *function,
                   Condition condition)
{
    switch (condition) {
    case WITH_PRINTF:
        return compiled->module->printf_formats.count;
    case WITHOUT_PRINTF:
        return !compiled->module->printf_formats.count;
    case WITH_DYNAMIC_LDS:
        return function->layout.uses_dynamic_lds;
    case WITHOUT_APERTURES:
        return !target_has(function->code->target, FEATURE_APERTURE_REGISTERS);
    default:
        return true;
    }
}

static bool may_be_read(const CompiledFunction *function, const HiddenArgument *row)
{
    uint32_t words = function->layout.hidden_words;
    if (row->offset == HIDDEN_QUEUE_OFFSET && function->layout.uses_queue_pointer)
        return true;
    if (words == ALL_HIDDEN_WORDS)
        return !ir_attribute(function->global->attributes, str_from(row->unless)).data;
    return words >> row->offset / HIDDEN_WORD_BYTES & 1;
}

/* Before version 5, an unused argument keeps its place as hidden_none. */
static void add_hidden_arguments(const CompiledModule *compiled, const CompiledFunction *function,
                                 Tree *list)
{
    Arena *arena = &compiled->job->arena;
    bool is_old = compiled->code_object_version < 5;
    const HiddenArgument *table = is_old ? hidden_before_v5 : hidden_from_v5;
    size_t count = is_old ? COUNT_OF(hidden_before_v5) : COUNT_OF(hidden_from_v5);
    for (const HiddenArgument *row = table; row != table + count; row++) {
        uint32_t offset = function->layout.hidden_offset + row->offset;
        if (offset + row->size > function->layout.size)
            return;
        bool is_unused = row->unless[0] && !may_be_read(function, row);
        if (!is_met(compiled, function, row->condition) || (is_unused && !is_old))
            continue;
        Tree *map = tree_new(arena, TREE_MAP);
        put_integer(arena, map, ".offset", offset);
        put_integer(arena, map, ".size", row->size);
        put_string(arena, map, ".value_kind", is_unused ? STR("hidden_none") : str_from(row->kind));
        tree_append(arena, list, map);
    }
}

static Tree *describe_arguments(const CompiledModule *compiled, const CompiledFunction *function)
{
    Tree *list = tree_new(&compiled->job->arena, TREE_ARRAY);
    for (uint32_t i = 0; i < function->global->signature.param_count; i++)
        tree_append(&compiled->job->arena, list, describe_argument(compiled, function, i));
    add_hidden_arguments(compiled, function, list);
    return list;
}

static Str kernel_kind(const IrAttributes *attributes)
{
    if (ir_attribute(attributes, STR("device-init")).data)
        return STR("init");
    return ir_attribute(attributes, STR("device-fini")).data ? STR("fini") : STR("");
}

static void put_workgroup_limits(Arena *arena, Tree *map, const IrGlobal *kernel)
{
    static const char keys[][24] = {".max_num_workgroups_x", ".max_num_workgroups_y",
                                    ".max_num_workgroups_z"};
    uint32_t limits[] = {UINT32_MAX, UINT32_MAX, UINT32_MAX};
    read_numbers(kernel->body, "amdgpu-max-num-workgroups", limits, COUNT_OF(limits),
                 COUNT_OF(limits));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (limits[i] != UINT32_MAX)
            put_integer(arena, map, keys[i], limits[i]);
    }
}

static Tree *describe_kernel(const CompiledModule *compiled, const CompiledFunction *function)
{
    Arena *arena = &compiled->job->arena;
    const IrGlobal *global = function->global;
    const Target *target = function->code->target;
    const Resources *resources = &function->resources;
    Descriptor descriptor = complete_descriptor(compiled, function, 0);
    bool is_v5 = compiled->code_object_version >= 5;
    Buffer symbol = {.arena = arena};
    buffer_str(&symbol, symbol_of(arena, global).name);
    buffer_text(&symbol, ".kd");

    Tree *map = tree_new(arena, TREE_MAP);
    if (target_has(target, FEATURE_AGPRS))
        put_integer(arena, map, ".agpr_count", resources->agprs);
    tree_put(arena, map, ".args", describe_arguments(compiled, function));
    uint32_t cluster[3];
    if (target_has(target, FEATURE_CLUSTERS) && compiled->code_object_version >= 6 &&
        read_cluster_sizes(global->body, cluster) && cluster[0] && cluster[0] != ANY_CLUSTER_SIZE)
        put_list(arena, map, ".cluster_dims", cluster, 3);
    if (global->runtime_handle)
        put_string(arena, map, ".device_enqueue_symbol", global->runtime_handle->name);
    put_integer(arena, map, ".group_segment_fixed_size", resources->lds_bytes);
    put_integer(arena, map, ".kernarg_segment_align", MAX(function->layout.alignment, 4));
    put_integer(arena, map, ".kernarg_segment_size", function->layout.size);
    put_string(arena, map, ".kind", kernel_kind(global->attributes));
    if (compiled->module->opencl_version[0]) {
        put_string(arena, map, ".language", STR("OpenCL C"));
        put_list(arena, map, ".language_version", compiled->module->opencl_version, 2);
    }
    put_integer(arena, map, ".max_flat_workgroup_size", function->layout.max_workgroup_size);
    put_workgroup_limits(arena, map, global);
    put_string(arena, map, ".name", global->name);
    put_integer(arena, map, ".private_segment_fixed_size",
                descriptor.fields[KD_PRIVATE_SEGMENT_FIXED_SIZE]);
    if (global->required_workgroup_size[0])
        put_list(arena, map, ".reqd_workgroup_size", global->required_workgroup_size, 3);
    put_integer(arena, map, ".sgpr_count", total_sgprs(function));
    put_integer(arena, map, ".sgpr_spill_count", resources->spilled_sgprs);
    put_string(arena, map, ".symbol", buffer_view(&symbol));
    if (is_v5 && str_is(ir_attribute(global->attributes, STR("uniform-work-group-size")), "true"))
        put_integer(arena, map, ".uniform_work_group_size", 1);
    if (is_v5)
        tree_put(arena, map, ".uses_dynamic_stack",
                 tree_boolean(arena, resources->has_dynamic_stack));
    put_string(arena, map, ".vec_type_hint", global->vector_type_hint);
    put_integer(arena, map, ".vgpr_count", total_vgprs(function));
    put_integer(arena, map, ".vgpr_spill_count", resources->spilled_vgprs);
    put_integer(arena, map, ".wavefront_size", target->wave_size);
    if (is_v5 && descriptor_has_field(target, KD_WORKGROUP_PROCESSOR_MODE))
        put_integer(arena, map, ".workgroup_processor_mode",
                    descriptor.fields[KD_WORKGROUP_PROCESSOR_MODE]);
    if (global->workgroup_size_hint[0])
        put_list(arena, map, ".workgroup_size_hint", global->workgroup_size_hint, 3);
    return map;
}

Tree *hsa_metadata(const CompiledModule *compiled)
{
    Arena *arena = &compiled->job->arena;
    Tree *root = tree_new(arena, TREE_MAP);
    Tree *kernels = tree_new(arena, TREE_ARRAY);
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        if (is_kernel(&compiled->functions[i]))
            tree_append(arena, kernels, describe_kernel(compiled, &compiled->functions[i]));
    }
    tree_put(arena, root, "amdhsa.kernels", kernels);
    if (compiled->module->printf_formats.count) {
        Tree *formats = tree_new(arena, TREE_ARRAY);
        vec_each (format, &compiled->module->printf_formats)
            tree_append(arena, formats, tree_string(arena, *format));
        tree_put(arena, root, "amdhsa.printf", formats);
    }
    Buffer target = {.arena = arena};
    buffer_text(&target, "amdgcn-amd-amdhsa--");
    target_print_id(compiled->target, &target);
    put_string(arena, root, "amdhsa.target", buffer_view(&target));
    put_list(arena, root, "amdhsa.version",
             (uint32_t[]){1, compiled->code_object_version >= 5 ? 2 : 1}, 2);
    return root;
}
