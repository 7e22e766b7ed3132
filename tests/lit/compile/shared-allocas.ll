; Allocas share memory where their lifetimes never meet, and only there.
; RUN: %run-everywhere CHECK --kernel apart --grid 1 --workgroup 1 --arg print:u32:1 --arg u32:2
; RUN: %run-everywhere CHECK --kernel round --grid 1 --workgroup 1 --arg print:u32:1 --arg u32:2
; CHECK: 12
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck --check-prefix=SIZE %s

; The two arrays share, and %always, which has no markers, does not.
; SIZE-LABEL: .amdhsa_kernel apart
; SIZE: .amdhsa_private_segment_fixed_size 260
define amdgpu_kernel void @apart(ptr addrspace(1) %out, i32 %index) {
  %small = alloca [32 x i32], addrspace(5)
  %large = alloca [64 x i32], addrspace(5)
  %always = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %always

  call void @llvm.lifetime.start(ptr addrspace(5) %small)
  %in.small = getelementptr i32, ptr addrspace(5) %small, i32 %index
  store i32 4, ptr addrspace(5) %in.small
  %small.2 = getelementptr i32, ptr addrspace(5) %small, i32 2
  %four = load i32, ptr addrspace(5) %small.2
  call void @llvm.lifetime.end(ptr addrspace(5) %small)

  call void @llvm.lifetime.start(ptr addrspace(5) %large)
  %large.2 = getelementptr i32, ptr addrspace(5) %large, i32 2
  store i32 5, ptr addrspace(5) %large.2
  %in.large = getelementptr i32, ptr addrspace(5) %large, i32 %index
  %five = load i32, ptr addrspace(5) %in.large
  call void @llvm.lifetime.end(ptr addrspace(5) %large)

  %three = load volatile i32, ptr addrspace(5) %always
  %nine = add i32 %four, %five
  %sum = add i32 %nine, %three
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; %late starts below the end of %early, but lives on over the back edge.
; SIZE-LABEL: .amdhsa_kernel round
; SIZE: .amdhsa_private_segment_fixed_size 8
define amdgpu_kernel void @round(ptr addrspace(1) %out, i32 %rounds) {
entry:
  %early = alloca i32, addrspace(5)
  %late = alloca i32, addrspace(5)
  br label %loop
loop:
  %done = phi i32 [ 1, %entry ], [ %next, %latch ]
  call void @llvm.lifetime.start(ptr addrspace(5) %early)
  store volatile i32 99, ptr addrspace(5) %early
  call void @llvm.lifetime.end(ptr addrspace(5) %early)
  %is.last = icmp eq i32 %done, %rounds
  br i1 %is.last, label %exit, label %latch
latch:
  call void @llvm.lifetime.start(ptr addrspace(5) %late)
  store volatile i32 12, ptr addrspace(5) %late
  %next = add i32 %done, 1
  br label %loop
exit:
  %kept = load volatile i32, ptr addrspace(5) %late
  store i32 %kept, ptr addrspace(1) %out
  ret void
}

; Arrays too large to leave memory share it before the optimiser drops the markers.
; RUN: wavec compile -mcpu=gfx942 -optimize-ir=all %s -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel large --grid 1 --workgroup 1 --arg print:u32:1 --arg u32:2 \
; RUN:   | FileCheck %s
; RUN: wavec compile -mcpu=gfx942 -optimize-ir=all %s | FileCheck --check-prefix=LARGE %s
; LARGE-LABEL: .amdhsa_kernel large
; LARGE: .amdhsa_private_segment_fixed_size 20000
define amdgpu_kernel void @large(ptr addrspace(1) %out, i32 %index) {
  %first = alloca [5000 x i32], addrspace(5)
  %second = alloca [5000 x i32], addrspace(5)
  call void @llvm.lifetime.start(ptr addrspace(5) %first)
  %in.first = getelementptr i32, ptr addrspace(5) %first, i32 %index
  store i32 5, ptr addrspace(5) %in.first
  %first.2 = getelementptr i32, ptr addrspace(5) %first, i32 2
  %five = load i32, ptr addrspace(5) %first.2
  call void @llvm.lifetime.end(ptr addrspace(5) %first)

  call void @llvm.lifetime.start(ptr addrspace(5) %second)
  %second.2 = getelementptr i32, ptr addrspace(5) %second, i32 2
  store i32 7, ptr addrspace(5) %second.2
  %in.second = getelementptr i32, ptr addrspace(5) %second, i32 %index
  %seven = load i32, ptr addrspace(5) %in.second
  call void @llvm.lifetime.end(ptr addrspace(5) %second)

  %sum = add i32 %five, %seven
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
