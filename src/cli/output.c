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
    bool is_standard;
    bool is_stream; /* is written directly */
    bool is_written;
    struct stat folder; /* of a file that does not exist yet */
    Str data;
    char *temporary; /* NULL until there is such a file */
    struct Output *next, *next_reserved;
} Output;

static Output *reserved;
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

static void follow_links(Output *output)
{
    for (int links = 0;; links++) {
        output->exists = lstat(output->path, &output->older) == 0;
        check_written(output->name, output->exists || errno == ENOENT ? 0 : errno);
        if (!output->exists || !S_ISLNK(output->older.st_mode) || names_a_descriptor(output->path))
            return;
        check_written(output->name, links == MOST_LINKS ? ELOOP : 0);
        output->path = follow_link(output);
    }
}

static void find_folder(Output *output)
{
    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", folder_size(output->path), output->path);
    bool is_usable = stat(folder, &output->folder) == 0 && access(folder, W_OK) == 0;
    check_written(output->name, is_usable ? 0 : errno);
}

/* For a descriptor, `older` describes the file behind it. */
static Output *find_output(const char *name)
{
    Output *output = cli_allocate(1, sizeof *output);
    output->name = output->path = name;
    output->is_standard = strcmp(name, "-") == 0 || strcmp(name, "/dev/stdout") == 0;
    if (output->is_standard) {
        output->is_stream = true;
        output->exists = fstat(STDOUT_FILENO, &output->older) == 0;
        return output;
    }
    follow_links(output);
    output->is_stream = output->exists && !S_ISREG(output->older.st_mode);
    if (output->is_stream)
        output->exists = stat(output->path, &output->older) == 0;
    else
        find_folder(output);
    check_written(name, output->exists && S_ISDIR(output->older.st_mode) ? EISDIR : 0);
    return output;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Pipes, devices and standard output take one output after another, and lose none. */
static bool outputs_collide(const Output *a, const Output *b)
{
    if (a->exists && b->exists)
        return S_ISREG(a->older.st_mode) && is_same_file(&a->older, &b->older) &&
               !(a->is_standard && b->is_standard);
    return !a->exists && !b->exists && !a->is_stream && !b->is_stream &&
           is_same_file(&a->folder, &b->folder) &&
           strcmp(basename(a->path), basename(b->path)) == 0;
}

static void refuse_input(const Output *output)
{
    if (output->exists && S_ISREG(output->older.st_mode) && cli_has_read(&output->older))
        cli_fail(WAVEC_MISUSED, "the output '%s' is also an input; name another file",
                 output->name);
}

static Output *reserve(const char *path)
{
    Output *output = find_output(path);
    refuse_input(output);
    for (const Output *other = reserved; other; other = other->next_reserved)
        if (outputs_collide(output, other))
            cli_fail(WAVEC_MISUSED, "the outputs '%s' and '%s' are one file; name another",
                     other->name, path);
    output->next_reserved = reserved;
    return reserved = output;
}

void cli_reserve_output(const char *path)
{
    if (path)
        reserve(path);
}

void cli_write(const char *path, const void *data, size_t size)
{
    Output *output = reserved;
    while (output && (output->is_written || strcmp(output->name, path) != 0))
        output = output->next_reserved;
    output = output ? output : reserve(path);
    refuse_input(output); /* it may have been read since it was reserved */
    output->is_written = true;
    output->data = (Str){data, size};
    if (output->is_standard) {
        check_written("<stdout>", write_all(STDOUT_FILENO, output->data));
    } else if (output->is_stream) {
        check_written(path, write_and_close(open(path, O_WRONLY | O_TRUNC), output->data));
    } else {
        *end_of_waiting = output;
        end_of_waiting = &output->next;
    }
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
#ifdef RENAME_EXCHANGE
    if (output->exists &&
        renameat2(AT_FDCWD, output->temporary, AT_FDCWD, output->path, RENAME_EXCHANGE) == 0)
        return 0;
#endif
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
    if (status == WAVEC_OK || (size && strcmp(path, "-") == 0))
        cli_write(path, output, size);
    return status;
}
