/* Allocates and frees each kind of memory, and answers questions about pointers. */
#include <sys/queue.h>

#include "hip/hip.h"

/* What the device does not know of an allocation. */
typedef struct Block {
    size_t size;
    unsigned flags;
    bool is_managed;
    Pool *pool; /* or NULL */
    void *start;
    LIST_ENTRY(Block) link;
} Block;

static LIST_HEAD(, Block) blocks;
static size_t bytes_in_use;

static hipError_t allocate(void **pointer, Block described, wavec_memory kind, const char *origin)
{
    if (!pointer)
        return hipErrorInvalidValue;
    *pointer = NULL;
    if (!described.size)
        return hipSuccess;
    if (described.size > DEVICE_MEMORY_BYTES - bytes_in_use ||
        !(*pointer = wavec_device_allocate(hip_device, kind, described.size, origin)))
        return hipErrorOutOfMemory;
    Block *block = handle_create(HANDLE_BLOCK, *pointer, sizeof *block);
    if (!block)
        return hipErrorOutOfMemory;
    if (kind == WAVEC_MEMORY_SHARED)
        task_allow_pauses();
    *block = described;
    block->start = *pointer;
    LIST_INSERT_HEAD(&blocks, block, link);
    bytes_in_use += block->size;
    if (block->pool)
        pool_count(block->pool, (int64_t)block->size);
    return hipSuccess;
}

hipError_t hip_allocate(void **pointer, size_t size, wavec_memory kind, const char *origin)
{
    return allocate(pointer, (Block){size}, kind, origin);
}

hipError_t hip_allocate_in(Pool *pool, void **pointer, size_t size)
{
    return allocate(pointer, (Block){size, .pool = pool}, WAVEC_MEMORY_DEVICE, "hipMallocAsync");
}

void hip_disown_blocks(const Pool *pool)
{
    for (Block *block = LIST_FIRST(&blocks); block; block = LIST_NEXT(block, link))
        if (block->pool == pool)
            block->pool = NULL;
}

HIP_API hipError_t hipMalloc(void **pointer, size_t size)
{
    return LOCKED(hip_allocate(pointer, size, WAVEC_MEMORY_DEVICE, "hipMalloc"));
}

/* The host may write a signal in place. */
HIP_API hipError_t hipExtMallocWithFlags(void **pointer, size_t size, unsigned flags)
{
    enum { SIGNAL_MEMORY = 2 };
    wavec_memory kind = flags == SIGNAL_MEMORY ? WAVEC_MEMORY_SHARED : WAVEC_MEMORY_DEVICE;
    return LOCKED(hip_allocate(pointer, size, kind, "hipExtMallocWithFlags"));
}

HIP_API hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags)
{
    return LOCKED(allocate(pointer, (Block){size, flags}, WAVEC_MEMORY_SHARED, "hipHostMalloc"));
}
HIP_ALIAS(hipHostAlloc, hipHostMalloc);
HIP_ALIAS(hipExtHostAlloc, hipHostMalloc);

HIP_API hipError_t hipMallocHost(void **pointer, size_t size)
{
    return hipHostMalloc(pointer, size, 0);
}
HIP_ALIAS(hipMemAllocHost, hipMallocHost);

HIP_API hipError_t hipMallocManaged(void **pointer, size_t size, unsigned flags)
{
    return LOCKED(
        allocate(pointer, (Block){size, flags, true}, WAVEC_MEMORY_SHARED, "hipMallocManaged"));
}

static hipError_t allocate_rows(void **pointer, size_t *pitch, size_t width, size_t height,
                                size_t depth)
{
    size_t size;
    if (!pitch)
        return hipErrorInvalidValue;
    *pitch = align_up(width, PITCH_ALIGNMENT);
    if (*pitch < width || __builtin_mul_overflow(*pitch, height, &size) ||
        __builtin_mul_overflow(size, depth, &size))
        return hipErrorOutOfMemory;
    return hip_allocate(pointer, size, WAVEC_MEMORY_DEVICE, "hipMallocPitch");
}

