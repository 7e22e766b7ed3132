/* Loads a linked code object as the HSA runtime does: lays out its sections, applies the dynamic
 * relocations and finds the kernel's descriptor and metadata.  A shader may be relocatable, as
 * graphics drivers do their own linking.
 */
#include "sim/memory.h"

#define MAX_IMAGE_BYTES (UINT64_C(1) << 30)

enum { BUFFER_ALIGNMENT = 256, PRELOAD_PROLOGUE_BYTES = 256, MAX_KERNELS_LISTED = 8 };
#define S_CODE_END UINT32_C(0xbf9f0000)

static Location whole_file(const Object *object)
{
    return (Location){object->source, NO_OFFSET};
}

static bool is_loaded(const Object *object, const Symbol *symbol)
{
    return symbol->section != SHN_UNDEF && symbol->section < object->sections.count &&
           object->sections.data[symbol->section].flags & SHF_ALLOC;
}

static uint64_t symbol_offset(const Object *object, const Symbol *symbol)
{
    return object->sections.data[symbol->section].address + symbol->value;
}

static uint64_t symbol_address(const Dispatch *dispatch, const Symbol *symbol)
{
    return dispatch->regions.data[REGION_IMAGE].address + symbol_offset(dispatch->object, symbol);
}

uint64_t sim_map(Job *job, Dispatch *dispatch, const char *name, void *data, uint64_t size,
                 bool is_writable)
{
    uint64_t slot = (uint64_t)dispatch->regions.count << SLOT_BITS;
    uint64_t half_slot = UINT64_C(1) << (SLOT_BITS - 1);
    if (size > half_slot)
        fail(job, NOWHERE, "%s has more than the limit of %llu GiB", name,
             (unsigned long long)(half_slot >> 30));
    if (slot >= SHARED_APERTURE / 2)
        fail(job, NOWHERE, "there is no address for %s: the launch has too many buffers", name);

    /* Straddling a multiple of 4 GiB shows up address arithmetic that drops a carry. */
    uint64_t address = slot + half_slot - (size / 2 & -(uint64_t)BUFFER_ALIGNMENT);
    vec_push(&job->arena, &dispatch->regions, {address, size, is_writable ? 0 : size, data, name});
    return address;
}

static uint64_t relocated_symbol(Job *job, const Loaded *loaded, const Relocation *relocation)
{
    const Object *object = loaded->object;
    const Symbol *symbol = &object->symbols.data[relocation->symbol];
    if (is_loaded(object, symbol))
        return loaded->image.address + symbol_offset(object, symbol);
    if (symbol->section == SHN_ABS)
        return symbol->value;
    Str name = symbol->name;
    if (sim_take_prefix(&name, "SCRATCH_RSRC_DWORD") && (str_is(name, "0") || str_is(name, "1"))) {
        uint32_t dwords[BUFFER_DESCRIPTOR_DWORDS];
        sim_scratch_descriptor(&object->target, dwords);
        return dwords[name.data[0] - '0'];
    }
    if (relocation->symbol && symbol->binding != STB_WEAK)
        fail(job, whole_file(object), "'%.*s' is undefined: link in the object that defines it",
             STR_ARGS(symbol->name));
    return 0;
}

/* The last section of a relocatable object is a table with room for each symbol's address. */
static uint64_t table_entry(const Loaded *loaded, uint32_t symbol, uint64_t value)
{
    uint64_t offset = vec_last(&loaded->object->sections).address + symbol * sizeof value;
    memcpy(loaded->image.data + offset, &value, sizeof value);
    return loaded->image.address + offset;
}

static uint64_t relocated_value(Job *job, const Loaded *loaded, const Relocation *relocation,
                                uint64_t place)
{
    const Object *object = loaded->object;
    RelocationType type = relocation->type;
    if (type == RELOCATION_RELATIVE64)
        return loaded->image.address + (uint64_t)relocation->addend;
    if (!relocation_is_absolute(type) && (object->is_linked || relocation_size(type) < 4))
        fail(job, whole_file(object), "a loader does not apply relocations of type %u", type);
    uint64_t value = relocated_symbol(job, loaded, relocation);
    if (relocation_uses_got(type))
        value = table_entry(loaded, relocation->symbol, value);
    value += (uint64_t)relocation->addend - (relocation_is_absolute(type) ? 0 : place);
    bool is_high = type == RELOCATION_ABS32_HI || type == RELOCATION_REL32_HI ||
                   type == RELOCATION_GOTPCREL32_HI;
    return is_high ? value >> 32 : value;
}

static void relocate(Job *job, const Loaded *loaded, const Section *section,
                     const Relocation *relocation)
{
    if (relocation->type == RELOCATION_NONE)
        return;
    size_t bytes = relocation_size(relocation->type);
    uint64_t place = loaded->image.address + section->address + relocation->offset;
    uint64_t value = relocated_value(job, loaded, relocation, place);
    if (relocation->offset > section_size(section) ||
        bytes > section_size(section) - relocation->offset)
        fail(job, whole_file(loaded->object), "a relocation lies outside section %.*s",
             STR_ARGS(section->name));
    memcpy(loaded->image.data + section->address + relocation->offset, &value, bytes);
}

