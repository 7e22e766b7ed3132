; The code that the plainest things must become.
; RUN: wavec compile -mcpu=gfx803 -verify-machineinstrs %s | FileCheck %s

; CHECK-LABEL: lanes_exchange:
; CHECK: ds_write_b64
; CHECK-NOT: s_barrier
; CHECK: ds_read_b64
define i64 @lanes_exchange(ptr addrspace(3) %mine, ptr addrspace(3) %theirs, i64 %x) {
  store i64 %x, ptr addrspace(3) %mine
  call void @llvm.amdgcn.wave.barrier()
  %y = load i64, ptr addrspace(3) %theirs
  ret i64 %y
}

; CHECK-LABEL: constant_in_sgpr:
; CHECK: s_mov{{.*}} [[REGISTER:s[0-9]+]], 0x309
; CHECK: s_setreg_b32 hwreg({{.*}}), [[REGISTER]]
define void @constant_in_sgpr() {
  call void asm sideeffect "s_setreg_b32 hwreg(1), $0", "s"(i32 777)
  ret void
}

; CHECK-LABEL: uniform_wide_test:
; CHECK: s_cmp_{{eq|lg}}_u64
; CHECK-NOT: exec
; CHECK: s_cbranch_scc
define amdgpu_kernel void @uniform_wide_test(ptr addrspace(1) %first, ptr addrspace(1) %second) {
  %differ = icmp ne ptr addrspace(1) %first, %second
  br i1 %differ, label %clear, label %done
clear:
  store i8 0, ptr addrspace(1) %second
  br label %done
done:
  ret void
}

; CHECK-LABEL: some_lanes_store:
; CHECK: s_and_saveexec_b64 [[SAVED:(s\[[0-9:]+\]|vcc)]]
; CHECK: ds_write_b8
; CHECK: s_{{or|mov}}_b64 exec, {{(exec, )?}}[[SAVED]]
; CHECK-NOT: exec
; CHECK: s_setpc_b64
define void @some_lanes_store(ptr addrspace(3) %flag, float %x) {
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %raise, label %done
raise:
  store i8 1, ptr addrspace(3) %flag
  br label %done
done:
  ret void
}

; A slot's address is part of an access, and is computed only where it is a value.
; CHECK-LABEL: slot_escapes:
; CHECK-DAG: buffer_store_dword v0, off, s[0:3], s3{{[23]}} offset:8
; CHECK-DAG: lshr{{.*}}s3{{[23]}}
define ptr addrspace(5) @slot_escapes(i32 %x) {
  %slot = alloca [4 x i32], addrspace(5)
  %third = getelementptr i32, ptr addrspace(5) %slot, i32 2
  store volatile i32 %x, ptr addrspace(5) %third
  ret ptr addrspace(5) %slot
}

; CHECK-LABEL: one_half_changes:
; CHECK-NOT: v_xor
; CHECK: v_xor_b32_e32 v1, 5, v1
; CHECK-NEXT: s_setpc_b64
define i64 @one_half_changes(i64 %x) {
  %y = xor i64 %x, u0x500000000
  ret i64 %y
}

; CHECK-LABEL: lanes_are_scalars:
; CHECK-DAG: v_readfirstlane_b32 [[FIRST:s[0-9]+]], v0
; CHECK-DAG: v_readlane_b32 [[LAST:s[0-9]+]], v0, 63
; CHECK: s_sub_{{[iu]}}32 s{{[0-9]+}}, [[LAST]], [[FIRST]]
define i32 @lanes_are_scalars(i32 %x) {
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %last = call i32 @llvm.amdgcn.readlane(i32 %x, i32 63)
  %span = sub i32 %last, %first
  ret i32 %span
}
