/* Builds the relocatable object of a compiled module, straight from its instructions. */
#include "asm/asm.h"
#include "output/parts.h"

/* Made once every symbol has its place. */
typedef struct {
    uint32_t section;
    Relocation relocation;
} PendingRelocation;

/* A difference of two addresses in an initialiser, which also waits for that. */
typedef struct {
    const IrGlobal *holder;
    const IrPointerInit *pointer;
} Distance;

typedef struct {
    const CompiledModule *compiled;
    Job *job;
    Object *object;
    uint32_t *symbol_of_global; /* 0 while it has none */
    NameTable other_symbols;    /* those that only inline assembly or the compiler names */
    VEC(PendingRelocation) relocations;
    VEC(Distance) distances;
    LineTracker *lines; /* or NULL */
} Writer;

static Section *section_at(const Writer *writer, uint32_t index)
{
    return &writer->object->sections.data[index];
}

static Symbol *symbol_at(const Writer *writer, uint32_t index)
{
    return &writer->object->symbols.data[index];
}

static uint32_t global_symbol(Writer *writer, const IrGlobal *global)
{
    uint32_t *index = &writer->symbol_of_global[global->index];
    if (!*index)
        *index =
            object_add_symbol(writer->job, writer->object, symbol_of(&writer->job->arena, global));
    return *index;
}

static uint32_t named_symbol(Writer *writer, Str name)
{
    const IrGlobal *global = ir_find_global(writer->compiled->module, name);
    if (global)
        return global_symbol(writer, global);
    uint32_t *index = names_slot(&writer->job->arena, &writer->other_symbols, name);
    if (!*index)
        *index = object_add_symbol(writer->job, writer->object,
                                   (Symbol){.name = name, .binding = STB_GLOBAL});
    return *index;
}

static uint32_t enter_section(Writer *writer, SectionKind kind, uint64_t alignment)
{
    uint32_t index = object_section(writer->job, writer->object, kind.name, kind.type, kind.flags);
    Section *section = section_at(writer, index);
    section->alignment = MAX(section->alignment, alignment);
    if (section->type == SHT_NOBITS) {
        section->zero_bytes = align_up(section->zero_bytes, alignment);
    } else if (kind.flags & SHF_EXECINSTR) {
        buffer_align(&section->data, 4);
        while (section->data.size % alignment)
            buffer_append(&section->data, &(uint32_t){S_NOP_WORD}, 4);
    } else {
        buffer_align(&section->data, alignment);
    }
    return index;
}

static void relocate(Writer *writer, uint32_t section, Relocation relocation)
{
    vec_push(&writer->job->arena, &writer->relocations, {section, relocation});
}

static void append_words(Buffer *out, IdVec words)
{
    buffer_append(out, words.data, words.count * sizeof *words.data);
}

static void write_descriptor(Writer *writer, const CompiledFunction *function, uint32_t entry)
{
    uint32_t section = enter_section(writer, RODATA_SECTION, DESCRIPTOR_ALIGNMENT);
    Buffer *data = &section_at(writer, section)->data;
    Symbol symbol = *symbol_at(writer, entry);
    Descriptor descriptor = complete_descriptor(writer->compiled, function, symbol.size);
    relocate(writer, section,
             (Relocation){data->size + DESCRIPTOR_ENTRY_OFFSET_AT, RELOCATION_REL64, entry,
                          DESCRIPTOR_ENTRY_OFFSET_AT});

    Buffer name = {.arena = &writer->job->arena};
    buffer_str(&name, symbol.name);
    buffer_text(&name, ".kd");
    object_add_symbol(writer->job, writer->object,
                      (Symbol){buffer_view(&name), section, data->size, DESCRIPTOR_BYTES,
                               symbol.binding, STT_OBJECT, symbol.visibility});
    descriptor_encode(function->code->target, &descriptor,
                      (uint8_t *)buffer_extend(data, DESCRIPTOR_BYTES));
    /* The descriptor's offset to the code must be fixed at link time. */
    if (symbol.visibility == STV_DEFAULT)
        symbol_at(writer, entry)->visibility = STV_PROTECTED;
}

static void write_listing(Writer *writer, const CompiledFunction *function, Str bytes)
{
    uint32_t number = function - writer->compiled->functions;
    Str listing =
        function->listing.size ? function->listing : list_code(function->code, number, bytes);
    buffer_str(&section_at(writer, enter_section(writer, LISTING_SECTION, 1))->data, listing);
}

