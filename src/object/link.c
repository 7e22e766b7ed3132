/* The second half of linking: gives a merged object addresses, a GOT and dynamic tables, and
 * applies its relocations.
 *
 * There are three segments: read-only, executable and writable.  A global symbol of default
 * visibility may be replaced when the object is loaded, so pointers to it are left to the loader.
 */
#include "object/elf_file.h"

enum { PAGE_BYTES = 4096, GOT_ENTRY_BYTES = 8 };

typedef enum { SEGMENT_READ, SEGMENT_CODE, SEGMENT_WRITE, SEGMENT_NONE } Segment;

/* The loaded ones, PT_PHDR, PT_DYNAMIC and PT_NOTE. */
enum { MOST_PROGRAM_HEADERS = SEGMENT_NONE + 3, DYNAMIC_ENTRIES = 9 };

typedef struct {
    Job *job;
    Object *object;
    ElfFile file;
    uint32_t *file_sections;   /* for each section, its index in the file */
    uint32_t *got_offsets;     /* for each symbol, one more than its offset in the GOT, or 0 */
    uint32_t *dynamic_indices; /* for each symbol */
    uint32_t got;
    ElfSymbols dynamic_symbols;
    VEC(Elf64_Rela) dynamic_relocations;
    Elf64_Dyn dynamic[DYNAMIC_ENTRIES];
    uint32_t note_index, dynsym_index, hash_index, rela_index, dynamic_index; /* in the file */
} Linker;

static bool is_exported(const Symbol *symbol)
{
    return symbol->binding != STB_LOCAL &&
           (symbol->visibility == STV_DEFAULT || symbol->visibility == STV_PROTECTED);
}

static bool is_replaceable(const Symbol *symbol)
{
    return symbol->binding != STB_LOCAL && symbol->visibility == STV_DEFAULT;
}

static bool is_left_to_loader(const Linker *linker, const Section *section,
                              const Relocation *relocation)
{
    const Symbol *symbol = &linker->object->symbols.data[relocation->symbol];
    return section->flags & SHF_ALLOC && relocation->type == RELOCATION_ABS64 &&
           (is_replaceable(symbol) || symbol_is_in_section(symbol));
}

/* The GOT is an ordinary section, with a pointer relocation for each entry. */
static void build_got(Linker *linker)
{
    Arena *arena = &linker->job->arena;
    Object *object = linker->object;
    Section got = {.data = {.arena = arena}};
    vec_each (section, &object->sections) {
        vec_each (relocation, &section->relocations) {
            uint32_t *offset = &linker->got_offsets[relocation->symbol];
            if (!relocation_uses_got(relocation->type) || *offset)
                continue;
            *offset = got.data.size + 1;
            vec_push(arena, &got.relocations,
                     {got.data.size, RELOCATION_ABS64, relocation->symbol, 0});
            buffer_append(&got.data, &(uint64_t){0}, GOT_ENTRY_BYTES);
        }
    }
    if (!got.data.size)
        return;
    linker->got =
        object_add_section(linker->job, object, STR(".got"), SHT_PROGBITS, SHF_ALLOC | SHF_WRITE);
    Section *section = &object->sections.data[linker->got];
    section->alignment = GOT_ENTRY_BYTES;
    section->data = got.data;
    section->relocations = got.relocations;
}

static uint32_t elf_hash(Str name)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < name.size; i++) {
        hash = (hash << 4) + (uint8_t)name.data[i];
        hash = (hash ^ (hash >> 24 & 0xf0)) & 0x0fffffff;
    }
    return hash;
}

static void add_hash_table(Linker *linker)
{
    uint32_t count = linker->dynamic_symbols.entries.count;
    uint32_t *words = arena_array(&linker->job->arena, uint32_t, 2 + 2 * count);
    uint32_t *buckets = words + 2, *chains = buckets + count;
    words[0] = words[1] = count;
    for (uint32_t i = 1; i < linker->object->symbols.count; i++) {
        uint32_t index = linker->dynamic_indices[i];
        if (!index)
            continue;
        uint32_t *bucket = &buckets[elf_hash(linker->object->symbols.data[i].name) % count];
        chains[index] = *bucket;
        *bucket = index;
    }
    Elf64_Shdr header = {
        .sh_type = SHT_HASH,
        .sh_flags = SHF_ALLOC,
        .sh_size = (2 + 2 * count) * sizeof *words,
        .sh_link = linker->dynsym_index,
        .sh_addralign = 4,
        .sh_entsize = 4,
    };
    linker->hash_index = elf_add(&linker->file, STR(".hash"), header, words);
}

