; The assembler takes GFX12's matrix products for gfx1250, as llvm-mc does, but it does not have them.
; RUN: %exits 1 wavec compile -mcpu=gfx1250 %s 2>&1 | FileCheck %s
; RUN: wavec compile -mcpu=gfx1200 %s | grep v_wmma_f32_16x16x16_f16
; CHECK: :[[@LINE+3]]:{{.*}} error: {{.*}} v_wmma_f32_16x16x16_f16, which gfx1250 does not have; it exists on gfx1100 to gfx1201

define <8 x float> @product(<8 x half> %x) {
  %y = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16(<8 x half> %x, <8 x half> %x, <8 x float> zeroinitializer)
  ret <8 x float> %y
}
