; Uniform 64-bit compares and logic stay scalar, and constants fold where the encoding has room.
; RUN: wavec compile -mcpu=gfx900 -verify-machineinstrs %s | FileCheck %s

; CHECK-LABEL: equal:
; CHECK: s_cmp_{{eq|lg}}_u64
; CHECK-NOT: v_cmp
define amdgpu_kernel void @equal(ptr addrspace(1) %out, i64 %x, i64 %y, i32 %a) {
  %same = icmp eq i64 %x, %y
  %chosen = select i1 %same, i32 %a, i32 7
  store i32 %chosen, ptr addrspace(1) %out
  ret void
}

; The upper half of the constant changes nothing.
; CHECK-LABEL: split:
; CHECK-NOT: s_or_b
; CHECK: s_or_b32 s{{[0-9]+}}, s{{[0-9]+}}, 0x12345
; CHECK-NOT: s_or_b
define amdgpu_kernel void @split(ptr addrspace(1) %out, i64 %x) {
  %bits = or i64 %x, 74565
  store i64 %bits, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: ordered:
; CHECK: ds_write_b32
; CHECK-NOT: barrier
; CHECK: ds_read_b32
define i32 @ordered(ptr addrspace(3) noalias %to, ptr addrspace(3) noalias %from) {
  store i32 1, ptr addrspace(3) %to
  call void @llvm.amdgcn.wave.barrier()
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %value = load i32, ptr addrspace(3) %from
  ret i32 %value
}

; Two branches that end together restore exec once.
; CHECK-LABEL: nested:
; CHECK: global_store_dword
; CHECK: global_store_dword
; CHECK: s_{{.*}} exec,
; CHECK-NOT: exec
; CHECK: s_setpc_b64
define void @nested(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %outer = icmp sgt i32 %x, 0
  br i1 %outer, label %first, label %end
first:
  store volatile i32 1, ptr addrspace(1) %out
  %inner = icmp sgt i32 %y, 0
  br i1 %inner, label %second, label %end
second:
  store volatile i32 2, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
