; A buffer load at a negative offset gives 0, and its neighbour at offset 0 still gives the data.
; DEFINE: %{arguments} = --grid 4 --workgroup 4 --arg print:i32:4 --arg list:i32:1,2,3,4,5,6 --arg i32:-2
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s

; RUN: %compile-and-run halo gfx700,gfx803,gfx942,gfx1100,gfx1250 %{arguments}
; halo: 0 10 21 32
; CHECK-LABEL: {{^halo}}:
; CHECK-NOT: buffer_load_dwordx2
define amdgpu_kernel void @halo(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 24, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %id, %start
  %left.at = shl i32 %index, 2
  %right.at = add i32 %left.at, 4
  %left = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %left.at, i32 0, i32 0)
  %right = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %right.at, i32 0, i32 0)
  %tens = mul i32 %right, 10
  %sum = add i32 %tens, %left
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; An aligned pair is negative as a whole or not at all, so it merges.
; RUN: %compile-and-run aligned gfx700,gfx803,gfx942,gfx1100,gfx1250 %{arguments}
; aligned: 0 0 21 43
; CHECK-LABEL: {{^aligned}}:
; CHECK: buffer_load_dwordx2
define amdgpu_kernel void @aligned(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 24, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %id, %start
  %left.at = shl i32 %index, 3
  %right.at = add i32 %left.at, 4
  %left = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %left.at, i32 0, i32 0)
  %right = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %right.at, i32 0, i32 0)
  %tens = mul i32 %right, 10
  %sum = add i32 %tens, %left
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; This load takes two instructions, of which only the first may be out of range.
; RUN: %compile-and-run fat gfx700,gfx803,gfx942,gfx1100,gfx1250 %{arguments}
; fat: 0 1 5 0
define amdgpu_kernel void @fat(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start) {
  %buffer = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %in, i16 0, i64 24, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %id, %start
  %from = getelementptr <4 x i32>, ptr addrspace(7) %buffer, i32 %index
  %eight = load <8 x i32>, ptr addrspace(7) %from, align 16
  %value = extractelement <8 x i32> %eight, i32 4
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %to
  ret void
}
