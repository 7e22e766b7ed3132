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
    ACCESS_BLOCK = 1 << 13, /* those of 32 dwords whose bit is set in M0 */
    ACCESS_FLAT = 1 << 14,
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

/* "reads", "writes" or "updates" */
const char *sim_access_verb(const Access *access);
uint8_t *sim_global_pointer(Wave *wave, unsigned lane, const Access *access, uint64_t address);
/* The same for all active lanes, into the worker's `pointers`. */
void sim_global_pointers(Wave *wave, const Access *access, const uint64_t *addresses,
                         int32_t offset);
/* The allocation near an address, if it has less than 2 GiB; else NULL.  So many bytes may be read
 * at the address `first`, and at up to `last` bytes from there. */
const uint8_t *sim_readable_window(const Wave *wave, uint64_t address, unsigned bytes,
                                   uint64_t *first, uint32_t *last);
uint8_t *sim_lds_pointer(Wave *wave, unsigned lane, const Access *access, uint32_t offset);
/* The same for all active lanes, into the worker's `pointers`. */
void sim_lds_pointers(Wave *wave, const Access *access, const uint32_t *addresses, uint32_t offset);
/* `base` is swizzled, like the wave's flat scratch address; `offset` is within the work-item. */
uint8_t *sim_scratch_pointer(Wave *wave, unsigned lane, const Access *access, uint64_t base,
                             int64_t offset);

/* ---- buffers.c ---- */

enum { BUFFER_DESCRIPTOR_DWORDS = 4 };

typedef enum {
    BOUNDS_INDEX_AND_OFFSET,
    BOUNDS_INDEX,
    BOUNDS_NOT_EMPTY,
    BOUNDS_RAW,
    BOUNDS_BYTES, /* these two with FEATURE_WIDE_BUFFER_RANGES, where the index counts too */
    BOUNDS_BYTES_AND_OFFSET,
} BoundsCheck;

typedef struct {
    uint64_t base, records;
    uint32_t stride;
    uint32_t element_bytes, index_stride; /* of swizzling */
    bool is_swizzled, adds_lane;
    bool is_unbound; /* its format is invalid, so vector instructions find nothing in range */
    BoundsCheck check;
    uint32_t last_dword; /* with the format and the dst_sel fields */
} BufferDescriptor;

BufferDescriptor sim_read_descriptor(const Wave *wave, const Step *step);
/* The descriptor that the runtime gives a kernel for its scratch. */
void sim_scratch_descriptor(const Target *target, uint32_t *dwords);
Handler sim_execute_buffer;

/* ---- flat.c ---- */

/* Each lane's address before the offset: 64 bits, or 32 added to a scalar base. */
void sim_read_vector_addresses(const Wave *wave, const Step *step, uint64_t *restrict addresses);
/* Moves the data of a vector memory instruction, to registers or to LDS. */
void sim_finish_vector_access(Wave *wave, const Access *access, uint8_t *const *pointers,
                              unsigned dword);
/* The stream that counts the instruction, as a set. */
unsigned sim_vector_stream(const Wave *wave, const Access *access);

#endif
