; Helper lanes run until the last derivative, never store, and killed lanes stay dead.
; RUN: wavec compile -mtriple=amdgcn--amdpal -mcpu=gfx900 -verify-machineinstrs %s -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: llvm-mc -triple=amdgcn--amdpal -mcpu=gfx900 -filetype=obj %t.s -o %t.o

; CHECK-LABEL: {{^}}store_between_samples:
; CHECK: s_mov_b64 [[LIVE:s\[[0-9:]+\]]], exec
; CHECK-NEXT: s_wqm_b64 exec, exec
; CHECK: image_sample
; CHECK: s_and_saveexec_b64 [[QUADS:s\[[0-9:]+\]|vcc]], [[LIVE]]
; CHECK-NOT: exec
; CHECK: buffer_store_dword
; CHECK: s_mov_b64 exec, [[QUADS]]
; CHECK: image_sample
; CHECK-NEXT: s_and_b64 exec, exec, [[LIVE]]
; CHECK: return to shader part epilog
define amdgpu_ps float @store_between_samples(<8 x i32> inreg %image, <4 x i32> inreg %sampler, <4 x i32> inreg %buffer, float %s) {
  %t = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.f32(float %t, <4 x i32> %buffer, i32 0, i32 0, i32 0)
  %u = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %t, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  ret float %u
}

; CHECK-LABEL: {{^}}given_level:
; CHECK-NOT: exec
; CHECK: return to shader part epilog
define amdgpu_ps float @given_level(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s) {
  %t = call float @llvm.amdgcn.image.sample.lz.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  ret float %t
}

; CHECK-LABEL: {{^}}sample_in_loop:
; CHECK: s_mov_b64 [[LIVE:s\[[0-9:]+\]]], exec
; CHECK: image_sample
; CHECK-NOT: [[LIVE]]
; CHECK: s_cbranch
; CHECK: s_and_b64 exec, exec, [[LIVE]]
define amdgpu_ps float @sample_in_loop(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s) {
entry:
  br label %loop
loop:
  %at = phi float [ %s, %entry ], [ %next, %loop ]
  %next = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %at, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  %again = fcmp ogt float %next, 0.0
  br i1 %again, label %loop, label %done
done:
  ret float %next
}

; A wave with no pixel left exports nothing, and ends.  Otherwise the epilog gets the survivors.
; CHECK-LABEL: {{^}}kill_in_branch:
; CHECK: s_mov_b64 [[LIVE:s\[[0-9:]+\]]], exec
; CHECK: s_andn2_b64 [[LIVE]], [[LIVE]],
; CHECK-NEXT: s_cbranch_scc1
; CHECK: exp null off, off, off, off done vm
; CHECK-NEXT: s_endpgm
; CHECK: s_and_b64 exec, exec, [[LIVE]]
; CHECK-NOT: exec
; CHECK: return to shader part epilog
define amdgpu_ps float @kill_in_branch(float %x, float %y) {
entry:
  %tests = fcmp ogt float %x, 0.0
  br i1 %tests, label %test, label %done
test:
  %stays = fcmp ogt float %y, 0.5
  call void @llvm.amdgcn.kill(i1 %stays)
  br label %done
done:
  ret float %y
}

; A demoted lane stops only with its whole quad.
; CHECK-LABEL: {{^}}demote_then_sample:
; CHECK: s_mov_b64 [[LIVE:s\[[0-9:]+\]]], exec
; CHECK: s_andn2_b64 [[LIVE]], [[LIVE]],
; CHECK: s_wqm_b64 {{s\[|vcc}}
; CHECK: image_sample
; CHECK-NEXT: s_and_b64 exec, exec, [[LIVE]]
; CHECK: exp mrt0 v{{[0-9]+}}, off, off, off done vm
define amdgpu_ps void @demote_then_sample(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s) {
  %stays = fcmp ogt float %s, 0.5
  call void @llvm.amdgcn.wqm.demote(i1 %stays)
  %t = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %t, float poison, float poison, float poison, i1 1, i1 1)
  ret void
}
