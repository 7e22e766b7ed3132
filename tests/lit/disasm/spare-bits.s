; An instruction with a spare bit set keeps its bytes, and its second word starts no other.
; RUN: wavec asm -mcpu=gfx900 %s -o %t.o && wavec disasm %t.o -o %t.s && FileCheck %s < %t.s
; RUN: wavec asm %t.s -o %t.again.o
; RUN: llvm-readelf -x .text %t.o > %t.bytes && llvm-readelf -x .text %t.again.o | diff %t.bytes -
; CHECK: .long 0xd1010000, 0x00060501 ; v_add_f32_e64 v0, v1, v2
; CHECK-NEXT: s_endpgm
.long 0xd1010000, 0x00060501
s_endpgm