static const Object *lay_out_sections(Job *job, const Object *relocatable)
{
    Object *object = arena_copy(&job->arena, relocatable, sizeof *object);
    Section table = {.type = SHT_NOBITS,
                     .flags = SHF_ALLOC,
                     .zero_bytes = object->symbols.count * sizeof(uint64_t)};
    memset(&object->sections, 0, sizeof object->sections);
    vec_each (section, &relocatable->sections)
        vec_push(&job->arena, &object->sections, *section);
    vec_push(&job->arena, &object->sections, table);
    object->symbols.data = arena_copy(&job->arena, relocatable->symbols.data,
                                      relocatable->symbols.count * sizeof(Symbol));
    object_place_lds(job, object, true);
    uint64_t end = 0;
    vec_each (section, &object->sections) {
        if (!(section->flags & SHF_ALLOC))
            continue;
        section->address = align_up(end, MAX(section->alignment, BUFFER_ALIGNMENT));
        end = section->address + MIN(section_size(section), MAX_IMAGE_BYTES);
    }
    return object;
}

/* Finds the extent of the image, of its read-only start and of its code. */
Loaded sim_measure_image(Job *job, const Object *object)
{
    if (!object->is_linked)
        object = lay_out_sections(job, object);
    Region image = {0, 0, MAX_IMAGE_BYTES, NULL, "the code object"};
    uint64_t code_start = MAX_IMAGE_BYTES, code_end = 0;
    vec_each (section, &object->sections) {
        if (!(section->flags & SHF_ALLOC))
            continue;
        uint64_t size = section_size(section);
        if (section->address > MAX_IMAGE_BYTES || size > MAX_IMAGE_BYTES - section->address)
            fail(job, whole_file(object), "section %.*s ends past the limit of 1 GiB",
                 STR_ARGS(section->name));
        image.size = MAX(image.size, section->address + size);
        if (section->flags & SHF_WRITE)
            image.read_only_bytes = MIN(image.read_only_bytes, section->address);
        if (section->flags & SHF_EXECINSTR) {
            code_start = MIN(code_start, section->address & ~UINT64_C(3));
            code_end = MAX(code_end, section->address + size);
        }
    }
    return (Loaded){object, image, code_start, code_end > code_start ? code_end - code_start : 0};
}

void sim_fill_image(Job *job, const Loaded *loaded)
{
    vec_each (section, &loaded->object->sections) {
        if (!(section->flags & SHF_ALLOC))
            continue;
        if (section->type != SHT_NOBITS && section->data.size)
            memcpy(loaded->image.data + section->address, section->data.data, section->data.size);
        vec_each (relocation, &section->relocations)
            relocate(job, loaded, section, relocation);
    }
}

static bool is_code(const Object *object, const Symbol *symbol)
{
    return is_loaded(object, symbol) &&
           object->sections.data[symbol->section].flags & SHF_EXECINSTR &&
           (symbol->type == STT_FUNC || symbol->type == STT_NOTYPE);
}

static _Noreturn void fail_to_find(Job *job, const Object *object, const Launch *launch)
{
    const char *kind = launch->is_shader ? "shader" : "kernel";
    Buffer names = {.arena = &job->arena};
    unsigned count = 0;
    vec_each (symbol, &object->symbols) {
        Str name = symbol->name;
        bool is_candidate = launch->is_shader
                                ? is_code(object, symbol) && symbol->type == STT_FUNC
                                : is_loaded(object, symbol) && sim_take_suffix(&name, ".kd");
        if (is_candidate && count++ < MAX_KERNELS_LISTED)
            buffer_format(&names, "%s'%.*s'", count > 1 ? ", " : "", STR_ARGS(name));
    }
    if (count > MAX_KERNELS_LISTED)
        buffer_format(&names, " and %u more", count - MAX_KERNELS_LISTED);
    if (!count)
        buffer_format(&names, "no %ss", kind);
    fail(job, whole_file(object), "there is no %s '%.*s'; the file has %.*s", kind,
         STR_ARGS(launch->kernel), STR_ARGS(buffer_view(&names)));
}

static const Tree *find_metadata(const Object *object, Str descriptor_name)
{
    const Tree *kernels = tree_get(object->metadata, "amdhsa.kernels");
    if (!kernels || kernels->kind != TREE_ARRAY)
        return NULL;
    vec_each (kernel, &kernels->items) {
        if (str_equal(tree_get_string(*kernel, ".symbol"), descriptor_name))
            return *kernel;
    }
    return NULL;
}

/* Only the descriptor says which wave size a kernel has. */
static void read_descriptor(Dispatch *dispatch, const uint8_t *bytes)
{
    Target *target = &dispatch->target;
    *target = dispatch->object->target;
    if (target_has(target, FEATURE_WAVE32))
        target_set_wave_size(
            target, descriptor_decode(target, bytes).fields[KD_WAVEFRONT_SIZE32] ? 32 : 64);
    dispatch->descriptor = descriptor_decode(target, bytes);
}

