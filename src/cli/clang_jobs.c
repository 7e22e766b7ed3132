/* Reads the jobs that clang's driver lists for -###.  Only the driver knows what its flags,
 * response files and configuration files amount to.
 */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cc.h"

/* A job is a line of words in double quotes, in which a backslash escapes the next character. */
static Words read_job(char *line)
{
    Words job = {0};
    while ((line = strchr(line, '"'))) {
        char *end = ++line;
        words_add(&job, end);
        for (; *line && *line != '"'; line++) {
            line += *line == '\\' && line[1];
            *end++ = *line;
        }
        line += *line != '\0';
        *end = '\0';
    }
    return job;
}

static ClangJobs read_jobs(FILE *stream)
{
    ClangJobs list = {0};
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, stream) > 0;) {
        const char *version = strstr(line, "clang version ");
        if (word_after(line, " \"")) {
            list.jobs = cli_reallocate(list.jobs, list.count + 1, sizeof *list.jobs);
            list.jobs[list.count++] = read_job(cli_format("%s", line));
        } else if (version && !list.version) {
            list.version = (unsigned)strtoul(word_after(version, "clang version "), NULL, 10);
        }
    }
    free(line);
    return list;
}

/* ccache would count the question as a call that it could not cache. */
static Words environment_without_ccache(void)
{
    Words environment = {0};
    words_add(&environment, "CCACHE_DISABLE=1");
    for (char **entry = environ; *entry; entry++)
        words_add(&environment, *entry);
    return environment;
}

ClangJobs clang_list_jobs(const Words *command)
{
    Words question = {0};
    for (size_t i = 0; i < command->count && strcmp(command->words[i], "--") != 0; i++)
        words_add(&question, command->words[i]);
    words_add(&question, "-###");
    for (size_t i = question.count - 1; i < command->count; i++)
        words_add(&question, command->words[i]);

    int ends[2], status = 0;
    pid_t child;
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC) != 0 || posix_spawn_file_actions_init(&actions) != 0)
        cli_fail(WAVEC_REFUSED, "cannot make a pipe");
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    int error = posix_spawnp(&child, question.words[0], &actions, NULL, question.words,
                             environment_without_ccache().words);
    close(ends[1]);
    FILE *stream = fdopen(ends[0], "r");
    if (!stream)
        cli_fail(WAVEC_REFUSED, "out of memory");
    ClangJobs list = read_jobs(stream);
    fclose(stream);
    bool has_failed = error || waitpid(child, &status, 0) < 0 || status;
    return has_failed || !list.version ? (ClangJobs){0} : list;
}
