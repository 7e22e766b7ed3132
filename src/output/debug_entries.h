/* The tree of entries in .debug_info, which may be built in any order. */
#ifndef WAVEC_OUTPUT_DEBUG_ENTRIES_H
#define WAVEC_OUTPUT_DEBUG_ENTRIES_H

#include "output/debug_data.h"

typedef struct DebugEntry DebugEntry;
typedef struct DebugAttribute DebugAttribute;

struct DebugEntry {
    Arena *arena;
    DebugEntry *parent, *first_child, *last_child, *next;
    DebugAttribute *first_attribute, *last_attribute;
    uint32_t offset; /* once written */
    uint8_t tag;
};

/* Without a parent, it is left out unless it is adopted. */
DebugEntry *entry_new(Arena *arena, DebugEntry *parent, unsigned tag);
/* Does nothing if the child has a parent. */
void entry_adopt(DebugEntry *parent, DebugEntry *child);

void entry_number(DebugEntry *entry, unsigned name, uint64_t number);
void entry_signed(DebugEntry *entry, unsigned name, int64_t number);
/* These three add nothing for false, for "" and for NULL. */
void entry_flag(DebugEntry *entry, unsigned name, bool is_set);
void entry_text(DebugEntry *entry, unsigned name, Str text);
void entry_link(DebugEntry *entry, unsigned name, const DebugEntry *target);
void entry_late(DebugEntry *entry, unsigned name, LateValue value);
/* `last` is the operand of its last operation, unless its kind is LATE_NONE. */
void entry_expression(DebugEntry *entry, unsigned name, Str operations, LateValue last);

/* Appends a unit of DWARF 4 and its abbreviations to `parts`. */
void entries_write(DebugEntry *root, DebugData *parts);

#endif
