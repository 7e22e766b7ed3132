// gfx1250's addressing, copies, matrices and barriers, on whole waves.
// RUN: split-file %s %t
// DEFINE: %{words} = --lds 1024 --arg list:u32:10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25
// DEFINE: %{wave} = --grid 32 --workgroup 32
// RUN: %S/Inputs/values.sh IS gfx1250 %t/addresses.s --grid 2 --workgroup 2 %{words}
// RUN: env DESCRIPTOR='enable_private_segment 1,private_segment_fixed_size 16' \
// RUN:   %S/Inputs/values.sh IS gfx1250 %t/scratch.s --grid 2 --workgroup 2
// RUN: %S/Inputs/values.sh IS gfx1250 %t/copies.s --grid 2 --workgroup 2 %{words}
// RUN: grep -v 's_wait_asynccnt 1' %t/copies.s > %t/early.s
// RUN: %exits 3 %S/Inputs/run.sh gfx1250 %t/early.s %{words} 2>&1 | FileCheck %s --check-prefix=ASYNC
// ASYNC: uses LDS byte 4 before a wait for `global_load_async_to_lds_b32
// RUN: %S/Inputs/values.sh IS gfx1250 %t/tensor.s --grid 10 --workgroup 10 %{words}
// RUN: grep -v s_wait_tensorcnt %t/tensor.s > %t/early.s
// RUN: %exits 3 %S/Inputs/run.sh gfx1250 %t/early.s %{words} 2>&1 | FileCheck %s --check-prefix=TENSOR
// TENSOR: uses LDS byte 0 before a wait for `tensor_load_to_lds
// RUN: %S/Inputs/values.sh IS gfx1250 %t/lanes.s %{wave} --lds 512
// RUN: %S/Inputs/values.sh IS gfx1250 %t/matrices.s %{wave}
// RUN: env DESCRIPTOR='named_barrier_count 1' \
// RUN:   %S/Inputs/values.sh IS gfx1250 %t/named.s --grid 96 --workgroup 96 --lds 4
// RUN: %exits 3 %S/Inputs/run.sh gfx1250 %t/named.s --grid 96 --workgroup 96 --lds 4 2>&1 | FileCheck %s --check-prefix=NAMED
// NAMED: uses named barrier 2, but the kernel's descriptor allocates only 0
// RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj %t/clusters.ll -o %t/clusters.o
// RUN: wavec run %t/clusters.o --kernel k --grid 4,2 --workgroup 1,1 --arg print:i32:16 | FileCheck %t/clusters.ll
// RUN: %exits 2 wavec run %t/clusters.o --kernel k --grid 3,2 --workgroup 1,1 --arg null 2>&1 | FileCheck %s --check-prefix=GRID
// GRID: the kernel has clusters of 2 work-groups in X, and the grid has 3

//--- addresses.s
s_load_b64 s[2:3], s[0:1], 0
s_wait_kmcnt 0
s_mov_b32 s4, 3
s_load_b32 s10, s[2:3], s4 offset:4 scale_offset     // IS: s10 = 0000000e
v_sub_nc_u32 v1, 0, v0
global_load_b32 v10, v1, s[2:3] offset:8 scale_offset  // IS: v10 = 0000000c 0000000b
flat_load_b64 v[12:13], v0, s[2:3] scale_offset      // IS: v12 = 0000000a 0000000c
                                                     // IS: v13 = 0000000b 0000000d
// A range of 8 bytes, which counts the scalar offset.
s_mov_b32 s4, s2
s_or_b32 s5, s3, 8 << 25
s_mov_b64 s[6:7], 0
s_mov_b32 s8, 4
v_lshlrev_b32 v1, 2, v0
buffer_load_b32 v11, v1, s[4:7], s8 offen            // IS: v11 = 0000000b 00000000

//--- scratch.s
v_add_nc_u32 v1, 5, v0
scratch_store_b32 off, v1, off offset:4
v_xor_b32 v3, 1, v0
v_lshlrev_b32 v3, 20, v3
v_mov_b32 v2, 4
v_add_nc_u64 v[2:3], src_flat_scratch_base_lo, v[2:3]
flat_load_b32 v10, v[2:3]                            // IS: v10 = 00000006 00000005

//--- copies.s
s_load_b64 s[2:3], s[0:1], 0
s_wait_kmcnt 0
v_lshlrev_b32 v1, 2, v0
global_load_async_to_lds_b32 v1, v0, s[2:3] offset:4 scale_offset
global_load_async_to_lds_b32 v1, v1, s[2:3] offset:32
s_wait_asynccnt 1
ds_load_b32 v10, v1 offset:4                         // IS: v10 = 0000000b 0000000c
s_wait_asynccnt 0
v_add_nc_u32 v2, 32, v1
global_store_async_from_lds_b32 v1, v2, s[2:3]
s_wait_asynccnt 0
global_load_b32 v11, v1, s[2:3]                      // IS: v11 = 00000012 00000013
// The second arrival ends the phase, and the count starts again from 1.
v_mov_b64 v[4:5], 0x100000001
v_mov_b32 v6, 64
ds_store_b64 v6, v[4:5]
global_load_async_to_lds_b32 v1, v1, s[2:3] offset:8
ds_atomic_async_barrier_arrive_b64 v6
ds_load_b32 v12, v6                                  // IS: v12 = e0000001*2
// Such a barrier stands in for the wait.
ds_load_b32 v13, v1 offset:8                         // IS: v13 = 0000000c 0000000d

