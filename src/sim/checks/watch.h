/* What the checks keep during a launch, and what their files offer one another. */
#ifndef WAVEC_SIM_CHECKS_WATCH_H
#define WAVEC_SIM_CHECKS_WATCH_H

#include "sim/checks/checks.h"

/* What an access is, as far as races go. */
typedef enum {
    USE_LOAD,
    USE_STORE,
    USE_COHERENT_STORE, /* marked as atomic or volatile */
    USE_SIGNAL,         /* part of waiting or signalling, which is meant to meet other accesses */
    USE_COMBINE,        /* an atomic that can be repeated without harm: min, max, and, or */
    USE_ADD,            /* any other arithmetic atomic, without a result */
    USE_TICKET,         /* the same, with a result */
    USE_COUNT
} Use;

enum { STAMP_SITE_BITS = 12, STAMP_CLOCK_BITS = 16, STAMP_WAVE_BITS = 23 };
enum { STAMP_LANE_AT = 4, STAMP_USE_AT = 22, STAMP_CLOCK_AT = 25, STAMP_WAVE_AT = 41 };
enum { LAST_CLOCK = (1 << STAMP_CLOCK_BITS) - 1 };

/* One access to a dword.  Later launches have larger stamps, so old ones need no clearing. */
typedef union {
    uint64_t bits;
    struct {
        uint64_t bytes : 4; /* a bit for each that it touched */
        uint64_t lane : 6;
        uint64_t site : STAMP_SITE_BITS; /* from 1 in the kernel's sites; 0 if there are too many */
        uint64_t use : 3;
        uint64_t clock : STAMP_CLOCK_BITS; /* its work-group's */
        uint64_t wave : STAMP_WAVE_BITS;   /* counted over all launches */
    };
} Stamp;

/* An index in Watch.events, which stands for that event and all its ancestors.  0 is none. */
typedef uint32_t Knowledge;

/* What a release tells others: that a wave's accesses before one time, and its work-group's before
 * another, are complete. */
typedef struct {
    uint16_t wave_clock, group_clock;
    Knowledge knowledge; /* what the work-group had acquired */
} Release;

typedef struct {
    uint32_t wave; /* in the launch */
    Release release;
    Knowledge earlier;
    uint32_t search; /* the last that reached it */
} Event;

/* For each wave of the launch. */
typedef struct {
    Release at_last_store;
    uint32_t search;                  /* that found the next two */
    uint16_t wave_clock, group_clock; /* the latter in a work-group's first wave */
} WaveRecord;

enum { LOCATION_SLOTS = 1024 };

struct Watch {
    DeviceKernel *kernel;
    Arena *arena;
    uint64_t first_wave, last_wave; /* their numbers in stamps */

    VEC(Event) events;
    VEC(WaveRecord) waves;
    Knowledge locations[LOCATION_SLOTS]; /* released by atomics, by a hash of their address */
    uint32_t observers[LOCATION_SLOTS];  /* the last work-group to have seen each, from 1 */
    Knowledge scattered;                 /* by atomics whose lanes differ in address */
    Knowledge grid_barrier;

    /* The search of one Knowledge's ancestors, which goes on when a later question needs it. */
    Knowledge root;
    uint32_t search, searched;
    VEC(Knowledge) queue;
};

/* A work-item at an instruction. */
typedef struct {
    const Step *step; /* NULL if it is not known */
    uint64_t wave;    /* in the launch */
    unsigned lane;
    const Wave *now; /* if it is there now, so that its callers are known */
    const char *deed;
} Witness;

/* A load from LDS that has not been stamped, and need not be if a barrier comes before any store.
 */
typedef struct {
    Wave *wave;
    Stamp stamp;
    uint64_t lanes;
    unsigned bytes;
    uint8_t *pointers[MAX_LANES];
} PostponedLoad;

enum { MOST_POSTPONED_LOADS = 512 };

struct GroupWatch {
    Shadow lds;
    PostponedLoad *postponed;
    unsigned postponed_count;
    uint64_t first_stamp, stamp_span; /* of its waves; no span if they are past the last number */
    uint16_t clock;
    uint16_t barrier_clock;   /* when the last barrier completed */
    uint16_t atomic_clock;    /* after the last atomic */
    uint16_t dirty_clock;     /* of the first store that is still to be written back */
    Witness unwritten_update; /* the last access that left LDS unwritten although it wrote there */
    Knowledge acquired;
    Knowledge observed; /* will be acquired at the next invalidation of the caches */
};

