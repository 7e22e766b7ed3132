/* Reads and writes notes, and the words and numbers that they are made of. */
#include "mirtext/notes.h"

#include <ctype.h>
#include <stdio.h>

enum { LONGEST_KEY = 96, WRAP_COLUMN = 80, LONGEST_LIST = 1 << 26, FIRST_HEX_NUMBER = 1 << 16 };

void write_quoted(Str text, Buffer *out)
{
    buffer_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = text.data[i];
        if (c < ' ' || c > '~' || c == '"' || c == '\\')
            buffer_format(out, "\\%02X", c);
        else
            buffer_char(out, (char)c);
    }
    buffer_char(out, '"');
}

void write_word(Str text, Buffer *out)
{
    bool is_plain = text.size && !isdigit((uint8_t)text.data[0]);
    for (size_t i = 0; i < text.size; i++)
        is_plain &= isalnum((uint8_t)text.data[i]) || text.data[i] == '_' || text.data[i] == '.';
    if (is_plain)
        buffer_str(out, text);
    else
        write_quoted(text, out);
}

static unsigned digit_value(char c)
{
    return isdigit((uint8_t)c) ? c - '0' : isxdigit((uint8_t)c) ? (c | 0x20) - 'a' + 10 : 16;
}

Str read_word(Arena *arena, Str written)
{
    if (written.size < 2 || written.data[0] != '"')
        return written;
    char *text = arena_alloc_raw(arena, written.size);
    size_t size = 0;
    for (const char *at = written.data + 1, *end = at + written.size - 2; at < end; at++) {
        text[size++] = *at;
        if (*at == '\\' && at[1] == '\\') {
            at++;
        } else if (*at == '\\' && digit_value(at[1]) < 16 && digit_value(at[2]) < 16) {
            text[size - 1] = (char)(16 * digit_value(at[1]) + digit_value(at[2]));
            at += 2;
        }
    }
    return (Str){text, size};
}

bool read_integer(Str text, uint64_t *value)
{
    bool is_negative = str_starts_with(text, STR("-"));
    text = str_skip(text, is_negative);
    unsigned base = str_starts_with(text, STR("0x")) ? 16 : 10;
    text = str_skip(text, base == 16 ? 2 : 0);
    *value = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned digit = digit_value(text.data[i]);
        if (digit >= base || __builtin_mul_overflow(*value, base, value) ||
            __builtin_add_overflow(*value, digit, value))
            return false;
    }
    *value = is_negative ? -*value : *value;
    return text.size;
}

uint32_t find_among(Str word, const char *names)
{
    Str rest = str_from(names);
    for (uint32_t position = 0; rest.size; position++) {
        if (str_equal(str_split(&rest, ' '), word))
            return position;
    }
    return NO_INDEX;
}

Str name_among(uint64_t position, const char *names)
{
    Str rest = str_from(names);
    for (; position && rest.size; position--)
        str_split(&rest, ' ');
    return str_split(&rest, ' ');
}

Notes notes_for_writing(Job *job, Buffer *out, bool has_own_lines)
{
    return (Notes){.job = job, .out = out, .has_own_lines = has_own_lines};
}

static Location locate(const Notes *notes, Str text)
{
    return (Location){notes->source, text.data - notes->source->text.data};
}

void notes_add_text(Notes *notes, Str text)
{
    while (text.size) {
        size_t size = 0;
        for (bool is_quoted = false; size < text.size && (is_quoted || text.data[size] > ' ');)
            is_quoted ^= text.data[size++] == '"';
        Str value = {text.data, size}, key = str_split(&value, '=');
        text = str_skip(text, MAX(size, 1));
        if (!size)
            continue;
        uint32_t *slot = names_slot(&notes->job->arena, &notes->by_key, key);
        if (*slot)
            fail(notes->job, locate(notes, key), "this note is given twice");
        *slot = notes->items.count + 1;
        vec_push(&notes->job->arena, &notes->items, {key, key.size == size ? STR("1") : value});
    }
}

void notes_finish(Notes *notes)
{
    if (notes->has_started && notes->has_own_lines)
        buffer_char(notes->out, '\n');
    notes->has_started = false;
    vec_each (note, &notes->items) {
        if (!note->is_used)
            fail(notes->job, locate(notes, note->key), "the note '%.*s' means nothing here",
                 STR_ARGS(note->key));
    }
}

void notes_scope(Notes *notes, const char *format, ...)
{
    if (notes_are_read(notes) && !notes->items.count)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notes->scope, sizeof notes->scope, format, arguments);
    va_end(arguments);
}

void notes_leave_scope(Notes *notes)
{
    notes->scope[0] = '\0';
}

static const Note *find(Notes *notes, const char *key)
{
    if (!notes->items.count)
        return NULL;
    char whole[sizeof notes->scope + LONGEST_KEY];
    char *end = mempcpy(stpcpy(whole, notes->scope), key, strnlen(key, LONGEST_KEY));
    uint32_t number = names_find(&notes->by_key, (Str){whole, end - whole});
    if (!number)
        return NULL;
    notes->items.data[number - 1].is_used = true;
    return &notes->items.data[number - 1];
}

void notes_refuse(Notes *notes, const char *key, const char *problem)
{
    const Note *note = find(notes, key);
    fail(notes->job, note ? locate(notes, note->key) : (Location){notes->source, NO_OFFSET},
         "the note '%s%s' %s", notes->scope, key, problem);
}

