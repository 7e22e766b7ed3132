; A copy of a by-value argument or of constant memory needs no stack, unless it is written to.
; RUN: wavec compile -mcpu=gfx942 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: wavec compile -mcpu=gfx1100 %s -o %t.hsaco
; RUN: for kernel in argument copy_of_copy variable written; do \
; RUN:   wavec run %t.hsaco --kernel $kernel --grid 4 --workgroup 4 --arg print:u32:4 \
; RUN:   --arg bytes:$(python3 -c 'print(bytes(range(200)).hex())') || exit 1; done | FileCheck %s --check-prefix=RESULT
; CHECK-COUNT-3: .amdhsa_private_segment_fixed_size 0
; CHECK: .amdhsa_private_segment_fixed_size 2{{..}}
; RESULT: 0 50 100 150
; RESULT-NEXT: 0 50 100 150
; RESULT-NEXT: 1 2 3 4
; RESULT-NEXT: 0 7 100 150
%bytes = type [200 x i8]
@table = addrspace(4) externally_initialized global [4 x <{ i8, [49 x i8] }>] [
  <{ i8, [49 x i8] }> <{ i8 1, [49 x i8] zeroinitializer }>, <{ i8, [49 x i8] }> <{ i8 2, [49 x i8] zeroinitializer }>,
  <{ i8, [49 x i8] }> <{ i8 3, [49 x i8] zeroinitializer }>, <{ i8, [49 x i8] }> <{ i8 4, [49 x i8] zeroinitializer }>]

define internal void @report(ptr addrspace(1) %out, ptr addrspace(5) %copy) alwaysinline {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr inbounds [50 x i8], ptr addrspace(5) %copy, i32 %id
  %byte = load i8, ptr addrspace(5) %from
  %word = zext i8 %byte to i32
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %word, ptr addrspace(1) %to
  ret void
}

define amdgpu_kernel void @argument(ptr addrspace(1) %out, ptr addrspace(4) byref(%bytes) %in) {
  %copy = alloca %bytes, align 16, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 16 %copy, ptr addrspace(4) %in, i64 200, i1 false)
  call void @report(ptr addrspace(1) %out, ptr addrspace(5) %copy)
  ret void
}

define amdgpu_kernel void @copy_of_copy(ptr addrspace(1) %out, ptr addrspace(4) byref(%bytes) %in) {
  %copy = alloca %bytes, align 16, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 16 %copy, ptr addrspace(4) %in, i64 200, i1 false)
  %second = alloca %bytes, align 16, addrspace(5)
  call void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) align 16 %second, ptr addrspace(5) align 16 %copy, i64 200, i1 false)
  %row = call i32 @llvm.amdgcn.workitem.id.y()
  %at = getelementptr inbounds i8, ptr addrspace(5) %copy, i32 %row
  %zero = load i8, ptr addrspace(5) %at
  %same = getelementptr inbounds i8, ptr addrspace(5) %second, i8 %zero
  call void @report(ptr addrspace(1) %out, ptr addrspace(5) %same)
  ret void
}

define amdgpu_kernel void @variable(ptr addrspace(1) %out, ptr addrspace(4) byref(%bytes) %in) {
  %copy = alloca %bytes, align 16, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 16 %copy, ptr addrspace(4) @table, i64 200, i1 false)
  call void @report(ptr addrspace(1) %out, ptr addrspace(5) %copy)
  ret void
}

define amdgpu_kernel void @written(ptr addrspace(1) %out, ptr addrspace(4) byref(%bytes) %in) {
  %copy = alloca %bytes, align 16, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 16 %copy, ptr addrspace(4) %in, i64 200, i1 false)
  %changed = getelementptr inbounds i8, ptr addrspace(5) %copy, i32 50
  store i8 7, ptr addrspace(5) %changed
  call void @report(ptr addrspace(1) %out, ptr addrspace(5) %copy)
  ret void
}

; As clang writes it: through casts, with lifetime markers, and with fields at constant offsets.
; RUN: wavec run %t.hsaco --kernel fields --grid 1 --workgroup 1 --arg print:u32:1 \
; RUN:   --arg bytes:$(python3 -c 'print(bytes(range(200)).hex())') | grep -x 197
define internal i8 @field(ptr %this) {
  %at = getelementptr inbounds i8, ptr %this, i64 197
  %byte = load i8, ptr %at
  ret i8 %byte
}

define amdgpu_kernel void @fields(ptr addrspace(1) %out, ptr addrspace(4) byref(%bytes) align 4 %in) {
  %copy = alloca %bytes, align 4, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %copy)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %flat, ptr addrspace(4) align 4 %in, i64 200, i1 false)
  %byte = call i8 @field(ptr %flat)
  store i8 %byte, ptr addrspace(1) %out
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %copy)
  ret void
}
