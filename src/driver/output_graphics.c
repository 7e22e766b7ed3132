/* What drivers other than HSA's are told of a function: Mesa's .AMDGPU.config and kernel header,
 * and PAL's metadata.
 *
 * Source: AMDGPUUsage ("AMDPAL", "amd_kernel_code_t") and llc 22's output.
 */
#include "driver/output_parts.h"

/* Register numbers, in dwords. */
enum {
    COMPUTE_DISPATCH_INITIATOR = 0x2e00,
    COMPUTE_PGM_RSRC1 = 0x2e12,
    COMPUTE_TMPRING_SIZE = 0x2e18,
    SPI_PS_INPUT_ENA = 0xa1b3,
    SPI_PS_INPUT_ADDR = 0xa1b4,
    SPI_PS_IN_CONTROL = 0xa1b6,
    SPI_TMPRING_SIZE = 0xa1ba,
    VGT_SHADER_STAGES_EN = 0xa2d5,
    SPILLED_SGPRS = 1, /* these two are Mesa's own */
    SPILLED_VGPRS = 2,
};

/* Fields of the resource registers. */
enum {
    RSRC1_REGISTER_COUNTS = 0x3ff,
    RSRC1_GRAPHICS_FIELDS = 0xffffff,
    RSRC2_SCRATCH_ENABLE = 1,
    RSRC2_EXTRA_LDS_SHIFT = 8,
    RSRC2_LDS_SHIFT = 15,
    TMPRING_WAVE_SIZE_SHIFT = 12,
};

/* Words of the kernel descriptor. */
enum { DESCRIPTOR_RSRC1 = 12, DESCRIPTOR_RSRC2 = 13, DESCRIPTOR_PROPERTIES = 14 };

typedef struct {
    Convention convention;
    char name[4];
    uint16_t rsrc1;             /* RSRC2 follows it */
    uint8_t memory_ordered_bit; /* in RSRC1; 0 if there is none */
    uint8_t wgp_mode_bit;
    uint16_t wave32_register;
    uint8_t wave32_bit;
} Stage;

/* The first stands for every other convention. */
static const Stage stages[] = {
    {CONVENTION_CS, ".cs", COMPUTE_PGM_RSRC1, 0, 0, COMPUTE_DISPATCH_INITIATOR, 15},
    {CONVENTION_PS, ".ps", 0x2c0a, 25, 0, SPI_PS_IN_CONTROL, 15},
    {CONVENTION_VS, ".vs", 0x2c4a, 27, 0, VGT_SHADER_STAGES_EN, 23},
    {CONVENTION_GS, ".gs", 0x2c8a, 25, 27, VGT_SHADER_STAGES_EN, 22},
    {CONVENTION_ES, ".es", 0x2cca, 0, 0, 0, 0},
    {CONVENTION_HS, ".hs", 0x2d0a, 24, 26, VGT_SHADER_STAGES_EN, 21},
    {CONVENTION_LS, ".ls", 0x2d4a, 0, 0, 0, 0},
};

typedef struct {
    const Stage *stage;
    uint32_t rsrc1, rsrc2, properties;
    uint32_t scratch_bytes;
} Program;

static uint32_t lds_granules(const CompiledFunction *function)
{
    uint32_t granule = function->code->target->family == FAMILY_GFX950 ? 1280 : 512;
    return divide_up(function->resources.lds_bytes, granule);
}

static Program describe_program(const CompiledModule *compiled, const CompiledFunction *function)
{
    const Target *target = function->code->target;
    Descriptor descriptor = complete_descriptor(compiled, function, 0);
    uint32_t words[DESCRIPTOR_BYTES / 4];
    descriptor_encode(target, &descriptor, (uint8_t *)words);
    Program program = {stages, words[DESCRIPTOR_RSRC1],
                       words[DESCRIPTOR_RSRC2] | lds_granules(function) << RSRC2_LDS_SHIFT,
                       words[DESCRIPTOR_PROPERTIES],
                       descriptor.fields[KD_PRIVATE_SEGMENT_FIXED_SIZE]};
    for (size_t i = 1; i < COUNT_OF(stages); i++) {
        if (stages[i].convention == function->global->signature.convention)
            program.stage = &stages[i];
    }
    if (program.stage == stages)
        return program;

    program.rsrc1 &= RSRC1_GRAPHICS_FIELDS;
    if (program.stage->memory_ordered_bit)
        program.rsrc1 |= descriptor.fields[KD_MEMORY_ORDERED] << program.stage->memory_ordered_bit;
    if (program.stage->wgp_mode_bit)
        program.rsrc1 |= descriptor.fields[KD_WORKGROUP_PROCESSOR_MODE]
                         << program.stage->wgp_mode_bit;
    program.rsrc2 = 0;
    if (program.stage->convention == CONVENTION_PS)
        program.rsrc2 = divide_up(lds_granules(function), target->generation >= GFX11 ? 2 : 1)
                        << RSRC2_EXTRA_LDS_SHIFT;
    return program;
}

static void add_register(Arena *arena, IdVec *words, uint32_t number, uint32_t value)
{
    vec_push(arena, words, 4 * number);
    vec_push(arena, words, value);
}

