"""Prints a kernel and a callee that each keep 160 different scalars across a call, and the check.

The arguments are the dwords of their stack arrays, and a register that inline assembly gives each
of them, such as s[100:101].  Only some of the 70 work-items from 34 on make the call.
"""

import sys

SCALARS = [(i * 2654435761 + 12345) % 2**32 for i in range(160)]
ITEMS = 70
TYPE = f"<{len(SCALARS)} x i32>"
stack_dwords, kernel_register, callee_register = sys.argv[1:]


def hashed(number):
    for scalar in SCALARS:
        number = number * 33 % 2**32 ^ scalar
    return number


def hash_of(name, start):
    """Lines that leave hashed(start) in %name."""
    lines = []
    for i in range(len(SCALARS)):
        lines.append(f"%{name}.e{i} = extractelement {TYPE} %all, i32 {i}")
        lines.append(f"%{name}.m{i} = mul i32 {start}, 33")
        start = f"%{name}.x{i}"
        lines.append(f"{start} = xor i32 %{name}.m{i}, %{name}.e{i}")
    return "\n".join([*lines, f"%{name} = add i32 {start}, 0"])


def opening(register):
    """Leaves %id in %kept, by way of the stack and of a 1 that waits in the register."""
    return f"""%array = alloca [{stack_dwords} x i32], addrspace(5)
%pair = call i64 asm sideeffect "s_mov_b64 $0, 1", "={{{register}}}"()
%all = load {TYPE}, ptr addrspace(4) @table
%index = and i32 %id, 7
%place = getelementptr i32, ptr addrspace(5) %array, i32 %index
store volatile i32 %id, ptr addrspace(5) %place
%loaded = load volatile i32, ptr addrspace(5) %place
%one = call i32 asm sideeffect "s_bcnt1_i32_b64 $0, $1", "=s,{{{register}}},~{{scc}}"(i64 %pair)
%kept = mul i32 %loaded, %one"""


elements = ", ".join(f"i32 {scalar}" for scalar in SCALARS)
results = [hashed(hashed(i) if i > 33 and i % 3 == 1 else i) for i in range(ITEMS)]
print(f"""; CHECK: {" ".join(map(str, results))}
@table = addrspace(4) externally_initialized constant {TYPE} <{elements}>

define internal void @nothing() noinline {{
fence seq_cst
ret void
}}

define internal i32 @callee(i32 %id) noinline {{
{opening(callee_register)}
call void @nothing()
{hash_of("result", "%kept")}
ret i32 %result
}}

define amdgpu_kernel void @caller(ptr addrspace(1) %out) {{
entry:
%id = call i32 @llvm.amdgcn.workitem.id.x()
{opening(kernel_register)}
%rest = urem i32 %id, 3
%is_third = icmp eq i32 %rest, 1
%is_high = icmp ugt i32 %id, 33
%calls = and i1 %is_third, %is_high
br i1 %calls, label %call, label %exit
call:
%called = call i32 @callee(i32 %kept)
br label %exit
exit:
%start = phi i32 [%kept, %entry], [%called, %call]
{hash_of("result", "%start")}
%to = getelementptr i32, ptr addrspace(1) %out, i32 %id
store i32 %result, ptr addrspace(1) %to
ret void
}}""")