HIP_API hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height)
{
    return LOCKED(allocate_rows(pointer, pitch, width, height, 1));
}
HIP_ALIAS(hipMemAllocPitch, hipMallocPitch);

HIP_API hipError_t hipMalloc3D(hipPitchedPtr *pitched, hipExtent extent)
{
    return LOCKED(GIVE(pitched, ((hipPitchedPtr){.xsize = extent.width, .ysize = extent.height}))
                      ?: allocate_rows(&pitched->ptr, &pitched->pitch, extent.width, extent.height,
                                       extent.depth));
}

static bool is_registered(const void *pointer)
{
    wavec_memory kind;
    return wavec_device_find(hip_device, pointer, NULL, &kind) && kind == WAVEC_MEMORY_ATTACHED;
}

hipError_t hip_free_now(void *pointer)
{
    if (!pointer)
        return hipSuccess;
    Block *block = handle_find(HANDLE_BLOCK, pointer);
    if (block) {
        bytes_in_use -= block->size;
        if (block->pool)
            pool_count(block->pool, -(int64_t)block->size);
        LIST_REMOVE(block, link);
        handle_destroy(block);
    }
    return is_registered(pointer)
               ? hipErrorInvalidValue
               : hip_check(wavec_device_free(hip_device, pointer), hipErrorInvalidValue);
}

hipError_t hip_free(void *pointer)
{
    if (pointer)
        pending_await_stream(AFTER_ALL_STREAMS);
    return hip_free_now(pointer);
}

hipError_t hip_free_all(void)
{
    while (!LIST_EMPTY(&blocks))
        hip_free_now(LIST_FIRST(&blocks)->start);
    return hipSuccess;
}

HIP_API hipError_t hipFree(void *pointer)
{
    return LOCKED(hip_free(pointer));
}
HIP_ALIAS(hipHostFree, hipFree);
HIP_ALIAS(hipFreeHost, hipFree);

/* In a graph, the memory must last for all its launches. */
HIP_API hipError_t hipFreeAsync(void *pointer, Stream *stream)
{
    int is_capturing;
    return LOCKED(hipStreamIsCapturing(stream, &is_capturing)
                      ?: is_capturing
                         ? hipSuccess
                         : stream_submit(stream, (Command){COMMAND_FREE, .data = pointer}));
}

static hipError_t attach(void *pointer, size_t size, unsigned flags)
{
    enum { READ_ONLY = 8 };
    if (wavec_device_attach(hip_device, pointer, size, !(flags & READ_ONLY), "hipHostRegister"))
        return hipErrorHostMemoryAlreadyRegistered;
    task_allow_pauses();
    return hipSuccess;
}

HIP_API hipError_t hipHostRegister(void *pointer, size_t size, unsigned flags)
{
    return LOCKED(pointer && size ? attach(pointer, size, flags) : hipErrorInvalidValue);
}

static hipError_t detach(void *pointer)
{
    pending_await_stream(AFTER_ALL_STREAMS);
    return is_registered(pointer) && wavec_device_free(hip_device, pointer) == WAVEC_OK
               ? hipSuccess
               : hipErrorHostMemoryNotRegistered;
}

HIP_API hipError_t hipHostUnregister(void *pointer)
{
    return LOCKED(detach(pointer));
}

/* ---- Questions ---- */

typedef struct {
    int type, device;
    void *devicePointer, *hostPointer;
    int isManaged;
    unsigned allocationFlags;
} hipPointerAttribute_t;

/* HIP 5 numbers the types from 0 and refuses other pointers; HIP 6 gives those the type 0. */
static hipError_t describe_pointer(hipPointerAttribute_t *attributes, void *pointer)
{
    enum { HOST = 1, DEVICE, MANAGED };
    wavec_memory kind;
    bool is_old = hip_major_version() == 5;
    void *start = wavec_device_find(hip_device, pointer, NULL, &kind);
    if (!attributes || !pointer)
        return hipErrorInvalidValue;
    *attributes = (hipPointerAttribute_t){0};
    if (!start)
        return is_old ? hipErrorInvalidValue : hipSuccess;
    const Block *block = handle_find(HANDLE_BLOCK, start);
    bool is_host = kind == WAVEC_MEMORY_SHARED || kind == WAVEC_MEMORY_ATTACHED;
    bool is_managed = block && block->is_managed;
    int type = is_managed && !is_old ? MANAGED : is_host ? HOST : DEVICE;
    *attributes = (hipPointerAttribute_t){
        type - is_old, 0, pointer, is_host ? pointer : NULL, is_managed, block ? block->flags : 0};
    return hipSuccess;
}