static void write_key(Notes *notes, const char *key, const char *sign)
{
    Buffer *out = notes->out;
    if (notes->has_own_lines && out->size - notes->line_start > WRAP_COLUMN)
        notes_finish(notes);
    if (!notes->has_started) {
        notes->line_start = out->size;
        buffer_text(out, notes->has_own_lines ? "  " NOTES_LEAD : " " NOTES_LEAD);
    }
    notes->has_started = true;
    buffer_format(out, " %s%s%s", notes->scope, key, sign);
}

static void write_number(uint64_t value, Buffer *out)
{
    if (value < FIRST_HEX_NUMBER || -value <= INT32_MAX)
        buffer_decimal(out, (int64_t)value);
    else
        buffer_hex(out, value);
}

static uint64_t read_number(Notes *notes, const char *key, Str text, uint64_t most)
{
    uint64_t value;
    if (!read_integer(text, &value))
        notes_refuse(notes, key, "has a value that is not known");
    if (value > most)
        notes_refuse(notes, key, "has a value that is out of range");
    return value;
}

uint64_t notes_number(Notes *notes, const char *key, uint64_t value, uint64_t usual, uint64_t most)
{
    if (notes_are_read(notes)) {
        const Note *note = find(notes, key);
        return note ? read_number(notes, key, note->value, most) : usual;
    }
    if (value != usual) {
        write_key(notes, key, "=");
        write_number(value, notes->out);
    }
    return value;
}

uint32_t notes_index(Notes *notes, const char *key, uint32_t index, uint32_t count)
{
    uint64_t found = notes_number(notes, key, index, NO_INDEX, NO_INDEX);
    if (notes_are_read(notes) && found != NO_INDEX && found >= count)
        notes_refuse(notes, key, "names something that is not there");
    return (uint32_t)found;
}

static uint32_t read_name(Notes *notes, const char *key, Str word, const char *names)
{
    uint32_t position = find_among(word, names);
    if (position == NO_INDEX)
        notes_refuse(notes, key, "has a value that is not known");
    return position;
}

uint64_t notes_choice(Notes *notes, const char *key, uint64_t value, uint64_t usual,
                      const char *names)
{
    if (notes_are_read(notes)) {
        const Note *note = find(notes, key);
        return note ? read_name(notes, key, note->value, names) : usual;
    }
    if (value == usual)
        return value;
    Str name = name_among(value, names);
    write_key(notes, key, "=");
    if (name.size)
        buffer_str(notes->out, name);
    else
        write_number(value, notes->out);
    return value;
}

static uint64_t read_flags(Notes *notes, const char *key, Str text, const char *names)
{
    uint64_t flags = 0;
    while (text.size) {
        Str word = str_split(&text, '|');
        flags |= str_is(word, "0") ? 0 : UINT64_C(1) << read_name(notes, key, word, names);
    }
    return flags;
}

uint64_t notes_flags(Notes *notes, const char *key, uint64_t value, uint64_t usual,
                     const char *names)
{
    if (notes_are_read(notes)) {
        const Note *note = find(notes, key);
        return note ? read_flags(notes, key, note->value, names) : usual;
    }
    if (value != usual)
        write_key(notes, key, value ? "=" : "=0");
    for (uint64_t left = value == usual ? 0 : value; left; left &= left - 1) {
        Str name = name_among(trailing_zeros(left), names);
        buffer_text(notes->out, left == value ? "" : "|");
        if (name.size)
            buffer_str(notes->out, name);
        else
            write_number(left & -left, notes->out);
    }
    return value;
}

Str notes_text(Notes *notes, const char *key, Str value)
{
    if (notes_are_read(notes)) {
        const Note *note = find(notes, key);
        return note ? read_word(&notes->job->arena, note->value) : (Str){0};
    }
    if (value.data) {
        write_key(notes, key, "=");
        write_word(value, notes->out);
    }
    return value;
}

static void read_list(Notes *notes, const char *key, Str text, IdVec *list, uint64_t limit)
{
    while (text.size) {
        Str last_text = str_split(&text, ','), first_text = str_split(&last_text, '-');
        uint64_t first = read_number(notes, key, first_text, UINT32_MAX);
        uint64_t last = last_text.size ? read_number(notes, key, last_text, UINT32_MAX) : first;
        if (last < first || last >= limit || list->count + (last - first) > LONGEST_LIST)
            notes_refuse(notes, key, "has a value that is out of range");
        for (uint64_t number = first; number <= last; number++)
            vec_push(&notes->job->arena, list, (uint32_t)number);
    }
}

void notes_list(Notes *notes, const char *key, IdVec *list, uint64_t limit)
{
    if (notes_are_read(notes)) {
        const Note *note = find(notes, key);
        *list = (IdVec){0};
        if (note)
            read_list(notes, key, note->value, list, limit);
        return;
    }
    if (list->count)
        write_key(notes, key, "=");
    for (uint32_t first = 0, last; first < list->count; first = last + 1) {
        for (last = first; last + 1 < list->count && list->data[last + 1] > list->data[last] &&
                           list->data[last + 1] - list->data[last] == 1;)
            last++;
        buffer_format(notes->out, first ? ",%u" : "%u", list->data[first]);
        if (last > first)
            buffer_format(notes->out, "-%u", list->data[last]);
    }
}
