// Immediates of inline assembly that are constants only after unrolling or inlining.
// RUN: clang --target=amdgcn-amd-amdhsa -nogpulib -O2 -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: wavec compile -mcpu=gfx900 -verify-machineinstrs %t.ll -o %t.hsaco
// RUN: for kernel in pragma nested callee label; do \
// RUN:   wavec run %t.hsaco --kernel $kernel --grid 1 --workgroup 1 --arg print:i32:1; \
// RUN: done | FileCheck %s --match-full-lines

#define ADD(sum, number) __asm__ volatile("v_add_u32 %0, %1, %0" : "+v"(sum) : "i"(number))

// CHECK: 600
kernel void pragma(global int *out)
{
    int sum = 0;
#pragma unroll
    for (int i = 0; i < 4; i++)
        ADD(sum, 100 * i);
    *out = sum;
}

// Only the outer loop can be unrolled, and it has no pragma.
// CHECK-NEXT: 12
kernel void nested(global int *out)
{
    int sum = 0, count = *out + 2;
    for (int i = 1; i < 4; i++) {
        for (int j = 0; j < count; j++)
            ADD(sum, i);
    }
    *out = sum;
}

// By its size alone, it would not be inlined twice.
static int add_often(int sum, int number)
{
#pragma unroll
    for (int i = 0; i < 700; i++)
        ADD(sum, number);
    return sum;
}

// CHECK-NEXT: 5600
kernel void callee(global int *out)
{
    *out = add_often(add_often(0, 3), 5);
}

// Nothing asks for copies, which would define the label again.
// CHECK-NEXT: 3
kernel void label(global int *out)
{
    int sum = 0;
    for (int i = 0; i < 3; i++)
        __asm__ volatile(".Lonce: v_add_u32 %0, 1, %0" : "+v"(sum));
    *out = sum;
}
