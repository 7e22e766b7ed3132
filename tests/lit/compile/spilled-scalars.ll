; With 40 VGPRs, calls preserve none, so the SGPRs that a kernel spills and those that a callee saves
; have no lanes to go to.  They go to scratch, also where only some lanes are active.
; RUN: for target in gfx803 gfx900 gfx942 gfx1030 gfx1200; do for level in -O0 -O2; do \
; RUN:   wavec compile -mcpu=$target $level -max-vgprs=40 -verify-machineinstrs %s -o %t.hsaco && \
; RUN:   wavec check %t.hsaco && \
; RUN:   wavec run %t.hsaco --kernel caller --grid 4 --workgroup 4 --arg print:u32:4 \
; RUN:   | FileCheck %s || exit 1; \
; RUN: done; done
; CHECK: 0 1537 0 1539
@table = addrspace(4) externally_initialized constant <256 x i32> splat (i32 3)

define internal void @nothing() noinline {
  fence seq_cst
  ret void
}

define internal i32 @callee(i32 %id) noinline {
  %all = load <256 x i32>, ptr addrspace(4) @table
  call void @nothing()
  %sum = call i32 @llvm.vector.reduce.add(<256 x i32> %all)
  %result = add i32 %sum, %id
  ret i32 %result
}

define amdgpu_kernel void @caller(ptr addrspace(1) %out) {
entry:
  %all = load <256 x i32>, ptr addrspace(4) @table
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  br i1 %odd, label %use, label %exit
use:
  %other = call i32 @callee(i32 %id)
  %sum = call i32 @llvm.vector.reduce.add(<256 x i32> %all)
  %both = add i32 %sum, %other
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %both, ptr addrspace(1) %to
  br label %exit
exit:
  ret void
}
