; The intrinsics that are new in gfx950 give what llc's code gives.
; DEFINE: %{flags} = -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj
; DEFINE: %{launch} = --kernel each --grid 64 --workgroup 64
; RUN: llc %{flags} %s -o %t.theirs.o
; RUN: wavec compile -verify-machineinstrs %{flags} %s -o %t.ours.o
; RUN: wavec check --strict %t.ours.o
; RUN: wavec run %t.theirs.o %{launch} --arg out:%t.theirs:65536
; RUN: wavec run %t.ours.o %{launch} --arg out:%t.ours:65536
; RUN: cmp %t.theirs %t.ours

@tile = addrspace(3) global [64 x <2 x i32>] poison

define amdgpu_kernel void @each(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [1024 x i8], ptr addrspace(1) %out, i32 %id
  %bits = mul i32 %id, u0x9e3779b9
  %x = uitofp i32 %id to float
  %scales = or i32 %id, u0x7e807f00
  %first = insertelement <8 x i32> poison, i32 %bits, i32 0
  %eight = shufflevector <8 x i32> %first, <8 x i32> poison, <8 x i32> zeroinitializer
  %six = shufflevector <8 x i32> %first, <8 x i32> poison, <6 x i32> zeroinitializer
  %two = shufflevector <8 x i32> %first, <8 x i32> poison, <2 x i32> zeroinitializer
  %shared = getelementptr <2 x i32>, ptr addrspace(3) @tile, i32 %id
  store <2 x i32> %two, ptr addrspace(3) %shared
  %r0 = call float @llvm.amdgcn.cvt.scalef32.f32.fp8(i32 %bits, float 2.0, i32 2)
  %at0 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 0
  store float %r0, ptr addrspace(1) %at0
  %r1 = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32 %bits, float 4.0, i1 true)
  %at1 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 1
  store <2 x float> %r1, ptr addrspace(1) %at1
  %r2 = call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp4(i32 %bits, float 2.0, i32 3)
  %at2 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 2
  store <2 x half> %r2, ptr addrspace(1) %at2
  %r3 = call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half> <half 1.0, half 2.0>, i32 %bits, float 2.0, i32 1, i1 true)
  %at3 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 3
  store <2 x half> %r3, ptr addrspace(1) %at3
  %r4 = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> <i16 1, i16 2>, float %x, float 3.0, float 2.0, i1 true)
  %at4 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 4
  store <2 x i16> %r4, ptr addrspace(1) %at4
  %r5 = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f32(i32 %bits, float %x, float 3.0, float 2.0, i32 1)
  %at5 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 5
  store i32 %r5, ptr addrspace(1) %at5
  %r6 = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f32(i32 %bits, float %x, i32 %id, float 2.0, i32 3)
  %at6 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 6
  store i32 %r6, ptr addrspace(1) %at6
  %r7 = call <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.fp6(<6 x i32> %six, float 2.0)
  %at7 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 7
  store <32 x half> %r7, ptr addrspace(1) %at7
  %r8 = call i32 @llvm.amdgcn.bitop3.i32(i32 %bits, i32 %id, i32 12345, i32 202)
  %at8 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 8
  store i32 %r8, ptr addrspace(1) %at8
  %r9 = call i32 @llvm.amdgcn.prng.b32(i32 %bits)
  %at9 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 9
  store i32 %r9, ptr addrspace(1) %at9
  %r10 = call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %bits, i32 %id, i1 false, i1 false)
  %at10 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 10
  store { i32, i32 } %r10, ptr addrspace(1) %at10
  %r11 = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %id, i32 %id, i1 true, i1 true)
  %at11 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 11
  store { i32, i32 } %r11, ptr addrspace(1) %at11
  %r12 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v6i32(<8 x i32> %eight, <6 x i32> %six, <4 x float> zeroinitializer, i32 4, i32 2, i32 1, i32 %scales, i32 2, i32 %scales)
  %at12 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 12
  store <4 x float> %r12, ptr addrspace(1) %at12
  %r13 = call <2 x i32> @llvm.amdgcn.ds.read.tr8.b64.v2i32(ptr addrspace(3) %shared)
  %at13 = getelementptr [64 x i8], ptr addrspace(1) %row, i32 13
  store <2 x i32> %r13, ptr addrspace(1) %at13
  ret void
}
