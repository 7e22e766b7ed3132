/* Reads .debug_info, of DWARF 4 or 5.  Like lines, it only explains code: damage ends its unit. */
#ifndef WAVEC_OBJECT_ENTRIES_H
#define WAVEC_OBJECT_ENTRIES_H

#include "object/dwarf.h"
#include "object/object.h"

enum { ATTRIBUTE_COUNT = DW_AT_RNGLISTS_BASE + 1 };

typedef enum {
    VALUE_NONE,
    VALUE_NUMBER,
    VALUE_IMPLICIT, /* the abbreviation holds it */
    VALUE_BLOCK,    /* so many bytes follow */
    VALUE_ADDRESS,
    VALUE_ADDRESS_INDEX,
    VALUE_STRING, /* it follows */
    VALUE_STRING_OFFSET,
    VALUE_STRING_INDEX,
    VALUE_REFERENCE, /* from the start of the unit */
    VALUE_LIST_INDEX,
} ValueKind;

typedef struct {
    uint64_t tag; /* 0 at the end of a list of children */
    bool has_children;
    Str following;
    uint8_t kinds[ATTRIBUTE_COUNT];   /* ValueKind */
    uint64_t values[ATTRIBUTE_COUNT]; /* that of a string or a block says where it is */
} DwarfEntry;

typedef struct {
    Arena *arena;
    uint64_t address; /* in code, that is being looked for */
    Str later_units, abbreviation_section, strings, string_offsets, addresses, ranges, range_lists;

    Str unit;
    unsigned version;
    VEC(Str) abbreviations; /* by code, each from its tag on */
    DwarfEntry root;
} DwarfReader;

typedef struct {
    const DwarfReader *reader;
    Str rest;
    int64_t depth;
} Children;

static inline uint64_t number_of(const DwarfEntry *entry, unsigned attribute)
{
    return entry->kinds[attribute] ? entry->values[attribute] : 0;
}

DwarfReader open_entries(Arena *arena, const Object *object, uint64_t address);
bool next_unit(DwarfReader *reader);
void take_entry(const DwarfReader *reader, Str *rest, DwarfEntry *entry);
Children children_of(const DwarfReader *reader, const DwarfEntry *parent);
bool next_child(Children *children, DwarfEntry *child);
/* Replaces the entry with the one that it refers to, if any. */
bool follow_link(const DwarfReader *reader, DwarfEntry *entry, unsigned attribute);
/* What is inlined has the attributes of its origin, and a definition those of its declaration. */
DwarfEntry origin_with(const DwarfReader *reader, DwarfEntry entry, unsigned attribute);
bool holds_address(const DwarfReader *reader, const DwarfEntry *entry);
/* Both are empty if there is none. */
Str name_of(const DwarfReader *reader, DwarfEntry entry);
Str block_of(const DwarfReader *reader, const DwarfEntry *entry, unsigned attribute);

#endif
