// What gfx1250 adds gives llvm-mc's text and bytes, and comes back from the disassembler.
// RUN: wavec asm -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -show-encoding %s | grep encoding: | tr -d ' \t' > %t.wavec
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -show-encoding %s | grep encoding: | tr -d ' \t' > %t.llvm
// RUN: diff %t.llvm %t.wavec

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj %s -o %t.llvm.o
// RUN: wavec asm -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o %t.wavec.o
// RUN: wavec disasm %t.llvm.o -o %t.back.s && not grep '\.long' %t.back.s
// RUN: wavec asm %t.back.s -o %t.back.o
// RUN: for from in llvm wavec back; do \
// RUN:   llvm-objdump -sr -j .text -j .rodata %t.$from.o | tail -n +3 > %t.$from.dump; \
// RUN: done
// RUN: diff %t.llvm.dump %t.wavec.dump && diff %t.llvm.dump %t.back.dump

.globl kernel
.type kernel,@function
.p2align 8
kernel:
s_mov_b64 s[0:1], 0x123456789a
s_mov_b64 s[0:1], lit64(1)
s_and_b64 s[0:1], s[2:3], 0x80000000
v_cmp_eq_u64 vcc_lo, lit64(0x80000000), v[4:5]
v_add_f64 v[0:1], 0.1, v[2:3]
v_fmaak_f64 v[0:1], v[2:3], v[4:5], 0.1
v_add_nc_u64 v[0:1], s[0:1], v[2:3]
s_add_pc_i64 0x100
s_get_pc_i64 s[0:1]
s_set_vgpr_msb 0x4145
s_wait_xcnt 1
s_wait_asynccnt 2
s_wait_tensorcnt 3
s_barrier_join m0
s_load_b32 s0, s[2:3], s4 offset:8 scale_offset nv
global_load_b64 v[0:1], v2, s[0:1] offset:-8 scale_offset th:TH_LOAD_NT scope:SCOPE_DEV nv
flat_store_b32 v0, v1, s[2:3] offset:16
global_prefetch_b8 v[0:1], off offset:64 scope:SCOPE_SE
global_load_async_to_lds_b128 v1, v[2:3], off offset:16
cluster_load_b32 v1, v2, s[0:1]
ds_load_tr16_b128 v[0:3], v4 offset:32
tensor_load_to_lds s[0:3], s[4:11]
tensor_store_from_lds s[0:3], s[4:11], s[12:15], s[16:19] th:TH_STORE_NT
v_dual_mov_b32 v0, s6 :: v_dual_ashrrev_i32 v1, 3, v2
v_dual_mov_b32 v0, 15 :: v_dual_bitop2_b32 v2, 15, v1 bitop3:0x40
v_dual_fma_f64 v[2:3], -v[4:5], v[6:7], v[8:9] :: v_dual_fma_f32 v1, v10, -v13, v15
v_dual_cndmask_b32 v0, v1, v2, s4 :: v_dual_cndmask_b32 v3, v4, v5, s5
v_pk_fma_bf16 v0, v1, v2, v3 neg_lo:[1,0,0]
v_cvt_scale_pk8_f32_fp4 v[0:7], v8, v9 scale_sel:3
v_cvt_f16_fp8 v0, v1 byte_sel:2
v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], 1.0 matrix_a_reuse neg_hi:[0,0,1]
v_wmma_f32_16x16x128_f8f6f4 v[0:7], v[8:19], v[24:31], v[40:47] matrix_a_fmt:MATRIX_FMT_BF6 matrix_b_fmt:MATRIX_FMT_FP4
v_wmma_scale_f32_16x16x128_f8f6f4 v[0:7], v[8:23], v[24:39], v[40:47], v1, s2 matrix_a_scale:MATRIX_SCALE_ROW1
v_swmmac_f32_16x16x64_f16 v[24:31], v[0:7], v[8:23], v32 index_key:1
s_add_nc_u64 s[0:1], s[0:1], outside@gotpcrel+4
s_mov_b64 s[0:1], outside@abs64
s_endpgm

.rodata
.p2align 6
.amdhsa_kernel kernel
  .amdhsa_next_free_vgpr 1000
  .amdhsa_next_free_sgpr 20
  .amdhsa_named_barrier_count 3
  .amdhsa_group_segment_fixed_size 300000
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_user_sgpr_kernarg_preload_length 28
.end_amdhsa_kernel
