/* Open addressing with linear probing, at most half full. */
#include "base/names.h"

/* A slot keeps the hash, so that neither a collision nor growth has to fetch a name. */
static NameSlot *probe(const NameTable *table, Str name, uint32_t hash)
{
    uint32_t mask = table->slot_count - 1;
    for (uint32_t index = hash & mask;; index = (index + 1) & mask) {
        NameSlot *slot = &table->slots[index];
        if (!slot->entry)
            return slot;
        const NameEntry *entry = &table->entries.data[slot->entry - 1];
        if (slot->hash == hash && str_equal((Str){entry->data, entry->size}, name))
            return slot;
    }
}

static void grow(Arena *arena, NameTable *table)
{
    NameTable old = *table;
    table->slot_count = old.slot_count ? 4 * old.slot_count : 32;
    table->slots = arena_array(arena, NameSlot, table->slot_count);
    uint32_t mask = table->slot_count - 1;
    for (const NameSlot *slot = old.slots; old.slots && slot < old.slots + old.slot_count; slot++) {
        uint32_t index = slot->hash & mask;
        while (slot->entry && table->slots[index].entry)
            index = (index + 1) & mask;
        if (slot->entry)
            table->slots[index] = *slot;
    }
}

uint32_t names_find(const NameTable *table, Str name)
{
    uint32_t entry = table->entries.count ? probe(table, name, str_hash(name))->entry : 0;
    return entry ? table->entries.data[entry - 1].value : 0;
}

uint32_t *names_slot(Arena *arena, NameTable *table, Str name)
{
    if (2 * table->entries.count >= table->slot_count)
        grow(arena, table);
    uint32_t hash = str_hash(name);
    NameSlot *slot = probe(table, name, hash);
    if (!slot->entry) {
        vec_push(arena, &table->entries, {name.data, (uint32_t)name.size, 0});
        *slot = (NameSlot){hash, table->entries.count};
    }
    return &table->entries.data[slot->entry - 1].value;
}

void names_prefetch(const NameTable *table, Str name)
{
    enum { CACHED_SLOTS = 1 << 16 };
    if (table->slot_count > CACHED_SLOTS)
        __builtin_prefetch(&table->slots[str_hash(name) & (table->slot_count - 1)]);
}
