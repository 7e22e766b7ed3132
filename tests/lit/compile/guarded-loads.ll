; Short branches around loads become loads under a mask.  Lanes that the branch leaves out must not
; load: their addresses here are far outside the buffers.
; DEFINE: %{run} = --grid 4 --workgroup 4 --arg print:i32:4 --arg list:i32:10,-20,30,-40
; RUN: %run-everywhere EITHER --kernel either %{run}
; RUN: %run-everywhere TAKEN --kernel uniform %{run} --arg i32:0
; RUN: %run-everywhere SKIPPED --kernel uniform %{run} --arg i32:100000000
; RUN: %run-everywhere SHORT --kernel short %{run}
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck --implicit-check-not=s_cbranch %s

; Even lanes load in one arm, and odd ones in the other.
; EITHER: 11 -40 31 -80
; CHECK-LABEL: {{^}}either:
; CHECK: s_and_saveexec_b32
; CHECK: global_load_b32
; CHECK: global_load_b32
define amdgpu_kernel void @either(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.odd = trunc i32 %id to i1
  %odd.index = select i1 %is.odd, i32 %id, i32 100000000
  %even.index = select i1 %is.odd, i32 100000000, i32 %id
  br i1 %is.odd, label %odd, label %even
odd:
  %odd.from = getelementptr i32, ptr addrspace(1) %in, i32 %odd.index
  %a = load i32, ptr addrspace(1) %odd.from
  %doubled = shl i32 %a, 1
  br label %join
even:
  %even.from = getelementptr i32, ptr addrspace(1) %in, i32 %even.index
  %b = load i32, ptr addrspace(1) %even.from
  %next = add i32 %b, 1
  br label %join
join:
  %result = phi i32 [ %doubled, %odd ], [ %next, %even ]
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; The constant waits in the load's register, so nothing selects.
; TAKEN: 10 -20 30 -40
; SKIPPED: 77 77 77 77
; CHECK-LABEL: {{^}}uniform:
; CHECK: mov_b32{{.*}} [[LOADED:v[0-9]+]], 0x4d
; CHECK: global_load_b32 [[LOADED]],
; CHECK-NOT: cndmask
; CHECK: s_endpgm
define amdgpu_kernel void @uniform(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %start) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.outside = icmp ugt i32 %start, 3
  br i1 %is.outside, label %join, label %inside
inside:
  %index = add i32 %id, %start
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %loaded = load i32, ptr addrspace(1) %from
  br label %join
join:
  %result = phi i32 [ %loaded, %inside ], [ 77, %entry ]
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; One byte is extended both ways, and so is its fallback: 10 + 10, 236 - 20, then 200 - 56.
; SHORT: 20 216 144 144
; CHECK-LABEL: {{^}}short:
define amdgpu_kernel void @short(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.inside = icmp ult i32 %id, 2
  br i1 %is.inside, label %inside, label %join
inside:
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %loaded = load i8, ptr addrspace(1) %from
  br label %join
join:
  %byte = phi i8 [ %loaded, %inside ], [ -56, %entry ]
  %signed = sext i8 %byte to i32
  %unsigned = zext i8 %byte to i32
  %result = add i32 %signed, %unsigned
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}
