// printf without hostcalls.  What was printed before a fault still comes out.
// UNSUPPORTED: sanitizers
// RUN: sh %S/Inputs/build.sh %build %s %t gfx942 -O1 -mprintf-kind=buffered
// RUN: %exits 3 wavec exec -- %t speak 1 | FileCheck %s

extern "C" DEVICE int printf(const char *, ...);

// ROCm's device library has this from version 5.7 on.
extern "C" __attribute__((device, used)) void __attribute__((address_space(1))) *
    __printf_alloc(u32 bytes)
{
    u32 *buffer = ((u32 *const *)__builtin_amdgcn_implicitarg_ptr())[9];
    return (char __attribute__((address_space(1))) *)(buffer + 2) + ADD(buffer, bytes);
}

__attribute__((device)) char format[] = "not constant: %d\n";

CASE(speak)
{
    if (ID)
        return;
    // CHECK: 7, 2.5, two words
    // CHECK-NEXT: not constant: -3
    printf("%u, %.1f, %s\n", data[7], 2.5, "two words");
    printf(format, -3);
    *freed = 1;
}
