"""Prints a module whose kernels use what readers share: types, globals, attributes and metadata."""

print("%Named = type { i32, float }")
for kernel in range(150):
    print(f"define amdgpu_kernel void @kernel{kernel}(ptr addrspace(1) %data) #0 {{")
    print("  %item = call i32 @llvm.amdgcn.workitem.id.x() nounwind #1")
    print("  %at = getelementptr %Named, ptr addrspace(1) %data, i32 %item")
    print("  %step.0 = load i32, ptr addrspace(1) %at, !nontemporal !0")
    for step in range(40):
        print(f"  %step.{step + 1} = add i32 %step.{step}, {1000 * kernel + step}")
    print("  %float = bitcast i32 %step.40 to float")
    print("  %result = fdiv float 3.0, %float, !fpmath !1")
    print("  store float %result, ptr addrspace(1) @later")
    if kernel % 7 == 3:
        print(f"  %row = getelementptr [{kernel} x i32], ptr addrspace(1) %data, i32 %item")
        print("  %pair = insertvalue { i32, i7 } poison, i32 %item, 0")
        print("  %ones = call i32 @llvm.ctpop.i32(i32 %item)")
        print("  store i32 %ones, ptr addrspace(1) %row")
    print("  ret void\n}")
print("declare i32 @llvm.amdgcn.workitem.id.x()")
print("@later = addrspace(1) global float 0.0")
print('attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }\nattributes #1 = { convergent }')
print("!0 = !{i32 1}\n!1 = !{float 2.5}")
