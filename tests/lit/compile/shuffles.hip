// A shuffle by the lane's number needs no address.  It still reads zero from an inactive lane.
// RUN: %same-result-as-llc gfx803,gfx942,gfx1030+wavefrontsize64,gfx1200+wavefrontsize64,gfx1100 \
// RUN:   --grid 64 --workgroup 64 --arg print:u32:2560
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

static DEVICE int lane() { return __builtin_amdgcn_mbcnt_hi(-1, __builtin_amdgcn_mbcnt_lo(-1, 0)); }
static DEVICE u32 read(int from, u32 value) { return __builtin_amdgcn_ds_bpermute(from << 2, value); }

static DEVICE u32 shuffle_xor(u32 value, int mask, int width)
{
    int other = lane() ^ mask;
    return read(other >= ((lane() + width) & ~(width - 1)) ? lane() : other, value);
}

// CHECK-LABEL: {{^}}flips:
// CHECK-NOT: {{bpermute|mbcnt}}
// CHECK: s_endpgm
KERNEL flips(u32 *out)
{
    u32 x = (ID + 1) * 0x9e3779b9;
    if (ID % 7 == 3)
        return;
#pragma unroll
    for (int mask = 0; mask < 32; mask++)
        out[ID + 64 * mask] = shuffle_xor(x, mask, 32);
    out[ID + 2048] = read(lane() & ~3 | 2, x);
    out[ID + 2112] = read(lane() & ~15 | 5, x);
    out[ID + 2176] = read(lane() & ~31, x);
    out[ID + 2240] = read(lane() & ~9 ^ 18, x);
}

// CHECK-LABEL: {{^}}sum:
// CHECK: v_permlanex16_b32
// CHECK-COUNT-4: v_add_f32_dpp
// CHECK-NOT: ds_
// CHECK: s_endpgm
KERNEL sum(float *out)
{
    float x = ID * ID + 1;
    if (ID % 11 == 5)
        return;
#pragma unroll
    for (int mask = 16; mask; mask /= 2)
        x += __builtin_bit_cast(float, shuffle_xor(__builtin_bit_cast(u32, x), mask, 32));
    out[ID] = x;
}

// CHECK-LABEL: {{^}}near_misses:
// CHECK-COUNT-3: ds_bpermute
// CHECK: s_endpgm
KERNEL near_misses(u32 *out)
{
    u32 x = (ID + 1) * 0x9e3779b9;
    out[ID] = shuffle_xor(x, 9, 8);
    out[ID + 64] = read(lane() & ~15 | lane() + 1 & 15, x);
    out[ID + 128] = read(__builtin_amdgcn_mbcnt_lo(-2, 0) ^ 1, x);
    out[ID + 192] = read(lane() ^ 32, x);
    out[ID + 256] = read(__builtin_amdgcn_mbcnt_lo(-1, 0) ^ 1, x);
    out[ID + 320] = read(3, x);
}
