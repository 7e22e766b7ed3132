// The little of HIP that these tests need.  It compiles in a tenth of the time of the real headers,
// and for processors that Debian's do not know.
#include "../../Inputs/bare-hip.h"

#define GROUP __builtin_amdgcn_workgroup_id_x()
#define GLOBAL_ID (GROUP * THREADS + ID)
#define AGENT __HIP_MEMORY_SCOPE_AGENT
#define FENCE(scope) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, scope)
#define ADD(place, n) __hip_atomic_fetch_add(place, n, __ATOMIC_RELAXED, AGENT)
#define LOAD(place) __hip_atomic_load(place, __ATOMIC_RELAXED, AGENT)
#define STORE(place, value) __hip_atomic_store(place, value, __ATOMIC_RELAXED, AGENT)

constexpr u32 THREADS = 128;

struct dim3 {
    u32 x, y = 1, z = 1;
    dim3(u32 x) : x(x)
    {
    }
};

extern "C" {
int __hipPushCallConfiguration(dim3, dim3, u64 = 0, void * = 0);
int hipLaunchKernel(const void *, dim3, dim3, void **, u64, void *);
int hipMalloc(u32 **, u64);
int hipMemset(void *, int, u64);
int hipMemcpy(void *, const void *, u64, int = 4);
int hipFree(void *);
int printf(const char *, ...);
int atoi(const char *);
void *dlsym(void *, const char *);
}

// Usage: PROGRAM KERNEL GROUPS.  The kernel gets 15 zeroed counters, a dword for each work-item
// that counts from 0, and as many that were never written.  Prints the first counter.
int main(int, char **words)
{
    u32 groups = atoi(words[2]), count = groups * THREADS, *counters, *data, *fresh, *freed,
        result = 0;
    u32 *numbers = new u32[count];
    for (u32 i = 0; i < count; i++)
        numbers[i] = i;
    hipMalloc(&counters, 60), hipMalloc(&data, 4 * count), hipMalloc(&fresh, 4 * count);
    hipMalloc(&freed, 4 * count), hipFree(freed);
    hipMemset(counters, 0, 60), hipMemcpy(data, numbers, 4 * count);
    void *arguments[] = {&counters, &data, &fresh, &freed, &numbers};
    int error = hipLaunchKernel(dlsym(0, words[1]), groups, THREADS, arguments, 0, 0);
    error |= hipMemcpy(&result, counters, 4);
    printf("%s gives %u, error %d\n", words[1], result, error);
    hipFree(counters), hipFree(data);
}

#define CASE(name) KERNEL name(u32 *counters, u32 *data, u32 *fresh, u32 *freed, u32 *host)
