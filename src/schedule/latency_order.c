/* Orders a block to hide latency, without a dependence graph.
 *
 * Instructions are taken in their present order.  Each goes to the first free issue slot at which
 * its operands have arrived and after which there is always a register for its result.  The end
 * always qualifies, so the pressure never passes both the limit and that of the present order.
 * Loads and their addresses need no free slot, and so overtake everything else.
 */
#include "schedule/scheduler.h"

enum {
    FURTHEST_MOVE = 640, /* in slots */
    IN_FLIGHT = 12,      /* registers for loads where the limit is passed anyway */
    KEPT_FOR_LOADS = 48, /* at most, from instructions that only fill a stall */
};

typedef struct {
    Scheduler *scheduler;
    Timeline *timeline;
    const MachineModel *model; /* NULL to ignore latencies */
    uint32_t boundary, fence;  /* the slots that nothing, or no access, may precede */
    uint32_t loads_done;
    bool is_spilling, follows_readers;
    uint32_t to_load[FILE_COUNT]; /* dwords, up to the next fence */
    bool has_fences;
} Ordering;

/* An instruction, with those glued to it. */
typedef struct {
    MirInst **first, **end;
    uint32_t slot;
    Pressure growth;
    bool is_urgent, is_boundary;
} Group;

/* The slots after the instruction that other work could fill.  Nothing else can issue while it
 * keeps the vector ALU busy, so that time does not count. */
static uint32_t latency_of(const MachineModel *model, const MirInst *inst)
{
    if (!model)
        return 0;
    TimingClass class = is_pseudo(inst->opcode) ? TIMED_AS_VECTOR : isa_timing_class(inst->opcode);
    const InstTiming *timing = &model->classes[class];
    return timing->latency + timing->wait_states -
           (timing->pipe == ON_VECTOR_ALU ? timing->busy - 1 : 0);
}

static uint32_t slot_at(const Scheduler *s, uint32_t time)
{
    return MAX(time, s->epoch) - s->epoch;
}

static uint32_t after_accesses(const TimedAccessVec *accesses, const MirInst *inst, Passing passing,
                               uint32_t slot)
{
    if (passing == PASS_ALWAYS)
        return slot;
    vec_each (access, accesses) {
        if (access->time > slot && must_follow(access->inst, inst, passing))
            slot = access->time;
    }
    return slot;
}

static uint32_t after_memory(const Ordering *ordering, const MirInst *inst, uint32_t slot)
{
    const Scheduler *s = ordering->scheduler;
    MemoryRole role = role_among(inst, s->loads.count, s->stores.count);
    if (inst->opcode == CODE_FENCE) /* It will wait, and arithmetic can fill that time. */
        slot = MAX(slot, ordering->loads_done);
    slot = MAX(slot, ordering->fence);
    slot = after_accesses(&s->stores, inst, memory_passing(MEMORY_STORE, role), slot);
    return after_accesses(&s->loads, inst, memory_passing(MEMORY_LOAD, role), slot);
}

static void note_access(Ordering *ordering, const MirInst *inst, uint32_t slot)
{
    Scheduler *s = ordering->scheduler;
    MemoryRole role = role_among(inst, s->loads.count, s->stores.count);
    if (role == MEMORY_ORDERED) {
        ordering->fence = slot;
        s->loads.count = s->stores.count = 0;
    } else {
        vec_push(s->arena, role == MEMORY_STORE ? &s->stores : &s->loads, {inst, slot});
    }
}

/* Whether it looks like the increment of a counter.  One that stays after the counter's other uses
 * can work in place. */
static bool is_update(const MirInst *inst)
{
    return (inst->opcode == OP_S_ADD_I32 || inst->opcode == OP_V_ADD_NC_U32) && !inst->feeds_load &&
           is_virtual(&inst->operands[1]) && inst->operands[1].dying &&
           !is_virtual(&inst->operands[2]);
}

/* A variable's definitions keep their order, so results count too.  On GFX11 a global load of one
 * half of a register need not wait for that of the other. */
static void await_operands(const Ordering *ordering, Group *group, MirInst *inst)
{
    const Scheduler *s = ordering->scheduler;
    uint32_t time = 0;
    mir_each_operand (operand, inst) {
        bool follows = operand->flags & MIR_TIED && inst->properties & MIR_READS_MEMORY &&
                       target_has(s->func->target, FEATURE_INDEPENDENT_D16_LOADS) &&
                       inst->memory.reaches == REACHES_GLOBAL;
        mir_each_register (id, operand)
            time = MAX(time, follows ? s->times[id].last_read : s->times[id].ready);
    }
    if (is_dpp16(inst->encoding) && ordering->model)
        time += ordering->model->wait_states_before_dpp;
    if (is_update(inst))
        time = MAX(time, s->times[inst->operands[1].operand.value].last_read);
    group->slot = MAX(group->slot, slot_at(s, time));
    if (has_memory_dependences(inst))
        group->slot = after_memory(ordering, inst, group->slot);
    group->is_urgent |= inst->feeds_load;
    group->is_boundary |= is_boundary(inst);
}

