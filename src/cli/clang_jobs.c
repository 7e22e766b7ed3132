/* Asks clang's driver for its jobs, with -###, and finds what they do with device code.  Only the
 * driver knows what its flags, response files and configuration files amount to.
 */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cc.h"

static Words question_for(const Words *command)
{
    Words question = {0};
    size_t i = 0;
    while (i < command->count && strcmp(command->words[i], "--") != 0)
        words_add(&question, command->words[i++]);
    words_add(&question, "-###");
    while (i < command->count)
        words_add(&question, command->words[i++]);
    return question;
}

/* ccache is not to count the question, and its log shows that it is there, whatever link or script
 * leads to it.  Some drivers leave temporary files even when they run nothing. */
static Words environment_for_question(const char *temporary_folder, const char *log_path)
{
    Words environment = {0};
    for (char **entry = environ; *entry; entry++) {
        if (!word_after(*entry, "TMPDIR=") && !word_after(*entry, "CCACHE_LOGFILE="))
            words_add(&environment, *entry);
    }
    words_add(&environment, "CCACHE_DISABLE=1");
    words_add(&environment, cli_format("CCACHE_LOGFILE=%s", log_path));
    words_add(&environment, cli_format("TMPDIR=%s", temporary_folder));
    return environment;
}

/* What the program writes to standard error; NULL if it fails. */
static char *messages_of(const Words *command, const Words *environment)
{
    int ends[2], status = 0;
    pid_t child;
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC) != 0 || posix_spawn_file_actions_init(&actions) != 0)
        cli_fail(WAVEC_REFUSED, "cannot make a pipe");
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    signal(SIGCHLD, SIG_DFL); /* If it were ignored, the status would be lost. */
    int error =
        posix_spawnp(&child, command->words[0], &actions, NULL, command->words, environment->words);
    close(ends[1]);
    FILE *stream = fdopen(ends[0], "r");
    if (!stream)
        cli_fail(WAVEC_REFUSED, "out of memory");
    char *text = NULL;
    size_t capacity = 0;
    bool has_text = getdelim(&text, &capacity, '\0', stream) > 0;
    fclose(stream);
    bool has_failed = error || waitpid(child, &status, 0) < 0 || status;
    return has_text && !has_failed ? text : NULL;
}

/* The jobs follow clang's version.  Each is a space and then words in double quotes. */
static void read_jobs(ClangJobs *jobs, char *text)
{
    static const char before_version[] = "clang version ";
    text = text ? strstr(text, before_version) : NULL;
    if (!text)
        return;
    jobs->version = (unsigned)strtoul(word_after(text, before_version), NULL, 10);
    while (*text) {
        if (word_after(text, " \"")) {
            jobs->list = cli_reallocate(jobs->list, jobs->count + 1, sizeof *jobs->list);
            jobs->list[jobs->count] = (Words){0};
            text = words_add_line(&jobs->list[jobs->count++], text);
        } else {
            text = strchrnul(text, '\n');
            text += *text == '\n';
        }
    }
}

bool is_device_job(const Words *job)
{
    const char *triple = words_value(job, "-triple");
    return triple && word_after(triple, "amdgcn") &&
           (words_have(job, "-cc1") || words_have(job, "-cc1as"));
}

static bool is_device_link(const Words *job)
{
    const char *processor = words_suffix(job, "-plugin-opt=mcpu=");
    return strstr(basename(job->words[0]), "lld") && processor && word_after(processor, "gfx");
}

bool generates_device_code(const Words *job)
{
    return is_device_job(job) && words_have(job, "-cc1") &&
           (words_have(job, "-emit-obj") || words_have(job, "-S"));
}

static bool instruments(const Words *job)
{
    static const char *const prefixes[] = {
        "-fprofile-instrument=", "-fprofile-arcs",        "-coverage-data-file", "-fsanitize=",
        "-fsanitize-coverage",   "-finstrument-function", "-fpass-plugin="};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (words_suffix(job, prefixes[i]))
            return true;
    }
    return false;
}

/* A path may be a word, or part of one, as in -inputs=a.o,b.o. */
static bool names_file(const Words *job, const char *path)
{
    for (size_t i = 0; i < job->count; i++) {
        const char *found = strstr(job->words[i], path);
        if (!found)
            continue;
        bool starts = found == job->words[i] || found[-1] == '=' || found[-1] == ',';
        char next = found[strlen(path)];
        if (starts && (!next || next == ','))
            return true;
    }
    return false;
}

const Words *reader_of(const ClangJobs *jobs, const Words *job)
{
    const char *output = words_value(job, "-o");
    if (!output || strcmp(output, "-") == 0)
        return NULL;
    while (++job < jobs->list + jobs->count) {
        if (names_file(job, output))
            return job;
    }
    return NULL;
}

static void survey_device_job(ClangJobs *jobs, const Words *job, const Words *command)
{
    const Words *reader = reader_of(jobs, job);
    jobs->compiler = job;
    jobs->offloads |= words_have(job, "-aux-triple");
    jobs->has_openmp |= words_have(job, "-fopenmp-host-ir-file-path");
    jobs->saves_temps |= words_suffix(job, "-save-temps") != NULL;
    jobs->instruments |= instruments(job);
    jobs->generates_code |= generates_device_code(job);
    jobs->leaves_bitcode |= words_have(job, "-emit-llvm-bc") && reader && !is_device_job(reader) &&
                            !words_have(command, "-emit-llvm");
    jobs->reads_standard_input |= strcmp(job->words[job->count - 1], "-") == 0;
}

/* The wrapper serves other makers' devices too.  With --offload-link only the objects tell. */
static bool is_device_wrapper(const ClangJobs *jobs, const Words *job, const Words *command)
{
    return strstr(basename(job->words[0]), "clang-linker-wrapper") &&
           (jobs->compiler || words_mention(job, "amdgcn") || words_mention(command, "amdgcn") ||
            words_mention(command, "=gfx") || words_have(command, "--offload-link") ||
            words_have(command, "--hip-link"));
}

static void survey(ClangJobs *jobs, const Words *command)
{
    for (const Words *job = jobs->list; job < jobs->list + jobs->count; job++) {
        if (is_device_job(job)) {
            survey_device_job(jobs, job, command);
        } else if (is_device_link(job)) {
            jobs->linker = job;
            jobs->offloads |= words_have(job, "-flavor"); /* OpenCL's link runs ld.lld instead */
        } else if (is_device_wrapper(jobs, job, command)) {
            jobs->wrapper = job;
            jobs->offloads = true;
            jobs->has_openmp |= words_have(job, "-lomptarget");
            jobs->wraps_bundle |= words_have(job, "--emit-fatbin-only");
        }
    }
}

/* A script may run ccache for other commands than the compiler's. */
static bool has_ccache_seen_question(const char *log_path)
{
    wavec_input log;
    return cli_file_reader(NULL, log_path, &log.data, &log.size) == 0 &&
           memmem(log.data, log.size, "-###", strlen("-###"));
}

ClangJobs clang_list_jobs(const Words *command)
{
    const char *folder = cli_make_temporary_folder();
    const char *log_path = cli_format("%s/ccache.log", folder);
    Words question = question_for(command),
          environment = environment_for_question(folder, log_path);
    ClangJobs jobs = {0};
    read_jobs(&jobs, messages_of(&question, &environment));
    jobs.uses_ccache = has_ccache_seen_question(log_path);
    cli_remove_temporary_folder();
    survey(&jobs, command);
    return jobs;
}
