// CDNA's packed f32, AGPRs and small floats.  gfx942 has 8-bit formats of its own.
// RUN: %S/Inputs/values.sh IS,GFX942 gfx942 %s
// RUN: %S/Inputs/values.sh IS,GFX950 gfx950 %s
v_mov_b32 v2, 1.0
v_mov_b32 v3, 2.0
v_pk_add_f32 v[10:11], v[2:3], v[2:3] op_sel:[0,1] neg_hi:[1,0]  // IS: v10 = 40400000
                                                    // IS: v11 = 00000000
v_pk_mov_b32 v[10:11], v[2:3], v[2:3] op_sel:[1,0]  // IS: v10 = 40000000
                                                    // IS: v11 = 3f800000
v_accvgpr_write_b32 a10, v3                         // IS: a10 = 40000000
v_cvt_pk_fp8_f32 v10, 1.0, neg(0)                   // GFX942: v10 = 40000040
                                                    // GFX950: v10 = 40008038
.if .amdgcn.gfx_generation_minor == 5
v_bitop3_b32 v10, 12, 10, 6 bitop3:0xe8             // GFX950: v10 = 0000000e
v_cvt_pk_bf16_f32 v10, v2, v3                       // GFX950: v10 = 40003f80
v_cvt_scalef32_pk_fp4_f32 v10, v2, -4.0, v3 op_sel:[0,0,1,0]  // GFX950: v10 = 4000c180
v_cvt_scalef32_pk_f16_fp4 v11, v10, 4.0 op_sel:[1,0,0]  // GFX950: v11 = c8004000
v_cvt_scalef32_pk_fp8_f16 v10, v11, 1.0 op_sel:[0,0,1]  // GFX950: v10 = d040c180
.endif
