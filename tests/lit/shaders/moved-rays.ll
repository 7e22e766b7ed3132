; GFX12's ray queries overwrite the ray.  So one that is still needed is copied, and the new one is
; waited for.  The simulator has no ray tracing.
; RUN: sh %S/Inputs/same-instructions.sh %t %s gfx1200
; RUN: wavec check --strict %t.o
; RUN: FileCheck %s < %t.s

; CHECK-LABEL: eight:
; CHECK: image_bvh8_intersect_ray v[{{[0-9:]+}}], [v[0:1], v[{{[0-9:]+}}], v{{\[}}[[ORIGIN:[0-9]+]]:{{[0-9]+}}], v{{\[}}[[DIRECTION:[0-9]+]]:
; CHECK-NOT: v_{{add|sub}}_f32
; CHECK: s_wait_bvhcnt 0x0
; CHECK: v_sub_f32{{.*}} v{{[0-9]+}}, v[[ORIGIN]], v[[DIRECTION]]
define amdgpu_cs float @eight(<4 x i32> inreg %tree, i64 %node, float %extent, i32 %offset, <3 x float> %origin, <3 x float> %direction) {
  %all = call {<10 x i32>, <3 x float>, <3 x float>} @llvm.amdgcn.image.bvh8.intersect.ray(i64 %node, float %extent, i8 3, <3 x float> %origin, <3 x float> %direction, i32 %offset, <4 x i32> %tree)
  %new_origin = extractvalue {<10 x i32>, <3 x float>, <3 x float>} %all, 1
  %new_direction = extractvalue {<10 x i32>, <3 x float>, <3 x float>} %all, 2
  %x = extractelement <3 x float> %new_origin, i32 0
  %y = extractelement <3 x float> %new_direction, i32 0
  %old = extractelement <3 x float> %origin, i32 0
  %difference = fsub float %x, %y
  %result = fadd float %difference, %old
  ret float %result
}

define amdgpu_cs <10 x float> @dual(<4 x i32> inreg %tree, i64 %node, float %extent, <3 x float> %ray, <2 x i32> %offsets) {
  %all = call {<10 x i32>, <3 x float>, <3 x float>} @llvm.amdgcn.image.bvh.dual.intersect.ray(i64 %node, float %extent, i8 -1, <3 x float> %ray, <3 x float> %ray, <2 x i32> %offsets, <4 x i32> %tree)
  %hits = extractvalue {<10 x i32>, <3 x float>, <3 x float>} %all, 0
  %result = bitcast <10 x i32> %hits to <10 x float>
  ret <10 x float> %result
}
