; Moves between address spaces, a wide atomic load from the stack, and a wide flat load
; that reaches LDS at an address aligned only to a dword.
; DEFINE: %{flat} = env TARGETS="gfx700 gfx803 gfx900 gfx942 gfx1030 gfx1100+wavefrontsize64 gfx1200"
; RUN: %{flat} %run-everywhere MOVE --kernel move --grid 1 --workgroup 1 --arg print:u32:3 --arg u32:8
; RUN: %{flat} %run-everywhere STACK --kernel stack --grid 1 --workgroup 1 --arg print:u64:1
; RUN: %{flat} %run-everywhere LDS --kernel lds --grid 1 --workgroup 1 --arg print:u32:4 --arg u32:1
; RUN: %{flat} %run-everywhere APART --kernel apart --grid 1 --workgroup 1 --arg print:u32:1 --arg u32:4
; APART: 9
; MOVE: 1 1 2
; STACK: 5000000000
; LDS: 1 2 3 4
@shared = internal addrspace(3) global [8 x i32] poison, align 16

define amdgpu_kernel void @move(ptr addrspace(1) %out, i32 %bytes) {
  store <3 x i32> <i32 1, i32 2, i32 3>, ptr addrspace(1) %out, align 4
  %from = addrspacecast ptr addrspace(1) %out to ptr
  %to = getelementptr i32, ptr addrspace(1) %out, i32 1
  call void @llvm.memmove(ptr addrspace(1) %to, ptr %from, i32 %bytes, i1 false)
  ret void
}

define amdgpu_kernel void @apart(ptr addrspace(1) %out, i32 %bytes) {
  store i32 9, ptr addrspace(3) @shared
  call void @llvm.memmove(ptr addrspace(1) %out, ptr addrspace(3) @shared, i32 %bytes, i1 false)
  ret void
}

define amdgpu_kernel void @stack(ptr addrspace(1) %out) {
  %slot = alloca i64, align 8, addrspace(5)
  store atomic i64 5000000000, ptr addrspace(5) %slot release, align 8
  %value = load atomic i64, ptr addrspace(5) %slot acquire, align 8
  store i64 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @lds(ptr addrspace(1) %out, i32 %index) {
  %local = getelementptr i32, ptr addrspace(3) @shared, i32 %index
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr addrspace(3) %local, align 4
  %is.local = icmp ne i32 %index, 0
  %first = addrspacecast ptr addrspace(3) %local to ptr
  %second = addrspacecast ptr addrspace(1) %out to ptr
  %either = select i1 %is.local, ptr %first, ptr %second
  %value = load <4 x i32>, ptr %either, align 4
  store <4 x i32> %value, ptr addrspace(1) %out, align 4
  ret void
}
