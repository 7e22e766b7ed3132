/* A plan of every value's register, made before the walk over the blocks.
 *
 * Matrix kernels fill the file with wide tuples, and a walk that chooses as it goes leaves gaps
 * that only copies can close.  The plan sees all live ranges at once, with their holes.  Like a web
 * it is only advice: the walk still moves and spills wherever the plan has no place for a value.
 */
#ifndef WAVEC_REGALLOC_PACKING_H
#define WAVEC_REGALLOC_PACKING_H

#include "regalloc/allocator.h"

/* Part of a live range: the value holds its register after each instruction in [start, end). */
typedef struct Segment {
    uint32_t start, end;
    struct Segment *next; /* a later one */
} Segment;

/* The values that are to share one register.  Their leader's entry describes them all. */
typedef struct {
    Segment *segments;
    uint32_t leader;
    uint8_t linger; /* for so many more instructions, a write to the register would stall */
    bool is_used_in_loop : 1;
    bool crosses_blocks : 1;
} Column;

/* Columns that lie side by side: those of the registers from `first` on. */
typedef struct {
    uint32_t first, width;
} Bundle;

/* coalesce.c: a column for each virtual register. */
Column *coalesce(Allocator *a);
uint32_t column_leader(Column *columns, uint32_t id);

static inline Bundle bundle_of(const MirFunc *func, uint32_t leader)
{
    const VirtualRegister *info = &func->registers.data[leader];
    return (Bundle){leader - info->place, MAX(info->tuple_size, 1)};
}

#endif
