; Work-groups on several threads give the result of running them in order.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t.o
; DEFINE: %{run} = wavec run %t.o --kernel tickets --grid 600 --workgroup 1 --arg list:u32:0
; RUN: %{run} --arg print:u32:600 --threads 4 | tr ' ' '\n' > %t.out
; RUN: seq 0 599 | diff - %t.out
; RUN: %exits 3 %{run} --arg print:u32:500 --threads 4 2>&1 | FileCheck %s
; CHECK: of work-group 500,0,0

; Each work-group idles for a while that varies, and then draws a ticket.
define amdgpu_kernel void @tickets(ptr addrspace(1) %counter, ptr addrspace(1) %out) {
entry:
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %scrambled = mul i32 %group, 389
  %delay = and i32 %scrambled, 1023
  br label %idle

idle:
  %i = phi i32 [ 0, %entry ], [ %next, %idle ]
  call void @llvm.amdgcn.s.sleep(i32 0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %delay
  br i1 %more, label %idle, label %draw

draw:
  %ticket = atomicrmw add ptr addrspace(1) %counter, i32 1 monotonic
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %group
  store i32 %ticket, ptr addrspace(1) %slot
  ret void
}
