; Our callers with llc's callees, llc's callers with ours, and ours with ours.
; DEFINE: %{cpu} =
; DEFINE: %{flags} = -mtriple=amdgcn-amd-amdhsa -mcpu=%{cpu} -filetype=obj
; DEFINE: %{run} = wavec run %t.hsaco --kernel caller --grid 4 --workgroup 4 --arg print:i32:32 | \
; DEFINE:   FileCheck --match-full-lines %s
; DEFINE: %{check} = llc %{flags} %s -o %t.their-caller.o && \
; DEFINE:   llc %{flags} %S/Inputs/callees.ll -o %t.their-callees.o && \
; DEFINE:   wavec compile -verify-machineinstrs %{flags} %s -o %t.caller.o && \
; DEFINE:   wavec compile -verify-machineinstrs %{flags} %S/Inputs/callees.ll -o %t.callees.o && \
; DEFINE:   ld.lld -shared %t.caller.o %t.their-callees.o -o %t.hsaco && %{run} && \
; DEFINE:   ld.lld -shared %t.their-caller.o %t.callees.o -o %t.hsaco && %{run} && \
; DEFINE:   ld.lld -shared %t.caller.o %t.callees.o -o %t.hsaco && %{run}
; CHECK: 105 3 1 0 3 0 60 11 106 6 2 1 6 6 93 12 107 9 3 2 10 3 128 13 108 12 4 3 15 18 165 14

%record = type { i8, i64, [3 x i32] }

declare hidden i32 @on_stack([33 x i32], i16 signext, <3 x half>, i64)
declare hidden void @records(ptr addrspace(5) sret(%record), ptr addrspace(5) byval(%record) align 8)
declare hidden [40 x i32] @large_result(i32)
declare hidden i32 @in_sgprs(i32 inreg, i32, <4 x i32> inreg, i64 inreg)
declare hidden i32 @triangle(i32)
declare hidden i32 @launch_inputs(i32)
declare hidden i32 @variadic(i32, ...)
declare hidden void @clobber()

define hidden i32 @call_back(i32 %n) {
  %result = tail call i32 @triangle(i32 %n)
  ret i32 %result
}

; With a scratch buffer, llc 22's callers pass inreg arguments in s[0:3], over its descriptor, while
; its callees read them from s16 on.  So its callers are tried only where there is no such buffer.
; DEFINE: %{run-scalars} = wavec run %t.hsaco --kernel scalars --grid 2 --workgroup 2 --arg print:i32:2 | \
; DEFINE:   FileCheck --match-full-lines --check-prefix=SCALARS %s
; DEFINE: %{ours-first} = %{check} && %{run-scalars} && \
; DEFINE:   ld.lld -shared %t.caller.o %t.their-callees.o -o %t.hsaco && %{run-scalars}
; DEFINE: %{both-ways} = %{ours-first} && \
; DEFINE:   ld.lld -shared %t.their-caller.o %t.callees.o -o %t.hsaco && %{run-scalars}
; REDEFINE: %{cpu} = gfx803
; RUN: %{ours-first}
; REDEFINE: %{cpu} = gfx900
; RUN: %{ours-first}
; REDEFINE: %{cpu} = gfx908
; RUN: %{ours-first}
; REDEFINE: %{cpu} = gfx90a
; RUN: %{ours-first}
; REDEFINE: %{cpu} = gfx1030
; RUN: %{ours-first}
; REDEFINE: %{cpu} = gfx942
; RUN: %{both-ways}
; REDEFINE: %{cpu} = gfx1100
; RUN: %{both-ways}
; REDEFINE: %{cpu} = gfx1100 -mattr=+wavefrontsize64
; RUN: %{both-ways}
; REDEFINE: %{cpu} = gfx1200
; RUN: %{both-ways}
; SCALARS: 38 44
define amdgpu_kernel void @scalars(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %result = call i32 @in_sgprs(i32 inreg 6, i32 %id, <4 x i32> inreg <i32 10, i32 20, i32 30, i32 40>, i64 inreg 2)
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %at
  ret void
}

define amdgpu_kernel void @caller(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="1,256" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  ; llc allocates only the registers that it sees used in this module.
  call void asm sideeffect "", "~{s95},~{v71}"()
  %start = insertvalue [33 x i32] zeroinitializer, i32 %id, 0
  %many = insertvalue [33 x i32] %start, i32 100, 32
  %stacked = call i32 @on_stack([33 x i32] %many, i16 signext -7, <3 x half> <half 1.0, half 2.0, half 3.0>, i64 u0x900000001)

  %given = alloca %record, align 8, addrspace(5)
  %result = alloca %record, align 8, addrspace(5)
  %given.at = getelementptr %record, ptr addrspace(5) %given, i32 0, i32 2, i32 2
  %result.at = getelementptr %record, ptr addrspace(5) %result, i32 0, i32 2, i32 2
  %next = add i32 %id, 1
  store i32 %next, ptr addrspace(5) %given.at
  call void @records(ptr addrspace(5) sret(%record) %result, ptr addrspace(5) byval(%record) align 8 %given)
  %tripled = load i32, ptr addrspace(5) %result.at
  %unchanged = load volatile i32, ptr addrspace(5) %given.at

  %large = call [40 x i32] @large_result(i32 %id)
  %returned = extractvalue [40 x i32] %large, 39
  %depth = add i32 %id, 2
  %recursed = call i32 @triangle(i32 %depth)
  %is.odd = trunc i32 %id to i1
  %function = select i1 %is.odd, ptr @launch_inputs, ptr @triangle
  %indirect = call i32 %function(i32 %id)
  %varied = call i32 (i32, ...) @variadic(i32 %id, i8 2, i64 30, i32 %id)

  ; All the results so far, and these scalars, live across the call.
  %scalars = call <16 x i32> asm sideeffect "", "=s,0"(<16 x i32> <i32 1, i32 0, i32 1, i32 1, i32 0, i32 1, i32 1, i32 0, i32 1, i32 1, i32 0, i32 1, i32 1, i32 0, i32 1, i32 1>)
  call void @clobber()
  %after = call <16 x i32> asm sideeffect "", "=s,0"(<16 x i32> %scalars)
  %ones = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %after)
  %kept = add i32 %ones, %id

  %with.stacked = insertvalue [8 x i32] poison, i32 %stacked, 0
  %with.tripled = insertvalue [8 x i32] %with.stacked, i32 %tripled, 1
  %with.unchanged = insertvalue [8 x i32] %with.tripled, i32 %unchanged, 2
  %with.returned = insertvalue [8 x i32] %with.unchanged, i32 %returned, 3
  %with.recursed = insertvalue [8 x i32] %with.returned, i32 %recursed, 4
  %with.indirect = insertvalue [8 x i32] %with.recursed, i32 %indirect, 5
  %with.varied = insertvalue [8 x i32] %with.indirect, i32 %varied, 6
  %with.kept = insertvalue [8 x i32] %with.varied, i32 %kept, 7
  %out.at = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %id
  store [8 x i32] %with.kept, ptr addrspace(1) %out.at
  ret void
}
