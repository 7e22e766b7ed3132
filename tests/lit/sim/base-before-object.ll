; GFX6 reaches global memory through a descriptor, whose base here lies before the code object.
; RUN: %compile-and-run before gfx600 --grid 1 --workgroup 1 --arg print:u32:1 --arg i32:-2000
; before: 77
@table = internal addrspace(4) constant [2 x i16] [i16 5, i16 77]

define amdgpu_kernel void @before(ptr addrspace(1) %out, i32 %index) {
  %base = getelementptr i16, ptr addrspace(4) @table, i32 %index
  %at = getelementptr i8, ptr addrspace(4) %base, i32 4002
  %entry = load volatile i16, ptr addrspace(4) %at
  %wide = zext i16 %entry to i32
  store i32 %wide, ptr addrspace(1) %out
  ret void
}
