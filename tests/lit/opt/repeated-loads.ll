; Loads that repeat an access which does not dominate them, or which is in an earlier iteration.
; RUN: %optimised -optimize-ir=all | FileCheck %s

@shared = addrspace(3) global [4 x i32] poison

; CHECK-LABEL: function @after_join
; CHECK: = load
; CHECK-NOT: = load
; RUN: %both-ways after_join 3 --arg print:u32:3 --arg list:u32:9,2,7
; after_join: 5 2 5
define amdgpu_kernel void @after_join(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %old = load i32, ptr addrspace(1) %from
  %is_large = icmp ugt i32 %old, 5
  br i1 %is_large, label %clamp, label %end
clamp:
  store i32 5, ptr addrspace(1) %from
  br label %end
end:
  %new = load i32, ptr addrspace(1) %from
  store i32 %new, ptr addrspace(1) %to
  ret void
}

; The store may be to the same word, and here it is.
; CHECK-LABEL: function @overwritten
; RUN: %both-ways overwritten 1 --arg print:u32:2 --arg u32:0
; overwritten: 5 5
define amdgpu_kernel void @overwritten(ptr addrspace(1) %out, i32 %index) {
  %old = load i32, ptr addrspace(1) %out
  %is_zero = icmp eq i32 %old, 0
  br i1 %is_zero, label %set, label %end
set:
  %other = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 5, ptr addrspace(1) %other
  br label %end
end:
  %new = load i32, ptr addrspace(1) %out
  %to = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %new, ptr addrspace(1) %to
  ret void
}

; CHECK-LABEL: function @in_both_arms
; CHECK: = load
; CHECK-NEXT: = udiv
; CHECK-NOT: {{= load|= udiv}}
; RUN: %both-ways in_both_arms 2 --arg print:u32:2 --arg list:u32:20,30 --arg u32:10
; in_both_arms: 2 4
define amdgpu_kernel void @in_both_arms(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %by) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %first, label %second
first:
  %x = load i32, ptr addrspace(1) %from
  %share = udiv i32 %x, %by
  br label %end
second:
  %y = load i32, ptr addrspace(1) %from
  %same = udiv i32 %y, %by
  %more = add i32 %same, 1
  br label %end
end:
  %result = phi i32 [%share, %first], [%more, %second]
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; The loop may read its sum as a term, so the store stays.  Only that term is loaded in the loop.
; CHECK-LABEL: function @mirrored
; CHECK: = load i32 %0
; CHECK: = phi
; CHECK-NOT: = load i32 %0
; CHECK: store %0
; RUN: %both-ways mirrored 1 --arg print:u32:1 --arg u32:4 --arg u32:0
; mirrored: 15
define amdgpu_kernel void @mirrored(ptr addrspace(1) %out, i32 %count, i32 %mask) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %index = and i32 %i, %mask
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  %term = load i32, ptr addrspace(1) %at
  %old = load i32, ptr addrspace(1) %out
  %sum = add i32 %old, %term
  %new = add i32 %sum, 1
  store i32 %new, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  ret void
}

; CHECK-LABEL: function @constant_address
; CHECK: = load
; CHECK-NOT: = load
define amdgpu_kernel void @constant_address(ptr addrspace(1) %out, i32 %index) {
  %at = getelementptr i32, ptr addrspace(3) @shared, i32 %index
  store i32 1, ptr addrspace(3) %at
  %x = load i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @shared, i32 4)
  %y = load i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @shared, i32 4)
  %product = mul i32 %x, %y
  store i32 %product, ptr addrspace(1) %out
  ret void
}

; A short loop that only loads from LDS gets four bodies, and then the original.
; CHECK-LABEL: function @sums_lds
; CHECK-COUNT-5: = load
define amdgpu_kernel void @sums_lds(ptr addrspace(1) %out, ptr addrspace(3) %in, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %old = phi i32 [0, %entry], [%sum, %loop]
  %at = getelementptr i32, ptr addrspace(3) %in, i32 %i
  %term = load i32, ptr addrspace(3) %at
  %sum = add i32 %old, %term
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; So does one whose stores cannot be to what it loads.
; CHECK-LABEL: function @copies
; CHECK-COUNT-5: = load
; RUN: %both-ways copies 1 --arg print:u32:7 --arg list:u32:1,2,3,4,5,6,7 --arg u32:6
; copies: 1 2 3 4 5 6 0
define amdgpu_kernel void @copies(ptr addrspace(1) noalias %out, ptr addrspace(1) %in, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %i
  %word = load i32, ptr addrspace(1) %from
  store i32 %word, ptr addrspace(1) %to
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %end
end:
  ret void
}
