/* Growable arrays in an arena.  A zeroed one is empty.  Growing moves the elements. */
#ifndef WAVEC_BASE_VEC_H
#define WAVEC_BASE_VEC_H

#include "base/arena.h"

#define VEC(Type)          \
    struct {               \
        Type *data;        \
        uint32_t count;    \
        uint32_t capacity; \
    }

typedef VEC(uint32_t) IdVec;

void *vec_grow(Arena *arena, void *data, uint32_t *capacity, size_t needed, size_t element_size);

/* Makes room for `extra` more elements. */
#define vec_reserve(arena, vec, extra)                                                         \
    ((size_t)(vec)->count + (extra) > (vec)->capacity                                          \
         ? (void)((vec)->data = vec_grow(arena, (vec)->data, &(vec)->capacity,                 \
                                         (size_t)(vec)->count + (extra), sizeof *(vec)->data)) \
         : (void)0)

/* Adds an uninitialised element and gives its address. */
#define vec_add(arena, vec) (vec_reserve(arena, vec, 1), &(vec)->data[(vec)->count++])

/* The element is evaluated first, so it may read or grow the same array. */
#define vec_push(arena, vec, ...)                      \
    do {                                               \
        __typeof__(*(vec)->data) pushed = __VA_ARGS__; \
        *vec_add(arena, vec) = pushed;                 \
    } while (0)

#define vec_pop(vec) ((vec)->data[--(vec)->count])
#define vec_last(vec) ((vec)->data[(vec)->count - 1])

/* Loops with `item` pointing at each element.  The body must not grow the array. */
#define vec_each(item, vec) \
    for (__auto_type item = (vec)->data; item != (vec)->data + (vec)->count; item++)

#endif
