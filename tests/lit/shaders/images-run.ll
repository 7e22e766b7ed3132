; Images, by running llc's code and ours.
; DEFINE: %{square} = --arg image:2d:32_float:2,2:list:f32:1,2,5,10
; DEFINE: %{floats} = --print-as f32 --exec 0xf

; dmask picks green and alpha.  Outside the image, a load gives zero.
; RUN: %run-shader load --arg image:3d:8_8_8_8_uscaled:1,2,2:list:u8:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16 \
; RUN:   --arg vgpr:u32:0,1,1,2 --arg vgpr:u32:1,0,1,0 --print v0-1 %{floats}
; load: v0 = 10 6 14 0
; load-NEXT: v1 = 12 8 16 0
define amdgpu_ps <2 x float> @load(<8 x i32> inreg %image, i32 %y, i32 %z) {
  %texel = call <2 x float> @llvm.amdgcn.image.load.3d.v2f32.i32(i32 10, i32 0, i32 %y, i32 %z, <8 x i32> %image, i32 0, i32 0)
  ret <2 x float> %texel
}

; RUN: %run-shader store --arg image:2d:8_8_unorm:2,2:print:u8:8 --arg vgpr:u32:1,0,2 --arg vgpr:f32:0.2,7,1 --exec 7
; store: 0 0 0 0 255 0 51 0
define amdgpu_ps void @store(<8 x i32> inreg %image, i32 %x, float %red) {
  %texel = insertelement <4 x float> <float 0.0, float -1.0, float 0.0, float 0.0>, float %red, i32 0
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> %texel, i32 15, i32 %x, i32 1, <8 x i32> %image, i32 0, i32 0)
  ret void
}

