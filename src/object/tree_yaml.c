/* Trees to and from YAML, through libyaml.
 *
 * LLVM gives a scalar its type by its text, even in quotes, unless it has the tag !str.  So a
 * string that could pass for anything else is written with that tag.
 */
#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <yaml.h>

#include "object/tree.h"

enum { DEEPEST_NESTING = 30, LONGEST_NUMBER = 63 };

typedef struct {
    Job *job;
    Location start;
    Str text;
    size_t characters, bytes; /* one place in the text, measured both ways */
    yaml_parser_t parser;
    yaml_event_t event;
    Tree *tree;
} Reader;

typedef struct {
    Job *job;
    yaml_emitter_t emitter;
    const Tree *tree;
    Buffer *out;
} Writer;

bool tree_read_scalar(Str text, Tree *tree)
{
    char copy[LONGEST_NUMBER + 1], *end;
    Tree typed = {TREE_BOOLEAN, tree->offset, .integer = text.size == strlen("true")};
    if (!text.size || text.size > LONGEST_NUMBER)
        return false;
    *(char *)mempcpy(copy, text.data, text.size) = '\0';
    if (strcasecmp(copy, "true") != 0 && strcasecmp(copy, "false") != 0) {
        errno = 0;
        int base = copy[0] != '0' ? 0 : copy[1] == 'o' ? 8 : (copy[1] | 0x20) == 'b' ? 2 : 0;
        const char *digits = base && text.size > 2 ? copy + 2 : copy;
        typed.integer =
            *copy == '-' ? strtoll(copy, &end, 0) : (int64_t)strtoull(digits, &end, base);
        typed.kind = typed.integer < 0 && *copy != '-' ? TREE_HUGE_INTEGER : TREE_INTEGER;
        if (*end || errno) {
            typed.kind = TREE_FLOAT;
            typed.real = strtod(copy, &end);
        }
        if (end != copy + text.size || !strchr("+-.0123456789", *copy))
            return false;
    }
    *tree = typed;
    return true;
}

/* libyaml counts characters, where a Location counts bytes. */
static Location locate(Reader *reader, yaml_mark_t mark)
{
    if (mark.index < reader->characters)
        reader->characters = reader->bytes = 0;
    for (; reader->characters < mark.index && reader->bytes < reader->text.size;
         reader->characters++) {
        do
            reader->bytes++;
        while (reader->bytes < reader->text.size &&
               (reader->text.data[reader->bytes] & 0xc0) == 0x80);
    }
    return (Location){reader->start.source, reader->start.offset + reader->bytes};
}

static yaml_event_type_t next_event(Reader *reader)
{
    yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(parser, &reader->event))
        return reader->event.type;
    if (parser->error == YAML_MEMORY_ERROR)
        job_out_of_memory(reader->job);
    Location location = locate(reader, parser->problem_mark);
    if (parser->error == YAML_READER_ERROR)
        location.offset = reader->start.offset + parser->problem_offset;
    fail(reader->job, location, "invalid YAML: %s", parser->problem);
}

static void read_scalar(Reader *reader, Tree *tree)
{
    const yaml_event_t *event = &reader->event;
    Str text = {(const char *)event->data.scalar.value, event->data.scalar.length};
    const char *tag = (const char *)event->data.scalar.tag;
    if (tag && strcmp(tag, "!nil") == 0)
        return;
    bool is_text = tag ? strstr(tag, "str") != NULL : !event->data.scalar.plain_implicit;
    /* To LLVM, True and TRUE are strings.  Keys that want a boolean convert them later. */
    is_text |= (str_is_ignoring_case(text, "true") && !str_is(text, "true")) ||
               (str_is_ignoring_case(text, "false") && !str_is(text, "false"));
    if (is_text || !tree_read_scalar(text, tree)) {
        tree->kind = TREE_STRING;
        tree->string = str_copy(&reader->job->arena, text);
    }
}

