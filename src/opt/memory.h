/* Which bytes of its objects an access touches, and the stores that lead up to a point. */
#ifndef WAVEC_OPT_MEMORY_H
#define WAVEC_OPT_MEMORY_H

#include "analysis/memory.h"
#include "opt/optimiser.h"

typedef struct {
    Objects objects;
    const IrValue *base;  /* NULL if the bytes are not known */
    const IrValue *index; /* NULL, or it adds `scale` bytes for each */
    int64_t scale, start, end;
    IrAliasTags tags;
} Footprint;

static inline bool opt_same_tags(IrAliasTags a, IrAliasTags b)
{
    return a.type == b.type && a.scopes == b.scopes;
}

/* Only the base, the index, the scale and the start. */
Footprint opt_locate(const Optimiser *o, const IrValue *pointer);
/* Of a load or a store.  A load of memory that never changes has no objects. */
Footprint opt_footprint(const Optimiser *o, const IrValue *access);
/* Whether their offsets can be compared. */
bool opt_same_base(const Footprint *a, const Footprint *b);
bool opt_may_overlap(const Optimiser *o, const Footprint *a, const Footprint *b);
/* The value that a chain of sums and casts starts from. */
const IrValue *opt_root_of(const IrValue *pointer);
/* Whether a load cannot fault, wherever it is put. */
bool opt_is_always_readable(const Optimiser *o, const IrValue *load);
/* Whether a global always holds its initialiser. */
bool opt_is_fixed_constant(const IrGlobal *global);
/* What a load reads from a constant global or a hidden argument, or NULL. */
IrValue *opt_fold_load(Optimiser *o, IrValue *load);

/* forward.c: the writes that lead up to a point, latest first. */
typedef struct Write {
    Footprint footprint;
    IrValue *store; /* NULL unless it is a plain one */
    const struct Write *earlier;
    uint32_t number;
} Write;

typedef struct {
    Optimiser *optimiser;
    Objects ever_written;
    const Write *latest;
    uint32_t write_count;
    uint32_t last_seen; /* the writes up to this number may have been read */
} Memory;

Memory opt_start_memory(Optimiser *o, Objects ever_written);
/* Where nothing is known of the writes on the way. */
void opt_forget_memory(Memory *memory);
/* Where paths meet, adds what one of them has written since `fork`, as writes that may or may not
 * have happened.  False if they are too many. */
bool opt_join_memory(Memory *memory, const Write *fork, const Write *path, unsigned *writes_joined);
/* Takes any instruction but a plain load, and removes the stores that it makes dead. */
void opt_note_effect(Memory *memory, IrValue *value);
/* The value that a plain load reads, if a store gave it.  Otherwise sets `*version`, which two
 * loads from one pointer share only if they read the same. */
IrValue *opt_stored_value(Memory *memory, IrValue *load, uint32_t *version);

#endif
