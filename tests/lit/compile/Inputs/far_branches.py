"""Prints a kernel that runs twice through a nest of branches, whose ends lie far apart."""

DEPTH = 12000

print("; far:", *(2 * sum(range(min(5000 * lane + 1, DEPTH))) for lane in range(4)))
print("""define amdgpu_kernel void @far(ptr addrspace(1) %out, i32 %rounds) {
entry:
%id = call i32 @llvm.amdgcn.workitem.id.x()
%to = getelementptr i32, ptr addrspace(1) %out, i32 %id
%reach = mul i32 %id, 5000
br label %again
again:
%round = phi i32 [1, %entry], [%next, %up0]""")
for level in range(DEPTH):
    print(f"%c{level} = icmp ugt i32 %reach, {level}")
    print(f"br i1 %c{level}, label %down{level}, label %up{level}\ndown{level}:")
for level in reversed(range(DEPTH)):
    print(f"br label %up{level}\nup{level}:")
    print(f"atomicrmw add ptr addrspace(1) %to, i32 {level} monotonic")
print("""%next = add i32 %round, 1
%goes_on = icmp ult i32 %round, %rounds
br i1 %goes_on, label %again, label %end
end:
ret void
}""")
