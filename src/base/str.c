/* Strings and buffers. */
#include "base/str.h"

#include <stdio.h>

#include "base/bits.h"

static int lower_case(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool str_equal_ignoring_case(Str a, Str b)
{
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++) {
        if (lower_case(a.data[i]) != lower_case(b.data[i]))
            return false;
    }
    return true;
}

Str str_split(Str *rest, char separator)
{
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    Str head = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = str_skip(*rest, head.size + (found != NULL));
    return head;
}

/* One to eight bytes, without a loop: the two halves may overlap. */
static uint64_t last_word(Str str)
{
    const uint8_t *bytes = (const uint8_t *)str.data;
    if (str.size < 4)
        return bytes[0] | bytes[str.size / 2] << 8 | bytes[str.size - 1] << 16;
    uint32_t low, high;
    memcpy(&low, bytes, sizeof low);
    memcpy(&high, bytes + str.size - sizeof high, sizeof high);
    return (uint64_t)high << 32 | low;
}

uint32_t str_hash(Str str)
{
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = str.size * multiplier;
    for (; str.size > 8; str = str_skip(str, 8)) {
        uint64_t word;
        memcpy(&word, str.data, sizeof word);
        hash = (hash ^ word) * multiplier;
        hash ^= hash >> 32;
    }
    hash = (hash ^ (str.size ? last_word(str) : 0)) * multiplier;
    return (uint32_t)((hash ^ hash >> 32) * multiplier >> 32);
}

Str str_copy(Arena *arena, Str str)
{
    char *copy = arena_alloc_raw(arena, str.size + 1);
    if (str.size)
        memcpy(copy, str.data, str.size);
    copy[str.size] = '\0';
    return (Str){copy, str.size};
}

Str str_format(Arena *arena, const char *format, ...)
{
    Buffer buffer = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&buffer, format, arguments);
    va_end(arguments);
    return buffer_view(&buffer);
}

void buffer_grow(Buffer *buffer, size_t extra)
{
    Arena *arena = buffer->arena;
    size_t capacity = align_up(MAX(2 * buffer->capacity, buffer->size + extra + 32), 8);
    bool is_latest = buffer->data && buffer->data + buffer->capacity == arena->next;
    if (is_latest && capacity <= (size_t)(arena->end - buffer->data)) {
        arena->next = buffer->data + capacity;
    } else {
        char *moved = arena_alloc_raw(arena, capacity);
        buffer->data = buffer->data ? memcpy(moved, buffer->data, buffer->size) : moved;
    }
    buffer->capacity = capacity;
}

void buffer_align(Buffer *buffer, size_t alignment)
{
    size_t padding = align_up(buffer->size, alignment) - buffer->size;
    memset(buffer_extend(buffer, padding), 0, padding);
}

static inline void append_digits(Buffer *buffer, uint64_t value, unsigned base)
{
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = "0123456789abcdef"[value % base];
        value /= base;
    } while (value);
    buffer_append(buffer, digits + start, sizeof digits - start);
}

void buffer_decimal(Buffer *buffer, int64_t value)
{
    if (value < 0)
        buffer_char(buffer, '-');
    append_digits(buffer, value < 0 ? -(uint64_t)value : (uint64_t)value, 10);
}

void buffer_hex(Buffer *buffer, uint64_t value)
{
    buffer_text(buffer, "0x");
    append_digits(buffer, value, 16);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

/* Leaves a NUL after the text. */
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    vsnprintf(buffer_extend(buffer, size), size + 1, format, arguments);
}
