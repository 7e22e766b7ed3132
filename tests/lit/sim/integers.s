// Vector integer instructions, with clamping, carries, packed halves and SDWA.
// RUN: %S/Inputs/values.sh IS gfx906 %s
v_mov_b32 v1, 0x80000000
v_mov_b32 v2, 0x11223344
v_mov_b32 v3, 0xff85667f

v_add_u32 v10, v1, v1 clamp                 // IS: v10 = ffffffff
v_sub_u32 v10, 1, v1 clamp                  // IS: v10 = 00000000
v_add_i32 v10, v1, -1 clamp                 // IS: v10 = 80000000
v_add_co_u32 v10, vcc, v1, v1               // IS: v10 = 00000000
v_addc_co_u32 v10, s[10:11], -1, 0, vcc     // IS: v10 = 00000000
                                            // IS: s10 = 00000001
                                            // IS: s11 = 00000000
v_subb_co_u32 v10, vcc, 5, 5, vcc           // IS: v10 = ffffffff
v_cndmask_b32 v10, 3, -v1, vcc              // IS: v10 = 00000000
v_mul_i32_i24 v10, 2, v3                    // IS: v10 = ff0accfe
v_mul_u32_u24 v10, 2, v3                    // IS: v10 = 010accfe
v_mad_i64_i32 v[10:11], vcc, v1, 4, 1       // IS: v10 = 00000001
                                            // IS: v11 = fffffffe
v_bfe_i32 v10, v3, 16, 8                    // IS: v10 = ffffff85
v_bfe_u32 v10, v3, 16, 32                   // IS: v10 = 00000000
v_alignbyte_b32 v10, v2, v3, 5              // IS: v10 = 44ff8566
s_mov_b32 s4, 0x0c090d04
v_perm_b32 v10, v2, v3, s4                  // IS: v10 = 00ffff44
v_med3_i32 v10, v1, 7, -3                   // IS: v10 = fffffffd
v_sad_u32 v10, -5, 0, 0                     // IS: v10 = fffffffb
v_sad_u8 v10, v2, 1, 2                      // IS: v10 = 000000ab
v_msad_u8 v10, v2, 1, 2                     // IS: v10 = 00000045
v_lerp_u8 v10, v2, 1, 1                     // IS: v10 = 08111923
v_ffbh_i32 v10, v3                          // IS: v10 = 00000009
v_cvt_pk_i16_i32 v10, v1, v2                // IS: v10 = 7fff8000
v_dot4_i32_i8 v10, v3, -1, 0                // IS: v10 = ffffff97
v_dot4_u32_u8 v10, v3, 2, 1                 // IS: v10 = 000000ff
v_dot8_u32_u4 v10, v2, v2, 0                // IS: v10 = 0000003c

v_pk_add_u16 v10, v2, v3                    // IS: v10 = 10a799c3
v_pk_add_u16 v10, v2, v3 clamp              // IS: v10 = ffff99c3
v_pk_add_i16 v10, v2, v3 clamp              // IS: v10 = 10a77fff
v_pk_add_u16 v10, v2, 1 op_sel:[1,0] op_sel_hi:[0,0]  // IS: v10 = 33451123
v_pk_add_u16 v10, v2, 1                     // IS: v10 = 11223345

v_mov_b32_sdwa v10, sext(v3) src0_sel:BYTE_2                            // IS: v10 = ffffff85
v_mov_b32_sdwa v10, v2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE        // IS: v10 = ffff4485
v_mov_b32_sdwa v10, v3 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:WORD_1 // IS: v10 = ffff8500
v_mov_b32_sdwa v10, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD             // IS: v10 = 33440000

s_set_gpr_idx_on 2, gpr_idx(SRC0)
v_mov_b32 v10, v0                           // IS: v10 = 11223344
s_set_gpr_idx_off
v_swap_b32 v10, v1                          // IS: v10 = 80000000
v_mov_b32 v10, v1                           // IS: v10 = 11223344
