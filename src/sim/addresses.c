/* Turns addresses into host pointers.  No other file does, so no access escapes its allocation.
 *
 * Compilers widen aligned loads, which cannot fault on a GPU.  So a load may run past the end of
 * an allocation if it starts inside and is aligned to its size; the excess is junk.
 */
#include "sim/checks/checks.h"
#include "sim/device/device.h"
#include "sim/memory.h"

enum { SCRATCH_CHUNK_BYTES = 256 };

const char *sim_access_verb(const Access *access)
{
    return access->kind == ACCESS_LOAD    ? "reads"
           : access->kind == ACCESS_STORE ? "writes"
                                          : "updates";
}

static const char *plural(const Access *access)
{
    return access->bytes == 1 ? "" : "s";
}

static unsigned natural_alignment(const Access *access)
{
    return 1u << bit_width(access->bytes - 1u);
}

static void require_alignment(const Wave *wave, unsigned lane, const Access *access,
                              const Region *region, uint64_t address, unsigned alignment)
{
    if (address % alignment)
        sim_fault(wave, lane, "%s %u bytes at offset %lld of %s, which must be aligned to %u",
                  sim_access_verb(access), access->bytes, (long long)(address - region->address),
                  region->name, alignment);
}

static uint8_t *junk_pointer(Wave *wave, unsigned lane, const Access *access)
{
    uint8_t *staging = wave->worker->staging[lane % MAX_LANES];
    sim_fill_with_junk(wave->dispatch, staging, access->bytes, lane);
    return staging;
}

static uint8_t *region_pointer_slowly(Wave *wave, unsigned lane, const Access *access,
                                      const Region *region, uint64_t address)
{
    uint64_t offset = address - region->address;
    bool starts_inside = offset < region->size;
    if (starts_inside && access->kind == ACCESS_LOAD && address % natural_alignment(access) == 0) {
        if (wave->watch)
            watch_read_past_end(wave, lane, access, region, address);
        return memcpy(junk_pointer(wave, lane, access), region->data + offset,
                      MIN(region->size - offset, access->bytes));
    }
    bool strays = !starts_inside || access->bytes > region->size - offset;
    if (strays && wave->dispatch->device) {
        checks_stray_access(wave, lane, access, region, address);
        return junk_pointer(wave, lane, access);
    }
    if (strays)
        sim_fault(wave, lane, "%s %u byte%s out of bounds, at offset %lld of %s, which has %llu",
                  sim_access_verb(access), access->bytes, plural(access), (long long)offset,
                  region->name, (unsigned long long)region->size);
    if (access->kind == ACCESS_ATOMIC)
        require_alignment(wave, lane, access, region, address, access->bytes);
    sim_fault(wave, lane, "%s %u byte%s at offset %llu of %s, which is read-only",
              sim_access_verb(access), access->bytes, plural(access), (unsigned long long)offset,
              region->name);
}

static inline uint8_t *region_pointer(Wave *wave, unsigned lane, const Access *access,
                                      const Region *region, uint64_t address)
{
    uint64_t offset = address - region->address;
    if (offset < region->size && access->bytes <= region->size - offset &&
        (access->kind == ACCESS_LOAD || offset >= region->read_only_bytes) &&
        (access->kind != ACCESS_ATOMIC || address % access->bytes == 0))
        return region->data + offset;
    return region_pointer_slowly(wave, lane, access, region, address);
}

static inline const Region *region_near(const Wave *wave, uint64_t address)
{
    const Dispatch *dispatch = wave->dispatch;
    const Allocation *allocation = dispatch->device ? device_recall(wave->worker, address) : NULL;
    if (allocation)
        return &allocation->region;
    uint64_t slot = address >> SLOT_BITS;
    return slot >= REGION_IMAGE && slot < dispatch->regions.count ? &dispatch->regions.data[slot]
                                                                  : NULL;
}