//--- tensor.s
// A tile of 4 by 2 dwords, of a tensor that is 3 wide with rows 5 apart; a dword pads each row.
s_load_b64 s[6:7], s[0:1], 0
v_lshlrev_b32 v1, 2, v0
v_mov_b32 v2, -1
ds_store_b32 v1, v2
s_wait_dscnt 0
s_wait_kmcnt 0
s_mov_b64 s[4:5], 1
s_or_b32 s7, s7, 2 << 30
s_mov_b32 s20, 2 << 16 | 1 << 20 | 1 << 22
s_mov_b32 s21, 3 << 16
s_mov_b32 s22, 2 << 16
s_mov_b32 s23, 4 << 16
s_mov_b32 s24, 2
s_mov_b32 s25, 5
s_mov_b64 s[26:27], 0
tensor_load_to_lds s[4:7], s[20:27]
s_wait_tensorcnt 0
ds_load_b32 v10, v1
// IS: v10 = 0000000a 0000000b 0000000c 00000000 ffffffff 0000000f 00000010 00000011 00000000 ffffffff

//--- lanes.s
v_lshrrev_b32 v1, 3, v0
v_permlane_bcast_b32 v10, v0, 1, 16                  // IS: v10 = 00000001*16 00000011*16
v_permlane_up_b32 v10, v1, 8, 16                     // IS: v10 = 00000000*16 00000002*16
v_permlane_down_b32 v10, v1, 8, 16                   // IS: v10 = 00000001*16 00000003*16
v_permlane_xor_b32 v10, v1, 16, 16                   // IS: v10 = 00000000*8 00000001*8 00000000*8 00000001*8
v_permlane_idx_gen_b32 v10, v1, 16                   // IS: v10 = 00000000*8 00000004*8 00000048*8 0000004c*8
// Every byte that a lane loads is its own number.
v_mul_u32_u24 v2, 0x101, v0
v_lshl_or_b32 v2, v2, 16, v2
v_mov_b32 v3, v2
v_lshlrev_b32 v4, 3, v0
ds_store_b64 v4, v[2:3]
ds_load_tr8_b64 v[10:11], v4                         // IS: v10 = 03020100*8 07060504*8 13121110*8 17161514*8
                                                     // IS: v11 = 0b0a0908*8 0f0e0d0c*8 1b1a1918*8 1f1e1d1c*8

//--- matrices.s
// A is 1 in the first register of each half of the wave, and B is 2.
.irp n, 20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35
v_mov_b32 v\n, 0
.endr
.irp n, 40,41,42,43,44,45,46,47
v_mov_b32 v\n, 0x40004000
.endr
v_mov_b32 v20, 0x3c003c00
v_wmma_f32_16x16x32_f16 v[50:57], v[20:27], v[40:47], 1.0
v_mov_b32 v10, v57                                   // IS: v10 = 41100000*32
// A has fp8 ones at K of 0 to 3 and 16 to 19, scaled by 4.  B has fp4 ones and twos there.
v_mov_b32 v20, 0x38383838
v_mov_b32 v40, 0x22222222
v_mov_b32 v1, 0x7f7f7f81
v_mov_b32 v42, 0x44444444
v_wmma_scale_f32_16x16x128_f8f6f4 v[50:57], v[20:35], v[40:47], 0, v1, 0 matrix_b_fmt:MATRIX_FMT_FP4
v_mov_b32 v10, v50                                   // IS: v10 = 42400000*32
// The second 16 rows of A are its second eight registers.
v_mov_b32 v20, 0
v_mov_b32 v28, 0x00000002
v_wmma_f32_32x16x128_f4 v[60:75], v[20:35], v[40:47], 0
v_mov_b32 v10, v60                                   // IS: v10 = 00000000*32
v_mov_b32 v10, v68                                   // IS: v10 = 40000000*32

//--- named.s
// The first wave waits for the last, while the second ends.
v_readfirstlane_b32 s2, v0
v_mov_b32 v1, 0
s_cmp_eq_u32 s2, 32
s_cbranch_scc1 .Lend
s_barrier_join 2
s_cmp_eq_u32 s2, 0
s_cbranch_scc1 .Lsignal
v_mov_b32 v2, 42
ds_store_b32 v1, v2
s_wait_dscnt 0
.Lsignal:
s_mov_b32 m0, 2 << 16 | 2
s_barrier_signal m0
s_get_barrier_state s10, 2                           // IS: s10 = 01010021
s_barrier_wait 2
ds_load_b32 v10, v1                                  // IS: v10 = 0000002a*32
.Lend:

//--- clusters.ll
; Each work-group notes its cluster and its place in it, then reads what the next row has noted.
; CHECK: 0 1 10 11 2 3 12 13 2 3 12 13 0 1 10 11
define amdgpu_kernel void @k(ptr addrspace(1) %out) "amdgpu-cluster-dims"="2,2,1" {
  %x = call i32 @llvm.amdgcn.workgroup.id.x()
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %cluster = call i32 @llvm.amdgcn.cluster.id.x()
  %member = call i32 @llvm.amdgcn.cluster.workgroup.flat.id()
  %tens = mul i32 %cluster, 10
  %note = add i32 %tens, %member
  %row = mul i32 %y, 4
  %index = add i32 %row, %x
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store atomic i32 %note, ptr addrspace(1) %own syncscope("cluster") release, align 4
  call void @llvm.amdgcn.s.cluster.barrier()
  %other_index = xor i32 %index, 4
  %other = getelementptr i32, ptr addrspace(1) %out, i32 %other_index
  %seen = load atomic i32, ptr addrspace(1) %other syncscope("cluster") acquire, align 4
  %copy = getelementptr i32, ptr addrspace(1) %own, i32 8
  store i32 %seen, ptr addrspace(1) %copy
  ret void
}
