; A phi whose first operand is itself is no condition, although a condition is its own source too.
; RUN: wavec compile -mcpu=gfx1100 -optimize-ir=all -verify-machineinstrs %s -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel main --grid 1 --workgroup 1 --arg print:u32:1 | FileCheck %s
; CHECK: {{^}}6{{$}}
define amdgpu_kernel void @main(ptr addrspace(1) %out) {
entry:
  br label %start
same:
  store volatile i32 %next, ptr addrspace(1) %out
  br label %loop
other:
  store volatile i32 %next, ptr addrspace(1) %out
  %more = add i32 %count, 1
  br label %loop
start:
  br label %loop
loop:
  %count = phi i32 [ %count, %same ], [ %more, %other ], [ 0, %start ]
  %i = phi i32 [ %next, %same ], [ %next, %other ], [ 0, %start ]
  %next = add i32 %i, 1
  %is_done = icmp eq i32 %count, 3
  br i1 %is_done, label %done, label %choose
choose:
  %is_odd = trunc i32 %i to i1
  br i1 %is_odd, label %other, label %same
done:
  ret void
}
