// Many independent loads do not all go first, which would leave room for few waves.  One wait covers
// the LDS reads that have arrived together.
// RUN: %same-result-as-llc gfx900 --grid 4 --workgroup 4 --arg print:u32:1024
// RUN: wavec stats --json %t-O2.o | FileCheck %s --check-prefix=STATS
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

// STATS: "name": "many_loads"
// STATS: "occupancy": {{([6-9]|10),}}
KERNEL __attribute__((amdgpu_flat_work_group_size(1, 64))) many_loads(u32 *data)
{
    VECTOR(u32, 4) sum = 1;
#pragma unroll
    for (int i = 0; i < 25; i++)
        sum = (sum ^ ((VECTOR(u32, 4) *)data)[8 * i + ID]) * 3;
    ((VECTOR(u32, 4) *)data)[ID] = sum;
}

// CHECK-LABEL: {{^}}arrived_together:
// CHECK-COUNT-3: ds_read_b32
// CHECK: s_waitcnt lgkmcnt(0)
// CHECK-NOT: s_waitcnt
// CHECK: s_endpgm
KERNEL arrived_together(u32 *data)
{
    SHARED u32 tile[64];
    tile[ID] = ID + 1;
    synchronise();
    u32 x = tile[ID ^ 1], y = tile[ID ^ 2], z = tile[ID ^ 3], hash = ID;
#pragma unroll
    for (int i = 0; i < 16; i++)
        hash = (hash ^ hash >> 3) + i;
    data[ID] = ((hash ^ x) * y ^ hash) - z;
}
