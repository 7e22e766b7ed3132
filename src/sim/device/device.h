/* A simulated GPU that lasts from one launch to the next: its memory, its modules, and the services
 * that device code asks of the host.
 *
 * Its memory has the same address on the host, so pointers can be stored anywhere.  A kernel still
 * reaches only what is in an allocation.
 */
#ifndef WAVEC_SIM_DEVICE_DEVICE_H
#define WAVEC_SIM_DEVICE_DEVICE_H

#include "sim/checks/settings.h"
#include "sim/parts.h"

typedef enum {
    MEMORY_DEVICE,   /* the host reaches it through copies */
    MEMORY_SHARED,   /* the host also reads and writes it in place */
    MEMORY_ATTACHED, /* the same, but the client owns it */
    MEMORY_HEAP,     /* a block of the device's malloc */
    MEMORY_IMAGE,    /* of a module */
    MEMORY_RUNTIME,  /* the device library's own, and the slabs that it cuts small blocks from */
} MemoryKind;

/* What the checks remember of some memory.  Each array is made when it is first needed. */
typedef struct {
    uint64_t *writes, *reads; /* a stamp for each dword */
    uint64_t last_change;     /* the stamp of the latest access that was no plain load */
    uint8_t *written;         /* a bit for each byte */
    uint64_t unwritten_bytes;
} Shadow;

struct Allocation {
    Region region; /* its size is 0 once it is freed */
    uint64_t size;
    uint64_t first, span; /* the addresses that count as near it */
    MemoryKind kind;
    bool is_freed;
    uint64_t number; /* from 1, in the order of allocation */
    Shadow shadow;
    Allocation *next_freed;
    char origin[]; /* "hipMalloc" */
};

/* What fresh shared memory holds, since the host's writes to it can only be told by their values.
 */
#define FRESH_SHARED_DWORD UINT32_C(0x7fa5c3e1)

typedef struct Module Module;

/* A memory instruction, for the checks. */
typedef struct {
    const Step *step;
    uint8_t use, use_in_lds; /* Use */
    uint32_t base;           /* the low half of the last address in the module that it added to */
    const Symbol *variable;  /* that it first reached from there, or NULL */
    uint64_t variable_address;
} Site;

typedef struct {
    Module *module;
    Dispatch start; /* what all its launches have in common */
    Step **steps;
    VEC(Site) sites;
    void *published; /* for the API */
} DeviceKernel;

struct Module {
    Job job; /* its arena holds everything below */
    Loaded loaded;
    Allocation *image;
    NameTable kernel_numbers;
    VEC(DeviceKernel *) kernels;
    Module *next;
};

typedef void Printer(void *user, int stream, const char *text, size_t size);

/* Pauses a launch that waits on memory.  Returns whether anything may yet change that memory. */
typedef int HostWaiter(void *user);

/* A text that a lane is sending in pieces. */
typedef struct {
    bool is_open;
    Buffer contents;
} Message;

/* What a launch has to itself, and leaves for the next to reuse.  A device has more than one queue
 * only if a launch has started while another was paused. */
typedef struct Queue {
    bool is_busy;
    Arena arena;   /* emptied before each launch */
    Worker worker; /* of the calling thread */
    Allocation *hostcalls, *printf_buffer;
    VEC(Message) messages;
    VEC(Diagnostic) findings;
    uint64_t start_time;    /* of its waves' clocks */
    uint64_t quiet_version; /* of memory, if the launch has changed nothing since its last pause */
    bool was_stuck;         /* since it last changed memory */
    struct Queue *next;
} Queue;

struct Device {
    Target target;
    bool has_target; /* otherwise its first module decides */
    Arena arena;
    const uint32_t *junk;
    Module *modules;
    Queue *queues;
    Queue *queue; /* of the launch that is running, or ran last */
    unsigned paused_launches;
    uint64_t progress; /* see wavec_device_progress() */

    Allocation **allocations; /* by falling address, as the system tends to hand them out */
    size_t allocation_count, allocation_room;
    uint64_t allocations_made;
    Allocation *oldest_freed, *newest_freed;
    uint64_t freed_count, freed_bytes;

    Printer *print;
    void *print_user;
    HostWaiter *wait_for_host;
    void *waiter_user;
    Allocation *heap;
    unsigned blocks_exchanged;

