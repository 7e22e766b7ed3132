/* Sets of blocks' numbers.  A set is never changed, so sets that are alike share most of their
 * memory, and joining or comparing two costs only as much as they differ.  NULL is the empty set.
 */
#ifndef WAVEC_BASE_BLOCK_SET_H
#define WAVEC_BASE_BLOCK_SET_H

#include "base/arena.h"

/* A Patricia tree (Okasaki and Gill, 1998).  A node has the members that agree with `first` in all
 * but their lowest `level` bits. */
typedef struct BlockSet {
    uint32_t first;
    uint32_t level;
    union {
        uint64_t bits;                    /* at the lowest level */
        const struct BlockSet *halves[2]; /* above it; neither is empty */
    };
} BlockSet;

bool block_set_has(const BlockSet *set, uint32_t block);
const BlockSet *block_set_add(Arena *arena, const BlockSet *set, uint32_t block);
const BlockSet *block_set_without_first(Arena *arena, const BlockSet *set);
/* Returns `set` itself if `other` adds nothing to it. */
const BlockSet *block_set_unite(Arena *arena, const BlockSet *set, const BlockSet *other);

#endif
