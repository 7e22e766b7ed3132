// clang -O0 makes a kernel a stub that calls its body.  The body goes back in, however large it is.
// RUN: clang --target=amdgcn-amd-amdhsa -nogpulib -O0 -S -emit-llvm %s -o %t.ll
// RUN: grep 'call.*@__clang_ocl_kern_imp_long_sum' %t.ll
// RUN: wavec compile -mcpu=gfx1100 %t.ll | not grep s_swappc
#define FOUR(step) step step step step

kernel void long_sum(global volatile int *data)
{
    FOUR(FOUR(FOUR(FOUR(data[0] = data[1] * data[2];))))
}
