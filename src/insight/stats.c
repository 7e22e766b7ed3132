/* Measures each function.  Counting its code comes first; a kernel's descriptor overrides that,
 * and metadata, whose register counts are not rounded, overrides both.
 */
#include "insight/stats.h"

#include "object/descriptor.h"
#include "object/shader.h"

const FigureInfo figure_table[FIGURE_COUNT] = {
    [FIGURE_VGPRS] = {"vgprs", "VGPRs"},
    [FIGURE_AGPRS] = {"agprs", "AGPRs"},
    [FIGURE_SGPRS] = {"sgprs", "SGPRs"},
    [FIGURE_SPILLED_VGPRS] = {"spilled_vgprs", "V-spills"},
    [FIGURE_SPILLED_SGPRS] = {"spilled_sgprs", "S-spills"},
    [FIGURE_SCRATCH_BYTES] = {"scratch_bytes", "Scratch"},
    [FIGURE_LDS_BYTES] = {"lds_bytes", "LDS"},
    [FIGURE_OCCUPANCY] = {"occupancy", "Occupancy"},
    [FIGURE_CODE_BYTES] = {"code_bytes", "Bytes"},
    [FIGURE_INSTRUCTIONS] = {"instructions", "Total"},
    [FIGURE_VALU] = {"valu", "VALU"},
    [FIGURE_MATRIX] = {"matrix", "Matrix"},
    [FIGURE_SALU] = {"salu", "SALU"},
    [FIGURE_SMEM] = {"smem", "SMEM"},
    [FIGURE_VMEM] = {"vmem", "VMEM"},
    [FIGURE_LDS] = {"ds", "DS"},
    [FIGURE_EXPORTS] = {"exports", "Exports"},
    [FIGURE_BRANCHES] = {"branches", "Branches"},
    [FIGURE_WAITS] = {"waits", "Waits"},
    [FIGURE_NOPS] = {"nops", "Nops"},
    [FIGURE_MAX_OCCUPANCY] = {"max_occupancy"},
    [FIGURE_WAVE_SIZE] = {"wave_size"},
    [FIGURE_WORKGROUP_SIZE] = {"workgroup_size"},
    [FIGURE_DYNAMIC_STACK] = {"dynamic_stack"},
};

/* HSA's keys and PAL's. */
static const struct {
    char key[28];
    Figure figure;
} metadata_keys[] = {
    {".vgpr_count", FIGURE_VGPRS},
    {".agpr_count", FIGURE_AGPRS},
    {".sgpr_count", FIGURE_SGPRS},
    {".vgpr_spill_count", FIGURE_SPILLED_VGPRS},
    {".sgpr_spill_count", FIGURE_SPILLED_SGPRS},
    {".max_flat_workgroup_size", FIGURE_WORKGROUP_SIZE},
    {".scratch_memory_size", FIGURE_SCRATCH_BYTES},
    {".lds_size", FIGURE_LDS_BYTES},
};

typedef struct {
    Arena *arena;
    ModuleStats module;
    LaunchFacts launch;
    NameTable symbols;   /* to the index */
    const Tree *kernels; /* of the metadata */
    NameTable entries;   /* from a descriptor's name to the index in `kernels`, plus 1 */
} Measurer;

Figure stats_kind_of(const Node *node)
{
    static const struct {
        uint64_t classes;
        Figure figure;
    } kinds[] = {
        {IS_MFMA | IS_WMMA, FIGURE_MATRIX},
        {IS_V_NOP, FIGURE_NOPS},
        {IS_WAIT, FIGURE_WAITS},
        {IS_BRANCH | IS_CALL | IS_RETURN, FIGURE_BRANCHES},
        {IS_VMEM, FIGURE_VMEM},
        {IS_DS | IS_LDSDIR, FIGURE_LDS},
        {IS_SMEM, FIGURE_SMEM},
        {IS_EXPORT, FIGURE_EXPORTS},
        {IS_VALU, FIGURE_VALU},
    };
    Opcode opcode = node->inst->opcode;
    if (opcode == OP_S_NOP || opcode == OP_S_DELAY_ALU || opcode == OP_S_WAITCNT_DEPCTR)
        return FIGURE_NOPS;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (node->classes & kinds[i].classes)
            return kinds[i].figure;
    return FIGURE_SALU;
}

