; A divergent load starts before an earlier store, if the kernel never writes its object.  The
; selects hide the objects from the scheduler.
; RUN: wavec compile -mcpu=gfx942 %s | FileCheck %s
; CHECK-LABEL: apart:
; CHECK: global_load
; CHECK-NOT: global_store
; CHECK: global_load
; CHECK-LABEL: overlapping:
; CHECK: global_load
; CHECK: global_store
; CHECK: global_load
define amdgpu_kernel void @apart(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %left,
    ptr addrspace(1) noalias %right) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_low = icmp ult i32 %id, 32
  %one = select i1 %is_low, ptr addrspace(1) %left, ptr addrspace(1) %right
  %other = select i1 %is_low, ptr addrspace(1) %right, ptr addrspace(1) %left
  %target = getelementptr i32, ptr addrspace(1) %to, i32 %id
  %first = load i32, ptr addrspace(1) %one
  store i32 %first, ptr addrspace(1) %target
  %next = getelementptr i32, ptr addrspace(1) %target, i32 256
  %second = load i32, ptr addrspace(1) %other
  store i32 %second, ptr addrspace(1) %next
  ret void
}

define amdgpu_kernel void @overlapping(ptr addrspace(1) %to, ptr addrspace(1) %left,
    ptr addrspace(1) %right) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_low = icmp ult i32 %id, 32
  %one = select i1 %is_low, ptr addrspace(1) %left, ptr addrspace(1) %right
  %other = select i1 %is_low, ptr addrspace(1) %right, ptr addrspace(1) %left
  %target = getelementptr i32, ptr addrspace(1) %to, i32 %id
  %first = load i32, ptr addrspace(1) %one
  store i32 %first, ptr addrspace(1) %target
  %next = getelementptr i32, ptr addrspace(1) %target, i32 256
  %second = load i32, ptr addrspace(1) %other
  store i32 %second, ptr addrspace(1) %next
  ret void
}
