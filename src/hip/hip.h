/* A stand-in for HIP's runtime, libamdhip64, with one simulated device of libwavec for its GPU.
 *
 * All work is done at once, on the thread that asks for it and under one lock.  That is an order
 * which any set of streams and events allows.  Only a kernel that waits for the host is left
 * running, until the next call that needs the device.  Names in HIP's own style are its interface;
 * the source of their layouts and numbers is hip_runtime_api.h, of HIP 5.2 and 6.2.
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
enum { COMPUTE_UNITS = 32, LARGEST_BLOCK = 1024, LARGEST_IMAGE = 16384, PITCH_ALIGNMENT = 256 };
#define DEVICE_MEMORY_BYTES (UINT64_C(16) << 30)

/* ---- runtime.c ---- */

extern wavec_context *hip_context;
extern wavec_device *hip_device;

/* Takes the lock, which a thread may hold many times, and makes the device the first time. */
hipError_t hip_enter(void);
/* The same, for a call that may come while a kernel is left running. */
hipError_t hip_enter_beside_kernel(void);
/* Releases it, and keeps the result for hipGetLastError(). */
hipError_t hip_leave(hipError_t result);
/* The body of a public function. */
#define LOCKED(result) hip_leave(hip_enter() ? hipErrorNotInitialized : (hipError_t)(result))

/* Prints the latest operation's diagnostics.  Gives `otherwise` unless the status is WAVEC_OK. */
hipError_t hip_check(wavec_status status, hipError_t otherwise);
/* Tells `wavec exec`; the name is one of session.h. */
void hip_mark(const char *name);
/* Names it on standard error the first time, and gives hipErrorNotSupported. */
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

/* ---- commands.c ---- */

typedef enum { COMMAND_NONE, COMMAND_COPY, COMMAND_FILL, COMMAND_LAUNCH, COMMAND_CALL } CommandKind;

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
    uint32_t pattern;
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
} Command;

hipError_t command_run(const Command *command, Stream *stream);
/* The error of a kernel that has stopped since the last call. */
hipError_t hip_take_failure(void);

/* ---- background.c ---- */

/* From now on, a kernel may be waiting for the host to write memory that both can see. */
void background_allow(void);
/* Returns once `work` has ended, or its kernel waits for the host. */
void background_run(void (*work)(void *data), void *data);
void background_finish(void);
bool background_is_running(void);

/* ---- streams.c ---- */

/* Runs the command, or adds it to the graph that the stream is capturing.  Takes its arguments. */
hipError_t stream_submit(Stream *stream, Command command);
hipError_t check_stream(Stream *stream);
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
hipError_t describe_fill(Command *command, Pitched to, hipExtent extent, uint32_t pattern,
                         unsigned pattern_bytes);
/* The grid is in blocks.  One of `arguments` and `extra` has the kernel's arguments. */
hipError_t describe_launch(Command *command, const void *function, dim3 grid, dim3 block,
                           size_t lds_bytes, void **arguments, void **extra);

hipError_t hip_copy(Pitched to, Pitched from, hipExtent extent, int kind, Stream *stream);
HIP_API hipError_t hipMemcpy(void *to, void *from, size_t size, int kind);
/* The result of a call that also waits for earlier work. */
hipError_t hip_wait(hipError_t submitted);

/* ---- arrays.c ---- */

/* Returns the size of an element, or 0 for a bad handle. */
size_t array_memory(const Array *array, hipPitchedPtr *memory);

/* ---- memory.c ---- */

hipError_t hip_allocate(void **pointer, size_t size, wavec_memory kind, const char *origin);
hipError_t hip_allocate_in(Pool *pool, void **pointer, size_t size);
/* The pool's allocations stay, but are no longer counted in it. */
void hip_disown_blocks(const Pool *pool);
hipError_t hip_free(void *pointer);
/* All that the program has allocated itself. */
hipError_t hip_free_all(void);

/* ---- pools.c ---- */

/* The bytes are negative for a free. */
void pool_count(Pool *pool, int64_t bytes);

/* ---- devices.c ---- */

hipError_t check_device(int device);

#endif
