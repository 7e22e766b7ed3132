// The stand-in, through HIP's own headers and device library.
// UNSUPPORTED: sanitizers
// RUN: %hipcc -O1 -gline-tables-only %s -o %t
// RUN: wavec compile -mcpu=gfx1030 %project/examples/collatz.ll -o %t.hsaco
// RUN: %exits 3 wavec exec -- %t %t.hsaco > %t.out 2>&1
// RUN: FileCheck %s --implicit-check-not=wrong --implicit-check-not=error: < %t.out
#include <hip/hip_runtime.h>

#include <cassert>
#include <cstdio>

#define EXPECT(condition) ((condition) || printf("line %d is wrong\n", __LINE__))
#define CALL(call) EXPECT((call) == hipSuccess)

__constant__ int factor;
__managed__ int total = 100;
__device__ int *kept;

struct Job {
    char tag;
    int *numbers;
};

__global__ void scale(Job job)
{
    atomicAdd(&total, job.numbers[threadIdx.x] *= factor + job.tag);
}

static void memory_and_streams()
{
    int *pinned, *device, three = 3, own[4] = {1, 2, 3, 4};
    hipStream_t stream;
    hipEvent_t start, stop;
    float time;
    CALL(hipHostMalloc(&pinned, sizeof own) | hipMalloc(&device, sizeof own));
    CALL(hipHostRegister(own, sizeof own, 0) | hipMemcpyToSymbol(HIP_SYMBOL(factor), &three, 4));
    CALL(hipStreamCreate(&stream) | hipEventCreate(&start) | hipEventCreate(&stop));
    CALL(hipEventRecord(start, stream));
    scale<<<1, 4, 0, stream>>>(Job{1, own});
    CALL(hipMemcpyAsync(device, own, sizeof own, hipMemcpyDefault, stream));
    CALL(hipEventRecord(stop, stream));
    CALL(hipEventElapsedTime(&time, start, stop));
    EXPECT(time > 0 && own[3] == 16 && total == 140);

    hipGraph_t graph;
    hipGraphExec_t executable;
    EXPECT(hipStreamBeginCapture(nullptr, hipStreamCaptureModeGlobal) == hipErrorStreamCaptureUnsupported);
    CALL(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    scale<<<1, 4, 0, stream>>>(Job{-1, device});
    CALL(hipMemcpyAsync(pinned, device, sizeof own, hipMemcpyDefault, stream));
    CALL(hipStreamEndCapture(stream, &graph));
    CALL(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    EXPECT(total == 140);
    CALL(hipGraphLaunch(executable, stream) | hipGraphLaunch(executable, stream));
    CALL(hipStreamSynchronize(stream));
    EXPECT(pinned[3] == 64);

    hipPointerAttribute_t attributes;
    CALL(hipPointerGetAttributes(&attributes, device + 1));
    EXPECT(attributes.memoryType == hipMemoryTypeDevice);

    // CHECK: error: the host writes 17 bytes at offset 0 of allocation {{.*}} (hipMalloc), which has 16
    // CHECK: error: the host frees allocation {{.*}} a second time
    EXPECT(hipMemset(device, 0, 17) == hipErrorInvalidValue);
    CALL(hipFree(device) | hipStreamDestroy(stream));
    EXPECT(hipFree(device) == hipErrorInvalidValue);
    EXPECT(hipStreamSynchronize(stream) == hipErrorContextIsDestroyed);
    EXPECT(hipMemcpy(pinned, (void *)64, 4, hipMemcpyDeviceToHost) == hipErrorInvalidValue);
    scale<<<1, 2000>>>(Job{});
    EXPECT(hipGetLastError() == hipErrorInvalidConfiguration);
}

static void pools()
{
    hipMemPool_t pool;
    hipMemPoolProps properties = {hipMemAllocationTypePinned, {}, {hipMemLocationTypeDevice, 0}};
    void *first, *second;
    uint64_t used, peak;
    CALL(hipMemPoolCreate(&pool, &properties) | hipDeviceSetMemPool(0, pool));
    CALL(hipMallocAsync(&first, 100, nullptr) | hipMallocFromPoolAsync(&second, 20, pool, nullptr));
    CALL(hipFreeAsync(first, nullptr));
    CALL(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, &used));
    CALL(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemHigh, &peak));
    EXPECT(used == 20 && peak == 120);
    CALL(hipMemPoolDestroy(pool));
    CALL(hipFree(second));
    EXPECT(hipMemPoolTrimTo(pool, 0) == hipErrorInvalidValue);
}

__global__ void read_clock(long long *time, long long delay)
{
    for (long long start = clock64(); (*time = clock64()) - start < delay;)
        continue;
}

