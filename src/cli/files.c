/* Reading inputs, and remembering them so that no output replaces one. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

enum {
    FIRST_READ_BYTES = 1 << 16,
    LEAST_MAPPED_BYTES = 12 << 10,
    LARGEST_INPUT_BYTES = INT32_MAX - 1,
};

typedef struct ReadFile {
    dev_t device;
    ino_t inode;
    struct ReadFile *next;
} ReadFile;

static ReadFile *files_read;

void *cli_allocate(size_t count, size_t size)
{
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        cli_fail(WAVEC_REFUSED, "out of memory");
    return memory;
}

void *cli_reallocate(void *memory, size_t count, size_t size)
{
    memory = reallocarray(memory, MAX(count, 1), size);
    if (!memory)
        cli_fail(WAVEC_REFUSED, "out of memory");
    return memory;
}

char *cli_format(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (size < 0)
        cli_fail(WAVEC_REFUSED, "out of memory");
    return text;
}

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

void cli_note_read(const struct stat *file)
{
    ReadFile *read = cli_allocate(1, sizeof *read);
    *read = (ReadFile){file->st_dev, file->st_ino, files_read};
    files_read = read;
}

static int read_standard_input(const void **data, size_t *size)
{
    struct stat status;
    if (fstat(STDIN_FILENO, &status) == 0)
        cli_note_read(&status);
    return read_stream(STDIN_FILENO, data, size);
}

/* Mapping a file costs neither a copy nor a fault for each page, but more than a few of those. */
static int read_file(int descriptor, const void **data, size_t *size)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return errno;
    cli_note_read(&status);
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
    int error = is_standard ? read_standard_input(&input.data, &input.size)
                            : cli_file_reader(NULL, path, &input.data, &input.size);
    if (error)
        cli_fail(WAVEC_REFUSED, "cannot read '%s': %s", input.name,
                 error == EFBIG ? "it is larger than the limit of 2 GiB" : strerror(error));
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

/* The link that points to a reading of the file, or else the list's last, which is NULL. */
static ReadFile **find_read(const struct stat *file)
{
    ReadFile **link = &files_read;
    while (*link && ((*link)->device != file->st_dev || (*link)->inode != file->st_ino))
        link = &(*link)->next;
    return link;
}

bool cli_has_read(const struct stat *file)
{
    return *find_read(file);
}

void cli_allow_update(const char *input, const char *output)
{
    struct stat read, written;
    if ((strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &read) : stat(input, &read)) != 0 ||
        stat(output, &written) != 0)
        return;
    ReadFile **link = find_read(&read);
    if (*link && link == find_read(&written))
        *link = (*link)->next;
}
