; LLVM's optimiser makes cttz.elts of a chain of selects.
; RUN: %compile-and-run first all --grid 4 --workgroup 4 --arg print:u32:4 --arg list:u32:0,5,6,8
; first: 4 0 1 3
define amdgpu_kernel void @first(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %word = load i32, ptr addrspace(1) %from
  %bits = trunc i32 %word to i4
  %mask = bitcast i4 %bits to <4 x i1>
  %index = call i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1> %mask, i1 false)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %index, ptr addrspace(1) %to
  ret void
}
