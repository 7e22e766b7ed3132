// RUN: clang --target=amdgcn-amd-amdhsa -nogpulib -O2 -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: sh %S/Inputs/optimised.sh %t %t.ll | sed "/^function @__clang/,/^; /d" | FileCheck %s
// RUN: wavec compile -mcpu=gfx900 -verify-machineinstrs %t.ll -o %t.hsaco
// RUN: for kernel in full never counted part leaves hoisted written; do \
// RUN:   wavec run %t.hsaco --kernel $kernel --grid 4 --workgroup 4 --arg print:i32:4 \
// RUN:     --arg list:i32:1,2,3,4,5,6,7,8; done | FileCheck %s --check-prefix=RESULT

#define ID __builtin_amdgcn_workitem_id_x()

// Both loops go, and with them the array.
// CHECK-LABEL: function @full
// CHECK-NOT: {{phi|alloca}}
// RESULT: 20 21 22 23
kernel void full(global int *out, global int *in)
{
    int sums[40] = {0};
    for (int i = 0; i < 3; i++) {
        for (int j = 8; j > i; j >>= 1)
            sums[4 * j] += in[i];
    }
    out[ID] = ID + sums[4] + sums[8] + sums[16] + sums[32] + 4;
}

// It is only rotated: its one branch is at the end.
// CHECK-LABEL: function @never
// CHECK: load
// CHECK-NOT: load
// CHECK: condbr
// CHECK-NOT: {{load|condbr}}
// RESULT-NEXT: 10 10 10 10
kernel void never(global int *out, global int *in)
{
    int sum = 0;
#pragma nounroll
    for (int i = 0; i < 4; i++)
        sum += in[i];
    out[ID] = sum;
}

// The count is not known, so a loop of three bodies is followed by one for the rest.
// CHECK-LABEL: function @counted
// CHECK-COUNT-4: load
// CHECK-NOT: load
// RESULT-NEXT: 0 3 10 21
kernel void counted(global int *out, global int *in)
{
    int sum = 0;
#pragma unroll 3
    for (int i = 0; i < 2 * ID; i++)
        sum += in[i];
    out[ID] = sum;
}

// 1,001 is 7 x 11 x 13.
// CHECK-LABEL: function @part
// CHECK-COUNT-13: load
// CHECK-NOT: load
// CHECK: condbr
// RESULT-NEXT: 4501 4502 4503 4504
kernel void part(global int *out, global int *in)
{
    int sum = 0;
    for (int i = 0; i < 1001; i++)
        sum += in[(i + ID) & 7];
    out[ID] = sum;
}

// Each lane takes out of the loop the values of its own last round.
// CHECK-LABEL: function @leaves
// RESULT-NEXT: 1 206 415 521
kernel void leaves(global int *out, global int *in)
{
    int sum = 0, i;
#pragma unroll
    for (i = 0; i < 5; i++) {
        sum += in[i];
        if (i == 2 * ID)
            break;
    }
    out[ID] = 100 * i + sum + (i == 5 ? 6 : 0);
}

// The factor is loaded before the loop, but behind the test that it runs at all.
// CHECK-LABEL: function @hoisted
// CHECK: condbr
// CHECK: load
// CHECK: phi
// CHECK-NOT: load
// RESULT-NEXT: 0 0 8 24
kernel void hoisted(global int *restrict out, global int *restrict in)
{
    int sum = 0;
    for (int i = 0; i < ID; i++)
        out[ID] = sum += i * in[7];
}

// Here the loop changes what it loads.
// CHECK-LABEL: function @written
// RESULT-NEXT: 0 1 2 3
kernel void written(global int *out, global int *in)
{
    global int *same = out + ID + in[0] - 1;
    for (int i = 0; i < ID; i++)
        *same = out[ID] + 1;
}
