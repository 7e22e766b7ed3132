; On gfx1250, 800 values stay in registers, and give what they give when most are spilled.
; DEFINE: %{compile} = wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -verify-machineinstrs
; DEFINE: %{launch} = --kernel main --grid 32 --workgroup 32 --arg i32:3
; RUN: %{compile} %s -max-vgprs=256 -filetype=obj -o %t.lower.o
; RUN: wavec run %t.lower.o %{launch} --arg out:%t.lower:131072
; RUN: for level in -O0 -O2; do \
; RUN:   %{compile} $level %s -o %t.s && FileCheck %s < %t.s && wavec check --strict %t.s && \
; RUN:   llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj %t.s -o %t.text.o && \
; RUN:   %{compile} $level %s -filetype=obj -o %t.o && \
; RUN:   for object in %t.o %t.text.o; do \
; RUN:     wavec run $object %{launch} --arg out:%t.upper:131072 && cmp %t.lower %t.upper || exit 1; \
; RUN:   done || exit 1; \
; RUN: done
; RUN: for pass in allocate-vectors amdgpu-lower-vgpr-encoding; do \
; RUN:   %{compile} %s -stop-after=$pass -o %t.mir && \
; RUN:   %{compile} %t.mir -start-after=$pass -o %t.again.s && diff %t.s %t.again.s || exit 1; \
; RUN: done

; CHECK: s_set_vgpr_msb
; CHECK: /*v{{\[?[78][0-9][0-9]}}
; CHECK: .vgpr_spill_count: 0

define amdgpu_kernel void @main(i32 %rounds, ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="32,32" {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [1024 x i32], ptr addrspace(1) %out, i32 %id
  %seed = insertelement <800 x i32> poison, i32 %id, i32 0
  %seeds = shufflevector <800 x i32> %seed, <800 x i32> poison, <800 x i32> zeroinitializer
  %steps = call <800 x i32> @llvm.stepvector()
  %start = add <800 x i32> %seeds, %steps
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next_round, %loop ]
  %all = phi <800 x i32> [ %start, %entry ], [ %next, %loop ]
  %total = phi <8 x float> [ zeroinitializer, %entry ], [ %more, %loop ]
  %neighbours = call <800 x i32> @llvm.vector.splice.left(<800 x i32> %all, <800 x i32> %all, i32 1)
  %mixed = mul <800 x i32> %all, %neighbours
  ; Neither inline assembly nor a product's scales can name a VGPR beyond v255.
  %last = extractelement <800 x i32> %mixed, i32 799
  %middle = extractelement <800 x i32> %mixed, i32 400
  %sum = call i32 asm "v_add_nc_u32 $0, $1, $2", "=v,v,v"(i32 %last, i32 %middle)
  %next = insertelement <800 x i32> %mixed, i32 %sum, i32 600
  %some = call <16 x i32> @llvm.vector.extract(<800 x i32> %all, i64 704)
  %factor = and <16 x i32> %some, splat (i32 u0x37373737)
  %scale = and i32 %last, u0x7f7f7f7f
  %more = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4(i32 0, <16 x i32> %factor, i32 0, <16 x i32> %factor, i16 0, <8 x float> %total, i32 0, i32 0, i32 %scale, i32 0, i32 0, i32 %middle, i1 false, i1 false)
  %next_round = add i32 %round, 1
  %again = icmp ult i32 %next_round, %rounds
  br i1 %again, label %loop, label %done

done:
  store <800 x i32> %next, ptr addrspace(1) %row, align 16
  %tail = getelementptr i32, ptr addrspace(1) %row, i32 800
  store <8 x float> %more, ptr addrspace(1) %tail, align 16
  ret void
}