uint8_t *sim_global_pointer(Wave *wave, unsigned lane, const Access *access, uint64_t address)
{
    const Region *region = region_near(wave, address);
    wave->worker->has_changed_memory |=
        access->kind == ACCESS_STORE || (access->kind == ACCESS_ATOMIC && lane == WHOLE_WAVE);
    if (region) {
        uint8_t *pointer = region_pointer(wave, lane, access, region, address);
        if (access->kind != ACCESS_LOAD && wave->step->unit != UNIT_SCALAR_MEMORY)
            sim_note_vector_store(wave, address, access->bytes);
        return pointer;
    }
    if (wave->dispatch->device) {
        checks_stray_access(wave, lane, access, NULL, address);
        return junk_pointer(wave, lane, access);
    }
    sim_fault(wave, lane, "%s %u byte%s out of bounds, at address %#llx, which %s",
              sim_access_verb(access), access->bytes, plural(access), (unsigned long long)address,
              address >> SLOT_BITS == REGION_NULL ? "is a null pointer or has lost its upper half"
                                                  : "is near no argument");
}

/* The usual case, in a loop without branches: all lanes are active and inside one allocation. */
static bool point_into_one_region(const Wave *wave, const Access *access,
                                  const uint64_t *restrict addresses, int32_t offset,
                                  uint8_t **restrict pointers)
{
    const Region *region = region_near(wave, addresses[0] + (uint64_t)offset);
    if (!region || region->size < access->bytes || access->kind == ACCESS_ATOMIC ||
        (access->kind == ACCESS_STORE && region->read_only_bytes))
        return false;
    uint64_t start = region->address - (uint64_t)offset, last = region->size - access->bytes;
    uint64_t signs[8] = {0};
    uint8_t *data = region->data;
    each_index (lane, wave->octets)
        signs[within] |= (addresses[lane] - start) | (last - (addresses[lane] - start));
    for (size_t i = 1; i < COUNT_OF(signs); i++)
        signs[0] |= signs[i];
    if (signs[0] >> 63)
        return false;
    each_index (lane, wave->octets)
        pointers[lane] = data + (addresses[lane] - start);
    return true;
}

const uint8_t *sim_readable_window(const Wave *wave, uint64_t address, unsigned bytes,
                                   uint64_t *first, uint32_t *last)
{
    const Region *region = region_near(wave, address);
    if (!region || region->size < bytes || region->size > INT32_MAX)
        return NULL;
    *first = region->address;
    *last = (uint32_t)(region->size - bytes);
    return region->data;
}

void sim_global_pointers(Wave *wave, const Access *access, const uint64_t *addresses,
                         int32_t offset)
{
    uint8_t **pointers = wave->worker->pointers;
    uint64_t exec = wave_exec(wave);
    if (exec == low_mask(wave->size) &&
        point_into_one_region(wave, access, addresses, offset, pointers)) {
        wave->worker->has_changed_memory |= access->kind == ACCESS_STORE;
        each_lane (lane, access->kind == ACCESS_STORE && !wave->dispatch->device ? exec : 0)
            sim_note_vector_store(wave, addresses[lane] + (uint64_t)offset, access->bytes);
        return;
    }
    each_lane (lane, exec)
        pointers[lane] = sim_global_pointer(wave, lane, access, addresses[lane] + (uint64_t)offset);
}

static void note_lds_access(Wave *wave, unsigned lane, const Access *access, uint32_t offset)
{
    uint32_t data[4];
    LdsUse use = access->kind == ACCESS_LOAD    ? LDS_READ
                 : access->kind == ACCESS_STORE ? LDS_WRITE
                                                : LDS_ATOMIC;
    if (use == LDS_WRITE)
        sim_gather_store(wave, access, lane, data);
    sim_note_lds_access(wave, lane, use, offset, access->bytes, data);
}

uint8_t *sim_lds_pointer(Wave *wave, unsigned lane, const Access *access, uint32_t offset)
{
    const Region *lds = &wave->worker->lds;
    uint8_t *pointer = region_pointer(wave, lane, access, lds, (uint64_t)(int32_t)offset);
    if (target_has(&wave->dispatch->target, FEATURE_LDS_NEEDS_M0)) {
        /* llc 22 gives flat accesses of any width only the alignment of a dword. */
        unsigned alignment = natural_alignment(access);
        require_alignment(wave, lane, access, lds, offset,
                          access->flags & ACCESS_FLAT ? MIN(alignment, 4) : alignment);
        if (offset >= wave->sgprs[REG_M0])
            sim_fault(wave, lane, "%s LDS at offset %u, but m0 limits it to %u bytes; set m0 to -1",
                      sim_access_verb(access), offset, wave->sgprs[REG_M0]);
    }
    if (wave->worker->lds_history && !(access->flags & ACCESS_TO_LDS))
        note_lds_access(wave, lane, access, offset);
    return pointer;
}

