; Each stage takes its arguments in order, and has its own entry in PAL's metadata.
; RUN: for stage in ls hs es gs vs cs; do \
; RUN:   sed "s/amdgpu_vs/amdgpu_$stage/" %s > %t.ll && \
; RUN:   wavec compile -mtriple=amdgcn--amdpal -mcpu=gfx803 %t.ll -o %t.o && \
; RUN:   wavec run %t.o --shader main --arg f32:10 --arg vgpr:f32:1,2 --exec 3 --print v0 --print-as f32 && \
; RUN:   wavec compile -mtriple=amdgcn--amdpal -mcpu=gfx803 %t.ll | grep -E "^ +\.$stage:" || exit 1; \
; RUN: done | FileCheck %s
; CHECK: v0 = 9 8
; CHECK-NEXT: .ls:
; CHECK-NEXT: v0 = 9 8
; CHECK-NEXT: .hs:
; CHECK-NEXT: v0 = 9 8
; CHECK-NEXT: .es:
; CHECK-NEXT: v0 = 9 8
; CHECK-NEXT: .gs:
; CHECK-NEXT: v0 = 9 8
; CHECK-NEXT: .vs:
; CHECK-NEXT: v0 = 9 8
; CHECK-NEXT: .cs:
define amdgpu_vs float @main(float inreg %shared, float %own) {
  %difference = fsub float %shared, %own
  ret float %difference
}
