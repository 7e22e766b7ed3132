/* The state of a simulated launch, from the shared dispatch down to one wave.
 *
 * A Dispatch is read-only once set up.  Each thread has a Worker, which runs one work-group at a
 * time and decodes each instruction that it meets into a Step, once.
 *
 * A launch stands alone, with only its arguments for memory, or runs on a device (device/device.h),
 * which may also watch it (checks/checks.h).
 */
#ifndef WAVEC_SIM_MACHINE_H
#define WAVEC_SIM_MACHINE_H

#include "isa/isa.h"
#include "object/descriptor.h"
#include "sim/host.h"
#include "sim/sim.h"

enum { MAX_SCRATCH_BYTES = 1 << 20 };
/* Four more vector registers follow the last, for handlers to keep values in. */
enum { REG_SPARE = REG_COUNT, VECTOR_REGISTERS = REG_SPARE + 4 - REG_VGPR0 };

typedef struct Step Step;
typedef struct Wave Wave;
typedef struct Worker Worker;
typedef struct StoreHistory StoreHistory;
typedef struct Device Device;
typedef struct Allocation Allocation;
typedef struct Watch Watch;
typedef struct GroupWatch GroupWatch;
typedef struct WaveWatch WaveWatch;

/* ---- Addresses ---- */

/* Each region of a launch has a 64 GiB slot of the address space to itself.  The memory of a
 * device has its host address instead. */
enum { SLOT_BITS = 36 };
enum { REGION_NULL, REGION_SCRATCH, REGION_IMAGE };
#define SHARED_APERTURE UINT64_C(0x1000000000000)
#define PRIVATE_APERTURE UINT64_C(0x2000000000000)
/* With FEATURE_GLOBAL_SCRATCH, the work-group, wave and lane follow in the address. */
#define GLOBAL_SCRATCH_APERTURE UINT64_C(0x2000000000000000)
#define IMAGE_ADDRESS ((uint64_t)REGION_IMAGE << SLOT_BITS)
#define SCRATCH_ADDRESS ((uint64_t)REGION_SCRATCH << SLOT_BITS)

typedef struct {
    uint64_t address;
    uint64_t size;
    uint64_t read_only_bytes; /* at its start */
    uint8_t *data;
    const char *name;
} Region;

/* The instructions that have been decoded. */
typedef struct {
    Step **steps; /* by dword of code */
    Arena *arena;
} StepCache;

enum { MAX_NAMED_BARRIERS = 16, MAX_CLUSTER_GROUPS = 16 };

typedef struct {
    unsigned members, signals;
} BarrierCounts;

typedef struct {
    uint64_t cluster; /* its number, as long as it has members */
    uint64_t completions;
    BarrierCounts counts; /* of work-groups */
} ClusterBarrier;

/* What a shader has in place of a descriptor. */
typedef struct {
    const Symbol *symbol;
    uint64_t end_address; /* where an epilog would follow; 0 for a kernel */
    uint32_t mode;
    Str sgprs; /* the bytes of the first ones */
} ShaderStart;

typedef struct {
    const Launch *launch;
    Device *device; /* NULL if the launch stands alone */
    Watch *watch;   /* NULL unless the device checks each access */
    StepCache kept; /* from earlier launches on the device, for the first worker */
    bool is_serial; /* one thread runs at a time, so all may use `kept` and the device's arenas */
    VEC(Argument) arguments; /* with descriptors and tables made */
    ShaderStart shader;
    const Object *object;
    Target target; /* with the kernel's wave size */
    Descriptor descriptor;
    const Tree *metadata;          /* the kernel's, or NULL */
    VEC(Region) regions;           /* by slot */
    StoreHistory *store_histories; /* likewise; NULL on a device */
    uint64_t code_address;         /* the span of the executable sections */
    uint64_t code_bytes;
    uint64_t descriptor_address, entry_address;
    uint64_t allocator_address; /* of the device library, on a device; else 0 */
    uint64_t kernarg_address, packet_address, queue_address;
    uint32_t lds_bytes;
    uint32_t scratch_bytes; /* of one work-item */
    uint32_t group_counts[3];
    uint64_t group_count;
    uint32_t cluster_size[3];         /* in work-groups, which are numbered a cluster at a time */
    unsigned cluster_groups;          /* 0 or 1 without clusters */
    ClusterBarrier *cluster_barriers; /* one more than there can be resident work-groups */
    unsigned group_waves;             /* in a whole work-group */
    unsigned sgpr_count, vgpr_count, agpr_count;
    unsigned agpr_overlap; /* in a unified file, a0 is another name for v[1024 - agpr_overlap] */
    const uint32_t *junk;  /* JUNK_DWORDS of them */
    bool has_wide_host;    /* HOST_IS_WIDE */
} Dispatch;