/* Without a size, a shader ends at the next function, or at the padding after the last. */
static uint64_t find_shader_end(const Object *object, const Symbol *shader)
{
    const Buffer *code = &object->sections.data[shader->section].data;
    if (shader->size)
        return shader->value + shader->size;
    uint64_t end = code->size;
    vec_each (symbol, &object->symbols) {
        if (symbol != shader && symbol->type == STT_FUNC && symbol->section == shader->section &&
            symbol->value >= shader->value)
            end = MIN(end, symbol->value);
    }
    while (end >= shader->value + 4 &&
           memcmp(code->data + end - 4, &(uint32_t){S_CODE_END}, 4) == 0)
        end -= 4;
    return end;
}

static void find_shader(Job *job, Dispatch *dispatch, bool is_kernel)
{
    const Object *object = dispatch->object;
    const Symbol *symbol = object_find_symbol(object, dispatch->launch->kernel);
    if (is_kernel)
        fail(job, whole_file(object), "'%.*s' is a kernel, not a shader",
             STR_ARGS(dispatch->launch->kernel));
    if (!symbol || !is_code(object, symbol))
        fail_to_find(job, object, dispatch->launch);
    dispatch->shader.symbol = symbol;
    dispatch->entry_address = symbol_address(dispatch, symbol);
    dispatch->shader.end_address =
        dispatch->entry_address - symbol->value + find_shader_end(object, symbol);
}

static void find_kernel(Job *job, Dispatch *dispatch, const Symbol *symbol)
{
    const Object *object = dispatch->object;
    Region image = dispatch->regions.data[REGION_IMAGE];
    if (!symbol || !is_loaded(object, symbol))
        fail_to_find(job, object, dispatch->launch);
    Str name = symbol->name;
    dispatch->descriptor_address = symbol_address(dispatch, symbol);
    uint64_t offset = dispatch->descriptor_address - image.address;
    if (offset > image.size || image.size - offset < DESCRIPTOR_BYTES)
        fail(job, whole_file(object), "the descriptor '%.*s' is cut short", STR_ARGS(name));
    read_descriptor(dispatch, image.data + offset);
    dispatch->metadata = find_metadata(object, name);

    const Descriptor *descriptor = &dispatch->descriptor;
    dispatch->entry_address = dispatch->descriptor_address + (uint64_t)descriptor->entry_offset;
    if (descriptor->fields[KD_USER_SGPR_KERNARG_PRELOAD_LENGTH] &&
        target_has(&dispatch->target, FEATURE_OPTIONAL_PRELOAD))
        dispatch->entry_address += PRELOAD_PROLOGUE_BYTES;
    if (dispatch->entry_address - dispatch->code_address >= dispatch->code_bytes ||
        dispatch->entry_address % 4)
        fail(job, whole_file(object), "the descriptor '%.*s' does not point at code",
             STR_ARGS(name));
}

void sim_find_entry(Job *job, Dispatch *dispatch, const Loaded *loaded)
{
    dispatch->object = loaded->object;
    dispatch->code_address = loaded->image.address + loaded->code_offset;
    dispatch->code_bytes = loaded->code_bytes;
    vec_push(&job->arena, &dispatch->regions, {.name = "the null pointer"});
    vec_push(&job->arena, &dispatch->regions, {.address = SCRATCH_ADDRESS, .name = "scratch"});
    vec_push(&job->arena, &dispatch->regions, loaded->image);

    Str name = str_format(&job->arena, "%.*s.kd", STR_ARGS(dispatch->launch->kernel));
    const Symbol *descriptor = object_find_symbol(dispatch->object, name);
    if (dispatch->launch->is_shader)
        find_shader(job, dispatch, descriptor);
    else
        find_kernel(job, dispatch, descriptor);
}

CodePlace sim_locate(const Dispatch *dispatch, uint64_t address)
{
    for (uint32_t i = 1; i < dispatch->object->sections.count; i++) {
        const Section *section = &dispatch->object->sections.data[i];
        uint64_t offset = address - dispatch->regions.data[REGION_IMAGE].address - section->address;
        if (section->flags & SHF_ALLOC && offset < section->data.size)
            return (CodePlace){i, offset};
    }
    return (CodePlace){0};
}

Str sim_place(Arena *arena, const Dispatch *dispatch, uint64_t address)
{
    const Object *object = dispatch->object;
    Str name = STR(".text");
    uint64_t start = dispatch->code_address;
    vec_each (symbol, &object->symbols) {
        if (symbol->type != STT_FUNC || !is_loaded(object, symbol))
            continue;
        uint64_t candidate = symbol_address(dispatch, symbol);
        if (candidate >= start && candidate <= address) {
            name = symbol->name;
            start = candidate;
        }
    }
    return str_format(arena, "%.*s+0x%llx", STR_ARGS(name), (unsigned long long)(address - start));
}
