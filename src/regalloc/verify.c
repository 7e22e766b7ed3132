/* Checks a bank's allocation by running it on symbolic values: every source must find its value in
 * its register, and every reload in its slot.
 *
 * Each block starts from the map of registers that the allocator claims for it, with each live
 * spilled value in its slot.  Each edge must deliver that state to its target, so by induction the
 * claims hold on every path.
 */
#include "regalloc/allocator.h"

/* What a register holds: a value, or a rematerialised constant. */
typedef struct {
    uint32_t id;
    uint32_t constant;
    bool is_constant;
} Contents;

typedef struct {
    const Allocator *allocator;
    Contents registers[LARGEST_BANK];
    uint32_t *slots; /* the value in each */
} Replay;

static bool holds(const Replay *replay, unsigned reg, uint32_t id)
{
    const Contents *contents = &replay->registers[reg];
    const Value *value = &replay->allocator->values[id];
    return contents->is_constant ? value->is_constant && value->constant == contents->constant
                                 : contents->id == id;
}

static uint32_t *slot_of(const Replay *replay, uint32_t id)
{
    const Allocator *a = replay->allocator;
    ENSURE(a->func->job, has_slot(&a->values[id]));
    return &replay->slots[a->values[id].constant];
}

static void expect_in_slot(const Replay *replay, uint32_t id)
{
    ENSURE(replay->allocator->func->job, *slot_of(replay, id) == id);
}

/* The store that the rewrite will add after a definition, or has no need to. */
static void define_in_slot(Replay *replay, const MirInst *inst, const MirOperand *result,
                           unsigned dword)
{
    const Allocator *a = replay->allocator;
    uint32_t id = result->operand.value + dword;
    if (!is_stored_early(&a->values[id], result, dword))
        return;
    if (inherits_slot(a, inst, id))
        expect_in_slot(replay, inst->operands[1].operand.value);
    *slot_of(replay, id) = id;
}

/* One of the allocator's own stores or reloads. */
static void replay_transfer(Replay *replay, const MirInst *transfer)
{
    unsigned reg = index_in_bank(transfer->operands[0].operand.value);
    uint32_t id = transfer->operands[1].operand.value;
    if (transfer->opcode == MIR_SPILL) {
        ENSURE(replay->allocator->func->job, holds(replay, reg, id));
        *slot_of(replay, id) = id;
    } else {
        expect_in_slot(replay, id);
        replay->registers[reg] = (Contents){.id = id};
    }
}

static void define(Replay *replay, unsigned reg, uint32_t id)
{
    for (unsigned other = 0; other < replay->allocator->size; other++) {
        if (replay->registers[other].id == id)
            replay->registers[other].id = 0;
    }
    replay->registers[reg] = (Contents){.id = id};
}

/* One of the allocator's own copies or swaps. */
static void replay_move(Replay *replay, const MirInst *move)
{
    const Target *target = replay->allocator->func->target;
    Operand source = move->operands[1].operand;
    Contents *to = &replay->registers[index_in_bank(move->operands[0].operand.value)];
    Contents *from =
        &replay->registers[source.kind == OPERAND_REGISTER ? index_in_bank(source.value) : 0];
    if (move->opcode == MIR_SWAP)
        SWAP(Contents, *to, *from);
    else if (source.kind == OPERAND_REGISTER)
        *to = *from;
    else
        *to = (Contents){.constant = (uint32_t)isa_constant_bits(target, DATA_I32, source),
                         .is_constant = true};
}

static bool is_move_in_bank(const Allocator *a, const MirInst *inst)
{
    bool is_move = inst->opcode == MIR_COPY || inst->opcode == MIR_SWAP;
    return is_move && inst->operands[0].operand.kind == OPERAND_REGISTER &&
           !is_virtual(&inst->operands[1]) &&
           bank_of_register(inst->operands[0].operand.value) == a->bank;
}

static void replay_inst(Replay *replay, MirInst *inst)
{
    const Allocator *a = replay->allocator;
    if (is_transfer_in_bank(a, inst)) {
        replay_transfer(replay, inst);
        return;
    }
    if (stays_in_memory(a, inst)) {
        expect_in_slot(replay, inst->operands[1].operand.value);
        define_in_slot(replay, inst, inst->operands, 0);
        return;
    }
    if (is_move_in_bank(a, inst)) {
        replay_move(replay, inst);
        return;
    }
    mir_each_source (source, inst) {
        for (unsigned i = 0; is_in_bank(a, source) && i < source->operand.size; i++)
            ENSURE(a->func->job,
                   holds(replay, source->reg - a->first + i, source->operand.value + i));
    }
    for (unsigned reg = 0; inst->opcode == MIR_CALL && reg < a->size; reg++) {
        if (!set_has(&inst->convention->preserved[a->bank], reg))
            replay->registers[reg] = (Contents){0};
    }
    if (inst->opcode == MIR_UNDEFINED && is_all_dying(inst->operands))
        return; /* It has no register. */
    mir_each_result (result, inst) {
        for (unsigned i = 0; is_in_bank(a, result) && i < result->operand.size; i++) {
            define(replay, result->reg - a->first + i, result->operand.value + i);
            define_in_slot(replay, inst, result, i);
        }
    }
}

static void replay_block(Replay *replay, const MirBlock *block)
{
    vec_each (inst, &block->insts)
        replay_inst(replay, *inst);
}

static bool has_slot_in_bank(const Allocator *a, uint32_t id)
{
    return a->func->registers.data[id].bank == a->bank && has_slot(&a->values[id]);
}

static void verify_edge(Replay replay, const MirBlock *target, uint32_t block_count)
{
    if (target->index >= block_count) { /* It was made to hold this edge's copies. */
        replay_block(&replay, target);
        target = target->successors[0];
    }
    const BlockState *state = &replay.allocator->blocks[target->index];
    for (const Placed *placed = state->entry; placed < state->entry + state->entry_count; placed++)
        ENSURE(replay.allocator->func->job, holds(&replay, placed->reg, placed->id));
    vec_each (id, &target->live_in) {
        if (has_slot_in_bank(replay.allocator, *id))
            expect_in_slot(&replay, *id);
    }
}

static void assume_entry(Replay *replay, const MirBlock *block)
{
    const Allocator *a = replay->allocator;
    const BlockState *state = &a->blocks[block->index];
    for (uint32_t i = 0; i < state->entry_count; i++)
        replay->registers[state->entry[i].reg].id = state->entry[i].id;
    memset(replay->slots, 0, a->func->frame.slot_counts[a->bank] * sizeof *replay->slots);
    vec_each (id, &block->live_in) {
        if (has_slot_in_bank(a, *id))
            *slot_of(replay, *id) = *id;
    }
}

void verify_bank(const Allocator *a, uint32_t block_count)
{
    uint32_t *slots = arena_array_raw(a->arena, uint32_t, a->func->frame.slot_counts[a->bank] + 1);
    for (uint32_t index = 0; index < block_count; index++) {
        const MirBlock *block = a->func->blocks.data[index];
        Replay replay = {.allocator = a, .slots = slots};
        assume_entry(&replay, block);
        replay_block(&replay, block);
        for (uint32_t i = 0; i < block->successor_count; i++)
            verify_edge(replay, block->successors[i], block_count);
    }
}
