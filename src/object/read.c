/* Reads an ELF file into an Object, trusting none of its offsets, sizes and indices. */
#include "object/elf_file.h"

typedef struct {
    Job *job;
    Location location;
    Str bytes;
    Object *object;
    Elf64_Shdr *headers;
    uint32_t header_count;
    uint32_t *section_indices; /* in the object, for each header; 0 if it is no section there */
    uint32_t **symbol_indices; /* in the object, for each entry of each symbol table */
} Reader;

static Str bytes_at(const Reader *reader, uint64_t offset, uint64_t size, const char *what)
{
    if (offset > reader->bytes.size || size > reader->bytes.size - offset)
        fail(reader->job, reader->location,
             "the file is truncated: it has %zu bytes, and its %s would end past them",
             reader->bytes.size, what);
    return (Str){reader->bytes.data + offset, size};
}

static _Noreturn void corrupt(const Reader *reader, const char *fault)
{
    fail(reader->job, reader->location, "the file is corrupt: %s", fault);
}

static Str section_bytes(const Reader *reader, uint32_t index)
{
    if (index >= reader->header_count)
        corrupt(reader, "a section index is out of range");
    const Elf64_Shdr *header = &reader->headers[index];
    if (header->sh_type == SHT_NOBITS)
        return STR("");
    return bytes_at(reader, header->sh_offset, header->sh_size, "section contents");
}

static Str string_at(const Reader *reader, uint32_t table, uint32_t offset)
{
    Str strings = section_bytes(reader, table);
    if (offset >= strings.size || strings.data[strings.size - 1])
        corrupt(reader, "a name lies outside its string section");
    return str_from(strings.data + offset);
}

static Elf64_Ehdr read_file_header(const Reader *reader)
{
    Elf64_Ehdr header;
    if (!str_starts_with(reader->bytes, STR(ELFMAG)))
        fail(reader->job, reader->location, "not a code object: there is no ELF header");
    memcpy(&header, bytes_at(reader, 0, sizeof header, "header").data, sizeof header);
    if (header.e_machine != EM_AMDGPU || header.e_ident[EI_CLASS] != ELFCLASS64)
        fail(reader->job, reader->location,
             "not a code object: the ELF header names machine %u, and 64-bit AMDGPU is %u",
             header.e_machine, EM_AMDGPU);
    if (header.e_type != ET_REL && header.e_type != ET_DYN)
        corrupt(reader, "its header calls it neither relocatable nor loadable");
    if (!header.e_shnum || header.e_shentsize != sizeof(Elf64_Shdr))
        corrupt(reader, "it has no section headers");
    return header;
}

static TargetSetting old_setting(TargetSetting by_default, bool is_set)
{
    return by_default == SETTING_UNSUPPORTED || is_set ? by_default : SETTING_OFF;
}

static Target read_target(const Reader *reader, const Elf64_Ehdr *header, Str attributes)
{
    static const char triples[][20] = {"amdgcn--", "amdgcn-amd-amdhsa", "amdgcn-amd-amdpal",
                                       "amdgcn-mesa-mesa3d"};
    unsigned os = header->e_ident[EI_OSABI] - OS_ABI_BEFORE_HSA, flags = header->e_flags;
    os = os < COUNT_OF(triples) ? os : OS_NONE;
    Target processor;
    if (!target_from_elf_machine(flags & 0xff, &processor))
        fail(reader->job, reader->location,
             "the header names processor %#x, which is not one from GFX6 to GFX12", flags & 0xff);
    Target target = target_parse(reader->job, reader->location, str_from(triples[os]),
                                 str_from(processor.name), attributes);
    if (os == OS_AMDHSA && header->e_ident[EI_ABIVERSION] + ABI_VERSION_BIAS >= 4) {
        target.xnack = flags >> FLAGS_XNACK_SHIFT & 3;
        target.sramecc = flags >> FLAGS_SRAMECC_SHIFT & 3;
    } else {
        target.xnack = old_setting(target.xnack, flags & FLAGS_OLD_XNACK);
        target.sramecc = old_setting(target.sramecc, flags & FLAGS_OLD_SRAMECC);
    }
    return target;
}

/* Takes the metadata out of a note section, and gives the other notes. */
static Str read_notes(Reader *reader, Str notes)
{
    Job *job = reader->job;
    Buffer others = {.arena = &job->arena};
    Elf64_Nhdr header;
    while (notes.size >= sizeof header) {
        memcpy(&header, notes.data, sizeof header);
        uint64_t start = sizeof header + align_up(header.n_namesz, 4);
        if (start + header.n_descsz > notes.size)
            corrupt(reader, "a note runs past the end of its section");
        Str owner = {notes.data + sizeof header, header.n_namesz};
        size_t size = MIN(start + align_up(header.n_descsz, 4), notes.size);
        if (header.n_type == NT_AMDGPU_METADATA && str_equal(owner, STR("AMDGPU\0"))) {
            Str packed = {notes.data + start, header.n_descsz};
            Tree *tree = tree_read_msgpack(job, reader->location, packed);
            reader->object->metadata = metadata_merge(job, reader->object->metadata, tree);
        } else {
            buffer_append(&others, notes.data, size);
        }
        notes = str_skip(notes, size);
    }
    return buffer_view(&others);
}

