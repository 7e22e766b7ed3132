// Instructions that cross lanes.  v0 holds the lane's number.
// RUN: split-file %s %t
// RUN: %S/Inputs/values.sh IS gfx900 %t/eight.s --grid 8 --workgroup 8
// RUN: %S/Inputs/values.sh IS gfx900 %t/rows.s --grid 64 --workgroup 64
// RUN: %S/Inputs/values.sh IS,HALVES gfx1100-wave64 %t/rdna.s --grid 64 --workgroup 64
// RUN: %S/Inputs/values.sh IS,WHOLE gfx1200-wave64 %t/rdna.s --grid 64 --workgroup 64
// RUN: %S/Inputs/values.sh IS gfx1030-wave64 %t/subvector.s --grid 40 --workgroup 40

//--- eight.s
v_lshrrev_b32 v1, 1, v0
v_mov_b32 v10, 9                                // IS: v10 = 00000009*8
v_mov_b32 v10, v1 row_shr:4                     // IS: v10 = 00000009*4 00000000*2 00000001*2
v_mov_b32 v10, v0 row_shl:7                     // IS: v10 = 00000007 00000009*3 00000000*2 00000001*2
v_mov_b32 v10, v0 row_shl:7 bound_ctrl:1        // IS: v10 = 00000007 00000000*7
v_mov_b32 v10, v0 quad_perm:[3,3,3,3] bank_mask:2  // IS: v10 = 00000007 00000000*3 00000007*4
v_mov_b32 v10, v1 row_half_mirror               // IS: v10 = 00000003*2 00000002*2 00000001*2 00000000*2
v_mbcnt_lo_u32_b32 v10, 0x22, 0                 // IS: v10 = 00000000*2 00000001*4 00000002*2
ds_swizzle_b32 v11, v0 offset:swizzle(BROADCAST,4,1)  // IS: v11 = 00000001*4 00000005*4
v_lshlrev_b32 v2, 2, v1
ds_bpermute_b32 v12, v2, v0 offset:24           // IS: v12 = 00000006*2 00000007*2 00000000*4
ds_permute_b32 v13, v2, v0                      // IS: v13 = 00000001 00000003 00000005 00000007 00000000*4
v_writelane_b32 v1, 33, 63
v_readlane_b32 s10, v1, -1                      // IS: s10 = 00000021
s_mov_b64 exec, 0x30
v_readfirstlane_b32 s10, v0                     // IS: s10 = 00000004

//--- rows.s
v_mov_b32 v10, 0                                // IS: v10 = 00000000*64
v_mov_b32 v10, v0 row_bcast:15 row_mask:0xa     // IS: v10 = 00000000*16 0000000f*16 00000000*16 0000002f*16
v_mov_b32 v10, v0 row_bcast:31                  // IS: v10 = 00000000*16 0000000f*16 0000001f*32
v_lshrrev_b32 v1, 5, v0
v_mov_b32 v10, v1 wave_ror:1                    // IS: v10 = 00000001 00000000*32 00000001*31

//--- rdna.s
v_mov_b32 v10, v0 row_share:2                   // IS: v10 = 00000002*16 00000012*16 00000022*16 00000032*16
v_permlanex16_b32 v10, v0, 0, 0                 // IS: v10 = 00000010*16 00000000*16 00000030*16 00000020*16
v_and_b32 v1, 4, v0
v_mov_b32 v10, v1 dpp8:[5,5,5,5,5,5,5,5]        // IS: v10 = 00000004*64
v_lshrrev_b32 v1, 5, v0
v_permlane64_b32 v10, v1                        // IS: v10 = 00000001*32 00000000*32
v_mov_b32 v1, 4
ds_bpermute_b32 v10, v1, v0                     // HALVES: v10 = 00000001*32 00000021*32
                                                // WHOLE: v10 = 00000001*64

//--- subvector.s
s_subvector_loop_begin s4, after
body:
s_bcnt1_i32_b64 s10, exec                       // IS: s10 = 00000020
                                                // IS: s10 = 00000008
s_subvector_loop_end s4, body
after:
s_bcnt1_i32_b64 s10, exec                       // IS: s10 = 00000028
