; Pointers from one base that differs between lanes take one 64-bit addition each.
; RUN: wavec compile -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: %compile-and-run scatter gfx900,gfx942,gfx1100,gfx1200 --grid 2 --workgroup 2 \
; RUN:   --arg print:i32:8 --arg i32:4
; scatter: 1 0 2 3 2 3 1 0

; CHECK-COUNT-4: {{v_lshl_add_u64|v_mad_i64_i32}}
; CHECK-NOT: {{v_lshl_add_u64|v_mad_i64_i32}}
define amdgpu_kernel void @scatter(ptr addrspace(1) %out, i32 %stride) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = mul i32 %id, %stride
  %base = getelementptr i32, ptr addrspace(1) %out, i32 %row
  %half = ashr i32 %row, 1
  %first = getelementptr i32, ptr addrspace(1) %base, i32 %half
  store i32 1, ptr addrspace(1) %first
  %across = xor i32 %half, 2
  %second = getelementptr i32, ptr addrspace(1) %base, i32 %across
  store i32 2, ptr addrspace(1) %second
  %last = xor i32 %half, 3
  %third = getelementptr i32, ptr addrspace(1) %base, i32 %last
  store i32 3, ptr addrspace(1) %third
  ret void
}
