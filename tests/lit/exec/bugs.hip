// Each kind of bug is found, with its lines, on each kind of memory model.
// UNSUPPORTED: sanitizers
// RUN: for target in 'gfx90a -gdwarf-4' 'gfx942 -gline-tables-only' 'gfx1030 -g' 'gfx1200 -g' 'gfx1250 -g'; do \
// RUN:   sh %S/Inputs/build.sh %build %s %t $target -O2 && \
// RUN:   %exits 3 wavec exec -- sh -c 'for name in $0; do %t $name 4; done' \
// RUN:     "$(sed -n 's/^CASE(\(.*\))/\1/p' %s)" > %t.out 2>&1 && \
// RUN:   FileCheck %s --implicit-check-not=error: < %t.out || exit 1; \
// RUN: done

static DEVICE void put(u32 *place, u32 value)
{
    // CHECK: bugs.hip:[[#@LINE+1]]:12: error: work-item 127,0,0 of work-group 3,0,0 writes 4 bytes out of bounds [out-of-bounds]
    *place = value;
}

CALLED void put_next(u32 *place)
{
    // CHECK-NEXT: note: in put{{$}}
    // CHECK-NEXT: bugs.hip:[[#@LINE+1]]:5: note: called from here, in put_next
    put(place + 1, 0);
}

CASE(one_too_far)
{
    // CHECK-NEXT: bugs.hip:[[#@LINE+1]]:5: note: called from here
    put_next(fresh + GLOBAL_ID);
    // CHECK-NEXT: that is at offset 2048 of allocation 3 (hipMalloc), which has 2048 bytes
    // CHECK-NEXT: in the kernel one_too_far
    // CHECK-NEXT: one_too_far gives 0, error 719
}

CASE(after_free)
{
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: {{.*}} reads 4 bytes of freed memory [use-after-free]
    data[GLOBAL_ID] = freed[GLOBAL_ID];
    // CHECK-NEXT: offset 0 of allocation 4 (hipMalloc), which was freed
}

CASE(host_pointer)
{
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: {{.*}} [out-of-bounds]
    host[GLOBAL_ID] = 0;
    // CHECK-NEXT: is it memory of the host?
}

CASE(past_lds)
{
    SHARED u32 tile[THREADS];
    tile[ID] = ID;
    synchronise();
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: work-item 127,0,0 {{.*}} reads past the end [out-of-bounds]
    data[GLOBAL_ID] = tile[ID + 1];
}

CASE(wide_tail)
{
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: work-item 1,0,0 {{.*}} reads past the end [out-of-bounds]
    auto four = ((VECTOR(u32, 4) *)counters)[2 + ID % 2];
    data[GLOBAL_ID] = four.x + four.y + four.z + four.w;
    // CHECK: offset 60 of allocation 1
}

CASE(unwritten_condition)
{
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: {{.*}} reads memory that was never written [unwritten]
    if (fresh[GLOBAL_ID] > 5)
        ADD(counters, 1);
    // CHECK-NEXT: compares a value made from it
    // CHECK: unwritten_condition gives 0, error 0
}

CASE(unwritten_counter)
{
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: {{.*}} updates memory that was never written [unwritten]
    ADD(fresh, 1);
}

CASE(unwritten_lds)
{
    SHARED u32 tile[THREADS];
    if (ID < 100)
        tile[ID] = ID;
    synchronise();
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: {{.*}} reads LDS that was never written [unwritten]
    data[GLOBAL_ID] += 3 * tile[THREADS - 1 - ID];
}

CASE(unwritten_through_lds)
{
    SHARED u32 tile[THREADS];
    // CHECK: error: {{.*}} reads LDS that was never written [unwritten]
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} note: {{.*}} had read memory that was never written
    tile[ID] = fresh[GLOBAL_ID];
    synchronise();
    data[GLOBAL_ID] += tile[THREADS - 1 - ID];
}

__attribute__((device)) u32 table[200], next_table[200];

CASE(into_next_variable)
{
    next_table[ID] = 1;
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: work-item 72,0,0 of work-group 1,0,0 writes 4 bytes out of bounds
    table[(int)(GLOBAL_ID % 256)] = 1;
    // CHECK-NEXT: offset 800 of the variable table, which has 800 bytes
}

