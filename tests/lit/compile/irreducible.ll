; A cycle with two entries, reached through a switch.
; RUN: %run-everywhere CHECK --kernel main --grid 4 --workgroup 4 --arg print:u32:4
; CHECK: 21 30 77 21
define amdgpu_kernel void @main(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  switch i32 %id, label %double [ i32 1, label %add  i32 2, label %exit ]
add:
  %a = phi i32 [ 3, %entry ], [ %doubled, %double ]
  %added = add i32 %a, 3
  %enough = icmp ugt i32 %added, 20
  br i1 %enough, label %exit, label %double
double:
  %b = phi i32 [ %id, %entry ], [ %added, %add ]
  %doubled = shl i32 %b, 1
  %too.much = icmp ugt i32 %doubled, 25
  br i1 %too.much, label %exit, label %add
exit:
  %result = phi i32 [ 77, %entry ], [ %added, %add ], [ %doubled, %double ]
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}
