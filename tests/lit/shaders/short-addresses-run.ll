; 16-bit coordinates and gradients.  Each level of the image has its own texels.
; RUN: export TARGETS='gfx1010 gfx1100 gfx1200+wavefrontsize64'
; DEFINE: %{image} = --arg image:2d:8_uscaled:2,2/2:list:u8:1,2,3,4,50 --print v0 --print-as f32 --exec 3

; RUN: %run-shader a16 %{image} --arg vgpr:u32:1,0 --arg vgpr:u32:0,1
; a16: v0 = 3 50
define amdgpu_ps float @a16(<8 x i32> inreg %image, i16 %y, i16 %level) {
  %texel = call float @llvm.amdgcn.image.load.mip.2d.f32.i16(i32 1, i16 0, i16 %y, i16 %level, <8 x i32> %image, i32 0, i32 0)
  ret float %texel
}

; RUN: %run-shader g16 %{image} --arg sampler:point --arg vgpr:f16:0.5,0,1,0
; g16: v0 = 2 50
define amdgpu_ps float @g16(<8 x i32> inreg %image, <4 x i32> inreg %sampler, half %step) {
  %texel = call float @llvm.amdgcn.image.sample.d.2d.f32.f16.f32(i32 1, half 0.0, half 0.0, half 0.0, half %step, float 0.75, float 0.25, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %texel
}

; RUN: %run-shader both %{image} --arg sampler:point --arg vgpr:f16:0.5,0,1,0
; both: v0 = 3 50
define amdgpu_ps float @both(<8 x i32> inreg %image, <4 x i32> inreg %sampler, half %step) {
  %texel = call float @llvm.amdgcn.image.sample.d.2d.f32.f16.f16(i32 1, half 0.0, half %step, half 0.0, half 0.0, half 0.25, half 0.75, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %texel
}
