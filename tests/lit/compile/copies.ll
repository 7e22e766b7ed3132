; The align attributes of a copy decide how wide its accesses are, in a loop too.
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s
; CHECK-LABEL: copy:
; CHECK-NOT:   ds_load_u8
; CHECK:       ds_load_b128
; CHECK-NOT:   ds_load_u8
; CHECK:       s_setpc_b64
define void @copy(ptr addrspace(1) %to, ptr addrspace(3) %from) noinline {
  call void @llvm.memcpy.p1.p3.i32(ptr addrspace(1) align 4 %to, ptr addrspace(3) align 16 %from, i32 512, i1 false)
  ret void
}

@tile = addrspace(3) global [128 x i32] poison, align 16

; RUN: %compile-and-run filled all --grid 1 --workgroup 1 \
; RUN:   --arg print:u32:128
; filled: {{(16843009 ){127}16843009}}
define amdgpu_kernel void @filled(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  call void @llvm.memset.p3.i32(ptr addrspace(3) align 16 @tile, i8 1, i32 512, i1 false)
  call void @copy(ptr addrspace(1) %out, ptr addrspace(3) @tile)
  ret void
}
