/* The public functions for the memory of a device. */
#include "api/device.h"
#include "sim/checks/host.h"

/* The arguments of one call. */
typedef struct {
    Device *device;
    uint8_t *to;
    const uint8_t *from;
    size_t size, count;
    const char *origin;
    bool is_writable;
} Request;

void *wavec_device_allocate(wavec_device *device, wavec_memory kind, size_t size,
                            const char *origin)
{
    Allocation *allocation = device_allocate(
        &device->device, kind == WAVEC_MEMORY_DEVICE ? MEMORY_DEVICE : MEMORY_SHARED, size, 0,
        origin ? origin : "wavec_device_allocate");
    return allocation ? allocation->region.data : NULL;
}

static void attach(Operation *operation)
{
    const Request *request = operation->argument;
    uint64_t address = (uintptr_t)request->to;
    operation->failure = WAVEC_MISUSED;
    if (!address || !request->size || address + request->size < address)
        fail(operation->job, NOWHERE, "there is no memory to attach");
    if (device_overlaps(request->device, address, request->size))
        fail(operation->job, NOWHERE, "the memory to attach overlaps some that the device has");
    Allocation *attached =
        device_attach(request->device, request->to, request->size, request->origin);
    if (!attached)
        job_out_of_memory(operation->job);
    attached->region.read_only_bytes = request->is_writable ? 0 : request->size;
}

wavec_status wavec_device_attach(wavec_device *device, void *data, size_t size, int is_writable,
                                 const char *origin)
{
    return device_perform(device, attach,
                          &(Request){&device->device, data, .size = size,
                                     .is_writable = is_writable,
                                     .origin = origin ? origin : "wavec_device_attach"});
}

/* The allocation of which the host touches some bytes, or NULL if they are its own. */
static Allocation *find_for_host(Operation *operation, const void *start, size_t size,
                                 const char *verb)
{
    const Device *device = ((const Request *)operation->argument)->device;
    Allocation *allocation = device_find(device, (uintptr_t)start);
    if (!allocation)
        return NULL;
    uint64_t offset = (uintptr_t)start - allocation->region.address, room = allocation->region.size;
    if (offset <= room && size <= room - offset)
        return allocation;
    if (allocation->kind == MEMORY_ATTACHED)
        return NULL;
    bool is_fault =
        checks_stray_host_access(operation->job, device, allocation, verb, (uintptr_t)start, size);
    operation->failure = is_fault ? WAVEC_FAULT : WAVEC_MISUSED;
    job_abandon(operation->job);
}

static void release(Operation *operation)
{
    const Request *request = operation->argument;
    Allocation *allocation = device_find(request->device, (uintptr_t)request->to);
    operation->failure = WAVEC_MISUSED;
    if (!allocation || allocation->region.data != request->to || allocation->kind > MEMORY_ATTACHED)
        fail(operation->job, NOWHERE, "the host frees an address at which no allocation starts");
    if (allocation->is_freed)
        fail(operation->job, NOWHERE, "the host frees allocation %llu (%s) a second time",
             (unsigned long long)allocation->number, allocation->origin);
    device_free(request->device, allocation);
    device_forget_oldest_freed(request->device);
}

wavec_status wavec_device_free(wavec_device *device, void *data)
{
    return device_perform(device, release, &(Request){&device->device, data});
}

void *wavec_device_find(const wavec_device *device, const void *address, size_t *size,
                        wavec_memory *kind)
{
    const Allocation *allocation = device_find(&device->device, (uintptr_t)address);
    if (!allocation || (uintptr_t)address - allocation->region.address >= allocation->region.size)
        return NULL;
    if (size)
        *size = allocation->size;
    if (kind)
        *kind = (wavec_memory)MIN((int)allocation->kind, WAVEC_MEMORY_OTHER);
    return allocation->region.data;
}

static void copy(Operation *operation)
{
    const Request *request = operation->argument;
    Allocation *to = find_for_host(operation, request->to, request->size, "writes");
    const Allocation *from = find_for_host(operation, request->from, request->size, "reads");
    memmove(request->to, request->from, request->size);
    if (!to)
        return;
    uint64_t offset = (uint64_t)(request->to - to->region.data);
    if (from ? !unwritten_copy(to, offset, from, (uint64_t)(request->from - from->region.data),
                               request->size)
             : !unwritten_clear(to, offset, request->size))
        job_out_of_memory(operation->job);
}

wavec_status wavec_device_copy(wavec_device *device, void *to, const void *from, size_t size)
{
    return device_perform(device, copy, &(Request){&device->device, to, from, size});
}

static void fill(Operation *operation)
{
    const Request *request = operation->argument;
    size_t size;
    if (__builtin_mul_overflow(request->size, request->count, &size))
        size = SIZE_MAX;
    Allocation *to = find_for_host(operation, request->to, size, "writes");
    memcpy(request->to, request->from, MIN(request->size, size));
    for (size_t done = request->size; done < size; done *= 2)
        memcpy(request->to + done, request->to, MIN(done, size - done));
    if (to && !unwritten_clear(to, (uint64_t)(request->to - to->region.data), size))
        job_out_of_memory(operation->job);
}

wavec_status wavec_device_fill(wavec_device *device, void *to, const void *pattern,
                               size_t pattern_size, size_t count)
{
    return device_perform(device, fill,
                          &(Request){&device->device, to, pattern, pattern_size, count});
}

typedef struct {
    const Device *device;
    const wavec_texture *texture;
    uint32_t *image, *sampler;
} TextureRequest;

static void describe(Operation *operation)
{
    const TextureRequest *request = operation->argument;
    const wavec_texture *given = request->texture;
    Texture texture = {(uintptr_t)given->data,
                       given->shape,
                       given->format,
                       .pitch = given->pitch,
                       .is_linear = given->is_linear,
                       .is_normalized = given->is_normalized};
    for (size_t i = 0; i < COUNT_OF(texture.extents); i++) {
        texture.extents[i] = given->extents[i];
        texture.edges[i] = given->edges[i];
    }
    operation->failure = WAVEC_MISUSED;
    device_describe_texture(operation->job, request->device, &texture, request->image,
                            request->sampler);
}

wavec_status wavec_device_describe(wavec_device *device, const wavec_texture *texture,
                                   uint32_t image[8], uint32_t sampler[4])
{
    return device_perform(device, describe,
                          &(TextureRequest){&device->device, texture, image, sampler});
}

static void find_leaks(Operation *operation)
{
    operation->failure = WAVEC_FAULT;
    checks_find_leaks(operation->job, operation->argument);
}

wavec_status wavec_device_find_leaks(wavec_device *device)
{
    return device_perform(device, find_leaks, &device->device);
}
