; As with llc, a buffer's descriptor is an integer of 128 bits to getelementptr.
; RUN: %compile-and-run borrow gfx900 --grid 1 --workgroup 1 --arg print:i32:4 --arg i32:-1
; borrow: -4 -1 -1 6
define amdgpu_kernel void @borrow(ptr addrspace(1) %out, i32 %index) {
  %descriptor = inttoptr i128 u0x00000007000000000000000000000000 to ptr addrspace(8)
  %before = getelementptr i32, ptr addrspace(8) %descriptor, i32 %index
  store ptr addrspace(8) %before, ptr addrspace(1) %out
  ret void
}
