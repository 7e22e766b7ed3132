; Where a shader finds its arguments and its scratch memory, and leaves its results.
; DEFINE: %{compile} = wavec compile -verify-machineinstrs %s -o -
; RUN: %{compile} -mtriple=amdgcn--amdpal -mcpu=gfx1030 | FileCheck %s --check-prefixes=CHECK,PAL
; RUN: %{compile} -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx1030 | FileCheck %s --check-prefixes=CHECK,MESA

; Only the second pixel input is used, so it arrives in v[0:1].  Mesa's own pointer takes s[0:1].
; MESA: .long {{165580|0x000286cc}}
; MESA-NEXT: .long {{2|0x00000002}}{{$}}
; CHECK-LABEL: {{^}}part:
; CHECK-DAG: v_add_f32_e32 v0, v{{[01]}}, v{{[01]}}
; PAL-DAG: s_add_{{[iu]}}32 s0, s1, 7
; MESA-DAG: s_add_{{[iu]}}32 s0, s3, 7
; CHECK-NOT: s_endpgm
; CHECK: return to shader part epilog
define amdgpu_ps { float, i32 } @part(i32 inreg %a, i32 inreg %b, <2 x float> %sample, <2 x float> %centre) {
  %i = extractelement <2 x float> %centre, i32 0
  %j = extractelement <2 x float> %centre, i32 1
  %sum = fadd float %i, %j
  %more = add i32 %b, 7
  %first = insertvalue { float, i32 } poison, float %sum, 0
  %both = insertvalue { float, i32 } %first, i32 %more, 1
  ret { float, i32 } %both
}

; A merged stage has the wave's offset in s5, and PAL's table in s8.
; CHECK-LABEL: {{^}}stack:
; PAL: s_getpc_b64 s[12:13]
; PAL: s_mov_b32 s12, s8
; PAL: s_load_dwordx4 s[12:15], s[12:13], {{0x0|null}}
; PAL: s_bitset0_b32 s15, 21
; MESA: s_load_dwordx2 s[12:13], s[0:1], {{0x0|null}}
; CHECK: s_add_u32 s12, s12, s5
; CHECK: buffer_load_dword v0, v{{[0-9]+}}, s[12:15], 0 offen
define amdgpu_gs float @stack(i32 %index) {
  %array = alloca [64 x float], addrspace(5)
  %at = getelementptr float, ptr addrspace(5) %array, i32 %index
  %value = load volatile float, ptr addrspace(5) %at
  ret float %value
}

; The driver patches addresses in.
; CHECK-LABEL: {{^}}address:
; CHECK: s_mov_b32 s0, table@abs32@lo
; CHECK: s_mov_b32 s1, table@abs32@hi
@table = external addrspace(4) constant i32
define amdgpu_vs ptr addrspace(4) @address() {
  ret ptr addrspace(4) @table
}

; CHECK-LABEL: {{^}}scalar_state:
; CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s{{[02]}}
; CHECK: s_wqm_b32 [[QUADS:s[0-9]+]], s{{[02]}}
; CHECK: s_mov_b32 m0, [[QUADS]]
; CHECK: s_ttracedata
define amdgpu_cs void @scalar_state(i32 inreg %x) {
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 %x)
  %quads = call i32 @llvm.amdgcn.s.wqm.i32(i32 %x)
  call void @llvm.amdgcn.s.ttracedata(i32 %quads)
  ret void
}

; The message is sent even if no lane is left.
; CHECK-LABEL: {{^}}done_after_kill:
; CHECK-NOT: s_endpgm
; CHECK: s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP)
; CHECK-NEXT: s_endpgm
define amdgpu_gs void @done_after_kill(i32 inreg %wave, float %x) {
  %stays = fcmp ogt float %x, 0.0
  call void @llvm.amdgcn.kill(i1 %stays)
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  ret void
}

; CHECK-LABEL: {{^}}chained:
; CHECK: s_waitcnt vmcnt(0)
; CHECK-DAG: v_add_nc_u32_e32 v8, 1, v8
; CHECK-DAG: s_mov_b32 s0, s2
; CHECK: s_mov_b32 exec_lo,
; CHECK: s_setpc_b64
define amdgpu_cs_chain void @chained(ptr inreg %next, i32 inreg %lanes, i32 %x) {
  %y = add i32 %x, 1
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %next, i32 %lanes, i32 inreg %lanes, i32 %y, i32 0)
  unreachable
}
