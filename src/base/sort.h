/* Sorting by keys that hold a rank in their upper bits, and what they stand for in the lower. */
#ifndef WAVEC_BASE_SORT_H
#define WAVEC_BASE_SORT_H

#include <stdint.h>
#include <stdlib.h>

static inline int compare_keys(const void *first, const void *second)
{
    uint64_t x = *(const uint64_t *)first, y = *(const uint64_t *)second;
    return (x > y) - (x < y);
}

static inline void sort_keys(uint64_t *keys, size_t count)
{
    qsort(keys, count, sizeof *keys, compare_keys);
}

#endif
