/* Reads a shader's set-up from PAL's metadata, or from the header of one of Mesa's kernels.
 * Mesa's .AMDGPU.config has no wave size.
 *
 * Source: AMDGPUUsage, "AMDPAL" and "amd_kernel_code_t"; Mesa's register database.
 */
#include "object/shader.h"

enum { HEADER_WAVE_SIZE_AT = 103 }; /* a logarithm */

typedef struct {
    char name[4];
    uint16_t rsrc1, wave32_register; /* in dwords */
    uint8_t wave32_bit;
} Stage;

static const Stage stages[] = {
    {".ps", 0x2c0a, 0xa1b6, 15},
    {".cs", 0x2e12, 0x2e00, 15},
    {".vs", 0x2c4a, 0xa2d5, 23},
    {".gs", 0x2c8a, 0xa2d5, 22},
    {".hs", 0x2d0a, 0xa2d5, 21},
    {".es", 0x2cca},
    {".ls", 0x2d4a},
};

static int64_t read_register(const Tree *registers, unsigned number, int64_t otherwise)
{
    if (!registers || registers->kind != TREE_MAP)
        return otherwise;
    for (uint32_t i = 0; i + 1 < registers->items.count; i += 2) {
        const Tree *key = registers->items.data[i], *value = registers->items.data[i + 1];
        if (key->kind == TREE_INTEGER && key->integer == number && value->kind == TREE_INTEGER)
            return value->integer;
    }
    return otherwise;
}

/* From version 3 on there are no registers, and only the front end may have given the size. */
static unsigned stage_wave_size(const Stage *stage, const Tree *entry, const Tree *registers)
{
    int64_t size = tree_get_integer(entry, ".wavefront_size", 0);
    if (size == 32 || size == 64)
        return (unsigned)size;
    if (!entry || !stage->wave32_register || read_register(registers, stage->rsrc1, -1) < 0)
        return 0;
    return read_register(registers, stage->wave32_register, 0) >> stage->wave32_bit & 1 ? 32 : 64;
}

static unsigned header_wave_size(const Object *object, const Symbol *kernel)
{
    const Buffer *code = &object->sections.data[kernel->section].data;
    if (kernel->value + HEADER_WAVE_SIZE_AT >= code->size)
        return 0;
    char logarithm = code->data[kernel->value + HEADER_WAVE_SIZE_AT];
    return logarithm == 5 || logarithm == 6 ? 1u << logarithm : 0;
}

/* A function that no stage names is taken to be built like the first stage. */
static ShaderSetup read_pipeline(const Tree *pipeline, Str name)
{
    const Tree *registers = tree_get(pipeline, ".registers");
    ShaderSetup setup = {.rsrc1 = -1};
    for (const Stage *stage = stages; stage < stages + COUNT_OF(stages); stage++) {
        const Tree *entry = tree_get(tree_get(pipeline, ".hardware_stages"), stage->name);
        unsigned wave_size = stage_wave_size(stage, entry, registers);
        if (entry && (str_equal(tree_get_string(entry, ".entry_point_symbol"), name) ||
                      str_equal(tree_get_string(entry, ".entry_point"), name)))
            return (ShaderSetup){wave_size, entry, read_register(registers, stage->rsrc1, -1)};
        if (!setup.wave_size)
            setup.wave_size = wave_size;
    }
    return setup;
}

ShaderSetup object_shader_setup(const Object *object, const Symbol *function)
{
    const Tree *pipelines = tree_get(object->metadata, "amdpal.pipelines");
    ShaderSetup setup = {.rsrc1 = -1};
    if (function->type == STT_AMDGPU_HSA_KERNEL)
        setup.wave_size = header_wave_size(object, function);
    else if (pipelines && pipelines->kind == TREE_ARRAY && pipelines->items.count)
        setup = read_pipeline(pipelines->items.data[0], function->name);
    if (!target_has(&object->target, FEATURE_WAVE32) ||
        !target_has(&object->target, FEATURE_WAVE64))
        setup.wave_size = object->target.wave_size;
    return setup;
}