/* Sections and values are filled in once there are addresses. */
static void add_dynamic_symbols(Linker *linker)
{
    const Object *object = linker->object;
    linker->dynamic_symbols = elf_start_symbols(linker->job, object->symbols.count);
    for (uint32_t i = 1; i < object->symbols.count; i++)
        if (is_exported(&object->symbols.data[i]))
            linker->dynamic_indices[i] =
                elf_add_symbol(&linker->dynamic_symbols, &object->symbols.data[i], 0, 0);
    linker->dynsym_index =
        elf_add_symbol_table(&linker->file, &linker->dynamic_symbols, SHT_DYNSYM);
    add_hash_table(linker);
}

static void reserve_dynamic_relocations(Linker *linker)
{
    uint32_t count = 0;
    vec_each (section, &linker->object->sections)
        vec_each (relocation, &section->relocations)
            count += is_left_to_loader(linker, section, relocation);
    if (!count)
        return;
    vec_reserve(&linker->job->arena, &linker->dynamic_relocations, count);
    Elf64_Shdr header = {
        .sh_type = SHT_RELA,
        .sh_flags = SHF_ALLOC,
        .sh_size = count * sizeof(Elf64_Rela),
        .sh_link = linker->dynsym_index,
        .sh_addralign = 8,
        .sh_entsize = sizeof(Elf64_Rela),
    };
    linker->rela_index =
        elf_add(&linker->file, STR(".rela.dyn"), header, linker->dynamic_relocations.data);
}

static void reserve_dynamic_section(Linker *linker)
{
    Elf64_Shdr header = {
        .sh_type = SHT_DYNAMIC,
        .sh_flags = SHF_ALLOC | SHF_WRITE,
        .sh_size = sizeof linker->dynamic,
        .sh_link = linker->dynsym_index + 1,
        .sh_addralign = 8,
        .sh_entsize = sizeof(Elf64_Dyn),
    };
    linker->dynamic_index = elf_add(&linker->file, STR(".dynamic"), header, linker->dynamic);
}

static Segment segment_of(uint32_t type, uint64_t flags)
{
    if (!(flags & SHF_ALLOC))
        return SEGMENT_NONE;
    if (flags & SHF_WRITE || type == SHT_NOBITS)
        return SEGMENT_WRITE;
    return flags & SHF_EXECINSTR ? SEGMENT_CODE : SEGMENT_READ;
}

/* Sections that take no room in the file must end their segment. */
static void add_sections(Linker *linker, Segment segment)
{
    for (int wants_zeros = 0; wants_zeros <= 1; wants_zeros++) {
        for (uint32_t i = 1; i < linker->object->sections.count; i++) {
            const Section *section = &linker->object->sections.data[i];
            if (segment_of(section->type, section->flags) == segment &&
                (section->type == SHT_NOBITS) == wants_zeros)
                linker->file_sections[i] = elf_add_section(&linker->file, section);
        }
    }
}

static Elf64_Shdr *header_at(const Linker *linker, uint32_t index)
{
    return &linker->file.sections.data[index].header;
}

/* Within a segment, offsets and addresses keep one distance, a multiple of the page size. */
static void lay_out_segment(Linker *linker, Segment segment, uint64_t *address)
{
    static const uint8_t permissions[] = {PF_R, PF_R | PF_X, PF_R | PF_W};
    ElfFile *file = &linker->file;
    Elf64_Phdr load = {.p_type = PT_LOAD, .p_flags = permissions[segment], .p_align = PAGE_BYTES};
    bool is_started = segment == SEGMENT_READ; /* with the file's headers */
    vec_each (section, &file->sections) {
        Elf64_Shdr *header = &section->header;
        if (segment_of(header->sh_type, header->sh_flags) != segment)
            continue;
        if (!is_started) {
            *address = align_up(*address, PAGE_BYTES) + file->end % PAGE_BYTES;
            load.p_vaddr = load.p_paddr = align_up(*address, header->sh_addralign);
            load.p_offset = file->end + (load.p_vaddr - *address) % PAGE_BYTES;
            is_started = true;
        }
        load.p_flags |= header->sh_flags & SHF_EXECINSTR ? PF_X : 0;
        header->sh_addr = align_up(*address, header->sh_addralign);
        header->sh_offset = file->end;
        *address = header->sh_addr + header->sh_size;
        load.p_memsz = *address - load.p_vaddr;
        if (header->sh_type != SHT_NOBITS) {
            header->sh_offset = load.p_offset + (header->sh_addr - load.p_vaddr);
            load.p_filesz = load.p_memsz;
            file->end = header->sh_offset + header->sh_size;
        }
    }
    if (is_started)
        vec_push(&linker->job->arena, &file->segments, load);
}

