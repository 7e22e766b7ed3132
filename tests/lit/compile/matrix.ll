; A matrix accumulator is carried round a loop in place, and is right: 3 rounds of 16 products.
; RUN: env TARGETS="gfx908 gfx90a gfx942" %run-everywhere CHECK --kernel main --grid 64 \
; RUN:   --workgroup 64 --arg print:f32:4 --arg u32:3
; CHECK: 96 96 96 96
; RUN: wavec compile -mcpu=gfx942 %s | FileCheck --check-prefix=LOOP %s
; LOOP: .LBB0_1:
; LOOP-NOT: v_mov
; LOOP: v_mfma_f32_16x16x16_f16 [[SUM:v\[[0-9:]+\]]], {{.*}}, [[SUM]]{{$}}
; LOOP-NOT: v_mov
; LOOP: s_cbranch
define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %rounds) {
entry:
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %more, %loop ]
  %more = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> splat (half 1.0), <4 x half> splat (half 2.0), <4 x float> %sum, i32 0, i32 0, i32 0)
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, %rounds
  br i1 %again, label %loop, label %exit
exit:
  store <4 x float> %more, ptr addrspace(1) %out, align 4
  ret void
}