CASE(uncleared_bins)
{
    SHARED u32 bins[THREADS];
    // CHECK: error: {{.*}} reads LDS that was never written [unwritten]
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} note: {{.*}} had updated LDS that was never written
    ADD(bins + data[GLOBAL_ID] % THREADS, 1);
    synchronise();
    fresh[GLOBAL_ID] = bins[ID];
}

// The two halves of the work-group are not one wave.
CASE(volatile_reduction)
{
    SHARED u32 tile[THREADS];
    volatile u32 *sums = tile;
    tile[ID] = ID + 1;
    synchronise();
    // CHECK: bugs.hip:{{.*}} error: {{.*}} LDS in a race [lds-race]
    u32 other = sums[ID | 64];
    sums[ID] = other + 1;
}

CASE(early_look_at_counter)
{
    SHARED u32 counter[1];
    counter[0] = 0;
    synchronise();
    // CHECK: bugs.hip:{{.*}} error: {{.*}} LDS in a race [lds-race]
    // CHECK: note: an atomic load of LDS looks like a plain one
    if (ID < 64)
        ADD(counter, 1);
    else
        data[GLOBAL_ID] = counter[0];
}

CASE(no_barrier)
{
    SHARED u32 tile[THREADS];
    tile[ID] = 0;
    synchronise();
    // CHECK: bugs.hip:[[#@LINE+3]]:{{.*}} error: {{.*}} reads LDS in a race [lds-race]
    // CHECK-NEXT: bugs.hip:[[#@LINE+1]]:{{.*}} note: {{.*}} wrote the same bytes, and no barrier lies between them
    *(volatile u32 *)&tile[ID] = data[GLOBAL_ID] + 1;
    data[GLOBAL_ID] = tile[ID | 64];
}

CASE(plain_increment)
{
    // CHECK: bugs.hip:[[#@LINE+2]]:{{.*}} error: work-item 0,0,0 of work-group 1,0,0 reads global memory in a race [global-race]
    if (ID == 0)
        data[0] += 1;
    // CHECK-NEXT: work-item 0,0,0 of work-group 0,0,0 wrote the same bytes, and nothing orders the two work-groups
}

template <bool RELEASES, bool ACQUIRES> static DEVICE void hand_over(u32 *flag, u32 *data)
{
    if (GLOBAL_ID == THREADS) {
        data[1] = 42;
        RELEASES ? FENCE("agent") : __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
        STORE(flag, 1);
    } else if (GLOBAL_ID == 0) {
        while (!LOAD(flag))
            continue;
        ACQUIRES ? FENCE("agent") : FENCE("workgroup");
        data[0] = data[1];
    }
}

CASE(no_release)
{
    // CHECK: error: {{.*}} [global-race]
    // CHECK: wrote the same bytes, and a fence of the device's scope is missing
    // CHECK-NEXT: note: in {{[a-z_]+$}}
    // CHECK-NEXT: bugs.hip:[[#@LINE+1]]:5: note: called from here, in no_release
    hand_over<false, true>(counters, data);
}

CASE(narrow_acquire)
{
    // CHECK: error: {{.*}} [global-race]
    // CHECK-NEXT: note: in {{[a-z_]+$}}
    // CHECK-NEXT: bugs.hip:[[#@LINE+1]]:5: note: called from here, in narrow_acquire
    hand_over<true, false>(counters, data);
}

CASE(one_short)
{
    if (ID == 0)
        ADD(counters, 1);
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: {{.*}} waits for ever: {{.*}} [deadlock]
    while (LOAD(counters) < 5)
        __builtin_amdgcn_s_sleep(1);
}

// The lane that holds the lock cannot go on until its neighbours have it too.
CASE(lock_within_wave)
{
    // CHECK: bugs.hip:[[#@LINE+1]]:{{.*}} error: {{.*}} waits for ever: {{.*}} [deadlock]
    while (__hip_atomic_exchange(counters, 1, __ATOMIC_ACQUIRE, AGENT))
        continue;
    ++*data;
    __hip_atomic_store(counters, 0, __ATOMIC_RELEASE, AGENT);
}
