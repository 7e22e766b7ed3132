// What the HIP tests need of the HIP runtime's headers.
#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE __attribute__((device))
#define CALLED __attribute__((device, noinline))
#define SHARED __attribute__((shared))
#define VECTOR(type, length) type __attribute__((ext_vector_type(length)))
#define ID __builtin_amdgcn_workitem_id_x()

typedef unsigned u32;
typedef unsigned long u64;

static DEVICE void synchronise()
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
