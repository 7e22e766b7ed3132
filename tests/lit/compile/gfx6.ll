; What GFX6 and GFX7 lack is made up for, or refused.
; RUN: env TARGETS="gfx600 gfx700 gfx900" %run-everywhere ROUND --kernel round --grid 1 \
; RUN:   --workgroup 1 --arg print:f64:4 --arg f64:-2.5
; RUN: env TARGETS="gfx600 gfx700 gfx900" %run-everywhere LARGE --kernel round --grid 1 \
; RUN:   --workgroup 1 --arg print:f64:4 --arg f64:4503599627370497
; RUN: wavec compile -mtriple=amdgcn-- -mcpu=tahiti %S/Inputs/gfx6-only.ll -o - | \
; RUN:   FileCheck %S/Inputs/gfx6-only.ll
; RUN: echo 'define i32 @f(ptr %%p) { %%x = load i32, ptr %%p ret i32 %%x }' | \
; RUN:   not wavec compile -mtriple=amdgcn-- -mcpu=gfx600 - -o - 2>&1 | FileCheck %s --check-prefix=FLAT
; FLAT: 1:{{[0-9]+}}: error: gfx600 cannot reach memory through a generic pointer

; ROUND: -3 -2 -2 -2
; LARGE: {{(4503599627370497 ?){4}$}}
define amdgpu_kernel void @round(ptr addrspace(1) %out, double %x) {
  %floor = call double @llvm.floor.f64(double %x)
  %ceil = call double @llvm.ceil.f64(double %x)
  %trunc = call double @llvm.trunc.f64(double %x)
  %even = call double @llvm.roundeven.f64(double %x)
  %a = insertelement <4 x double> poison, double %floor, i32 0
  %b = insertelement <4 x double> %a, double %ceil, i32 1
  %c = insertelement <4 x double> %b, double %trunc, i32 2
  %d = insertelement <4 x double> %c, double %even, i32 3
  store <4 x double> %d, ptr addrspace(1) %out
  ret void
}