static void raise_figure(int64_t *figure, int64_t least)
{
    *figure = MAX(*figure, least);
}

static void count_code(const Program *program, FunctionStats *function)
{
    int64_t *figures = function->figures;
    for (uint32_t i = 0; i < function->node_count; i++) {
        const Node *node = &program->nodes.data[function->first_node + i];
        if (node->inst->opcode == OP_INVALID || node->inst->opcode == OP_S_CODE_END)
            continue;
        figures[FIGURE_CODE_BYTES] += node->size;
        figures[FIGURE_INSTRUCTIONS]++;
        figures[stats_kind_of(node)]++;
        each_access (access, node) {
            int64_t end = access->first + access->size;
            if (access->bank == BANK_VGPR)
                raise_figure(&figures[FIGURE_VGPRS], end - REG_VGPR0);
            else if (access->bank == BANK_AGPR)
                raise_figure(&figures[FIGURE_AGPRS], end - REG_AGPR0);
            else if (access->bank == BANK_SGPR && end <= REG_VCC)
                raise_figure(&figures[FIGURE_SGPRS], end);
        }
    }
    figures[FIGURE_VGPRS] = total_vector_registers(
        &function->target, (uint32_t)figures[FIGURE_VGPRS], (uint32_t)figures[FIGURE_AGPRS]);
}

static const Symbol *find_symbol(const Measurer *measurer, Str name)
{
    return &measurer->module.object->symbols.data[names_find(&measurer->symbols, name)];
}

/* False if the symbol is no descriptor. */
static bool read_descriptor(const Measurer *measurer, const Symbol *symbol, FunctionStats *function,
                            GroupMode *mode)
{
    if (!symbol_is_in_section(symbol))
        return false;
    const Buffer *data = &measurer->module.object->sections.data[symbol->section].data;
    if (symbol->value + DESCRIPTOR_BYTES > data->size)
        return false;
    Descriptor descriptor =
        descriptor_decode(&function->target, (const uint8_t *)data->data + symbol->value);
    const uint32_t *fields = descriptor.fields;
    function->figures[FIGURE_VGPRS] = fields[KD_NEXT_FREE_VGPR];
    if (target_has(&function->target, FEATURE_ALLOCATED_SGPRS))
        function->figures[FIGURE_SGPRS] = fields[KD_NEXT_FREE_SGPR];
    function->figures[FIGURE_SCRATCH_BYTES] = fields[KD_PRIVATE_SEGMENT_FIXED_SIZE];
    function->figures[FIGURE_LDS_BYTES] = fields[KD_GROUP_SEGMENT_FIXED_SIZE];
    function->figures[FIGURE_DYNAMIC_STACK] = fields[KD_USES_DYNAMIC_STACK];
    mode->uses_whole_wgp = fields[KD_WORKGROUP_PROCESSOR_MODE];
    return true;
}

static void read_metadata(const Tree *entry, FunctionStats *function, GroupMode *mode)
{
    for (size_t i = 0; i < COUNT_OF(metadata_keys); i++) {
        int64_t value = tree_get_integer(entry, metadata_keys[i].key, UNKNOWN_FIGURE);
        if (value >= 0 && value <= INT32_MAX)
            function->figures[metadata_keys[i].figure] = value;
    }
    mode->is_size_fixed = tree_get(entry, ".reqd_workgroup_size") != NULL;
}

