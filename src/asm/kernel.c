/* .amdhsa_kernel blocks.  llc writes their fields in terms of symbols that it defines further
 * down, so a descriptor is checked and encoded only at the end of the input.
 */
#include "asm/assembler.h"
#include "base/spelling.h"

struct KernelBlock {
    Location location;
    uint32_t symbol;
    uint32_t section, offset;
    uint32_t expressions[KD_FIELD_COUNT]; /* 0 for a field that is not given */
    Location locations[KD_FIELD_COUNT];
};

static bool open_kernel(Assembler *as, int variant)
{
    (void)variant;
    asm_check_kernel_is_closed(as);
    as->open_kernel = arena_new(as->arena, KernelBlock);
    as->open_kernel->location = input_locate(as, as->statement);
    if (as->parser.target->os != OS_AMDHSA)
        return asm_error(&as->parser, as->statement,
                         ".amdhsa_kernel needs the triple amdgcn-amd-amdhsa");
    return asm_parse_symbol_name(as, &as->open_kernel->symbol);
}

void asm_check_kernel_is_closed(Assembler *as)
{
    if (as->open_kernel)
        report(as->job, SEVERITY_ERROR, as->open_kernel->location,
               "this block is unterminated: it has no .end_amdhsa_kernel");
}

bool asm_parse_kernel_field(Assembler *as, Str name)
{
    const Target *target = as->parser.target;
    KernelBlock *kernel = as->open_kernel;
    Guess guess = {.word = name};
    Str prefix = {name.data, MIN(name.size, strlen(".amdhsa_"))};
    if (str_is_ignoring_case(prefix, ".amdhsa_"))
        guess.word = str_skip(name, prefix.size);
    DescriptorField field = 0;
    while (field < KD_FIELD_COUNT &&
           !str_is_ignoring_case(guess.word, descriptor_field_name(target, field)))
        field++;
    if (field == KD_FIELD_COUNT) {
        for (field = 0; field < KD_FIELD_COUNT; field++)
            guess_consider(&guess, str_from(descriptor_field_name(target, field)));
        return asm_error(&as->parser, name.data, "a kernel descriptor for %s has no '%.*s'%s",
                         target->name, STR_ARGS(name), guess_hint(as->arena, &guess, ".amdhsa_"));
    }
    if (!descriptor_has_field(target, field))
        return asm_error(&as->parser, name.data, "%.*s is not supported on %s", STR_ARGS(name),
                         target->name);
    if (kernel->expressions[field])
        return asm_error(&as->parser, name.data, "this kernel already has %.*s", STR_ARGS(name));
    kernel->locations[field] = input_locate(as, asm_place(&as->parser));
    AsmValue value = {0};
    bool is_valid = expression_parse(as, &value);
    kernel->expressions[field] = expression_node(as, value);
    return is_valid;
}

static bool check_required_fields(Assembler *as, const KernelBlock *kernel)
{
    static const uint8_t required[] = {KD_NEXT_FREE_VGPR, KD_NEXT_FREE_SGPR, KD_ACCUM_OFFSET};
    const Target *target = as->parser.target;
    for (size_t i = 0; i < COUNT_OF(required); i++)
        if (descriptor_has_field(target, required[i]) && !kernel->expressions[required[i]])
            return asm_error(&as->parser, as->statement, "this kernel needs .amdhsa_%s",
                             descriptor_field_name(target, required[i]));
    return true;
}

/* NAME.kd is as visible as the kernel, which becomes protected so that it can be pointed at. */
static bool define_descriptor_symbol(Assembler *as, uint32_t kernel_index)
{
    Str name = str_format(as->arena, "%.*s.kd", STR_ARGS(symbol_at(as, kernel_index)->name));
    uint32_t index = symbol_named(as, name, as->statement);
    AsmSymbol *symbol = symbol_at(as, index), *kernel = symbol_at(as, kernel_index);
    symbol->binding = symbol_binding(kernel);
    symbol->has_binding = true;
    symbol->visibility = kernel->visibility;
    symbol->type = STT_OBJECT;
    symbol->size = expression_node(as, (AsmValue){DESCRIPTOR_BYTES, 0});
    if (kernel->visibility == STV_DEFAULT)
        kernel->visibility = STV_PROTECTED;
    return asm_place_symbol(as, index, as->statement);
}

static bool close_kernel(Assembler *as, int variant)
{
    (void)variant;
    KernelBlock *kernel = as->open_kernel;
    as->open_kernel = NULL;
    if (!kernel)
        return asm_error(&as->parser, as->statement, "there is no .amdhsa_kernel for this to end");
    kernel->section = as->section.current;
    kernel->offset = current_section(as)->data.size;
    if (!kernel->symbol || !check_required_fields(as, kernel) || !asm_emit_space(as, 0) ||
        !define_descriptor_symbol(as, kernel->symbol))
        return false;

    uint32_t entry = expression_for_symbol(as, kernel->symbol, RELOCATION_REL64);
    uint32_t start = expression_for_symbol(as, symbol_here(as), RELOCATION_NONE);
    asm_add_fixup(as, FIXUP_DATA, kernel->offset + DESCRIPTOR_ENTRY_OFFSET_AT, sizeof(int64_t),
                  expression_binary(as, '-', entry, start));
    input_charge_record(as, sizeof *kernel);
    vec_push(as->arena, &as->kernels, kernel);
    return asm_emit_fill(as, DESCRIPTOR_BYTES, 1, 0);
}

