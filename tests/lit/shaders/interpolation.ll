; RUN: split-file %s %t
; RUN: sh %S/Inputs/same-instructions.sh %t/a %t/from-lds.ll gfx802
; RUN: sh %S/Inputs/same-instructions.sh %t/b %t/from-lds.ll gfx1030
; RUN: sh %S/Inputs/same-instructions.sh %t/c %t/in-registers.ll gfx1100
; RUN: FileCheck %s < %t/c.s

;--- from-lds.ll
define amdgpu_ps void @main(i32 inreg %mask, float %i, float %j) {
  %flat = call float @llvm.amdgcn.interp.mov(i32 2, i32 3, i32 1, i32 %mask)
  %first = call float @llvm.amdgcn.interp.p1(float %i, i32 1, i32 2, i32 %mask)
  %value = call float @llvm.amdgcn.interp.p2(float %first, float %j, i32 1, i32 2, i32 %mask)
  %pair = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %flat, float %value)
  call void @llvm.amdgcn.exp.compr.v2f16(i32 0, i32 12, <2 x half> %pair, <2 x half> %pair, i1 1, i1 1)
  ret void
}

;--- in-registers.ll
; The parameter is loaded for whole quads, and is read where it was loaded: a copy would miss lanes.
; CHECK: s_mov_b32 [[LANES:s[0-9]+]], exec_lo
; CHECK: s_wqm_b32 exec_lo, exec_lo
; CHECK: lds_param_load [[PARAMETER:v[0-9]+]], attr2.y
; CHECK: s_mov_b32 exec_lo, [[LANES]]
; CHECK: v_interp_p10_f32 [[FIRST:v[0-9]+]], [[PARAMETER]], v0, [[PARAMETER]]
; CHECK: v_interp_p2_f32 v0, [[PARAMETER]], v1, [[FIRST]]
define amdgpu_ps float @main(i32 inreg %mask, float %i, float %j) {
  %p = call float @llvm.amdgcn.lds.param.load(i32 1, i32 2, i32 %mask)
  %first = call float @llvm.amdgcn.interp.inreg.p10(float %p, float %i, float %p)
  %value = call float @llvm.amdgcn.interp.inreg.p2(float %p, float %j, float %first)
  ret float %value
}
