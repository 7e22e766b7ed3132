; The quotient is scaled by v_div_fmas_f32, and lies just above halfway between two floats.
; RUN: %run-everywhere CHECK --kernel main --grid 1 --workgroup 1 --arg print:u32:1 \
; RUN:     --arg bytes:ffffff07
; CHECK: 2030043137
define amdgpu_kernel void @main(ptr addrspace(1) %out, float %divisor) {
  %quotient = fdiv float 16.0, %divisor
  store float %quotient, ptr addrspace(1) %out
  ret void
}
