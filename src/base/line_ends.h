/* A line ends with LF, with CR LF, or with a CR alone. */
#ifndef WAVEC_BASE_LINE_ENDS_H
#define WAVEC_BASE_LINE_ENDS_H

#include "base/str.h"

/* What a language's double quotes do.  Where they make strings, a CR in one is data. */
typedef enum { QUOTES_IGNORED, QUOTES_PLAIN, QUOTES_WITH_ESCAPES } Quotes;

/* Whether the byte at `offset` is the last of a line. */
static inline bool is_line_end(Str text, size_t offset)
{
    return text.data[offset] == '\n' ||
           (text.data[offset] == '\r' &&
            (offset + 1 == text.size || text.data[offset + 1] != '\n'));
}

/* The text with an LF for each CR that ends a line alone, so that readers need to know only LF.
 * Offsets stay as they were, and text without such a CR is not copied. */
Str with_line_feeds(Arena *arena, Str text, Quotes quotes);

#endif
