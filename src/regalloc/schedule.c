/* Scheduling, in two rounds.  First, blocks whose pressure would cost occupancy are reordered for
 * fewer registers.  The worst block then sets the occupancy, and every block may spend the
 * registers that this leaves on hiding latency.
 */
#include "regalloc/graph.h"
#include "regalloc/regalloc.h"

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

static Pressure relieve(Graph *graph, MirBlock *block, Pressure pressure, unsigned file,
                        uint32_t *order)
{
    MirInstVec original = block->insts;
    graph_build(graph, block);
    order_for_pressure(graph, block, file, order);
    graph_apply(graph, block, order);
    Pressure relieved = measure_pressure(graph, block, NULL);
    if (relieved.of[file] < pressure.of[file] &&
        (file == VECTORS || relieved.of[VECTORS] <= pressure.of[VECTORS]))
        return relieved;
    block->insts = original;
    return pressure;
}

void regalloc_schedule(MirFunc *func)
{
    Arena *arena = &func->job->arena;
    Graph graph = {.func = func,
                   .arena = arena,
                   .registers = arena_array(arena, RegisterState, func->registers.count)};
    uint32_t longest = 0;
    vec_each (block, &func->blocks)
        longest = MAX(longest, (*block)->insts.count);
    uint32_t *order = arena_array_raw(arena, uint32_t, longest);

    Pressure limit = {{[SCALARS] = (int32_t)func->limits[BANK_SGPR] - SCALAR_SLACK,
                       [VECTORS] = vectors_for_waves(func, func->useful_waves)}};
    vec_each (block, &func->blocks) {
        Pressure pressure = measure_pressure(&graph, *block, NULL);
        for (unsigned file = FILE_COUNT; func->optimise && file-- > 0;) {
            if (pressure.of[file] + VECTOR_SLACK > limit.of[file] &&
                (*block)->insts.count >= SHORTEST_BLOCK)
                pressure = relieve(&graph, *block, pressure, file, order);
        }
        limit.of[VECTORS] = MAX(limit.of[VECTORS], vector_allowance(func, pressure.of[VECTORS]));
        (*block)->scalar_pressure =
            (uint32_t)MAX(pressure.of[SCALARS], MIN(pressure.of[SCALARS] + 16, limit.of[SCALARS]));
    }
    limit.of[VECTORS] -= VECTOR_SLACK;
    vec_each (block, &func->blocks) {
        if (!func->optimise || (*block)->insts.count < SHORTEST_BLOCK)
            continue;
        graph_build(&graph, *block);
        order_for_latency(&graph, *block, limit, order);
        graph_apply(&graph, *block, order);
    }
}
