/* -MD and its kin: a rule for make or ninja that names every file that a command has read. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"

struct Dependencies {
    const char *target;
    const char *rule_path;
    bool adds_empty_rules;
    const char **paths;
    size_t path_count, input_count;
};

static void add_path(Dependencies *dependencies, const char *path)
{
    size_t count = dependencies->path_count;
    for (size_t i = 0; i < count; i++)
        if (strcmp(dependencies->paths[i], path) == 0)
            return;
    dependencies->paths = reallocarray(dependencies->paths, count + 1, sizeof path);
    if (!dependencies->paths)
        cli_fail(WAVEC_REFUSED, "out of memory");
    size_t size = strlen(path) + 1;
    dependencies->paths[dependencies->path_count++] = memcpy(cli_allocate(size, 1), path, size);
}

static int read_and_note(void *user, const char *path, const void **data, size_t *size)
{
    int error = cli_file_reader(NULL, path, data, size);
    if (!error)
        add_path(user, path);
    return error;
}

static const char *with_extension_d(const char *path)
{
    const char *extension = strrchr(basename(path), '.');
    size_t stem = extension ? (size_t)(extension - path) : strlen(path);
    char *result = memcpy(cli_allocate(stem + sizeof ".d", 1), path, stem);
    memcpy(result + stem, ".d", sizeof ".d");
    return result;
}

Dependencies *dependencies_start(const Invocation *invocation)
{
    const char *output = cli_flag(invocation, "o");
    const char *rule_path = cli_flag(invocation, "MF"), *target = cli_flag(invocation, "MT");
    if (!rule_path && !cli_is_on(invocation, "MD"))
        return NULL;
    if ((!output || strcmp(output, "-") == 0) && !(rule_path && target))
        cli_fail(WAVEC_MISUSED, "-MD needs a file named with -o, or else both -MF and -MT");

    Dependencies *dependencies = cli_allocate(1, sizeof *dependencies);
    dependencies->target = target ? target : output;
    dependencies->rule_path = rule_path ? rule_path : with_extension_d(output);
    dependencies->adds_empty_rules = cli_is_on(invocation, "MP");
    if (strcmp(dependencies->rule_path, output ? output : "-") == 0)
        cli_fail(WAVEC_MISUSED, "'%s' is also the output; name another file with -MF",
                 dependencies->rule_path);
    for (size_t i = 0; i < invocation->path_count; i++)
        if (strcmp(invocation->paths[i], "-") != 0)
            add_path(dependencies, invocation->paths[i]);
    dependencies->input_count = dependencies->path_count;
    wavec_set_file_reader(invocation->context, read_and_note, dependencies);
    return dependencies;
}

/* Quoted as make and ninja both read it. */
static void print_path(FILE *rule, const char *path)
{
    if (strchr(path, '\n'))
        cli_fail(WAVEC_REFUSED, "-MD cannot name a file with a line break in its name");
    for (const char *c = path; *c; c++) {
        bool escapes_a_space = *c == '\\' && c[strspn(c, "\\")] == ' ';
        if (escapes_a_space || strchr(" #:", *c))
            fputc('\\', rule);
        if (*c == '$')
            fputc('$', rule);
        fputc(*c, rule);
    }
}

static void print_rules(FILE *rule, const Dependencies *dependencies)
{
    print_path(rule, dependencies->target);
    fputc(':', rule);
    for (size_t i = 0; i < dependencies->path_count; i++) {
        fputs(" \\\n  ", rule);
        print_path(rule, dependencies->paths[i]);
    }
    fputc('\n', rule);
    if (!dependencies->adds_empty_rules)
        return;
    for (size_t i = dependencies->input_count; i < dependencies->path_count; i++) {
        print_path(rule, dependencies->paths[i]);
        fputs(":\n", rule);
    }
}

void dependencies_write(const Dependencies *dependencies)
{
    char *text = NULL;
    size_t size = 0;
    FILE *rule = open_memstream(&text, &size);
    if (rule)
        print_rules(rule, dependencies);
    if (!rule || fclose(rule) != 0)
        cli_fail(WAVEC_REFUSED, "out of memory");
    cli_write(dependencies->rule_path, text, size);
}
