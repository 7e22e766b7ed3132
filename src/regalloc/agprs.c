/* Moves values to AGPRs where the VGPRs cannot hold them all.
 *
 * Matrix instructions, loads and stores take AGPRs as they do VGPRs, and any other instruction
 * needs a copy.  So bundles of coalesced values are sorted by the copies that they would cost per
 * register freed, and move in that order until the rest fit.  A GEMM's accumulators cost none, and
 * go first.
 */
#include <stdlib.h>

#include "regalloc/packing.h"

enum {
    FOR_PACKING = 16, /* registers to leave free, where that costs no copy in a loop */
    FOR_COPIES = 6,   /* those to leave free in any case */
    LOOP_WEIGHT = 64,
    MUST_STAY = 1 << 24,
};

typedef struct {
    Bundle bundle;
    uint32_t cost; /* of the copies in loops */
    /* summed over its registers: the positions of excess pressure at which they are live */
    uint64_t relief;
    /* the register with most such positions, whose live range stands for all */
    const Column *longest;
} Candidate;

typedef struct {
    MirFunc *func;
    Arena *arena;
    Column *columns;
    uint32_t *costs; /* by a bundle's first register */
    uint32_t position_count;
    int free_agprs;         /* beside those of inline assembly */
    int16_t *vgprs, *agprs; /* live at each position */
} Chooser;

/* Whether the operand is the access's only data operand.  One bit chooses AGPRs for all of them. */
static bool is_only_data(MirInst *inst, const MirOperand *data)
{
    mir_each_operand (other, inst) {
        bool is_data = other->slot == SLOT_DST || other->slot == SLOT_DATA ||
                       (other->slot == SLOT_DATA1 && isa_format(inst->opcode) == FORMAT_DS) ||
                       other->flags;
        if (is_data != (other == data))
            return false;
    }
    return !data->flags;
}

static bool takes_agprs(const Target *target, MirInst *inst, const MirOperand *operand)
{
    enum { FORMATS = 1 << FORMAT_DS | FORMATS_FLAT | 1 << FORMAT_MUBUF };
    if (is_pseudo(inst->opcode))
        return is_copy(inst) || inst->opcode == MIR_UNDEFINED;
    if (opcode_in(inst->opcode, FORMATS))
        return is_only_data(inst, operand);
    return opcode_is_matrix(inst->opcode) &&
           (operand->slot >= SLOT_COUNT ||
            isa_signature(target, inst->opcode)->operands[operand->slot].accepts & ACCEPTS_AGPR);
}

static uint32_t bundle_number(const Chooser *c, const MirOperand *operand)
{
    return bundle_of(c->func, column_leader(c->columns, operand->operand.value)).first;
}

static bool is_accumulator(const MirInst *inst, const MirOperand *operand)
{
    return opcode_is_matrix(inst->opcode) && operand->flags & (MIR_ACCUMULATOR | MIR_TIED);
}

static void count_copies(Chooser *c, MirInst *inst, uint32_t weight)
{
    mir_each_operand (operand, inst) {
        if (!is_virtual(operand) || mir_bank(c->func, operand->operand) != BANK_VGPR)
            continue;
        uint32_t *cost = &c->costs[bundle_number(c, operand)];
        if (pseudo_has(inst->opcode, PSEUDO_BINDS))
            *cost = MUST_STAY;
        else if (!takes_agprs(c->func->target, inst, operand) ||
                 (is_accumulator(inst, operand) &&
                  bundle_number(c, operand) != bundle_number(c, inst->operands)))
            *cost = MIN(*cost + weight * operand->operand.size, MUST_STAY);
    }
}

static void add_live(int16_t *counts, const Segment *segment, int change)
{
    for (; segment; segment = segment->next) {
        for (uint32_t position = segment->start; position < segment->end; position++)
            counts[position] = (int16_t)(counts[position] + change);
    }
}

static int highest_during(const int16_t *counts, const Segment *segment)
{
    int highest = 0;
    for (; segment; segment = segment->next) {
        for (uint32_t position = segment->start; position < segment->end; position++)
            highest = MAX(highest, counts[position]);
    }
    return highest;
}

/* The lowest cost per relief goes first.  Ties, as among those that cost nothing, go to the longest
 * live range. */
static int compare_candidates(const void *first, const void *second)
{
    const Candidate *x = first, *y = second;
    uint64_t left = x->cost * y->relief, right = y->cost * x->relief;
    if (left == right) {
        left = y->relief * x->bundle.width;
        right = x->relief * y->bundle.width;
    }
    if (left != right)
        return left < right ? -1 : 1;
    return x->bundle.first < y->bundle.first ? -1 : 1;
}

/* For each position, how many earlier positions have too high a VGPR pressure. */
static uint32_t *count_crowded(Chooser *c)
{
    for (uint32_t id = 1; id < c->func->registers.count; id++) {
        const Column *column = &c->columns[id];
        for (const Segment *segment = column->segments; segment && column->leader == id;
             segment = segment->next) {
            c->vgprs[segment->start]++;
            c->vgprs[segment->end]--;
        }
    }
    uint32_t *crowded = arena_array(c->arena, uint32_t, c->position_count);
    for (uint32_t position = 1; position < c->position_count; position++) {
        c->vgprs[position] += c->vgprs[position - 1];
        crowded[position] =
            crowded[position - 1] + (c->vgprs[position - 1] + FOR_PACKING > BANK_SIZE);
    }
    return crowded;
}

