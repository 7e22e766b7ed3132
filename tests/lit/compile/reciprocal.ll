; To 2.5 units, 1 / x is the reciprocal of the mantissa, scaled.  Denormals and extremes still work.
; RUN: %run-everywhere RESULT --kernel main --grid 6 --workgroup 6 --arg print:u32:6 \
; RUN:   --arg list:u32:0x40800000,0x00400000,0x7f000000,0x80000000,0x7f800000,0xbe000000
; RESULT: 3196059648 4278190080 2151677952 2139095040 2147483648 1090519040
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s | FileCheck %s
; CHECK: v_rcp_f32
; CHECK-NOT: v_mul_f32
define amdgpu_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %from
  %inverse = fdiv float -1.0, %x, !fpmath !{float 2.5}
  %to = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %inverse, ptr addrspace(1) %to
  ret void
}

; An approximate division by an exact root takes v_rsq, and scales a denormal for it.
; RUN: %run-everywhere ROOT --kernel by_root --grid 5 --workgroup 5 --arg print:u32:5 \
; RUN:   --arg list:u32:0x40800000,0x00200000,0x7e800000,0x80000000,0x7f800000
; ROOT: 1065353216 1610612736 545259520 4286578688 0
; CHECK-LABEL: {{^}}by_root:
; CHECK-NOT: v_sqrt
; CHECK: v_rsq_f32
define amdgpu_kernel void @by_root(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %from
  %root = call float @llvm.sqrt.f32(float %x)
  %quotient = fdiv contract afn float 2.0, %root
  %to = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %quotient, ptr addrspace(1) %to
  ret void
}
