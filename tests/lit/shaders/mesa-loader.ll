; What Mesa's loader reads besides the code: LDS symbols with their relocations, and the text.
; RUN: wavec compile -mcpu=gfx1030 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: llvm-readelf -S -r -s -p .AMDGPU.disasm %t.o | FileCheck %s
; RUN: wavec compile -mcpu=gfx1030 %s -o %t.s
; RUN: llvm-mc -triple=amdgcn-mesa-mesa3d -mcpu=gfx1030 -filetype=obj %t.s -o %t.mc.o
; RUN: llvm-readelf -S -r -s -p .AMDGPU.disasm %t.mc.o | FileCheck %s
; RUN: wavec disasm %t.o -o %t.again.s
; RUN: wavec asm -triple=amdgcn-mesa-mesa3d -mcpu=gfx1030 -filetype=obj %t.again.s -o %t.again.o
; RUN: llvm-readelf -S -r -s -p .AMDGPU.disasm %t.again.o | FileCheck %s

; CHECK: .rel.text REL
; CHECK-DAG: R_AMDGPU_ABS32_LO {{.*}} scratch
; CHECK-DAG: R_AMDGPU_ABS32_LO {{.*}} mine
; CHECK-DAG: R_AMDGPU_ABS32_LO {{.*}} __lds_end
; CHECK-DAG: 0000000000010000 64 OBJECT GLOBAL DEFAULT PRC[0xff00] ring
; CHECK-DAG: 0000000000000008 32 OBJECT GLOBAL DEFAULT PRC[0xff00] scratch
; CHECK-DAG: 0000000000000004 4 OBJECT LOCAL DEFAULT PRC[0xff00] mine
; CHECK-DAG: 0000000000000100 0 OBJECT GLOBAL DEFAULT PRC[0xff00] __lds_end
; CHECK: main:
; CHECK: s_cbranch_scc{{.}} [[LABEL:BB0_[0-9]+]] ; BF8{{[0-9A-F]+}}
; CHECK: [[LABEL]]:
; CHECK: s_mov_b32 s{{[0-9]+}}, __lds_end@abs32@lo ; BE{{....}}FF 00000000
; CHECK: s_endpgm ; BF810000

; The simulator and the linker place them as Mesa would.
; DEFINE: %{flags} = --shader main --exec 1 --arg null --arg print:i32:4 --arg i32:1
; RUN: wavec run %t.o %{flags} | FileCheck %s --check-prefix=PLACED --match-full-lines
; RUN: wavec link %t.o -o %t.so
; RUN: wavec run %t.so %{flags} | FileCheck %s --check-prefix=PLACED --match-full-lines
; RUN: wavec compile -mcpu=gfx1030 -stop-after=instruction-select %s -o %t.mir
; RUN: wavec compile -mcpu=gfx1030 -start-after=instruction-select -filetype=obj %t.mir -o %t.mir.o
; RUN: wavec run %t.mir.o %{flags} | FileCheck %s --check-prefix=PLACED --match-full-lines
; PLACED: 4 68 96 256

; Only the driver knows where a symbol without a size ends.
; RUN: sed 's/\[16 x i32\]/[0 x i32]/' %s | %exits 1 wavec compile -mcpu=gfx1030 -filetype=hsaco - -o %t.so 2>&1 \
; RUN:   | FileCheck %s --check-prefix=UNSIZED
; UNSIZED: error: the LDS symbol 'scratch' cannot be placed after 'ring'

target triple = "amdgcn-mesa-mesa3d"
@ring = external addrspace(3) global [16 x i32], align 65536
@scratch = addrspace(3) global [8 x i32] undef, align 8
@mine = internal addrspace(3) global i32 undef
@__lds_end = external addrspace(3) global [0 x i32], align 256

define amdgpu_cs void @main(ptr addrspace(1) inreg %out, i32 inreg %i) "target-features"="+DumpCode" {
entry:
  %is_zero = icmp eq i32 %i, 0
  br i1 %is_zero, label %clear, label %show
clear:
  store volatile i32 0, ptr addrspace(3) @mine
  br label %show
show:
  %in_ring = getelementptr i32, ptr addrspace(3) @ring, i32 %i
  %in_scratch = getelementptr i32, ptr addrspace(3) @scratch, i32 1
  %v0 = insertelement <4 x ptr addrspace(3)> poison, ptr addrspace(3) %in_ring, i32 0
  %v1 = insertelement <4 x ptr addrspace(3)> %v0, ptr addrspace(3) %in_scratch, i32 1
  %v2 = insertelement <4 x ptr addrspace(3)> %v1, ptr addrspace(3) @mine, i32 2
  %v3 = insertelement <4 x ptr addrspace(3)> %v2, ptr addrspace(3) @__lds_end, i32 3
  store <4 x ptr addrspace(3)> %v3, ptr addrspace(1) %out
  ret void
}
