// RUN: clang -target amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib -O1 -emit-llvm -c %s -o %t.bc
// RUN: wavec compile %t.bc --link /usr/lib/clc/amdgcn-amd-amdhsa.bc -o %t.hsaco
// RUN: wavec run %t.hsaco --kernel mixed --grid 3 --workgroup 3 --arg print:i32:3 | FileCheck %s
// 1000 * (sin(x) + log(x) + cbrt(x)) for x = 1, 2, 3:
// CHECK: 1841 2862 2682
kernel void mixed(global int *out)
{
    float x = get_local_id(0) + 1;
    out[get_local_id(0)] = convert_int_rte(1000 * (sin(x) + log((double)x) + cbrt(x)));
}
