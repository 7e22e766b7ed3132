/* The chunks behind an arena.  Sizes double, so a job makes few calls to malloc.
 *
 * All but an arena's first ask for huge pages, which cost a tenth as much to fault in.
 *
 * With WAVEC_SEPARATE_ALLOCATIONS, each allocation is a chunk, and none is reused.  ASan then sees
 * its bounds and its lifetime, and a test can make each one fail.
 */
#include "base/arena.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "base/job.h"

enum { FIRST_CHUNK_BYTES = 256 << 10, HUGE_PAGE_BYTES = 2 << 20, LARGEST_GROWTH_BYTES = 64 << 20 };

#ifndef WAVEC_SEPARATE_ALLOCATIONS
#define WAVEC_SEPARATE_ALLOCATIONS 0
#endif

struct ArenaChunk {
    ArenaChunk *older;
    size_t size;
    bool is_borrowed;
    _Alignas(8) char data[];
};

void arena_init(Arena *arena, Job *job)
{
    *arena = (Arena){.job = job};
}

void arena_destroy(Arena *arena)
{
    arena_reset(arena);
    for (ArenaChunk *chunk = arena->spare, *older; chunk; chunk = older) {
        older = chunk->older;
        if (!chunk->is_borrowed)
            free(chunk);
    }
    arena->spare = NULL;
}

void arena_reset(Arena *arena)
{
    arena_release(arena, (ArenaMark){0});
}

ArenaMark arena_mark(const Arena *arena)
{
    return (ArenaMark){arena->used, arena->next};
}

void arena_release(Arena *arena, ArenaMark mark)
{
    while (arena->used != mark.chunk) {
        ArenaChunk *chunk = arena->used;
        arena->used = chunk->older;
        if (WAVEC_SEPARATE_ALLOCATIONS) {
            free(chunk);
            continue;
        }
        chunk->older = arena->spare;
        arena->spare = chunk;
    }
    arena->next = mark.next;
    arena->end = mark.chunk ? mark.chunk->data + mark.chunk->size : NULL;
}

static ArenaChunk *take_spare_chunk(Arena *arena, size_t size)
{
    for (ArenaChunk **link = &arena->spare; *link; link = &(*link)->older) {
        ArenaChunk *chunk = *link;
        if (chunk->size >= size) {
            *link = chunk->older;
            return chunk;
        }
    }
    return NULL;
}

static ArenaChunk *create_chunk(Arena *arena, size_t size)
{
    size_t bytes = MAX(sizeof(ArenaChunk) + size, (size_t)FIRST_CHUNK_BYTES);
    if (arena->used)
        bytes = MAX(bytes, MIN(2 * arena->used->size, (size_t)LARGEST_GROWTH_BYTES));
    bool is_huge = bytes > FIRST_CHUNK_BYTES;
    bytes = is_huge ? align_up(bytes, HUGE_PAGE_BYTES) : bytes;
    ArenaChunk *chunk = is_huge ? aligned_alloc(HUGE_PAGE_BYTES, bytes) : malloc(bytes);
    if (!chunk)
        job_out_of_memory(arena->job);
    if (is_huge)
        madvise(chunk, bytes, MADV_HUGEPAGE); /* only a hint */
    *chunk = (ArenaChunk){.size = bytes - sizeof(ArenaChunk)};
    return chunk;
}

static ArenaChunk *create_exact_chunk(Arena *arena, size_t size)
{
    ArenaChunk *chunk = malloc(sizeof(ArenaChunk) + size);
    if (!chunk)
        job_out_of_memory(arena->job);
    *chunk = (ArenaChunk){.size = size};
    return chunk;
}

/* One huge page costs as much as about 50 small ones. */
void arena_expect(Arena *arena, size_t bytes)
{
    enum { PAGE_BYTES = 4096, WORTH_A_HUGE_PAGE = 48 * PAGE_BYTES };
    if (WAVEC_SEPARATE_ALLOCATIONS || arena->spare ||
        (arena->used && arena->used->size > FIRST_CHUNK_BYTES))
        return;
    if (bytes > WORTH_A_HUGE_PAGE) {
        arena->next = arena_alloc_in_new_chunk(arena, FIRST_CHUNK_BYTES);
    } else if (bytes + PAGE_BYTES < (size_t)(arena->end - arena->next)) {
        char *first_page = arena->next + (-(uintptr_t)arena->next & (PAGE_BYTES - 1));
        madvise(first_page, bytes, MADV_POPULATE_WRITE); /* only a hint */
    }
}

void arena_borrow(Arena *arena, Arena *lender, size_t bytes)
{
    if (WAVEC_SEPARATE_ALLOCATIONS)
        return;
    bytes = align_up(bytes, 8);
    ArenaChunk *chunk = arena_alloc_raw(lender, sizeof(ArenaChunk) + bytes);
    *chunk = (ArenaChunk){arena->spare, bytes, .is_borrowed = true};
    arena->spare = chunk;
}

void arena_give_back(Arena *arena)
{
    arena_reset(arena);
    for (ArenaChunk **link = &arena->spare; *link;) {
        if ((*link)->is_borrowed)
            *link = (*link)->older;
        else
            link = &(*link)->older;
    }
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        job_out_of_memory(arena->job);
    size = WAVEC_SEPARATE_ALLOCATIONS ? size : align_up(size, 8);
    ArenaChunk *chunk = take_spare_chunk(arena, size);
    if (!chunk)
        chunk = (WAVEC_SEPARATE_ALLOCATIONS ? create_exact_chunk : create_chunk)(arena, size);
    chunk->older = arena->used;
    arena->used = chunk;
    arena->next = chunk->data + size;
    arena->end = chunk->data + chunk->size;
    return chunk->data;
}
