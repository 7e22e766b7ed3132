; A constant leaves a 32-bit index for the offset field only where that is exact for every index.
; DEFINE: %{run} = --grid 2 --workgroup 2 --arg print:u32:2 --arg list:u32:1,2,4,8,16
; RUN: %run-everywhere RESULT --kernel not_negative %{run} --arg i32:-3
; RUN: %run-everywhere RESULT --kernel small %{run} --arg i32:-6
; RUN: %run-everywhere RESULT --kernel wraps %{run} --arg i32:2147483646 --arg i64:2147483647
; RESULT: 5 10
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck %s

; The rest of the index may be negative, though the whole is not.
; CHECK-LABEL: {{^}}not_negative:
; CHECK-DAG: global_load_b32 {{v[0-9]+}}, [[BASE:v\[[0-9:]+\]]], off offset:12
; CHECK-DAG: global_load_b32 {{v[0-9]+}}, [[BASE]], off offset:20
define amdgpu_kernel void @not_negative(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %id, %start
  %index.3 = add i32 %index, 3
  %index.5 = add i32 %index, 5
  %wide.3 = zext nneg i32 %index.3 to i64
  %wide.5 = zext nneg i32 %index.5 to i64
  %from.3 = getelementptr i32, ptr addrspace(1) %in, i64 %wide.3
  %from.5 = getelementptr i32, ptr addrspace(1) %in, i64 %wide.5
  %a = load i32, ptr addrspace(1) %from.3
  %b = load i32, ptr addrspace(1) %from.5
  %sum = add i32 %a, %b
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; CHECK-LABEL: {{^}}small:
; CHECK-DAG: global_load_b32 {{v[0-9]+}}, [[BASE:v\[[0-9:]+\]]], off offset:12
; CHECK-DAG: global_load_b32 {{v[0-9]+}}, [[BASE]], off offset:20
define amdgpu_kernel void @small(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %twice) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %four.times = shl i32 %twice, 1
  %start = ashr i32 %four.times, 2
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

; The additions wrap to just above -2^31, and `inbounds` does not forbid that.
define amdgpu_kernel void @wraps(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start, i64 %far) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %end = getelementptr i32, ptr addrspace(1) %in, i64 %far
  %index = add i32 %id, %start
  %index.3 = add i32 %index, 3
  %index.5 = add i32 %index, 5
  %from.3 = getelementptr inbounds i32, ptr addrspace(1) %end, i32 %index.3
  %from.5 = getelementptr inbounds i32, ptr addrspace(1) %end, i32 %index.5
  %a = load i32, ptr addrspace(1) %from.3
  %b = load i32, ptr addrspace(1) %from.5
  %sum = add i32 %a, %b
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; These wrap too, but the index is even, so the last bit of a constant can leave it.
; RUN: %run-everywhere EVEN --kernel even %{run} --arg i32:1073741823 --arg i64:2147483648
; EVEN: 3 12
; CHECK-LABEL: {{^}}even:
; CHECK: global_load_b64
define amdgpu_kernel void @even(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start, i64 %far) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %end = getelementptr i32, ptr addrspace(1) %in, i64 %far
  %pair = add i32 %id, %start
  %index = shl i32 %pair, 1
  %index.2 = add i32 %index, 2
  %index.3 = add i32 %index, 3
  %from.2 = getelementptr inbounds i32, ptr addrspace(1) %end, i32 %index.2
  %from.3 = getelementptr inbounds i32, ptr addrspace(1) %end, i32 %index.3
  %a = load i32, ptr addrspace(1) %from.2
  %b = load i32, ptr addrspace(1) %from.3
  %sum = add i32 %a, %b
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}
