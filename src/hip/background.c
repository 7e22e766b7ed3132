/* Lets a launch return while its kernel waits for the host to write memory that both can see.
 *
 * Once a program has such memory, each kernel runs on a thread of its own.  The launch still waits
 * for it, unless it gets stuck.  It is a deadlock only if it stays stuck while the host waits too.
 */
#include <pthread.h>
#include <time.h>

#include "hip/hip.h"

/* For which another thread of the host may still set it free. */
enum { GRACE_SECONDS = 2, PAUSE_NANOSECONDS = 1000000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static bool is_allowed;

static struct {
    void (*work)(void *data);
    void *data;
    pthread_t thread;
    bool exists;
    enum { WORKING, STUCK, ENDED } state; /* this and the next are under the lock */
    time_t awaited_since;                 /* 0 until the host waits for its end */
} kernel;

static time_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1;
}

static int keep_waiting(void *user)
{
    (void)user;
    pthread_mutex_lock(&lock);
    bool has_hope =
        kernel.exists && (!kernel.awaited_since || now() - kernel.awaited_since < GRACE_SECONDS);
    kernel.state = STUCK;
    pthread_cond_signal(&changed);
    pthread_mutex_unlock(&lock);
    nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    return has_hope;
}

void background_allow(void)
{
    is_allowed = true;
    wavec_device_set_waiter(hip_device, keep_waiting, NULL);
}

static void *run_thread(void *unused)
{
    kernel.work(kernel.data);
    pthread_mutex_lock(&lock);
    kernel.state = ENDED;
    pthread_cond_signal(&changed);
    pthread_mutex_unlock(&lock);
    return unused;
}

void background_run(void (*work)(void *data), void *data)
{
    pthread_mutex_lock(&lock);
    kernel = (__typeof__(kernel)){work, data};
    kernel.exists = is_allowed && pthread_create(&kernel.thread, NULL, run_thread, NULL) == 0;
    while (kernel.exists && kernel.state == WORKING)
        pthread_cond_wait(&changed, &lock);
    pthread_mutex_unlock(&lock);
    if (!kernel.exists)
        work(data);
    else if (!background_is_running())
        background_finish();
}

bool background_is_running(void)
{
    pthread_mutex_lock(&lock);
    bool is_running = kernel.exists && kernel.state != ENDED;
    pthread_mutex_unlock(&lock);
    return is_running;
}

void background_finish(void)
{
    if (!kernel.exists)
        return;
    pthread_mutex_lock(&lock);
    kernel.awaited_since = now();
    pthread_mutex_unlock(&lock);
    pthread_join(kernel.thread, NULL);
    kernel.exists = false;
}
