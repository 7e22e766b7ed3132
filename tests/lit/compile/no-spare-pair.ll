; A far frame offset needs a spare pair of SGPRs, and the assembly names each that a callee could use.
; RUN: %exits 1 wavec compile -mcpu=gfx900 %s 2>&1 | FileCheck %s
; CHECK: :[[@LINE+1]]:13: error: @crowded needs a pair of SGPRs that no operand of its inline assembly names
define void @crowded() {
  %room = alloca [2000 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %room
  call void asm sideeffect "", "{s[40:47]}"(<8 x i32> zeroinitializer)
  call void asm sideeffect "", "{s[56:63]}"(<8 x i32> zeroinitializer)
  call void asm sideeffect "", "{s[72:79]}"(<8 x i32> zeroinitializer)
  call void asm sideeffect "", "{s[88:95]}"(<8 x i32> zeroinitializer)
  call void asm sideeffect "", "~{v40}"()
  ret void
}
