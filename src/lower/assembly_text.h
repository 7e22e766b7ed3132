/* The '$' escapes in the text of inline assembly. */
#ifndef WAVEC_LOWER_ASSEMBLY_TEXT_H
#define WAVEC_LOWER_ASSEMBLY_TEXT_H

#include <ctype.h>

#include "base/bits.h"
#include "base/str.h"

/* "$N", "${N}" or "${N:letter}" is an operand.  The others are "$$" and "${:word}". */
typedef struct {
    bool is_operand;
    uint32_t number;
    Str word; /* "$", or what follows the number within the braces */
} AssemblyEscape;

/* `rest` starts after the '$'. */
static inline AssemblyEscape take_assembly_escape(Str *rest)
{
    enum { MOST_DIGITS = 6 };
    if (str_starts_with(*rest, STR("$"))) {
        *rest = str_skip(*rest, 1);
        return (AssemblyEscape){.word = STR("$")};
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

#endif