static void write_function(Writer *writer, const CompiledFunction *function)
{
    const CompiledModule *compiled = writer->compiled;
    const IrGlobal *global = function->global;
    if (compiled->target->os != OS_AMDHSA && compiled->target->os != OS_AMDPAL) {
        uint32_t config = enter_section(writer, CONFIG_SECTION, 1);
        append_words(&section_at(writer, config)->data, config_words(compiled, function));
    }
    uint32_t section = enter_section(writer, section_of(global), alignment_of(compiled, global));
    Buffer *data = &section_at(writer, section)->data;
    size_t start = data->size;
    IdVec header = kernel_header_words(compiled, function);
    FixupVec fixups = {0};
    append_words(data, header);
    if (writer->lines)
        lines_begin_function(writer->lines, function, section, start);
    vec_each (fixup, &function->fixups)
        vec_push(&writer->job->arena, &fixups, {fixup->offset + data->size, fixup->reference});
    buffer_str(data, function->bytes);
    encode_code(function->code, data, &fixups, writer->lines);

    uint32_t index = global_symbol(writer, global);
    Symbol *symbol = symbol_at(writer, index);
    symbol->section = section;
    symbol->value = start;
    symbol->size = data->size - start;
    symbol->type = header.count ? STT_AMDGPU_HSA_KERNEL : STT_FUNC;
    if (writer->lines)
        lines_end_function(writer->lines, data->size);
    vec_each (fixup, &fixups)
        relocate(writer, section,
                 (Relocation){fixup->offset, fixup->reference.type,
                              named_symbol(writer, fixup->reference.symbol),
                              fixup->reference.addend});
    if (target_has(function->target, FEATURE_DUMP_CODE))
        write_listing(writer, function,
                      str_skip(buffer_view(data), start + header.count * sizeof *header.data));
    NeedSymbols needs = need_symbols_of(compiled, function);
    vec_each (need, &needs)
        object_add_symbol(writer->job, writer->object, *need);
    if (has_descriptor(compiled, function))
        write_descriptor(writer, function, index);
}

static void write_padding(Writer *writer)
{
    CodePadding padding = code_padding(writer->compiled->target);
    if (!padding.alignment)
        return;
    Section *text = section_at(writer, enter_section(writer, TEXT_SECTION, 4));
    text->alignment = MAX(text->alignment, padding.alignment);
    size_t size =
        align_up(text->data.size, padding.alignment) - text->data.size + 4 * padding.count;
    char *bytes = buffer_extend(&text->data, size);
    for (size_t at = 0; at < size; at += 4)
        memcpy(bytes + at, &padding.word, 4);
}

static void write_variable(Writer *writer, const IrGlobal *global)
{
    uint64_t size = variable_size(writer->compiled, global);
    uint32_t alignment = alignment_of(writer->compiled, global);
    Symbol *symbol = symbol_at(writer, global_symbol(writer, global));
    symbol->type = STT_OBJECT;
    symbol->size = size;
    if (global->linkage == LINKAGE_COMMON) {
        symbol->section = SHN_COMMON;
        symbol->value = alignment;
        return;
    }
    uint32_t index = symbol->section = enter_section(writer, section_of(global), alignment);
    Section *section = section_at(writer, index);
    uint64_t start = symbol->value = section_size(section);
    if (section->type == SHT_NOBITS)
        section->zero_bytes += size;
    else if (global->bytes)
        buffer_append(&section->data, global->bytes, size);
    else if (size)
        memset(buffer_extend(&section->data, size), 0, size);
    vec_each (pointer, &global->pointers) {
        if (ir_is_distance(global, pointer))
            vec_push(&writer->job->arena, &writer->distances, {global, pointer++});
        else
            relocate(writer, index,
                     (Relocation){start + pointer->offset,
                                  pointer->size == 8 ? RELOCATION_ABS64 : RELOCATION_ABS32,
                                  global_symbol(writer, pointer->target), pointer->addend});
    }
}

/* check_initialisers() has seen to it that one of the two ways works. */
static void write_distance(Writer *writer, Distance distance)
{
    const IrPointerInit *pointer = distance.pointer;
    uint32_t target = global_symbol(writer, pointer->target);
    Symbol to = *symbol_at(writer, target);
    Symbol from = *symbol_at(writer, global_symbol(writer, pointer[1].target));
    Symbol holder = *symbol_at(writer, global_symbol(writer, distance.holder));
    uint64_t place = holder.value + pointer->offset, addend = pointer->addend - from.value;
    if (to.section == from.section)
        memcpy(section_at(writer, holder.section)->data.data + place,
               &(uint64_t){to.value + addend}, pointer->size);
    else
        relocate(writer, holder.section,
                 (Relocation){place, pointer->size == 8 ? RELOCATION_REL64 : RELOCATION_REL32,
                              target, (int64_t)(addend + place)});
}

static void write_alias(Writer *writer, const IrGlobal *alias)
{
    const IrPointerInit *pointer = &alias->pointers.data[0];
    Symbol target = *symbol_at(writer, global_symbol(writer, pointer->target));
    Symbol *symbol = symbol_at(writer, global_symbol(writer, alias));
    symbol->section = target.section;
    symbol->value = target.value + pointer->addend;
    symbol->size = target.size;
    symbol->type = target.type;
}

