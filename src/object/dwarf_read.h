/* Takes DWARF's encodings from the front of some bytes.  Past their end, everything is zero. */
#ifndef WAVEC_OBJECT_DWARF_READ_H
#define WAVEC_OBJECT_DWARF_READ_H

#include "object/dwarf.h"
#include "object/object.h"

/* In a relocatable object, an address is read as a section's index above an offset in it. */
enum { SECTION_SHIFT = 40 };

static inline Str take(Str *rest, uint64_t size)
{
    Str taken = {rest->data, MIN(size, rest->size)};
    *rest = str_skip(*rest, taken.size);
    return taken;
}

static inline uint64_t take_integer(Str *rest, size_t size)
{
    uint64_t value = 0;
    Str bytes = take(rest, size);
    memcpy(&value, bytes.data, MIN(bytes.size, sizeof value));
    return value;
}

static inline uint64_t take_leb128(Str *rest, bool is_signed)
{
    uint64_t value = 0, byte = 0x80;
    unsigned bits = 0;
    for (; byte & 0x80 && bits < 64; bits += 7) {
        byte = take_integer(rest, 1);
        value |= (byte & 0x7f) << bits;
    }
    return is_signed && bits < 64 ? (uint64_t)sign_extend(value, bits) : value;
}

static inline Str take_string(Str *rest)
{
    return str_split(rest, '\0');
}

static inline Str string_at(Str strings, uint64_t offset)
{
    enum { LONGEST_PATH = 4096 };
    take(&strings, offset);
    strings.size = MIN(strings.size, LONGEST_PATH);
    return take_string(&strings);
}

/* A section with its relocations applied; empty if there is none. */
static inline Str contents_of(Arena *arena, const Object *object, const char *name)
{
    vec_each (section, &object->sections) {
        if (!str_is(section->name, name) || section->flags & SHF_COMPRESSED)
            continue;
        char *bytes = arena_copy(arena, section->data.data, section->data.size);
        vec_each (relocation, &section->relocations) {
            const Symbol *symbol = &object->symbols.data[relocation->symbol];
            uint64_t value = symbol->value + relocation->addend;
            if (symbol_is_in_section(symbol) &&
                object->sections.data[symbol->section].flags & SHF_EXECINSTR)
                value += (uint64_t)symbol->section << SECTION_SHIFT;
            memcpy(bytes + relocation->offset, &value, relocation_size(relocation->type));
        }
        return (Str){bytes, section->data.size};
    }
    return STR("");
}

#endif
