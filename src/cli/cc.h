/* What the files of `wavec cc` and wavec-lld share. */
#ifndef WAVEC_CLI_CC_H
#define WAVEC_CLI_CC_H

#include "cli/cli.h"

/* How `wavec cc` hands wavec-lld an option of the library, as NAME=VALUE, and its other wishes. */
#define LLD_OPTION "--wavec-option="
#define LLD_FALLBACK "--wavec-fallback="
#define LLD_VERSION "--wavec-version="

/* A command line.  Once it has a word, it ends with NULL. */
typedef struct {
    char **words;
    size_t count;
} Words;

/* ---- words.c ---- */

void words_add(Words *words, const char *word);
/* What follows `prefix` in the word, or NULL if it starts otherwise. */
const char *word_after(const char *word, const char *prefix);
bool words_have(const Words *words, const char *word);
/* The word after the last `flag`, or NULL. */
const char *words_value(const Words *words, const char *flag);
/* What follows `prefix` in the last word that has it, or NULL. */
const char *words_suffix(const Words *words, const char *prefix);
/* Becomes that program, or ends the process with a message. */
_Noreturn void words_execute(const Words *words);

/* ---- clang_jobs.c ---- */

/* What clang's driver would run. */
typedef struct {
    Words *jobs;
    size_t count;
    unsigned version; /* clang's major one; 0 for another compiler */
} ClangJobs;

/* Asks with -###.  A command that fails has no jobs. */
ClangJobs clang_list_jobs(const Words *command);

/* ---- archive.c ---- */

typedef struct {
    wavec_input *data;
    size_t count;
} Inputs;

void inputs_add(Inputs *inputs, wavec_input input);
bool is_archive(wavec_input input);
/* Ends the process if the archive is damaged. */
Inputs archive_members(wavec_input archive);

/* ---- lld.c ---- */

/* clang's level, such as "3" or "s", as an option of wavec. */
void set_clang_level(wavec_context *context, const char *level);
/* Says why LLVM gets a module after all. */
void announce_fallback(const wavec_context *context);
/* The result of the last operation, in memory that outlasts the next. */
wavec_input copy_output(const wavec_context *context, const char *name);
int lld_main(int argc, char **argv);

#endif
