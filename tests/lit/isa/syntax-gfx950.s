// GFX9 and CDNA syntax that a disassembler never prints gives llvm-mc's text and bytes.
// RUN: wavec asm -triple=amdgcn -mcpu=gfx950 -show-encoding %s | grep encoding: | tr -d ' \t' > %t.wavec
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -show-encoding %s | grep encoding: | tr -d ' \t' > %t.llvm
// RUN: diff %t.llvm %t.wavec

V_ADD_F32 v0, neg(1.0), v1
v_add_f32 v0, v1, -abs(s2) mul:4
v_cmp_lt_f32 v1, v2
v_add_u32 v0, sext(v1), v2 src0_sel:BYTE_1
v_mov_b32 v0, v1 row_bcast:31 bound_ctrl:0
v_add_f16 v0, 1.5, v1
v_fract_f64 v[0:1], 1.5
v_pk_fma_f32 v[0:1], v[2:3], 2.0, s[4:5] op_sel_hi:[1,0,1] neg_lo:[1,0,0]
v_bitop3_b32 v0, v1, v2, v3 bitop3:0xca
v_permlane32_swap_b32 v0, v1 fi:1
v_accvgpr_write acc3, v[1+1]
v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], 0
v_mfma_f64_16x16x4_f64 v[0:7], v[8:9], v[10:11], v[0:7] neg:[1,0,1]
v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[4:9], a[0:3], v10, v11 op_sel:[1,0,0] cbsz:4 blgp:2
s_mov_b64 [s2, s3], [exec_lo, exec_hi]
s_waitcnt lgkmcnt(0) & vmcnt_sat(100)
s_getreg_b32 s0, hwreg(HW_REG_MODE, 4, 2)
s_setreg_b32 {id: 1, size: 3}, s0
s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 1)
s_load_dword s0, s[2:3], s4 offset:-8
ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, "01pip")
tbuffer_load_format_x v0, off, s[0:3], dfmt:4, nfmt:7, s4
global_atomic_add_f64 v[0:1], v2, v[4:5], s[0:1] sc0 sc1
buffer_load_dwordx4 v0, s[0:3], 0 offen lds
