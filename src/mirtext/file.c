/* A MIR file is a stream of YAML documents: perhaps the text of a module, then one a function. */
#include <ctype.h>

#include "ir/ir.h"
#include "mirtext/forms.h"

#define FORM_NAMES "ir legal selected allocated"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct MirFile {
    const Source *source;
    Str module_text; /* as the file has it */
    Source module;

    VEC(Document) documents;
    NameTable by_name; /* plus one */
};

static Str without_mark(Str text)
{
    return str_skip(text,
                    str_starts_with(text, STR(BYTE_ORDER_MARK)) ? strlen(BYTE_ORDER_MARK) : 0);
}

static Str without_leading_space(Str text)
{
    for (text = without_mark(text); text.size && isspace((uint8_t)text.data[0]);)
        text = str_skip(text, 1);
    return text;
}

bool mirtext_is_mir(Str text)
{
    text = without_leading_space(text);
    while (str_starts_with(text, STR("#"))) {
        while (text.size && *text.data != '\n' && *text.data != '\r')
            text = str_skip(text, 1);
        text = without_leading_space(text);
    }
    return str_starts_with(text, STR("---")) || str_starts_with(text, STR("name:"));
}

static size_t count_lines(Str text)
{
    size_t count = 0;
    for (; text.size; count++)
        str_split(&text, '\n');
    return count;
}

static size_t start_of_line(Str text, size_t offset)
{
    const char *end = memrchr(text.data, '\n', offset);
    return end ? (size_t)(end + 1 - text.data) : text.size - without_mark(text).size;
}

bool mirtext_has_notes(const MirFile *file)
{
    return memmem(file->source->text.data, file->source->text.size, NOTES_LEAD, strlen(NOTES_LEAD));
}

static bool has_character(Str text, char c)
{
    return text.size && memchr(text.data, c, text.size);
}

/* llc embeds its IR as its own passes have left it, with intrinsics that only it knows. */
static void add_without_bodies(Str module, Buffer *out)
{
    bool is_in_heading = false, is_in_body = false;
    while (module.size) {
        Str line = str_split(&module, '\n');
        is_in_heading |= !is_in_body && str_starts_with(line, STR("define "));
        is_in_body &= !str_starts_with(line, STR("}"));
        buffer_str(out, is_in_body ? (Str){0} : line);
        if (is_in_heading && line.size && line.data[line.size - 1] == '{') {
            buffer_text(out, " unreachable");
            is_in_body = true;
        }
        is_in_heading &= !has_character(line, '{');
        buffer_char(out, '\n');
    }
}

/* Takes the embedded IR, padded in front with empty lines so that diagnostics have the file's line
 * numbers. */
static void take_module(Job *job, MirFile *file, const Tree *tree)
{
    Str whole = file->source->text;
    Buffer text = {.arena = &job->arena};
    for (size_t left = count_lines((Str){whole.data, tree->offset + 1}); left; left--)
        buffer_char(&text, '\n');
    if (mirtext_has_notes(file))
        buffer_str(&text, tree->string);
    else
        add_without_bodies(tree->string, &text);
    file->module.text = str_copy(&job->arena, buffer_view(&text));
    file->module_text = tree->string;
}

static void invent_module(Job *job, MirFile *file)
{
    Buffer text = {.arena = &job->arena};
    vec_each (document, &file->documents) {
        buffer_text(&text, "define void @");
        write_quoted(document->name, &text);
        buffer_text(&text, "() { unreachable }\n");
    }
    file->module.text = str_copy(&job->arena, buffer_view(&text));
}

/* A name that looks like a number is a name all the same. */
static Str read_name(const Source *source, const Tree *name)
{
    if (name->kind == TREE_STRING)
        return name->string;
    Str text = {source->text.data + name->offset, 0};
    while (name->kind < TREE_ARRAY && name->offset + text.size < source->text.size &&
           !isspace((uint8_t)text.data[text.size]))
        text.size++;
    return text;
}

