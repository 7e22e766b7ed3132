/* .amd_kernel_code_t blocks: the 256-byte header that kernels for Mesa start with.
 * The positions and defaults are those that llvm-mc 22 gives.
 */
#include "asm/assembler.h"
#include "base/spelling.h"

enum { HEADER_BYTES = 256 };

typedef struct {
    char name[48];
    uint16_t position; /* in bits */
    uint8_t width;
    int16_t initial;
} HeaderField;

static const HeaderField fields[] = {
    {"amd_code_version_major", 0, 32, 1},
    {"amd_code_version_minor", 32, 32, 2},
    {"amd_machine_kind", 64, 16, 1},
    {"amd_machine_version_major", 80, 16, 0},
    {"amd_machine_version_minor", 96, 16, 0},
    {"amd_machine_version_stepping", 112, 16, 0},
    {"kernel_code_entry_byte_offset", 128, 64, 256},
    {"kernel_code_prefetch_byte_size", 256, 64, 0},
    {"granulated_workitem_vgpr_count", 384, 6, 0},
    {"granulated_wavefront_sgpr_count", 390, 4, 0},
    {"priority", 394, 2, 0},
    {"float_mode", 396, 8, 0},
    {"priv", 404, 1, 0},
    {"enable_dx10_clamp", 405, 1, 0},
    {"debug_mode", 406, 1, 0},
    {"enable_ieee_mode", 407, 1, 0},
    {"enable_wgp_mode", 413, 1, 0},
    {"enable_mem_ordered", 414, 1, 0},
    {"enable_fwd_progress", 415, 1, 0},
    {"enable_sgpr_private_segment_wave_byte_offset", 416, 1, 0},
    {"user_sgpr_count", 417, 5, 0},
    {"enable_trap_handler", 422, 1, 0},
    {"enable_sgpr_workgroup_id_x", 423, 1, 0},
    {"enable_sgpr_workgroup_id_y", 424, 1, 0},
    {"enable_sgpr_workgroup_id_z", 425, 1, 0},
    {"enable_sgpr_workgroup_info", 426, 1, 0},
    {"enable_vgpr_workitem_id", 427, 2, 0},
    {"enable_exception_msb", 429, 2, 0},
    {"granulated_lds_size", 431, 9, 0},
    {"enable_exception", 440, 7, 0},
    {"enable_sgpr_private_segment_buffer", 448, 1, 0},
    {"enable_sgpr_dispatch_ptr", 449, 1, 0},
    {"enable_sgpr_queue_ptr", 450, 1, 0},
    {"enable_sgpr_kernarg_segment_ptr", 451, 1, 0},
    {"enable_sgpr_dispatch_id", 452, 1, 0},
    {"enable_sgpr_flat_scratch_init", 453, 1, 0},
    {"enable_sgpr_private_segment_size", 454, 1, 0},
    {"enable_sgpr_grid_workgroup_count_x", 455, 1, 0},
    {"enable_sgpr_grid_workgroup_count_y", 456, 1, 0},
    {"enable_sgpr_grid_workgroup_count_z", 457, 1, 0},
    {"enable_wavefront_size32", 458, 1, 0},
    {"enable_ordered_append_gds", 464, 1, 0},
    {"private_element_size", 465, 2, 0},
    {"is_ptr64", 467, 1, 0},
    {"is_dynamic_callstack", 468, 1, 0},
    {"is_debug_enabled", 469, 1, 0},
    {"is_xnack_enabled", 470, 1, 0},
    {"workitem_private_segment_byte_size", 480, 32, 0},
    {"workgroup_group_segment_byte_size", 512, 32, 0},
    {"gds_segment_byte_size", 544, 32, 0},
    {"kernarg_segment_byte_size", 576, 64, 0},
    {"workgroup_fbarrier_count", 640, 32, 0},
    {"wavefront_sgpr_count", 672, 16, 0},
    {"workitem_vgpr_count", 688, 16, 0},
    {"reserved_vgpr_first", 704, 16, 0},
    {"reserved_vgpr_count", 720, 16, 0},
    {"reserved_sgpr_first", 736, 16, 0},
    {"reserved_sgpr_count", 752, 16, 0},
    {"debug_wavefront_private_segment_offset_sgpr", 768, 16, 0},
    {"debug_private_segment_buffer_sgpr", 784, 16, 0},
    {"kernarg_segment_alignment", 800, 8, 4},
    {"group_segment_alignment", 808, 8, 4},
    {"private_segment_alignment", 816, 8, 4},
    {"wavefront_size", 824, 8, 0},
    {"call_convention", 832, 32, -1},
    {"runtime_loader_kernel_symbol", 960, 64, 0},
    {"compute_pgm_resource_registers", 384, 64, 0},
};