static bool is_table(uint32_t type)
{
    static const uint32_t tables[] = {SHT_NULL, SHT_SYMTAB, SHT_STRTAB,  SHT_RELA,   SHT_REL,
                                      SHT_HASH, SHT_GROUP,  SHT_DYNAMIC, SHT_DYNSYM, SHT_GNU_HASH};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        if (type == tables[i])
            return true;
    return type == SHT_LLVM_ADDRSIG;
}

static void read_section(Reader *reader, uint32_t index, uint32_t name_table)
{
    const Elf64_Shdr *header = &reader->headers[index];
    if (is_table(header->sh_type))
        return;
    Str bytes = section_bytes(reader, index);
    if (header->sh_type == SHT_NOTE && !(bytes = read_notes(reader, bytes)).size)
        return;
    uint64_t alignment = MAX(header->sh_addralign, 1);
    if (!is_power_of_two(alignment) || alignment > LARGEST_ALIGNMENT)
        corrupt(reader, "a section has an impossible alignment");
    if (header->sh_size > LARGEST_SECTION_BYTES || header->sh_addr > LARGEST_SECTION_BYTES)
        corrupt(reader, "a section has an impossible size or address");

    Object *object = reader->object;
    Str name = string_at(reader, name_table, header->sh_name);
    reader->section_indices[index] =
        object_add_section(reader->job, object, name, header->sh_type, header->sh_flags);
    Section *section = &vec_last(&object->sections);
    section->alignment = alignment;
    section->entry_size = header->sh_entsize;
    section->address = object->is_linked ? header->sh_addr : 0;
    section->data = (Buffer){&reader->job->arena, (char *)bytes.data, bytes.size, bytes.size};
    section->zero_bytes = header->sh_type == SHT_NOBITS ? header->sh_size : 0;
}

static Symbol read_symbol(const Reader *reader, const Elf64_Sym *entry, uint32_t name_table)
{
    Symbol symbol = {
        .name = string_at(reader, name_table, entry->st_name),
        .section = entry->st_shndx,
        .value = entry->st_value,
        .size = entry->st_size,
        .binding = ELF64_ST_BIND(entry->st_info),
        .type = ELF64_ST_TYPE(entry->st_info),
        .visibility = ELF64_ST_VISIBILITY(entry->st_other),
    };
    if (!symbol_is_in_section(&symbol))
        return symbol;
    if (symbol.section >= reader->header_count)
        corrupt(reader, "a symbol's section index is out of range");
    symbol.section = reader->section_indices[symbol.section];
    if (!symbol.section) { /* it lies in a table, as _DYNAMIC does */
        symbol.section = SHN_ABS;
        return symbol;
    }
    const Section *section = &reader->object->sections.data[symbol.section];
    symbol.value -= section->address;
    if (symbol.value > section_size(section))
        fail(reader->job, reader->location, "symbol '%.*s' lies outside its section",
             STR_ARGS(symbol.name));
    symbol.size = MIN(symbol.size, section_size(section) - symbol.value);
    return symbol;
}

/* A global symbol may be in both tables of a linked file, and is then added once. */
static void read_symbol_table(Reader *reader, uint32_t table, NameTable *globals)
{
    Job *job = reader->job;
    Str bytes = section_bytes(reader, table);
    size_t count = bytes.size / sizeof(Elf64_Sym);
    uint32_t *indices = reader->symbol_indices[table] = arena_array(&job->arena, uint32_t, count);
    for (size_t i = 1; i < count; i++) {
        Elf64_Sym entry;
        memcpy(&entry, bytes.data + i * sizeof entry, sizeof entry);
        Symbol symbol = read_symbol(reader, &entry, reader->headers[table].sh_link);
        uint32_t *index = &indices[i];
        if (reader->object->is_linked && symbol.binding != STB_LOCAL)
            index = names_slot(&job->arena, globals, symbol.name);
        if (!*index)
            *index = object_add_symbol(job, reader->object, symbol);
        indices[i] = *index;
    }
}

static Section *section_holding(const Reader *reader, uint64_t address)
{
    vec_each (section, &reader->object->sections)
        if (section->flags & SHF_ALLOC && address - section->address < section->data.size)
            return section;
    corrupt(reader, "a dynamic relocation lies in no section");
}

/* NULL if the section was left out. */
static Section *relocated_section(const Reader *reader, const Elf64_Shdr *header, uint64_t offset)
{
    if (reader->object->is_linked)
        return section_holding(reader, offset);
    if (header->sh_info >= reader->header_count)
        corrupt(reader, "a relocation's section index is out of range");
    uint32_t index = reader->section_indices[header->sh_info];
    return index ? &reader->object->sections.data[index] : NULL;
}