/* The body is taken from the file itself, line for line, so that its offsets are the file's. */
static void add_document(Job *job, MirFile *file, const Tree *tree, size_t end)
{
    const Source *source = file->source;
    const Tree *name = tree_get(tree, "name"), *body = tree_get(tree, "body");
    if (!name || !read_name(source, name).size)
        fail(job, (Location){source, tree->offset}, "expected a function, with a 'name'");
    Document document = {read_name(source, name), tree, .location = {source, name->offset}};
    if (!body || body->kind != TREE_STRING || body->offset >= source->text.size ||
        source->text.data[body->offset] != '|')
        fail(job, (Location){source, body ? body->offset : tree->offset},
             "expected 'body: |', with the function's blocks on the lines after it");
    const char *start = source->text.data + start_of_line(source->text, tree->offset);
    Str rest = {source->text.data + body->offset, MAX(end, body->offset) - body->offset};
    str_split(&rest, '\n');
    document.head = (Str){start, rest.data - start};
    document.body = rest;
    for (size_t left = count_lines(body->string); left; left--)
        str_split(&rest, '\n');
    document.body.size -= rest.size;
    document.tail = rest;
    uint32_t *slot = names_slot(&job->arena, &file->by_name, document.name);
    if (*slot)
        fail(job, document.location, "there is already a function of this name");
    *slot = file->documents.count + 1;
    vec_push(&job->arena, &file->documents, document);
}

MirFile *mirtext_read_file(Job *job, const Source *source)
{
    MirFile *file = arena_new(&job->arena, MirFile);
    *file = (MirFile){.source = source, .module.name = source->name};
    const Tree *stream = tree_read_yaml_stream(job, source, without_mark(source->text));
    for (uint32_t i = 0; i < stream->items.count; i++) {
        const Tree *tree = stream->items.data[i];
        size_t end = i + 1 < stream->items.count
                         ? start_of_line(source->text, stream->items.data[i + 1]->offset)
                         : source->text.size;
        bool is_empty = tree->kind == TREE_STRING && !tree->string.size;
        if (i == 0 && tree->kind == TREE_STRING && !is_empty)
            take_module(job, file, tree);
        else if (!is_empty)
            add_document(job, file, tree, end);
    }
    if (!file->module_text.size)
        invent_module(job, file);
    return file;
}

const Source *mirtext_module_source(const MirFile *file)
{
    return &file->module;
}

MirText *mirtext_create(Job *job, IrModule *module, const MirFile *file, Str flags)
{
    MirText *text = arena_new(&job->arena, MirText);
    *text = (MirText){
        .job = job,
        .arena = &job->arena,
        .module = module,
        .file = file,
        .flags = flags,
        .scopes = number_fence_scopes(&job->arena, file ? file->module_text : module->source->text),
        .name.arena = &job->arena,
        .memory.arena = &job->arena};
    for (uint32_t i = 0; file && i < file->documents.count; i++) {
        const Document *document = &file->documents.data[i];
        const IrGlobal *global = ir_find_global(module, document->name);
        if (!global || !global->body)
            fail(job, document->location, "the file's IR module does not define this function");
    }
    return text;
}

/* `closer` is what ends the string or the block comment that the line starts in, if any. */
static Str without_comment(Str line, const char **closer)
{
    for (size_t i = 0; i < line.size; i++) {
        Str rest = str_skip(line, i);
        if (*closer && str_starts_with(rest, str_from(*closer)))
            *closer = NULL;
        else if (!*closer && rest.data[0] == ';')
            return (Str){line.data, i};
        else if (!*closer)
            *closer = rest.data[0] == '"' ? "\"" : str_starts_with(rest, STR("/*")) ? "*/" : NULL;
    }
    return line;
}

/* YAML takes only printable UTF-8.  Any other byte is in a string, where an escape does as well. */
static void write_module_lines(Str text, Buffer *out)
{
    const char *closer = NULL;
    for (bool has_started = false; text.size;) {
        Str whole = str_split(&text, '\n'), line = without_comment(whole, &closer);
        bool is_commented = line.size < whole.size;
        while (!closer && line.size && isspace((uint8_t)line.data[line.size - 1]))
            line.size--;
        line = has_started ? line : without_leading_space(line);
        if (!line.size && (is_commented || !has_started))
            continue;
        has_started = true;
        buffer_text(out, line.size ? "  " : "");
        for (size_t i = 0; i < line.size; i++) {
            uint8_t c = line.data[i];
            if ((c < ' ' && c != '\t') || c > '~')
                buffer_format(out, "\\%02X", c);
            else
                buffer_char(out, (char)c);
        }
        buffer_char(out, '\n');
    }
}

