; A musttail call's stack arguments replace its caller's.  One that keeps the frame says so.
; RUN: wavec compile -mcpu=gfx900 %s 2>%t.err | FileCheck %s
; RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=warning <%t.err
; RUN: %compile-and-run swapped all --grid 2 --workgroup 2 --arg print:i32:2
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

define i32 @sometimes(<32 x i32> %filler, i32 %x, i32 %y) noinline {
  %is.zero = icmp eq i32 %x, 0
  br i1 %is.zero, label %done, label %more
more:
; KEPT: [[@LINE+1]]:3: warning: this musttail call keeps its caller's frame
  %result = musttail call i32 @swap(<32 x i32> %filler, i32 %x, i32 %y)
  ret i32 %result
done:
  store volatile i32 0, ptr addrspace(3) null
  ret i32 %y
}

define amdgpu_kernel void @swapped(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %result = call i32 @swap(<32 x i32> zeroinitializer, i32 %id, i32 50)
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %out.at
  ret void
}
