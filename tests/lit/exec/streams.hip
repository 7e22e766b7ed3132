// Work that waits for other streams or for the host is no deadlock, and what follows it waits too.
// UNSUPPORTED: sanitizers
// RUN: %hipcc -O1 -gline-tables-only %s -lpthread -o %t
// RUN: wavec exec -- %t | count 0
// RUN: wavec exec --checks=none,deadlock --threads=4 -- %t | count 0
// RUN: %exits 3 wavec exec -- %t in-one-stream 2>&1 | FileCheck %s
#include <hip/hip_runtime.h>

#include <atomic>
#include <cstdio>
#include <thread>

#define EXPECT(condition) ((condition) || printf("line %d is wrong\n", __LINE__))
#define CALL(call) EXPECT((call) == hipSuccess)

static hipStream_t first, second;
static int *words;

static void clear()
{
    CALL(hipDeviceSynchronize() | hipMemset(words, 0, 64) | hipDeviceSynchronize());
}

static int word(int index)
{
    int value = -1;
    CALL(hipDeviceSynchronize() | hipMemcpy(&value, words + index, 4, hipMemcpyDefault));
    return value;
}

static __device__ void await(int *flag, int value)
{
    // CHECK: error: {{.*}}waits for ever{{.*}}[deadlock]
    // CHECK-NOT: wrong
    while (atomicAdd(flag, 0) < value)
        continue;
    __threadfence();
}

static __device__ void post(int *flag)
{
    __threadfence();
    atomicAdd(flag, 1);
}

__global__ void consume(int *words)
{
    await(words, 1);
    atomicAdd(words + 2, words[1]);
}

__global__ void produce(int *words)
{
    words[1] = 7;
    post(words);
}

__global__ void twice(int *words)
{
    words[2] *= 2;
}

static void kernel_for_kernel()
{
    hipEvent_t consumed;
    hipStream_t third;
    float time;
    clear();
    CALL(hipEventCreate(&consumed) | hipStreamCreate(&third));
    consume<<<40, 1, 0, first>>>(words);
    CALL(hipEventRecord(consumed, first) | hipStreamWaitEvent(third, consumed, 0));
    twice<<<1, 1, 0, third>>>(words);
    EXPECT(hipStreamQuery(third) == hipErrorNotReady && hipGetLastError() == hipSuccess);
    EXPECT(hipEventElapsedTime(&time, consumed, consumed) == hipErrorNotReady);
    CALL(hipStreamQuery(second) | hipStreamDestroy(third));
    produce<<<1, 1, 0, second>>>(words);
    EXPECT(word(2) == 2 * 40 * 7);
    CALL(hipEventQuery(consumed));
}

// The turn goes from work-group 0 to the other kernel, and back to work-group 1.
__global__ void take_turns(int *words, int side)
{
    for (int turn = side + 2 * blockIdx.x; turn < 20; turn += 2 * gridDim.x) {
        await(words, turn);
        words[1] += turn;
        post(words);
    }
}

static void kernels_in_turn()
{
    clear();
    take_turns<<<2, 1, 0, first>>>(words, 0);
    take_turns<<<1, 1, 0, second>>>(words, 1);
    EXPECT(word(1) == 190);
}

__global__ void try_often(volatile int *words)
{
    for (int tries = 0; tries < 1000000 && !words[0]; tries++)
        words[2] = tries;
    words[1] = words[0];
}

static void kernel_for_copy()
{
    int five = 5;
    clear();
    try_often<<<1, 1, 0, first>>>(words);
    CALL(hipMemcpyAsync(words, &five, 4, hipMemcpyDefault, second));
    EXPECT(word(1) == 5);
}

static void kernel_for_thread()
{
    clear();
    consume<<<1, 1, 0, first>>>(words);
    std::thread other([] { produce<<<1, 1, 0, hipStreamPerThread>>>(words); });
    CALL(hipStreamSynchronize(first));
    other.join();
    EXPECT(word(2) == 7);
}

static void callback_for_host()
{
    static std::atomic<bool> may_end;
    auto block = [](hipStream_t, hipError_t, void *) {
        while (!may_end)
            std::this_thread::yield();
    };
    CALL(hipStreamAddCallback(first, block, nullptr, 0));
    EXPECT(hipStreamQuery(first) == hipErrorNotReady && hipStreamQuery(0) == hipErrorNotReady);
    may_end = true;
    CALL(hipStreamSynchronize(first));
}

__global__ void delay(long long ticks)
{
    for (long long start = clock64(); clock64() - start < ticks;)
        continue;
}

static void kernel_for_clock()
{
    hipEvent_t start, stop;
    float milliseconds = 0;
    CALL(hipEventCreate(&start) | hipEventCreate(&stop) | hipEventRecord(start, first));
    delay<<<1, 1, 0, first>>>(9000000000);
    CALL(hipEventRecord(stop, first));
    EXPECT(hipEventQuery(stop) == hipErrorNotReady);
    CALL(hipEventSynchronize(stop));
    CALL(hipEventElapsedTime(&milliseconds, start, stop));
    EXPECT(milliseconds >= 9000);
}

int main(int count, char **)
{
    CALL(hipStreamCreate(&first) | hipStreamCreate(&second) | hipMalloc(&words, 64));
    if (count > 1) {
        clear();
        consume<<<1, 1, 0, first>>>(words);
        produce<<<1, 1, 0, first>>>(words);
        EXPECT(hipDeviceSynchronize() == hipErrorLaunchFailure);
        return 0;
    }
    kernel_for_kernel();
    kernels_in_turn();
    kernel_for_copy();
    kernel_for_thread();
    kernel_for_clock();
    callback_for_host();
}
