; A called function's pointer argument may point to an LDS variable that the function also names.
; RUN: %run-everywhere CHECK --kernel main --grid 1 --workgroup 1 --arg print:u32:1
; CHECK: 7
@cell = internal addrspace(3) global i32 poison

define internal i32 @overwrite(ptr addrspace(3) %pointer, i32 %x) noinline {
  %y = mul i32 %x, %x
  %z = sub i32 %y, 2
  store i32 %z, ptr addrspace(3) %pointer
  %seen = load i32, ptr addrspace(3) @cell
  ret i32 %seen
}

define amdgpu_kernel void @main(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(3) @cell
  %seen = call i32 @overwrite(ptr addrspace(3) @cell, i32 3)
  store i32 %seen, ptr addrspace(1) %out
  ret void
}
