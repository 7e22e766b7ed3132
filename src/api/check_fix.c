/* Puts the instructions that findings ask for into assembly text, and changes nothing else, except
 * that an s_clause which would take them in becomes a comment.  The result is checked again.
 */
#include <ctype.h>
#include <stdlib.h>

#include "api/check.h"
#include "base/line_ends.h"

enum { MOST_ATTEMPTS = 8 };

typedef struct {
    uint32_t offset; /* in the text */
    uint32_t order;
    const Finding *finding; /* NULL: an s_clause is here */
} Edit;

typedef VEC(Edit) Edits;

/* NO_OFFSET unless the instruction is a statement of the input itself. */
static uint32_t text_offset(const Examination *examination, uint32_t section, uint32_t offset)
{
    Location location = check_locate(examination, section, offset);
    return location.source == examination->source ? location.offset : NO_OFFSET;
}

bool check_can_fix(const Examination *examination, const Finding *finding)
{
    uint32_t section = finding->second.section;
    return finding->insertion.size &&
           text_offset(examination, section, finding->second.offset) != NO_OFFSET &&
           (finding->clause == NO_OFFSET ||
            text_offset(examination, section, finding->clause) != NO_OFFSET);
}

static bool has_number_operand(Location statement)
{
    Str rest = str_skip(statement.source->text, statement.offset);
    Str line = str_split(&rest, '\n');
    size_t i = 0;
    while (i < line.size && !isblank((uint8_t)line.data[i]))
        i++;
    while (i < line.size && isblank((uint8_t)line.data[i]))
        i++;
    if (i < line.size && line.data[i] == '-')
        i++;
    size_t first = i;
    while (i < line.size && isdigit((uint8_t)line.data[i]))
        i++;
    bool is_local_label = i < line.size && (line.data[i] == 'b' || line.data[i] == 'f');
    return i > first && !is_local_label;
}

static void refuse_numbered_branches(Job *job, const Examination *examination)
{
    const IdVec *branches = &examination->result.branches;
    for (uint32_t i = 0; i < branches->count; i += 2) {
        Location location = check_locate(examination, branches->data[i], branches->data[i + 1]);
        if (location.offset == NO_OFFSET || has_number_operand(location))
            fail(job, location,
                 "a fix would move the target of a branch that is given as a number; use a label");
    }
}

static int compare_edits(const void *left, const void *right)
{
    const Edit *a = left, *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    if (!a->finding != !b->finding)
        return a->finding ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static Edits plan_edits(Arena *arena, const Examination *examination)
{
    Edits edits = {0};
    vec_each (finding, &examination->result.findings) {
        uint32_t section = finding->second.section;
        vec_push(arena, &edits,
                 {text_offset(examination, section, finding->second.offset), edits.count, finding});
        if (finding->clause != NO_OFFSET)
            vec_push(arena, &edits,
                     {text_offset(examination, section, finding->clause), edits.count, NULL});
    }
    qsort(edits.data, edits.count, sizeof(Edit), compare_edits);
    return edits;
}

static const char *first_line_ending(Str text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '\r')
            return is_line_end(text, i) ? "\r" : "\r\n";
        if (text.data[i] == '\n')
            break;
    }
    return "\n";
}

/* The lines take the place of the statement, which moves down with its indentation. */
static void append_insertion(Buffer *out, Str text, uint32_t offset, const Finding *finding)
{
    uint32_t start = offset;
    while (start && isblank((uint8_t)text.data[start - 1]))
        start--;
    const char *ending = first_line_ending(text);
    for (Str lines = finding->insertion; lines.size;) {
        buffer_str(out, str_split(&lines, '\n'));
        buffer_format(out, " ; %s%s", finding->rule, ending);
        buffer_append(out, text.data + start, offset - start);
    }
}

/* A statement in a macro or a .rept stands for many instructions, which may ask for the same. */
static bool repeats_edit(const Edit *first, const Edit *edit)
{
    for (const Edit *other = edit; other-- != first && other->offset == edit->offset;) {
        if (!edit->finding ? !other->finding
                           : str_equal(other->finding->insertion, edit->finding->insertion))
            return true;
    }
    return false;
}

static Str apply_edits(Arena *arena, const Examination *examination)
{
    Str text = examination->source->text;
    Edits edits = plan_edits(arena, examination);
    Buffer out = {.arena = arena};
    uint32_t copied = 0;
    vec_each (edit, &edits) {
        buffer_append(&out, text.data + copied, edit->offset - copied);
        copied = edit->offset;
        if (repeats_edit(edits.data, edit))
            continue;
        if (edit->finding)
            append_insertion(&out, text, edit->offset, edit->finding);
        else
            buffer_text(&out, "; ");
    }
    buffer_str(&out, str_skip(text, copied));
    return str_copy(arena, buffer_view(&out));
}

static bool can_fix_all(const Examination *examination)
{
    vec_each (finding, &examination->result.findings)
        if (!check_can_fix(examination, finding))
            return false;
    return true;
}

Str check_fix(Operation *operation, const Examination *examination)
{
    Job *job = operation->job;
    if (examination->result.findings.count)
        refuse_numbered_branches(job, examination);
    Examination latest = *examination;
    for (int attempt = 0; latest.result.findings.count; attempt++) {
        if (attempt == MOST_ATTEMPTS || !can_fix_all(&latest)) {
            operation->failure = WAVEC_FAULT;
            fail(job, (Location){examination->source, NO_OFFSET},
                 "the fixes leave a finding of the rule %s, so none was made",
                 latest.result.findings.data[0].rule);
        }
        Source *source = arena_copy(&job->arena, latest.source, sizeof(Source));
        source->text = apply_edits(&job->arena, &latest);
        latest = check_source(operation, source);
    }
    return latest.source->text;
}
