; Ray queries select what llc does, register numbers apart.
; DEFINE: %{same} = sh %S/Inputs/same-instructions.sh %t %s
; RUN: %{same} gfx1030
; RUN: %{same} gfx1100
; RUN: %{same} gfx1200

define amdgpu_cs <4 x float> @floats(<4 x i32> inreg %tree, i32 %node, float %extent, <3 x float> %origin, <3 x float> %direction, <3 x float> %inverse) {
  %hit = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f32(i32 %node, float %extent, <3 x float> %origin, <3 x float> %direction, <3 x float> %inverse, <4 x i32> %tree)
  %result = bitcast <4 x i32> %hit to <4 x float>
  ret <4 x float> %result
}

define amdgpu_cs <4 x float> @halves(<4 x i32> inreg %tree, i64 %node, float %extent, <3 x float> %origin, <3 x half> %direction, <3 x half> %inverse) {
  %hit = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i64.v3f16(i64 %node, float %extent, <3 x float> %origin, <3 x half> %direction, <3 x half> %inverse, <4 x i32> %tree)
  %result = bitcast <4 x i32> %hit to <4 x float>
  ret <4 x float> %result
}
