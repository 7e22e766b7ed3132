/* The target of an assembly: how it is chosen, the directives that name it, and the symbols that
 * describe it and count the registers used.  Source: LLVM's AMDGPUUsage, "Predefined Symbols".
 */
#include "asm/assembler.h"

enum { TRIPLE_PARTS = 4 };

/* For s_version. */
static const struct {
    char name[20];
    uint16_t value;
} microcode_versions[] = {
    {"UC_VERSION_GFX7", 0},         {"UC_VERSION_GFX10", 4},        {"UC_VERSION_GFX11", 6},
    {"UC_VERSION_GFX12", 9},        {"UC_VERSION_W64_BIT", 0x2000}, {"UC_VERSION_W32_BIT", 0x4000},
    {"UC_VERSION_MDP_BIT", 0x8000},
};

/* Parts "amdgcn-amd-amdhsa--gfx90a:xnack-" into a triple and a processor. */
static Str take_triple(Str *id)
{
    Str triple = *id;
    for (int i = 0; i < TRIPLE_PARTS; i++)
        str_split(id, '-');
    triple.size -= id->size;
    return triple;
}

static Str without_blanks(Str text)
{
    while (text.size && strchr(" \t\xef\xbb\xbf", *text.data))
        text = str_skip(text, 1);
    return text;
}

/* What follows a directive at the start of some line, before any assembly; empty if none does. */
static Str find_operands(Str text, const char *directive)
{
    size_t size = strlen(directive);
    for (Str lines = {0}; text.size || lines.size;) {
        lines = lines.size ? lines : str_split(&text, '\n');
        Str line = without_blanks(str_split(&lines, '\r'));
        if (line.size >= size && *line.data == '.' &&
            str_is_ignoring_case((Str){line.data, size}, directive))
            return without_blanks(str_skip(line, size));
    }
    return (Str){0};
}

Target asm_choose_target(Job *job, const Source *source, const AsmOptions *options)
{
    input_require_text(job, source);
    Str triple = options->triple.size ? options->triple : STR("amdgcn-amd-amdhsa");
    bool is_complete = options->cpu.size && options->triple.size;
    Str operands = is_complete ? (Str){0} : find_operands(source->text, ".amdgcn_target");
    if (!is_complete && !operands.size) /* which is how llc names it for Mesa and PAL */
        operands = find_operands(source->text, ".amd_amdgpu_isa");
    if (!operands.size)
        return target_parse(job, NOWHERE, triple, options->cpu, options->attributes);

    str_split(&operands, '"');
    Str id = str_split(&operands, '"'), named_triple = take_triple(&id);
    triple = options->triple.size ? triple : named_triple;
    if (options->cpu.size)
        return target_parse(job, NOWHERE, triple, options->cpu, options->attributes);
    Location location = {source, named_triple.data - source->text.data};
    bool is_wave64 =
        str_starts_with(find_operands(source->text, ".amdhsa_wavefront_size32"), STR("0"));
    Str attributes = str_format(&job->arena, "%s%.*s", is_wave64 ? "+wavefrontsize64," : "",
                                STR_ARGS(options->attributes));
    return target_parse(job, location, triple, id, attributes);
}

static uint32_t predefine(Assembler *as, const char *name, int64_t value)
{
    uint32_t index = asm_define_constant(as, str_from(name), value);
    symbol_at(as, index)->is_unlisted = true;
    return index;
}

void asm_define_target_symbols(Assembler *as)
{
    const Target *target = as->parser.target;
    for (size_t i = 0; i < COUNT_OF(microcode_versions); i++)
        predefine(as, microcode_versions[i].name, microcode_versions[i].value);
    if (target->os == OS_AMDHSA) {
        predefine(as, ".amdgcn.gfx_generation_number", target->major);
        predefine(as, ".amdgcn.gfx_generation_minor", target->minor);
        predefine(as, ".amdgcn.gfx_generation_stepping", target->stepping);
        as->vgpr_count = predefine(as, ".amdgcn.next_free_vgpr", 0);
        as->sgpr_count = predefine(as, ".amdgcn.next_free_sgpr", 0);
        return;
    }
    predefine(as, ".option.machine_version_major", target->major);
    predefine(as, ".option.machine_version_minor", target->minor);
    predefine(as, ".option.machine_version_stepping", target->stepping);
    as->vgpr_count = predefine(as, ".kernel.vgpr_count", 0);
    as->sgpr_count = predefine(as, ".kernel.sgpr_count", 0);
    if (target_has(target, FEATURE_AGPRS))
        as->agpr_count = predefine(as, ".kernel.agpr_count", 0);
}

static void raise_to(Assembler *as, uint32_t symbol, int64_t least)
{
    int64_t *count = &symbol_at(as, symbol)->value.constant;
    *count = MAX(*count, least);
}

