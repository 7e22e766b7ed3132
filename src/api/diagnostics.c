/* Renders diagnostics.  Lines are counted from the previous diagnostic in the same file, so many
 * errors cost one pass over it.  Only a window of a very long line or message is shown.
 */
#include "api/diagnostics.h"

#include "base/line_ends.h"
#include "ir/ir.h"

enum { SHOWN_BEFORE_CARET = 120, SHOWN_AFTER_CARET = 80, LONGEST_MESSAGE = 2000, CURSORS = 4 };

typedef struct {
    const Source *source;
    size_t offset;
    unsigned line;
} LineCursor;

typedef struct {
    Arena *arena;
    LineCursor cursors[CURSORS];
    unsigned cursors_made;
    Buffer text; /* reused for each diagnostic */
} Renderer;

static LineCursor *cursor_for(Renderer *renderer, const Source *source)
{
    for (unsigned i = 0; i < CURSORS; i++)
        if (renderer->cursors[i].source == source)
            return &renderer->cursors[i];
    LineCursor *cursor = &renderer->cursors[renderer->cursors_made++ % CURSORS];
    *cursor = (LineCursor){source, 0, 1};
    return cursor;
}

static unsigned line_at(LineCursor *cursor, size_t offset)
{
    Str text = cursor->source->text;
    while (cursor->offset < offset)
        cursor->line += is_line_end(text, cursor->offset++);
    while (cursor->offset > offset)
        cursor->line -= is_line_end(text, --cursor->offset);
    return cursor->line;
}

/* Control characters could drive the terminal. */
static void append_printable(Buffer *out, Str text)
{
    char *copy = buffer_extend(out, text.size);
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = text.data[i];
        bool is_control = (c < ' ' && c != '\t' && c != '\n') || c == 0x7f;
        copy[i] = is_control ? '?' : text.data[i];
    }
}

static void append_source_line(Buffer *out, Str text, size_t line_start, size_t offset)
{
    size_t start = offset - MIN(offset - line_start, SHOWN_BEFORE_CARET), end = offset;
    while (end < text.size && text.data[end] != '\n' && text.data[end] != '\r' &&
           end - offset < SHOWN_AFTER_CARET)
        end++;
    buffer_text(out, start > line_start ? "..." : "");
    append_printable(out, (Str){text.data + start, end - start});
    buffer_text(out, end - offset == SHOWN_AFTER_CARET ? "...\n" : "\n");

    buffer_text(out, start > line_start ? "   " : "");
    for (size_t i = start; i < offset; i++) {
        bool continues_character = (text.data[i] & 0xc0) == 0x80;
        if (!continues_character)
            buffer_char(out, text.data[i] == '\t' ? '\t' : ' ');
    }
    buffer_text(out, "^\n");
}

static size_t line_start_at(Str text, size_t offset)
{
    const char *newline = offset ? memrchr(text.data, '\n', offset) : NULL;
    size_t start = newline ? (size_t)(newline - text.data) + 1 : 0;
    const char *last = offset > start ? memrchr(text.data + start, '\r', offset - start) : NULL;
    return last && is_line_end(text, last - text.data) ? (size_t)(last - text.data) + 1 : start;
}

/* Only a module has a list of sources. */
static const IrModule *owner_of(const SourceList *list)
{
    return (const void *)((const char *)list - offsetof(IrModule, sources));
}

/* The file that a place is in, and the offset within that file. */
static Location settle(Location location)
{
    if (!location.source || !location.source->list || location.offset == NO_OFFSET)
        return location;
    location.offset = ir_origin(owner_of(location.source->list), location.offset);
    const Source *const *sources = location.source->list->sources.data;
    uint32_t low = 0;
    for (uint32_t high = location.source->list->sources.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(sources[middle]->base <= location.offset ? &low : &high) = middle;
    }
    return (Location){sources[low], location.offset - sources[low]->base};
}

/* Bitcode has no lines of its own, but its debug metadata may have those of the user's source. */
static const IrLine *debug_line_of(Location location)
{
    const Source *source = settle(location).source;
    if (!source || !source->is_binary || !source->list || location.offset == NO_OFFSET)
        return NULL;
    const IrLine *line = ir_find_line(owner_of(source->list), location.offset);
    return line && line->line && debug_file_of(line->scope)->name.size ? line : NULL;
}

static wavec_diagnostic render(Renderer *renderer, const Diagnostic *diagnostic)
{
    static const char severities[][8] = {"error", "warning", "note"};
    Location location = settle(diagnostic->location);
    const Source *source = location.source;
    const IrLine *debug_line = debug_line_of(diagnostic->location);
    Str file = debug_line ? debug_file_of(debug_line->scope)->name
               : source   ? source->name
                          : STR("");
    Str message = {diagnostic->message.data, MIN(diagnostic->message.size, LONGEST_MESSAGE)};
    wavec_diagnostic result = {
        .severity = (wavec_severity)diagnostic->severity,
        .message = str_copy(renderer->arena, message).data,
        .file = str_copy(renderer->arena, file).data,
    };

    Buffer out = renderer->text;
    out.size = 0;
    append_printable(&out, file.size ? file : STR("wavec"));
    size_t offset = 0, line_start = 0;
    Str place = diagnostic->place.size || !source ? diagnostic->place : source->place;
    if (debug_line) {
        result.line = debug_line->line;
        result.column = MAX(debug_line->column, 1);
        buffer_format(&out, ":%u:%u", result.line, result.column);
    } else if (place.size) {
        buffer_char(&out, ':');
        append_printable(&out, place);
    } else if (source && !source->is_binary && location.offset != NO_OFFSET) {
        offset = MIN(location.offset, source->text.size);
        line_start = line_start_at(source->text, offset);
        result.line = line_at(cursor_for(renderer, source), offset);
        result.column = offset - line_start + 1;
        buffer_format(&out, ":%u:%u", result.line, result.column);
    }
    buffer_format(&out, ": %s: ", severities[diagnostic->severity]);
    append_printable(&out, message);
    buffer_text(&out, message.size < diagnostic->message.size ? "...\n" : "\n");
    if (result.line && !source->is_binary && source->text.size)
        append_source_line(&out, source->text, line_start, offset);
    result.text = str_copy(renderer->arena, buffer_view(&out)).data;
    renderer->text = out;
    return result;
}

wavec_diagnostic *diagnostics_publish(Job *job)
{
    Renderer renderer = {.arena = &job->messages, .text.arena = &job->messages};
    wavec_diagnostic *published =
        arena_array(&job->messages, wavec_diagnostic, job->diagnostics.count);
    for (uint32_t i = 0; i < job->diagnostics.count; i++)
        published[i] = render(&renderer, &job->diagnostics.data[i]);
    return published;
}
