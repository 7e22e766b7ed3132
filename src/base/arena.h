/* Bump allocation.  An arena owns everything allocated from it and frees it all at once.
 * Exhausted memory fails the owning job, so no caller checks for NULL.
 */
#ifndef WAVEC_BASE_ARENA_H
#define WAVEC_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Job Job;
typedef struct ArenaChunk ArenaChunk;

typedef struct Arena {
    char *next;
    char *end;
    ArenaChunk *used;    /* newest first */
    ArenaChunk *spare;   /* released chunks, whose pages are already mapped */
    size_t least_growth; /* in bytes, for a new chunk; see arena_expect_later() */
    Job *job;
} Arena;

/* A point to which an arena can be rolled back. */
typedef struct {
    ArenaChunk *chunk;
    char *next;
} ArenaMark;

void arena_init(Arena *arena, Job *job);
void arena_destroy(Arena *arena);
/* Frees every allocation but keeps the memory for reuse. */
void arena_reset(Arena *arena);
/* Frees the spare memory that has not been used since the last call, but for a few MiB. */
void arena_trim(Arena *arena);
/* Says that about so much more will be needed, so that its pages can be mapped at one go. */
void arena_expect(Arena *arena, size_t bytes);
/* Says that so much may be needed if the present memory runs out.  It then comes as one chunk,
 * whose pages cost nothing until they are used. */
void arena_expect_later(Arena *arena, size_t bytes);
/* Gives it memory from an arena that outlives it, whose pages are likely to be mapped already. */
void arena_borrow(Arena *arena, Arena *lender, size_t bytes);
/* Each gets the other's memory, and keeps its own job. */
void arena_exchange(Arena *one, Arena *other);
/* Resets it, and forgets what it has borrowed. */
void arena_give_back(Arena *arena);
ArenaMark arena_mark(const Arena *arena);
void arena_release(Arena *arena, ArenaMark mark);
void *arena_alloc_in_new_chunk(Arena *arena, size_t size);

/* Uninitialised memory, aligned to 8 bytes. */
static inline void *arena_alloc_raw(Arena *arena, size_t size)
{
    if (size >= (size_t)(arena->end - arena->next))
        return arena_alloc_in_new_chunk(arena, size);
    char *memory = arena->next;
    arena->next += (size + 7) & ~(size_t)7;
    return memory;
}

static inline void *arena_alloc(Arena *arena, size_t size)
{
    return memset(arena_alloc_raw(arena, size), 0, size);
}

static inline void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc_raw(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

#define arena_new(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define arena_array(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))
#define arena_array_raw(arena, Type, count) \
    ((Type *)arena_alloc_raw(arena, sizeof(Type) * (size_t)(count)))

#endif
