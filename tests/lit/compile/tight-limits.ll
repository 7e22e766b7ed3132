; Requested limits that leave no room for a wide scalar load, nor for the lanes that 256 spilled
; SGPRs need, with and without a call.
; RUN: %run-everywhere CHECK --kernel leaf --grid 1 --workgroup 1 --arg print:u32:1
; RUN: %run-everywhere CHECK --kernel caller --grid 1 --workgroup 1 --arg print:u32:1
; CHECK: 768
@table = internal addrspace(4) constant <256 x i32> splat (i32 3)

define amdgpu_kernel void @leaf(ptr addrspace(1) %out) "amdgpu-num-vgpr"="4" "amdgpu-num-sgpr"="24" {
entry:
  %all = load <256 x i32>, ptr addrspace(4) @table
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = icmp eq i32 %id, 0
  br i1 %first, label %use, label %exit
use:
  %sum = call i32 @llvm.vector.reduce.add(<256 x i32> %all)
  store i32 %sum, ptr addrspace(1) %out
  br label %exit
exit:
  ret void
}

define internal void @nothing() {
  ret void
}

define amdgpu_kernel void @caller(ptr addrspace(1) %out) "amdgpu-num-vgpr"="32" {
  %all = load <256 x i32>, ptr addrspace(4) @table
  call void @nothing()
  %sum = call i32 @llvm.vector.reduce.add(<256 x i32> %all)
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