enum { JUNK_DWORDS = 4096 };

/* ---- Decoded instructions ---- */

/* A quick test for registers in common.  Those of one kind whose numbers differ by 64 share a bit.
 */
typedef struct {
    uint64_t scalars, vectors;
} RegisterFilter;

static inline void register_filter_add(RegisterFilter *filter, unsigned reg)
{
    *(reg < REG_VGPR0 ? &filter->scalars : &filter->vectors) |= UINT64_C(1) << reg % 64;
}

typedef enum {
    SCALAR_CONSTANT, /* also null, and an absent operand */
    SCALAR_DWORD,
    SCALAR_PAIR,
    SCALAR_IS_ZERO, /* vccz or execz */
} ScalarKind;

/* An operand that is the same in all lanes. */
typedef struct {
    uint64_t constant;
    uint16_t reg;
    uint8_t kind; /* ScalarKind */
} Scalar;

typedef void Handler(Wave *wave, const Step *step);

/* What the cycle model needs of an instruction. */
typedef struct {
    uint8_t pipe;
    uint16_t issue;   /* cycles until the wave's next instruction */
    uint16_t busy;    /* cycles for which the pipe serves no other */
    uint16_t latency; /* cycles until the result */
} Cost;

/* What every execution reads comes first, in one cache line. */
struct Step {
    Handler *execute;
    const void *plan; /* the handler's own */
    Step *successor;  /* the step that last came after it, or NULL */
    uint64_t address;
    RegisterFilter touched;    /* of `registers` */
    const uint16_t *registers; /* REG_* */
    uint16_t read_count;       /* in `registers` */
    uint16_t register_count;   /* those read, then those written */
    uint8_t bytes;
    uint8_t unit;        /* ExecutionUnit */
    uint8_t load_stream; /* Stream of the data that it brings, or NO_STREAM */
    uint32_t site;       /* its number for the race check, once it has one */
    uint8_t vgpr_msb;    /* the operand of s_set_vgpr_msb that `inst` has been extended by */
    Step *other_msb;     /* the same instruction under another, or NULL */
    Scalar scalars[SLOT_COUNT];
    Cost cost;
    uint64_t executions, stall_cycles;
    Inst inst[2]; /* two for VOPD */
};

/* ---- Waves ---- */

/* Operations that share a counter and, where the name says so, finish in order. */
typedef enum {
    STREAM_VECTOR_IN_ORDER,
    STREAM_STORE_IN_ORDER,
    STREAM_LDS_IN_ORDER,
    STREAM_SCALAR,
    STREAM_SAMPLE_IN_ORDER, /* from GFX12 on */
    STREAM_PARAMETER_IN_ORDER,
    STREAM_ASYNC_LOAD_IN_ORDER,
    STREAM_ASYNC_STORE_IN_ORDER,
    STREAM_TENSOR_IN_ORDER,
    STREAM_COUNT,
    NO_STREAM = STREAM_COUNT
} Stream;

/* Why the value of a scalar load cannot be trusted. */
typedef struct {
    const char *cause; /* NULL if it can */
    const Step *store; /* named before the cause, unless NULL */
} Spoiling;

/* The load that last named a register as its result. */
typedef struct {
    const Step *step;
    unsigned streams;               /* the set of those that bring its data */
    uint64_t tickets[STREAM_COUNT]; /* its number in each of them */
    Spoiling spoiling;
} PendingLoad;

