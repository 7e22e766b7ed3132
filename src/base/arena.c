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
enum { KEPT_IDLE_BYTES = 4 << 20 };

#ifndef WAVEC_SEPARATE_ALLOCATIONS
#define WAVEC_SEPARATE_ALLOCATIONS 0
#endif

struct ArenaChunk {
    ArenaChunk *older;
    size_t size;
    bool is_borrowed;
    bool is_recent; /* used since the last arena_trim() */
    _Alignas(8) char data[];
};

void arena_init(Arena *arena, Job *job)
{
    *arena = (Arena){.job = job};
}

/* malloc may keep tens of MiB that were freed, so a large chunk's pages are dropped first. */
static void free_chunk(ArenaChunk *chunk)
{
    if (!WAVEC_SEPARATE_ALLOCATIONS && chunk->size > HUGE_PAGE_BYTES)
        madvise(chunk, sizeof *chunk + chunk->size, MADV_DONTNEED);
    free(chunk);
}

void arena_destroy(Arena *arena)
{
    arena_reset(arena);
    for (ArenaChunk *chunk = arena->spare, *older; chunk; chunk = older) {
        older = chunk->older;
        if (!chunk->is_borrowed)
            free_chunk(chunk);
    }
    arena->spare = NULL;
}

void arena_reset(Arena *arena)
{
    arena_release(arena, (ArenaMark){0});
}

void arena_trim(Arena *arena)
{
    size_t idle_bytes = 0;
    for (ArenaChunk **link = &arena->spare, *chunk; (chunk = *link);) {
        bool is_idle = !chunk->is_recent && !chunk->is_borrowed;
        if (is_idle && idle_bytes + chunk->size > KEPT_IDLE_BYTES) {
            *link = chunk->older;
            free_chunk(chunk);
            continue;
        }
        idle_bytes += is_idle ? chunk->size : 0;
        chunk->is_recent = false;
        link = &chunk->older;
    }
    for (ArenaChunk *chunk = arena->used; chunk; chunk = chunk->older)
        chunk->is_recent = false;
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

static size_t bytes_of_new_chunk(const Arena *arena, size_t size)
{
    size_t bytes = MAX(sizeof(ArenaChunk) + size, (size_t)FIRST_CHUNK_BYTES);
    if (arena->used)
        bytes = MAX(bytes, MIN(2 * arena->used->size, (size_t)LARGEST_GROWTH_BYTES));
    return bytes;
}

/* A far larger chunk from earlier work is left alone, or arena_trim() could never free it. */
static ArenaChunk *take_spare_chunk(Arena *arena, size_t size)
{
    size_t ample = MAX(bytes_of_new_chunk(arena, size), (size_t)HUGE_PAGE_BYTES);
    for (ArenaChunk **link = &arena->spare; *link; link = &(*link)->older) {
        ArenaChunk *chunk = *link;
        if (chunk->size >= size &&
            (chunk->is_recent || chunk->is_borrowed || chunk->size / 2 <= ample)) {
            *link = chunk->older;
            return chunk;
        }
    }
    return NULL;
}

static ArenaChunk *create_chunk(Arena *arena, size_t size)
{
    size_t bytes = MAX(bytes_of_new_chunk(arena, size), arena->least_growth);
    arena->least_growth = 0;
    bool is_huge = bytes > FIRST_CHUNK_BYTES;
    bytes = is_huge ? align_up(bytes, HUGE_PAGE_BYTES) : bytes;
    ArenaChunk *chunk = is_huge ? aligned_alloc(HUGE_PAGE_BYTES, bytes) : malloc(bytes);
    if (!chunk)
        job_out_of_memory(arena->job);
#ifdef MADV_HUGEPAGE
    if (is_huge)
        madvise(chunk, bytes, MADV_HUGEPAGE); /* only a hint */
#endif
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
#ifdef MADV_POPULATE_WRITE /* Only a hint, which Linux before 5.14 refuses. */
        char *first_page = arena->next + (-(uintptr_t)arena->next & (PAGE_BYTES - 1));
        madvise(first_page, bytes, MADV_POPULATE_WRITE);
#endif
    }
}

void arena_expect_later(Arena *arena, size_t bytes)
{
    arena->least_growth = bytes;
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

void arena_exchange(Arena *one, Arena *other)
{
    SWAP(Arena, *one, *other);
    SWAP(Job *, one->job, other->job);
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
    chunk->is_recent = true;
    chunk->older = arena->used;
    arena->used = chunk;
    arena->next = chunk->data + size;
    arena->end = chunk->data + chunk->size;
    return chunk->data;
}
