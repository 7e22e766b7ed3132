/* PAL's metadata: what the front end gave, with each function's registers and resources added.
 *
 * Source: AMDGPUUsage ("AMDPAL") and llc 22's output.
 */
#include "output/graphics.h"

/* The value of a key, which is added or replaced unless it is of the right kind. */
static Tree *entry_of(Arena *arena, Tree *map, Tree *key, TreeKind kind)
{
    for (uint32_t i = 0; i < map->items.count; i += 2) {
        if (tree_compare_keys(map->items.data[i], key) != 0)
            continue;
        if (map->items.data[i + 1]->kind != kind)
            map->items.data[i + 1] = tree_new(arena, kind);
        return map->items.data[i + 1];
    }
    Tree *value = tree_new(arena, kind);
    tree_append(arena, map, key);
    tree_append(arena, map, value);
    return value;
}

static Tree *member(Arena *arena, Tree *map, const char *key, TreeKind kind)
{
    return entry_of(arena, map, tree_string(arena, str_from(key)), kind);
}

static void set_integer(Arena *arena, Tree *map, const char *key, int64_t value)
{
    member(arena, map, key, TREE_INTEGER)->integer = value;
}

/* The front end may have set other fields of the register. */
static void set_register_bits(Arena *arena, Tree *pipeline, uint32_t number, uint32_t bits)
{
    Tree *registers = member(arena, pipeline, ".registers", TREE_MAP);
    entry_of(arena, registers, tree_integer(arena, number), TREE_INTEGER)->integer |= bits;
}

static void set_registers(Arena *arena, Tree *pipeline, const CompiledFunction *function,
                          Program program)
{
    const Stage *stage = program.stage;
    set_register_bits(arena, pipeline, stage->rsrc1, program.rsrc1);
    set_register_bits(arena, pipeline, stage->rsrc1 + 1,
                      program.rsrc2 | (program.scratch_bytes ? RSRC2_SCRATCH_ENABLE : 0));
    if (stage->convention == CONVENTION_PS) {
        set_register_bits(arena, pipeline, SPI_PS_INPUT_ENA, function->pixel_inputs_enabled);
        set_register_bits(arena, pipeline, SPI_PS_INPUT_ADDR, function->pixel_inputs_addressed);
    }
    if (function->code->target->wave_size == 32 && stage->wave32_register &&
        (stage->convention == function->global->signature.convention || is_kernel(function)))
        set_register_bits(arena, pipeline, stage->wave32_register, 1U << stage->wave32_bit);
}

/* From version 3 on, PAL's metadata names fields instead of giving registers. */
static void set_named_fields(Arena *arena, Tree *pipeline, Tree *map,
                             const CompiledFunction *function, Program program)
{
    static const char pixel_inputs[][24] = {
        ".persp_sample_ena",  ".persp_center_ena",  ".persp_centroid_ena",  ".persp_pull_model_ena",
        ".linear_sample_ena", ".linear_center_ena", ".linear_centroid_ena", ".line_stipple_tex_ena",
        ".pos_x_float_ena",   ".pos_y_float_ena",   ".pos_z_float_ena",     ".pos_w_float_ena",
        ".front_face_ena",    ".ancillary_ena",     ".sample_coverage_ena", ".pos_fixed_pt_ena",
    };
    const uint32_t *fields = function->descriptor.fields;
    if (descriptor_has_field(function->code->target, KD_IEEE_MODE))
        member(arena, map, ".ieee_mode", TREE_BOOLEAN)->integer = fields[KD_IEEE_MODE];
    member(arena, map, ".wgp_mode", TREE_BOOLEAN)->integer = fields[KD_WORKGROUP_PROCESSOR_MODE];
    member(arena, map, ".mem_ordered", TREE_BOOLEAN)->integer = fields[KD_MEMORY_ORDERED];
    member(arena, map, ".forward_progress", TREE_BOOLEAN)->integer = fields[KD_FORWARD_PROGRESS];
    member(arena, map, ".scratch_en", TREE_BOOLEAN)->integer = program.scratch_bytes != 0;
    set_integer(arena, map, ".lds_size", (int64_t)align_up(function->resources.lds_bytes, 512));
    if (program.stage->convention != CONVENTION_PS)
        return;
    Tree *registers = member(arena, pipeline, ".graphics_registers", TREE_MAP);
    Tree *enabled = member(arena, registers, ".spi_ps_input_ena", TREE_MAP);
    Tree *addressed = member(arena, registers, ".spi_ps_input_addr", TREE_MAP);
    set_integer(arena, registers, ".ps_extra_lds_size",
                (int64_t)align_up(function->resources.lds_bytes, 1024));
    for (unsigned i = 0; i < COUNT_OF(pixel_inputs); i++) {
        member(arena, enabled, pixel_inputs[i], TREE_BOOLEAN)->integer =
            function->pixel_inputs_enabled >> i & 1;
        member(arena, addressed, pixel_inputs[i], TREE_BOOLEAN)->integer =
            function->pixel_inputs_addressed >> i & 1;
    }
}

