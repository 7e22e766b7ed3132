// clang-format off
// A target region as clang emits it for OpenMP.  The device runtime is left to a later link.
// RUN: clang -fopenmp --offload-arch=gfx90a -nogpulib --offload-device-only -O2 -g -S -emit-llvm %s -o %t.ll
// RUN: wavec compile -verify-machineinstrs %t.ll -o %t.o
// RUN: wavec check --strict %t.o
// RUN: llvm-nm %t.o | FileCheck %s
// CHECK-DAG: U __kmpc_target_init
// CHECK-DAG: __omp_offloading_{{.*}}_add_up_l{{[0-9]+}}.kd
// CHECK-DAG: __omp_offloading_{{.*}}_kernel_environment
// clang-format on
int add_up(const int *numbers, int count)
{
    int sum = 0;
#pragma omp target teams distribute parallel for reduction(+ : sum) map(to : numbers[:count])
    for (int i = 0; i < count; i++)
        sum += numbers[i];
    return sum;
}
