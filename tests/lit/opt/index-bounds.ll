; A Triton kernel without loops or calls is raw too, and its masks fold by the bounds of its indexes.
; RUN: %optimised | FileCheck %s
; CHECK-LABEL: function @rows
; CHECK-COUNT-2: icmp
; CHECK-NOT: icmp
; RUN: %both-ways rows 4 --arg print:u32:4
; rows: 14 14 6 4
define amdgpu_kernel void @rows(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %low = and i32 %id, 3
  %row = xor i32 0, %low
  %flipped = xor i32 %row, 4
  %never = icmp slt i32 %flipped, 4
  %sum = add i32 %row, 8
  %always = icmp ugt i32 %sum, 7
  %mixed = xor i32 %row, 6
  %sometimes = icmp ugt i32 %mixed, 5
  %wrapped = add i32 %row, -3
  %wraps = icmp uge i32 %wrapped, -3
  %a = select i1 %never, i32 1, i32 0
  %b = select i1 %wraps, i32 2, i32 0
  %c = select i1 %always, i32 4, i32 0
  %d = select i1 %sometimes, i32 8, i32 0
  %ab = or i32 %a, %b
  %cd = or i32 %c, %d
  %all = or i32 %ab, %cd
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %all, ptr addrspace(1) %at
  ret void
}
