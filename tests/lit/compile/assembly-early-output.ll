; An output without '&' must not take the place of an input that a later line reads.
; RUN: %compile-and-run pair gfx942 --grid 2 --workgroup 2 --arg print:i32:4
; pair: 10 30 11 31

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @pair(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = add i32 %id, 10
  %b = add i32 %id, 30
  %both = call { i32, i32 } asm "v_mov_b32 $1, $2\0Av_mov_b32 $0, $3", "=v,=v,v,v"(i32 %a, i32 %b)
  %from_a = extractvalue { i32, i32 } %both, 1
  %from_b = extractvalue { i32, i32 } %both, 0
  %place = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %id
  %next = getelementptr i32, ptr addrspace(1) %place, i32 1
  store volatile i32 %from_a, ptr addrspace(1) %place
  store volatile i32 %from_b, ptr addrspace(1) %next
  ret void
}
