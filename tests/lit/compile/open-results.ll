; Results that the IR leaves open and that kernels take from llc; see docs/floating-point.md.

; RUN: %compile-and-run narrow all --grid 1 --workgroup 1 --arg print:u16:4 --arg f32:-5 --arg f16:-5 --arg f64:-5
; narrow: 251 251 251 0
define amdgpu_kernel void @narrow(ptr addrspace(1) %out, float %float, half %half, double %double) {
  %a = fptoui float %float to i8
  %b = fptoui half %half to i8
  %c = fptoui double %double to i8
  %short = fptoui float %float to i16
  %v0 = insertelement <4 x i8> zeroinitializer, i8 %a, i32 0
  %v1 = insertelement <4 x i8> %v0, i8 %b, i32 1
  %v2 = insertelement <4 x i8> %v1, i8 %c, i32 2
  %wide = zext <4 x i8> %v2 to <4 x i16>
  %v3 = insertelement <4 x i16> %wide, i16 %short, i32 3
  store <4 x i16> %v3, ptr addrspace(1) %out
  ret void
}

; A constant that the optimiser finds saturates as a variable does.
; RUN: %compile-and-run found gfx900 --grid 1 --workgroup 1 --arg print:i32:2
; found: 0 2147483647
define amdgpu_kernel void @found(ptr addrspace(1) %out) {
  %variable = alloca float, addrspace(5)
  store float 0x41F0000000000000, ptr addrspace(5) %variable
  %large = load float, ptr addrspace(5) %variable
  %unsigned = fptoui float -5.0 to i32
  %signed = fptosi float %large to i32
  %v0 = insertelement <2 x i32> poison, i32 %unsigned, i32 0
  %v1 = insertelement <2 x i32> %v0, i32 %signed, i32 1
  store <2 x i32> %v1, ptr addrspace(1) %out
  ret void
}

; RUN: python3 %project/tests/edges/edges.py --build %build --processors gfx950 --only 'mfma.scale|^sin\(float'
