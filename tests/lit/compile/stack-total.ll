; Frames that each fit may together be more than any launch can have.
; RUN: not wavec compile -mcpu=gfx900 %s 2>&1 | FileCheck %s
; RUN: wavec compile -mcpu=gfx1100 %s -o %t.o
define void @callee() noinline {
  %frame = alloca [20000 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %frame
  ret void
}

; CHECK: :[[#@LINE+1]]:{{.*}} error: @caller needs 1600{{..}} bytes of stack for each work-item with its callees
define amdgpu_kernel void @caller() {
  %frame = alloca [20000 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %frame
  call void @callee()
  ret void
}
