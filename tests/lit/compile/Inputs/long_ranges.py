"""Prints a kernel whose values, conditions and masks all cross hundreds of blocks, with the
FileCheck line for its results."""

DEPTH, LANES, MASK = 1200, 40, 2**32 - 1


def result_of(lane):
    reached = min(DEPTH, 35 * lane)
    total = 0
    for level in reversed(range(min(reached + 1, DEPTH))):
        total = (3 * total + (lane * level ^ level) + (level + 7 >> 1) + (lane < level % 50)) & MASK
    return total


print("; parked:", *map(result_of, range(LANES)))
print("""define amdgpu_kernel void @parked(ptr addrspace(1) %out, i64 %seven) {
%id = call i32 @llvm.amdgcn.workitem.id.x()
%to = getelementptr i32, ptr addrspace(1) %out, i32 %id
%reach = mul i32 %id, 35""")
for level in range(DEPTH):
    print(f"""br label %down{level}
down{level}:
%product{level} = mul i32 %id, {level}
%plain{level} = xor i32 %product{level}, {level}
%own{level} = call i32 asm sideeffect "", "=v,0"(i32 %plain{level})
%sum{level} = add i64 %seven, {level}
%wide{level} = call i64 asm sideeffect "", "=s,0"(i64 %sum{level})
%twice{level} = bitcast i64 %wide{level} to double
%is_low{level} = icmp ult i32 %id, {level % 50}
%goes_on{level} = icmp ugt i32 %reach, {level}
br i1 %goes_on{level}, label %deeper{level}, label %up{level}
deeper{level}:""")
for level in reversed(range(DEPTH)):
    print(f"""br label %up{level}
up{level}:
%old{level} = load volatile i32, ptr addrspace(1) %to
%tripled{level} = mul i32 %old{level}, 3
%half{level} = lshr i64 %wide{level}, 1
%narrow{level} = trunc i64 %half{level} to i32
%is_number{level} = fcmp ord double %twice{level}, %twice{level}
%counts{level} = and i1 %is_low{level}, %is_number{level}
%low{level} = zext i1 %counts{level} to i32
%a{level} = add i32 %tripled{level}, %own{level}
%b{level} = add i32 %a{level}, %narrow{level}
%c{level} = add i32 %b{level}, %low{level}
store volatile i32 %c{level}, ptr addrspace(1) %to""")
print("ret void\n}")
