; A condition from a divergent loop is copied in the uniform loop around it, and read after that.
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o %t.o
; RUN: %compile-and-run last all --grid 4 --workgroup 4 --arg print:i32:4 --arg i32:2
; last: 1 1 0 1
define amdgpu_kernel void @last(ptr addrspace(1) %out, i32 %rounds) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  br label %outer
outer:
  %round = phi i32 [ 0, %entry ], [ %next.round, %between ]
  %gives_up = icmp eq i32 %round, 100
  br i1 %gives_up, label %given_up, label %inner
given_up:
  ret void
inner:
  %step = phi i32 [ 0, %outer ], [ %next.step, %inner ]
  %earlier = load volatile i32, ptr addrspace(1) %at
  %sum = add i32 %earlier, %round
  %bit = and i32 %sum, 1
  %is_odd = icmp ne i32 %bit, 0
  %next.step = add i32 %step, 1
  store volatile i32 %step, ptr addrspace(1) %at
  %steps_on = icmp ult i32 %step, %id
  br i1 %steps_on, label %inner, label %between
between:
  %copy = freeze i1 %is_odd
  %next.round = add i32 %round, 1
  %goes_on = icmp ult i32 %next.round, %rounds
  br i1 %goes_on, label %outer, label %done
done:
  %result = select i1 %copy, i32 1, i32 0
  store i32 %result, ptr addrspace(1) %at
  ret void
}