typedef struct {
    uint64_t issued[STREAM_COUNT];
    uint64_t retired[STREAM_COUNT];          /* as far as waits guarantee it */
    uint64_t may_be_pending[REG_COUNT / 64]; /* a bit a register */
    RegisterFilter filter;                   /* of the same */
    PendingLoad loads[REG_COUNT];
} Waits;

/* Bits of the MODE register. */
enum {
    MODE_ROUND_32_SHIFT = 0,
    MODE_ROUND_16_64_SHIFT = 2,
    MODE_DENORM_32_SHIFT = 4,
    MODE_DENORM_16_64_SHIFT = 6,
    MODE_ROUNDING = 15,
    MODE_DX10_CLAMP = 1 << 8,
    MODE_IEEE = 1 << 9,
    MODE_FP16_OVERFLOW = 1 << 23,
    MODE_GPR_INDEXING = 1 << 27,
};

typedef enum {
    WAVE_RUNNING,
    WAVE_POLLING, /* it waits for another wave, so its slice ends early */
    WAVE_AT_BARRIER,
    WAVE_ENDED
} WaveState;

/* Brent's way to find a cycle: compare each value with one kept at ever longer intervals. */
typedef struct {
    uint64_t kept;
    uint32_t age, lifetime;
} CycleFinder;

enum { MAX_CALLS = 16 };

typedef struct WaveClock WaveClock;

struct Wave {
    Worker *worker;
    const Dispatch *dispatch;
    Step *step;  /* the one being executed, or the last */
    uint64_t pc; /* of the next one */
    WaveState state;
    unsigned index; /* in its work-group */
    unsigned size;
    size_t octets; /* size / 8, for each_index */
    uint32_t mode;
    uint64_t time; /* what the clocks last read */
    uint64_t barriers_signalled, barriers_passed;
    uint64_t cluster_barriers_passed;
    unsigned named_barrier; /* the one that it has joined, or 0 */
    bool is_named_barrier_complete;
    uint64_t released[STREAM_COUNT]; /* what had retired when it last signalled a barrier */
    uint8_t *scratch;                /* each work-item's bytes in turn, not swizzled */
    uint32_t scratch_used;           /* bytes of each work-item that hold junk or data */
    WaveClock *clock;                /* NULL unless cycles are modelled */
    Row *vgprs;                      /* AGPRs follow */
    uint32_t sgprs[REG_VGPR0];
    WaveWatch *watch;
    RegisterFilter tainted; /* may hold what was never written */
    CycleFinder polls;      /* of its coherent reads */
    unsigned repeated_polls;
    uint64_t grid_barrier;  /* the number of the one that it waits at, or 0 */
    uint64_t malloc_return; /* while it is in the device library's allocator */
    Row malloc_sizes;
    unsigned call_depth;
    const Step *calls[MAX_CALLS];    /* for reports; the outermost, if there are more */
    uint32_t call_frames[MAX_CALLS]; /* the frame pointer at each */
    Waits waits;
};

typedef struct Grid Grid;
typedef struct Thread Thread;
typedef struct LdsHistory LdsHistory;
typedef struct AluScratch AluScratch;
typedef struct Timing Timing;

/* A scalar load from memory that can be written. */
typedef struct {
    Wave *wave;
    uint64_t address, end;
    uint64_t ticket;
    uint64_t barriers_passed; /* by its wave, when it was issued */
    unsigned result;          /* the first register */
} ScalarLoad;

enum { MAX_ACCESS_BYTES = 64 };

