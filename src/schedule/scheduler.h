/* What the files of the scheduler share. */
#ifndef WAVEC_SCHEDULE_SCHEDULER_H
#define WAVEC_SCHEDULE_SCHEDULER_H

#include "isa/machine_model.h"
#include "mir/mir.h"

/* AGPRs count as VGPRs. */
enum { SCALARS, VECTORS, FILE_COUNT };

typedef struct {
    int32_t of[FILE_COUNT];
} Pressure;

/* Beyond this many accesses that are not known to be in order, a store waits for them all. */
enum { MOST_OPEN_STORES = 24, MOST_OPEN_LOADS = 256 };

/* One issue slot.  Loads and their addresses need none to themselves. */
typedef struct {
    int16_t growth[FILE_COUNT];
    uint32_t inst_count;
} IssueSlot;

/* From slot `from` on, at least so many registers are free. */
typedef struct {
    uint32_t from;
    int32_t registers;
} Headroom;

/* The issue slots of one block, and the register pressure over them. */
typedef struct {
    Arena *arena;
    VEC(IssueSlot) slots;
    VEC(uint64_t) taken; /* a bit for each slot */
    Pressure at_end, limit;
    Headroom headroom[FILE_COUNT];
} Timeline;

typedef struct {
    uint32_t ready, last_read; /* times; at first, the latter is that of the definition */
} RegisterTimes;

typedef struct {
    const MirInst *inst;
    uint32_t time;
} TimedAccess;

typedef VEC(TimedAccess) TimedAccessVec;

enum { REGISTER_IS_LIVE = 1, REGISTER_FEEDS_LOAD = 2 };

typedef struct {
    Pressure highest, at_entry;
    uint32_t loaded[FILE_COUNT]; /* dwords */
    uint32_t read_from_lds;      /* those of them from LDS */
    uint32_t loaded_slowly;      /* and from vector memory */
    uint32_t slow_loads;         /* the instructions that load these */
    bool has_fences;
} BlockPressure;

typedef struct {
    const MirInst *inst;
    const MirInst *boundary; /* the latest before it, or NULL */
    uint32_t position;       /* how many other instructions come before it */
} Hint;

typedef VEC(Hint) HintVec;

typedef struct {
    MirInst **insts;
    uint32_t time, least_time; /* in slots, for one wave; the latter without any stall */
} ListedOrder;

typedef struct {
    bool has_partial_barriers;
    bool is_listed;    /* the list scheduler orders it */
    ListedOrder order; /* once it has */
    HintVec hints;
    MirInstVec loosened; /* inline assembly that is no boundary while the block is scheduled */
} BlockPlan;

typedef struct Graph Graph;

typedef struct {
    MirFunc *func;
    Arena *arena;
    uint8_t *marks; /* REGISTER_*, by register */
    Graph *graph;   /* made when first needed */
    BlockPlan *plans;
    bool has_listed_blocks;
    int32_t most_vectors; /* that need no spills */

    RegisterTimes *times;
    uint32_t epoch; /* the time of the block's first slot; earlier blocks' times are below it */
    Timeline timeline;
    TimedAccessVec loads, stores;
    uint32_t *inst_slots; /* as long as the longest block, like the next */
    MirInst **reordered;
} Scheduler;

static inline unsigned file_of(const MirFunc *func, uint32_t id)
{
    return func->registers.data[id].bank != BANK_SGPR;
}

static inline bool is_awaited(const MirInst *inst)
{
    return inst->result_count && !is_pseudo(inst->opcode) &&
           (inst->properties & MIR_READS_MEMORY || isa_format(inst->opcode) == FORMAT_DS);
}

static inline bool is_boundary(const MirInst *inst)
{
    return inst->properties & MIR_BOUNDARY || inst->opcode == MIR_PHI_COPY;
}

/* A sched.barrier that lets some kinds of instruction pass.  Only the orders that use the
 * dependence graph let them; to the others it is a boundary. */
static inline bool is_partial_barrier(const MirInst *inst)
{
    return inst->opcode == MIR_PARTIAL_BARRIER;
}

static inline bool is_fence(const MirInst *inst)
{
    return inst->opcode == CODE_FENCE;
}

