; A divergent buffer descriptor and a divergent callee are each served one value at a time.
; RUN: %run-everywhere CHECK --kernel main --grid 4 --workgroup 4 \
; RUN:   --arg list:u32:10,11,12,13 --arg list:u32:20,21,22,23 --arg print:u32:4
; CHECK: 20 22 122 113
define internal i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal i32 @plus.hundred(i32 %x) {
  %r = add i32 %x, 100
  ret i32 %r
}

define amdgpu_kernel void @main(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %third = icmp eq i32 %id, 2
  %base = select i1 %third, ptr addrspace(1) %b, ptr addrspace(1) %a
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %base, i16 0, i64 16, i32 822243328)
  %offset = shl i32 %id, 2
  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %low = icmp ult i32 %id, 2
  %callee = select i1 %low, ptr @twice, ptr @plus.hundred
  %y = call i32 %callee(i32 %x)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %y, ptr addrspace(1) %to
  ret void
}
