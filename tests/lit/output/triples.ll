; The target directive repeats the triple's vendor, version and environment, as llvm-mc demands.
; DEFINE: %{triple} =
; DEFINE: %{check} = wavec compile -mtriple=%{triple} -mcpu=gfx900 %s -o %t.s && \
; DEFINE:   llvm-mc -triple=%{triple} -mcpu=gfx900 -filetype=obj %t.s -o %t.o && wavec asm %t.s -o %t.o
; REDEFINE: %{triple} = amdgcn--amdhsa
; RUN: %{check}
; REDEFINE: %{triple} = amdgcn-amd-amdhsa5.0.0-unknown
; RUN: %{check}
; REDEFINE: %{triple} = amdgcn-amdhsa
; RUN: %{check}
; REDEFINE: %{triple} = amdgcn-amd-amdhsa-opencl
; RUN: %{check}

define amdgpu_kernel void @empty() {
  ret void
}
