/* Writes an object as a relocatable ELF file.  Sections keep their indices; symbols do not. */
#include "object/elf_file.h"

/* Gives each symbol's index in the file. */
static uint32_t *add_symbols(ElfFile *file, const Object *object)
{
    uint32_t count = object->symbols.count;
    uint32_t *indices = arena_array(&file->job->arena, uint32_t, count);
    ElfSymbols table = elf_start_symbols(file->job, count);
    for (int wants_local = 1; wants_local >= 0; wants_local--) {
        for (uint32_t i = 1; i < count; i++) {
            const Symbol *symbol = &object->symbols.data[i];
            if ((symbol->binding == STB_LOCAL) == wants_local)
                indices[i] = elf_add_symbol(&table, symbol, symbol->section, symbol->value);
        }
    }
    elf_add_symbol_table(file, &table, SHT_SYMTAB);
    return indices;
}

/* Only HSA's loader reads addends from relocations; the others find them in the place to patch. */
static bool has_explicit_addends(const Object *object)
{
    return object->target.os == OS_AMDHSA;
}

static void add_relocations(ElfFile *file, const Object *object, uint32_t index,
                            uint32_t symbol_table, const uint32_t *symbol_indices)
{
    const Section *section = &object->sections.data[index];
    bool is_explicit = has_explicit_addends(object);
    size_t entry_size = is_explicit ? sizeof(Elf64_Rela) : sizeof(Elf64_Rel);
    Buffer name = {.arena = &file->job->arena}, entries = name;
    buffer_text(&name, is_explicit ? ".rela" : ".rel");
    buffer_str(&name, section->name);
    vec_each (relocation, &section->relocations) {
        uint64_t info = ELF64_R_INFO(symbol_indices[relocation->symbol], relocation->type);
        buffer_append(&entries, &(Elf64_Rela){relocation->offset, info, relocation->addend},
                      entry_size);
    }
    Elf64_Shdr header = {
        .sh_type = is_explicit ? SHT_RELA : SHT_REL,
        .sh_flags = SHF_INFO_LINK,
        .sh_size = entries.size,
        .sh_link = symbol_table,
        .sh_info = index,
        .sh_addralign = 8,
        .sh_entsize = entry_size,
    };
    elf_add(file, buffer_view(&name), header, entries.data);
}

static void store_addends(const Section *section, char *contents)
{
    vec_each (relocation, &section->relocations) {
        int64_t addend = relocation->addend;
        if (relocation->type == RELOCATION_REL16)
            addend = addend / 4 - 1;
        memcpy(contents + relocation->offset, &addend, relocation_size(relocation->type));
    }
}

Str object_write(Job *job, const Object *object)
{
    ElfFile file = elf_start(job, 0);
    for (uint32_t i = 1; i < object->sections.count; i++)
        elf_add_section(&file, &object->sections.data[i]);
    elf_add_metadata(&file, object);

    uint32_t symbol_table = file.sections.count;
    const uint32_t *symbol_indices = add_symbols(&file, object);
    for (uint32_t i = 1; i < object->sections.count; i++)
        if (object->sections.data[i].relocations.count)
            add_relocations(&file, object, i, symbol_table, symbol_indices);
    Buffer bytes = elf_finish(&file, object, ET_REL);
    for (uint32_t i = 1; i < object->sections.count && !has_explicit_addends(object); i++)
        store_addends(&object->sections.data[i],
                      bytes.data + file.sections.data[i].header.sh_offset);
    return buffer_view(&bytes);
}
