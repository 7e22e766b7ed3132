; In IR that the optimiser leaves alone, a block loads the same bytes once, unless something between
; may have changed them.
; RUN: wavec compile -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefix=CODE
; RUN: wavec compile -mcpu=gfx1100 -verify-machineinstrs %s -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel shared --grid 2 --workgroup 2 --arg print:u32:2 --arg list:u32:3,5,7 | FileCheck %s --check-prefix=SHARED
; RUN: wavec run %t.hsaco --kernel changed --grid 128 --workgroup 128 --arg print:u32:1 --arg u32:0 | FileCheck %s --check-prefix=CHANGED
@tile = internal addrspace(3) global [128 x i32] poison

; CODE-LABEL: shared:
; CODE: global_load
; CODE-NOT: global_load
; CODE: v_dot4
; CODE-NOT: {{global_load|v_dot4}}
; CODE: s_endpgm
; SHARED: 50 98
define amdgpu_kernel void @shared(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %id
  %p = getelementptr inbounds i32, ptr addrspace(1) %own, i32 1
  %a = load i32, ptr addrspace(1) %p
  %x = call i32 @llvm.amdgcn.sudot4(i1 true, i32 %a, i1 true, i32 %a, i32 0, i1 false)
  store i32 %a, ptr addrspace(3) @tile
  %next = add nuw nsw i32 %id, 1
  %q = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %next
  %f = load float, ptr addrspace(1) %q
  %b = bitcast float %f to i32
  %y = call i32 @llvm.amdgcn.sudot4(i1 true, i32 %b, i1 true, i32 %b, i32 0, i1 false)
  %sum = add i32 %x, %y
  %to = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; First by the work-item's own store through another pointer, and then by another wave's.
; CHANGED: 321
define amdgpu_kernel void @changed(ptr addrspace(1) %out, i32 %zero) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  %same = getelementptr i32, ptr addrspace(3) %own, i32 %zero
  %mirror = xor i32 %id, 127
  %theirs = getelementptr i32, ptr addrspace(3) @tile, i32 %mirror
  store i32 1, ptr addrspace(3) %own
  %a = load i32, ptr addrspace(3) %own
  store i32 20, ptr addrspace(3) %same
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %b = load i32, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 300, ptr addrspace(3) %theirs
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %c = load i32, ptr addrspace(3) %own
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %c
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
