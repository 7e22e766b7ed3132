; Module assembly reaches the object, and shares its symbols with the compiled code.
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t.o
; RUN: llvm-objdump -dr %t.o | FileCheck %s

; CHECK: <written>:
; CHECK-NEXT: s_branch
; CHECK-NEXT: R_AMDGPU_REL16 compiled
; CHECK: <compiled>:
; CHECK: s_setpc_b64

module asm ".text"
module asm "written: s_branch compiled"

define hidden void @compiled() {
  ret void
}
