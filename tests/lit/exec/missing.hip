// A call of a function that the runtime lacks is an error, even if the program passes over it.
// UNSUPPORTED: sanitizers
// RUN: %hipcc %s -o %t
// RUN: %exits 1 wavec exec -- %t 2>&1 | FileCheck %s
#include <hip/hip_runtime.h>

#include <cstdio>

int main()
{
    // CHECK: error: the simulated HIP runtime does not have hipIpcCloseMemHandle
    // CHECK-NEXT: note: the call does nothing, and returns hipErrorNotSupported
    // CHECK-NEXT: hipErrorNotSupported
    // CHECK-NEXT: hipErrorNotSupported
    for (int i = 0; i < 2; i++)
        puts(hipGetErrorName(hipIpcCloseMemHandle(nullptr)));
}
