/* Scheduling, in two rounds.  First, blocks whose pressure would cost occupancy are reordered for
 * fewer registers.  The worst block then sets the occupancy, and every block may spend the
 * registers that this leaves on hiding latency.
 */
#include "regalloc/regalloc.h"
#include "regalloc/scheduler.h"

/* Registers that allocation needs beyond the pressure, to align tuples without copies. */
enum { VECTOR_SLACK = 2, SCALAR_SLACK = 24, SHORTEST_BLOCK = 3 };

static int32_t vectors_for_waves(const MirFunc *func, unsigned waves)
{
    return (int32_t)MIN(
        target_vgprs_for_waves(func->target, MAX(MIN(waves, func->useful_waves), 1)),
        func->limits[BANK_VGPR]);
}

/* The most registers that cost no more occupancy than `pressure` does. */
static int32_t vector_allowance(const MirFunc *func, int32_t pressure)
{
    return vectors_for_waves(
        func, target_waves_for_vgprs(func->target, (unsigned)MIN(pressure, BANK_SIZE)));
}

static BlockPressure relieve(Scheduler *s, MirBlock *block, Pressure before, unsigned file)
{
    MirInstVec original = block->insts;
    order_for_pressure(s, block, file);
    BlockPressure relieved = measure_pressure(s, block);
    if (relieved.highest.of[file] < before.of[file] &&
        (file == VECTORS || relieved.highest.of[VECTORS] <= before.of[VECTORS]))
        return relieved;
    block->insts = original;
    return measure_pressure(s, block);
}

/* No order helps with what is live at the block's start. */
static BlockPressure keep_within(Scheduler *s, MirBlock *block, Pressure limit)
{
    BlockPressure pressure = measure_pressure(s, block);
    for (unsigned file = FILE_COUNT; s->func->optimise && file-- > 0;) {
        int32_t highest = pressure.highest.of[file];
        if (highest + VECTOR_SLACK > limit.of[file] && highest > pressure.at_entry.of[file] &&
            block->insts.count >= SHORTEST_BLOCK)
            pressure = relieve(s, block, pressure.highest, file);
    }
    return pressure;
}

static void hide_latency(Scheduler *s, const BlockPressure *pressures, Pressure limit)
{
    const MirFunc *func = s->func;
    uint32_t longest = 0;
    vec_each (block, &func->blocks)
        longest = MAX(longest, (*block)->insts.count);
    s->times = arena_array(s->arena, RegisterTimes, func->registers.count);
    s->inst_slots = arena_array_raw(s->arena, uint32_t, longest);
    s->reordered = arena_array_raw(s->arena, MirInst *, longest);
    s->timeline.arena = s->arena;

    vec_each (block, &func->blocks) {
        if ((*block)->insts.count >= SHORTEST_BLOCK)
            order_for_latency(s, *block, pressures[(*block)->index], limit);
    }
}

void regalloc_schedule(MirFunc *func)
{
    Arena *arena = &func->job->arena;
    Scheduler s = {
        .func = func, .arena = arena, .marks = arena_array(arena, uint8_t, func->registers.count)};
    BlockPressure *pressures = arena_array_raw(arena, BlockPressure, func->blocks.count);
    Pressure limit = {{[SCALARS] = (int32_t)func->limits[BANK_SGPR] - SCALAR_SLACK,
                       [VECTORS] = vectors_for_waves(func, func->useful_waves)}};

    vec_each (block, &func->blocks) {
        Pressure highest = (pressures[(*block)->index] = keep_within(&s, *block, limit)).highest;
        limit.of[VECTORS] = MAX(limit.of[VECTORS], vector_allowance(func, highest.of[VECTORS]));
        (*block)->scalar_pressure =
            (uint32_t)MAX(highest.of[SCALARS], MIN(highest.of[SCALARS] + 16, limit.of[SCALARS]));
    }

    limit.of[VECTORS] -= VECTOR_SLACK;
    if (func->optimise)
        hide_latency(&s, pressures, limit);
}
