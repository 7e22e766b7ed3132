/* A stand-in for HIP's runtime, libamdhip64, with one simulated device of libwavec for its GPU.
 *
 * All work is done at once, on the thread that asks for it and under one lock.  That is an order
 * which any set of streams and events allows.  Only work that waits for the host or for
 * another stream is put off, with what must follow it: see pending.c.  Names in HIP's own style are
 * its interface; the source of their layouts and numbers is hip_runtime_api.h, of HIP 5.2 and 6.2.
 */
#ifndef WAVEC_HIP_HIP_H
#define WAVEC_HIP_HIP_H

#include <stdlib.h>

#include "base/bits.h"
#include "wavec.h"

#define HIP_API __attribute__((visibility("default")))

/* Exports a function under a second name, such as its variant for per-thread streams. */
#define HIP_ALIAS(name, function) \
    HIP_API __typeof__(function) name __attribute__((alias(#function)))

typedef enum {
    hipSuccess,
#define ERROR(name, number, text) hipError##name = (number),
#include "hip/errors.def"
#undef ERROR
} hipError_t;

typedef struct {
    uint32_t x, y, z;
} dim3;

typedef struct Stream Stream;
typedef struct Event Event;
typedef struct Graph Graph;
typedef struct Array Array;
typedef struct Pool Pool;

/* What the device says that it is.  The simulator itself has no such limits. */
enum { CLOCK_HERTZ = 1000000000 };
enum { COMPUTE_UNITS = 32, LARGEST_BLOCK = 1024, LARGEST_IMAGE = 16384, PITCH_ALIGNMENT = 256 };
#define DEVICE_MEMORY_BYTES (UINT64_C(16) << 30)

/* ---- runtime.c ---- */

extern wavec_context *hip_context;
extern wavec_device *hip_device;

/* Takes the lock, which a thread may hold many times, and makes the device the first time. */
hipError_t hip_enter(void);
/* Releases it, and keeps the result for hipGetLastError(). */
hipError_t hip_leave(hipError_t result);
/* The body of a public function. */
#define LOCKED(result) hip_leave(hip_enter() ? hipErrorNotInitialized : (hipError_t)(result))
/* Releases the lock for a moment, however many times it is held. */
void hip_sleep(void);

/* With the session's options; NULL if there is no memory. */
wavec_context *hip_create_context(void);
void hip_print_diagnostics(const wavec_context *context, wavec_status status);
/* Prints the latest operation's diagnostics.  Gives `otherwise` unless the status is WAVEC_OK. */
hipError_t hip_check(wavec_status status, hipError_t otherwise);
/* Tells `wavec exec`; the name is one of session.h. */
void hip_mark(const char *name);
/* Reports it as an error the first time, which fails the run, and gives hipErrorNotSupported. */
hipError_t hip_lacks(const char *what, bool *was_named);
/* The major version that the program was built against. */
int hip_major_version(void);
bool hip_has_chosen_processor(void);

/* Stores a result, unless there is no place for it. */
#define GIVE(place, value) ((place) ? (*(place) = (value), hipSuccess) : hipErrorInvalidValue)

/* ---- handles.c ---- */

typedef enum {
    HANDLE_BLOCK,
    HANDLE_STREAM,
    HANDLE_EVENT,
    HANDLE_MODULE,
    HANDLE_FUNCTION,
    HANDLE_VARIABLE,
    HANDLE_GRAPH,
    HANDLE_NODE,
    HANDLE_ARRAY,
    HANDLE_TEXTURE,
    HANDLE_POOL,
} HandleKind;

/* Makes a zeroed object, which is found by `key`, or by its own address if that is NULL. */
void *handle_create(HandleKind kind, const void *key, size_t size);
/* NULL for anything that is not a live object of that kind. */
void *handle_find(HandleKind kind, const void *key);
void handle_destroy(void *object);

/* ---- modules.c ---- */

typedef struct Module Module;

typedef struct Function {
    Module *module;
    struct Function *next;
    const wavec_signature *signature; /* once its module is loaded */
    char name[];
} Function;

/* By a kernel's stub on the host, or its handle.  Loads its module if need be. */
hipError_t find_function(const void *key, Function **function);
wavec_module *module_code(const Module *module);
hipError_t find_variable(const void *symbol, void **address, size_t *size);
const wavec_processor *hip_processor(void);
HIP_API hipError_t hipModuleLoadData(Module **module, const void *image);
HIP_API hipError_t hipModuleGetFunction(Function **function, Module *module, const char *name);

/* ---- commands.c ---- */

typedef enum {
    COMMAND_NONE,
    COMMAND_COPY,
    COMMAND_FILL,
    COMMAND_LAUNCH,
    COMMAND_CALL,   /* of the program's function */
    COMMAND_RECORD, /* of the event in `data` */
    COMMAND_FREE,   /* of the memory at `data` */
} CommandKind;

/* Numbers commands from 1, in the order of their submission. */
typedef uint64_t Ticket;

/* One side of a copy or a fill. */
typedef struct {
    char *start;
    size_t row_pitch, slice_pitch;
} Pitched;

typedef struct {
    size_t width, height, depth; /* the width is in bytes */
} hipExtent;

/* What a stream does, or a node of a graph. */
typedef struct {
    CommandKind kind;
    Pitched to, from;
    hipExtent extent;
    uint64_t pattern;
    unsigned pattern_bytes;

    const void *function; /* for find_function() */
    dim3 items, block;
    uint32_t lds_bytes;
    bool is_cooperative;
    void *arguments; /* on the heap, laid out as the kernel has them */
    size_t argument_bytes;

    void (*call)(void *data);
    void (*callback)(Stream *stream, hipError_t status, void *data);
    void *data;
    Ticket after; /* a command of another stream that it waits for, or 0 */
} Command;

typedef struct Task Task;

/* Leaves a task in `unfinished` if the command is a kernel or a call that has not ended. */
hipError_t command_start(const Command *command, Stream *stream, Task **unfinished);
/* The seconds for which the kernel that has just ended watched its clock, if it was a delay. */
double command_take_delay(void);
/* Keeps an error, if it is one, for the next call that waits. */
void hip_note_failure(hipError_t error);
/* The error of a kernel that has stopped since the last call. */
hipError_t hip_take_failure(void);

/* ---- tasks.c ---- */

/* From now on, a kernel may be waiting for the host or for another stream. */
void task_allow_pauses(void);
/* These two return once `work` has ended, with NULL, or else once it waits. */
Task *task_start_kernel(void (*work)(void *data), void *data);
Task *task_start_call(void (*work)(void *data), void *data);
/* Returns the same.  A kernel that is stuck, and is given no hope, is reported as a deadlock. */
Task *task_resume(Task *task, bool has_hope);
/* Whether this thread is running a function that the program has put in a stream. */
bool task_is_in_call(void);

/* ---- pending.c ---- */

/* What decides which earlier commands a stream's must follow. */
typedef struct {
    uint64_t number;  /* 0 for the null stream */
    bool is_blocking; /* it takes turns with the null stream */
} StreamOrder;

#define AFTER_ALL_STREAMS ((StreamOrder){UINT64_MAX})

/* Runs the command now if it can, and otherwise later.  Takes its arguments. */
hipError_t pending_submit(Command command, Stream *stream, StreamOrder order);
/* The host's time in seconds, plus the delays that have been cut short. */
double pending_time(void);
/* Of the last command that this thread has submitted. */
Ticket pending_last_ticket(void);
/* Whether a command has ended, or all that a stream's next one would follow. */
bool pending_query(Ticket ticket);
bool pending_query_stream(StreamOrder order);
/* Wait for the same. */
void pending_await(Ticket ticket);
void pending_await_stream(StreamOrder order);

/* ---- streams.c ---- */

/* Runs the command, or adds it to the graph that the stream is capturing.  Takes its arguments. */
hipError_t stream_submit(Stream *stream, Command command);
hipError_t check_stream(Stream *stream);
/* Gives the event the present time, unless it has been destroyed. */
void event_complete(Event *event);
/* What a stream means to a program built with -fgpu-default-stream=per-thread. */
Stream *stream_or_per_thread(Stream *stream);
HIP_API hipError_t hipStreamIsCapturing(Stream *stream, int *status);
HIP_API hipError_t hipEventRecord(Event *event, Stream *stream);

/* ---- graphs.c ---- */

Graph *graph_create(void);
/* After all that the graph has so far. */
hipError_t graph_append(Graph *graph, Command command);

/* ---- copies.c and launches.c: commands from the arguments of HIP's functions ---- */

typedef struct {
    void *ptr;
    size_t pitch, xsize, ysize;
} hipPitchedPtr;

typedef struct hipMemcpy3DParms hipMemcpy3DParms;

hipError_t describe_copy(Command *command, Pitched to, Pitched from, hipExtent extent, int kind);
hipError_t describe_copy_3d(Command *command, const hipMemcpy3DParms *parameters);
hipError_t describe_fill(Command *command, Pitched to, hipExtent extent, uint64_t pattern,
                         unsigned pattern_bytes);
/* The grid is in blocks.  One of `arguments` and `extra` has the kernel's arguments. */
hipError_t describe_launch(Command *command, const void *function, dim3 grid, dim3 block,
                           size_t lds_bytes, void **arguments, void **extra);

hipError_t hip_copy(Pitched to, Pitched from, hipExtent extent, int kind, Stream *stream);
HIP_API hipError_t hipMemcpy(void *to, void *from, size_t size, int kind);
HIP_API hipError_t hipLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                   size_t lds_bytes, Stream *stream);
/* The result of a call that also waits for the command that it has submitted. */
hipError_t hip_wait(hipError_t submitted);

/* ---- arrays.c ---- */

/* Returns the size of an element, or 0 for a bad handle. */
size_t array_memory(const Array *array, hipPitchedPtr *memory);

/* ---- memory.c ---- */

hipError_t hip_allocate(void **pointer, size_t size, wavec_memory kind, const char *origin);
hipError_t hip_allocate_in(Pool *pool, void **pointer, size_t size);
/* The pool's allocations stay, but are no longer counted in it. */
void hip_disown_blocks(const Pool *pool);
hipError_t hip_free_now(void *pointer);
/* After all work has ended. */
hipError_t hip_free(void *pointer);
/* All that the program has allocated itself. */
hipError_t hip_free_all(void);

/* ---- pools.c ---- */

/* The bytes are negative for a free. */
void pool_count(Pool *pool, int64_t bytes);

/* ---- devices.c ---- */

hipError_t check_device(int device);

#endif