/* Where a value that was never written came from. */
typedef struct {
    const Step *load;
    uint64_t address; /* an offset, in LDS */
    uint8_t lane;
    bool is_lds;
    bool is_beyond;  /* the end of its memory */
    bool is_padding; /* it came with written bytes, and has only been moved since */
} Taint;

/* A tainted register that has been stored to scratch. */
typedef struct {
    uint32_t offset, bytes;
    uint64_t lanes;
    Taint taint;
} ScratchTaint;

enum { MOST_SCRATCH_TAINTS = 32 };

struct WaveWatch {
    uint64_t stamp;   /* with only its number */
    uint16_t horizon; /* all that its work-group did before this time is ordered before it */
    Release release;
    uint64_t
        store_tickets[2]; /* of its last global stores, in the two streams that may have them */
    Stamp last_signal;    /* the last store that it took for a release */
    Knowledge last_observed;

    unsigned scratch_taint_count;
    uint64_t tainted_lanes[REG_VGPR0 + VECTOR_REGISTERS];
    Taint taints[REG_VGPR0 + VECTOR_REGISTERS];
    ScratchTaint scratch_taints[MOST_SCRATCH_TAINTS];
};

/* The lanes of an instruction that reach one allocation, or LDS. */
typedef struct {
    Wave *wave;
    const Access *access;
    uint8_t *const *pointers;
    uint64_t lanes;
    Allocation *allocation; /* NULL for LDS */
    const Region *region;
    Shadow *shadow;
    bool is_indirect; /* a store whose data is `data`, or unknown if that is NULL */
    const void *data;
} Touch;

/* ---- sites.c ---- */

/* Numbers the wave's current instruction the first time. */
Site *site_of(Wave *wave, const Access *access);
/* Of a coherent access or an atomic: whether other work-groups are meant to see it. */
bool reaches_device(const Target *target, const Inst *inst);

/* ---- polls.c ---- */

/* Whether a load without cache bits seems to be an atomic one that a wave waits with. */
bool is_waiting_load(const Dispatch *dispatch, const Step *load);
bool writes_operand(const Target *target, const Inst *inst, Operand operand);
/* Of a loop without barriers. */
bool is_in_loop(const Dispatch *dispatch, const Step *load);

/* ---- variables.c ---- */

/* The module's variable that holds an address, or NULL. */
const Symbol *variable_at(const Dispatch *dispatch, uint64_t address, uint64_t *offset);
void variables_check(const Touch *touch);

/* ---- ordering.c ---- */

void ordering_start_group(Worker *worker);
bool is_ordered_before(Wave *wave, Stamp earlier);
/* Comes before the stamps of a store or atomic to global memory. */
void ordering_store(Wave *wave, const Access *access);
/* The wave has read, in order to wait for it, what that stamp wrote. */
void ordering_observe_store(Wave *wave, Stamp store);
/* Comes after the stamps of an atomic, or of a load that waits. */
void ordering_synchronise(const Touch *touch, bool writes);

/* ---- races.c ---- */

void races_check(const Touch *touch);

/* ---- unwritten.c ---- */

void unwritten_check(const Touch *touch);
bool is_unwritten(const Touch *touch, uint64_t offset, unsigned bytes);

/* ---- taint.c ---- */

void taint_register(Wave *wave, unsigned reg, unsigned lane, Taint taint);
/* Reports a store or atomic whose data is tainted.  Returns the lanes that pass a taint on to LDS.
 */
uint64_t taint_check_store(const Touch *touch);
void report_unwritten(Wave *wave, unsigned lane, Taint taint, const char *use);

/* ---- reports.c ---- */

typedef struct {
    Check check;           /* CHECK_COUNT for a fault that no check names */
    Witness first, second; /* a witness without a deed is left out */
    const char *memory;    /* may be NULL */
    Witness third;
    const char *caveat; /* says how the report may be false, or is NULL */
} Finding;

typedef enum { VERDICT_NEW, VERDICT_REPORTED, VERDICT_SUPPRESSED } Verdict;

Witness witness_now(const Wave *wave, unsigned lane, const char *deed);
/* "offset 8 of allocation 2 (hipMalloc), which has 8 bytes" */
const char *describe_memory(Arena *arena, const Dispatch *dispatch, const Allocation *allocation,
                            uint64_t address);
/* What became of the same check's finding at the same instructions before. */
Verdict checks_verdict(const Wave *wave, Check check, const Step *first, const Step *second);
/* Reports it once, unless it is suppressed, and lets the launch go on. */
void checks_report(const Wave *wave, const Finding *finding);
/* Reports it and stops the launch, unless it is suppressed. */
void checks_report_and_stop(const Wave *wave, const Finding *finding);

#endif
