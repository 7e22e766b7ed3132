; Lanes leave a loop by two exits in different rounds.  Afterwards each sees the uniform counter
; and the i1 phi as they were in its own last round.  A phi of one operand leads out of the loop.
; RUN: %run-everywhere CHECK --kernel main --grid 6 --workgroup 6 --arg print:u32:6
; CHECK: 100 1 102 3 1003 1003
define amdgpu_kernel void @main(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %latch ]
  %even = phi i1 [ true, %entry ], [ %odd, %latch ]
  %mine = icmp eq i32 %round, %id
  br i1 %mine, label %found, label %latch
latch:
  %odd = xor i1 %even, true
  %next = add i32 %round, 1
  %last = icmp eq i32 %next, 4
  br i1 %last, label %missed, label %loop
found:
  %seen = phi i32 [ %round, %loop ]
  %bonus = select i1 %even, i32 100, i32 0
  %sum = add i32 %seen, %bonus
  br label %exit
missed:
  %late = add i32 %round, 1000
  br label %exit
exit:
  %result = phi i32 [ %sum, %found ], [ %late, %missed ]
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; The mask is read after a uniform loop around the divergent one.
; RUN: %run-everywhere NESTED --kernel nested --grid 6 --workgroup 6 --arg print:u32:6 --arg u32:3
; NESTED: 9 9 9 7 9 7
define amdgpu_kernel void @nested(ptr addrspace(1) %out, i32 %rounds) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %outer
outer:
  %round = phi i32 [ 0, %entry ], [ %next_round, %latch ]
  br label %inner
inner:
  %step = phi i32 [ %round, %outer ], [ %next_step, %inner ]
  %is_odd = trunc i32 %step to i1
  %next_step = add i32 %step, 1
  %goes_on = icmp ult i32 %step, %id
  br i1 %goes_on, label %inner, label %latch
latch:
  %next_round = add i32 %round, 1
  %repeats = icmp ult i32 %next_round, %rounds
  br i1 %repeats, label %outer, label %done
done:
  %result = select i1 %is_odd, i32 7, i32 9
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %place
  ret void
}
