; Images, buffers and exports select what llc does, register numbers apart.
; DEFINE: %{same} = sh %S/Inputs/same-instructions.sh %t %s
; RUN: %{same} gfx802
; RUN: %{same} gfx900
; RUN: %{same} gfx1030
; RUN: %{same} gfx1100
; RUN: %{same} gfx1200

define amdgpu_ps <4 x float> @sample_everything(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 %offset, float %bias, float %depth, float %s, float %t, float %slice) {
  %texel = call <4 x float> @llvm.amdgcn.image.sample.c.b.o.2darray.v4f32.f32.f32(i32 15, i32 %offset, float %bias, float %depth, float %s, float %t, float %slice, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  ret <4 x float> %texel
}

define amdgpu_ps float @used_component(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s, float %t) {
  %texel = call <4 x float> @llvm.amdgcn.image.sample.2d.v4f32.f32(i32 14, float %s, float %t, <8 x i32> %image, <4 x i32> %sampler, i1 1, i32 0, i32 0)
  %blue = extractelement <4 x float> %texel, i32 1
  ret float %blue
}

define amdgpu_ps <4 x half> @gather_halves(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s, float %t) {
  %texel = call <4 x half> @llvm.amdgcn.image.gather4.lz.2d.v4f16.f32(i32 2, float %s, float %t, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  ret <4 x half> %texel
}

define amdgpu_ps { float, i32 } @status(<8 x i32> inreg %image, i32 %x, i32 %level) {
  %both = call { float, i32 } @llvm.amdgcn.image.load.mip.1d.sl_f32i32s.i32(i32 1, i32 %x, i32 %level, <8 x i32> %image, i32 1, i32 0)
  ret { float, i32 } %both
}

define amdgpu_ps i32 @image_writes(<8 x i32> inreg %image, i32 %x, <2 x float> %texel, i32 %new) {
  call void @llvm.amdgcn.image.store.1d.v2f32.i32(<2 x float> %texel, i32 5, i32 %x, <8 x i32> %image, i32 0, i32 2)
  %old = call i32 @llvm.amdgcn.image.atomic.cmpswap.1d.i32.i32(i32 %new, i32 0, i32 %x, <8 x i32> %image, i32 0, i32 0)
  ret i32 %old
}

define amdgpu_vs void @formats(<4 x i32> inreg %buffer, i32 %index, i32 %offset) {
  %far = add i32 %offset, 40
  %typed = call <3 x float> @llvm.amdgcn.struct.tbuffer.load.v3f32(<4 x i32> %buffer, i32 %index, i32 %far, i32 0, i32 22, i32 0)
  %halves = fptrunc <3 x float> %typed to <3 x half>
  call void @llvm.amdgcn.raw.buffer.store.format.v3f16(<3 x half> %halves, <4 x i32> %buffer, i32 8, i32 0, i32 1)
  %x = extractelement <3 x float> %typed, i32 0
  call void @llvm.amdgcn.exp.f32(i32 12, i32 9, float %x, float %x, float %x, float 1.0, i1 1, i1 0)
  ret void
}
