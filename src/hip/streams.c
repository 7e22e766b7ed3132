/* Streams and events, and the capture of a stream's commands for a graph. */
#include "hip/hip.h"

/* NULL, hipStreamLegacy and hipStreamPerThread. */
enum { PER_THREAD_STREAM = 2, BUILT_IN_STREAMS };
enum { STREAM_IS_NON_BLOCKING = 1, EVENT_DISABLES_TIMING = 2, EVENT_IS_INTERPROCESS = 4 };
#define EVENT_RELEASE_SCOPES UINT32_C(0xe0000000) /* of which there may be one */

struct Stream {
    unsigned flags;
    int priority;
    uint64_t number;  /* 0 for the null stream */
    Graph *graph;     /* that it is capturing for */
    uint64_t capture; /* the number of that capture */
    Stream *joined;   /* the next stream that has joined the same */
};

struct Event {
    unsigned flags;
    bool is_recorded;
    Ticket ticket; /* of its last recording */
    double milliseconds;
    Stream *stream; /* and its capture, if it was recorded during one */
    uint64_t capture;
};

/* With a second stream, a kernel may be waiting for work that is submitted after it. */
static uint64_t number_stream(void)
{
    static uint64_t count;
    task_allow_pauses();
    return ++count;
}

static Stream *find_stream(Stream *handle)
{
    static Stream null_stream;
    static _Thread_local Stream per_thread;
    if ((uintptr_t)handle >= BUILT_IN_STREAMS)
        return handle_find(HANDLE_STREAM, handle);
    if ((uintptr_t)handle != PER_THREAD_STREAM)
        return &null_stream;
    if (!per_thread.number)
        per_thread.number = number_stream();
    return &per_thread;
}

/* Only launches use this.  Other commands take the null stream, which follows all threads' streams,
 * and which stands in for them in a capture. */
Stream *stream_or_per_thread(Stream *stream)
{
    return stream || find_stream(NULL)->graph ? stream : (Stream *)PER_THREAD_STREAM;
}

static StreamOrder order_of(const Stream *stream)
{
    return (StreamOrder){stream->number, !(stream->flags & STREAM_IS_NON_BLOCKING)};
}

/* HIP has this code for any stream that it does not know. */
hipError_t check_stream(Stream *stream)
{
    return find_stream(stream) ? hipSuccess : hipErrorContextIsDestroyed;
}

/* The body of a public function that works on `found`, the stream behind a handle. */
#define WITH_STREAM(handle, result) \
    Stream *found;                  \
    return LOCKED((found = find_stream(handle)) ? (result) : hipErrorContextIsDestroyed)

/* As in HIP, a copy of the host's ordinary memory has ended when the call returns. */
static bool is_synchronous(const Command *command)
{
    return command->kind == COMMAND_COPY &&
           (!wavec_device_find(hip_device, command->to.start, NULL, NULL) ||
            !wavec_device_find(hip_device, command->from.start, NULL, NULL));
}

hipError_t stream_submit(Stream *stream, Command command)
{
    const Stream *found = find_stream(stream);
    if (!found) {
        free(command.arguments);
        return hipErrorContextIsDestroyed;
    }
    if (found->graph)
        return graph_append(found->graph, command);
    hipError_t error = pending_submit(command, stream, order_of(found));
    if (is_synchronous(&command))
        pending_await(pending_last_ticket());
    return error;
}

static hipError_t create_stream(Stream **stream, unsigned flags, int priority)
{
    if (!(*stream = handle_create(HANDLE_STREAM, NULL, sizeof **stream)))
        return hipErrorOutOfMemory;
    **stream = (Stream){flags, MAX(MIN(priority, 1), -1), number_stream()};
    return hipSuccess;
}

HIP_API hipError_t hipStreamCreateWithPriority(Stream **stream, unsigned flags, int priority)
{
    return LOCKED(stream && flags <= STREAM_IS_NON_BLOCKING ? create_stream(stream, flags, priority)
                                                            : hipErrorInvalidValue);
}

HIP_API hipError_t hipStreamCreateWithFlags(Stream **stream, unsigned flags)
{
    return hipStreamCreateWithPriority(stream, flags, 0);
}

HIP_API hipError_t hipStreamCreate(Stream **stream)
{
    return hipStreamCreateWithPriority(stream, 0, 0);
}
HIP_ALIAS(hipExtStreamCreateWithCUMask, hipStreamCreate);