static const HeaderField *find_field(Str name)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (str_is(name, fields[i].name))
            return &fields[i];
    return NULL;
}

/* No field crosses a multiple of 64 bits. */
static void set_field(char *header, const HeaderField *field, uint64_t value)
{
    uint64_t word, mask = low_mask(field->width) << field->position % 64;
    memcpy(&word, header + field->position / 64 * 8, sizeof word);
    word = (word & ~mask) | (value << field->position % 64 & mask);
    memcpy(header + field->position / 64 * 8, &word, sizeof word);
}

static void set_defaults(const Target *target, char *header)
{
    const struct {
        const char *name;
        unsigned value;
    } by_target[] = {
        {"amd_machine_version_major", target->major},
        {"amd_machine_version_minor", target->minor},
        {"amd_machine_version_stepping", target->stepping},
        {"wavefront_size", trailing_zeros(target->wave_size)},
        {"enable_wavefront_size32", target->wave_size == 32},
        {"enable_wgp_mode",
         target_has(target, FEATURE_WORKGROUP_PROCESSORS) && !target_has(target, FEATURE_CU_MODE)},
        {"enable_mem_ordered", target_has(target, FEATURE_MEMORY_ORDERED_MODE)},
        {"enable_fwd_progress", target_has(target, FEATURE_FORWARD_PROGRESS_MODE)},
    };
    memset(header, 0, HEADER_BYTES);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        set_field(header, &fields[i], fields[i].initial);
    for (size_t i = 0; i < COUNT_OF(by_target); i++)
        set_field(header, find_field(str_from(by_target[i].name)), by_target[i].value);
}

static bool parse_field(Assembler *as, uint32_t offset)
{
    AsmParser *parser = &as->parser;
    Guess guess = {.word = parser->token.text};
    const HeaderField *field = find_field(guess.word);
    if (!field) {
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            guess_consider(&guess, str_from(fields[i].name));
        return asm_error(parser, guess.word.data, "amd_kernel_code_t has no field '%.*s'%s",
                         STR_ARGS(guess.word), guess_hint(as->arena, &guess, ""));
    }
    AsmValue value;
    asm_advance(parser);
    if (!asm_expect(parser, '=') || !expression_parse(as, &value) || !asm_expect_end(as))
        return false;
    Fixup *fixup = asm_add_fixup(as, FIXUP_HEADER_FIELD, offset, 0, expression_node(as, value));
    fixup->location = input_locate(as, guess.word.data);
    fixup->type = field - fields;
    return true;
}

const char *asm_resolve_header_field(Assembler *as, const Fixup *fixup)
{
    const HeaderField *field = &fields[fixup->type];
    int64_t value;
    const char *problem = asm_evaluate_integer(as, fixup->expression, &value);
    if (problem)
        return problem;
    set_field(as->object->sections.data[fixup->section].data.data + fixup->offset, field, value);
    if (fits_signed(value, field->width) || fits_unsigned(value, field->width))
        return NULL;
    return str_format(as->arena, "%lld does not fit in %d bits", (long long)value, field->width)
        .data;
}

static bool kernel_code(Assembler *as, int variant)
{
    (void)variant;
    uint32_t offset = current_section(as)->data.size;
    char *header = asm_expect_end(as) ? asm_emit_space(as, HEADER_BYTES) : NULL;
    if (!header)
        return false;
    set_defaults(as->parser.target, header);
    bool is_valid = true;
    while (input_next_line_in_frame(as)) {
        if (asm_accept_name(&as->parser, ".end_amd_kernel_code_t"))
            return is_valid;
        is_valid &= at_end(as) || parse_field(as, offset);
    }
    return asm_error(&as->parser, as->statement,
                     "this block is unterminated: it has no .end_amd_kernel_code_t");
}

const Directive kernel_code_directives[] = {
    {".amd_kernel_code_t", kernel_code, 0, 0},
    {0},
};
