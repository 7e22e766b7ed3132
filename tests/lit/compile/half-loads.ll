; Two 16-bit loads fill the halves of one register, in either order, where that is quick.
; RUN: %run-everywhere RESULT --kernel main --grid 2 --workgroup 2 --arg print:u16:8 \
; RUN:   --arg list:u16:1,2,3,4,65535,6
; RESULT: 1 65535 65535 1 2 6 6 2
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck %s
; CHECK-DAG: global_load_d16_b16
; CHECK-DAG: global_load_d16_hi_b16
; CHECK-DAG: ds_load_u16_d16_hi
; CHECK-DAG: ds_load_u16_d16 v

; With ECC, such a load would clear the other half.
; RUN: wavec compile -mcpu=gfx942 %s | FileCheck --check-prefix=ECC --implicit-check-not=d16_hi %s
; ECC: ds_read_u16
@shared = addrspace(3) global [2 x i32] poison

define amdgpu_kernel void @main(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %near = getelementptr i16, ptr addrspace(1) %in, i32 %id
  %far = getelementptr i16, ptr addrspace(1) %near, i32 4
  %a = load i16, ptr addrspace(1) %near
  %b = load i16, ptr addrspace(1) %far
  %a. = insertelement <2 x i16> poison, i16 %a, i32 0
  %ab = insertelement <2 x i16> %a., i16 %b, i32 1
  %to = getelementptr [4 x i16], ptr addrspace(1) %out, i32 %id
  store volatile <2 x i16> %ab, ptr addrspace(1) %to

  %own = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  store volatile <2 x i16> %ab, ptr addrspace(3) %own
  %zero = call i32 asm "v_mov_b32 $0, 0", "=v"()
  %first = getelementptr i16, ptr addrspace(3) %own, i32 %zero
  %second = getelementptr i16, ptr addrspace(3) %own, i32 1
  %c = load i16, ptr addrspace(3) %first
  %d = load i16, ptr addrspace(3) %second
  %d. = insertelement <2 x i16> poison, i16 %d, i32 0
  %dc = insertelement <2 x i16> %d., i16 %c, i32 1
  %next = getelementptr i16, ptr addrspace(1) %to, i32 2
  store volatile <2 x i16> %dc, ptr addrspace(1) %next
  ret void
}