static void check_keys(Reader *reader, Tree *map)
{
    tree_sort_map(map);
    for (uint32_t i = 0; i < map->items.count; i += 2) {
        const Tree *key = map->items.data[i], *before = i ? map->items.data[i - 2] : NULL;
        Location location = {reader->start.source, key->offset};
        if (key->kind == TREE_ARRAY || key->kind == TREE_MAP)
            fail(reader->job, location, "a key must be a name or a number");
        if (before && tree_compare_keys(before, key) == 0) {
            location.offset = MAX(key->offset, before->offset);
            fail(reader->job, location, "this key is already in the map");
        }
    }
}

/* Reads the node that the current event starts. */
static Tree *read_node(Reader *reader, unsigned depth)
{
    Arena *arena = &reader->job->arena;
    Location location = locate(reader, reader->event.start_mark);
    Tree *tree = tree_new(arena, TREE_NULL);
    tree->offset = location.offset;
    if (reader->event.type == YAML_SCALAR_EVENT) {
        read_scalar(reader, tree);
        return tree;
    }
    if (reader->event.type == YAML_ALIAS_EVENT)
        fail(reader->job, location, "YAML aliases are not supported; write the value out");
    if (depth == DEEPEST_NESTING)
        fail(reader->job, location, "YAML is nested more than %d deep", DEEPEST_NESTING);

    tree->kind = reader->event.type == YAML_MAPPING_START_EVENT ? TREE_MAP : TREE_ARRAY;
    yaml_event_type_t end =
        tree->kind == TREE_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    while (next_event(reader) != end)
        tree_append(arena, tree, read_node(reader, depth + 1));
    if (tree->kind == TREE_MAP)
        check_keys(reader, tree);
    return tree;
}

static void read_document(Job *job, void *data)
{
    Reader *reader = data;
    next_event(reader);
    if (next_event(reader) == YAML_STREAM_END_EVENT) {
        reader->tree = tree_new(&job->arena, TREE_NULL);
        reader->tree->offset = reader->start.offset;
        return;
    }
    next_event(reader);
    reader->tree = read_node(reader, 0);
    next_event(reader);
    if (next_event(reader) != YAML_STREAM_END_EVENT)
        fail(job, locate(reader, reader->event.start_mark), "expected only one YAML document");
}

static void read_stream(Job *job, void *data)
{
    Reader *reader = data;
    reader->tree = tree_new(&job->arena, TREE_ARRAY);
    next_event(reader);
    while (next_event(reader) != YAML_STREAM_END_EVENT) {
        next_event(reader);
        tree_append(&job->arena, reader->tree, read_node(reader, 0));
        next_event(reader);
    }
}

