// Conversions that join other operations, and packed operations that need no copy.
// RUN: %same-result-as-llc gfx900,gfx1100,gfx1200,gfx950 --grid 16 --workgroup 16 --arg print:u32:96 \
// RUN:   --arg list:f32:1.00048828125,-2.5,65520,1e-7,3.0078125,-0.0,0,inf,7,-65504,0.333,1e30,5,-6,1.01171875,9,2
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

typedef VECTOR(float, 2) Floats;
typedef VECTOR(_Float16, 2) Halves;
typedef VECTOR(__bf16, 2) Bfloats;

// CHECK-LABEL: {{^}}narrowed:
// CHECK-DAG: v_cvt_pk_bf16_f32
// CHECK-DAG: v_cvt_pk_f16_f32
// CHECK-NOT: v_perm
// CHECK: s_endpgm
KERNEL narrowed(u32 *out, const float *in)
{
    Floats pair = {in[ID], in[ID + 1]};
    ((Bfloats *)out)[ID] = __builtin_convertvector(pair, Bfloats);
    ((Halves *)out)[ID + 16] = __builtin_convertvector(pair, Halves);
}

// CHECK-LABEL: {{^}}mixed:
// CHECK-DAG: v_fma_mixlo_f16
// CHECK-DAG: v_fma_mix_f32
// CHECK-NOT: v_cvt_f32_f16
// CHECK: s_endpgm
KERNEL mixed(float *out, const float *in)
{
    Halves halves = ((const Halves *)in)[ID];
    float x = in[ID] == __builtin_inff() ? 1 : in[ID];
    halves.y = halves.y == halves.y && __builtin_fabsf16(halves.y) < 100 ? halves.y : 3;
    halves.x = halves.x == halves.x ? halves.x : 5;
    out[ID] = x - (float)halves.x;
    ((_Float16 *)out)[2 * ID + 32] = __builtin_fmaf(-(float)halves.y, 3.25f, x);
}

// CHECK-LABEL: {{^}}scaled:
// CHECK: v_pk_mul_f32 {{.*}} op_sel_hi:
KERNEL scaled(Floats *out, const float *in)
{
    Floats pair = {ID + 1.0f, 3.0f - ID * ID - 0.5f};
    out[ID] = pair * (in[ID] + 1);
}

// CHECK-LABEL: {{^}}extremes:
// CHECK-DAG: v_maximum3_f32
// CHECK-DAG: v_pk_minimum3_f16
// CHECK-NOT: v_cndmask
// CHECK: s_endpgm
KERNEL extremes(float *out, const float *in)
{
    out[ID] = __builtin_elementwise_maximum(__builtin_elementwise_maximum(in[ID], in[ID + 1]), -1.0f);
    Halves halves = __builtin_convertvector((Floats){in[ID], in[ID + 1]}, Halves);
    ((Halves *)out)[ID + 16] = __builtin_elementwise_minimum(halves, halves.yx * (_Float16)2);
}

// CHECK-LABEL: {{^}}half_used:
// CHECK-NOT: v_pk_
// CHECK: s_endpgm
KERNEL half_used(float *out, const float *in)
{
    Floats pair = {ID + 1.0f, 2.5f * ID}, other = {in[ID], -3};
    Floats chain = -__builtin_elementwise_fma(pair, other, pair * pair) + pair.yx;
    out[ID] = ((u32)__builtin_amdgcn_workgroup_id_x() ? chain * pair : chain + other).y;
}