static void clocks()
{
    long long *times;
    CALL(hipMallocManaged(&times, 16));
    read_clock<<<1, 1>>>(times, 3'000'000'000);
    read_clock<<<1, 1>>>(times + 1, 0);
    CALL(hipDeviceSynchronize());
    EXPECT(times[1] > times[0]);
}

static void module(const char *path)
{
    hipModule_t module;
    hipFunction_t collatz;
    unsigned *numbers;
    CALL(hipModuleLoad(&module, path));
    EXPECT(hipModuleGetFunction(&collatz, module, "other") == hipErrorNotFound);
    CALL(hipModuleGetFunction(&collatz, module, "collatz") | hipMallocManaged(&numbers, 8));
    numbers[0] = 27;
    unsigned *arguments[] = {numbers, numbers + 1};
    size_t size = sizeof arguments;
    void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     HIP_LAUNCH_PARAM_END};
    CALL(hipModuleLaunchKernel(collatz, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, extra));
    CALL(hipDeviceSynchronize());
    EXPECT(numbers[1] == 111);
    CALL(hipModuleUnload(module));
}

__global__ void rotate(int *cells)
{
    int next = cells[(blockIdx.x + threadIdx.x + 1) % gridDim.x];
    __ockl_grid_sync();
    if (threadIdx.x == 0 && __ockl_grid_is_valid())
        cells[blockIdx.x] = next;
}

static void cooperative_launch()
{
    hipDeviceProp_t device;
    int per_unit, *cells;
    CALL(hipGetDeviceProperties(&device, 0));
    CALL(hipOccupancyMaxActiveBlocksPerMultiprocessor(&per_unit, rotate, 1024, 0));
    EXPECT(device.warpSize == 32 && device.gcnArch == 1030 && per_unit == 2);
    CALL(hipMallocManaged(&cells, 20));
    for (int i = 0; i < 5; i++)
        cells[i] = i;
    void *arguments[] = {&cells};
    CALL(hipLaunchCooperativeKernel(rotate, 5, 64, arguments, 0, nullptr));
    CALL(hipDeviceSynchronize());
    EXPECT(cells[0] == 1 && cells[4] == 0);
    EXPECT(hipLaunchCooperativeKernel(rotate, per_unit * device.multiProcessorCount + 1, 1024, arguments, 0,
                                      nullptr) == hipErrorCooperativeLaunchTooLarge);
}

__global__ void wait_for_host(volatile int *flag)
{
    while (!flag[0])
        continue;
    flag[1 + blockIdx.x] = flag[0];
}

static void kernel_that_waits()
{
    int *flag;
    CALL(hipHostMalloc(&flag, 16));
    flag[0] = 0;
    wait_for_host<<<3, 1>>>(flag);
    EXPECT(hipStreamQuery(nullptr) == hipErrorNotReady);
    *(volatile int *)flag = 5;
    CALL(hipDeviceSynchronize());
    EXPECT(flag[3] == 5);
}

__global__ void sample(hipTextureObject_t texture, float *out)
{
    out[threadIdx.x] = tex2D<float>(texture, (threadIdx.x + 0.5f) / 7, 0.75f);
}

static void textures()
{
    float texels[14], *out;
    for (int i = 0; i < 14; i++)
        texels[i] = i;
    hipChannelFormatDesc format = hipCreateChannelDesc<float>();
    hipResourceDesc resource = {hipResourceTypeArray};
    hipTextureDesc settings = {};
    hipTextureObject_t texture;
    settings.normalizedCoords = 1;
    CALL(hipMallocArray(&resource.res.array.array, &format, 7, 2) | hipMallocManaged(&out, 36));
    CALL(hipMemcpy2DToArray(resource.res.array.array, 0, 0, texels, 28, 28, 2, hipMemcpyDefault));
    CALL(hipCreateTextureObject(&texture, &resource, &settings, nullptr));
    sample<<<1, 9>>>(texture, out);
    CALL(hipDeviceSynchronize());
    for (int i = 0; i < 9; i++)
        EXPECT(out[i] == 7 + i % 7);
}

__global__ void speak(int n)
{
    // CHECK: [  -5|ff|2.50|a word of more than seven pieces of eight bytes, to be sent in two|x|%|1099511627776]
    printf("[%*d|%hhx|%.2f|%s|%c|%%|%lld]\n", 4, n, 0x1ff, 2.5,
           "a word of more than seven pieces of eight bytes, to be sent in two", 'x', 1LL << 40);
    kept = (int *)malloc(40);
    kept[9] = n;
}

__global__ void free_too_soon(int *out)
{
    free(kept);
    // CHECK: runtime.hip:[[#@LINE+2]]:{{.*}} error: {{.*}} [use-after-free]
    // CHECK-NEXT: offset 36 of allocation {{.*}} (malloc on the device)
    *out = *(volatile int *)&kept[9];
}

__global__ void insist(int n)
{
    // CHECK: runtime.hip:[[#@LINE+3]]: {{.*}} assertion `n > 0' failed
    // CHECK: error: {{.*}} traps
    // CHECK: runtime.hip:[[#@LINE+1]]:{{.*}} note: called from here
    assert(n > 0);
}

int main(int, char **words)
{
    memory_and_streams();
    pools();
    clocks();
    module(words[1]);
    cooperative_launch();
    kernel_that_waits();
    textures();
    speak<<<1, 1>>>(-5);
    free_too_soon<<<1, 1>>>(&total);
    EXPECT(hipDeviceSynchronize() == hipErrorLaunchFailure);
    insist<<<1, 1>>>(0);
    // CHECK: the end
    puts("the end");
}
