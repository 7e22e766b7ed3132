/* What Mesa is told of a function: .AMDGPU.config, and the header before a kernel's code.
 *
 * Source: AMDGPUUsage ("amd_kernel_code_t") and llc 22's output.
 */
#include "output/graphics.h"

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
                                 target->properties.scratch_granule)
                       << TMPRING_WAVE_SIZE_SHIFT;
    IdVec words = {0};
    if (program.stage->convention == CONVENTION_CS &&
        !convention_serves_shaders(function->global->signature.convention)) {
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
