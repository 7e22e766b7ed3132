; Each packed operation can read only one pair of SGPRs.  The other argument is copied to VGPRs once.
; RUN: wavec compile -mcpu=gfx90a %s | FileCheck %s
; CHECK-COUNT-3: v_pk_fma_f32
; RUN: wavec compile -mcpu=gfx90a %s | grep -cE 'v_mov_b32_e32 v[0-9]+, s' | FileCheck %s --check-prefix=COPIES
; COPIES: {{^[12]$}}
define amdgpu_kernel void @k(ptr addrspace(1) %data, i32 %unused, float %addend, float %factor) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x float>, ptr addrspace(1) %data, i32 %id
  %x0 = load <2 x float>, ptr addrspace(1) %at
  %addend.low = insertelement <2 x float> poison, float %addend, i32 0
  %addends = shufflevector <2 x float> %addend.low, <2 x float> poison, <2 x i32> zeroinitializer
  %factor.low = insertelement <2 x float> poison, float %factor, i32 0
  %factors = shufflevector <2 x float> %factor.low, <2 x float> poison, <2 x i32> zeroinitializer
  %x1 = call <2 x float> @llvm.fma.v2f32(<2 x float> %x0, <2 x float> %factors, <2 x float> %addends)
  %x2 = call <2 x float> @llvm.fma.v2f32(<2 x float> %x1, <2 x float> %factors, <2 x float> %addends)
  %x3 = call <2 x float> @llvm.fma.v2f32(<2 x float> %x2, <2 x float> %factors, <2 x float> %addends)
  store <2 x float> %x3, ptr addrspace(1) %at
  ret void
}
