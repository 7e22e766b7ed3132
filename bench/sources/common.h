/* What the benchmark's kernels use in place of a device library. */
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define KERNEL(x, y) kernel __attribute__((reqd_work_group_size(x, y, 1)))
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")
#define ITEM_X ((int)__builtin_amdgcn_workitem_id_x())
#define ITEM_Y ((int)__builtin_amdgcn_workitem_id_y())
#define GROUP_X ((int)__builtin_amdgcn_workgroup_id_x())
#define GROUP_Y ((int)__builtin_amdgcn_workgroup_id_y())
#define GLOBAL_X (GROUP_X * (int)__builtin_amdgcn_workgroup_size_x() + ITEM_X)
#define GLOBAL_Y (GROUP_Y * (int)__builtin_amdgcn_workgroup_size_y() + ITEM_Y)
#define MIN(a, b) __builtin_elementwise_min(a, b)
#define MAX(a, b) __builtin_elementwise_max(a, b)
#define CLAMP(x, low, high) MIN(MAX(x, low), high)

INLINE void synchronise(void)
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
