/* A hash table from names to 32-bit numbers.  A zeroed one is empty.  It borrows the names. */
#ifndef WAVEC_BASE_NAMES_H
#define WAVEC_BASE_NAMES_H

#include "base/str.h"

typedef struct {
    const char *data;
    uint32_t size;
    uint32_t value;
} NameEntry;

typedef struct {
    NameEntry *entries;
    uint32_t count;
    uint32_t capacity;
} NameTable;

/* The number stored for `name`, or 0. */
uint32_t names_find(const NameTable *table, Str name);
/* Where the number for `name` is kept: 0 if the name is new.  Valid until the next call. */
uint32_t *names_slot(Arena *arena, NameTable *table, Str name);

#endif
