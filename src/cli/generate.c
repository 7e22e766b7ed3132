/* `wavec generate`: the man page and shell completion, from the tables of commands and flags. */
#include <stdio.h>

#include "cli/cli.h"
#include "isa/tables.h"

/* ---- The man page ---- */

static void print_roff(const char *text)
{
    for (const char *c = text; *c; c++) {
        if (c == text || c[-1] == '\n')
            fputs("\\&", stdout); /* no line is to be taken for a request */
        if (*c == '-')
            fputs("\\-", stdout);
        else if (*c == '\\')
            fputs("\\e", stdout);
        else if (*c == '\'')
            fputs("\\(aq", stdout);
        else
            putchar(*c);
    }
}

static void print_man_section(const Command *command)
{
    printf(".SS wavec %s %s", command->name, command->options ? "[flags] " : "");
    print_roff(command->operands);
    putchar('\n');
    print_roff(command->summary);
    for (FlagCursor cursor = cli_flags_of(command); cli_next_flag(&cursor);) {
        fputs("\n.TP\n\\fB\\-", stdout);
        print_roff(cursor.flag.name);
        printf("\\fR%s\\fI", cli_value_joint(&cursor.flag));
        print_roff(cursor.flag.values);
        fputs("\\fR\n", stdout);
        print_roff(cursor.flag.help);
    }
    fputs("\n.PP\nexamples:\n.EX\n", stdout);
    print_roff(command->examples);
    fputs(".EE\n", stdout);
}

static void print_man_page(void)
{
    printf(".TH WAVEC 1 \"\" \"wavec %s\"\n", wavec_version());
    fputs(".nh\n.ad l\n"
          ".SH NAME\n"
          "wavec, wavec\\-llc, wavec\\-mc \\- compile, assemble, link and run code for AMD GPUs\n"
          ".SH SYNOPSIS\n"
          "\\fBwavec\\fR \\fICOMMAND\\fR [flags] \\fIFILE\\fR...\n"
          ".SH DESCRIPTION\n"
          "wavec stands in for LLVM's AMDGPU back end, on GFX6 to GFX12 and CDNA, and needs no\n"
          "GPU. Its code has been run on its own simulator, and not yet on a GPU.\n"
          ".PP\n"
          "\\fBwavec\\-llc\\fR is \\fBwavec compile\\fR, and \\fBwavec\\-mc\\fR is\n"
          "\\fBwavec asm\\fR. Flags take one dash or two, and a value after = or as the next\n"
          "word. The file \\- is standard input or output. A command that fails leaves an older\n"
          "output intact.\n"
          ".SH COMMANDS\n",
          stdout);
    for (const Command *const *command = cli_commands; *command; command++)
        print_man_section(*command);
    fputs(".SH EXIT STATUS\n"
          ".IP 0\nSuccess.\n"
          ".IP 1\nThe input was refused, or a file could not be read or written.\n"
          ".IP 2\nThe command line is wrong.\n"
          ".IP 3\nThe GPU program that was examined is at fault.\n"
          ".SH SEE ALSO\n"
          "The manual and the examples, in share/doc/wavec under the prefix of this page.\n",
          stdout);
}

/* ---- Completion ---- */

/* Prints the values that a flag can have, with spaces between, if they can be listed. */
static void print_choices(const Flag *flag)
{
    if (strcmp(flag->values, "CPU") == 0) {
        for (unsigned row = 0; row < isa_processor_count; row++) {
            Target target = target_of_processor(row);
            printf("%s%s", row ? " " : "", target.name);
        }
    } else {
        for (const char *c = flag->values; *c; c++)
            putchar(*c == '|' ? ' ' : *c);
    }
}

static bool has_choices(const Flag *flag)
{
    return strcmp(flag->values, "CPU") == 0 || strchr(flag->values, '|');
}

static void print_bash_case(const Command *command)
{
    printf("    %s)\n        flags='help", command->name);
    for (FlagCursor cursor = cli_flags_of(command); cli_next_flag(&cursor);)
        printf(" %s", cursor.flag.name);
    fputs("'\n        case $flag in\n", stdout);
    for (FlagCursor cursor = cli_flags_of(command); cli_next_flag(&cursor);) {
        if (!has_choices(&cursor.flag))
            continue;
        printf("        -%s) words='", cursor.flag.name);
        print_choices(&cursor.flag);
        fputs("' ;;\n", stdout);
    }
    fputs("        esac ;;\n", stdout);
}

