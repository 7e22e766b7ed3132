/* Tuples of vector registers as strings of bits, a string for each lane. */
#ifndef WAVEC_SIM_TUPLES_H
#define WAVEC_SIM_TUPLES_H

#include "sim/machine.h"

enum { MAX_TUPLE_REGISTERS = 32 };

/* A field may lie in two registers, but no more. */
static inline uint64_t tuple_read(Row *rows, unsigned lane, unsigned at, unsigned width)
{
    uint64_t bits = rows[at / 32][lane];
    if (at % 32 + width > 32)
        bits |= (uint64_t)rows[at / 32 + 1][lane] << 32;
    return bits >> at % 32 & low_mask(width);
}

static inline void tuple_write(Row *rows, unsigned lane, unsigned at, unsigned width, uint64_t bits)
{
    uint64_t mask = low_mask(width) << at % 32;
    bits = bits << at % 32 & mask;
    for (unsigned i = at / 32; mask; i++, mask >>= 32, bits >>= 32)
        rows[i][lane] = (uint32_t)((rows[i][lane] & ~mask) | bits);
}

#endif
