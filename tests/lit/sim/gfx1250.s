// What gfx1250 adds to arithmetic.
// RUN: %S/Inputs/values.sh IS gfx1250 %s
s_mov_b64 s[10:11], 0x123456789                 // IS: s10 = 23456789
                                                // IS: s11 = 00000001
v_mov_b64 v[2:3], 0xffffffff
v_mul_u64 v[10:11], 0x100000002, v[2:3]         // IS: v10 = fffffffe
                                                // IS: v11 = 00000000
v_sub_nc_u64 v[10:11], 1, v[2:3] clamp          // IS: v10 = 00000000
                                                // IS: v11 = 00000000
v_min_i64 v[10:11], -2, v[2:3]                  // IS: v10 = fffffffe
                                                // IS: v11 = ffffffff
v_mad_nc_i64_i32 v[10:11], -2, 3, -100          // IS: v10 = ffffff96
                                                // IS: v11 = ffffffff
v_mov_b64 v[2:3], 2.0
v_fmaak_f64 v[10:11], 0.5, v[2:3], 0.1          // IS: v10 = 9999999a
                                                // IS: v11 = 3ff19999
v_add_max_i32 v10, 0x7fffffff, 1, 0             // IS: v10 = 7fffffff
v_add_min_i32 v10, -5, 1, 3 clamp               // IS: v10 = 00000000
v_pk_add_min_u16 v10, 0xffff0001, 2, -1 op_sel_hi:[1,0,1]  // IS: v10 = ffff0003
v_sat_pk4_i4_i8 v10, 0x80ff0509                 // IS: v10 = ffff8f57

// VOPD3
v_mov_b32 v1, 3
v_mov_b32 v4, 4.0
v_mov_b32 v6, 6
v_dual_fma_f32 v10, -v4, v4, v4 :: v_dual_bitop2_b32 v12, v1, v6 bitop3:0x14  // IS: v10 = c1400000
                                                // IS: v12 = 00000005
v_dual_add_f64 v[10:11], 1.0, -v[2:3] :: v_dual_sub_nc_u32 v12, 9, v1  // IS: v10 = 00000000
                                                // IS: v11 = bff00000
                                                // IS: v12 = 00000006

// An inline float is in the upper half of a bf16 operand, and a scalar pair gives its low half.
v_mov_b32 v5, 0x40404000
v_pk_add_bf16 v10, v5, 1.0                      // IS: v10 = 40804000
v_pk_fma_bf16 v10, v5, v5, v5                   // IS: v10 = 414040c0
v_rcp_bf16 v10, v5                              // IS: v10 = 41403f00
v_fma_mix_f32_bf16 v10, v5, v5, 1.0 op_sel:[1,0,0] op_sel_hi:[1,1,0]  // IS: v10 = 40e00000
s_mov_b32 s2, 2.0
v_mov_b32 v5, 1.0
v_pk_mul_f32 v[10:11], s[2:3], v[4:5] op_sel_hi:[0,1]  // IS: v10 = 41000000
                                                // IS: v11 = 40000000
v_tanh_f32 v10, 0x41200000                      // IS: v10 = 3f800000

// Conversions
v_cvt_pk_fp8_f16 v10, 0x40003c00                // IS: v10 = 3f804038
v_cvt_pk_f16_fp8 v11, v10                       // IS: v11 = 40003c00
v_cvt_f16_fp8 v11, v10 byte_sel:1               // IS: v11 = 40004000
v_cvt_f32_fp8 v11, 0xfe clamp                   // IS: v11 = 47e00000
v_mov_b32 v7, 0x3f80c000
v_cvt_sr_pk_bf16_f32 v11, v7, v7, 0x3fff4000    // IS: v11 = 3f803f81
v_mov_b32 v7, 0x76543210
v_cvt_scale_pk8_f16_fp4 v[12:15], v7, 0x8000007f  // IS: v12 = 38000000
                                                // IS: v13 = 3e003c00
                                                // IS: v14 = 42004000
                                                // IS: v15 = 46004400
v_cvt_scalef32_pk8_fp4_f16 v10, v[12:15], 1.0   // IS: v10 = 76543210
v_mov_b32 v8, 0xfedcba98
v_mov_b64 v[2:3], 0x0123456789abcdef
v_perm_pk16_b4_u4 v[10:11], v8, v7, v[2:3]      // IS: v10 = 89abcdef
                                                // IS: v11 = 01234567

// v266 and v522 are not v10, and s_setreg reaches the same bits.
s_set_vgpr_msb 0x40
v_mov_b32 v10, 7
s_set_vgpr_msb 0x81
v_add_nc_u32 v10, v10, v1
s_set_vgpr_msb 0x09
v_add_nc_u32 v10, v10, v10                      // IS: v10 = 00000011
s_getreg_b32 s10, hwreg(HW_REG_WAVE_MODE, 12, 8)  // IS: s10 = 00000024
s_mov_b32 s2, 8
s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 12, 8), s2
v_mov_b32 v10, v10                              // IS: v10 = 0000000a
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 2), 0
v_mov_b32 v11, v1                               // IS: v11 = 00000003

// One instruction under two modes.
s_mov_b32 s2, 2
.Lagain:
v_mov_b32 v11, v10                              // IS: v11 = 0000000a
                                                // IS: v11 = 00000007
s_set_vgpr_msb 1
s_sub_co_u32 s2, s2, 1
s_cmp_eq_u32 s2, 0
s_cbranch_scc0 .Lagain
s_set_vgpr_msb 0
s_add_pc_i64 4
s_mov_b32 s10, 1