/* Adds the instruction's change in pressure.  A dying source frees its register only if no other
 * reader has been put in a later slot. */
static void count_growth(const Scheduler *s, Group *group, MirInst *inst)
{
    mir_each_operand (operand, inst) {
        if (!is_virtual(operand))
            continue;
        int32_t *growth = &group->growth.of[file_of(s->func, operand->operand.value)];
        if (operand < inst->operands + inst->result_count) {
            *growth += operand->operand.size;
            continue;
        }
        const RegisterTimes *times = &s->times[operand->operand.value];
        for (uint32_t dying = operand->dying; dying; dying &= dying - 1)
            *growth -= times[trailing_zeros(dying)].last_read <= s->epoch + group->slot;
    }
}

static void find_room(Ordering *ordering, Group *group)
{
    Timeline *timeline = ordering->timeline;
    for (MirInst **inst = group->first; inst < group->end; inst++)
        count_growth(ordering->scheduler, group, *inst);
    for (unsigned file = 0; file < FILE_COUNT; file++) {
        int32_t needed = group->growth.of[file];
        if (needed <= 0)
            continue;
        int32_t excess = timeline->at_end.of[file] - timeline->limit.of[file];
        if (!group->is_urgent)
            needed += (int32_t)MIN(ordering->to_load[file], KEPT_FOR_LOADS);
        else if (file == VECTORS && excess > 0 && ordering->is_spilling)
            needed -= excess + IN_FLIGHT;
        group->slot = timeline_find_room(timeline, file, group->slot, needed);
    }
}

/* The slot by which the other readers of its dying sources have all issued. */
static uint32_t after_other_readers(const Scheduler *s, const Group *group)
{
    uint32_t time = 0;
    for (MirInst **inst = group->first; inst < group->end; inst++) {
        mir_each_source (source, *inst) {
            for (uint32_t dying = is_virtual(source) ? source->dying : 0; dying; dying &= dying - 1)
                time = MAX(time, s->times[source->operand.value + trailing_zeros(dying)].last_read);
        }
    }
    return MAX(group->slot, slot_at(s, time));
}

/* An instruction that raises the pressure stays at the end.  The exception is one that frees a
 * register once it follows the other readers of its sources, as the second half of a butterfly
 * does. */
static void find_room_eagerly(Ordering *ordering, Group *group, uint32_t last)
{
    Group later = *group;
    find_room(ordering, group);
    if (group->growth.of[VECTORS] <= 0)
        return;
    group->slot = last + 1;
    if (!ordering->follows_readers)
        return;
    later.slot = after_other_readers(ordering->scheduler, &later);
    find_room(ordering, &later);
    if (later.growth.of[VECTORS] <= 0)
        group->slot = later.slot;
}

static void choose_slot(Ordering *ordering, Group *group)
{
    Timeline *timeline = ordering->timeline;
    uint32_t last = timeline->slots.count - 1;
    group->slot = MAX(ordering->boundary, MAX(last, FURTHEST_MOVE) - FURTHEST_MOVE);
    for (MirInst **inst = group->first; inst < group->end; inst++)
        await_operands(ordering, group, *inst);

    if (group->is_boundary)
        ordering->boundary = group->slot = MAX(group->slot, last);
    else if (!ordering->model)
        find_room_eagerly(ordering, group, last);
    else if (group->slot < last)
        find_room(ordering, group);
    if (!group->is_urgent && !group->is_boundary && ordering->model)
        group->slot = timeline_take_slot(timeline, group->slot);
    else if (group->slot > last)
        timeline_extend(timeline, group->slot);
}

static void note_source(Scheduler *s, const MirOperand *source, uint32_t slot, Pressure *growth)
{
    unsigned file = file_of(s->func, source->operand.value);
    RegisterTimes *times = &s->times[source->operand.value];
    for (unsigned i = 0; i < source->operand.size; i++) {
        uint32_t last_read = times[i].last_read = MAX(times[i].last_read, s->epoch + slot);
        if (!(source->dying >> i & 1))
            continue;
        if (last_read == s->epoch + slot)
            growth->of[file]--;
        else
            timeline_grow(&s->timeline, file, last_read - s->epoch, -1);
    }
}

