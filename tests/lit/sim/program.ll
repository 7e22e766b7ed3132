; llc's code for a call through the GOT, a table with relocations, a stack reached by a flat
; pointer, and divisions at the edges of the range, on each scheme of scratch.
; DEFINE: %{cpu} =
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=%{cpu} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t.hsaco && \
; DEFINE:   wavec run %t.hsaco --kernel divide --grid 7 --workgroup 7 --arg print:f32:7 \
; DEFINE:     --arg list:f32:1,0x1p127,0x1p-120,3,0x1p-140,0x1p100,-5 \
; DEFINE:     --arg list:f32:3,0x1p-20,0x1p20,0x1p127,0x1p-130,0x1p-20,0 | FileCheck %s
; REDEFINE: %{cpu} = gfx803
; RUN: %{check}
; REDEFINE: %{cpu} = gfx900
; RUN: %{check}
; REDEFINE: %{cpu} = gfx900 -mattr=+enable-flat-scratch
; RUN: %{check}
; REDEFINE: %{cpu} = gfx942
; RUN: %{check}
; REDEFINE: %{cpu} = gfx1030
; RUN: %{check}
; REDEFINE: %{cpu} = gfx1100 -mattr=+wavefrontsize64
; RUN: %{check}
; REDEFINE: %{cpu} = gfx1200
; RUN: %{check}
; CHECK: 0.333333343 inf 7.17464814e-43 1.76324153e-38 0.0009765625 1.329228e+36 -inf

@one = addrspace(1) global float 1.0
@table = addrspace(4) externally_initialized constant ptr addrspace(1) @one

define float @quotient(ptr %numerator, float %denominator) noinline {
  %value = load float, ptr %numerator
  %result = fdiv float %value, %denominator
  ret float %result
}

define amdgpu_kernel void @divide(ptr addrspace(1) %out, ptr addrspace(1) %a, ptr addrspace(1) %b) {
  %stack = alloca float, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr float, ptr addrspace(1) %a, i32 %id
  %b.at = getelementptr float, ptr addrspace(1) %b, i32 %id
  %out.at = getelementptr float, ptr addrspace(1) %out, i32 %id
  %x = load float, ptr addrspace(1) %a.at
  %y = load float, ptr addrspace(1) %b.at
  %one.at = load ptr addrspace(1), ptr addrspace(4) @table
  %one = load float, ptr addrspace(1) %one.at
  %same = fmul float %x, %one
  store float %same, ptr addrspace(5) %stack
  %flat = addrspacecast ptr addrspace(5) %stack to ptr
  %result = call float @quotient(ptr %flat, float %y)
  store float %result, ptr addrspace(1) %out.at
  ret void
}
