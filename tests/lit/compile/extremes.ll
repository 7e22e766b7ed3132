; What a driver leaves as compares, selects and medians.
; RUN: wavec compile -mcpu=gfx1030 %s -o - | FileCheck %s

; RUN: %compile-and-run bounds all --grid 4 --workgroup 4 --arg print:i32:16 --arg list:i32:-7,4,5,300
; bounds: 5 -7 7 9 5 4 4 9 5 5 5 -10 300 255 300 -10
; CHECK-LABEL: {{^bounds}}:
; CHECK-DAG: v_max_i32_e32 {{v[0-9]+}}, 5,
; CHECK-DAG: v_min_i32_e32 {{v[0-9]+}}, 0xff,
; CHECK-DAG: v_xor_b32
define amdgpu_kernel void @bounds(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load i32, ptr addrspace(1) %from
  %is_above = icmp sgt i32 %x, 4
  %at_least = select i1 %is_above, i32 %x, i32 5
  %is_large = icmp sge i32 %x, 256
  %at_most = select i1 %is_large, i32 255, i32 %x
  %negated = sub i32 0, %x
  %is_positive = icmp sgt i32 %x, %negated
  %magnitude = select i1 %is_positive, i32 %x, i32 %negated
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %nine = add i32 %group, 9
  %flipped = xor i32 %nine, -1
  %either = select i1 %is_above, i32 %flipped, i32 %nine
  %v0 = insertelement <4 x i32> poison, i32 %at_least, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %at_most, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %magnitude, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %either, i32 3
  %to = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %id
  store <4 x i32> %v3, ptr addrspace(1) %to
  ret void
}

; RUN: %compile-and-run saturate all --grid 4 --workgroup 4 --arg print:f32:4 --arg list:f32:-1,0.25,3,nan
; saturate: 0 0.5 1 0
; CHECK-LABEL: {{^saturate}}:
; CHECK: v_add_f32_e64 {{.*}} clamp
define amdgpu_kernel void @saturate(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %from
  %twice = fadd float %x, %x
  %limited = call float @llvm.amdgcn.fmed3.f32(float 0.0, float 1.0, float %twice)
  %to = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %limited, ptr addrspace(1) %to
  ret void
}