struct Worker {
    Job job;
    const Dispatch *dispatch;
    Grid *grid;
    Thread *thread;
    Blame blame;
    Step **steps; /* by dword of code */
    Arena *step_arena;
    bool is_helper;
    VEC(Str) mappings; /* a helper's large arrays */
    Wave *waves;
    unsigned wave_count; /* in this work-group */
    uint64_t group;      /* its number in the grid */
    uint32_t group_id[3], group_size[3];
    uint64_t barriers_completed;
    BarrierCounts named_barriers[1 + MAX_NAMED_BARRIERS];
    uint64_t first_interval; /* the value of that when this work-group started */
    bool has_turn;           /* it has asked for its turn, and got it: see grid.c */
    bool has_changed_memory; /* global memory, since spins.c last looked */
    bool has_fenced;
    uint64_t random;    /* for the launch's seed */
    Allocation *recent; /* of the device: the last that an address was in */
    GroupWatch *watch;
    bool has_invalidated_scalar_cache;
    VEC(ScalarLoad) scalar_loads; /* at least those that are in flight */
    Region lds;
    bool has_lds_barrier;    /* The work-group has arrived at one; the order that it gives is not
                                followed. */
    LdsHistory *lds_history; /* NULL while there is nothing to check */
    AluScratch *alu;
    Timing *timing;
    uint64_t instructions, waves_started;
    uint64_t latest_time; /* that any wave's clock has shown */
    ExportVec exports;
    bool has_returned;                            /* its shader, to an epilog */
    uint8_t *pointers[MAX_LANES];                 /* of the current memory instruction */
    uint8_t staging[MAX_LANES][MAX_ACCESS_BYTES]; /* stands in for memory that is not there */
};

static inline uint64_t wave_pair(const Wave *wave, unsigned reg)
{
    return wave->sgprs[reg] | (uint64_t)wave->sgprs[reg + 1] << 32;
}

static inline void wave_set_pair(Wave *wave, unsigned reg, uint64_t value)
{
    wave->sgprs[reg] = (uint32_t)value;
    wave->sgprs[reg + 1] = (uint32_t)(value >> 32);
}

static inline uint64_t wave_mask(const Wave *wave, unsigned reg)
{
    return wave->size == 64 ? wave_pair(wave, reg) : wave->sgprs[reg];
}

static inline void wave_set_mask(Wave *wave, unsigned reg, uint64_t mask)
{
    if (wave->size == 64)
        wave_set_pair(wave, reg, mask);
    else
        wave->sgprs[reg] = (uint32_t)mask;
}

static inline uint64_t wave_exec(const Wave *wave)
{
    return wave_mask(wave, REG_EXEC);
}

static inline Row *wave_tuple(const Wave *wave, unsigned reg)
{
    return &wave->vgprs[reg - REG_VGPR0 - (reg >= REG_AGPR0 ? wave->dispatch->agpr_overlap : 0)];
}

static inline uint32_t *wave_row(const Wave *wave, unsigned reg)
{
    return *wave_tuple(wave, reg);
}

static inline uint64_t scalar_read(const Wave *wave, const Scalar *scalar)
{
    switch (scalar->kind) {
    case SCALAR_DWORD:
        return wave->sgprs[scalar->reg];
    case SCALAR_PAIR:
        return wave_pair(wave, scalar->reg);
    case SCALAR_IS_ZERO:
        return !wave_mask(wave, scalar->reg);
    default:
        return scalar->constant;
    }
}

static inline void scalar_write(Wave *wave, const Scalar *scalar, uint64_t value)
{
    if (scalar->kind == SCALAR_DWORD)
        wave->sgprs[scalar->reg] = (uint32_t)value;
    else if (scalar->kind == SCALAR_PAIR)
        wave_set_pair(wave, scalar->reg, value);
}

/* Whether a source or result has its op_sel bit set. */
static inline bool has_op_sel(const Inst *inst, Slot slot)
{
    return inst->operands[slot].modifiers & OPERAND_HIGH;
}

static inline uint64_t step_read(const Wave *wave, const Step *step, Slot slot)
{
    return scalar_read(wave, &step->scalars[slot]);
}

static inline bool operand_is_vector(Operand operand)
{
    return operand.kind == OPERAND_REGISTER && operand.value >= REG_VGPR0;
}

/* Loops over the set bits of a lane mask, or of any other, lowest first. */
#define each_lane(lane, mask)                                                      \
    for (uint64_t lane##s_left = (mask), lane;                                     \
         lane##s_left && ((lane) = (unsigned)__builtin_ctzll(lane##s_left), true); \
         lane##s_left &= lane##s_left - 1)

#endif
