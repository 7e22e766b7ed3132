/* Rewrites lone carriage returns.  IR and assembly have the same comments, in which a quote starts
 * no string. */
#include "base/line_ends.h"

static bool has_lone_return(Str text)
{
    for (const char *found; text.size && (found = memchr(text.data, '\r', text.size));) {
        text = str_skip(text, found - text.data);
        if (is_line_end(text, 0))
            return true;
        text = str_skip(text, 1);
    }
    return false;
}

/* The size of the string that the text starts with, or 1 if it is not closed before an LF. */
static size_t string_size(Str text, Quotes quotes)
{
    for (size_t i = 1; i < text.size && text.data[i] != '\n'; i++) {
        if (text.data[i] == '"')
            return i + 1;
        i += quotes == QUOTES_WITH_ESCAPES && text.data[i] == '\\';
    }
    return 1;
}

Str with_line_feeds(Arena *arena, Str text, Quotes quotes)
{
    if (!has_lone_return(text))
        return text;
    char *copy = (char *)str_copy(arena, text).data;
    bool in_line_comment = false, in_block_comment = false;
    for (size_t i = 0; i < text.size; i++) {
        Str rest = str_skip(text, i);
        if (is_line_end(text, i)) {
            copy[i] = '\n';
            in_line_comment = false;
        } else if (in_block_comment) {
            in_block_comment = !str_starts_with(rest, STR("*/"));
            i += !in_block_comment;
        } else if (in_line_comment || quotes == QUOTES_IGNORED) {
            continue;
        } else if (copy[i] == '"') {
            size_t size = string_size(rest, quotes);
            in_line_comment = size == 1; /* the rest of the line is an error anyway */
            i += size - 1;
        } else if (str_starts_with(rest, STR("'\"'"))) {
            i += 2;
        } else {
            in_block_comment = str_starts_with(rest, STR("/*"));
            in_line_comment = copy[i] == ';' || str_starts_with(rest, STR("//")) ||
                              (copy[i] == '#' && (!i || copy[i - 1] == '\n'));
        }
    }
    return (Str){copy, text.size};
}
