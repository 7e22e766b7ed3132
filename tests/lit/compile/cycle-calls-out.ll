; A kernel that reaches another object only through a cycle still allocates registers for that callee.
; RUN: wavec compile -mcpu=gfx900 -O0 %s | FileCheck %s
; CHECK: .amdhsa_kernel main
; CHECK: .amdhsa_next_free_vgpr 64
declare void @elsewhere()

define void @first() {
  call void @second()
  call void @elsewhere()
  ret void
}

define void @second() {
  call void @first()
  ret void
}

define amdgpu_kernel void @main() {
  call void @second()
  ret void
}
