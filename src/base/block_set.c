/* See block_set.h. */
#include "base/block_set.h"

#include "base/bits.h"

enum { LEAF_LEVEL = 6, LEAF_SIZE = 1 << LEAF_LEVEL };

static bool covers(const BlockSet *set, uint32_t block)
{
    return bit_width(set->first ^ block) <= set->level;
}

static unsigned half_for(const BlockSet *set, uint32_t block)
{
    return block >> (set->level - 1) & 1;
}

/* `near` is any number in the leaf's range. */
static const BlockSet *new_leaf(Arena *arena, uint32_t near, uint64_t bits)
{
    BlockSet leaf = {near / LEAF_SIZE * LEAF_SIZE + trailing_zeros(bits), LEAF_LEVEL, .bits = bits};
    return arena_copy(arena, &leaf, sizeof leaf);
}

/* Of two sets whose ranges are apart. */
static const BlockSet *new_fork(Arena *arena, const BlockSet *one, const BlockSet *other)
{
    if (other->first < one->first)
        SWAP(const BlockSet *, one, other);
    BlockSet fork = {one->first, bit_width(one->first ^ other->first), .halves = {one, other}};
    return arena_copy(arena, &fork, sizeof fork);
}

bool block_set_has(const BlockSet *set, uint32_t block)
{
    while (set && set->level > LEAF_LEVEL)
        set = set->halves[half_for(set, block)];
    return set && covers(set, block) && set->bits >> block % LEAF_SIZE & 1;
}

const BlockSet *block_set_add(Arena *arena, const BlockSet *set, uint32_t block)
{
    return block_set_unite(arena, set, new_leaf(arena, block, UINT64_C(1) << block % LEAF_SIZE));
}

const BlockSet *block_set_without_first(Arena *arena, const BlockSet *set)
{
    if (set->level == LEAF_LEVEL) {
        uint64_t bits = set->bits & (set->bits - 1);
        return bits ? new_leaf(arena, set->first, bits) : NULL;
    }
    const BlockSet *lower = block_set_without_first(arena, set->halves[0]);
    return lower ? new_fork(arena, lower, set->halves[1]) : set->halves[1];
}

/* `other` lies within the range of `set`, which is a fork. */
static const BlockSet *unite_within(Arena *arena, const BlockSet *set, const BlockSet *other)
{
    const BlockSet *halves[2];
    for (unsigned i = 0; i < 2; i++) {
        const BlockSet *part = other->level == set->level         ? other->halves[i]
                               : half_for(set, other->first) == i ? other
                                                                  : NULL;
        halves[i] = block_set_unite(arena, set->halves[i], part);
    }
    bool is_same = halves[0] == set->halves[0] && halves[1] == set->halves[1];
    return is_same ? set : new_fork(arena, halves[0], halves[1]);
}

const BlockSet *block_set_unite(Arena *arena, const BlockSet *set, const BlockSet *other)
{
    if (!set || !other || set == other)
        return set ? set : other;
    if (set->level < other->level)
        SWAP(const BlockSet *, set, other);
    if (!covers(set, other->first))
        return new_fork(arena, set, other);
    if (set->level > LEAF_LEVEL)
        return unite_within(arena, set, other);
    return other->bits & ~set->bits ? new_leaf(arena, set->first, set->bits | other->bits) : set;
}
