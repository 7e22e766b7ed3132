/* Runs work that may wait for the host or for another stream, each on a thread of its own.
 *
 * A kernel runs only while the thread that holds the runtime's lock waits for it.  When the device
 * pauses the kernel, that thread goes on, and may start or resume another.  So launches run side by
 * side, but never at the same instant.  A function of the program cannot be paused, and is left
 * running if it takes long.
 */
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <time.h>

#include "hip/hip.h"

enum { NANOSECONDS_FOR_CALL = 100000000, NANOSECONDS_PER_SECOND = 1000000000 };

struct Task {
    void (*work)(void *data);
    void *data;
    bool is_call;
    bool has_ended, has_hope;
    pthread_t thread;
    sem_t stopped, resumed;
};

static bool may_pause;
static Task *running_kernel;
static _Thread_local bool is_in_call;

static void await(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        continue;
}

static int pause_kernel(void *user)
{
    (void)user;
    Task *task = running_kernel;
    if (!task)
        return false;
    sem_post(&task->stopped);
    await(&task->resumed);
    return task->has_hope;
}

void task_allow_pauses(void)
{
    may_pause = true;
    wavec_device_set_waiter(hip_device, pause_kernel, NULL);
}

bool task_is_in_call(void)
{
    return is_in_call;
}

static void *run_thread(void *data)
{
    Task *task = data;
    is_in_call = task->is_call;
    task->work(task->data);
    task->has_ended = true;
    sem_post(&task->stopped);
    return NULL;
}

/* Without a thread, the work is done here, and there is no task. */
static Task *start(Task described)
{
    Task *task = described.is_call || may_pause ? malloc(sizeof *task) : NULL;
    if (task) {
        *task = described;
        sem_init(&task->stopped, 0, 0);
        sem_init(&task->resumed, 0, 0);
        running_kernel = task->is_call ? NULL : task;
        if (pthread_create(&task->thread, NULL, run_thread, task) == 0)
            return task;
    }
    free(task);
    running_kernel = NULL;
    described.work(described.data);
    return NULL;
}

static Task *finish(Task *task)
{
    pthread_join(task->thread, NULL);
    free(task);
    return NULL;
}

static Task *await_kernel(Task *task)
{
    await(&task->stopped);
    running_kernel = NULL;
    return task->has_ended ? finish(task) : task;
}

Task *task_start_kernel(void (*work)(void *data), void *data)
{
    Task *task = start((Task){work, data});
    return task ? await_kernel(task) : NULL;
}

Task *task_start_call(void (*work)(void *data), void *data)
{
    Task *task = start((Task){work, data, .is_call = true});
    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    limit.tv_nsec += NANOSECONDS_FOR_CALL;
    limit.tv_sec += limit.tv_nsec / NANOSECONDS_PER_SECOND;
    limit.tv_nsec %= NANOSECONDS_PER_SECOND;
    while (task && sem_timedwait(&task->stopped, &limit) != 0)
        if (errno != EINTR)
            return task;
    return task ? finish(task) : NULL;
}

Task *task_resume(Task *task, bool has_hope)
{
    if (task->is_call)
        return sem_trywait(&task->stopped) == 0 ? finish(task) : task;
    task->has_hope = has_hope;
    running_kernel = task;
    sem_post(&task->resumed);
    return await_kernel(task);
}