static hipError_t destroy_stream(Stream *stream)
{
    if (!handle_find(HANDLE_STREAM, stream))
        return (uintptr_t)stream < BUILT_IN_STREAMS ? hipErrorInvalidHandle
                                                    : hipErrorContextIsDestroyed;
    if (stream->graph)
        return hipErrorStreamCaptureUnsupported;
    handle_destroy(stream);
    return hipSuccess;
}

HIP_API hipError_t hipStreamDestroy(Stream *stream)
{
    return LOCKED(destroy_stream(stream));
}

static hipError_t synchronise(const Stream *stream)
{
    if (stream->graph)
        return hipErrorStreamCaptureUnsupported;
    pending_await_stream(order_of(stream));
    return hip_take_failure();
}

HIP_API hipError_t hipStreamSynchronize(Stream *stream)
{
    WITH_STREAM(stream, synchronise(found));
}
HIP_ALIAS(hipStreamSynchronize_spt, hipStreamSynchronize);

HIP_API hipError_t hipStreamQuery(Stream *stream)
{
    WITH_STREAM(stream,
                pending_query_stream(order_of(found)) ? synchronise(found) : hipErrorNotReady);
}
HIP_ALIAS(hipStreamQuery_spt, hipStreamQuery);

HIP_API hipError_t hipStreamGetFlags(Stream *stream, unsigned *flags)
{
    WITH_STREAM(stream, GIVE(flags, found->flags));
}
HIP_ALIAS(hipStreamGetFlags_spt, hipStreamGetFlags);

HIP_API hipError_t hipStreamGetPriority(Stream *stream, int *priority)
{
    WITH_STREAM(stream, GIVE(priority, found->priority));
}
HIP_ALIAS(hipStreamGetPriority_spt, hipStreamGetPriority);

HIP_API hipError_t hipStreamGetDevice(Stream *stream, int *device)
{
    WITH_STREAM(stream, GIVE(device, 0));
}

HIP_API int hipGetStreamDeviceId(Stream *stream)
{
    int device = -1;
    hipStreamGetDevice(stream, &device);
    return device;
}

HIP_API hipError_t hipStreamAddCallback(Stream *stream,
                                        void (*callback)(Stream *, hipError_t, void *), void *data)
{
    return LOCKED(callback ? stream_submit(stream, (Command){COMMAND_CALL, .callback = callback,
                                                             .data = data})
                           : hipErrorInvalidValue);
}
HIP_ALIAS(hipStreamAddCallback_spt, hipStreamAddCallback);

HIP_API hipError_t hipLaunchHostFunc(Stream *stream, void (*call)(void *), void *data)
{
    return LOCKED(call ? stream_submit(stream, (Command){COMMAND_CALL, .call = call, .data = data})
                       : hipErrorInvalidValue);
}
HIP_ALIAS(hipLaunchHostFunc_spt, hipLaunchHostFunc);

/* ---- Capture ---- */

static hipError_t begin_capture(Stream *stream)
{
    static uint64_t captures;
    if (stream->graph)
        return hipErrorIllegalState;
    stream->capture = ++captures;
    return (stream->graph = graph_create()) ? hipSuccess : hipErrorOutOfMemory;
}

HIP_API hipError_t hipStreamBeginCapture(Stream *stream, unsigned mode)
{
    enum { LAST_MODE = 2 };
    WITH_STREAM(stream, !stream            ? hipErrorStreamCaptureUnsupported
                        : mode > LAST_MODE ? hipErrorInvalidValue
                                           : begin_capture(found));
}

/* Here NULL stands for the thread's own stream, which may capture. */
HIP_API hipError_t hipStreamBeginCapture_spt(Stream *stream)
{
    WITH_STREAM(stream, begin_capture(found));
}

static hipError_t end_capture(Stream *stream, Graph **graph)
{
    if (!stream->graph || !graph)
        return graph ? hipErrorIllegalState : hipErrorInvalidValue;
    *graph = stream->graph;
    for (Stream *next; stream; stream = next) {
        next = stream->joined;
        *stream = (Stream){stream->flags, stream->priority, stream->number};
    }
    return hipSuccess;
}

HIP_API hipError_t hipStreamEndCapture(Stream *stream, Graph **graph)
{
    WITH_STREAM(stream, end_capture(found, graph));
}
HIP_ALIAS(hipStreamEndCapture_spt, hipStreamEndCapture);

