; A wave of 32 has no other half to swap with.
; RUN: %compile-and-run one_half gfx1100,gfx1200 --grid 1 --workgroup 1 --arg print:i32:1 --arg i32:99
; one_half: 99
define amdgpu_kernel void @one_half(ptr addrspace(1) %out, i32 %x) {
  %same = call i32 @llvm.amdgcn.permlane64.i32(i32 %x)
  store i32 %same, ptr addrspace(1) %out
  ret void
}
