// Reads of LDS pair up as their tuples need them, though others lie nearer in memory.
// RUN: %same-result-as-llc gfx942 --grid 64 --workgroup 64 --arg print:u32:768
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

typedef u32 Tuple __attribute__((ext_vector_type(4)));

// CHECK: s_barrier
// CHECK-NOT: v_mov
// CHECK: ds_read2_b32 {{.*}} offset1:65
// CHECK-NOT: v_mov
// CHECK: s_endpgm
KERNEL columns(Tuple *out)
{
    static __attribute__((shared)) u32 tile[512];
    for (u32 i = 0; i < 8; i++)
        tile[64 * i + ID] = (64 * i + ID) * 0x9e3779b9;
    __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
    __builtin_amdgcn_s_barrier();
    for (u32 i = 0; i < 3; i++) {
        const u32 *top = &tile[ID + 20 * i];
        out[64 * i + ID] = (Tuple){top[0], top[65], top[130], top[195 + 100 * i]};
    }
}
