; Allocas become values, unless their address gets out or an access is volatile.
; RUN: %optimised | FileCheck %s

; CHECK-LABEL: function @variables
; CHECK-NOT: alloca
; CHECK: phi
; RUN: %both-ways variables 3 --arg print:u32:3
; variables: 1 2 4
define amdgpu_kernel void @variables(ptr addrspace(1) %out) {
  %x = alloca i32, addrspace(5)
  %i = alloca i32, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 1, ptr addrspace(5) %x
  store i32 0, ptr addrspace(5) %i
  br label %test
test:
  %count = load i32, ptr addrspace(5) %i
  %more = icmp ult i32 %count, %id
  br i1 %more, label %body, label %done
body:
  %old = load i32, ptr addrspace(5) %x
  %twice = add i32 %old, %old
  store i32 %twice, ptr addrspace(5) %x
  %next = add i32 %count, 1
  store i32 %next, ptr addrspace(5) %i
  br label %test
done:
  %result = load i32, ptr addrspace(5) %x
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; A union: filled, written in parts, copied, and read as an aggregate.
; CHECK-LABEL: function @parts
; CHECK-NOT: alloca
; RUN: %both-ways parts 1 --arg print:u32:3 --arg u32:513
; parts: 16843009 33620225 16843015
define amdgpu_kernel void @parts(ptr addrspace(1) %out, i32 %n) {
  %a = alloca [12 x i8], align 4, addrspace(5)
  %b = alloca {i32, <2 x i32>}, addrspace(5)
  call void @llvm.memset(ptr addrspace(5) %a, i8 1, i32 12, i1 false)
  %short = trunc i32 %n to i16
  %a6 = getelementptr i8, ptr addrspace(5) %a, i32 6
  store i16 %short, ptr addrspace(5) %a6
  call void @llvm.memcpy(ptr addrspace(5) %b, ptr addrspace(5) %a, i32 12, i1 false)
  %b8 = getelementptr i8, ptr addrspace(5) %b, i32 8
  store i8 7, ptr addrspace(5) %b8
  %all = load [3 x i32], ptr addrspace(5) %b
  store [3 x i32] %all, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @indexed
; CHECK-NOT: alloca
; CHECK: insertelement
; RUN: %both-ways indexed 4 --arg print:u32:4
; indexed: 10 11 99 13
define amdgpu_kernel void @indexed(ptr addrspace(1) %out) {
  %table = alloca [4 x i32], addrspace(5)
  store [4 x i32] [i32 10, i32 11, i32 12, i32 13], ptr addrspace(5) %table
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %half = lshr i32 %id, 1
  %other = add i32 %half, 1
  %there = getelementptr i32, ptr addrspace(5) %table, i32 %other
  %flip = xor i32 %id, 2
  %is_two = icmp eq i32 %flip, 0
  %old = load i32, ptr addrspace(5) %there
  %new = select i1 %is_two, i32 99, i32 %old
  store i32 %new, ptr addrspace(5) %there
  %here = getelementptr i32, ptr addrspace(5) %table, i32 %id
  %result = load i32, ptr addrspace(5) %here
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

define void @set(ptr addrspace(5) %to) noinline {
  store i32 5, ptr addrspace(5) %to
  ret void
}

; CHECK-LABEL: function @stays
; CHECK-COUNT-2: alloca
; CHECK-NOT: alloca
; CHECK: load volatile
; RUN: %both-ways stays 1 --arg print:u32:1
; stays: 8
define amdgpu_kernel void @stays(ptr addrspace(1) %out) {
  %lent = alloca i32, addrspace(5)
  %watched = alloca i32, addrspace(5)
  %address = alloca ptr addrspace(5), addrspace(5)
  store ptr addrspace(5) %lent, ptr addrspace(5) %address
  store i32 0, ptr addrspace(5) %lent
  store i32 3, ptr addrspace(5) %watched
  %pointer = load ptr addrspace(5), ptr addrspace(5) %address
  call void @set(ptr addrspace(5) %pointer)
  %x = load i32, ptr addrspace(5) %lent
  %y = load volatile i32, ptr addrspace(5) %watched
  %sum = add i32 %x, %y
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
