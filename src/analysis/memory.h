/* What the IR's instructions may read and write, as sets of objects.
 *
 * Each alloca, LDS variable and noalias argument is an object, and the other arguments together are
 * one more.  A pointer from a phi or from memory may be into any object of its address space.
 * base/memory_order.h has the rule for reordering, which rests on what is found here.
 */
#ifndef WAVEC_ANALYSIS_MEMORY_H
#define WAVEC_ANALYSIS_MEMORY_H

#include "ir/ir.h"

/* Accesses to different objects never overlap, unless one of them is UNKNOWN_OBJECT. */
typedef uint32_t MemoryObject;
enum { UNKNOWN_OBJECT };

/* The object of a pointer that is not derived from another. */
MemoryObject memory_object(const IrFunc *func, const IrValue *root);

/* A set of objects, as bits.  Objects may share a bit, and are then taken to overlap. */
typedef uint64_t Objects;
#define ALL_OBJECTS UINT64_MAX
/* Stands for whatever other work-items of this kernel have written.  Synchronisation counts as
 * writing it. */
#define OTHERS_WRITES ((Objects)1 << 63)

/* The objects that a pointer may point into. */
Objects memory_objects(const IrFunc *func, const IrValue *pointer);
/* The same for a load's; none if it reads invariant memory. */
Objects memory_objects_read(const IrFunc *func, const IrValue *load);
/* What any instruction may read, but for invariant memory. */
Objects memory_objects_observed(const IrFunc *func, const IrValue *value);
/* What an instruction may change, as a later load sees it. */
Objects memory_objects_written(const IrFunc *func, const IrValue *value);
/* The same for all that a function does. */
Objects memory_objects_ever_written(const IrFunc *func);

/* Whether types or alias scopes keep two accesses apart, given the objects that both may touch. */
bool memory_tags_are_apart(const IrModule *module, Objects common, IrAliasTags a, IrAliasTags b);

/* ---- clobbers.c ---- */

/* Follows a sweep over a function's blocks, in the order that ir_analyse_cfg() leaves, and knows
 * what may have been written before the current instruction. */
typedef struct {
    const IrFunc *func;
    IrValue *const *first_values; /* by block, since the sweep may empty their lists */
    Objects written;
    bool has_totals;      /* the next two are found when first needed */
    Objects ever_written; /* anywhere in the function */
    Objects published;    /* before its last synchronisation, and so perhaps seen by other waves */
    uint32_t clock;       /* counts the instructions that write */
    uint32_t last_writes[64]; /* by the bit of an object: the clock after its latest write */
} Clobbers;

void clobbers_enter_block(Clobbers *clobbers, const IrBlock *block);
void clobbers_note_write(Clobbers *clobbers, Objects written);

static inline void clobbers_pass(Clobbers *clobbers, const IrValue *value)
{
    Objects written =
        ir_op_is(value->op, IR_IS_PURE) ? 0 : memory_objects_written(clobbers->func, value);
    if (written)
        clobbers_note_write(clobbers, written);
}

/* Whether these objects may have changed since `clock` had that value, within one block. */
bool clobbers_have_written_since(const Clobbers *clobbers, Objects objects, uint32_t clock);
/* Whether no store at all changes these objects while the kernel runs. */
bool clobbers_never_write(Clobbers *clobbers, Objects objects);
/* Whether no store of any wave to these objects happens before the current instruction.
 * `is_unclobbered` says that this is already known of the work-item's own stores. */
bool clobbers_have_not_written(Clobbers *clobbers, Objects objects, bool is_unclobbered);

#endif
