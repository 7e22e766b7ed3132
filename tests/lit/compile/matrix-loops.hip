// Matrix loops through LDS: the list scheduler, planned registers and accumulators in AGPRs.
// DEFINE: %{launch} = --grid 64 --workgroup 64 --arg print:u32:64 --arg u32:3
// RUN: %same-result-as-llc gfx1200 %{launch}
// RUN: wavec stats --json %t-O2.o | FileCheck %s --check-prefix=RDNA
// RUN: %same-result-as-llc gfx908,gfx942 %{launch}
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

#define WAVE __attribute__((amdgpu_flat_work_group_size(1, 64)))
#define EACH(index, count) _Pragma("unroll") for (int index = 0; index < (count); index++)

#if defined(__GFX12__)
typedef VECTOR(_Float16, 8) Factor;
typedef VECTOR(float, 8) Sum;
#define PRODUCT(a, b, c) __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a, b, c)
#else
typedef VECTOR(_Float16, 4) Factor;
typedef VECTOR(float, 16) Sum;
#define PRODUCT(a, b, c) __builtin_amdgcn_mfma_f32_32x32x8f16(a, b, c, 0, 0, 0)
#endif

enum Hint { NO_HINT, GROUPS, IMPOSSIBLE_GROUPS, STRATEGY, CALL };

static DEVICE u32 scramble(u32 x);

// The first `SCALED` rows also pass through vector arithmetic, which cannot read AGPRs.
template <int ROWS, int COLUMNS, int SCALED, Hint HINT> static DEVICE void gemm(u32 *out, u32 steps)
{
    SHARED Factor tile[ROWS + COLUMNS][65];
    Sum sums[ROWS][COLUMNS] = {};
#pragma nounroll
    for (u32 step = 0; step < steps; step++) {
        synchronise();
        EACH(i, ROWS + COLUMNS) tile[i][ID] = (Factor)(_Float16)((ID % 16 + i + step) % 4);
        synchronise();
        EACH(i, ROWS) EACH(j, COLUMNS)
        {
            Sum sum = i < SCALED ? 2 * sums[i][j] : sums[i][j];
            sums[i][j] = PRODUCT(tile[i][ID ^ 1], tile[ROWS + j][ID ^ 2], sum);
        }
        if (HINT == CALL && step == 1)
            steps += scramble(steps) & 1;
        if (HINT == STRATEGY)
            __builtin_amdgcn_iglp_opt(0);
        EACH(i, HINT == IMPOSSIBLE_GROUPS ? 4 : 0)
        {
            __builtin_amdgcn_sched_group_barrier(0x8, 5, 0);
            __builtin_amdgcn_sched_group_barrier(0x200, 20, 0);
            __builtin_amdgcn_sched_group_barrier(0x20, 1, 0);
        }
        EACH(i, HINT == GROUPS ? 4 : 0)
        {
            __builtin_amdgcn_sched_group_barrier(0x100, 2, 0);
            __builtin_amdgcn_sched_group_barrier(0x8, 1, 0);
        }
    }
    u32 hash = 0;
    EACH(i, ROWS) EACH(j, COLUMNS) EACH(k, sizeof(Sum) / 4) hash = 3 * hash + (u32)sums[i][j][k];
    out[ID] = hash;
}

// 256 accumulators stay where they are.
// CHECK-LABEL: {{^}}large:
// CHECK: ds_write
// CHECK-NOT: {{v_accvgpr|scratch_}}
// CHECK: v_mfma_f32_32x32x8_f16 a[
// CHECK-NOT: {{v_accvgpr|scratch_}}
// CHECK: s_cbranch
KERNEL WAVE large(u32 *out, u32 steps)
{
    gemm<4, 4, 0, NO_HINT>(out, steps);
}