static void print_bash_completion(void)
{
    fputs("# Completion of wavec for bash, from `wavec generate bash`.\n"
          "_wavec() {\n"
          "    local command=${COMP_WORDS[1]} word=$2 flag=$3 flags= words= dashes=\n"
          "    case $1 in *wavec-llc) command=compile ;; *wavec-mc) command=asm ;; esac\n"
          "    # bash makes three words of -flag=value.\n"
          "    [[ $word == = ]] && word=\n"
          "    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    flag=${flag/#--/-}\n"
          "    case $command in\n",
          stdout);
    for (const Command *const *command = cli_commands; *command; command++)
        print_bash_case(*command);
    fputs("    esac\n"
          "    if [[ $COMP_CWORD == 1 && $1 == *wavec ]]; then\n"
          "        words='help",
          stdout);
    for (const Command *const *command = cli_commands; *command; command++)
        printf(" %s", (*command)->name);
    fputs("'\n"
          "    elif [[ $word == -* ]]; then\n"
          "        [[ $word == --* ]] && dashes=-- || dashes=-\n"
          "        words=$flags\n"
          "    fi\n"
          "    mapfile -t COMPREPLY < <(compgen -P \"$dashes\" -W \"$words\" -- "
          "\"${word#$dashes}\")\n"
          "}\n"
          "complete -o default -F _wavec wavec wavec-llc wavec-mc\n",
          stdout);
}

/* Text for a field of _arguments, between single quotes. */
static void print_zsh_text(const char *text)
{
    for (const char *c = text; *c; c++) {
        if (*c == '\'')
            fputs("'\\'", stdout);
        else if (strchr("[]:\\", *c))
            putchar('\\');
        putchar(*c);
    }
}

static void print_zsh_flag(const Flag *flag)
{
    const char *joint = !*flag->values ? "" : flag->name[1] ? "=" : "+";
    printf("        '*-'{,-}'%s%s[", flag->name, joint);
    print_zsh_text(flag->help);
    putchar(']');
    if (*flag->values) {
        putchar(':');
        print_zsh_text(flag->values);
        if (has_choices(flag)) {
            fputs(":(", stdout);
            print_choices(flag);
            putchar(')');
        } else {
            fputs(":_files", stdout);
        }
    }
    fputs("' \\\n", stdout);
}

static void print_zsh_completion(void)
{
    fputs("#compdef wavec wavec-llc wavec-mc\n"
          "# Completion of wavec for zsh, from `wavec generate zsh`.\n"
          "local command commands=(\n",
          stdout);
    for (const Command *const *command = cli_commands; *command; command++) {
        printf("    '%s:", (*command)->name);
        print_zsh_text((*command)->summary);
        fputs("'\n", stdout);
    }
    fputs(")\n"
          "case $service in\n"
          "wavec-llc) command=compile ;;\n"
          "wavec-mc) command=asm ;;\n"
          "*)\n"
          "    (( CURRENT > 2 )) || { _describe command commands; return }\n"
          "    command=$words[2]\n"
          "    shift words\n"
          "    (( CURRENT-- )) ;;\n"
          "esac\n"
          "case $command in\n",
          stdout);
    for (const Command *const *command = cli_commands; *command; command++) {
        printf("%s)\n    _arguments \\\n", (*command)->name);
        for (FlagCursor cursor = cli_flags_of(*command); cli_next_flag(&cursor);)
            print_zsh_flag(&cursor.flag);
        fputs("        '*:file:_files' ;;\n", stdout);
    }
    fputs("esac\n", stdout);
}

/* ---- The command ---- */

static const struct {
    const char *name;
    void (*print)(void);
} kinds[] = {
    {"man", print_man_page},
    {"bash", print_bash_completion},
    {"zsh", print_zsh_completion},
};

static wavec_status generate(const Invocation *invocation)
{
    const char *name = invocation->path_count ? invocation->paths[0] : "";
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(name, kinds[i].name) != 0)
            continue;
        kinds[i].print();
        return WAVEC_OK;
    }
    cli_fail(WAVEC_MISUSED, "usage: wavec generate %s", invocation->command->operands);
}

const Command generate_command = {
    .name = "generate",
    .summary = "Print the man page, or completion for a shell.",
    .operands = "man|bash|zsh",
    .examples = "  wavec generate man | man -l -\n"
                "  source <(wavec generate bash)\n",
    .most_paths = 1,
    .run = generate,
};
