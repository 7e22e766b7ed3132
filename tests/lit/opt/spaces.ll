; RUN: %optimised | FileCheck %s
@shared = internal addrspace(3) global [4 x i32] poison

; A pointer keeps its address space round a loop.
; CHECK-LABEL: function @walks
; CHECK-DAG: phi ptr addrspace(3)
; CHECK-DAG: phi ptr addrspace(1)
; RUN: %both-ways walks 1 --arg print:u32:3 --arg u32:3
; walks: 1 2 3
define amdgpu_kernel void @walks(ptr %out, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr [ addrspacecast (ptr addrspace(3) @shared to ptr), %entry ], [ %p.next, %loop ]
  %q = phi ptr [ %out, %entry ], [ %q.next, %loop ]
  %next = add i32 %i, 1
  store i32 %next, ptr %p
  %back = load volatile i32, ptr %p
  store i32 %back, ptr %q
  %p.next = getelementptr i32, ptr %p, i32 1
  %q.next = getelementptr i32, ptr %q, i32 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Only a kernel's argument is known to be global, and a choice between spaces stays flat.
define void @put(ptr %to, i32 %value) noinline {
  store i32 %value, ptr %to
  ret void
}

; CHECK-NOT: function @put
; CHECK-LABEL: function @either
; CHECK: [[CHOSEN:%[0-9]+]] = select ptr %
; CHECK: store [[CHOSEN]], 7
; RUN: %both-ways either 2 --arg print:u32:3
; either: 7 7 9
define amdgpu_kernel void @either(ptr %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_first = icmp eq i32 %id, 0
  %lds = addrspacecast ptr addrspace(3) @shared to ptr
  %chosen = select i1 %is_first, ptr %out, ptr %lds
  store i32 7, ptr %chosen
  fence syncscope("workgroup") acq_rel
  %seen = load i32, ptr %lds
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %seen, ptr %second
  call void @put(ptr %lds, i32 9)
  %again = load i32, ptr %lds
  %third = getelementptr i32, ptr %out, i32 2
  store i32 %again, ptr %third
  ret void
}
