/* The exec command: runs a program with the stand-in for HIP's runtime first on its library path.
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"
#include "hip/session.h"

static const Flag exec_flags[] = {
    {"suppressions", "FILE", "a -suppress on each line; # starts a comment"},
    {0},
};

static const char *folder;

/* It is beside the command in a build folder, and in ../lib/wavec once installed. */
static const char *find_stand_in(void)
{
    static const char *const places[] = {"libwavec-hip.so", "../lib/wavec/libwavec-hip.so"};
    const char *own_folder = cli_own_folder();
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *path = cli_format("%s/%s", own_folder, places[i]);
        if (access(path, R_OK) == 0)
            return path;
    }
    cli_fail(WAVEC_REFUSED, "the HIP runtime is not installed: there is no %s/%s", own_folder,
             places[1]);
}

/* The links give the stand-in each name that a program may ask for. */
static void make_folder(void)
{
    static const char *const names[] = {"libamdhip64.so", "libamdhip64.so.5", "libamdhip64.so.6"};
    const char *stand_in = find_stand_in();
    folder = cli_make_temporary_folder();
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (symlink(stand_in, cli_format("%s/%s", folder, names[i])) != 0)
            cli_fail(WAVEC_REFUSED, "cannot write in '%s': %s", folder, strerror(errno));
}

static void write_option(FILE *file, const char *name, const char *value)
{
    fprintf(file, "%s%c%s%c", name, '\0', value, '\0');
}

static void write_suppressions(const Invocation *invocation, FILE *file, const char *path)
{
    wavec_input input = cli_read(path);
    Str rest = {input.data, input.size}, mark = STR("\xef\xbb\xbf");
    for (rest = str_skip(rest, str_starts_with(rest, mark) ? mark.size : 0); rest.size;) {
        Str line = str_split(&rest, '\n');
        line = str_split(&line, '#');
        while (line.size && strchr(" \t\r", line.data[line.size - 1]))
            line.size--;
        char *text = memcpy(cli_allocate(line.size + 1, 1), line.data, line.size);
        text += strspn(text, " \t");
        if (!*text)
            continue;
        wavec_set_option(invocation->context, "suppress", text);
        write_option(file, "suppress", text);
    }
}

/* A device is made here too, so that a wrong option is refused before the program starts. */
static void write_options(const Invocation *invocation)
{
    FILE *file = fopen(cli_format("%s/%s", folder, SESSION_OPTIONS), "w");
    for (size_t i = 0; file && i < invocation->flag_count; i++) {
        FlagUse flag = invocation->flags[i];
        if (strcmp(flag.name, "suppressions") == 0)
            write_suppressions(invocation, file, flag.value);
        else
            write_option(file, flag.name, flag.value);
    }
    if (!file || ferror(file) || fclose(file) != 0)
        cli_fail(WAVEC_REFUSED, "cannot write in '%s': %s", folder, strerror(errno));
    wavec_device *device;
    wavec_status status = wavec_device_create(invocation->context, &device);
    cli_print_diagnostics(invocation->context);
    if (status != WAVEC_OK)
        exit(status);
}

static bool is_marked(const char *name)
{
    return access(cli_format("%s/%s", folder, name), F_OK) == 0;
}

static wavec_status exec(const Invocation *invocation)
{
    const char *path = getenv("LD_LIBRARY_PATH");
    make_folder();
    write_options(invocation);
    setenv(SESSION_VARIABLE, folder, true);
    setenv("LD_LIBRARY_PATH", path && *path ? cli_format("%s:%s", folder, path) : folder, true);
    int status = cli_run_program((char *const *)invocation->paths);
    if (is_marked(SESSION_FAULT))
        return WAVEC_FAULT;
    exit(!status && is_marked(SESSION_REFUSAL) ? WAVEC_REFUSED : status);
}

const Command exec_command = {
    .name = "exec",
    .summary = "Run a HIP program with the simulator as its GPU, and find its bugs.",
    .operands = "-- PROGRAM [ARG...]",
    .examples = "  wavec exec -- ./my_tests\n"
                "  wavec exec -mcpu=gfx942 --checks=leak,no-unwritten -- ctest\n"
                "  wavec exec --seed=7 --suppress=lds-race:old_kernel -- ./my_tests\n",
    .options = FOR_EXEC,
    .flags = exec_flags,
    .least_paths = 1,
    .most_paths = SIZE_MAX,
    .run = exec,
    .runs_program = true,
};
