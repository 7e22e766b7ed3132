; A kernel takes descriptors as values, here with layers and cube faces.
; RUN: %compile-and-run layers gfx803,gfx900,gfx1030,gfx1200 --grid 1 --workgroup 1 \
; RUN:   --arg image:1darray:8_uscaled:2,3:list:u8:1,2,3,4,5,6 \
; RUN:   --arg image:cube:8_uscaled:1,1,6:list:u8:10,20,30,40,50,60 \
; RUN:   --arg sampler:point,mirror --arg raw:print:f32:2
; layers: 6 50
define amdgpu_kernel void @layers(<8 x i32> %array, <8 x i32> %cube, <4 x i32> %sampler, <4 x i32> %out) {
  %mirrored = call float @llvm.amdgcn.image.sample.lz.1darray.f32.f32(i32 1, float 1.25, float 7.0, <8 x i32> %array, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %face = call float @llvm.amdgcn.image.sample.lz.cube.f32.f32(i32 1, float 1.5, float 1.5, float 4.0, <8 x i32> %cube, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.f32(float %mirrored, <4 x i32> %out, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.f32(float %face, <4 x i32> %out, i32 4, i32 0, i32 0)
  ret void
}
