/* Issue slots, and the register pressure over them.
 *
 * Each slot holds only the change in pressure, so adding an instruction takes constant time.  The
 * pressure itself is summed from the end, and only when the known headroom has been used up.
 */
#include "schedule/scheduler.h"

void timeline_start(Timeline *timeline, Pressure at_entry, Pressure limit)
{
    timeline->slots.count = timeline->taken.count = 0;
    timeline->at_end = at_entry;
    timeline->limit = limit;
    for (unsigned file = 0; file < FILE_COUNT; file++)
        timeline->headroom[file] = (Headroom){0, limit.of[file] - at_entry.of[file]};
    timeline_extend(timeline, 0);
}

/* Slots are cleared a word of `taken` at a time, and one such word always lies beyond the last. */
void timeline_extend(Timeline *timeline, uint32_t slot)
{
    while (timeline->taken.count <= slot / 64 + 1) {
        timeline->slots.count = 64 * timeline->taken.count;
        vec_reserve(timeline->arena, &timeline->slots, 64);
        memset(timeline->slots.data + timeline->slots.count, 0, 64 * sizeof(IssueSlot));
        vec_push(timeline->arena, &timeline->taken, 0);
    }
    timeline->slots.count = slot + 1;
}

uint32_t timeline_find_room(Timeline *timeline, unsigned file, uint32_t wanted, int32_t registers)
{
    Headroom *headroom = &timeline->headroom[file];
    uint32_t slot = timeline->slots.count - 1;
    if (wanted > slot || (wanted >= headroom->from && registers <= headroom->registers))
        return wanted;

    int32_t free = timeline->limit.of[file] - timeline->at_end.of[file], least = free;
    for (; slot > wanted && free >= registers; slot--) {
        free += timeline->slots.data[slot].growth[file];
        if (free < registers)
            break;
        least = MIN(least, free);
    }
    *headroom = (Headroom){slot, least};
    return slot;
}

uint32_t timeline_take_slot(Timeline *timeline, uint32_t wanted)
{
    if (wanted >= timeline->slots.count)
        timeline_extend(timeline, wanted);
    uint32_t word = wanted / 64;
    uint64_t free = ~timeline->taken.data[word] & ~low_mask(wanted % 64);
    while (!free)
        free = ~timeline->taken.data[++word];
    timeline->taken.data[word] |= free & -free;

    uint32_t slot = 64 * word + trailing_zeros(free);
    if (slot >= timeline->slots.count)
        timeline_extend(timeline, slot);
    return slot;
}
