; Variables in GDS follow the bytes that the attribute sets aside, and take no LDS.
; RUN: %compile-and-run places gfx900 --grid 1 --workgroup 1 --arg print:i32:3
; places: 16 0 4
@counter = internal addrspace(2) global i32 poison
@local = internal addrspace(3) global i32 poison

define amdgpu_kernel void @places(ptr addrspace(1) %out) "amdgpu-gds-size"="16" {
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  %third = getelementptr i32, ptr addrspace(1) %out, i32 2
  %size = call i32 @llvm.amdgcn.groupstaticsize()
  store ptr addrspace(2) @counter, ptr addrspace(1) %out
  store ptr addrspace(3) @local, ptr addrspace(1) %second
  store i32 %size, ptr addrspace(1) %third
  ret void
}