/* An SHT_REL keeps its addend in the place to patch. */
static int64_t implicit_addend(const Section *section, const Relocation *relocation)
{
    uint64_t bits = 0;
    unsigned size = relocation_size(relocation->type);
    memcpy(&bits, section->data.data + relocation->offset, size);
    int64_t addend = size ? sign_extend(bits, 8 * size) : 0;
    return relocation->type == RELOCATION_REL16 ? 4 * (addend + 1) : addend;
}

static void read_relocations(Reader *reader, uint32_t index)
{
    const Elf64_Shdr *header = &reader->headers[index];
    size_t entry_size = header->sh_type == SHT_RELA ? sizeof(Elf64_Rela) : sizeof(Elf64_Rel);
    size_t symbol_count = section_bytes(reader, header->sh_link).size / sizeof(Elf64_Sym);
    const uint32_t *symbols = reader->symbol_indices[header->sh_link];
    for (Str rest = section_bytes(reader, index); rest.size >= entry_size;
         rest = str_skip(rest, entry_size)) {
        Elf64_Rela entry = {0};
        memcpy(&entry, rest.data, entry_size);
        Section *section = relocated_section(reader, header, entry.r_offset);
        if (!section)
            return;
        if (!symbols || ELF64_R_SYM(entry.r_info) >= symbol_count)
            corrupt(reader, "a relocation's symbol index is out of range");
        Relocation relocation = {entry.r_offset - section->address, ELF64_R_TYPE(entry.r_info),
                                 symbols[ELF64_R_SYM(entry.r_info)], entry.r_addend};
        if (!*relocation_name(relocation.type))
            fail(reader->job, reader->location, "relocation type %u is not supported",
                 relocation.type);
        if (relocation.offset > section->data.size ||
            relocation_size(relocation.type) > section->data.size - relocation.offset)
            corrupt(reader, "a relocation lies outside its section");
        if (header->sh_type == SHT_REL)
            relocation.addend = implicit_addend(section, &relocation);
        vec_push(&reader->job->arena, &section->relocations, relocation);
    }
}

static void read_tables(Reader *reader)
{
    static const uint32_t symbol_tables[] = {SHT_SYMTAB, SHT_DYNSYM};
    NameTable globals = {0};
    for (size_t kind = 0; kind < COUNT_OF(symbol_tables); kind++) {
        for (uint32_t i = 1; i < reader->header_count; i++) {
            if (reader->headers[i].sh_type == symbol_tables[kind]) {
                read_symbol_table(reader, i, &globals);
                break;
            }
        }
    }
    for (uint32_t i = 1; i < reader->header_count; i++) {
        const Elf64_Shdr *header = &reader->headers[i];
        bool is_applied = reader->object->is_linked && !(header->sh_flags & SHF_ALLOC);
        if ((header->sh_type == SHT_RELA || header->sh_type == SHT_REL) && !is_applied)
            read_relocations(reader, i);
    }
}

/* The header does not give the wave size, so the first kernel's stands for the whole object. */
static bool has_wave64_kernel(const Object *object)
{
    const Tree *kernels = tree_get(object->metadata, "amdhsa.kernels");
    return kernels && kernels->kind == TREE_ARRAY && kernels->items.count &&
           tree_get_integer(kernels->items.data[0], ".wavefront_size", 0) == 64;
}

Object *object_read(Job *job, const Source *source)
{
    Reader reader = {.job = job, .location = {source, NO_OFFSET}, .bytes = source->text};
    Elf64_Ehdr header = read_file_header(&reader);
    Str headers =
        bytes_at(&reader, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr), "section headers");
    reader.headers = arena_copy(&job->arena, headers.data, headers.size);
    reader.header_count = header.e_shnum;
    reader.section_indices = arena_array(&job->arena, uint32_t, header.e_shnum);
    reader.symbol_indices = arena_array(&job->arena, uint32_t *, header.e_shnum);

    Target target = read_target(&reader, &header, STR(""));
    unsigned version = header.e_ident[EI_ABIVERSION] + ABI_VERSION_BIAS;
    if (target.os == OS_AMDHSA && (version < 3 || version > 6))
        fail(job, reader.location, "code object version %u is not supported; 3 to 6 are", version);
    Object *object = reader.object =
        object_create(job, &target, target.os == OS_AMDHSA ? version : 6);
    object->source = source;
    object->is_linked = header.e_type == ET_DYN;

    for (uint32_t i = 1; i < reader.header_count; i++)
        read_section(&reader, i, header.e_shstrndx);
    read_tables(&reader);
    if (target.wave_size == 32 && has_wave64_kernel(object))
        object->target = read_target(&reader, &header, STR("+wavefrontsize64"));
    return object;
}
