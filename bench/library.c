/* Compiles one file over and over through libwavec, on each of some threads with a context of its
 * own, and prints the microseconds that pass for each compile.
 *
 *   library PROCESSOR FILE THREADS
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wavec.h>

enum { ROUNDS = 2000, MOST_THREADS = 16 };

typedef struct {
    const char *processor;
    wavec_input input;
} Task;

/* Returns NULL if every compile succeeds. */
static void *compile_repeatedly(void *data)
{
    const Task *task = data;
    wavec_context *context = wavec_context_create();
    wavec_status status =
        context ? wavec_set_option(context, "mcpu", task->processor) : WAVEC_REFUSED;
    if (status == WAVEC_OK)
        status = wavec_set_option(context, "filetype", "obj");
    for (int i = 0; i < ROUNDS && status == WAVEC_OK; i++)
        status = wavec_compile(context, &task->input, 1);
    wavec_context_destroy(context);
    return status == WAVEC_OK ? NULL : data;
}

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

int main(int argc, char **argv)
{
    static char text[1 << 20];
    long count = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    FILE *file = count >= 1 && count <= MOST_THREADS ? fopen(argv[2], "rb") : NULL;
    if (!file) {
        fputs("usage: library PROCESSOR FILE THREADS\n", stderr);
        return WAVEC_MISUSED;
    }
    Task task = {argv[1], {argv[2], text, fread(text, 1, sizeof text, file)}};
    fclose(file);

    pthread_t threads[MOST_THREADS];
    double start = microseconds();
    for (long i = 0; i < count; i++) {
        if (pthread_create(&threads[i], NULL, compile_repeatedly, &task) != 0)
            return WAVEC_REFUSED;
    }
    for (long i = 0; i < count; i++) {
        void *failed = NULL;
        if (pthread_join(threads[i], &failed) != 0 || failed)
            return WAVEC_REFUSED;
    }
    printf("%.2f\n", (microseconds() - start) / (double)(count * ROUNDS));
    return WAVEC_OK;
}
