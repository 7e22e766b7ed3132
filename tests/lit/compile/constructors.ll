; Constructors and destructors become kernels that call them by priority.  A wrong order traps.
; RUN: split-file %s %t
; RUN: for level in -O0 -O2; do \
; RUN:   wavec compile -mcpu=gfx1100 $level -verify-machineinstrs %t/first.ll %t/second.ll -o %t.hsaco && \
; RUN:   wavec run %t.hsaco --kernel amdgcn.device.init --grid 1 --workgroup 1 --trace > %t.trace && \
; RUN:   test $(grep -c global_atomic %t.trace) = 3 && \
; RUN:   wavec run %t.hsaco --kernel amdgcn.device.fini --grid 1 --workgroup 1 --trace > %t.trace && \
; RUN:   test $(grep -c global_atomic %t.trace) = 2 || exit 1; \
; RUN: done
; RUN: llvm-readelf --notes %t.hsaco | FileCheck %s
; CHECK: .kind: init
; CHECK: .name: amdgcn.device.init
; CHECK: .kind: fini
; CHECK: .name: amdgcn.device.fini

; RUN: wavec compile -mcpu=gfx900 %t/first.ll -stop-after=banks -o %t.mir
; RUN: wavec compile -mcpu=gfx900 %t.mir | grep 'amdhsa_kernel amdgcn.device.init'

; So they do from separate objects, whichever compiler and linker they go through.
; DEFINE: %{flags} = -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj
; RUN: wavec compile -mcpu=gfx90a %t/first.ll | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj -o %t/first.o
; RUN: wavec compile %{flags} %t/second.ll -o %t/second.o && llc %{flags} %t/second.ll -o %t/llc.o
; RUN: for linker in "wavec link" ld.lld; do for pair in "first.o second.o" "first.o llc.o" "llc.o first.o"; do \
; RUN:   (cd %t && $linker -shared $pair -o %t.hsaco) && \
; RUN:   wavec run %t.hsaco --kernel amdgcn.device.init --grid 1 --workgroup 1 --trace > %t.trace && \
; RUN:   test $(grep -c global_atomic %t.trace) = 3 && \
; RUN:   wavec run %t.hsaco --kernel amdgcn.device.fini --grid 1 --workgroup 1 --trace > %t.trace && \
; RUN:   test $(grep -c global_atomic %t.trace) = 2 || exit 1; \
; RUN: done; done

; A kernel that does not walk the array would leave some out.
; RUN: echo 'define amdgpu_kernel void @amdgcn.device.init() { ret void }' | wavec compile %{flags} -o %t/own.o
; RUN: not wavec link %t/first.o %t/own.o -o %t.hsaco 2>&1 | grep 'own.o: error: its amdgcn.device.init would not run'

;--- first.ll
@turn = addrspace(1) global i32 0
@llvm.global_ctors = appending addrspace(1) global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @third, ptr null }, { i32, ptr, ptr } { i32 1, ptr @first, ptr null }]

define void @take_turn(i32 %expected) {
  %turn = atomicrmw add ptr addrspace(1) @turn, i32 1 monotonic
  %is_due = icmp eq i32 %turn, %expected
  br i1 %is_due, label %good, label %bad
bad:
  call void @llvm.trap()
  unreachable
good:
  ret void
}

define void @first() {
  call void @take_turn(i32 0)
  ret void
}

define internal void @third() {
  call void @take_turn(i32 2)
  ret void
}

;--- second.ll
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @second, ptr null }]
@llvm.global_dtors = appending addrspace(1) global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 1, ptr @second, ptr null }, { i32, ptr, ptr } { i32 2, ptr @first, ptr null }]

declare void @first()
declare void @take_turn(i32)

define internal void @second() {
  call void @take_turn(i32 1)
  ret void
}
