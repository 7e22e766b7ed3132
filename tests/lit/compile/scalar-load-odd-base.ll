; The address is aligned, but neither of its parts is.  A scalar load would align each on its own.
; RUN: %compile-and-run odd all --grid 1 --workgroup 1 --arg print:u32:1 --arg list:u32:10,20,30 --arg u64:2
; odd: 20
define amdgpu_kernel void @odd(ptr addrspace(1) %out, ptr addrspace(1) noalias %in, i64 %skipped) {
  %base = getelementptr i8, ptr addrspace(1) %in, i64 %skipped
  %at = getelementptr i8, ptr addrspace(1) %base, i64 2
  %value = load i32, ptr addrspace(1) %at, align 4
  store i32 %value, ptr addrspace(1) %out
  ret void
}
