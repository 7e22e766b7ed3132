// clang -O0 marks every function optnone and noinline, which then says nothing about any one.
// RUN: clang --target=amdgcn-amd-amdhsa -nogpulib -O0 -S -emit-llvm %s -o %t.ll
// RUN: wavec compile -mcpu=gfx1100 -verify-machineinstrs %t.ll -o - | FileCheck %s
// CHECK-NOT: s_swappc
// CHECK-NOT: scratch_
// CHECK: .amdhsa_private_segment_fixed_size 0
// RUN: wavec compile -mcpu=gfx1100 -O0 %t.ll -o - | FileCheck %s --check-prefix=AS-WRITTEN
// AS-WRITTEN: s_swappc
// RUN: wavec compile -mcpu=gfx1100 %t.ll -o %t.hsaco
// RUN: wavec run %t.hsaco --kernel sums --grid 4 --workgroup 4 --arg print:i32:4 | FileCheck %s --check-prefix=RESULT
// RESULT: 0 1 5 14

typedef struct {
    int values[4];
} Squares;

static Squares squares(void)
{
    Squares all;
    for (int i = 0; i < 4; i++)
        all.values[i] = i * i;
    return all;
}

kernel void sums(global int *out)
{
    int id = __builtin_amdgcn_workitem_id_x(), sum = 0;
    Squares all = squares();
    for (int i = 0; i < 4; i++) {
        if (i > id && out)
            break;
        sum += all.values[i];
    }
    out[id] = sum;
}
