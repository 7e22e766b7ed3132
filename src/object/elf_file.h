/* The parts of an ELF file that the reader, the writer and the linker share.
 * AMD's numbers: LLVM's AMDGPUUsage, "ELF Code Object".
 */
#ifndef WAVEC_OBJECT_ELF_FILE_H
#define WAVEC_OBJECT_ELF_FILE_H

#include "object/object.h"

/* ELFOSABI_AMDGPU_HSA, _PAL and _MESA3D follow one another as in TargetOs. */
enum { OS_ABI_BEFORE_HSA = 63 };
/* EI_ABIVERSION is the code object version less this. */
enum { ABI_VERSION_BIAS = 2 };

/* e_flags.  From code object version 4, xnack and sramecc are each a TargetSetting. */
enum {
    FLAGS_XNACK_SHIFT = 8,
    FLAGS_SRAMECC_SHIFT = 10,
    FLAGS_GENERIC_VERSION_SHIFT = 24,
    FLAGS_OLD_XNACK = 0x100,
    FLAGS_OLD_SRAMECC = 0x200,
};

typedef struct {
    Elf64_Shdr header;
    Str name;
    const void *data; /* NULL: zeros */
} ElfSection;

/* A file being written. */
typedef struct {
    Job *job;
    VEC(ElfSection) sections;
    VEC(Elf64_Phdr) segments;
    uint64_t end; /* of what has been placed */
} ElfFile;

/* A symbol table being written, with the local symbols first. */
typedef struct {
    VEC(Elf64_Sym) entries;
    Buffer names;
    uint32_t local_count;
} ElfSymbols;

/* Leaves room for as many program headers. */
ElfFile elf_start(Job *job, unsigned segment_count);
/* Both give the new section's index.  It has no place in the file yet. */
uint32_t elf_add(ElfFile *file, Str name, Elf64_Shdr header, const void *data);
uint32_t elf_add_section(ElfFile *file, const Section *section);
/* Adds the object's metadata to .note, whose index it gives; 0 if there is no metadata. */
uint32_t elf_add_metadata(ElfFile *file, const Object *object);

ElfSymbols elf_start_symbols(Job *job, uint32_t capacity);
/* `section` and `value` are as the file is to have them.  Gives the symbol's index. */
uint32_t elf_add_symbol(ElfSymbols *table, const Symbol *symbol, uint32_t section, uint64_t value);
/* Adds an SHT_SYMTAB or SHT_DYNSYM, whose index it gives, and then its string table. */
uint32_t elf_add_symbol_table(ElfFile *file, const ElfSymbols *table, uint32_t type);

/* Fails if a file would hold too many zeros: a small input can ask for terabytes. */
void elf_limit_padding(Job *job, uint64_t bytes);
/* Places what has no place yet, and gives the file's bytes, followed by a NUL. */
Buffer elf_finish(ElfFile *file, const Object *object, unsigned type);

/* Linking's first half: one relocatable object from several.  It borrows their names. */
Object *object_merge(Job *job, const Object *const *objects, size_t count, bool allow_undefined);

#endif
