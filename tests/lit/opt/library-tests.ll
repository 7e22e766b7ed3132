; The device library's questions about denormals and the last work-group are answered in a kernel.
; RUN: %optimised -optimize-ir=all | FileCheck %s

define internal i32 @flushes() #0 {
  %least = call float @llvm.canonicalize.f32(float 0x36A0000000000000)
  %is_zero = call i1 @llvm.is.fpclass.f32(float %least, i32 64)
  %answer = zext i1 %is_zero to i32
  ret i32 %answer
}

define internal i32 @block_size() {
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %count = load i32, ptr addrspace(4) %hidden
  %is_whole = icmp ult i32 %id, %count
  %offset = select i1 %is_whole, i64 12, i64 18
  %at = getelementptr i8, ptr addrspace(4) %hidden, i64 %offset
  %size = load i16, ptr addrspace(4) %at
  %wide = zext i16 %size to i32
  ret i32 %wide
}

; CHECK-LABEL: function @plain
; CHECK-NOT: fpclass
; CHECK: select
; RUN: %both-ways plain 5 --arg print:u32:1
; plain: 5
define amdgpu_kernel void @plain(ptr addrspace(1) %out) {
  %flushes = call i32 @flushes()
  %size = call i32 @block_size()
  %sum = add i32 %flushes, %size
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @promising
; CHECK-NOT: {{fpclass|select}}
; RUN: %both-ways promising 5 --arg print:u32:1
; promising: 6
define amdgpu_kernel void @promising(ptr addrspace(1) %out) #1 {
  %flushes = call i32 @flushes()
  %size = call i32 @block_size()
  %sum = add i32 %flushes, %size
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "denormal-fp-math"="dynamic,dynamic" }
attributes #1 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "uniform-work-group-size"="true" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
