/* What is in flight on each wait counter, and which registers it holds. */
#ifndef WAVEC_FINISH_SCOREBOARD_H
#define WAVEC_FINISH_SCOREBOARD_H

#include "finish/units.h"

/* Operations of one kind finish in order, except scalar memory.  Different kinds do not. */
enum {
    EVENT_VMEM = 1 << 0,
    EVENT_SCRATCH_STORE = 1 << 1, /* in order with EVENT_VMEM */
    EVENT_FLAT = 1 << 2,          /* likewise, or with EVENT_LDS, but only from GFX10 on */
    EVENT_INVALIDATE = 1 << 3,    /* global_inv, which nothing need wait for */
    EVENT_LDS = 1 << 4,
    EVENT_GDS = 1 << 5,
    EVENT_SMEM = 1 << 6,
    EVENT_MESSAGE = 1 << 7,
    EVENT_BARRIER_STATE = 1 << 8,
    EVENT_EXPORT_COLOUR = 1 << 9,
    EVENT_EXPORT_POSITION = 1 << 10,
    EVENT_EXPORT_PARAMETER = 1 << 11,
    EVENT_LDS_DIRECT = 1 << 12,
    EVENT_STORE_DATA = 1 << 13, /* a store has yet to read it */
};

/* On xcnt, which has the place of the exports' counter. */
enum {
    EVENT_TRANSLATE_LOAD = EVENT_VMEM,
    EVENT_TRANSLATE_OTHER = EVENT_SCRATCH_STORE,
    EVENT_TRANSLATE_SCALAR = EVENT_SMEM
};

/* Vector memory results of one kind reach their registers in order, before GFX12. */
enum { RESULT_PLAIN = 1 << 0, RESULT_SAMPLE = 1 << 1, RESULT_RAY = 1 << 2 };

/* Memory that is tracked as if it were a register, under numbers that no register has. */
enum {
    PLACE_LDS = 200, /* written by a load into LDS: one of no class, then each class */
    PLACE_GLOBAL_MEMORY =
        PLACE_LDS + 1 + LDS_CLASS_COUNT, /* read by a scalar load that a store must not overtake */
};

typedef struct {
    uint32_t times[COUNTER_COUNT]; /* `issued` just after the latest operation that holds it */
    uint8_t results;               /* RESULT_* */
} Holders;

typedef struct {
    uint16_t key; /* the register times 8, plus the counter */
    uint8_t age;
    uint8_t results;
} Hold;

typedef struct {
    const Target *target;
    uint32_t issued[COUNTER_COUNT];
    uint32_t finished[COUNTER_COUNT];
    uint16_t events[COUNTER_COUNT]; /* EVENT_* that may be in flight */
    bool is_vccz_stale;
    RegisterSet held;            /* all that may be held, and perhaps more */
    uint16_t entries[REG_COUNT]; /* 1 + its index in `holders`, or 0 if it was never held */
    VEC(Holders) holders;        /* meaningful only for those in `held` */
    VEC(Hold) listed;            /* reused by each merge */
    Arena *arena;
} Scoreboard;

/* Nothing is in flight afterwards. */
void scoreboard_clear(Scoreboard *board);
void scoreboard_issue(Scoreboard *board, Counter counter, unsigned events);
/* The latest operation on the counter holds the registers. */
void scoreboard_hold(Scoreboard *board, Counter counter, RegisterRange range, unsigned results);
/* The loads to LDS that are in flight in these classes count as of no class from here on. */
void scoreboard_end_lds_classes(Scoreboard *board, LdsClasses classes);
/* Tightens `wait` so that it frees a register in `held` from the counters, a bit each. */
void scoreboard_demand(Scoreboard *board, unsigned reg, unsigned counters, WaitCounts *wait);
/* The RESULT_* still on their way to a register in `held`. */
unsigned scoreboard_results(const Scoreboard *board, unsigned reg);
void scoreboard_wait(Scoreboard *board, WaitCounts wait);

/* The count of translations that this wait on other counters amounts to, or NO_WAIT. */
unsigned scoreboard_implied_translations(const Scoreboard *board, WaitCounts wait);

/* The operations of a Dataflow.  A saved state lists only the registers that are held. */
void scoreboard_restore(Scoreboard *board, const void *state);
bool scoreboard_merge(Scoreboard *board, void **state);

/* Notes what a memory instruction, export or message starts. */
void scoreboard_record(Scoreboard *board, const CodeInst *each, const Access *access);
/* The RESULT_* of a vector memory instruction; 0 for one that may also reach LDS. */
unsigned result_kinds(const Target *target, const Inst *inst);

#endif
