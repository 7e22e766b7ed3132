// Correct ways to share memory get no report, whatever the processor and the order of waves.
// UNSUPPORTED: sanitizers
// RUN: for target in 'gfx900 -O2' 'gfx90a -O0' 'gfx942 -O2' 'gfx1030 -O2' 'gfx1100 -O0' 'gfx1200 -O2' 'gfx1250 -O2'; do \
// RUN:   sh %S/Inputs/build.sh %build %s %t $target && for seed in 0 5; do \
// RUN:     wavec exec --seed=$seed -- sh -ec 'for name in $0; do %t $name 6; done' \
// RUN:       "$(sed -n 's/^CASE(\(.*\))/\1/p' %s)" > %t.out && FileCheck %s < %t.out || exit 1; \
// RUN: done || exit 1; done

static DEVICE void wait_for_grid(u32 *arrived, u32 count)
{
    FENCE("agent");
    synchronise();
    if (ID == 0) {
        ADD(arrived, 1);
        while (LOAD(arrived) < count)
            __builtin_amdgcn_s_sleep(1);
    }
    synchronise();
    FENCE("agent");
}

// CHECK: grid_barrier gives 387, error 0
CASE(grid_barrier)
{
    for (u32 round = 0; round < 3; round++) {
        u32 next = data[(GLOBAL_ID + THREADS + 1) % (6 * THREADS)];
        wait_for_grid(counters + 1, 12 * round + 6);
        data[GLOBAL_ID] = next;
        wait_for_grid(counters + 1, 12 * round + 12);
    }
    if (GLOBAL_ID == 0)
        *counters = data[0];
}

// One work-item fences for its whole work-group, and the last to finish resets the counter.
// CHECK: last_group_adds_up gives 2682, error 0
CASE(last_group_adds_up)
{
    SHARED bool is_last;
    fresh[GLOBAL_ID] = data[GLOBAL_ID];
    synchronise();
    if (ID == 0) {
        FENCE("agent");
        is_last = ADD(counters + 1, 1) == 5;
        FENCE("agent");
    }
    synchronise();
    if (is_last && ID < 6)
        ADD(counters, fresh[ID * THREADS + THREADS - 1]);
    if (is_last && ID == 0)
        counters[1] = 0;
}

// Each work-group waits for the next, which has not started.
// CHECK: chain_backwards gives 6, error 0
CASE(chain_backwards)
{
    if (ID != 0)
        return;
    while (GROUP < 5 && !__hip_atomic_load(counters + GROUP + 2, __ATOMIC_ACQUIRE, AGENT))
        continue;
    ++*counters;
    __hip_atomic_store(counters + GROUP + 1, 1, __ATOMIC_RELEASE, AGENT);
}

// CHECK: lock gives 12, error 0
CASE(lock)
{
    if (ID % 64)
        return;
    while (__hip_atomic_exchange(counters + 1, 1, __ATOMIC_ACQUIRE, AGENT))
        continue;
    ++*counters;
    __hip_atomic_store(counters + 1, 0, __ATOMIC_RELEASE, AGENT);
}

// CHECK: flag_in_lds gives 12, error 0
CASE(flag_in_lds)
{
    SHARED u32 flags[2], values[2];
    u32 own = ID / 64;
    if (ID < 2)
        flags[ID] = 0;
    synchronise();
    if (ID % 64)
        return;
    values[own] = 1;
    __hip_atomic_store(flags + own, 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_WORKGROUP);
    while (!__hip_atomic_load(flags + 1 - own, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP))
        continue;
    ADD(counters, values[1 - own]);
}

// CHECK: histogram gives 96, error 0
CASE(histogram)
{
    SHARED u32 bins[8];
    if (ID < 8)
        bins[ID] = 0;
    synchronise();
    ADD(bins + data[GLOBAL_ID] % 8, 1);
    synchronise();
    if (ID < 8)
        ADD(counters + ID, bins[ID]);
}

// The loop of compare-and-swap starts with a plain load.  768.0 is 0x44400000.
// CHECK: float_sum gives 1145044992, error 0
CASE(float_sum)
{
    ADD((float *)counters, 1.0f);
}

// CHECK: same_value gives 7, error 0
CASE(same_value)
{
    *counters = 7;
    ((char *)fresh)[ID % 4 + 4 * (GROUP * 32 + ID / 4)] = 1;
}

// CHECK: early_return gives 384, error 0
CASE(early_return)
{
    SHARED u32 ones[64];
    if (ID >= 64) {
        ones[ID - 64] = 1;
        return;
    }
    synchronise();
    ADD(counters, ones[63 - ID]);
}

// Padding is copied, and what is computed from the unwritten half of a tile is dropped.
// CHECK: unwritten_but_unused gives 384, error 0
CASE(unwritten_but_unused)
{
    SHARED u32 tile[THREADS];
    auto pairs = (VECTOR(u32, 2) *)(fresh + GROUP * THREADS);
    if (ID < 32)
        *(volatile u32 *)(pairs + ID) = 1;
    if (ID < 64)
        tile[ID] = 1;
    synchronise();
    if (ID < 32)
        pairs[32 + ID] = pairs[31 - ID];
    u32 square = *(volatile u32 *)(tile + ID) * tile[ID];
    ADD(counters, ID < 64 ? square : 0);
}

// Packed arithmetic keeps a written float apart from its unwritten neighbour.
// CHECK: half_of_a_pair gives 768, error 0
CASE(half_of_a_pair)
{
    SHARED VECTOR(float, 2) pairs[THREADS];
    *(volatile float *)&pairs[ID] = 1;
    synchronise();
    VECTOR(float, 2) pair = pairs[THREADS - 1 - ID];
    pair = pair * pair;
    asm("" : "+v"(pair));
    data[GLOBAL_ID] = (u32)pair.x;
    ADD(counters, 1);
}

// Whole tiles go to LDS, though only their first halves were written and are used.
// CHECK: copied_but_unused gives 384, error 0
CASE(copied_but_unused)
{
    SHARED u32 tile[THREADS];
    if (ID < 64)
        fresh[GLOBAL_ID] = 1;
    synchronise();
    u32 value = fresh[GROUP * THREADS + THREADS - 1 - ID];
    tile[ID] = value;
    synchronise();
    if (ID < 64)
        ADD(counters, tile[THREADS - 1 - ID]);
}
