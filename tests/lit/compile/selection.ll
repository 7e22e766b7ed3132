; What selection should find, on gfx900.
; RUN: wavec compile -mcpu=gfx900 -verify-machineinstrs %s | FileCheck %s

; Uniform terms go to the scalar base, constants to the offset, and neighbours merge.
; CHECK-LABEL: {{^}}addresses:
; CHECK: global_load_dwordx2 v[{{.*}}], v{{[0-9]+}}, s[{{.*}}] offset:16
; CHECK: v_fma_f32 v{{[0-9]+}}, {{-v[0-9]+, v[0-9]+|v[0-9]+, -v[0-9]+}}, 1.0
define amdgpu_kernel void @addresses(ptr addrspace(1) %data, i32 %row) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add nsw i32 %row, %id
  %first.index = add nsw i32 %index, 4
  %first = getelementptr float, ptr addrspace(1) %data, i32 %first.index
  %second = getelementptr i8, ptr addrspace(1) %first, i64 4
  %x = load float, ptr addrspace(1) %first
  %y = load float, ptr addrspace(1) %second
  %product = fmul contract float %x, %y
  %rest = fsub contract float 1.0, %product
  store float %rest, ptr addrspace(1) %first
  ret void
}

; A uniform condition needs no exec mask, and memory that nothing wrote is read by the scalar unit.
; CHECK-LABEL: {{^}}uniform:
; CHECK-NOT: {{exec|global_load}}
; CHECK: s_cbranch_scc
; CHECK-NOT: exec
; CHECK: s_endpgm
define amdgpu_kernel void @uniform(ptr addrspace(1) %data) {
entry:
  %x = load i32, ptr addrspace(1) %data
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %write, label %exit
write:
  store i32 1, ptr addrspace(1) %data
  br label %exit
exit:
  ret void
}

; A tail call goes through the GOT, after the wait that the ABI asks for at entry.
; CHECK-LABEL: {{^}}tail:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK: elsewhere@gotpcrel32@lo
; CHECK: s_load_dwordx2 [[TARGET:s\[[0-9:]+\]]]
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 [[TARGET]]
define void @tail(i32 %x) {
  tail call void @elsewhere(i32 %x)
  ret void
}

declare void @elsewhere(i32)
