/* Reading inputs, and writing outputs atomically. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

enum { FIRST_READ_BYTES = 1 << 16, LARGEST_INPUT_BYTES = INT32_MAX - 1 };

void *cli_allocate(size_t count, size_t size)
{
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        cli_fail(WAVEC_REFUSED, "out of memory");
    return memory;
}

enum { LEAST_MAPPED_BYTES = 12 << 10 };

static int read_stream(int descriptor, const void **data, size_t *size)
{
    char *buffer = NULL;
    size_t capacity = 0;
    *size = 0;
    for (;;) {
        if (*size > LARGEST_INPUT_BYTES)
            return EFBIG;
        if (*size == capacity) {
            capacity = MAX(2 * capacity, FIRST_READ_BYTES);
            *data = buffer = realloc(buffer, capacity);
            if (!buffer)
                return ENOMEM;
        }
        ssize_t count = read(descriptor, buffer + *size, capacity - *size);
        if (count <= 0)
            return count ? errno : 0;
        *size += count;
    }
}

/* Mapping a file costs neither a copy nor a fault for each page, but more than a few of those. */
static int read_file(int descriptor, const void **data, size_t *size)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return errno;
    if (!S_ISREG(status.st_mode) || status.st_size < LEAST_MAPPED_BYTES)
        return read_stream(descriptor, data, size);
    if (status.st_size > LARGEST_INPUT_BYTES)
        return EFBIG;
    *size = status.st_size;
    *data = mmap(NULL, *size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0);
    return *data == MAP_FAILED ? read_stream(descriptor, data, size) : 0;
}

int cli_file_reader(void *user, const char *path, const void **data, size_t *size)
{
    (void)user;
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return errno;
    int error = read_file(descriptor, data, size);
    close(descriptor);
    return error;
}

wavec_input cli_read(const char *path)
{
    bool is_standard = strcmp(path, "-") == 0;
    wavec_input input = {.name = is_standard ? "<stdin>" : path};
    int error = is_standard ? read_stream(STDIN_FILENO, &input.data, &input.size)
                            : cli_file_reader(NULL, path, &input.data, &input.size);
    if (error)
        cli_fail(WAVEC_REFUSED, "cannot read '%s': %s", input.name, strerror(error));
    return input;
}

wavec_input *cli_read_inputs(const Invocation *invocation)
{
    wavec_input *inputs = cli_allocate(invocation->path_count, sizeof *inputs);
    for (size_t i = 0; i < invocation->path_count; i++)
        inputs[i] = cli_read(invocation->paths[i]);
    if (!invocation->path_count)
        inputs[0] = cli_read("-");
    return inputs;
}

bool cli_is_same_file(const char *output, const char *input)
{
    struct stat written, kept;
    return strcmp(output, "-") != 0 && stat(output, &written) == 0 && S_ISREG(written.st_mode) &&
           stat(input, &kept) == 0 && kept.st_dev == written.st_dev &&
           kept.st_ino == written.st_ino;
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

/* Writes a new file in the same folder, and renames it. */
static int write_beside(const char *path, mode_t mode, Str data)
{
    const char *slash = strrchr(path, '/');
    int folder_size = slash ? (int)(slash - path) + 1 : 0, descriptor;
    char temporary[PATH_MAX + 32];
    unsigned number = getpid();
    do {
        snprintf(temporary, sizeof temporary, "%.*s.wavec-%u", folder_size, path, number++);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, mode);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0)
        return errno;
    int error = write_and_close(descriptor, data);
    if (!error && is_interrupted())
        error = EINTR;
    /* On ext4, renaming over a file waits milliseconds for the disk, and an exchange does not.
     * That leaves the old file under the temporary name, and fails if there is none. */
    if (!error && renameat2(AT_FDCWD, temporary, AT_FDCWD, path, RENAME_EXCHANGE) != 0) {
        if (rename(temporary, path) == 0)
            return 0;
        error = errno;
    }
    unlink(temporary);
    return error;
}

/* An interrupt waits until the new file has been removed. */
static int replace_file(const char *path, mode_t mode, Str data)
{
    sigset_t held, before;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        sigaddset(&held, interrupts[i]);
    sigprocmask(SIG_BLOCK, &held, &before);
    int error = write_beside(path, mode, data);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}

static int write_file(const char *path, Str data)
{
    struct stat status;
    char resolved[PATH_MAX];
    if (lstat(path, &status) != 0)
        return errno == ENOENT ? replace_file(path, 0666, data) : errno;
    if (S_ISLNK(status.st_mode) && realpath(path, resolved))
        return write_file(resolved, data);
    if (S_ISREG(status.st_mode))
        return replace_file(path, status.st_mode & 0777, data);
    return write_and_close(open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666), data);
}

void cli_write(const char *path, const void *data, size_t size)
{
    bool is_standard = strcmp(path, "-") == 0;
    Str bytes = {data, size};
    int error = is_standard ? write_all(STDOUT_FILENO, bytes) : write_file(path, bytes);
    if (error == EPIPE)
        exit(WAVEC_REFUSED); /* the reader has seen enough, and wants no message */
    if (error)
        cli_fail(WAVEC_REFUSED, "cannot write '%s': %s", is_standard ? "<stdout>" : path,
                 strerror(error));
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
