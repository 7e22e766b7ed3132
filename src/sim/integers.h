/* Operations on bits that both the scalar and the vector ALU have. */
#ifndef WAVEC_SIM_INTEGERS_H
#define WAVEC_SIM_INTEGERS_H

#include "base/bits.h"

/* What a comparison finds.  A predicate is the set of findings for which it holds. */
enum { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4, IS_UNORDERED = 8 };

#define RELATION(a, b) \
    (((a) < (b) ? IS_LESS : 0) | ((a) == (b) ? IS_EQUAL : 0) | ((a) > (b) ? IS_GREATER : 0))

static inline int64_t saturate(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

static inline uint64_t reverse_bits(uint64_t value, unsigned width)
{
    uint64_t reversed = 0;
    for (unsigned i = 0; i < width; i++)
        reversed |= (value >> i & 1) << (width - 1 - i);
    return reversed;
}

/* The three searches give -1 if they find nothing. */
static inline uint32_t first_one_from_low(uint64_t value)
{
    return value ? trailing_zeros(value) : UINT32_MAX;
}

static inline uint32_t first_one_from_high(uint64_t value, unsigned width)
{
    return value ? width - bit_width(value) : UINT32_MAX;
}

static inline uint32_t first_unlike_sign(int64_t value, unsigned width)
{
    return first_one_from_high((uint64_t)(value < 0 ? ~value : value), width);
}

static inline uint64_t unsigned_field(uint64_t value, unsigned offset, unsigned width)
{
    return value >> offset & low_mask(width);
}

static inline int64_t signed_field(int64_t value, unsigned offset, unsigned width)
{
    return width ? sign_extend((uint64_t)(value >> offset), MIN(width, 64)) : 0;
}

/* v_prng_b32's shift register. */
static inline uint32_t next_random(uint32_t state)
{
    return state << 1 ^ (state >> 31 ? 197 : 0);
}

static inline uint32_t pack_halves(uint64_t low, uint64_t high)
{
    return (uint32_t)((low & 0xffff) | high << 16);
}

#endif
