/* Open addressing with linear probing, at most half full. */
#include "base/names.h"

static NameEntry *probe(const NameTable *table, Str name)
{
    uint32_t mask = table->capacity - 1;
    for (uint32_t index = str_hash(name) & mask;; index = (index + 1) & mask) {
        NameEntry *entry = &table->entries[index];
        if (!entry->data || str_equal((Str){entry->data, entry->size}, name))
            return entry;
    }
}

static void grow(Arena *arena, NameTable *table)
{
    NameTable old = *table;
    table->capacity = old.capacity ? 4 * old.capacity : 32;
    table->entries = arena_array(arena, NameEntry, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        NameEntry entry = old.entries[i];
        if (entry.data)
            *probe(table, (Str){entry.data, entry.size}) = entry;
    }
}

uint32_t names_find(const NameTable *table, Str name)
{
    return table->count ? probe(table, name)->value : 0;
}

uint32_t *names_slot(Arena *arena, NameTable *table, Str name)
{
    if (2 * table->count >= table->capacity)
        grow(arena, table);
    NameEntry *entry = probe(table, name);
    if (!entry->data) {
        *entry = (NameEntry){name.data ? name.data : "", (uint32_t)name.size, 0};
        table->count++;
    }
    return &entry->value;
}