static void describe_stage(const CompiledModule *compiled, Tree *pipeline,
                           const CompiledFunction *function, bool names_fields)
{
    Arena *arena = &compiled->job->arena;
    Program program = describe_program(compiled, function);
    const char *name = program.stage->name;
    Tree *map =
        member(arena, member(arena, pipeline, ".hardware_stages", TREE_MAP), name, TREE_MAP);
    member(arena, map, ".entry_point", TREE_STRING)->string =
        str_format(arena, "_amdgpu_%s_main", name + 1);
    member(arena, map, ".entry_point_symbol", TREE_STRING)->string = function->global->name;
    set_integer(arena, map, ".scratch_memory_size", (int64_t)align_up(program.scratch_bytes, 16));
    set_integer(arena, map, ".sgpr_count", MAX(total_sgprs(function), 1));
    set_integer(arena, map, ".vgpr_count", MAX(total_vgprs(function), 1));
    if (target_has(function->code->target, FEATURE_AGPRS))
        set_integer(arena, map, ".agpr_count", function->resources.agprs);
    if (names_fields)
        set_named_fields(arena, pipeline, map, function, program);
    else
        set_registers(arena, pipeline, function, program);
}

static void describe_callable(Arena *arena, Tree *pipeline, const CompiledFunction *function)
{
    Tree *functions = member(arena, pipeline, ".shader_functions", TREE_MAP);
    Tree *map = entry_of(arena, functions, tree_string(arena, function->global->name), TREE_MAP);
    set_integer(arena, map, ".backend_stack_size", function->resources.stack_bytes);
    set_integer(arena, map, ".lds_size", function->resources.lds_bytes);
    set_integer(arena, map, ".sgpr_count", MAX(total_sgprs(function), 1));
    set_integer(arena, map, ".stack_frame_size_in_bytes", function->resources.stack_bytes);
    set_integer(arena, map, ".vgpr_count", MAX(total_vgprs(function), 1));
}

static void sort_maps(Tree *tree)
{
    if (tree->kind == TREE_MAP)
        tree_sort_map(tree);
    if (tree->kind == TREE_MAP || tree->kind == TREE_ARRAY) {
        vec_each (item, &tree->items)
            sort_maps(*item);
    }
}

Tree *pal_metadata(const CompiledModule *compiled)
{
    Job *job = compiled->job;
    Arena *arena = &job->arena;
    Location location = {compiled->module->source, NO_OFFSET};
    Str given = compiled->module->pal_metadata;
    Tree *root = given.size ? tree_read_msgpack(job, location, given) : tree_new(arena, TREE_MAP);
    Tree *pipelines =
        root->kind == TREE_MAP ? member(arena, root, "amdpal.pipelines", TREE_ARRAY) : NULL;
    if (pipelines && !pipelines->items.count)
        tree_append(arena, pipelines, tree_new(arena, TREE_MAP));
    if (!pipelines || pipelines->items.data[0]->kind != TREE_MAP)
        fail(job, location, "the PAL metadata must be a map, with maps in amdpal.pipelines");
    const Tree *version = tree_get(root, "amdpal.version");
    bool names_fields = version && version->kind == TREE_ARRAY && version->items.count &&
                        version->items.data[0]->kind == TREE_INTEGER &&
                        version->items.data[0]->integer >= 3;
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        const CompiledFunction *function = &compiled->functions[i];
        if (function->code->is_entry)
            describe_stage(compiled, pipelines->items.data[0], function, names_fields);
        if (!convention_serves_shaders(function->global->signature.convention))
            continue;
        describe_callable(arena, pipelines->items.data[0], function);
        if (!names_fields) /* It runs as part of a compute shader. */
            set_registers(arena, pipelines->items.data[0], function,
                          describe_program(compiled, function));
    }
    sort_maps(root);
    return root;
}

bool pal_lists_registers(const CompiledModule *compiled)
{
    const IrModule *module = compiled->module;
    return compiled->target->os == OS_AMDPAL && module->pal_registers.count &&
           !module->pal_metadata.size;
}

/* In this form a stage's resources are registers too.  Source: llc 22's output. */
Tree *pal_register_list(const CompiledModule *compiled)
{
    enum { USED_VGPRS = 0x10000021, USED_SGPRS = 0x10000028, SCRATCH_SIZE = 0x10000044 };
    Arena *arena = &compiled->job->arena;
    const IdVec *given = &compiled->module->pal_registers;
    Tree *pipeline = tree_new(arena, TREE_MAP);
    for (uint32_t i = 0; i + 1 < given->count; i += 2)
        set_register_bits(arena, pipeline, given->data[i], given->data[i + 1]);
    for (uint32_t i = 0; i < compiled->function_count; i++) {
        const CompiledFunction *function = &compiled->functions[i];
        if (!function->code->is_entry)
            continue;
        Program program = describe_program(compiled, function);
        unsigned stage = program.stage->position;
        set_registers(arena, pipeline, function, program);
        set_register_bits(arena, pipeline, USED_VGPRS + stage, MAX(total_vgprs(function), 1));
        set_register_bits(arena, pipeline, USED_SGPRS + stage, MAX(total_sgprs(function), 1));
        set_register_bits(arena, pipeline, SCRATCH_SIZE + stage,
                          (uint32_t)align_up(program.scratch_bytes, 16));
    }
    sort_maps(pipeline);
    return member(arena, pipeline, ".registers", TREE_MAP);
}
