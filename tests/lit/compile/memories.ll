; LDS across a barrier and two waves, and a private array with a divergent index.
; RUN: %run-everywhere CHECK --kernel main --grid 128 --workgroup 128 --arg print:u32:4
; CHECK: 127 136 145 154
@shared = internal addrspace(3) global [128 x i32] poison

define amdgpu_kernel void @main(ptr addrspace(1) %out) {
entry:
  %array = alloca [4 x i32], addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  store i32 %id, ptr addrspace(3) %mine
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %few = icmp ult i32 %id, 4
  br i1 %few, label %write, label %exit
write:
  %mirror = sub i32 127, %id
  %theirs = getelementptr i32, ptr addrspace(3) @shared, i32 %mirror
  %x = load i32, ptr addrspace(3) %theirs
  store volatile <4 x i32> <i32 0, i32 10, i32 20, i32 30>, ptr addrspace(5) %array, align 4
  %element = getelementptr inbounds i32, ptr addrspace(5) %array, i32 %id
  %y = load volatile i32, ptr addrspace(5) %element
  %sum = add i32 %x, %y
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  br label %exit
exit:
  ret void
}