/* .kernel.vgpr_count takes in the AGPRs. */
static void count_with_agprs(Assembler *as, unsigned vgprs, unsigned agprs)
{
    raise_to(as, as->agpr_count, agprs);
    as->kernel_vgprs = MAX(as->kernel_vgprs, vgprs);
    int64_t all_agprs = symbol_at(as, as->agpr_count)->value.constant;
    bool follow_vgprs = all_agprs && target_has(as->parser.target, FEATURE_UNIFIED_VGPRS);
    raise_to(as, as->vgpr_count, all_agprs + (follow_vgprs ? align_up(as->kernel_vgprs, 4) : 0));
}

void asm_count_registers(Assembler *as, const Inst *inst)
{
    unsigned sgprs = 0, vgprs = 0, agprs = 0;
    if (!as->vgpr_count)
        return;
    for (const Operand *operand = inst->operands; operand < inst->operands + SLOT_COUNT;
         operand++) {
        if (operand->kind != OPERAND_REGISTER)
            continue;
        unsigned end = operand->value + operand->size;
        if (operand->value >= REG_AGPR0)
            agprs = MAX(agprs, end - REG_AGPR0);
        else if (operand->value >= REG_VGPR0)
            vgprs = MAX(vgprs, end - REG_VGPR0);
        else if (operand->value < REG_VCC)
            sgprs = MAX(sgprs, end);
    }
    for (unsigned i = 0; i < inst->address_count; i++)
        vgprs = MAX(vgprs, inst->addresses[i] + 1U);
    raise_to(as, as->sgpr_count, sgprs);
    raise_to(as, as->vgpr_count, vgprs);
    if (as->agpr_count)
        count_with_agprs(as, vgprs, agprs);
}

/* Code object version 2's way to mark a kernel, which Mesa's target still uses. */
static bool start_old_kernel(Assembler *as, int variant)
{
    (void)variant;
    uint32_t index;
    if (!asm_parse_symbol_name(as, &index))
        return false;
    symbol_at(as, index)->type = STT_AMDGPU_HSA_KERNEL;
    if (as->parser.target->os != OS_AMDHSA) {
        symbol_at(as, as->sgpr_count)->value.constant = 0;
        symbol_at(as, as->vgpr_count)->value.constant = 0;
        symbol_at(as, as->agpr_count)->value.constant = 0;
        as->kernel_vgprs = 0;
    }
    return true;
}

static bool name_target(Assembler *as, int makes_note)
{
    const char *place = asm_place(&as->parser);
    Str text;
    if (!asm_parse_string(as, &text))
        return false;
    Str id = text, triple = take_triple(&id);
    Target named = target_parse(as->job, input_locate(as, place), triple, id, STR(""));
    Target *target = &as->object->target;
    if (named.elf_machine != target->elf_machine || named.os != target->os ||
        !setting_merge(&target->xnack, named.xnack) ||
        !setting_merge(&target->sramecc, named.sramecc)) {
        Buffer chosen = {.arena = as->arena};
        asm_print_full_target(target, &chosen);
        return asm_error(&as->parser, place, "the file is for %s, but the options ask for %.*s",
                         text.data, STR_ARGS(chosen));
    }
    if (makes_note)
        asm_add_note(as, NT_AMD_HSA_ISA_NAME, text);
    return true;
}

void asm_print_full_target(const Target *target, Buffer *out)
{
    static const char triples[][28] = {
        [OS_NONE] = "amdgcn-unknown-unknown--",
        [OS_AMDHSA] = "amdgcn-amd-amdhsa--",
        [OS_AMDPAL] = "amdgcn-amd-amdpal--",
        [OS_MESA3D] = "amdgcn-mesa-mesa3d--",
    };
    buffer_text(out, triples[target->os]);
    target_print_id(target, out);
}

static bool set_code_object_version(Assembler *as, int variant)
{
    (void)variant;
    int64_t version;
    if (!asm_parse_ranged(as, "the code object version", 4, 6, &version))
        return false;
    as->object->code_object_version = version;
    return true;
}

static bool refuse_old_directive(Assembler *as, int variant)
{
    (void)variant;
    return asm_error(&as->parser, as->statement,
                     "code object version 2 is not supported; use .amdgcn_target, .amdhsa_kernel "
                     "and .amdgpu_metadata");
}

const Directive target_directives[] = {
    {".amdgcn_target", name_target, false, 0},
    {".amd_amdgpu_isa", name_target, true, 0},
    {".amdhsa_code_object_version", set_code_object_version, 0, 0},
    {".amdgpu_hsa_kernel", start_old_kernel, 0, 0},
    {".hsa_code_object_version", refuse_old_directive, 0, 0},
    {".hsa_code_object_isa", refuse_old_directive, 0, 0},
    {".amd_amdgpu_hsa_metadata", refuse_old_directive, 0, 0},
    {0},
};
