"""Prints a chain of insertions into 40 members, some of whose links have other uses."""

print("; chain: 10 77 10 88 20")
print("define amdgpu_kernel void @chain(ptr addrspace(1) %out) {")
print("%id = call i32 @llvm.amdgcn.workitem.id.x()")
print("%link0 = insertelement <40 x i32> zeroinitializer, i32 %id, i32 0")
for i in range(1, 40):
    print(f"%member{i} = add i32 %id, {10 * i}")
    print(f"%link{i} = insertelement <40 x i32> %link{i - 1}, i32 %member{i}, i32 {i}")
print("""%read0 = extractelement <40 x i32> %link39, i32 1
%changed = insertelement <40 x i32> %link39, i32 77, i32 1
%again = insertelement <40 x i32> %changed, i32 88, i32 2
%read1 = extractelement <40 x i32> %again, i32 1
%read2 = extractelement <40 x i32> %link20, i32 1
%read3 = extractelement <40 x i32> %again, i32 2
%read4 = extractelement <40 x i32> %changed, i32 2""")
for i in range(5):
    print(f"%to{i} = getelementptr i32, ptr addrspace(1) %out, i32 {i}")
    print(f"store i32 %read{i}, ptr addrspace(1) %to{i}")
print("ret void\n}")