static inline bool may_overlap(const MirInst *x, const MirInst *y)
{
    const MirPlace *first = x->place, *second = y->place;
    if (!(x->memory.reaches & y->memory.reaches))
        return false;
    if (!first || !second)
        return true;
    if (first->object && second->object && first->object != second->object)
        return false;
    return first->base != second->base || x->memory.reaches != y->memory.reaches ||
           (first->start < second->end && second->start < first->end);
}

static inline MemoryRole role_of(const MirInst *inst)
{
    if (inst->properties & MIR_ORDERED)
        return MEMORY_ORDERED;
    return inst->properties & MIR_WRITES_MEMORY ? MEMORY_STORE : load_role(inst->memory);
}

/* Whether some operation on memory may have to stay before or after it. */
static inline bool has_memory_dependences(const MirInst *inst)
{
    return inst->properties & (MIR_READS_MEMORY | MIR_WRITES_MEMORY | MIR_ORDERED) &&
           memory_passing(MEMORY_ORDERED, role_of(inst)) != PASS_ALWAYS;
}

/* The role that it is scheduled in, after so many accesses that are not known to be in order. */
static inline MemoryRole role_among(const MirInst *inst, uint32_t loads, uint32_t stores)
{
    MemoryRole role = role_of(inst);
    bool is_one_too_many = stores >= MOST_OPEN_STORES || loads > MOST_OPEN_LOADS;
    return role == MEMORY_STORE && is_one_too_many ? MEMORY_ORDERED : role;
}

static inline bool must_follow(const MirInst *earlier, const MirInst *later, Passing passing)
{
    return passing == PASS_NEVER || (passing == PASS_IF_APART && may_overlap(earlier, later));
}

/* pressure.c: also sets the operands' `dying` and the instructions' `feeds_load`. */
BlockPressure measure_pressure(Scheduler *s, const MirBlock *block);
/* A matrix instruction writes its result beside its sources, unless it replaces the accumulator. */
int32_t registers_beside_sources(MirInst *inst);

/* pressure_order.c: gives the block a new list of instructions. */
typedef enum { KEEP_ORDER, DEPTH_FIRST } Tactic;
void order_for_pressure(Scheduler *s, MirBlock *block, unsigned file, Tactic tactic);

/* latency_order.c: needs what measure_pressure() sets, for the present order. */
void order_for_latency(Scheduler *s, MirBlock *block, BlockPressure pressure, Pressure limit);
/* Moves up what frees at least as many registers as it takes. */
void order_eagerly(Scheduler *s, MirBlock *block, BlockPressure pressure);

/* assembly.c */
bool assembly_only_computes(MirInst *inst);

/* hints.c: moves the block's hints to its plan, and decides whether it is listed. */
void plan_block(const MirFunc *func, MirBlock *block, BlockPlan *plan);

/* lazy_order.c: gives the block a new list of instructions. */
BlockPressure order_lazily(Scheduler *s, MirBlock *block);

/* list_order.c: needs what measure_pressure() sets, for the present order. */
ListedOrder order_by_list(Scheduler *s, const MirBlock *block, BlockPressure pressure,
                          Pressure limit);

/* rematerialise.c: a `crowded` block stands for its loop, if any.  Returns whether it has added
 * registers. */
bool rematerialise_cheap_values(Scheduler *s, const MirBlockVec *crowded);

/* timeline.c */
void timeline_start(Timeline *timeline, Pressure at_entry, Pressure limit);
/* The first slot from `wanted` on after which so many registers are always free; else the last. */
uint32_t timeline_find_room(Timeline *timeline, unsigned file, uint32_t wanted, int32_t registers);
/* Takes the first slot from `wanted` on that has not been taken. */
uint32_t timeline_take_slot(Timeline *timeline, uint32_t wanted);
void timeline_extend(Timeline *timeline, uint32_t slot);

static inline void timeline_grow(Timeline *timeline, unsigned file, uint32_t slot, int32_t growth)
{
    int16_t *total = &timeline->slots.data[slot].growth[file];
    *total = (int16_t)(*total + growth);
    timeline->at_end.of[file] += growth;
    timeline->headroom[file].registers -= MAX(growth, 0);
}

#endif
