// The mask of sched_barrier, and the sync ids of sched_group_barrier.
// RUN: %same-result-as-llc gfx942 --grid 64 --workgroup 64 --arg print:u32:64 --arg out:%t.zeros:4096
// RUN: wavec compile %t.ll | FileCheck %s
// RUN: wavec compile %t.ll -stop-before=schedule -o %t.mir
// RUN: wavec compile %t.mir -start-before=schedule | FileCheck %s
#include "bare-hip.h"

enum { MFMA = 0x8, VMEM_READ = 0x20, DS_READ = 0x100 };

template <int MASK> static DEVICE void load_after_barrier(u32 *out, const u32 *in)
{
    u32 product = ID * 0x9e3779b9;
    asm("" : "+v"(in));
    product = product * product + 1;
    __builtin_amdgcn_sched_barrier(MASK);
    out[ID] = product + *in;
}

// CHECK-LABEL: {{^}}load_passes:
// CHECK: _load_dword v
// CHECK: {{v_mul_lo|v_mad_u64}}
// CHECK: s_endpgm
KERNEL load_passes(u32 *out, const u32 *in)
{
    load_after_barrier<VMEM_READ>(out, in);
}

// CHECK-LABEL: {{^}}load_stays:
// CHECK: _load_dword v
// CHECK-NOT: {{v_mul_lo|v_mad_u64}}
// CHECK: s_endpgm
KERNEL load_stays(u32 *out, const u32 *in)
{
    load_after_barrier<DS_READ>(out, in);
}

// Each product is followed by what both pipelines ask for.
// CHECK-LABEL: {{^}}two_pipelines:
// CHECK: v_mfma
// CHECK-NOT: v_mfma
// CHECK-DAG: ds_read
// CHECK-DAG: global_load
// CHECK: v_mfma
// CHECK-NOT: v_mfma
// CHECK-DAG: ds_read
// CHECK-DAG: global_load
// CHECK: v_mfma
KERNEL two_pipelines(u32 *out, const u32 *in)
{
    SHARED VECTOR(u32, 4) tile[192];
    tile[ID] = tile[ID + 64] = tile[ID + 128] = ID;
    synchronise();
    __builtin_amdgcn_sched_barrier(0);
    VECTOR(float, 4) sum = 0;
    VECTOR(u32, 4) loaded = 0;
#pragma unroll
    for (int i = 0; i < 3; i++) {
        sum = __builtin_amdgcn_mfma_f32_16x16x4f32(ID, i + 1, sum, 0, 0, 0);
        loaded += tile[64 * i + (ID ^ 1)] * in[100 * i + ID];
    }
    out[ID] = (u32)sum.x + (loaded.x ^ loaded.y + loaded.z * loaded.w);
#pragma unroll
    for (int i = 0; i < 3; i++) {
        __builtin_amdgcn_sched_group_barrier(MFMA, 1, 0);
        __builtin_amdgcn_sched_group_barrier(DS_READ, 1, 0);
    }
#pragma unroll
    for (int i = 0; i < 3; i++) {
        __builtin_amdgcn_sched_group_barrier(MFMA, 1, 1);
        __builtin_amdgcn_sched_group_barrier(VMEM_READ, 1, 1);
    }
}

// Arithmetic passes inline assembly that only computes, but not a statement that names a register.
template <bool NAMES_REGISTER> static DEVICE void around_assembly(u32 *out, const u32 *in)
{
    u32 loaded = in[ID], result;
    if (NAMES_REGISTER)
        asm volatile("v_xor_b32 %0, exec_lo, %1" : "=v"(result) : "v"(loaded));
    else
        asm volatile("v_xor_b32 %0, 5, %1" : "=v"(result) : "v"(loaded));
    out[ID] = result ^ __builtin_bitreverse32(ID);
}

// CHECK-LABEL: {{^}}passes_assembly:
// CHECK: v_bfrev
// CHECK: v_xor_b32{{.*}}, 5, v
KERNEL passes_assembly(u32 *out, const u32 *in)
{
    around_assembly<false>(out, in);
}

// CHECK-LABEL: {{^}}stays_after_assembly:
// CHECK: v_xor_b32{{.*}}, exec_lo, v
// CHECK: v_bfrev
KERNEL stays_after_assembly(u32 *out, const u32 *in)
{
    around_assembly<true>(out, in);
}
