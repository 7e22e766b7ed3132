; RUN: %optimised -optimize-ir=all | FileCheck %s
; RUN: wavec compile -mcpu=gfx1100 -optimize-ir=all %s -o - | FileCheck %s --check-prefix=SYMBOLS
; An internal function goes once it is inlined everywhere; an external one stays.
; SYMBOLS-NOT: {{magnitude|other_name}}
; SYMBOLS: {{^}}bump:

define internal i32 @magnitude(i32 %x) {
  %is_negative = icmp slt i32 %x, 0
  br i1 %is_negative, label %negative, label %positive
negative:
  %negated = sub i32 0, %x
  ret i32 %negated
positive:
  ret i32 %x
}

@other_name = internal alias i32 (i32), ptr @magnitude

; What it writes is its own copy.
define i32 @bump(ptr addrspace(5) byval(i32) %copy) {
  %old = load i32, ptr addrspace(5) %copy
  %new = add i32 %old, 100
  store i32 %new, ptr addrspace(5) %copy
  ret i32 %new
}

; CHECK-LABEL: function @inlined
; CHECK-NOT: call
; CHECK-NOT: alloca
; CHECK: ret
; RUN: %both-ways inlined 3 --arg print:u32:3
; inlined: 102 100 102
define amdgpu_kernel void @inlined(ptr addrspace(1) %out) {
  %own = alloca i32, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %centred = add i32 %id, -1
  %size = call i32 @other_name(i32 %centred)
  store i32 %size, ptr addrspace(5) %own
  %bumped = call i32 @bump(ptr addrspace(5) byval(i32) %own)
  %unchanged = load i32, ptr addrspace(5) %own
  %sum = add i32 %bumped, %unchanged
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

define i32 @forbidden() noinline { ret i32 1 }
define i32 @unoptimised() noinline optnone { ret i32 2 }
define weak i32 @replaceable() { ret i32 4 }
define i32 @plain() { ret i32 8 }
define i32 @strict() strictfp { ret i32 16 }
define i32 @dynamic(i32 %count) {
  %room = alloca i32, i32 %count, addrspace(5)
  store volatile i32 32, ptr addrspace(5) %room
  %back = load volatile i32, ptr addrspace(5) %room
  ret i32 %back
}

; CHECK-LABEL: function @factorial
; CHECK: call {{.*}}@factorial
define i32 @factorial(i32 %n) alwaysinline {
  %is_last = icmp ult i32 %n, 2
  br i1 %is_last, label %last, label %more
last:
  ret i32 1
more:
  %less = add i32 %n, -1
  %rest = call i32 @factorial(i32 %less)
  %product = mul i32 %n, %rest
  ret i32 %product
}

; CHECK-LABEL: function @called
; CHECK: call {{.*}}@forbidden
; CHECK: call {{.*}}@unoptimised
; CHECK: call {{.*}}@replaceable
; CHECK: call {{.*}}@plain
; CHECK: call {{.*}}@strict
; CHECK: call {{.*}}@dynamic
; RUN: %both-ways called 1 --arg print:u32:7 --arg u32:5
; called: 1 2 4 8 16 32 120
define amdgpu_kernel void @called(ptr addrspace(1) %out, i32 %n) {
  %a = call i32 @forbidden()
  %b = call i32 @unoptimised()
  %c = call i32 @replaceable()
  %d = call i32 @plain() noinline
  %e = call i32 @strict()
  %f = call i32 @dynamic(i32 %n)
  %g = call i32 @factorial(i32 %n)
  %1 = insertvalue [7 x i32] poison, i32 %a, 0
  %2 = insertvalue [7 x i32] %1, i32 %b, 1
  %3 = insertvalue [7 x i32] %2, i32 %c, 2
  %4 = insertvalue [7 x i32] %3, i32 %d, 3
  %5 = insertvalue [7 x i32] %4, i32 %e, 4
  %6 = insertvalue [7 x i32] %5, i32 %f, 5
  %7 = insertvalue [7 x i32] %6, i32 %g, 6
  store [7 x i32] %7, ptr addrspace(1) %out
  ret void
}

define void @roomy() {
  %room = alloca [2048 x i8], addrspace(5)
  store volatile i8 0, ptr addrspace(5) %room
  ret void
}

; Each copy would have a stack of its own.
; CHECK-LABEL: function @twice
; CHECK-COUNT-2: call {{.*}}@roomy
define amdgpu_kernel void @twice() {
  call void @roomy()
  call void @roomy()
  ret void
}

define void @vast() {
  %room = alloca [80000 x i8], addrspace(5)
  store volatile i8 0, ptr addrspace(5) %room
  ret void
}

define void @also_vast() {
  %room = alloca [80000 x i8], addrspace(5)
  store volatile i8 0, ptr addrspace(5) %room
  ret void
}

; Two callees take turns with the stack, which has no room for both, so neither is copied.
; CHECK-LABEL: function @in_turn
; CHECK-COUNT-2: call {{.*}}vast
; CHECK-NOT: call
define amdgpu_kernel void @in_turn() {
  call void @vast()
  call void @also_vast()
  ret void
}
