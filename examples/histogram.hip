/* A histogram in HIP, with shared memory and atomics:
 *
 *   clang-22 -x hip --offload-device-only --offload-arch=gfx942 -nogpulib -O2 -emit-llvm \
 *       -D__AMDGCN_WAVEFRONT_SIZE=64 -c histogram.hip -o histogram.bc
 *   libs=/usr/lib/x86_64-linux-gnu/amdgcn/bitcode
 *   wavec compile histogram.bc --link $libs/hip.bc --link $libs/ockl.bc -o histogram.hsaco
 *   wavec run histogram.hsaco --kernel histogram --grid 8 --workgroup 4 \
 *       --arg list:u8:3,1,0,1,1,3,2,1,3,3,1 --arg u32:11 --arg print:u32:4
 *
 * That prints 1 5 1 4.  The header is in Debian's libamdhip64-dev.  ROCm 5.2's version of it needs
 * the macro, which clang no longer defines.
 */
#include <hip/hip_runtime.h>

constexpr unsigned BINS = 4;

extern "C" __global__ void histogram(const unsigned char *values, unsigned count, unsigned *totals)
{
    __shared__ unsigned bins[BINS];
    for (unsigned bin = threadIdx.x; bin < BINS; bin += blockDim.x)
        bins[bin] = 0;
    __syncthreads();

    unsigned step = gridDim.x * blockDim.x;
    for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += step)
        atomicAdd(&bins[values[i] % BINS], 1);
    __syncthreads();

    for (unsigned bin = threadIdx.x; bin < BINS; bin += blockDim.x)
        atomicAdd(&totals[bin], bins[bin]);
}