; RUN: %run-shader atomics --arg image:1d:32_uint:2:print:u32:2 --arg vgpr:u32:0,1,0 --exec 7 --print v0 --print-as u32
; atomics: v0 = 0*2 5
; atomics-NEXT: 10 77
define amdgpu_ps float @atomics(<8 x i32> inreg %image, i32 %x) {
  %old = call i32 @llvm.amdgcn.image.atomic.add.1d.i32.i32(i32 5, i32 %x, <8 x i32> %image, i32 0, i32 0)
  call i32 @llvm.amdgcn.image.atomic.cmpswap.1d.i32.i32(i32 77, i32 5, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %float = bitcast i32 %old to float
  ret float %float
}

; The same coordinates through four samplers, which come from a table.
; RUN: %run-shader filters %{square} --arg table:4 --arg sampler:point --arg sampler:linear,clamp \
; RUN:   --arg sampler:linear,wrap --arg sampler:linear,border \
; RUN:   --arg vgpr:f32:0.25,0.5,0,1.25 --arg vgpr:f32:0.25,0.5,0.75,0.25 --print v0-3 %{floats}
; filters: v0 = 1 10 5 1
; filters-NEXT: v1 = 1 4.5 5 2
; filters-NEXT: v2 = 1 4.5 7.5 1
; filters-NEXT: v3 = 1 4.5 2.5 0
define amdgpu_ps <4 x float> @filters(<8 x i32> inreg %image, ptr addrspace(4) inreg %table, float %s, float %t) {
  %samplers = load [4 x <4 x i32>], ptr addrspace(4) %table
  %point = extractvalue [4 x <4 x i32>] %samplers, 0
  %clamp = extractvalue [4 x <4 x i32>] %samplers, 1
  %wrap = extractvalue [4 x <4 x i32>] %samplers, 2
  %border = extractvalue [4 x <4 x i32>] %samplers, 3
  %a = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32(i32 1, float %s, float %t, <8 x i32> %image, <4 x i32> %point, i1 false, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32(i32 1, float %s, float %t, <8 x i32> %image, <4 x i32> %clamp, i1 false, i32 0, i32 0)
  %c = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32(i32 1, float %s, float %t, <8 x i32> %image, <4 x i32> %wrap, i1 false, i32 0, i32 0)
  %d = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32(i32 1, float %s, float %t, <8 x i32> %image, <4 x i32> %border, i1 false, i32 0, i32 0)
  %1 = insertelement <4 x float> poison, float %a, i32 0
  %2 = insertelement <4 x float> %1, float %b, i32 1
  %3 = insertelement <4 x float> %2, float %c, i32 2
  %4 = insertelement <4 x float> %3, float %d, i32 3
  ret <4 x float> %4
}

; Between two slices, and then between two levels.
; RUN: %run-shader volume --arg image:3d:32_float:1,1,2/2:list:f32:8,16,100 --arg sampler:linear,clamp \
; RUN:   --arg vgpr:f32:0.25,0.375,0.25,0.25 --arg vgpr:f32:0,0,0.25,9 --print v0 %{floats}
; volume: v0 = 8 10 31 100
define amdgpu_ps float @volume(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %r, float %lod) {
  %texel = call float @llvm.amdgcn.image.sample.l.3d.f32.f32(i32 1, float 0.5, float 0.5, float %r, float %lod, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %texel
}

; RUN: %run-shader gather %{square} --arg sampler:point --print v0-3 %{floats}
; gather: v0 = 5*4
; gather-NEXT: v1 = 10*4
; gather-NEXT: v2 = 2*4
; gather-NEXT: v3 = 1*4
define amdgpu_ps <4 x float> @gather(<8 x i32> inreg %image, <4 x i32> inreg %sampler) {
  %texels = call <4 x float> @llvm.amdgcn.image.gather4.lz.2d.v4f32.f32(i32 1, float 0.5, float 0.5, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <4 x float> %texels
}

; An offset, a reference and gradients make a long address, which newer processors get as a list.
; The offset moves to texels 2 and 10, of which the reference is less than none, one or both.
; RUN: %run-shader long_address %{square} --arg sampler:linear,less --arg vgpr:f32:11,10,3,1 --print v0 %{floats}
; long_address: v0 = 0*2 0.5 1
define amdgpu_ps float @long_address(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %reference) {
  %texel = call float @llvm.amdgcn.image.sample.c.d.o.2d.f32.f32.f32(i32 1, i32 1, float %reference, float 0.0, float 0.0, float 0.0, float 0.0, float 0.25, float 0.5, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %texel
}

; RUN: %run-shader size --arg image:3d:8_unorm:8,4,2/3:out:/dev/null:74 --arg vgpr:u32:0,1,2 --exec 7 --print v0-3 --print-as u32
; size: v0 = 8 4 2
; size-NEXT: v1 = 4 2 1
; size-NEXT: v2 = 2 1*2
; size-NEXT: v3 = 3*3
define amdgpu_ps <4 x float> @size(<8 x i32> inreg %image, i32 %level) {
  %size = call <4 x float> @llvm.amdgcn.image.getresinfo.3d.v4f32.i32(i32 15, i32 %level, <8 x i32> %image, i32 0, i32 0)
  ret <4 x float> %size
}

; A step of eight texels is level 3, but the image ends at level 1.
; RUN: %run-shader lod --arg image:1d:8_unorm:2/2:list:u8:0,0,0 --arg sampler:linear --arg vgpr:f32:0,4 --print v0-1 %{floats}
; lod: v0 = 1*4
; lod-NEXT: v1 = 3*4
define amdgpu_ps <2 x float> @lod(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s) {
  %lod = call <2 x float> @llvm.amdgcn.image.getlod.1d.v2f32.f32(i32 3, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <2 x float> %lod
}

; Only a failure writes the status, so the code must have cleared it.
; RUN: %run-shader status %{square} --arg vgpr:u32:0,1 --print v0-1 %{floats}
; status: v0 = 5 10 5 10
; status-NEXT: v1 = 0*4
define amdgpu_ps {float, float} @status(<8 x i32> inreg %image, i32 %x) {
  %both = call {float, i32} @llvm.amdgcn.image.load.2d.sl_f32i32s.i32(i32 1, i32 %x, i32 1, <8 x i32> %image, i32 1, i32 0)
  %texel = extractvalue {float, i32} %both, 0
  %status = extractvalue {float, i32} %both, 1
  %float = bitcast i32 %status to float
  %1 = insertvalue {float, float} poison, float %texel, 0
  %2 = insertvalue {float, float} %1, float %float, 1
  ret {float, float} %2
}

; gfx803 gives each half a register.
; RUN: %run-shader halves --arg image:1d:32_32_float:1:list:f32:1,-2 --exec 1 --print v0
; halves: v0 = c0003c00
define amdgpu_ps <2 x half> @halves(<8 x i32> inreg %image) {
  %texel = call <2 x half> @llvm.amdgcn.image.load.1d.v2f16.i32(i32 3, i32 0, <8 x i32> %image, i32 0, i32 0)
  ret <2 x half> %texel
}

; Each lane samples its own image, with a level from its quad, in a waterfall loop.
; RUN: %run-shader waterfall --arg table:2 --arg image:1d:8_uscaled:2/2:list:u8:1,1,2 \
; RUN:   --arg image:1d:8_uscaled:2/2:list:u8:3,3,4 --arg sampler:point --arg vgpr:u32:0,1,1,0,1,0,0,0 \
; RUN:   --arg vgpr:f32:0,2,0,2,0,0,0,0 --exec 0x3b --print v0 --print-as f32
; waterfall: v0 = 2 4 - 2 3 1
define amdgpu_ps float @waterfall(ptr addrspace(4) inreg %table, <4 x i32> inreg %sampler, i32 %index, float %x) {
  %at = getelementptr <8 x i32>, ptr addrspace(4) %table, i32 %index
  %image = load <8 x i32>, ptr addrspace(4) %at
  %s = fmul float %x, 0.5
  %texel = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %texel
}
