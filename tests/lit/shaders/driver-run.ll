; What a driver fills in or reads: relocated constants, PAL's older metadata, and an argument in s32.
; RUN: wavec compile -mtriple=amdgcn--amdpal -mcpu=gfx1100 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: wavec compile -mtriple=amdgcn--amdpal -mcpu=gfx1100 %s -o %t.o
; RUN: llvm-readelf --notes %t.o | FileCheck %s --check-prefix=NOTE
; RUN: wavec compile -mtriple=amdgcn -mcpu=gfx1100 %s -o %t.o
; RUN: echo '.globl offset; offset = 40' | tr ';' '\n' | wavec asm -triple=amdgcn -mcpu=gfx1100 -filetype=obj -o %t.driver.o
; RUN: wavec link %t.o %t.driver.o -o %t.hsaco
; RUN: wavec run %t.hsaco --shader main --exec 0x5 --print s0-1 --print-as u32 \
; RUN:   $(seq -f '--arg i32:%g' 0 33) | FileCheck %s --check-prefix=RESULT

; CHECK: s_mov_b32 s{{[0-9]+}}, offset@abs32@lo
; CHECK: .amd_amdgpu_pal_metadata 0x1,0x2,0x2e00,0x8000,0x2e12,0x{{[0-9a-f]+}},0x2e13,0x4200000{{.}},0x10000027,
; NOTE: NT_AMD_PAL_METADATA
; RESULT: s0 = 72
; RESULT: s1 = 37

define internal amdgpu_gfx void @nothing() noinline {
  call void asm sideeffect "", ""()
  ret void
}

define amdgpu_cs { i32, i32 } @main(<32 x i32> inreg %unused, i32 inreg %x, i32 inreg %y) {
  call amdgpu_gfx void @nothing()
  %offset = call i32 @llvm.amdgcn.reloc.constant(metadata !1)
  %sum = add i32 %x, %offset
  %lanes = call i32 @llvm.amdgcn.if.break.i32(i1 true, i32 %y)
  %first = insertvalue { i32, i32 } poison, i32 %sum, 0
  %both = insertvalue { i32, i32 } %first, i32 %lanes, 1
  ret { i32, i32 } %both
}

!amdgpu.pal.metadata = !{!0}
!0 = !{i32 1, i32 2, i32 11795, i32 1107296256}
!1 = !{!"offset"}
