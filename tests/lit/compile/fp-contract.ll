; -fp-contract=fast fuses what the IR has not marked.  (1 + 2^-12)^2 - (1 + 2^-11) is then 2^-24.
; DEFINE: %{run} = wavec run %t.hsaco --kernel k --grid 1 --workgroup 1 --arg print:f32:1 \
; DEFINE:   --arg f32:1.000244140625 --arg f32:1.00048828125
; RUN: wavec compile -mcpu=gfx942 %s -o %t.hsaco && %{run} | FileCheck %s --check-prefix=APART
; RUN: wavec compile -mcpu=gfx942 -fp-contract=fast %s -o %t.hsaco && %{run} | FileCheck %s
; APART: {{^0$}}
; CHECK: 5.96{{[0-9]*}}e-08

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %x, float %y) {
  %square = fmul float %x, %x
  %difference = fsub float %square, %y
  store float %difference, ptr addrspace(1) %out
  ret void
}
