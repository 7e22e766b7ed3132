// .file, .loc and .cfi_* give the same line rows and frame ranges as with llvm-mc.
// DEFINE: %{compile} = clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -S %s -o %t.s
// DEFINE: %{rows} = llvm-dwarfdump --debug-line --debug-frame
// DEFINE: %{filter} = grep -oE '^0x[0-9a-f]{16}.*|pc=.*| name: .*|md5.*'
// DEFINE: %{compare} = %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 %t.s && \
// DEFINE:   %{rows} %t.o | %{filter} > %t.rows && %{rows} %t.llvm.o | %{filter} | diff - %t.rows && \
// DEFINE:   llvm-dwarfdump --verify %t.o && FileCheck %s < %t.rows

// RUN: %{compile} -gdwarf-5
// RUN: %{compare}
// RUN: %{compile} -gdwarf-4
// RUN: %{compare}
// RUN: wavec link %t.o -o %t.hsaco
// RUN: llvm-dwarfdump --verify %t.hsaco
// CHECK: pc=
// CHECK: debug-info.cl
// CHECK: prologue_end

kernel void count(global int *data)
{
    int steps = 0;
    for (int x = data[0]; x > 1; x = x & 1 ? 3 * x + 1 : x / 2)
        steps++;
    data[0] = steps;
}
