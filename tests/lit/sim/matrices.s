// The lane layouts of matrix instructions.  Most cases make A[i][0] = i, all else in A zero and B
// all ones, so that each result is the number of its row.
// RUN: split-file %s %t
// RUN: %S/Inputs/values.sh IS gfx942 %t/mfma.s --grid 64 --workgroup 64
// RUN: %S/Inputs/values.sh IS gfx1100 %t/wmma11.s --grid 32 --workgroup 32
// RUN: %S/Inputs/values.sh IS gfx1200 %t/wmma12.s --grid 32 --workgroup 32
// RUN: %S/Inputs/values.sh IS gfx1200-wave64 %t/wmma12-64.s --grid 64 --workgroup 64
// RUN: %S/Inputs/values.sh IS gfx1250 %t/sparse1250.s --grid 32 --workgroup 32
// RUN: env DESCRIPTOR='group_segment_fixed_size 512' \
// RUN:   %S/Inputs/values.sh IS gfx950 %t/gfx950.s --grid 64 --workgroup 64

//--- mfma.s
v_cmp_gt_u32 vcc, 16, v0
v_cndmask_b32 v2, 0, v0, vcc
v_mov_b32 v3, 0
v_mov_b64 v[4:5], -1
v_mfma_i32_16x16x32_i8 a[8:11], v[2:3], v[4:5], 16
// IS: a10 = 0000000e*16 0000000a*16 00000006*16 00000002*16
// IS: a11 = 0000000d*16 00000009*16 00000005*16 00000001*16

// Sixteen blocks, which all take block 1's A: rows 2 and 3 are in lanes 6 and 7.
v_mov_b32 v4, 1
v_mfma_i32_4x4x4_16b_i8 a[8:11], v0, v4, 0 cbsz:4 abid:1
// IS: a10 = 00000006*64
// IS: a11 = 00000007*64

// In f64, consecutive rows are in consecutive groups of lanes; the second pair has rows 4 to 7.
v_cvt_f64_u32 v[6:7], v2
v_mov_b64 v[4:5], 1.0
v_mfma_f64_16x16x4_f64 a[4:11], v[6:7], v[4:5], 0 neg:[1,0,0]
// IS: a10 = 00000000*64
// IS: a11 = c0280000*16 c02a0000*16 c02c0000*16 c02e0000*16

// Sparse: the index sends A's first element to the third of B's, which is 3.
v_mov_b32 v4, 0x04030201
v_mov_b32 v20, 0xe
v_mov_b64 v[24:25], 0
v_mov_b64 v[26:27], 0
v_smfmac_i32_16x16x64_i8 v[24:27], v[2:3], v[4:7], v20
v_mov_b32 v10, v25
// IS: v10 = 00000003*16 0000000f*16 0000001b*16 00000027*16

//--- wmma11.s
v_and_b32 v2, 15, v0
v_mov_b32 v3, 0
v_mov_b32 v4, 0x11111111
v_mov_b32 v5, v4
v_wmma_i32_16x16x16_iu4 v[20:27], v[2:3], v[4:5], 0
v_mov_b32 v10, v27      // IS: v10 = 0000000e*16 0000000f*16
v_wmma_i32_16x16x16_iu4 v[20:27], v[2:3], v[4:5], v[20:27] neg_lo:[1,0,0]
v_mov_b32 v10, v27      // IS: v10 = 0000000c*16 0000000e*16

//--- wmma12.s
v_cmp_gt_u32 vcc_lo, 16, v0
v_cndmask_b32 v2, 0, v0, vcc_lo
v_mov_b32 v3, 0x11111111
v_wmma_i32_16x16x16_iu4 v[20:27], v2, v3, 0
v_mov_b32 v10, v27      // IS: v10 = 00000007*16 0000000f*16
v_mov_b32 v4, 0x4321
v_mov_b32 v6, 0xe0000
v_swmmac_i32_16x16x32_iu4 v[20:27], v2, v[4:5], v6 index_key:1
v_mov_b32 v10, v27      // IS: v10 = 0000001c*16 0000003c*16

//--- wmma12-64.s
v_cmp_gt_u32 vcc, 16, v0
v_cndmask_b32 v2, 0, v0, vcc
v_mov_b32 v3, 0x01010101
v_wmma_i32_16x16x16_iu8 v[20:23], v2, v3, 0
v_mov_b32 v10, v21      // IS: v10 = 00000001*16 00000009*16 00000005*16 0000000d*16
// Sparse 4-bit A fills only 32 lanes.  Its element 4 is k = 8, which B has in lanes 32 to 47.
v_lshlrev_b32 v2, 16, v2
v_lshrrev_b32 v3, 4, v0
v_mov_b32 v6, 0
v_mov_b32 v21, 0
v_swmmac_i32_16x16x32_iu4 v[20:23], v2, v3, v6
v_mov_b32 v10, v21      // IS: v10 = 00000002*16 00000012*16 0000000a*16 0000001a*16

//--- gfx950.s
// 128 products of 1 in fp4, scaled by 2 and by 4.
v_mov_b32 v4, 0x22222222
v_mov_b32 v5, v4
v_mov_b64 v[6:7], v[4:5]
v_mov_b32 v1, 0x8180
v_mfma_scale_f32_16x16x128_f8f6f4 v[20:23], v[4:7], v[4:7], 0, v1, v1 op_sel:[0,1,0] cbsz:4 blgp:4
v_mov_b32 v10, v20      // IS: v10 = 44800000*64

// Each 16 lanes read a 4 by 16 matrix that holds its row numbers, and get a column each.
v_lshlrev_b32 v1, 3, v0
v_bfe_u32 v2, v0, 2, 2
v_lshl_or_b32 v2, v2, 16, v2
v_mov_b32 v3, v2
ds_write_b64 v1, v[2:3]
ds_read_b64_tr_b16 v[10:11], v1
// IS: v10 = 00010000*64
// IS: v11 = 00030002*64

//--- sparse1250.s
.irp n, 20,21,22,23,24,25,26,27, 30,31,32,33,34,35,36,37, 40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55
v_mov_b32 v\n, 0
.endr
v_cmp_gt_u32 vcc_lo, 16, v0
// The upper lanes' first half is A's ninth, with its index in the lower lanes.  It meets B[19].
v_mov_b32 v2, 0x3c00
v_cndmask_b32 v30, v2, 0, vcc_lo
v_cndmask_b32 v4, 0, 0x30000, vcc_lo
v_mov_b32 v2, 0x42000000
v_cndmask_b32 v41, v2, 2.0, vcc_lo
v_swmmac_f32_16x16x64_f16 v[20:27], v[30:37], v[40:55], v4
v_mov_b32 v10, v27      // IS: v10 = 40400000*32
// The lower lanes' 17th byte is A's 33rd, with its index in the upper lanes.  It meets B[65].
v_mov_b32 v27, 0
v_mov_b32 v30, 0
v_cndmask_b32 v34, 0, 2, vcc_lo
v_cndmask_b32 v4, 1, 0, vcc_lo
v_mov_b32 v5, 0
v_mov_b32 v2, 0x700
v_cndmask_b32 v48, v2, 0x500, vcc_lo
v_swmmac_i32_16x16x128_iu8 v[20:27], v[30:37], v[40:55], v[4:5]
v_mov_b32 v10, v27      // IS: v10 = 0000000a*32