HIP_API hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, void *pointer)
{
    return LOCKED(describe_pointer(attributes, pointer));
}

static hipError_t get_attribute(void *value, int attribute, void *pointer)
{
    enum {
        TYPE = 2,
        DEVICE_POINTER,
        HOST_POINTER,
        IS_MANAGED = 8,
        DEVICE,
        RANGE_START = 11,
        RANGE_SIZE
    };
    static bool was_named;
    hipPointerAttribute_t all;
    size_t size;
    void *start = wavec_device_find(hip_device, pointer, &size, NULL);
    if (!start || describe_pointer(&all, pointer))
        return hipErrorInvalidValue;
    switch (attribute) {
    case TYPE:
        return GIVE((int *)value, all.type);
    case DEVICE_POINTER:
        return GIVE((void **)value, pointer);
    case HOST_POINTER:
        return all.hostPointer ? GIVE((void **)value, pointer) : hipErrorInvalidValue;
    case IS_MANAGED:
        return GIVE((int *)value, all.isManaged);
    case DEVICE:
        return GIVE((int *)value, 0);
    case RANGE_START:
        return GIVE((void **)value, start);
    case RANGE_SIZE:
        return GIVE((uint32_t *)value, (uint32_t)size);
    default:
        return hip_lacks("that attribute of hipPointerGetAttribute", &was_named);
    }
}

HIP_API hipError_t hipPointerGetAttribute(void *value, int attribute, void *pointer)
{
    return LOCKED(get_attribute(value, attribute, pointer));
}

HIP_API hipError_t hipHostGetDevicePointer(void **device_pointer, void *pointer)
{
    hipPointerAttribute_t all;
    return LOCKED(describe_pointer(&all, pointer)
                      ?: all.hostPointer ? GIVE(device_pointer, pointer)
                                         : hipErrorInvalidValue);
}

HIP_API hipError_t hipHostGetFlags(unsigned *flags, void *pointer)
{
    hipPointerAttribute_t all;
    return LOCKED(describe_pointer(&all, pointer)
                      ?: all.hostPointer ? GIVE(flags, all.allocationFlags)
                                         : hipErrorInvalidValue);
}

HIP_API hipError_t hipMemGetAddressRange(void **start, size_t *size, void *pointer)
{
    void *found = hip_enter() ? NULL : wavec_device_find(hip_device, pointer, size, NULL);
    if (found && start)
        *start = found;
    return hip_leave(found ? hipSuccess : hipErrorNotFound);
}

HIP_API hipError_t hipMemPtrGetInfo(void *pointer, size_t *size)
{
    return LOCKED(size && wavec_device_find(hip_device, pointer, size, NULL)
                      ? hipSuccess
                      : hipErrorInvalidValue);
}

HIP_API hipError_t hipMemGetInfo(size_t *available, size_t *total)
{
    return LOCKED(((void)GIVE(available, DEVICE_MEMORY_BYTES - bytes_in_use),
                   (void)GIVE(total, DEVICE_MEMORY_BYTES), hipSuccess));
}

/* There is one copy of managed memory, so advice on where to keep it changes nothing. */
HIP_API hipError_t hipMemAdvise(const void *pointer)
{
    return LOCKED(wavec_device_find(hip_device, pointer, NULL, NULL) ? hipSuccess
                                                                     : hipErrorInvalidValue);
}
HIP_ALIAS(hipMemPrefetchAsync, hipMemAdvise);

HIP_API hipError_t hipStreamAttachMemAsync(Stream *stream, const void *pointer)
{
    return LOCKED(stream_submit(stream, (Command){COMMAND_NONE}) ?: hipMemAdvise(pointer));
}
