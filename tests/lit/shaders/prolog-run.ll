; With "amdgpu-ps-wqm-outputs", helper lanes compute a part's results, down to the last move into the
; registers.  They store nothing, and the part returns with the live lanes.
; DEFINE: %{flags} = --exec 1 --arg print:f32:4 --arg vgpr:f32:1,2,3,4 --arg vgpr:i32:0,1,2,3
; RUN: env COMPILERS=wavec-llc %run-shader swaps %{flags} --print exec
; RUN: for cpu in gfx803 gfx1030 gfx1200; do for level in -O0 -O2; do \
; RUN:   wavec compile -mtriple=amdgcn -mcpu=$cpu $level -verify-machineinstrs -filetype=obj %s -o %t.o && \
; RUN:   wavec run %t.o --shader swaps %{flags} --trace | FileCheck %s || exit 1; done; done

; swaps: exec = 0x1
; swaps: 1 0 0 0
; CHECK-DAG: v0 = 40000000 40800000 40c00000 41000000 -
; CHECK-DAG: v1 = 3f800000 40000000 40400000 40800000 -
define amdgpu_ps { float, float } @swaps(ptr addrspace(1) inreg %out, float %x, i32 %lane) #0 {
  %to = getelementptr float, ptr addrspace(1) %out, i32 %lane
  store float %x, ptr addrspace(1) %to
  %twice = fadd float %x, %x
  %first = insertvalue { float, float } poison, float %twice, 0
  %both = insertvalue { float, float } %first, float %x, 1
  ret { float, float } %both
}

attributes #0 = { "amdgpu-ps-wqm-outputs" }
