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

static void add_relocations(ElfFile *file, const Section *section, uint32_t index,
                            uint32_t symbol_table, const uint32_t *symbol_indices)
{
    Arena *arena = &file->job->arena;
    Elf64_Rela *entries = arena_array_raw(arena, Elf64_Rela, section->relocations.count);
    Elf64_Rela *entry = entries;
    vec_each (relocation, &section->relocations) {
        uint64_t info = ELF64_R_INFO(symbol_indices[relocation->symbol], relocation->type);
        *entry++ = (Elf64_Rela){relocation->offset, info, relocation->addend};
    }
    Elf64_Shdr header = {
        .sh_type = SHT_RELA,
        .sh_flags = SHF_INFO_LINK,
        .sh_size = section->relocations.count * sizeof(Elf64_Rela),
        .sh_link = symbol_table,
        .sh_info = index,
        .sh_addralign = 8,
        .sh_entsize = sizeof(Elf64_Rela),
    };
    Buffer name = {.arena = arena};
    buffer_text(&name, ".rela");
    buffer_str(&name, section->name);
    elf_add(file, buffer_view(&name), header, entries);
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
            add_relocations(&file, &object->sections.data[i], i, symbol_table, symbol_indices);
    Buffer bytes = elf_finish(&file, object, ET_REL);
    return buffer_view(&bytes);
}
