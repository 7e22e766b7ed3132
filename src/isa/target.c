/* Turns a triple, a processor name and attributes into a Target. */
#include "isa/tables.h"

/* As in LLVM, a version may follow the system's name.  A system that we do not know would get the
 * argument layout of none at all, so a misspelt one must not pass. */
TargetOs target_parse_triple(Job *job, Location location, Str triple)
{
    static const char systems[][8] = {
        [OS_AMDHSA] = "amdhsa", [OS_AMDPAL] = "amdpal", [OS_MESA3D] = "mesa3d"};
    static const char neutral[][8] = {"",   "unknown", "none", "amd",    "mesa",
                                      "pc", "linux",   "gnu",  "opencl", "elf"};
    Str rest = triple, strange = {0};
    if (triple.size && !str_is_ignoring_case(str_split(&rest, '-'), "amdgcn"))
        fail(job, location, "the target '%.*s' is not amdgcn; try amdgcn-amd-amdhsa",
             STR_ARGS(triple));
    while (rest.size) {
        Str part = str_split(&rest, '-');
        for (TargetOs os = 0; os < COUNT_OF(systems); os++) {
            Str start = {part.data, MIN(part.size, strlen(systems[os]))};
            if (os != OS_NONE && str_is_ignoring_case(start, systems[os]))
                return os;
        }
        bool is_neutral = false;
        for (size_t i = 0; i < COUNT_OF(neutral); i++)
            is_neutral |= str_is_ignoring_case(part, neutral[i]);
        strange = is_neutral ? strange : part;
    }
    if (strange.size)
        fail(job, location,
             "the triple '%.*s' has the unknown part '%.*s'; the system is amdhsa, amdpal, mesa3d "
             "or unknown",
             STR_ARGS(triple), STR_ARGS(strange));
    return OS_NONE;
}

static bool answers_to(const Processor *processor, Str name)
{
    for (Str aliases = str_from(processor->aliases); aliases.size;)
        if (str_equal_ignoring_case(name, str_split(&aliases, ' ')))
            return true;
    return str_is_ignoring_case(name, processor->name);
}

static unsigned find_processor(Job *job, Location location, Str name)
{
    for (unsigned i = 0; i < isa_processor_count; i++)
        if (answers_to(&isa_processors[i], name))
            return i;

    Buffer known = {.arena = &job->arena};
    for (unsigned i = 0; i < isa_processor_count; i++)
        buffer_format(&known, "%s%s", i ? ", " : "", isa_processors[i].name);
    if (!name.size)
        fail(job, location, "no processor is named; give -mcpu one of %.*s", STR_ARGS(known));
    fail(job, location, "unknown or unsupported processor '%.*s'; -mcpu takes %.*s", STR_ARGS(name),
         STR_ARGS(known));
}

void target_set_wave_size(Target *target, unsigned wave_size)
{
    const Processor *processor = &isa_processors[target->processor];
    unsigned scale = 64 / wave_size;
    target->wave_size = wave_size;
    target->size_column = target_has(target, FEATURE_UNPACKED_D16) ? 2 : wave_size == 64;
    target->vgprs_per_simd = processor->vgprs_per_simd * scale;
    target->vgpr_granule = processor->vgpr_granule * scale;
}

Target target_of_processor(unsigned row)
{
    const Processor *processor = &isa_processors[row];
    Target target = {
        .processor = row,
        .major = processor->major,
        .minor = processor->minor,
        .stepping = processor->stepping,
        .elf_machine = processor->elf_machine,
        .generic_version = strstr(processor->name, "generic") != NULL,
        .generation = (Generation)processor->generation,
        .family = (Family)processor->family,
        .constant_bus_limit = processor->major >= 10 ? 2 : 1,
        .addressable_sgprs = processor->addressable_sgprs,
        .max_waves_per_simd = processor->max_waves_per_simd,
        .max_lds_bytes = processor->max_lds_bytes,
        .instruction_sets = processor->instruction_sets,
        .properties = processor->properties,
        .features = processor->features,
    };
    memcpy(target.name, processor->name, sizeof target.name);
    target.xnack = target_has(&target, FEATURE_XNACK) ? SETTING_ANY : SETTING_UNSUPPORTED;
    target.sramecc = target_has(&target, FEATURE_SRAMECC) ? SETTING_ANY : SETTING_UNSUPPORTED;
    target_set_wave_size(&target, target_has(&target, FEATURE_WAVE32) ? 32 : 64);
    return target;
}

