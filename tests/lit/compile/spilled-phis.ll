; 40 values go round a divergent loop, or past it, with room for 24.  Each has one slot on all paths.
; The loop also rotates them, so a phi and its next value cannot always share.
; DEFINE: %{run} = --grid 4 --workgroup 4 --arg print:u32:4
; RUN: %run-everywhere STEP --kernel step %{run}
; RUN: %run-everywhere ROTATE --kernel rotate %{run}
; RUN: wavec compile -mcpu=gfx900 %s | FileCheck %s
@counting = addrspace(1) global <40 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39>

; 780, and 40 times the square of the lane's number.
; STEP: 780 820 940 1140
; CHECK-LABEL: .amdhsa_kernel step
; CHECK: .amdhsa_private_segment_fixed_size {{([6-9].|1[0-5].)$}}
define amdgpu_kernel void @step(ptr addrspace(1) %out) "amdgpu-num-vgpr"="24" {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %start = load volatile <40 x i32>, ptr addrspace(1) @counting
  %id.0 = insertelement <40 x i32> poison, i32 %id, i32 0
  %ids = shufflevector <40 x i32> %id.0, <40 x i32> poison, <40 x i32> zeroinitializer
  %skips = icmp eq i32 %id, 0
  br i1 %skips, label %exit, label %loop
loop:
  %values = phi <40 x i32> [ %start, %entry ], [ %next, %loop ]
  %round = phi i32 [ 1, %entry ], [ %next.round, %loop ]
  %next = add <40 x i32> %values, %ids
  %next.round = add i32 %round, 1
  %is.last = icmp eq i32 %round, %id
  br i1 %is.last, label %exit, label %loop
exit:
  %last = phi <40 x i32> [ %start, %entry ], [ %next, %loop ]
  %sum = call i32 @llvm.vector.reduce.add(<40 x i32> %last)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; The sum of i * ((i + lane) % 40).
; ROTATE: 20540 19760 19020 18320
define amdgpu_kernel void @rotate(ptr addrspace(1) %out) "amdgpu-num-vgpr"="24" {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %start = load volatile <40 x i32>, ptr addrspace(1) @counting
  %skips = icmp eq i32 %id, 0
  br i1 %skips, label %exit, label %loop
loop:
  %values = phi <40 x i32> [ %start, %entry ], [ %next, %loop ]
  %round = phi i32 [ 1, %entry ], [ %next.round, %loop ]
  %next = shufflevector <40 x i32> %values, <40 x i32> poison, <40 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 0>
  %next.round = add i32 %round, 1
  %is.last = icmp eq i32 %round, %id
  br i1 %is.last, label %exit, label %loop
exit:
  %last = phi <40 x i32> [ %start, %entry ], [ %next, %loop ]
  %products = mul <40 x i32> %last, %start
  %sum = call i32 @llvm.vector.reduce.add(<40 x i32> %products)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}
