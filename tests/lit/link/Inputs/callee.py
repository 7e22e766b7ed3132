"""callee.py KIND COUNT: prints @f, which gives 7 and needs COUNT registers or dwords of stack."""

import sys

kind, count = sys.argv[1], int(sys.argv[2])
print('target triple = "amdgcn-amd-amdhsa"')
print('define i32 @f(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="1,64" {')
if kind == "stack":
    print(f"  %frame = alloca [{count} x i32], addrspace(5)")
    print(f"  %last = getelementptr i32, ptr addrspace(5) %frame, i32 {count - 1}")
    print("  store volatile i32 7, ptr addrspace(5) %last")
    print("  call void @nothing()")
    print("  %sum = load volatile i32, ptr addrspace(5) %last")
else:
    move = {"v": "v_mov_b32", "s": "s_mov_b32", "a": "v_accvgpr_write_b32"}[kind]
    print(f'  %sum = call i32 asm sideeffect "{move} $0, 7", "={{{kind}{count - 1}}}"()')
print("  ret i32 %sum\n}")
print('define internal void @nothing() noinline {')
print('  call void asm sideeffect "", ""()\n  ret void\n}')
