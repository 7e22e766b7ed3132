/* The '$' escapes in the text of inline assembly. */
#ifndef WAVEC_BASE_ASSEMBLY_TEXT_H
#define WAVEC_BASE_ASSEMBLY_TEXT_H

#include <ctype.h>

#include "base/bits.h"
#include "base/str.h"

/* "$N", "${N}" or "${N:letter}" is an operand.  The others are "$$" and "${:word}".
 * Of the dialects in "$(first$|second$)", the first is taken: the escapes and the rest give
 * nothing. */
typedef struct {
    bool is_operand;
    uint32_t number;
    Str word; /* "$", "(" for a dialect's escape, or what follows the number within the braces */
} AssemblyEscape;

/* `rest` starts after the '$'. */
static inline AssemblyEscape take_assembly_escape(Str *rest)
{
    enum { MOST_DIGITS = 6 };
    if (str_starts_with(*rest, STR("$"))) {
        *rest = str_skip(*rest, 1);
        return (AssemblyEscape){.word = STR("$")};
    }
    if (str_starts_with(*rest, STR("|"))) {
        const char *end = memmem(rest->data, rest->size, "$)", 2);
        *rest = str_skip(*rest, end ? (size_t)(end - rest->data) + 1 : rest->size);
        if (!end)
            return (AssemblyEscape){.word = STR("|")};
    }
    if (str_starts_with(*rest, STR("(")) || str_starts_with(*rest, STR(")"))) {
        *rest = str_skip(*rest, 1);
        return (AssemblyEscape){.word = STR("(")};
    }
    bool is_braced = str_starts_with(*rest, STR("{"));
    Str name = is_braced ? str_skip(str_split(rest, '}'), 1) : *rest;
    uint32_t number = 0, digits = 0;
    while (digits < MIN(name.size, MOST_DIGITS) && isdigit((unsigned char)name.data[digits]))
        number = 10 * number + (uint32_t)(name.data[digits++] - '0');
    if (!is_braced)
        *rest = str_skip(*rest, digits);
    return (AssemblyEscape){digits > 0, number, is_braced ? str_skip(name, digits) : STR("")};
}

static inline void print_assembly_constant(AssemblyEscape escape, int64_t constant, Buffer *out)
{
    buffer_decimal(out, str_is(escape.word, ":n") ? (int64_t) - (uint64_t)constant : constant);
}

/* Prints an escape that is no operand; false if it is unknown. */
static inline bool print_assembly_word(AssemblyEscape escape, uint32_t location, Buffer *out)
{
    if (str_is(escape.word, "$"))
        buffer_char(out, '$');
    else if (str_is(escape.word, ":uid"))
        buffer_decimal(out, location);
    else if (str_is(escape.word, ":comment"))
        buffer_char(out, ';');
    else if (str_is(escape.word, ":private"))
        buffer_text(out, ".L");
    else
        return str_is(escape.word, "(");
    return true;
}

#endif
