// A typical file of a HIP library: sorts, scans and reductions, each for a few types.

// Debian 12's hip_fp16.h names two functions that clang 22 does not have.  Nothing here calls them.
#define __llvm_amdgcn_rcp_f16(half) (half)
#define __llvm_amdgcn_rcp_2f16(pair) (pair)
#include <hip/hip_runtime.h>

#include <rocprim/rocprim.hpp>

template <typename T> hipError_t summarise(void *scratch, size_t &bytes, T *in, T *out, size_t count)
{
    if (hipError_t error = rocprim::radix_sort_keys(scratch, bytes, in, out, count))
        return error;
    if (hipError_t error = rocprim::inclusive_scan(scratch, bytes, out, in, count))
        return error;
    return rocprim::reduce(scratch, bytes, in, out, count);
}

template hipError_t summarise(void *, size_t &, int *, int *, size_t);
template hipError_t summarise(void *, size_t &, float *, float *, size_t);
