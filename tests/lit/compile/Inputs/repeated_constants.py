"""Prints kernels in which a vector and an integer compete for a place in the constant cache."""

for kernel in range(400):
    print(f"define amdgpu_kernel void @kernel{kernel}(ptr addrspace(1) %data) {{")
    for _ in range(3):
        print("  store volatile <4 x float> zeroinitializer, ptr addrspace(1) %data")
        print(f"  store volatile i32 {kernel}, ptr addrspace(1) %data")
    print("  ret void\n}")
