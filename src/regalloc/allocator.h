/* The state of register allocation, which runs once for each bank.
 *
 * Blocks are walked in order, with a map of which value is in which register.  Any dword can go
 * anywhere, so a tuple or a fixed register can always be served by moving others, in one parallel
 * copy before the instruction.  When the file is full, the value whose next use is furthest is
 * spilled.  It is stored only once: at that point if this block defines it, and otherwise right
 * after its definition.  Copies on the edges then reconcile the maps at their two ends.  Webs,
 * found beforehand, are hints that make most of these copies unnecessary.
 */
#ifndef WAVEC_REGALLOC_ALLOCATOR_H
#define WAVEC_REGALLOC_ALLOCATOR_H

#include "regalloc/regalloc.h"

/* Of positions, which count instructions in the order of the blocks.  Empty if `end` is 0. */
typedef struct {
    uint32_t start, end;
} Interval;

/* The latest value to occupy a spill slot that the members of a web share. */
typedef struct {
    uint32_t id, owner;
    const MirBlock *block; /* the block being scanned, while the value is live; else NULL */
} Tenant;

/* Values that should share registers, or lie side by side: tuples, phis and accumulators. */
typedef struct {
    uint16_t width, alignment;
    uint16_t base; /* NO_REGISTER until one of them is placed */
    uint16_t wish; /* a base that a fixed use would like, or NO_REGISTER */
    bool crosses_call, has_phi;
    uint32_t size, first_member;
    Interval *spans; /* for each of its registers */
    Tenant *tenants; /* likewise, or NULL */
} Web;

typedef struct {
    Interval life;
    Web *web;
    uint32_t next_member; /* in its web; after find_webs(), the phi that a variable feeds */
    uint32_t stamp;       /* scratch for whichever step is running */
    uint16_t location;    /* in the bank, or NO_REGISTER */
    uint16_t planned;     /* likewise; see packing.h */
    uint8_t offset;       /* in its web */
    bool crosses_call : 1;
    bool is_spilled : 1;
    bool is_stored_late : 1; /* where it is spilled, and not after its definition */
    bool ends_in_memory : 1; /* its loop copies it to a variable that has no register */
    bool is_constant : 1;    /* rematerialised instead of spilled */
    /* its bits; for a spilled value, its index in `stays`, and in the end its slot */
    uint32_t constant;
} Value;

/* The interval during which a spilled value needs its slot. */
typedef struct {
    Interval time;
    uint32_t id, slot;
    bool ends_with_reload; /* since the value does not outlive the block that stores it */
} Stay;

typedef struct {
    uint32_t id;
    uint16_t reg;
} Placed;

typedef struct {
    uint32_t first_position, last_position;
    uint32_t demand; /* the most registers that it needs at once; for a header, its whole loop */
    uint32_t entry_count, exit_count;
    Placed *entry, *exit; /* the values that are in registers there */
} BlockState;

/* An instruction with a copy, a tuple or a constraint on its registers, from which webs are built.
 */
typedef struct {
    MirInst *inst;
    uint32_t position;
} Tie;

/* Fills a register from another, or with the value `id` from its slot. */
typedef struct {
    uint16_t to, from;
    uint32_t id;
} Move;

enum { TEMPORARY = UINT32_MAX }; /* owns a register for one instruction */

enum { LOOP_SLACK = 2, SHARED_SLOT = 1 << 30 };

enum { WHILE_IN_FLIGHT = 24 }; /* about how many instructions a load takes to arrive */

typedef struct Packing Packing;

