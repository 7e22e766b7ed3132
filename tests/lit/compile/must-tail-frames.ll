; Each lane leaves this chain of musttail calls in a round of its own, so the wave keeps a frame for
; each.  The descriptor has room for them all, or the compile fails.
; RUN: %compile-and-run parting gfx900,gfx1100 --grid 64 --workgroup 64 --stack 0 --arg print:i32:1
; RUN: sed 's/400 x i32/4000 x i32/' %s | not wavec compile -mcpu=gfx900 2>&1 | FileCheck %s
; CHECK: error: the musttail calls of @count may keep its frame of {{[0-9]+}} bytes

; parting: 2016
define i32 @count(i32 %left, i32 %sum) noinline {
  %frame = alloca [400 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %frame, i32 %left
  store volatile i32 %sum, ptr addrspace(5) %at
  %is.done = icmp eq i32 %left, 0
  br i1 %is.done, label %done, label %more
more:
  %fewer = sub i32 %left, 1
  %bigger = add i32 %sum, 1
  %result = musttail call i32 @relay(i32 %fewer, i32 %bigger)
  ret i32 %result
done:
  ret i32 %sum
}

define i32 @relay(i32 %left, i32 %sum) noinline {
  %result = musttail call i32 @count(i32 %left, i32 %sum)
  ret i32 %result
}

define amdgpu_kernel void @parting(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %result = call i32 @count(i32 %id, i32 0)
  %old = atomicrmw add ptr addrspace(1) %out, i32 %result monotonic
  ret void
}
