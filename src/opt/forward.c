/* Store-to-load forwarding and dead store elimination, during the simplifier's sweep.  A store is
 * dead if its own block overwrites it unread.  Each query looks back over a fixed number of writes.
 */
#include "opt/memory.h"

enum { WRITES_LOOKED_AT = 32, WRITES_JOINED = 12 };

static void add_write(Memory *memory, Footprint footprint, IrValue *store)
{
    Write *write = arena_alloc_raw(memory->optimiser->scratch, sizeof *write);
    *write = (Write){footprint, store, memory->latest, ++memory->write_count};
    memory->latest = write;
}

void opt_forget_memory(Memory *memory)
{
    add_write(memory, (Footprint){.objects = ALL_OBJECTS}, NULL);
}

bool opt_join_memory(Memory *memory, const Write *fork, const Write *path, unsigned *writes_joined)
{
    for (; path != fork; path = path->earlier) {
        if (path->footprint.objects == ALL_OBJECTS || ++*writes_joined > WRITES_JOINED)
            return false;
        add_write(memory, path->footprint, NULL);
    }
    return true;
}

Memory opt_start_memory(Optimiser *o, Objects ever_written)
{
    Memory memory = {.optimiser = o, .ever_written = ever_written};
    opt_forget_memory(&memory);
    return memory;
}

static bool covers(const Footprint *outer, const Footprint *inner)
{
    return opt_same_base(outer, inner) && outer->start <= inner->start && inner->end <= outer->end;
}

static void remove_overwritten(const Memory *memory, const IrValue *store, const Footprint *own)
{
    const Write *write = memory->latest;
    for (unsigned i = 0; i < WRITES_LOOKED_AT && write && write->number > memory->last_seen; i++) {
        if (write->store && write->store->block == store->block && covers(own, &write->footprint))
            ir_remove(write->store);
        write = write->earlier;
    }
}

void opt_note_effect(Memory *memory, IrValue *value)
{
    const Optimiser *o = memory->optimiser;
    if (value->op == IR_STORE && opt_is_plain(value)) {
        Footprint footprint = opt_footprint(o, value);
        remove_overwritten(memory, value, &footprint);
        add_write(memory, footprint, value);
        return;
    }
    Objects written = memory_objects_written(o->func, value);
    if (written)
        add_write(memory, (Footprint){.objects = written & OTHERS_WRITES ? ALL_OBJECTS : written},
                  NULL);
    memory->last_seen = memory->write_count;
}

static bool is_whole_bytes(const Optimiser *o, TypeId type)
{
    enum { MOST_BITS = 512 };
    const IrType *element = opt_type(o, type_scalar(o->types, type));
    return kind_is(element->kind, SCALAR_KINDS) && is_power_of_two(element->bits) &&
           element->bits >= 8 && element->bits <= 64 && opt_type(o, type)->bits <= MOST_BITS;
}

static IrValue *read_stored(Optimiser *o, const Write *write, IrValue *load, const Footprint *own)
{
    IrValue *data = opt_current(write->store->operands[1]);
    if (data->type == load->type)
        return data;
    if (!is_whole_bytes(o, data->type) || !is_whole_bytes(o, load->type))
        return NULL;
    PartPlace place = {.offset = (uint32_t)(own->start - write->footprint.start)};
    return opt_read_part(o, load, data, place, load->type);
}

IrValue *opt_stored_value(Memory *memory, IrValue *load, uint32_t *version)
{
    Optimiser *o = memory->optimiser;
    Footprint own = opt_footprint(o, load);
    *version = 0;
    if (!(own.objects & memory->ever_written))
        return NULL;
    const Write *write = memory->latest;
    for (unsigned i = 0; i < WRITES_LOOKED_AT && !opt_may_overlap(o, &write->footprint, &own); i++)
        write = write->earlier;
    IrValue *stored =
        write->store && covers(&write->footprint, &own) ? read_stored(o, write, load, &own) : NULL;
    if (stored)
        return stored;
    memory->last_seen = MAX(memory->last_seen, write->number);
    *version = write->number;
    return NULL;
}
