; A function may use s0 to s105 on GFX10, and the one free run of 16 ends in vcc.
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs %s | FileCheck %s
; CHECK: s_load_dwordx16
define void @crowded() {
  %a = call <16 x i32> asm sideeffect "", "={s[4:19]}"()
  %b = call <16 x i32> asm sideeffect "", "={s[44:59]}"()
  %c = call <16 x i32> asm sideeffect "", "={s[60:75]}"()
  %d = call <16 x i32> asm sideeffect "", "={s[76:91]}"()
  %e = call <16 x i32> asm sideeffect "s_load_dwordx16 $0, s[0:1], 0", "=s"()
  call void asm sideeffect "", "s,s,s,s"(<16 x i32> %a, <16 x i32> %b, <16 x i32> %c, <16 x i32> %d)
  call void asm sideeffect "", "s"(<16 x i32> %e)
  ret void
}
