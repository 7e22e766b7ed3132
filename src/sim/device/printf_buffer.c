/* Prints what a kernel built with -mprintf-kind=buffered has left in its buffer.
 *
 * Each record is a control word, then the format or its hash, then the arguments as a hostcall has
 * them.  The module's metadata gives the format for each hash, as "0:0:HASH,FORMAT".
 * Source: LLVM's AMDGPUEmitPrintf.cpp, and rocprintf.cpp of ROCm's runtime.
 */
#include "sim/device/device.h"

enum { RECORD_BYTES = 16 << 20 };
enum { GOES_TO_STANDARD_ERROR = 1, HAS_HASH = 2, RECORD_SIZE_AT = 2 };

typedef struct {
    uint32_t used, room;
    char records[RECORD_BYTES];
} PrintfBuffer;

uint64_t device_printf_buffer(Job *job, Device *device)
{
    if (!device->queue->printf_buffer)
        device->queue->printf_buffer =
            device_allocate_for_library(job, device, sizeof(PrintfBuffer), "the buffer for printf");
    ((PrintfBuffer *)device->queue->printf_buffer->region.data)->room = RECORD_BYTES;
    return device->queue->printf_buffer->region.address;
}

static Str find_format(Job *job, const Tree *formats, uint64_t hash)
{
    Str prefix = str_format(&job->arena, "0:0:%llx,", (unsigned long long)hash);
    for (uint32_t i = 0; formats && formats->kind == TREE_ARRAY && i < formats->items.count; i++) {
        const Tree *item = formats->items.data[i];
        if (item->kind == TREE_STRING && str_starts_with(item->string, prefix))
            return str_skip(item->string, prefix.size);
    }
    fail(job, NOWHERE, "the kernel calls printf with a format that its metadata does not have");
}

static void print_record(Job *job, Device *device, const Tree *formats, uint32_t control,
                         Str record)
{
    Str format = control & HAS_HASH ? find_format(job, formats, printf_take_word(&record))
                                    : printf_take_string(&record);
    device_print(device, &job->arena, control & GOES_TO_STANDARD_ERROR, format, record);
}

void device_print_buffer(Job *job, Device *device, const Module *module)
{
    if (!device->queue->printf_buffer)
        return;
    PrintfBuffer *buffer = (PrintfBuffer *)device->queue->printf_buffer->region.data;
    const Tree *formats = tree_get(module->loaded.object->metadata, "amdhsa.printf");
    Str rest = {buffer->records, MIN(buffer->used, RECORD_BYTES)};
    buffer->used = 0;
    for (uint32_t control; rest.size >= sizeof control;) {
        memcpy(&control, rest.data, sizeof control);
        size_t size = control >> RECORD_SIZE_AT;
        if (size < sizeof control || size > rest.size)
            fail(job, NOWHERE, "the kernel's buffer for printf is not laid out as HIP's is");
        print_record(job, device, formats, control,
                     str_skip((Str){rest.data, size}, sizeof control));
        rest = str_skip(rest, size);
    }
}
