// A bad line gets an error at the operand at fault, which says what would be right.
// RUN: %exits 1 wavec asm -triple=amdgcn -mcpu=gfx900 %s 2>&1 | FileCheck %s

v_add_f3 v0, v1, v2
// CHECK: :[[@LINE-1]]:1: error: unknown instruction 'v_add_f3'; did you mean 'v_add_f32'?
v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]
// CHECK: :[[@LINE-1]]:1: error: gfx900 has no instruction v_mfma_f32_4x4x1f32; it exists on gfx908 to gfx950
ds_load_b32 v0, v1
// CHECK: :[[@LINE-1]]:1: error: gfx900 calls this instruction ds_read_b32
v_fma_f32_e32 v0, v1, v2, v3
// CHECK: :[[@LINE-1]]:1: error: v_fma_f32 has no _e32 form on gfx900
v_add_f32 v0, v1
// CHECK: :[[@LINE-1]]:17: error: too few operands: v_add_f32 takes 3, not 2
v_add_f32 v0, s1, s2
// CHECK: :[[@LINE-1]]:19: error: the constant bus carries only one scalar register or literal
v_fma_f32 v0, v1, 1.5, v2
// CHECK: :[[@LINE-1]]:19: error: {{.*}} it has no room for a literal
v_add_f16 v0, 1e9, v1
// CHECK: :[[@LINE-1]]:15: error: the number is too large or too small
v_add_f64 v[0:1], v2, v[4:5]
// CHECK: :[[@LINE-1]]:19: error: this operand must be a pair of registers
s_mov_b64 s[1:2], 0
// CHECK: :[[@LINE-1]]:11: error: a pair of scalar registers starts at an even number
v_mov_b32 v256, 0
// CHECK: :[[@LINE-1]]:11: error: the register's number is out of range: 0 to 255
global_load_dword v0, v[2:3], off offset:4096
// CHECK: :[[@LINE-1]]:42: error: the offset is out of range: -4096 to 4095
global_load_dword v0, v[2:3], off dlc
// CHECK: :[[@LINE-1]]:35: error: the instruction does not take that modifier on this processor
flat_atomic_add v0, v[2:3], v4
// CHECK: :[[@LINE-1]]:1: error: an atomic has a result if, and only if, it has glc
s_waitcnt lgkmcnt(16)
// CHECK: :[[@LINE-1]]:11: error: lgkmcnt is out of range: 0 to 15
s_getreg_b32 s0, hwreg(HW_REG_HW_ID2)
// CHECK: :[[@LINE-1]]:24: error: gfx900 has no hardware register 'HW_REG_HW_ID2'; it has HW_REG_MODE,
v_mov_b32 v0, v1 row_share:1
// CHECK: :[[@LINE-1]]:18: error: v_mov_b32 has no modifier 'row_share' on gfx900
