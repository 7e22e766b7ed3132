/* Lays out sections, symbol tables and headers as the bytes of an ELF file. */
#include "object/elf_file.h"

enum { LARGEST_FILE_ALIGNMENT = 4096, MOST_PADDING_BYTES = 256 << 20 };

ElfFile elf_start(Job *job, unsigned segment_count)
{
    ElfFile file = {.job = job, .end = sizeof(Elf64_Ehdr) + segment_count * sizeof(Elf64_Phdr)};
    vec_reserve(&job->arena, &file.sections, 16);
    elf_add(&file, STR(""), (Elf64_Shdr){0}, NULL);
    return file;
}

uint32_t elf_add(ElfFile *file, Str name, Elf64_Shdr header, const void *data)
{
    vec_push(&file->job->arena, &file->sections, {header, name, data});
    return file->sections.count - 1;
}

uint32_t elf_add_section(ElfFile *file, const Section *section)
{
    Elf64_Shdr header = {
        .sh_type = section->type,
        .sh_flags = section->flags & ~(uint64_t)(SHF_GROUP | SHF_LINK_ORDER),
        .sh_size = section_size(section),
        .sh_addralign = MAX(section->alignment, 1),
        .sh_entsize = section->entry_size,
    };
    return elf_add(file, section->name, header, section->data.data);
}

/* Puts a section at the end of the file. */
static void elf_place(ElfFile *file, uint32_t index)
{
    Elf64_Shdr *header = &file->sections.data[index].header;
    header->sh_offset = align_up(file->end, MIN(header->sh_addralign, LARGEST_FILE_ALIGNMENT));
    if (header->sh_type != SHT_NOBITS)
        file->end = header->sh_offset + header->sh_size;
}

void elf_limit_padding(Job *job, uint64_t bytes)
{
    if (bytes > MOST_PADDING_BYTES)
        fail(job, NOWHERE, "the zeros between sections would exceed the limit of %d MiB",
             MOST_PADDING_BYTES >> 20);
}

static uint32_t note_section(ElfFile *file)
{
    for (uint32_t i = 1; i < file->sections.count; i++)
        if (file->sections.data[i].header.sh_type == SHT_NOTE &&
            str_is(file->sections.data[i].name, ".note"))
            return i;
    return elf_add(file, STR(".note"), (Elf64_Shdr){.sh_type = SHT_NOTE}, NULL);
}

uint32_t elf_add_metadata(ElfFile *file, const Object *object)
{
    if (!object->metadata)
        return 0;
    uint32_t index = note_section(file);
    ElfSection *section = &file->sections.data[index];
    Buffer notes = {.arena = &file->job->arena};
    buffer_append(&notes, section->data, section->header.sh_size);
    buffer_align(&notes, 4);
    size_t header = notes.size;
    note_append(&notes, "AMDGPU", NT_AMDGPU_METADATA, STR(""));
    size_t start = notes.size;
    tree_write_msgpack(file->job, object->metadata, &notes);
    ((Elf64_Nhdr *)(notes.data + header))->n_descsz = notes.size - start;
    buffer_align(&notes, 4);

    section->data = notes.data;
    section->header.sh_size = notes.size;
    section->header.sh_addralign = 4;
    section->header.sh_flags |= object->target.os == OS_AMDHSA ? SHF_ALLOC : 0;
    return index;
}

ElfSymbols elf_start_symbols(Job *job, uint32_t capacity)
{
    ElfSymbols table = {.names = {.arena = &job->arena}, .local_count = 1};
    vec_reserve(&job->arena, &table.entries, capacity);
    vec_push(&job->arena, &table.entries, {0});
    buffer_char(&table.names, '\0');
    return table;
}

uint32_t elf_add_symbol(ElfSymbols *table, const Symbol *symbol, uint32_t section, uint64_t value)
{
    Elf64_Sym entry = {
        .st_info = ELF64_ST_INFO(symbol->binding, symbol->type),
        .st_other = symbol->visibility,
        .st_shndx = section,
        .st_value = value,
        .st_size = symbol->size,
    };
    if (symbol->name.size && symbol->type != STT_SECTION) {
        entry.st_name = table->names.size;
        buffer_str(&table->names, symbol->name);
        buffer_char(&table->names, '\0');
    }
    table->local_count += symbol->binding == STB_LOCAL;
    vec_push(table->names.arena, &table->entries, entry);
    return table->entries.count - 1;
}

