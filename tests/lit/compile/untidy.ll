; A use wins over an attribute that denies it, and "0, 0" waves is no limit.
; RUN: %run-everywhere CHECK --kernel main --grid 2,2 --workgroup 2,1 --arg print:u32:4
; CHECK: 0 1 2 3
define amdgpu_kernel void @main(ptr addrspace(1) %out) #0 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %row = shl i32 %y, 1
  %id = add i32 %row, %x
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %id, ptr addrspace(1) %to
  ret void
}

attributes #0 = { "amdgpu-no-workitem-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-waves-per-eu"="0, 0" }
