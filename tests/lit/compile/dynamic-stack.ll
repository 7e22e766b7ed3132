; Allocas whose sizes differ between lanes, across calls that use the stack themselves.

define void @fill(ptr addrspace(5) %array, i32 %count, [40 x i32] %on.stack) noinline {
entry:
  %own = alloca [64 x i32], addrspace(5)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %own, i8 -1, i32 256, i1 true)
  %value = extractvalue [40 x i32] %on.stack, 39
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %i
  store i32 %value, ptr addrspace(5) %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Adds the last element of an outer array, 100, to that of an inner one in each of `count` rounds.
; Without the restore, the rounds would overflow the simulator's stack.
define i32 @total(i32 %count) noinline {
entry:
  %last = sub i32 %count, 1
  %outer = alloca i32, i32 %count, align 64, addrspace(5)
  %hundred = insertvalue [40 x i32] zeroinitializer, i32 100, 39
  call void @fill(ptr addrspace(5) %outer, i32 %count, [40 x i32] %hundred)
  br label %loop
loop:
  %round = phi i32 [0, %entry], [%next, %loop]
  %sum = phi i32 [0, %entry], [%new.sum, %loop]
  %saved = call ptr addrspace(5) @llvm.stacksave.p5()
  %inner = alloca [4 x i32], i32 %count, addrspace(5)
  %value = insertvalue [40 x i32] zeroinitializer, i32 %round, 39
  call void @fill(ptr addrspace(5) %inner, i32 %count, [40 x i32] %value)
  %inner.at = getelementptr i32, ptr addrspace(5) %inner, i32 %last
  %element = load i32, ptr addrspace(5) %inner.at
  %new.sum = add i32 %sum, %element
  call void @llvm.stackrestore.p5(ptr addrspace(5) %saved)
  %next = add i32 %round, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  %outer.at = getelementptr i32, ptr addrspace(5) %outer, i32 %last
  %kept = load i32, ptr addrspace(5) %outer.at
  %address = ptrtoint ptr addrspace(5) %outer to i32
  %misalignment = and i32 %address, 63
  %both = add i32 %new.sum, %kept
  %result = add i32 %both, %misalignment
  ret i32 %result
}

; RUN: %compile-and-run nested all --grid 4 --workgroup 4 \
; RUN:   --arg print:i32:4 \
; RUN:   --arg list:i32:1,40,3,17
; nested: 101 920 106 253
define amdgpu_kernel void @nested(ptr addrspace(1) %out, ptr addrspace(1) %counts) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %count.at = getelementptr i32, ptr addrspace(1) %counts, i32 %id
  %count = load i32, ptr addrspace(1) %count.at
  %own = alloca i32, i32 %count, addrspace(5)
  store volatile i32 %count, ptr addrspace(5) %own
  %total = call i32 @total(i32 %count)
  %kept = load volatile i32, ptr addrspace(5) %own
  %sum = add i32 %total, %kept
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %out.at
  ret void
}

; RUN: %compile-and-run leaf all --grid 2 --workgroup 2 \
; RUN:   --arg print:i32:2 \
; RUN:   --arg i32:5
; leaf: 7 8
define amdgpu_kernel void @leaf(ptr addrspace(1) %out, i32 %count) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = alloca i32, i32 %count, addrspace(5)
  %second = alloca i32, i32 %count, addrspace(5)
  %end = getelementptr i32, ptr addrspace(5) %first, i32 4
  %value = add i32 %id, 7
  store volatile i32 %value, ptr addrspace(5) %end
  store volatile i32 -1, ptr addrspace(5) %second
  %kept = load volatile i32, ptr addrspace(5) %end
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %kept, ptr addrspace(1) %out.at
  ret void
}
