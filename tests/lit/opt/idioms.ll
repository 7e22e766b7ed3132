; Intrinsics of constants, and what C spells in longer ways.
; RUN: %optimised -optimize-ir=all | FileCheck %s

; 3 * 2^4 is 0.75 * 2^6; then floor(sqrt(0.75 * 64 + 2)) + ceil(2.5), and the exponent.
; CHECK-LABEL: function @constants
; CHECK-NOT: intrinsic
; RUN: %both-ways constants 1 --arg print:f32:1 --arg print:u32:1
; constants: 10
; constants-NEXT: 30
define amdgpu_kernel void @constants(ptr addrspace(1) %real, ptr addrspace(1) %whole) {
  %scaled = call float @llvm.ldexp.f32.i32(float 3.0, i32 4)
  %parts = call {float, i32} @llvm.frexp.f32.i32(float %scaled)
  %fraction = extractvalue {float, i32} %parts, 0
  %exponent = extractvalue {float, i32} %parts, 1
  %square = call float @llvm.fma.f32(float %fraction, float 64.0, float 2.0)
  %root = call float @llvm.sqrt.f32(float %square)
  %floor = call float @llvm.floor.f32(float %root)
  %ceiling = call float @llvm.ceil.f32(float 2.5)
  %sum = fadd float %floor, %ceiling
  store float %sum, ptr addrspace(1) %real
  %zeros = call i32 @llvm.ctlz.i32(i32 %exponent, i1 false)
  %rotated = call i32 @llvm.fshl.i32(i32 %zeros, i32 -1, i32 4)
  %ones = call i32 @llvm.ctpop.i32(i32 %rotated)
  %reversed = call i32 @llvm.bitreverse.i32(i32 %ones)
  %result = call i32 @llvm.cttz.i32(i32 %reversed, i1 false)
  %both = add i32 %result, 2
  store i32 %both, ptr addrspace(1) %whole
  ret void
}

; CHECK-LABEL: function @swapped
; CHECK-NOT: shl
; CHECK: = intrinsic i32 %1
; RUN: %both-ways swapped 1 --arg print:u32:1 --arg u32:0x04030201
; swapped: 16909060
define amdgpu_kernel void @swapped(ptr addrspace(1) %out, i32 %x) {
  %up = shl i32 %x, 8
  %odd = and i32 %up, u0xff00ff00
  %down = lshr i32 %x, 8
  %even = and i32 %down, u0x00ff00ff
  %halves = or i32 %odd, %even
  %high = shl i32 %halves, 16
  %low = lshr i32 %halves, 16
  %all = or i32 %high, %low
  store i32 %all, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @is_even
; CHECK-NOT: srem
; RUN: %both-ways is_even 4 --arg print:u32:4
; is_even: 1 0 1 0
define amdgpu_kernel void @is_even(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x = sub i32 %id, 2
  %rest = srem i32 %x, 2
  %holds = icmp eq i32 %rest, 0
  %word = zext i1 %holds to i32
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %word, ptr addrspace(1) %to
  ret void
}

; x > 0.5 ? 1.0 / x : x * 0.1, where only 0.1 is no float.
; CHECK-LABEL: function @double_constants
; CHECK-NOT: fdiv double
; CHECK: fmul double
; RUN: %both-ways double_constants 1 --arg print:f32:1 --arg f32:4
; double_constants: 0.25
define amdgpu_kernel void @double_constants(ptr addrspace(1) %out, float %x) {
  %wide = fpext float %x to double
  %is_large = fcmp ogt double %wide, 0.5
  %inverse = fdiv double 1.0, %wide
  %if_large = fptrunc double %inverse to float
  %tenth = fmul double %wide, 0.1
  %if_small = fptrunc double %tenth to float
  %result = select i1 %is_large, float %if_large, float %if_small
  store float %result, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @coordinates
; CHECK-NOT: {{sdiv|srem}}
; RUN: %both-ways coordinates 1 --arg print:i32:1 --arg i32:-17 --arg i32:5
; coordinates: -17
define amdgpu_kernel void @coordinates(ptr addrspace(1) %out, i32 %index, i32 %width) {
  %row = sdiv i32 %index, %width
  %column = srem i32 %index, %width
  %start = mul i32 %width, %row
  %same = add i32 %column, %start
  store i32 %same, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @shuffled
; CHECK-NOT: shufflevector
; RUN: %both-ways shuffled 1 --arg print:u32:1 --arg u32:0x04030201
; shuffled: 16909060
define amdgpu_kernel void @shuffled(ptr addrspace(1) %out, i32 %x) {
  %bytes = bitcast i32 %x to <4 x i8>
  %reversed = shufflevector <4 x i8> %bytes, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %word = bitcast <4 x i8> %reversed to i32
  store i32 %word, ptr addrspace(1) %out
  ret void
}
