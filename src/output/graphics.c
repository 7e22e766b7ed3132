/* Derives a stage's resource registers from the kernel descriptor that the function would have.
 *
 * Source: AMDGPUUsage ("AMDPAL") and llc 22's output.
 */
#include "output/graphics.h"

/* Words of the kernel descriptor. */
enum { DESCRIPTOR_RSRC1 = 12, DESCRIPTOR_RSRC2 = 13, DESCRIPTOR_PROPERTIES = 14 };

/* The first stands for every other convention. */
static const Stage stages[] = {
    {CONVENTION_CS, ".cs", COMPUTE_PGM_RSRC1, 0, 0, COMPUTE_DISPATCH_INITIATOR, 15, 6},
    {CONVENTION_PS, ".ps", 0x2c0a, 25, 0, SPI_PS_IN_CONTROL, 15, 5},
    {CONVENTION_VS, ".vs", 0x2c4a, 27, 0, VGT_SHADER_STAGES_EN, 23, 4},
    {CONVENTION_GS, ".gs", 0x2c8a, 25, 27, VGT_SHADER_STAGES_EN, 22, 3},
    {CONVENTION_ES, ".es", 0x2cca, 0, 0, 0, 0, 2},
    {CONVENTION_HS, ".hs", 0x2d0a, 24, 26, VGT_SHADER_STAGES_EN, 21, 1},
    {CONVENTION_LS, ".ls", 0x2d4a, 0, 0, 0, 0, 0},
};

Program describe_program(const CompiledModule *compiled, const CompiledFunction *function)
{
    const Target *target = function->code->target;
    Descriptor descriptor = complete_descriptor(compiled, function, 0);
    uint32_t words[DESCRIPTOR_BYTES / 4];
    descriptor_encode(target, &descriptor, (uint8_t *)words);
    Program program = {stages, words[DESCRIPTOR_RSRC1],
                       words[DESCRIPTOR_RSRC2] |
                           divide_up(function->resources.lds_bytes, target->properties.lds_granule)
                               << RSRC2_LDS_SHIFT,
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
        program.rsrc2 =
            divide_up(function->resources.lds_bytes, target->properties.pixel_lds_granule)
            << RSRC2_EXTRA_LDS_SHIFT;
    return program;
}
