; Loads and stores that can go, and those that cannot.
; RUN: %optimised -optimize-ir=all | FileCheck %s
@table = internal addrspace(4) constant [2 x i32] [i32 30, i32 40]
@weak = weak addrspace(4) constant i32 5
@shared = internal addrspace(3) global [128 x i32] poison

; CHECK-LABEL: function @forwarded
; CHECK: load
; CHECK-NOT: {{load|, 111}}
; RUN: %both-ways forwarded 1 --arg print:u32:3 --arg list:u32:3
; forwarded: 3 40 46
define amdgpu_kernel void @forwarded(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in) {
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  %third = getelementptr i32, ptr addrspace(1) %out, i32 2
  %x = load i32, ptr addrspace(1) %in
  store i32 111, ptr addrspace(1) %second
  store i32 %x, ptr addrspace(1) %out
  %forty = load i32, ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @table, i32 1)
  store i32 %forty, ptr addrspace(1) %second
  %stored = load i32, ptr addrspace(1) %out
  %same = load i32, ptr addrspace(1) %in
  %sum = add i32 %stored, %same
  %total = add i32 %sum, %forty
  store i32 %total, ptr addrspace(1) %third
  ret void
}

; A store that may hit the place, one that hits a part of it, and a load between two stores.
; CHECK-LABEL: function @aliased
; RUN: %both-ways aliased 1 --arg print:u32:4 --arg u32:0
; aliased: 6 2 258 5
define amdgpu_kernel void @aliased(ptr addrspace(1) %out, i32 %zero) {
  %same = getelementptr i32, ptr addrspace(1) %out, i32 %zero
  %byte = getelementptr i8, ptr addrspace(1) %out, i32 1
  store i32 1, ptr addrspace(1) %out
  store i32 2, ptr addrspace(1) %same
  %a = load i32, ptr addrspace(1) %out
  store i8 1, ptr addrspace(1) %byte
  %b = load i32, ptr addrspace(1) %out
  store i32 5, ptr addrspace(1) %out
  %c = load i32, ptr addrspace(1) %same
  store i32 6, ptr addrspace(1) %out
  %1 = insertvalue [3 x i32] poison, i32 %a, 0
  %2 = insertvalue [3 x i32] %1, i32 %b, 1
  %3 = insertvalue [3 x i32] %2, i32 %c, 2
  %rest = getelementptr i32, ptr addrspace(1) %out, i32 1
  store [3 x i32] %3, ptr addrspace(1) %rest
  ret void
}

; CHECK-LABEL: function @ordered
; CHECK-COUNT-2: store volatile
; CHECK-COUNT-2: load volatile
; CHECK-COUNT-2: store {{.*}} monotonic
; CHECK-COUNT-2: load {{.*}} monotonic
; CHECK: load i32 @weak
define amdgpu_kernel void @ordered(ptr addrspace(1) noalias %out) {
  store volatile i32 1, ptr addrspace(1) %out
  store volatile i32 1, ptr addrspace(1) %out
  %a = load volatile i32, ptr addrspace(1) %out
  %b = load volatile i32, ptr addrspace(1) %out
  store atomic i32 1, ptr addrspace(1) %out monotonic, align 4
  store atomic i32 1, ptr addrspace(1) %out monotonic, align 4
  %c = load atomic i32, ptr addrspace(1) %out monotonic, align 4
  %d = load atomic i32, ptr addrspace(1) %out monotonic, align 4
  %e = load i32, ptr addrspace(4) @weak
  store i32 %e, ptr addrspace(1) %out
  ret void
}

; After a barrier, a work-item finds in its place what one of another wave has put there.
; RUN: %both-ways exchanged 128 --arg print:u32:2
; exchanged: 127 126
define amdgpu_kernel void @exchanged(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mirror = xor i32 %id, 127
  %own = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  %other = getelementptr i32, ptr addrspace(3) @shared, i32 %mirror
  store i32 %id, ptr addrspace(3) %other
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %got = load i32, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 0, ptr addrspace(3) %other
  %prints = icmp ult i32 %id, 2
  br i1 %prints, label %print, label %done
print:
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %got, ptr addrspace(1) %to
  br label %done
done:
  ret void
}

; The argument's alignment and the index's low bits show more than the access says.
; CHECK-LABEL: function @aligned
; CHECK: store {{.*}} align 8
define amdgpu_kernel void @aligned(ptr addrspace(1) align 16 %out, i32 %n) {
  %index = shl i32 %n, 2
  %to = getelementptr i16, ptr addrspace(1) %out, i32 %index
  store i16 1, ptr addrspace(1) %to, align 2
  ret void
}
