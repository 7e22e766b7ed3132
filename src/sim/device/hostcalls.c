/* Serves the calls that ROCm's device library makes to the host: printf, and memory for malloc.
 *
 * A wave pops a packet from a stack of free ones, fills it, pushes it on a stack of ready ones and
 * sends an interrupt.  It is served there and then.  The kernel can write anything to the buffer,
 * so nothing in it is used as a host pointer.  Layouts: devhostcall.hpp and devhcmessages.cpp of
 * ROCm's runtime, and amd_signal_t.
 */
#include "sim/checks/checks.h"
#include "sim/device/device.h"

enum { PACKETS = 4096, SLOT_WORDS = 8, PACKET_IS_READY = 1 };
enum { SERVICE_PRINTF = 2, SERVICE_MEMORY = 3 };
enum { HEAP_STATE_BYTES = 128 << 10 };

/* The first word of a piece of a message. */
enum { PIECE_BEGINS = 1, PIECE_ENDS = 2, PIECE_LENGTH_AT = 5, PIECE_ID_AT = 8 };

typedef struct {
    uint64_t next; /* an index, under a tag that changes with each use */
    uint64_t lanes;
    uint32_t service, control;
} PacketHeader;

typedef struct {
    uint64_t kind, value, mailbox_address;
    uint64_t unused[5];
} Signal;

typedef struct {
    uint64_t headers_address, payloads_address, doorbell_address;
    uint64_t free_stack, ready_stack, index_mask;
    Signal doorbell;
    uint64_t mailbox;
    PacketHeader headers[PACKETS];
    uint64_t payloads[PACKETS][MAX_LANES][SLOT_WORDS];
} HostcallBuffer;

Allocation *device_allocate_for_library(Job *job, Device *device, size_t size, const char *name)
{
    Allocation *allocation = device_allocate(device, MEMORY_RUNTIME, size, 0, name);
    if (!allocation)
        job_out_of_memory(job);
    return allocation;
}

/* A launch that a fault has stopped may have kept packets. */
static void free_all_packets(HostcallBuffer *buffer)
{
    enum { SIGNAL_KIND_USER = 1 };
    buffer->headers_address = (uintptr_t)buffer->headers;
    buffer->payloads_address = (uintptr_t)buffer->payloads;
    buffer->doorbell_address = (uintptr_t)&buffer->doorbell;
    buffer->doorbell = (Signal){SIGNAL_KIND_USER, 0, (uintptr_t)&buffer->mailbox};
    buffer->index_mask = PACKETS - 1;
    buffer->ready_stack = 0;
    buffer->free_stack = PACKETS; /* index 0, with a tag that tells it from the stack's end */
    for (size_t i = 0; i < PACKETS; i++)
        buffer->headers[i].next = (i + 1) % PACKETS;
}

uint64_t device_hostcall_buffer(Job *job, Device *device)
{
    if (!device->queue->hostcalls)
        device->queue->hostcalls = device_allocate_for_library(job, device, sizeof(HostcallBuffer),
                                                               "the buffer for hostcalls");
    free_all_packets((HostcallBuffer *)device->queue->hostcalls->region.data);
    return device->queue->hostcalls->region.address;
}

uint64_t device_heap(Job *job, Device *device)
{
    if (!device->heap)
        device->heap =
            device_allocate_for_library(job, device, HEAP_STATE_BYTES, "the heap's state");
    return device->heap->region.address;
}

static uint64_t open_message(Queue *queue)
{
    uint32_t id = 0;
    while (id < queue->messages.count && queue->messages.data[id].is_open)
        id++;
    if (id == queue->messages.count)
        vec_push(&queue->arena, &queue->messages, {.contents.arena = &queue->arena});
    queue->messages.data[id].is_open = true;
    queue->messages.data[id].contents.size = 0;
    return id;
}

/* The message's first word chooses the stream.  Returns what printf does. */
static uint64_t print_message(Worker *worker, Str message)
{
    if (message.size < sizeof(uint64_t))
        return UINT64_MAX;
    bool is_for_errors = printf_take_word(&message) & 1;
    Str format = printf_take_string(&message);
    size_t size =
        device_print(worker->dispatch->device, &worker->job.brief, is_for_errors, format, message);
    arena_reset(&worker->job.brief);
    return size;
}

static void serve_printf(Wave *wave, unsigned lane, uint64_t *slot)
{
    Queue *queue = wave->dispatch->device->queue;
    uint64_t piece = slot[0];
    uint64_t id = piece & PIECE_BEGINS ? open_message(queue) : piece >> PIECE_ID_AT;
    if (id >= queue->messages.count || !queue->messages.data[id].is_open)
        sim_fault(wave, lane, "goes on with a call of printf that was never begun");
    Message *message = &queue->messages.data[id];
    buffer_append(&message->contents, slot + 1, (piece >> PIECE_LENGTH_AT & 7) * sizeof *slot);
    message->is_open = !(piece & PIECE_ENDS);
    slot[0] = message->is_open ? (piece & low_mask(PIECE_ID_AT) & ~PIECE_BEGINS) | id << PIECE_ID_AT
                               : print_message(wave->worker, buffer_view(&message->contents));
}

/* The slot has an address to free, or else 0 and a size.  The library finds a small block's slab by
 * rounding its address down. */
static void serve_memory(Wave *wave, unsigned lane, uint64_t *slot)
{
    Device *device = wave->dispatch->device;
    if (!slot[0]) {
        bool is_slab = slot[1] == SLAB_BYTES;
        Allocation *block = device_allocate(device, is_slab ? MEMORY_RUNTIME : MEMORY_HEAP, slot[1],
                                            is_slab ? SLAB_BYTES : 0, HEAP_ORIGIN);
        slot[0] = block ? block->region.address : 0;
        return;
    }
    Allocation *block = device_find(device, slot[0]);
    if (!block || block->region.address != slot[0] || block->is_freed ||
        (block->kind != MEMORY_HEAP &&
         (block->kind != MEMORY_RUNTIME || block->size != SLAB_BYTES)))
        sim_fault(wave, lane, "frees %#llx, which malloc did not return, or which is free already",
                  (unsigned long long)slot[0]);
    device_free(device, block);
}

void device_serve_hostcalls(Wave *wave)
{
    const Allocation *hostcalls = wave->dispatch->device->queue->hostcalls;
    if (!hostcalls || !wave->dispatch->is_serial)
        return;
    HostcallBuffer *buffer = (HostcallBuffer *)hostcalls->region.data;
    for (unsigned served = 0; buffer->ready_stack && served < PACKETS; served++) {
        size_t index = buffer->ready_stack % PACKETS;
        PacketHeader *header = &buffer->headers[index];
        buffer->ready_stack = header->next;
        if (header->service != SERVICE_PRINTF && header->service != SERVICE_MEMORY)
            sim_refuse(wave,
                       "asks the host for service %u, but only printf and malloc are simulated",
                       header->service);
        each_lane (lane, header->lanes)
            (header->service == SERVICE_PRINTF ? serve_printf : serve_memory)(
                wave, lane, buffer->payloads[index][lane]);
        header->control &= ~(uint32_t)PACKET_IS_READY;
    }
}
