/* The state that all of the stand-in shares: the lock, the device, errors and reports. */
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "hip/hip.h"
#include "hip/session.h"

wavec_context *hip_context;
wavec_device *hip_device;

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static _Thread_local unsigned lock_depth;
static _Thread_local hipError_t last_error;
static bool has_started, has_chosen_processor;
static pid_t starting_process;
static char folder[PATH_MAX];

static int open_in_session(const char *name, int flags)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return *folder ? open(path, flags | O_CLOEXEC, 0600) : -1;
}

void hip_mark(const char *name)
{
    int file = open_in_session(name, O_WRONLY | O_CREAT);
    if (file >= 0)
        close(file);
}

void hip_print_diagnostics(const wavec_context *context, wavec_status status)
{
    const wavec_diagnostic *diagnostic;
    if (status != WAVEC_OK)
        fflush(stdout);
    for (size_t i = 0; (diagnostic = wavec_diagnostic_at(context, i)); i++)
        fputs(diagnostic->text, stderr);
    if (status == WAVEC_FAULT)
        hip_mark(SESSION_FAULT);
}

hipError_t hip_check(wavec_status status, hipError_t otherwise)
{
    hip_print_diagnostics(hip_context, status);
    return status == WAVEC_OK ? hipSuccess : otherwise;
}

static void read_options(wavec_context *context)
{
    int descriptor = open_in_session(SESSION_OPTIONS, O_RDONLY);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    char *name = NULL, *value = NULL;
    size_t name_room = 0, value_room = 0;
    while (file && getdelim(&name, &name_room, '\0', file) > 0 &&
           getdelim(&value, &value_room, '\0', file) > 0) {
        hip_print_diagnostics(context, wavec_set_option(context, name, value));
        has_chosen_processor |= strcmp(name, "mcpu") == 0;
    }
    free(name);
    free(value);
    if (file)
        fclose(file);
}

static void print(void *user, int stream, const char *text, size_t size)
{
    (void)user;
    fwrite(text, 1, size, stream == STDERR_FILENO ? stderr : stdout);
}

/* A program may run for as long as it likes; an endless loop is the deadlock check's to find. */
wavec_context *hip_create_context(void)
{
    wavec_context *context = wavec_context_create();
    if (context) {
        wavec_set_option(context, "max-steps", "0");
        read_options(context);
    }
    return context;
}

static void start(void)
{
    const char *session = getenv(SESSION_VARIABLE);
    snprintf(folder, sizeof folder, "%s", session ? session : "");
    has_started = true;
    starting_process = getpid();
    if (!(hip_context = hip_create_context()))
        return;
    if (!hip_check(wavec_device_create(hip_context, &hip_device), hipErrorNotInitialized))
        wavec_device_set_printer(hip_device, print, NULL);
}

/* This runs after the destructors of the program and of the libraries that use HIP. */
__attribute__((destructor)) static void find_leaks(void)
{
    struct timespec limit = {time(NULL) + 2}; /* another thread may be running a long kernel */
    if (starting_process != getpid() || pthread_mutex_timedlock(&lock, &limit) != 0)
        return;
    lock_depth++;
    pending_await_stream(AFTER_ALL_STREAMS);
    if (hip_device)
        hip_check(wavec_device_find_leaks(hip_device), hipSuccess);
    hip_leave(hipSuccess);
}

hipError_t hip_enter(void)
{
    pthread_mutex_lock(&lock);
    lock_depth++;
    if (!has_started)
        start();
    return hip_device ? hipSuccess : hipErrorNotInitialized;
}

/* In HIP 5 and 6, unlike CUDA, a success replaces an earlier error.  Work that is not ready is no
 * error. */
hipError_t hip_leave(hipError_t result)
{
    lock_depth--;
    pthread_mutex_unlock(&lock);
    last_error = result == hipErrorNotReady ? hipSuccess : result;
    return result;
}

void hip_sleep(void)
{
    enum { NANOSECONDS = 500000 };
    for (unsigned i = 0; i < lock_depth; i++)
        pthread_mutex_unlock(&lock);
    nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS}, NULL);
    for (unsigned i = 0; i < lock_depth; i++)
        pthread_mutex_lock(&lock);
}

bool hip_has_chosen_processor(void)
{
    return has_chosen_processor;
}

/* The program has loaded this library under the name that it was linked to. */
int hip_major_version(void)
{
    Dl_info library;
    const char *suffix = dladdr(&lock, &library) ? strrchr(library.dli_fname, '.') : NULL;
    return suffix && strcmp(suffix, ".5") == 0 ? 5 : 6;
}

hipError_t hip_lacks(const char *what, bool *was_named)
{
    if (!*was_named) {
        fflush(stdout);
        fprintf(stderr,
                "wavec: error: the simulated HIP runtime does not have %s\n"
                "wavec: note: the call does nothing, and returns hipErrorNotSupported\n",
                what);
        hip_mark(SESSION_REFUSAL);
    }
    *was_named = true;
    return hipErrorNotSupported;
}

HIP_API hipError_t hipPeekAtLastError(void)
{
    return last_error;
}

HIP_API hipError_t hipGetLastError(void)
{
    hipError_t error = last_error;
    last_error = hipSuccess;
    return error;
}
HIP_ALIAS(hipExtGetLastError, hipGetLastError);

HIP_API const char *hipGetErrorName(hipError_t error)
{
    switch (error) {
#define ERROR(name, number, text) \
    case number:                  \
        return "hipError" #name;
#include "hip/errors.def"
#undef ERROR
    default:
        return error ? "hipErrorUnknown" : "hipSuccess";
    }
}

HIP_API const char *hipGetErrorString(hipError_t error)
{
    switch (error) {
#define ERROR(name, number, text) \
    case number:                  \
        return text;
#include "hip/errors.def"
#undef ERROR
    default:
        return error ? "unknown error" : "no error";
    }
}
/* HIP 5 has hipRTC in the same library.  Its other functions are missing, and give HIP's error. */
HIP_ALIAS(hiprtcGetErrorString, hipGetErrorString);

HIP_API hipError_t hipDrvGetErrorName(hipError_t error, const char **name)
{
    return GIVE(name, hipGetErrorName(error));
}

HIP_API hipError_t hipDrvGetErrorString(hipError_t error, const char **text)
{
    return GIVE(text, hipGetErrorString(error));
}
