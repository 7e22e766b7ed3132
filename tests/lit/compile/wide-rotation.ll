; The amount of a funnel shift counts modulo the width: 2^64 + 3 leaves 67 when divided by 96.
; RUN: %run-everywhere CHECK --kernel main --grid 1 --workgroup 1 --arg print:u32:3 --arg u32:3
; CHECK: 0 0 8
define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %low) {
  %wide = zext i32 %low to i96
  %amount = or i96 %wide, 18446744073709551616
  %rotated = call i96 @llvm.fshl.i96(i96 1, i96 1, i96 %amount)
  store i96 %rotated, ptr addrspace(1) %out, align 4
  ret void
}
