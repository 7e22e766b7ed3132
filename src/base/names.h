/* A hash table from names to 32-bit numbers.  A zeroed one is empty.  It borrows the names. */
#ifndef WAVEC_BASE_NAMES_H
#define WAVEC_BASE_NAMES_H

#include "base/str.h"
#include "base/vec.h"

typedef struct {
    const char *data;
    uint32_t size;
    uint32_t value;
} NameEntry;

typedef struct {
    uint32_t hash;
    uint32_t entry; /* its index plus one, or 0 if the slot is empty */
} NameSlot;

typedef struct {
    VEC(NameEntry) entries;
    NameSlot *slots;
    uint32_t slot_count;
} NameTable;

/* The number stored for `name`, or 0. */
uint32_t names_find(const NameTable *table, Str name);
/* Says that `name` will soon be looked up. */
void names_prefetch(const NameTable *table, Str name);
/* Where the number for `name` is kept: 0 if the name is new.  Valid until the next call. */
uint32_t *names_slot(Arena *arena, NameTable *table, Str name);

#endif
