; llvm.pow has C's signs and special cases, and llvm.powi with a constant multiplies.

; RUN: %compile-and-run signs all --grid 12 --workgroup 12 --arg print:f32:12 \
; RUN:   --arg list:f32:-2,-2,-2,-4,-0,-0,-inf,-inf,-1,nan,1,4 \
; RUN:   --arg list:f32:2,3,-1,0.5,3,-1,3,0.5,inf,0,nan,0.5
; signs: 4 -8 -0.5 nan -0 -inf -inf inf 1 1 1 2
define amdgpu_kernel void @signs(ptr addrspace(1) %out, ptr addrspace(1) %xs, ptr addrspace(1) %ys) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr float, ptr addrspace(1) %xs, i32 %id
  %x = load float, ptr addrspace(1) %x.at
  %y.at = getelementptr float, ptr addrspace(1) %ys, i32 %id
  %y = load float, ptr addrspace(1) %y.at
  %power = call float @llvm.pow.f32(float %x, float %y)
  %out.at = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %power, ptr addrspace(1) %out.at
  ret void
}

; RUN: %compile-and-run constants all --grid 1 --workgroup 1 --arg print:f32:2 --arg print:f64:1 \
; RUN:   --arg print:f16:1 --arg f32:-3 --arg f64:-2 --arg f16:5
; constants: -1594323 1
; constants: -0.03125
; constants: 125
define amdgpu_kernel void @constants(ptr addrspace(1) %floats, ptr addrspace(1) %doubles, ptr addrspace(1) %halves, float %f, double %d, half %h) {
  %thirteenth = call float @llvm.powi.f32.i32(float %f, i32 13)
  store float %thirteenth, ptr addrspace(1) %floats
  %zeroth = call float @llvm.powi.f32.i32(float %f, i32 0)
  %second = getelementptr float, ptr addrspace(1) %floats, i32 1
  store float %zeroth, ptr addrspace(1) %second
  %inverse = call double @llvm.powi.f64.i32(double %d, i32 -5)
  store double %inverse, ptr addrspace(1) %doubles
  %cube = call half @llvm.powi.f16.i32(half %h, i32 3)
  store half %cube, ptr addrspace(1) %halves
  ret void
}