/* As an assembler does, names a local symbol by its section, unless it needs a GOT entry. */
static void write_relocations(Writer *writer)
{
    Arena *arena = &writer->job->arena;
    uint32_t *section_symbols = arena_array(arena, uint32_t, writer->object->sections.count);
    vec_each (pending, &writer->relocations) {
        Relocation relocation = pending->relocation;
        Symbol symbol = *symbol_at(writer, relocation.symbol);
        bool uses_got = relocation_uses_got(relocation.type);
        if (symbol.binding == STB_LOCAL && symbol_is_in_section(&symbol) && !uses_got) {
            uint32_t *index = &section_symbols[symbol.section];
            if (!*index)
                *index =
                    object_add_symbol(writer->job, writer->object,
                                      (Symbol){.section = symbol.section, .type = STT_SECTION});
            relocation.symbol = *index;
            relocation.addend += (int64_t)symbol.value;
        }
        vec_push(arena, &section_at(writer, pending->section)->relocations, relocation);
    }
}

/* Module assembly may define and use any symbol or section, so it takes the way through text. */
static Object *assemble_text(const CompiledModule *compiled)
{
    static const char triples[][24] = {[OS_NONE] = "amdgcn",
                                       [OS_AMDHSA] = "amdgcn-amd-amdhsa",
                                       [OS_AMDPAL] = "amdgcn-amd-amdpal",
                                       [OS_MESA3D] = "amdgcn-mesa-mesa3d"};
    Arena *arena = &compiled->job->arena;
    const Target *target = compiled->target;
    Source *source = arena_new(&compiled->job->messages, Source);
    source->name = STR("<module asm>");
    source->text = str_copy(&compiled->job->messages, output_assembly(compiled));
    Buffer cpu = {.arena = arena};
    target_print_id(target, &cpu);
    AsmOptions options = {.triple = str_from(triples[target->os]),
                          .cpu = buffer_view(&cpu),
                          .attributes = str_format(arena, "+wavefrontsize%u", target->wave_size),
                          .code_object_version = compiled->code_object_version};
    return asm_assemble(compiled->job, source, &options, NULL);
}

/* Zeros and padding take no room in the input, but do in the file. */
static void check_size(const CompiledModule *compiled)
{
    enum { MOST_BYTES = 256 << 20 };
    uint64_t total = 0;
    vec_each (each, &compiled->module->globals) {
        const IrGlobal *global = *each;
        bool is_data = global->kind == GLOBAL_VARIABLE && is_emitted_data(global);
        if (is_data && global->linkage != LINKAGE_COMMON && section_of(global).type != SHT_NOBITS)
            total += variable_size(compiled, global);
        total += is_data || global->body ? global->alignment : 0;
        if (total > MOST_BYTES)
            fail(compiled->job, global->location,
                 "variables and padding pass the limit of %d MiB here", MOST_BYTES >> 20);
    }
}

Object *output_object(const CompiledModule *compiled)
{
    Job *job = compiled->job;
    const IrModule *module = compiled->module;
    if (module->assembly.size || pal_lists_registers(compiled))
        return assemble_text(compiled);
    check_size(compiled);
    Writer writer = {.compiled = compiled,
                     .job = job,
                     .object = object_create(job, compiled->target, compiled->code_object_version),
                     .symbol_of_global = arena_array(&job->arena, uint32_t, module->globals.count),
                     .lines = lines_start(compiled)};
    enter_section(&writer, TEXT_SECTION, 4);
    for (uint32_t i = 0; i < compiled->function_count; i++)
        write_function(&writer, &compiled->functions[i]);
    write_padding(&writer);
    vec_each (global, &module->globals) {
        if (is_emitted_data(*global) && (*global)->kind == GLOBAL_VARIABLE)
            write_variable(&writer, *global);
    }
    vec_each (global, &module->globals) {
        if (is_emitted_data(*global) && (*global)->kind == GLOBAL_ALIAS)
            write_alias(&writer, *global);
    }
    for (uint32_t i = 0; i < compiled->lds_symbol_count; i++)
        *symbol_at(&writer, global_symbol(&writer, compiled->lds_symbols[i])) =
            lds_symbol_of(compiled, compiled->lds_symbols[i]);
    vec_each (distance, &writer.distances)
        write_distance(&writer, *distance);
    write_relocations(&writer);
    if (writer.lines)
        lines_write_sections(writer.lines, writer.object, writer.symbol_of_global);
    if (compiled->target->os == OS_AMDHSA)
        writer.object->metadata = hsa_metadata(compiled);
    else if (compiled->target->os == OS_AMDPAL)
        writer.object->metadata = pal_metadata(compiled);
    return writer.object;
}
