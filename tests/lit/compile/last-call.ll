; An internal function that only ever ends kernels saves no VGPRs.  Any other does.
; RUN: %run-everywhere CHECK --kernel wrapper --grid 2 --workgroup 2 --arg print:u32:2
; RUN: %run-everywhere CHECK --kernel goes_on --grid 2 --workgroup 2 --arg print:u32:2
; CHECK: 7 8
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck --check-prefix=SAVES %s

; SAVES-LABEL: {{^}}body:
; SAVES-NOT: scratch_
; SAVES: s_setpc_b64
define internal void @body(ptr addrspace(1) %to, i32 %value) noinline {
  call void asm sideeffect "v_mov_b32 v40, 0", "~{v40}"()
  store i32 %value, ptr addrspace(1) %to
  ret void
}

; SAVES-LABEL: {{^}}helper:
; SAVES: scratch_store_b32 off, v40
define internal void @helper() noinline {
  call void asm sideeffect "v_mov_b32 v40, 0", "~{v40}"()
  ret void
}

define amdgpu_kernel void @wrapper(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %value = add i32 %id, 7
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  call void @body(ptr addrspace(1) %to, i32 %value)
  ret void
}

define amdgpu_kernel void @goes_on(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  call void @helper()
  %value = add i32 %id, 7
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %to
  call void @helper()
  ret void
}