static void apply_launch(LaunchFacts launch, FunctionStats *function, GroupMode *mode)
{
    int64_t *figures = function->figures;
    if (launch.only_function.size && !str_equal(launch.only_function, function->name))
        return;
    if (launch.workgroup_size) {
        figures[FIGURE_WORKGROUP_SIZE] = launch.workgroup_size;
        mode->is_size_fixed = true;
    }
    if (launch.dynamic_lds_bytes)
        figures[FIGURE_LDS_BYTES] = MAX(figures[FIGURE_LDS_BYTES], 0) + launch.dynamic_lds_bytes;
}

static void measure_function(const Measurer *measurer, FunctionStats *function)
{
    static const Figure uncounted[] = {FIGURE_SPILLED_VGPRS,  FIGURE_SPILLED_SGPRS,
                                       FIGURE_SCRATCH_BYTES,  FIGURE_LDS_BYTES,
                                       FIGURE_WORKGROUP_SIZE, FIGURE_DYNAMIC_STACK};
    const Program *program = &measurer->module.program;
    const Symbol *symbol = find_symbol(measurer, function->name);
    Str descriptor = str_format(measurer->arena, "%.*s.kd", STR_ARGS(function->name));
    GroupMode mode = {.uses_whole_wgp = true};
    for (size_t i = 0; i < COUNT_OF(uncounted); i++)
        function->figures[uncounted[i]] = UNKNOWN_FIGURE;
    function->figures[FIGURE_WAVE_SIZE] = function->target.wave_size;
    count_code(program, function);

    if (read_descriptor(measurer, find_symbol(measurer, descriptor), function, &mode) ||
        symbol->type == STT_AMDGPU_HSA_KERNEL) {
        uint32_t entry = names_find(&measurer->entries, descriptor);
        function->kind = "kernel";
        read_metadata(entry ? measurer->kernels->items.data[entry - 1] : NULL, function, &mode);
        apply_launch(measurer->launch, function, &mode);
    } else if (program->target.os == OS_AMDHSA ||
               program->nodes.data[function->first_node].classes & IS_ENTRY) {
        function->kind = "function";
    } else {
        function->kind = "shader";
        read_metadata(object_shader_setup(measurer->module.object, symbol).stage, function, &mode);
        apply_launch(measurer->launch, function, &mode);
    }
    stats_find_occupancy(function, mode);
}

static void index_names(Measurer *measurer)
{
    const Object *object = measurer->module.object;
    for (uint32_t i = 1; i < object->symbols.count; i++)
        *names_slot(measurer->arena, &measurer->symbols, object->symbols.data[i].name) = i;
    const Tree *kernels = measurer->kernels = tree_get(object->metadata, "amdhsa.kernels");
    for (uint32_t i = 0; kernels && kernels->kind == TREE_ARRAY && i < kernels->items.count; i++) {
        Str descriptor = tree_get_string(kernels->items.data[i], ".symbol");
        if (descriptor.size)
            *names_slot(measurer->arena, &measurer->entries, descriptor) = i + 1;
    }
}

ModuleStats stats_measure(Job *job, const Object *object, LaunchFacts launch)
{
    Location location = {object->source, NO_OFFSET};
    Measurer measurer = {
        &job->arena, {object, program_decode(job, object, launch.wave_size, location)}, launch};
    ModuleStats *module = &measurer.module;
    const Routine *current = NULL;
    for (uint32_t i = 0; i < module->program.nodes.count; i++) {
        const Routine *routine = function_of(&module->program, &module->program.nodes.data[i]);
        if (routine != current) {
            FunctionStats function = {routine->name, .target = object->target,
                                      .section = routine->section, .first_node = i};
            target_set_wave_size(&function.target, routine->wave_size);
            vec_push(&job->arena, &module->functions, function);
        }
        current = routine;
        vec_last(&module->functions).node_count++;
    }
    index_names(&measurer);
    vec_each (function, &module->functions)
        measure_function(&measurer, function);
    return *module;
}
