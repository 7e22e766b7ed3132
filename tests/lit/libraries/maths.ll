; Intrinsics that have no instruction become calls of ocml's functions.
; RUN: wavec compile -mcpu=gfx90a %s --link %device-libs/ocml.bc -verify-machineinstrs -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel maths --grid 1 --workgroup 1 --arg print:i32:5 --arg f64:2 | FileCheck %s
; CHECK: 909 4000 1414 8000 -2185
; RUN: %exits 1 wavec compile -mcpu=gfx90a %s 2>&1 | FileCheck %s --check-prefix=ALONE
; RUN: %exits 1 wavec compile -mcpu=gfx90a %s --link %device-libs/ockl.bc 2>&1 | FileCheck %s --check-prefix=ALONE
; ALONE: maths.ll:[[@LINE+8]]:{{.*}} there is no instruction for llvm.tan.f32; --link ocml.bc

define amdgpu_kernel void @maths(ptr addrspace(1) %out, double %x) {
  %sine = call double @llvm.sin.f64(double %x)
  %exponents = insertelement <2 x double> <double poison, double 0.5>, double %x, i32 0
  %powers = call <2 x double> @llvm.pow.v2f64(<2 x double> splat (double 2.0), <2 x double> %exponents)
  %cube = call double @llvm.powi.f64.i32(double %x, i32 3)
  %single = fptrunc double %x to float
  %tangent = call float @llvm.tan.f32(float %single)
  %wide = fpext float %tangent to double
  %a = shufflevector <2 x double> %powers, <2 x double> poison, <5 x i32> <i32 0, i32 0, i32 1, i32 0, i32 0>
  %b = insertelement <5 x double> %a, double %sine, i32 0
  %c = insertelement <5 x double> %b, double %cube, i32 3
  %d = insertelement <5 x double> %c, double %wide, i32 4
  %scaled = fmul <5 x double> %d, splat (double 1000.0)
  %whole = fptosi <5 x double> %scaled to <5 x i32>
  store <5 x i32> %whole, ptr addrspace(1) %out, align 4
  ret void
}
