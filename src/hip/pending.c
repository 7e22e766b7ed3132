/* The commands that have not ended: kernels and calls that wait, and whatever must follow them.
 *
 * Most programs never have any.  While there are some, they are driven by every call that waits or
 * queries, and in between by a thread of this file.  Kernels are deadlocked only if none makes
 * progress for some time while the host waits too.
 */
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
    Task *task; /* once it has started */
    TAILQ_ENTRY(Pending) link;
} Pending;

static TAILQ_HEAD(, Pending) all = TAILQ_HEAD_INITIALIZER(all);
static Ticket tickets;
static _Thread_local Ticket last_ticket;
static uint64_t activity; /* counts commands that start or end, and looks at calls that run */
static bool has_driver;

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

static hipError_t try_to_start(Pending *pending)
{
    if (!is_over((Wait){pending->command.after, pending->ticket, pending->order}))
        return hipSuccess;
    activity++;
    hipError_t error = command_start(&pending->command, pending->stream, &pending->task);
    if (!pending->task)
        retire(pending);
    return error;
}

/* Gives each command a turn.  Without hope, the oldest kernel that is stuck stops. */
static void drive(bool has_hope)
{
    for (Pending *each = TAILQ_FIRST(&all), *next; each; each = next) {
        next = TAILQ_NEXT(each, link);
        if (!each->task) {
            hip_note_failure(try_to_start(each));
            continue;
        }
        activity += each->command.kind == COMMAND_CALL;
        if (!(each->task = task_resume(each->task, has_hope)))
            retire(each);
        has_hope = true;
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

static bool query(Wait wait)
{
    if (!is_over(wait))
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

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* HIP forbids a function in a stream to wait, since it would wait for itself. */
static void await(Wait wait)
{
    uint64_t progress = 0;
    for (double still_since = 0; !task_is_in_call() && !query(wait);) {
        uint64_t latest = activity + wavec_device_progress(hip_device);
        if (latest != progress)
            still_since = seconds();
        progress = latest;
        if (seconds() - still_since > grace_seconds)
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
