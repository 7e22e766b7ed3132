/* An ELF file for an AMD GPU, in memory: what the compiler and assembler build, the linker joins,
 * and the disassembler, simulator and checker read.
 */
#ifndef WAVEC_OBJECT_OBJECT_H
#define WAVEC_OBJECT_OBJECT_H

#include <elf.h>

#include "base/names.h"
#include "isa/relocation.h"
#include "isa/target.h"
#include "object/tree.h"

typedef struct {
    uint64_t offset; /* in its section */
    RelocationType type;
    uint32_t symbol; /* index in Object.symbols */
    int64_t addend;
} Relocation;

/* The section index of a symbol from .amdgpu_lds, whose value is its alignment. */
enum { SHN_AMDGPU_LDS = 0xff00 };
enum { SHT_LLVM_ADDRSIG = 0x6fff4c03, STT_AMDGPU_HSA_KERNEL = 10 };
/* With a relocation section for each, their indices stay below the reserved ones. */
enum { MOST_SECTIONS = 32000 };
enum { LARGEST_ALIGNMENT = 1 << 24 };
#define LARGEST_SECTION_BYTES (UINT64_C(1) << 40)

/* Symbol, string, relocation and dynamic tables and the metadata note are not sections here. */
typedef struct {
    Str name;
    uint32_t type;  /* SHT_* */
    uint64_t flags; /* SHF_* */
    uint64_t alignment;
    uint64_t entry_size;
    uint64_t address; /* once linked */
    Buffer data;
    uint64_t zero_bytes; /* the size of an SHT_NOBITS section */
    VEC(Relocation) relocations;
} Section;

typedef struct {
    Str name;
    uint32_t section; /* index in Object.sections, or SHN_UNDEF, SHN_ABS, ... */
    uint64_t value;   /* offset in its section */
    uint64_t size;
    uint8_t binding;    /* STB_* */
    uint8_t type;       /* STT_* */
    uint8_t visibility; /* STV_* */
} Symbol;

/* Element 0 of both arrays is empty, as in ELF. */
typedef struct {
    const Source *source; /* NULL unless read from a file */
    Target target;
    uint8_t code_object_version;
    bool is_linked;
    VEC(Section) sections;
    VEC(Symbol) symbols;
    Tree *metadata;          /* the NT_AMDGPU_METADATA note, or NULL */
    NameTable section_names; /* of those that object_section() made */
} Object;

static inline uint64_t section_size(const Section *section)
{
    return section->type == SHT_NOBITS ? section->zero_bytes : section->data.size;
}

static inline bool symbol_is_in_section(const Symbol *symbol)
{
    return symbol->section != SHN_UNDEF && symbol->section < SHN_LORESERVE;
}

static inline bool relocation_uses_got(RelocationType type)
{
    return type == RELOCATION_GOTPCREL || type == RELOCATION_GOTPCREL32_LO ||
           type == RELOCATION_GOTPCREL32_HI;
}

static inline bool relocation_is_absolute(RelocationType type)
{
    return type == RELOCATION_ABS32 || type == RELOCATION_ABS32_LO || type == RELOCATION_ABS32_HI ||
           type == RELOCATION_ABS64;
}

/* The bytes that a relocation patches; 0 for RELOCATION_NONE and unknown types. */
unsigned relocation_size(RelocationType type);
/* "R_AMDGPU_REL32_LO"; "" for unknown types. */
const char *relocation_name(RelocationType type);

enum { NT_AMD_HSA_ISA_NAME = 11, NT_AMD_PAL_METADATA = 12, NT_AMDGPU_METADATA = 32 };

/* Adds a record to the contents of an SHT_NOTE section. */
void note_append(Buffer *out, const char *owner, uint32_t type, Str contents);

Object *object_create(Job *job, const Target *target, unsigned code_object_version);
/* The index of the section of that name, which is created if need be. */
uint32_t object_section(Job *job, Object *object, Str name, uint32_t type, uint64_t flags);
/* A new section, whatever others are called. */
uint32_t object_add_section(Job *job, Object *object, Str name, uint32_t type, uint64_t flags);
uint32_t object_add_symbol(Job *job, Object *object, Symbol symbol);
/* By linear search; NULL if there is none. */
const Symbol *object_find_symbol(const Object *object, Str name);

/* Makes the LDS symbols that code needs absolute.  Fails if one must follow a symbol without a
 * size, unless it may guess. */
void object_place_lds(Job *job, Object *object, bool may_guess_sizes);

/* Two documents of metadata as one; either may be NULL. */
Tree *metadata_merge(Job *job, Tree *merged, const Tree *more);

/* Reads a relocatable or linked file.  Every offset, size and index in the result is in range.
 * Dynamic relocations are filed under the sections that they patch.  Names and contents are
 * borrowed from the source, and must not be changed. */
Object *object_read(Job *job, const Source *source);
/* A relocatable file.  Like the linkers' results, it is followed by a NUL. */
Str object_write(Job *job, const Object *object);
/* A loadable file, as from ld.lld -shared: undefined symbols are left to the loader. */
Str object_link(Job *job, const Object *const *objects, size_t count);
/* The same, as with --no-undefined: only weak symbols may stay undefined. */
Str object_link_completely(Job *job, const Object *const *objects, size_t count);

#endif
