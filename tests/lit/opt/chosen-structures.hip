// A choice between two by-value structures or two local tables needs no stack.
// RUN: clang -x hip --cuda-device-only --offload-arch=gfx1100 -nogpulib -nogpuinc -O3 -Xclang -disable-llvm-passes -c -emit-llvm %s -o %t.bc
// RUN: wavec compile -internalize %t.bc -o - | FileCheck %s --implicit-check-not='{{scratch_[ls]}}'
// RUN: wavec compile -internalize -verify-machineinstrs %t.bc -o %t.hsaco
// RUN: for kernel in referred:40 copied:40 small:8 tabled:8; do \
// RUN:   wavec run %t.hsaco --kernel ${kernel%%:*} --grid 4 --workgroup 4 --arg print:i32:4 \
// RUN:   --arg i32:$(seq -s, ${kernel#*:}) --arg i32:$(seq -s, 101 $((100 + ${kernel#*:}))); done \
// RUN:   | FileCheck %s --check-prefix=RESULT
// CHECK: tabled:
#define KERNEL extern "C" __attribute__((global)) void
#define ID (int)__builtin_amdgcn_workitem_id_x()

template <int COUNT> struct Row {
    int cells[COUNT];
};

// RESULT: 101 2 103 4
KERNEL referred(int *out, Row<40> a, Row<40> b) { out[ID] = (ID & 1 ? a : b).cells[ID]; }

// RESULT-NEXT: 101 2 103 4
KERNEL copied(int *out, Row<40> a, Row<40> b)
{
    Row<40> row = ID & 1 ? a : b;
    out[ID] = row.cells[ID];
}

// RESULT-NEXT: 101 2 103 4
KERNEL small(int *out, Row<8> a, Row<8> b) { out[ID] = (ID & 1 ? a : b).cells[ID]; }

// Unrolling repeats the copies that fill the tables.
// RESULT-NEXT: 5 27 12 39
KERNEL tabled(int *out, Row<8> a, Row<8> b)
{
    int sum = 0;
    for (int i = 0; i < 2; i++) {
        int primes[20] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71};
        int steps[20] = {9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45, 48, 51, 54, 57, 60, 63, 66};
        sum += (ID & 1 ? steps : primes)[ID + i];
    }
    out[ID] = sum;
}
