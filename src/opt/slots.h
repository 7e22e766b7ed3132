/* SROA's view of the allocas that do not escape: each is cut into slots, which become values. */
#ifndef WAVEC_OPT_SLOTS_H
#define WAVEC_OPT_SLOTS_H

#include "opt/optimiser.h"

enum { LARGEST_INDEXED_OBJECT = 64 }; /* in bytes: with a variable index, it becomes a vector */

/* What is known of one byte of an object. */
typedef struct {
    uint32_t slot;
    uint16_t end; /* of the longest access that starts here, or 0 */
    TypeId type;  /* of that access */
} StackByte;

typedef struct {
    uint32_t size, accesses, variable_accesses;
    bool stays;     /* in memory */
    bool is_chosen; /* a select or a phi takes its address */
    bool is_read;
    StackByte *bytes;
} StackObject;

typedef struct {
    StackObject *object; /* NULL for any other value */
    int32_t offset;      /* without the variable terms */
    uint32_t stride;     /* a power of two that divides those, or 0 if there are none */
} StackPointer;

typedef struct {
    TypeId type;
    uint32_t offset;
    const IrBlock *home; /* has a store that dominates all its accesses; else the entry */
    bool lacks_home;     /* there is no such store */
    BlockVec writers;
    BlockVec readers; /* the blocks that read it before they write it */
} StackSlot;

typedef struct {
    Optimiser *optimiser;
    uint32_t value_count;
    StackPointer *pointers; /* by value id */
    VEC(StackObject *) objects;
    ValueVec accesses; /* loads, stores, copies and fills, in the order of the blocks */
    VEC(StackSlot) slots;
} Stack;

/* Needs opt_order_blocks().  Finds only the objects, the pointers into them and their accesses. */
Stack opt_find_objects(Optimiser *o);
/* Needs opt_order_blocks().  Copies and aggregate accesses of what does not stay are taken apart.
 */
Stack opt_find_slots(Optimiser *o, bool takes_indexed);
/* Replaces a copy, a fill or an aggregate access by loads and stores of scalars and vectors. */
void opt_split_access(const Stack *stack, IrValue *access);

/* NULL unless the pointer is into an object that leaves memory. */
static inline const StackPointer *opt_promoted(const Stack *stack, const IrValue *pointer)
{
    const StackPointer *found =
        pointer->id < stack->value_count ? &stack->pointers[pointer->id] : NULL;
    return found && found->object && !found->object->stays ? found : NULL;
}

static inline uint32_t opt_slot_of(const StackPointer *pointer)
{
    return pointer->object->bytes[pointer->stride ? 0 : pointer->offset].slot;
}

#endif
