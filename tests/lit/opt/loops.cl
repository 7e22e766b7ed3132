// What happens to plainly written loops, other than unrolling by a known count.
// RUN: clang --target=amdgcn-amd-amdhsa -nogpulib -O2 -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: sh %S/Inputs/optimised.sh %t %t.ll | sed "/^function @__clang/,/^; /d" | FileCheck %s
// RUN: clang --target=amdgcn-amd-amdhsa -nogpulib -O2 -Xclang -disable-llvm-passes -c -emit-llvm %s -o %t.bc
// RUN: wavec compile -mcpu=gfx1100 -verify-machineinstrs %t.bc -o %t.hsaco
// DEFINE: %{run} = wavec run %t.hsaco --grid 4 --workgroup 4 --arg print:i32:4 --arg list:i32:1,2,3,4,5,6,7,8,9,10,11,12 --kernel
#define ID (int)__builtin_amdgcn_workitem_id_x()

// CHECK-LABEL: function @unswitched
// CHECK: condbr
// CHECK-COUNT-2: store volatile
// CHECK-NOT: store volatile
// RUN: %{run} unswitched --arg i32:3 --arg i32:0 | FileCheck %s --check-prefix=PLAIN
// RUN: %{run} unswitched --arg i32:3 --arg i32:1 | FileCheck %s --check-prefix=SQUARED
// PLAIN: 6 9 12 15
// SQUARED: 14 29 50 77
kernel void unswitched(volatile global int *out, global int *in, int count, int squares)
{
    int sum = 0;
    for (int i = 0; i < count; i++) {
        int x = in[ID + i];
        if (squares)
            x *= in[ID + i] / (in[0] | 1);
        out[ID] = sum += x;
    }
}

// CHECK-LABEL: function @deleted
// CHECK-NOT: {{condbr|load}}
// RUN: %{run} deleted --arg i32:2000000000 | FileCheck %s --check-prefix=DELETED
// DELETED: 0 1 2 3
kernel void deleted(global int *out, global int *in, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            sum += in[j];
    out[ID] = ID;
}

// The sum stays in a register, and is stored once, on whichever way the loop is left.
// CHECK-LABEL: function @promoted
// CHECK: load
// CHECK: phi
// CHECK-NOT: store
// CHECK: condbr
// RUN: %{run} promoted --arg i32:4 | FileCheck %s --check-prefix=PROMOTED
// PROMOTED: 10 14 12 9
kernel void promoted(global int *restrict out, global int *restrict in, int count)
{
    for (int i = 0; i < count; i++) {
        out[ID] += in[ID + i];
        if (in[ID + i] == 5)
            break;
    }
}

// A store of a short cannot change the count.
// CHECK-LABEL: function @typed
// CHECK: load i32
// CHECK-NOT: load
// RUN: %{run} typed | FileCheck %s --check-prefix=TYPED
// TYPED: 131074 131074 131074 131074
kernel void typed(global short *out, global int *in)
{
    for (int i = 0; i < in[1]; i++)
        out[2 * ID + i] = in[1];
}

// A store of a char can.
// CHECK-LABEL: function @untyped
// RUN: %{run} untyped | FileCheck %s --check-prefix=UNTYPED
// UNTYPED: 1 1 1 1
kernel void untyped(global int *out, global int *in)
{
    global char *bytes = (global char *)(in + 4 + ID + in[0]);
    int rounds = 0;
    for (; rounds < in[5 + ID]; rounds++)
        bytes[rounds & 4] = 0;
    out[ID] = rounds;
}

// The unrolled loop must not start where its last body would pass the largest int.
// RUN: %{run} near_the_end --arg i32:2147483647 | FileCheck %s --check-prefix=END
// END: 0 6 21 45
kernel void near_the_end(global int *out, global int *in, int end)
{
    int sum = 0;
#pragma unroll 4
    for (int i = end - 3 * ID; i < end; i++)
        sum += in[end - i - 1];
    out[ID] = sum;
}

// Known bits show that every work-item goes round three times.
// CHECK-LABEL: function @strided
// CHECK-NOT: condbr
// RUN: %{run} strided | FileCheck %s --check-prefix=STRIDED
// STRIDED: 15 18 21 24
kernel void strided(global int *out, global int *in)
{
    int sum = 0;
    for (int i = ID & 3; i < 12; i += 4)
        sum += in[i];
    out[ID] = sum;
}

// A pointer that runs over an array is a counter too.
// CHECK-LABEL: function @walked
// CHECK-NOT: {{alloca|condbr}}
// RUN: %{run} walked | FileCheck %s --check-prefix=WALKED
// WALKED: 20 21 22 23
kernel void walked(global int *out, global int *in)
{
    int values[20], next = ID;
    for (int *p = values; p != values + 20; p++)
        *p = ++next;
    out[ID] = values[19];
}

// Without a pragma, a short loop that only loads gets four bodies, and a loop for the rest.
// CHECK-LABEL: function @summed
// CHECK-COUNT-5: load
// CHECK-NOT: load
// RUN: %{run} summed --arg i32:6 | FileCheck %s --check-prefix=SUMMED
// SUMMED: 21 20 18 15
kernel void summed(global int *out, global int *in, int count)
{
    int sum = 0;
    for (int i = ID; i < count; i++)
        sum += in[i];
    out[ID] = sum;
}