HIP_API hipError_t hipStreamIsCapturing(Stream *stream, int *status)
{
    WITH_STREAM(stream, GIVE(status, found->graph != NULL));
}
HIP_ALIAS(hipStreamIsCapturing_spt, hipStreamIsCapturing);

HIP_API hipError_t hipStreamGetCaptureInfo(Stream *stream, int *status, uint64_t *capture)
{
    WITH_STREAM(stream, ((void)GIVE(capture, found->capture), GIVE(status, found->graph != NULL)));
}
HIP_ALIAS(hipStreamGetCaptureInfo_spt, hipStreamGetCaptureInfo);

/* ---- Events ---- */

static hipError_t create_event(Event **event, unsigned flags)
{
    if ((flags & EVENT_IS_INTERPROCESS && !(flags & EVENT_DISABLES_TIMING)) ||
        count_ones(flags & EVENT_RELEASE_SCOPES) > 1)
        return hipErrorInvalidValue;
    if (!(*event = handle_create(HANDLE_EVENT, NULL, sizeof **event)))
        return hipErrorOutOfMemory;
    (*event)->flags = flags;
    return hipSuccess;
}

HIP_API hipError_t hipEventCreateWithFlags(Event **event, unsigned flags)
{
    return LOCKED(event ? create_event(event, flags) : hipErrorInvalidValue);
}

HIP_API hipError_t hipEventCreate(Event **event)
{
    return hipEventCreateWithFlags(event, 0);
}

static hipError_t check_event(const Event *event)
{
    return handle_find(HANDLE_EVENT, event) ? hipSuccess : hipErrorInvalidHandle;
}

HIP_API hipError_t hipEventDestroy(Event *event)
{
    return LOCKED(check_event(event) ?: (handle_destroy(event), hipSuccess));
}

/* The time is the host's, and so says how long the simulator took. */
void event_complete(Event *event)
{
    if (!check_event(event))
        event->milliseconds = 1e3 * pending_time();
}

static hipError_t record(Event *event, Stream *handle, const Stream *stream)
{
    *event = (Event){event->flags, true, .stream = handle, .capture = stream->capture};
    if (stream->graph)
        return hipSuccess;
    hipError_t error = stream_submit(handle, (Command){COMMAND_RECORD, .data = event});
    event->ticket = pending_last_ticket();
    return error;
}

HIP_API hipError_t hipEventRecord(Event *event, Stream *stream)
{
    WITH_STREAM(stream, check_event(event) ?: record(event, stream, found));
}
HIP_ALIAS(hipEventRecord_spt, hipEventRecord);

HIP_API hipError_t hipEventSynchronize(Event *event)
{
    return LOCKED(check_event(event) ?: (pending_await(event->ticket), hip_take_failure()));
}

HIP_API hipError_t hipEventQuery(Event *event)
{
    return LOCKED(check_event(event)
                      ?: pending_query(event->ticket) ? hip_take_failure()
                                                      : hipErrorNotReady);
}

static hipError_t elapsed(float *milliseconds, const Event *start, const Event *stop)
{
    if (!start->is_recorded || !stop->is_recorded ||
        (start->flags | stop->flags) & EVENT_DISABLES_TIMING)
        return hipErrorInvalidHandle;
    if (!pending_query(start->ticket) || !pending_query(stop->ticket))
        return hipErrorNotReady;
    return GIVE(milliseconds, (float)(stop->milliseconds - start->milliseconds));
}

HIP_API hipError_t hipEventElapsedTime(float *milliseconds, Event *start, Event *stop)
{
    return LOCKED(GIVE(milliseconds, 0) ?: check_event(start) ?: check_event(stop) ?: elapsed(milliseconds, start, stop));
}

/* A stream that waits for an event of a capture joins that capture. */
static hipError_t wait_for(Stream *handle, Stream *stream, const Event *event)
{
    Stream *origin = find_stream(event->stream);
    if (event->capture && origin && origin->capture == event->capture && !stream->graph) {
        stream->graph = origin->graph;
        stream->capture = origin->capture;
        stream->joined = origin->joined;
        origin->joined = stream;
    }
    return stream->graph ? hipSuccess : stream_submit(handle, (Command){.after = event->ticket});
}

HIP_API hipError_t hipStreamWaitEvent(Stream *stream, Event *event)
{
    WITH_STREAM(stream, check_event(event) ?: wait_for(stream, found, event));
}
HIP_ALIAS(hipStreamWaitEvent_spt, hipStreamWaitEvent);