/* The usual case on a device, whose checks come later: every lane, active or not, is inside LDS. */
static bool point_into_lds(const Wave *wave, const Access *access,
                           const uint32_t *restrict addresses, uint32_t offset,
                           uint8_t **restrict pointers)
{
    const Region *lds = &wave->worker->lds;
    if (wave->worker->lds_history || lds->size < access->bytes || access->kind == ACCESS_ATOMIC ||
        target_has(&wave->dispatch->target, FEATURE_LDS_NEEDS_M0))
        return false;
    uint32_t last = (uint32_t)lds->size - access->bytes, signs[8] = {0};
    uint8_t *data = lds->data;
    each_index (lane, wave->octets)
        signs[within] |= (addresses[lane] + offset) | (last - (addresses[lane] + offset));
    for (size_t i = 1; i < COUNT_OF(signs); i++)
        signs[0] |= signs[i];
    if (signs[0] >> 31)
        return false;
    each_index (lane, wave->octets)
        pointers[lane] = data + (addresses[lane] + offset);
    return true;
}

void sim_lds_pointers(Wave *wave, const Access *access, const uint32_t *addresses, uint32_t offset)
{
    uint8_t **pointers = wave->worker->pointers;
    if (point_into_lds(wave, access, addresses, offset, pointers))
        return;
    bool checks_base = wave->dispatch->target.generation == GFX6;
    each_lane (lane, wave_exec(wave)) {
        pointers[lane] = sim_lds_pointer(wave, lane, access, addresses[lane] + offset);
        if (checks_base && (int32_t)addresses[lane] < 0)
            sim_fault(wave, lane,
                      "%s LDS at %d plus an offset, but on GFX6 a negative address is out of range "
                      "whatever its offset",
                      sim_access_verb(access), (int32_t)addresses[lane]);
    }
}

/* A dynamic stack is large and mostly unused, so it gets its junk only as it is reached. */
static void extend_scratch(Wave *wave, uint64_t end)
{
    uint32_t size = wave->dispatch->scratch_bytes;
    uint32_t used = (uint32_t)MIN(align_up(end, SCRATCH_CHUNK_BYTES), size);
    for (size_t lane = 0; lane < wave->size; lane++)
        sim_fill_with_junk(wave->dispatch, wave->scratch + lane * size + wave->scratch_used,
                           used - wave->scratch_used, lane + used);
    wave->scratch_used = used;
}

/* Scratch interleaves the dwords of a wave's lanes, so the base moves by a row of them at a time.
 */
uint8_t *sim_scratch_pointer(Wave *wave, unsigned lane, const Access *access, uint64_t base,
                             int64_t offset)
{
    uint32_t size = wave->dispatch->scratch_bytes;
    if (!size)
        sim_fault(wave, lane, "uses scratch, but the %s asks for none",
                  wave->dispatch->launch->is_shader ? "shader's metadata" : "kernel's descriptor");
    uint64_t distance = base - SCRATCH_ADDRESS - sim_scratch_offset(wave);
    if (distance % (4 * wave->size) || !fits_signed((int64_t)distance, 32))
        sim_fault(wave, lane,
                  "uses scratch from address %#llx, but this wave's starts at %#llx and has rows "
                  "of %u bytes: the scratch base or stack pointer is wrong",
                  (unsigned long long)base, (unsigned long long)(base - distance), 4 * wave->size);

    Region region = {.size = size,
                     .data = wave->scratch + (size_t)lane * size,
                     .name = "the work-item's scratch"};
    uint64_t at = (uint64_t)(offset + (int64_t)distance / (int64_t)wave->size);
    if (at < size && at + access->bytes > wave->scratch_used)
        extend_scratch(wave, at + access->bytes);
    if (wave->tainted.vectors)
        taint_follow_scratch(wave, lane, access, (uint32_t)at);
    if (wave->dispatch->target.generation <= GFX8)
        require_alignment(wave, lane, access, &region, at, MIN(access->bytes, 4));
    return region_pointer(wave, lane, access, &region, at);
}
