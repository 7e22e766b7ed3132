; A constant leaves a 32-bit index for the offset field, even without nsw, if the address is in bounds.
; The rest of the index may be negative.
; DEFINE: %{run} = --grid 2 --workgroup 2 --arg print:u32:2 --arg list:u32:1,2,4,8,16
; RUN: %run-everywhere RESULT --kernel in_bounds %{run} --arg i32:-3
; RUN: %run-everywhere RESULT --kernel may_wrap %{run} --arg i32:-3
; RESULT: 5 10
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck %s

; CHECK-LABEL: {{^}}in_bounds:
; CHECK-DAG: global_load_b32 {{v[0-9]+}}, [[BASE:v\[[0-9:]+\]]], off offset:12
; CHECK-DAG: global_load_b32 {{v[0-9]+}}, [[BASE]], off offset:20
define amdgpu_kernel void @in_bounds(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %id, %start
  %index.3 = add i32 %index, 3
  %index.5 = add i32 %index, 5
  %from.3 = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %index.3
  %from.5 = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %index.5
  %a = load i32, ptr addrspace(1) %from.3
  %b = load i32, ptr addrspace(1) %from.5
  %sum = add i32 %a, %b
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; CHECK-LABEL: {{^}}may_wrap:
; CHECK-NOT: global_load{{.*}}offset
; CHECK: s_endpgm
define amdgpu_kernel void @may_wrap(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %id, %start
  %index.3 = add i32 %index, 3
  %index.5 = add i32 %index, 5
  %from.3 = getelementptr i32, ptr addrspace(1) %in, i32 %index.3
  %from.5 = getelementptr i32, ptr addrspace(1) %in, i32 %index.5
  %a = load i32, ptr addrspace(1) %from.3
  %b = load i32, ptr addrspace(1) %from.5
  %sum = add i32 %a, %b
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}