uint32_t elf_add_symbol_table(ElfFile *file, const ElfSymbols *table, uint32_t type)
{
    bool is_dynamic = type == SHT_DYNSYM;
    Elf64_Shdr symbols = {
        .sh_type = type,
        .sh_flags = is_dynamic ? SHF_ALLOC : 0,
        .sh_size = table->entries.count * sizeof(Elf64_Sym),
        .sh_link = file->sections.count + 1,
        .sh_info = table->local_count,
        .sh_addralign = 8,
        .sh_entsize = sizeof(Elf64_Sym),
    };
    Elf64_Shdr names = {
        .sh_type = SHT_STRTAB,
        .sh_flags = symbols.sh_flags,
        .sh_size = table->names.size,
        .sh_addralign = 1,
    };
    uint32_t index =
        elf_add(file, is_dynamic ? STR(".dynsym") : STR(".symtab"), symbols, table->entries.data);
    elf_add(file, is_dynamic ? STR(".dynstr") : STR(".strtab"), names, table->names.data);
    return index;
}

static void add_section_names(ElfFile *file)
{
    Buffer names = {.arena = &file->job->arena};
    elf_add(file, STR(".shstrtab"), (Elf64_Shdr){.sh_type = SHT_STRTAB, .sh_addralign = 1}, NULL);
    vec_each (section, &file->sections) {
        section->header.sh_name = names.size;
        buffer_str(&names, section->name);
        buffer_char(&names, '\0');
    }
    vec_last(&file->sections).header.sh_size = names.size;
    vec_last(&file->sections).data = names.data;
}

static uint32_t header_flags(const Object *object)
{
    const Target *target = &object->target;
    if (target->os == OS_AMDHSA && object->code_object_version >= 4)
        return target->elf_machine | target->xnack << FLAGS_XNACK_SHIFT |
               target->sramecc << FLAGS_SRAMECC_SHIFT |
               (uint32_t)target->generic_version << FLAGS_GENERIC_VERSION_SHIFT;
    bool has_xnack = setting_may_be_on(target->xnack);
    bool has_sramecc = setting_may_be_on(target->sramecc);
    return target->elf_machine | (has_xnack ? FLAGS_OLD_XNACK : 0) |
           (has_sramecc ? FLAGS_OLD_SRAMECC : 0);
}

static Elf64_Ehdr file_header(const ElfFile *file, const Object *object, unsigned type)
{
    TargetOs os = object->target.os;
    return (Elf64_Ehdr){
        .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT,
                    os == OS_NONE ? ELFOSABI_NONE : OS_ABI_BEFORE_HSA + os,
                    os == OS_AMDHSA ? object->code_object_version - ABI_VERSION_BIAS : 0},
        .e_type = type,
        .e_machine = EM_AMDGPU,
        .e_version = EV_CURRENT,
        .e_phoff = file->segments.count ? sizeof(Elf64_Ehdr) : 0,
        .e_shoff = align_up(file->end, 8),
        .e_flags = header_flags(object),
        .e_ehsize = sizeof(Elf64_Ehdr),
        .e_phentsize = file->segments.count ? sizeof(Elf64_Phdr) : 0,
        .e_phnum = file->segments.count,
        .e_shentsize = sizeof(Elf64_Shdr),
        .e_shnum = file->sections.count,
        .e_shstrndx = file->sections.count - 1,
    };
}

Buffer elf_finish(ElfFile *file, const Object *object, unsigned type)
{
    add_section_names(file);
    for (uint32_t i = 1; i < file->sections.count; i++)
        if (!file->sections.data[i].header.sh_offset)
            elf_place(file, i);

    Elf64_Ehdr header = file_header(file, object, type);
    size_t size = header.e_shoff + header.e_shnum * sizeof(Elf64_Shdr);
    uint64_t padding = header.e_shoff;
    vec_each (section, &file->sections)
        padding -= section->header.sh_type == SHT_NOBITS ? 0 : section->header.sh_size;
    elf_limit_padding(file->job, padding);
    char *bytes = arena_alloc(&file->job->arena, size + 1);
    memcpy(bytes, &header, sizeof header);
    if (header.e_phnum)
        memcpy(bytes + header.e_phoff, file->segments.data, header.e_phnum * sizeof(Elf64_Phdr));
    Elf64_Shdr *headers = (Elf64_Shdr *)(bytes + header.e_shoff);
    vec_each (section, &file->sections) {
        *headers++ = section->header;
        if (section->data && section->header.sh_type != SHT_NOBITS)
            memcpy(bytes + section->header.sh_offset, section->data, section->header.sh_size);
    }
    return (Buffer){&file->job->arena, bytes, size, size};
}
