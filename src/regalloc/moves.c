/* Changes to the map from registers to values, and the copies that carry them out.
 *
 * All changes for one instruction form one parallel copy: each changed register remembers where its
 * new contents were before any of them.
 */
#include "regalloc/allocator.h"

void fail_for_registers(const Allocator *a)
{
    static const char *const names[BANK_COUNT] = {"SGPRs", "VGPRs", "AGPRs"};
    bool is_assembly = a->inst && a->inst->opcode == MIR_ASSEMBLY;
    if (a->bank != BANK_SGPR && !is_assembly && a->demand > a->func->limits[a->bank])
        fail_for_shortage(a, "does not fit even with spills", a->inst);
    Location location = a->inst && a->inst->location != NO_OFFSET
                            ? (Location){a->func->location.source, a->inst->location}
                            : a->func->location;
    fail(a->func->job, location, "this needs more than the %u %s that @%.*s may use",
         a->func->limits[a->bank], names[a->bank], STR_ARGS(a->func->name));
}

void occupy(Allocator *a, unsigned reg, uint32_t id)
{
    a->owners[reg] = id;
    set_add(&a->taken, reg);
    set_add(&a->func->used[a->bank], reg);
    if (id != TEMPORARY)
        a->values[id].location = reg;
}

void vacate(Allocator *a, unsigned reg)
{
    if (a->owners[reg] && a->owners[reg] != TEMPORARY)
        a->values[a->owners[reg]].location = NO_REGISTER;
    a->owners[reg] = 0;
    a->freed_at[reg] = a->position;
    set_remove(&a->taken, reg);
}

void fetch(Allocator *a, uint32_t id, unsigned reg, bool is_temporary)
{
    unsigned from = a->values[id].location;
    ENSURE(a->func->job, from != NO_REGISTER || a->values[id].is_spilled);
    a->origins[reg] = from != NO_REGISTER && set_has(&a->changed, from)
                          ? a->origins[from]
                          : (Move){.from = from, .id = id};
    a->origins[reg].to = reg;
    if (from == NO_REGISTER && a->values[id].is_stored_late &&
        a->stays.data[a->values[id].constant].ends_with_reload)
        a->stays.data[a->values[id].constant].time.end = a->position;
    set_add(&a->changed, reg);
    if (from != NO_REGISTER && !is_temporary) {
        vacate(a, from);
        set_remove(&a->changed, from);
    }
    occupy(a, reg, is_temporary ? TEMPORARY : id);
}

void mark_spilled(Allocator *a, uint32_t id)
{
    Value *value = &a->values[id];
    if (!value->is_spilled && !value->is_constant) {
        value->constant = a->stays.count;
        vec_push(a->arena, &a->stays, {value->life, id});
    }
    value->is_spilled = a->has_spills = true;
}

/* Stores a value at the point of its spill, if this block defines it.  That point then dominates
 * all later uses. */
static void store_here(Allocator *a, uint32_t id, unsigned reg)
{
    Value *value = &a->values[id];
    if (value->is_spilled || value->is_constant || a->func->changes_lanes ||
        a->func->registers.data[id].is_variable ||
        value->life.start <= a->blocks[a->block->index].first_position)
        return;
    unsigned from = set_has(&a->changed, reg) ? a->origins[reg].from : reg;
    vec_push(
        a->arena, &a->output,
        mir_new_simple(a->func, MIR_SPILL, (Operand){0}, physical(a, from), operand_immediate(id)));
    value->is_stored_late = true;
    mark_spilled(a, id);
    vec_last(&a->stays).time.start = a->position;
    vec_last(&a->stays).ends_with_reload =
        value->life.end < a->blocks[a->block->index].last_position;
}

void spill(Allocator *a, uint32_t id)
{
    unsigned reg = a->values[id].location;
    store_here(a, id, reg);
    mark_spilled(a, id);
    vacate(a, reg);
    set_remove(&a->changed, reg);
}

/* The value's priority for spilling: the distance to its next use, weighted up for a constant,
 * which is rematerialised, and for a value that is already stored. */
uint64_t worth_spilling(Allocator *a, uint32_t id)
{
    const Value *value = &a->values[id];
    return (uint64_t)distance_to_use(a, id) * (value->is_constant ? 4 : value->is_spilled ? 2 : 1);
}

