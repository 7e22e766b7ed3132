; One branch leads to both entries of a cycle, and its first target comes second in the file.
; RUN: %run-everywhere CHECK --kernel main --grid 2 --workgroup 2 --arg print:u32:2
; CHECK: 14 23
define amdgpu_kernel void @main(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  br i1 %odd, label %first, label %second
first:
  %a = phi i32 [ 20, %entry ], [ %next, %second ]
  %added = add i32 %a, 2
  br label %second
second:
  %b = phi i32 [ 10, %entry ], [ %added, %first ]
  %next = add i32 %b, 1
  %again = icmp ult i32 %next, 12
  br i1 %again, label %first, label %exit
exit:
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %next, ptr addrspace(1) %to
  ret void
}
