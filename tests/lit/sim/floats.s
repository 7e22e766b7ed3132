// Floating-point instructions, their modifiers and the modes.
// RUN: %S/Inputs/values.sh IS gfx906 %s
.macro mode offset, size, value
    s_setreg_imm32_b32 hwreg(HW_REG_MODE, \offset, \size), \value
.endm
v_mov_b32 v1, 1                     // the least denormal
v_mov_b32 v2, 0x7f800001            // a signalling NaN
v_mov_b32 v3, 0x3f800001            // just above 1
v_mov_b32 v4, 0x40003c00            // the halves 1 and 2
v_mov_b32 v5, 0x3e800000            // 0.25

v_add_f32 v10, -|2.0|, 0.5          // IS: v10 = bfc00000
v_add_f32 v10, 1.0, 2.0 clamp       // IS: v10 = 3f800000
v_add_f32 v10, v2, 1.0 clamp        // IS: v10 = 00000000
v_mul_f32 v6, v3, v3
v_fma_f32 v10, v3, v3, -v6          // IS: v10 = 28800000
v_mad_f32 v10, v3, v3, -v6          // IS: v10 = 00000000
v_mul_legacy_f32 v10, 0, v2         // IS: v10 = 00000000
v_min_f32 v10, 0, neg(0)            // IS: v10 = 80000000
v_med3_f32 v10, 4.0, -1.0, 0.5      // IS: v10 = 3f000000
v_fract_f32 v10, -v1                // IS: v10 = 3f7fffff
v_rndne_f32 v10, 2.5                // IS: v10 = 40000000
v_frexp_exp_i32_f32 v10, v1         // IS: v10 = ffffff6c
v_frexp_mant_f32 v10, -4.0          // IS: v10 = bf000000
v_ldexp_f32 v10, 1.0, -3            // IS: v10 = 3e000000
v_sin_f32 v10, v5                   // IS: v10 = 3f800000
v_cos_f32 v10, v5                   // IS: v10 = 00000000
v_cubeid_f32 v10, 1.0, -4.0, 2.0    // IS: v10 = 40400000
v_trig_preop_f64 v[10:11], 1.0, 0   // IS: v10 = 6dc9c882
                                    // IS: v11 = 3fe45f30

v_cvt_u32_f32 v10, -1.0             // IS: v10 = 00000000
v_cvt_i32_f32 v10, 3e9              // IS: v10 = 7fffffff
v_cvt_i32_f32 v10, v2               // IS: v10 = 00000000
v_cvt_f16_f32 v10, 65520.0          // IS: v10 = 00007c00
v_cvt_pknorm_i16_f32 v10, -2.0, 0.5 // IS: v10 = 40008001
s_mov_b32 s4, 65520.0
v_cvt_pkrtz_f16_f32 v10, s4, v3     // IS: v10 = 3c007bff

v_pk_add_f16 v10, v4, v4 neg_hi:[1,0]                       // IS: v10 = 00004000
v_pk_mul_f16 v10, v4, v4 op_sel:[1,1] op_sel_hi:[0,1]       // IS: v10 = 40004400
v_dot2_f32_f16 v10, v4, v4, 1.0                             // IS: v10 = 40c00000
v_fma_mix_f32 v10, -v4, v5, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,0]  // IS: v10 = 3f000000
v_fma_mixhi_f16 v10, v4, v4, 1.0 op_sel_hi:[1,1,1]          // IS: v10 = 40000000

v_cmp_class_f32 vcc, v2, 1
s_mov_b32 s10, vcc_lo               // IS: s10 = 00000001
v_cmp_nge_f32 vcc, v2, v2
s_mov_b32 s10, vcc_lo               // IS: s10 = 00000001
v_cmp_lg_f32 vcc, v2, v2
s_mov_b32 s10, vcc_lo               // IS: s10 = 00000000

// Denormals: v_mad and the approximate functions always flush them.
v_add_f32 v10, v1, v1               // IS: v10 = 00000002
v_mad_f32 v10, v1, 1.0, v1          // IS: v10 = 00000000
v_log_f32 v10, v1                   // IS: v10 = ff800000
mode 4, 2, 0
v_add_f32 v10, -v1, -v1             // IS: v10 = 80000000
v_mov_b32 v10, v1                   // IS: v10 = 00000001

// IEEE mode quiets a signalling NaN in v_max, and turns omod off.
v_max_f32 v10, v2, 1.0              // IS: v10 = 7fc00001
v_add_f32 v10, 1.0, 1.0 mul:4       // IS: v10 = 40000000
mode 9, 1, 0
v_max_f32 v10, v2, 1.0              // IS: v10 = 3f800000
v_add_f32 v10, 1.0, 1.0 mul:4       // IS: v10 = 41000000

// Rounding up for f32, which leaves f16 alone, and then the reverse.
mode 0, 4, 1
v_mul_f32 v10, v3, v3               // IS: v10 = 3f800003
v_cvt_f16_f32 v10, v3               // IS: v10 = 00003c00
mode 0, 4, 4
v_mul_f32 v10, v3, v3               // IS: v10 = 3f800002
v_cvt_f16_f32 v10, v3               // IS: v10 = 00003c01