typedef struct {
    MirFunc *func;
    Arena *arena;
    Bank bank;
    uint32_t first, size, words; /* the bank's first REG_*, its registers, and those of a set */
    Value *values;               /* by virtual register */
    BlockState *blocks;
    VEC(Tie) ties; /* last first */
    uint32_t demand;
    Packing *packing;    /* NULL if no registers are planned */
    bool is_all_planned; /* every value that outlives its block has a planned register */

    const MirBlock *peak_block; /* where the demand is highest */
    const MirInst *peak;
    bool peak_is_after;
    uint32_t budget;     /* grows towards the limit only if it must */
    RegisterSet allowed; /* within the budget */
    RegisterSet preserved, taken, pinned, blocked, changed;
    uint32_t *owners;    /* by register, as are those that follow */
    uint32_t *freed_at;  /* positions */
    uint32_t *filled_at; /* likewise: about when the latest load to it will arrive */
    Interval *reservations;
    IdVec *fixed_uses; /* the positions still to come, last first; NULL if none */
    Move *origins;     /* of each changed register: what the parallel copy puts there */

    MirBlock *block;
    const MirInst *inst;
    uint32_t position;
    MirInstVec output;
    bool has_spills;
    VEC(Stay) stays;
    uint32_t *slot_owners; /* by value, or NULL: equal and not 0 for those that share a slot */
    uint32_t *use_starts, *use_cursors, *use_positions; /* made when first needed */
} Allocator;

static inline bool is_in_bank(const Allocator *a, const MirOperand *operand)
{
    return is_virtual(operand) && a->func->registers.data[operand->operand.value].bank == a->bank;
}

static inline bool has_slot(const Value *value)
{
    return value->is_spilled && !value->is_constant;
}

/* Whether `value`, a dword of `result`, goes to its slot as soon as it is defined. */
static inline bool is_stored_early(const Value *value, const MirOperand *result, unsigned dword)
{
    return has_slot(value) && !value->is_stored_late && !(result->dying >> dword & 1);
}

/* A copy from a slot to itself, which has no registers.  It keeps its position until the rewrite.
 */
static inline bool stays_in_memory(const Allocator *a, const MirInst *inst)
{
    return inst->opcode == MIR_PHI_COPY && is_in_bank(a, inst->operands) &&
           inst->operands[0].reg == NO_REGISTER;
}

static inline bool is_transfer_in_bank(const Allocator *a, const MirInst *inst)
{
    return (inst->opcode == MIR_SPILL || inst->opcode == MIR_RELOAD) &&
           bank_of_register(inst->operands[0].operand.value) == a->bank;
}

static inline bool is_all_dying(const MirOperand *operand)
{
    return operand->dying == low_mask(operand->operand.size);
}

static inline MirOperand *tied_result(MirInst *inst, const MirOperand *source)
{
    return &inst->operands[source->flags & MIR_TIED ? source->reg : 0];
}

static inline bool is_load(const MirInst *inst)
{
    return inst->result_count && inst->properties & MIR_READS_MEMORY;
}

static inline bool intervals_overlap(Interval x, Interval y)
{
    return x.start < y.end && y.start < x.end;
}

static inline Interval interval_hull(Interval x, Interval y)
{
    return !x.end ? y : !y.end ? x : (Interval){MIN(x.start, y.start), MAX(x.end, y.end)};
}

/* vcc follows the last SGPR, but no tuple may have parts in both. */
static inline bool runs_into_vcc(const Allocator *a, unsigned base, unsigned size)
{
    return a->bank == BANK_SGPR && base < REG_VCC && base + size > REG_VCC;
}

static inline bool can_start_tuple(const Allocator *a, unsigned base, unsigned size)
{
    return !(base & (mir_alignment(a->func->target, a->bank, size) - 1)) &&
           !runs_into_vcc(a, base, size);
}

static inline Operand physical(const Allocator *a, unsigned reg)
{
    return operand_register(a->first + reg, 1);
}

/* s_set_vgpr_msb does not reach the scales of a matrix product, nor the text of inline assembly. */
static inline bool needs_lower_vgprs(const Allocator *a, const MirInst *inst,
                                     const MirOperand *operand)
{
    if (a->size == BANK_SIZE)
        return false;
    if (is_pseudo(inst->opcode) || operand->slot >= SLOT_COUNT)
        return inst->opcode == MIR_ASSEMBLY;
    return isa_vgpr_msb_shift(a->func->target, inst->opcode, operand->slot) == NO_VGPR_MSB;
}

/* regalloc.c: frees one of the VGPRs that were set aside for SGPRs, which then go to scratch. */
bool give_back_lane_vgpr(MirFunc *func);

/* agprs.c: moves values to AGPRs if the VGPRs cannot hold them all. */
void choose_agprs(MirFunc *func);

/* assign.c */
/* Also finds the live ranges. */
Allocator new_allocator(MirFunc *func, Bank bank);
void assign_bank(MirFunc *func, Bank bank);

