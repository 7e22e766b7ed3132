; RUN: %optimised -optimize-ir=all | FileCheck %s

; CHECK-LABEL: function @allowed
; CHECK-NOT: {{fadd|fdiv}}
; CHECK-COUNT-2: fmul
; CHECK-NOT: {{fadd|fdiv|fmul}}
define float @allowed(float %x) {
  %a = fadd float %x, -0.0
  %b = fadd nsz float 0.0, %a
  %two = fadd float 1.5, 0.5
  %c = fdiv float %b, %two
  %d = fdiv arcp float %c, 3.0
  %e = fmul float %d, 1.0
  ret float %e
}

; -0 + 0 is +0, a third has no exact reciprocal, and a denormal result depends on the mode.
; CHECK-LABEL: function @forbidden
; CHECK: fadd
; CHECK: fdiv
; CHECK: fmul
; RUN: %both-ways forbidden 1 --arg print:u32:3 --arg f32:-0.0 --arg f32:5
; forbidden: 0 1070945621 0
define amdgpu_kernel void @forbidden(ptr addrspace(1) %out, float %zero, float %five) #0 {
  %a = fadd float %zero, 0.0
  %b = fdiv float %five, 3.0
  %c = fmul float 0x3810000000000000, 0.5
  %1 = insertvalue [3 x float] poison, float %a, 0
  %2 = insertvalue [3 x float] %1, float %b, 1
  %3 = insertvalue [3 x float] %2, float %c, 2
  store [3 x float] %3, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @strict
; CHECK: fadd
define float @strict() strictfp {
  %sum = call float @llvm.experimental.constrained.fadd.f32(float 1.0, float 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret float %sum
}

; A maximum, a rotation, and a product with a condition.
; CHECK-LABEL: function @idioms
; CHECK-NOT: {{ (shl|lshr|mul) }}
; RUN: %both-ways idioms 1 --arg print:i32:3 --arg i32:-2147483647 --arg i32:5
; idioms: 5 24 5
define amdgpu_kernel void @idioms(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %is_less = icmp slt i32 %x, %y
  %a = select i1 %is_less, i32 %y, i32 %x
  %high = shl i32 %x, 4
  %low = lshr i32 %x, 28
  %b = add i32 %low, %high
  %bit = zext i1 %is_less to i32
  %c = mul i32 %y, %bit
  %1 = insertvalue [3 x i32] poison, i32 %a, 0
  %2 = insertvalue [3 x i32] %1, i32 %b, 1
  %3 = insertvalue [3 x i32] %2, i32 %c, 2
  store [3 x i32] %3, ptr addrspace(1) %out
  ret void
}

; The constant goes last only if the rest of the sum cannot overflow.
; CHECK-LABEL: function @offsets
; CHECK: [[REST:%[0-9]+]] = add nsw i32 %{{[0-9]+}}, %1
; CHECK: add nsw i32 [[REST]], 3
; CHECK: [[FIRST:%[0-9]+]] = add nsw i32 %2, 5
; CHECK: add nsw i32 [[FIRST]], %1
define amdgpu_kernel void @offsets(ptr addrspace(1) %out, i32 %row, i32 %column) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = add nsw i32 %id, 3
  %b = add nsw i32 %a, %row
  %first = getelementptr i32, ptr addrspace(1) %out, i32 %b
  store i32 1, ptr addrspace(1) %first
  %c = add nsw i32 %column, 5
  %d = add nsw i32 %c, %row
  %second = getelementptr i32, ptr addrspace(1) %out, i32 %d
  store i32 2, ptr addrspace(1) %second
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }

; OpenCL's select() on a comparison of vectors, in two spellings: a minimum and a maximum.
; CHECK-LABEL: function @masks
; CHECK-NOT: {{select|xor}}
; RUN: %both-ways masks 1 --arg print:u32:4 --arg list:u32:1,9,5,5
; masks: 1 5 5 9
define amdgpu_kernel void @masks(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %second = getelementptr <2 x i32>, ptr addrspace(1) %in, i32 1
  %x = load <2 x i32>, ptr addrspace(1) %in
  %y = load <2 x i32>, ptr addrspace(1) %second
  %is_less = icmp ult <2 x i32> %x, %y
  %wide = sext <2 x i1> %is_less to <2 x i32>
  %is_clear = icmp sgt <2 x i32> %wide, splat (i32 -1)
  %least = select <2 x i1> %is_clear, <2 x i32> %y, <2 x i32> %x
  %signs = ashr <2 x i32> %wide, splat (i32 31)
  %both = xor <2 x i32> %x, %y
  %masked = and <2 x i32> %both, %signs
  %most = xor <2 x i32> %masked, %x
  %all = shufflevector <2 x i32> %least, <2 x i32> %most, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i32> %all, ptr addrspace(1) %out
  ret void
}