IdVec config_words(const CompiledModule *compiled, const CompiledFunction *function)
{
    Arena *arena = &compiled->job->arena;
    const Target *target = function->code->target;
    Program program = describe_program(compiled, function);
    uint32_t scratch = divide_up((uint64_t)program.scratch_bytes * target->wave_size,
                                 target->generation >= GFX11 ? 256 : 1024)
                       << TMPRING_WAVE_SIZE_SHIFT;
    IdVec words = {0};
    if (program.stage == stages && function->global->signature.convention < CONVENTION_GFX) {
        add_register(arena, &words, COMPUTE_PGM_RSRC1, program.rsrc1);
        add_register(arena, &words, COMPUTE_PGM_RSRC1 + 1, program.rsrc2);
        add_register(arena, &words, COMPUTE_TMPRING_SIZE, scratch);
    } else {
        add_register(arena, &words, program.stage->rsrc1, program.rsrc1 & RSRC1_REGISTER_COUNTS);
        add_register(arena, &words, SPI_TMPRING_SIZE, scratch);
    }
    if (program.stage->convention == CONVENTION_PS) {
        add_register(arena, &words, program.stage->rsrc1 + 1, program.rsrc2);
        add_register(arena, &words, SPI_PS_INPUT_ENA, function->pixel_inputs_enabled);
        add_register(arena, &words, SPI_PS_INPUT_ADDR, function->pixel_inputs_addressed);
    }
    add_register(arena, &words, SPILLED_SGPRS, function->resources.spilled_sgprs);
    add_register(arena, &words, SPILLED_VGPRS, function->resources.spilled_vgprs);
    return words;
}

/* The leading members of amd_kernel_code_t. */
typedef struct {
    uint32_t major_version, minor_version;
    uint16_t machine_kind, machine_major, machine_minor, machine_stepping;
    uint64_t entry_offset, unused_offsets[3];
    uint32_t rsrc1, rsrc2, properties;
    uint32_t private_bytes, lds_bytes, gds_bytes;
    uint64_t kernarg_bytes;
    uint32_t barrier_count;
    uint16_t sgprs, vgprs, unused_registers[6];
    uint8_t kernarg_alignment, lds_alignment, private_alignment, wave_size; /* as logarithms */
    int32_t call_convention;
} KernelHeader;

enum {
    HEADER_BYTES = 256,
    HEADER_INPUT_PROPERTIES = 0x47f,
    HEADER_DWORD_ELEMENTS = 1 << 17,
    HEADER_64_BIT_POINTERS = 1 << 19,
    HEADER_DYNAMIC_STACK = 1 << 20,
    HEADER_XNACK = 1 << 22,
    HEADER_LEAST_ALIGNMENT = 4,
};

IdVec kernel_header_words(const CompiledModule *compiled, const CompiledFunction *function)
{
    const Target *target = function->code->target;
    if (compiled->target->os != OS_MESA3D || !is_kernel(function))
        return (IdVec){0};
    Program program = describe_program(compiled, function);
    KernelHeader header = {
        1,
        2,
        1,
        target->major,
        target->minor,
        target->stepping,
        HEADER_BYTES,
        .rsrc1 = program.rsrc1,
        .rsrc2 = program.rsrc2,
        .properties = (program.properties & HEADER_INPUT_PROPERTIES) | HEADER_DWORD_ELEMENTS |
                      HEADER_64_BIT_POINTERS |
                      (function->resources.has_dynamic_stack ? HEADER_DYNAMIC_STACK : 0) |
                      (function->descriptor.fields[KD_RESERVE_XNACK_MASK] ? HEADER_XNACK : 0),
        .private_bytes = program.scratch_bytes,
        .lds_bytes = function->resources.lds_bytes,
        .kernarg_bytes = function->layout.size,
        .sgprs = total_sgprs(function),
        .vgprs = total_vgprs(function),
        .kernarg_alignment =
            trailing_zeros(MAX(function->layout.alignment, 1 << HEADER_LEAST_ALIGNMENT)),
        .lds_alignment = HEADER_LEAST_ALIGNMENT,
        .private_alignment = HEADER_LEAST_ALIGNMENT,
        .wave_size = trailing_zeros(target->wave_size),
        .call_convention = -1,
    };
    uint32_t *words = arena_alloc(&compiled->job->arena, HEADER_BYTES);
    memcpy(words, &header, offsetof(KernelHeader, call_convention) + sizeof header.call_convention);
    return (IdVec){words, HEADER_BYTES / 4, HEADER_BYTES / 4};
}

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
    if (!given.size && compiled->module->pal_registers.source)
        fail(job, compiled->module->pal_registers,
             "PAL metadata as a list of registers is not supported; use "
             "!amdgpu.pal.metadata.msgpack");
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
        if (function->global->signature.convention < CONVENTION_GFX)
            continue;
        describe_callable(arena, pipelines->items.data[0], function);
        if (!names_fields) /* It runs as part of a compute shader. */
            set_registers(arena, pipelines->items.data[0], function,
                          describe_program(compiled, function));
    }
    sort_maps(root);
    return root;
}