static void add_segment_for(Linker *linker, uint32_t type, uint32_t flags, const Elf64_Shdr *part)
{
    vec_push(&linker->job->arena, &linker->file.segments,
             {type, flags, part->sh_offset, part->sh_addr, part->sh_addr, part->sh_size,
              part->sh_size, part->sh_addralign});
}

static void lay_out(Linker *linker)
{
    Elf64_Shdr headers = {
        .sh_offset = sizeof(Elf64_Ehdr), .sh_addr = sizeof(Elf64_Ehdr), .sh_addralign = 8};
    add_segment_for(linker, PT_PHDR, PF_R, &headers);
    uint64_t address = linker->file.end;
    for (Segment segment = 0; segment < SEGMENT_NONE; segment++)
        lay_out_segment(linker, segment, &address);
    add_segment_for(linker, PT_DYNAMIC, PF_R | PF_W, header_at(linker, linker->dynamic_index));
    if (header_at(linker, linker->note_index)->sh_flags & SHF_ALLOC)
        add_segment_for(linker, PT_NOTE, PF_R, header_at(linker, linker->note_index));
    Elf64_Phdr *first = linker->file.segments.data;
    first->p_filesz = first->p_memsz = linker->file.segments.count * sizeof(Elf64_Phdr);

    for (uint32_t i = 1; i < linker->object->sections.count; i++)
        linker->object->sections.data[i].address =
            header_at(linker, linker->file_sections[i])->sh_addr;
}

static uint64_t address_of(const Linker *linker, const Symbol *symbol)
{
    if (!symbol_is_in_section(symbol))
        return symbol->section == SHN_ABS ? symbol->value : 0;
    return linker->object->sections.data[symbol->section].address + symbol->value;
}

static _Noreturn void refuse_relocation(const Linker *linker, const Section *section,
                                        const Relocation *relocation, const char *reason)
{
    const Symbol *symbol = &linker->object->symbols.data[relocation->symbol];
    bool is_nameless = !symbol->name.size && symbol_is_in_section(symbol);
    Str name = is_nameless ? linker->object->sections.data[symbol->section].name : symbol->name;
    fail(linker->job, (Location){linker->object->source, NO_OFFSET},
         "the %s at %.*s+%#llx cannot refer to '%.*s': %s", relocation_name(relocation->type),
         STR_ARGS(section->name), (unsigned long long)relocation->offset, STR_ARGS(name), reason);
}

/* What a relocation refers to, as an address or a distance, before it is cut to size. */
static int64_t relocation_value(const Linker *linker, const Section *section,
                                const Relocation *relocation)
{
    const Symbol *symbol = &linker->object->symbols.data[relocation->symbol];
    uint64_t value = address_of(linker, symbol);
    if (relocation_uses_got(relocation->type)) {
        value = linker->object->sections.data[linker->got].address +
                linker->got_offsets[relocation->symbol] - 1;
    } else if (section->flags & SHF_ALLOC) {
        if (symbol->section == SHN_UNDEF && symbol->binding == STB_GLOBAL)
            refuse_relocation(linker, section, relocation,
                              "it is undefined, so it can only be reached through @gotpcrel32");
        if (relocation_is_absolute(relocation->type) && symbol_is_in_section(symbol))
            refuse_relocation(linker, section, relocation,
                              "its address is not known until loading; use @rel32");
    }
    value += relocation->addend;
    if (!relocation_is_absolute(relocation->type))
        value -= section->address + relocation->offset;
    return (int64_t)value;
}

