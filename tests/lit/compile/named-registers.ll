; RUN: %compile-and-run m0 all --grid 1 --workgroup 1 --arg print:i32:1 --arg i32:77
; m0: 77
define amdgpu_kernel void @m0(ptr addrspace(1) %out, i32 %x) {
  call void @llvm.write_register.i32(metadata !0, i32 %x)
  %back = call i32 @llvm.read_register.i32(metadata !0)
  store i32 %back, ptr addrspace(1) %out
  ret void
}

; RUN: %compile-and-run exec all --grid 4 --workgroup 4 --arg print:i32:4
; exec: 9 0 9 0
define amdgpu_kernel void @exec(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  call void @llvm.write_register.i32(metadata !1, i32 5)
  store i32 9, ptr addrspace(1) %at
  ret void
}

; A kernel sets flat_scratch up if it names it.  From GFX10 on it is no register.
; RUN: sed 's/"m0"/"flat_scratch_lo"/; /call.*write_register.i32(metadata !0/d' %s > %t.ll
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %t.ll | FileCheck %s --check-prefix=FLAT
; FLAT: s_add_u32 flat_scratch_lo,
; FLAT: s_mov_b32 s{{[0-9]+}}, flat_scratch_lo
; RUN: %exits 1 wavec compile -mcpu=gfx1100 %t.ll 2>&1 | FileCheck %s --check-prefix=GONE
; GONE: error: gfx1100 has no register flat_scratch_lo

!0 = !{!"m0"}
!1 = !{!"exec_lo"}
