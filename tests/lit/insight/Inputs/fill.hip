// A HIP kernel that needs none of ROCm's headers.
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

extern "C" __attribute__((global)) void NAME(int *out)
{
    out[__builtin_amdgcn_workitem_id_x()] = VALUE;
}
