; A 64-bit flat atomic reaches the stack in odd lanes, and global memory in even ones.
; RUN: %compile-and-run flat all --grid 4 --workgroup 4 \
; RUN:   --arg print:i64:4 \
; RUN:   --arg list:i64:10,20,30,40
; flat: 25 205 65 205
define amdgpu_kernel void @flat(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = alloca i64, addrspace(5)
  store i64 100, ptr addrspace(5) %slot
  %private = addrspacecast ptr addrspace(5) %slot to ptr
  %element = getelementptr i64, ptr addrspace(1) %in, i32 %id
  %global = addrspacecast ptr addrspace(1) %element to ptr
  %is.odd = trunc i32 %id to i1
  %at = select i1 %is.odd, ptr %private, ptr %global
  %old = atomicrmw add ptr %at, i64 5 monotonic
  %expected = add i64 %old, 5
  %sum = add i64 %old, %expected
  %pair = cmpxchg ptr %at, i64 %expected, i64 %sum monotonic monotonic
  %new = load i64, ptr %at
  %out.at = getelementptr i64, ptr addrspace(1) %out, i32 %id
  store i64 %new, ptr addrspace(1) %out.at
  ret void
}

; The intrinsics that atomicrmw has replaced.
; RUN: %compile-and-run older all --grid 4 --workgroup 4 \
; RUN:   --arg print:i32:1 \
; RUN:   --arg print:f32:1 \
; RUN:   --arg print:bf16:2
; older: 1
; older: 6
; older: 4 8
define amdgpu_kernel void @older(ptr addrspace(1) %counter, ptr addrspace(1) %sum, ptr addrspace(1) %pair) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  call i32 @llvm.amdgcn.atomic.inc.i32.p1(ptr addrspace(1) %counter, i32 2, i32 0, i32 0, i1 false)
  call i32 @llvm.amdgcn.atomic.cond.sub.u32.p1(ptr addrspace(1) %counter, i32 2)
  call float @llvm.amdgcn.global.atomic.fadd.f32.p1.f32(ptr addrspace(1) %sum, float 1.5)
  call <2 x i16> @llvm.amdgcn.global.atomic.fadd.v2bf16.p1(ptr addrspace(1) %pair, <2 x i16> <i16 16256, i16 16384>)
  ret void
}

@count = addrspace(3) global i32 poison

; RUN: %compile-and-run append gfx900,gfx1100,gfx1200 --grid 3 --workgroup 3 \
; RUN:   --arg print:i32:3
; append: 13 13 13
define amdgpu_kernel void @append(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 10, ptr addrspace(3) @count
  call i32 @llvm.amdgcn.ds.append.p3(ptr addrspace(3) @count, i1 false)
  %seen = call i32 @llvm.amdgcn.ds.consume.p3(ptr addrspace(3) @count, i1 false)
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %seen, ptr addrspace(1) %out.at
  ret void
}
