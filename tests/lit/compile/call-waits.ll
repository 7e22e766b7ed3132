; A callee waits for everything on entry and before it returns, so a caller waits only for an address.
; RUN: wavec compile -mcpu=gfx906 %s | FileCheck %s

declare hidden float @near(float)
declare void @far()

; CHECK-LABEL: argument_in_flight:
; CHECK: ds_read_b32 v0,
; CHECK-NOT: s_waitcnt
; CHECK: s_swappc_b64 s[30:31]
; CHECK-NOT: s_waitcnt
; CHECK: global_store_dword {{[^,]+}}, v0,
define amdgpu_kernel void @argument_in_flight(ptr addrspace(1) %out, ptr addrspace(3) %in) #0 {
  store float 2.0, ptr addrspace(1) %out
  %x = load volatile float, ptr addrspace(3) %in
  %y = call float @near(float %x)
  store float %y, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: address_from_table:
; CHECK: far@gotpcrel32@hi
; CHECK: s_load_dwordx2 [[FAR:s\[[0-9:]+\]]]
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_swappc_b64 s[30:31], [[FAR]]
; CHECK-NEXT: s_endpgm
define amdgpu_kernel void @address_from_table() #0 {
  call void @far()
  ret void
}

; CHECK-LABEL: jumps_with_argument_in_flight:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK: global_load_dword v0,
; CHECK-NOT: {{s_waitcnt|s_swappc}}
; CHECK: s_setpc_b64
define float @jumps_with_argument_in_flight(ptr addrspace(1) %in) #0 {
  %x = load float, ptr addrspace(1) %in
  %y = tail call float @near(float %x)
  ret float %y
}

; CHECK-LABEL: jumps_through_table:
; CHECK: s_load_dwordx2 [[FAR:s\[[0-9:]+\]]]
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 [[FAR]]
define void @jumps_through_table() #0 {
  tail call void @far()
  ret void
}

attributes #0 = { nounwind }