void mirtext_write_module(const MirText *text, Buffer *out)
{
    const Source *source = text->module->source;
    if (text->file && !text->file->module_text.size)
        return;
    if (source->is_binary)
        fail(text->job, (Location){source, NO_OFFSET},
             "MIR embeds its module as text, which bitcode lacks; convert it with llvm-dis");
    buffer_text(out, "--- |\n");
    write_module_lines(text->file ? text->file->module_text : source->text, out);
    buffer_text(out, "...\n");
}

void write_source_line(MirText *text, uint32_t location, Buffer *out)
{
    const IrLine *line = text->file ? NULL : ir_find_line(text->module, location);
    const IrLine *latest = text->latest_line;
    if (!line || (latest && latest->line == line->line && latest->column == line->column &&
                  str_equal(debug_file_of(latest->scope)->name, debug_file_of(line->scope)->name)))
        return;
    text->latest_line = line;
    buffer_text(out, "    ; ");
    write_word(debug_file_of(line->scope)->name, out);
    buffer_format(out, ":%u:%u\n", line->line, line->column);
}

static void start_function(MirText *text, const Legal *legal)
{
    text->function = legal->func->global;
    text->latest_line = NULL;
    const Target *known = text->dictionary ? text->dictionary->target : NULL;
    if (!known || known->processor != legal->target->processor)
        text->dictionary = dictionary_create(text->arena, legal->target);
    text->dictionary->target = legal->target;
}

static Str target_text(const MirText *text, const Target *target)
{
    return str_format(text->arena, "%s wave%u, %.*s", target->name, target->wave_size,
                      STR_ARGS(text->flags));
}

static void note_forms(Notes *notes, const Snapshot *snapshot)
{
    note_legal(notes, snapshot->legal);
    if (is_before_selection(snapshot->form))
        return;
    note_descriptor(notes, snapshot->legal->target, snapshot->descriptor);
    note_resources(notes, snapshot->mir);
    if (snapshot->form == FORM_CODE)
        note_code(notes, snapshot->code);
    else
        note_mir_func(notes, snapshot->mir);
}

static void write_name(MirText *text, Buffer *out)
{
    Tree *map = tree_new(text->arena, TREE_MAP);
    tree_put(text->arena, map, "name", tree_string(text->arena, text->function->name));
    tree_write_yaml(text->job, map, out);
    out->size -= strlen("...\n");
}

static void write_body(MirText *text, const Snapshot *snapshot, Str next_pass, Buffer *out)
{
    Notes notes = notes_for_writing(text->job, out, true);
    notes_choice(&notes, "form", snapshot->form, NO_INDEX, FORM_NAMES);
    notes_text(&notes, "before", next_pass);
    if (is_before_selection(snapshot->form) && snapshot->passes.size)
        notes_text(&notes, "passes", snapshot->passes);
    notes_text(&notes, "target", target_text(text, snapshot->legal->target));
    notes_finish(&notes);
    note_forms(&notes, snapshot);
    if (snapshot->form == FORM_CODE) {
        notes_finish(&notes);
        write_code_body(text, snapshot->code, true, out);
    } else if (snapshot->form == FORM_MIR) {
        write_virtual_body(text, snapshot->mir, &notes, out);
    } else {
        notes_finish(&notes);
        write_ir_body(text, snapshot, out);
    }
}

void mirtext_write_function(MirText *text, const Snapshot *snapshot, Str next_pass, Buffer *out)
{
    start_function(text, snapshot->legal);
    if (snapshot->original) {
        write_foreign(text, snapshot, out);
        return;
    }
    write_name(text, out);
    if (snapshot->form == FORM_MIR)
        write_virtual_registers(text, snapshot->mir, out);
    if (snapshot->form == FORM_CODE && snapshot->code->is_entry)
        buffer_text(out, "machineFunctionInfo:\n  isEntryFunction: true\n");
    buffer_text(out, "body: |\n");
    write_body(text, snapshot, next_pass, out);
    buffer_text(out, "...\n");
}