static Candidate assess(const Chooser *c, Bundle bundle, const uint32_t *crowded)
{
    Candidate candidate = {bundle, c->costs[bundle.first] / LOOP_WEIGHT};
    uint32_t most = 0;
    for (uint32_t id = bundle.first; id < bundle.first + bundle.width; id++) {
        uint32_t relief = 0;
        for (const Segment *segment = c->columns[id].segments; segment; segment = segment->next)
            relief += crowded[segment->end] - crowded[segment->start];
        candidate.relief += relief;
        candidate.longest = relief > most ? &c->columns[id] : candidate.longest;
        most = MAX(most, relief);
    }
    return candidate;
}

/* Moves the bundle if the VGPRs are crowded while it lives and the AGPRs have room.  Values that
 * are local to a block fragment the file, so they leave some AGPRs free. */
static void try_to_move(Chooser *c, const Candidate *candidate)
{
    const Segment *life = candidate->longest->segments;
    int width = (int)candidate->bundle.width,
        gaps = candidate->longest->crosses_blocks ? 0 : FOR_PACKING;
    if (highest_during(c->vgprs, life) + (candidate->cost ? FOR_COPIES : FOR_PACKING) <=
            BANK_SIZE ||
        highest_during(c->agprs, life) + width + gaps > c->free_agprs)
        return;
    add_live(c->vgprs, life, -width);
    add_live(c->agprs, life, width);
    c->func->has_bank[BANK_AGPR] = true;
    for (int i = 0; i < width; i++)
        c->func->registers.data[candidate->bundle.first + i].bank = BANK_AGPR;
}

static void move_bundles(Chooser *c)
{
    VirtualRegister *registers = c->func->registers.data;
    const uint32_t *crowded = count_crowded(c);
    VEC(Candidate) candidates = {0};
    for (uint32_t id = 1; id < c->func->registers.count; id += bundle_of(c->func, id).width) {
        if (c->columns[id].leader != id || c->costs[id] >= MUST_STAY)
            continue;
        Candidate candidate = assess(c, bundle_of(c->func, id), crowded);
        if (candidate.relief)
            vec_push(c->arena, &candidates, candidate);
    }
    if (candidates.count)
        qsort(candidates.data, candidates.count, sizeof(Candidate), compare_candidates);
    vec_each (candidate, &candidates)
        try_to_move(c, candidate);
    for (uint32_t id = 1; id < c->func->registers.count; id++)
        registers[id].bank = registers[column_leader(c->columns, id)].bank;
}

static Bank bank_needed(const MirFunc *func, MirInst *inst, const MirOperand *operand)
{
    Bank bank = mir_bank(func, operand->operand);
    if (pseudo_has(inst->opcode, PSEUDO_BINDS))
        return bank;
    if (is_accumulator(inst, operand))
        return mir_bank(func, inst->operands[0].operand);
    return bank == BANK_AGPR && !takes_agprs(func->target, inst, operand) ? BANK_VGPR : bank;
}

/* Gives each source, or each result, that is in the wrong bank new registers in the right one, and
 * appends the copies to `out`. */
static void copy_operands(MirFunc *func, MirInst *inst, bool are_results, MirInstVec *out)
{
    mir_each_operand (operand, inst) {
        if (!is_virtual(operand) || (operand < inst->operands + inst->result_count) != are_results)
            continue;
        Bank bank = bank_needed(func, inst, operand);
        if (bank == mir_bank(func, operand->operand))
            continue;
        Operand own = mir_new_registers(func, bank, operand->operand.size);
        for (unsigned i = 0; i < own.size; i++) {
            Operand near = operand_dword(own, i), far = operand_dword(operand->operand, i);
            MirInst *copy = mir_new_simple(func, MIR_COPY, are_results ? far : near,
                                           are_results ? near : far, (Operand){0});
            copy->location = inst->location;
            if (!are_results || !(operand->dying >> i & 1))
                vec_push(&func->job->arena, out, copy);
        }
        operand->operand.value = own.value;
    }
}

static void insert_copies(MirFunc *func, MirBlock *block)
{
    MirInstVec out = {0};
    vec_reserve(&func->job->arena, &out, block->insts.count);
    for (MirInst **first = block->insts.data, **last = first + block->insts.count, **end;
         first < last; first = end) {
        for (end = first + 1; end < last && (*end)->properties & MIR_GLUED;)
            end++;
        for (MirInst **inst = first; inst < end; inst++)
            copy_operands(func, *inst, false, &out);
        for (MirInst **inst = first; inst < end; inst++)
            vec_push(&func->job->arena, &out, *inst);
        for (MirInst **inst = first; inst < end; inst++)
            copy_operands(func, *inst, true, &out);
    }
    block->insts = out;
}

void choose_agprs(MirFunc *func)
{
    if (!func->needs_agprs || !mir_can_choose_agprs(func))
        return;
    uint32_t taken = func->has_bank[BANK_AGPR] ? new_allocator(func, BANK_AGPR).demand : 0;
    Allocator a = new_allocator(func, BANK_VGPR);
    Chooser c = {func, &func->job->brief, coalesce(&a)};
    c.free_agprs = BANK_SIZE - (int)taken;
    c.costs = arena_array(c.arena, uint32_t, func->registers.count);
    c.position_count = a.blocks[func->blocks.count - 1].last_position + 2;
    c.vgprs = arena_array(c.arena, int16_t, c.position_count);
    c.agprs = arena_array(c.arena, int16_t, c.position_count);
    vec_each (block, &func->blocks) {
        uint32_t depth = (*block)->loop ? (*block)->loop->depth : 0;
        vec_each (inst, &(*block)->insts)
            count_copies(&c, *inst, depth ? LOOP_WEIGHT * depth : 1);
    }
    move_bundles(&c);
    vec_each (block, &func->blocks)
        insert_copies(func, *block);
}
