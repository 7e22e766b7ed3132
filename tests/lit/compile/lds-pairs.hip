// Pairs of LDS accesses beyond the reach of their offsets get a base of their own.
// RUN: %same-result-as-llc gfx803,gfx942,gfx1200 --grid 32 --workgroup 32 --arg print:u64:32
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

template <typename Element, int STRIDE> static DEVICE void transpose(u64 *out)
{
    SHARED Element tile[7000];
#pragma unroll
    for (int i = 0; i < 8; i++)
        tile[4001 + i * STRIDE + ID] = (ID + 32 * i + 1) * 0x9e3779b97f4a7c15;
    synchronise();
    u64 sum = 0;
#pragma unroll
    for (int i = 0; i < 8; i++)
        sum = 3 * sum + tile[4001 + i * STRIDE + (ID ^ 5)];
    out[ID] = sum;
}

// CHECK-LABEL: {{^}}near:
// CHECK-COUNT-4: ds_store_2addr_b32
// CHECK-COUNT-4: ds_load_2addr_b32
KERNEL near(u64 *out)
{
    transpose<u32, 33>(out);
}

// CHECK-LABEL: {{^}}at_the_limit:
// CHECK-COUNT-4: ds_store_2addr_b32
KERNEL at_the_limit(u64 *out)
{
    transpose<u32, 255>(out);
}

// CHECK-LABEL: {{^}}too_far_apart:
// CHECK-NOT: 2addr
// CHECK: s_endpgm
KERNEL too_far_apart(u64 *out)
{
    transpose<u32, 257>(out);
}

// CHECK-LABEL: {{^}}strided:
// CHECK-COUNT-4: ds_store_2addr_stride64_b64
KERNEL strided(u64 *out)
{
    transpose<u64, 320>(out);
}
