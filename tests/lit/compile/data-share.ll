; The simulator has no GDS, so these must only be encoded as llc encodes them.
; DEFINE: %{cpu} =
; DEFINE: %{check} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=%{cpu} < %s | FileCheck %s && \
; DEFINE:   wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=%{cpu} -verify-machineinstrs %s -o - | FileCheck %s
; REDEFINE: %{cpu} = gfx900
; RUN: %{check}
; REDEFINE: %{cpu} = gfx908
; RUN: %{check}

; CHECK:      ds_gws_init v{{[0-9]+}} offset:3 gds
; CHECK-NEXT: s_waitcnt {{.*}}expcnt(0) lgkmcnt(0)
; CHECK:      s_lshl_b32 {{.*}}, 16
; CHECK:      ds_gws_sema_v gds
; CHECK:      ds_ordered_count v{{[0-9]+}}, v{{[0-9]+}} offset:4872 gds
define i32 @synchronise(i32 %count, i32 inreg %resource, ptr addrspace(2) inreg %counter) {
  call void @llvm.amdgcn.ds.gws.init(i32 %count, i32 3)
  %next = call i32 asm sideeffect "", "=s,0"(i32 %resource)
  call void @llvm.amdgcn.ds.gws.sema.v(i32 %next)
  %old = call i32 @llvm.amdgcn.ds.ordered.swap(ptr addrspace(2) %counter, i32 %count, i32 0, i32 0, i1 false, i32 2, i1 true, i1 true)
  ret i32 %old
}
