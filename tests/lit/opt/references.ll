; What C++ makes of references and of objects that are passed by value.
; RUN: %optimised | FileCheck %s

define internal ptr @smaller(ptr %a, ptr %b) {
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  %is_less = icmp slt i32 %y, %x
  br i1 %is_less, label %second, label %first
first:
  ret ptr %a
second:
  ret ptr %b
}

; The minimum of two locals and of a value in global memory; the smaller local is then cleared.
; CHECK-LABEL: function @least
; CHECK-NOT: alloca
; RUN: %both-ways least 3 --arg print:u32:3 --arg list:u32:9,0,9
; least: 100 100 201
define amdgpu_kernel void @least(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  %flat_a = addrspacecast ptr addrspace(5) %a to ptr
  %flat_b = addrspacecast ptr addrspace(5) %b to ptr
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %id, ptr %flat_a
  store i32 1, ptr %flat_b
  %own = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %flat_own = addrspacecast ptr addrspace(1) %own to ptr
  %local = call ptr @smaller(ptr %flat_a, ptr %flat_b)
  %any = call ptr @smaller(ptr %local, ptr %flat_own)
  %least = load i32, ptr %any
  store i32 0, ptr %local
  %x = load i32, ptr %flat_a
  %y = load i32, ptr %flat_b
  %left = add i32 %x, %y
  %hundreds = mul i32 %left, 100
  %result = add i32 %hundreds, %least
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; Arms with effects leave a phi of addresses, from which a structure is copied.
; CHECK-LABEL: function @joined
; CHECK-NOT: alloca
; RUN: %both-ways joined 2 --arg print:u32:4 --arg out:%t.spare:4
; joined: 1 2 3 4
define amdgpu_kernel void @joined(ptr addrspace(1) %out, ptr addrspace(1) %spare) {
  %pairs = alloca [4 x i32], addrspace(5)
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr addrspace(5) %pairs, align 4
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %join, label %other
other:
  store volatile i32 0, ptr addrspace(1) %spare
  %second = getelementptr i32, ptr addrspace(5) %pairs, i32 2
  br label %join
join:
  %pair = phi ptr addrspace(5) [ %pairs, %0 ], [ %second, %other ]
  %to = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %id
  call void @llvm.memcpy.p1.p5.i32(ptr addrspace(1) align 4 %to, ptr addrspace(5) align 4 %pair, i32 8, i1 false)
  ret void
}

; A global pointer is stored in a structure, which is copied twice, and is read back as a flat one.
; RUN: wavec compile -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefix=CODE
; CODE-LABEL: {{^passed}}:
; CODE-NOT: flat_store
; CODE: global_store
; RUN: %both-ways passed 1 --arg print:u32:1
; passed: 7
define amdgpu_kernel void @passed(ptr addrspace(1) %out) {
  %first = alloca { ptr, i64 }, addrspace(5)
  %second = alloca { ptr, i64 }, addrspace(5)
  %third = alloca { ptr, i64 }, addrspace(5)
  store ptr addrspace(1) %out, ptr addrspace(5) %first
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) %second, ptr addrspace(5) %first, i32 16, i1 false)
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) %third, ptr addrspace(5) %second, i32 16, i1 false)
  %pointer = load ptr, ptr addrspace(5) %third
  store i32 7, ptr %pointer
  ret void
}
