; Trip counts, and the peeling of a first iteration.
; RUN: %optimised -optimize-ir=all | FileCheck %s

; The test first looks at %j in the third iteration, by when %j is no longer 0.
; RUN: %both-ways second_counter 1 --arg print:u32:8
; second_counter: 7 7 7 7 7 0 0 0
define amdgpu_kernel void @second_counter(ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next_i, %loop]
  %j = phi i32 [0, %entry], [%next_j, %loop]
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 7, ptr addrspace(1) %at
  %next_i = add i32 %i, 1
  %next_j = add i32 %j, 1
  %is_early = icmp ult i32 %i, 2
  %has_more = icmp ult i32 %j, 4
  %again = select i1 %is_early, i1 true, i1 %has_more
  br i1 %again, label %loop, label %end
end:
  ret void
}

; CHECK-LABEL: function @peeled
; CHECK-NOT: icmp eq
; RUN: %both-ways peeled 1 --arg print:u32:4 --arg u32:3
; peeled: 0 1 2 9
define amdgpu_kernel void @peeled(ptr addrspace(1) %out, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %rest]
  %is_first = icmp eq i32 %i, 0
  br i1 %is_first, label %first, label %rest
first:
  %last = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 9, ptr addrspace(1) %last
  br label %rest
rest:
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %i, ptr addrspace(1) %at
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  ret void
}

; This counter comes back to its start in every fourth iteration.
; CHECK-LABEL: function @wraps
; RUN: %both-ways wraps 1 --arg print:u32:6 --arg u32:6
; wraps: 1 0 0 0 1 0
define amdgpu_kernel void @wraps(ptr addrspace(1) %out, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %rest]
  %phase = phi i8 [0, %entry], [%next_phase, %rest]
  %is_first = icmp eq i8 %phase, 0
  br i1 %is_first, label %first, label %rest
first:
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 1, ptr addrspace(1) %at
  br label %rest
rest:
  %next_phase = add i8 %phase, 64
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  ret void
}