// Those that vector arithmetic needs are the ones to stay in VGPRs.
// CHECK-LABEL: {{^}}partly_scaled:
// CHECK: ds_write
// CHECK-NOT: {{v_accvgpr|scratch_}}
// CHECK: s_cbranch
KERNEL WAVE partly_scaled(u32 *out, u32 steps)
{
    gemm<4, 5, 2, NO_HINT>(out, steps);
}

// Here some must be copied in and out.
// CHECK-LABEL: {{^}}all_scaled:
// CHECK-NOT: scratch_
KERNEL WAVE all_scaled(u32 *out, u32 steps)
{
    gemm<4, 5, 4, NO_HINT>(out, steps);
}

// CHECK-LABEL: {{^}}grouped:
// CHECK: ds_read
// CHECK: ds_read
// CHECK-NOT: ds_read
// CHECK: v_mfma
// CHECK-NOT: v_mfma
// CHECK: ds_read
// CHECK: s_endpgm
KERNEL WAVE grouped(u32 *out, u32 steps)
{
    gemm<1, 9, 0, GROUPS>(out, steps);
}

KERNEL WAVE by_strategy(u32 *out, u32 steps)
{
    gemm<1, 10, 1, STRATEGY>(out, steps);
}

// The stores cannot follow the products that need them, and there are fewer than the groups ask for.
KERNEL WAVE contradicted(u32 *out, u32 steps)
{
    gemm<2, 2, 0, IMPOSSIBLE_GROUPS>(out, steps);
}

// Inline assembly has an AGPR of its own beside the accumulators.
// CHECK-LABEL: {{^}}beside_assembly:
// CHECK: v_mfma_f32_32x32x8_f16 a[
KERNEL WAVE beside_assembly(u32 *out, u32 steps)
{
    u32 kept = ID;
#if !defined(__GFX12__)
    asm volatile("" : "+a"(kept));
#endif
    gemm<3, 6, 0, NO_HINT>(out, steps);
    out[ID] += kept;
}

static DEVICE __attribute__((noinline)) u32 scramble(u32 x)
{
#if !defined(__GFX12__)
    asm volatile("v_accvgpr_write_b32 a0, 1\nv_accvgpr_write_b32 a40, 1" ::: "a0", "a40");
#endif
    return x * x + 1;
}

// Calls before and after the loop leave it alone.
// CHECK-LABEL: {{^}}among_calls:
// CHECK: ds_write
// CHECK-NOT: {{v_accvgpr|scratch_}}
// CHECK: v_mfma_f32_32x32x8_f16 a[
// CHECK-NOT: {{v_accvgpr|scratch_}}
// CHECK: s_cbranch
KERNEL WAVE among_calls(u32 *out, u32 steps)
{
    u32 kept = scramble(ID);
    gemm<2, 8, 0, STRATEGY>(out, steps);
    out[ID] += scramble(kept);
}

// The accumulators live across this one.
KERNEL WAVE call_in_loop(u32 *out, u32 steps)
{
    gemm<4, 4, 0, CALL>(out, steps);
}

// CHECK-LABEL: {{^_Z.*}}called_gemm{{.*}}:
// CHECK: ds_write
// CHECK-NOT: {{v_accvgpr|scratch_}}
// CHECK: v_mfma_f32_32x32x8_f16 a[
// CHECK-NOT: {{v_accvgpr|scratch_}}
// CHECK: s_cbranch
static DEVICE __attribute__((noinline)) void called_gemm(u32 *out, u32 steps)
{
    gemm<4, 4, 0, STRATEGY>(out, steps);
}

KERNEL WAVE in_callee(u32 *out, u32 steps)
{
    called_gemm(out, steps);
    out[ID] += steps * ID;
}

// The two factors of the shorter side are held, and the other eight stream by.
// RDNA: "name": "oblong"
// RDNA: "vgprs": {{1[34][0-9],}}
KERNEL __attribute__((amdgpu_flat_work_group_size(1, 256))) oblong(u32 *out, u32 steps)
{
    gemm<2, 8, 0, NO_HINT>(out, steps);
}
