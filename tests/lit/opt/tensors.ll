; What Triton writes: tensors in structures, a ring of one buffer, a test for each store, and the
; result's address before the loop.  No flag is needed.
; RUN: %optimised | FileCheck %s
; CHECK-NOT: {{insertvalue|extractvalue|select|workitem}}
; CHECK: condbr
; CHECK: workitem
; CHECK: condbr
; CHECK-NOT: condbr
; RUN: %both-ways main 3 --arg print:u32:6 --arg u32:4
; main: 6 16 6 16 0 0
define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %id
  %is_inside = icmp ult i32 %id, 2
  %start = insertvalue { i32, i32 } zeroinitializer, i32 1, 1
  %one_again = extractvalue { i32, i32 } %start, 1
  br label %loop
loop:
  %tensor = phi { i32, i32 } [ %start, %entry ], [ %both, %loop ]
  %stage = phi i32 [ 0, %entry ], [ %next_stage, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = extractvalue { i32, i32 } %tensor, 0
  %b = extractvalue { i32, i32 } %tensor, 1
  %step = add i32 %i, %stage
  %sum = add i32 %a, %step
  %double = shl i32 %b, %one_again
  %one = insertvalue { i32, i32 } poison, i32 %sum, 0
  %both = insertvalue { i32, i32 } %one, i32 %double, 1
  %following = add i32 %stage, 1
  %has_room = icmp slt i32 %following, 1
  %next_stage = select i1 %has_room, i32 %following, i32 0
  %next = add i32 %i, 1
  %goes_on = icmp slt i32 %next, %count
  br i1 %goes_on, label %loop, label %done
done:
  br i1 %is_inside, label %store_first, label %between
store_first:
  store i32 %sum, ptr addrspace(1) %first
  br label %between
between:
  %second = getelementptr i32, ptr addrspace(1) %first, i32 1
  br i1 %is_inside, label %store_second, label %end
store_second:
  store i32 %double, ptr addrspace(1) %second
  br label %end
end:
  ret void
}

; A step is guarded by a branch, and its result by a select on the same condition.
; CHECK-LABEL: function @guarded
; CHECK-NOT: select
; RUN: %both-ways guarded 2 --arg print:u32:2 --arg list:u32:7
; guarded: 0 8
define amdgpu_kernel void @guarded(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %tensor = insertvalue { i32 } poison, i32 %id, 0
  %old = extractvalue { i32 } %tensor, 0
  %has_step = icmp ne i32 %id, 0
  br i1 %has_step, label %step, label %join
step:
  %loaded = load i32, ptr addrspace(1) %in
  %new = add i32 %old, %loaded
  br label %join
join:
  %either = phi i32 [ %new, %step ], [ %old, %entry ]
  %result = select i1 %has_step, i32 %either, i32 %old
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}
