/* Loops over the lanes of one vector register, written so that the C compiler vectorises them. */
#ifndef WAVEC_SIM_ROWS_H
#define WAVEC_SIM_ROWS_H

#include "sim/machine.h"

#define FOUR_BITS(n) 1u << (n), 2u << (n), 4u << (n), 8u << (n)
static const uint32_t lane_bits[32] = {FOUR_BITS(0),  FOUR_BITS(4),  FOUR_BITS(8),  FOUR_BITS(12),
                                       FOUR_BITS(16), FOUR_BITS(20), FOUR_BITS(24), FOUR_BITS(28)};

/* Rows are copied an octet at a time, as kernels read them: a load that spans two recent stores
 * would stall. */
typedef uint32_t Octet __attribute__((vector_size(32), aligned(4), may_alias));

static inline void fill_row(uint32_t *row, uint32_t value, size_t octets)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < octets; i++)
        ((Octet *)row)[i] = (Octet){0} + value;
}

static inline void expand_mask(uint32_t *row, uint64_t mask, unsigned lanes)
{
    for (unsigned first = 0; first < lanes; first += 32, mask >>= 32, row += 32) {
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++)
            ((Octet *)row)[i] = ((Octet){0} + (uint32_t)mask) >>
                                    ((Octet){0, 1, 2, 3, 4, 5, 6, 7} + 8 * (uint32_t)i) &
                                1;
    }
}

static inline uint64_t collect_mask(const uint32_t *row, unsigned lanes)
{
    uint64_t mask = 0;
    for (unsigned first = 0; first < lanes; first += 32, row += 32) {
        uint32_t half = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < 32; i++)
            half |= -row[i] & lane_bits[i];
        mask |= (uint64_t)half << first;
    }
    return mask;
}

static inline void write_row(uint32_t *restrict row, const uint32_t *restrict values, uint64_t mask,
                             unsigned lanes)
{
    for (unsigned first = 0; first < lanes; first += 32, row += 32, values += 32) {
        uint32_t half = (uint32_t)(mask >> first);
        if (half == UINT32_MAX) {
#pragma GCC unroll 4
            for (size_t i = 0; i < 4; i++)
                ((Octet *)row)[i] = ((const Octet *)values)[i];
            continue;
        }
        for (size_t i = 0; i < 32; i++)
            row[i] ^= (row[i] ^ values[i]) & -(uint32_t)((half & lane_bits[i]) != 0);
    }
}

#endif
