; Which loads may be scalar, and what they may pass.  tests/random/messages.py runs such programs.
; RUN: wavec compile -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: wavec compile -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefix=SPLIT

target triple = "amdgcn-amd-amdhsa"

; No barrier follows the store, so no wave can have seen it.
; CHECK-LABEL: {{^}}store_after_last_barrier:
; CHECK: s_barrier
; CHECK: s_load_dword s{{[0-9]+}}, s[{{.*}}], 0x40
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: global_store
define amdgpu_kernel void @store_after_last_barrier(ptr addrspace(1) %p) {
  call void @llvm.amdgcn.s.barrier()
  %q = getelementptr i32, ptr addrspace(1) %p, i32 16
  %x = load i32, ptr addrspace(1) %q, !amdgpu.noclobber !0
  store i32 %x, ptr addrspace(1) %p
  ret void
}

; Nothing writes %in, so its load stays scalar and need not wait for the barrier.
; CHECK-LABEL: {{^}}never_written:
; CHECK: s_load_dword s{{[0-9]+}}, s[{{.*}}], 0x40
; CHECK: s_barrier
define amdgpu_kernel void @never_written(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
  store i32 0, ptr addrspace(1) %out
  call void @llvm.amdgcn.s.barrier()
  %q = getelementptr i32, ptr addrspace(1) %in, i32 16
  %x = load i32, ptr addrspace(1) %q
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; The host may have written what an acquire at system scope brings, though this kernel does not.
; CHECK-LABEL: {{^}}from_the_host:
; CHECK: buffer_inv
; CHECK: global_load_dword {{.*}} offset:64
define amdgpu_kernel void @from_the_host(ptr addrspace(1) noalias readonly %in, ptr addrspace(1) noalias %flag) {
  %old = atomicrmw xchg ptr addrspace(1) %flag, i32 0 acquire
  %q = getelementptr i32, ptr addrspace(1) %in, i32 16
  %x = load i32, ptr addrspace(1) %q, !amdgpu.noclobber !0
  store i32 %x, ptr addrspace(1) %flag
  ret void
}

; After the barrier another wave may overwrite *%p, and a fence does not wait on the scalar counter.
; SPLIT-LABEL: {{^}}read_before_barrier:
; SPLIT: s_load_b32 s{{[0-9]+}}, s[{{.*}}], 0x40
; SPLIT: s_wait_kmcnt 0x0
; SPLIT: s_barrier_signal
define amdgpu_kernel void @read_before_barrier(ptr addrspace(1) %p) {
  %q = getelementptr i32, ptr addrspace(1) %p, i32 16
  %x = load i32, ptr addrspace(1) %q
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 %x, ptr addrspace(1) %p
  ret void
}

!0 = !{}
