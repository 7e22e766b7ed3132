; RUN: %optimised -optimize-ir=all | FileCheck %s

; Constants decide branches, and phis ignore the way that is not taken.
; CHECK-LABEL: function @decided
; CHECK-NEXT: b0:
; CHECK-NEXT: store %0, 12
; CHECK-NEXT: ret
define amdgpu_kernel void @decided(ptr addrspace(1) %out, i32 %n) {
entry:
  %three = sdiv i32 -7, -2
  switch i32 %three, label %other [ i32 3, label %join ]
other:
  store i32 0, ptr addrspace(1) %out
  br label %join
join:
  %x = phi i32 [ 4, %entry ], [ %n, %other ]
  %product = mul i32 %x, %three
  store i32 %product, ptr addrspace(1) %out
  ret void
}

; if (id > 0 && id < 3) x = id * 10; else x = 7;
; CHECK-LABEL: function @flattened
; CHECK-NOT: br
; CHECK: ret
; RUN: %both-ways flattened 4 --arg print:u32:4
; flattened: 7 10 20 7
define amdgpu_kernel void @flattened(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = icmp ugt i32 %id, 0
  br i1 %first, label %test, label %else
test:
  %second = icmp ult i32 %id, 3
  br i1 %second, label %then, label %else
then:
  %tens = mul i32 %id, 10
  br label %join
else:
  br label %join
join:
  %x = phi i32 [ %tens, %then ], [ 7, %else ]
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %x, ptr addrspace(1) %to
  ret void
}

; A ballot counts the lanes of its own arm, even if an equal one comes before, and a load through a
; null pointer stays behind its test.
; CHECK-LABEL: function @guarded
; RUN: %both-ways guarded 4 --arg print:u32:4 --arg null
; guarded: 153 153 150 150
define amdgpu_kernel void @guarded(ptr addrspace(1) %out, ptr addrspace(1) %maybe) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %all = call i64 @llvm.amdgcn.ballot(i1 true)
  %is_low = icmp ult i32 %id, 2
  br i1 %is_low, label %low, label %join
low:
  %some = call i64 @llvm.amdgcn.ballot(i1 true)
  br label %join
join:
  %lanes = phi i64 [ %some, %low ], [ 0, %entry ]
  %is_given = icmp ne ptr addrspace(1) %maybe, null
  br i1 %is_given, label %read, label %done
read:
  %given = load i64, ptr addrspace(1) %maybe
  br label %done
done:
  %factor = phi i64 [ %given, %read ], [ 10, %join ]
  %product = mul i64 %all, %factor
  %sum = add i64 %product, %lanes
  %result = trunc i64 %sum to i32
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; The edge on which the flag is false goes straight past the second branch, and the product is
; computed only where it is stored.
; CHECK-LABEL: function @threaded
; CHECK-NOT: {{phi|mul}}
; CHECK-COUNT-2: condbr
; CHECK: mul
; RUN: %both-ways threaded 3 --arg print:u32:3 --arg list:u32:1,0,1
; threaded: 0 0 14
define amdgpu_kernel void @threaded(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %product = mul i32 %id, 7
  %is_later = icmp ugt i32 %id, 0
  br i1 %is_later, label %read, label %test
read:
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %word = load i32, ptr addrspace(1) %from
  %is_set = icmp ne i32 %word, 0
  br label %test
test:
  %flag = phi i1 [ false, %entry ], [ %is_set, %read ]
  br i1 %flag, label %write, label %done
write:
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %product, ptr addrspace(1) %to
  br label %done
done:
  ret void
}

; Each arm has a load, and then each has a store.
; CHECK-LABEL: function @either
; CHECK-NOT: condbr
; CHECK: ret
; RUN: %both-ways either 2 --arg print:u32:4 --arg list:u32:5,6 --arg list:u32:7,8
; either: 5 0 0 9
define amdgpu_kernel void @either(ptr addrspace(1) %out, ptr addrspace(1) %a, ptr addrspace(1) %b) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %load_a, label %load_b
load_a:
  %x = load i32, ptr addrspace(1) %a
  br label %loaded
load_b:
  %at = getelementptr i32, ptr addrspace(1) %b, i32 %id
  %y = load i32, ptr addrspace(1) %at
  br label %loaded
loaded:
  %value = phi i32 [ %x, %load_a ], [ %y, %load_b ]
  %is_odd = trunc i32 %value to i1
  br i1 %is_odd, label %store_odd, label %store_even
store_odd:
  store i32 %value, ptr addrspace(1) %out
  br label %done
store_even:
  %more = add i32 %value, 1
  %last = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %more, ptr addrspace(1) %last
  br label %done
done:
  ret void
}
