/* Borrowed runs of bytes, and buffers that build them. */
#ifndef WAVEC_BASE_STR_H
#define WAVEC_BASE_STR_H

#include <stdarg.h>

#include "base/arena.h"

#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

/* Text or binary data; not terminated. */
typedef struct {
    const char *data;
    size_t size;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
/* The two arguments of a "%.*s". */
#define STR_ARGS(str) (int)(str).size, (str).data

static inline Str str_from(const char *text)
{
    return (Str){text, strlen(text)};
}

static inline bool str_equal(Str a, Str b)
{
    return a.size == b.size && (!a.size || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool str_is(Str str, const char *text)
{
    return str_equal(str, str_from(text));
}

static inline bool str_starts_with(Str str, Str prefix)
{
    return str.size >= prefix.size && str_equal((Str){str.data, prefix.size}, prefix);
}

static inline Str str_skip(Str str, size_t count)
{
    return (Str){str.data + count, str.size - count};
}

/* Of ASCII letters, whatever the locale. */
bool str_equal_ignoring_case(Str a, Str b);

static inline bool str_is_ignoring_case(Str str, const char *text)
{
    return str_equal_ignoring_case(str, str_from(text));
}

/* Takes from `rest` what precedes the first `separator`, or all of it. */
Str str_split(Str *rest, char separator);
uint32_t str_hash(Str str);
/* Both results are followed by a NUL. */
Str str_copy(Arena *arena, Str str);
Str str_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Start one with `Buffer out = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t extra);

/* Adds `size` uninitialised bytes and gives their address. */
static inline char *buffer_extend(Buffer *buffer, size_t size)
{
    if (size >= buffer->capacity - buffer->size)
        buffer_grow(buffer, size);
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

static inline void buffer_append(Buffer *buffer, const void *data, size_t size)
{
    if (size)
        memcpy(buffer_extend(buffer, size), data, size);
}

static inline void buffer_char(Buffer *buffer, char c)
{
    *buffer_extend(buffer, 1) = c;
}

static inline void buffer_str(Buffer *buffer, Str str)
{
    buffer_append(buffer, str.data, str.size);
}

static inline void buffer_text(Buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

static inline Str buffer_view(const Buffer *buffer)
{
    return (Str){buffer->data, buffer->size};
}

/* Adds zero bytes until the size is a multiple of `alignment`. */
void buffer_align(Buffer *buffer, size_t alignment);
void buffer_decimal(Buffer *buffer, int64_t value);
/* With "0x" in front. */
void buffer_hex(Buffer *buffer, uint64_t value);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
