/* The allocations of a device.
 *
 * Each is mapped by itself, between margins that nothing else uses, so an access that strays is
 * still near the allocation that it was meant for.  A freed one gives its pages back at once, but
 * keeps its addresses until many more have been freed, so a stale pointer is recognised.
 */
#include <stdlib.h>

#include "sim/checks/checks.h"
#include "sim/device/device.h"

enum { PAGE_BYTES = 4096, LEAST_MARGIN = 64 << 10, LARGEST_MARGIN = 16 << 20 };
enum { MOST_FREED_KEPT = 8192 };
#define MOST_FREED_BYTES_KEPT (UINT64_C(64) << 30)
#define LARGEST_ALLOCATION (UINT64_C(64) << 30)

/* The index of the first allocation whose addresses start at or below this one. */
static size_t position_of(const Device *device, uint64_t address)
{
    size_t low = 0;
    for (size_t high = device->allocation_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (device->allocations[middle]->first > address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Allocation *device_find_below(const Device *device, uint64_t address)
{
    size_t position = position_of(device, address);
    return position < device->allocation_count ? device->allocations[position] : NULL;
}

Allocation *device_find(const Device *device, uint64_t address)
{
    Allocation *below = device_find_below(device, address);
    return below && address - below->first < below->span ? below : NULL;
}

bool device_overlaps(const Device *device, uint64_t address, uint64_t size)
{
    const Allocation *below = device_find_below(device, address + size - 1);
    return below && below->first + below->span > address;
}

static Allocation *add_allocation(Device *device, Allocation described, const char *origin)
{
    if (device->allocation_count == device->allocation_room) {
        size_t room = MAX(2 * device->allocation_room, 16);
        Allocation **larger = realloc(device->allocations, room * sizeof *larger);
        if (!larger)
            return NULL;
        device->allocations = larger;
        device->allocation_room = room;
    }
    Allocation *allocation = malloc(sizeof *allocation + strlen(origin) + 1);
    if (!allocation)
        return NULL;
    *allocation = described;
    allocation->region.name = memcpy(allocation->origin, origin, strlen(origin) + 1);
    allocation->region.address = (uintptr_t)allocation->region.data;
    allocation->region.size = allocation->size;
    if (allocation->kind < MEMORY_IMAGE)
        allocation->number = ++device->allocations_made;

    size_t position = position_of(device, allocation->first);
    Allocation **slot = device->allocations + position;
    memmove(slot + 1, slot, (device->allocation_count++ - position) * sizeof *slot);
    return *slot = allocation;
}

Allocation *device_allocate(Device *device, MemoryKind kind, uint64_t size, uint64_t alignment,
                            const char *origin)
{
    uint64_t margin = align_up(MIN(MAX(size, LEAST_MARGIN), LARGEST_MARGIN), PAGE_BYTES);
    uint64_t span = align_up(size + alignment + 2 * margin, PAGE_BYTES);
    uint8_t *pages = size <= LARGEST_ALLOCATION ? sim_map_pages(span) : NULL;
    if (!pages)
        return NULL;
    uint64_t first = (uintptr_t)pages;
    uint8_t *data = pages + (align_up(first + margin, MAX(alignment, 1)) - first);
    Allocation described = {{.data = data}, size, first, span, kind};
    Allocation *allocation = add_allocation(device, described, origin);
    if (allocation)
        unwritten_start_allocation(device, allocation);
    else
        sim_unmap_pages(pages, span);
    return allocation;
}

Allocation *device_attach(Device *device, void *data, uint64_t size, const char *origin)
{
    Allocation described = {{.data = data}, size, (uintptr_t)data, size, MEMORY_ATTACHED};
    return add_allocation(device, described, origin);
}

static uint8_t *pages_of(const Allocation *allocation)
{
    return allocation->region.data - (allocation->region.address - allocation->first);
}

static void forget(Device *device, Allocation *allocation)
{
    size_t position = position_of(device, allocation->first);
    Allocation **slot = device->allocations + position;
    memmove(slot, slot + 1, (--device->allocation_count - position) * sizeof *slot);
    checks_drop_shadow(allocation);
    if (allocation->kind != MEMORY_ATTACHED)
        sim_unmap_pages(pages_of(allocation), allocation->span);
    free(allocation);
}

void device_free(Device *device, Allocation *allocation)
{
    if (allocation->kind == MEMORY_ATTACHED) {
        forget(device, allocation);
        return;
    }
    checks_drop_shadow(allocation);
    sim_clear_pages(pages_of(allocation), allocation->span);
    allocation->is_freed = true;
    allocation->region.size = 0;
    *(device->oldest_freed ? &device->newest_freed->next_freed : &device->oldest_freed) =
        allocation;
    device->newest_freed = allocation;
    device->freed_count++;
    device->freed_bytes += allocation->span;
}

void device_forget_oldest_freed(Device *device)
{
    if (device->paused_launches)
        return;
    while (device->freed_count > MOST_FREED_KEPT || device->freed_bytes > MOST_FREED_BYTES_KEPT) {
        Allocation *oldest = device->oldest_freed;
        device->oldest_freed = oldest->next_freed;
        device->freed_count--;
        device->freed_bytes -= oldest->span;
        forget(device, oldest);
    }
}

void device_free_all(Device *device)
{
    while (device->allocation_count)
        forget(device, device->allocations[device->allocation_count - 1]);
    free(device->allocations);
}
