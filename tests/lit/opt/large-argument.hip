// The fields of a large by-value argument are loaded where they are used.  Loaded at the kernel's
// start, or before a loop that may not need them, they would not fit the SGPRs.
// RUN: clang++ -x hip -nogpuinc -nogpulib --offload-arch=gfx942 --offload-device-only -O3 \
// RUN:   -Xclang -disable-llvm-passes -emit-llvm -c %s -o %t.bc
// RUN: wavec compile -internalize -verify-machineinstrs %t.bc -o - | FileCheck %s
// CHECK-COUNT-2: .sgpr_spill_count: 0

struct Shape {
    unsigned rank, scales[24], strides[24][4];

    __attribute__((device)) unsigned offset_of(unsigned index) const
    {
        unsigned offset = 0;
#pragma unroll
        for (unsigned i = 0; i < 24 && i != rank; i++) {
            index *= scales[i];
            for (unsigned stride : strides[i])
                offset = offset * index + stride;
        }
        return offset;
    }
};

__attribute__((global)) void once(Shape shape, unsigned *out)
{
    *out = shape.offset_of(__builtin_amdgcn_workitem_id_x());
}

__attribute__((global)) void repeatedly(Shape shape, unsigned *out, unsigned count)
{
    for (unsigned i = __builtin_amdgcn_workitem_id_x(); i < count; i += 64)
        out[i] = shape.offset_of(i);
}
