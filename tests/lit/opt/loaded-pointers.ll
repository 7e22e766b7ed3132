; A pointer that a kernel loads is global, unless the kernel may have stored another kind there.
; RUN: wavec compile -mcpu=gfx1100 -optimize-ir=all %s -o - | FileCheck %s
@shared = internal addrspace(3) global i32 poison

; CHECK-LABEL: {{^}}global{{:}}
; CHECK-NOT: flat_
; RUN: %both-ways global 1 --arg print:u32:1 --arg out:%t.table:8 --arg u32:0
; global: 7
define amdgpu_kernel void @global(ptr %out, ptr addrspace(1) %table, i32 %zero) {
  store ptr %out, ptr addrspace(1) %table
  %same = getelementptr ptr, ptr addrspace(1) %table, i32 %zero
  %pointer = load ptr, ptr addrspace(1) %same
  store i32 7, ptr %pointer
  ret void
}

; CHECK-LABEL: {{^}}local{{:}}
; CHECK: flat_store
; RUN: %both-ways local 1 --arg print:u32:1 --arg out:%t.table:8 --arg u32:0
; local: 7
define amdgpu_kernel void @local(ptr addrspace(1) %out, ptr addrspace(1) %table, i32 %zero) {
  store ptr addrspacecast (ptr addrspace(3) @shared to ptr), ptr addrspace(1) %table
  %same = getelementptr ptr, ptr addrspace(1) %table, i32 %zero
  %pointer = load ptr, ptr addrspace(1) %same
  store i32 7, ptr %pointer
  %value = load i32, ptr addrspace(3) @shared
  store i32 %value, ptr addrspace(1) %out
  ret void
}