/* live_ranges.c: sets operands' `dying`, values' lives, blocks' demands and the ties. */
void find_lifetimes(Allocator *a);
/* The distance to the value's next use, which may lie in the current loop's next iteration. */
uint32_t distance_to_use(Allocator *a, uint32_t id);
bool is_used_in_loop(Allocator *a, uint32_t id, const MirLoop *loop);

/* webs.c */
void find_webs(Allocator *a);

/* packing.c: sets values' `planned`, in a function that has matrix instructions. */
void plan_registers(Allocator *a);
RegisterSet planned_during(const Allocator *a, Interval time);

/* choose.c: only these decide on registers. */
void set_budget(Allocator *a, uint32_t registers);
/* Allows one register more than the function asked for, if the hardware has it. */
bool exceed_limit(MirFunc *func, Bank bank);
/* For a result, which may take the registers of dying sources unless it is early. */
unsigned choose_for_result(Allocator *a, Operand result, bool is_early);
unsigned choose_for_source(Allocator *a, Operand source);
/* For either, among the first 256 VGPRs. */
unsigned choose_lower(Allocator *a, Operand operand, bool is_source);
/* A register that is free, and that nothing in this instruction uses; or NO_REGISTER. */
unsigned choose_free(Allocator *a, uint32_t id, bool avoids_blocked);
/* Advises against using the register for so many instructions. */
void avoid_register(Allocator *a, unsigned reg, uint32_t instructions);
/* The value's register in its web, placing the web near `near` if it has no place yet. */
unsigned register_in_web(Allocator *a, uint32_t id, unsigned near);

/* moves.c */
_Noreturn void fail_for_registers(const Allocator *a);
void occupy(Allocator *a, unsigned reg, uint32_t id);
void vacate(Allocator *a, unsigned reg);
/* Puts the value in a free register, as its new place or as a temporary copy. */
void fetch(Allocator *a, uint32_t id, unsigned reg, bool is_temporary);
void spill(Allocator *a, uint32_t id);
/* Notes that the value is in memory, without freeing or storing anything. */
void mark_spilled(Allocator *a, uint32_t id);
uint64_t worth_spilling(Allocator *a, uint32_t id);
/* Frees a register, by moving its value or spilling one. */
void evict(Allocator *a, unsigned reg);
/* The register whose value is best to spill, or NO_REGISTER. */
unsigned furthest_register(Allocator *a, uint64_t *worth);
/* Spills the value that is needed last, and returns its register; or NO_REGISTER. */
unsigned spill_furthest(Allocator *a);
/* Emits the parallel copy that has built up. */
void flush_moves(Allocator *a);
void emit_parallel_copy(Allocator *a, Move *moves, unsigned count, MirInstVec *out);

/* shortage.c: the message is the function's name and then `problem`.  `misfit`, if not NULL, is an
 * instruction that does not fit however much is spilled. */
_Noreturn void fail_for_shortage(const Allocator *a, const char *problem, const MirInst *misfit);

/* slots.c */
void find_shared_slots(Allocator *a);
bool share_a_slot(const Allocator *a, uint32_t first, uint32_t second);
/* Whether `inst` is a copy whose source is already stored in the slot of its result `id`. */
bool inherits_slot(const Allocator *a, const MirInst *inst, uint32_t id);
void assign_slots(Allocator *a);
void check_spill_limit(const Allocator *a);

/* reloads.c: before rewrite_operands(). */
void hoist_reloads(Allocator *a, MirInstVec *insts);

/* edges.c */
/* The registers that may be allocated, including those that the budget may still grow by. */
uint32_t count_allowed(const Allocator *a);
void enter_block(Allocator *a, MirBlock *block);
void leave_block(Allocator *a, MirBlock *block);
void resolve_edges(Allocator *a);
/* After rewrite_operands(). */
void hoist_edge_copies(Allocator *a, uint32_t block_count);

/* verify.c: `block_count` leaves out the blocks that were added on edges. */
void verify_bank(const Allocator *a, uint32_t block_count);

/* rewrite.c: writes registers into the operands, and stores what is spilled. */
void rewrite_operands(Allocator *a);

#endif