static void apply_relocation(Linker *linker, Section *section, const Relocation *relocation)
{
    if (relocation->type == RELOCATION_NONE)
        return;
    if (is_left_to_loader(linker, section, relocation)) {
        const Symbol *symbol = &linker->object->symbols.data[relocation->symbol];
        Elf64_Rela entry = {section->address + relocation->offset, RELOCATION_RELATIVE64,
                            (int64_t)(address_of(linker, symbol) + relocation->addend)};
        if (is_replaceable(symbol)) {
            entry.r_info =
                ELF64_R_INFO(linker->dynamic_indices[relocation->symbol], RELOCATION_ABS64);
            entry.r_addend = relocation->addend;
        }
        vec_push(&linker->job->arena, &linker->dynamic_relocations, entry);
        return;
    }

    int64_t value = relocation_value(linker, section, relocation);
    switch (relocation->type) {
    case RELOCATION_ABS32_HI:
    case RELOCATION_REL32_HI:
    case RELOCATION_GOTPCREL32_HI:
        value >>= 32;
        break;
    case RELOCATION_REL16:
        value = value / 4 - 1;
        if (!fits_signed(value, 16))
            refuse_relocation(linker, section, relocation, "the branch is out of range");
        break;
    case RELOCATION_RELATIVE64:
        refuse_relocation(linker, section, relocation, "that type is only for a loader");
    default:
        break;
    }
    memcpy(section->data.data + relocation->offset, &value, relocation_size(relocation->type));
}

static void fill_dynamic_section(Linker *linker)
{
    const Elf64_Shdr *names = header_at(linker, linker->dynsym_index + 1);
    const Elf64_Shdr *relocations = header_at(linker, linker->rela_index);
    const Elf64_Dyn entries[DYNAMIC_ENTRIES] = {
        {DT_SYMTAB, {header_at(linker, linker->dynsym_index)->sh_addr}},
        {DT_SYMENT, {sizeof(Elf64_Sym)}},
        {DT_STRTAB, {names->sh_addr}},
        {DT_STRSZ, {names->sh_size}},
        {DT_HASH, {header_at(linker, linker->hash_index)->sh_addr}},
        {DT_RELA, {relocations->sh_addr}},
        {DT_RELASZ, {relocations->sh_size}},
        {DT_RELAENT, {sizeof(Elf64_Rela)}},
    };
    for (size_t i = 0; i < DYNAMIC_ENTRIES && (entries[i].d_tag != DT_RELA || linker->rela_index);
         i++)
        linker->dynamic[i] = entries[i];
}

/* Hidden symbols become local. */
static void add_symbol_table(Linker *linker)
{
    const Object *object = linker->object;
    ElfSymbols table = elf_start_symbols(linker->job, object->symbols.count);
    for (int wants_exported = 0; wants_exported <= 1; wants_exported++) {
        for (uint32_t i = 1; i < object->symbols.count; i++) {
            Symbol symbol = object->symbols.data[i];
            if (is_exported(&symbol) != wants_exported || symbol.type == STT_SECTION)
                continue;
            symbol.binding = wants_exported ? symbol.binding : STB_LOCAL;
            uint32_t section = symbol_is_in_section(&symbol) ? linker->file_sections[symbol.section]
                                                             : symbol.section;
            elf_add_symbol(&table, &symbol, section, address_of(linker, &symbol));
            if (wants_exported) {
                Elf64_Sym *entry =
                    &linker->dynamic_symbols.entries.data[linker->dynamic_indices[i]];
                entry->st_shndx = section;
                entry->st_value = address_of(linker, &symbol);
            }
        }
    }
    elf_add_symbol_table(&linker->file, &table, SHT_SYMTAB);
}

static Str link_merged(Job *job, Object *object)
{
    Linker linker = {
        .job = job,
        .object = object,
        .file = elf_start(job, MOST_PROGRAM_HEADERS),
        .file_sections = arena_array(&job->arena, uint32_t, object->sections.count + 1),
        .got_offsets = arena_array(&job->arena, uint32_t, object->symbols.count),
        .dynamic_indices = arena_array(&job->arena, uint32_t, object->symbols.count),
    };
    build_got(&linker);
    linker.note_index = elf_add_metadata(&linker.file, object);
    add_dynamic_symbols(&linker);
    reserve_dynamic_relocations(&linker);
    for (Segment segment = 0; segment <= SEGMENT_NONE; segment++) {
        if (segment == SEGMENT_WRITE)
            reserve_dynamic_section(&linker);
        add_sections(&linker, segment);
    }
    lay_out(&linker);

    vec_each (section, &object->sections)
        vec_each (relocation, &section->relocations)
            apply_relocation(&linker, section, relocation);
    fill_dynamic_section(&linker);
    add_symbol_table(&linker);
    Buffer bytes = elf_finish(&linker.file, object, ET_DYN);
    return buffer_view(&bytes);
}

Str object_link(Job *job, const Object *const *objects, size_t count)
{
    return link_merged(job, object_merge(job, objects, count, true));
}

Str object_link_completely(Job *job, const Object *const *objects, size_t count)
{
    return link_merged(job, object_merge(job, objects, count, false));
}
