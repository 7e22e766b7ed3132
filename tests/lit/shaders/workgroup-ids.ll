; On GFX12 a compute shader reads its work-group's ids from ttmp registers, and COMPUTE_PGM_RSRC2 must
; enable those that it reads: bits 7 and 9 here, beside two user SGPRs.
; RUN: wavec compile -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx1200 %s -o - | FileCheck %s
; CHECK: .long 47180
; CHECK-NEXT: .long 644
define amdgpu_cs void @main(ptr addrspace(1) inreg %out) {
  %x = call i32 @llvm.amdgcn.workgroup.id.x()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %sum = add i32 %x, %z
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