/* The "xnack-" of a target id. */
static void apply_id_setting(Job *job, Location location, Target *target, Str text)
{
    int sign = text.size ? text.data[text.size - 1] : 0;
    Str name = {text.data, text.size - 1};
    TargetSetting *setting = sign == '+' || sign == '-' ? target_find_setting(target, name) : NULL;
    if (!setting)
        fail(job, location, "a target id takes xnack+, xnack-, sramecc+ or sramecc-, not '%.*s'",
             STR_ARGS(text));
    if (*setting == SETTING_UNSUPPORTED)
        fail(job, location, "%s has no %.*s setting", target->name, STR_ARGS(name));
    *setting = sign == '+' ? SETTING_ON : SETTING_OFF;
}

Target target_parse(Job *job, Location location, Str triple, Str cpu, Str attributes)
{
    TargetOs os = target_parse_triple(job, location, triple);
    Target target = target_of_processor(find_processor(job, location, str_split(&cpu, ':')));
    target.os = os;
    while (cpu.size)
        apply_id_setting(job, location, &target, str_split(&cpu, ':'));
    target_set_feature(&target, FEATURE_UNALIGNED_MODE, os == OS_AMDHSA);
    target_set_feature(&target, FEATURE_TRAP_HANDLER, os == OS_AMDHSA);
    target_apply_attributes(job, location, &target, attributes);
    if (target_has(&target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        target_set_feature(&target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS, true);
    return target;
}

bool target_from_elf_machine(unsigned elf_machine, Target *target)
{
    for (unsigned i = 0; i < isa_processor_count; i++) {
        if (isa_processors[i].elf_machine == elf_machine) {
            *target = target_of_processor(i);
            return true;
        }
    }
    return false;
}

void target_print_id(const Target *target, Buffer *out)
{
    buffer_text(out, target->name);
    if (target->sramecc >= SETTING_OFF)
        buffer_text(out, target->sramecc == SETTING_ON ? ":sramecc+" : ":sramecc-");
    if (target->xnack >= SETTING_OFF)
        buffer_text(out, target->xnack == SETTING_ON ? ":xnack+" : ":xnack-");
}

unsigned target_waves_for_vgprs(const Target *target, unsigned vgprs)
{
    unsigned allocated = divide_up(MAX(vgprs, 1), target->vgpr_granule) * target->vgpr_granule;
    return MIN(MAX(target->vgprs_per_simd / allocated, 1), target->max_waves_per_simd);
}

unsigned target_sgprs_for_waves(const Target *target, unsigned waves)
{
    const TargetProperties *properties = &target->properties;
    if (!target_has(target, FEATURE_ALLOCATED_SGPRS))
        return REG_VCC;
    unsigned share = properties->sgprs_per_simd / MAX(waves, 1);
    return MIN(share - share % properties->sgpr_granule - properties->special_sgprs, REG_VCC);
}

unsigned target_vgprs_for_waves(const Target *target, unsigned waves)
{
    unsigned share = target->vgprs_per_simd / MAX(waves, 1);
    return MIN(share - share % target->vgpr_granule, target->properties.addressable_vgprs);
}

uint32_t target_largest_stack(const Target *target)
{
    uint32_t granules = low_mask(target->properties.scratch_size_bits);
    return granules * target->properties.scratch_granule / target->wave_size;
}

/* Runs follow the order of the processor table. */
Str target_list_processors(Arena *arena, bool (*test)(const Target *, void *), void *context)
{
    Buffer list = {.arena = arena};
    const char *first = NULL;
    const char *last = NULL;
    for (unsigned row = 0; row <= isa_processor_count; row++) {
        Target target = target_of_processor(MIN(row, isa_processor_count - 1));
        if (target.generic_version)
            continue;
        if (row < isa_processor_count && test(&target, context)) {
            last = isa_processors[row].name;
            first = first ? first : last;
        } else if (first) {
            buffer_format(&list, "%s%s", list.size ? ", " : "", first);
            if (last != first)
                buffer_format(&list, " to %s", last);
            first = NULL;
        }
    }
    return buffer_view(&list);
}
