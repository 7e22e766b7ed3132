/* The stack of texts being read: files, macro expansions and repeats.
 *
 * A place in an expansion is traced back to the body that it came from, so an error points at text
 * that the user wrote; notes then name the calls that led there.
 */
#include <errno.h>

#include "asm/assembler.h"
#include "base/line_ends.h"

enum {
    BYTES_PER_INCLUDE = 1024,
    MOST_ERRORS_IN_EXPANSIONS = 100,
    MOST_DIAGNOSTICS = 200000,
    MOST_WARNINGS = MOST_DIAGNOSTICS / 2, /* with notes; later ones are dropped */
    MOST_CALL_NOTES = 4,
    LONGEST_QUOTED_LINE = 200,
};

static size_t offset_in_body(const Frame *frame, size_t offset)
{
    if (!frame->splices.count)
        return offset;
    uint32_t low = 0, high = frame->splices.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(frame->splices.data[middle].offset <= offset ? &low : &high) = middle;
    }
    const Splice *splice = &frame->splices.data[low];
    return splice->body_offset + (splice->is_argument ? 0 : offset - splice->offset);
}

static Location locate_in(const Frame *frame, const char *place)
{
    size_t offset = offset_in_body(frame, place - frame->text.data);
    if (frame->kind == FRAME_REPEAT)
        return locate_in(frame - 1, frame->body.text.data + offset);
    Location location = frame->body.start;
    if (frame->body.is_verbatim)
        location.offset += offset;
    return location;
}

Location input_locate(const Assembler *as, const char *place)
{
    return locate_in(as->frame, place);
}

Passage input_keep(Assembler *as, Str text)
{
    const Frame *frame = as->frame;
    while (frame->kind == FRAME_REPEAT && !frame->splices.count)
        frame--;
    bool lasts = !frame->splices.count;
    return (Passage){lasts ? text : str_copy(as->arena, text), input_locate(as, text.data),
                     lasts && frame->body.is_verbatim};
}

static Str line_around(const Frame *frame, const char *place)
{
    const char *newline = memrchr(frame->text.data, '\n', place - frame->text.data);
    const char *start = newline ? newline + 1 : frame->text.data;
    start += strspn(start, " \t");
    return (Str){start, MIN(strcspn(start, "\r\n"), LONGEST_QUOTED_LINE)};
}

static void note_calls(Assembler *as, const char *place)
{
    unsigned notes = 0;
    for (const Frame *frame = as->frame; frame > as->frames.data; frame--) {
        if (notes++ >= MOST_CALL_NOTES && frame > as->frames.data + 1)
            continue;
        Location call = locate_in(frame - 1, frame->call);
        if (frame == as->frame && frame->splices.count)
            report(as->job, SEVERITY_NOTE, call, "expanded from here, to: %.*s",
                   STR_ARGS(line_around(frame, place)));
        else
            report(as->job, SEVERITY_NOTE, call, "%s from here",
                   frame->kind == FRAME_FILE ? "included" : "expanded");
    }
}

static void diagnose(Assembler *as, Severity severity, const char *place, const char *format,
                     va_list arguments)
{
    Job *job = as->job;
    if (severity == SEVERITY_WARNING && job->diagnostics.count >= MOST_WARNINGS)
        return;
    Diagnostic *diagnostic = vreport(job, severity, input_locate(as, place), format, arguments);
    if (as->fragment)
        diagnostic->message =
            str_format(&job->messages, "in inline assembly '%.*s': %.*s",
                       STR_ARGS(line_around(as->frame, place)), STR_ARGS(diagnostic->message));
    else
        note_calls(as, place);

    as->errors_in_expansions += severity == SEVERITY_ERROR && as->frame->kind != FRAME_FILE;
    if (as->errors_in_expansions >= MOST_ERRORS_IN_EXPANSIONS ||
        job->diagnostics.count >= MOST_DIAGNOSTICS)
        fail(job, input_locate(as, place), "too many errors; assembly stops here");
}

