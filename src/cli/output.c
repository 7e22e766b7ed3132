/* Writing outputs.  Streams are written at once.  Files wait for the end of the command, and are
 * then written beside their places and renamed, so that all are replaced or none is.
 */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

enum { MOST_LINKS = 40, TEMPORARY_NAME_BYTES = 32 };

typedef struct Output {
    const char *name; /* as it was given */
    const char *path; /* where its symbolic links lead */
    bool exists;
    struct stat older;
    Str data;
    char *temporary; /* NULL until there is such a file */
    struct Output *next;
} Output;

static Output *waiting, **end_of_waiting = &waiting;

static void check_written(const char *name, int error)
{
    if (error == EPIPE)
        exit(WAVEC_REFUSED); /* the reader has seen enough, and wants no message */
    if (error)
        cli_fail(WAVEC_REFUSED, "cannot write '%s': %s", name, strerror(error));
}

static int write_all(int descriptor, Str data)
{
    while (data.size) {
        ssize_t count = write(descriptor, data.data, data.size);
        if (count < 0)
            return errno;
        data = str_skip(data, count);
    }
    return 0;
}

static int write_and_close(int descriptor, Str data)
{
    if (descriptor < 0)
        return errno;
    int error = write_all(descriptor, data);
    return close(descriptor) != 0 && !error ? errno : error;
}

/* With its last slash. */
static int folder_size(const char *path)
{
    return (int)(basename(path) - path);
}

static const char *follow_link(const Output *output)
{
    char target[PATH_MAX];
    ssize_t size = readlink(output->path, target, sizeof target);
    check_written(output->name, size < 0 ? errno : 0);
    int folder = *target == '/' ? 0 : folder_size(output->path);
    char *path = memcpy(cli_allocate(folder + size + 1, 1), output->path, folder);
    memcpy(path + folder, target, size);
    return path;
}

/* Whoever holds the descriptor would not see a file that is renamed into place. */
static bool names_a_descriptor(const char *path)
{
    return str_starts_with(str_from(path), STR("/dev/fd/")) ||
           str_starts_with(str_from(path), STR("/proc/"));
}

static Output *find_output(const char *name)
{
    Output *output = cli_allocate(1, sizeof *output);
    output->name = output->path = name;
    for (int links = 0;; links++) {
        output->exists = lstat(output->path, &output->older) == 0;
        check_written(name, output->exists || errno == ENOENT ? 0 : errno);
        if (!output->exists || !S_ISLNK(output->older.st_mode) || names_a_descriptor(output->path))
            break;
        check_written(name, links == MOST_LINKS ? ELOOP : 0);
        output->path = follow_link(output);
    }
    if (output->exists && S_ISREG(output->older.st_mode) && cli_has_read(&output->older))
        cli_fail(WAVEC_MISUSED, "the output '%s' is also an input; name another file", name);
    return output;
}

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

static bool is_stream(const Output *output)
{
    return output->exists && !S_ISREG(output->older.st_mode);
}

void cli_check_writable(const char *path)
{
    if (!path || is_standard_output(path))
        return;
    const Output *output = find_output(path);
    if (is_stream(output)) {
        check_written(path, S_ISDIR(output->older.st_mode) ? EISDIR : 0);
        return;
    }
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", folder_size(output->path), output->path);
    check_written(path, access(folder, W_OK) != 0 ? errno : 0);
}

void cli_write(const char *path, const void *data, size_t size)
{
    Str bytes = {data, size};
    if (is_standard_output(path)) {
        check_written("<stdout>", write_all(STDOUT_FILENO, bytes));
        return;
    }
    Output *output = find_output(path);
    if (is_stream(output)) {
        check_written(path, write_and_close(open(path, O_WRONLY | O_TRUNC), bytes));
        return;
    }
    output->data = bytes;
    *end_of_waiting = output;
    end_of_waiting = &output->next;
}

static const int interrupts[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static bool is_interrupted(void)
{
    sigset_t pending;
    struct sigaction action;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        if (sigismember(&pending, interrupts[i]) && sigaction(interrupts[i], NULL, &action) == 0 &&
            action.sa_handler != SIG_IGN)
            return true;
    return false;
}

static int write_beside(Output *output)
{
    int folder = folder_size(output->path), descriptor;
    char *temporary = malloc(folder + TEMPORARY_NAME_BYTES);
    if (!temporary)
        return ENOMEM;
    mode_t mode = output->exists ? output->older.st_mode & 0777 : 0666;
    unsigned number = getpid();
    do {
        snprintf(temporary, folder + TEMPORARY_NAME_BYTES, "%.*s.wavec-%u", folder, output->path,
                 number++);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, mode);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0) {
        free(temporary);
        return errno;
    }
    output->temporary = temporary;
    if (output->exists)
        fchmod(descriptor, mode); /* in spite of the umask */
    int error = write_and_close(descriptor, output->data);
    return !error && is_interrupted() ? EINTR : error;
}

/* On ext4, renaming over a file waits milliseconds for the disk, and an exchange does not.  That
 * leaves the older file under the temporary name. */
static int put_in_place(Output *output)
{
    if (output->exists &&
        renameat2(AT_FDCWD, output->temporary, AT_FDCWD, output->path, RENAME_EXCHANGE) == 0)
        return 0;
    if (rename(output->temporary, output->path) != 0)
        return errno;
    output->temporary = NULL;
    return 0;
}

/* Gives the first output for which the step fails. */
static const Output *for_each_waiting(int (*step)(Output *), int *error)
{
    Output *output = waiting;
    while (output && !(*error = step(output)))
        output = output->next;
    return output;
}

/* An interrupt waits until the temporary files have been removed. */
void cli_save_files(void)
{
    if (!waiting)
        return;
    cli_check_standard_output();
    sigset_t held, before;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        sigaddset(&held, interrupts[i]);
    sigprocmask(SIG_BLOCK, &held, &before);
    int error = 0;
    const Output *failed = for_each_waiting(write_beside, &error);
    if (!failed)
        failed = for_each_waiting(put_in_place, &error);
    for (const Output *output = waiting; output; output = output->next)
        if (output->temporary)
            unlink(output->temporary);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (failed)
        check_written(failed->name, error);
}

void cli_check_standard_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    if (errno != EPIPE)
        fprintf(stderr, "wavec: error: cannot write '<stdout>': %s\n", strerror(errno));
    _exit(WAVEC_REFUSED);
}

wavec_status cli_finish(const Invocation *invocation, wavec_status status, const char *path)
{
    cli_print_diagnostics(invocation->context);
    size_t size;
    const void *output = wavec_output(invocation->context, &size);
    /* Like llvm-mc, the assembler shows the good lines of a bad file, but only on a stream. */
    if (status == WAVEC_OK || strcmp(path, "-") == 0)
        cli_write(path, output, size);
    return status;
}
