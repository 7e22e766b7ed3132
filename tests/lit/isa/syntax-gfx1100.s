// GFX11 syntax that a disassembler never prints gives llvm-mc's text and bytes.
// RUN: wavec asm -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | grep encoding: | tr -d ' \t' > %t.wavec
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1100 -show-encoding %s | grep encoding: | tr -d ' \t' > %t.llvm
// RUN: diff %t.llvm %t.wavec

v_add_f16 v0.h, v1.l, v2.h
v_add_f16 v0.h, v1.l, v200.h
v_add_f16 v0, v1, v2
v_fma_f16 v0, v1, v2, v3 op_sel:[1,0,0,1]
v_add_u32 v0, s1, 0x12345
v_cndmask_b32 v0, v1, v2
v_fma_f32 v0, v1, v2, s3 dpp8:[7,6,5,4,3,2,1,0] fi:1
v_dual_fmaak_f32 v0, v1, v2, 2.5 :: v_dual_mov_b32 v3, 2.5
v_wmma_i32_16x16x16_iu8 v[0:7], v[8:11], v[12:15], v[0:7] neg_lo:[1,1,0] clamp
s_load_dwordx2 s[0:1], s[2:3]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
s_waitcnt_depctr depctr_va_vdst(0), depctr_sa_sdst(0)
ds_read2_b32 v[0:1], v2 offset1:4
tbuffer_store_format_xy v[0:1], off, s[0:3], 0 format:[BUF_DATA_FORMAT_32_32, BUF_NUM_FORMAT_FLOAT]
image_sample_d v[0:1], [v9, v7, v5, v3, v[10:11]], s[0:7], s[8:11] dmask:3 dim:2D
image_bvh_intersect_ray v[0:3], [v4, v5, v[6:8], v[9:11]], s[0:3] a16
exp mrt0 v0, off, v1, off done