bool asm_error(AsmParser *parser, const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose((Assembler *)parser, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
    return false;
}

void asm_warning(AsmParser *parser, const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose((Assembler *)parser, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

static void close_line(Assembler *as)
{
    if (!as->is_line_open)
        return;
    const char *place = asm_place(&as->parser);
    as->frame->next_line = (*place == '\n' ? place : (const char *)rawmemchr(place, '\n')) + 1;
    as->is_line_open = false;
}

void input_charge(Assembler *as, uint64_t iterations, size_t bytes)
{
    if (iterations > MOST_EXPANDED_BYTES ||
        iterations * bytes > MOST_EXPANDED_BYTES - as->expanded_bytes)
        fail(as->job,
             as->depth > 1 ? locate_in(as->frames.data, as->frames.data[1].call)
                           : input_locate(as, as->statement),
             "macros, repeats and includes expand to more than the limit of %d MiB",
             MOST_EXPANDED_BYTES >> 20);
    as->expanded_bytes += iterations * bytes;
}

void input_charge_record(Assembler *as, size_t size)
{
    if (as->depth > 1)
        input_charge(as, 2, size); /* an array that has grown leaves as much behind */
}

Frame *input_push(Assembler *as, FrameKind kind, Passage body)
{
    close_line(as);
    if (as->depth > DEEPEST_EXPANSION)
        fail(as->job, input_locate(as, as->statement),
             "macros, repeats and includes are nested more than %d deep; is this one recursive?",
             DEEPEST_EXPANSION);
    if (as->depth == as->frames.count)
        vec_push(as->arena, &as->frames, {.expansion = {.arena = as->arena}});
    Frame *frame = as->frame = &as->frames.data[as->depth++];
    frame->kind = kind;
    frame->body = body;
    frame->call = as->statement;
    frame->outer_conditions = as->conditions.count;
    frame->splices.count = 0;
    input_start_text(as, body.text);
    return frame;
}

void input_start_text(Assembler *as, Str text)
{
    as->frame->text = text;
    as->frame->next_line = as->statement = text.data;
}

void input_pop(Assembler *as)
{
    as->conditions.count = MIN(as->conditions.count, as->frame->outer_conditions);
    as->is_line_open = false;
    if (--as->depth)
        as->frame--;
}

void input_require_text(Job *job, const Source *source)
{
    Str text = source->text;
    if (source->is_binary)
        fail(job, (Location){source, 0}, "this is a binary file, not assembly text");
    if (str_starts_with(text, STR("\xff\xfe")) || str_starts_with(text, STR("\xfe\xff")))
        fail(job, (Location){source, NO_OFFSET}, "this file is UTF-16; save it as UTF-8");
}

/* Without a byte order mark, and with a newline after every line. */
static Passage passage_of(Assembler *as, const Source *source)
{
    Passage passage = {source->text, {source, 0}, true};
    Str *text = &passage.text;
    input_require_text(as->job, source);
    if (str_starts_with(*text, STR("\xef\xbb\xbf")))
        *text = str_skip(*text, passage.start.offset = 3);
    *text = with_line_feeds(as->arena, *text, QUOTES_WITH_ESCAPES);
    if (text->size && text->data[text->size - 1] != '\n') {
        char *copy = (char *)str_copy(as->arena, *text).data;
        copy[text->size] = '\n';
        *text = (Str){copy, text->size + 1};
    }
    return passage;
}

void input_push_source(Assembler *as, const Source *source)
{
    input_push(as, FRAME_FILE, passage_of(as, source));
}

bool input_next_line_in_frame(Assembler *as)
{
    close_line(as);
    const Frame *frame = as->frame;
    if (frame->next_line == frame->text.data + frame->text.size)
        return false;
    asm_lex_at(&as->parser, frame->next_line);
    as->is_line_open = true;
    return true;
}

bool input_next_line(Assembler *as)
{
    while (as->depth && !input_next_line_in_frame(as)) {
        if (as->conditions.count > as->frame->outer_conditions)
            fail(as->job, vec_last(&as->conditions).location, "this .if has no .endif");
        if (as->frame->kind != FRAME_REPEAT || !repeat_next_iteration(as))
            input_pop(as);
    }
    return as->depth;
}

/* A block may hold another language, so its lines are not split into tokens. */
bool input_take_block(Assembler *as, const char *end, Str *body)
{
    if (!asm_expect_end(as))
        return false;
    close_line(as);
    Frame *frame = as->frame;
    const char *start = frame->next_line, *limit = frame->text.data + frame->text.size;
    for (size_t size = strlen(end); frame->next_line < limit;) {
        const char *line = frame->next_line, *word = line + strspn(line, " \t");
        bool is_long_enough = size < (size_t)(limit - word);
        if (is_long_enough && str_is_ignoring_case((Str){word, size}, end) &&
            !asm_is_name_character(word[size])) {
            *body = (Str){start, line - start};
            asm_lex_at(&as->parser, word + size);
            return as->is_line_open = true;
        }
        frame->next_line = (const char *)rawmemchr(line, '\n') + 1;
    }
    return asm_error(&as->parser, as->statement, "this block is unterminated: it has no %s", end);
}

static int read_once(Assembler *as, Str folder, Str name, const Source **source)
{
    bool needs_slash = folder.size && folder.data[folder.size - 1] != '/';
    Str path = str_format(as->arena, "%.*s%s%.*s", STR_ARGS(folder), needs_slash ? "/" : "",
                          STR_ARGS(name));
    uint32_t *known = names_slot(as->arena, &as->file_names, path);
    if (*known) {
        *source = as->files.data[*known - 1];
        return 0;
    }
    int error = as->options->read_file(as->options->reader, path, source);
    if (!error) {
        vec_push(as->arena, &as->files, *source);
        *known = as->files.count;
    }
    return error;
}

/* Looks in the working folder, in the -I folders, and then beside the file that names it. */
const Source *input_find_file(Assembler *as, const char *place, Str path)
{
    const AsmOptions *options = as->options;
    const Source *source = NULL;
    int error = options->read_file ? read_once(as, STR(""), path, &source) : ENOTSUP;
    bool is_relative = !str_starts_with(path, STR("/"));
    for (size_t i = 0; error == ENOENT && is_relative && i < options->include_folder_count; i++)
        error = read_once(as, options->include_folders[i], path, &source);
    if (error == ENOENT && is_relative) {
        Str includer = input_locate(as, place).source->name;
        const char *slash = memrchr(includer.data, '/', includer.size);
        if (slash)
            error = read_once(as, (Str){includer.data, slash - includer.data + 1}, path, &source);
    }
    if (error)
        asm_error(&as->parser, place, "cannot read '%.*s': %s", STR_ARGS(path),
                  error == ENOTSUP ? "no files can be read here" : strerror(error));
    return error ? NULL : source;
}

static bool include(Assembler *as, int variant)
{
    (void)variant;
    const char *place = asm_place(&as->parser);
    Str path;
    if (!asm_parse_string(as, &path) || !asm_expect_end(as))
        return false;
    const Source *source = input_find_file(as, place, path);
    if (!source)
        return false;
    input_charge(as, 1, source->text.size + BYTES_PER_INCLUDE);
    input_push_source(as, source);
    return true;
}

static bool end_input(Assembler *as, int variant)
{
    (void)variant;
    if (!asm_expect_end(as))
        return false;
    while (as->depth)
        input_pop(as);
    return true;
}

static bool complain(Assembler *as, int severity)
{
    Str message = STR("the source asks for this diagnostic");
    if (!at_end(as) && !asm_parse_string(as, &message))
        return false;
    if (severity == SEVERITY_ERROR)
        return asm_error(&as->parser, as->statement, "%.*s", STR_ARGS(message));
    if (severity == SEVERITY_WARNING)
        asm_warning(&as->parser, as->statement, "%.*s", STR_ARGS(message));
    else if (as->job->diagnostics.count < MOST_WARNINGS)
        report(as->job, SEVERITY_NOTE, input_locate(as, as->statement), "%.*s", STR_ARGS(message));
    return true;
}

const Directive input_directives[] = {
    {".include", include, 0, DIRECTIVE_UNLISTED},
    {".end", end_input, 0, DIRECTIVE_UNLISTED},
    {".err", complain, SEVERITY_ERROR, DIRECTIVE_UNLISTED},
    {".error", complain, SEVERITY_ERROR, DIRECTIVE_UNLISTED},
    {".warning", complain, SEVERITY_WARNING, DIRECTIVE_UNLISTED},
    {".print", complain, SEVERITY_NOTE, DIRECTIVE_UNLISTED},
    {0},
};
