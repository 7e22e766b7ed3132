; A clobber that starts at the stack pointer still covers the preserved SGPRs after it.
; RUN: wavec compile -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s
; CHECK: v_writelane_b32 v{{[0-9]+}}, s34
; CHECK: v_writelane_b32 v{{[0-9]+}}, s35
; CHECK: s_mov_b64 s[34:35], 0
define void @clobbers() {
  call void asm sideeffect "s_mov_b64 s[34:35], 0", "~{s[32:35]}"()
  ret void
}
