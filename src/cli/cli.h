/* The frame of the wavec command: subcommands, their flags, and files. */
#ifndef WAVEC_CLI_CLI_H
#define WAVEC_CLI_CLI_H

#include <sys/stat.h>

#include "driver/options.h"
#include "wavec.h"

/* A flag of one command that is no option of the library. */
typedef struct {
    const char *name;
    const char *values; /* as the help shows them; "" if it takes none */
    const char *help;
} Flag;

typedef struct {
    const char *name;
    const char *value;
} FlagUse;

typedef struct Command Command;

/* A parsed command line.  The library's options are already set in `context`. */
typedef struct {
    const Command *command;
    wavec_context *context;
    const char **paths; /* the words that are no flags */
    size_t path_count;
    FlagUse *flags; /* all of them, in order */
    size_t flag_count;
} Invocation;

struct Command {
    const char *name;
    const char *summary;
    const char *operands; /* what follows "[flags]" in the usage line */
    const char *examples;
    unsigned options;  /* its FOR_* */
    const Flag *flags; /* NULL, or ending with a row that has no name */
    size_t least_paths, most_paths;
    wavec_status (*run)(const Invocation *invocation);
    bool runs_program; /* its flags end at the first word that is none */
};

extern const Command asm_command, cc_command, check_command, compile_command, disasm_command,
    link_command, exec_command, generate_command, report_command, run_command, stats_command,
    targets_command;
/* Ends with NULL. */
extern const Command *const cli_commands[];

/* ---- flags.c ---- */

/* A command's own flags and its options of the library, as one sequence. */
typedef struct {
    const Command *command;
    const Flag *own;
    const OptionInfo *option;
    Flag flag;
    bool is_option;
} FlagCursor;

FlagCursor cli_flags_of(const Command *command);
/* Moves the cursor's `flag` to the first flag, or to the next; false past the last. */
bool cli_next_flag(FlagCursor *cursor);
/* What the help puts between a flag's name and its values. */
const char *cli_value_joint(const Flag *flag);
/* Ends the process after --help and --version, and on a wrong command line. */
Invocation cli_parse(const Command *command, int argc, char **argv);
/* The value of the flag's last use: "1" for a switch; NULL if it was not given. */
const char *cli_flag(const Invocation *invocation, const char *name);
/* Whether a switch is given, and not as =0. */
bool cli_is_on(const Invocation *invocation, const char *name);
void cli_print_version(void);

/* ---- targets.c ---- */

void cli_print_targets(void);

/* ---- messages.c ---- */

/* Prints "wavec: error: ..." and ends the process. */
_Noreturn void cli_fail(wavec_status status, const char *format, ...) PRINTF_LIKE(2, 3);
/* Prints the context's log and diagnostics to standard error. */
void cli_print_diagnostics(const wavec_context *context);

/* ---- files.c ---- */

/* Zeroed, and kept until the process ends. */
void *cli_allocate(size_t count, size_t size);
/* Room for `count` elements; the new ones are not zeroed. */
void *cli_reallocate(void *memory, size_t count, size_t size);
char *cli_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* "-" is standard input.  The contents are read-only.  Ends the process if they cannot be read. */
wavec_input cli_read(const char *path);
/* Every path of the invocation, or standard input if there is none. */
wavec_input *cli_read_inputs(const Invocation *invocation);
wavec_file_reader cli_file_reader;
/* Notes an input that is read by other means than those above. */
void cli_note_read(const struct stat *file);
bool cli_has_read(const struct stat *file);
/* If both paths lead to one file, takes back one reading of it, so that it can be updated. */
void cli_allow_update(const char *input, const char *output);

/* ---- output.c ---- */

/* "-" is standard output.  A file is only written by cli_save_files(), so `data` must last.  Ends
 * the process on failure, and if the file is an input or another output. */
void cli_write(const char *path, const void *data, size_t size);
/* Announces one cli_write(), and ends the process where that plainly would.  `path` may be NULL. */
void cli_reserve_output(const char *path);
/* Replaces all the files, or none and ends the process. */
void cli_save_files(void);
/* Ends the command unless all that it has printed has arrived. */
void cli_check_standard_output(void);
/* Prints the diagnostics and, after success, writes the output to `path`.  Returns `status`. */
wavec_status cli_finish(const Invocation *invocation, wavec_status status, const char *path);

/* ---- process.c ---- */

const char *cli_own_folder(void);
/* A new folder that is removed when the process exits.  There is one at a time. */
const char *cli_make_temporary_folder(void);
void cli_remove_temporary_folder(void);
/* Becomes that program, or ends the process with a message. */
_Noreturn void cli_become_program(char *const *words);
/* Returns the status as a shell would give it. */
int cli_run_program(char *const *words);

/* ---- dependencies.c ---- */

typedef struct Dependencies Dependencies;

/* Starts noting the files that the invocation reads.  NULL if its flags do not ask for that. */
Dependencies *dependencies_start(const Invocation *invocation);
void dependencies_write(const Dependencies *dependencies);

#endif