static void create_forms(MirText *text, const Document *document, Snapshot *snapshot)
{
    const Target *target = snapshot->legal->target;
    const Source *source = document->location.source;
    snapshot->legal->func->source = source;
    MirFunc func = {.job = text->job,
                    .target = target,
                    .location = document->location,
                    .name = document->name,
                    .is_entry = ir_is_entry_point(text->function)};
    snapshot->mir = arena_copy(text->arena, &func, sizeof func);
    if (snapshot->form == FORM_CODE) {
        Code code = {.job = text->job, .target = target, .source = source, .name = document->name};
        snapshot->code = arena_copy(text->arena, &code, sizeof code);
    }
}

static void read_own(MirText *text, const Document *document, Body *body, Snapshot *snapshot)
{
    Str target = notes_text(&body->notes, "target", (Str){0});
    Str wanted = target_text(text, snapshot->legal->target);
    if (!str_equal(target, wanted))
        fail(text->job, document->location, "this function was written for '%.*s', not for '%.*s'",
             STR_ARGS(target), STR_ARGS(wanted));
    if (is_before_selection(snapshot->form))
        return;
    note_forms(&body->notes, snapshot);
    if (snapshot->form == FORM_CODE) {
        notes_finish(&body->notes);
        read_code_body(text, body, snapshot->code);
    } else {
        read_virtual_body(text, document, body, snapshot->mir);
    }
}

MirOrigin mirtext_read_function(MirText *text, Snapshot *snapshot, MirUse use)
{
    start_function(text, snapshot->legal);
    uint32_t number = names_find(&text->file->by_name, text->function->name);
    if (!number)
        return (MirOrigin){0};
    const Document *document = &text->file->documents.data[number - 1];
    Body *body = body_read(text->job, document->location, document->body);
    uint64_t form = notes_choice(&body->notes, "form", 0, NO_INDEX, FORM_NAMES);
    MirOrigin origin = {document->location, notes_text(&body->notes, "before", (Str){0})};
    snapshot->form = form == NO_INDEX ? FORM_CODE : (Form)form;
    if (!is_before_selection(snapshot->form) && body->preamble.count)
        fail(text->job, body_at(body, body->preamble.data->offset),
             "expected a block, such as 'bb.0:', before this");
    if (!body->blocks.count)
        fail(text->job, document->location, "this function has no block");
    if (is_before_selection(snapshot->form))
        origin.passes = notes_text(&body->notes, "passes", (Str){0});
    else
        create_forms(text, document, snapshot);
    if (form != NO_INDEX) {
        read_own(text, document, body, snapshot);
    } else {
        notes_finish(&body->notes);
        read_foreign(text, document, body, snapshot, use);
    }
    return origin;
}

/* The next line that is not empty or a plain comment, without the space around it. */
static Str next_significant_line(Str *rest)
{
    while (rest->size) {
        Str line = without_leading_space(str_split(rest, '\n'));
        while (line.size && isspace((uint8_t)line.data[line.size - 1]))
            line.size--;
        if (line.size && (line.data[0] != ';' || str_starts_with(line, STR(NOTES_LEAD))))
            return line;
    }
    return (Str){rest->data, 0};
}

void mirtext_require_unedited(MirText *text, const Snapshot *snapshot, Str next_pass)
{
    Buffer out = {.arena = text->arena};
    write_body(text, snapshot, next_pass, &out);
    uint32_t number = names_find(&text->file->by_name, text->function->name);
    const Document *document = &text->file->documents.data[number - 1];
    Str given = document->body, written = buffer_view(&out), line, expected;
    do {
        line = next_significant_line(&given);
        expected = next_significant_line(&written);
    } while (line.size && str_equal(line, expected));
    if (!line.size && !expected.size)
        return;
    Location location = document->location;
    location.offset = line.size ? line.data - location.source->text.data : location.offset;
    fail(text->job, location,
         "MIR from before instruction selection cannot be edited, and with these flags the module "
         "gives '%.*s' here; edit the LLVM IR and stop again, or stop after 'instruction-select'",
         STR_ARGS(expected.size ? expected : STR("...")));
}
