/* What the files of `wavec cc` and wavec-lld share. */
#ifndef WAVEC_CLI_CC_H
#define WAVEC_CLI_CC_H

#include "cli/cli.h"

/* How `wavec cc` hands wavec-lld an option of the library, as NAME=VALUE, and its other wishes. */
#define LLD_OPTION "--wavec-option="
#define LLD_FALLBACK "--wavec-fallback="
#define LLD_OPTIMIZER "--wavec-optimizer="
#define LLD_VERSION "--wavec-version="

/* A command line.  Once it has a word, it ends with NULL. */
typedef struct {
    char **words;
    size_t count;
} Words;

/* ---- words.c ---- */

void words_add(Words *words, const char *word);
void words_add_pair(Words *words, const char *flag, const char *value);
/* What follows `prefix` in the word, or NULL if it starts otherwise. */
const char *word_after(const char *word, const char *prefix);
bool words_have(const Words *words, const char *word);
/* The word after the last `flag`, or NULL. */
const char *words_value(const Words *words, const char *flag);
/* What follows `prefix` in the last word that has it, or NULL. */
const char *words_suffix(const Words *words, const char *prefix);
/* Whether any word holds the text. */
bool words_mention(const Words *words, const char *text);
/* Adds the words of a line that is quoted as in a response file, and returns the next line.  The
 * words take the place of the text. */
char *words_add_line(Words *words, char *text);

/* ---- clang_jobs.c ---- */

/* What clang's driver would run for a command, and what that does with device code. */
typedef struct {
    Words *list;
    size_t count;
    unsigned version;      /* clang's major one */
    const Words *compiler; /* a job of clang for the device */
    const Words *linker;   /* a job of lld for the device */
    const Words *wrapper;  /* a job of clang-linker-wrapper, which runs lld through another clang */
    bool uses_ccache;
    bool offloads;   /* there is a host side too */
    bool has_openmp; /* on the device */
    bool saves_temps;
    bool instruments;    /* a flag asks for code that only LLVM's passes can add */
    bool wraps_bundle;   /* the wrapper links one file's device code */
    bool generates_code; /* LLVM's back end would run in a compiler job */
    bool leaves_bitcode; /* in a host object, for a later link */
    bool reads_standard_input;
} ClangJobs;

/* A command that fails, or that is not clang's, has no jobs. */
ClangJobs clang_list_jobs(const Words *command);
bool is_device_job(const Words *job);
/* Whether LLVM's back end would make device code in this job. */
bool generates_device_code(const Words *job);
/* The later job that reads a job's output, or NULL. */
const Words *reader_of(const ClangJobs *jobs, const Words *job);

/* ---- lld.c ---- */

/* clang's level, such as "3" or "s", as an option of wavec. */
void set_clang_level(wavec_context *context, const char *level);
/* Says why LLVM gets a module after all. */
void announce_fallback(const wavec_context *context);
/* The result of the last operation, in memory that outlasts the next. */
wavec_input copy_output(const wavec_context *context, const char *name);
int lld_main(int argc, char **argv);

#endif