static bool refuse(Assembler *as, const KernelBlock *kernel, DescriptorField field,
                   const char *reason)
{
    report(as->job, SEVERITY_ERROR,
           kernel->expressions[field] ? kernel->locations[field] : kernel->location,
           ".amdhsa_%s %s", descriptor_field_name(as->parser.target, field), reason);
    return false;
}

static bool evaluate_field(Assembler *as, const KernelBlock *kernel, DescriptorField field,
                           uint32_t *result)
{
    int64_t value;
    uint32_t limit = descriptor_field_limit(as->parser.target, field);
    as->finishing_at = kernel->locations[field];
    const char *problem = asm_evaluate_integer(as, kernel->expressions[field], &value);
    if (problem)
        return refuse(as, kernel, field, str_format(as->arena, "has no value: %s", problem).data);
    if (value < 0 || value > limit)
        return refuse(
            as, kernel, field,
            str_format(as->arena, "is %lld, outside its range of 0 to %u", (long long)value, limit)
                .data);
    *result = value;
    return true;
}

/* The rules that join fields to one another and to the target. */
static void check_fields(Assembler *as, const KernelBlock *kernel, const Descriptor *descriptor)
{
    const Target *target = as->parser.target;
    const uint32_t *values = descriptor->fields;
    unsigned enabled = descriptor_enabled_user_sgprs(descriptor);
    unsigned vgprs = align_up(MAX(values[KD_NEXT_FREE_VGPR], 1), 4);
    if (enabled > (kernel->expressions[KD_USER_SGPR_COUNT]
                       ? values[KD_USER_SGPR_COUNT]
                       : descriptor_field_limit(target, KD_USER_SGPR_COUNT)))
        refuse(
            as, kernel, KD_USER_SGPR_COUNT,
            str_format(as->arena, "cannot hold the %u user SGPRs that are enabled", enabled).data);
    if (values[KD_RESERVE_XNACK_MASK] != descriptor_defaults(target).fields[KD_RESERVE_XNACK_MASK])
        refuse(as, kernel, KD_RESERVE_XNACK_MASK, "must be 1 exactly if the target may use xnack");
    if (target_has(target, FEATURE_SPECIAL_SGPRS_IN_LIMIT) &&
        values[KD_NEXT_FREE_SGPR] + descriptor_reserved_sgprs(target, descriptor) >
            target->addressable_sgprs)
        refuse(as, kernel, KD_NEXT_FREE_SGPR,
               str_format(as->arena, "and the reserved SGPRs must not exceed %u",
                          target->addressable_sgprs)
                   .data);
    if (descriptor_has_field(target, KD_ACCUM_OFFSET) &&
        (!values[KD_ACCUM_OFFSET] || values[KD_ACCUM_OFFSET] % 4 ||
         values[KD_ACCUM_OFFSET] > vgprs))
        refuse(as, kernel, KD_ACCUM_OFFSET,
               str_format(as->arena, "must be a multiple of 4 from 4 to %u", MIN(vgprs, 256)).data);
    if (values[KD_SHARED_VGPR_COUNT] && values[KD_WAVEFRONT_SIZE32])
        refuse(as, kernel, KD_SHARED_VGPR_COUNT, "needs waves of 64");
    else if (values[KD_SHARED_VGPR_COUNT] && 8 * values[KD_SHARED_VGPR_COUNT] + vgprs > 256)
        refuse(as, kernel, KD_SHARED_VGPR_COUNT, "times 8, and the other VGPRs, exceed 256");
    unsigned preloaded =
        values[KD_USER_SGPR_KERNARG_PRELOAD_OFFSET] + values[KD_USER_SGPR_KERNARG_PRELOAD_LENGTH];
    if (values[KD_KERNARG_SIZE] && values[KD_USER_SGPR_KERNARG_PRELOAD_LENGTH] &&
        4 * preloaded > values[KD_KERNARG_SIZE])
        refuse(as, kernel, KD_USER_SGPR_KERNARG_PRELOAD_LENGTH,
               "reaches past .amdhsa_kernarg_size");
}

void asm_finish_kernels(Assembler *as)
{
    vec_each (entry, &as->kernels) {
        const KernelBlock *kernel = *entry;
        Descriptor descriptor = descriptor_defaults(as->parser.target);
        bool is_valid = true;
        for (DescriptorField field = 0; field < KD_FIELD_COUNT; field++)
            if (kernel->expressions[field])
                is_valid &= evaluate_field(as, kernel, field, &descriptor.fields[field]);
        if (is_valid)
            check_fields(as, kernel, &descriptor);
        char *bytes = as->object->sections.data[kernel->section].data.data + kernel->offset;
        descriptor_encode(as->parser.target, &descriptor, (uint8_t *)bytes);
    }
}

const Directive kernel_directives[] = {
    {".amdhsa_kernel", open_kernel, 0, 0},
    {".end_amdhsa_kernel", close_kernel, 0, 0},
    {0},
};
