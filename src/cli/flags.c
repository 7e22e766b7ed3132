/* Parses a command line as LLVM's tools do: one dash or two, -flag=value or -flag value. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/spelling.h"
#include "cli/cli.h"

enum { HELP_COLUMN = 28 };

FlagCursor cli_flags_of(const Command *command)
{
    return (FlagCursor){.command = command, .own = command->flags, .option = option_table};
}

bool cli_next_flag(FlagCursor *cursor)
{
    if (cursor->own && cursor->own->name) {
        cursor->flag = *cursor->own++;
        return true;
    }
    while (cursor->option->name) {
        const OptionInfo *option = cursor->option++;
        if (option->commands & cursor->command->options) {
            cursor->flag = (Flag){option->name, option->values, option->help};
            cursor->is_option = true;
            return true;
        }
    }
    return false;
}

const char *cli_value_joint(const Flag *flag)
{
    return !*flag->values ? "" : flag->name[1] ? "=" : " ";
}

void cli_print_version(void)
{
    printf("wavec %s\n", wavec_version());
}

static void print_help(const Command *command)
{
    printf("%s\n\nusage: wavec %s", command->summary, command->name);
    if (command->options)
        printf(" [flags] %s\n\nflags:", command->operands);
    else if (*command->operands)
        printf(" %s", command->operands);
    putchar('\n');
    for (FlagCursor cursor = cli_flags_of(command); cli_next_flag(&cursor);) {
        const Flag *flag = &cursor.flag;
        int width = printf("  -%s%s%s", flag->name, cli_value_joint(flag), flag->values);
        if (width >= HELP_COLUMN) {
            putchar('\n');
            width = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - width, "", flag->help);
    }
    printf("\nexamples:\n%s", command->examples);
}

static _Noreturn void refuse_flag(const Command *command, const char *word, Str name)
{
    Guess guess = {.word = name};
    for (FlagCursor cursor = cli_flags_of(command); cli_next_flag(&cursor);)
        guess_consider(&guess, str_from(cursor.flag.name));
    if (guess.best.size)
        cli_fail(WAVEC_MISUSED, "unknown flag '%s'; did you mean '-%s'?", word, guess.best.data);
    cli_fail(WAVEC_MISUSED, "unknown flag '%s'; 'wavec %s --help' lists the flags", word,
             command->name);
}

/* Finds the flag in a word, and the value if the word holds one: -mcpu=gfx900, -O2, -Iinclude. */
static FlagCursor find_flag(const Command *command, const char *word, const char **value)
{
    const char *text = word + (word[1] == '-' ? 2 : 1);
    Str name = {text, strcspn(text, "=")};
    *value = text[name.size] ? text + name.size + 1 : NULL;
    if (str_is(name, "help") || str_is(name, "h")) {
        print_help(command);
        exit(WAVEC_OK);
    }
    if (str_is(name, "version")) {
        cli_print_version();
        exit(WAVEC_OK);
    }
    for (FlagCursor cursor = cli_flags_of(command); cli_next_flag(&cursor);)
        if (str_is(name, cursor.flag.name))
            return cursor;
    for (FlagCursor cursor = cli_flags_of(command); cli_next_flag(&cursor);) {
        if (cursor.is_option && str_is((Str){text, 1}, cursor.flag.name)) {
            *value = text + 1;
            return cursor;
        }
    }
    refuse_flag(command, word, name);
}

static bool asks_for_targets(const char *name, const char *value)
{
    return (strcmp(name, "mcpu") == 0 || strcmp(name, "mattr") == 0) &&
           strcmp(value + (*value == '+'), "help") == 0;
}

static void check_path_count(const Invocation *invocation)
{
    const Command *command = invocation->command;
    if (invocation->path_count < command->least_paths)
        cli_fail(WAVEC_MISUSED, "no input file; usage: wavec %s [flags] %s", command->name,
                 command->operands);
    if (invocation->path_count > command->most_paths)
        cli_fail(WAVEC_MISUSED, "'%s' is one file too many; usage: wavec %s [flags] %s",
                 invocation->paths[command->most_paths], command->name, command->operands);
}

Invocation cli_parse(const Command *command, int argc, char **argv)
{
    Invocation invocation = {
        .command = command,
        .context = wavec_context_create(),
        .paths = cli_allocate(argc + 1, sizeof *invocation.paths),
        .flags = cli_allocate(argc, sizeof *invocation.flags),
    };
    if (!invocation.context)
        cli_fail(WAVEC_REFUSED, "out of memory");
    wavec_set_file_reader(invocation.context, cli_file_reader, NULL);

    bool only_paths_follow = false;
    for (int i = 0; i < argc; i++) {
        const char *word = argv[i], *value;
        if (only_paths_follow || word[0] != '-' || !word[1]) {
            invocation.paths[invocation.path_count++] = word;
            only_paths_follow |= command->runs_program;
            continue;
        }
        only_paths_follow = strcmp(word, "--") == 0;
        if (only_paths_follow)
            continue;
        FlagCursor found = find_flag(command, word, &value);
        if (!value && *found.flag.values && i + 1 == argc)
            cli_fail(WAVEC_MISUSED, "'%s' needs a value: %s", word, found.flag.values);
        if (!value)
            value = *found.flag.values ? argv[++i] : "1";
        if (asks_for_targets(found.flag.name, value)) {
            cli_print_targets();
            exit(WAVEC_OK);
        }
        invocation.flags[invocation.flag_count++] = (FlagUse){found.flag.name, value};
        if (found.is_option && wavec_set_option(invocation.context, found.flag.name, value)) {
            cli_print_diagnostics(invocation.context);
            exit(WAVEC_MISUSED);
        }
    }
    check_path_count(&invocation);
    return invocation;
}

const char *cli_flag(const Invocation *invocation, const char *name)
{
    for (size_t i = invocation->flag_count; i-- > 0;)
        if (strcmp(invocation->flags[i].name, name) == 0)
            return invocation->flags[i].value;
    return NULL;
}

bool cli_is_on(const Invocation *invocation, const char *name)
{
    const char *value = cli_flag(invocation, name);
    return value && strcmp(value, "0") != 0 && strcasecmp(value, "false") != 0;
}
