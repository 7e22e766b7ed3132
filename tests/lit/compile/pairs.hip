// 64-bit values are not split, or built again in a loop, where one instruction takes them whole.
// RUN: %same-result-as-llc gfx803,gfx1030,gfx1200,gfx942 --grid 5 --workgroup 5 --arg print:u32:20 \
// RUN:   --arg list:u64:0,0x8000000000000000,0x100000000,0xffffffff,0x00f0000000000a00,0xffffffffffffffff --arg u32:6
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

// CHECK-LABEL: {{^}}counts:
// CHECK-DAG: s_bcnt1_i32_b64
// CHECK-DAG: s_ff1_i32_b64
// CHECK-DAG: s_flbit_i32_b64
// CHECK-DAG: s_xor_b64
// CHECK: s_endpgm
KERNEL counts(u32 *__restrict out, const u64 *__restrict in, u32 count)
{
#pragma nounroll
    for (u32 i = 0; i < count; i++) {
        out[3 * i] = __builtin_popcountl(in[i]);
        out[3 * i + 1] = __builtin_ctzg(in[i], 64);
        out[3 * i + 2] = __builtin_clzg(in[i], 64);
        out[3 * i + 2] += (in[i] ^ in[0]) >> 9 * i << 8;
    }
}

// CHECK-LABEL: {{^}}indices:
// CHECK: v_mad_i64_i32
// CHECK-NOT: v_ashrrev
// CHECK: s_endpgm
KERNEL indices(u32 *out, const u64 *in, u32 count)
{
    const u64 *end = in + count;
    int back = (int)ID - 5;
    asm("" : "+v"(back), "+v"(end));
    out[ID] = end[back] >> 32;
}

// CHECK-LABEL: {{^}}widened:
// CHECK: {{^}}.LBB
// CHECK-NOT: v_mov_b32_e32 v{{[0-9]+}}, 0
// CHECK: s_cbranch
KERNEL widened(u64 *out, const u32 *in, u32 count)
{
    u64 sum = 0;
#pragma nounroll
    for (u32 i = 0; i < count; i++)
        sum += in[ID + i];
    out[ID] = sum;
}
