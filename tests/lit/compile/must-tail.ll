; A chain of musttail calls of any length runs in the stack that the descriptor states, with no
; allowance from the runtime.
; DEFINE: %{run} = --grid 64 --workgroup 64 --stack 0 --arg print:i32:1
; RUN: %compile-and-run swapped all --grid 2 --workgroup 2 --arg print:i32:2
; RUN: %compile-and-run parting all %{run}
; RUN: %compile-and-run threaded all %{run}
; RUN: %compile-and-run in_memory all %{run} --grid 32 --workgroup 32
; RUN: %compile-and-run large_frame all %{run}
; RUN: %compile-and-run graphics gfx900,gfx1100 %{run}
; RUN: wavec compile -mcpu=gfx900 %s -o %t.s 2>&1 | count 0
; RUN: FileCheck %s < %t.s
; RUN: wavec compile -mcpu=gfx900 %s -o %t.o
; RUN: for pass in expand legalise instruction-select write-code; do \
; RUN:   wavec compile -mcpu=gfx900 -strip-debug %s -stop-after=$pass -o %t.mir && \
; RUN:   wavec compile -mcpu=gfx900 %t.mir -start-after=$pass -o %t.again.o && \
; RUN:   cmp %t.o %t.again.o || exit 1; done

; What cannot be a jump is an error.
; RUN: echo 'define void @f(ptr %%p) { musttail call void %%p(i32 0) ret void }' | \
; RUN:   not wavec compile -mcpu=gfx900 2>&1 | grep ':1:.*error: a musttail call needs the signature'
; RUN: echo 'define void @f(ptr %%p) { musttail call void %%p(ptr %%p) store i8 0, ptr %%p ret void }' | \
; RUN:   not wavec compile -mcpu=gfx900 2>&1 | grep ':1:.*error: a musttail call must be followed'

; swapped: 50 49
define i32 @difference(<32 x i32> %filler, i32 %x, i32 %y) noinline {
  %result = sub i32 %x, %y
  ret i32 %result
}

; CHECK-LABEL: swap:
; CHECK-NOT: s_swappc_b64
; CHECK: s_setpc_b64
define i32 @swap(<32 x i32> %filler, i32 %x, i32 %y) noinline {
  %result = musttail call i32 @difference(<32 x i32> %filler, i32 %y, i32 %x)
  ret i32 %result
}

define amdgpu_kernel void @swapped(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %result = call i32 @swap(<32 x i32> zeroinitializer, i32 %id, i32 50)
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %out.at
  ret void
}

define internal void @add_to(ptr addrspace(1) %out, i32 %value) {
  %old = atomicrmw add ptr addrspace(1) %out, i32 %value monotonic
  ret void
}

; Each lane leaves at a round of its own.  The functions have stack arguments, an SGPR argument, a
; variable that invites the optimiser, an endless loop and an input of the launch.
; parting: 166560
define i32 @ping(<32 x i32> %filler, i32 %left, i32 %sum, i32 inreg %step) {
  %slot = alloca i32, addrspace(5)
  store i32 %left, ptr addrspace(5) %slot
  switch i32 %left, label %more [i32 0, label %done  i32 -1, label %stuck]
stuck:
  br label %stuck
more:
  %again = load i32, ptr addrspace(5) %slot
  %fewer = sub i32 %again, 1
  %bigger = add i32 %sum, %step
  %result = musttail call i32 @pong(<32 x i32> %filler, i32 %fewer, i32 %bigger, i32 inreg %step)
  ret i32 %result
done:
  ret i32 %sum
}

define i32 @pong(<32 x i32> %filler, i32 %left, i32 %sum, i32 inreg %step) noinline {
  %is.done = icmp eq i32 %left, 0
  br i1 %is.done, label %done, label %more
more:
  %fewer = sub i32 %left, 1
  %bigger = add i32 %sum, %step
  %result = musttail call i32 @ping(<32 x i32> %filler, i32 %fewer, i32 %bigger, i32 inreg %step)
  ret i32 %result
done:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = and i32 %id, 1
  %total = add i32 %sum, %odd
  ret i32 %total
}

define amdgpu_kernel void @parting(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %rounds = mul i32 %id, 3
  %more = add i32 %rounds, 1206
  %result = call i32 @ping(<32 x i32> zeroinitializer, i32 %more, i32 1, i32 inreg 2)
  call void @add_to(ptr addrspace(1) %out, i32 %result)
  ret void
}

; An interpreter whose lanes take different handlers at first.
; threaded: 96064
@handlers = internal addrspace(4) constant [3 x ptr] [ptr @add_one, ptr @add_two, ptr @stop]

define internal ptr @handler_for(i32 %left) alwaysinline {
  %parity = and i32 %left, 1
  %is.done = icmp slt i32 %left, 1000
  %index = select i1 %is.done, i32 2, i32 %parity
  %at = getelementptr ptr, ptr addrspace(4) @handlers, i32 %index
  %handler = load ptr, ptr addrspace(4) %at
  ret ptr %handler
}

