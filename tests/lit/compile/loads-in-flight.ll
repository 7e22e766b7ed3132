; A read of LDS waits only for the loads to LDS that it may overlap.
; RUN: wavec compile -mcpu=gfx950 -verify-machineinstrs %s | FileCheck %s
; RUN: llvm-as %s -o - | wavec compile -mcpu=gfx950 - | FileCheck %s
; RUN: %compile-and-run two_objects gfx900,gfx950 --grid 4 --workgroup 4 --arg print:i32:4 \
; RUN:   --arg list:i32:1,2,3,4,5,6,7,8

target triple = "amdgcn-amd-amdhsa"
@first = addrspace(3) global [64 x i32] poison
@second = addrspace(3) global [64 x i32] poison

; two_objects: 10 8 10 8
; CHECK-LABEL: {{^two_objects}}:
; CHECK-NOT: s_nop
; CHECK: s_waitcnt vmcnt(1)
; CHECK-NEXT: ds_read_b32
; CHECK: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_read_b32
define amdgpu_kernel void @two_objects(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %later = getelementptr i32, ptr addrspace(1) %from, i32 4
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @first, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %later, ptr addrspace(3) @second, i32 4, i32 0, i32 0)
  %other = sub i32 3, %id
  %x.at = getelementptr i32, ptr addrspace(3) @first, i32 %other
  %x = load i32, ptr addrspace(3) %x.at
  %neighbour = xor i32 %id, 1
  %y.at = getelementptr i32, ptr addrspace(3) @second, i32 %neighbour
  %y = load i32, ptr addrspace(3) %y.at
  %sum = add i32 %x, %y
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %out.at
  ret void
}

; The second read names another scope than the load's.
; CHECK-LABEL: {{^}}scopes:
; CHECK: global_load_lds_dword
; CHECK-NOT: vmcnt
; CHECK: ds_read_b32
; CHECK: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_read_u16
define amdgpu_kernel void @scopes(ptr addrspace(1) %data, ptr addrspace(3) %next, ptr addrspace(3) %now) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %data, ptr addrspace(3) %next, i32 4, i32 0, i32 0), !alias.scope !0
  %x = load i32, ptr addrspace(3) %now, !noalias !0
  %y = load i16, ptr addrspace(3) %next, !noalias !3
  %wide = zext i16 %y to i32
  %sum = add i32 %x, %wide
  store i32 %sum, ptr addrspace(1) %data
  ret void
}

; A declared scope says nothing of a load from before its declaration.  The buffers change places in
; each iteration, so the read waits for the last iteration's load, but not for this one's.
; RUN: %compile-and-run declared gfx900,gfx950 --grid 1 --workgroup 1 --arg print:i32:1 --arg list:i32:1,2,4,8 --arg i32:3
; declared: 7
; CHECK-LABEL: {{^declared}}:
; CHECK: .LBB
; CHECK: global_load_lds_dword
; CHECK: s_waitcnt vmcnt(1)
; CHECK-NEXT: ds_read_b32
define amdgpu_kernel void @declared(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %count) {
entry:
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %in, ptr addrspace(3) @first, i32 4, i32 0, i32 0)
  br label %loop
loop:
  %step = phi i32 [ 1, %entry ], [ %step.next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %now = phi ptr addrspace(3) [ @first, %entry ], [ %next, %loop ]
  %next = phi ptr addrspace(3) [ @second, %entry ], [ %now, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %step
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %next, i32 4, i32 0, i32 0), !alias.scope !0
  %x = load i32, ptr addrspace(3) %now, !noalias !0
  %sum.next = add i32 %sum, %x
  %step.next = add i32 %step, 1
  %is_done = icmp eq i32 %step, %count
  br i1 %is_done, label %end, label %loop
end:
  store i32 %sum.next, ptr addrspace(1) %out
  ret void
}

; Of two scopes in one domain, a read must name both.  One in another domain is enough by itself.
; CHECK-LABEL: {{^}}several_scopes:
; CHECK: global_load_lds_dword
; CHECK-NOT: vmcnt
; CHECK: ds_read_b32
; CHECK: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_read_u16
define amdgpu_kernel void @several_scopes(ptr addrspace(1) %data, ptr addrspace(3) %next, ptr addrspace(3) %now) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %data, ptr addrspace(3) %next, i32 4, i32 0, i32 0), !alias.scope !{!1, !4, !5}
  %x = load i32, ptr addrspace(3) %now, !noalias !{!5}
  %y = load i16, ptr addrspace(3) %next, !noalias !0
  %wide = zext i16 %y to i32
  %sum = add i32 %x, %wide
  store i32 %sum, ptr addrspace(1) %data
  ret void
}

; Inline assembly is left to an author who waits for loads by hand, and guarded otherwise.
; CHECK-LABEL: {{^}}by_hand:
; CHECK: s_waitcnt vmcnt(1)
; CHECK-NOT: vmcnt
; CHECK: ds_read_b32
define amdgpu_kernel void @by_hand(ptr addrspace(1) %data) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %data, ptr addrspace(3) @first, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %data, ptr addrspace(3) @second, i32 4, i32 0, i32 0)
  call void asm sideeffect "s_waitcnt vmcnt(1)", ""()
  %x = call i32 asm sideeffect "ds_read_b32 $0, $1", "=v,v,~{memory}"(ptr addrspace(3) @first)
  store i32 %x, ptr addrspace(1) %data
  ret void
}

; CHECK-LABEL: {{^}}not_by_hand:
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_read_b32
define amdgpu_kernel void @not_by_hand(ptr addrspace(1) %data) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %data, ptr addrspace(3) @first, i32 4, i32 0, i32 0)
  %x = call i32 asm sideeffect "ds_read_b32 $0, $1", "=v,v,~{memory}"(ptr addrspace(3) @first)
  store i32 %x, ptr addrspace(1) %data
  ret void
}

!0 = !{!1}
!1 = !{!"copies", !2}
!2 = !{!"tiles"}
!3 = !{!4}
!4 = !{!"reads", !2}
!5 = !{!"stage", !6}
!6 = !{!"stages"}
