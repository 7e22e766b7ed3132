; A constant reaches inline assembly with all its bits, and only through a letter whose range it fits.
; RUN: wavec compile -mcpu=gfx900 %s | FileCheck %s
define void @constants() {
; CHECK: s_mov_b64 s[4:5], 1.0
  call void asm sideeffect "s_mov_b64 s[4:5], $0", "A"(double 1.0)
; CHECK: s_mov_b32 s4, 7
  call void asm sideeffect "s_mov_b32 s4, $0 >> 32", "i"(i64 u0x700000001)
; CHECK: s_add_u32 s4, -16, 16
  call void asm sideeffect "s_add_u32 s4, ${0}, ${0:n}", "I"(i32 -16)
; CHECK: s_add_u32 s4, 64, s{{[0-9]+}}
  call void asm sideeffect "s_add_u32 s4, $0, $1", "sI,sI"(i32 64, i32 65)
; CHECK: s_add_u32 s4, 0x7fff, s{{[0-9]+}}
  call void asm sideeffect "s_add_u32 s4, $0, $1", "sJ,sJ"(i32 32767, i32 32768)
; CHECK: s_add_u32 s4, 0.5, s{{[0-9]+}}
  call void asm sideeffect "s_add_u32 s4, $0, $1", "sA,sA"(float 0.5, float 0.75)
; Clobbers are numbered after the constants.
; CHECK: v_mov_b32_e32 v9, 3
  call void asm sideeffect "v_mov_b32 $1, $0", "i,~{memory},~{v9}"(i32 3)
  ret void
}
