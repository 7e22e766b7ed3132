// One lane makes an atomic operation for the wave, and all get the results of going in order.
// RUN: %same-result-as-llc gfx803,gfx942,gfx1030+wavefrontsize64,gfx1200 \
// RUN:   --grid 64 --workgroup 64 --arg print:u64:704 --arg u64:0x8000000180000003
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

#define APPLY(name, at, value) \
    __hip_atomic_fetch_##name(at, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)

template <typename Unsigned, typename Signed>
static DEVICE void apply_all(u64 *out, u64 *slots, Unsigned value)
{
    slots += __builtin_amdgcn_readfirstlane(ID / __builtin_amdgcn_wavefrontsize()) * 16;
    out[ID + 64] = APPLY(add, (Unsigned *)&slots[0], value);
    out[ID + 128] = APPLY(sub, (Unsigned *)&slots[0], ~value);
    out[ID + 192] = APPLY(xor, (Unsigned *)&slots[1], value);
    out[ID + 256] = APPLY(or, (Unsigned *)&slots[2], value & value << 3 & value >> 5);
    out[ID + 320] = APPLY(and, (Unsigned *)&slots[2], value | value << 3 | value >> 5);
    out[ID + 384] = APPLY(max, &((Unsigned *)slots)[8], value);
    out[ID + 448] = APPLY(min, &((Unsigned *)slots)[8], value / 2);
    out[ID + 512] = APPLY(min, &((Signed *)slots)[10], (Signed)value);
    out[ID + 576] = APPLY(max, &((Signed *)slots)[10], (Signed)~value);
}

// CHECK-LABEL: {{^}}counted:
// CHECK: s_bcnt1_i32
KERNEL counted(u64 *out, u64 value)
{
    if (ID % 5 > 1)
        apply_all<u32, int>(out, out, value);
}

KERNEL counted_wide(u64 *out, u64 value)
{
    if (ID % 7 > 1)
        apply_all<u64, long>(out, out, value);
}

// CHECK-LABEL: {{^}}scanned:
// CHECK: v_add_nc_u32_dpp
KERNEL scanned(u64 *out, u64 value)
{
    apply_all<u32, int>(out, out, (ID + value) * 0x9e3779b9);
}

KERNEL scanned_wide(u64 *out, u64 value)
{
    apply_all<u64, long>(out, out, (ID + value) * 0x9e3779b97f4a7c15);
}

KERNEL with_inactive_lanes(u64 *out, u64 value)
{
    if (ID < 32 || ID % 3)
        apply_all<u32, int>(out, out, (ID + value) * 0x9e3779b9);
}

// CHECK-LABEL: {{^}}in_lds:
// CHECK: s_bcnt1_i32
// CHECK: ds_add_rtn_u32
KERNEL in_lds(u64 *out, u64 value)
{
    SHARED u64 slots[64];
    slots[ID] = ID * value;
    synchronise();
    if (ID % 4)
        apply_all<u32, int>(out, slots, value);
    synchronise();
    out[ID] = slots[ID];
}

// CHECK-LABEL: {{^}}one_lane_already:
// CHECK-NOT: v_mbcnt
// CHECK: s_endpgm
KERNEL one_lane_already(u64 *out, u64 value)
{
    if (ID % 32 == 0)
        APPLY(add, out, value);
}
