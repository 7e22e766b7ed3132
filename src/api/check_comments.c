/* Drops the findings that a comment in the assembly asks to ignore. */
#include "api/check.h"
#include "base/line_ends.h"

/* Whether a mark in the text is followed by a list of names that has the rule's. */
static bool lists_rule(Str text, Str mark, const char *rule)
{
    const char *end = text.data + text.size;
    for (const char *at = text.data; (at = memmem(at, end - at, mark.data, mark.size));) {
        for (at += mark.size; at < end && !is_line_end(text, at - text.data);) {
            Str word = {at, 0};
            while (at < end && *at && !strchr(" \t,*\r\n", *at))
                at++, word.size++;
            if (str_is_ignoring_case(word, rule))
                return true;
            at += !word.size;
        }
    }
    return false;
}

static Str line_at(Location location)
{
    Str text = location.source->text;
    size_t start = location.offset, end = location.offset;
    while (start && !is_line_end(text, start - 1))
        start--;
    while (end < text.size && !is_line_end(text, end))
        end++;
    return (Str){text.data + start, end - start};
}

void check_heed_comments(Arena *arena, Examination *examination)
{
    enum { UNKNOWN, HEEDED, IGNORED };
    NameTable in_file = {0};
    uint32_t kept = 0;
    vec_each (finding, &examination->result.findings) {
        uint32_t *verdict = names_slot(arena, &in_file, str_from(finding->rule));
        if (*verdict == UNKNOWN)
            *verdict =
                lists_rule(examination->source->text, STR("wavec-ignore-file:"), finding->rule)
                    ? IGNORED
                    : HEEDED;
        Location location =
            check_locate(examination, finding->second.section, finding->second.offset);
        if (*verdict == HEEDED &&
            (location.offset == NO_OFFSET ||
             !lists_rule(line_at(location), STR("wavec-ignore:"), finding->rule)))
            examination->result.findings.data[kept++] = *finding;
    }
    examination->result.findings.count = kept;
}
