/* Memory instructions, in two steps: turn each lane's address into a host pointer, checking it
 * against the allocation that it belongs to, and then move the data.
 */
#ifndef WAVEC_SIM_MEMORY_H
#define WAVEC_SIM_MEMORY_H

#include "sim/floats.h"
#include "sim/parts.h"

typedef enum { ACCESS_NONE, ACCESS_LOAD, ACCESS_STORE, ACCESS_ATOMIC } AccessKind;

typedef enum {
    ATOMIC_NONE,
    ATOMIC_SWAP,
    ATOMIC_COMPARE_SWAP,
    ATOMIC_ADD,
    ATOMIC_SUBTRACT,
    ATOMIC_SUBTRACT_REVERSED,
    ATOMIC_SUBTRACT_CLAMPED,
    ATOMIC_SUBTRACT_IF_ENOUGH,
    ATOMIC_WRAP,
    ATOMIC_INCREMENT,
    ATOMIC_DECREMENT,
    ATOMIC_MIN,
    ATOMIC_MAX,
    ATOMIC_AND,
    ATOMIC_OR,
    ATOMIC_XOR,
    ATOMIC_MASK_OR,
} Atomic;

enum {
    ACCESS_SIGNED = 1 << 0,
    ACCESS_FLOAT = 1 << 1,
    ACCESS_BFLOAT = 1 << 2,
    ACCESS_PACKED = 1 << 3,
    ACCESS_HALF_REGISTER = 1 << 4,
    ACCESS_HIGH_HALF = 1 << 5,
    ACCESS_TWO_ADDRESSES = 1 << 6,
    ACCESS_STRIDE_64 = 1 << 7,
    ACCESS_ADDS_LANE = 1 << 8,
    ACCESS_TO_LDS = 1 << 9,
    ACCESS_COMPARAND_FIRST = 1 << 10,
    ACCESS_COHERENT = 1 << 11, /* other work-groups are meant to see it, or to be seen by it */
    ACCESS_CLEARS_OTHER_HALF = 1 << 12,
};

/* What an instruction does at each address. */
typedef struct {
    uint8_t kind;   /* AccessKind */
    uint8_t atomic; /* Atomic */
    uint8_t bytes;
    uint16_t flags; /* ACCESS_* */
    bool has_result;
    uint16_t result, data, second_data; /* REG_* */
} Access;

/* ---- access.c ---- */

/* Reads an instruction's name without its prefix: "load_d16_hi_u8", "atomic_add_f32". */
bool sim_plan_access(const Target *target, const Inst *inst, Str name, Access *access);
/* The part of an access that concerns one dword. */
Access sim_access_dword(const Access *access, unsigned index);
/* What a lane of a store writes. */
void sim_gather_store(const Wave *wave, const Access *access, unsigned lane, uint32_t data[4]);
/* Moves data between vector registers and each lane's pointer, lowest lane first. */
void sim_transfer(Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes);
/* A load of up to four bytes, extended to a dword. */
uint32_t sim_load_dword(const Access *access, const uint8_t *pointer);

/* ---- atomics.c ---- */

/* Returns what memory held. */
uint64_t sim_apply_atomic(const Access *access, uint8_t *pointer, uint64_t data, uint64_t second);

/* ---- addresses.c ---- */

uint8_t *sim_global_pointer_slowly(Wave *wave, unsigned lane, const Access *access,
                                   uint64_t address);
uint8_t *sim_lds_pointer(Wave *wave, unsigned lane, const Access *access, uint32_t offset);
/* `base` is swizzled, like the wave's flat scratch address; `offset` is within the work-item. */
uint8_t *sim_scratch_pointer(Wave *wave, unsigned lane, const Access *access, uint64_t base,
                             int64_t offset);

static inline bool region_allows(const Region *region, const Access *access, uint64_t address)
{
    uint64_t offset = address - region->address;
    return offset < region->size && access->bytes <= region->size - offset &&
           (access->kind == ACCESS_LOAD || offset >= region->read_only_bytes) &&
           (access->kind != ACCESS_ATOMIC || address % access->bytes == 0);
}

static inline uint8_t *sim_global_pointer(Wave *wave, unsigned lane, const Access *access,
                                          uint64_t address)
{
    uint64_t slot = address >> SLOT_BITS;
    if (slot < wave->dispatch->regions.count) {
        const Region *region = &wave->dispatch->regions.data[slot];
        if (region_allows(region, access, address))
            return region->data + (address - region->address);
    }
    return sim_global_pointer_slowly(wave, lane, access, address);
}

/* ---- buffers.c ---- */

enum { BUFFER_DESCRIPTOR_DWORDS = 4 };

typedef enum {
    BOUNDS_INDEX_AND_OFFSET,
    BOUNDS_INDEX,
    BOUNDS_NOT_EMPTY,
    BOUNDS_RAW,
} BoundsCheck;

typedef struct {
    uint64_t base;
    uint32_t stride, records;
    uint32_t element_bytes, index_stride; /* of swizzling */
    bool is_swizzled, adds_lane;
    BoundsCheck check;
} BufferDescriptor;

BufferDescriptor sim_read_descriptor(const Wave *wave, const Step *step);
/* The descriptor that the runtime gives a kernel for its scratch. */
void sim_scratch_descriptor(const Target *target, uint32_t *dwords);
Handler sim_execute_buffer;

/* ---- flat.c ---- */

/* Moves the data of a vector memory instruction, to registers or to LDS. */
void sim_finish_vector_access(Wave *wave, const Access *access, uint8_t *const *pointers,
                              unsigned dword);
/* The stream that counts the instruction, as a set. */
unsigned sim_vector_stream(const Wave *wave, const Access *access);

#endif
