; A direct load puts each lane's dword at its place in LDS, and is waited for before it is read.
@tile = addrspace(3) global [64 x i32] poison

; RUN: %compile-and-run reverse gfx900,gfx90a,gfx942,gfx950,gfx1030 --grid 4 --workgroup 4 \
; RUN:   --arg print:i32:4 \
; RUN:   --arg list:i32:1,2,3,4
; reverse: 4 3 2 1
define amdgpu_kernel void @reverse(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @tile, i32 4, i32 0, i32 0)
  %other = sub i32 3, %id
  %at = getelementptr i32, ptr addrspace(3) @tile, i32 %other
  %value = load i32, ptr addrspace(3) %at
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %out.at
  ret void
}
