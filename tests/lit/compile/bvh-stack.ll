; The stack's new address comes back in the register that held the old one.
; RUN: wavec compile -march=amdgcn -mcpu=gfx1101 -verify-machineinstrs %s | FileCheck %s
; RUN: wavec compile -march=amdgcn -mcpu=gfx1101 -global-isel %s -filetype=obj | wavec disasm - | FileCheck %s

; CHECK: ds_bvh_stack_rtn_b32 [[NODE:v[0-9]+]], [[TOP:v[0-9]+]], v4, v[0:3] offset:32
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: ds_bvh_stack_rtn_b32 v{{[0-9]+}}, [[TOP]], [[NODE]], v[0:3]{{$}}
define amdgpu_vs i32 @pops_twice(<4 x i32> %children, i32 %last, i32 %top) {
  %first = call { i32, i32 } @llvm.amdgcn.ds.bvh.stack.rtn(i32 %top, i32 %last, <4 x i32> %children, i32 32)
  %node = extractvalue { i32, i32 } %first, 0
  %lower = extractvalue { i32, i32 } %first, 1
  %second = call { i32, i32 } @llvm.amdgcn.ds.bvh.stack.rtn(i32 %lower, i32 %node, <4 x i32> %children, i32 0)
  %next = extractvalue { i32, i32 } %second, 0
  ret i32 %next
}
