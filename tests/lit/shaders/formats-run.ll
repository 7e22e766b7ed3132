; Formatted buffers and offsets, by running llc's code and ours.

; The third record is out of range, but its constant alpha is still 1.
; RUN: %run-shader vertex --arg records:16_16_snorm:8:list:i16:32767,-32768,9,9,0,32767,9,9 \
; RUN:   --arg vgpr:u32:0,1,2 --exec 7 --print-as f32
; vertex: pos0 done
; vertex-NEXT: x = 1 0*2
; vertex-NEXT: y = -1 1 0
; vertex-NEXT: z = 0*3
; vertex-NEXT: w = 1*3
define amdgpu_vs void @vertex(<4 x i32> inreg %buffer, i32 %index) {
  %v = call <4 x float> @llvm.amdgcn.struct.buffer.load.format.v4f32(<4 x i32> %buffer, i32 %index, i32 0, i32 0, i32 0)
  %x = extractelement <4 x float> %v, i32 0
  %y = extractelement <4 x float> %v, i32 1
  %z = extractelement <4 x float> %v, i32 2
  %w = extractelement <4 x float> %v, i32 3
  call void @llvm.amdgcn.exp.f32(i32 12, i32 15, float %x, float %y, float %z, float %w, i1 true, i1 false)
  ret void
}

; RUN: %run-shader packed --arg records:2_10_10_10_uscaled:4:print:u32:1 --arg records:10_11_11_float:4:print:u32:1 --exec 1
; packed: 3222275073
; packed-NEXT: 2015364032
define amdgpu_cs void @packed(<4 x i32> inreg %fixed, <4 x i32> inreg %floats) {
  call void @llvm.amdgcn.struct.buffer.store.format.v4f16(<4 x half> <half 1.0, half 1.0, half 1.0, half 9.0>, <4 x i32> %fixed, i32 0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v3f32(<3 x float> <float 1.0, float 2.0, float 1.0>, <4 x i32> %floats, i32 0, i32 0, i32 0, i32 0)
  ret void
}

; Format 1 is 8_unorm in every numbering, and overrides the descriptor's.
; RUN: %run-shader typed --arg raw:list:u8:0,255,0,0 --exec 1 --print v0 --print-as f32
; typed: v0 = 1
define amdgpu_cs float @typed(<4 x i32> inreg %buffer) {
  %x = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 1, i32 0, i32 1, i32 0)
  ret float %x
}

; Each dword of the buffer holds its own offset.  The constants fit the field, or just do not.
; RUN: %run-shader offsets --arg raw:list:u32:$(seq -s, 0 4 8300) --arg vgpr:u32:4,104 --exec 3 --print v0-3 --print-as u32
; offsets: v0 = 4096 4196
; offsets-NEXT: v1 = 4100 4200
; offsets-NEXT: v2 = 8204 0
; offsets-NEXT: v3 = 0 100
define amdgpu_cs <4 x float> @offsets(<4 x i32> inreg %buffer, i32 %at) {
  %fits = add i32 %at, 4092
  %past = add i32 %at, 4096
  %far = add i32 %at, 8200
  %back = add i32 %at, -4
  %a = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %fits, i32 0, i32 0)
  %b = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %past, i32 0, i32 0)
  %c = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %far, i32 0, i32 0)
  %d = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %back, i32 0, i32 0)
  %1 = insertelement <4 x float> poison, float %a, i32 0
  %2 = insertelement <4 x float> %1, float %b, i32 1
  %3 = insertelement <4 x float> %2, float %c, i32 2
  %4 = insertelement <4 x float> %3, float %d, i32 3
  ret <4 x float> %4
}
