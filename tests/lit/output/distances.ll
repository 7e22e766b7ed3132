; Initialisers may hold differences of addresses, within a section and across sections.
; DEFINE: %{run} = --kernel k --grid 5 --workgroup 5 --arg print:i32:5
; RUN: TARGETS=gfx1100 %run-everywhere RESULT %{run}
; RUN: llvm-as %s -o - | wavec compile -mcpu=gfx900 | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -o %t.o
; RUN: ld.lld -shared %t.o -o %t.hsaco && wavec run %t.hsaco %{run} | FileCheck %s --check-prefix=RESULT
; RUN: wavec compile -mcpu=gfx900 %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t.hsaco && wavec run %t.hsaco %{run} | FileCheck %s --check-prefix=RESULT
; RESULT: 11 23 0 11 33

; RUN: sed 's/^@zeros = .*/@zeros = external addrspace(1) global i32/; s/@constant to i64)) to i16/@zeros to i64)) to i16/' %s | \
; RUN:   not wavec compile -mcpu=gfx900 2>&1 | grep 'error: no relocation gives the distance from @zeros to @later'

@constant = internal addrspace(1) constant i32 11
@variable = hidden addrspace(1) global [2 x i32] [i32 22, i32 23]
@zeros = internal addrspace(1) global i32 0
@alias = internal alias i32, ptr addrspace(1) @constant
@table = internal addrspace(1) constant [4 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr addrspace(1) @constant to i64), i64 ptrtoint (ptr addrspace(1) @table to i64)) to i32),
  i32 add (i32 4, i32 trunc (i64 sub (i64 ptrtoint (ptr addrspace(1) @variable to i64), i64 ptrtoint (ptr addrspace(1) @table to i64)) to i32)),
  i32 sub (i32 ptrtoint (ptr addrspace(1) @zeros to i32), i32 ptrtoint (ptr addrspace(1) @table to i32)),
  i32 trunc (i64 sub (i64 ptrtoint (ptr addrspace(1) @alias to i64), i64 ptrtoint (ptr addrspace(1) @table to i64)) to i32)]
@short = internal addrspace(1) global i16 trunc (i64 sub (i64 ptrtoint (ptr addrspace(1) @later to i64), i64 ptrtoint (ptr addrspace(1) @constant to i64)) to i16)
@later = internal addrspace(1) constant i32 33

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = and i32 %id, 3
  %entry = getelementptr i32, ptr addrspace(1) @table, i32 %index
  %distance = load i32, ptr addrspace(1) %entry
  %from.table = getelementptr i8, ptr addrspace(1) @table, i32 %distance
  %short = load i16, ptr addrspace(1) @short
  %from.constant = getelementptr i8, ptr addrspace(1) @constant, i16 %short
  %is.last = icmp eq i32 %id, 4
  %at = select i1 %is.last, ptr addrspace(1) %from.constant, ptr addrspace(1) %from.table
  %value = load i32, ptr addrspace(1) %at
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %to
  ret void
}
