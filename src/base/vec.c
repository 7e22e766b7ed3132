/* Growth of arrays: in place when the array is the arena's latest allocation. */
#include "base/vec.h"

#include "base/job.h"

void *vec_grow(Arena *arena, void *data, uint32_t *capacity, size_t needed, size_t element_size)
{
    if (needed > UINT32_MAX / 2)
        job_out_of_memory(arena->job);
    size_t old_bytes = *capacity * element_size;
    size_t new_capacity = MAX(MAX(needed, 2 * (size_t)*capacity), 4);
    size_t new_bytes = align_up(new_capacity * element_size, 8);
    bool is_latest = data && (char *)data + align_up(old_bytes, 8) == arena->next;
    if (is_latest && new_bytes <= (size_t)(arena->end - (char *)data)) {
        arena->next = (char *)data + new_bytes;
    } else {
        void *moved = arena_alloc_raw(arena, new_bytes);
        data = data ? memcpy(moved, data, old_bytes) : moved;
    }
    *capacity = (uint32_t)new_capacity;
    return data;
}
