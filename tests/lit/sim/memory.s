// Addressing, range checks and atomics in each address space.
// RUN: split-file %s %t
// RUN: %S/Inputs/values.sh IS gfx1030 %t/global.s --arg list:i32:10,-2,30,40
// RUN: %S/Inputs/values.sh IS gfx900 %t/buffer.s --arg list:i32:10,20,30,40
// RUN: env DESCRIPTOR='group_segment_fixed_size 1024' %S/Inputs/values.sh IS gfx942 %t/lds.s \
// RUN:   --arg list:i32:10,20 --grid 2 --workgroup 2
// RUN: env DESCRIPTOR='enable_private_segment 1,private_segment_fixed_size 16' \
// RUN:   %S/Inputs/values.sh IS gfx1200 %t/scratch.s --grid 2 --workgroup 2

//--- global.s
s_load_dwordx2 s[2:3], s[0:1], 0
v_mov_b32 v1, 8
v_mov_b32 v2, 30
v_mov_b32 v3, 10
s_waitcnt lgkmcnt(0)
s_load_dword s10, s[2:3], 9                             // IS: s10 = 0000001e
global_load_sbyte v10, v1, s[2:3] offset:-4             // IS: v10 = fffffffe
global_load_ushort v10, v1, s[2:3] offset:-1            // IS: v10 = 00001eff
global_atomic_inc v10, v1, v2, s[2:3] glc               // IS: v10 = 0000001e
global_atomic_dec v10, v1, v2, s[2:3] glc               // IS: v10 = 00000000
global_atomic_csub v10, v1, v3, s[2:3] glc              // IS: v10 = 0000001e
global_atomic_smin v1, v2, s[2:3] offset:-4
global_atomic_cmpswap v1, v[2:3], s[2:3] offset:-8
global_load_dwordx3 v[10:12], v1, s[2:3] offset:-8      // IS: v10 = 0000001e
                                                        // IS: v11 = fffffffe
                                                        // IS: v12 = 00000014

//--- buffer.s
s_load_dwordx2 s[4:5], s[0:1], 0
s_mov_b32 s6, 12
s_mov_b32 s7, 0x27000
v_mov_b32 v1, 1
s_waitcnt lgkmcnt(0)
buffer_load_dwordx2 v[10:11], off, s[4:7], 4 offset:4   // IS: v10 = 0000001e
                                                        // IS: v11 = 00000000
buffer_store_dword v1, off, s[4:7], 0 offset:12
s_buffer_load_dwordx2 s[10:11], s[4:7], 8               // IS: s10 = 0000001e
                                                        // IS: s11 = 00000000
// Two records of eight bytes.
s_or_b32 s5, s5, 8 << 16
s_mov_b32 s6, 2
buffer_load_dword v10, v1, s[4:7], 0 idxen offset:4     // IS: v10 = 00000028
s_mov_b32 s6, 1
buffer_load_dword v10, v1, s[4:7], 0 idxen              // IS: v10 = 00000000
// With no format, a descriptor is unbound.
s_mov_b32 s7, 0
buffer_load_ubyte v10, off, s[4:7], 0                   // IS: v10 = 00000000

//--- lds.s
v_mov_b32 v1, 0
v_mov_b32 v2, 5
v_mov_b32 v3, 7
ds_write2st64_b32 v1, v2, v3 offset1:2
ds_read2_b32 v[10:11], v1 offset0:128                   // IS: v10 = 00000007*2
                                                        // IS: v11 = 00000005*2
ds_add_rtn_u32 v10, v1, v3                              // IS: v10 = 00000005 0000000c
ds_cmpst_rtn_b32 v10, v1, v3, v2 offset:512             // IS: v10 = 00000007 00000005
v_mov_b32 v4, -4
ds_read_b32 v10, v4 offset:4                            // IS: v10 = 00000013*2
s_mov_b64 s[4:5], src_shared_base
v_mov_b64 v[4:5], s[4:5]
flat_load_dword v12, v[4:5] offset:512                  // IS: v12 = 00000005*2
s_mov_b32 m0, 0
ds_append v13                                           // IS: v13 = 00000013*2
s_load_dwordx2 s[2:3], s[0:1], 0
s_waitcnt lgkmcnt(0)
global_load_lds_dword v1, s[2:3] offset:4
s_waitcnt vmcnt(0)
ds_read_b96 v[10:12], v1                                // IS: v10 = 00000015*2
                                                        // IS: v11 = 00000014*2
                                                        // IS: v12 = 00000014*2

//--- scratch.s
v_lshlrev_b32 v1, 8, v0
v_mov_b32 v2, -4
scratch_store_b64 off, v[0:1], off offset:4
scratch_load_b32 v10, v2, off offset:10                 // IS: v10 = 00000000 01000000
s_mov_b64 s[4:5], src_private_base
v_mov_b32 v4, 4
v_mov_b32 v5, s5
flat_load_b32 v11, v[4:5]                               // IS: v11 = 00000000 00000001
s_mov_b32 m0, 4
scratch_load_block v[20:51], off, off
s_wait_loadcnt 0
v_mov_b32 v12, v22                                      // IS: v12 = 00000000 00000100