static Tree *read_text(Job *job, Location start, Str text, void (*read)(Job *job, void *reader))
{
    Reader reader = {.job = job, .start = start, .text = text};
    if (!yaml_parser_initialize(&reader.parser))
        job_out_of_memory(job);
    yaml_parser_set_input_string(&reader.parser, (const yaml_char_t *)(text.size ? text.data : ""),
                                 text.size);
    bool succeeded = job_run(job, read, &reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    if (!succeeded)
        job_abandon(job);
    return reader.tree;
}

Tree *tree_read_yaml_at(Job *job, Location start, Str text)
{
    return read_text(job, start, text, read_document);
}

Tree *tree_read_yaml_stream(Job *job, const Source *source, Str text)
{
    return read_text(job, (Location){source, text.data - source->text.data}, text, read_stream);
}

/* `is_made` is what the event's initialiser returned. */
static void emit(Writer *writer, int is_made, yaml_event_t *event)
{
    if (!is_made && errno == ENOMEM)
        job_out_of_memory(writer->job);
    if (!is_made)
        fail(writer->job, NOWHERE, "the metadata cannot be written as YAML: a name is not UTF-8");
    if (!yaml_emitter_emit(&writer->emitter, event))
        job_out_of_memory(writer->job);
}

static void emit_scalar(Writer *writer, Str text, const char *tag, yaml_scalar_style_t style)
{
    yaml_event_t event;
    yaml_char_t *value = (yaml_char_t *)(text.size ? text.data : "");
    emit(writer,
         yaml_scalar_event_initialize(&event, NULL, (yaml_char_t *)tag, value, (int)text.size, !tag,
                                      !tag, style),
         &event);
}

static bool needs_string_tag(Str text)
{
    static const char words[][9] = {"y",   "n",    "yes", "no",  "on",
                                    "off", "null", "inf", "nan", "infinity"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (str_is_ignoring_case(text, words[i]))
            return true;
    return !text.size || tree_read_scalar(text, &(Tree){0});
}

/* Double quotes keep a string on one line, and hide comment marks from an assembler. */
static void emit_string(Writer *writer, Str text)
{
    bool needs_quotes = !text.size;
    for (size_t i = 0; i < text.size; i++)
        needs_quotes |= strchr("\n\r;/#'\"", text.data[i]) != NULL;
    emit_scalar(writer, text, needs_string_tag(text) ? "!str" : NULL,
                needs_quotes ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

static Str scalar_text(Arena *arena, const Tree *tree)
{
    if (tree->kind == TREE_BOOLEAN)
        return tree->integer ? STR("true") : STR("false");
    if (tree->kind == TREE_FLOAT)
        return str_format(arena, "%#.17g", tree->real);
    if (tree->kind == TREE_HUGE_INTEGER)
        return str_format(arena, "%#llx", (unsigned long long)tree->integer);
    return str_format(arena, "%lld", (long long)tree->integer);
}

static void emit_node(Writer *writer, const Tree *tree)
{
    yaml_event_t event;
    switch (tree->kind) {
    case TREE_ARRAY:
        emit(writer,
             yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, YAML_ANY_SEQUENCE_STYLE),
             &event);
        vec_each (item, &tree->items)
            emit_node(writer, *item);
        emit(writer, yaml_sequence_end_event_initialize(&event), &event);
        break;
    case TREE_MAP:
        emit(writer,
             yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_ANY_MAPPING_STYLE),
             &event);
        vec_each (item, &tree->items)
            emit_node(writer, *item);
        emit(writer, yaml_mapping_end_event_initialize(&event), &event);
        break;
    case TREE_STRING:
        emit_string(writer, tree->string);
        break;
    case TREE_NULL:
        emit_scalar(writer, STR(""), "!nil", YAML_ANY_SCALAR_STYLE);
        break;
    default:
        emit_scalar(writer, scalar_text(&writer->job->arena, tree), NULL, YAML_PLAIN_SCALAR_STYLE);
    }
}

static int append_bytes(void *buffer, unsigned char *bytes, size_t size)
{
    buffer_append(buffer, bytes, size);
    return 1;
}

static void write_document(Job *job, void *data)
{
    (void)job;
    Writer *writer = data;
    yaml_event_t event;
    errno = 0; /* Nothing else tells why an event could not be made. */
    yaml_emitter_set_output(&writer->emitter, append_bytes, writer->out);
    yaml_emitter_set_width(&writer->emitter, -1);
    emit(writer, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(writer, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 0), &event);
    emit_node(writer, writer->tree);
    emit(writer, yaml_document_end_event_initialize(&event, 0), &event);
    emit(writer, yaml_stream_end_event_initialize(&event), &event);
}

void tree_write_yaml(Job *job, const Tree *tree, Buffer *out)
{
    Writer writer = {.job = job, .tree = tree, .out = out};
    if (!yaml_emitter_initialize(&writer.emitter))
        job_out_of_memory(job);
    bool succeeded = job_run(job, write_document, &writer);
    yaml_emitter_delete(&writer.emitter);
    if (!succeeded)
        job_abandon(job);
}
