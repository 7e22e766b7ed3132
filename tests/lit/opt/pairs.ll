; RUN: wavec compile -mcpu=gfx1100 -optimize-ir=all %s -o - | FileCheck %s

; Two neighbouring loads become one, and what is done to both is done once.
; CHECK-LABEL: {{^}}both{{:}}
; CHECK-NOT: load_u16
; CHECK: v_pk_mad_u16
; RUN: %both-ways both 2 --arg print:u16:4 --arg list:u16:1,2,3,300
; both: 11 24 19 24484
define amdgpu_kernel void @both(ptr addrspace(1) %out, ptr addrspace(1) align 4 %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = shl nsw i32 %id, 1
  %second = add nsw i32 %first, 1
  %from0 = getelementptr i16, ptr addrspace(1) %in, i32 %first
  %from1 = getelementptr i16, ptr addrspace(1) %in, i32 %second
  %y = load i16, ptr addrspace(1) %from1
  %yy = mul i16 %y, %y
  %high = add i16 %yy, 20
  %x = load i16, ptr addrspace(1) %from0
  %xx = mul i16 %x, %x
  %low = add i16 %xx, 10
  %1 = insertelement <2 x i16> poison, i16 %low, i32 0
  %2 = insertelement <2 x i16> %1, i16 %high, i32 1
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store <2 x i16> %2, ptr addrspace(1) %to
  ret void
}

; A store between the two loads changes the second.
; RUN: %both-ways apart 1 --arg print:u16:3 --arg u32:1
; apart: 0 9 9
define amdgpu_kernel void @apart(ptr addrspace(1) align 4 %out, i32 %one) {
  %x = load i16, ptr addrspace(1) %out
  %same = getelementptr i16, ptr addrspace(1) %out, i32 %one
  store i16 9, ptr addrspace(1) %same
  %second = getelementptr i16, ptr addrspace(1) %out, i32 1
  %y = load i16, ptr addrspace(1) %second
  %sum = add i16 %x, %y
  %third = getelementptr i16, ptr addrspace(1) %out, i32 2
  store i16 %sum, ptr addrspace(1) %third
  ret void
}

; Packing these products would keep them from fusing with their sums.
; CHECK-LABEL: fused:
; CHECK-NOT: v_pk_mul_f16
; CHECK: s_setpc
define half @fused(<2 x half> %a, <2 x half> %b, half %c) {
  %a0 = extractelement <2 x half> %a, i32 0
  %a1 = extractelement <2 x half> %a, i32 1
  %b0 = extractelement <2 x half> %b, i32 0
  %b1 = extractelement <2 x half> %b, i32 1
  %p0 = fmul contract half %a0, %b0
  %p1 = fmul contract half %a1, %b1
  %s0 = fadd contract half %p0, %c
  %s1 = fadd contract half %p1, %s0
  ret half %s1
}

; Where the processor has packed floats, two chains that start from one value run as one, though the
; first ends before the second starts.
; RUN: wavec compile -mcpu=gfx942 -optimize-ir=all -verify-machineinstrs %s -o - | FileCheck %s --check-prefix=FLOATS
; FLOATS-LABEL: {{^}}floats{{:}}
; FLOATS: v_pk_add_f32
; FLOATS: v_pk_fma_f32
; RUN: wavec compile -mcpu=gfx942 -optimize-ir=all %s -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel floats --grid 1 --workgroup 1 --arg print:f32:2 --arg list:f32:4,6 --arg u32:2 | FileCheck %s --check-prefix=SUMS
; SUMS: 34 20
define amdgpu_kernel void @floats(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = uitofp i32 %id to float
  %a = fadd float %own, 1.0
  %b = fadd float %own, 2.0
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum_a = phi float [ 0.0, %entry ], [ %more_a, %loop ]
  %sum_b = phi float [ 0.0, %entry ], [ %more_b, %loop ]
  %index = add i32 %i, %id
  %at = getelementptr float, ptr addrspace(1) %in, i32 %index
  %x = load volatile float, ptr addrspace(1) %at
  %from_a = fsub float %x, %a
  %more_a = call float @llvm.fma.f32(float %from_a, float %from_a, float %sum_a)
  %from_b = fsub float %x, %b
  %more_b = call float @llvm.fma.f32(float %from_b, float %from_b, float %sum_b)
  %next = add i32 %i, 1
  %goes_on = icmp ult i32 %next, %count
  br i1 %goes_on, label %loop, label %done
done:
  store float %more_a, ptr addrspace(1) %out
  %second = getelementptr float, ptr addrspace(1) %out, i32 1
  store float %more_b, ptr addrspace(1) %second
  ret void
}
