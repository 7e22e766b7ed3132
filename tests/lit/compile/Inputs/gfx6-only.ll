; CHECK-DAG: v_rcp_legacy_f32
; CHECK-DAG: v_rsq_legacy_f32
; CHECK-DAG: v_rsq_clamp_f32
; CHECK-DAG: v_log_clamp_f32
; CHECK-DAG: buffer_wbinvl1_sc
define float @legacy(float %x) {
  %a = call float @llvm.amdgcn.rcp.legacy(float %x)
  %b = call float @llvm.amdgcn.rsq.legacy(float %a)
  %c = call float @llvm.amdgcn.log.clamp.f32(float %b)
  call void @llvm.amdgcn.buffer.wbinvl1.sc()
  %d = call float @llvm.amdgcn.rsq.clamp.f32(float %c)
  ret float %d
}
