// C++ that leaves no call and no stack behind.
// RUN: clang -x hip --cuda-device-only --offload-arch=gfx1100 -nogpulib -nogpuinc -O3 -Xclang -disable-llvm-passes -c -emit-llvm %s -o %t.bc
// RUN: wavec compile -internalize %t.bc -o - | FileCheck %s --implicit-check-not='{{s_swappc|scratch_[ls]}}'
// RUN: wavec compile -internalize -verify-machineinstrs %t.bc -o %t.hsaco
// RUN: for kernel in dispatched recursive tabled; do \
// RUN:   wavec run %t.hsaco --kernel $kernel --grid 4 --workgroup 4 --arg print:i32:4 --arg i32:12; done \
// RUN:   | FileCheck %s --check-prefix=RESULT
// CHECK: tabled:
#define DEVICE __attribute__((device))
#define KERNEL extern "C" __attribute__((global)) void
#define ID (int)__builtin_amdgcn_workitem_id_x()

struct Map {
    DEVICE virtual int apply(int x) const { return x; }
};

struct Scale : Map {
    int factor;
    DEVICE Scale(int factor) : factor(factor) {}
    DEVICE int apply(int x) const override { return x * factor; }
};

DEVICE int through(const Map &map, int x) { return map.apply(x); }
DEVICE int square(int x) { return x * x; }
DEVICE int twice(int (*function)(int), int x) { return function(function(x)); }

// RESULT: 0 13 40 117
KERNEL dispatched(int *out, int factor) { out[ID] = through(Scale(factor), ID) + twice(square, ID); }

DEVICE int divisor(int a, int b) { return b ? divisor(b, a % b) : a; }

// RESULT-NEXT: 4 3 2 1
KERNEL recursive(int *out, int number) { out[ID] = divisor(ID + 8, number); }

// RESULT-NEXT: 2 41 89 151
KERNEL tabled(int *out, int stride)
{
    int primes[] = {2,  3,  5,  7,  11, 13, 17, 19, 23, 29,  31,  37,  41,  43,  47,  53,  59,  61,  67,
                    71, 73, 79, 83, 89, 97, 101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157};
    out[ID] = primes[ID * stride - ID / 2];
}
