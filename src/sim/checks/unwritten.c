/* Remembers which bytes of global memory and LDS have been written, and taints what is loaded from
 * the others.
 *
 * The host can write device memory through a pointer, unseen.  So bytes count as unwritten only
 * while they also hold what they were allocated with.
 */
#include "sim/checks/watch.h"

void unwritten_start_allocation(const Device *device, Allocation *allocation)
{
    if (!check_is_on(&device->checks, CHECK_UNWRITTEN) || allocation->kind >= MEMORY_IMAGE)
        return;
    allocation->shadow.unwritten_bytes = allocation->size;
    uint32_t *dwords = (uint32_t *)allocation->region.data;
    for (uint64_t i = 0; allocation->kind == MEMORY_SHARED && 4 * i < allocation->size; i++)
        dwords[i] = FRESH_SHARED_DWORD;
}

static bool make_bits(Allocation *allocation)
{
    Shadow *shadow = &allocation->shadow;
    if (!shadow->written)
        shadow->written = sim_map_pages(divide_up(allocation->size, 8));
    return shadow->written;
}

static bool is_marked(const Shadow *shadow, uint64_t offset)
{
    return !shadow->unwritten_bytes ||
           (shadow->written && shadow->written[offset / 8] >> offset % 8 & 1);
}

static void mark(Shadow *shadow, uint64_t offset, uint64_t size)
{
    for (uint64_t end = offset + size; offset < end; offset = (offset | 7) + 1) {
        uint8_t bits = (uint8_t)(low_mask((unsigned)MIN(end - offset, 8)) << offset % 8);
        shadow->unwritten_bytes -= count_ones(bits & ~shadow->written[offset / 8] & 0xff);
        shadow->written[offset / 8] |= bits;
    }
}

bool unwritten_clear(Allocation *allocation, uint64_t offset, uint64_t size)
{
    if (size == allocation->size)
        allocation->shadow.unwritten_bytes = 0;
    if (!allocation->shadow.unwritten_bytes)
        return true;
    if (!make_bits(allocation))
        return false;
    mark(&allocation->shadow, offset, size);
    return true;
}

/* Bytes that were written stay so, whatever is copied over them. */
bool unwritten_copy(Allocation *to, uint64_t to_offset, const Allocation *from,
                    uint64_t from_offset, uint64_t size)
{
    if (from->kind == MEMORY_SHARED || !from->shadow.unwritten_bytes)
        return unwritten_clear(to, to_offset, size);
    for (uint64_t start = 0, end; start < size && from->shadow.written; start = end + 1) {
        for (end = start; end < size && is_marked(&from->shadow, from_offset + end);)
            end++;
        if (end > start && !unwritten_clear(to, to_offset + start, end - start))
            return false;
    }
    return true;
}

static bool looks_fresh(const Allocation *allocation, uint64_t offset)
{
    uint32_t dword;
    if (allocation->kind != MEMORY_SHARED)
        return !allocation->region.data[offset];
    memcpy(&dword, allocation->region.data + offset / 4 * 4, sizeof dword);
    return dword == FRESH_SHARED_DWORD;
}

/* Only if all the bytes are, since structures have padding. */
bool is_unwritten(const Touch *touch, uint64_t offset, unsigned bytes)
{
    for (uint64_t at = offset; at < offset + bytes; at++)
        if (is_marked(touch->shadow, at) ||
            (touch->allocation && !looks_fresh(touch->allocation, at)))
            return false;
    return true;
}

static Taint taint_at(const Touch *touch, unsigned lane, uint64_t offset)
{
    return (Taint){touch->wave->step, touch->region->address + offset, lane, !touch->allocation};
}

static void check_load(const Touch *touch, unsigned lane, uint64_t offset)
{
    const Access *access = touch->access;
    unsigned part_bytes = MIN(access->bytes, 4);
    for (unsigned done = 0; done < access->bytes; done += 4) {
        if (!is_unwritten(touch, offset + done, part_bytes))
            continue;
        Taint taint = taint_at(touch, lane, offset + done);
        taint.is_padding = !is_unwritten(touch, offset, access->bytes);
        taint_register(touch->wave, access->result + done / 4, lane, taint);
    }
}

/* Narrow values from LDS are often packed beside good ones and then dropped, which a taint of whole
 * registers cannot follow.  Look-back scans make coherent loads of slots that nobody fills. */
static void check_loads(const Touch *touch, uint64_t lanes)
{
    const Access *access = touch->access;
    if (!touch->shadow->unwritten_bytes || !access->has_result || access->flags & ACCESS_TO_LDS ||
        (touch->allocation ? access->flags & ACCESS_COHERENT : access->bytes < 4))
        return;
    each_lane (lane, lanes) {
        uint64_t offset = (uint64_t)(touch->pointers[lane] - touch->region->data);
        if (access->bytes > 4 || !is_marked(touch->shadow, offset))
            check_load(touch, lane, offset);
    }
}

/* An atomic leaves LDS unwritten, since of a tile only the part that was cleared may be read. */
void unwritten_check(const Touch *touch)
{
    const Access *access = touch->access;
    Shadow *shadow = touch->shadow;
    if (access->kind == ACCESS_LOAD) {
        check_loads(touch, touch->lanes);
        return;
    }
    uint64_t tainted = touch->is_indirect ? 0 : taint_check_store(touch);
    if (shadow->unwritten_bytes && touch->allocation && !make_bits(touch->allocation))
        job_out_of_memory(&touch->wave->worker->job);
    each_lane (lane, shadow->unwritten_bytes ? touch->lanes & ~tainted : 0) {
        uint64_t offset = (uint64_t)(touch->pointers[lane] - touch->region->data);
        bool reads_unwritten = access->kind == ACCESS_ATOMIC && access->atomic != ATOMIC_SWAP &&
                               is_unwritten(touch, offset, access->bytes);
        if (reads_unwritten && touch->allocation)
            report_unwritten(touch->wave, lane, taint_at(touch, lane, offset), NULL);
        if (reads_unwritten && !touch->allocation) {
            touch->wave->worker->watch->unwritten_update =
                witness_now(touch->wave, lane, "had updated LDS that was never written");
            check_loads(touch, UINT64_C(1) << lane);
        } else {
            mark(shadow, offset, access->bytes);
        }
    }
}
