; Selected code has LLVM's opcodes and register classes, and what is compiled is the text.
; RUN: wavec compile -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx803 -stop-after=instruction-select %s -o %t.mir
; RUN: FileCheck %s < %t.mir
; RUN: wavec compile -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx803 -stop-before=finalize-isel %s | diff - %t.mir
; RUN: wavec compile -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx803 -run-pass=finalize-isel %t.mir | diff - %t.mir
; RUN: wavec compile -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx803 %s | FileCheck %s --check-prefix=ASM

; RUN: sed 's/V_MUL_F32_e64/V_MAX_F32_e64/' %t.mir \
; RUN:   | wavec compile -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx803 -start-after=finalize-isel \
; RUN:   | FileCheck %s --check-prefix=EDITED
; RUN: wavec compile -mcpu=gfx803 -stop-after=shrink %s | sed 's/V_MUL_F32_e32/V_MAX_F32_e32/' \
; RUN:   | wavec compile -mcpu=gfx803 -start-after=shrink | FileCheck %s --check-prefix=EDITED
; EDITED-NOT: v_mul_f32
; EDITED: v_max_f32

; Passes that run alone, one after the other, give what a stop gives.
; RUN: wavec compile -mcpu=gfx1100 -stop-after=schedule %s -o %t.whole
; RUN: wavec compile -mcpu=gfx1100 -stop-before=machine-scheduler %s \
; RUN:   | wavec compile -mcpu=gfx1100 -run-pass=machine-scheduler | diff - %t.whole

; CHECK: --- |
; CHECK: {{^}}  define amdgpu_ps float @scaled_texel(

; CHECK-LABEL: name: scaled_texel
; CHECK: [[TEXEL:%[0-9]+]]:vgpr_32 = BUFFER_LOAD_FORMAT_X_OFFEN %{{[0-9]+}}, %{{[0-9]+}}, %{{[0-9]+}}, 0, 0, 0
; CHECK: V_MUL_F32_e64 0, [[TEXEL]], 0, %{{[0-9]+}}, 0, 0, implicit $mode, implicit $exec
; CHECK: SI_RETURN_TO_EPILOG
; ASM-LABEL: scaled_texel:
; ASM-NOT: v_readfirstlane
; ASM: buffer_load_format_x v{{[0-9]+}}, v0, s[{{.*}}], s6 offen{{$}}
; ASM: s_waitcnt vmcnt(0)
define amdgpu_ps float @scaled_texel(<4 x i32> inreg %buffer, i32 inreg %row, i32 %at, float %scale) {
  %texel = call float @llvm.amdgcn.raw.buffer.load.format.f32(<4 x i32> %buffer, i32 %at, i32 %row, i32 0)
  %scaled = fmul float %texel, %scale
  ret float %scaled
}

; The largest constant that the offset field takes costs no addition.
; CHECK-LABEL: name: last_offset
; CHECK: :vreg_96 = BUFFER_LOAD_FORMAT_XYZ_OFFEN {{.*}}, 4095, 0, 0
; ASM-LABEL: last_offset:
; ASM-NOT: v_add
; ASM: buffer_load_format_xyz {{.*}} offen offset:4095
define amdgpu_ps <3 x float> @last_offset(<4 x i32> inreg %buffer, i32 %at) {
  %further = add i32 %at, 4095
  %texel = call <3 x float> @llvm.amdgcn.raw.buffer.load.format.v3f32(<4 x i32> %buffer, i32 %further, i32 0, i32 0)
  ret <3 x float> %texel
}

; A descriptor and a scalar offset that differ between lanes are served by one loop.
; CHECK-LABEL: name: buffer_for_each_lane
; CHECK-COUNT-5: = V_READFIRSTLANE_B32
; CHECK: :vreg_64 = BUFFER_LOAD_FORMAT_XY_OFFEN
; ASM-LABEL: buffer_for_each_lane:
; ASM: [[AGAIN:\.L.*]]:
; ASM-COUNT-5: v_readfirstlane_b32
; ASM: buffer_load_format_xy
; ASM: s_cbranch_{{.*}} [[AGAIN]]
define amdgpu_ps <2 x float> @buffer_for_each_lane(i32 %at, i32 %row, <4 x i32> %buffer) {
  %texel = call <2 x float> @llvm.amdgcn.raw.buffer.load.format.v2f32(<4 x i32> %buffer, i32 %at, i32 %row, i32 0)
  ret <2 x float> %texel
}
