; What another wave stored before the loop arrives only with the barrier in it, so the load stays
; behind that.  The header has the barrier, and is not copied.
; RUN: %optimised -optimize-ir=all | FileCheck %s
; CHECK: s.barrier
; CHECK-NOT: s.barrier
; CHECK: load
; CHECK-NOT: s.barrier
; RUN: %both-ways main 128 --arg print:u32:1 --arg out:%t.all:512 --arg u32:3
; main: 381
define amdgpu_kernel void @main(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %all, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %all, i32 %id
  %last = getelementptr i32, ptr addrspace(1) %all, i32 127
  store i32 %id, ptr addrspace(1) %own
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %more, %body ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %theirs = load i32, ptr addrspace(1) %last
  %goes_on = icmp ult i32 %i, %n
  br i1 %goes_on, label %body, label %done
body:
  %more = add i32 %sum, %theirs
  %next = add i32 %i, 1
  br label %test
done:
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
