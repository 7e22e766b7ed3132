; The offsets that a loop steps are merged and scaled, so neighbouring buffer loads share a register.
; DEFINE: %{arguments} = --grid 2 --workgroup 2 --arg print:i32:2 --arg i32:2 \
; DEFINE:   --arg list:i32:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20
; RUN: wavec compile -mcpu=gfx942 %s -o - | FileCheck %s

; RUN: %compile-and-run together gfx900,gfx942,gfx1100,gfx1200 %{arguments}
; together: 39 51
; CHECK-LABEL: {{^together}}:
; CHECK: .LBB
; CHECK-NOT: v_lshl
; CHECK: buffer_load_dword v{{[0-9]+}}, [[OFFSET:v[0-9]+]],
; CHECK-NOT: v_lshl
; CHECK: buffer_load_dword v{{[0-9]+}}, [[OFFSET]],
; CHECK-NOT: {{v_lshl|buffer_load}}
; CHECK: s_cbranch
define amdgpu_kernel void @together(ptr addrspace(1) %out, i32 %step, ptr addrspace(1) %in) {
entry:
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 80, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %twice = shl i32 %id, 1
  %odd = or disjoint i32 %twice, 1
  %second.start = add i32 %odd, %step
  %first.start = add i32 %step, %twice
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %count.next, %loop ]
  %sum = phi i32 [ 6, %entry ], [ %sum.next, %loop ]
  %second = phi i32 [ %second.start, %entry ], [ %second.next, %loop ]
  %first = phi i32 [ %first.start, %entry ], [ %first.next, %loop ]
  %second.next = add i32 %second, %step
  %first.at = shl i32 %first, 2
  %second.at = shl i32 %second, 2
  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %first.at, i32 0, i32 0)
  %y = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %second.at, i32 0, i32 0)
  %both = add i32 %x, %y
  %sum.next = add i32 %sum, %both
  %first.next = add i32 %step, %first
  %count.next = add i32 %count, 1
  %is_done = icmp eq i32 %count.next, 3
  br i1 %is_done, label %end, label %loop
end:
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum.next, ptr addrspace(1) %to
  ret void
}

; One offset is also used unscaled, after the loop, and a store comes between the loads.
; RUN: %compile-and-run apart gfx900,gfx942,gfx1100,gfx1200 %{arguments}
; apart: 44 58
; CHECK-LABEL: {{^apart}}:
; CHECK-NOT: buffer_load_dwordx2
; CHECK: s_endpgm
define amdgpu_kernel void @apart(ptr addrspace(1) %out, i32 %step, ptr addrspace(1) %in) {
entry:
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 80, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %twice = shl i32 %id, 1
  %odd = or disjoint i32 %twice, 1
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %count.next, %loop ]
  %sum = phi i32 [ 1, %entry ], [ %sum.next, %loop ]
  %first = phi i32 [ %twice, %entry ], [ %first.next, %loop ]
  %second = phi i32 [ %odd, %entry ], [ %second.next, %loop ]
  %first.at = shl i32 %first, 2
  %second.at = shl i32 %second, 2
  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %first.at, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %x, ptr addrspace(8) %buffer, i32 %second.at, i32 0, i32 0)
  %y = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %second.at, i32 0, i32 0)
  %both = add i32 %x, %y
  %sum.next = add i32 %sum, %both
  %first.next = add i32 %first, 4
  %second.next = add i32 %second, 4
  %count.next = add i32 %count, 1
  %is_done = icmp eq i32 %count.next, 3
  br i1 %is_done, label %end, label %loop
end:
  %result = add i32 %sum.next, %second.next
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}
