; A function that an optimiser may have seen is left as it is.  A cheap call in a loop shows that
; none has seen it.
; RUN: %optimised | FileCheck %s
; RUN: %optimised -O0 -optimize-ir=all | FileCheck %s --check-prefix=NONE
; RUN: %optimised -optimize-ir=none | FileCheck %s --check-prefix=NONE
; RUN: %optimised -optimize-ir=all | FileCheck %s --check-prefix=ALL
; NONE-NOT: function
; NONE: end
; ALL-LABEL: function @finished
; ALL-NOT: {{call|phi}}
; ALL-LABEL: function @chosen
; ALL-LABEL: function @tidy
; ALL-LABEL: function @raw
; ALL-NOT: function

; CHECK-NOT: function
define i32 @triple(i32 %x) {
  %result = mul i32 %x, 3
  ret i32 %result
}

define amdgpu_kernel void @finished(ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done
done:
  ret void
}

; LLVM's optimiser leaves this too: an array with a variable index, whose address a select takes.
define i32 @chosen(ptr addrspace(5) %other, i1 %which, i32 %index) {
  %array = alloca [8 x i32], addrspace(5)
  %either = select i1 %which, ptr addrspace(5) %array, ptr addrspace(5) %other
  store i32 7, ptr addrspace(5) %either
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %index
  %element = load i32, ptr addrspace(5) %at
  ret i32 %element
}

; CHECK: function @tidy
; CHECK-NOT: {{call|phi}}
define amdgpu_kernel void @tidy(ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %value = call i32 @triple(i32 %i)
  store volatile i32 %value, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK: function @raw
; CHECK-NOT: {{call|alloca}}
; CHECK: store {{.*}}, 6
define amdgpu_kernel void @raw(ptr addrspace(1) %out) {
  %x = alloca i32, addrspace(5)
  store i32 2, ptr addrspace(5) %x
  %two = load i32, ptr addrspace(5) %x
  %value = call i32 @triple(i32 %two)
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; Beside functions without it, optnone is somebody's wish.
; CHECK-NOT: function
define amdgpu_kernel void @wished(ptr addrspace(1) %out) noinline optnone {
  %x = alloca i32, addrspace(5)
  store i32 2, ptr addrspace(5) %x
  %two = load i32, ptr addrspace(5) %x
  store i32 %two, ptr addrspace(1) %out
  ret void
}
