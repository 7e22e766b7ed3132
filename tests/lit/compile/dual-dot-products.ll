; Dot products of halves take the form that accumulates, which GFX11 issues in pairs.
; RUN: wavec compile -mcpu=gfx1100 %s -o - | FileCheck %s
; The list holds the pairs (1, 2), (2, 2) and (3, 1), and the sums 0 and 2.
; RUN: %compile-and-run dots gfx906,gfx908,gfx942,gfx1030,gfx1100,gfx1200 --grid 1 --workgroup 1 \
; RUN:   --arg print:i32:2 --arg list:i32:1073757184,1073758208,1006649856,0,1073741824
; dots: 6 10

; CHECK: v_dual_dot2acc_f32_f16 {{.*}} :: v_dual_dot2acc_f32_f16
define amdgpu_kernel void @dots(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr [5 x i32], ptr addrspace(1) %in, i32 %id
  %halves = load <6 x half>, ptr addrspace(1) %at, align 4
  %sums.at = getelementptr i32, ptr addrspace(1) %at, i32 3
  %sums = load <2 x float>, ptr addrspace(1) %sums.at, align 4
  %x = shufflevector <6 x half> %halves, <6 x half> poison, <2 x i32> <i32 0, i32 1>
  %y = shufflevector <6 x half> %halves, <6 x half> poison, <2 x i32> <i32 2, i32 3>
  %z = shufflevector <6 x half> %halves, <6 x half> poison, <2 x i32> <i32 4, i32 5>
  %first = extractelement <2 x float> %sums, i32 0
  %second = extractelement <2 x float> %sums, i32 1
  %xy = call float @llvm.amdgcn.fdot2(<2 x half> %x, <2 x half> %y, float %first, i1 false)
  %yz = call float @llvm.amdgcn.fdot2(<2 x half> %y, <2 x half> %z, float %second, i1 false)
  %with.xy = insertelement <2 x float> poison, float %xy, i32 0
  %both = insertelement <2 x float> %with.xy, float %yz, i32 1
  %whole = fptosi <2 x float> %both to <2 x i32>
  store <2 x i32> %whole, ptr addrspace(1) %out, align 4
  ret void
}