unsigned furthest_register(Allocator *a, uint64_t *worth)
{
    unsigned best = NO_REGISTER;
    for (unsigned word = 0; word < a->words; word++) {
        uint64_t candidates = a->taken.words[word] & a->allowed.words[word] &
                              ~a->pinned.words[word] & ~a->blocked.words[word];
        for (; candidates; candidates &= candidates - 1) {
            unsigned reg = 64 * word + trailing_zeros(candidates);
            uint64_t own = worth_spilling(a, a->owners[reg]);
            if (best == NO_REGISTER || own > *worth) {
                best = reg;
                *worth = own;
            }
        }
    }
    return best;
}

unsigned spill_furthest(Allocator *a)
{
    uint64_t worth;
    unsigned reg = furthest_register(a, &worth);
    if (reg != NO_REGISTER)
        spill(a, a->owners[reg]);
    return reg;
}

void evict(Allocator *a, unsigned reg)
{
    uint32_t id = a->owners[reg];
    bool dies_here = a->values[id].stamp == a->position && a->inst->opcode != MIR_ASSEMBLY;
    bool is_rematerialised = a->values[id].is_constant && a->inst->opcode == MIR_CALL;
    unsigned to = is_rematerialised ? NO_REGISTER : choose_free(a, id, !dies_here);
    if (to == NO_REGISTER && !is_rematerialised) {
        uint64_t worth = 0;
        to = furthest_register(a, &worth);
        if (to != NO_REGISTER && to != reg && worth > 2 * worth_spilling(a, id))
            spill(a, a->owners[to]);
        else
            to = NO_REGISTER;
    }
    if (to == NO_REGISTER)
        spill(a, id);
    else
        fetch(a, id, to, false);
}

static void add_inst(Allocator *a, MirInstVec *out, unsigned opcode, Operand result, Operand source)
{
    vec_push(a->arena, out, mir_new_simple(a->func, opcode, result, source, (Operand){0}));
}

/* Whatever no other move reads is written first.  Only cycles are then left, and a swap puts one
 * of a cycle's values in place. */
static void copy_between_registers(Allocator *a, const Move *moves, unsigned count, MirInstVec *out)
{
    uint16_t sources[LARGEST_BANK], readers[LARGEST_BANK];
    for (unsigned i = 0; i < count; i++) {
        readers[moves[i].to] = readers[moves[i].from] = 0;
        sources[moves[i].from] = NO_REGISTER;
    }
    for (unsigned i = 0; i < count; i++) {
        sources[moves[i].to] = moves[i].from;
        readers[moves[i].from]++;
    }
    for (unsigned i = 0; i < count; i++) {
        for (unsigned to = moves[i].to, from;
             (from = sources[to]) != NO_REGISTER && readers[to] == 0; to = from) {
            add_inst(a, out, MIR_COPY, physical(a, to), physical(a, from));
            sources[to] = NO_REGISTER;
            readers[from]--;
        }
    }
    for (unsigned i = 0; i < count; i++) {
        for (unsigned to = moves[i].to, from; (from = sources[to]) != NO_REGISTER; to = from) {
            sources[to] = NO_REGISTER;
            if (from != moves[i].to)
                add_inst(a, out, MIR_SWAP, physical(a, to), physical(a, from));
        }
    }
}

/* Until slots are assigned, a reload has the value's id in place of its slot. */
void emit_parallel_copy(Allocator *a, Move *moves, unsigned count, MirInstVec *out)
{
    unsigned direct = 0;
    for (unsigned i = 0; i < count; i++) {
        if (moves[i].from == NO_REGISTER)
            continue;
        SWAP(Move, moves[direct], moves[i]);
        direct++;
    }
    copy_between_registers(a, moves, direct, out);
    for (const Move *move = moves + direct; move < moves + count; move++) {
        const Value *value = &a->values[move->id];
        if (value->is_constant)
            add_inst(a, out, MIR_COPY, physical(a, move->to),
                     mir_constant(a->func->target, value->constant));
        else
            add_inst(a, out, MIR_RELOAD, physical(a, move->to), operand_immediate(move->id));
    }
}

void flush_moves(Allocator *a)
{
    Move moves[LARGEST_BANK];
    unsigned count = 0;
    for (unsigned word = 0; word < a->words; word++) {
        for (uint64_t changed = a->changed.words[word]; changed; changed &= changed - 1) {
            const Move *move = &a->origins[64 * word + trailing_zeros(changed)];
            if (move->from != move->to)
                moves[count++] = *move;
        }
        a->changed.words[word] = 0;
    }
    if (count)
        emit_parallel_copy(a, moves, count, &a->output);
}