static void issue(Ordering *ordering, MirInst *inst, uint32_t slot, Pressure *growth)
{
    Scheduler *s = ordering->scheduler;
    uint32_t ready = s->epoch + slot + latency_of(ordering->model, inst);
    mir_each_source (source, inst) {
        if (is_virtual(source))
            note_source(s, source, slot, growth);
    }
    mir_each_result (result, inst) {
        if (!is_virtual(result))
            continue;
        unsigned file = file_of(s->func, result->operand.value), size = result->operand.size;
        growth->of[file] += (int32_t)(size - count_ones(result->dying));
        ordering->to_load[file] -= is_awaited(inst) ? MIN(size, ordering->to_load[file]) : 0;
        mir_each_register (id, result)
            s->times[id] = (RegisterTimes){ready, s->epoch + slot};
    }
    if (is_awaited(inst))
        ordering->loads_done = MAX(ordering->loads_done, ready - s->epoch);
    if (has_memory_dependences(inst))
        note_access(ordering, inst, slot);
}

/* A counting sort, which keeps the present order within a slot. */
static void sort_by_slot(Scheduler *s, MirBlock *block)
{
    uint32_t place = 0;
    vec_each (slot, &s->timeline.slots) {
        uint32_t count = slot->inst_count;
        slot->inst_count = place;
        place += count;
    }
    for (uint32_t i = 0; i < block->insts.count; i++)
        s->reordered[s->timeline.slots.data[s->inst_slots[i]].inst_count++] = block->insts.data[i];
    memcpy(block->insts.data, s->reordered, block->insts.count * sizeof(MirInst *));
}

/* Counts the loads up to the next fence.  Later ones cannot move above it, so no registers are kept
 * for them. */
static void count_loads_before_fence(Ordering *ordering, MirInst **inst, MirInst **end)
{
    ordering->to_load[SCALARS] = ordering->to_load[VECTORS] = 0;
    for (; inst < end; inst++) {
        const Operand *result = &(*inst)->operands[0].operand;
        if (is_awaited(*inst) && is_virtual((*inst)->operands))
            ordering->to_load[file_of(ordering->scheduler->func, result->value)] += result->size;
        if (is_fence(*inst))
            break;
    }
}

static void order(Scheduler *s, MirBlock *block, Ordering ordering)
{
    s->loads.count = s->stores.count = 0;
    MirInst **insts = block->insts.data, **end = insts + block->insts.count;
    for (MirInst **next = insts; next < end;) {
        Group group = {.first = next};
        if (ordering.has_fences && (next == insts || is_fence(next[-1])))
            count_loads_before_fence(&ordering, next, end);
        do
            group.end = ++next;
        while (next < end && (*next)->properties & MIR_GLUED);
        choose_slot(&ordering, &group);

        Pressure growth = {{0}};
        for (MirInst **inst = group.first; inst < group.end; inst++) {
            issue(&ordering, *inst, group.slot, &growth);
            s->inst_slots[inst - insts] = group.slot;
            s->timeline.slots.data[group.slot].inst_count++;
        }
        for (unsigned file = 0; file < FILE_COUNT; file++)
            timeline_grow(&s->timeline, file, group.slot, growth.of[file]);
    }
    sort_by_slot(s, block);
    s->epoch += s->timeline.slots.count;
}

void order_for_latency(Scheduler *s, MirBlock *block, BlockPressure pressure, Pressure limit)
{
    timeline_start(&s->timeline, pressure.at_entry, limit);
    order(s, block,
          (Ordering){.scheduler = s,
                     .timeline = &s->timeline,
                     .model = isa_machine_model(s->func->target),
                     .is_spilling = pressure.highest.of[VECTORS] >
                                    (int32_t)s->func->limits[BANK_VGPR] + IN_FLIGHT,
                     .to_load = {pressure.loaded[SCALARS], pressure.loaded[VECTORS]},
                     .has_fences = pressure.has_fences});
}

/* With latencies ignored and no register to spare, an instruction moves up only if it does not
 * raise the pressure.  For a listed block that is not pushed further than spills demand, since the
 * list scheduler overlaps more from a looser order. */
void order_eagerly(Scheduler *s, MirBlock *block, BlockPressure pressure)
{
    timeline_start(&s->timeline, pressure.at_entry, (Pressure){{0}});
    order(s, block,
          (Ordering){.scheduler = s,
                     .timeline = &s->timeline,
                     .follows_readers = !s->plans[block->index].is_listed ||
                                        pressure.highest.of[VECTORS] > s->most_vectors});
}