    CheckSettings checks;
    NameTable verdicts;      /* on what the checks have found before */
    uint64_t waves_numbered; /* for stamps, over all launches */
    uint64_t launch_time;    /* at which the latest launch started */
};

/* ---- device.c ---- */

/* Takes zeroed memory.  `target` may be NULL.  If it fails, the device must still be destroyed. */
void device_init(Job *job, Device *device, const Target *target);
void device_destroy(Device *device);
/* Says whose job is to fail if the device's arenas, or `other`, run out of memory. */
void device_lend_arenas(Device *device, Arena *other, Job *job);
void device_run(Job *job, Device *device, DeviceKernel *kernel, const Launch *launch,
                Outcome *outcome);
/* Lets the host and other launches use the device, while a launch waits for them.  The worker must
 * have the turn.  Returns false if the launch is to give up. */
bool device_pause(Worker *worker, bool is_stuck);

/* ---- memory.c ---- */

/* NULL if there is no memory.  The alignment is that of a page, or more if asked. */
Allocation *device_allocate(Device *device, MemoryKind kind, uint64_t size, uint64_t alignment,
                            const char *origin);
bool device_overlaps(const Device *device, uint64_t address, uint64_t size);
Allocation *device_attach(Device *device, void *data, uint64_t size, const char *origin);
void device_free(Device *device, Allocation *allocation);
/* Bounds what is kept of freed allocations.  Does nothing while a launch may still point at them.
 */
void device_forget_oldest_freed(Device *device);
void device_free_all(Device *device);
/* The allocation, perhaps a freed one, that an address is in or near; NULL if there is none. */
Allocation *device_find(const Device *device, uint64_t address);
/* The last that starts at or before the address, however far away. */
Allocation *device_find_below(const Device *device, uint64_t address);

static inline Allocation *device_recall(Worker *worker, uint64_t address)
{
    if (worker->recent && address - worker->recent->first < worker->recent->span)
        return worker->recent;
    Allocation *found = device_find(worker->dispatch->device, address);
    worker->recent = found ? found : worker->recent;
    return found;
}

/* ---- modules.c ---- */

/* Takes a code object, or a bundle with one for the device.  The source is copied.  `has_no_code`
 * says whether a failure was for lack of code for the processor. */
Module *device_load(Job *job, Device *device, const Source *source, bool *has_no_code);
void device_unload(Device *device, Module *module);
DeviceKernel *module_kernel(Job *job, Module *module, Str name);
/* NULL if the module defines no such variable. */
void *module_global(const Module *module, Str name, uint64_t *size);

/* ---- textures.c ---- */

typedef struct {
    uint64_t address;
    const char *shape, *format;
    uint32_t extents[3], pitch;
    unsigned edges[3]; /* wrap, clamp, mirror or border, from 0 */
    bool is_linear, is_normalized;
} Texture;

void device_describe_texture(Job *job, const Device *device, const Texture *texture,
                             uint32_t *image, uint32_t *sampler);

/* ---- hostcalls.c ---- */

Allocation *device_allocate_for_library(Job *job, Device *device, size_t size, const char *name);
/* The addresses for a kernel's hidden arguments. */
uint64_t device_hostcall_buffer(Job *job, Device *device);
uint64_t device_heap(Job *job, Device *device);
/* When a wave interrupts the host. */
void device_serve_hostcalls(Wave *wave);

/* ---- heap.c ---- */

enum { SLAB_BYTES = 2 << 20 };
#define HEAP_ORIGIN "malloc on the device"

/* 0 if the module has none, or it is inlined. */
uint64_t heap_find_allocator(const Dispatch *dispatch);
/* After each jump to an address in a register. */
void heap_follow_jump(Wave *wave);

/* ---- printf.c ---- */

/* A call's format and arguments are each padded to 8 bytes. */
uint64_t printf_take_word(Str *arguments);
Str printf_take_string(Str *arguments);
/* Gives the text to the device's printer, and returns its size. */
size_t device_print(Device *device, Arena *arena, bool is_for_errors, Str format, Str arguments);

/* ---- printf_buffer.c ---- */

/* The address for a kernel's hidden argument. */
uint64_t device_printf_buffer(Job *job, Device *device);
/* Prints what a launch of one of the module's kernels has put there, and empties it. */
void device_print_buffer(Job *job, Device *device, const Module *module);

#endif
