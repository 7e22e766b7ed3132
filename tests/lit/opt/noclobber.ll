; Nothing has written what these loads read, but the stores after them do.  So neither the
; optimiser nor the scheduler may move them down.
; RUN: %both-ways sunk 1 --arg print:u32:2 --arg u32:1
; sunk: 7 100
define amdgpu_kernel void @sunk(ptr addrspace(1) %out, i32 %n) {
  %old = load i32, ptr addrspace(1) %out, !amdgpu.noclobber !{}
  store i32 7, ptr addrspace(1) %out
  %prints = icmp ne i32 %n, 0
  br i1 %prints, label %print, label %done
print:
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  %more = add i32 %old, 100
  store i32 %more, ptr addrspace(1) %second
  br label %done
done:
  ret void
}

; The load's address takes long to compute, and the store's is at hand.
; RUN: %both-ways scheduled 1 --arg print:u32:2 --arg list:u32:0
; scheduled: 7 100
define amdgpu_kernel void @scheduled(ptr addrspace(1) %out, ptr addrspace(4) %in) {
  %zero = load i32, ptr addrspace(4) %in
  %same = getelementptr i32, ptr addrspace(1) %out, i32 %zero
  %old = load i32, ptr addrspace(1) %same, !amdgpu.noclobber !{}
  store i32 7, ptr addrspace(1) %out
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  %more = add i32 %old, 100
  store i32 %more, ptr addrspace(1) %second
  ret void
}
