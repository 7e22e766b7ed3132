; Operands, a tied one, an immediate, a clobber and a local branch; the load inside gets its wait.
; RUN: env TARGETS="gfx900 gfx942 gfx1030" %run-everywhere CHECK --kernel main --grid 2 \
; RUN:   --workgroup 2 --arg list:u32:40,50 --arg print:u32:2
; CHECK: 47 58
define amdgpu_kernel void @main(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = call i32 asm "global_load_dword $0, $1, off", "=v,v"(ptr addrspace(1) %from)
  %y = call i32 asm "v_mov_b32 v1, $3\0As_branch skip\0Av_mov_b32 v1, 0\0Askip: v_add3_u32 $0, $0, $2, v1", "=v,0,v,i,~{v1}"(i32 %x, i32 %id, i32 7)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %y, ptr addrspace(1) %to
  ret void
}
