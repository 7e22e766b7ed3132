// clang lists a used variable of LDS in llvm.compiler.used, behind a cast.
// DEFINE: %{clang} = clang -x hip --offload-device-only --offload-arch=gfx942 -nogpulib -nogpuinc -O2 -emit-llvm %s
// RUN: %{clang} -S -o %t.ll && grep 'llvm.compiler.used.*addrspace(3) @pool' %t.ll
// RUN: llvm-as %t.ll -o %t.bc
// RUN: wavec compile %t.ll -o %t.hsaco && wavec compile %t.bc -o %t.bc.hsaco && cmp %t.hsaco %t.bc.hsaco
// RUN: wavec run %t.hsaco --kernel reverse --grid 4 --workgroup 4 --arg print:i32:4 | FileCheck %s
// CHECK: 3 2 1 0
__attribute__((shared, used)) volatile int pool[4];

extern "C" __attribute__((global)) void reverse(int *out)
{
    int id = __builtin_amdgcn_workitem_id_x();
    pool[id] = id;
    out[id] = pool[3 - id];
}
