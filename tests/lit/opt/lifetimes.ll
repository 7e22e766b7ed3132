; Arrays that stay in memory share it after the optimiser too: by their own markers, or by the calls
; that they were inlined from.
; RUN: wavec compile -mcpu=gfx1100 -optimize-ir=all %s -o - | FileCheck %s
; CHECK: .amdhsa_private_segment_fixed_size 4{{[0-9][0-9]$}}
; RUN: %both-ways main 1 --arg print:u32:1 --arg u32:99
; main: 321

define internal i32 @through_memory(i32 %value, i32 %index) {
  %room = alloca [100 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %room, i32 %index
  store volatile i32 %value, ptr addrspace(5) %at
  %back = load i32, ptr addrspace(5) %at
  ret i32 %back
}

; The load must not sink past the end of its array's life, into the arm that uses it.
define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %index) {
  %room = alloca [100 x i32], addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %room)
  %at = getelementptr i32, ptr addrspace(5) %room, i32 %index
  store volatile i32 1, ptr addrspace(5) %at
  %a = load i32, ptr addrspace(5) %at
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %room)
  %b = call i32 @through_memory(i32 20, i32 %index)
  %c = call i32 @through_memory(i32 300, i32 %index)
  %is_wanted = icmp ne i32 %index, 0
  br i1 %is_wanted, label %wanted, label %done
wanted:
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %c
  store i32 %sum, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
