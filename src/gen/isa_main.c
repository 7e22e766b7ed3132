/* The generator's files and command line: OUTPUT_FOLDER PROCESSOR_TABLE INSTRUCTION_TABLE... */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "gen/isa_model.h"

typedef struct {
    int count;
    char **values;
} Arguments;

unsigned words_index(const Words *words, Str word)
{
    unsigned index = 0;
    while (index < words->count && !str_equal(words->data[index], word))
        index++;
    return index;
}

bool words_contain(const Words *words, const char *word)
{
    return words_index(words, str_from(word)) < words->count;
}

unsigned read_number(Model *model, Location location, Str word)
{
    const char *text = str_copy(&model->job->arena, word).data;
    char *end;
    unsigned long value = strtoul(text, &end, 0);
    if (end == text || *end)
        fail(model->job, location, "expected a number, not '%s'", text);
    return (unsigned)value;
}

unsigned read_version(Model *model, Location location, Str word, unsigned missing_minor)
{
    unsigned major = read_number(model, location, str_split(&word, '.'));
    return 10 * major +
           (word.size ? read_number(model, location, str_split(&word, '.')) : missing_minor);
}

static const Source *read_file(Job *job, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(job, NOWHERE, "cannot read %s", path);
    Buffer text = {.arena = &job->arena};
    char block[4096];
    while (!feof(file) && !ferror(file))
        buffer_append(&text, block, fread(block, 1, sizeof block, file));
    if (ferror(file) | fclose(file))
        fail(job, NOWHERE, "cannot read %s", path);
    Source *source = arena_new(&job->arena, Source);
    *source = (Source){.name = str_from(path), .text = buffer_view(&text)};
    return source;
}

static void write_file(Job *job, const char *folder, const char *name, const Buffer *text)
{
    const char *path = str_format(&job->arena, "%s/%s", folder, name).data;
    FILE *file = fopen(path, "wb");
    if (!file || (fwrite(text->data, 1, text->size, file) != text->size) | fclose(file))
        fail(job, NOWHERE, "cannot write %s", path);
}

static Words split_words(Arena *arena, Str line)
{
    Words words = {0};
    size_t start = 0;
    for (size_t i = 0; i <= line.size; i++) {
        if (i < line.size && !isspace((unsigned char)line.data[i]))
            continue;
        if (i > start)
            vec_push(arena, &words, (Str){line.data + start, i - start});
        start = i + 1;
    }
    return words;
}

static void read_table(Model *model, const char *path, void (*read_row)(Model *, const Row *))
{
    const Source *source = read_file(model->job, path);
    for (Str rest = source->text; rest.size;) {
        Location location = {source, (uint32_t)(rest.data - source->text.data)};
        Str line = str_split(&rest, '\n');
        Row row = {location, split_words(&model->job->arena, str_split(&line, '#'))};
        if (row.words.count)
            read_row(model, &row);
    }
}

static void generate(Job *job, void *data)
{
    const Arguments *arguments = data;
    Model model = {.job = job};
    vec_push(&job->arena, &model.sets, STR("all"));
    vec_push(&job->arena, &model.opcodes, (OpcodeRow){.name = STR("invalid")});
    vec_push(&job->arena, &model.variants, (VariantRow){0});

    read_table(&model, arguments->values[2], read_processor_row);
    for (int i = 3; i < arguments->count; i++)
        read_table(&model, arguments->values[i], read_instruction_row);

    Buffer opcodes = {.arena = &job->arena};
    Buffer processors = {.arena = &job->arena};
    Buffer tables = {.arena = &job->arena};
    write_opcodes(&model, &opcodes);
    write_processor_types(&model, &processors);
    write_tables(&model, &tables);
    write_file(job, arguments->values[1], "opcodes.h", &opcodes);
    write_file(job, arguments->values[1], "processors.h", &processors);
    write_file(job, arguments->values[1], "tables.inc", &tables);
}

static void print_diagnostic(const Diagnostic *diagnostic)
{
    const Source *source = diagnostic->location.source;
    if (source) {
        unsigned line = 1;
        for (uint32_t i = 0; i < diagnostic->location.offset; i++)
            line += source->text.data[i] == '\n';
        fprintf(stderr, "%.*s:%u: ", STR_ARGS(source->name), line);
    }
    fprintf(stderr, "error: %.*s\n", STR_ARGS(diagnostic->message));
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fprintf(stderr, "usage: %s OUTPUT_FOLDER PROCESSOR_TABLE INSTRUCTION_TABLE...\n", argv[0]);
        return 2;
    }
    Job job;
    job_init(&job);
    bool succeeded = job_run(&job, generate, &(Arguments){argc, argv});
    vec_each (diagnostic, &job.diagnostics)
        print_diagnostic(diagnostic);
    job_destroy(&job);
    return succeeded ? 0 : 1;
}
