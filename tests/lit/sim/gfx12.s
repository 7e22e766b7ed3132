// What GFX11 and GFX12 add: dual issue, scalar floats, new minima, and the OCP's 8-bit floats.
// RUN: %S/Inputs/values.sh IS gfx1200 %s
v_mov_b32 v1, 0x7f800001
v_mov_b32 v10, 1                                // IS: v10 = 00000001
v_mov_b32 v11, 2                                // IS: v11 = 00000002
v_dual_mov_b32 v10, v11 :: v_dual_mov_b32 v11, v10  // IS: v10 = 00000002
                                                // IS: v11 = 00000001
s_mul_f32 s10, 2.0, 4.0                         // IS: s10 = 41000000
s_fmac_f32 s10, 2.0, 0.5                        // IS: s10 = 41100000
v_s_sqrt_f32 s10, s10                           // IS: s10 = 40400000
s_cvt_f16_f32 s10, s10                          // IS: s10 = 00004200
s_cmp_lt_f16 1.0, s10
s_cselect_b32 s10, 1, 0                         // IS: s10 = 00000001

v_max_num_f32 v10, v1, 1.0                      // IS: v10 = 3f800000
v_maximum_f32 v10, v1, 1.0                      // IS: v10 = 7fc00001
v_add_f32 v10, 1.0, 1.0 div:2                   // IS: v10 = 3f800000
v_dot4_i32_iu8 v10, -1, -1, 0 neg_lo:[1,0,0]    // IS: v10 = fffffc04

v_cvt_pk_fp8_f32 v10, 1.0, 448.0                // IS: v10 = ffff7e38
v_cvt_pk_bf8_f32 v10, -2.0, 1e9 op_sel:[0,0,1]  // IS: v10 = 7cc07e38
v_cvt_f32_fp8_e64 v11, v10 byte_sel:1           // IS: v11 = 43e00000
v_cvt_f32_bf8_e64 v11, v10 byte_sel:2           // IS: v11 = c0000000
v_cvt_sr_fp8_f32 v10, 1.01, -1 byte_sel:3       // IS: v10 = 39c07e38

s_mov_b32 m0, 1
v_movrels_b32 v10, v0                           // IS: v10 = 7f800001
v_cmpx_eq_u32 5, v0
s_mov_b32 s10, exec_lo                          // IS: s10 = 00000000
