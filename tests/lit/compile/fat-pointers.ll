; Loads, stores, copies and atomics through pointers in address space 7.

define ptr addrspace(7) @buffer(ptr addrspace(1) %base, i64 %bytes) noinline {
  %descriptor = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %base, i16 0, i64 %bytes, i32 822243328)
  %pointer = addrspacecast ptr addrspace(8) %descriptor to ptr addrspace(7)
  ret ptr addrspace(7) %pointer
}

; The last lane is out of range, and reads zeros.
; RUN: %compile-and-run uniform all --grid 3 --workgroup 3 \
; RUN:   --arg print:i32:6 \
; RUN:   --arg list:i32:1,2,3,4,5,6,7
; uniform: 2 3 4 5 0 0
define amdgpu_kernel void @uniform(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %in, i16 0, i64 20, i32 822243328)
  %to = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %out, i16 0, i64 24, i32 822243328)
  %pair = getelementptr <2 x i32>, ptr addrspace(7) %from, i32 %id
  %shifted = getelementptr i8, ptr addrspace(7) %pair, i32 4
  %value = load <2 x i32>, ptr addrspace(7) %shifted, align 4
  %at = getelementptr <2 x i32>, ptr addrspace(7) %to, i32 %id
  store <2 x i32> %value, ptr addrspace(7) %at
  ret void
}

; Odd and even lanes have different descriptors.
; RUN: %compile-and-run divergent all --grid 4 --workgroup 4 \
; RUN:   --arg print:i32:16 \
; RUN:   --arg list:i32:10,20,30,40 \
; RUN:   --arg list:i32:1,2,3,4
; divergent: 10 15 -6 -6 2 7 -6 -6 30 35 -2 -2 4 9 -2 -2
define amdgpu_kernel void @divergent(ptr addrspace(1) %out, ptr addrspace(1) %even, ptr addrspace(1) %odd) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.odd = trunc i32 %id to i1
  %base = select i1 %is.odd, ptr addrspace(1) %odd, ptr addrspace(1) %even
  %start = call ptr addrspace(7) @buffer(ptr addrspace(1) %base, i64 16)
  %at = getelementptr i32, ptr addrspace(7) %start, i32 %id
  %first = atomicrmw add ptr addrspace(7) %at, i32 5 syncscope("agent") monotonic
  %second = atomicrmw nand ptr addrspace(7) %at, i32 5 syncscope("agent") monotonic
  %third = load i32, ptr addrspace(7) %at
  %row = getelementptr [4 x i32], ptr addrspace(1) %out, i32 %id
  %one = insertvalue [3 x i32] poison, i32 %first, 0
  %two = insertvalue [3 x i32] %one, i32 %second, 1
  %three = insertvalue [3 x i32] %two, i32 %third, 2
  store [3 x i32] %three, ptr addrspace(1) %row
  %end = getelementptr i32, ptr addrspace(1) %row, i32 3
  call void @llvm.memcpy.p1.p7.i32(ptr addrspace(1) align 4 %end, ptr addrspace(7) align 4 %at, i32 4, i1 false)
  ret void
}
