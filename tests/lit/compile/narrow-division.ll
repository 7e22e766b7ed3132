; Lanes take the quick path and the full one side by side.  A quotient and its remainder share them.
; RUN: %compile-and-run divide all --grid 4 --workgroup 4 --arg print:i64:8 \
; RUN:   --arg list:i64:4294967295,4294967296,-7,7 --arg list:i64:2,3,2,4294967297
; divide: 2147483647 1 1431655765 1 -3 -1 0 7
; RUN: wavec compile -mcpu=gfx942 %s | FileCheck %s
; CHECK-LABEL: {{^divide}}
; CHECK: s_cbranch
; CHECK-COUNT-2: v_rcp
; CHECK-NOT: v_rcp
; CHECK-LABEL: small:
; CHECK-NOT: s_cbranch
define amdgpu_kernel void @divide(ptr addrspace(1) %out, ptr addrspace(1) %xs, ptr addrspace(1) %ys) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr i64, ptr addrspace(1) %xs, i32 %id
  %y.at = getelementptr i64, ptr addrspace(1) %ys, i32 %id
  %x = load i64, ptr addrspace(1) %x.at
  %y = load i64, ptr addrspace(1) %y.at
  %remainder = srem i64 %x, %y
  %quotient = sdiv i64 %x, %y
  %half = insertelement <2 x i64> poison, i64 %quotient, i32 0
  %pair = insertelement <2 x i64> %half, i64 %remainder, i32 1
  %to = getelementptr <2 x i64>, ptr addrspace(1) %out, i32 %id
  store <2 x i64> %pair, ptr addrspace(1) %to
  ret void
}

define i64 @small(i64 %x, i64 %y) optsize {
  %quotient = udiv i64 %x, %y
  ret i64 %quotient
}
