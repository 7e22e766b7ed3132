/* The commands that have not ended: kernels and calls that wait, and whatever must follow them.
 *
 * Most programs never have any.  While there are some, they are driven by every call that waits or
 * queries, and in between by a thread of this file.  Kernels are deadlocked only if none makes
 * progress for some time while the host waits too.
 *
 * The simulator hurries a kernel that waits for its clock.  Programs use such kernels to keep a
 * stream busy, so one stays here for the time that it meant to take, or until the host waits.
 */
#include <math.h>
#include <pthread.h>
#include <sys/queue.h>
#include <time.h>

#include "hip/hip.h"

/* For which another thread of the host may still set a kernel free. */
static const double grace_seconds = 2;

typedef struct Pending {
    Command command;
    Stream *stream;
    StreamOrder order;
    Ticket ticket;
    Task *task;     /* once it has started */
    double ends_at; /* of a delay, once its kernel has ended */
    TAILQ_ENTRY(Pending) link;
} Pending;

static TAILQ_HEAD(, Pending) all = TAILQ_HEAD_INITIALIZER(all);
static Ticket tickets;
static _Thread_local Ticket last_ticket;
static uint64_t activity; /* counts commands that start or end, and looks at calls that run */
static bool has_driver;
static double skipped_seconds;

static double real_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double pending_time(void)
{
    return real_time() + skipped_seconds;
}

/* Moves time on to the end of the first delay, or by `most` seconds if that is less. */
static void skip_delay(double most)
{
    double now = pending_time(), skip = 0;
    for (const Pending *each = TAILQ_FIRST(&all); each; each = TAILQ_NEXT(each, link))
        if (each->ends_at)
            skip = most = MIN(most, each->ends_at - now);
    skipped_seconds += MAX(skip, 0);
}

static bool follows(StreamOrder later, StreamOrder earlier)
{
    return later.number == AFTER_ALL_STREAMS.number || later.number == earlier.number ||
           (!later.number && earlier.is_blocking) || (!earlier.number && later.is_blocking);
}

/* What a command or the host waits for: one command, and those before `end` that `order` follows.
 */
typedef struct {
    Ticket ticket, end;
    StreamOrder order;
} Wait;

static bool is_over(Wait wait)
{
    Ticket end = MAX(wait.end, wait.ticket + 1);
    for (const Pending *each = TAILQ_FIRST(&all); each && each->ticket < end;
         each = TAILQ_NEXT(each, link))
        if (each->ticket == wait.ticket ||
            (each->ticket < wait.end && follows(wait.order, each->order)))
            return false;
    return true;
}

static void retire(Pending *pending)
{
    TAILQ_REMOVE(&all, pending, link);
    free(pending->command.arguments);
    free(pending);
    activity++;
}

static void conclude(Pending *pending)
{
    double delay = pending->command.kind == COMMAND_LAUNCH ? command_take_delay() : 0;
    if (delay)
        pending->ends_at = pending_time() + delay;
    else
        retire(pending);
}

static hipError_t try_to_start(Pending *pending)
{
    if (!is_over((Wait){pending->command.after, pending->ticket, pending->order}))
        return hipSuccess;
    activity++;
    hipError_t error = command_start(&pending->command, pending->stream, &pending->task);
    if (!pending->task)
        conclude(pending);
    return error;
}

/* Gives each command a turn.  Without hope, the oldest kernel that is stuck stops. */
static void drive(bool has_hope)
{
    for (Pending *each = TAILQ_FIRST(&all), *next; each; each = next) {
        next = TAILQ_NEXT(each, link);
        if (each->task) {
            activity += each->command.kind == COMMAND_CALL;
            if (!(each->task = task_resume(each->task, has_hope)))
                conclude(each);
            has_hope = true;
        } else if (!each->ends_at) {
            hip_note_failure(try_to_start(each));
        } else if (each->ends_at <= pending_time()) {
            retire(each);
        }
    }
}

static void *run_driver(void *unused)
{
    hip_enter();
    while (!TAILQ_EMPTY(&all)) {
        hip_sleep();
        drive(true);
    }
    has_driver = false;
    hip_leave(hipSuccess);
    return unused;
}

hipError_t pending_submit(Command command, Stream *stream, StreamOrder order)
{
    Pending *pending = malloc(sizeof *pending);
    if (!pending) {
        free(command.arguments);
        return hipErrorOutOfMemory;
    }
    *pending = (Pending){command, stream, order, last_ticket = ++tickets};
    TAILQ_INSERT_TAIL(&all, pending, link);
    hipError_t error = try_to_start(pending);
    pthread_t driver;
    if (!TAILQ_EMPTY(&all) && !has_driver && pthread_create(&driver, NULL, run_driver, NULL) == 0) {
        pthread_detach(driver);
        has_driver = true;
    }
    return error;
}

Ticket pending_last_ticket(void)
{
    return last_ticket;
}

/* A program that queries in a loop need not sit out a delay either. */
static bool query(Wait wait)
{
    const double seconds_per_query = 1e-4;
    if (is_over(wait))
        return true;
    skip_delay(seconds_per_query);
    drive(true);
    return is_over(wait);
}

bool pending_query(Ticket ticket)
{
    return query((Wait){ticket});
}

bool pending_query_stream(StreamOrder order)
{
    return query((Wait){.end = tickets + 1, order});
}

/* HIP forbids a function in a stream to wait, since it would wait for itself. */
static void await(Wait wait)
{
    uint64_t progress = 0;
    for (double still_since = 0; !task_is_in_call() && !query(wait);) {
        skip_delay(INFINITY);
        uint64_t latest = activity + wavec_device_progress(hip_device);
        if (latest != progress)
            still_since = real_time();
        progress = latest;
        if (real_time() - still_since > grace_seconds)
            drive(false);
        hip_sleep();
    }
}

void pending_await(Ticket ticket)
{
    await((Wait){ticket});
}

void pending_await_stream(StreamOrder order)
{
    await((Wait){.end = tickets + 1, order});
}
