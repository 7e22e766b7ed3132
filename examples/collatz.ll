; Each work-item counts the Collatz steps from its number down to 1.  Lanes of one wave leave the
; loop at different times.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @collatz(ptr addrspace(1) %numbers, ptr addrspace(1) %steps) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr inbounds i32, ptr addrspace(1) %numbers, i32 %id
  %start = load i32, ptr addrspace(1) %from
  br label %loop

loop:
  %n = phi i32 [ %start, %entry ], [ %next, %step ]
  %count = phi i32 [ 0, %entry ], [ %count.next, %step ]
  %more = icmp ugt i32 %n, 1
  br i1 %more, label %step, label %done

step:
  %odd = trunc i32 %n to i1
  %triple = mul i32 %n, 3
  %up = add i32 %triple, 1
  %down = lshr i32 %n, 1
  %next = select i1 %odd, i32 %up, i32 %down
  %count.next = add i32 %count, 1
  br label %loop

done:
  %to = getelementptr inbounds i32, ptr addrspace(1) %steps, i32 %id
  store i32 %count, ptr addrspace(1) %to
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
