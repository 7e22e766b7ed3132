; llvm.load.relative follows an entry of a relative table, as in clang's relative vtables.
; RUN: %compile-and-run dispatch gfx803,gfx1100 --grid 2 --workgroup 2 --arg print:i32:2
; RUN: llvm-as %s -o - | wavec compile -mcpu=gfx942 -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel dispatch --grid 2 --workgroup 2 --arg print:i32:2 | grep -x '7 8'
; dispatch: 7 8
target triple = "amdgcn-amd-amdhsa"

@methods = internal addrspace(1) constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @seven to i64), i64 ptrtoint (ptr addrspace(1) @methods to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @eight to i64), i64 ptrtoint (ptr addrspace(1) @methods to i64)) to i32)]

define hidden i32 @seven() {
  ret i32 7
}

define internal i32 @eight() {
  ret i32 8
}

define amdgpu_kernel void @dispatch(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %id, 2
  %method = call ptr @llvm.load.relative.i32(ptr addrspacecast (ptr addrspace(1) @methods to ptr), i32 %offset)
  %result = call i32 %method()
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}
