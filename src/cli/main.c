/* The wavec command: picks a subcommand from the first word, or from the program's own name. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/spelling.h"
#include "cli/cc.h"

const Command *const cli_commands[] = {
    &compile_command,
    &asm_command,
    &disasm_command,
    &link_command,
    &cc_command,
    &run_command,
    &exec_command,
    &check_command,
    &stats_command,
    &report_command,
    &targets_command,
    &generate_command,
    NULL,
};

/* Under these names wavec stands in for one of LLVM's tools. */
static const struct {
    const char *program, *command;
} other_names[] = {{"wavec-llc", "compile"}, {"wavec-mc", "asm"}};

static void print_usage(FILE *stream)
{
    fputs("wavec compiles, assembles, links and runs code for AMD GPUs.\n\n"
          "usage: wavec COMMAND [flags] FILE...\n\ncommands:\n",
          stream);
    for (const Command *const *command = cli_commands; *command; command++)
        fprintf(stream, "  %-10s%s\n", (*command)->name, (*command)->summary);
    fputs("\nexamples:\n"
          "  wavec compile -mcpu=gfx1100 kernel.ll -o kernel.hsaco\n"
          "  wavec stats kernel.hsaco\n\n"
          "'wavec COMMAND --help' gives a command's flags and examples; 'wavec --version' the "
          "release.\n",
          stream);
}

static const Command *find_command(const char *name)
{
    for (const Command *const *command = cli_commands; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    Guess guess = {.word = str_from(name)};
    for (const Command *const *command = cli_commands; *command; command++)
        guess_consider(&guess, str_from((*command)->name));
    if (guess.best.size)
        cli_fail(WAVEC_MISUSED, "unknown command '%s'; did you mean '%s'?", name, guess.best.data);
    cli_fail(WAVEC_MISUSED, "unknown command '%s'; 'wavec --help' lists the commands", name);
}

#ifdef WAVEC_SEPARATE_ALLOCATIONS /* as with ASan */
/* The command frees nothing, on purpose.  The library's tests do look for leaks. */
const char *__asan_default_options(void) // NOLINT(bugprone-reserved-identifier)
{
    return "detect_leaks=0";
}
#endif

/* The process ends next, so nothing is freed. */
static int run(const char *name, int argc, char **argv)
{
    const Command *command = find_command(name);
    Invocation invocation = cli_parse(command, argc, argv);
    wavec_status status = command->run(&invocation);
    cli_save_files();
    return (int)status;
}

int main(int argc, char **argv)
{
    /* A closed pipe and a file size limit are to be write errors. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    atexit(cli_check_standard_output);

    if (argc && strcmp(basename(argv[0]), "wavec-lld") == 0)
        return lld_main(argc, argv);
    for (size_t i = 0; argc && i < COUNT_OF(other_names); i++)
        if (strcmp(basename(argv[0]), other_names[i].program) == 0)
            return run(other_names[i].command, argc - 1, argv + 1);
    if (argc < 2) {
        print_usage(stderr);
        return WAVEC_MISUSED;
    }

    const char *word = argv[1] + strspn(argv[1], "-");
    if (strcmp(word, "version") == 0) {
        cli_print_version();
        return WAVEC_OK;
    }
    if (strcmp(word, "help") != 0 && strcmp(word, "h") != 0)
        return run(argv[1], argc - 2, argv + 2);
    if (argc > 2)
        return run(argv[2], 1, (char *[]){"--help"});
    print_usage(stdout);
    return WAVEC_OK;
}
