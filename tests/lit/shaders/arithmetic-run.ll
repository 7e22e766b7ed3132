; Intrinsics that mostly shaders use.
; RUN: %run-shader directed --arg vgpr:f32:1.0001,-1.0001,2,1e9,1e-20 --exec 0x1f --print v0
; directed: v0 = 3c003c01 bc01bc00 40004000 7bff7c00 00000001
define amdgpu_ps <2 x half> @directed(float %x) {
  %up = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  %down = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.downward")
  %1 = insertelement <2 x half> poison, half %up, i32 0
  %2 = insertelement <2 x half> %1, half %down, i32 1
  ret <2 x half> %2
}

; RUN: %run-shader wide_product --arg vgpr:u32:0x7f800001 --exec 1 --print v0-1
; wide_product: v0 = 01000001
; wide_product-NEXT: v1 = 00004000
define amdgpu_ps <2 x float> @wide_product(i32 %x) {
  %product = call i64 @llvm.amdgcn.mul.u24.i64(i32 %x, i32 %x)
  %halves = bitcast i64 %product to <2 x float>
  ret <2 x float> %halves
}
