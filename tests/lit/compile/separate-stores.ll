; Stores to neighbouring offsets merge within one object, and never across two.
; RUN: %run-everywhere RESULT --kernel main --grid 1 --workgroup 1 --arg print:u32:3 --arg print:u32:3
; RESULT: 1 2 5
; RESULT-NEXT: 6 0 3
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck --implicit-check-not=global_store_b96 %s
; CHECK: global_store_b64
@first = addrspace(3) global i32 poison
@second = addrspace(3) global i32 poison

define amdgpu_kernel void @main(ptr addrspace(1) noalias %a, ptr addrspace(1) noalias %b) {
  %a.1 = getelementptr i32, ptr addrspace(1) %a, i32 1
  %a.2 = getelementptr i32, ptr addrspace(1) %a, i32 2
  %b.2 = getelementptr i32, ptr addrspace(1) %b, i32 2
  store i32 1, ptr addrspace(1) %a
  store i32 2, ptr addrspace(1) %a.1
  store i32 3, ptr addrspace(1) %b.2

  ; These two are neighbours in LDS.  A merged store would count as one to a single variable, and the
  ; load of the other could pass it.
  store i32 5, ptr addrspace(3) @first
  store i32 6, ptr addrspace(3) @second
  %zero = call i32 asm "s_mov_b32 $0, 0", "=s"()
  %in.second = getelementptr i32, ptr addrspace(3) @second, i32 %zero
  %in.first = getelementptr i32, ptr addrspace(3) @first, i32 %zero
  %six = load i32, ptr addrspace(3) %in.second
  %five = load i32, ptr addrspace(3) %in.first
  store volatile i32 %five, ptr addrspace(1) %a.2
  store volatile i32 %six, ptr addrspace(1) %b
  ret void
}