define internal void @add_one(ptr addrspace(1) %out, i32 %left, i32 %sum) {
  %fewer = sub i32 %left, 1
  %bigger = add i32 %sum, 1
  %next = call ptr @handler_for(i32 %fewer)
  musttail call void %next(ptr addrspace(1) %out, i32 %fewer, i32 %bigger)
  ret void
}

define internal void @add_two(ptr addrspace(1) %out, i32 %left, i32 %sum) {
  %fewer = sub i32 %left, 1
  %bigger = add i32 %sum, 2
  %next = call ptr @handler_for(i32 %fewer)
  musttail call void %next(ptr addrspace(1) %out, i32 %fewer, i32 %bigger)
  ret void
}

define internal void @stop(ptr addrspace(1) %out, i32 %left, i32 %sum) {
  call void @add_to(ptr addrspace(1) %out, i32 %sum)
  ret void
}

define amdgpu_kernel void @threaded(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %left = add i32 %id, 1967
  %first = call ptr @handler_for(i32 %left)
  call void %first(ptr addrspace(1) %out, i32 %left, i32 2)
  ret void
}

; Two byval arguments change places in each round, and the result is too large for registers.
; in_memory: 656
%Pair = type { i32, [5 x i32] }
define [40 x i32] @exchange(ptr addrspace(5) byval(%Pair) %a, ptr addrspace(5) byval(%Pair) %b, i32 %left) {
  %is.done = icmp eq i32 %left, 0
  br i1 %is.done, label %done, label %more
more:
  %fewer = sub i32 %left, 1
  %result = musttail call [40 x i32] @exchange(ptr addrspace(5) byval(%Pair) %b, ptr addrspace(5) byval(%Pair) %a, i32 %fewer)
  ret [40 x i32] %result
done:
  %first = load i32, ptr addrspace(5) %a
  %array = insertvalue [40 x i32] zeroinitializer, i32 %first, 39
  ret [40 x i32] %array
}

define amdgpu_kernel void @in_memory(ptr addrspace(1) %out) {
  %a = alloca %Pair, addrspace(5)
  %b = alloca %Pair, addrspace(5)
  store i32 1, ptr addrspace(5) %a
  store i32 40, ptr addrspace(5) %b
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %left = add i32 %id, 300
  %array = call [40 x i32] @exchange(ptr addrspace(5) byval(%Pair) %a, ptr addrspace(5) byval(%Pair) %b, i32 %left)
  %result = extractvalue [40 x i32] %array, 39
  call void @add_to(ptr addrspace(1) %out, i32 %result)
  ret void
}

; Recursion is a loop, so even a frame too large to keep 64 times is no trouble.
; large_frame: 2016
; CHECK-LABEL: walk:
; CHECK-NOT: s_swappc_b64
; CHECK: .size walk
define i32 @walk(i32 %left, i32 %sum) {
  %frame = alloca [2000 x i32], addrspace(5)
  %variable = alloca i32, addrspace(5)
  store i32 %sum, ptr addrspace(5) %variable
  %at = getelementptr i32, ptr addrspace(5) %frame, i32 %left
  store volatile i32 %sum, ptr addrspace(5) %at
  switch i32 %left, label %one [i32 0, label %done  i32 9, label %two]
one:
  %left.1 = sub i32 %left, 1
  %sum.1 = add i32 %sum, 1
  %result.1 = musttail call i32 @walk(i32 %left.1, i32 %sum.1)
  ret i32 %result.1
two:
  %sum.2 = add i32 %sum, 2
  %result.2 = musttail call i32 @walk(i32 7, i32 %sum.2)
  ret i32 %result.2
done:
  %result = load i32, ptr addrspace(5) %variable
  ret i32 %result
}

define amdgpu_kernel void @large_frame(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %result = call i32 @walk(i32 %id, i32 0)
  call void @add_to(ptr addrspace(1) %out, i32 %result)
  ret void
}

; graphics: 66016
define amdgpu_gfx i32 @relay(i32 %left, i32 %sum) noinline {
  %result = musttail call amdgpu_gfx i32 @count(i32 %left, i32 %sum)
  ret i32 %result
}

define amdgpu_gfx i32 @count(i32 %left, i32 %sum) {
  %is.done = icmp eq i32 %left, 0
  br i1 %is.done, label %done, label %more
more:
  %fewer = sub i32 %left, 1
  %bigger = add i32 %sum, 1
  %result = musttail call amdgpu_gfx i32 @relay(i32 %fewer, i32 %bigger)
  ret i32 %result
done:
  ret i32 %sum
}

define amdgpu_kernel void @graphics(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %left = add i32 %id, 1000
  %result = call amdgpu_gfx i32 @count(i32 %left, i32 0)
  call void @add_to(ptr addrspace(1) %out, i32 %result)
  ret void
}
