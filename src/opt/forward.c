/* Follows memory along the simplifier's sweep: gives loads the values that were stored, and
 * removes stores that the same block overwrites unread.  Each question looks back a fixed way.
 */
#include "opt/memory.h"

enum { WRITES_LOOKED_AT = 32 };

static void add_write(Memory *memory, Footprint footprint, IrValue *store)
{
    Write *write = arena_alloc_raw(&memory->optimiser->scratch, sizeof *write);
    *write = (Write){footprint, store, memory->latest, ++memory->write_count};
    memory->latest = write;
}

void opt_forget_memory(Memory *memory)
{
    add_write(memory, (Footprint){.objects = ALL_OBJECTS}, NULL);
}

Memory opt_start_memory(Optimiser *o)
{
    Memory memory = {.optimiser = o, .ever_written = memory_objects_ever_written(o->func)};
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

IrValue *opt_stored_value(Memory *memory, const IrValue *load, uint32_t *version)
{
    Footprint own = opt_footprint(memory->optimiser, load);
    *version = 0;
    if (!(own.objects & memory->ever_written))
        return NULL;
    const Write *write = memory->latest;
    for (unsigned i = 0; i < WRITES_LOOKED_AT && !opt_may_overlap(&write->footprint, &own); i++)
        write = write->earlier;
    if (write->store && write->store->operands[1]->type == load->type &&
        covers(&write->footprint, &own))
        return write->store->operands[1];
    memory->last_seen = MAX(memory->last_seen, write->number);
    *version = write->number;
    return NULL;
}
