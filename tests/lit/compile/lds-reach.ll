; Each kernel pays only for the LDS that it can reach.  The three large variables would not fit
; together, and each pair is in some kernel, so called functions must look their addresses up.
; Every kernel stores 1, 2 and 3 at the ends of its variables, and loads them back.
; DEFINE: %{flags} = --grid 1 --workgroup 1 --arg print:i32:3 --lds 4
; RUN: %compile-and-run ab gfx803,gfx1200 %{flags}
; RUN: %compile-and-run bc gfx803,gfx1200 %{flags}
; RUN: %compile-and-run ca gfx803,gfx1200 %{flags}
; RUN: wavec compile -mcpu=gfx900 %s -o - | FileCheck %s

; The same once LLVM's link-time pass has placed them, by either strategy that fits, and as bitcode.
; RUN: for strategy in hybrid table; do for form in -S --disable-verify; do \
; RUN:   opt $form -passes=amdgpu-lower-module-lds -amdgpu-lower-module-lds-strategy=$strategy %s -o %t.ir && \
; RUN:   wavec compile -mcpu=gfx1100 -verify-machineinstrs -filetype=hsaco %t.ir -o %t.hsaco && \
; RUN:   for kernel in ab bc ca; do wavec run %t.hsaco --kernel $kernel %{flags} \
; RUN:     | FileCheck %s --match-full-lines --check-prefix=$kernel || exit 1; done || exit 1; done; done

; And through MIR.
; RUN: wavec compile -mcpu=gfx900 -stop-after=legalise %s -o %t.mir
; RUN: wavec compile -mcpu=gfx900 -start-after=legalise -filetype=obj %t.mir -o %t.o
; RUN: wavec run %t.o --kernel bc %{flags} | FileCheck %s --match-full-lines --check-prefix=bc

; ab: 1 2 3
; bc: 1 2 3
; ca: 1 2 3
; CHECK: .amdhsa_kernel ab
; CHECK: .amdhsa_group_segment_fixed_size 48000
; CHECK: .amdhsa_kernel bc
; CHECK: .amdhsa_group_segment_fixed_size 49600
; CHECK: .amdhsa_kernel ca
; CHECK: .amdhsa_group_segment_fixed_size 49616
; CHECK: .amdhsa_kernel none
; CHECK: .amdhsa_group_segment_fixed_size 0

target triple = "amdgcn-amd-amdhsa"
@a = internal addrspace(3) global [6000 x i32] poison
@b = internal addrspace(3) global [6000 x i32] poison
@c = internal addrspace(3) global [6400 x i32] poison
@own = internal addrspace(3) global [4 x i32] poison
@rest = external addrspace(3) global [0 x i32], align 4
@pointer = internal addrspace(1) global ptr @end_of_c

define internal ptr addrspace(3) @end_of_a() noinline {
  ret ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @a, i32 5999)
}
define internal ptr addrspace(3) @end_of_b() noinline {
  ret ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @b, i32 5999)
}
define internal ptr addrspace(3) @end_of_c() noinline {
  ret ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @c, i32 6399)
}
define internal ptr addrspace(3) @dynamic() noinline {
  ret ptr addrspace(3) @rest
}
define internal void @fill(ptr addrspace(3) %x, ptr addrspace(3) %y) noinline {
  %z = call ptr addrspace(3) @dynamic()
  store volatile i32 1, ptr addrspace(3) %x
  store volatile i32 2, ptr addrspace(3) %y
  store volatile i32 3, ptr addrspace(3) %z
  ret void
}
define internal void @show(ptr addrspace(1) %out, ptr addrspace(3) %x, ptr addrspace(3) %y, ptr addrspace(3) %z) noinline {
  %i = load volatile i32, ptr addrspace(3) %x
  %j = load volatile i32, ptr addrspace(3) %y
  %k = load volatile i32, ptr addrspace(3) %z
  %v0 = insertelement <3 x i32> poison, i32 %i, i32 0
  %v1 = insertelement <3 x i32> %v0, i32 %j, i32 1
  %v2 = insertelement <3 x i32> %v1, i32 %k, i32 2
  store <3 x i32> %v2, ptr addrspace(1) %out, align 4
  ret void
}

define amdgpu_kernel void @ab(ptr addrspace(1) %out) {
  %x = call ptr addrspace(3) @end_of_a()
  %y = call ptr addrspace(3) @end_of_b()
  call void @fill(ptr addrspace(3) %x, ptr addrspace(3) %y)
  call void @show(ptr addrspace(1) %out, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @a, i32 5999), ptr addrspace(3) %y, ptr addrspace(3) @rest)
  ret void
}
define amdgpu_kernel void @bc(ptr addrspace(1) %out) {
  %x = call ptr addrspace(3) @end_of_b()
  %callee = load volatile ptr, ptr addrspace(1) @pointer
  %y = call ptr addrspace(3) %callee()
  call void @fill(ptr addrspace(3) %x, ptr addrspace(3) %y)
  call void @show(ptr addrspace(1) %out, ptr addrspace(3) %x, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @c, i32 6399), ptr addrspace(3) @rest)
  ret void
}
define amdgpu_kernel void @ca(ptr addrspace(1) %out) {
  %x = call ptr addrspace(3) @end_of_c()
  %y = call ptr addrspace(3) @end_of_a()
  call void @fill(ptr addrspace(3) %x, ptr addrspace(3) %y)
  store volatile <4 x i32> zeroinitializer, ptr addrspace(3) @own
  call void @show(ptr addrspace(1) %out, ptr addrspace(3) %x, ptr addrspace(3) %y, ptr addrspace(3) @rest)
  ret void
}
define amdgpu_kernel void @none(ptr addrspace(1) %out) {
  call void @show(ptr addrspace(1) %out, ptr addrspace(3) null, ptr addrspace(3) null, ptr addrspace(3) null)
  ret void
}

; No kernel here has room for this one.
; RUN: wavec compile -mcpu=gfx900 %s -o - 2> %t.said | FileCheck %s --check-prefix=STRAY
; RUN: grep 'warning: @stray traps if it is called' %t.said
; STRAY: stray:
; STRAY: s_trap 2
@unreached = internal addrspace(3) global i32 poison
define void @stray() {
  store volatile i32 0, ptr addrspace(3) @unreached
  ret void
}
